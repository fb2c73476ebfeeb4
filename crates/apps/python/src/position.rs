use montano_core::{self as core, Color, Rules};
use numpy::PyArrayDyn;
use pyo3::{prelude::*, types::PyType};

use crate::{
    arguments::{self, COLORS},
    arrays::{self, Expected},
    errors::invalid,
};

/// A state of the game, from a transcript such as "f5d6c3" or an OBF board. It never changes.
#[pyclass(module = "montano", frozen, eq, hash, str = "{0}")]
#[derive(PartialEq, Hash)]
pub struct Position(pub core::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text = "", rules = "othello"))]
    fn new(text: &str, rules: &str) -> PyResult<Self> {
        Ok(Self(arguments::game(text, rules)?.position()))
    }

    /// The position that has these planes, under Othello rules.
    #[staticmethod]
    #[pyo3(signature = (board, to_move = "black"))]
    fn from_array(board: &Bound<'_, PyAny>, to_move: &str) -> PyResult<Self> {
        let expected = Expected { name: "board", shape: &[2, 8, 8], max: 1 };
        Ok(Self(expected.positions(board, &[arguments::color(to_move)?])?[0]))
    }

    /// The mover's discs and the opponent's, as booleans of shape (2, 8, 8).
    #[pyo3(name = "to_array")]
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        arrays::array(py, arrays::planes([self.0.board()].into_iter()), &[2, 8, 8])
    }

    /// The rules in force.
    #[getter]
    fn rules(&self) -> &'static str {
        self.0.rules().name()
    }

    /// "black" or "white".
    #[getter(to_move)]
    fn mover(&self) -> &'static str {
        COLORS[usize::from(arguments::player(self.0.to_move()))].0
    }

    /// The numbers of Black's discs and of White's.
    #[getter]
    fn discs(&self) -> (u32, u32) {
        (self.0.discs(Color::Black).len(), self.0.discs(Color::White).len())
    }

    /// The number of empty squares.
    #[getter]
    fn empties(&self) -> u32 {
        self.0.empties()
    }

    /// Whether neither side can place a disc.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// Black's final margin, with empty squares going to the winner, once the game is over.
    #[getter]
    fn result(&self) -> Option<i32> {
        self.0.result_for(Color::Black).map(|margin| margin.discs())
    }

    /// The legal squares, or only "pass", or nothing when the game is over.
    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves().map(|legal| legal.to_string()).collect()
    }

    /// The same moves as numbers: 0 is a1, 7 is h1, 63 is h8 and 64 is the pass.
    fn legal_actions(&self) -> Vec<u32> {
        self.0.legal_moves().map(|legal| legal.to_byte().into()).collect()
    }

    /// The position after a move, which is a name or an action.
    #[pyo3(signature = (play, /))]
    fn play(&self, play: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.play(arguments::play(play)?).map(Self).map_err(invalid)
    }

    fn __repr__(&self) -> String {
        match self.0.rules() {
            Rules::Othello => format!("Position('{}')", self.0),
            _ => format!("<Position {} under {} rules>", self.0, self.rules()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,))> {
        if self.0.rules() != Rules::Othello {
            return Err(invalid("a classic position is given by its moves: pickle its Game"));
        }
        Ok((py.get_type::<Self>(), (self.0.to_string(),)))
    }

    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: &Bound<'py, PyAny>) -> Bound<'py, Self> {
        this
    }
}
