//! Many boards in one call: evaluated or solved.

use std::sync::atomic::AtomicBool;

use montano_core::{Board, Move, Position, kernel::Kernel, with_kernel};
use montano_net as net;
use montano_selfplay::dataset::Solvers;
use montano_solve::Limit;
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::{
    arguments,
    arrays::{self, ACTIONS, position_of},
    long_call::on_pool,
    results::result,
};

/// The boards that a thread evaluates at a time. Starting threads costs about as much.
const PART: usize = 1024;

pub fn evaluate_batch<'py>(
    model: &net::Model,
    boards: &Bound<'py, PyAny>,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, threads, boards) =
        (boards.py(), arguments::threads(threads)?, arrays::boards(boards)?);
    let values = PyArray1::<f32>::zeros(py, boards.len(), false);
    let policies = PyArray2::<f32>::zeros(py, [boards.len(), ACTIONS], false);
    {
        let (mut values, mut policies) = (values.try_readwrite()?, policies.try_readwrite()?);
        let (values, policies) =
            (values.as_slice_mut()?, policies.as_slice_mut()?.as_chunks_mut().0);
        let work = |boards: &[Board], values: &mut [f32], policies: &mut [[f32; ACTIONS]]| {
            with_kernel!(|kernel| {
                for at in 0..boards.len() {
                    values[at] = evaluate(kernel, model, boards[at], &mut policies[at]);
                }
            })
        };
        if boards.len() <= PART {
            py.detach(|| work(&boards, values, policies));
        } else {
            let (stop, outputs) = (AtomicBool::new(false), values.par_chunks_mut(PART));
            let parts = boards.par_chunks(PART).zip(outputs.zip(policies.par_chunks_mut(PART)));
            let limit = Limit { deadline: None, interrupt: Some(&stop) };
            let parts = parts.filter(|_| !limit.is_reached());
            on_pool(py, threads, &stop, || {
                parts.for_each(|(boards, (values, policies))| work(boards, values, policies));
            })?;
        }
    }
    let chance = |(&board, &value): (&Board, &f32)| match position_of(board) {
        position if position.legal_squares().is_empty() => model.evaluate(&position).win_chance,
        position => model.win_chance(value, position.empties()),
    };
    let chances =
        PyArray1::from_iter(py, boards.iter().zip(values.try_readonly()?.as_slice()?).map(chance));
    let evaluations = result(py, "Evaluations", (values, policies))?;
    evaluations.setattr("win_chances", chances)?;
    Ok(evaluations)
}

/// [`net::Model::evaluate`], into a `policy` of zeros. It saves that function's list of moves.
#[inline(always)]
fn evaluate(
    kernel: impl Kernel,
    model: &net::Model,
    board: Board,
    policy: &mut [f32; ACTIONS],
) -> f32 {
    let squares = board.flipping_squares(kernel);
    if squares.is_empty() {
        policy[usize::from(Move::Pass.to_byte())] = 1.0;
        return model.evaluate(&position_of(board)).margin;
    }
    let (activations, mut top, mut total) = (model.activate(kernel, board), f32::MIN, 0.0);
    for square in squares {
        policy[square.index()] = activations.logit(kernel, square);
        top = top.max(policy[square.index()]);
    }
    for square in squares {
        policy[square.index()] = (policy[square.index()] - top).exp();
        total += policy[square.index()];
    }
    for square in squares {
        policy[square.index()] /= total;
    }
    activations.margin(kernel)
}

/// The exact score of each of `boards`, which have shape (N, 2, 8, 8), and a best action, however
/// long that takes. Every core solves boards of its own, unless `threads` is given.
#[pyfunction]
#[pyo3(signature = (boards, *, threads = None))]
pub fn solve_batch<'py>(
    boards: &Bound<'py, PyAny>,
    threads: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, threads, stop) = (boards.py(), arguments::threads(threads)?, AtomicBool::new(false));
    let positions: Vec<Position> = arrays::boards(boards)?.into_iter().map(position_of).collect();
    let solved = on_pool(py, threads, &stop, || {
        let empties = positions.iter().map(Position::empties).max().unwrap_or(0);
        let solvers = Solvers::new(empties, Some(montano_model::builtin()));
        let limit = Limit { deadline: None, interrupt: Some(&stop) };
        let solve = |position| solvers.solve(position, limit).filter(|_| !limit.is_reached());
        positions.par_iter().with_max_len(8).map(solve).collect::<Option<Vec<_>>>()
    })?;
    let solved = solved.expect("only an exception stops the solver");
    let scores = PyArray1::from_iter(py, solved.iter().map(|&(score, _)| score as i32));
    let actions = PyArray1::from_iter(py, solved.iter().map(|&(_, best)| arrays::action(best)));
    result(py, "Solutions", (scores, actions))
}
