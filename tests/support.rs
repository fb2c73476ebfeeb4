//! Running the binary in a directory of its own.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_montano");

/// White must pass after these moves, and Black then has 12.
pub const WHITE_MUST_PASS: &str =
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";
/// 32-32, with one pass.
pub const DRAWN: &str = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";
/// Over at 13-0.
pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `found`, after saying so if the test must be skipped for want of it.
fn or_skip(found: Option<PathBuf>, what: &str) -> Option<String> {
    if found.is_none() {
        assert!(std::env::var_os("MONTANO_NO_SKIP").is_none(), "{what} is missing");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        // Written directly, because the test harness hides `eprintln!` of a test that passes.
        let notice = format!("SKIPPED {test}: {what} is missing\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    found.map(|path| path.display().to_string())
}

/// The directory of real games and positions.
pub fn real_data() -> Option<String> {
    let path = std::env::var_os("MONTANO_DATA")
        .map_or_else(|| repository().join("../shared/data"), PathBuf::from);
    or_skip(path.is_dir().then_some(path), "the directory of real files (MONTANO_DATA)")
}

pub fn program(name: &str) -> Option<String> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut candidates =
        std::env::split_paths(&path).chain(["/usr/games".into()]).map(|folder| folder.join(name));
    or_skip(candidates.find(|path| path.is_file()), name)
}

/// A temporary directory that commands run in. They are written as in a shell.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The visible files of a directory, in order, as paths from the desk.
    pub fn list(&self, directory: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(directory)).into_iter().flatten();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut paths: Vec<_> = names
            .filter(|name| !name.starts_with('.'))
            .map(|name| format!("{directory}/{name}"))
            .collect();
        paths.sort();
        paths
    }

    /// A command whose first words are `launcher`.
    pub fn launch(&self, launcher: &[&str], line: &str) -> Command {
        let mut command = Command::new(launcher[0]);
        command
            .args(&launcher[1..])
            .args(shell_words::split(line).unwrap())
            .current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn spawn(&self, line: &str) -> Child {
        self.launch(&[BINARY], line).spawn().unwrap()
    }

    /// The standard output of a command that is given `input` and succeeds.
    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        succeeded(feed(self.spawn(line), input.as_ref()))
    }

    pub fn run(&self, line: &str) -> String {
        self.pipe(line, "")
    }

    pub fn json_lines(&self, line: &str, input: &str) -> Vec<Value> {
        parse_lines(&self.pipe(&format!("{line} --json"), input))
    }

    /// The last object that a command prints.
    pub fn json(&self, line: &str) -> Value {
        self.json_lines(line, "").pop().unwrap()
    }

    /// The standard error of a command that succeeds.
    pub fn warnings(&self, line: &str) -> String {
        let output = feed(self.spawn(line), b"");
        let warnings = String::from_utf8_lossy(&output.stderr).into_owned();
        succeeded(output);
        warnings
    }

    /// Checks that a command fails, without a panic, and says all of `expected`.
    #[track_caller]
    pub fn refuses(&self, line: &str, expected: &[&str]) {
        refused(&feed(self.spawn(line), b""), expected);
    }
}

pub fn feed(mut child: Child, input: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A command may end without reading it all.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    })
}

#[track_caller]
pub fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn refused(output: &Output, expected: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{:?}: {message}", output.status);
    assert!(
        expected.iter().all(|part| message.contains(part)),
        "expected {expected:?} in: {message}"
    );
}

pub fn parse_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

pub fn press_ctrl_c(child: &Child) {
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
}

pub fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(300), "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}
