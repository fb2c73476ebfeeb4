//! The Smart Game Format for game 2. It is read as Quarry and as Edax write it, and written as
//! Quarry does.

use montano_core::{Color, Game, Move, Position, Rules, Square, SquareSet};

use crate::{
    Encoding, Ending, GameResult, NotesError, Outcome, Record, Tag,
    clock::Clock,
    date,
    error::{Fault, other_game, other_size, quoted},
    fold,
    ggf::{initial, side},
    jsonl::rules_named,
    note_reader::{Piece, Pieces},
    note_writer, one_line,
    result::number,
    score::Score,
    sgf_values::{escaped, point},
    tree::{Part, Property, Tree},
    warnings::Warnings,
};

const TAGS: [(&str, Tag); 10] = [
    ("GN", Tag::Title),
    ("EV", Tag::Event),
    ("PC", Tag::Site),
    ("DT", Tag::Date),
    ("PB", Tag::Black),
    ("PW", Tag::White),
    ("BR", Tag::BlackRating),
    ("WR", Tag::WhiteRating),
    ("TM", Tag::TimeControl),
    ("KM", Tag::Komi),
];

/// Private properties, for a date or a clock that cannot be put in the form of `DT` or `TM`.
const AS_WRITTEN: [(&str, Tag); 2] = [("XD", Tag::Date), ("XT", Tag::TimeControl)];

const ENDINGS: [(char, Ending); 3] =
    [('R', Ending::Resignation), ('T', Ending::Timeout), ('F', Ending::Forfeit)];

/// Properties that are read, besides tags and moves, or that only describe the file.
const KNOWN: [&str; 14] =
    ["GM", "FF", "CA", "SZ", "AP", "ST", "RE", "RU", "AB", "AW", "AE", "PL", "C", "GC"];

/// Refuses a game whose text may be garbled, since it declares another encoding than the one that
/// was `assumed` for its file.
pub(crate) fn check_encoding(tree: &Tree, assumed: Option<Encoding>) -> Result<(), Fault> {
    let is_ascii = || tree.0.iter().all(|property| property.value.is_ascii());
    match (tree.get("CA").and_then(|name| name.parse::<Encoding>().ok()), assumed) {
        (Some(declared), Some(assumed)) if declared != assumed && !is_ascii() => {
            Err(declared.doubted("the start of its file does not"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn read(tree: &Tree, warnings: &mut Warnings) -> Result<Record, Fault> {
    match tree.get("GM") {
        Some("2") => {}
        // SGF's default game is Go.
        Some("1") | None => return Err(other_game("Go")),
        Some("3") => return Err(other_game("chess")),
        Some(game) => return Err(other_game(&format!("SGF type {}", quoted(game)))),
    }
    if let Some(size) = tree.get("SZ").filter(|size| !["8", "8:8"].contains(size)) {
        return Err(other_size(size));
    }
    let mut record = Record::from(Game::from_position(start(tree)?));
    for (name, tag) in AS_WRITTEN.into_iter().chain(TAGS) {
        record.set_tag(tag, tree.get(name).unwrap_or_default());
    }
    for property in &tree.0 {
        let played = match side(&property.name) {
            Some(side) => {
                let unknown = || {
                    Fault::from(format!(
                        "move {}: {} is not a square",
                        record.next_move_number(),
                        quoted(&property.value)
                    ))
                };
                play(&property.value)
                    .ok_or_else(unknown)
                    .and_then(|next| record.play(Some(side), next))
            }
            None if is_setup(&property.name) && !record.game.moves().is_empty() => {
                Err("discs are added or removed in the middle of the game".into())
            }
            None => Ok(()),
        };
        played.map_err(Fault::at(property.line))?;
    }
    if let Some(Property { value, line, .. }) = tree.0.iter().find(|found| found.name == "RE") {
        match result(value).or_else(|| Score::recorded(value)?.literal(&record)) {
            Some(result) => record.set_result(result),
            None => warnings.add_unknown_result(*line, value, &record),
        }
    }
    Ok(record)
}

fn is_setup(name: &str) -> bool {
    ["AB", "AW", "AE"].contains(&name)
}

/// A square as `cd` or as `c4`.
fn square(text: &str) -> Option<Square> {
    match *text.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::at(column - b'a', row - b'a'),
        _ => text.parse().ok(),
    }
}

fn play(text: &str) -> Option<Move> {
    match fold(text).trim() {
        "" | "tt" | "TT" => Some(Move::Pass),
        text => square(text).map(Move::Place).or_else(|| text.parse().ok()),
    }
}

/// One square, or the rectangle between two.
fn squares(text: &str) -> Option<SquareSet> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (square(from.trim())?, square(to.trim())?);
    let inside = |at: &Square| {
        (from.column()..=to.column()).contains(&at.column())
            && (from.row()..=to.row()).contains(&at.row())
    };
    Some(SquareSet::ALL.into_iter().filter(inside).collect())
}

/// The usual start, unless the game adds discs, which then go on an empty board.
fn start(tree: &Tree) -> Result<Position, Fault> {
    let usual = Position::start(tree.get("RU").and_then(rules_named).unwrap_or_default());
    if usual.rules() != Rules::Othello {
        return Ok(usual);
    }
    let before_moves = || tree.0.iter().take_while(|property| side(&property.name).is_none());
    let added = before_moves().any(|property| ["AB", "AW"].contains(&property.name.as_str()));
    let mut discs = [Color::Black, Color::White]
        .map(|color| if added { SquareSet::EMPTY } else { usual.discs(color) });
    for property in
        before_moves().filter(|property| is_setup(&property.name) && !property.value.is_empty())
    {
        let set = squares(&fold(&property.value));
        let set = set.ok_or_else(|| {
            Fault::at(property.line)(format!("{} is not a square", quoted(&property.value)))
        })?;
        for (own, name) in discs.iter_mut().zip(["AB", "AW"]) {
            *own = if property.name == name { *own | set } else { *own & !set };
        }
    }
    let named = before_moves()
        .find(|property| property.name == "PL")
        .and_then(|pl| side(&pl.value.trim().to_uppercase()));
    let first = tree.0.iter().find_map(|property| side(&property.name)).filter(|_| added);
    let mover = named.or(first).unwrap_or(Color::Black);
    Position::from_discs(discs[0], discs[1], mover).map_err(|error| error.to_string().into())
}

pub(crate) fn result(text: &str) -> Option<GameResult> {
    let text = fold(text).to_uppercase();
    let Some((winner, how)) =
        text.split_once('+').and_then(|(winner, how)| Some((side(winner.trim())?, how.trim())))
    else {
        // Edax writes Black's margin.
        return number(&text)
            .or((text == "DRAW").then_some(0.0))
            .map(|lead| Outcome::Margin(lead).into());
    };
    let lead = number(how).map(|lead| if winner == Color::Black { lead } else { -lead });
    let ending = ENDINGS
        .iter()
        .find(|found| how.starts_with(found.0))
        .map_or(Ending::Normal, |found| found.1);
    Some(GameResult { outcome: lead.map_or(Outcome::Winner(winner), Outcome::Margin), ending })
}

/// Adds all of a game's nodes to `pieces`.
pub(crate) fn gather(parts: Vec<Part>, pieces: &mut Pieces) {
    // Discs are set up only before the first move and the first side line.
    let (mut comments, mut has_begun) = (Vec::new(), false);
    for part in parts.into_iter().chain([Part::Node]) {
        let Part::Property(Property { name, value, line }) = part else {
            // A node's comment is about its move, whichever comes first.
            comments.drain(..).for_each(|(line, text)| pieces.add(line, Piece::Comment(text)));
            match part {
                Part::Open => pieces.add(0, Piece::Onward),
                Part::Close => pieces.add(0, Piece::Close),
                _ => {}
            }
            has_begun |= matches!(part, Part::Close);
            continue;
        };
        if side(&name).is_some() {
            has_begun = true;
            pieces.add(line, play(&value).map_or(Piece::Unknown(value), Piece::Move));
        } else if is_setup(&name) && has_begun {
            pieces.add(line, Piece::Unknown(format!("{name}[{value}]")));
        } else if name == "C" || name == "GC" {
            comments.push((line, value));
        } else if !TAGS.iter().chain(&AS_WRITTEN).any(|known| known.0 == name)
            && !KNOWN.contains(&name.as_str())
        {
            pieces.unread.insert("marks and other properties");
        }
    }
}

/// A tag's text as its property must have it: `YYYY-MM-DD` for a date, and seconds for a clock.
fn in_form(tag: Tag, text: &str) -> Option<String> {
    match tag {
        Tag::Date => date::iso(text).map(|first| {
            let is_list = text.strip_prefix(&first).is_some_and(|more| {
                more.starts_with(',')
                    && more.chars().all(|c| c.is_ascii_digit() || ",-".contains(c))
            });
            if is_list { text.to_owned() } else { first }
        }),
        Tag::TimeControl => Clock::read(text).map(|clock| clock.main.to_string()),
        _ => Some(text.to_owned()),
    }
}

pub(crate) fn write(record: &Record) -> Result<String, NotesError> {
    let mut text = "(;GM[2]FF[4]CA[UTF-8]SZ[8]".to_owned();
    let start = record.game.start();
    for (name, tag) in TAGS {
        let Some(value) = record.tag(tag) else { continue };
        let private = AS_WRITTEN.iter().find(|found| found.1 == tag).map_or(name, |found| found.0);
        let (name, value) =
            in_form(tag, value).map_or((private, value.to_owned()), |value| (name, value));
        text += &format!("{name}[{}]", escaped(&one_line(&value)));
    }
    if let Some(result) = record.final_result() {
        let how = match (ENDINGS.iter().find(|found| found.1 == result.ending), result.outcome) {
            (Some(found), _) => found.0.to_string(),
            (None, Outcome::Margin(lead)) => lead.abs().to_string(),
            (None, Outcome::Winner(_)) => String::new(),
        };
        text += &result
            .outcome
            .winner()
            .map_or("RE[0]".to_owned(), |winner| format!("RE[{}+{how}]", initial(winner)));
    }
    if start.rules() == Rules::Othello {
        for color in [Color::Black, Color::White] {
            let points: String = start.discs(color).into_iter().map(point).collect();
            text +=
                &format!("A{}{}", initial(color), if points.is_empty() { "[]" } else { &points });
        }
        text += &format!("PL[{}]", initial(start.to_move()));
    } else {
        text += &format!("RU[{}]", start.rules().name());
    }
    if !record.notes.is_empty() {
        return Ok(text + &note_writer::sgf(record)? + ")\n");
    }
    let placed = record
        .game
        .plies()
        .filter_map(|(position, played)| Some((position.to_move(), played.square()?)));
    for (index, (mover, square)) in placed.enumerate() {
        text += &format!(
            "{};{}{}",
            if index % 10 == 0 { "\n" } else { "" },
            initial(mover),
            point(square)
        );
    }
    Ok(text + ")\n")
}
