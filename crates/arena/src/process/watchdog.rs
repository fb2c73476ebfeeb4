//! Ending an engine when this process dies without unwinding, as by `kill -9`.
//!
//! However a process dies, its pipes close. A helper waits for that, then kills the engine's group.

use std::{
    io::Write,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

/// The shell sees nothing of the engine's command: only its group's number, on standard input.
const SCRIPT: &str =
    "trap '' HUP INT TERM; read -r group || exit; read -r end; kill -s KILL -- \"-$group\"";

pub(super) struct Watchdog(Child);

impl Watchdog {
    /// None on a system without a shell. Engines then see only the end of their input.
    pub fn start() -> Option<Self> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "montano-watchdog"]).env_clear().process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().ok().map(Self)
    }

    pub fn watch(&mut self, group: u32) {
        if let Some(input) = &mut self.0.stdin {
            let _ = input.write_all(format!("{group}\n").as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
