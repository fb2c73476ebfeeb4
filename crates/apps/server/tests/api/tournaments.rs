//! Tournaments of people and computers.

use montano_tournament::Journal;
use serde_json::{Value, json};

use crate::{client::Reply, support::*};

/// A tournament's path and its organiser's token.
pub struct Event(pub String, pub String);

pub fn person(name: &str) -> Value {
    json!({ "type": "person", "name": name })
}

impl Event {
    pub fn new(site: &Site, mut terms: Value, players: &[Value]) -> Self {
        (terms["name"], terms["players"]) = ("Club evening".into(), players.into());
        let made = site.post("/api/tournaments", terms).ok();
        Self(format!("/api/tournaments/{}", text(&made["id"])), text(&made["token"]))
    }

    pub fn at(&self, rest: &str) -> String {
        format!("{}/{rest}", self.0)
    }

    pub fn change(&self, site: &Site, change: &str, mut details: Value) -> Reply {
        details["change"] = change.into();
        site.post_as(&self.1, &self.at("changes"), details)
    }

    pub fn score(&self, site: &Site, game: usize, result: &str) -> Reply {
        self.change(site, "score", json!({ "game": game, "result": result }))
    }

    pub fn links(&self, site: &Site, token: &str) -> Reply {
        site.send(&format!("GET {}", self.at("links")), Some(token), "")
    }
}

fn points(view: &Value, player: &Value) -> f64 {
    let rows = view["table"]["standings"].as_array().unwrap();
    rows.iter().find(|row| row["player"] == *player).unwrap()["points"].as_f64().unwrap()
}

#[test]
fn an_evening_on_real_boards_is_followed_live_and_outlasts_a_restart() {
    let site = Site::new();
    let players = ["North", "East", "South", "=West", "<Centre>"].map(person);
    let event = Event::new(&site, json!({ "format": "swiss", "rounds": 2 }), &players);
    let mut feed = site.follow(&event.at("live"));

    let first = event.change(&site, "pair", json!({ "round": 1 })).ok()["rounds"][0].take();
    event.change(&site, "pair", json!({ "round": 1 })).refused(409, "at round 1");
    event.change(&site, "pair", json!({ "round": 2 })).refused(400, "waits for a result");
    event.score(&site, 1, "40-30").refused(400, "13 to 64 discs");
    event.score(&site, 1, "33-31").ok();
    event.score(&site, 2, "31-31").ok();
    event.change(&site, "unpair", json!({ "round": 1 })).refused(400, "has results");
    let corrected = event.score(&site, 1, "0-13").ok();
    assert_eq!(feed.until(|view| view["version"] == corrected["version"]), corrected);
    let [one, two] = [0, 1].map(|table| &first["games"][table]);
    let scored = [&one["black"], &one["white"], &two["black"], &first["bye"]];
    assert_eq!(scored.map(|player| points(&corrected, player)), [0.0, 1.0, 0.5, 1.0]);

    let site = site.restart();
    assert_eq!(site.get(&event.0).ok(), corrected);
    event.change(&site, "withdraw", json!({ "player": one["black"] })).ok();
    event.change(&site, "enter", json!({ "player": person("north") })).refused(400, "already");
    event.change(&site, "enter", json!({ "player": person("Late") })).ok();
    let second = event.change(&site, "pair", json!({ "round": 2 })).ok()["rounds"][1].take();
    let games = second["games"].as_array().unwrap().iter();
    let seated: Vec<_> =
        games.flat_map(|game| [&game["black"], &game["white"]]).chain([&second["bye"]]).collect();
    assert!(seated.contains(&&json!(5)) && !seated.contains(&&one["black"]));
    event.score(&site, 3, "64-0 forfeit").ok();
    let table = event.score(&site, 4, "20-44").ok()["table"].take();
    assert_eq!(table["finished"], true);

    assert_eq!(site.get(&event.at("table/json")).ok(), table);
    assert_eq!(json!(Journal::parse(&site.get(&event.at("journal")).body).unwrap().table()), table);
    assert!(site.get(&event.at("table/csv")).text().contains("\"'=West\""));
    let page = site.get(&event.at("table/html"));
    assert!(page.head.contains("attachment") && page.text().contains("&lt;Centre&gt;"));
}

#[test]
fn an_online_game_scores_itself_and_each_link_holds_only_its_own_seat() {
    let site = Site::new();
    let event =
        Event::new(&site, json!({ "online": true, "games": 2 }), &["North", "South"].map(person));
    let view = event.change(&site, "pair", json!({ "round": 1 })).ok();
    let [played, ended] = ["1", "2"].map(|number| text(&view["online_games"][number]));
    let all = event.links(&site, &event.1).ok();
    let seats = ["black", "white"].map(|side| {
        let player = &view["rounds"][0]["games"][0][side];
        let key = text(&all["players"][player.as_u64().unwrap() as usize]);
        let own = event.links(&site, &key).ok();
        assert!(own["players"].is_null() && own["seats"].as_array().unwrap().len() == 2);
        assert!(own["seats"].as_array().unwrap().iter().all(|seat| seat["player"] == *player));
        site.post_as(&key, &event.at("changes"), json!({ "change": "clear", "game": 1 }))
            .refused(403, "organiser");
        text(&own["seats"][0]["token"])
    });
    let public = [site.get(&event.0).text(), site.get(&event.at("journal")).text()].concat();
    assert!(
        [&event.1, &seats[0], &text(&all["players"][0])]
            .iter()
            .all(|token| !public.contains(*token))
    );

    site.play_out(&played, [&seats[0], &seats[1]], WIPE_OUT);
    let site = site.restart();
    let view = site.follow(&event.at("live")).until(|view| view["table"]["games"] == 1);
    assert_eq!(view["rounds"][0]["games"][0]["discs"], json!([64, 0]));

    // A correction keeps the moves, and a typed result ends a game that is running.
    event.score(&site, 1, "30-34").ok();
    let view = event.score(&site, 2, "33-31").ok();
    assert_eq!(view["online_games"], json!({ "1": played, "2": ended }));
    assert_eq!(site.get(&format!("/api/games/{ended}")).ok()["result"]["margin"], 2.0);
    assert_eq!(site.get(&event.at("export/transcript")).text().trim(), WIPE_OUT);
    assert!(site.get(&event.at("export/pgn")).text().contains("30-34"));

    event.change(&site, "online", json!({ "game": 1 })).refused(409, "has a result");
    event.change(&site, "clear", json!({ "game": 1 })).ok();
    let again = event.change(&site, "online", json!({ "game": 1 })).ok();
    assert_ne!(text(&again["online_games"]["1"]), played);
}

#[test]
fn computers_play_their_games_by_themselves_and_a_round_can_be_taken_back() {
    let site = Site::new();
    let players = [person("North"), computer("strategy:flips")];
    let event = Event::new(&site, json!({ "rules": "classic" }), &players);
    let game = text(&event.change(&site, "pair", json!({ "round": 1 })).ok()["online_games"]["1"]);
    let game = format!("/api/games/{game}");
    assert_eq!(site.get(&game).ok()["rules"], "classic");
    assert_eq!(
        event.change(&site, "unpair", json!({ "round": 1 })).ok()["online_games"],
        json!({})
    );
    assert_eq!(site.get(&game).ok()["status"], "cancelled");

    event.change(&site, "withdraw", json!({ "player": 0 })).ok();
    event.change(&site, "enter", json!({ "player": computer("level:1") })).ok();
    let view = event.change(&site, "pair", json!({ "round": 1 })).ok();
    let mut feed = site.follow(&format!("/api/games/{}/live", text(&view["online_games"]["1"])));
    feed.until(|game| text(&game["moves"]).len() >= 4);
}

#[test]
fn games_between_computers_are_bounded_over_all_tournaments() {
    let site = Site::new();
    let players =
        ["flips", "corners", "edges", "tempo"].map(|it| computer(&format!("strategy:{it}")));
    let events = [(); 5].map(|()| Event::new(&site, json!({ "games": 4 }), &players));
    let pair = |event: &Event| event.change(&site, "pair", json!({ "round": 1 }));
    events[..4].iter().for_each(|event| drop(pair(event).ok()));
    // Half of the round would fit, and none of it is opened.
    (1..=4).for_each(|game| drop(events[0].score(&site, game, "33-31").ok()));
    pair(&events[4]).refused(503, "at most 32 games between computers");
    assert_eq!(site.get(&events[4].0).ok()["rounds"], json!([]));
    events[1].change(&site, "unpair", json!({ "round": 1 })).ok();
    assert_eq!(pair(&events[4]).ok()["online_games"].as_object().unwrap().len(), 8);
}

#[test]
fn only_the_organiser_changes_it_within_the_limits_and_nobody_names_a_program() {
    let site = Site::new();
    let [event, other] =
        [(); 2].map(|()| Event::new(&site, json!({}), &["North", "South"].map(person)));
    let (before, pair) = (site.get(&event.0).ok(), json!({ "change": "pair", "round": 1 }));
    site.post(&event.at("changes"), pair.clone()).refused(401, "token");
    site.post_as(&other.1, &event.at("changes"), pair).refused(403, "organiser");
    event.links(&site, &other.1).refused(403, "link");
    for id in ["gtp:true", "nboard:true", "montano:model=games.sqlite", "model:../games"] {
        let entered = event.change(&site, "enter", json!({ "player": computer(id) }));
        assert!(matches!(entered.status, 400 | 422), "{id}");
    }
    event
        .change(&site, "enter", json!({ "player": person("A"), "engine": "gtp:true" }))
        .refused(422, "engine");
    event
        .change(&site, "rename", json!({ "player": 0, "name": "x".repeat(41) }))
        .refused(400, "40");
    event.change(&site, "withdraw", json!({ "player": 2 })).refused(400, "no player");
    event.score(&site, 0, "33-31").refused(400, "no game");
    assert_eq!(site.get(&event.0).ok(), before);
    site.get("/api/tournaments/absent").refused(404, "no such");
    site.get(&event.at("table/xls")).refused(404, "csv");

    let people =
        |count: usize| (0..count).map(|n| person(&format!("Player {n}"))).collect::<Value>();
    for (terms, words) in [
        (
            json!({ "name": "Cup", "format": "swiss", "players": people(257) }),
            "at most 256 players",
        ),
        (json!({ "name": "Cup", "players": people(72) }), "the most is 2500"),
        (json!({ "name": "Cup", "games": 5 }), "1 to 4 games"),
        (json!({ "name": "Cup", "rounds": 3 }), "follow from its players"),
        (json!({ "name": "Cup", "clock": { "seconds": 0 } }), "a clock has"),
        (json!({ "name": " " }), "empty"),
    ] {
        site.post("/api/tournaments", terms).refused(400, words);
    }
}

#[test]
fn results_that_come_at_once_are_all_kept() {
    let site = Site::new();
    let players: Vec<_> = (0..12).map(|number| person(&format!("Player {number}"))).collect();
    let event = Event::new(&site, json!({ "format": "swiss" }), &players);
    event.change(&site, "pair", json!({ "round": 1 })).ok();
    let (client, event) = (*site, &event);
    std::thread::scope(|scope| {
        for game in 1..=6 {
            let change = json!({ "change": "score", "game": game, "result": "33-31" });
            scope.spawn(move || client.post_as(&event.1, &event.at("changes"), change).ok());
        }
    });
    assert_eq!(site.get(&event.0).ok()["table"]["games"], 6);
}
