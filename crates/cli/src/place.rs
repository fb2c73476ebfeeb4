//! Where the work is done.

use std::{panic, sync::Arc};

use montano_learn::remote::Workers;
use montano_train::Device;

#[derive(clap::Args)]
pub struct PlaceArgs {
    /// The device to train on, such as wgpu or cuda:1; `montano devices` lists them
    #[arg(long, value_name = "D", default_value = "cpu")]
    device: Device,
    /// The machines that play the games, which only `montano-ray` has.
    #[arg(skip)]
    pub workers: Option<Arc<dyn Workers>>,
}

impl PlaceArgs {
    /// The device. A GPU's failure is a panic inside burn, which training reports as an error, so
    /// from here on such a panic prints nothing itself.
    pub fn device(&self) -> Device {
        if self.device.is_gpu() {
            quieten_gpu_panics();
        }
        self.device.clone()
    }
}

/// Leaves only Montano's own panics to print their messages.
pub fn quieten_gpu_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let is_gpus =
            |file: &str| ["burn-", "cubecl-", "wgpu-"].iter().any(|name| file.contains(name));
        if !info.location().is_some_and(|place| is_gpus(place.file())) {
            print(info);
        }
    }));
}
