//! Many games, stepped in one call.

use montano_core::{self as core, Color, Move, Rules, SquareSet, derive_seed, with_kernel};
use numpy::PyArray1;
use pyo3::{exceptions::PyIndexError, prelude::*};

use crate::{
    arguments::{self, COLORS},
    arrays::{self, ACTIONS, Expected},
    errors::invalid,
    position::Position,
    results::result,
};

/// A step of this many games returns about 200 MB.
const MAX_GAMES: u64 = 1 << 20;

/// `size` games that move together. With `auto_reset`, a game that ends starts again in the same
/// step; without it, it stays as it ended, and takes only the pass, which does nothing. `seed`
/// decides `random_actions`.
#[pyclass(module = "montano")]
pub struct BatchEnv {
    start: core::Position,
    auto_reset: bool,
    positions: Vec<core::Position>,
    /// The legal squares of each position.
    legal: Vec<SquareSet>,
    /// The seed of the next random actions.
    seed: u64,
}

/// For each game, whether it is over, and its margin for the side that has just ended it.
type Endings = (Vec<bool>, Vec<i8>);

impl BatchEnv {
    fn set(&mut self, positions: Vec<core::Position>) {
        self.legal = positions.iter().map(core::Position::legal_squares).collect();
        self.positions = positions;
    }

    fn check(&self, actions: &[u8]) -> PyResult<()> {
        let is_illegal = |(&action, legal): (&u8, &SquareSet)| match action {
            0..64 => legal.0 >> action & 1 == 0,
            _ => !legal.is_empty(),
        };
        let Some(at) = actions.iter().zip(&self.legal).position(is_illegal) else { return Ok(()) };
        let attempt = Move::from_byte(actions[at]).unwrap_or(Move::Pass);
        let error = core::IllegalMove { attempt, position: self.positions[at] };
        Err(invalid(format_args!("actions[{at}] is {}, and {error}", actions[at])))
    }

    /// Plays actions that have been checked.
    fn advance(&mut self, actions: &[u8]) -> Endings {
        let (mut done, mut margins) = (vec![false; actions.len()], vec![0; actions.len()]);
        let games = self.positions.iter_mut().zip(&mut self.legal).zip(actions).enumerate();
        with_kernel!(|kernel| {
            for (at, ((position, legal), &action)) in games {
                let play = Move::from_byte(action).unwrap_or(Move::Pass);
                if play == Move::Pass && position.is_over() {
                    done[at] = true;
                } else {
                    *position = position.play_unchecked(kernel, play);
                    *legal = position.legal_squares_with(kernel);
                    if legal.is_empty() && position.is_over() {
                        (done[at], margins[at]) =
                            (true, -position.board().final_margin().discs() as i8);
                    }
                }
                if done[at] && self.auto_reset {
                    (*position, *legal) = (self.start, self.start.legal_squares_with(kernel));
                }
            }
        });
        (done, margins)
    }

    fn observe<'py>(&self, py: Python<'py>, endings: Endings) -> PyResult<Bound<'py, PyAny>> {
        let (size, (done, margins)) = (self.positions.len(), endings);
        let (boards, legal) = py.detach(|| {
            let boards = self.positions.iter().map(core::Position::board);
            (arrays::planes(boards), arrays::masks(&self.legal))
        });
        let players = self.positions.iter().map(|each| arguments::player(each.to_move()) as i8);
        let rewards = margins.iter().map(|margin| f32::from(margin.signum()));
        let fields = (
            arrays::array(py, boards, &[size, 2, 8, 8])?,
            arrays::array(py, legal, &[size, ACTIONS])?,
            PyArray1::from_iter(py, players),
            PyArray1::from_iter(py, rewards),
            PyArray1::from_vec(py, margins),
            PyArray1::from_vec(py, done),
        );
        result(py, "Step", fields)
    }
}

#[pymethods]
impl BatchEnv {
    #[new]
    #[pyo3(signature = (size, *, rules = "othello", auto_reset = true, seed = 0))]
    fn new(size: i64, rules: &str, auto_reset: bool, seed: u64) -> PyResult<Self> {
        let size = arguments::count("size", size, MAX_GAMES)? as usize;
        let start = core::Position::start(arguments::rules(rules)?);
        let mut batch = Self { start, auto_reset, positions: vec![], legal: vec![], seed };
        batch.set(vec![start; size]);
        Ok(batch)
    }

    /// Starts every game again: from the start, or from `boards` with `players` to move (Black
    /// unless given).
    #[pyo3(signature = (boards = None, players = None))]
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        boards: Option<&Bound<'py, PyAny>>,
        players: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let size = self.positions.len();
        let positions = match (boards, players) {
            (None, None) => vec![self.start; size],
            (None, Some(_)) => return Err(invalid("players goes with boards")),
            (Some(_), _) if self.start.rules() != Rules::Othello => {
                return Err(invalid("a classic position cannot be given as a board"));
            }
            (Some(boards), _) => {
                let mut movers = vec![Color::Black; size];
                if let Some(players) = players {
                    let read = Expected { name: "players", shape: &[size], max: 1 }.read(players);
                    movers = read?.into_iter().map(|side| COLORS[usize::from(side)].1).collect();
                }
                Expected { name: "boards", shape: &[size, 2, 8, 8], max: 1 }
                    .positions(boards, &movers)?
            }
        };
        self.set(positions);
        let done = self.positions.iter().map(core::Position::is_over).collect();
        self.observe(py, (done, vec![0; size]))
    }

    /// Plays one action in each game. If any is illegal, no game moves.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, shape) = (actions.py(), &[self.positions.len()]);
        let actions = Expected { name: "actions", shape, max: 64 }.read(actions)?;
        self.check(&actions)?;
        let endings = py.detach(|| self.advance(&actions));
        self.observe(py, endings)
    }

    /// A legal action for each game, each as likely as any other.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i32>> {
        self.seed = derive_seed(self.seed, u64::MAX);
        let actions = (0..).zip(&self.legal).map(|(game, legal)| {
            let random_bits = ((derive_seed(self.seed, game) >> 32) * u64::from(legal.len())) >> 32;
            let play = legal.into_iter().nth(random_bits as usize).map_or(Move::Pass, Move::Place);
            play.to_byte().into()
        });
        PyArray1::from_iter(py, actions)
    }

    fn __len__(&self) -> usize {
        self.positions.len()
    }

    fn __getitem__(&self, index: isize) -> PyResult<Position> {
        let size = self.positions.len();
        let at = if index < 0 { size.wrapping_add_signed(index) } else { index as usize };
        let missing = || PyIndexError::new_err(format!("there is no game {index} among {size}"));
        self.positions.get(at).copied().map(Position).ok_or_else(missing)
    }
}
