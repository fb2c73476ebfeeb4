//! Tables whose figures were worked out from the rules, not by the program.

use montano_tournament::{Change, Format, Tournament};
use unicode_width::UnicodeWidthStr;

use crate::support::*;

const NAMES: [&str; 5] = ["North", "East", "South", "West", "Centre"];
const N: usize = 0;
const E: usize = 1;
const S: usize = 2;
const W: usize = 3;
const C: usize = 4;

fn rows(event: &Tournament) -> Vec<(&str, f64, f64, u32)> {
    let rows = event.table().standings.into_iter();
    rows.map(|row| (NAMES[row.player], row.points, row.brightwell, row.discs)).collect()
}

/// With a draw, three byes, a wipe-out, empty squares and a tie on points.
fn small_swiss() -> Tournament {
    let config =
        config(Format::Swiss, |config| (config.rounds, config.brightwell) = (Some(3), Some(6)));
    let mut event = named(config, &NAMES);
    play(&mut event, &[(N, E, "13-0"), (S, W, "31-31")], Some(C));
    play(&mut event, &[(C, N, "33-31"), (E, S, "20-40")], Some(W));
    play(&mut event, &[(S, C, "30-34"), (W, N, "31-33")], Some(E));
    event
}

#[test]
fn a_small_swiss_has_the_table_worked_out_by_hand() {
    // Points: Centre 3, North 2, South and West 1.5, East 1. A bye is 40 discs, but 32 in the BQ.
    // Centre (32 + 6x3) + (33 + 6x2)   + (34 + 6x1.5) = 138    40 + 33 + 34 = 107
    // North  (64 + 6x1) + (31 + 6x3)   + (33 + 6x1.5) = 161    64 + 31 + 33 = 128
    // South  (32 + 6x1.5) + (44 + 6x1) + (30 + 6x3)   = 139    32 + 44 + 30 = 106
    // West   (32 + 6x1.5) + (32 + 6x1.5) + (31 + 6x2) = 125    32 + 40 + 31 = 103
    // East   (0 + 6x2) + (20 + 6x1.5)  + (32 + 6x1)   = 79     0 + 20 + 40 = 60
    let event = small_swiss();
    let expected = [
        ("Centre", 3.0, 138.0, 107),
        ("North", 2.0, 161.0, 128),
        ("South", 1.5, 139.0, 106),
        ("West", 1.5, 125.0, 103),
        ("East", 1.0, 79.0, 60),
    ];
    assert_eq!(rows(&event), expected);
    assert!(event.is_over());

    let (text, csv) = (event.table().text(), event.table().csv());
    let north = text.lines().find(|line| line.contains("North")).unwrap();
    assert!(north.starts_with("2  North        2  161    128"), "{text}");
    assert!(north.ends_with("5B 64-0  1W 31-33  4W 33-31"), "{text}");
    let west = csv.lines().nth(4).unwrap();
    assert!(west.starts_with("4,\"West\",1.5,125,103,0,1,1,1,"), "{csv}");
    assert!(west.ends_with("\"3W 32-32\",\"bye\",\"2B 31-33\""), "{csv}");
}

#[test]
fn a_correction_a_withdrawal_and_a_late_entry_change_the_quotient() {
    let mut event = small_swiss();
    event.apply(&Change::typed(6, "33-31").unwrap()).unwrap();
    // West now has 2.5 and North 1: (32 + 6x1.5) + (32 + 6x2.5) + (33 + 6x1).
    assert_eq!(rows(&event)[1], ("West", 2.5, 127.0, 105));

    // East leaves with a round to go. South's game against East now counts as a bye would:
    // 32 + 6x1.5, not 44 + 6x1.
    event.apply(&Change::Rounds { rounds: 4 }).unwrap();
    event.apply(&Change::Withdraw { player: E }).unwrap();
    assert_eq!(rows(&event)[2], ("South", 1.5, 47.0 + 41.0 + 48.0, 106));

    // Three missed rounds of 32 + 6x0, and no points.
    event.apply(&Change::enter("Late")).unwrap();
    let late = event.table().standings.pop().unwrap();
    assert_eq!((late.points, late.brightwell, late.discs, late.elo), (0.0, 96.0, 0, None));
    event.apply(&Change::Withdraw { player: late.player }).unwrap();
    assert_eq!(event.table().standings.len(), 5);
}

#[test]
fn ties_go_by_the_quotient_then_by_discs_then_by_lot() {
    let order = |brightwell, seed, games: &[&[(usize, usize, &str)]]| {
        let config = config(Format::Swiss, |t| (t.brightwell, t.seed) = (brightwell, seed));
        let mut event = named(config, &NAMES);
        for round in games {
            let idle = (0..5).find(|&p| round.iter().all(|game| game.0 != p && game.1 != p));
            play(&mut event, round, idle);
        }
        event.table().standings.iter().map(|row| row.player).collect::<Vec<_>>()
    };
    // East, North and West have a point each. East and North have 63 and 64 in the quotient, though
    // East's bye gives it more discs. With a weight of 6 they get 12 more, and West 15.
    let games: [&[_]; 2] =
        [&[(N, E, "33-31"), (S, W, "35-29")], &[(N, W, "31-33"), (C, S, "32-32")]];
    assert_eq!(order(None, 0, &games), [S, C, N, E, W]);
    assert_eq!(order(Some(6), 0, &games)[2..], [W, N, E]);
    let level: [&[_]; 1] = [&[(N, E, "40-24"), (S, W, "40-24")]];
    let winners: Vec<usize> = (0..20).map(|seed| order(None, seed, &level)[0]).collect();
    assert!(winners.contains(&N) && winners.contains(&S) && !winners.contains(&C));
}

#[test]
fn those_who_were_to_meet_a_player_who_left_get_a_bye() {
    let mut event = named(config(Format::RoundRobin, |_| {}), &NAMES[..3]);
    play(&mut event, &[(N, E, "50-14")], None);
    event.apply(&Change::Withdraw { player: E }).unwrap();
    assert_eq!(
        rows(&event),
        [("North", 1.0, 32.0, 50), ("South", 1.0, 32.0, 40), ("East", 0.0, 14.0, 14)]
    );
    event.apply(&Change::Return { player: E }).unwrap();
    assert_eq!(rows(&event)[2], ("South", 0.0, 0.0, 0));
}

#[test]
fn someone_who_played_every_round_has_not_withdrawn() {
    let mut event = named(config(Format::Swiss, |config| config.rounds = Some(2)), &NAMES[..4]);
    play(&mut event, &[(N, W, "60-4"), (E, S, "30-34")], None);
    play(&mut event, &[(S, N, "32-32"), (W, E, "40-24")], None);
    let finished = event.table();
    assert_eq!(finished.standings[0].player, N);
    for player in [W, N, E, S] {
        event.apply(&Change::Withdraw { player }).unwrap();
        assert_eq!(event.table(), finished);
    }

    // East leaves early, so South keeps a bye for their meeting, also after going home.
    let mut event = named(config(Format::RoundRobin, |_| {}), &NAMES[..3]);
    play(&mut event, &[(N, E, "50-14")], None);
    event.apply(&Change::Withdraw { player: E }).unwrap();
    play(&mut event, &[(S, N, "40-24")], None);
    let finished = event.table();
    let left = finished.standings.iter().map(|row| (row.player, row.points, row.withdrawn));
    assert_eq!(left.collect::<Vec<_>>(), [(S, 2.0, false), (N, 1.0, false), (E, 0.0, true)]);
    for player in [S, N] {
        event.apply(&Change::Withdraw { player }).unwrap();
        assert_eq!(event.table(), finished);
    }
}

#[test]
fn a_tie_on_everything_is_by_lot_and_the_legend_gives_every_rule() {
    let by_lot = |event: &Tournament| -> Vec<bool> {
        event.table().standings.iter().map(|row| row.by_lot).collect()
    };
    let mut event = named(config(Format::RoundRobin, |_| {}), &NAMES[..3]);
    assert_eq!(by_lot(&event), [false; 3]);
    for game in [(N, E, "32-32"), (E, S, "40-24"), (S, N, "24-40")] {
        play(&mut event, &[game], None);
    }
    assert_eq!(by_lot(&event), [true, true, false]);
    let text = event.table().brief_text();
    assert!(text.contains("North (at random)") && !text.contains("South (at random)"), "{text}");
    assert_eq!(event.html().matches("<small>at random</small>").count(), 2);

    assert_eq!(by_lot(&small_swiss()), [false; 5]);
    assert_eq!(
        small_swiss().table().legend()[..4].iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "Places go by points, then BQ, then discs, then at random.",
            "BQ, the Brightwell quotient, adds up own discs + 6 × the opponent's points over all games.",
            "A bye is a win by 40-24; a missed round scores nothing.",
            "A bye, a missed round or a game against someone who left adds 32 + 6 × own points to BQ.",
        ]
    );
}

#[test]
fn results_are_read_as_people_type_them() {
    let black = |text| match Change::typed(1, text) {
        Ok(Change::Score { black, .. }) => Some(black),
        _ => None,
    };
    for text in
        ["33-31", " 33 - 31 ", "33–31", "33:31", "33 31", "３３－３１", "32-31", "33-31 Forfeit"]
    {
        assert_eq!(black(text), Some(33), "{text}");
    }
    assert_eq!(["13-0", "0-13", "31-31", "20-40"].map(black), [64, 0, 32, 20].map(Some));
    for text in ["", "33", "1-0", "0-0", "33-32", "200-200", "-1-65", "33-31-0", "a-b", "33-31 x"] {
        assert_eq!(black(text), None, "{text}");
    }
}

#[test]
fn names_stay_text_and_the_table_stays_aligned() {
    let names =
        ["=1+1", "<script>\"&", "東西南北", "Ze\u{301}ro", "שחקן", "a,\"b\"\r\n\u{1b}[2J\u{202e}"];
    let mut event =
        named(config(Format::RoundRobin, |config| config.name = "</title>".into()), &names);
    while event.has_more_rounds() {
        pair(&mut event);
    }
    let record = montano_core::Game::from_transcript(Default::default(), "d3c3b3d2e1d6d7e3f4");
    let record = record.unwrap().into();
    (1..=15).for_each(|game| event.apply(&Change::played(game, &record, None).unwrap()).unwrap());

    let text = event.table().text();
    let widths: Vec<usize> = text.lines().skip(3).take(7).map(UnicodeWidthStr::width).collect();
    assert!(widths.iter().all(|&width| width == widths[0]), "{text}");
    assert!(!text.contains(['\u{1b}', '\u{202e}', '\r']));

    let csv = event.table().csv();
    let mut reader = csv::Reader::from_reader(csv.strip_prefix('\u{feff}').unwrap().as_bytes());
    let read: Vec<String> = reader.records().map(|row| row.unwrap()[1].to_owned()).collect();
    for name in ["'=1+1", "東西南北", "Zéro", "a,\"b\" [2J"] {
        assert!(read.contains(&name.to_owned()), "{read:?}");
    }
    let html = event.html();
    assert!(!html.contains("<script>") && html.contains("&lt;script&gt;&quot;&amp;"));
    assert_eq!([html.matches("</title>").count(), html.matches("<button value=").count()], [1, 30]);

    for twin in ["ZÉRO", " zéro\u{200b}", "＝１＋１", "\u{200b} "] {
        assert!(event.apply(&Change::enter(twin)).is_err(), "{twin}");
    }
}

#[test]
fn a_forfeit_of_both_gives_neither_a_point_a_disc_or_a_rating() {
    let mut event = named(config(Format::Swiss, |config| config.rounds = Some(1)), &NAMES[..4]);
    play(&mut event, &[(N, E, "0-0 forfeit"), (S, W, "40-24")], None);
    let table = event.table();
    assert!(table.finished && event.record(1).unwrap().result.is_none());
    for row in table.standings.iter().filter(|row| [N, E].contains(&row.player)) {
        assert_eq!((row.points, row.discs, row.losses, row.elo), (0.0, 0, 1, None));
    }
    let text = table.text();
    assert!(text.contains("North forfeited") && text.contains("East forfeited"), "{text}");
    assert!(text.contains("B 0-0f") && event.html().contains("0–0f"), "{text}");
}
