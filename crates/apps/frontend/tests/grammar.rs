//! The spellings of a player.

use montano_frontend::player::Spec;

fn read(text: &str) -> String {
    format!("{:?}", text.parse::<Spec>().unwrap())
}

#[test]
fn both_spellings_name_one_player() {
    for (short, long) in [
        ("level:3", "montano:level=3"),
        ("level:3/model:mine", "montano:level=3,model=mine"),
        ("model:runs/a:1.model", "montano:model=runs/a:1.model,level=10"),
        ("generation:12", "level:10/generation:12"),
        ("strategy:corners", "Corners"),
    ] {
        assert_eq!(read(short), read(long));
    }
    assert_ne!(read("level:3"), read("level:4"));
}

#[test]
fn a_fault_is_named() {
    for (text, words) in [
        ("level:11", "from 1 to 10"),
        ("level:3/book:x", "a player is"),
        ("generation:last", "a whole number"),
        ("strategy:luck", "flips, corners"),
        ("montano:memory=0", "memory=0: expected a whole number from 1 to 4095 (MiB)"),
        ("montano:level=3,sims=5", "no sims"),
        ("nboard:depth=0,x", "depth: expected"),
        ("gtp:'x", "closing quote"),
    ] {
        let error = text.parse::<Spec>().unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
}
