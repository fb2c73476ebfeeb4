//! A stored game as anyone may see it: without its tokens.

use std::time::{Duration, SystemTime};

use montano_core::Color;
use montano_formats::{Record, Tag};
use serde_json::{Value, json};

use super::{
    Time,
    session::{Seat, Session},
};
use crate::{
    frame::Frame,
    line::Line,
    side::{Both, Side},
    study::result_json,
};

pub fn game(session: &Session, now: Time) -> Value {
    let players = Both::each(|color| match &session.seats[color] {
        Seat::Person { name, .. } => json!({ "type": "person", "name": name }),
        Seat::Computer { id } => json!({ "type": "computer", "name": id.name(), "id": id }),
        Seat::Open => json!({ "type": "open", "name": null }),
    });
    let clock = session.clock.map(|clock| {
        json!({
            "seconds": clock.control.seconds,
            "increment": clock.control.increment,
            "left": clock.read(session.mover(), now),
            "running": clock.since.map(|_| Side::from(session.mover())),
        })
    });
    let placed = session.game.plies().filter(|(_, played)| played.square().is_some());
    let movers = placed.map(|(at, _)| if at.to_move() == Color::Black { 'X' } else { 'O' });
    let Line { rules, start, moves } = Line::of(&session.game);
    json!({
        "id": session.id,
        "version": session.version,
        "status": session.status(),
        "rules": rules,
        "start": start,
        "moves": moves,
        "movers": movers.collect::<String>(),
        "given": session.given,
        "frame": Frame::of(&session.game),
        "players": players,
        "clock": clock,
        "result": session.result().map(result_json),
        "online": session.is_online(),
        "public": session.public,
        "event": session.event,
        "pace": session.pace,
        "coached": session.is_coached(),
        "can_undo": session.undo_point().is_some(),
        "can_redo": session.can_redo(),
        "trouble": session.trouble,
    })
}

pub fn record(session: &Session) -> Record {
    let created = SystemTime::UNIX_EPOCH + Duration::from_millis(session.created.max(0) as u64);
    let date = humantime::format_rfc3339_seconds(created).to_string()[..10].replace('-', ".");
    let tags = [
        (Tag::Black, session.seats[Color::Black].name()),
        (Tag::White, session.seats[Color::White].name()),
        (Tag::Event, session.event.clone()),
        (Tag::Date, Some(date)),
        (Tag::TimeControl, session.clock.map(|clock| clock.control.to_string())),
    ];
    let mut record = Record::from(session.game.clone());
    record.tags.extend(tags.into_iter().filter_map(|(tag, text)| Some((tag, text?))));
    record.result = session.result();
    record.given = crate::line::moves_in(&session.game, session.given);
    record
}
