//! Facts about a game under the names that people give them, in `Key: value` lines and in the
//! headers of tables.

use std::collections::BTreeMap;

use montano_core::Color;

use crate::{
    GameResult, Outcome, Record, Tag,
    error::Fault,
    fold,
    moves::{Token, tokens},
    result::number,
    score::Score,
    sgf, symbols,
    warnings::Warnings,
    words::color_at,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Field {
    Tag(Tag),
    BlackDiscs,
    WhiteDiscs,
    BlackMargin,
    Result,
    Score,
    Winner,
    Mover,
    /// Known, but not kept.
    Round,
    /// Free text, which may name any squares.
    Notes,
}

/// Each field's names as [`key`] spells them, the likeliest first.
const NAMES: [(Field, &str); 19] = [
    (
        Field::Tag(Tag::Black),
        "blackplayername blackname blackplayer playerblack black pb 黒 黒番 先手 ●",
    ),
    (
        Field::Tag(Tag::White),
        "whiteplayername whitename whiteplayer playerwhite white pw 白 白番 後手 ○",
    ),
    (Field::Tag(Tag::Event), "tournamentname eventname tournament event 大会 大会名"),
    (Field::Tag(Tag::Site), "site place venue 場所"),
    (Field::Tag(Tag::Date), "date dateplayed gamedate year 日付 日時 対局日"),
    (Field::Tag(Tag::BlackRating), "blackrating blackelo"),
    (Field::Tag(Tag::WhiteRating), "whiterating whiteelo"),
    (Field::Tag(Tag::TimeControl), "timecontrol"),
    (Field::Tag(Tag::Komi), "komi"),
    (Field::Tag(Tag::Title), "title name openingname opening"),
    (
        Field::BlackDiscs,
        "blackdiscs blackdisks blackstones blackcount blackscore scoreblack 黒石 黒石数",
    ),
    (
        Field::WhiteDiscs,
        "whitediscs whitedisks whitestones whitecount whitescore scorewhite 白石 白石数",
    ),
    (Field::BlackMargin, "blackmargin"),
    (Field::Result, "result outcome 結果"),
    (Field::Score, "finalscore score スコア"),
    (Field::Winner, "winner 勝者"),
    (Field::Mover, "tomove sidetomove mover turn side firstmove 手番"),
    (Field::Round, "round"),
    (Field::Notes, "notes note memo comment comments メモ"),
];

/// A name in lower case, without spaces or punctuation.
pub(crate) fn key(name: &str) -> String {
    fold(name).to_lowercase().replace(|c: char| !c.is_alphanumeric() && !"●○".contains(c), "")
}

impl Field {
    /// The field with this name, and the name's rank among that field's.
    pub fn named(name: &str) -> Option<(Self, usize)> {
        let key = key(name);
        NAMES.iter().find_map(|(field, names)| {
            Some((*field, names.split(' ').position(|name| name == key)?))
        })
    }

    pub fn is_of_result(self) -> bool {
        (Self::BlackDiscs..=Self::Winner).contains(&self)
    }
}

#[derive(Default)]
pub(crate) struct Fields(pub BTreeMap<Field, String>);

impl Fields {
    /// The fields of a line such as `Round: 3` or `Black: North, White: South`.
    pub fn of_line(line: &str) -> Option<Self> {
        let pair = |text| {
            let (name, value) =
                str::split_once(text, [':', '：']).filter(|(name, _)| name.len() < 40)?;
            Some((Field::named(name)?.0, value))
        };
        let (mut fields, mut next) = (Self::default(), Some(pair(line)?));
        while let Some((field, value)) = next {
            let gaps = value.char_indices().take(80).filter(|(_, c)| c.is_whitespace());
            let later = gaps
                .filter(|_| field != Field::Notes)
                .find_map(|(at, _)| Some((at, pair(&value[at..])?)));
            let value = later
                .map_or(value, |(at, _)| value[..at].trim_end_matches([',', ';', '/', '|', ' ']));
            let is_count = value.trim().parse::<u8>().is_ok_and(|count| count <= 64);
            let field = match field {
                Field::Tag(Tag::Black) if is_count => Field::BlackDiscs,
                Field::Tag(Tag::White) if is_count => Field::WhiteDiscs,
                _ => field,
            };
            fields.0.insert(field, value.trim().to_owned());
            next = later.map(|(_, pair)| pair);
        }
        Some(fields)
    }

    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.contains_key(&field)
    }

    fn get(&self, field: Field) -> Option<&str> {
        let value = self.0.get(&field)?.trim();
        (!["", "*", "?", "-"].contains(&value)).then_some(value)
    }

    pub fn mover(&self) -> Option<Color> {
        match self.get(Field::Mover)? {
            "##" => Some(Color::Black),
            "()" => Some(Color::White),
            text => symbols::side(&fold(text)),
        }
    }

    /// Makes a `score` that is one number the label of a position.
    pub fn take_label(&mut self, record: &mut Record) -> Result<(), Fault> {
        let Some(label) = self.number(Field::Score) else { return Ok(()) };
        if label.abs() > 64.0 {
            return Err(format!("the score {label} is not from -64 to 64").into());
        }
        record.label = Some(label);
        self.0.remove(&Field::Score);
        Ok(())
    }

    /// Adds the fields to a game whose moves have been played, and which starts on `line`.
    pub fn apply(
        &self,
        record: &mut Record,
        line: u64,
        warnings: &mut Warnings,
    ) -> Result<(), Fault> {
        for (field, value) in &self.0 {
            if let Field::Tag(tag) = field {
                record.set_tag(*tag, value);
            }
        }
        let written = [Field::Score, Field::Result].map(|field| Score::recorded(self.get(field)?));
        let scores: Vec<Score> =
            self.discs(record).into_iter().chain(written.into_iter().flatten()).collect();
        let mut results = (record.result.into_iter().chain(self.result(record)))
            .chain(scores.iter().filter_map(|score| score.result(record)));
        let result = match self.winner(record) {
            None => results.next(),
            // Some tables put the winner's discs first.
            Some(stated) => {
                let turned = scores.iter().filter_map(|score| match *score {
                    Score::Pair(a, b) => Score::Pair(b, a).result(record),
                    _ => None,
                });
                let agrees = |result: &GameResult| result.outcome.winner() == stated.winner();
                results.chain(turned).find(agrees).or(Some(stated.into()))
            }
        };
        result.into_iter().for_each(|result| record.set_result(result));
        for (field, score) in [Field::Score, Field::Result].into_iter().zip(written) {
            if let Some(text) =
                self.get(field).filter(|_| score.is_some_and(|score| score.is_unheeded(record)))
            {
                warnings.add_unknown_result(line, text, record);
                return Ok(());
            }
        }
        if record.final_result().is_some() || scores.iter().any(|score| score.repeats_board(record))
        {
            return Ok(());
        }
        if let Some(score) = self.number(Field::Score)
            && record.player(Color::Black).is_some()
        {
            return Err(format!(
                "the score {score} could be Black's discs or a margin, and the moves do not end \
                 the game; call it \"black discs\" or \"black margin\""
            )
            .into());
        }
        let worded = self.get(Field::Score).filter(|_| self.number(Field::Score).is_none());
        if let Some(text) = self.get(Field::Result).or(self.get(Field::Winner)).or(worded) {
            warnings.add_unknown_result(line, text, record);
        }
        Ok(())
    }

    fn number(&self, field: Field) -> Option<f32> {
        number(&fold(self.get(field)?).replace(',', "."))
    }

    /// A result as PGN or SGF would give it.
    fn result(&self, record: &Record) -> Option<GameResult> {
        let written = self.get(Field::Result).and_then(|text| {
            let text = fold(text).replace(' ', "");
            match tokens(&text).collect::<Vec<_>>()[..] {
                [Token::Result(score)] => score?.literal(record),
                // A bare number does not say whose it is.
                _ if number(&text).is_some() => None,
                _ => sgf::result(&text),
            }
        });
        written.or_else(|| Some(Outcome::Margin(self.number(Field::BlackMargin)?).into()))
    }

    fn discs(&self, record: &Record) -> Option<Score> {
        let end = record.game.position();
        let count = |field, color| {
            let count = self
                .number(field)
                .filter(|count| count.fract() == 0.0 && (0.0..=64.0).contains(count))?;
            // Alone, a "score" that the board shows may be a margin, or leave out empty squares.
            let margin = end.result_for(color).map(f32::from);
            Some((count as u32, margin == Some(count) || end.discs(color).len() == count as u32))
        };
        match (count(Field::BlackDiscs, Color::Black), count(Field::WhiteDiscs, Color::White)) {
            (Some((0, _)), Some((0, _))) => None,
            (Some((black, _)), Some((white, _))) => Some(Score::Discs(black, white)),
            _ if self.has(Field::BlackDiscs) && self.has(Field::WhiteDiscs) => None,
            (Some((black, false)), None) => Some(Score::Discs(black, 64 - black)),
            (None, Some((white, false))) => Some(Score::Discs(64 - white, white)),
            _ => None,
        }
    }

    fn winner(&self, record: &Record) -> Option<Outcome> {
        let text = self.get(Field::Winner).or(self.get(Field::Result))?;
        let word = fold(text).to_lowercase();
        let named = [Color::Black, Color::White]
            .into_iter()
            .find(|&color| record.player(color) == Some(text));
        let color =
            color_at(&word).filter(|&(_, length)| length == word.len()).map(|found| found.0);
        Some(match (named.or(color), word.as_str()) {
            (Some(color), _) => Outcome::Winner(color),
            (_, "b") => Outcome::Winner(Color::Black),
            (_, "w") => Outcome::Winner(Color::White),
            (_, "draw" | "tie") => Outcome::Margin(0.0),
            // Tables number the sides in many ways, so a number is left to the board.
            _ => return None,
        })
    }
}
