//! Every key outside `[network]`, declared once with its default, its range and its reason.

use montano_net::shape::Shape;
use serde::{Deserialize, Serialize};

use crate::recipe::{
    Opening,
    allowed::{Allowed, AutoOr, Switch},
    key::Key,
    openings::Openings,
};

macro_rules! sections {
    ($($section:ident: $Section:ident {
        $($(#[doc = $reason:literal])* $field:ident: $type:ty = $default:expr, $allowed:expr;)*
    })*) => {
        /// All that decides how a network learns, apart from the seed and the rules.
        /// [`to_toml`](Self::to_toml) lists the keys.
        #[derive(Clone, Debug, Default, PartialEq, Serialize)]
        #[non_exhaustive]
        pub struct Recipe {
            /// The section `[network]`.
            pub network: Shape,
            $(#[doc = concat!("The section `[", stringify!($section), "]`.")] pub $section: $Section,)*
        }

        $(
            /// A section of a [`Recipe`].
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            pub struct $Section {
                $($(#[doc = $reason])* pub $field: $type,)*
            }

            impl Default for $Section {
                fn default() -> Self {
                    Self { $($field: $default,)* }
                }
            }
        )*

        pub(crate) const KEYS: &[Key<Recipe>] = &[$($(Key {
            name: concat!(stringify!($section), ".", stringify!($field)),
            reason: &[$($reason),*],
            allowed: || Allowed::<$type>::describe(&$allowed),
            get: |recipe| Allowed::<$type>::write(&$allowed, &recipe.$section.$field),
            set: |recipe, value| {
                recipe.$section.$field = Allowed::<$type>::read(&$allowed, value)?;
                Some(())
            },
        },)*)*];
    };
}

sections! {
    selfplay: SelfPlay {
        /// Simulations for each move. With "auto", `learn` follows [schedule] and `selfplay`
        /// takes 32: many cheap games teach more than a few good ones.
        sims: Option<u64> = None, AutoOr(1..=2_000_000_000);
        /// The solver labels positions with at most this many empty squares. With "auto", that is
        /// where it costs about as much as the simulations would.
        exact: Option<u64> = None, AutoOr(0..=64);
        /// Games start from these in turn, in place of random moves: transcripts or boards, or the
        /// name of a file of them. By default there are none, since random moves vary more.
        openings: Vec<Opening> = Vec::new(), Openings;
        /// A game opens with up to this many random moves, which makes nearly every game new.
        opening_moves: u64 = 10, 0..=50;
        /// The share of games that open with up to 40 random moves instead. A search meets
        /// lopsided positions, though good play does not.
        long_openings: f64 = 0.1, 0.0..=1.0;
        /// A move that is this many discs worse than another is played e times less often.
        temperature: f64 = 1.0, 0.0..=64.0;
        /// The share of searched positions in which any legal move is played, so that the network
        /// learns what a blunder leads to.
        random_moves: f64 = 0.02, 0.0..=1.0;
        /// The share of games in which one side flips as many discs as it can, as beginners do.
        /// Good play hardly ever reaches the positions in which a side is wiped out.
        greedy_games: f64 = 0.02, 0.0..=1.0;
    }

    targets: Targets {
        /// How much of a later surprise corrects a search's value: the λ of TD(λ). At 0 the target
        /// is the search's value, which is biased; at 1 it is close to the result, which is noisy.
        lambda: f64 = 0.7, 0.0..=1.0;
        /// A move that loses this many discs gets e times less of the policy's target.
        policy_temperature: f64 = 1.5, 0.1..=8.0;
        /// The share of positions with at most 8 empty squares that are trained on. A search
        /// solves them, so the network is seldom asked.
        last_moves: f64 = 0.4, 0.01..=1.0;
    }

    loss: Loss {
        /// Errors beyond about this many discs count in proportion, not squared, so that a few
        /// wild positions do not outweigh the rest.
        huber: f64 = 6.0, 0.5..=64.0;
        /// What the policy's cross-entropy counts for beside the value's loss. It also teaches the
        /// shared embedding, so a low weight makes the value worse too.
        policy_weight: f64 = 0.4, 0.0..=10.0;
        /// The weight on a sum's squared distance from [0, 1], where the clip passes no gradient.
        /// Without it, most hidden units fall silent for good.
        range_penalty: f64 = 0.001, 0.0..=1.0;
    }

    optimiser: Optimiser {
        /// The samples in a step. "auto" is 2048, or 16384 on a GPU, or fewer while there is
        /// little data.
        batch: Option<u64> = None, AutoOr(1..=65_536);
        /// The embedding's learning rate at its highest, for RMSProp.
        table_rate: f64 = 0.0025, 0.0..=1.0;
        /// Added to the size of a row's gradient before dividing by it, so that a rare row does
        /// not take a full step on the word of one sample.
        table_epsilon: f64 = 0.05, 0.000_001..=100.0;
        /// The first hidden layer's learning rate at its highest, for Adam. Later hidden layers
        /// have 4/3 of it and the outputs 4 times it. Larger steps throw units out of their range.
        head_rate: f64 = 0.0025, 0.0..=1.0;
        /// The model is a moving average of the weights, which has less of the last steps' noise.
        /// In `learn` it looks back over this share of a generation's samples.
        average: f64 = 0.33, 0.0..=10.0;
    }

    schedule: Schedule {
        /// The games of a generation. "auto" grows from 2048 to a sixteenth of those played, up to
        /// 65536: early models improve with every few games, and later ones do not.
        games: Option<u64> = None, AutoOr(1..=1_000_000_000);
        /// A model's maturity is m = 1 + (the games that it has learned from) / this.
        maturity_games: u64 = 100_000, 1..=1_000_000_000_000;
        /// A move gets first_sims × m^sims_growth simulations. A young model gains from more
        /// games, and an old one only from better labels.
        first_sims: u64 = 16, 1..=1_000_000;
        /// See first_sims.
        sims_growth: f64 = 0.4, 0.0..=2.0;
        /// The simulations grow no further than this.
        most_sims: u64 = 400, 1..=2_000_000_000;
        /// The learning rates are divided by m^rate_decay.
        rate_decay: f64 = 0.5, 0.0..=2.0;
        /// Between this many games and 1.4 times as many, the rates fall to a quarter of that. By
        /// then the noise of large steps costs more than new games teach.
        settle_games: u64 = 2_500_000, 1..=1_000_000_000_000;
        /// When `train` is given a model that its network cannot grow from, that model first plays
        /// this many games to teach it. In `learn`, it plays until its student beats it.
        distil_games: u64 = 65_536, 1..=1_000_000_000;
        /// Whether the next generation's games are played while this one trains, and so by a model
        /// that is one generation older. It pays when games and training have different processors.
        overlap: bool = false, Switch;
    }

    replay: Replay {
        /// The samples trained on for each new position.
        reuse: f64 = 3.0, 0.01..=100.0;
        /// A generation trains on its own games, and on this share of the earlier ones, the newest
        /// first. Older games add variety, but have worse labels.
        window: f64 = 0.4, 0.0..=1.0;
        /// The most earlier games in that window. They stay on disk, at about 0.5 kB each.
        most_games: u64 = 2_000_000, 0..=1_000_000_000_000;
    }

    gating: Gating {
        /// The games of each match that measures a new model. "auto" is a 32nd of a generation's,
        /// from 40 to 1000, and half of that for its rating on the fixed scale, from 40 to 400.
        games: Option<u64> = None, AutoOr(2..=1_000_000);
        /// The simulations for each move there. A small search shows the network the most.
        sims: u64 = 32, 1..=1_000_000;
        /// A new model becomes the best unless the 95% interval of its score against the best lies
        /// below this. It has had more training, so it gets the benefit of the doubt.
        score: f64 = 0.5, 0.0..=1.0;
        /// Whether the best model plays the games, in place of the newest. The newest is nearly
        /// always as good, and waiting for proof would slow learning down.
        best_plays: bool = false, Switch;
    }
}

impl Recipe {
    /// The recipe of every run whose checkpoint has version 1. A stored recipe is read over this
    /// one, so a key that it lacks has the value that does nothing new.
    pub fn of_version_1() -> Self {
        let mut recipe = Self { network: Shape::of_version_1(), ..Self::default() };
        recipe.selfplay.greedy_games = 0.0;
        (recipe.targets.last_moves, recipe.optimiser.head_rate) = (1.0, 0.0015);
        recipe.schedule.settle_games = 4_200_000;
        recipe
    }
}
