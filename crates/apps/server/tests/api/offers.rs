//! What players do besides moving: sit down, call off, resign, pause, and offer a draw or a rematch.

use std::thread;

use serde_json::{Value, json};

use crate::{client::Reply, support::*};

fn revoke(site: &Site, table: &Table, token: &str, what: &str) -> Reply {
    site.send(&format!("DELETE {}/{what}", table.at("")), Some(token), "")
}

#[test]
fn a_guest_with_a_token_of_their_own_can_ask_for_the_seat_twice() {
    let site = Site::new();
    let table = site.table(json!({ "white": { "type": "open" } }));
    let sit = |token: &str| site.post(&table.at("/seat"), json!({ "token": token }));
    for weak in ["", "secret", &"é".repeat(32), &"a".repeat(65)] {
        sit(weak).refused(400, "32 to 64");
    }
    assert_eq!(sit(&table.black).ok()["game"]["status"], "open");
    let own = "0123456789abcdef".repeat(2);
    assert_eq!([sit(&own).ok()["token"].take(), sit(&own).ok()["token"].take()], [&*own; 2]);
    sit(&"f".repeat(32)).refused(409, "no free seat");
    site.play_out(&table.id, [&table.black, &own], "f5d6");
}

#[test]
fn a_game_is_called_off_until_its_first_move_and_never_lost_by_that() {
    let site = Site::new();
    let table = site.online(json!({ "moves": "f5d6" }));
    let game = site.act(&table, &table.white, "cancel").ok();
    assert_eq!((&game["status"], &game["result"]), (&json!("cancelled"), &Value::Null));
    assert!(text(&game["remark"]).starts_with("Guest called the game off"));

    let table = site.online(json!({}));
    let before = site.play(&table.id, &table.black, "f5", 0).ok();
    site.act(&table, &table.white, "cancel").refused(409, "has begun");
    assert_eq!(site.get(&table.at("")).ok(), before);
}

#[test]
fn only_a_side_that_the_token_holds_resigns() {
    let site = Site::new();
    let (shared, online) = (site.table(json!({})), site.online(json!({})));
    assert_eq!(
        site.act(&shared, &shared.black, "resign?side=white").ok()["result"]["winner"],
        "black"
    );
    site.act(&online, &online.black, "resign?side=white").refused(403, "do not play White");
}

#[test]
fn a_pause_outlasts_a_restart() {
    let site = Site::new();
    let table = site.table(json!({ "clock": { "seconds": 600 } }));
    site.play(&table.id, &table.black, "f5", 0).ok();
    let paused = site.act(&table, &table.black, "pause").ok()["clock"].take();
    assert_eq!((&paused["paused"], &paused["running"]), (&json!(true), &Value::Null));
    let site = site.restart();
    site.play(&table.id, &table.white, "d6", 1).refused(409, "paused");
    assert_eq!(site.get(&table.at("")).ok()["clock"], paused);
    assert_eq!(revoke(&site, &table, &table.black, "pause").ok()["clock"]["running"], "white");
}

#[test]
fn a_draw_needs_both_and_an_offer_lapses_with_the_others_move() {
    let site = Site::new();
    let table = site.online(json!({}));
    let offer = |token: &str| site.act(&table, token, "draw");
    offer(&table.black).ok();
    assert_eq!(offer(&table.black).ok()["status"], "running");
    assert_eq!(site.play(&table.id, &table.black, "f5", 0).ok()["offer"]["by"], "black");
    assert_eq!(site.play(&table.id, &table.white, "d6", 1).ok()["offer"], Value::Null);

    offer(&table.white).ok();
    assert_eq!(revoke(&site, &table, &table.white, "draw").ok()["offer"], Value::Null);
    offer(&table.white).ok();
    assert_eq!(revoke(&site, &table, &table.black, "draw").ok()["offer"]["declined"], true);
    offer(&table.white).refused(409, "declined");
    assert_eq!(offer(&table.black).ok()["status"], "running");
    let result = offer(&table.white).ok()["result"].take();
    assert_eq!((&result["score"]["black"], &result["ending"]), (&json!(32), &json!("agreement")));
    offer(&table.black).refused(409, "over");
    let shared = site.table(json!({}));
    site.act(&shared, &shared.black, "draw").refused(409, "online");
}

#[test]
fn a_rematch_swaps_the_colours_and_is_made_once() {
    let site = Site::new();
    let table =
        site.online(json!({ "opening": "Tiger", "clock": { "seconds": 600 }, "public": true }));
    site.act(&table, &table.black, "rematch").refused(409, "has its result");
    site.play(&table.id, &table.white, "f4", 5).ok();
    // An offer of a draw is none of a rematch.
    site.act(&table, &table.white, "draw").ok();
    site.act(&table, &table.black, "resign").ok();
    assert_eq!(site.act(&table, &table.black, "rematch").ok()["next"], Value::Null);

    let client = *site;
    let accept =
        || text(&client.post_as(&table.white, &table.at("/rematch"), json!({})).ok()["next"]);
    let ids =
        thread::scope(|scope| [(); 4].map(|()| scope.spawn(accept)).map(|it| it.join().unwrap()));
    assert!(ids.iter().all(|id| *id == ids[0]));
    let running = site.get("/api/lobby").ok()["running"].take();
    let [game] = running.as_array().unwrap().as_slice() else { panic!("{running}") };
    assert_eq!(
        [&game["id"], &game["moves"], &game["players"]["black"]["name"]],
        [&ids[0], "f5d6c3d3c4", "Guest"]
    );
    assert_eq!(
        (&game["clock"]["left"]["white"], &game["clock"]["waiting"]),
        (&json!(600_000), &json!(true))
    );
    site.play(&ids[0], &table.black, "f4", 5).ok();
}
