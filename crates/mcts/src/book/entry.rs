//! What a book knows about one position.

use montano_core::{Board, Color, Margin, Move, Position, Rules, SquareSet, Symmetry};

use crate::Score;

/// The mean error in discs of a score with one simulation behind it, what each tenfold adds, and where
/// it stops falling. `just bench book` measures them for the built-in book.
const ERROR: [f32; 3] = [2.4, -0.22, 0.75];

/// An amount of search in simulations, on a scale with four steps to each doubling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Work(pub u8);

impl Work {
    /// That of a proof, which no search can improve on.
    pub const PROOF: Self = Self(u8::MAX);

    pub fn of(sims: f64) -> Self {
        Self((4.0 * libm::log2(sims.max(1.0))).round().min(254.0) as u8)
    }

    pub fn sims(self) -> f64 {
        const STEPS: [f64; 4] = [1.0, 1.189_207, std::f64::consts::SQRT_2, 1.681_793];
        (1_u64 << (self.0 / 4)) as f64 * STEPS[usize::from(self.0 % 4)]
    }

    pub fn error(self) -> f32 {
        let error = (ERROR[0] + ERROR[1] * libm::log10(self.sims()) as f32).max(ERROR[2]);
        if self == Self::PROOF { 0.0 } else { error }
    }
}

/// A move of a book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookMove {
    /// The move.
    pub play: Move,
    /// The mover's margin after it, in discs.
    pub discs: f32,
    /// All the search behind that score, in this position and in the book's later ones.
    pub(crate) work: Work,
}

impl BookMove {
    /// Its margin, which is exact if the solver has proved it.
    pub fn score(&self) -> Score {
        match self.work {
            Work::PROOF => Score::Exact(Margin::new(self.discs as i32)),
            _ => Score::Estimate(self.discs),
        }
    }

    /// About the simulations of search behind its score. Lines that transpose count more than once.
    pub fn sims(&self) -> f64 {
        self.work.sims()
    }

    /// How many discs such a score is usually from the truth. A proof has 0.
    pub fn error(&self) -> f32 {
        self.work.error()
    }
}

/// A position's moves, and how deeply they are known.
#[derive(Clone, Debug, PartialEq)]
pub struct BookEntry {
    /// The best first. A book from another program may have only some of the legal moves.
    pub moves: Vec<BookMove>,
    /// How many moves ahead the position's own search looked along its best line, or 0 if that is
    /// not known. Edax calls this the level.
    pub depth: u8,
    /// The size of that search.
    pub(crate) search: Work,
}

impl BookEntry {
    /// Another program's scores, from an alpha-beta search of this `depth`.
    pub fn from_scores(scores: impl IntoIterator<Item = (Move, f32)>, depth: u8) -> Self {
        // Only a rough rate, which decides whether a search of Montano's replaces these scores.
        let work = Work::of(32.0 * libm::exp2(f64::from(depth) / 2.0));
        let moves = scores.into_iter().map(|(play, discs)| BookMove { play, discs, work });
        Self { moves: moves.collect(), depth, search: work }.sorted()
    }

    /// With the best move first. Of two equal moves, the better known comes first.
    pub(crate) fn sorted(mut self) -> Self {
        self.moves.sort_by(|a, b| {
            let known = b.work.cmp(&a.work).then(a.play.to_byte().cmp(&b.play.to_byte()));
            (b.discs + 0.0).total_cmp(&(a.discs + 0.0)).then(known)
        });
        self
    }

    pub(crate) fn transformed(mut self, symmetry: Symmetry) -> Self {
        self.moves.iter_mut().for_each(|each| each.play = each.play.transformed(symmetry));
        self
    }

    /// All the search behind the position's value.
    pub(crate) fn work(&self) -> Work {
        let open = self.moves.iter().filter(|each| each.work < Work::PROOF);
        match open.map(BookMove::sims).reduce(|sum, sims| sum + sims) {
            Some(sims) => Work::of(sims).max(self.search),
            None => Work::PROOF,
        }
    }

    /// Takes each score of `other` that has more search behind it.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if other.work() > self.work() {
            std::mem::swap(self, &mut other);
        }
        // A move that the surer entry left out was no candidate for the best.
        let ceiling = self.moves.iter().map(|each| each.discs - 0.5).fold(-64.0, f32::max);
        for new in other.moves {
            match self.moves.iter_mut().find(|old| old.play == new.play) {
                Some(old) if new.work > old.work => *old = new,
                Some(_) => {}
                None if new.work == Work::PROOF => self.moves.push(new),
                None => self.moves.push(BookMove { discs: new.discs.min(ceiling), ..new }),
            }
        }
        (self.depth, self.search) = (self.depth.max(other.depth), self.search.max(other.search));
    }
}

/// A position without its colours, in the orientation that stands for all eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub mover: u64,
    pub opponent: u64,
    /// [`Position::table_tag`].
    pub tag: u8,
}

impl Key {
    /// The key, and the symmetry that turns `position` into it.
    pub fn of(position: &Position) -> (Self, Symmetry) {
        let (canonical, symmetry) = position.canonical();
        let Board { mover, opponent } = canonical.board();
        (Self { mover: mover.0, opponent: opponent.0, tag: canonical.table_tag() }, symmetry)
    }

    /// Its position with Black to move, unless it is damaged.
    pub fn position(self) -> Option<Position> {
        let (mover, opponent) = (SquareSet(self.mover), SquareSet(self.opponent));
        let rules = *Rules::ALL.get(usize::from(self.tag >> 6))?;
        Position::from_discs(mover, opponent, Color::Black).ok()?.under(rules, self.tag & 63)
    }
}
