//! The Generic Game Format of the GGS server and of NBoard.

use montano_core::{Color, Game, Move, Position};

use crate::{
    Annotation, Ending, GameResult, Outcome, Record, Tag,
    clock::{Clock, seconds},
    error::{Fault, other_game, other_size, quoted},
    fold, one_line,
    result::number,
    tree::Tree,
};

const TAGS: [(&str, Tag); 6] = [
    ("PC", Tag::Site),
    ("DT", Tag::Date),
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("RB", Tag::BlackRating),
    ("RW", Tag::WhiteRating),
];

const ENDINGS: [(&str, Ending); 3] =
    [("r", Ending::Resignation), ("t", Ending::Timeout), ("s", Ending::Agreement)];

const NO_CLOCK: &str = "0";

pub(crate) fn read(tree: &Tree) -> Result<Record, Fault> {
    check_kind(tree)?;
    let start = tree.get("BO").map(board).transpose()?.unwrap_or_default();
    let mut record = Record::from(Game::from_position(start));
    let [black, white] =
        ["TB", "TW"].map(|own| tree.get(own).filter(|time| !time.is_empty()).or(tree.get("TI")));
    record.set_tag(Tag::TimeControl, black.unwrap_or_default());
    if white != black {
        record.set_tag(Tag::WhiteTimeControl, white.unwrap_or(NO_CLOCK));
    }
    for (name, tag) in TAGS.into_iter().chain([("KM", Tag::Komi)]) {
        record.set_tag(tag, tree.get(name).unwrap_or_default());
    }
    for property in &tree.0 {
        let Some(side) = side(&property.name) else { continue };
        let value = fold(&property.value);
        let mut parts = value.split('/');
        let next = parts.next().unwrap_or_default().trim().parse();
        let next = next
            .map_err(|error| Fault::from(format!("move {}: {error}", record.next_move_number())));
        next.and_then(|next| record.play(Some(side), next)).map_err(Fault::at(property.line))?;
        let evaluation = parts.next().and_then(number);
        record.annotate(Annotation { evaluation, seconds: parts.next().and_then(seconds) });
    }
    if let Some(result) = tree.get("RE").map(result).transpose()?.flatten() {
        record.set_result(result);
    }
    Ok(record)
}

/// The side whose move a property of GGF or SGF is.
pub(crate) fn side(name: &str) -> Option<Color> {
    match name {
        "B" => Some(Color::Black),
        "W" => Some(Color::White),
        _ => None,
    }
}

fn check_kind(tree: &Tree) -> Result<(), Fault> {
    if let Some(game) = tree.get("GM")
        && !["othello", "reversi"].contains(&game.to_lowercase().as_str())
    {
        return Err(other_game(&quoted(game)));
    }
    // As in `s8r18`: flags, the size, then more flags, of which `r` has a number of its own.
    let kind = tree.get("TY").unwrap_or("8").to_lowercase();
    let before_random = kind.split('r').next().unwrap_or_default();
    match before_random.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty()) {
        Some(size) if size != "8" => Err(other_size(size)),
        _ if kind.contains('a') => Err(other_game("anti-Othello")),
        _ => Ok(()),
    }
}

fn board(text: &str) -> Result<Position, Fault> {
    let text = fold(text);
    let (size, squares) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    if size != "8" {
        return Err(other_size(size));
    }
    squares.parse().map_err(|error| format!("BO: {error}").into())
}

fn result(text: &str) -> Result<Option<GameResult>, Fault> {
    let text = fold(text);
    let (margin, ending) = text.split_once(':').unwrap_or((&text, ""));
    if ["?", ""].contains(&margin.trim()) {
        return Ok(None);
    }
    let margin = number(margin).ok_or_else(|| format!("RE: {} is not a margin", quoted(&text)))?;
    let ending = ENDINGS.iter().find(|(letter, _)| ending.trim().eq_ignore_ascii_case(letter));
    Ok(Some(GameResult {
        outcome: Outcome::Margin(margin),
        ending: ending.map_or(Ending::Normal, |found| found.1),
    }))
}

/// A move as GGF, OBF and the NBoard protocol write it.
pub fn move_text(play: Move) -> String {
    play.square().map_or("PA".to_owned(), |square| square.to_string().to_uppercase())
}

pub(crate) fn write(record: &Record) -> String {
    let mut text = "(;GM[Othello]".to_owned();
    let clock = |tag| record.tag(tag).map(Clock::for_ggf);
    let (black, white) = (clock(Tag::TimeControl), clock(Tag::WhiteTimeControl));
    let clocks = [(if white.is_some() { "TB" } else { "TI" }, black), ("TW", white)];
    let komi = record.tag(Tag::Komi).filter(|_| record.has_komi()).map(str::to_owned);
    let tags = TAGS.map(|(name, tag)| (name, record.tag(tag).map(str::to_owned)));
    for (name, value) in tags.into_iter().chain(clocks).chain([("KM", komi)]) {
        if let Some(value) = value {
            // GGF has no escapes, so brackets become the nearest thing that cannot end a value.
            text += &format!("{name}[{}]", one_line(&value).replace('[', "(").replace(']', ")"));
        }
    }
    let result = record.final_result().map_or("?".to_owned(), |result| {
        let ending = ENDINGS.iter().find(|found| found.1 == result.ending);
        let margin = match result.outcome {
            Outcome::Margin(margin) => margin,
            Outcome::Winner(Color::Black) => 64.0,
            Outcome::Winner(Color::White) => -64.0,
        };
        format!("{margin:+}{}", ending.map(|found| format!(":{}", found.0)).unwrap_or_default())
    });
    let kind = if record.has_komi() { "8k" } else { "8" };
    text += &format!(
        "TY[{kind}]RE[{result}]BO[8 {}]",
        record.game.start().to_string().replace('X', "*")
    );
    for (index, (position, played)) in record.game.plies().enumerate() {
        let noted = record.annotations.get(index).copied().unwrap_or_default();
        let [evaluation, seconds] = [noted.evaluation, noted.seconds]
            .map(|part| part.map(|n| n.to_string()).unwrap_or_default());
        let value = format!("{}/{evaluation}/{seconds}", move_text(played));
        text += &format!("{}[{}]", initial(position.to_move()), value.trim_end_matches('/'));
    }
    text + ";)\n"
}

/// How GGF and SGF write a side.
pub(crate) fn initial(side: Color) -> char {
    if side == Color::Black { 'B' } else { 'W' }
}
