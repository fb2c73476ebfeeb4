//! Tables, JSON and lists of numbers.

use montano_core::{Color, Game, Position};
use montano_formats::{Ending, Outcome, Tag};
use serde_json::{Value, json};

use crate::support::*;

fn indices(game: &Game) -> Vec<usize> {
    squares(game).iter().map(|square| square.index()).collect()
}

/// One value, and two in a list, on one line and on many.
fn json_forms(value: &Value) -> [(String, usize); 4] {
    let two = json!([value, value]);
    [
        (format!("{value}"), 1),
        (format!("{value:#}"), 1),
        (format!("{two}"), 2),
        (format!("{two:#}"), 2),
    ]
}

#[test]
fn a_table_keeps_its_names_and_results() {
    for (header, row) in [
        (
            "blackPlayerId,blackPlayerName,whitePlayerName,blackScore,transcript",
            "7,North,South,20,MOVES",
        ),
        ("Black;White;Result;Moves", "North;South;20-44;MOVES"),
        ("moves\twhite\tblack\tblack_discs\twhite_discs", "MOVES\tSouth\tNorth\t20\t44"),
        ("#,Black,White,Score,Moves,Game", "1,North,South,20 : 44,9,MOVES"),
        (
            "| Black | White | Result | Moves |\n|---|:--|---|---|",
            "| North | South | W+24 | MOVES |",
        ),
        (
            "\"黒\",\"白\",\"結果\",\"メモ\",\"棋譜\"",
            "North,South,20-44,\"a \"\"note\"\",\non f5\",\"MOVES\"",
        ),
    ] {
        let [first, second] = [PASSING, &DRAWN[..40]].map(|moves| row.replace("MOVES", moves));
        let all = read_games(format!(
            "Our games\n\n{header}\n{first}\n,,,\n{second}\n{header}\n{first}\nThe end"
        ));
        let games: Vec<_> = all.iter().map(|record| record.game.transcript()).collect();
        assert_eq!(games, [PASSING, &DRAWN[..40], PASSING], "{header}");
        for record in all {
            assert_eq!(names(&record), [Some("North"), Some("South")], "{header}");
            assert_eq!(outcome(&record), Some(Outcome::Margin(-24.0)), "{header}");
        }
    }
    let position = game("f5").position();
    let board = &position.to_string()[..64];
    for text in [format!("position,score\n{position},3"), format!("board,to move\n{board},white")] {
        let record = read_one(text);
        assert_eq!((record.game.position(), record.result), (position, None));
    }
    assert_eq!(read_one("id,moves\n1,\"[37, 43]\"").game, game("f5d6"));
    assert_eq!(read_one("name,moves\nTiger,f5,d6,c3").tag(Tag::Title), Some("Tiger"));
    assert_eq!(read_one("moves,variation\nf5d6c3,Tiger").tag(Tag::Title), Some("Tiger"));
    assert_eq!(outcome(&read_one("winner,moves\nwhite,f5")), Some(Outcome::Winner(Color::White)));
}

#[test]
fn a_bad_row_is_named_and_the_next_one_is_read() {
    for (row, expected) in [
        ("f5a1,a,b", "line 3, game 2: move 2: a1 is illegal"),
        ("f5,North, the elder,b", "the row has 4 cells and the header 3"),
        ("forfeit,a,b", "move 1"),
        ("f5,\"a,b", "quotes are not closed"),
    ] {
        let (all, _) = read_all(format!("moves,black,white\nf5,a,b\n{row}\ne6,a,b"));
        assert!(
            matches!(&all[..], [Ok(_), Err(error), Ok(_)] if error.to_string().contains(expected)),
            "{all:?}"
        );
    }
    let (_, warnings) = read_all("moves,result\nf5,adjourned\n,1-0");
    assert!(
        warnings.contains("is not a result") && warnings.contains("has no moves"),
        "{warnings}"
    );
}

#[test]
fn squares_may_be_numbers() {
    for played in [game(DRAWN), game(PASSING), game("f5d6")] {
        let numbers: Vec<String> = indices(&played).iter().map(ToString::to_string).collect();
        let lines = |count| {
            numbers.chunks(count).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n ")
        };
        let mut forms = Vec::from(json_forms(&json!(indices(&played))));
        forms.extend(json_forms(&json!({ "moves": indices(&played) })));
        for text in [
            numbers.join(" "),
            numbers.join(",") + ",-1,-1",
            lines(8),
            lines(1),
            format!("[{}]", lines(24)),
        ] {
            forms.push((text, 1));
        }
        forms.push((format!("{0}\n{0}", numbers.join("\t")), 2));
        for (form, count) in forms {
            let games: Vec<Game> =
                read_games(&form).into_iter().map(|record| record.game).collect();
            assert_eq!(games, vec![played.clone(); count], "{form}");
        }
    }
    proptest!(cases(1), |(games in vec(game_of(&[8]), 16))| {
        let line = |played| format!("{:?}\n", indices(played)).replace(['[', ']'], "");
        assert_eq!(read_games(games.iter().map(line).collect::<String>()).len(), 16);
    });
    refuses("[37, 43, 99, 18]", "move 3: 99 is not a square (0 to 63)");
    refuses("38 44 19", "move 1: g5 is illegal");
    // The second game could also go on with the first.
    for text in [
        "[[37.0, 43.0, 18.0], [19.0, 34.0]]",
        r#"[["37", "43", "18"], ["19", "34"]]"#,
        r#"[["f5", "d6", "c3"], ["d3", "c5"]]"#,
        "(37, 43, 18)\n(19, 34)",
    ] {
        let games: Vec<Game> = read_games(text).into_iter().map(|record| record.game).collect();
        assert_eq!(games, [game("f5d6c3"), game("d3c5")], "{text}");
    }
    refuses(r#"["f5d6c3", "d3c5"]"#, "put each transcript on a line of its own");
    refuses("[[null, 43]]", "move 1: \"null\" is not a square");
    refuses("[37, 43", "does not end");
}

#[test]
fn a_list_on_one_line_may_be_longer_than_any_line() {
    let game = json!(indices(&game(DRAWN))).to_string();
    for item in [game.clone(), format!(r#"{{"black": "a, b", "moves": {game}}}"#)] {
        let all = read_games(format!("[{}]\nf5", vec![item.clone(); 7000].join(",")));
        assert_eq!(
            (all.len(), all[6999].place.line, all[7000].place.line),
            (7001, Some(1), Some(2))
        );
        assert!(
            all[..7000]
                .iter()
                .all(|record| record.game == all[0].game && record.tags == all[0].tags)
        );
    }
}

#[test]
fn othello_quests_game_is_read_with_its_ending() {
    let quest = |opening: &str, moves: &[&str], status: &str| {
        let moves: Vec<Value> = moves
            .iter()
            .map(|square| json!({ "m": square, "t": 500 }))
            .chain([json!({ "s": status })])
            .collect();
        let players = json!([{ "id": "n", "name": "North", "oldR": 1500 }, { "id": "South" }]);
        json!({ "gtype": "reversi", "players": players, "position": { "startPos": opening, "moves": moves } })
    };
    for (form, count) in json_forms(&quest(&PASSING[..12], &["a1", "c1", "-", "e3"], "LOSE:RESIGN"))
    {
        let all = read_games(form);
        let (record, result) = (&all[count - 1], all[0].result.unwrap());
        assert_eq!(
            (&record.game, record.given, names(record)),
            (&game(PASSING), 6, [Some("North"), Some("South")])
        );
        assert_eq!(
            (result.outcome, result.ending),
            (Outcome::Winner(Color::White), Ending::Resignation)
        );
    }
    refuses(quest("", &["f5", "a1"], "").to_string(), "move 2: a1 is illegal");
    refuses(quest("", &["f5", "i9"], "").to_string(), "move 2: \"i9\" is not a square");
    refuses(quest("", &[], "").to_string().replace("reversi", "shogi"), "a game of \"shogi\"");
}

#[test]
fn egaroucids_positions_give_its_game() {
    let saved = |played: &Game| {
        let mut object = json!({ "black_player": "North", "white_player": "South", "black_discs": -1, "white_discs": -1 });
        // Its keys are in the order of their text.
        let mut positions: Vec<Position> = played.positions().collect();
        positions.sort_by_key(|position| (64 - position.empties()).to_string());
        for position in positions {
            object[(64 - position.empties()).to_string()] = json!({
                "board_player": position.board().mover.0.reverse_bits(),
                "board_opponent": position.board().opponent.0.reverse_bits(),
                "player": u8::from(position.to_move() == Color::White),
            });
        }
        object
    };
    let mut later = Game::from_position(game("f5").position());
    later.play("d6".parse().unwrap()).unwrap();
    for played in [game(DRAWN), game(PASSING), later] {
        for (form, count) in json_forms(&saved(&played)) {
            let record = &read_games(form)[count - 1];
            assert_eq!(
                (&record.game, record.result, names(record)),
                (&played, None, [Some("North"), Some("South")])
            );
        }
    }
    let loose = saved(&game(DRAWN))
        .to_string()
        .replace(",\"player", ".0,\"value\":NaN,\"player")
        .replace('}', ",}");
    assert_eq!(read_one(loose).game, game(DRAWN));
    let mut gapped = saved(&game(PASSING));
    gapped.as_object_mut().unwrap().remove("7");
    refuses(gapped.to_string(), "no move leads to position 8");
    let text = format!("{:#}", saved(&game(PASSING)));
    refuses(&text[..text.len() / 2], "not one JSON object");
}

#[test]
fn a_line_break_in_a_rows_first_cell_stays_in_it() {
    let record = read_one("black,white,moves\n\"North\nClub\",South,f5d6c3\n");
    assert_eq!(names(&record), [Some("North\nClub"), Some("South")]);
}
