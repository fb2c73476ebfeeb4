//! What the coach keeps out of while people play online, and what it must not.

use montano_core::{Game, Position, Rules};
use serde_json::{Value, json};

use crate::{database::change, support::*};

/// Twelve moves of [`DRAWN`].
const LINE: &str = "d3c5f6f5f4c3c4d2e2b4d1f3";

fn after(moves: &str) -> Position {
    Game::from_transcript(Rules::Othello, moves).unwrap().position()
}

fn set_up(position: Position) -> Value {
    json!({ "start": position.to_string() })
}

#[track_caller]
fn is_barred(site: &Site, subject: Value) {
    site.post("/api/hints", subject.clone()).refused(403, "playing this line");
    let mut stand_in = new_game(subject);
    stand_in["white"] = computer("level:10");
    site.post("/api/games", stand_in).refused(403, "playing this line");
}

#[track_caller]
fn is_open(site: &Site, subject: Value) {
    site.post("/api/overlays", subject).ok();
}

#[test]
fn no_disguise_of_the_board_gets_an_answer() {
    let site = Site::new();
    let table = site.online(json!({}));
    site.play_out(&table.id, table.tokens(), LINE);
    let site = site.restart();

    let position = after(LINE);
    let swap = |disc| {
        [('X', 'O'), ('O', 'X')].iter().find(|pair| pair.0 == disc).map_or(disc, |pair| pair.1)
    };
    let swapped =
        |at: Position| json!({ "start": at.to_string().chars().map(swap).collect::<String>() });
    is_barred(&site, swapped(position));
    is_barred(&site, set_up(position.passed()));
    for play in position.legal_moves() {
        is_barred(&site, set_up(position.play(play).unwrap()));
        is_barred(&site, swapped(position.play(play).unwrap()));
    }
    is_barred(&site, json!({ "moves": LINE[..22] }));
    is_barred(&site, swapped(after(&LINE[..22])));
    site.post("/api/hints", json!({ "moves": DRAWN, "ply": 11 })).refused(403, "playing this line");
    is_barred(&site, json!({ "rules": "classic", "moves": format!("d4e4e5d5{}", in_classic()) }));
}

/// White moves first there, so its discs stand where Black's do in [`LINE`], turned by a mirror.
fn in_classic() -> String {
    let mirror = |letter: char| (b'h' + b'a' - letter as u8) as char;
    LINE.chars().map(|each| if each.is_alphabetic() { mirror(each) } else { each }).collect()
}

#[test]
fn honest_study_goes_on_beside_a_game() {
    let site = Site::new();
    let table = site.online(json!({}));
    site.play_out(&table.id, table.tokens(), &LINE[..14]);
    is_open(&site, json!({ "moves": DRAWN }));

    site.play_out(&table.id, table.tokens(), LINE);
    is_open(&site, json!({ "moves": LINE[..20] }));
    for other in after(&LINE[..22]).legal_moves().filter(|play| play.to_string() != LINE[22..]) {
        is_open(&site, json!({ "moves": format!("{}{other}", &LINE[..22]) }));
    }
    let site = site.restart_after(|options| {
        change(&options.database, "UPDATE games SET changed = changed - 31 * 60 * 1000");
    });
    is_open(&site, json!({ "moves": DRAWN }));
}

#[test]
fn an_invitation_bars_nothing_until_it_is_accepted() {
    for start in [json!({ "moves": LINE }), set_up(after(LINE))] {
        let (site, mut invitation) = (Site::new(), start);
        invitation["white"] = json!({ "type": "open" });
        let table = site.table(invitation);
        is_open(&site, json!({ "moves": DRAWN }));
        site.table(json!({ "white": computer("level:1"), "moves": LINE }));

        site.post(&table.at("/seat"), json!({})).ok();
        is_barred(&site, json!({ "moves": LINE }));
    }
}
