//! A dataset as NumPy's archive, with arrays of any type of number.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek},
};

use montano_core::{Color, Move, Position, Rules, SquareSet};
use montano_formats::Place;
use npyz::{NpyHeader, Order};
use zip::{ZipArchive, result::ZipError};

use super::{Entries, entry, under_rules, with_numbers};
use crate::{
    LabelledPosition,
    dataset::{
        SourceError,
        columns::{
            ACTIONS, BOARDS, EXACT, GAME, IN_HAND, MOVE, MOVE_SCORES, PLAYER, RESULT, RULES, SCORE,
        },
    },
    recipe::Targets,
};

/// The arrays that are read, and the shape of a row of each. A file must have the first two.
const ARRAYS: [(&str, &[usize]); 11] = [
    (BOARDS, &[2, 8, 8]),
    (SCORE, &[]),
    (EXACT, &[]),
    (GAME, &[]),
    (RESULT, &[]),
    (PLAYER, &[]),
    (MOVE, &[]),
    (RULES, &[]),
    (IN_HAND, &[]),
    (MOVE_SCORES, &[ACTIONS]),
    (POLICIES, &[ACTIONS]),
];

/// The most bytes of an array's header. NumPy writes 128 for an array of plain numbers.
const MAX_HEADER: u64 = 1024;

/// Each action's probability, as self-play in Python gives it.
const POLICIES: &str = "policies";

pub(crate) fn open(file: File) -> Result<Entries, SourceError> {
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(SourceError::damaged)?;
    let (mut arrays, mut rows) = (Vec::new(), None);
    for (index, (name, row)) in ARRAYS.into_iter().enumerate() {
        let array = match archive.by_name(&format!("{name}.npy")) {
            Ok(packed) => Some(Array::unpack(packed, name, row, &mut rows)?),
            Err(ZipError::FileNotFound) if index >= 2 => None,
            Err(ZipError::FileNotFound) => {
                let cause = format!("this zip file is no NumPy dataset: it has no array {name:?}");
                return Err(SourceError::File(cause));
            }
            Err(error) => return Err(SourceError::damaged(error)),
        };
        arrays.push(array);
    }
    Ok(Box::new((1..=rows.unwrap_or(0) as u64).map(move |row| {
        let mut cells: [Vec<f64>; ARRAYS.len()] = Default::default();
        for (cell, array) in cells.iter_mut().zip(&mut arrays) {
            *cell = array.as_mut().map_or(Ok(Vec::new()), Array::next_row)?;
        }
        entry(labelled(cells, row), Place { game: row, line: None })
    })))
}

/// A row, from its part of each of [`ARRAYS`]. That of a missing array is empty.
fn labelled(cells: [Vec<f64>; ARRAYS.len()], row: u64) -> Result<LabelledPosition, String> {
    let [planes, scalars @ .., move_scores, policy] = cells;
    let [score, exact, game, result, player, played, rules, in_hand] =
        scalars.map(|cell| cell.first().copied().filter(|number| !number.is_nan()));
    if let Some(number) = planes.iter().chain(&player).find(|&&bit| bit != 0.0 && bit != 1.0) {
        return Err(format!("{BOARDS} or {PLAYER} holds {number}: expected 0 or 1"));
    }
    let set =
        |plane: &[f64]| SquareSet(plane.iter().rev().fold(0, |set, &bit| set << 1 | bit as u64));
    let (own, other) = (set(&planes[..64]), set(&planes[64..]));
    let position = match player {
        Some(1.0) => Position::from_discs(other, own, Color::White),
        _ => Position::from_discs(own, other, Color::Black),
    };
    let position = position.map_err(|error| error.to_string())?;
    let number = rules.unwrap_or(0.0);
    let rules = (0..).zip(Rules::ALL).find(|&(known, _)| f64::from(known) == number);
    let (_, rules) = rules.ok_or_else(|| format!("{RULES} is {number}: expected 0, 1 or 2"))?;
    let position = under_rules(position, rules, in_hand)?;
    let mut labelled = with_numbers(position, row, [score, exact, game, result])?;
    if let Some(action) = played.filter(|&action| action >= 0.0) {
        let wrong = || format!("{MOVE} is {action}: expected an action from 0 to 64, or -1");
        labelled.played = Some(Move::from_byte(action as u8).ok_or_else(wrong)?);
    }
    let scored = SquareSet::ALL.into_iter().zip(move_scores).filter(|(_, score)| !score.is_nan());
    labelled.move_scores = scored.map(|(square, score)| (square, score as f32)).collect();
    if labelled.move_scores.is_empty() {
        add_policy(&mut labelled, &policy)?;
    }
    Ok(labelled)
}

/// Gives a row the move scores from which the default recipe makes `policy` again. Those are not
/// proved, so an exact row gets only the likeliest move.
fn add_policy(labelled: &mut LabelledPosition, policy: &[f64]) -> Result<(), String> {
    if let Some(share) = policy.iter().find(|share| **share < 0.0 || share.is_infinite()) {
        return Err(format!("{POLICIES} holds {share}: expected probabilities"));
    }
    let shares = || SquareSet::ALL.into_iter().zip(policy).filter(|(_, share)| **share > 0.0);
    let Some((likeliest, max)) = shares().max_by(|a, b| a.1.total_cmp(b.1)) else { return Ok(()) };
    labelled.played.get_or_insert(likeliest.into());
    if let Some(score) = labelled.score.filter(|_| !labelled.exact) {
        let temperature = Targets::default().policy_temperature;
        let loss = |share: &f64| (temperature * (max / share).ln()) as f32;
        labelled.move_scores =
            shares().map(|(square, share)| (square, (score - loss(share)).max(-64.0))).collect();
    }
    Ok(())
}

/// An array that is read a row at a time. A zip file gives one of its files at a time, so each is
/// unpacked into a nameless one.
struct Array {
    elements: BufReader<File>,
    /// The bytes of a row, and of one element.
    row: Vec<u8>,
    size: usize,
    number: fn(&[u8]) -> f64,
}

impl Array {
    /// Holds the array to the shape of a `row`, and to the number of `rows` if that is known.
    fn unpack(
        mut packed: impl Read,
        name: &str,
        row: &[usize],
        rows: &mut Option<usize>,
    ) -> Result<Self, SourceError> {
        let wrong = |cause: String| SourceError::File(format!("the array {name:?} {cause}"));
        let header = NpyHeader::from_reader(packed.by_ref().take(MAX_HEADER))
            .map_err(|_| wrong("has no sound header".into()))?;
        let shape: Vec<_> = header.shape().iter().map(|&size| size as usize).collect();
        let dtype = header.dtype().descr().replace('\'', "");
        let rows = *rows.get_or_insert(shape.first().copied().unwrap_or(0));
        let wanted = [&[rows], row].concat();
        if shape != wanted {
            return Err(wrong(format!("has shape {shape:?}: expected {wanted:?}")));
        }
        if header.order() == Order::Fortran && !row.is_empty() {
            return Err(wrong(
                "is in Fortran's order; save it after numpy.ascontiguousarray".into(),
            ));
        }
        let (size, number) = element(&dtype).ok_or_else(|| {
            wrong(format!("has type {dtype:.24}: expected bool, integers or floats"))
        })?;
        let row = vec![0; size * row.iter().product::<usize>()];
        let mut elements = tempfile::tempfile()?;
        let length = io::copy(&mut packed, &mut elements)
            .map_err(|error| wrong(format!("cannot be unpacked: {error}")))?;
        if Some(length as usize) != rows.checked_mul(row.len()) {
            return Err(wrong("is not as long as its shape says".into()));
        }
        elements.rewind()?;
        Ok(Self { elements: BufReader::new(elements), row, size, number })
    }

    fn next_row(&mut self) -> io::Result<Vec<f64>> {
        self.elements.read_exact(&mut self.row)?;
        Ok(self.row.chunks_exact(self.size).map(self.number).collect())
    }
}

/// The size of an element of one of NumPy's types, and a function that reads it.
type Element = (usize, fn(&[u8]) -> f64);

fn element(dtype: &str) -> Option<Element> {
    fn all<const N: usize>(bytes: &[u8]) -> [u8; N] {
        std::array::from_fn(|at| bytes[at])
    }
    Some(match dtype {
        "|b1" | "|u1" => (1, |bytes| bytes[0].into()),
        "|i1" => (1, |bytes| bytes[0].cast_signed().into()),
        "<i2" => (2, |bytes| i16::from_le_bytes(all(bytes)).into()),
        "<u2" => (2, |bytes| u16::from_le_bytes(all(bytes)).into()),
        "<i4" => (4, |bytes| i32::from_le_bytes(all(bytes)).into()),
        "<u4" => (4, |bytes| u32::from_le_bytes(all(bytes)).into()),
        "<i8" => (8, |bytes| i64::from_le_bytes(all(bytes)) as f64),
        "<u8" => (8, |bytes| u64::from_le_bytes(all(bytes)) as f64),
        "<f2" => (2, |bytes| half::f16::from_le_bytes(all(bytes)).into()),
        "<f4" => (4, |bytes| f32::from_le_bytes(all(bytes)).into()),
        "<f8" => (8, |bytes| f64::from_le_bytes(all(bytes))),
        _ => return None,
    })
}
