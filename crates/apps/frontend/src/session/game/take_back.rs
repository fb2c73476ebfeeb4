//! Undo and redo.

use serde::{Deserialize, Serialize};

use super::{Done, Seat, Session, SessionError};
use crate::{
    results::game::Role,
    session::{clock::Time, end::End, line},
};

/// How the game stood before a take-back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Rewind {
    plies: usize,
    end: Option<End>,
}

impl<S: Seat> Session<S> {
    /// The plies that [`undo`](Self::undo) would leave.
    pub fn undo_point(&self) -> Option<usize> {
        if self.end.is_some() && !self.game.position().is_over() {
            return Some(self.plies());
        }
        let placed = self.game.plies().filter(|(_, played)| played.square().is_some());
        let chosen = placed.enumerate().skip(self.given);
        let is_person = |color| self.seats[color].role() == Role::Person;
        chosen.filter(|(_, (at, _))| is_person(at.to_move())).last().map(|(ply, _)| ply)
    }

    /// Takes back an end away from the board, or else a person's last move and all after it.
    pub fn undo(&mut self, now: Time) -> Done {
        self.rewind(self.undo_point().ok_or(SessionError::NothingToUndo)?, now)
    }

    /// Goes back to where the game stood after `plies`, given ones or not. After a loss on time,
    /// it goes on without a clock.
    pub fn rewind(&mut self, plies: usize, now: Time) -> Done {
        self.check_time(now)?;
        let earlier = line::cut(&self.game, plies).map_err(|_| SessionError::NothingToUndo)?;
        self.change(now, |session| {
            if matches!(session.end, Some(End::Timeout(_))) {
                session.clock = None;
            }
            let placed = session.game.plies().filter(|(_, played)| played.square().is_some());
            let undone = placed.skip(plies.max(session.given)).map(|(at, _)| at.to_move());
            for mover in undone.collect::<Vec<_>>() {
                if let Some(clock) = session.clock_of(mover) {
                    clock.remove_increment(mover);
                }
            }
            let stood = Rewind { plies: session.plies(), end: session.end.take() };
            session.rewinds.push(stood);
            session.undone.insert_str(0, &session.game.transcript()[2 * plies..]);
            (session.game, session.given) = (earlier, session.given.min(plies));
            Ok(())
        })
    }

    /// Whether a move that was taken back can be played again.
    pub fn can_redo(&self) -> bool {
        !(self.undone.is_empty() && self.rewinds.is_empty())
    }

    /// Reverses the last take-back.
    pub fn redo(&mut self, now: Time) -> Done {
        self.check_time(now)?;
        if !self.can_redo() {
            return Err(SessionError::NothingToRedo);
        }
        self.change(now, |session| {
            let (stood, from) = (session.rewinds.pop(), session.plies());
            // A stored game may lack `rewinds`. It then goes to a person's next turn.
            let is_there = |session: &Self| match stood {
                Some(stood) => session.plies() >= stood.plies,
                None => {
                    session.plies() > from && session.seats[session.mover()].role() == Role::Person
                }
            };
            while !is_there(session)
                && let Some(square) = session.undone.get(..2).and_then(|text| text.parse().ok())
            {
                session.place(square)?;
                session.undone.drain(..2);
            }
            session.end = stood.and_then(|stood| stood.end);
            Ok(())
        })
    }
}
