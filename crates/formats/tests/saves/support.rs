use montano_core::{Color, Game, Rules, Square};
use montano_formats::{Outcome, ReadError, Reader, Record};
use proptest::test_runner::RngSeed;
pub use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

/// 32-32, with one pass.
pub const DRAWN: &str = "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";
/// Over at 13-0.
pub const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";
/// Black must pass after the first eight moves.
pub const PASSING: &str = "d3c3b3b2f5a3a1c1e3";

pub fn game(moves: &str) -> Game {
    Game::from_transcript(Rules::Othello, moves).unwrap()
}

/// The same cases in every run.
pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Games of so many discs, unless they end sooner.
pub fn any_game(rules: Rules, discs: u32) -> impl Strategy<Value = Game> {
    vec(any::<Index>(), 64).prop_map(move |picks| {
        Game::chosen(rules, discs, |position| {
            let moves: Vec<_> = position.legal_moves().collect();
            (!moves.is_empty()).then(|| *picks[position.empties() as usize - 1].get(&moves))
        })
    })
}

/// Othello games of one of these lengths.
pub fn game_of(discs: &'static [u32]) -> impl Strategy<Value = Game> {
    select(discs).prop_flat_map(|discs| any_game(Rules::Othello, discs))
}

pub fn squares(game: &Game) -> Vec<Square> {
    game.moves().iter().filter_map(|played| played.square()).collect()
}

/// The games, and the warnings as one text.
pub fn read_all(bytes: impl AsRef<[u8]>) -> (Vec<Result<Record, ReadError>>, String) {
    let mut reader = Reader::new(bytes.as_ref(), Rules::Othello);
    (reader.by_ref().collect(), reader.take_warnings().join("\n"))
}

#[track_caller]
pub fn read_games(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let all = read_all(bytes).0.into_iter().collect::<Result<_, _>>();
    all.unwrap_or_else(|error| panic!("{text}\n{error}"))
}

#[track_caller]
pub fn read_one(bytes: impl AsRef<[u8]>) -> Record {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let [record] = read_games(bytes)
        .try_into()
        .unwrap_or_else(|all: Vec<_>| panic!("{text}\n{} games", all.len()));
    record
}

/// Checks that the text gives one error, which says `expected`, and no game.
#[track_caller]
pub fn refuses(bytes: impl AsRef<[u8]>, expected: &str) {
    let text = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let all: Vec<_> = read_all(bytes)
        .0
        .into_iter()
        .map(|read| read.map(|record| record.game.transcript()))
        .collect();
    assert!(
        matches!(&all[..], [Err(error)] if error.to_string().contains(expected)),
        "{text}\n{all:?}"
    );
}

pub fn outcome(record: &Record) -> Option<Outcome> {
    record.final_result().map(|result| result.outcome)
}

pub fn names(record: &Record) -> [Option<&str>; 2] {
    [Color::Black, Color::White].map(|color| record.player(color))
}

/// The rows of a game's kifu, as cells. `marks` are a black disc, a white one and an empty square.
pub fn kifu_cells(game: &Game, marks: [&str; 3]) -> Vec<Vec<String>> {
    let played = squares(game);
    let cell = |square: Square| match (
        played.iter().position(|&at| at == square),
        game.start().disc_at(square),
    ) {
        (Some(index), _) => format!("{:2}", index + 1),
        (_, Some(Color::Black)) => marks[0].to_owned(),
        (_, Some(Color::White)) => marks[1].to_owned(),
        _ => marks[2].to_owned(),
    };
    (0..8)
        .map(|row| (0..8).map(|column| cell(Square::at(column, row).unwrap())).collect())
        .collect()
}

/// The kifu between bars, with its coordinates.
pub fn barred_grid(game: &Game) -> String {
    let letters = "   A  B  C  D  E  F  G  H\n";
    let rows = (1..).zip(kifu_cells(game, ["##", "()", "  "]));
    let rows: String =
        rows.map(|(number, cells)| format!("{number} |{}| {number}\n", cells.join("|"))).collect();
    format!("{letters}{rows}{letters}")
}
