//! Tournaments with other programs, and tournaments that are cut short.

use super::*;
use crate::matches::{is_running, scripted_engine};

#[test]
fn after_kill_9_the_same_command_resumes_with_no_game_lost_or_played_twice() {
    let desk = Desk::new();
    // It counts its games, and hangs at the start of every fifth while the file `hang` exists.
    desk.write("engine.sh", format!(
        "while read -r line; do [ \"$line\" = clear_board ] && echo >>begun && [ -e hang ] && [ $(($(wc -l <begun) % 5)) = 0 ] \
         && echo $$ >hung && sleep 600; echo \"$line\"; done | '{BINARY}' gtp --sims 1 --exact 0"
    ));
    let line =
        "tournament 'gtp:sh engine.sh' flips corners random --format swiss --games 4 --threads 1";
    desk.write("hang", "");
    let mut kept = Vec::new();
    for _ in 0..2 {
        let _ = std::fs::remove_file(desk.path("hung"));
        let mut child = desk.spawn(&format!("{line} --out event"));
        wait_until(|| std::fs::read(desk.path("hung")).is_ok_and(|pid| pid.ends_with(b"\n")));
        desk.refuses(&format!("{line} --out event"), &["another Montano process"]);
        child.kill().unwrap();
        child.wait().unwrap();
        wait_until(|| !is_running(desk.text("hung").trim()));
        let journal = desk.read("event/tournament.jsonl");
        assert!(journal.starts_with(&kept) && journal.len() > kept.len());
        kept = journal;
    }
    assert_eq!(desk.json("info event")["finished"], false);
    std::fs::remove_file(desk.path("hang")).unwrap();
    assert_eq!(desk.json(&format!("{line} --out event"))["games"], 24);

    assert!(desk.read("event/tournament.jsonl").starts_with(&kept));
    let changes = parse_lines(&desk.text("event/tournament.jsonl"));
    let scored = changes.iter().filter_map(|change| change["game"].as_u64());
    assert_eq!(scored.collect::<Vec<_>>(), Vec::from_iter(1..=24));
    // The engine's twelve games, and the two that were cut short before a move.
    assert_eq!(desk.text("begun").lines().count(), 12 + 2);
}

#[test]
fn ctrl_c_does_not_wait_for_a_long_move_and_nobody_forfeits_for_it() {
    let desk = Desk::new();
    desk.write("engine.sh", scripted_engine("echo $$ >thinking; kill -INT $PPID; sleep 9999"));
    let mut child =
        desk.spawn("tournament 'gtp:sh engine.sh' flips --timeout 1h --threads 1 --out event");
    drop(child.stdout.take());
    let child = std::cell::RefCell::new(child);
    wait_until(|| child.borrow_mut().try_wait().unwrap().is_some());
    let stopped = child.into_inner().wait_with_output().unwrap();
    assert_eq!(stopped.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("saving the finished games"));
    assert!(desk.text("event/table.txt").contains("0 games, not finished"));
    wait_until(|| !is_running(desk.text("thinking").trim()));
}

#[test]
fn ctrl_c_keeps_the_games_and_the_rest_is_as_if_unbroken_on_any_threads() {
    let desk = Desk::new();
    // The first of its processes to move interrupts the tournament, and all of them resign.
    desk.write(
        "engine.sh",
        scripted_engine("mkdir once && { kill -INT $PPID; sleep 1; }; echo '= resign'"),
    );
    let line =
        "tournament 'gtp:sh engine.sh' montano:sims=5 edges random tempo --format swiss --rounds 3";
    let stopped =
        feed(desk.spawn(&format!("{line} --out event --threads 2 --json --export games.pgn")), b"");
    assert_eq!(stopped.status.code(), Some(130));
    assert_eq!(parse_lines(&String::from_utf8_lossy(&stopped.stdout))[0]["finished"], false);
    let resumed = desk.json(&format!("{line} --out event --threads 3 --export games.pgn"));
    assert_eq!(resumed, desk.json(&format!("{line} --out unbroken --threads 1")));
    assert_eq!(games(&desk, "event"), games(&desk, "unbroken"));
}

#[test]
fn a_faulty_engine_forfeits_with_its_reason_and_leaves_no_process() {
    let desk = Desk::new();
    desk.write("opening.txt", "f5d6");
    for (index, (fault, flags, reason)) in [
        ("kill -SEGV $$", "", "the engine exited"),
        ("wait", "--game-time 2s", "ran out of time"),
        ("yes", "", "100000 lines and no answer"),
        ("cat /dev/zero", "", "a line of 16 MiB"),
        ("echo '= a1'", "", "a1 is illegal"),
        ("printf '= \\033[2J\\n'", "", "the engine's move"),
    ]
    .into_iter()
    .enumerate()
    {
        let script =
            scripted_engine(&format!("sleep 600 >/dev/null & echo $$ $! >>pids{index}; {fault}"));
        desk.write("engine.sh", script);
        let line = format!(
            "tournament random 'gtp:sh engine.sh' --openings opening.txt --threads 2 {flags} --out {index}"
        );
        let table = desk.json(&line);
        assert_eq!(column(&table, "discs"), [128, 0]);
        for game in table["standings"][1]["results"].as_array().unwrap() {
            let said = game["reason"].as_str().unwrap();
            assert!(said.contains(reason) && !said.contains('\u{1b}'), "{said}");
        }
        let pids = desk.text(&format!("pids{index}"));
        assert_eq!(pids.split_whitespace().collect::<BTreeSet<_>>().len(), 4);
        wait_until(|| !pids.split_whitespace().any(is_running));
    }
    assert!(
        desk.text("0/table.txt").contains("Game 1: gtp:sh engine.sh forfeited: the engine exited.")
    );
}

#[test]
fn engines_are_told_their_time_and_run_without_a_shell() {
    let desk = Desk::new();
    let line = format!(
        "tournament 'gtp:sh -c \"tee -a gtp.log | $0 gtp --sims 1\" {BINARY} ; touch shell' \
         'nboard:depth=1,sh -c \"tee -a nboard.log | $0 nboard\" {BINARY}' --game-time 100m --games 1 --out event"
    );
    let table = desk.json(&line);
    assert_eq!(table["standings"][0]["results"][0]["ending"], "normal");
    let told = desk.text("gtp.log");
    assert!(
        told.contains("time_settings 6000 0 0\ntime_left black 6000 0\ngenmove black"),
        "{told}"
    );
    assert!(desk.text("nboard.log").contains("TI[100:00]") && !desk.path("shell").exists());
}
