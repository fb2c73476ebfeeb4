//! Every `montano` command that the manual shows, page by page, with its budget cut down.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use crate::support::*;

/// The files that the manual's commands take for granted.
const SET_UP: &str = "
    mkdir -p data/models edax/data .local/share/bash-completion/completions
    montano match level:2 level:3 --games 12 --out games.pgn
    for file in games.ggf WTH_2024.wtb; do montano convert games.pgn --out $file; done
    montano puzzles games.pgn --empties 4..8 > endgames.obf
    montano openings export builtin --out edax/data/book.dat
    cp $FIXTURES/v2.model old.model
    cp $FIXTURES/v2.model new.model
    cp $FIXTURES/v1.sqlite data/games.sqlite
    cp $FIXTURES/../../models/*.toml .
    montano export --model old.model --out tuned.safetensors
    montano selfplay --games 40 --sims 8 --out data/selfplay
    montano learn --run data/run --games 64 --generations 1";

fn pages(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

fn commands(page: &str) -> Vec<String> {
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let text = blocks.collect::<String>().replace("\\\n", " ");
    let lines =
        text.lines().map(|line| line.split(" #").next().unwrap().trim_end_matches([' ', '&']));
    // `tests/devices.rs` has the check of devices, which takes long.
    let is_run = |line: &&str| line.starts_with("montano ") || line.contains("| montano ");
    lines.filter(is_run).filter(|line| !line.contains("--check")).map(cut_down).collect()
}

fn cut_down(line: &str) -> String {
    let mut words: Vec<_> = line.split_whitespace().collect();
    let is = |command| line.contains(&format!("montano {command} "));
    for at in 1..words.len() {
        words[at] = match words[at - 1] {
            "--games" if is("learn") || is("selfplay") => "64",
            "--games" | "--count" | "--positions" | "--random" => "4",
            "--generations" => "1",
            "--sims" => "8",
            "--time" if is("openings") => "1s",
            "--time" => "10m --generations 1",
            "--device" => "cpu-dense",
            "--host" => "127.0.0.1",
            "--exact" => "10",
            _ if words[at] == "--infinite" => "--sims 2000",
            _ => words[at],
        };
    }
    words.extend((is("learn") && !line.contains("--games")).then_some("--games 64"));
    words.extend((is("review") && !line.contains("--sims")).then_some("--sims 200"));
    words.extend(line.starts_with("montano serve").then_some("--port 0 --json"));
    words.join(" ")
}

#[test]
fn the_manuals_commands_run() {
    let (Some(bash), Some(rhino)) = (program("bash"), program("gtp-rhino")) else { return };
    let directories = [BINARY, &rhino].map(|path| Path::new(path).parent().unwrap().display());
    let path = format!("{}:{}:{}", directories[0], directories[1], std::env::var("PATH").unwrap());
    let start = |desk: &Desk, script: &str| {
        let mut command = desk.launch(&[&bash, "-eo", "pipefail", "-c", script], "");
        command.env("PATH", &path).env("HOME", desk.path(""));
        command.env("FIXTURES", repository().join("tests/fixtures")).spawn().unwrap()
    };
    let given = Desk::new();
    succeeded(feed(start(&given, SET_UP), b""));

    let mut count = 0;
    for page in
        [".", "docs", "docs/guides", "models"].iter().flat_map(|at| pages(&repository().join(at)))
    {
        let desk = Desk::new();
        succeeded(feed(start(&desk, &format!("cp -r '{}'/. .", given.path("").display())), b""));
        for line in commands(&fs::read_to_string(&page).unwrap()) {
            println!("{}: {line}", page.display());
            let mut child = start(&desk, &line);
            if line.starts_with("montano serve") {
                let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
                child.kill().unwrap();
                let errors = child.wait_with_output().unwrap().stderr;
                assert!(first.is_some(), "{}", String::from_utf8_lossy(&errors));
            } else {
                succeeded(feed(child, b"quit\n"));
            }
            count += 1;
        }
    }
    assert!(count > 60, "{count}");
}
