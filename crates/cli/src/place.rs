//! Where the work is done.

use std::sync::Arc;

use montano_train::{Device, remote::Workers};

#[derive(clap::Args)]
pub struct PlaceArgs {
    /// The device to train on, such as wgpu or cuda:1; `montano devices` lists them
    #[arg(long, value_name = "D", default_value = "cpu")]
    pub device: Device,
    /// The machines that play the games, which only `montano-ray` has.
    #[arg(skip)]
    pub workers: Option<Arc<dyn Workers>>,
}
