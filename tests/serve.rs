//! `serve` as a process. Its routes are tested in `crates/apps/server/tests`.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    process::Child,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use serde_json::{Value, json};

use crate::support::*;

struct Served {
    child: Child,
    port: u16,
}

impl Served {
    fn start(desk: &Desk) -> Self {
        Self::with(desk, "")
    }

    fn with(desk: &Desk, flags: &str) -> Self {
        let mut child = desk.spawn(&format!("serve --port 0 --rate 100000 --json {flags}"));
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let started: Value = serde_json::from_str(&line).unwrap();
        let served = Self { child, port: number(&started["port"]) as u16 };
        assert_eq!(started["url"], format!("http://127.0.0.1:{}", served.port));
        served
    }
}

impl Drop for Served {
    /// As `kill -9`.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The answer, unless the server is gone before all of it has come.
fn ask(port: u16, line: &str, token: &str, body: Value) -> Option<Value> {
    let (mut stream, body) =
        (TcpStream::connect((Ipv4Addr::LOCALHOST, port)).ok()?, body.to_string());
    let request = format!(
        "{line} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\nauthorization: Bearer {token}\r\n\
         content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.write_all(request.as_bytes()).ok()?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply).ok()?;
    serde_json::from_str(reply.split_once("\r\n\r\n")?.1).ok()
}

/// Plays on from `ply` for as long as the server answers, and returns the plies acknowledged.
fn play_on(port: u16, game: &Value, ply: usize, count: &AtomicUsize) -> usize {
    let line = format!("POST /api/games/{}/moves", game["game"]["id"].as_str().unwrap());
    let is_acknowledged = |&ply: &usize| {
        let attempt = json!({ "move": DRAWN[2 * ply..][..2], "ply": ply });
        let answer = ask(port, &line, game["token"].as_str().unwrap(), attempt);
        count.fetch_add(1, Relaxed);
        answer.inspect(|answer| assert_eq!(answer["moves"], DRAWN[..2 * ply + 2])).is_some()
    };
    ply + (ply..60).take_while(is_acknowledged).count()
}

#[test]
fn a_killed_server_loses_no_acknowledged_move() {
    let (desk, count) = (Desk::new(), &AtomicUsize::new(0));
    let served = Served::start(&desk);
    let (port, person) = (served.port, json!({ "type": "person" }));
    let request = json!({ "black": person, "white": person });
    let games = [(); 4].map(|()| ask(port, "POST /api/games", "", request.clone()).unwrap());
    let acknowledged = thread::scope(|scope| {
        let players =
            games.each_ref().map(|game| scope.spawn(move || play_on(port, game, 0, count)));
        wait_until(|| count.load(Relaxed) >= 60);
        drop(served);
        players.map(|player| player.join().unwrap())
    });

    let served = Served::start(&desk);
    for (game, acknowledged) in games.iter().zip(acknowledged) {
        let line = format!("GET /api/games/{}", game["game"]["id"].as_str().unwrap());
        let stored =
            ask(served.port, &line, "", json!({})).unwrap()["moves"].as_str().unwrap().len() / 2;
        // One more may have been stored whose answer never came.
        assert!((acknowledged..=acknowledged + 1).contains(&stored), "{stored}, {acknowledged}");
        assert_eq!(play_on(served.port, game, stored, count), 60);
    }
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let desk = Desk::new();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    desk.refuses(&format!("serve --port {port}"), &[&format!("port {port}"), "in use", "--port"]);
    assert!(!desk.path("data").exists());

    desk.write("notes.txt", "not a database");
    desk.refuses("serve --port 0 --database notes.txt", &["notes.txt", "not a Montano database"]);
    desk.refuses("serve --port 0 --models nowhere", &["nowhere"]);
    desk.refuses("serve --port 0 --host club.example", &["--name"]);
    desk.refuses("serve --port 0 --rate 0", &["--rate"]);
    desk.refuses("serve --port 0 --engine mine=gtp:./absent", &["engine mine", "./absent"]);
    desk.refuses("serve --port 0 --engine montano:sims=5", &["--engine", "a name"]);
    desk.refuses("serve --port 0 --engine mine=nobody", &["--engine", "gtp:COMMAND"]);
    desk.refuses("serve --port 0 --engine a=random --engine a=flips", &["two engines"]);
}

/// A new game with `fields`, in which the engine of this name has Black.
fn challenge(port: u16, name: &str, mut fields: Value) -> Value {
    fields["black"] = json!({ "type": "computer", "id": format!("engine:{name}") });
    fields["pace"] = 0.into();
    fields.as_object_mut().unwrap().entry("white").or_insert(json!({ "type": "person" }));
    ask(port, "POST /api/games", "", fields).unwrap()
}

/// The game that was `created`, once it is as `wanted`.
fn game_when(port: u16, created: &Value, wanted: impl Fn(&Value) -> bool) -> Value {
    let line = format!("GET /api/games/{}", created["game"]["id"].as_str().unwrap());
    let game = || ask(port, &line, "", json!({})).unwrap();
    wait_until(|| wanted(&game()));
    game()
}

#[test]
fn engines_named_on_the_command_line_play_several_games_at_once() {
    let desk = Desk::new();
    let flags = format!(
        "--engine 'Over GTP=gtp:\"{BINARY}\" gtp --sims 20' --engine inside=montano:sims=20"
    );
    let served = Served::with(&desk, &flags);
    let port = served.port;
    let offered = &ask(port, "GET /api/opponents", "", json!({})).unwrap()["engines"];
    assert_eq!([&offered[0]["id"], &offered[1]["name"]], ["engine:Over GTP", "inside"]);

    let games = ["engine:inside", "engine:Over GTP", "level:1"].map(|id| {
        challenge(port, "Over GTP", json!({ "white": { "type": "computer", "id": id } }))
    });
    for created in &games {
        let game = game_when(port, created, |game| game["status"] == "finished");
        assert_eq!(
            [&game["result"]["ending"], &game["players"]["black"]["name"]],
            ["normal", "Over GTP"]
        );
    }
    let refusal = |created: Value| created["error"].as_str().unwrap().to_owned();
    assert!(refusal(challenge(port, BINARY, json!({}))).contains("no such engine"));
    let start = format!("OX{} O", "-".repeat(62));
    assert!(refusal(challenge(port, "Over GTP", json!({ "start": start }))).contains("set up"));
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_loses_no_game_and_is_started_again() {
    let desk = Desk::new();
    let once = "[ -e failed ] || { : >failed; exit; }; printf '= f5\\n\\n'";
    desk.write("engine.sh", crate::matches::scripted_engine(once));
    let served = Served::with(&desk, "--engine 'shaky=gtp:sh engine.sh'");
    let created = challenge(served.port, "shaky", json!({}));
    wait_until(|| desk.path("failed").exists());
    let game = game_when(served.port, &created, |game| game["moves"] == "f5");
    // One change for the trouble, and one for the move that ends it.
    assert_eq!([&game["version"], &game["trouble"]], [&json!(2), &Value::Null]);
}
