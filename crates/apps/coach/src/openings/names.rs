use std::{collections::HashMap, sync::LazyLock};

use montano_core::{Game, Position, Rules};

/// Each opening's name, the earlier opening that it goes on from, and its further moves.
#[rustfmt::skip]
const TABLE: &[(&str, &str, &str)] = &[
    ("Parallel", "", "f5f4"),

    ("Diagonal", "", "f5f6"),
    ("Wing", "Diagonal", "d3f4"),
    ("Semi-Wing", "Diagonal", "c4f4"),
    ("X-square", "Diagonal", "e6d6g7"),
    ("Raccoon Dog", "Diagonal", "e6d6d7"),
    ("Lollipop", "Diagonal", "e6d6c7f4"),
    ("Hamilton", "Diagonal", "e6d6c7c6d7"),
    ("Snake", "Diagonal", "e6d6f7"),
    ("Pyramid", "Snake", "e3d7e7c6c5d3"),
    ("Heath", "Diagonal", "e6d6e7"),
    ("Heath-Chimney", "Heath", "f4"),
    ("Heath-Bat", "Heath", "g5c5"),
    ("Iwasaki", "Heath", "g5g4"),
    ("Buffalo", "Diagonal", "e6d6c3"),
    ("Hokuriku Buffalo", "Buffalo", "d3"),
    ("Maruoka Buffalo", "Buffalo", "g4c6"),
    ("Tanida Buffalo", "Buffalo", "f4c6d3e3d2"),
    ("Cow", "Diagonal", "e6d6c5"),
    ("Chimney", "Cow", "f4"),
    ("Bat", "Cow", "e3e7"),
    ("Melnikov", "Bat", "c7d7c6d3"),
    ("Rose-v-Toth", "Cow", "e3d3"),
    ("Landau", "Rose-v-Toth", "c4c3"),
    ("Maruoka", "Rose-v-Toth", "c4c6b5"),
    ("Tanida", "Rose-v-Toth", "g5"),
    ("Aircraft", "Tanida", "d7"),
    ("Sailboat", "Tanida", "e2b5"),

    ("Perpendicular", "", "f5d6"),
    ("Ganglion", "Perpendicular", "c3g5"),
    ("Italian", "Perpendicular", "c4d3e6"),
    ("Cat", "Perpendicular", "c4d3c5"),
    ("Sakaguchi", "Cat", "f4e3f3c2c6"),
    ("Berner", "Cat", "f4e3f3c2b4b3"),
    ("No-Cat", "Perpendicular", "c4g5"),
    ("Swallow", "No-Cat", "c6"),
    ("Horse", "Perpendicular", "c5f4d3"),
    ("Mimura", "Perpendicular", "c5f4e3d3"),
    ("Shaman", "Perpendicular", "c5f4e3c6f3"),
    ("Bhagat", "Perpendicular", "c5f4e3c6d7"),
    ("Ralle", "Perpendicular", "c5f4e3c6d3f3"),
    ("Inoue", "Perpendicular", "c5f4e3c6e6"),
    ("Iago", "Inoue", "f6"),
    ("Rose", "Perpendicular", "c5f4e3c6d3f6e6d7"),
    ("Greenberg", "Rose", "e7"),
    ("Flat", "Rose", "g4"),
    ("Rotating Flat", "Flat", "c4"),
    ("Murakami", "Rotating Flat", "g6"),
    ("Rose-Birth", "Rose", "g3c4"),
    ("Brightstein", "Rose-Birth", "g5c3b4e2"),
    ("Rose-Birdie", "Rose-Birth", "b4"),
    ("Rose-Tamenori-Kling", "Rose-Birdie", "c3"),

    ("Tiger", "Perpendicular", "c3d3c4"),
    ("Aubrey", "Tiger", "b3"),
    ("Brightwell", "Tiger", "f4e3"),
    ("Leader's Tiger", "Tiger", "f4e6"),
    ("Ishii", "Tiger", "f4c5b4b5c6f3e6e3"),
    ("Mainline Tiger", "Ishii", "g6f6g5d7g3"),
    ("Rose-Bill", "Tiger", "f4c5b3c2"),
    ("Tamenori", "Rose-Bill", "e6"),
    ("Nicolet", "Rose-Bill", "e3"),
    ("Central Rose-Bill", "Rose-Bill", "b4"),
    ("Stephenson", "Tiger", "f4f6"),
    ("Kung", "Stephenson", "b4"),
    ("No-Kung", "Stephenson", "g5"),
    ("Comp'Oth", "Stephenson", "f3"),
    ("Lightning Bolt", "Comp'Oth", "e3"),
    ("Scorpion", "Comp'Oth", "e6e7"),
    ("F.A.T.", "Scorpion", "d7g6f8f7g5h6h4g4h3h5h7c5b4"),
];

/// An opening with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The name.
    pub name: &'static str,
    /// Its usual moves, starting with f5.
    pub game: Game,
}

/// Every named opening, each after the one that it goes on from.
pub fn all() -> &'static [Opening] {
    static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
        let mut all: Vec<Opening> = Vec::new();
        for &(name, parent, moves) in TABLE {
            let before = all
                .iter()
                .find(|opening| opening.name == parent)
                .map(|opening| opening.game.transcript());
            let game = Game::from_transcript(Rules::Othello, &(before.unwrap_or_default() + moves));
            all.push(Opening { name, game: game.expect("the table's moves are legal") });
        }
        all
    });
    &ALL
}

/// The opening with this name, whatever its case, spaces and punctuation.
pub fn by_name(name: &str) -> Option<&'static Opening> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(&montano_formats::fold(name));
    all().iter().find(|opening| letters(opening.name) == wanted)
}

/// The last named opening that the game passes through, in any orientation and by any move order.
pub fn of_game(game: &Game) -> Option<&'static Opening> {
    static BY_POSITION: LazyLock<HashMap<Position, &Opening>> = LazyLock::new(|| {
        all().iter().map(|opening| (opening.game.position().canonical().0, opening)).collect()
    });
    let positions = game.positions();
    positions.filter_map(|position| BY_POSITION.get(&position.canonical().0).copied()).last()
}
