//! The build with `--no-default-features`.

use crate::support::Desk;

#[test]
fn what_needs_the_trainer_says_how_to_get_it() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --games 2 --out games");
    for command in [
        "learn --time 10m",
        "train --data games --out new.model",
        "devices",
        "evaluate --data games",
    ] {
        desk.refuses(command, &["trainer", "without --no-default-features"]);
    }
}
