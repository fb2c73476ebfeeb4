//! What one line of free text is.

use montano_core::{Move, Position, Rules, Square};

use crate::{
    Record, Tag,
    error::Fault,
    fields::{Field, Fields},
    fold,
    grid::Grid,
    indices,
    lines::Lines,
    moves::{
        MIN_AMONG_WORDS, Token, is_like_squares, is_separator, longest_chain, next_token,
        squares_in, tokens,
    },
    score::Score,
    symbols,
    transcript::{is_start, is_wordy, play_line, starts_with_move, uncommented},
};

/// So many moves in a row are the game, even after words that name other squares.
const UNMISTAKABLE: usize = 10;

pub(crate) enum Kind {
    /// A comment, a rule or a frame.
    Decoration,
    /// The start of a board.
    Board,
    /// The start of a grid, which takes more than one line to tell.
    Grid(Grid),
    /// Moves, or what was meant for them.
    Moves(Moves),
    Fields(Fields),
    /// Only a result.
    Result(Score),
    /// Two numbers with a dash, which need not be a result.
    BareResult(Score),
    Words,
}

#[derive(Default)]
pub(crate) struct Moves {
    /// The folded line from its first move on.
    pub text: String,
    /// The moves, if they are written as numbers.
    pub indices: Option<Vec<i64>>,
    /// The name before them, as in `Tiger: f5d6c3d3c4`.
    pub name: Option<String>,
    /// Whether they come in the middle of a sentence.
    among_words: bool,
}

impl Moves {
    pub fn bare(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// Whether they are squares with nothing before them.
    pub fn is_bare(&self) -> bool {
        !self.is_introduced()
            && self.indices.is_none()
            && !is_start(&self.text)
            && !symbols::is_damaged_board(&self.text)
    }

    /// The result, if they are two numbers that fill the board, as in `19 45`.
    pub fn disc_count(&self) -> Option<Score> {
        match *self.indices.as_deref()? {
            [black @ 0..=64, white] if white == 64 - black => {
                Some(Score::Pair(black as u32, white as u32))
            }
            _ => None,
        }
    }

    fn is_introduced(&self) -> bool {
        self.name.is_some() || self.among_words
    }

    /// Every square that the line names, even inside a mistyped word.
    pub fn squares(&self) -> Vec<Square> {
        match &self.indices {
            Some(numbers) => {
                numbers.iter().filter_map(|&number| indices::to_move(number)?.square()).collect()
            }
            None => squares_in(&self.text).collect(),
        }
    }

    pub fn play(&self, record: &mut Record) -> Result<(), Fault> {
        match &self.indices {
            Some(numbers) => indices::play(record, numbers)?,
            None => play_line(record, &self.text)?,
        }
        if self.among_words {
            record.tags.remove(&Tag::Title);
        }
        Ok(())
    }
}

impl Kind {
    /// That of the line with this index for [`Lines::peek`].
    pub fn at(lines: &mut Lines, index: usize, rules: Rules) -> Option<Self> {
        Grid::find(lines, index, rules)
            .map(Self::Grid)
            .or_else(|| Some(Self::of(&lines.peek(index)?.text)))
    }

    /// That of a line on its own, which is never a grid.
    pub fn of(raw: &str) -> Self {
        // Most lines of a large file are nothing but squares.
        if !raw.is_empty() && 2 * longest_chain(raw) == raw.len() {
            return Self::Moves(Moves::bare(raw));
        }
        let line = uncommented(&fold(
            raw.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}'),
        ));
        let line = line.trim_end_matches('\u{1a}');
        if symbols::is_decoration(line) {
            return Self::Decoration;
        }
        if symbols::is_hexadecimal(line) {
            return Self::Words;
        }
        if symbols::is_board(line) {
            return Self::Board;
        }
        if line.starts_with(|c: char| !c.is_alphabetic())
            && line.matches(['(', '[']).count() <= 1
            && let Some(numbers) = indices::parse(line)
        {
            return Self::Moves(Moves { indices: Some(numbers), ..Moves::bare(line) });
        }
        let runs = runs(line);
        let longest = runs.iter().map(|run| run.squares).max().unwrap_or(0);
        let has_words = tokens(line).any(|token| token == Token::Word);
        if longest > 0 && !has_words || is_start(line) {
            return Self::Moves(Moves::bare(line));
        }
        if let Some(fields) = Fields::of_line(raw)
            && longest < 2
            && !(fields.has(Field::Tag(Tag::Title)) && longest > 0)
        {
            return Self::Fields(fields);
        }
        if longest == 0 {
            let bare = tokens(line).filter(|_| !has_words).find_map(|token| match token {
                Token::Result(score) => Some(score),
                _ => None,
            });
            match (Score::read(line), bare) {
                (Some(score), _) => return Self::Result(score),
                (None, Some(Some(score))) => return Self::BareResult(score),
                (None, Some(None)) => return Self::Decoration,
                (None, None) => {}
            }
            if let Some(side) = symbols::turn(line) {
                return Self::Fields(Fields([(Field::Mover, side.to_string())].into()));
            }
            if !has_words && starts_with_move(line) {
                return Self::Moves(Moves::bare(line));
            }
        }
        let is_only_signs = !line.contains(char::is_alphanumeric);
        find_moves(line, &runs)
            .map_or(if is_only_signs { Self::Decoration } else { Self::Words }, Self::Moves)
    }
}

/// Moves in a row, with no word between them.
struct Run<'a> {
    /// The line from the first of them on.
    from: &'a str,
    squares: usize,
    /// The line from the word before them on.
    word_before: Option<&'a str>,
    /// The line from the word after them on.
    word_after: &'a str,
}

fn runs(line: &str) -> Vec<Run<'_>> {
    let (mut runs, mut rest) = (Vec::<Run>::new(), line);
    let (mut word_before, mut numbering, mut in_run) = (None, None, false);
    while let Some((token, from, after)) = next_token(rest) {
        match (token, runs.last_mut().filter(|_| in_run)) {
            (Token::Word, run) => {
                run.into_iter().for_each(|run| run.word_after = from);
                (word_before, numbering, in_run) = (Some(from), None, false);
            }
            (Token::Move(Move::Place(_)), Some(run)) => run.squares += 1,
            (Token::Move(Move::Place(_)), None) => {
                runs.push(Run {
                    from: numbering.unwrap_or(from),
                    squares: 1,
                    word_before,
                    word_after: "",
                });
                in_run = true;
            }
            (Token::Numbering(1), None) => numbering = Some(from),
            (Token::Side(_), None) => numbering = numbering.or(Some(from)),
            _ => numbering = None,
        }
        rest = after;
    }
    runs
}

/// The moves of a line that has words too, unless it only mentions squares.
fn find_moves(line: &str, runs: &[Run]) -> Option<Moves> {
    let first_word = |text| str::split(text, is_separator).next().unwrap_or_default();
    let is_mistyped = |word: &str| !word.contains("://") && longest_chain(word) >= MIN_AMONG_WORDS;
    let Some(longest) = runs.iter().rev().max_by_key(|run| run.squares) else {
        let mut words =
            line.split(is_separator).filter(|word| word.contains(char::is_alphabetic)).peekable();
        let is_damaged = line.split_whitespace().any(is_mistyped)
            || words.peek().is_some() && words.all(is_like_squares)
            || is_scrambled(line.trim())
            || symbols::is_damaged_board(line);
        return is_damaged.then(|| Moves::bare(line));
    };
    let first = &runs[0];
    let before = &line[..line.len() - first.from.len()];
    let is_few = longest.squares < MIN_AMONG_WORDS;
    if is_few && first.squares == 1 && is_sentence(line, first.word_after) {
        return None;
    }
    if first.word_before.is_none() || symbols::is_damaged_board(line) {
        return Some(Moves::bare(line));
    }
    if let Some((name, moves)) = line.split_once([':', ',', ';', '\t'])
        && name.len() <= before.len()
        && is_wordy(name)
        && starts_with_move(moves)
    {
        // As in `Best move: h8`.
        let is_mention = longest.squares == 1 && !opens(moves);
        return (!is_mention).then(|| Moves {
            name: Some(name.trim_matches('"').to_owned()),
            ..Moves::bare(moves)
        });
    }
    if is_few {
        let mistyped =
            line.split_whitespace().find(|word| is_mistyped(word)).and_then(|word| line.find(word));
        let from = mistyped.or((!is_wordy(line) && before.is_ascii()).then_some(0))?;
        return Some(Moves::bare(&line[from.min(before.len())..]));
    }
    let run = if longest.squares >= UNMISTAKABLE && first.squares < MIN_AMONG_WORDS {
        longest
    } else {
        first
    };
    let ahead = &line[..line.len() - run.from.len()];
    if ahead.rsplit(char::is_whitespace).next().is_some_and(|word| word.contains("://"))
        && run.squares < UNMISTAKABLE
    {
        return None;
    }
    // As in `The corners a1, a8, h1 and h8 count max`.
    if run.squares < UNMISTAKABLE
        && longest_chain(line) < 2
        && !opens(run.from)
        && is_wordy(run.word_after)
    {
        return None;
    }
    // A mistyped first move must not pass for a word.
    let mistyped = run.word_before.filter(|text| {
        let word = first_word(&text[..text.len() - run.from.len()]);
        is_like_squares(word) || is_mistyped(word)
    });
    Some(Moves { among_words: true, ..Moves::bare(mistyped.unwrap_or(run.from)) })
}

/// Whether a word is the letters and digits of squares, out of order.
fn is_scrambled(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && longest_chain(word) > 0
        && word.len().abs_diff(2 * digits) <= 1
}

/// Whether the first square of `text` starts a game under some rules.
fn opens(text: &str) -> bool {
    let first =
        [Rules::Othello, Rules::Classic].map(|rules| Position::start(rules).legal_squares());
    squares_in(text).take(1).all(|square| (first[0] | first[1]).contains(square))
}

/// Whether `words`, which end `line` after a square, go on as a sentence and not as its name.
fn is_sentence(line: &str, words: &str) -> bool {
    let before = &line[..line.len() - words.len()];
    let gap = &before[before.trim_end_matches(is_separator).len()..];
    let count = words.split_whitespace().filter(|word| squares_in(word).next().is_none()).count();
    match gap {
        "" => !words.starts_with(|c: char| c.is_ascii()) && !words.is_empty(),
        "'" => true,
        " " | ", " | "? " | "! " | ". " => {
            count >= 4 || count >= 2 && words.starts_with(char::is_lowercase)
        }
        _ => false,
    }
}
