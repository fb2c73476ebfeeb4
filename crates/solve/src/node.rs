use montano_core::{Board, Move, Position, Square, SquareSet, kernel::Kernel};

/// What the search needs of a position. Under Othello rules a bare [`Board`] says it all, and
/// is faster; the other rule sets search on [`Position`].
pub(crate) trait Node: Copy + Send + Sync {
    /// Whether the board is the whole state, so that the code for the last few squares applies.
    const IS_BOARD: bool;

    fn board(self) -> Board;
    fn tag(self) -> u8;
    fn squares(self, kernel: impl Kernel) -> SquareSet;
    fn child(self, kernel: impl Kernel, square: Square) -> Self;
    fn pass(self) -> Self;
}

impl Node for Board {
    const IS_BOARD: bool = true;

    #[inline(always)]
    fn board(self) -> Board {
        self
    }

    #[inline(always)]
    fn tag(self) -> u8 {
        const { Position::start(montano_core::Rules::Othello).table_tag() }
    }

    #[inline(always)]
    fn squares(self, kernel: impl Kernel) -> SquareSet {
        self.flipping_squares(kernel)
    }

    #[inline(always)]
    fn child(self, kernel: impl Kernel, square: Square) -> Self {
        self.after(square, self.flips(kernel, square))
    }

    #[inline(always)]
    fn pass(self) -> Self {
        self.passed()
    }
}

impl Node for Position {
    const IS_BOARD: bool = false;

    #[inline(always)]
    fn board(self) -> Board {
        Position::board(&self)
    }

    #[inline(always)]
    fn tag(self) -> u8 {
        self.table_tag()
    }

    #[inline(always)]
    fn squares(self, kernel: impl Kernel) -> SquareSet {
        self.legal_squares_with(kernel)
    }

    #[inline(always)]
    fn child(self, kernel: impl Kernel, square: Square) -> Self {
        self.play_unchecked(kernel, Move::Place(square))
    }

    #[inline(always)]
    fn pass(self) -> Self {
        self.passed()
    }
}
