//! What goes with an installed `montano`: completions, man pages, exports, and other processors.

use std::process::Command;

use crate::support::*;

/// The commands that `--help` lists.
fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.run("--help");
    let list = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let names = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> = names.filter(|name| !["", "help"].contains(name)).map(Into::into).collect();
    assert!(names.len() > 15, "{help}");
    names
}

#[test]
fn every_shell_completes_every_command() {
    let desk = Desk::new();
    let commands = commands(&desk);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = desk.run(&format!("completions {shell}"));
        assert!(commands.iter().all(|command| script.contains(command)), "{shell}");
    }
    desk.refuses("completions csh", &["csh", "bash"]);

    let Some(bash) = program("bash") else { return };
    desk.write("montano.bash", desk.run("completions bash"));
    let typed = "source montano.bash; COMP_WORDS=(montano train --dev); COMP_CWORD=2; \
                 _montano montano --dev train; echo ${COMPREPLY[@]}";
    let output = Command::new(bash).args(["-c", typed]).current_dir(desk.path("")).output();
    assert_eq!(succeeded(output.unwrap()), "--device\n");
}

#[test]
fn every_command_has_a_man_page() {
    let desk = Desk::new();
    desk.run("man --out man1");
    assert_eq!(desk.text("man1/montano.1"), desk.run("man"));
    for command in commands(&desk) {
        let page = desk.text(&format!("man1/montano-{command}.1"));
        assert!(page.contains(&format!(".TH montano-{command} 1")), "{page}");
    }
    assert!(desk.text("man1/montano-train.1").contains(r"\-\-device"));
    desk.refuses("man --out man1/montano.1", &["man1/montano.1"]);
}

#[test]
fn an_export_is_the_same_every_time_and_replaces_nothing() {
    let desk = Desk::new();
    let model = repository().join("tests/fixtures/v1.model");
    let export = format!("export --model '{}'", model.display());
    let result = desk.json(&format!("{export} --out a.safetensors"));
    let bytes = desk.read("a.safetensors");
    assert_eq!(result["bytes"], bytes.len());
    let header = u64::from_le_bytes(bytes[..8].try_into().unwrap()) as usize;
    let tensors = parse_lines(std::str::from_utf8(&bytes[8..8 + header]).unwrap()).remove(0);
    assert!(tensors["__metadata__"]["format"].as_str().unwrap().starts_with("montano-weights/2 {"));
    // The parameters, and a scale of winning chances for each phase.
    assert_eq!((bytes.len() - 8 - header) as f64, 4.0 * (number(&result["parameters"]) + 6.0));

    desk.refuses("export --model none --out a.safetensors", &["a.safetensors", "--force"]);
    desk.run(&format!("{export} --out b.safetensors"));
    assert!(desk.read("a.safetensors") == bytes && desk.read("b.safetensors") == bytes);
}

#[test]
fn the_portable_path_plays_and_trains_the_same() {
    let desk = Desk::new();
    let job = |launcher: &[&str], portable: &str, name: &str| {
        let lines = [
            format!("selfplay --seed 0 --out {name} --games 6 --sims 8 --threads 1"),
            format!("train --data {name} --out {name}.model --epochs 1 --threads 1 --json"),
        ];
        let [_, trained] = lines.map(|line| {
            let mut command = desk.launch(launcher, &line);
            succeeded(command.env("MONTANO_PORTABLE", portable).output().unwrap())
        });
        (desk.read(&desk.list(name)[0]), number(&parse_lines(&trained)[0]["validation_loss"]))
    };
    let fast = job(&[BINARY], "0", "fast");
    assert!(job(&[BINARY], "1", "portable") == fast);
    assert!(desk.read("portable.model") == desk.read("fast.model"));
    if cfg!(all(target_os = "linux", target_arch = "x86_64"))
        && let Some(qemu) = program("qemu-x86_64")
    {
        // The C library picks its own instructions for exponentials, which may round otherwise.
        let (shard, loss) = job(&[&qemu, "-cpu", "qemu64", BINARY], "0", "old");
        assert!(shard == fast.0);
        assert!((loss - fast.1).abs() < 0.01, "{loss} and {}", fast.1);
    }
}
