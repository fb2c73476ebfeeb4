//! `play`, with its input piped.

use crate::support::*;

#[test]
fn a_bad_move_is_refused_and_the_game_goes_on() {
    let input = b"a1\nxyzzy\n\xff\xfe\npass\nundo\n\n \xef\xbc\xa6 5\r\nhint\nundo\nD3\n";
    let shown = Desk::new().pipe("play --sims 50 --seed 1", input);
    assert_eq!(shown.matches("Legal moves: d3 c4 f5 e6").count(), 4, "{shown}");
    assert!(shown.contains("no move to take back") && shown.contains("Your expected lead"));
    assert_eq!(shown.matches("Montano plays").count(), 2);
    assert!(shown.contains("Moves: d3") && !shown.contains('\x1b'));
}

#[test]
fn a_whole_game_ends_with_its_result() {
    let squares: String =
        (0..64).map(|index| format!("{}\n", montano_core::Square::new(index).unwrap())).collect();
    for options in ["--color white", "--rules classic"] {
        let shown =
            Desk::new().pipe(&format!("play --sims 200 --seed 1 {options}"), squares.repeat(64));
        assert!(shown.contains("Montano wins"), "{shown}");
    }
}

#[test]
fn a_game_can_start_from_a_name_a_pass_or_its_end() {
    let desk = Desk::new();
    assert!(desk.run("play --opening tiger --color white").contains("Moves: f5d6c3d3c4"));
    assert!(
        desk.run(&format!("play --opening {WHITE_MUST_PASS}"))
            .contains("Montano has no legal move")
    );
    let over = desk.run(&format!("play --opening {WIPE_OUT}"));
    assert!(over.contains("You win, 64-0") && !over.contains("Your move"));
    desk.refuses("play --opening Unicorn", &["Unicorn", "openings list"]);
}
