//! NumPy's archive: a zip file with a `.npy` file for each array.
//!
//! An array starts with its length, and a zip file holds one array after another. So each waits in
//! a nameless file beside the archive until the last row is known.

use std::{
    fs::File,
    io::{self, Seek, Write},
    path::Path,
};

use montano_core::{Color, Move, Position, SquareSet};
use montano_store::NewFile;
use npyz::{DType, WriteOptions, WriterBuilder};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::Format;
use crate::dataset::columns::{ACTIONS, BOARDS, Column, LEGAL, PLAYER, Values};

/// Some rows of an array.
struct Array {
    name: &'static str,
    /// NumPy's name for the type of an element.
    dtype: &'static str,
    /// The shape of one row.
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

pub(super) struct Npz {
    file: NewFile,
    arrays: Vec<(Array, File)>,
    rows: usize,
}

impl Npz {
    pub fn new(file: NewFile, path: &Path, blank: &[Column]) -> io::Result<Self> {
        let directory = std::path::absolute(path)?.with_file_name("");
        let spooled = |array| Ok((array, tempfile::tempfile_in(&directory)?));
        let arrays = blank.iter().flat_map(arrays).map(spooled).collect::<io::Result<_>>()?;
        Ok(Self { file, arrays, rows: 0 })
    }
}

impl Format for Npz {
    fn write(&mut self, columns: &[Column]) -> io::Result<()> {
        self.rows += columns[0].1.len();
        let mut parts = columns.iter().flat_map(arrays).zip(&mut self.arrays);
        parts.try_for_each(|(part, (_, spool))| spool.write_all(&part.bytes))
    }

    fn finish(self: Box<Self>) -> io::Result<NewFile> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(1))
            .large_file(true);
        let mut archive = ZipWriter::new_stream(self.file);
        for (array, mut spool) in self.arrays {
            archive.start_file(format!("{}.npy", array.name), options)?;
            let shape = [self.rows].into_iter().chain(array.shape).map(|size| size as u64);
            WriteOptions::new_header_only()
                .dtype(DType::Plain(array.dtype.parse().expect("NumPy has this type")))
                .shape(&shape.collect::<Vec<_>>())
                .writer(&mut archive)
                .write_header_only()?;
            spool.rewind()?;
            io::copy(&mut spool, &mut archive)?;
        }
        Ok(archive.finish()?.into_inner())
    }
}

/// The arrays that stand for a column. What is not known is NaN, or -1 among whole numbers.
fn arrays(&(name, ref values): &Column) -> Vec<Array> {
    let array = |dtype, shape: &[usize], bytes| Array { name, dtype, shape: shape.to_vec(), bytes };
    vec![match values {
        Values::Positions(positions) => return of_positions(positions),
        Values::Rules(rules) => array("|i1", &[], rules.iter().map(|&rules| rules as u8).collect()),
        Values::Moves(moves) => array(
            "|i1",
            &[],
            moves.iter().map(|play| play.map_or(u8::MAX, Move::to_byte)).collect(),
        ),
        Values::MoveScores(rows) => {
            let by_action = rows.iter().map(|scores| {
                let mut all = [f32::NAN.to_le_bytes(); ACTIONS];
                scores.iter().for_each(|(at, score)| all[at.index()] = score.to_le_bytes());
                all
            });
            array(
                "<f4",
                &[ACTIONS],
                by_action.collect::<Vec<_>>().into_flattened().into_flattened(),
            )
        }
        Values::Scores(scores) => {
            let floats = scores.iter().map(|score| score.unwrap_or(f32::NAN));
            array("<f4", &[], floats.flat_map(f32::to_le_bytes).collect())
        }
        Values::Flags(flags) => array("|b1", &[], flags.iter().map(|&flag| flag.into()).collect()),
        Values::Counts(counts) => array("|i1", &[], counts.clone()),
        Values::Numbers(numbers) => {
            array("<i8", &[], numbers.iter().flat_map(|number| number.to_le_bytes()).collect())
        }
        Values::Lists(lists, longest) => {
            let mut padded = vec![u8::MAX; lists.len() * longest];
            for (row, list) in padded.chunks_mut(*longest).zip(lists) {
                row[..list.len()].copy_from_slice(list);
            }
            array("|i1", &[*longest], padded)
        }
    }]
}

fn of_positions(positions: &[Position]) -> Vec<Array> {
    let plane = |set: SquareSet| std::array::from_fn::<u8, 64, _>(|at| (set.0 >> at & 1) as u8);
    let (mut boards, mut legal, mut players) = (Vec::new(), Vec::new(), Vec::new());
    for position in positions {
        let (board, squares) = (position.board(), position.legal_squares());
        boards.extend_from_slice([board.mover, board.opponent].map(plane).as_flattened());
        legal.extend_from_slice(&plane(squares));
        legal.push(squares.is_empty().into());
        players.push((position.to_move() == Color::White).into());
    }
    vec![
        Array { name: BOARDS, dtype: "|b1", shape: vec![2, 8, 8], bytes: boards },
        Array { name: LEGAL, dtype: "|b1", shape: vec![ACTIONS], bytes: legal },
        Array { name: PLAYER, dtype: "|i1", shape: vec![], bytes: players },
    ]
}
