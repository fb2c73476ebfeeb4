//! Whose turn it is on the engine: the visitor's who has had least of it lately.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use crate::visitor::Visitor;

/// The time after which a turn counts half.
const HALF_LIFE: Duration = Duration::from_secs(2);
/// Less use than this is forgotten, and those who have none go in the order of asking.
const NEGLIGIBLE: Duration = Duration::from_millis(1);
/// A visitor who has had this much less than another is worth a short wait.
const LEAD: Duration = Duration::from_millis(50);

pub struct Turns<Job> {
    accounts: HashMap<Visitor, Account<Job>>,
    /// Numbers the jobs in the order of asking.
    asked: u64,
    /// When the accounts were last aged.
    aged: Instant,
}

struct Account<Job> {
    waiting: VecDeque<(u64, Job)>,
    running: u32,
    used: Duration,
}

impl<Job> Turns<Job> {
    pub fn new(now: Instant) -> Self {
        Self { accounts: HashMap::new(), asked: 0, aged: now }
    }

    pub fn ask(&mut self, visitor: Visitor, job: Job) {
        let new = || Account { waiting: VecDeque::new(), running: 0, used: Duration::ZERO };
        self.accounts.entry(visitor).or_insert_with(new).waiting.push_back((self.asked, job));
        self.asked += 1;
    }

    /// Of those who wait: whoever has the fewest threads now, and then the least use.
    pub fn next(&self) -> Option<Visitor> {
        let claims = self.accounts.iter().filter_map(|(&visitor, account)| {
            Some(((account.running, account.used, account.waiting.front()?.0), visitor))
        });
        claims.min_by_key(|&(claim, _)| claim).map(|(_, visitor)| visitor)
    }

    /// Whether `visitor` would go well before the next, if they asked now.
    pub fn is_owed(&self, visitor: Visitor) -> bool {
        let used = |visitor| self.accounts.get(&visitor).map_or(Duration::ZERO, |own| own.used);
        self.next().is_some_and(|next| used(next) > used(visitor) + LEAD)
    }

    pub fn begin(&mut self) -> Option<(Visitor, Job)> {
        let visitor = self.next()?;
        let account = self.accounts.get_mut(&visitor)?;
        account.running += 1;
        Some((visitor, account.waiting.pop_front()?.1))
    }

    pub fn end(&mut self, visitor: Visitor, took: Duration, now: Instant) {
        let kept = 0.5_f64.powf((now - self.aged).div_duration_f64(HALF_LIFE));
        self.aged = now;
        self.accounts.retain(|&holder, account| {
            account.used = account.used.mul_f64(kept);
            if account.used < NEGLIGIBLE {
                account.used = Duration::ZERO;
            }
            if holder == visitor {
                (account.running, account.used) = (account.running - 1, account.used + took);
            }
            account.running > 0 || !account.waiting.is_empty() || !account.used.is_zero()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(last: u8) -> Visitor {
        Visitor::at([192, 0, 2, last].into())
    }

    #[test]
    fn short_turns_get_as_much_time_as_long_ones() {
        let mut now = Instant::now();
        let (mut turns, mut had) = (Turns::new(now), [0, 0]);
        (0..16).for_each(|_| turns.ask(visitor(0), (0, 400)));
        turns.ask(visitor(1), (1, 10));
        while had[0] + had[1] < 60_000 {
            let (whose, job @ (index, millis)) = turns.begin().unwrap();
            now += Duration::from_millis(millis);
            had[index] += millis;
            turns.end(whose, Duration::from_millis(millis), now);
            turns.ask(whose, job);
        }
        assert!((27_000..33_000).contains(&had[1]), "{had:?}");
    }

    #[test]
    fn a_free_thread_goes_to_whoever_has_none_and_old_use_is_forgotten() {
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        let mut turns = Turns::new(now);
        [0, 0, 0, 1, 2].into_iter().for_each(|last| turns.ask(visitor(last), ()));
        let order: Vec<_> = std::iter::from_fn(|| turns.begin()).map(|turn| turn.0).collect();
        assert_eq!(order, [0, 1, 2, 0, 0].map(visitor));

        [0, 0, 0].into_iter().for_each(|last| turns.end(visitor(last), second, now));
        turns.end(visitor(1), second / 100, now);
        turns.ask(visitor(0), ());
        assert!(turns.is_owed(visitor(1)) && !turns.is_owed(visitor(0)));
        turns.end(visitor(2), Duration::ZERO, now + 60 * second);
        assert!(!turns.is_owed(visitor(1)));
        assert_eq!(turns.accounts.len(), 1);
    }
}
