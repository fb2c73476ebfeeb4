//! NumPy arrays of boards, masks and small numbers, in and out.

use montano_core::{Board, Color, Move, Position, SquareSet};
use numpy::{
    Element, PyArray1, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::{
    exceptions::PyTypeError,
    intern,
    prelude::*,
    types::{PyBool, PyTuple},
};

use crate::errors::invalid;

/// The 64 squares, and the pass.
pub const ACTIONS: usize = 65;

/// The bits of each byte, lowest first.
static BITS: [[bool; 8]; 256] = {
    let mut table = [[false; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        table[at / 8][at % 8] = (at / 8) >> (at % 8) & 1 == 1;
        at += 1;
    }
    table
};

#[inline(always)]
fn plane(set: SquareSet) -> [[bool; 8]; 8] {
    set.0.to_le_bytes().map(|row| BITS[usize::from(row)])
}

/// An array that takes over `elements`, without a copy.
pub fn array<'py, T: Element>(
    py: Python<'py>,
    elements: Vec<T>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    PyArray1::from_vec(py, elements).reshape(shape)
}

/// For each board, a plane of the mover's discs and one of the opponent's.
pub fn planes(boards: impl Iterator<Item = Board>) -> Vec<bool> {
    let pairs: Vec<_> = boards.map(|board| [plane(board.mover), plane(board.opponent)]).collect();
    pairs.into_flattened().into_flattened().into_flattened()
}

/// For each set of legal squares, a flag for each action. Without a square, the pass is set.
pub fn masks(legal: &[SquareSet]) -> Vec<bool> {
    let mut flags = Vec::with_capacity(legal.len() * ACTIONS);
    for &squares in legal {
        flags.extend_from_slice(plane(squares).as_flattened());
        flags.push(squares.is_empty());
    }
    flags
}

/// A move as a number. A finished game takes the pass.
pub fn action(play: Option<Move>) -> i32 {
    play.unwrap_or(Move::Pass).to_byte().into()
}

/// A board under Othello's rules, with Black to move.
pub fn position_of(board: Board) -> Position {
    Position::from_discs(board.mover, board.opponent, Color::Black).expect("a board is sound")
}

/// The argument `boards`, of shape (N, 2, 8, 8).
pub fn boards(value: &Bound<'_, PyAny>) -> PyResult<Vec<Board>> {
    let (py, array) = (value.py(), as_array("boards", value)?);
    let &[size, 2, 8, 8] = array.shape() else {
        let found = PyTuple::new(py, array.shape())?;
        return Err(invalid(format_args!("boards has shape {found}: expected (N, 2, 8, 8)")));
    };
    if array.dtype().kind() == b'b' {
        let numpy = py.import(intern!(py, "numpy"))?;
        let bytes = numpy.call_method1(intern!(py, "ascontiguousarray"), (&array,))?;
        let bytes = bytes.call_method1(intern!(py, "view"), ("uint8",))?;
        let bytes = bytes.cast::<PyArrayDyn<u8>>()?.try_readonly()?;
        let bytes = bytes.as_slice()?;
        let packed: Option<_> = py.detach(|| bytes.as_chunks().0.iter().map(packed).collect());
        if let Some(boards) = packed {
            return Ok(boards);
        }
    }
    // This way is slower, and names what is wrong.
    let expected = Expected { name: "boards", shape: &[size, 2, 8, 8], max: 1 };
    Ok(expected.positions(value, &vec![Color::Black; size])?.iter().map(Position::board).collect())
}

/// The board of two planes of zeros and ones, unless both have a disc on one square.
fn packed(planes: &[u8; 128]) -> Option<Board> {
    // The product has the lowest bit of each byte in its top byte.
    const LOWEST: u64 = 0x0101_0101_0101_0101;
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let rows = planes.as_chunks().0;
    let row =
        |at: usize| ((u64::from_le_bytes(rows[at]) & LOWEST).wrapping_mul(GATHER) >> 56) as u8;
    let [mover, opponent] = [0, 8]
        .map(|first| SquareSet(u64::from_le_bytes(std::array::from_fn(|at| row(first + at)))));
    (mover & opponent).is_empty().then_some(Board { mover, opponent })
}

fn as_array<'py>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    let py = value.py();
    let converted = py.import(intern!(py, "numpy"))?.call_method1(intern!(py, "asarray"), (value,));
    let named =
        |error: PyErr| PyErr::from_type(error.get_type(py), format!("{name}: {}", error.value(py)));
    Ok(converted.map_err(named)?.cast_into()?)
}

/// An argument that should be an array of whole numbers, or nested lists of them.
pub struct Expected<'a> {
    pub name: &'a str,
    pub shape: &'a [usize],
    /// Numbers go from 0 to this. If it is 1, they may be booleans.
    pub max: u8,
}

impl Expected<'_> {
    /// The elements of `value`, with the last index running fastest.
    pub fn read(&self, value: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
        let (py, Self { name, shape, max }) = (value.py(), self);
        let numpy = py.import(intern!(py, "numpy"))?;
        let array = &as_array(name, value)?;
        if array.shape() != *shape {
            let (found, wanted) = (PyTuple::new(py, array.shape())?, PyTuple::new(py, *shape)?);
            return Err(invalid(format_args!("{name} has shape {found}: expected {wanted}")));
        }
        let kind = array.dtype().kind();
        if !(kind == b'i' || kind == b'u' || kind == b'b' && *max == 1) {
            // A list is not to blame for the one type that NumPy gave all its elements.
            self.check_each(&numpy.call_method1("asarray", (value, "object"))?)?;
            let message = format!("{name} has dtype {}: expected integers", array.dtype());
            return Err(PyTypeError::new_err(message));
        }
        let wide = numpy.call_method1(intern!(py, "require"), (array, "int64", "CA"))?;
        let wide = wide.cast::<PyArrayDyn<i64>>()?.try_readonly()?;
        let numbers = wide.as_slice()?;
        match numbers.iter().position(|number| !(0..=i64::from(*max)).contains(number)) {
            Some(at) => Err(self.out_of_range(at, &array.call_method1("item", (at,))?)),
            None => Ok(numbers.iter().map(|&number| number as u8).collect()),
        }
    }

    /// Fails at the first of an array's objects that is not a number in range.
    fn check_each(&self, objects: &Bound<'_, PyAny>) -> PyResult<()> {
        for (at, item) in objects.getattr("flat")?.try_iter()?.enumerate() {
            let item = item?;
            if !item.hasattr("__index__")? || self.max > 1 && item.is_instance_of::<PyBool>() {
                let message = format!("{} is {}: expected an integer", self.at(at), item.repr()?);
                return Err(PyTypeError::new_err(message));
            }
            if !item.extract::<u8>().is_ok_and(|number| number <= self.max) {
                return Err(self.out_of_range(at, &item));
            }
        }
        Ok(())
    }

    fn out_of_range(&self, at: usize, item: &Bound<'_, PyAny>) -> PyErr {
        invalid(format_args!("{} is {item}: expected 0 to {}", self.at(at), self.max))
    }

    /// An element as Python would index it.
    fn at(&self, mut flat: usize) -> String {
        let mut indices = Vec::new();
        for length in self.shape.iter().rev() {
            indices.insert(0, (flat % length).to_string());
            flat /= length;
        }
        format!("{}[{}]", self.name, indices.join(", "))
    }

    /// The positions in an array that ends in the shape (2, 8, 8), with a mover for each.
    pub fn positions(&self, value: &Bound<'_, PyAny>, movers: &[Color]) -> PyResult<Vec<Position>> {
        let set = |plane: &[u8]| {
            SquareSet(plane.iter().rev().fold(0, |bits, &bit| bits << 1 | u64::from(bit)))
        };
        let elements = self.read(value)?;
        let boards = elements.chunks(128).zip(movers).enumerate();
        let positions = boards.map(|(index, (planes, &mover))| {
            let (own, other) = (set(&planes[..64]), set(&planes[64..]));
            let (black, white) = if mover == Color::Black { (own, other) } else { (other, own) };
            Position::from_discs(black, white, mover).map_err(|error| {
                let at = 128 * index + (own & other).0.trailing_zeros() as usize;
                invalid(format_args!("{} and {}: {error}", self.at(at), self.at(at + 64)))
            })
        });
        positions.collect()
    }
}
