//! What a clock means for an agent's budget, in every front end.

use montano_mcts::{Agent, Budget, TimeLimit};

use crate::limits::INTERACTIVE_SIMS;

/// Readies an agent whose own budget is `budget` for a move within `limit`. One whose budget is
/// [unlimited](Budget::Unlimited) takes the time that the limit gives it, and without a limit the
/// [usual simulations](INTERACTIVE_SIMS).
pub fn allow_time(agent: &mut Agent, budget: Budget, limit: Option<TimeLimit>) {
    let is_endless = budget == Budget::Unlimited && limit.is_none();
    agent.set_budget(if is_endless { Budget::Sims(INTERACTIVE_SIMS) } else { budget });
    agent.set_time_limit(limit);
}
