//! Games and tournaments that are deleted, and games that expire.

use std::{thread, time::Duration};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    client::{Feed, Reply},
    database::{change, from_fixture, rows},
    support::*,
};

fn delete(site: &Site, path: &str, token: &str) -> Reply {
    site.send(&format!("DELETE {path}"), Some(token), "")
}

fn wait_for_end(mut feed: Feed) {
    while let Ok(Message::Text(_)) = feed.0.read() {}
}

/// The path and the organiser's token of a tournament whose one game is running online.
fn tournament(site: &Site) -> (String, String, Value) {
    let players = ["North", "South"].map(|name| json!({ "type": "person", "name": name }));
    let terms =
        json!({ "name": "Duel", "format": "round-robin", "online": true, "players": players });
    let made = site.post("/api/tournaments", terms).ok();
    let (path, token) = (format!("/api/tournaments/{}", text(&made["id"])), text(&made["token"]));
    site.post_as(&token, &format!("{path}/changes"), json!({ "change": "pair", "round": 1 })).ok();
    let seat = site.send(&format!("GET {path}/links"), Some(&token), "").ok()["seats"][0].take();
    (path, token, seat)
}

#[test]
fn a_player_deletes_a_game_of_their_own_which_makes_room() {
    let site = Site::with(|options, _| options.max_games = 2);
    let thinking = site.table(json!({ "black": computer("level:3"), "pace": 5000 }));
    let invitation = site.table(json!({ "white": { "type": "open" }, "public": true }));
    site.post("/api/games", new_game(json!({}))).refused(503, "it keeps 2 games");

    site.send(&format!("DELETE {}", thinking.at("")), None, "").refused(401, "token");
    delete(&site, &thinking.at(""), &invitation.black).refused(403, "no seat");
    for table in [thinking, invitation] {
        let feed = site.follow(&table.at("/live"));
        assert_eq!(delete(&site, &table.at(""), &table.black).ok(), json!({ "deleted": true }));
        wait_for_end(feed);
        site.get(&table.at("")).refused(404, "no such game");
        delete(&site, &table.at(""), &table.black).refused(404, "no such game");
        site.table(json!({}));
    }
    assert_eq!(site.get("/api/lobby").ok()["open"], json!([]));
}

#[test]
fn an_online_game_goes_only_once_it_is_over_and_both_have_asked() {
    let site = Site::new();
    let table = site.online(json!({ "public": true }));
    delete(&site, &table.at(""), &table.white).refused(409, "resign first");
    site.play_out(&table.id, table.tokens(), WIPE_OUT);
    for _ in 0..2 {
        assert_eq!(delete(&site, &table.at(""), &table.white).ok()["deleted"], false);
    }
    assert_eq!(site.get("/api/lobby").ok()["finished"], json!([]));
    let site = site.restart();
    assert_eq!(site.get(&table.at("")).ok()["moves"], WIPE_OUT);
    assert_eq!(delete(&site, &table.at(""), &table.black).ok()["deleted"], true);
    site.get(&table.at("")).refused(404, "no such game");
}

#[test]
fn an_organiser_deletes_a_tournament_with_its_games_and_no_other() {
    let site = Site::new();
    let [(path, token, seat), (other, other_token, _)] = [(); 2].map(|()| tournament(&site));
    let game = format!("/api/games/{}", text(&seat["game"]));
    delete(&site, &game, &text(&seat["token"])).refused(409, "only with its tournament");
    delete(&site, &path, &other_token).refused(403, "only the organiser");

    let feeds = [&path, &game].map(|at| site.follow(&format!("{at}/live")));
    assert_eq!(delete(&site, &path, &token).ok()["deleted"], true);
    feeds.into_iter().for_each(wait_for_end);
    site.get(&path).refused(404, "no such tournament");
    site.get(&game).refused(404, "no such game");

    site.get(&other).ok();
    delete(&site, &other, &other_token).ok();
    let database = &site.options.database;
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'parts'";
    for [table] in rows(database, tables) {
        assert!(rows::<1>(database, &format!("SELECT '' FROM {table}")).is_empty(), "{table}");
    }
}

#[test]
fn abandoned_games_expire_and_no_others() {
    let site = Site::new();
    let (invitation, running) =
        (site.table(json!({ "white": { "type": "open" } })), site.online(json!({})));
    let [finished, lively] = [(); 2].map(|()| site.online(json!({})));
    site.play_out(&finished.id, finished.tokens(), WIPE_OUT);
    let arranged = format!("/api/games/{}", text(&tournament(&site).2["game"]));
    let site = site.restart_after(|options| {
        change(&options.database, "UPDATE games SET changed = changed - 31 * 24 * 3600 * 1000");
        options.max_games = 5;
    });
    // After a long stop the players have a day to come back, unless the room is needed.
    site.play(&lively.id, &lively.black, "f5", 0).ok();
    site.get(&running.at("")).ok();
    site.table(json!({}));
    for gone in [invitation, running] {
        site.get(&gone.at("")).refused(404, "no such game");
    }
    for kept in [finished.at(""), lively.at(""), arranged] {
        site.get(&kept).ok();
    }
}

#[test]
fn nothing_from_before_an_upgrade_expires() {
    let mut old = Vec::new();
    let site = from_fixture("v1.sqlite", |options| {
        old = rows(&options.database, "SELECT id FROM games");
        options.expire = Some(Duration::from_millis(20));
    });
    site.play("aneqw2y4n9emnw", "nj6vgrpax3pcjsk1j0hm85menpd45fwh", "d3", 3).ok();
    let new = site.table(json!({}));
    let has_expired = |_| {
        thread::sleep(Duration::from_millis(10));
        site.get(&new.at("")).status == 404
    };
    assert!((0..6000).any(has_expired));
    for [id] in old {
        site.get(&format!("/api/games/{id}")).ok();
    }
}

#[test]
fn a_backup_does_not_take_the_name_of_a_file_that_the_database_needs() {
    let mut database = None;
    let site = Site::with(|options, _| database = Some(options.database.clone()));
    let (table, database) = (site.table(json!({})), database.unwrap());
    for ending in ["-wal", "-shm", "-lock"] {
        let copy = format!("{}{ending}", database.display());
        let refusal = montano_server::back_up(&database, copy.as_ref(), true).unwrap_err();
        assert!(refusal.to_string().contains("needs this name"), "{refusal}");
    }
    site.restart().get(&table.at("")).ok();
}
