/// A part of a generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Playing games.
    SelfPlay,
    /// Training on samples.
    Training,
    /// Playing earlier generations.
    Measuring,
}

/// How far a generation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The games or samples done in this stage.
    pub done: u64,
    /// The games or samples of this stage.
    pub total: u64,
}
