//! `match`.

use crate::support::*;

#[test]
fn games_come_in_pairs_and_do_not_depend_on_threads() {
    let desk = Desk::new();
    let [one, three] = [1, 3].map(|threads| desk.json(&format!("match montano:sims=20 flips --games 31 --seed 4 --threads {threads} --out {threads}.jsonl")));
    assert_eq!(desk.text("1.jsonl"), desk.text("3.jsonl"));
    assert_eq!(
        ["wins", "draws", "losses"].map(|field| number(&one[field])).iter().sum::<f64>(),
        31.0
    );
    assert!(
        number(&one["elo_low"]) > 0.0
            && number(&one["elo_low"]) < number(&one["elo"])
            && number(&one["elo"]) <= number(&one["elo_high"])
    );
    assert_eq!([&one["elo"], &one["distinct_games"]], [&three["elo"], &31.into()]);

    let games = parse_lines(&desk.text("1.jsonl"));
    assert_eq!([&games[0]["white"], &games[1]["black"]], ["flips", "flips"]);
    assert_eq!(
        games[0]["moves"].as_str().unwrap()[..12],
        games[1]["moves"].as_str().unwrap()[..12]
    );
    desk.refuses("match random flips --out 1.jsonl", &["1.jsonl", "--force"]);
}

#[test]
fn repeats_and_draws_are_reported() {
    let desk = Desk::new();
    desk.write("drawn.txt", DRAWN);
    let result = desk.json("match random flips --games 10 --openings drawn.txt");
    assert_eq!([&result["draws"], &result["distinct_games"]], [10, 2]);
    assert_eq!([&result["score"], &result["elo"]], [0.5, 0.0]);
    assert!(
        desk.run("match random flips --games 10 --openings drawn.txt").contains("8 games are in")
    );
    desk.write("one.txt", "f5d6c3");
    let same = desk
        .json("match montano:sims=20 montano:sims=24 --games 200 --openings one.txt --sprt 0,10");
    assert!(same["sprt"].is_null() && same["games"] == 200, "{same}");
    assert!(number(&same["score_high"]) - number(&same["score_low"]) > 0.3, "{same}");

    let early = desk.json("match montano:sims=8 random --games 10000 --sprt 0,50");
    assert!(early["sprt"] == "high" && number(&early["games"]) < 200.0, "{early}");
}

#[test]
fn engines_of_both_kinds_play_whole_games() {
    let result = Desk::new().json(&format!(
        "match 'gtp:\"{BINARY}\" gtp --sims 400' 'nboard:depth=1,\"{BINARY}\" nboard' --games 20"
    ));
    assert_eq!(result["forfeits"], serde_json::json!([0, 0]));
    assert!(number(&result["score"]) > 0.5, "{result}");
}

#[test]
fn the_built_in_model_beats_a_real_engine() {
    let Some(rhino) = program("gtp-rhino") else { return };
    let result =
        Desk::new().json(&format!("match montano:sims=1000 'gtp:{rhino} -b 0 -l 2' --games 20"));
    assert_eq!(result["forfeits"], serde_json::json!([0, 0]));
    assert!(number(&result["score"]) >= 0.8, "{result}");
}

#[test]
fn an_agent_on_several_threads_has_a_cpu_time_when_games_take_turns() {
    let desk = Desk::new();
    let times = |threads| {
        let line = format!("match montano:sims=200,threads=2 random --games 4 --threads {threads}");
        desk.json(&line)["cpu_seconds_per_game"].clone()
    };
    let alone = times(1);
    assert!(number(&alone[0]) > number(&alone[1]), "{alone}");
    assert!(times(2)[0].is_null());
}

/// A shell script that agrees to everything, and runs `on_genmove` when asked for a move.
#[cfg(unix)]
pub fn scripted_engine(on_genmove: &str) -> String {
    format!(
        "while read word rest; do case $word in genmove) {on_genmove};; *) printf '=\\n\\n';; esac; done"
    )
}

/// Whether a process exists, and is not merely waiting to be reaped.
#[cfg(unix)]
pub fn is_running(pid: &str) -> bool {
    if cfg!(target_os = "linux") {
        return std::fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|stat| !stat.contains(") Z "));
    }
    std::process::Command::new("kill").args(["-0", pid]).output().unwrap().status.success()
}

#[cfg(unix)]
#[test]
fn a_hung_engine_and_its_children_end_however_the_match_does() {
    for (signals, code) in [
        ("while kill -INT $PPID; do sleep 1; done", Some(130)),
        ("kill -KILL $PPID", None),
        ("kill -USR1 $PPID", None),
    ] {
        let desk = Desk::new();
        desk.write(
            "engine.sh",
            scripted_engine(&format!(
                "trap '' HUP INT TERM PIPE; sleep 600 & echo $$ $! >pids; {signals}; wait"
            )),
        );
        let ended = feed(desk.spawn("match random 'gtp:sh engine.sh' --games 1 --timeout 1h"), b"");
        assert_eq!(ended.status.code(), code);
        assert_eq!(desk.text("pids").split_whitespace().count(), 2);
        wait_until(|| !desk.text("pids").split_whitespace().any(is_running));
    }
}

#[cfg(unix)]
#[test]
fn a_faulty_engine_forfeits_and_is_started_again() {
    let desk = Desk::new();
    for (fault, reason) in [
        ("exit", "exited"),
        ("sleep 600", "in time"),
        ("yes", "no answer"),
        ("echo '= a1'", "a1 is illegal"),
        ("echo '= resign'", "resigned"),
    ] {
        desk.write("engine.sh", scripted_engine(fault));
        let timeout = if reason == "in time" { "3s" } else { "2m" };
        let warnings = desk.warnings(&format!("match random 'gtp:sh engine.sh' --games 2 --timeout {timeout} --out games.jsonl --force"));
        assert_eq!(warnings.matches(reason).count(), 2, "{warnings}");
        let games = parse_lines(&desk.text("games.jsonl"));
        assert_eq!(
            [&games[0]["ending"], &games[0]["winner"], &games[1]["winner"]],
            ["forfeit", "black", "white"]
        );
    }
    desk.refuses("match random gtp:./absent", &["second player", "./absent"]);
    desk.refuses("match gtp:true random", &["first player", "exited"]);
    desk.refuses("match random nobody", &["nobody", "gtp:COMMAND"]);
}
