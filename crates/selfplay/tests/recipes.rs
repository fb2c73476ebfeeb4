//! Reading, changing and printing recipes.

use std::path::Path;

use montano_core::Rules;
use montano_selfplay::recipe::{Overrides, Preset, Recipe};

fn read(text: &str) -> Result<Recipe, String> {
    let mut overrides = Overrides::default();
    let parsed = overrides.parse(text, Path::new("r.toml"));
    let recipe = parsed.and_then(|()| overrides.apply(&Recipe::default(), Rules::Othello));
    recipe.map_err(|error| error.to_string())
}

#[test]
fn a_printed_recipe_reads_back_over_any_other() {
    let changed = read(
        "[network]\nviews = 8\nlayers = [64]\npatterns = ['B1  a1']\nmove_patterns = []\n\
         [selfplay]\nsims = 7\ntemperature = 2\nopenings = ['f5d6', '']\n[gating]\nbest_plays = true",
    )
    .unwrap();
    assert_eq!((changed.selfplay.sims, changed.selfplay.temperature), (Some(7), 2.0));
    assert_eq!(changed.network.patterns[0].to_string(), "a1 b1");
    for (printed, base) in [(&changed, &Recipe::default()), (&Recipe::default(), &changed)] {
        let mut overrides = Overrides::default();
        overrides.parse(&printed.to_toml(), Path::new("r.toml")).unwrap();
        assert_eq!(&overrides.apply(base, Rules::Othello).unwrap(), printed);
    }
}

#[test]
fn a_fault_names_its_line_its_key_and_what_is_allowed() {
    for (text, expected) in [
        ("[targets]\n\nlamda = 1", "line 3: unknown key targets.lamda; [targets] has lambda, "),
        (
            "\n[target]\nlambda = 1",
            "line 3: unknown key target.lambda; did you mean targets.lambda",
        ),
        ("lambda = 1", "line 1: unknown key lambda; did you mean targets.lambda?"),
        ("[extra]", "line 1: unknown key extra; the sections are network, selfplay, "),
        (
            "[targets]\nlambda = 1.5",
            "line 2: targets.lambda: expected a number from 0 to 1, not 1.5",
        ),
        ("[targets]\nlambda = nan", "line 2: targets.lambda: expected a number from 0 to 1"),
        ("[targets]\nlambda = 'x'", "line 2: targets.lambda: expected a number from 0 to 1"),
        ("[targets]\nlambda = 0,5", "line 2: "),
        ("[targets]\nlambda = 1\nlambda = 0", "line 3: duplicate key, in `lambda = 0`"),
        ("selfplay.sims = -1", "line 1: selfplay.sims: expected \"auto\" or a whole number from 1"),
        ("[selfplay]\nopenings = ['f5', 'f5f5']", "line 2: selfplay.openings: opening 2, f5f5: "),
        ("[selfplay]\nopenings = 'none.txt'", "line 2: selfplay.openings: none.txt: "),
        ("[network]\nwidth = 48", "line 2: network.width: expected a multiple of 32 up to 256"),
        ("[network]\nlayers = []", "line 2: network.layers: expected a list of 1 to 4"),
        ("[network]\npatterns = ['a1 a1']", "line 2: network.patterns: expected a list of 1 to 32"),
        (
            "[network]\nviews = 8\nwidth = 256",
            "line 3: network.width: with this value, the network",
        ),
        ("[network]\nwidth = 256\nheads = 60\nlayers = [256]", "and at most 8000000 are allowed"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with("r.toml: ") && error.contains(expected), "{text}: {error}");
    }
    let patterns = ["a1 b1 c1 d1 e1 f1 g1 h1 a2 b2"; 32];
    let error = read(&format!("[network]\npatterns = {patterns:?}")).unwrap_err();
    assert!(error.contains("weights, and at most 64000000 are allowed"), "{error}");
}

#[test]
fn the_last_word_on_a_key_counts() {
    let mut overrides = Overrides::default();
    overrides.parse("network.heads = 2\nloss.huber = 3", Path::new("r.toml")).unwrap();
    overrides.network(Preset::Small);
    for setting in
        ["network.width = 96", "targets.lambda=.5", "schedule.games=9", "schedule.games=auto"]
    {
        overrides.set(setting).unwrap();
    }
    let recipe = overrides.apply(&Recipe::default(), Rules::Othello).unwrap();
    assert_eq!((recipe.network.buckets, recipe.network.width), (Preset::Small.shape().buckets, 96));
    assert_eq!((recipe.loss.huber, recipe.targets.lambda, recipe.schedule.games), (3.0, 0.5, None));
}

#[test]
fn a_file_reads_as_people_save_it_and_finds_its_openings_beside_it() {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("lines.txt"), "F5 D6\r\nf5f6\r\n").unwrap();
    let text = "\u{feff}# λ\r\n[selfplay]\r\nopenings = 'lines.txt'\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        let (path, mut overrides) = (directory.path().join("r.toml"), Overrides::default());
        std::fs::write(&path, bytes).unwrap();
        overrides.read(&path).unwrap();
        let recipe = overrides.apply(&Recipe::default(), Rules::Othello).unwrap();
        assert_eq!(recipe, read("selfplay.openings = ['f5d6', 'f5f6']").unwrap());
    }
}
