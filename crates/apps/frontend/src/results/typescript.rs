//! Holds the page's types to these. With `MONTANO_UPDATE=1` the test rewrites the page's file.

use std::{env, fs};

use montano_core::Rules;
use montano_store::Generation;
use serde_json::{Value, json};
use ts_rs::{Config, TS};

use crate::results::{
    analysis::*,
    game::*,
    library::*,
    outcome::*,
    page::*,
    review::*,
    score::*,
    side::*,
    study::{Comment, Deepened, NotedGame, ReviewStep, Variation},
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../page/www/lib/types.d.ts");
const HEADING: &str =
    "// Made from the Rust types by `MONTANO_UPDATE=1 cargo test --release -p montano-frontend`.\n";

const MESSAGES: &str = "
export type Values = Record<string, string | number>;

export type Message = { kind: string, values: Values };
";

fn declarations() -> String {
    let config = Config::new().with_large_int("number");
    let rules = Rules::ALL.map(|each| json!(each).to_string()).join(" | ");
    macro_rules! declared {
        ($($kind:ty),*) => { [$(<$kind>::decl(&config)),*] };
    }
    #[rustfmt::skip]
    let all = declared![
        crate::results::puzzle::Candidate, crate::results::puzzle::Puzzle,
        Side, Both<()>, Discs, Score, ScoredMove, Analysis, GameResult,
        Frame, Line, GameRecord, Status, Role, Player, TimeControl, Clock, Proposal, Offer, Game,
        Variation, Comment, NotedGame, Deepened, ReviewStep,
        Reason, ReviewedMove<Reason>, Errors, PlayerErrors, Review<Reason>,
        About, Opponent, Opponents, Seated, Held, Lobby, Positions, Region, Overlays, GameFile,
        Spot, NamedSpot, Continuation, Exploration, DrawingLine, Gap, Repertoire, Dated, Start, Volume, Rest, Reading,
        Opening, Outline, Step, Lesson, Verdict, Progress, Run
    ];
    // The comments stay with the Rust types.
    let is_code = |line: &&str| !line.starts_with("/**") && !line.starts_with(" *");
    let tidy = |text: String| {
        text.lines().filter(is_code).map(str::trim_end).collect::<Vec<_>>().join("\n")
    };
    let all = all.map(|declaration| format!("\nexport {}\n", tidy(declaration)));
    format!("{HEADING}\nexport type Rules = {rules};\n{MESSAGES}{}{}", generation(), all.concat())
}

/// [`Generation`] is another crate's, so its type is read from its JSON.
fn generation() -> String {
    let field = |(name, value): (&String, &Value)| match value {
        Value::String(_) => format!("  {name}: string,\n"),
        Value::Null => format!("  {name}: number | null,\n"),
        _ => format!("  {name}: number,\n"),
    };
    let line = json!(Generation::default());
    let fields: String = line.as_object().unwrap().iter().map(field).collect();
    format!("\nexport type Generation = {{\n{fields}}};\n")
}

#[test]
fn the_page_has_these_types() {
    if env::var_os("MONTANO_UPDATE").is_some() {
        fs::write(FILE, declarations()).unwrap();
    }
    let is_current = fs::read_to_string(FILE).unwrap().lines().eq(declarations().lines());
    assert!(is_current, "{FILE} is out of date; run this test with MONTANO_UPDATE=1");
}
