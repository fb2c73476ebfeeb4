//! Making the losses of a review and its graph agree.
//!
//! Each loss comes from two searches of like effort, and each point of the graph from a search of its
//! own. All of them err, so the losses do not add up to the graph. Here the graph becomes the sum of
//! the losses, counted back from the end. The estimated losses are then moved as little as possible
//! (least squares) to keep that sum near the searches' own scores.

/// What a squared disc between the graph and a search's score weighs, beside one in a loss.
/// Neighbouring scores err alike, so each says little that is new.
const SCORE_WEIGHT: f32 = 0.1;
const PASSES: usize = 200;

/// A move, as the searches have it.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// 1 if Black makes it, and -1 if White does.
    pub side: f32,
    pub loss: f32,
    /// Black's margin after it.
    pub after: f32,
    /// Whether the solver has given the loss, which then stays.
    pub is_fixed: bool,
    /// Whether the book has given the loss, which then moves by half discs or not at all.
    pub is_from_book: bool,
}

/// Changes the estimated losses, and sets each margin to the next one plus that move's loss.
pub(crate) fn reconcile(steps: &mut [Step]) {
    let searched = steps.to_vec();
    let add_up = |steps: &mut [Step]| {
        for at in (1..steps.len()).rev() {
            steps[at - 1].after = steps[at].after + steps[at].side * steps[at].loss;
        }
    };
    add_up(steps);
    // A move that the search finds no fault with is never given one.
    let is_free = |&at: &usize| !searched[at].is_fixed && searched[at].loss > 0.0;
    let free: Vec<usize> = (0..steps.len()).filter(is_free).collect();
    for &at in free.iter().cycle().take(PASSES * free.len()) {
        let gaps: f32 =
            steps[..at].iter().zip(&searched).map(|(own, other)| own.after - other.after).sum();
        let gradient = steps[at].loss - searched[at].loss + SCORE_WEIGHT * steps[at].side * gaps;
        steps[at].loss = (steps[at].loss - gradient / (1.0 + SCORE_WEIGHT * at as f32)).max(0.0);
        add_up(steps);
    }
    for at in free {
        let (old, new) = (searched[at].loss, steps[at].loss);
        steps[at].loss = match searched[at].is_from_book {
            true => (old + ((new - old) * 2.0).round() / 2.0).max(0.0),
            // Losses are shown in tenths of a disc.
            false => (new * 10.0).round() / 10.0,
        };
    }
    add_up(steps);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(side: f32, loss: f32, after: f32, is_fixed: bool) -> Step {
        Step { side, loss, after, is_fixed, is_from_book: false }
    }

    #[test]
    fn a_book_loss_gives_way_only_to_a_plain_drift() {
        for (end, loss) in [(2.0, 2.0), (1.9, 2.0), (0.0, 0.5)] {
            let mut steps = vec![step(1.0, 0.0, 0.0, false); 20];
            let booked = Step { is_from_book: true, ..step(-1.0, 2.0, 2.0, false) };
            steps.extend([booked, step(1.0, 0.0, end, true)]);
            reconcile(&mut steps);
            assert_eq!(steps[20].loss, loss);
        }
    }

    #[test]
    fn a_drift_is_shared_by_the_estimated_losses_and_blames_no_other_move() {
        let mut steps = vec![step(1.0, 0.0, 0.0, false); 20];
        // The searches see Black lose 6 in all, but a proof shows that it was 8.
        steps.extend([
            step(1.0, 3.0, -3.0, false),
            step(1.0, 3.0, -6.0, false),
            step(1.0, 2.0, -10.0, true),
        ]);
        reconcile(&mut steps);
        assert!(steps[..20].iter().all(|each| each.loss == 0.0 && each.after.abs() < 0.5));
        // The least squares are at 3.75 and 3.87.
        assert_eq!([20, 21, 22].map(|at| steps[at].loss), [3.8, 3.9, 2.0]);
    }
}
