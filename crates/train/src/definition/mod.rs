//! The network and its loss in burn. This is their definition: a GPU trains it as it stands, and
//! tests hold the [fast step](crate::fast) and the quantised model to it.

pub(crate) mod batch;
pub(crate) mod loss;
pub(crate) mod network;
