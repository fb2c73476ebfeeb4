use crate::{
    Board, Color, Margin, Move, Rules, Square, SquareSet, Symmetry,
    kernel::{Kernel, Portable},
};

/// A state of the game: the discs, whose turn it is, and the rules in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    to_move: Color,
    rules: Rules,
    /// The discs that the mover and the opponent have left. Zero under Othello rules, where the
    /// sides share their discs.
    in_hand: [u8; 2],
}

/// Discs that no position can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("both sides have a disc on {0}")]
pub struct SetupError(Square);

impl Position {
    /// The position that a game under `rules` starts from.
    pub const fn start(rules: Rules) -> Self {
        let (mover, opponent, to_move, in_hand) = match rules {
            Rules::Othello => (0x0008_1000_0000, 0x0010_0800_0000, Color::Black, 0),
            Rules::Classic | Rules::ClassicFreePlacement => (0, 0, Color::White, 32),
        };
        let board = Board { mover: SquareSet(mover), opponent: SquareSet(opponent) };
        Self { board, to_move, rules, in_hand: [in_hand; 2] }
    }

    /// A position under Othello rules. It need not be one that a game can reach.
    ///
    /// # Errors
    /// If a square is in both sets.
    pub fn from_discs(
        black: SquareSet,
        white: SquareSet,
        to_move: Color,
    ) -> Result<Self, SetupError> {
        if let Some(square) = (black & white).first() {
            return Err(SetupError(square));
        }
        let board = Board { mover: black, opponent: white };
        let board = if to_move == Color::Black { board } else { board.passed() };
        Ok(Self { board, to_move, rules: Rules::Othello, in_hand: [0; 2] })
    }

    /// The same discs under `rules`, where the mover has `in_hand` discs left. Under the classic
    /// rules the opponent has the rest of the 64, so there is none if either would have over 32.
    pub fn under(self, rules: Rules, in_hand: u8) -> Option<Self> {
        if rules == Rules::Othello {
            return Some(Self { rules, in_hand: [0; 2], ..self });
        }
        let in_hand = [in_hand, (self.empties() as u8).checked_sub(in_hand)?];
        in_hand.iter().all(|&discs| discs <= 32).then_some(Self { rules, in_hand, ..self })
    }

    /// The discs as the mover sees them.
    #[inline(always)]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Whose turn it is.
    #[inline(always)]
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The rules in force.
    #[inline(always)]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The discs of `color` on the board.
    pub fn discs(&self, color: Color) -> SquareSet {
        if color == self.to_move { self.board.mover } else { self.board.opponent }
    }

    /// The colour of the disc on `square`.
    pub fn disc_at(&self, square: Square) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The discs that `color` has left to play, where the rules limit them.
    pub fn discs_in_hand(&self, color: Color) -> Option<u8> {
        (self.rules != Rules::Othello).then(|| self.in_hand[usize::from(color != self.to_move)])
    }

    /// The number of empty squares.
    #[inline(always)]
    pub fn empties(&self) -> u32 {
        self.board.empty_squares().len()
    }

    /// A number that differs between positions with the same [`board`](Self::board) whenever
    /// they may play out differently. The tables of searches store it beside the board.
    #[inline(always)]
    pub const fn table_tag(&self) -> u8 {
        // The opponent's discs in hand follow from the mover's and the empty squares.
        (self.rules as u8) << 6 | self.in_hand[0]
    }

    /// The squares on which the mover may put a disc.
    pub fn legal_squares(&self) -> SquareSet {
        self.legal_squares_with(Portable)
    }

    /// [`legal_squares`](Self::legal_squares) on a chosen kernel.
    #[inline(always)]
    pub fn legal_squares_with(&self, kernel: impl Kernel) -> SquareSet {
        if self.rules != Rules::Othello {
            let empty = self.board.empty_squares();
            if self.in_hand[0] == 0 {
                return SquareSet::EMPTY;
            }
            if self.is_filling_centre() {
                return empty & SquareSet::CENTRE;
            }
            if self.rules == Rules::ClassicFreePlacement {
                return empty & (!empty).neighbours();
            }
        }
        self.board.flipping_squares(kernel)
    }

    #[inline(always)]
    fn is_filling_centre(&self) -> bool {
        !(self.board.empty_squares() & SquareSet::CENTRE).is_empty()
    }

    /// Every legal move: the legal squares, or one pass, or none when the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let pass = self.must_pass().then_some(Move::Pass);
        self.legal_squares().into_iter().map(Move::Place).chain(pass)
    }

    /// Whether the mover cannot place a disc while the other side can.
    pub fn must_pass(&self) -> bool {
        self.legal_squares().is_empty() && !self.passed().legal_squares().is_empty()
    }

    /// Whether neither side can place a disc.
    pub fn is_over(&self) -> bool {
        self.legal_squares().is_empty() && self.passed().legal_squares().is_empty()
    }

    /// The margin of `color`, once the game is over.
    pub fn result_for(&self, color: Color) -> Option<Margin> {
        let margin = self.board.final_margin();
        self.is_over().then_some(if color == self.to_move { margin } else { -margin })
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn play(&self, attempt: Move) -> Result<Self, IllegalMove> {
        let legal = match attempt {
            Move::Place(square) => self.legal_squares().contains(square),
            Move::Pass => self.must_pass(),
        };
        if legal {
            Ok(self.play_unchecked(Portable, attempt))
        } else {
            Err(IllegalMove { attempt, position: *self })
        }
    }

    /// The position after a move that the caller knows to be legal. Any other move gives a
    /// position without meaning.
    #[inline(always)]
    #[must_use]
    pub fn play_unchecked(&self, kernel: impl Kernel, legal: Move) -> Self {
        let mut next = self.passed();
        if let Move::Place(square) = legal {
            // No line on the centre is long enough to flip, so the first four discs need no
            // case of their own.
            next.board = self.board.after(square, self.board.flips(kernel, square));
            next.in_hand[1] = next.in_hand[1].saturating_sub(1);
        }
        next
    }

    /// The same discs with the other side to move, whether or not a pass is legal.
    #[inline(always)]
    #[must_use]
    pub fn passed(&self) -> Self {
        Self {
            board: self.board.passed(),
            to_move: !self.to_move,
            rules: self.rules,
            in_hand: [self.in_hand[1], self.in_hand[0]],
        }
    }

    /// The one of the position's eight orientations that stands for them all, and the symmetry
    /// that leads to it.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let min = Symmetry::ALL.into_iter().min_by_key(|&turn| self.board.transformed(turn));
        let symmetry = min.unwrap_or(Symmetry::IDENTITY);
        (self.transformed(symmetry), symmetry)
    }

    /// The position turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self { board: self.board.transformed(symmetry), ..*self }
    }
}

impl Default for Position {
    /// The start of a game of Othello.
    fn default() -> Self {
        Self::start(Rules::Othello)
    }
}

/// A move that the rules do not allow. Its message lists the legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{attempt} is illegal: {}", choices(.position))]
pub struct IllegalMove {
    /// The move that was tried.
    pub attempt: Move,
    /// Where it was tried.
    pub position: Position,
}

fn choices(position: &Position) -> String {
    if position.is_over() {
        "the game is over".to_owned()
    } else if position.must_pass() {
        format!("{} must pass", position.to_move())
    } else {
        format!("{} can play {}", position.to_move(), position.legal_squares())
    }
}
