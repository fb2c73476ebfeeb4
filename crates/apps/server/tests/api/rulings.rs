//! What an organiser decides about online games: clocks, forfeits, corrections and take-backs.

use serde_json::{Value, json};

use crate::{
    support::*,
    tournaments::{Event, person},
};

/// An online tournament of two with a clock, its first game, and Black's number.
fn paired(site: &Site, seconds: u32) -> (Event, Table, Value) {
    let terms = json!({ "online": true, "clock": { "seconds": seconds } });
    let event = Event::new(site, terms, &["North", "South"].map(person));
    let mut view = event.change(site, "pair", json!({ "round": 1 })).ok();
    let seats = event.links(site, &event.1).ok()["seats"].take();
    let [black, white] = [0, 1].map(|side| text(&seats[side]["token"]));
    let table = Table { id: text(&seats[0]["game"]), black, white };
    (event, table, view["rounds"][0]["games"][0]["black"].take())
}

fn boards(site: &Site, event: &Event) -> Value {
    site.send(&format!("GET {}", event.at("boards")), Some(&event.1), "").ok()
}

#[test]
fn the_clock_waits_for_both_players_across_a_restart() {
    let site = Site::new();
    let (event, table, _) = paired(&site, 600);
    let waiting = json!({ "plies": 0, "absent": ["black", "white"], "clock": "waiting" });
    assert_eq!(boards(&site, &event), json!({ "1": waiting }));
    site.get(&event.at("boards")).refused(401, "token");
    site.send(&format!("GET {}", event.at("boards")), Some(&table.black), "").refused(403, "link");

    // A move shows that its player is there.
    site.play(&table.id, &table.black, "f5", 0).ok();
    let site = site.restart();
    assert_eq!(site.get(&table.at("")).ok()["clock"]["running"], Value::Null);
    assert_eq!(boards(&site, &event)["1"]["absent"], json!(["white"]));
    let game = site.act(&table, &table.white, "arrive").ok();
    assert_eq!([&game["clock"]["running"], &game["absent"]], [&json!("white"), &json!([])]);
    site.act(&table, &table.white, "pause").refused(409, "others wait");

    let (_, table, _) = paired(&site, 600);
    site.act(&table, &table.black, "cancel").refused(403, "organiser");
    assert_eq!(site.act(&table, &table.white, "arrive").ok()["clock"]["waiting"], true);
    assert_eq!(site.act(&table, &table.black, "arrive").ok()["clock"]["running"], "black");
}

#[test]
fn the_organiser_starts_the_clock_of_a_player_who_never_comes() {
    let site = Site::new();
    let (event, ..) = paired(&site, 1);
    event.change(&site, "start", json!({ "game": 2 })).refused(409, "not online");
    event.change(&site, "start", json!({ "game": 1 })).ok();
    let view = site.follow(&event.at("live")).until(|view| view["table"]["finished"] == true);
    let game = &view["rounds"][0]["games"][0];
    let expected = [json!([0, 64]), json!("timeout"), json!(false)];
    assert_eq!([&game["discs"], &game["ending"], &game["has_moves"]], expected.each_ref());
    event.change(&site, "start", json!({ "game": 1 })).refused(409, "over");
}

#[test]
fn every_file_of_a_game_has_the_result_that_the_organiser_gave() {
    let site = Site::new();
    for moves in [WIPE_OUT, "f5d6c3"] {
        let (event, table, _) = paired(&site, 600);
        site.play_out(&table.id, table.tokens(), moves);
        event.score(&site, 1, "0-64 forfeit").ok();
        let game = site.get(&table.at("")).ok();
        assert_eq!([&game["status"], &game["moves"]], ["finished", moves]);
        assert_eq!(game["clock"]["running"], Value::Null);
        assert!(site.get(&table.at("/export/svg")).text().contains("0-64 by forfeit"));
        for path in [table.at("/export/pgn"), event.at("export/pgn"), event.at("export/jsonl")] {
            let read = &site.send("POST /api/read", None, site.get(&path).body).ok()["games"][0];
            assert_eq!(
                [&read["moves"], &read["result"]],
                [&game["moves"], &game["result"]],
                "{path}"
            );
        }
        let has_moves = |view: &Value| view["rounds"][0]["games"][0]["has_moves"] == true;
        let view = site.follow(&event.at("live")).until(has_moves);
        assert_eq!(view["rounds"][0]["games"][0]["ending"], "forfeit");
        assert_eq!(game["result"]["score"], json!({ "black": 0, "white": 64 }));
    }
}

#[test]
fn both_can_forfeit_a_game_that_was_not_played_out() {
    let site = Site::new();
    let (event, table, _) = paired(&site, 600);
    site.play(&table.id, &table.black, "f5", 0).ok();
    let view = event.score(&site, 1, "0-0 forfeit").ok();
    assert_eq!([0, 1].map(|row| &view["table"]["standings"][row]["points"]), [0.0, 0.0]);
    let game = site.get(&table.at("")).ok();
    assert!(game["result"].is_null() && text(&game["remark"]).contains("Both players lose"));
    event.score(&site, 1, "64-0 forfeit").ok();
    assert_eq!(site.get(&event.at("export/transcript")).text().trim(), "f5");

    let (event, table, _) = paired(&site, 600);
    site.play_out(&table.id, table.tokens(), WIPE_OUT);
    event.score(&site, 1, "0-0 forfeit").refused(409, "played to its end");
    assert_eq!(site.get(&event.at("table/json")).ok()["standings"][0]["discs"], 64);
}

#[test]
fn a_game_that_is_cleared_or_taken_back_keeps_its_moves_and_says_why() {
    let site = Site::new();
    let (event, table, black) = paired(&site, 600);
    site.play_out(&table.id, table.tokens(), WIPE_OUT);
    let clear = |reason: &str| event.change(&site, "clear", json!({ "game": 1, "reason": reason }));
    clear(&"x".repeat(201)).refused(400, "200 characters");
    let again = text(&clear("wrong\nseats").ok()["online_games"]["1"]);
    let cleared = site.get(&table.at("")).ok();
    let remark = "The organiser cleared this game: wrong seats";
    assert_eq!(
        [&cleared["remark"], &cleared["next"], &cleared["moves"]],
        [remark, &again, WIPE_OUT]
    );

    site.play_out(&again, table.tokens(), "f5d6");
    let view = event.change(&site, "unpair", json!({ "round": 1 })).ok();
    let taken_back = site.get(&format!("/api/games/{again}")).ok();
    let remark = "The organiser took back round 1.";
    assert_eq!([&taken_back["status"], &taken_back["remark"]], ["cancelled", remark]);
    let aside = [0, 1].map(|at| &view["set_aside"][at]);
    assert_eq!(aside.map(|game| &game["game"]), [&again, &table.id]);
    assert_eq!(aside.map(|game| &game["plies"]), [2, 9]);
    assert_eq!(aside[0]["black"], black);

    // The same number is free again, and a game without moves leaves nothing behind.
    event.change(&site, "pair", json!({ "round": 1 })).ok();
    event.score(&site, 1, "33-31").ok();
    let view = event.change(&site, "clear", json!({ "game": 1, "again": false })).ok();
    assert_eq!((&view["online_games"], view["set_aside"][2].is_null()), (&json!({}), true));
}

#[test]
fn a_new_name_reaches_the_games_of_a_person_and_of_a_computer() {
    let site = Site::new();
    let event = Event::new(&site, json!({ "games": 2 }), &[person("North"), computer("level:1")]);
    let view = event.change(&site, "pair", json!({ "round": 1 })).ok();
    for (player, name) in [(0, "Nord"), (1, "Club computer")] {
        event.change(&site, "rename", json!({ "player": player, "name": name })).ok();
    }
    for (index, number) in ["1", "2"].into_iter().enumerate() {
        let game = site.get(&format!("/api/games/{}", text(&view["online_games"][number]))).ok();
        for side in ["black", "white"] {
            let is_person = view["rounds"][0]["games"][index][side] == 0;
            assert_eq!(
                game["players"][side]["name"],
                if is_person { "Nord" } else { "Club computer" }
            );
        }
    }
}

#[test]
fn a_clock_starts_only_while_both_are_at_the_board() {
    let site = Site::new();
    let (_, table, _) = paired(&site, 600);
    site.act(&table, &table.white, "arrive").ok();
    site.send(&format!("DELETE {}", table.at("/arrive")), Some(&table.white), "").ok();
    let game = site.play(&table.id, &table.black, "f5", 0).ok();
    assert_eq!([&game["clock"]["running"], &game["absent"]], [&Value::Null, &json!(["white"])]);

    // Black's page falls silent, as when a laptop is shut.
    let site = site.restart_after(|options| {
        let silence = "UPDATE games SET state = json_set(state, '$.seen.black', 1)";
        rusqlite::Connection::open(&options.database).unwrap().execute(silence, []).unwrap();
    });
    assert_eq!(site.act(&table, &table.white, "arrive").ok()["absent"], json!(["black"]));
    assert_eq!(site.act(&table, &table.black, "arrive").ok()["clock"]["running"], "white");

    let mut made = json!({ "clock": { "seconds": 60 } });
    (made["black"], made["white"]) = (json!({ "type": "open" }), json!({ "type": "person" }));
    let table = site.table(made);
    let guest = text(&site.post(&table.at("/seat"), json!({})).ok()["token"]);
    assert_eq!(site.play(&table.id, &guest, "f5", 0).ok()["clock"]["running"], Value::Null);
}

#[test]
fn a_ruling_is_refused_if_its_game_has_changed_since_it_was_seen() {
    let site = Site::new();
    let (event, table, black) = paired(&site, 600);
    let players = [black.as_u64().unwrap(), 1 - black.as_u64().unwrap()];
    let forfeit = |unplayed: bool, absent: &[&str]| {
        let seen = json!({ "game": 1, "players": players, "unplayed": unplayed, "absent": absent });
        event.change(&site, "score", json!({ "game": 1, "result": "0-64 forfeit", "seen": [seen] }))
    };
    site.act(&table, &table.black, "arrive").ok();
    forfeit(true, &["black"]).refused(409, "has changed");
    site.play(&table.id, &table.black, "f5", 0).ok();
    forfeit(true, &["white"]).refused(409, "has changed");
    forfeit(false, &["white"]).ok();
    forfeit(false, &[]).refused(409, "has changed");
}

#[test]
fn a_game_has_the_date_of_its_players_time_zone() {
    let site = Site::new();
    let table = site.table(json!({}));
    let site = site.restart_after(|options| {
        // An hour after midnight in Greenwich, on the second day of 1970.
        let evening = "UPDATE games SET state = json_set(state, '$.created', 90000000)";
        rusqlite::Connection::open(&options.database).unwrap().execute(evening, []).unwrap();
    });
    for (offset, date) in [("utc-offset: -300", "1970.01.01"), ("utc-offset: 60", "1970.01.02")] {
        let line = format!("GET {}", table.at("/export/pgn"));
        let reply = site.connect().raw(&line, &["host: localhost", offset], b"").unwrap();
        assert!(reply.text().contains(date), "{}", reply.text());
    }
}
