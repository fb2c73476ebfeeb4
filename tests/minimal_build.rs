//! The build with `--no-default-features`.

use crate::support::Desk;

#[test]
fn what_is_left_out_names_its_feature() {
    let desk = Desk::new();
    desk.run("selfplay --seed 0 --games 2 --out games");
    desk.run("evaluate --data games");
    desk.run("match level:1 corners --games 2 --out games.pgn");
    for (command, feature) in [
        ("learn --time 10m", "train"),
        ("train --data games --out new.model", "train"),
        ("devices", "train"),
        ("serve --port 0", "serve"),
        ("backup --out copy.sqlite", "serve"),
        ("convert games.pgn --game 1 --out kifu.png", "png"),
        ("dataset games --out rows.npz", "npz"),
        ("dataset games --out rows.parquet", "parquet"),
    ] {
        desk.refuses(command, &[&format!("--features {feature}")]);
    }
}
