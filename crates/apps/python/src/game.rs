use montano_core::{self as core, Move, Rules};
use pyo3::{prelude::*, types::PyType};

use crate::{arguments, errors::invalid, position::Position};

/// A starting position and the moves played from it. `text` is a transcript or an OBF board.
#[pyclass(module = "montano", eq)]
#[derive(PartialEq)]
pub struct Game(pub core::Game);

/// The class, its arguments for the starting position, and the moves.
type Pickled<'py> = (Bound<'py, PyType>, (String, &'static str), Vec<String>);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (text = "", rules = "othello"))]
    fn new(text: &str, rules: &str) -> PyResult<Self> {
        arguments::game(text, rules).map(Self)
    }

    /// Where the game stands.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position())
    }

    /// The moves so far, passes included.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.0.moves().iter().map(Move::to_string).collect()
    }

    /// The squares played, without passes.
    #[getter]
    fn transcript(&self) -> String {
        self.0.transcript()
    }

    /// Every position so far, from the start to where the game stands.
    fn positions(&self) -> Vec<Position> {
        self.0.positions().map(Position).collect()
    }

    /// Plays a move, which is a name or an action. A forced pass may be left out.
    #[pyo3(signature = (play, /))]
    fn play(&mut self, play: &Bound<'_, PyAny>) -> PyResult<()> {
        self.0.play_implying_pass(arguments::play(play)?).map_err(invalid)
    }

    /// Takes back the last move, if there is one, and returns it.
    fn undo(&mut self) -> Option<String> {
        self.0.undo().map(|undone| undone.to_string())
    }

    fn __repr__(&self) -> String {
        format!("<Game {:?} at {}>", self.transcript(), self.0.position())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Pickled<'py> {
        let (start, rules) = (self.0.start(), self.0.start().rules());
        let text = if rules == Rules::Othello { start.to_string() } else { String::new() };
        (py.get_type::<Self>(), (text, rules.name()), self.moves())
    }

    fn __setstate__(&mut self, moves: Vec<Bound<'_, PyAny>>) -> PyResult<()> {
        moves.iter().try_for_each(|played| self.play(played))
    }
}
