// Made from the Rust types by `MONTANO_UPDATE=1 cargo test --release -p montano-frontend`.

export type Rules = "othello" | "classic" | "classic-free-placement";

export type Values = Record<string, string | number>;

export type Message = { kind: string, values: Values };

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
move: string,
score: Score,
exact: boolean,
loss: Discs,
reply: string | null, };

export type Puzzle = {
position: string,
canonical: string,
move: string,
score: Score,
exact: boolean,
answers: Array<string>,
moves: Array<Candidate>, };

export type Side = "black" | "white";

export type Both<T> = {
black: T,
white: T, };

export type Discs = number;

export type Score = number | Discs;

export type ScoredMove = {
move: string,
score: Score,
exact: boolean,
visits: number,
confidence: number | null,
error: number,
book: boolean,
line: string, };

export type Analysis = {
position: string,
move: string | null,
score: Score,
exact: boolean,
confidence: number | null,
error: number,
book: boolean,
win_chance: number,
line: string,
sims: number,
seconds: number,
moves: Array<ScoredMove>,
final: boolean, };

export type Result = {
winner: Side | null,
margin: number | null,
score: Both<number> | null,
ending: string, };

export type Frame = {
rules: Rules,
board: string,
turn: Side | null,
legal: Array<string>,
last: string | null,
passed: Side | null,
discs: Both<number>,
in_hand: Both<number> | null,
phase: string,
opening: string | null,
result: Result | null, };

export type Line = {
rules: Rules,
start: string | null,
moves: string, };

export type GameRecord = {
given: number,
black: string | null,
white: string | null,
event: string | null,
date: string | null,
result: Result | null,
rules: Rules,
start: string | null,
moves: string, };

export type Status = "open" | "running" | "finished" | "cancelled";

export type Role = "person" | "computer" | "open";

export type Player = {
type: Role,
name: string | null,
id?: string, };

export type TimeControl = {
seconds: number,
increment: number, };

export type Clock = {
left: Both<number>,
running: Side | null,
waiting: boolean,
paused: boolean,
seconds: number,
increment: number, };

export type Proposal = "draw" | "rematch";

export type Offer = {
kind: Proposal,
by: Side,
declined: boolean, };

export type Game = {
id: string,
version: number,
status: Status,
movers: string,
given: number,
frame: Frame,
players: Both<Player>,
clock: Clock | null,
result: Result | null,
online: boolean,
public: boolean,
event: string | null,
pace: number,
coached: boolean,
can_undo: boolean,
can_redo: boolean,
trouble: string | null,
lot: boolean,
absent: Array<Side>,
given_up: boolean,
offer: Offer | null,
remark: string | null,
remark_message: Message | null,
created: number,
next: string | null,
rules: Rules,
start: string | null,
moves: string, };

export type Variation = {
from: number,
moves: string, };

export type Note = {
at: number,
text: string, };

export type NotedGame = {
variations: Array<Variation>,
comments: Array<Note>,
given: number,
black: string | null,
white: string | null,
event: string | null,
date: string | null,
result: Result | null,
rules: Rules,
start: string | null,
moves: string, };

export type Deepened = {
nodes: number,
kept: boolean,
position: string,
move: string | null,
score: Score,
exact: boolean,
confidence: number | null,
error: number,
book: boolean,
win_chance: number,
line: string,
sims: number,
seconds: number,
moves: Array<ScoredMove>,
final: boolean, };

export type ReviewStep = {
review: Review,
final: boolean,
round: number,
done: number,
searches: number, };

export type Reason = {
kind: string,
text: string,
values: Values,
squares: Array<string>,
lesson: string | null, };

export type ReviewedMove = {
move: string,
best: string,
loss: Discs,
exact: boolean,
book: boolean,
changes_result: boolean,
change: string | null,
black_score: Discs,
number: number,
side: Side,
phase: string,
given: boolean,
reason: Reason | null,
reason_kind: string | null,
refutation: string | null,
best_line: string | null, };

export type Errors = {
moves: number,
best_moves: number,
loss: Discs, };

export type PlayerErrors = {
player: string,
games: number,
opening: Errors,
midgame: Errors,
endgame: Errors,
all: Errors,
moves: number,
best_moves: number,
loss: Discs, };

export type Review = {
game: number,
black: string | null,
white: string | null,
result: string | null,
opening: string | null,
moves: Array<ReviewedMove>,
summary: Both<PlayerErrors>, };

export type About = {
version: string,
training: boolean,
max_file_bytes: number, };

export type Opponent = {
id: string,
name: string,
about: string,
summary?: string, };

export type Opponents = {
levels: Array<Opponent>,
full: Opponent,
strategies: Array<Opponent>,
models: Array<Opponent>,
engines: Array<Opponent>, };

export type Seated = {
game: Game,
token: string | null, };

export type Held = {
sides: Array<Side>, };

export type Lobby = {
open: Array<Game>,
running: Array<Game>,
finished: Array<Game>, };

export type Positions = {
frames: Array<Frame>,
result: Result | null,
recorded: Result | null, };

export type Region = {
squares: Array<string>,
odd: boolean, };

export type Overlays = {
stable: Both<Array<string>>,
mobility: Both<Array<string>>,
regions: Array<Region>, };

export type GameFile = {
games: Array<NotedGame>,
remarks: Array<string>, };

export type Spot = {
empties: number,
key: number,
next: Array<number>, };

export type NamedSpot = {
name: string,
moves: string,
spot: Spot, };

export type Continuation = {
squares: Array<string>,
key: number,
name: string | null,
toward: Array<string>,
value: Discs | null,
lines: number | null, };

export type Exploration = {
spot: Spot,
turn: Side | null,
opening: string | null,
moves: Array<Continuation>,
drawing_lines: Array<DrawingLine>, };

export type DrawingLine = {
moves: string,
opening: string | null, };

export type Gap = {
moves: string,
opening: string | null,
loss: Discs,
before: Spot,
key: number, };

export type Repertoire = {
lines: Array<string>,
marks: Array<[number, number]>,
gaps: Array<Gap>, };

export type Dated = {
text: string,
iso: string, };

export type Start = {
rules: Rules,
start: string | null,
empties: number, };

export type Volume = {
format: string,
players: Array<string>,
events: Array<string>,
dates: Array<Dated>,
results: Array<Result | null>,
starts: Array<Start>,
games: string,
moves: string,
keys: string, };

export type Rest = {
head: number,
from: number,
games: number,
lines: number, };

export type Reading = {
volume: Volume,
numbered: boolean,
damaged: number,
faults: Array<string>,
stop: string | null,
remarks: Array<string>,
rest: Rest | null, };

export type Opening = {
name: string,
moves: string,
japanese: string, };

export type Outline = {
id: string,
title: string,
summary: string,
opponent: string | null,
exercises: Array<number>, };

export type Step = {
text: string,
task: string | null,
moves: string,
frame: Frame,
marked: Array<string>,
hide_legal: boolean,
answers: Array<string>, };

export type Lesson = {
steps: Array<Step>,
id: string,
title: string,
summary: string,
opponent: string | null,
exercises: Array<number>, };

export type Verdict = {
correct: boolean,
text: string,
messages: Message[],
marked: Array<string>,
frames: Array<Frame>, };

export type Progress = {
name: string | null,
best: number | null,
generations: Array<Generation>,
trouble: string | null, };

export type Run = {
models: Array<number>,
others: Array<Progress>,
levels: Array<number>,
name: string | null,
best: number | null,
generations: Array<Generation>,
trouble: string | null, };
