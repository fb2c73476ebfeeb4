//! Another program, spoken to in lines. It cannot hang, flood or outlive its owner.

#[cfg(unix)]
mod watchdog;

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::{Duration, Instant},
};

use crate::{Fault, error::Cause};

/// The most bytes of a line that are kept.
const MAX_LINE_LEN: u64 = 1 << 16;
/// The most lines that an engine may print before an answer.
const MAX_LINES: usize = 100_000;
/// The most bytes that it may print without ending a line.
const MAX_BYTES: u64 = 16 << 20;
/// How often a wait for a line looks whether it is to stop.
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// The flag of `CreateProcess`, which also has the new group ignore Ctrl-C.
#[cfg(windows)]
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// The next line of `input` without its ending, or none at the end. Only its first 64 KiB are
/// kept, and bytes that are not UTF-8 are replaced.
///
/// # Errors
/// Those of `input`.
pub fn read_line_capped(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_LEN).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") && bytes.len() as u64 == MAX_LINE_LEN {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
}

pub(crate) struct Process {
    child: Child,
    /// Dropping it closes the program's input.
    requests: Option<Sender<String>>,
    lines: Receiver<Result<String, Fault>>,
    /// Ends any wait for the program.
    stop: Arc<AtomicBool>,
    #[cfg(unix)]
    watchdog: Option<watchdog::Watchdog>,
}

impl Process {
    pub fn start(command: &[String], stop: Arc<AtomicBool>) -> Result<Self, Fault> {
        let (program, arguments) = command.split_first().ok_or(Fault(Cause::NoCommand))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, Ctrl-C at the terminal does not make it forfeit its game.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            CREATE_NEW_PROCESS_GROUP,
        );
        #[cfg(unix)]
        let mut watchdog = watchdog::Watchdog::start();
        let mut child = command
            .spawn()
            .map_err(|error| Fault(Cause::CannotRun(program.clone(), error.to_string())))?;
        #[cfg(unix)]
        if let Some(watchdog) = &mut watchdog {
            watchdog.watch(child.id());
        }

        let mut input = child.stdin.take().expect("the input is piped");
        let (requests, pending) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            pending.iter().try_for_each(|line| input.write_all(line.as_bytes()))
        });

        let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let flood = || Fault(Cause::LongLine(MAX_BYTES >> 20));
            while let mut bounded = output.by_ref().take(MAX_BYTES)
                && let Ok(Some(line)) = read_line_capped(&mut bounded)
                && sender.send(if bounded.limit() > 0 { Ok(line) } else { Err(flood()) }).is_ok()
            {
            }
        });
        Ok(Self {
            child,
            requests: Some(requests),
            lines,
            stop,
            #[cfg(unix)]
            watchdog,
        })
    }

    /// Queues a line. If the program is gone, the next [`await_line`](Self::await_line) says so.
    pub fn send(&self, line: &str) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(format!("{line}\n"));
        }
    }

    /// What `answer` makes of the first line that it takes for one.
    pub fn await_line<T>(
        &self,
        timeout: Duration,
        answer: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let deadline = Instant::now() + timeout;
        for _ in 0..MAX_LINES {
            if let Some(found) = answer(&self.receive(deadline)?) {
                return Ok(found);
            }
        }
        Err(Fault(Cause::ManyLines(MAX_LINES)))
    }

    fn receive(&self, deadline: Instant) -> Result<String, Fault> {
        while !self.stop.load(Relaxed) {
            let left =
                deadline.checked_duration_since(Instant::now()).ok_or(Fault(Cause::Silent))?;
            match self.lines.recv_timeout(left.min(LOOK_EVERY)) {
                Ok(line) => return line,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault(Cause::Exited)),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault(Cause::Stopped))
    }

    /// The processor time of the program and its threads, on Linux.
    pub fn cpu_time(&self) -> Option<Duration> {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        // After the name come eleven fields, then user and system time in hundredths of a second.
        let times = status.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        let ticks = times.map(|field| field.parse::<u64>().ok()).sum::<Option<u64>>()?;
        Some(Duration::from_millis(10 * ticks))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.requests = None;
        // A moment to leave by itself, which closes its output.
        let deadline = Instant::now() + Duration::from_millis(200);
        while self.receive(deadline).is_ok() {}
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            // It must be gone before the wait below frees the group's number for another.
            self.watchdog = None;
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
