//! The database file.

use std::{fs, path::Path};

use montano_server::{Options, Server, back_up};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::*;

pub fn change(database: &Path, statements: &str) {
    Connection::open(database).unwrap().execute_batch(statements).unwrap();
}

#[track_caller]
fn is_refused_untouched(options: &Options, words: &str) {
    let before = fs::read(&options.database).unwrap();
    let error = Server::start(options.clone()).err().unwrap().to_string();
    assert!(error.contains(words) && error.contains(".sqlite"), "{error}");
    assert!(fs::read(&options.database).unwrap() == before, "the file has changed");
}

/// A server on a copy of a database in `tests/fixtures`.
pub fn from_fixture(name: &str, prepare: impl FnOnce(&mut Options)) -> Site {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures");
    Site::with(|options, _| {
        fs::write(&options.database, fs::read(fixtures.join(name)).unwrap()).unwrap();
        prepare(options);
    })
}

/// The rows of a query whose columns are all text.
pub fn rows<const N: usize>(database: &Path, query: &str) -> Vec<[String; N]> {
    let connection = Connection::open(database).unwrap();
    let mut statement = connection.prepare(query).unwrap();
    let row = |row: &rusqlite::Row| Ok(std::array::from_fn(|column| row.get(column).unwrap()));
    statement.query_map([], row).unwrap().map(Result::unwrap).collect()
}

/// What is expected is read from the file's own tables, before any server has opened it.
#[test]
fn every_version_opens_with_every_move_result_and_token() {
    for name in ["v1.sqlite"] {
        let (mut games, mut changes, mut tokens) = (Vec::new(), Vec::new(), Vec::new());
        let site = from_fixture(name, |options| {
            let file = &options.database;
            games = rows(file, "SELECT id, state FROM games");
            changes =
                rows(file, "SELECT tournament, change FROM tournament_changes ORDER BY rowid");
            let query = "SELECT id, token FROM tournaments UNION SELECT tournament, token FROM tournament_players";
            tokens = rows(file, query);
        });
        assert!(games.len() > 3 && changes.len() > 3 && tokens.len() > 3);
        let parse = |line: &str| serde_json::from_str::<Value>(line).unwrap();
        for [id, state] in &games {
            let (stored, shown) = (parse(state), site.get(&format!("/api/games/{id}")).ok());
            assert_eq!(shown["moves"], text(&stored["game"]["moves"]));
            assert_eq!(shown["status"] == "cancelled", stored["end"] == "cancelled");
            for (ending, loser) in stored["end"].as_object().into_iter().flatten() {
                let result = &shown["result"];
                assert!(result["ending"] == *ending && result["winner"] != *loser, "{result}");
            }
            for side in ["black", "white"] {
                let Some(token) = stored["seats"][side]["token"].as_str() else { continue };
                let held = site.send(&format!("GET /api/games/{id}/seat"), Some(token), "").ok();
                assert!(held["sides"].as_array().unwrap().contains(&side.into()));
                assert_eq!(shown["players"][side]["name"], stored["seats"][side]["name"]);
            }
        }
        for [id, token] in &tokens {
            site.send(&format!("GET /api/tournaments/{id}/links"), Some(token), "").ok();
            let journal = site.get(&format!("/api/tournaments/{id}/journal")).text();
            let stored = changes.iter().filter(|[of, _]| of == id).map(|[_, line]| parse(line));
            assert!(journal.lines().skip(1).map(parse).eq(stored), "{journal}");
        }
    }
}

#[test]
fn a_backup_of_a_busy_server_has_every_acknowledged_move() {
    let site = Site::new();
    let (table, copy) = (site.online(json!({})), site.directory.path().join("copies/one.sqlite"));
    let (database, busy) = (&site.options.database, site.online(json!({})));
    site.play_out(&table.id, table.tokens(), &DRAWN[..40]);
    std::thread::scope(|scope| {
        let game = scope.spawn(|| site.play_out(&busy.id, busy.tokens(), DRAWN));
        while !game.is_finished() || !copy.exists() {
            assert_eq!(back_up(database, &copy, true).unwrap().games, 2);
        }
    });
    let refusal = |from, to, replace| back_up(from, to, replace).unwrap_err().to_string();
    assert!(refusal(database, &copy, false).ends_with("one.sqlite: already exists"));
    assert!(refusal(&copy, database, true).contains("games.sqlite: another program is using"));
    let (missing, other) = (copy.with_extension("none"), copy.with_extension("other"));
    assert!(refusal(&missing, &other, false).contains("one.none"));
    assert_eq!(fs::read_dir(copy.parent().unwrap()).unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o077, 0);

    let restored = Site::with(|options, _| options.database = copy);
    assert!(DRAWN.starts_with(&text(&restored.get(&busy.at("")).ok()["moves"])));
    assert_eq!(restored.get(&table.at("")).ok()["moves"], DRAWN[..40]);
    assert_eq!(restored.play_out(&table.id, table.tokens(), DRAWN)["status"], "finished");
}

/// The file is never rewritten: it must go on opening with these contents.
#[test]
fn a_database_of_version_1_goes_on() {
    let site = from_fixture("v1.sqlite", |_| {});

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

    // Its view was made by that release, and is made again by this one.
    let mut event = site.follow("/api/tournaments/pvbgtnd9wfbnvg/live");
    event.until(|view| view["legend"].is_array() && view["set_aside"] == json!([]));
    site.post_as("0fgmv5cvfhvy7nfvh8ryt2wg3tdvakhj", "/api/games/edwcpxz14h82w0/resign", json!({}))
        .ok();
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
