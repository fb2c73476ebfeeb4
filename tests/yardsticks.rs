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

#[test]
fn evaluate_has_positions_of_its_own_and_their_scores_are_exact() {
    let desk = Desk::new();
    let [trained, untrained] =
        ["builtin", "none"].map(|model| desk.json(&format!("evaluate --model {model}")));
    assert_eq!(trained["positions"], 300);
    assert!(number(&trained["discs_lost"]) < 0.5 * number(&untrained["discs_lost"]));
    let solved = desk.json("evaluate --sims 100 --exact 20");
    assert_eq!([&solved["best_move_share"], &solved["score_error"]], [1.0, 0.0]);
}

#[test]
fn compare_groups_runs_by_their_keys_and_seeds_begin_alike() {
    let desk = Desk::new();
    for (run, seed, lambda) in [("a1", 1, 0.7), ("b1", 1, 0.3), ("a2", 2, 0.7)] {
        let keys = format!("--set network.width=32 --set targets.lambda={lambda}");
        let line = desk
            .json(&format!("learn --run {run} --seed {seed} --generations 1 --games 256 {keys}"));
        // A search that only confirms a random policy makes that policy easy to learn.
        assert!(number(&line["policy_loss"]) > 1.8, "{line}");
    }
    let groups = parse_lines(&desk.run("compare a1 b1 a2 --games 8 --plot both.svg --json"));
    let group = |lambda: f64| {
        groups.iter().find(|group| group["keys"] == serde_json::json!({ "targets.lambda": lambda }))
    };
    let [two, one] = [0.7, 0.3].map(|lambda| group(lambda).unwrap());
    assert_eq!((groups.len(), number(&two["runs"]), number(&one["runs"])), (2, 2.0, 1.0));
    let [first, second] = [0, 1].map(|at| number(&two["each"][at]["rating"]));
    assert_eq!(number(&two["rating"]), (first + second) / 2.0);
    assert!(
        number(&two["rating_low"]) < first.min(second)
            && number(&two["rating_high"]) > first.max(second)
    );
    assert!(std::fs::read_to_string(desk.path("both.svg")).unwrap().contains("targets.lambda=0.3"));

    desk.refuses("compare a1 b1 --plot both.svg", &["both.svg", "--force"]);
    desk.refuses("compare a1 b1 a1", &["a1", "recipe and the seed"]);
    desk.refuses("compare a1 missing", &["missing", "not a run"]);
}
