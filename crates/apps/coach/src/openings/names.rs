use std::{collections::HashMap, sync::LazyLock};

use montano_core::{Game, Position, Rules};
use montano_messages::Language;

/// Each opening's name, the earlier opening that it goes on from, its further moves, and its name in
/// Japanese. Where Japanese players have no name of their own for it, that is the English one in kana.
#[rustfmt::skip]
const TABLE: &[(&str, &str, &str, &str)] = &[
    ("Parallel", "", "f5f4", "並び取り"),
    ("Mouse", "Parallel", "e3f6d3", "鼠定石"),

    ("Diagonal", "", "f5f6", "斜め取り"),
    ("Classic Heath", "Diagonal", "e6f4g5e7f7", "クラシック・ヒース"),
    ("Wing", "Diagonal", "d3f4", "ウイング"),
    ("Semi-Wing", "Diagonal", "c4f4", "セミウイング"),
    ("X-square", "Diagonal", "e6d6g7", "X打ち定石"),
    ("Raccoon Dog", "Diagonal", "e6d6d7", "狸定石"),
    ("Lollipop", "Diagonal", "e6d6c7f4", "ロリポップ"),
    ("Hamilton", "Diagonal", "e6d6c7c6d7", "ハミルトン"),
    ("Snake", "Diagonal", "e6d6f7", "蛇定石"),
    ("Pyramid", "Snake", "e3d7e7c6c5d3", "ピラミッド"),
    ("Heath", "Diagonal", "e6d6e7", "飛び出し"),
    ("Heath-Chimney", "Heath", "f4", "ヒース・チムニー"),
    ("Heath-Bat", "Heath", "g5c5", "ヒース・バット"),
    ("Iwasaki", "Heath", "g5g4", "岩崎流"),
    ("Mimura Variation II", "Heath", "g5g6e3c5c6d3c4b3", "三村流II"),
    ("Buffalo", "Diagonal", "e6d6c3", "バッファロー"),
    ("Hokuriku Buffalo", "Buffalo", "d3", "北陸バッファロー"),
    ("Maruoka Buffalo", "Buffalo", "g4c6", "丸岡バッファロー"),
    ("Tanida Buffalo", "Buffalo", "f4c6d3e3d2", "谷田バッファロー"),
    ("Cow", "Diagonal", "e6d6c5", "牛定石"),
    ("Chimney", "Cow", "f4", "煙突定石"),
    ("Bat", "Cow", "e3e7", "こうもり定石"),
    ("Melnikov", "Bat", "c7d7c6d3", "メルニコフ"),
    ("Bat (Piau Continuation 2)", "Bat", "c7d7c6f7", "ピオー・こうもり"),
    ("Bat (Kling Continuation)", "Bat", "c6d7f7c7f4g6e8d8c8g5", "クリング・こうもり"),
    ("Bat (Kling Alternative)", "Bat", "f4f7", "クリング変化"),
    ("Rose-v-Toth", "Cow", "e3d3", "ローズ対トス"),
    ("Landau", "Rose-v-Toth", "c4c3", "ランドー"),
    ("Maruoka", "Rose-v-Toth", "c4c6b5", "丸岡流"),
    ("Tanida", "Rose-v-Toth", "g5", "谷田流"),
    ("Aircraft", "Tanida", "d7", "飛行機定石"),
    ("Sailboat", "Tanida", "e2b5", "ヨット定石"),

    ("Perpendicular", "", "f5d6", "縦取り"),
    ("Ganglion", "Perpendicular", "c3g5", "ガングリオン"),
    ("Italian", "Perpendicular", "c4d3e6", "イタリアン"),
    ("Cat", "Perpendicular", "c4d3c5", "猫定石"),
    ("Sakaguchi", "Cat", "f4e3f3c2c6", "坂口流"),
    ("Berner", "Cat", "f4e3f3c2b4b3", "バーナー"),
    ("No-Cat", "Perpendicular", "c4g5", "ノーキャット"),
    ("Swallow", "No-Cat", "c6", "燕定石"),
    ("No-Cat (Continuation)", "Swallow", "c5d7d3b4c3e3f3", "ノーキャット継続形"),
    ("Fishhook", "Perpendicular", "c5", "フィッシュフック"),
    ("Rabbit", "Fishhook", "f4e3", "兎定石"),
    ("8-Shot", "Rabbit", "c6d3g5", "エイトショット"),
    ("Horse", "Perpendicular", "c5f4d3", "馬定石"),
    ("Mimura", "Perpendicular", "c5f4e3d3", "三村流"),
    ("Shaman", "Perpendicular", "c5f4e3c6f3", "シャーマン"),
    ("Bhagat", "Perpendicular", "c5f4e3c6d7", "バガット"),
    ("Ralle", "Perpendicular", "c5f4e3c6d3f3", "ラル"),
    ("Inoue", "Perpendicular", "c5f4e3c6e6", "井上流"),
    ("Iago", "Inoue", "f6", "イアーゴ"),
    ("Rose", "Perpendicular", "c5f4e3c6d3f6e6d7", "ローズ"),
    ("Greenberg", "Rose", "e7", "グリーンバーグ"),
    ("Flat", "Rose", "g4", "フラット"),
    ("Rotating Flat", "Flat", "c4", "フラット回転型"),
    ("Murakami", "Rotating Flat", "g6", "村上流"),
    ("Rotating Flat (Kling Continuation)", "Rotating Flat", "g5c3f7d2e7f2", "クリング・フラット回転型"),
    ("Rose-Birth", "Rose", "g3c4", "ローズ・バース"),
    ("Brightstein", "Rose-Birth", "g5c3b4e2", "ブライトスタイン"),
    ("Rose-Birdie", "Rose-Birth", "b4", "ローズ・バーディー"),
    ("Rose-Tamenori-Kling", "Rose-Birdie", "c3", "ローズ・為則・クリング"),

    ("Tiger", "Perpendicular", "c3d3c4", "虎定石"),
    ("Aubrey", "Tiger", "b3", "オーブリー"),
    ("Spencer", "Tiger", "f4c6", "スペンサー"),
    ("Grand Central", "Tiger", "f4c5b4", "グランドセントラル"),
    ("Brightwell", "Tiger", "f4e3", "ブライトウェル"),
    ("Leader's Tiger", "Tiger", "f4e6", "リーダーズタイガー"),
    ("Ishii", "Tiger", "f4c5b4b5c6f3e6e3", "石井流"),
    ("Mainline Tiger", "Ishii", "g6f6g5d7g3", "虎本線"),
    ("Rose-Bill", "Tiger", "f4c5b3c2", "ローズビル"),
    ("Tamenori", "Rose-Bill", "e6", "為則流"),
    ("Nicolet", "Rose-Bill", "e3", "ニコレ"),
    ("Central Rose-Bill", "Rose-Bill", "b4", "セントラル・ローズビル"),
    ("20-move Opening", "Central Rose-Bill", "e3e6c6f6a5a4b5a6d7c7", "20手定石"),
    ("Stephenson", "Tiger", "f4f6", "ステファンソン"),
    ("Kung", "Stephenson", "b4", "カン"),
    ("No-Kung", "Stephenson", "g5", "ノーカン"),
    ("No-Kung (Continuation)", "No-Kung", "e3f3g4h3g3f2", "ノーカン継続形"),
    ("Comp'Oth", "Stephenson", "f3", "コンポス"),
    ("Lightning Bolt", "Comp'Oth", "e3", "ライトニングボルト"),
    ("Scorpion", "Comp'Oth", "e6e7", "スコーピオン"),
    ("Scorpion (Classic)", "Scorpion", "f7", "クラシック・スコーピオン"),
    ("Scorpion (New)", "Scorpion", "d7", "ニュー・スコーピオン"),
    ("Low-FAT", "Scorpion (New)", "g6f8f7g5", "ロー・FAT"),
    ("No-FAT", "Low-FAT", "h6h4g4h3g3", "ノー・FAT"),
    ("F.A.T.", "Scorpion", "d7g6f8f7g5h6h4g4h3h5h7c5b4", "FATドロー"),
];

/// An opening with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The name.
    pub name: &'static str,
    /// The name in Japanese.
    pub japanese: &'static str,
    /// Its usual moves, starting with f5.
    pub game: Game,
}

impl Opening {
    /// Its name for a reader of this language. Only Japanese has names of its own.
    pub fn name_in(&self, language: Language) -> &'static str {
        if language == Language::Japanese { self.japanese } else { self.name }
    }
}

/// Every named opening, each after the one that it goes on from.
pub fn all() -> &'static [Opening] {
    static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
        let mut all: Vec<Opening> = Vec::new();
        for &(name, parent, moves, japanese) in TABLE {
            let before = all
                .iter()
                .find(|opening| opening.name == parent)
                .map(|opening| opening.game.transcript());
            let game = Game::from_transcript(Rules::Othello, &(before.unwrap_or_default() + moves));
            all.push(Opening { name, japanese, game: game.expect("the table's moves are legal") });
        }
        all
    });
    &ALL
}

/// The opening with this English or Japanese name, whatever its case, spaces and punctuation.
pub fn by_name(name: &str) -> Option<&'static Opening> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(&montano_formats::fold(name));
    all().iter().find(|opening| {
        let japanese = opening.japanese;
        [opening.name, japanese, japanese.trim_end_matches("定石")].map(letters).contains(&wanted)
    })
}

/// The last named opening that the game passes through, in any orientation and by any move order.
pub fn of_game(game: &Game) -> Option<&'static Opening> {
    static BY_POSITION: LazyLock<HashMap<Position, &Opening>> = LazyLock::new(|| {
        all().iter().map(|opening| (opening.game.position().canonical().0, opening)).collect()
    });
    let positions = game.positions();
    positions.filter_map(|position| BY_POSITION.get(&position.canonical().0).copied()).last()
}
