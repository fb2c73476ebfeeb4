//! Ending the tree's most visited lines in selective solves.
//!
//! Far from the end of the game the solver cannot reach the root. But a long search visits some
//! later positions so often that a selective solve of them costs less than those visits did, and
//! errs less. Such a node becomes a leaf with the solver's value. Its visits go on growing, and pay
//! for higher levels in turn.

use montano_core::{Position, kernel::Portable};
use montano_solve::Selectivity;

use crate::{
    Tuning,
    backup::back_up,
    node::{Link, Node},
    plan::NODES_PER_SIM,
    search::{Context, Search},
    tree::Tree,
};

/// Below this many empty squares, a node with enough visits is nearly proved by the tree itself.
const MIN_EMPTIES: u32 = 16;

/// Solves the nodes that have had enough visits.
pub(crate) fn solve_lines(search: &Search, context: Context) {
    solve_below(search.tree(), search.root(), context.position, context, &context.tuning());
}

/// Solves the nodes below `node` that have earned it, and brings the values above them up to date.
fn solve_below(tree: &Tree, node: &Node, at: &Position, context: Context, tuning: &Tuning) {
    let children = tree.siblings(node.children());
    let lowest = tuning.line_level as usize;
    let share = if context.is_multi_pv { tuning.line_share } else { tuning.play_line_share };
    let work = |child: &Node| f64::from(child.visits()) * f64::from(share) * NODES_PER_SIM as f64;
    let may_pay = |child: &&Node| {
        work(child) >= Selectivity::ALL[lowest].cost(MIN_EMPTIES) && !child.is_proven()
    };
    for child in children.iter().filter(may_pay) {
        let next = at.play_unchecked(Portable, child.play());
        if next.empties() < MIN_EMPTIES || context.deadline.has_come() {
            break;
        }
        let paid = Selectivity::ALL
            .iter()
            .take_while(|level| level.cost(next.empties()) <= work(child))
            .count();
        let done = child.children().solved_levels();
        if paid <= lowest {
            solve_below(tree, child, &next, context, tuning);
        } else if paid > done {
            let mut guess = (-child.value(), None);
            for (level, &selectivity) in Selectivity::ALL.iter().enumerate().take(paid).skip(done) {
                let found = context.solver.estimate(&next, guess, selectivity, &context.deadline);
                let Some(margin) = found.margin() else { break };
                guess = (margin.into(), found.best);
                if level >= lowest {
                    child.set_value(-guess.0);
                    child.set_children(Link::solved(level + 1));
                }
            }
        }
    }
    if !children.is_empty() {
        back_up(node, children, tuning);
    }
}
