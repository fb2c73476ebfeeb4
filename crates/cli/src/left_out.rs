//! What stands for a command whose Cargo feature this build leaves out.

use anyhow::{Error, anyhow};

#[cfg(not(all(feature = "train", feature = "serve")))]
#[derive(clap::Args)]
#[command(after_help = "This build leaves this command out.")]
pub struct Args {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<std::ffi::OsString>,
}

pub fn error(feature: &str) -> Error {
    anyhow!("this build leaves that out; build or install Montano with --features {feature}")
}
