//! Training on the processor, written by hand. Tests hold each part to burn's definition.
//!
//! A stock trainer would walk the whole table at every step, and make a tensor of every result.
//! This one visits only the rows that a batch touches, and works in buffers that it keeps.

mod adam;
mod block;
mod descent;
mod matrix;
mod parameters;
mod policy;
mod product;
mod slice;
mod state;
mod step;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod unit;

pub(crate) use self::{
    adam::Moments,
    matrix::Matrix,
    parameters::Parameters,
    state::Trainer,
    step::{Stepper, loss},
    table::Table,
};
