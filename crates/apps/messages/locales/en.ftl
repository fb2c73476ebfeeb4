### Every message of the coach and the page. `docs/languages.md` says how to change or add one.

## Sides. A message that has a $side can name that side and its opponent.

own =
    { $side ->
        [black] Black
       *[white] White
    }
other =
    { $side ->
        [black] White
       *[white] Black
    }
verbatim = { $text }

## Reasons

reason-search = No single idea: only the line shows why { $best } is better.
reason-wipe-out = Lets { other } flip every disc with { $reply }.
reason-corner = Gives { other } the corner { $corner } at once.
reason-missed-corner =
    { $played ->
        [x-square] The corner { $corner } was free, and { $move } is an X-square.
        [corner] The corner { $corner } was worth more than { $move }.
       *[other] The corner { $corner } was free.
    }
reason-forced-corner =
    { $by ->
        [best] Misses { $best }, after which every move of { other }'s gives up a corner.
       *[reply] Allows { $reply }, after which every move of { own }'s gives up a corner.
    }
reason-x-square =
    { $when ->
        [early] An early X-square, which is likely to cost the corner { $corner }.
       *[late] An X-square, which will cost the corner { $corner }.
    }
reason-c-square = A C-square on its own, which { other } can attack to win the corner { $corner }.
reason-stoner-trap =
    { $by ->
        [best] Misses a Stoner trap: after { $square }, the attack at { $attack } wins the corner { $corner }.
       *[reply] Allows a Stoner trap: after { $square }, { other }'s attack at { $attack } wins the corner { $corner }.
    }
reason-wedge =
    { $by ->
        [best] Misses the wedge at { $square }, between two of { other }'s discs.
       *[reply] Lets { other } wedge at { $square }, between two of { own }'s discs.
    }
reason-unbalanced-edge = Takes the unbalanced edge { $edge }, which { other } can attack by giving up a corner.
reason-diagonal =
    { $by ->
        [best] Misses { $square }: { own } would hold the whole diagonal, so that X-square gives no corner away yet.
       *[reply] Lets { other } play the X-square { $square } safely, since { other } then holds the whole diagonal.
    }
reason-parity =
    { $parity ->
        [even] Loses parity: { $move } enters an even region of { $size } squares, and { other } plays last there.
       *[odd] Loses parity: { $best } enters an odd region of { $size } squares, where { other } now plays last.
    }
reason-last-move = Gives { other } the last move of the game, at { $square }. After { $best }, { own } has it.
reason-swindle = Lets { other } play both { $first } and { $second }. After { $best }, { own } has the last move there.
reason-access =
    { $by ->
        [best] Loses access to { $square }, a quiet move that { own } should have played first.
       *[reply] Gives { other } access to { $square }, a quiet move that it did not have.
    }
reason-tempo = Loses a tempo: { $best } is a quiet move for both sides, and { other } now takes it.
reason-frontier = Builds a wall: { own } has { $discs } frontier discs, against { $bestDiscs } after { $best }. That gives { other } { $moves } moves instead of { $bestMoves }.
change-win-loss = Turns a win into a loss.
change-win-draw = Turns a win into a draw.
change-draw-loss = Turns a draw into a loss.

## Reports and the terminal

phase-opening = Opening
phase-midgame = Midgame
phase-endgame = Endgame
report-title = Review
report-figures = Figures are discs. Whole numbers are exact, and those with a decimal are estimates.
report-game = Game { $number }: { $black } against { $white }
report-number = Move
report-side = Side
report-played = Played
report-best = Best
report-lost = Lost
report-lead = Black's lead
report-why = Why
report-given = given
report-book = book
report-then = Then: { $line }
report-costliest = Costliest moves
report-no-loss = No move loses a disc.
report-every-move = Every move
report-players = Players
report-player = Player
report-games = Games
report-all = All
report-best-moves = Best moves
report-per-move = Discs lost a move
report-graph = Black's lead after each move
report-leads = { own } leads
report-mistake = { $number }. { $move } loses { $loss }; { $best } is best.
coach-hints =
    { $kind ->
        [exact] Your exact lead in discs: { $scores }
        [book] Your lead in discs, by the book: { $scores }
       *[estimate] Your expected lead in discs: { $scores }
    }
coach-chance = Your chance to win: { $percent }%
coach-stable = Stable discs, in brackets: Black { $black }, White { $white }.
coach-mobility = Moves: Black { $black } (b), White { $white } (w). Both can play on a *.
coach-parity = Each empty square shows the size of its region: { $odd } odd, { $even } even. Whoever plays first in an odd region usually plays last there too.
coach-totals = { own } lost { $loss } discs a move, and found the best move { $best } of { $moves } times.
coach-try = Type try N to play again from move N.

## What a lesson says of a move

answer-taken = { $square } is taken. A disc goes on an empty square.
answer-illegal = { $square } traps no disc of { other }'s, so it is no move.
answer-flips =
    { $discs ->
        [one] { $square } flips { $discs } disc.
       *[other] { $square } flips { $discs } discs.
    }
answer-lines =
    { $square } flips { $discs } { $discs ->
        [one] disc
       *[other] discs
    } along { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
answer-replies =
    { $moves ->
        [one] After { $square }, { other } has { $moves } move.
       *[other] After { $square }, { other } has { $moves } moves.
    }
answer-no-corner = After { $square }, { other } can reach no corner.
answer-open-corner = After { $square }, { other } can take { $squares }.
answer-stable =
    { $discs ->
        [one] After { $square } you have { $discs } stable disc.
       *[other] After { $square } you have { $discs } stable discs.
    }
answer-passes = After { $square }, { other } just passes.
answer-wins-corner = Whatever { other } replies, you then take a corner.
answer-escapes = After { $square }, { other } plays { $reply }, and you reach no corner.
answer-not-edge = { $square } is not on an edge.
answer-safe-edge = No reply flips your disc on { $square }.
answer-flipped-back = { other } flips { $square } back by playing { $squares }.
answer-wedge = { $square } is between two of { other }'s discs.
answer-no-wedge = { $square } is not between two of { other }'s discs.
answer-noise =
    { $count ->
        [one] The discs that { $square } flips touch { $count } empty square.
       *[other] The discs that { $square } flips touch { $count } empty squares.
    }
answer-theirs = { $square } was { other }'s quietest move too.
answer-shared = { other } could play { $square } too, but had a quieter move.
answer-private = { other } could not play { $square }, so it was in no hurry.
answer-region =
    { $parity ->
        [odd] { $square } is in an odd region, of size { $size }.
       *[even] { $square } is in an even region, of size { $size }.
    }
answer-count = From { $from } discs: { $changes }. That makes { $to }.
answer-count-pass = { own } has to pass on the way.
answer-win = You win, { $yours }–{ $theirs }.
answer-draw = It is a draw.
answer-loss = You lose, { $yours }–{ $theirs }.
answer-not-x = { $square } is not the X-square of an empty corner.
answer-safe-x = After { $square } the whole diagonal is yours.
answer-unsafe-x = After { $square }, { other } still has a disc on that diagonal.
answer-attack = If { other } answers { $square } by taking the corner, you can wedge beside it.
answer-no-attack = { $square } does not attack the unbalanced edge.
answer-trap = After { $square } you threaten { $attack }, which wins the corner { $corner }.
answer-no-trap = { $square } sets no trap.
hint-directions = Look along all eight directions from each square.
hint-flips = Another move flips more.
hint-replies = Another move leaves fewer.
hint-corners = Follow the edges and the long diagonals to each empty corner.
hint-stable = Another move makes more.
hint-win-corner = Find a move that leaves no way out.
hint-safe-edge = Look along each edge for a disc that could trap yours.
hint-wedge = Look for a gap of one square on an edge.
hint-quiet = Another move is quieter.
hint-theirs = Ask what you would play if you had the other colour.
hint-region = The other side can have the last word there.
hint-count = Another move ends with more.
hint-x-square = Look at the four X-squares.

## The lesson on edge tactics

lesson-edge-tactics = Edge tactics
lesson-edge-tactics-summary = X-squares, C-squares, unbalanced edges and the Stoner trap.
lesson-edge-tactics-1 = The four marked squares are the X-squares. While its corner is empty, a disc on one gives the other side something to flip on the way to that corner. Early in a game there is plenty of time to find that way. Try g7, and look for a way to h8.
lesson-edge-tactics-2 = The eight marked squares are the C-squares. Next to your own discs, a C-square is often sound. On its own it is weak: the other side plays on the same edge, and either takes the corner or wins a wedge.
lesson-edge-tactics-3 = An X-square can be safe for a while. If every disc on its long diagonal is yours, the other side has nothing to flip from, and must first cut the diagonal.
lesson-edge-tactics-3-task = Play the X-square that leaves you the whole diagonal.
lesson-edge-tactics-3-moral = You have gained a move, and White has to look for a cut.
lesson-edge-tactics-4 = Five discs in a row on an edge, with one C-square left empty, make an unbalanced edge. You attack it by offering the corner at its open end. If White takes that corner, you wedge into the gap, and win the other corner with the whole edge.
lesson-edge-tactics-4-task = Attack White's unbalanced edge.
lesson-edge-tactics-4-moral = White cannot afford the corner, so this move was free.
lesson-edge-tactics-5 = A Stoner trap starts with an X-square that holds the diagonal. Next you attack the weak edge beside it. To flip that attack back, White would have to flip the X-square too, and so give you its corner.
lesson-edge-tactics-5-task = Set the Stoner trap.
lesson-edge-tactics-5-moral = White may get the near corner, but you get the far one and its edge.

## Opponents

strategy-flips = Flips
strategy-corners = Corners
strategy-edges = Edges
strategy-mobility = Mobility
strategy-tempo = Tempo
strategy-flips-summary = Flips as many discs as it can.
strategy-corners-summary = Takes corners, and builds stable discs out from them.
strategy-edges-summary = Takes the edge squares that it can keep.
strategy-mobility-summary = Leaves you few moves, and bad ones.
strategy-tempo-summary = Takes your best quiet move first, and keeps the last move of a region.
level-name =
    { $level ->
        [1] Beginner
        [2] Novice
        [3] Casual
        [4] Club
        [5] Tournament
        [6] Master
        [7] Champion
        [8] Superhuman
        [9] Engine
        [10] Strong engine
       *[max] Full strength
    }
level-summary =
    { $level ->
        [1] Grabs discs and corners, and hardly looks ahead.
        [2] Grabs discs and corners, and hardly looks ahead.
        [3] Sees some dangers, but is still greedy for discs.
        [4] Sees some dangers, but is still greedy for discs.
        [5] Plays for position, and misjudges now and then.
        [6] Plays for position, and misjudges now and then.
        [7] Judges well, and looks a few moves ahead.
        [8] Judges well, and looks a few moves ahead.
        [9] Looks far ahead, and counts out the endgame.
        [10] Looks far ahead, and counts out the endgame.
       *[max] Holds nothing back, and knows the openings.
    }

## What a stored game says of its ending

remark-called-off = { $name } called the game off before its first move.
remark-ruled = The organiser gave this result.
remark-both-forfeit = Both players lose this game by forfeit.
remark-round = The organiser took back round { $round }.
remark-round-why = The organiser took back round { $round }: { $reason }
remark-cleared = The organiser cleared this game.
remark-cleared-why = The organiser cleared this game: { $reason }

## A tournament's legend

legend-places = Places go by points, then BQ, then discs, then at random.
legend-quotient =
    { $weight ->
        [0] BQ, the Brightwell quotient, adds up own discs over all games.
       *[other] BQ, the Brightwell quotient, adds up own discs + { $weight } × the opponent's points over all games.
    }
legend-bye =
    { $format ->
        [swiss] A bye is a win by { $discs }; a missed round scores nothing.
       *[other] A bye is a win by { $discs }; so is a meeting with someone who left first.
    }
legend-neutral =
    { $weight ->
        [0] { $neutral }
       *[other] { $neutral } + { $weight } × own points
    }
legend-unplayed =
    { $format ->
        [swiss] A bye, a missed round or a game against someone who left adds { legend-neutral } to BQ.
       *[other] A bye or a game against someone who left adds { legend-neutral } to BQ.
    }
legend-elo = Elo is the lead over the field's mean, with its 95% interval.
legend-repeats = { $repeats } of the games repeat others; Elo counts a repeated pair once.

## The other lessons

lesson-rules = The rules
lesson-rules-summary = Trap discs to flip them, and end with more than the other side.
lesson-rules-1 = Black and White take turns to put down a disc. It must trap a straight line of the other side's discs between itself and a disc of its own colour. The trapped discs flip. Black moves first, and the dots show where.
lesson-rules-2 = A line may run across, down or diagonally, and it may have no gap. A square that traps nothing is not a move. This time there are no dots.
lesson-rules-2-task = Find a legal move.
lesson-rules-2-moral = That is all that a move needs.
lesson-rules-3 = One disc can trap several lines, and then all of them flip. Discs that flip set off no further flips.
lesson-rules-3-task = Find the move that flips in three directions.
lesson-rules-3-moral = You cannot choose to leave a trapped line as it is.
lesson-rules-4 = A side that has no move passes, and the other plays again. A side that has a move must play, even if it would rather not.
lesson-rules-4-task = Leave White without a move.
lesson-rules-4-moral = White passes, and you play again.
lesson-rules-5 = The game ends when neither side can move, which is usually when the board is full. The side with more discs wins, and any empty squares count for the winner. Play this game to its end.
lesson-rules-6 = Those are the modern rules, known as Othello. In the Reversi of 1876 the board starts empty and White moves first. The first four discs go on the centre and flip nothing, so the start may be crossed or parallel. Each side has only its own 32 discs, and passes when they run out.
lesson-counting = Counting an endgame
lesson-counting-summary = With a few squares left, work out the result instead of guessing.
lesson-counting-1 = Keep one number in your head: your own discs. Your move adds its flips, and one for the disc that you put down. A reply takes away its flips. 33 wins. Here Black has 36. c8 flips one, which makes 38, and White's d8 takes five, which leaves 33. Now count d8 first, and check it on the board.
lesson-counting-2 = Two squares are left, so there are two orders to count. Remember that a disc which you flip may be flipped back, or may give White a new line.
lesson-counting-2-task = Find the move that wins.
lesson-counting-2-moral = The move that flips more would have lost.
lesson-counting-3 = With three squares, expect the reply that is worst for you. This late a corner is worth only the discs that it brings.
lesson-counting-3-task = Find the move that wins.
lesson-counting-3-moral = Taking the corner first would have lost.
lesson-counting-4 = After each move, check that White has a reply at all. A pass gives you an extra square, and changes who plays last.
lesson-counting-4-task = Find the move that wins.
lesson-counting-4-moral = You had three of the last four moves.
lesson-flips = Most flips
lesson-flips-summary = Everyone's first idea: when it fails, and when it is right.
lesson-flips-1 = The side with more discs wins, so the first plan that anyone tries is to flip as many as possible. To follow it, add up every line that a move traps.
lesson-flips-1-task = Find the move that flips the most discs.
lesson-flips-1-moral = But it is not the best move here. The next step shows why greed can fail.
lesson-flips-2 = White has 20 discs to your 2, and is losing badly. Discs can flip again and again, so an early lead means little. Worse, White needs discs of yours to trap, and there are hardly any.
lesson-flips-2-task = Leave White without a move.
lesson-flips-2-moral = With all those discs, White can only watch.
lesson-flips-3 = In the last few moves there is no time left to flip everything back. Now a large flip is often the right one.
lesson-flips-3-task = Find the move that flips the most discs.
lesson-flips-3-moral = It is the only move that wins. Be modest early and greedy late.
lesson-corners = Corners
lesson-corners-summary = Win discs that can never be flipped, and build out from them.
lesson-corners-1 = No line runs through a corner, so a disc there can never be trapped. The only way to a corner is over one of the three marked squares next to it. While a corner is empty, keep off them if you can, above all the one on the diagonal.
lesson-corners-2 = A disc that can never be flipped is called stable. A corner is stable, and so is an unbroken row of your discs along the edge from it. White has just been careless.
lesson-corners-2-task = Win as many stable discs as you can.
lesson-corners-2-moral = They will all be yours at the end.
lesson-corners-3 = Before each move, ask whether the other side could then take a corner. Here White's last disc is a threat.
lesson-corners-3-task = Find the only move that keeps White out of the corners.
lesson-corners-3-moral = You flipped the disc that made the threat.
lesson-corners-4 = The marked discs are stable. They shelter their neighbours, so a stable group can grow along both edges from its corner, and then inwards.
lesson-corners-4-task = Make as many more discs stable as you can.
lesson-corners-4-moral = A square next to an empty corner is safe when your disc there cannot be flipped.
lesson-edges = Edges
lesson-edges-summary = Take the edge squares that you can keep, and use gaps against their owner.
lesson-edges-1 = A disc in the middle can be trapped along four lines. A disc on an edge can be trapped only along that edge, so it tends to last, and it anchors your lines across the board.
lesson-edges-2 = An edge disc is in danger when its row has the other colour at one end and an empty square at the other. Three edge squares are open to you here.
lesson-edges-2-task = Take an edge square that White cannot flip back.
lesson-edges-2-moral = You also saved h6, and the edge is yours.
lesson-edges-3 = A disc that you put between two of the other side's is not flipped: only a new move traps anything. On an edge this is called a wedge, and it is hard to get rid of.
lesson-edges-3-task = Play a wedge.
lesson-edges-3-moral = If White ever extends this edge to the square beside a corner, the corner is in reach.
lesson-edges-4 = A long edge with a gap can be a weakness. White has just taken the corner h8, but look at the rest of the bottom edge.
lesson-edges-4-task = Find the move that makes sure of a corner.
lesson-edges-4-moral = The wedge cannot be flipped, and it traps the whole edge from a8.
lesson-mobility = Mobility
lesson-mobility-summary = Leave the other side few moves, until only bad ones are left.
lesson-mobility-1 = Nobody gives up a corner while there is anything else to play. So strong players fight for choice: many moves for themselves, and few for the other side. The marks show where White could play now.
lesson-mobility-1-task = Leave White as few moves as you can.
lesson-mobility-1-moral = You flipped a disc that White was playing from.
lesson-mobility-2 = Your discs that touch empty squares are your frontier, marked here. They are what the other side's moves jump over. A quiet move flips only discs on the inside, and so gives away little.
lesson-mobility-2-task = Find the move whose flips touch no empty square.
lesson-mobility-2-moral = A quiet move keeps your discs inside and White's outside.
lesson-mobility-3 = White's discs form a wall at the top and left, and White cannot play beyond it. Do not break that wall. Take away White's last safe move instead.
lesson-mobility-3-task = Leave White only moves that give you a corner.
lesson-mobility-3-moral = White may not pass while there is a move, however bad.
lesson-tempo = Tempo
lesson-tempo-summary = Take the other side's best quiet move first, and keep the last move of a region.
lesson-tempo-1 = A quiet move lets you spend a turn without harm, and whoever runs out of them first must open up the board. Some squares are quiet for both sides. Taking one gains you a turn and costs the other side one: you win a tempo.
lesson-tempo-1-task = Take the square that is also White's quietest move.
lesson-tempo-1-moral = Now White has to find something louder.
lesson-tempo-2 = A good move that only you can play will often keep. One that both sides want will not, so play it first.
lesson-tempo-2-task = Take White's best quiet move before White does.
lesson-tempo-2-moral = Your other moves can wait.
lesson-tempo-3 = Late in a game the empty squares fall into regions. The last move in a region is the best to have, since nothing nearby can flip it back. If the sides take turns in an odd region, such as the one marked here, whoever plays first also plays last. In an even region, let the other side begin.
lesson-tempo-4 = Two regions are left. Count the squares of each before you choose.
lesson-tempo-4-task = Play where you can have the last move.
lesson-tempo-4-moral = It is the only move that wins, though it flips the least.

## The page's frame

nav-sections = Sections
nav-play = Play
nav-online = Online
nav-lessons = Lessons
nav-practice = Practice
nav-analysis = Analysis
nav-library = Library
nav-tournaments = Tournaments
nav-training = Training
nav-offline = The connection is lost. Trying again…
about-engine = An engine that the server was started with.
replay-play = Play
training-loss = Loss
training-best = Best

## The kinds of reason, as headings

idea-wipe-out = Wipe-out
idea-corner = Giving up a corner
idea-missed-corner = Missing a corner
idea-forced-corner = A corner by force
idea-x-square = X-square
idea-c-square = C-square
idea-stoner-trap = Stoner trap
idea-wedge = Wedge
idea-unbalanced-edge = Unbalanced edge
idea-diagonal = Diagonal
idea-parity = Parity
idea-swindle = Both moves of a pair
idea-last-move = The last move
idea-access = Access
idea-tempo = Tempo
idea-frontier = Wall

## Errors. The page finds each by its English text, so that must be as the code has it.

error-no-answer = the server does not answer
error-deleted = that has been deleted
error-backup = { $file } is not a whole file that this Montano saves, so nothing has changed
error-restore = this browser's storage is full or off, so not all has been restored
error-unreadable-storage = what this browser has stored cannot be read ({ $cause }). Reload to try again
error-no-page = there is no such page
error-no-library-page = the library has no such page
error-no-practice = there is no such kind of practice
error-no-lesson = there is no such lesson
error-no-step = the lesson has no such step
error-no-game = there is no such game
error-no-tournament = there is no such tournament
error-no-run = this server has no run to show; start it with --run DIR
error-no-imitated = the library has no game of { $player } with that colour
error-no-opening = no opening is called { $name }
error-large-file = a file may have at most { $size } MiB
error-large-text = pasted text may have at most { $size } MiB
error-archive = unpack it first, and add its files
error-library-full = a library holds { $max } games; remove some files first
error-no-games = it has no games
error-no-games-found = no games or positions
error-numbers-for-names = players have numbers for names until you add WTHOR.JOU, and WTHOR.TRN for events
error-games-full = this browser's storage is full, so these games last only as long as this tab
error-games-off = this browser's storage is turned off, so these games last only as long as this tab
error-years = give a year such as 1995, or years such as 1990-1995
error-one-colour = a position needs discs of both colours
error-no-move = neither side has a move in this position
error-over-here = the game is over here; step back to an earlier position
error-over-there = the game is over there
error-none-finished = you have not finished a game here yet
error-not-prepared = your repertoire has no move here any more
error-not-booked = the book does not have this position
error-repertoire-start = a repertoire has only games of Othello from the usual start
error-side-lines = the side lines of a game may have { $max } moves in all; delete one first
error-computer = the computer cannot move: { $cause }
error-engine-stopped = the engine has stopped. Reload the page to go on where you were
error-engine-loading = the engine could not be loaded ({ $cause }). Check the connection, and reload
error-book-loading = the opening book could not be loaded ({ $cause })
error-no-model = this browser has no model called { $name }; drop its file here
error-seat-empty = the other seat is still empty
error-no-free-seat = this game has no free seat
error-game-over = the game is over
error-time = time has run out
error-paused = the game is paused
error-moved-on = the game has moved on
error-no-seat = you have no seat in this game
error-begun = the game has begun, so it can no longer be called off
error-declined = your offer has been declined
error-resign-first = your opponent is still playing; resign first
error-silent = the coach is silent until this game is over
error-contested = two people are playing this line online now, so the computer keeps out of it
error-busy = the engine has too much to do; try again in a moment
error-server-busy = the server is too busy
error-reviews = too many reviews are under way; try again in a moment
error-rate = too many requests; slow down
error-games-today = your address has started too many games today
error-server-full = the server is full: it keeps { $max } games
error-empty-name = a name cannot be empty
error-long-name = a name has at most { $max } characters
error-same-name = there is already a player called { $name }
error-organiser = only the organiser can change a tournament
error-changed = game { $number } has changed meanwhile; look at it again
error-two-players = a round needs two players
error-all-paired = all rounds have been paired
error-round-open = round { $number } still waits for a result
error-round-results = the round has results; clear them first
error-result-form = a result is Black's discs, then White's, as in 33-31
error-result-discs = a game ends with { $min } to 64 discs, not { $result }

## The analysis desk

analysis-hints-on-board = Hints on the board
analysis-turn-the-board = Turn the board
analysis-mirror-the-board = Mirror the board
analysis-this-move = This move
analysis-line-move = The line of { $move }
analysis-move-number-line = move { $number } of the line
analysis-played-in-game = played in the game
analysis-played-next = played next
analysis-side-line = side line
analysis-lost-discs = lost discs
analysis-better = better
analysis-was-better = was better
analysis-date = Date
analysis-players-and-event = Players and event
analysis-press-disc-again = Press a disc again to take it off. A position that is set up follows Othello rules.
analysis-set-up-position = Set up a position
analysis-disc-to-place = Disc to place
analysis-to-move = To move
analysis-clear = Clear
analysis-open-empty-board = Open an empty board
analysis-open-first-count =
    { $count ->
        [one] Open the first { $count } move
       *[other] Open the first { $count } moves
    }
analysis-open-game-without = Open the game without its side lines
analysis-link-may-have = The link may have been cut short or mistyped.
analysis-analysis = Analysis
analysis-open-a-game = Open a game
analysis-set-up = Set up
analysis-play-on = Play on
analysis-comments-game-may = The comments of a game may have { $max } characters in all.
analysis-comment = Comment
analysis-promote = Promote
analysis-make-this-side = Make this side line the main one
analysis-delete-this-move = Delete this move and all after it
analysis-moves-and-comments = Moves and comments
analysis-comment-on-number = Comment on { $number }. { $move }
analysis-comment-on-game = Comment on the game
analysis-loses-discs = loses { $discs }
analysis-side-line-group = Side line
analysis-moves-such-as = Moves such as f5d6c3 with any text around them, an opening's name, a board, a grid of move numbers, PGN, GGF, SGF, CSV or JSON; as a file, also Edax's .edx. WTHOR archives and many files at once go to the library.
analysis-count-games-found =
    { $count ->
        [one] { $count } game found
       *[other] { $count } games found
    }
analysis-keep-in-library = Keep in the library
analysis-open = Open
analysis-paste-game-or = Paste a game, or choose or drop a file.
analysis-paste-game-or-position = Paste a game or a position
analysis-rules-if-it = Rules, if it does not say
analysis-encoding-file = Encoding of a file
analysis-new-board = New board
analysis-practise-these-mistakes = Practise these mistakes
analysis-play-on-from = Play on from here
analysis-the-reviews-progress = The review's progress
analysis-review = Review
analysis-checking-mistakes-round = Checking the mistakes, round { $round }…
analysis-reviewing-the-game = Reviewing the game…
analysis-once-board-has = Once the board has moves, they can be reviewed.
analysis-review-these-moves = Review these moves
analysis-again-with-four = Again, with four times the search
analysis-review-deeper = Review deeper
analysis-only-the-worst = Only the worst
analysis-all-count-mistakes =
    { $count ->
        [one] All { $count } mistake
       *[other] All { $count } mistakes
    }
analysis-best-moves-moves =
    { $loss ->
        [one] { $best } of { $moves } moves best, { $loss } disc lost
       *[other] { $best } of { $moves } moves best, { $loss } discs lost
    }
analysis-no-real-mistake = No real mistake.
analysis-changes-the-result = changes the result
analysis-quick-review = Quick review
analysis-standard-review = Standard review
analysis-deep-review = Deep review
analysis-deepest-review = Deepest review
analysis-this-link-so = This link is so long that a chat or mail program may cut it. A file is safer.
analysis-link-and-both = The link and both files hold the game, its side lines and its comments.
analysis-link-this-position = Link to this position
analysis-panels = Panels
analysis-move-was-given = { $move } was given to the player.
analysis-move-books-best = { $move } is the book's best move.
analysis-move-best-move = { $move } is the best move.
analysis-move-loses-discs = { $move } loses { $discs } by the book; { $best } was better.
analysis-move-loses-discs-best = { $move } loses { $discs }; { $best } was better.
analysis-see-the-lesson = See the lesson
analysis-first-mistake = First mistake
analysis-next-mistake = Next mistake
analysis-why-move-fails = Why { $move } fails
analysis-show-why = Show why
analysis-play-out-refutation = Play out the refutation
analysis-better-move-best = The better move, { $best }
analysis-show-best = Show { $best }
analysis-play-out-better = Play out the better move's line
analysis-check-again = Check again
analysis-move-could-not = { $move } could not be checked.
analysis-back-game = Back to the game
analysis-in-game-move = In the game, { $move } loses { $discs }.
analysis-find-better-move = Find a better move for { own }.
analysis-it-saves-what = It saves what { $move } lost.
analysis-better-move-was = The better move was { $move }.
analysis-yes-move-best = Yes: { $move } is the best move.
analysis-yes-move-as = Yes: { $move } is as good as the best move.
analysis-try-another = Try another
analysis-better-but-move = Better, but { $move } loses { $discs }.
analysis-no-move-loses = No: { $move } loses { $discs }.
analysis-keep-as-side = Keep as a side line
analysis-back = Back
analysis-play-moves-for = Play moves for both sides.
analysis-or-paste-or = Or paste or drop a game anywhere on this page.
analysis-the-start = The start.
analysis-step-through-game = Step through the game, or pick a move on the graph.
analysis-line-your-own = A line of your own.
analysis-black-stands-at = Black stands at { $margin }.

## Games

games-your-opponent-keeps = Your opponent keeps it until they delete it too.
games-its-moves-cannot = Its moves cannot be brought back.
games-black-against-white = { $black } against { $white }.
games-delete-this-game = Delete this game?
games-game-deleted = The game is deleted.
games-delete-the-game = Delete the game
games-play-one = Play one
games-you-have-no = You have no games yet. { $start }.
games-games-this-browser = The games that this browser keeps, the latest first.
games-games-this-browser-has = The games that this browser has a seat in, the latest first.
games-draw-offered =
    { $kind ->
        [draw] A draw is offered
       *[rematch] A rematch is offered
    }
games-rival-offers-draw =
    { $kind ->
        [draw] { $rival } offers a draw.
       *[rematch] { $rival } offers a rematch.
    }
games-decline = Decline
games-accept = Accept
games-rival-declines-draw =
    { $kind ->
        [draw] { $rival } declines the draw.
       *[rematch] { $rival } declines the rematch.
    }
games-you-have-offered =
    { $kind ->
        [draw] You have offered a draw.
       *[rematch] You have offered a rematch.
    }
games-rules-rules-time = { $rules } rules, { $time } each.
games-rules-rules-no = { $rules } rules, no clock.
games-this-address-works = This address works only on this computer. For others, start the server with { $flag } and put this computer's network address in the link.
games-it-also-listed = It is also listed in the lobby.
games-invite-your-opponent = Invite your opponent
games-first-accept-gets = The first to accept gets the seat, and others can watch.
games-link-this-game = Link to this game
games-call-game-off = Call the game off
games-seat-free = A seat is free
games-play-as-side = Play as { own }
games-go-new-game = Go to the new game
games-go-rematch = Go to the rematch
games-rematch = Rematch
games-colours-swapped = Colours swapped
games-play-again = Play again
games-new-game = New game
games-neither-side-can = Neither side can move. Empty squares count for the winner.
games-neither-side-can-move = Neither side can move. Empty squares are shared.
games-review-the-game = Review the game
games-game-event = A game of { $event }
games-open-this-on = Open this on another device to go on there. Whoever has it can move for you.
games-link-for-anyone = Link for anyone
games-your-own-seat = Your own seat
games-this-link-holds = This link holds no seat in the game.
games-you = You
games-clocks-wait-for = Clocks wait for { $who }
games-waiting-for-second = Waiting for a second player
games-game-has-no = The game has no winner
games-game-was-called = The game was called off
games-side-is-thinking = { own } is thinking…
games-your-move = Your move
games-turn-fill-centre = { $turn }: fill the centre first
games-square-not-legal = { $square } is not a legal move. The dots show where you can play.
games-redo = Redo
games-resume = Resume
games-offer-a-draw = Offer a draw
games-resign = Resign
games-game-as-diagram = The game as a diagram, and its files
games-resign-this-game = Resign this game?
games-black-is-black = Black is { $black }.
games-white-is-white = White is { $white }.
games-side-resigns = { own } resigns
games-who-resigns = Who resigns?
games-looking-back-at = Looking back at move { $ply }
games-looking-back-at-start = Looking back at the start

## The lessons' pages

lessons-lessons = Lessons
lessons-from-rules-endgame = From the rules to the endgame, each in a few minutes on a live board.
lessons-solved-total-solved = { $solved } of { $total } solved
lessons-total-exercises =
    { $total ->
        [one] { $total } exercise
       *[other] { $total } exercises
    }
lessons-game-over = Game over
lessons-title-step-number = { $title }, step { $number }
lessons-steps = Steps
lessons-try-it-on = Try it on the board. You play both sides.
lessons-step-number-solved = Step { $number }, solved
lessons-step-number = Step { $number }
lessons-next-title = Next: { $title }
lessons-play-this-strategy = Play this strategy

## The library

library-find-an-opening = Find an opening
library-everyone = Everyone
library-games-of = Games of
library-playing = Playing
library-opening-explorer = Opening explorer
library-count-games-with =
    { $count ->
        [one] { $count } game with this position
       *[other] { $count } games with this position
    }
library-lines-keep-draw = Lines that keep the draw, by the book
library-square-in-my = { $square } is in my repertoire
library-add-games-library = Add games to { $library } to see what people play here.
library-your-library = your library
library-no-game-in = No game in the library has this position.
library-none-this-players = None of this player's games has this position.
library-library-has-no = The library has no such player.
library-same-as-squares = The same as { $squares }
library-move = Move
library-sides-margin-after = { own }'s margin after the move, by the book
library-book = Book
library-lines-you-must = The lines that you must learn to hold that value, up to move 24
library-lines = Lines
library-sides-share-points = { own }'s share of the points
library-for-side = For { own }
library-either = Either
library-black-won-black = Black won { $black }, White { $white }, and { $draws } drawn
library-no-date = No date
library-games-first-last = Games { $first }–{ $last }
library-game-number = Game { $number }
library-game-number-count = Game { $number } of { $count }
library-previous-game = Previous game
library-next-game = Next game
library-games-search = Games of the search
library-wthors-wtb-with = WTHOR's .wtb with WTHOR.JOU and WTHOR.TRN, PGN, GGF, SGF, transcripts, CSV or JSON.
library-games-played-here = Games played here
library-added-no-games =
    { $fresh ->
        [0] Added no games.
        [one] Added { $fresh } game.
       *[other] Added { $fresh } games.
    }
library-read-names-names =
    { $names ->
        [one] Read { $names } name.
       *[other] Read { $names } names.
    }
library-known-were-here =
    { $known ->
        [one] { $known } was here already.
       *[other] { $known } were here already.
    }
library-left-out-damaged =
    { $damaged ->
        [one] Left out { $damaged } damaged game.
       *[other] Left out { $damaged } damaged games.
    }
library-add-games = Add games
library-drop-game-files = Drop game files here
library-as-many-as = As many as you like, or a whole folder: { $formats }
library-they-stay-in = They stay in this browser, where nobody else sees them.
library-choose-files-or = Choose files, or drop them on the page: { $formats }
library-rules-if-file = Rules, if a file does not say
library-encoding = Encoding
library-games-i-played = The games I played here
library-waiting = Waiting…
library-read-so-far = Read so far
library-reading-name = Reading { $name }…
library-stopped = Stopped.
library-show-them = Show them
library-dismiss = Dismiss
library-read-again-in = Read again in
library-move-number-game = Move { $number } of { $game }
library-in-games-as = In { $games } as { own }
library-times-times-discs = { $times } times, { $discs } discs
library-practise-worst-count = Practise the worst { $count }
library-practise-these = Practise these
library-these-are-worst = These are the worst { $count }.
library-count-more = { $count } more
library-practise-these-moves = Practise these moves
library-same-move-again = The same move again
library-same-kind-mistake = The same kind of mistake
library-none-so-far = None so far. They show here as the games are reviewed.
library-no-error-recurs = No error recurs in these games.
library-errors-that-recur = Errors that recur
library-nothing-lost = nothing lost
library-phase = Phase
library-lost = Lost
library-opponents = Opponents
library-whole-game = Whole game
library-by-phase = By phase
library-discs-lost-game = Discs lost a game, against the best moves.
library-over-time = Over time
library-over-time-caption = Discs lost a game.
library-when = When
library-wins-won-draws = { $wins } won, { $draws } drawn, { $losses } lost
library-no-name = No name
library-as-side = As { own }
library-results-by-opening = Results by opening
library-share-points-and = The share of the points, and the discs lost a game in the first 20 moves.
library-and-count-more = And { $count } more.
library-damaged-damaged-games =
    { $damaged ->
        [one] { $damaged } damaged game left out
       *[other] { $damaged } damaged games left out
    }
library-files-in-library = Files in the library
library-only-in-this = only in this tab
library-remove-name-from = Remove { $name } from the library?
library-library-holds-max = A library holds { $max } games. Clearing this browser's data clears it, so save a copy.
library-remove-all-games = Remove all games from the library?
library-with-this-position = With this position
library-any-position = Any position
library-from-name = From { $name }
library-from-count-files =
    { $count ->
        [one] From { $count } file
       *[other] From { $count } files
    }
library-any-file = Any file
library-without-its-named = Without its named variations
library-with-its-variations = With its variations
library-any = Any
library-against = Against
library-years = Years
library-report-on-player = Report on { $player }
library-no-game-fits = No game fits this search.
library-black-scores-share = Black scores { $share }
library-library = Library
library-files = Files
library-your-games-search = Your games, to search and to learn from.
library-games-from-files =
    { $files ->
        [one] { $games } from { $files } file, kept in this browser.
       *[other] { $games } from { $files } files, kept in this browser.
    }
library-as-side-inline = as { own }
library-against-opponent = against { $opponent }
library-at-event = at { $event }
library-in-years = in { $years }
library-in-the-opening = in the { $opening }
library-with-one-position = with one position
library-from-some-files = from some files
library-this-browsers-library = This browser's library has no games for that report.
library-go-library = Go to the library
library-no-report = No report
library-they-are-under = They are under { $count } names: { $names }
library-games-reviewed = Games reviewed
library-reviews = Reviews
library-this-browsers-storage =
    { $trouble ->
        [full] This browser's storage is full, so new reviews last only as long as this tab.
       *[off] This browser's storage is turned off, so new reviews last only as long as this tab.
    }
library-game-has-wait = A game has to wait.
library-done-games-reviewed =
    { $how ->
        [thorough] { $done } of { $games } reviewed thoroughly.
       *[quick] { $done } of { $games } reviewed.
    }
library-all-games-reviewed =
    { $how ->
        [thorough] All { $games } reviewed thoroughly.
       *[quick] All { $games } reviewed.
    }
library-about-minutes-minutes =
    { $minutes ->
        [one] About { $minutes } minute to go.
       *[other] About { $minutes } minutes to go.
    }
library-review-the-rest = Review the rest
library-review-them-deeper = Review them deeper

## The lobby

online-nobody-waiting-create = Nobody is waiting. Create a game, and it will be listed here.
online-being-played = Being played
online-no-public-game = No public game is running.
online-no-public-game-has = No public game has ended yet.
online-create-game-and = Create a game and send its link, take a free seat, or watch any game here as it is played.
online-create-a-game = Create a game
online-watch-two-computers = Watch two computers

## Shared by several views

page-board = Board
page-legal-move = legal move
page-last-move = last move
page-empty = empty
page-use-arrow-keys = Use the arrow keys or type a square's name, then press Enter or Space to play.
page-your-games-models = Your games, models, puzzles, lessons and library are kept in this browser alone, and go if its data is cleared. One file saves them all. Restoring it adds to what is here.
page-your-seats-in = Your seats in games, keys to tournaments, puzzles, lessons and library are kept in this browser alone, and go if its data is cleared. One file saves them all. Restoring it adds to what is here.
page-whoever-has-file = Whoever has the file can play your games and run your tournaments.
page-save-or-restore = Save or restore
page-restore-from-file = Restore from a file
page-save-file = Save to a file
page-unicode-or-as = Unicode, or as the file says
page-western-windows = Western (Windows-1252)
page-japanese-shift-jis = Japanese (Shift JIS)
page-japanese-euc-jp = Japanese (EUC-JP)
page-simplified-chinese-gbk = Simplified Chinese (GBK)
page-traditional-chinese-big = Traditional Chinese (Big5)
page-korean-euc-kr = Korean (EUC-KR)
page-thai-windows = Thai (Windows-874)
page-central-european-windows = Central European (Windows-1250)
page-cyrillic-windows = Cyrillic (Windows-1251)
page-greek-windows = Greek (Windows-1253)
page-turkish-windows = Turkish (Windows-1254)
page-hebrew-windows = Hebrew (Windows-1255)
page-utf-whatever-file = UTF-8, whatever the file says
page-utf-little-endian = UTF-16, little-endian
page-utf-big-endian = UTF-16, big-endian
page-your-name = Your name
page-level-max = Level max
page-level-level = Level { $level }
page-strategies = Strategies
page-models = Models
page-engines = Engines
page-browsers-storage-full = The browser's storage is full or off, so this lasts only until the page closes.
page-practice-keeps-max =
    { $refused ->
        [one] Practice keeps { $max } puzzles, so { $refused } new one had no room. Remove some first.
       *[other] Practice keeps { $max } puzzles, so { $refused } new ones had no room. Remove some first.
    }
page-not-now = Not now
page-go-board = Go to the board
page-your-game-against =
    { $state ->
        [move] Your game against { $rival } is waiting for your move.
        [waiting] Your game against { $rival } is waiting for you.
        [clock] Your game against { $rival } is running, and so is your clock.
       *[running] Your game against { $rival } is running.
    }
page-address-does-not = That address does not work
page-did-not-work = That did not work
page-nothing-here = Nothing here
page-play-a-game = Play a game
page-try-again = Try again
page-language = Language
page-sound = Sound
page-switch-dark-theme = Switch to the dark theme
page-switch-light-theme = Switch to the light theme
page-copied = Copied.
page-copy = Copy
page-close = Close
page-optional = Optional
page-othello = Othello
page-classic = Classic
page-classic-free-placement = Classic, free placement
page-side =
    { $side ->
        [black] black
       *[white] white
    }
page-message-in-english = Message in English: { $text }
page-count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
page-count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
page-montano-level-level = Montano level { $level }
page-generation-number = Generation { $number }
page-strategy-strategy = { $strategy } strategy
page-montano-at-full = Montano at full strength
page-seconds-s = { $seconds } s
page-minutes-min = { $minutes } min
page-draw-by-agreement =
    { $ending ->
        [agreement] Draw by agreement
       *[normal] Draw { $discs }
    }
page-who-wins-on =
    { $ending ->
        [timeout] { $who } wins on time
        [resignation] { $who } wins by resignation
        [forfeit] { $who } wins by forfeit
        [agreement] { $who } wins by agreement
       *[normal] { $who } wins { $discs }
    }
page-you-win-on =
    { $ending ->
        [timeout] You win on time
        [resignation] You win by resignation
        [forfeit] You win by forfeit
        [agreement] You win by agreement
       *[normal] You win { $discs }
    }
page-side-to-move = { own } to move
page-side-has-no = { own } has no move and passes.
page-exactly-score = exactly { $score }
page-about-score = about { $score }
page-count-discs =
    { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }
page-about-discs-discs = about { $discs } discs
page-opening = Opening
page-games = Games
page-repertoire = Repertoire
page-black = Black
page-white = White
page-remove = Remove
page-coach = Coach
page-ask-again = Ask again
page-paused = Paused
page-waiting-for-player = Waiting for a player
page-free-seat = Free seat
page-transcript = Transcript
page-download = Download
page-kifu = Kifu
page-print = Print
page-moves = Moves
page-minutes-min-seconds = { $minutes } min { $seconds } s
page-disc-counts = Black { $black }, White { $white }.
page-game-over = The game is over.
page-best = best
page-best-move-for = Best is { $move }, for a final margin of { $worth }.
page-pass = pass
page-no-moves-yet = No moves yet
page-score = Score
page-marked = marked
page-event = Event
page-done = Done
page-reset = Reset
page-analyse = Analyse
page-save = Save
page-delete = Delete
page-undo = Undo
page-choose-files = Choose files
page-opponent = Opponent
page-your-colour = Your colour
page-start-the-game = Start the game
page-stop = Stop
page-better-move = better: { $move }
page-openings = Openings
page-checking = Checking…
page-show-me = Show me
page-number-of-count = { $number } of { $count }
page-pause = Pause
page-your-games = Your games
page-show-more = Show more
page-withdraw = Withdraw
page-share = Share
page-absent-who = Absent: { $who }
page-game = Game
page-right = Right.
page-not-quite = Not quite.
page-next = Next
page-skip = Skip
page-remove-name = Remove { $name }
page-remove-all = Remove all
page-player = Player
page-finished = Finished
page-online = Online
page-none = None
page-rules = Rules
page-more-options = More options
page-play = Play
page-computer = Computer
page-watch = Watch

## Setting up a game

play-at-once = At once
play-calm = Calm
play-slow = Slow
play-by-lot = By lot
play-classic = Classic (1876)
play-modern-game-black = The modern game. Black moves first.
play-board-starts-empty = The board starts empty, White moves first, and each side has only its own 32 discs.
play-you-get-count =
    { $count ->
        [one] You get { $count } corner
       *[other] You get { $count } corners
    }
play-your-opponent-gets =
    { $count ->
        [one] Your opponent gets { $count } corner
       *[other] Your opponent gets { $count } corners
    }
play-create-the-game = Create the game
play-start-watching = Start watching
play-random-balanced = Random, balanced
play-free-placement-disc = Free placement: a disc may go beside any other
play-other-player = Other player
play-clock = Clock
play-list-game-in = List the game in the lobby
play-start-from-opening = Start from an opening
play-computers-pace = Computer's pace
play-handicap = Handicap
play-opens-as-this = Opens as this player of your library
play-follow-my-results = Follow my results: one level up after a win, one down after a loss
play-learn-the-rules = Learn the rules
play-play-reversi = Play Reversi
play-new-it-lessons = New to it? { $lessons }.
play-all-your-games = All your games
play-classic-strategies = Classic strategies
play-trained-models = Trained models
play-max = Max
play-level = Level
play-two-players = Two players

## Practice

practice-your-puzzles = Your puzzles
practice-this-puzzle-cannot = This puzzle cannot be set.
practice-this-search-finds = This search finds nothing wrong with { $played }, the move of the game.
practice-in-game-played = In the game, { $played } lost { $discs }.
practice-puzzle-dropped = The puzzle is dropped.
practice-you-have-this = You have this position from another game too.
practice-you-have-learned = You have learned this one.
practice-it-comes-back = It comes back { $when }.
practice-side-play-find = { own } to play. Find your move.
practice-side-play-find-good = { own } to play. Find a good move of the book.
practice-side-play-find-best = { own } to play. Find the best move.
practice-again = Again
practice-another-opening = Another opening
practice-back-to-practice = Back to Practice
practice-you-have-side = You have { own }
practice-right-asked-right = { $right } of { $asked } right
practice-an-opening = An opening
practice-play-square = Play { $square }
practice-book-ends-here = The book ends here.
practice-it-has-no = It has no good line from this position. Choose an earlier one.
practice-all-right-in =
    { $asked ->
        [one] All right, in { $asked } move.
       *[other] All right, in { $asked } moves.
    }
practice-you-missed-missed = You missed { $missed } of { $asked }. What you missed comes back among your puzzles.
practice-easy = Easy
practice-medium = Medium
practice-hard = Hard
practice-endgames = Endgames
practice-count-empty-squares = { $count } empty squares
practice-an-endgame = An endgame
practice-side-play-and =
    { $aim ->
        [win] { own } to play and win.
       *[draw] { own } to play and draw.
    }
practice-it-comes-back-among = It comes back among your puzzles.
practice-play-it-out = Play it out
practice-side-play-and-keep = { own } to play, and keep { $score }.
practice-played-out = Played out.
practice-review-game-yours = Review a game of yours, and practise its mistakes. What you miss comes back here.
practice-review-a-game = Review a game
practice-count-due = { $count } due
practice-count-later = { $count } later
practice-count-learned = { $count } learned
practice-solve-count-puzzles =
    { $count ->
        [one] Solve { $count } puzzle
       *[other] Solve { $count } puzzles
    }
practice-practise-ahead = Practise ahead
practice-remove-learned-learned =
    { $learned ->
        [one] Remove the { $learned } learned puzzle?
       *[other] Remove the { $learned } learned puzzles?
    }
practice-remove-all-your = Remove all your puzzles?
practice-none-due-next = None is due. The next comes back { $when }.
practice-none-is-due = None is due.
practice-your-own-mistakes = Your own mistakes, and what you have missed here.
practice-print-a-sheet = Print a sheet
practice-remove-the-learned = Remove the learned
practice-close-games-in = Close games in which the result hangs on one move. Every answer is proved.
practice-difficulty = Difficulty
practice-solve-endgames = Solve endgames
practice-play-on-from = Play on from an opening against the book, which varies its replies.
practice-from-the-start = From the start
practice-you-play = You play
practice-discs-right-move = Discs that a right move may lose
practice-drill-the-opening = Drill the opening
practice-side-count-lines =
    { $count ->
        [one] { own }: { $count } line
       *[other] { own }: { $count } lines
    }
practice-mark-your-own = Mark your own moves, see which replies you have not prepared, and drill only those lines.
practice-practice = Practice
practice-your-own-mistakes-solved = Your own mistakes, solved endgames and openings, until they stick.
practice-lines-go-count = Lines to go: { $count }
practice-this-line-comes = This line comes back.
practice-you-know-this = You know this line.
practice-back-repertoire = Back to the repertoire
practice-play-your-move = Play your move.
practice-as-good-squares = As good: { $squares }.
practice-scores = Scores
practice-your-move = your move
practice-your-repertoire-has = Your repertoire has { $squares }.
practice-square-not-in = { $square } is not in your repertoire.
practice-square-not-in-book = { $square } is not in the book.
practice-square-loses-discs = { $square } loses { $discs }.
practice-other-answers-reply = { other } answers { $reply }.
practice-square-leads-margin = { $square } leads to { $margin }.
practice-line = Line
practice-the-reply-loses = The reply loses
practice-drill-these-lines = Drill these lines
practice-mark-moves-in = Mark moves in the explorer
practice-save-as-pgn = Save as PGN
practice-add-a-file = Add a file
practice-press-star-beside = Press the star beside a move in the explorer to add it.
practice-your-lines = Your lines
practice-sound-replies-you = Sound replies that you have not prepared
practice-answers = Answers

## The static site

site-full-model = Full model
site-starting = Starting…
site-engine-has-not = The engine has not started.
site-small-model = Small model
site-levels-and-coach = The levels and the coach use Montano's small model, while the full one is loading.
site-levels-and-coach-use = The levels and the coach use Montano's small model: the full one could not be loaded. Reload to try again.
site-levels-and-coach-use-model = The levels and the coach use the model { $name }.
site-levels-and-coach-use-montanos = The levels and the coach use Montano's full model.
site-opening-book-loading = The opening book is loading.
site-opening-book-name = The opening book is { $name }, with { $positions } positions.
site-opening-book-montanos = The opening book is Montano's own, with { $positions } positions.
site-use-model-or = To use a model or a book of your own, drop its .model or .book file anywhere on this page. It stays in this browser.
site-choose-a-file = Choose a file
site-this-browsers-storage = This browser's storage is full. You can play on, but new moves last only as long as this tab. Kifu saves a game. Free some space, or remove a model.
site-this-browsers-storage-turned = This browser's storage is turned off. You can play on, but new moves last only as long as this tab. Kifu saves a game. Allow this site to keep data.

## The board's panels

study-hints = Hints
study-what-each-move = What each move is worth
study-stable = Stable
study-discs-can-never = The discs that can never be flipped
study-mobility = Mobility
study-where-each-side = Where each side could play
study-parity = Parity
study-empty-regions-odd = The empty regions, odd and even
study-no-hints-for = No hints for this position.
study-thinking = Thinking…
study-no-winner = No winner
study-called-off = Called off
study-number-move-black = { $number }. { $move }: Black { $score }, { $loss } lost
study-blacks-margin-after = Black's margin after each move, and the discs that each move lost
study-discs-lost-up = Discs lost, up to { $worst }
study-last-position-obf = Last position (OBF)
study-game-as-diagram = The game as a diagram, with each move as a numbered disc
study-game-file = Game file
study-proved-all-moves = { $proved } of { $all } moves proved
study-deepening = Deepening
study-every-move-proved = Every move is proved
study-waiting-for-room = Waiting for room on the server
study-count-simulations = { $count } simulations
study-count-nodes = { $count } nodes
study-line-after-each = The line after each move
study-play-out-line = Play out the line of { $move }, { $worth }
study-exact = exact
study-score-by-book = { $score } by the book, give or take { $error }
study-score-exactly-right = { $score }, exactly right { $confidence }% of the time
study-about-score-give = about { $score }, give or take { $error }
study-chance-win-percent = The chance to win is { $percent }%.
study-best-move-for = Best is { $move }, for a final margin of { $worth }; then { $play }.
study-stable-inline = stable
study-stable-caption = Stable:
study-ringed-disc-can = A ringed disc can never be flipped.
study-open-to-black =
    { $side ->
        [black] open to black
       *[white] open to white
    }
study-moves = Moves:
study-small-disc-shows = A small disc shows who could play there.
study-odd-region-size =
    { $parity ->
        [odd] odd region of { $size }
       *[even] even region of { $size }
    }
study-parity-caption = Parity:
study-odd-odd-regions =
    { $odd ->
        [one] { $odd } odd region (striped), { $even } even. Who enters an odd region first can often move last in it.
       *[other] { $odd } odd regions (striped), { $even } even. Who enters an odd region first can often move last in it.
    }
study-side-count-discs =
    { $count ->
        [one] { own }: { $count } disc
       *[other] { own }: { $count } discs
    }
study-you = you
study-count-in-hand = { $count } in hand
study-side-played-square = { own } played { $square }.
study-first-position = First position
study-previous-move = Previous move
study-next-move = Next move
study-last-position = Last position

## Tournaments

tournaments-games-no-longer = Games that no longer count
tournaments-replay = Replay
tournaments-on-real-boards = On real boards
tournaments-one = One
tournaments-two-colours-swapped = Two, colours swapped
tournaments-computer-players = Computer players
tournaments-add = Add
tournaments-club-evening = Club evening
tournaments-automatic = Automatic
tournaments-rounds = Rounds
tournaments-online-clock = Online clock
tournaments-games-each-pairing = Games of each pairing
tournaments-name = Name
tournaments-players = Players
tournaments-one-on-each = One on each line. Others can join later.
tournaments-format = Format
tournaments-people-play = People play
tournaments-create-the-tournament = Create the tournament
tournaments-bye = bye
tournaments-score-as-side =
    { $outcome ->
        [won] { $score } as { own } against { $opponent }: won
        [lost] { $score } as { own } against { $opponent }: lost
       *[drawn] { $score } as { own } against { $opponent }: drawn
    }
tournaments-kifu-of-title = Kifu of { $title }
tournaments-left = left
tournaments-at-random = at random
tournaments-underlined-one-opens = An underlined one opens as kifu.
tournaments-each-game-shows =
    { $format ->
        [swiss] Each game shows the opponent's rank, the player's colour, and the player's discs first{ $marks }.
       *[other] Each game shows the player's colour, and the player's discs first{ $marks }.
    }
tournaments-cross-table = Cross table
tournaments-scroll-sideways-for = Scroll sideways for the games →
tournaments-table = Table
tournaments-round-number = Round { $number }
tournaments-points = Points
tournaments-discs = Discs
tournaments-this-links-key = This link's key is not one of the tournament's.
tournaments-take-this-seat = Take this seat here
tournaments-seat-of-name = Seat of { $name }
tournaments-whoever-has-seats = Whoever has a seat's link can move for that player. Players with a link of their own find the game there.
tournaments-links-game = Links to the game
tournaments-for-spectators = For spectators
tournaments-it-shows-this = It shows this player's pairing in every round, and leads to the seat in each online game.
tournaments-players-link = Player's link
tournaments-for-name-alone = For { $name } alone
tournaments-keep-this-one = Keep this one: it is the only way to run the tournament from another browser. Each player's own link is under Players.
tournaments-organisers-link = Organiser's link
tournaments-link-for-anyone = Link for anyone to follow
tournaments-text = Text
tournaments-the-table = The table
tournaments-games-played-online = Games played online
tournaments-everything-for-tournament = Everything, for the tournament command
tournaments-journal = Journal
tournaments-name-wins-tournament = { $name } wins the tournament.
tournaments-name-comes-first = { $name } comes first at random, level on every tie-break with { $others }.
tournaments-its-pairings-its = Its pairings, its table and its online games go for everyone, and cannot be brought back. Download keeps a copy.
tournaments-delete-this-tournament = Delete this tournament?
tournaments-pairings = Pairings
tournaments-show = Show
tournaments-delete-the-tournament = Delete the tournament
tournaments-enter-players-and = Enter the players, and get each round's pairings and a table that everyone can follow. Games are played online or on real boards.
tournaments-tournaments = Tournaments
tournaments-organiser = Organiser
tournaments-following = Following
tournaments-those-you-hold = Those that you hold, play in or follow will be listed here.
tournaments-new-tournament = New tournament
tournaments-your-tournaments = Your tournaments
tournaments-clock-has-been = The clock has been started.
tournaments-your-opponent-waiting = Your opponent is waiting.
tournaments-your-next-game = Your next game will appear here.
tournaments-you-finished-in = You finished in place { $rank }, at random.
tournaments-you-finished-in-place = You finished in place { $rank }.
tournaments-you-have-withdrawn = You have withdrawn.
tournaments-you-have-bye = You have a bye this round.
tournaments-you-sit-out = You sit out this round.
tournaments-side-against-opponent = { own } against { $opponent }
tournaments-game-yours-no = A game of yours no longer counts.
tournaments-result-black-against = Result of { $black } against { $white }
tournaments-end-online-game = End the online game with this result?
tournaments-end-it = End it
tournaments-save-the-result = Save the result
tournaments-correct = Correct
tournaments-links = Links
tournaments-play-online = Play online
tournaments-the-clock-waits = The clock waits.
tournaments-clock-running = The clock is running.
tournaments-start-the-clock = Start the clock
tournaments-forfeit = Forfeit
tournaments-online = online
tournaments-pair-round-number = Pair round { $number }
tournaments-add-a-round = Add a round
tournaments-take-back = Take back
tournaments-waiting-for-waiting =
    { $waiting ->
        [one] Waiting for { $waiting } result
       *[other] Waiting for { $waiting } results
    }
tournaments-add-players-first = Add players first: a round needs two.
tournaments-no-round-paired = No round is paired yet
tournaments-entered-who = Entered: { $who }
tournaments-bye-who = Bye: { $who }
tournaments-sitting-out-who = Sitting out: { $who }
tournaments-rename = Rename
tournaments-return-anyway = Return anyway
tournaments-left-with-no = Left, with no game missed
tournaments-withdrawn = Withdrawn
tournaments-link = Link
tournaments-return = Return
tournaments-enter-anyway = Enter anyway
tournaments-a-computer = a computer
tournaments-add-anyway = Add anyway
tournaments-add-a-computer = Add a computer
tournaments-number-of-rounds = Number of rounds
tournaments-new-player = New player
tournaments-enter = Enter
tournaments-entries-and-withdrawals = Entries and withdrawals count from the next round. A game that is paired still needs its result.
tournaments-moves-are-kept = The moves are kept, under “Games that no longer count”.
tournaments-blacks-discs-then = Black's discs, then White's. After a no-show, 64-0 forfeit; for two, 0-0 forfeit.
tournaments-only-discs-discs = That is only { $discs } discs. With the empty squares it counts as { $result }.
tournaments-did-game-end = Did the game end with empty squares?
tournaments-count-it-as = Count it as { $result }
tournaments-reason-for-players = Reason, for the players
tournaments-result = Result
tournaments-correct-the-result = Correct the result
tournaments-clear-the-result = Clear the result
tournaments-players-their-game = { $players }: their game of { $moves } and its result, { $result }, will no longer count.
tournaments-players-its-result = { $players }: its result, { $result }, will no longer count.
tournaments-open-new-online = Open a new online game for them
tournaments-clear-this-game = Clear this game?
tournaments-clear-the-game = Clear the game
tournaments-this-ends-count =
    { $count ->
        [one] This ends { $count } game under way:
       *[other] This ends { $count } games under way:
    }
tournaments-take-back-pairings = Take back the pairings of round { $round }?
tournaments-both = Both
tournaments-who-loses-game = Who loses the game
tournaments-give-a-forfeit = Give a forfeit
tournaments-give-the-forfeit = Give the forfeit
tournaments-tournament-over = The tournament is over.
tournaments-last-round-has = The last round has been paired.
tournaments-bringing-in-name =
    { $format ->
        [swiss] Bringing in { $name } can reopen it with more rounds, and change the table.
       *[other] Bringing in { $name } reopens it for the games that are then missing, and can change the table.
    }
tournaments-reopen-the-tournament = Reopen the tournament?
tournaments-swiss = Swiss
tournaments-few-rounds-each = A few rounds, each against someone with about the same score.
tournaments-round-robin = Round robin
tournaments-everyone-meets-everyone = Everyone meets everyone once.
tournaments-double-round-robin = Double round robin
tournaments-everyone-meets-everyone-twice = Everyone meets everyone twice, once with each colour.
tournaments-gauntlet = Gauntlet
tournaments-first-player-meets = The first player meets each of the others.
tournaments-by-forfeit = by forfeit
tournaments-on-time = on time
tournaments-by-resignation = by resignation
tournaments-by-agreement = by agreement
tournaments-black-against-white = { $black } against { $white }
tournaments-count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournaments-games-games-pairing = { $games } games a pairing
tournaments-not-started = Not started
tournaments-round-number-last = Round { $number } of { $last }

## Training

training-play-a-generation = Play a generation
training-generation-number-best =
    { $note ->
        [best] Generation { $number } (best)
        [start] Generation { $number } (the start)
       *[other] Generation { $number }
    }
training-hours-h-minutes = { $hours } h { $minutes } min
training-strength = Strength
training-elo-over-runs = Elo over the run's generation 0, with its 95% interval
training-on-fixed-scale = on the fixed scale at 32 simulations, with its 95% interval
training-rating = Rating
training-against-targets-move = against targets that move as it learns
training-training = Training
training-held-out = Held out
training-self-play-speed = Self-play speed
training-games-a-second = games a second
training-training-speed = Training speed
training-samples-a-second = samples a second
training-samples = Samples
training-run-in-folder = The run in the folder { $name }, as it learns.
training-plots-put-other = The plots put other runs beside it, by their training time, with the held-out loss.
training-no-generation-has = No generation has finished yet. The first will appear here by itself.
training-generation = Generation
training-value-error = Value error
training-simulations = Simulations
training-time = Time
training-latest-generations = Latest generations
training-generations = Generations
training-best-generation-number = Best: generation { $number }
training-games-played = Games played
training-play-generation-number = Play generation { $number }
training-title-count-runs = { $title } of { $count } runs
training-title-over-last = { $title } over { $last } generations
