//! The database file.

use std::{fs, path::Path};

use montano_web::{Options, Server};
use rusqlite::Connection;
use serde_json::json;

use crate::support::*;

fn change(database: &Path, statements: &str) {
    Connection::open(database).unwrap().execute_batch(statements).unwrap();
}

#[track_caller]
fn is_refused_untouched(options: &Options, words: &str) {
    let before = fs::read(&options.database).unwrap();
    let error = Server::start(options.clone()).err().unwrap().to_string();
    assert!(error.contains(words) && error.contains(".sqlite"), "{error}");
    assert!(fs::read(&options.database).unwrap() == before, "the file has changed");
}

/// The file is never rewritten: it must go on opening with these contents.
#[test]
fn a_database_of_version_1_goes_on() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/v1.sqlite");
    let site =
        Site::with(|options, _| fs::write(&options.database, fs::read(fixture).unwrap()).unwrap());

    let online = site.play("aneqw2y4n9emnw", "nj6vgrpax3pcjsk1j0hm85menpd45fwh", "d3", 3).ok();
    assert_eq!(
        [&online["moves"], &online["players"]["white"]["name"]],
        ["f5d6c3d3", "Second player"]
    );
    assert_eq!([&online["clock"]["seconds"], &online["clock"]["increment"]], [600, 5]);
    let redo = "/api/games/gme5r75qp205m8/redo";
    let classic = site.post_as("q43xwza380p99ch22yr1ndfyr4sn3bd2", redo, json!({})).ok();
    assert_eq!([&classic["rules"], &classic["moves"]], ["classic", "d4d5e4e5d6c5"]);
    let resigned = &site.get("/api/lobby").ok()["finished"][0];
    assert_eq!(
        [&resigned["players"]["white"]["id"], &resigned["result"]["ending"]],
        ["level:3", "resignation"]
    );

    site.post_as("0fgmv5cvfhvy7nfvh8ryt2wg3tdvakhj", "/api/games/edwcpxz14h82w0/resign", json!({}))
        .ok();
    let mut event = site.follow("/api/tournaments/pvbgtnd9wfbnvg/live");
    let view = event.until(|view| view["table"]["standings"][1]["points"] == 1.0);
    let leaders = [0, 1].map(|rank| text(&view["table"]["standings"][rank]["name"]));
    assert_eq!(leaders, ["East", "North"]);
}

#[test]
fn a_file_that_is_not_ours_or_is_newer_is_refused_untouched() {
    Site::new().restart_after(|options| {
        let mut copy = options.clone();
        copy.database.set_file_name("copy.sqlite");
        for contents in ["\n", "f5d6c3d3c4\n"] {
            fs::write(&copy.database, contents).unwrap();
            is_refused_untouched(&copy, "not a Montano database");
        }
        fs::remove_file(&copy.database).unwrap();
        change(&copy.database, "CREATE TABLE games (title)");
        is_refused_untouched(&copy, "not a Montano database");

        for newer in ["PRAGMA user_version = 2", "UPDATE parts SET steps = steps + 1"] {
            fs::copy(&options.database, &copy.database).unwrap();
            change(&copy.database, newer);
            is_refused_untouched(&copy, "from a newer Montano");
        }
        fs::write(&copy.database, &fs::read(&options.database).unwrap()[..5000]).unwrap();
        is_refused_untouched(&copy, "malformed");
    });
}

#[test]
fn two_servers_do_not_share_a_database() {
    let site = Site::new();
    let error = Server::start(site.options.clone()).err().unwrap().to_string();
    assert!(error.contains("another program is using"), "{error}");
    site.table(json!({}));
}

#[test]
fn a_damaged_game_spoils_no_other() {
    let site = Site::new();
    let [whole, damaged] = [(); 2].map(|()| site.online(json!({ "public": true })));
    let site = site.restart_after(|options| {
        change(
            &options.database,
            &format!("UPDATE games SET state = '' WHERE id = '{}'", damaged.id),
        );
    });
    site.get(&damaged.at("")).refused(500, "damaged");
    assert_eq!(site.get("/api/lobby").ok()["running"], json!([site.get(&whole.at("")).ok()]));
}

#[test]
fn nobody_loses_on_time_while_the_server_is_down() {
    let site = Site::new();
    let table = site.online(json!({ "clock": { "seconds": 600 } }));
    site.play(&table.id, &table.black, "f5", 0).ok();
    let site = site.restart_after(|options| {
        let long_ago =
            "UPDATE games SET deadline = 600000, state = json_set(state, '$.clock.since', 0)";
        change(&options.database, long_ago);
    });
    let left = &site.play(&table.id, &table.white, "d6", 1).ok()["clock"]["left"];
    assert!(left["white"].as_i64().unwrap() > 300_000, "{left}");
}
