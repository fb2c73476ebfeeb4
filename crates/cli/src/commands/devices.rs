use anyhow::Result;
use montano_train::Device;
use serde_json::json;

use crate::output::Output;

pub fn run(output: Output) -> Result<()> {
    Device::all().iter().try_for_each(|device| {
        let (name, description) = (device.name(), device.description());
        output.result(
            json!({ "device": name, "description": description }),
            format_args!("{name:10} {description}"),
        )
    })
}
