// Made from the Rust types by `MONTANO_UPDATE=1 cargo test --release -p montano-frontend`.

export type Rules = "othello" | "classic" | "classic-free-placement";

export type Candidate = { move: string, score: Score, exact: boolean, loss: Discs,
/**
 * The best answer, unless the opponent has no move or the book ends.
 */
reply: string | null, };

export type Puzzle = { position: string,
/**
 * The same for all orientations of the position.
 */
canonical: string, move: string, score: Score,
/**
 * Whether every move's score is proved.
 */
exact: boolean,
/**
 * The moves that count as right.
 */
answers: Array<string>,
/**
 * The best first.
 */
moves: Array<Candidate>, };

export type Side = "black" | "white";

export type Both<T> = {
/**
 * Black's.
 */
black: T,
/**
 * White's.
 */
white: T, };

export type Discs = number;

export type Score = number | Discs;

export type ScoredMove = {
/**
 * A square, or `pass`.
 */
move: string,
/**
 * The margin.
 */
score: Score,
/**
 * Whether that is proved.
 */
exact: boolean,
/**
 * The simulations that went through it.
 */
visits: number,
/**
 * For a probable result, how sure it is in percent.
 */
confidence: number | null,
/**
 * The move and the play expected after it, as a transcript.
 */
line: string, };

export type Analysis = {
/**
 * The board and the mover, in OBF.
 */
position: string,
/**
 * The agent's choice, unless the game is over.
 */
move: string | null,
/**
 * The mover's margin.
 */
score: Score,
/**
 * Whether that is proved.
 */
exact: boolean,
/**
 * For a probable result, how sure it is in percent.
 */
confidence: number | null,
/**
 * The mover's share of the points, from 0 to 1.
 */
win_chance: number,
/**
 * The expected play, as a transcript.
 */
line: string,
/**
 * The simulations run.
 */
sims: number,
/**
 * The time that it took.
 */
seconds: number,
/**
 * Every legal move: the choice, then the others from best to worst.
 */
moves: Array<ScoredMove>,
/**
 * Whether the search has ended. Otherwise this is an update.
 */
final: boolean, };

export type Result = {
/**
 * The winner, unless it is a draw.
 */
winner: Side | null,
/**
 * Black's lead in discs, if it is known.
 */
margin: number | null,
/**
 * The discs, with empty squares going to the winner. They follow from the margin.
 */
score: Both<number> | null,
/**
 * Why the game ended.
 */
ending: string, };

export type Frame = { rules: Rules,
/**
 * `X`, `O` or `-` for each square, from a1 to h8.
 */
board: string,
/**
 * None when neither side can move.
 */
turn: Side | null, legal: Array<string>,
/**
 * The last disc placed.
 */
last: string | null,
/**
 * The side that has just had to pass.
 */
passed: Side | null, discs: Both<number>, in_hand: Both<number> | null, phase: string, opening: string | null,
/**
 * How it has ended on the board, if it has.
 */
result: Result | null, };

export type Line = { rules: Rules,
/**
 * An OBF board and mover.
 */
start: string | null,
/**
 * A transcript.
 */
moves: string, };

export type GameRecord = {
/**
 * The first plies, which the players did not choose.
 */
given: number, black: string | null, white: string | null, event: string | null, date: string | null, result: Result | null, rules: Rules,
/**
 * An OBF board and mover.
 */
start: string | null,
/**
 * A transcript.
 */
moves: string, };

export type Status = "open" | "running" | "finished" | "cancelled";

export type Role = "person" | "computer" | "open";

export type Player = { type: Role, name: string | null,
/**
 * A computer's name in the grammar of players.
 */
id?: string, };

export type TimeControl = {
/**
 * Each side's time for the game.
 */
seconds: number,
/**
 * The seconds added after each move.
 */
increment: number, };

export type Clock = {
/**
 * Each side's milliseconds.
 */
left: Both<number>, running: Side | null,
/**
 * Whether it waits for a player who has not come.
 */
waiting: boolean, paused: boolean,
/**
 * Each side's time for the game.
 */
seconds: number,
/**
 * The seconds added after each move.
 */
increment: number, };

export type Proposal = "draw" | "rematch";

export type Offer = { kind: Proposal, by: Side, declined: boolean, };

export type Game = { id: string,
/**
 * Grows with each change.
 */
version: number, status: Status,
/**
 * `X` or `O` for each ply.
 */
movers: string,
/**
 * The first plies, which the players did not choose.
 */
given: number, frame: Frame, players: Both<Player>, clock: Clock | null, result: Result | null,
/**
 * Whether two people play from different screens.
 */
online: boolean, public: boolean,
/**
 * The tournament that arranged it.
 */
event: string | null,
/**
 * The least milliseconds that a computer takes over a move.
 */
pace: number, coached: boolean, can_undo: boolean, can_redo: boolean,
/**
 * Why the computer cannot move.
 */
trouble: string | null,
/**
 * Whether a lot gave the colours.
 */
lot: boolean,
/**
 * Those who have not yet opened the game, or have left it while its clock waits.
 */
absent: Array<Side>,
/**
 * Whether one of its two players has deleted it.
 */
given_up: boolean, offer: Offer | null,
/**
 * Why it was called off, or has a result that it was not played to.
 */
remark: string | null,
/**
 * The game that follows it between the same players, with the same tokens.
 */
next: string | null, rules: Rules,
/**
 * An OBF board and mover.
 */
start: string | null,
/**
 * A transcript.
 */
moves: string, };

export type Variation = {
/**
 * The position that it starts from.
 */
from: number,
/**
 * A transcript.
 */
moves: string, };

export type Note = {
/**
 * The position that it is on.
 */
at: number, text: string, };

export type NotedGame = { variations: Array<Variation>, comments: Array<Note>,
/**
 * The first plies, which the players did not choose.
 */
given: number, black: string | null, white: string | null, event: string | null, date: string | null, result: Result | null, rules: Rules,
/**
 * An OBF board and mover.
 */
start: string | null,
/**
 * A transcript.
 */
moves: string, };

export type Deepened = {
/**
 * The positions that the solver has visited.
 */
nodes: number,
/**
 * Whether the next step goes on from here. If not, the host has no room to keep this search.
 */
kept: boolean,
/**
 * The board and the mover, in OBF.
 */
position: string,
/**
 * The agent's choice, unless the game is over.
 */
move: string | null,
/**
 * The mover's margin.
 */
score: Score,
/**
 * Whether that is proved.
 */
exact: boolean,
/**
 * For a probable result, how sure it is in percent.
 */
confidence: number | null,
/**
 * The mover's share of the points, from 0 to 1.
 */
win_chance: number,
/**
 * The expected play, as a transcript.
 */
line: string,
/**
 * The simulations run.
 */
sims: number,
/**
 * The time that it took.
 */
seconds: number,
/**
 * Every legal move: the choice, then the others from best to worst.
 */
moves: Array<ScoredMove>,
/**
 * Whether the search has ended. Otherwise this is an update.
 */
final: boolean, };

export type ReviewStep = {
/**
 * Until it is final, a first look at the moves that have been searched, without reasons.
 */
review: Review, final: boolean,
/**
 * From 0. The first searches every position, and later ones check the mistakes.
 */
round: number,
/**
 * The round's searches that are done, and all of them.
 */
done: number, searches: number, };

export type Reason = { kind: string, text: string, };

export type ReviewedMove = { move: string, best: string, loss: Discs,
/**
 * Whether the loss is proved.
 */
exact: boolean,
/**
 * Black's margin after the move.
 */
black_score: Discs,
/**
 * Its number in the kifu. A pass has none, and the routes leave passes out.
 */
number: number, side: Side, phase: string,
/**
 * Whether it was given to the player, who is then not blamed for it.
 */
given: boolean, reason: Reason | null, reason_kind: string | null,
/**
 * With a reason, the best play after the move, as a transcript from the reply on.
 */
refutation: string | null,
/**
 * The same after `best`.
 */
best_line: string | null, };

export type Errors = { moves: number,
/**
 * The moves that lost nothing.
 */
best_moves: number, loss: Discs, };

export type PlayerErrors = { player: string, games: number, opening: Errors, midgame: Errors, endgame: Errors, all: Errors, moves: number,
/**
 * The moves that lost nothing.
 */
best_moves: number, loss: Discs, };

export type Review = {
/**
 * Its number in its file.
 */
game: number, black: string | null, white: string | null, result: string | null, opening: string | null, moves: Array<ReviewedMove>, summary: Both<PlayerErrors>, };

export type About = { version: string,
/**
 * Whether there is a run to show.
 */
training: boolean,
/**
 * The most bytes of a game file.
 */
max_file_bytes: number, };

export type Opponent = { id: string, name: string, about: string, summary?: string, };

export type Opponents = { levels: Array<Opponent>,
/**
 * Above the levels.
 */
full: Opponent, strategies: Array<Opponent>, models: Array<Opponent>, engines: Array<Opponent>, };

export type Seated = { game: Game, token: string | null, };

export type Held = { sides: Array<Side>, };

export type Lobby = { open: Array<Game>, running: Array<Game>, finished: Array<Game>, };

export type Positions = {
/**
 * Those of the game, and then those of its side lines.
 */
frames: Array<Frame>,
/**
 * How it ends on the board, if it does.
 */
result: Result | null,
/**
 * The result that the request gave, with its score.
 */
recorded: Result | null, };

export type Region = { squares: Array<string>, odd: boolean, };

export type Overlays = { stable: Both<Array<string>>, mobility: Both<Array<string>>, regions: Array<Region>, };

export type GameFile = { games: Array<NotedGame>,
/**
 * What was left out.
 */
remarks: Array<string>, };

export type Spot = { empties: number, key: number,
/**
 * The keys of the positions that its moves lead to.
 */
next: Array<number>, };

export type NamedSpot = { name: string, moves: string, spot: Spot, };

export type Continuation = {
/**
 * More than one on a symmetric board, where they lead to the same position.
 */
squares: Array<string>,
/**
 * That of the position after it.
 */
key: number,
/**
 * The opening that it makes.
 */
name: string | null,
/**
 * Without a name, the nearest openings that it is on the way to.
 */
toward: Array<string>,
/**
 * The mover's margin after it, by the book.
 */
value: Discs | null, };

export type Exploration = { spot: Spot, turn: Side | null,
/**
 * The last named opening on the way here.
 */
opening: string | null, moves: Array<Continuation>, };

export type Dated = { text: string, iso: string, };

export type Start = { rules: Rules,
/**
 * An OBF board and mover, unless it is the usual start.
 */
start: string | null, empties: number, };

export type Volume = { format: string, players: Array<string>, events: Array<string>, dates: Array<Dated>, results: Array<Result | null>, starts: Array<Start>,
/**
 * Base64, as are the other two.
 */
games: string, moves: string, keys: string, };

export type Rest = {
/**
 * It starts with so many of this piece's first bytes,
 */
head: number,
/**
 * and goes on from the byte that is here in this piece.
 */
from: number, games: number, lines: number, };

export type Reading = { volume: Volume,
/**
 * Whether players and events are numbers, such as `#311`, which WTHOR's files of names explain.
 */
numbered: boolean,
/**
 * The games that were left out, and the first of them by place and cause.
 */
damaged: number, faults: Array<string>,
/**
 * Why the file cannot be read any further.
 */
stop: string | null, remarks: Array<string>, rest: Rest | null, };

export type Opening = { name: string, moves: string, };

export type Outline = { id: string, title: string, summary: string, opponent: string | null,
/**
 * The numbers of the steps that have a task.
 */
exercises: Array<number>, };

export type Step = { text: string, task: string | null, moves: string, frame: Frame, marked: Array<string>, hide_legal: boolean, answers: Array<string>, };

export type Lesson = { steps: Array<Step>, id: string, title: string, summary: string, opponent: string | null,
/**
 * The numbers of the steps that have a task.
 */
exercises: Array<number>, };

export type Verdict = { correct: boolean, text: string, marked: Array<string>, frames: Array<Frame>, };

export type Generation = {
/**
 * The name and version of this line's format.
 */
format: string,
/**
 * Its number, from 1.
 */
generation: number,
/**
 * The games that it played.
 */
games: number,
/**
 * Their positions to learn from.
 */
positions: number,
/**
 * The simulations for each move.
 */
sims: number,
/**
 * The samples that it trained on.
 */
samples: number,
/**
 * The loss on the last quarter of them.
 */
loss: number,
/**
 * The loss on its held-out games.
 */
validation_loss: number | null,
/**
 * The value's mean error on them, in discs.
 */
value_error: number | null,
/**
 * The policy's cross-entropy on them.
 */
policy_loss: number | null,
/**
 * Its rating on the fixed scale, at 32 simulations. That scale is for Othello's rules only.
 */
rating: number | null,
/**
 * The lower end of that rating's 95% interval.
 */
rating_low: number | null,
/**
 * The upper end.
 */
rating_high: number | null,
/**
 * Its Elo over the run's first model, by a chain of matches. It cannot be compared between runs.
 */
elo: number,
/**
 * The lower end of its 95% interval, with the errors of the whole chain.
 */
elo_low: number,
/**
 * The upper end.
 */
elo_high: number,
/**
 * The earlier generation that it was rated against.
 */
anchor: number,
/**
 * Its share of the points against the anchor.
 */
score_against_anchor: number,
/**
 * Its share of the points against the best model before it.
 */
score_against_best: number,
/**
 * The generation in `best.model` after it.
 */
best: number,
/**
 * The time that it played for.
 */
selfplay_seconds: number,
/**
 * The time that it trained for.
 */
train_seconds: number,
/**
 * The time that it took in all.
 */
seconds: number,
/**
 * The games of the run so far.
 */
total_games: number,
/**
 * The time of the run's generations so far.
 */
total_seconds: number,
/**
 * Their processor time.
 */
total_cpu_seconds: number, };

export type Progress = { name: string | null, best: number | null, generations: Array<Generation>, trouble: string | null, };

export type Run = {
/**
 * The generations that can be played.
 */
models: Array<number>,
/**
 * The runs to draw beside it.
 */
others: Array<Progress>,
/**
 * The ratings of the levels from 1 on, as far as the fixed scale reaches.
 */
levels: Array<number>, name: string | null, best: number | null, generations: Array<Generation>, trouble: string | null, };
