//! The constants of the search, each declared once.

macro_rules! constants {
    ($($(#[$doc:meta])* $name:ident = $default:expr, $range:expr;)*) => {
        /// The constants of the search. They are for experiments, and change between releases.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: f32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Tuning {
            /// Sets a constant by name.
            ///
            /// # Errors
            /// If there is no such constant, or the value is out of its range.
            pub fn set(&mut self, name: &str, value: f32) -> Result<(), String> {
                let (constant, range) = match name {
                    $(stringify!($name) => (&mut self.$name, $range),)*
                    _ => return Err(format!("the constants are {}", [$(stringify!($name)),*].join(", "))),
                };
                if !range.contains(&value) {
                    return Err(format!("{name} goes from {} to {}", range.start(), range.end()));
                }
                *constant = value;
                Ok(())
            }
        }
    };
}

constants! {
    /// PUCT's weight on exploration, in discs.
    exploration = 18.0, 0.0..=100.0;
    /// Nodes are soon searched broadly if the root is at most this many empty squares beyond a proof.
    broad_empties = 12.0, 0.0..=64.0;
    /// The visits beyond which a node is searched so. Each further empty square makes it fourfold,
    broad_from = 4096.0, 0.0..=1e9;
    /// up to this many.
    broad_always = 524_288.0, 0.0..=1e9;
    /// The weight on exploration that each of those visits adds, in discs.
    breadth = 1.0, 0.0..=20.0;
    /// What every move's prior is raised by in that part of the exploration.
    broad_prior = 0.1, 0.0..=1.0;
    /// What the best child's share grows by as all of a node's visits are such visits.
    broad_minimax = 0.25, 0.0..=1.0;
    /// In an analysis, the weight on exploration that each visit to the root adds for every move.
    multi_pv = 1.5, 0.0..=20.0;
    /// One batch of simulations in this many is spread so. The others search for the best move.
    multi_pv_every = 2.0, 1.0..=100.0;
    /// The visits to the root beyond which it does.
    multi_pv_from = 64.0, 0.0..=1e9;
    /// In an analysis, what stands for `broad_empties`,
    multi_pv_empties = 16.0, 0.0..=64.0;
    /// for `broad_from`,
    multi_pv_broad_from = 64.0, 0.0..=1e9;
    /// and for `broad_minimax`.
    multi_pv_minimax = 0.3, 0.0..=1.0;
    /// What the policy's logits are multiplied by before they become priors.
    prior_sharpness = 0.7, 0.0..=4.0;
    /// The discs that an unvisited move is expected to lose for each logit below the favourite.
    discs_per_logit = 2.0, 0.0..=10.0;
    /// The share of a new node's value that comes from its best child. The rest is the mean.
    minimax_share = 0.2, 0.0..=1.0;
    /// What that share grows by with many visits.
    minimax_growth = 0.5, 0.0..=1.0;
    /// The visits at which half of the growth has come.
    minimax_visits = 30.0, 1.0..=1e6;
    /// The visits that a node's own evaluation counts as in the mean.
    own_weight = 3.0, 0.01..=20.0;
    /// The discs by which a move with one visit is marked down when the move to play is chosen.
    caution = 4.0, 0.0..=50.0;
    /// Leaves with at most this many empty squares are solved.
    leaf_empties = 5.0, 0.0..=16.0;
    /// The simulations that a child gets at once, beyond the first, as a share of its visits.
    burst = 0.1, 0.0..=1.0;
    /// The discs by which a move is marked down while another thread is below it.
    virtual_loss = 1.0, 0.0..=20.0;
    /// The discs by which a leaf that waits in a batch counts as worse than its parent's guess.
    batch_loss = 2.0, 0.0..=64.0;
    /// The empty squares that the solver is given with a budget of 100,000 simulations.
    handover = 20.0, 0.0..=30.0;
    /// The share of its time that an analysis gives the tree, where the solver follows.
    tree_share = 0.3, 0.0..=1.0;
    /// The lowest selectivity level whose result an analysis prefers to the tree's.
    shown_level = 2.0, 0.0..=6.0;
    /// The same two for a search that only chooses a move. At level 7, it never solves selectively.
    play_tree_share = 0.3, 0.0..=1.0;
    /// See `play_tree_share`.
    play_level = 3.0, 0.0..=7.0;
    /// With a clock, the most shares of it that such a move takes.
    selective_shares = 1.5, 0.0..=3.0;
    /// The lowest level at which the tree's lines end in solves,
    line_level = 3.0, 0.0..=6.0;
    /// and the work that such a solve may take, as a share of the node's visits.
    line_share = 3.0, 0.0..=10.0;
    /// The same for a search that only chooses a move.
    play_line_share = 3.0, 0.0..=10.0;
    /// With a clock, the shares of it that a move takes when no other is worth a visit.
    clear_shares = 0.4, 0.0..=3.0;
    /// The further shares that it takes as all visits go to other moves.
    contested_shares = 3.0, 0.0..=10.0;
}

impl Tuning {
    /// The constants for a search whose root is `beyond` empty squares beyond what its budget could
    /// prove. A search that cannot see near the end gains more from depth than from breadth, so its
    /// nodes become broad later.
    pub(crate) fn at(self, beyond: u32, is_multi_pv: bool) -> Self {
        let (near, broad_from, broad_minimax) = if is_multi_pv {
            (self.multi_pv_empties, self.multi_pv_broad_from, self.multi_pv_minimax)
        } else {
            (self.broad_empties, self.broad_from, self.broad_minimax)
        };
        let further = beyond.saturating_sub(near as u32);
        let broad_from = (broad_from * (1 << (2 * further).min(30)) as f32).min(self.broad_always);
        Self { broad_from, broad_minimax, ..self }
    }

    /// How many of a node's `visits` search it broadly.
    #[inline(always)]
    pub(crate) fn broad_visits(&self, visits: f32) -> f32 {
        if visits > self.broad_from { visits - self.broad_from } else { 0.0 }
    }
}
