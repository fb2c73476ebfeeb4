//! Clocks and take-backs, with the time made up.

use std::time::Duration;

use montano_core::{Color, Game};
use montano_frontend::{
    results::{
        Both, Side,
        game::{Role, Status, TimeControl},
    },
    session::{Clock, End, Session, SessionError, Time},
};

const AGAINST_COMPUTER: Both<Role> = Both { black: Role::Person, white: Role::Computer };

fn started(clock: Option<Clock>) -> Session {
    let mut session = Session::new(Game::default(), AGAINST_COMPUTER, clock);
    session.resume(0);
    session
}

fn play(session: &mut Session, moves: &[(&str, Time)]) {
    for (square, now) in moves {
        session.play(square.parse().unwrap(), *now).unwrap();
    }
}

#[test]
fn a_clock_for_people_waits_for_the_first_move_and_spares_the_computer() {
    let mut session = started(Some(Clock::for_people(TimeControl { seconds: 10, increment: 2 })));
    play(&mut session, &[("f5", 60_000), ("d6", 90_000), ("c3", 93_000)]);
    assert_eq!(session.time_left(500_000), Some(Both { black: 11_000, white: 10_000 }));
    play(&mut session, &[("d3", 500_000)]);
    assert!(!session.drop_flag(510_999));
    assert_eq!(session.play("c4".parse().unwrap(), 511_000), Err(SessionError::OutOfTime));
    assert_eq!(session.undo(511_000), Err(SessionError::OutOfTime));
    assert!(session.drop_flag(511_000));
    assert_eq!(session.end(), Some(End::Timeout(Side::Black)));
}

#[test]
fn sudden_death_times_everyone_and_a_fallen_flag_can_be_taken_back() {
    let mut session = started(Some(Clock::sudden_death(Duration::from_millis(1500))));
    play(&mut session, &[("f5", 400)]);
    assert_eq!(session.time_left(1000), Some(Both { black: 1100, white: 900 }));
    assert!(session.drop_flag(1900));
    assert_eq!(session.result().unwrap().outcome.winner(), Some(Color::Black));
    session.undo(5000).unwrap();
    assert_eq!((session.status(), session.plies()), (Status::Running, 1));
    assert!(session.clock().is_none());
}

#[test]
fn an_error_changes_nothing() {
    let mut session = started(Some(Clock::sudden_death(Duration::from_secs(60))));
    let before = format!("{session:?}");
    assert!(matches!(session.play("a1".parse().unwrap(), 5), Err(SessionError::Illegal(_))));
    assert_eq!(session.undo(5), Err(SessionError::NothingToUndo));
    assert_eq!(session.redo(5), Err(SessionError::NothingToRedo));
    assert_eq!(session.join(Role::Person, 5), Err(SessionError::SeatsTaken));
    assert_eq!(format!("{session:?}"), before);
}

#[test]
fn each_redo_reverses_one_take_back() {
    let mut session = started(None);
    play(&mut session, &["f5", "d6", "c3", "d3", "c4", "f4"].map(|square| (square, 0)));
    session.finish(End::Resignation(Side::Black), 0).unwrap();
    let mut stood = Vec::new();
    for _ in 0..2 {
        stood.push(session.record());
        session.undo(0).unwrap();
    }
    assert_eq!(session.game().transcript(), "f5d6c3d3");
    stood.push(session.record());
    session.rewind(1, 0).unwrap();
    while let Some(expected) = stood.pop() {
        session.redo(0).unwrap();
        assert_eq!(session.record(), expected);
    }
    assert!(!session.can_redo());
}

#[test]
fn a_game_stored_without_its_take_backs_is_redone_a_turn_at_a_time() {
    let stored = r#"{"game":{"rules":"othello","start":null,"moves":""},"given":0,
        "undone":"f5d6c3d3","seats":{"black":"person","white":"computer"},"clock":null,"end":null}"#;
    let mut session: Session = serde_json::from_str(stored).unwrap();
    for moves in ["f5d6", "f5d6c3d3"] {
        session.redo(0).unwrap();
        assert_eq!(session.game().transcript(), moves);
    }
    assert!(!session.can_redo());
}

fn with_increment() -> Session {
    started(Some(Clock::for_people(TimeControl { seconds: 60, increment: 5 })))
}

#[test]
fn an_undo_takes_the_increment_back_and_a_redo_gives_it_again() {
    let mut session = with_increment();
    play(&mut session, &[("f5", 0), ("d6", 0)]);
    for _ in 0..3 {
        play(&mut session, &[("c3", 2000), ("d3", 2000)]);
        assert_eq!(session.time_left(2000), Some(Both { black: 68_000, white: 60_000 }));
        session.undo(2000).unwrap();
        assert_eq!(session.time_left(2000), Some(Both { black: 63_000, white: 60_000 }));
    }
    session.redo(2000).unwrap();
    assert_eq!(session.time_left(2000), Some(Both { black: 68_000, white: 60_000 }));

    // With the increment spent, the undo must not lose the game.
    session.undo(67_000).unwrap();
    assert_eq!(
        (session.time_left(67_000).unwrap().black, session.drop_flag(67_000)),
        (1000, false)
    );
}

#[test]
fn a_pause_stops_the_clock_and_the_people_but_saves_no_fallen_flag() {
    let mut session = with_increment();
    play(&mut session, &[("f5", 0)]);
    session.set_paused(true, 0).unwrap();
    play(&mut session, &[("d6", 1000)]);
    assert_eq!(session.play("c3".parse().unwrap(), 2000), Err(SessionError::Paused));
    assert!(!session.drop_flag(900_000));
    session.set_paused(false, 900_000).unwrap();
    assert_eq!(session.deadline(), Some(965_000));
    assert_eq!(session.set_paused(true, 965_000), Err(SessionError::OutOfTime));
    assert_eq!(started(None).set_paused(true, 0), Err(SessionError::NoClock));
}

#[test]
fn a_held_clock_runs_only_once_it_is_started_and_then_needs_no_move() {
    let mut session = with_increment();
    session.hold_clock();
    let mut unplayed = session.clone();
    play(&mut session, &[("f5", 0), ("d6", 0)]);
    assert_eq!(session.deadline(), None);
    unplayed.start_clock(7000).unwrap();
    assert_eq!(unplayed.deadline(), Some(67_000));
}
