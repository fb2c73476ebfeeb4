use anyhow::{Result, ensure};
use montano_frontend::limits;
use montano_selfplay::recipe::Preset;
use montano_train::{Device, DeviceCheck};
use serde_json::json;

use crate::{
    args::ThreadArgs,
    output::{Output, grouped},
    place,
};

/// How far a GPU's loss may be from the processor's.
const TOLERANCE: f64 = 1e-3;
/// How long each speed is measured for, at the least.
const SECONDS: f64 = 2.0;

#[derive(clap::Args)]
pub struct Args {
    /// Train each size of network on each device: hold a GPU's loss to the processor's, and
    /// measure samples a second
    #[arg(long)]
    check: bool,
    /// Check only this size: small, standard or large
    #[arg(long, value_name = "SIZE", requires = "check")]
    network: Option<Preset>,
    /// Samples in a step, for the speeds
    #[arg(long, value_name = "N", default_value = "2048", requires = "check",
          value_parser = |text: &str| limits::count(text, 1..=65536))]
    batch: u64,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    if args.check {
        return check(args, output);
    }
    Device::all().iter().try_for_each(|device| {
        let (name, description) = (device.name(), device.description());
        output.result(
            json!({ "device": name, "description": description }),
            format_args!("{name:10} {description}"),
        )
    })
}

fn check(args: Args, output: Output) -> Result<()> {
    args.threads.start_pool()?;
    place::quieten_gpu_panics();
    let (check, devices) = (DeviceCheck::new(&montano_model::builtin())?, Device::all());
    output.text("network   device         loss  agrees  samples a second")?;
    let mut all_agree = true;
    for &preset in args.network.as_ref().map_or(Preset::ALL, std::slice::from_ref) {
        // The processor comes first.
        let mut expected = None;
        for device in &devices {
            let (name, loss) = (device.name(), check.loss(device, preset)?);
            let agrees = expected.map(|expected: f64| (loss - expected).abs() < TOLERANCE);
            expected = expected.or(Some(loss));
            all_agree &= agrees != Some(false);
            let speed = check.speed(device, preset, args.batch as usize, SECONDS)?;
            let verdict = agrees.map_or("-", |agrees| if agrees { "yes" } else { "NO" });
            output.result(
                json!({
                    "network": preset.to_string(),
                    "device": name,
                    "description": device.description(),
                    "loss": loss,
                    "agrees": agrees,
                    "samples_per_second": speed,
                }),
                format_args!(
                    "{preset:9} {name:10} {loss:8.5}  {verdict:6}  {:>16}",
                    grouped(speed as u64)
                ),
            )?;
        }
    }
    ensure!(all_agree, "a device's loss is more than {TOLERANCE} from that of cpu");
    Ok(())
}
