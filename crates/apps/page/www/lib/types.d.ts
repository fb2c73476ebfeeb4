// Made from the Rust types by `MONTANO_UPDATE=1 cargo test --release -p montano-frontend`.

export type Rules = "othello" | "classic" | "classic-free-placement";

export type Generation = {
  format: string,
  generation: number,
  games: number,
  positions: number,
  sims: number,
  samples: number,
  loss: number,
  validation_loss: number | null,
  value_error: number | null,
  policy_loss: number | null,
  rating: number | null,
  rating_low: number | null,
  rating_high: number | null,
  elo: number,
  elo_low: number,
  elo_high: number,
  anchor: number,
  score_against_anchor: number,
  score_against_best: number,
  best: number,
  selfplay_seconds: number,
  train_seconds: number,
  seconds: number,
  total_games: number,
  total_seconds: number,
  total_cpu_seconds: number,
};

export type Candidate = {
/** Its square. */
move: string,
/** The mover's margin after it. */
score: Score,
/** Whether that is proved. */
exact: boolean,
/** The discs that it loses against the best move. */
loss: Discs,
/** The best answer, unless the opponent has no move or the book ends. */
reply: string | null, };

export type Puzzle = {
/** An OBF board and mover. */
position: string,
/** The same for all orientations of the position. */
canonical: string,
/** A best move. */
move: string,
/** The mover's margin after that move. */
score: Score,
/** Whether every move's score is proved. */
exact: boolean,
/** The moves that count as right. */
answers: Array<string>,
/** The best first. */
moves: Array<Candidate>, };

export type Side = "black" | "white";

export type Both<T> = {
/** Black's. */
black: T,
/** White's. */
white: T, };

export type Discs = number;

export type Score = number | Discs;

export type ScoredMove = {
/** A square, or `pass`. */
move: string,
/** The margin. */
score: Score,
/** Whether that is proved. */
exact: boolean,
/** The simulations that went through it. */
visits: number,
/** For a probable result, how sure it is in percent. */
confidence: number | null,
/** The move and the play expected after it, as a transcript. */
line: string, };

export type Analysis = {
/** The board and the mover, in OBF. */
position: string,
/** The agent's choice, unless the game is over. */
move: string | null,
/** The mover's margin. */
score: Score,
/** Whether that is proved. */
exact: boolean,
/** For a probable result, how sure it is in percent. */
confidence: number | null,
/** The mover's share of the points, from 0 to 1. */
win_chance: number,
/** The expected play, as a transcript. */
line: string,
/** The simulations run. */
sims: number,
/** The time that it took. */
seconds: number,
/** Every legal move: the choice, then the others from best to worst. */
moves: Array<ScoredMove>,
/** Whether the search has ended. Otherwise this is an update. */
final: boolean, };

export type Result = {
/** The winner, unless it is a draw. */
winner: Side | null,
/** Black's lead in discs, if it is known. */
margin: number | null,
/** The discs, with empty squares going to the winner. They follow from the margin. */
score: Both<number> | null,
/** Why the game ended. */
ending: string, };

export type Frame = {
/** The rules of the game. */
rules: Rules,
/** `X`, `O` or `-` for each square, from a1 to h8. */
board: string,
/** None when neither side can move. */
turn: Side | null,
/** The squares that the side to move can play. */
legal: Array<string>,
/** The last disc placed. */
last: string | null,
/** The side that has just had to pass. */
passed: Side | null,
/** Each side's discs on the board. */
discs: Both<number>,
/** Under the classic rules, the discs that each side has left. */
in_hand: Both<number> | null,
/** `opening`, `midgame` or `endgame`. */
phase: string,
/** The last named opening on the way here. */
opening: string | null,
/** How it has ended on the board, if it has. */
result: Result | null, };

export type Line = {
/** The rules of the game. */
rules: Rules,
/** An OBF board and mover. */
start: string | null,
/** A transcript. */
moves: string, };

export type GameRecord = {
/** The first plies, which the players did not choose. */
given: number,
/** Black's name. */
black: string | null,
/** White's name. */
white: string | null,
/** The event's name. */
event: string | null,
/** The date, as its file gives it. */
date: string | null,
/** The recorded result. */
result: Result | null,
/** The rules of the game. */
rules: Rules,
/** An OBF board and mover. */
start: string | null,
/** A transcript. */
moves: string, };

export type Status = "open" | "running" | "finished" | "cancelled";

export type Role = "person" | "computer" | "open";

export type Player = {
/** A person, a computer or nobody yet. */
type: Role,
/** The name to show. */
name: string | null,
/** A computer's name in the grammar of players. */
id?: string, };

export type TimeControl = {
/** Each side's time for the game. */
seconds: number,
/** The seconds added after each move. */
increment: number, };

export type Clock = {
/** Each side's milliseconds. */
left: Both<number>,
/** The side whose time runs. */
running: Side | null,
/** Whether it waits for a player who has not come. */
waiting: boolean,
/** Whether a player has stopped it. */
paused: boolean,
/** Each side's time for the game. */
seconds: number,
/** The seconds added after each move. */
increment: number, };

export type Proposal = "draw" | "rematch";

export type Offer = {
/** What is proposed. */
kind: Proposal,
/** Who proposed it. */
by: Side,
/** Whether the other side has declined. */
declined: boolean, };

export type Game = {
/** Its name in the routes. */
id: string,
/** Grows with each change. */
version: number,
/** How far it has come. */
status: Status,
/** `X` or `O` for each ply. */
movers: string,
/** The first plies, which the players did not choose. */
given: number,
/** Its present position. */
frame: Frame,
/** Who has each side. */
players: Both<Player>,
/** Its clock, if it is timed. */
clock: Clock | null,
/** Its result, once it is finished. */
result: Result | null,
/** Whether two people play from different screens. */
online: boolean,
/** Whether the lobby lists it. */
public: boolean,
/** The tournament that arranged it. */
event: string | null,
/** The least milliseconds that a computer takes over a move. */
pace: number,
/** Whether the coach may help now. */
coached: boolean,
/** Whether a move can be taken back now. */
can_undo: boolean,
/** Whether one can be played again now. */
can_redo: boolean,
/** Why the computer cannot move. */
trouble: string | null,
/** Whether a lot gave the colours. */
lot: boolean,
/** Those who have not yet opened the game, or have left it while its clock waits. */
absent: Array<Side>,
/** Whether one of its two players has deleted it. */
given_up: boolean,
/** A standing or declined offer. */
offer: Offer | null,
/** Why it was called off, or has a result that it was not played to. */
remark: string | null,
/** The game that follows it between the same players, with the same tokens. */
next: string | null,
/** The rules of the game. */
rules: Rules,
/** An OBF board and mover. */
start: string | null,
/** A transcript. */
moves: string, };

export type Variation = {
/** The position that it starts from. */
from: number,
/** A transcript. */
moves: string, };

export type Note = {
/** The position that it is on. */
at: number,
/** What it says. */
text: string, };

export type NotedGame = {
/** Its side lines. */
variations: Array<Variation>,
/** Its notes. */
comments: Array<Note>,
/** The first plies, which the players did not choose. */
given: number,
/** Black's name. */
black: string | null,
/** White's name. */
white: string | null,
/** The event's name. */
event: string | null,
/** The date, as its file gives it. */
date: string | null,
/** The recorded result. */
result: Result | null,
/** The rules of the game. */
rules: Rules,
/** An OBF board and mover. */
start: string | null,
/** A transcript. */
moves: string, };

export type Deepened = {
/** The positions that the solver has visited. */
nodes: number,
/** Whether the next step goes on from here. If not, the host has no room to keep this search. */
kept: boolean,
/** The board and the mover, in OBF. */
position: string,
/** The agent's choice, unless the game is over. */
move: string | null,
/** The mover's margin. */
score: Score,
/** Whether that is proved. */
exact: boolean,
/** For a probable result, how sure it is in percent. */
confidence: number | null,
/** The mover's share of the points, from 0 to 1. */
win_chance: number,
/** The expected play, as a transcript. */
line: string,
/** The simulations run. */
sims: number,
/** The time that it took. */
seconds: number,
/** Every legal move: the choice, then the others from best to worst. */
moves: Array<ScoredMove>,
/** Whether the search has ended. Otherwise this is an update. */
final: boolean, };

export type ReviewStep = {
/** Until it is final, a first look at the moves that have been searched, without reasons. */
review: Review,
/** Whether the review is complete. */
final: boolean,
/** From 0. The first searches every position, and later ones check the mistakes. */
round: number,
/** The round's searches that are done, and all of them. */
done: number,
/** The searches of this round. */
searches: number, };

export type Reason = {
/** The name of the idea. */
kind: string,
/** The sentence. */
text: string, };

export type ReviewedMove = {
/** The move played. */
move: string,
/** The search's choice. */
best: string,
/** The discs lost against that choice. */
loss: Discs,
/** Whether the loss is proved. */
exact: boolean,
/** Black's margin after the move. */
black_score: Discs,
/** Its number in the kifu. A pass has none, and the routes leave passes out. */
number: number,
/** Who played it. */
side: Side,
/** `opening`, `midgame` or `endgame`. */
phase: string,
/** Whether it was given to the player, who is then not blamed for it. */
given: boolean,
/** Why it is a mistake. */
reason: Reason | null,
/** The name of that reason's idea. */
reason_kind: string | null,
/** With a reason, the best play after the move, as a transcript from the reply on. */
refutation: string | null,
/** The same after `best`. */
best_line: string | null, };

export type Errors = {
/** Their number. */
moves: number,
/** The moves that lost nothing. */
best_moves: number,
/** The discs that they lost. */
loss: Discs, };

export type PlayerErrors = {
/** The player's name. */
player: string,
/** The games counted. */
games: number,
/** The totals in the opening. */
opening: Errors,
/** The totals in the midgame. */
midgame: Errors,
/** The totals in the endgame. */
endgame: Errors,
/** The totals in all phases. */
all: Errors,
/** Their number. */
moves: number,
/** The moves that lost nothing. */
best_moves: number,
/** The discs that they lost. */
loss: Discs, };

export type Review = {
/** Its number in its file. */
game: number,
/** Black's name. */
black: string | null,
/** White's name. */
white: string | null,
/** The recorded result. */
result: string | null,
/** The opening's name. */
opening: string | null,
/** Every move, in order. */
moves: Array<ReviewedMove>,
/** Each side's totals. */
summary: Both<PlayerErrors>, };

export type About = {
/** Montano's version. */
version: string,
/** Whether there is a run to show. */
training: boolean,
/** The most bytes of a game file. */
max_file_bytes: number, };

export type Opponent = {
/** Its name in the grammar of players. */
id: string,
/** The name to show. */
name: string,
/** How it plays. */
about: string,
/** The same in a few words. */
summary?: string, };

export type Opponents = {
/** The ten levels, the weakest first. */
levels: Array<Opponent>,
/** Above the levels. */
full: Opponent,
/** The rules of thumb. */
strategies: Array<Opponent>,
/** The models that the host has. */
models: Array<Opponent>,
/** The engines that the server was started with. */
engines: Array<Opponent>, };

export type Seated = {
/** The game. */
game: Game,
/** The secret that holds those seats. */
token: string | null, };

export type Held = {
/** Their colours. */
sides: Array<Side>, };

export type Lobby = {
/** Those with a free seat. */
open: Array<Game>,
/** Those being played. */
running: Array<Game>,
/** Those that have ended. */
finished: Array<Game>, };

export type Positions = {
/** Those of the game, and then those of its side lines. */
frames: Array<Frame>,
/** How it ends on the board, if it does. */
result: Result | null,
/** The result that the request gave, with its score. */
recorded: Result | null, };

export type Region = {
/** Its squares. */
squares: Array<string>,
/** Whether their number is odd. */
odd: boolean, };

export type Overlays = {
/** Each side's stable discs. */
stable: Both<Array<string>>,
/** Each side's legal squares. */
mobility: Both<Array<string>>,
/** The empty regions. */
regions: Array<Region>, };

export type GameFile = {
/** Its games. */
games: Array<NotedGame>,
/** What was left out. */
remarks: Array<string>, };

export type Spot = {
/** Its empty squares. */
empties: number,
/** Its hash, which is the same in every orientation. */
key: number,
/** The keys of the positions that its moves lead to. */
next: Array<number>, };

export type NamedSpot = {
/** The opening's name. */
name: string,
/** Its usual moves. */
moves: string,
/** The position after them. */
spot: Spot, };

export type Continuation = {
/** More than one on a symmetric board, where they lead to the same position. */
squares: Array<string>,
/** That of the position after it. */
key: number,
/** The opening that it makes. */
name: string | null,
/** Without a name, the nearest openings that it is on the way to. */
toward: Array<string>,
/** The mover's margin after it, by the book. */
value: Discs | null, };

export type Exploration = {
/** The position. */
spot: Spot,
/** The side to move, unless the game is over. */
turn: Side | null,
/** The last named opening on the way here. */
opening: string | null,
/** Its distinct moves. */
moves: Array<Continuation>, };

export type Dated = {
/** As the file has it. */
text: string,
/** For sorting and searching. */
iso: string, };

export type Start = {
/** Their rules. */
rules: Rules,
/** An OBF board and mover, unless it is the usual start. */
start: string | null,
/** The empty squares at the start. */
empties: number, };

export type Volume = {
/** The name and version of this layout. */
format: string,
/** The names that games refer to by number. */
players: Array<string>,
/** The events, likewise. */
events: Array<string>,
/** The dates, likewise. */
dates: Array<Dated>,
/** The results, likewise. */
results: Array<Result | null>,
/** The starting positions, likewise. */
starts: Array<Start>,
/** Base64, as are the other two. */
games: string,
/** The squares played. */
moves: string,
/** The hash of each position. */
keys: string, };

export type Rest = {
/** It starts with so many of this piece's first bytes, */
head: number,
/** and goes on from the byte that is here in this piece. */
from: number,
/** The games before it. */
games: number,
/** The lines before it. */
lines: number, };

export type Reading = {
/** Its games. */
volume: Volume,
/** Whether players and events are numbers, such as `#311`, which WTHOR's files of names explain. */
numbered: boolean,
/** The games that were left out, and the first of them by place and cause. */
damaged: number,
/** The first few causes. */
faults: Array<string>,
/** Why the file cannot be read any further. */
stop: string | null,
/** Warnings on how it was read. */
remarks: Array<string>,
/** Where the next piece starts, if the file goes on. */
rest: Rest | null, };

export type Opening = {
/** Its name. */
name: string,
/** Its usual moves. */
moves: string, };

export type Outline = {
/** Its name in the routes. */
id: string,
/** Its heading. */
title: string,
/** What it teaches. */
summary: string,
/** A computer to practise it against. */
opponent: string | null,
/** The numbers of the steps that have a task. */
exercises: Array<number>, };

export type Step = {
/** The explanation. */
text: string,
/** The exercise, if it has one. */
task: string | null,
/** The moves that lead to its position. */
moves: string,
/** That position. */
frame: Frame,
/** The squares to point at. */
marked: Array<string>,
/** Whether showing the legal moves would give the answer away. */
hide_legal: boolean,
/** The squares that solve the exercise. */
answers: Array<string>, };

export type Lesson = {
/** Its boards, in order. */
steps: Array<Step>,
/** Its name in the routes. */
id: string,
/** Its heading. */
title: string,
/** What it teaches. */
summary: string,
/** A computer to practise it against. */
opponent: string | null,
/** The numbers of the steps that have a task. */
exercises: Array<number>, };

export type Verdict = {
/** Whether it solves the exercise. */
correct: boolean,
/** Why, or why not. */
text: string,
/** The squares to point at. */
marked: Array<string>,
/** The positions that follow from it. */
frames: Array<Frame>, };

export type Progress = {
/** Its directory's name. */
name: string | null,
/** The generation of its best model. */
best: number | null,
/** The lines of its `metrics.jsonl`. */
generations: Array<Generation>,
/** Why its metrics cannot be read. */
trouble: string | null, };

export type Run = {
/** The generations that can be played. */
models: Array<number>,
/** The runs to draw beside it. */
others: Array<Progress>,
/** The ratings of the levels from 1 on, as far as the fixed scale reaches. */
levels: Array<number>,
/** Its directory's name. */
name: string | null,
/** The generation of its best model. */
best: number | null,
/** The lines of its `metrics.jsonl`. */
generations: Array<Generation>,
/** Why its metrics cannot be read. */
trouble: string | null, };
