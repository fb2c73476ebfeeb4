//! The `montano` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    montano::main(std::env::args_os()).into()
}
