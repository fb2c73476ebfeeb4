//! The habits of Edax's `save`.

use montano_core::{Color, Game, Rules};
use montano_formats::{Format, Outcome, Reader, Record, Tag, Writer};

use crate::support::*;

/// A game as it lies in Edax's memory, where what is not set is anything.
fn edx(game: &Game, black: &[u8]) -> Vec<u8> {
    let (board, mut bytes) = (game.start().board(), vec![0xa5; 160]);
    bytes[..16]
        .copy_from_slice([board.mover.0, board.opponent.0].map(u64::to_le_bytes).as_flattened());
    bytes[16..20].copy_from_slice(&[0xea, 0x07, 1, 2]);
    bytes[24..][..=black.len()].copy_from_slice(&[black, b"\0"].concat());
    bytes[56..58].copy_from_slice(b"?\0");
    bytes[88..148].fill(65);
    squares(game)
        .iter()
        .zip(&mut bytes[88..])
        .for_each(|(square, byte)| *byte = square.index() as u8);
    bytes[148] = u8::from(game.start().to_move() == Color::White);
    bytes
}

#[test]
fn edx_holds_games_from_any_position() {
    proptest!(cases(300), |(whole in game_of(&[60]), skipped in 0..50_usize)| {
        let mut plies = whole.plies().skip(skipped).take(30).peekable();
        let mut part = Game::from_position(plies.peek().map_or(whole.position(), |ply| ply.0));
        plies
            .filter_map(|(_, played)| played.square())
            .for_each(|square| part.play_implying_pass(square.into()).unwrap());
        let all = read_games([edx(&part, b"North"), edx(&whole, b"?")].concat());
        assert_eq!([&all[0].game, &all[1].game], [&part, &whole]);
        assert_eq!(
            (names(&all[0]), all[0].tag(Tag::Date)),
            ([Some("North"), None], Some("2026.01.02"))
        );
    });
    let mut bytes = edx(&game(PASSING), b"\x96\x6b");
    let mut reader = Reader::new(&bytes[..], Rules::Othello).encoding("sjis".parse().ok());
    assert_eq!(reader.next().unwrap().unwrap().player(Color::Black), Some("北"));
    drop(reader);
    refuses(&bytes[..100], "truncated");
    bytes[90] = 65;
    refuses(&bytes, "move 3: 65 is not a square");
}

#[test]
fn a_repeated_tag_starts_no_game() {
    for between in ["\n", "\n\n", "\n[Round \"?\"]\n"] {
        let pgn = format!(
            "[Event \"?\"]\n[Date \"2026.??.??\"]{between}[Date \"0.0.0\"]\n[Black \"North\"]\n\n1. f5\n{{? wins}} *\n"
        );
        let all = read_games(pgn.repeat(2));
        assert!(
            all.len() == 2
                && all.iter().all(|record| record.game == game("f5")
                    && record.tag(Tag::Date) == Some("2026.??.??"))
        );
    }
    let (all, warnings) = read_all("[Event \"a\"]\n[Date \"2026\"]\n\n[Event \"b\"]\n1. f5");
    assert!(all.len() == 2 && warnings.contains("a game without moves"));
}

#[test]
fn only_the_board_gives_the_result_of_edaxs_games() {
    assert_eq!(outcome(&read_one("(;GM[othello]RE[-127.000]B[F5];)")), None);
    assert_eq!(outcome(&read_one("(;GM[2]RE[W+127];B[f5])")), None);
    assert_eq!(
        outcome(&read_one("(;GM[othello]KM[2]RE[-66:r]B[F5];)")),
        Some(Outcome::Margin(-66.0))
    );

    // After an odd number of moves it names the wrong winner.
    let moves = "B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4]";
    for text in [
        format!("(;GM[othello]PC[Edax]RE[-64.000]{moves};)"),
        format!("(;GM[2]PC[Edax]RE[W+64]{moves})"),
        format!("[Site \"edax\"]\n[Result \"0-1\"]\n{WIPE_OUT}"),
    ] {
        assert_eq!(outcome(&read_one(text)), Some(Outcome::Margin(64.0)));
    }
    for (moves, expected) in [(WIPE_OUT, Some(Outcome::Margin(64.0))), (PASSING, None)] {
        let mut writer = Writer::new(Format::Wthor, Vec::new());
        writer.write(&Record::from(game(moves))).unwrap();
        let (mut bytes, _) = writer.finish().unwrap();
        bytes[16 + 6] = 0;
        bytes[16 + 8 + 9..].fill(92);
        let record = read_one(bytes);
        assert_eq!((outcome(&record), record.game), (expected, game(moves)));
    }
}
