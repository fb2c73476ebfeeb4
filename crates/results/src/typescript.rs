//! Holds the page's types to these. With `MONTANO_UPDATE=1` the test rewrites the page's file.

use std::{env, fs};

use montano_core::Rules;
use ts_rs::{Config, TS};

use crate::study::{Comment, Deepened, NotedGame, ReviewStep, Variation};
use crate::{
    analysis::*, game::*, library::*, metrics::*, outcome::*, page::*, review::*, score::*, side::*,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/lib/types.d.ts");
const HEADING: &str =
    "// Made from crates/results by `MONTANO_UPDATE=1 cargo test --release -p montano-results`.\n";

fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let rules = [Rules::Othello, Rules::Classic, Rules::ClassicFreePlacement];
    let rules = rules.map(|each| serde_json::json!(each).to_string()).join(" | ");
    macro_rules! declared {
        ($($kind:ty),*) => { [$(<$kind>::decl(&config)),*] };
    }
    #[rustfmt::skip]
    let all = declared![
        crate::puzzle::Candidate, crate::puzzle::Puzzle,
        Side, Both<()>, Discs, Score, ScoredMove, Analysis, GameResult,
        Frame, Line, GameRecord, Status, Role, Player, TimeControl, Clock, Proposal, Offer, Game,
        Variation, Comment, NotedGame, Deepened, ReviewStep,
        Reason, ReviewedMove<Reason>, Errors, PlayerErrors, Review<Reason>,
        About, Opponent, Opponents, Seated, Held, Lobby, Positions, Region, Overlays, GameFile,
        Spot, NamedSpot, Continuation, Exploration, Dated, Start, Volume, Rest, Reading,
        Opening, Outline, Step, Lesson, Verdict, Generation, Progress, Run
    ];
    let all = all.map(|declaration| format!("\nexport {declaration}\n").replace(" \n", "\n"));
    format!("{HEADING}\nexport type Rules = {rules};\n{}", all.concat())
}

#[test]
fn the_page_has_these_types() {
    if env::var_os("MONTANO_UPDATE").is_some() {
        fs::write(FILE, declarations()).unwrap();
    }
    let is_current = fs::read_to_string(FILE).unwrap().lines().eq(declarations().lines());
    assert!(is_current, "{FILE} is out of date; run this test with MONTANO_UPDATE=1");
}
