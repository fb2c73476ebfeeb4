//! Being driven by a GUI.

use std::{
    io::{self, BufRead, Write},
    ops::ControlFlow,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    time::{Duration, Instant},
};

use montano_core::{Color, Move, Position, Rules};
use montano_formats::{Annotation, Reader, Record, move_text, one_line};
use montano_mcts::{Agent, Analysis, Budget, INTERACTIVE_SIMS, Score, TimeLimit};

use super::{clock::time_left, notation::parse_move};
use crate::read_line_capped;

/// The most commands that wait while the engine thinks. Reading then pauses.
const QUEUE: usize = 1024;
/// Hints that would be replaced sooner than this only flicker.
const FIRST_UPDATE: Duration = Duration::from_millis(50);

/// Answers NBoard commands from `input` on `output`, until `quit` or the end of the input.
///
/// With `follow_depth`, `set depth` sets the agent's budget; without it the agent keeps its own.
/// A clock can only lower the budget, so one that is [unlimited](Budget::Unlimited) makes full use
/// of the clock.
///
/// # Errors
/// Those of the output.
pub fn serve_nboard(
    agent: Agent,
    follow_depth: bool,
    mut input: impl BufRead + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let pings = Arc::new(Pings { waiting: Mutex::new(0), interrupt: agent.interrupter() });
    let (sender, commands) = mpsc::sync_channel(QUEUE);
    let seen = pings.clone();
    std::thread::spawn(move || {
        while let Ok(Some(line)) = read_line_capped(&mut input) {
            if split(&line).0 == "ping" {
                seen.add(1);
            }
            if sender.send(line).is_err() {
                break;
            }
        }
    });

    let budget = agent.budget();
    let mut session = Session {
        agent,
        budget,
        follow_depth,
        record: Some(Record::default()),
        own_color: None,
        output,
    };
    while let Ok(line) = session.wait(|| commands.recv()) {
        match split(&line) {
            ("quit", _) => break,
            ("ping", number) => {
                pings.add(-1);
                writeln!(session.output, "pong {}", one_line(number))?;
            }
            (command, rest) => session.obey(command, rest)?,
        }
        session.output.flush()?;
    }
    Ok(())
}

fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Keeps the agent interrupted while any ping has been read and not answered.
struct Pings {
    waiting: Mutex<i32>,
    interrupt: Arc<AtomicBool>,
}

impl Pings {
    fn add(&self, change: i32) {
        let mut waiting = self.waiting.lock().expect("no holder panics");
        *waiting += change;
        self.interrupt.store(*waiting > 0, Relaxed);
    }
}

struct Session<W> {
    agent: Agent,
    /// The budget without a clock.
    budget: Budget,
    follow_depth: bool,
    /// None after a game that could not be read, so that no answer is about another position.
    record: Option<Record>,
    /// The side that it last chose a move for.
    own_color: Option<Color>,
    output: W,
}

impl<W: Write> Session<W> {
    /// Waits for the GUI, and may ponder if it is the opponent's turn.
    fn wait<R>(&mut self, wait: impl FnOnce() -> R) -> R {
        let position = self.record.as_ref().map(|record| record.game.position());
        match position.filter(|position| self.own_color == Some(!position.to_move())) {
            Some(position) => self.agent.ponder_while(&position, wait),
            None => wait(),
        }
    }

    fn obey(&mut self, command: &str, rest: &str) -> io::Result<()> {
        match (command, split(rest)) {
            ("nboard", _) => writeln!(self.output, "set myname Montano"),
            ("set", ("depth", depth)) => {
                if let Ok(depth) = depth.parse()
                    && self.follow_depth
                {
                    self.budget = Budget::Sims(sims_for(depth));
                }
                Ok(())
            }
            ("set", ("game", ggf)) => {
                let read = Reader::new(ggf.as_bytes(), Rules::Othello).next().transpose();
                self.record = read.as_ref().ok().cloned().flatten();
                read.map_or_else(|error| self.status(&error.cause), |_| Ok(()))
            }
            ("move", _) => self.play(rest).or_else(|cause| self.status(&cause)),
            ("learn", _) => writeln!(self.output, "learned"),
            ("go" | "hint" | "analyze", (count, _)) => {
                let Some(record) = self.record.clone() else {
                    return self.status("the last game could not be read");
                };
                let left = time_left(&record).filter(|_| command == "go");
                self.agent.prepare_move(self.budget, left.map(TimeLimit::Game));
                match command {
                    "go" => self.go(&record),
                    "hint" => self.hint(&record.game.position(), count.parse().unwrap_or(1)),
                    _ => self.analyze(&record),
                }
            }
            _ => Ok(()),
        }
    }

    fn status(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "status {}", one_line(text))?;
        self.output.flush()
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        let (play, seconds) = parse_move(text).map_err(|error| error.to_string())?;
        let record = self.record.as_mut().ok_or("the last game could not be read")?;
        record.game.play_implying_pass(play).map_err(|error| error.to_string())?;
        record.annotations.resize(record.game.moves().len() - 1, Annotation::default());
        record.annotations.push(Annotation { evaluation: None, seconds: Some(seconds) });
        Ok(())
    }

    fn go(&mut self, record: &Record) -> io::Result<()> {
        let (position, started) = (record.game.position(), Instant::now());
        self.own_color = Some(position.to_move());
        if position.legal_squares().is_empty() {
            return writeln!(self.output, "=== PA");
        }
        let (best, score) = match self.agent.book_move(&position) {
            Some(booked) => (booked.play, booked.discs),
            None => {
                let analysis = self.agent.assess(&position);
                write_node_stats(&mut self.output, &analysis, started)?;
                (analysis.moves[0].play, analysis.score.discs())
            }
        };
        writeln!(
            self.output,
            "=== {}/{score:.2}/{:.3}",
            move_text(best),
            started.elapsed().as_secs_f32()
        )
    }

    fn hint(&mut self, position: &Position, count: usize) -> io::Result<()> {
        let sims = INTERACTIVE_SIMS as f64;
        if let Some(entry) = self.agent.book().and_then(|book| book.entry_beside(position, sims)) {
            return entry.moves.iter().take(count).try_for_each(|each| {
                let (play, depth) = (move_text(each.play), entry.depth.max(1));
                writeln!(self.output, "book {play} {:.2} 0 {depth}", each.discs)
            });
        }
        self.status("Montano is thinking")?;
        let (started, mut written) = (Instant::now(), Ok(()));
        let analysis = self.agent.analyze_with(position, |update| {
            if started.elapsed() >= FIRST_UPDATE {
                written = write_hints(&mut self.output, update, count, started);
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written?;
        write_hints(&mut self.output, &analysis, count, started)?;
        self.status("")
    }

    /// Last position first, so that each search finds what the one after it left in the tree.
    fn analyze(&mut self, record: &Record) -> io::Result<()> {
        let game = &record.game;
        let positions: Vec<Position> = game.positions().collect();
        for (moves_made, position) in positions.iter().enumerate().rev() {
            let own = self.agent.assess(position).score.discs();
            // The GUI plots these as Black's. Subtracting leaves a draw without a sign.
            let score = if position.to_move() == Color::Black { own } else { 0.0 - own };
            if self.agent.interrupter().load(Relaxed) {
                break;
            }
            writeln!(self.output, "analysis {moves_made} {score:.2}")?;
            self.output.flush()?;
        }
        Ok(())
    }
}

/// A later line about a move replaces the earlier one in the GUI.
fn write_hints(
    output: &mut impl Write,
    analysis: &Analysis,
    count: usize,
    started: Instant,
) -> io::Result<()> {
    for (scored, line) in analysis.moves.iter().zip(&analysis.lines).take(count) {
        let depth = match (scored.score, scored.confidence) {
            (Score::Exact(_), _) => "100%".to_owned(),
            (_, Some(percent)) => format!("{percent}%"),
            (_, None) => depth_of(scored.visits).to_string(),
        };
        writeln!(output, "search {} {:.2} 0 {depth}", line_text(line), scored.score.discs())?;
    }
    write_node_stats(output, analysis, started)?;
    output.flush()
}

fn write_node_stats(
    output: &mut impl Write,
    analysis: &Analysis,
    started: Instant,
) -> io::Result<()> {
    writeln!(output, "nodestats {} {:.3}", analysis.sims, started.elapsed().as_secs_f32())
}

/// A tree search has no depth, so each step doubles its simulations: 16 at depth 1, about 33,000
/// at 12, and 8 million from 20 on.
fn sims_for(depth: u32) -> u64 {
    8 << depth.clamp(1, 20)
}

fn depth_of(visits: u32) -> u32 {
    (visits / 8).max(2).ilog2()
}

fn line_text(line: &[Move]) -> String {
    line.iter().copied().map(move_text).collect()
}
