//! Games between two screens, the lobby, and spectators.

use std::thread;

use serde_json::{Value, json};

use crate::support::*;

fn listed(site: &Site, list: &str) -> Vec<String> {
    let lobby = site.get("/api/lobby").ok();
    lobby[list].as_array().unwrap().iter().map(|game| text(&game["id"])).collect()
}

#[test]
fn a_public_game_goes_through_the_lobby_and_a_private_one_does_not() {
    let site = Site::new();
    site.online(json!({}));
    let table = site.table(json!({ "white": { "type": "open" }, "public": true }));
    let only = [table.id.clone()];
    assert_eq!(listed(&site, "open"), only);
    site.play(&table.id, &table.black, "f5", 0).refused(409, "still empty");

    let white = text(&site.post(&table.at("/seat"), json!({})).ok()["token"]);
    site.post(&table.at("/seat"), json!({})).refused(409, "no free seat");
    assert_eq!((listed(&site, "open").len(), listed(&site, "running")), (0, only.to_vec()));
    let mut spectator = site.follow(&table.at("/live"));
    let game = site.play_out(&table.id, [&table.black, &white], WIPE_OUT);
    assert_eq!(spectator.until(|game| game["status"] == "finished"), game);
    assert_eq!(listed(&site, "finished"), only);

    let file = site.get(&table.at("/export/jsonl")).text();
    let seen = [game.to_string(), site.get("/api/lobby").text(), file].concat();
    assert!(white.len() == 32 && !seen.contains(&white) && !seen.contains(&table.black));
}

#[test]
fn an_open_game_can_be_called_off() {
    let site = Site::new();
    let table = site.table(json!({ "white": { "type": "open" }, "public": true }));
    assert_eq!(site.act(&table, &table.black, "resign").ok()["status"], "cancelled");
    site.post(&table.at("/seat"), json!({})).refused(409, "no free seat");
    assert!(listed(&site, "open").is_empty());
}

#[test]
fn a_refused_move_changes_nothing() {
    let site = Site::new();
    let (table, other) = (site.online(json!({})), site.online(json!({})));
    let Table { id, black, white } = &table;
    let before = site.play(id, black, "f5", 0).ok();

    site.play(id, black, "d6", 1).refused(409, "White's turn");
    site.play(id, black, "f5", 0).refused(409, "has had 1 moves");
    site.play(id, white, "d6", 2).refused(409, "has had 1 moves");
    for square in ["a1", "f5", "z9", "pass", ""] {
        site.play(id, white, square, 1).refused(400, square);
    }
    for stranger in [&other.white, &white[..31], &format!("{white}0"), "-"] {
        site.play(id, stranger, "d6", 1).refused(403, "no seat");
        site.act(&table, stranger, "resign").refused(403, "no seat");
    }
    site.post(&table.at("/moves"), json!({ "move": "d6", "ply": 1 })).refused(401, "token");
    site.act(&table, black, "undo").refused(409, "no move");

    assert_eq!(site.get(&table.at("")).ok(), before);
    assert_eq!(site.play(id, white, "D6", 1).ok()["moves"], "f5d6");
}

#[test]
fn of_requests_that_race_one_wins() {
    fn winners(request: impl Fn(usize) -> u16 + Sync) -> usize {
        thread::scope(|scope| {
            let request = &request;
            let racers: Vec<_> = (0..8).map(|n| scope.spawn(move || request(n))).collect();
            racers.into_iter().map(|racer| racer.join().unwrap()).filter(|&got| got == 200).count()
        })
    }
    let site = Site::new();
    let table = site.table(json!({ "white": { "type": "open" } }));
    assert_eq!(winners(|_| site.post(&table.at("/seat"), json!({})).status), 1);
    let squares = ["d3", "c4", "f5", "e6"];
    assert_eq!(winners(|n| site.play(&table.id, &table.black, squares[n % 4], 0).status), 1);
}

#[test]
fn the_coach_keeps_out_of_a_running_game_however_it_is_asked() {
    let site = Site::new();
    let table = site.online(json!({}));
    let routes =
        ["/api/hints", "/api/deepen?id=a", "/api/overlays", "/api/review", "/api/review/step?id=a"];
    let all_refuse = |subject: Value, words| {
        routes.iter().for_each(|route| site.post(route, subject.clone()).refused(403, words));
    };
    all_refuse(json!({ "game": table.id }), "until this game is over");

    let moves = "f5d6c3d3c4f4f6f3";
    let board = text(&site.play_out(&table.id, table.tokens(), moves)["frame"]["board"]);
    all_refuse(json!({ "game": table.id, "ply": 3 }), "until this game is over");
    let (turned, onward) = (board.chars().rev().collect::<String>(), format!("{moves}e3"));
    for line in [
        json!({ "moves": moves }),
        json!({ "moves": onward }),
        json!({ "start": format!("{board} X") }),
        json!({ "start": format!("{turned} X") }),
        json!({ "game": site.table(json!({ "moves": moves })).id }),
    ] {
        all_refuse(line, "playing this line");
    }
    site.post("/api/review?from=9", json!({ "moves": onward })).refused(403, "playing this line");
    let stand_in = new_game(json!({ "black": computer("level:10"), "moves": moves }));
    site.post("/api/games", stand_in).refused(403, "playing this line");
    site.post("/api/overlays", json!({ "moves": "f5d6" })).ok();

    site.act(&table, &table.white, "resign").ok();
    site.post("/api/hints", json!({ "game": table.id })).ok();
    site.post("/api/overlays", json!({ "moves": moves })).ok();
}

#[test]
fn names_stay_text() {
    let site = Site::new();
    let name = "<b>&\"'); DROP TABLE games;--]";
    let typed = format!(" {name}\u{202e}\n");
    let table = site.online(json!({ "black": { "type": "person", "name": typed } }));
    site.play_out(&table.id, table.tokens(), WIPE_OUT);
    let site = site.restart();
    assert_eq!(site.get(&table.at("")).ok()["players"]["black"]["name"], name);

    let svg = site.get(&table.at("/export/svg")).text();
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"), "{svg}");
    // GGF has no way to write a bracket.
    let rounded = name.replace(']', ")");
    for (format, name) in [("pgn", name), ("sgf", name), ("jsonl", name), ("ggf", &rounded)] {
        let file = site.get(&table.at(&format!("/export/{format}"))).body;
        let read = &site.send("POST /api/read", None, file).ok()["games"][0];
        assert_eq!([&read["moves"], &read["black"]], [WIPE_OUT, name], "{format}");
    }
}
