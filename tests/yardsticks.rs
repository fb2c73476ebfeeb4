//! `evaluate` on exact answers, and `rate`.

use crate::support::*;

/// Late positions of some games as OBF lines, with the exact scores of the moves that `keep` takes,
/// each raised by `shift`.
fn answers(desk: &Desk, shift: i64, keep: usize) -> String {
    desk.run("selfplay --seed 0 --out games --games 30 --sims 2");
    let games = desk.run("convert games --to transcript");
    let late = games.lines().filter(|game| game.len() == 120).map(|game| &game[..96]);
    let analyses =
        desk.json_lines("analyze - --exact 14 --sims 1", &late.collect::<Vec<_>>().join("\n"));
    let line = |analysis: &serde_json::Value| {
        let scores = analysis["moves"].as_array().unwrap().iter().take(keep).map(|scored| {
            let play = scored["move"].as_str().unwrap().replace("pass", "ps");
            format!(" {play}:{:+};", (scored["score"].as_i64().unwrap() + shift).clamp(-64, 64))
        });
        format!("{};{}\n", analysis["position"].as_str().unwrap(), scores.collect::<String>())
    };
    analyses.iter().map(line).collect()
}

#[test]
fn a_solver_is_perfect_and_an_untrained_network_is_not() {
    let desk = Desk::new();
    desk.write("all.obf", answers(&desk, 0, 64));
    let figures = |options: &str| {
        let result = desk.json(&format!("evaluate {options}"));
        ["positions", "best_move_share", "discs_lost", "score_error"]
            .map(|name| number(&result[name]))
    };
    let positions = desk.text("all.obf").lines().count() as f64;
    assert_eq!(figures("all.obf --sims 1 --exact 14"), [positions, 1.0, 0.0, 0.0]);
    let [trained, untrained] = [figures("all.obf"), figures("all.obf --model none")];
    assert!(
        trained[1] > untrained[1] && trained[2] < untrained[2] && trained[3] < untrained[3] / 2.0
    );

    // Moves that the file does not list are solved.
    desk.write("best.obf", answers(&desk, 0, 1));
    assert_eq!(figures("best.obf --model none"), untrained);
    desk.write("raised.obf", answers(&desk, 2, 64));
    assert!((1.8..=2.0).contains(&figures("raised.obf --sims 1 --exact 14")[3]));
}

#[test]
fn a_position_without_scores_is_refused_by_its_line() {
    let desk = Desk::new();
    let sound = answers(&desk, 0, 64);
    let first = sound.lines().next().unwrap();
    desk.write("a.obf", format!("{first}\n{}\n", &first[..67]));
    desk.refuses("evaluate a.obf", &["a.obf", "line 2", "exact score"]);
    assert_eq!(desk.json("evaluate a.obf --skip-bad")["positions"], 1);
    desk.refuses("evaluate a.obf --data games", &["--data"]);
}

#[test]
fn the_scale_starts_at_random_play_and_finds_its_own_anchors() {
    let desk = Desk::new();
    let rate = |player: &str| {
        let result = desk.json(&format!("rate {player} --games 300"));
        assert_eq!(result["games"], 300);
        ["elo_low", "elo", "elo_high"].map(|name| number(&result[name]))
    };
    let anchor = f64::from(montano_arena::Anchor::ALL[3].elo());
    for (player, elo) in [("random", 0.0), ("anchor:3", anchor)] {
        let [low, mean, high] = rate(player);
        assert!(low < mean && mean < high && high - low < 120.0, "{low} {high}");
        assert!((mean - elo).abs() < high - low, "{player}: {mean}");
    }
    assert!(rate("mobility")[0] > rate("flips")[2]);
    desk.refuses("rate gtp:no-such-engine", &["does not start"]);
}
