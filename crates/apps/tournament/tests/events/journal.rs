//! What is on disk after a crash at any byte.

use std::fs;

use montano_arena::Entrant;
use montano_tournament::{Change, Format, Journal, Runner};

use crate::support::*;

#[test]
fn a_journal_cut_anywhere_resumes_to_the_same_games() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("tournament.jsonl");
    let entries = ["North", "Süd", "East", "West", "Centre"].map(Change::enter);
    let runner = Runner::new(vec![Entrant::Random; 5]);
    let finish = |mut journal: Journal| {
        runner.play(&mut journal, &|_, _| true).unwrap();
        let stored = Journal::read(directory.path()).unwrap();
        assert!(stored.is_over());
        assert_eq!(fs::read_to_string(&path).unwrap().matches("\"score\"").count(), 6);
        (stored.table(), stored.records().collect::<Vec<_>>())
    };

    let config = config(Format::Swiss, |config| config.rounds = Some(3));
    let journal = Journal::create(directory.path(), &config, &entries).unwrap();
    assert!(Journal::open(directory.path()).unwrap_err().to_string().contains("another Montano"));
    let begun = fs::read(&path).unwrap().len();
    let (unbroken, bytes) = (finish(journal), fs::read(&path).unwrap());
    let line_ends = (begun..bytes.len()).filter(|&at| bytes[at] == b'\n');
    for cut in (begun..bytes.len()).step_by(37).chain(line_ends) {
        fs::write(&path, &bytes[..cut]).unwrap();
        assert_eq!(finish(Journal::open(directory.path()).unwrap()), unbroken, "cut at {cut}");
    }
}

#[test]
fn damage_is_named_by_its_line() {
    let changes = [Change::enter("North"), Change::enter("South")];
    let sound = Journal::text(&config(Format::RoundRobin, |_| {}), &changes);
    let saved_on_windows = format!("\u{feff}{}\r\n", sound.replace('\n', "\r\n"));
    assert_eq!(Journal::parse(saved_on_windows.as_bytes()).unwrap().players().len(), 2);
    for (text, cause) in [
        (sound.replace("South", "north"), "line 3: there is already a player called North"),
        (sound.replacen("enter", "dance", 1), "line 2: unknown variant `dance`"),
        (sound.replace("\"games\":1", "\"games\":0"), "line 1: a pairing has from 1"),
        (sound.replace("tournament/1", "tournament/2"), "from a newer Montano"),
        ("f5d6c3\n".to_owned(), "not a Montano tournament"),
    ] {
        let said = Journal::parse(text.as_bytes()).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}
