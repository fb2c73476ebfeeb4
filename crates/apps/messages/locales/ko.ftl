### Korean, model-translated from `en.ftl`. `docs/languages.md` says how to correct it.

## Sides. A message that has a $side can name that side and its opponent.

own =
    { $side ->
        [black] 흑
       *[white] 백
    }
other =
    { $side ->
        [black] 백
       *[white] 흑
    }
verbatim = { $text }

## Reasons

reason-search = 한마디로 설명하기 어렵습니다. { $best } 쪽이 나은 이유는 수순에서 확인하세요.
reason-wipe-out = { other }이 { $reply }에 두면 전멸합니다.
reason-corner = { other }에게 { $corner } 코너를 바로 내줍니다.
reason-missed-corner =
    { $played ->
        [x-square] { $corner } 코너를 잡을 수 있었고, { $move } 자리는 X칸입니다.
        [corner] { $corner } 코너가 { $move }보다 가치가 컸습니다.
       *[other] { $corner } 코너를 잡을 수 있었습니다.
    }
reason-forced-corner =
    { $by ->
        [best] { $best }에 두었다면 { other }은 어디에 두어도 코너를 내주어야 했습니다.
       *[reply] 상대가 { $reply }에 두면 { own }은 어디에 두어도 코너를 내주게 됩니다.
    }
reason-x-square =
    { $when ->
        [early] 너무 이른 X칸으로, { $corner } 코너를 잃기 쉽습니다.
       *[late] X칸으로, { $corner } 코너를 잃게 됩니다.
    }
reason-c-square = 홀로 놓인 C칸입니다. { other }이 공격해 { $corner } 코너를 얻을 수 있습니다.
reason-stoner-trap =
    { $by ->
        [best] 스토너 트랩을 놓쳤습니다. { $square } 다음 { $attack }에서 공격하면 { $corner } 코너를 얻습니다.
       *[reply] 스토너 트랩을 허용합니다. { $square } 다음 { other }이 { $attack }에서 공격해 { $corner } 코너를 얻습니다.
    }
reason-wedge =
    { $by ->
        [best] { other }의 두 돌 사이, { $square }에 끼우는 수를 놓쳤습니다.
       *[reply] { other }이 { own }의 두 돌 사이, { $square }에 끼울 수 있습니다.
    }
reason-unbalanced-edge = { $edge } 변이 불균형 변이 되어, { other }이 코너를 내주며 공격할 수 있습니다.
reason-diagonal =
    { $by ->
        [best] { $square } 자리를 놓쳤습니다. { own }이 대각선을 장악하므로 그 X칸은 아직 코너를 내주지 않습니다.
       *[reply] { other }이 대각선을 장악하므로 X칸 { $square }에 안전하게 둘 수 있습니다.
    }
reason-parity =
    { $parity ->
        [even] 패리티를 잃습니다. { $move } 수는 { $size }칸짜리 짝수 영역에 먼저 들어가, 그곳의 마지막 수를 { other }이 둡니다.
       *[odd] 패리티를 잃습니다. { $best } 수는 { $size }칸짜리 홀수 영역에 들어가는 수였는데, 이제 그곳의 마지막 수를 { other }이 둡니다.
    }
reason-last-move = 대국의 마지막 수인 { $square } 자리를 { other }에게 넘깁니다. { $best }에 두었다면 { own }의 차지였습니다.
reason-swindle = { other }에게 { $first }, { $second } 두 곳을 모두 내줍니다. { $best }에 두었다면 그곳의 마지막 수는 { own }의 차지였습니다.
reason-access =
    { $by ->
        [best] { $square }에 둘 수 없게 됩니다. { own }이 먼저 두었어야 할 조용한 수입니다.
       *[reply] { other }이 전에는 둘 수 없던 조용한 수 { $square }에 둘 수 있게 됩니다.
    }
reason-tempo = 템포를 잃습니다. { $best } 자리는 양쪽 모두에게 조용한 수인데, 이제 { other }이 차지합니다.
reason-frontier = 벽을 만듭니다. { own }의 바깥쪽 돌이 { $discs }개로, { $best }에 두었다면 { $bestDiscs }개였습니다. { other }이 둘 곳은 { $bestMoves }곳이 아니라 { $moves }곳이 됩니다.
change-win-loss = 승리가 패배로 바뀝니다.
change-win-draw = 승리가 무승부로 바뀝니다.
change-draw-loss = 무승부가 패배로 바뀝니다.

## Reports and the terminal

phase-opening = 초반
phase-midgame = 중반
phase-endgame = 종반
report-title = 복기
report-figures = 수치는 돌 차이입니다. 정수는 정확한 값, 소수는 추정값입니다.
report-game = 제{ $number }국: { $black } 대 { $white }
report-number = 수
report-side = 차례
report-played = 착수
report-best = 최선
report-lost = 손해
report-lead = 흑의 우세
report-why = 이유
report-given = 지정
report-book = 정석
report-then = 이후: { $line }
report-costliest = 손해가 큰 수
report-no-loss = 손해를 본 수가 없습니다.
report-every-move = 모든 수
report-players = 대국자
report-player = 대국자
report-games = 대국 수
report-all = 전체
report-best-moves = 최선수
report-per-move = 한 수당 손해
report-graph = 각 수 이후 흑의 우세
report-leads = { own } 우세
report-mistake = { $number }. { $move }: { $loss }개 손해, 최선은 { $best }.
coach-hints =
    { $kind ->
        [exact] 정확한 돌 차이: { $scores }
        [book] 정석에 따른 돌 차이: { $scores }
       *[estimate] 예상 돌 차이: { $scores }
    }
coach-chance = 이길 확률: { $percent }%
coach-stable = 굳힘돌(괄호 안): 흑 { $black }, 백 { $white }.
coach-mobility = 둘 곳: 흑 { $black }(b), 백 { $white }(w). *에는 양쪽 모두 둘 수 있습니다.
coach-parity = 빈칸의 숫자는 그 영역의 크기입니다. 홀수 영역 { $odd }곳, 짝수 영역 { $even }곳. 홀수 영역에서는 먼저 둔 쪽이 대개 마지막에도 둡니다.
coach-totals = { own }은 한 수당 { $loss }개를 손해 보았고, { $moves }수 중 { $best }수가 최선이었습니다.
coach-try = try N을 입력하면 N번째 수부터 다시 둡니다.

## What a lesson says of a move

answer-taken = { $square }에는 이미 돌이 있습니다. 돌은 빈칸에 둡니다.
answer-illegal = { $square }에서는 { other }의 돌을 가두지 못하므로 둘 수 없습니다.
answer-flips = { $square }에 두면 { $discs }개를 뒤집습니다.
answer-lines = { $square }에 두면 { $lines }방향으로 { $discs }개를 뒤집습니다.
answer-replies = { $square } 다음에 { other }이 둘 곳은 { $moves }곳입니다.
answer-no-corner = { $square } 다음에 { other }은 코너를 잡을 수 없습니다.
answer-open-corner = { $square } 다음에 { other }은 { $squares }에 둘 수 있습니다.
answer-stable = { $square } 다음에 내 굳힘돌은 { $discs }개입니다.
answer-passes = { $square } 다음에 { other }은 패스할 뿐입니다.
answer-wins-corner = { other }이 어떻게 받아도 코너를 잡습니다.
answer-escapes = { $square } 다음에 { other }이 { $reply }에 두면 코너를 잡지 못합니다.
answer-not-edge = { $square } 칸은 변에 있지 않습니다.
answer-safe-edge = { $square }의 돌은 어떤 응수에도 뒤집히지 않습니다.
answer-flipped-back = { other }이 { $squares }에 두어 { $square }의 돌을 다시 뒤집습니다.
answer-wedge = { $square } 칸은 { other }의 두 돌 사이입니다.
answer-no-wedge = { $square } 칸은 { other }의 두 돌 사이가 아닙니다.
answer-noise = { $square }에서 뒤집는 돌은 빈칸 { $count }개와 닿습니다.
answer-theirs = { $square } 자리는 { other }에게도 가장 조용한 수였습니다.
answer-shared = { other }도 { $square }에 둘 수 있었지만 더 조용한 수가 있었습니다.
answer-private = { other }은 { $square }에 둘 수 없었으므로 급한 수가 아닙니다.
answer-region =
    { $parity ->
        [odd] { $square } 칸은 { $size }칸짜리 홀수 영역에 있습니다.
       *[even] { $square } 칸은 { $size }칸짜리 짝수 영역에 있습니다.
    }
answer-count = { $from }개에서 { $changes }. 그러면 { $to }개입니다.
answer-count-pass = 도중에 { own }이 패스합니다.
answer-win = { $yours }–{ $theirs }, 이깁니다.
answer-draw = 무승부입니다.
answer-loss = { $yours }–{ $theirs }, 집니다.
answer-not-x = { $square } 칸은 빈 코너의 X칸이 아닙니다.
answer-safe-x = { $square } 다음에 대각선 전체가 내 돌입니다.
answer-unsafe-x = { $square } 다음에도 그 대각선에 { other }의 돌이 남습니다.
answer-attack = { $square }에 { other }이 코너를 잡아 응수하면 그 옆에 끼울 수 있습니다.
answer-no-attack = { $square } 수는 불균형 변을 공격하지 않습니다.
answer-trap = { $square } 다음에 { $attack }에 두어 { $corner } 코너를 얻는 노림이 있습니다.
answer-no-trap = { $square } 수로는 함정이 되지 않습니다.
hint-directions = 각 칸에서 여덟 방향을 모두 살펴보세요.
hint-flips = 더 많이 뒤집는 수가 있습니다.
hint-replies = 더 적게 남기는 수가 있습니다.
hint-corners = 변과 대각선을 따라 빈 코너를 살펴보세요.
hint-stable = 더 많이 만드는 수가 있습니다.
hint-win-corner = 빠져나갈 길을 남기지 않는 수를 찾으세요.
hint-safe-edge = 각 변에 내 돌을 가둘 돌이 있는지 살펴보세요.
hint-wedge = 변에서 한 칸짜리 틈을 찾으세요.
hint-quiet = 더 조용한 수가 있습니다.
hint-theirs = 상대 색이라면 어디에 둘지 생각해 보세요.
hint-region = 그곳은 상대가 마지막 수를 둘 수 있습니다.
hint-count = 더 많이 남는 수가 있습니다.
hint-x-square = 네 개의 X칸을 보세요.

## The lesson on edge tactics

lesson-edge-tactics = 변의 전술
lesson-edge-tactics-summary = X칸, C칸, 불균형 변, 스토너 트랩.
lesson-edge-tactics-1 = 표시된 네 칸이 X칸입니다. 코너가 비어 있을 때 그곳에 두면 상대는 그 돌을 뒤집으며 코너로 갈 수 있습니다. 초반에는 그 길을 찾을 시간이 충분합니다. g7에 두고 h8로 가는 길을 찾아보세요.
lesson-edge-tactics-2 = 표시된 여덟 칸이 C칸입니다. 내 돌 옆이라면 C칸은 괜찮을 때가 많습니다. 홀로 있으면 약합니다. 상대가 같은 변에 두어 코너를 잡거나 끼우기에 성공합니다.
lesson-edge-tactics-3 = X칸도 한동안 안전할 수 있습니다. 대각선의 돌이 모두 내 것이면 상대는 기댈 돌이 없어 먼저 대각선을 끊어야 합니다.
lesson-edge-tactics-3-task = 대각선 전체를 차지하는 X칸에 두세요.
lesson-edge-tactics-3-moral = 한 수를 벌었고, 백은 끊는 수를 찾아야 합니다.
lesson-edge-tactics-4 = 변에 돌 다섯 개가 이어지고 C칸 하나가 빈 모양이 불균형 변입니다. 열린 쪽 코너를 내주며 공격합니다. 백이 그 코너를 잡으면 틈에 끼워서 반대쪽 코너와 변 전체를 얻습니다.
lesson-edge-tactics-4-task = 백의 불균형 변을 공격하세요.
lesson-edge-tactics-4-moral = 백은 코너를 잡을 수 없으니 공짜로 둔 수입니다.
lesson-edge-tactics-5 = 스토너 트랩은 대각선을 장악하는 X칸으로 시작합니다. 다음에는 그 옆의 약한 변을 공격합니다. 백이 그 돌을 다시 뒤집으려면 X칸도 뒤집게 되어 그쪽 코너를 내줍니다.
lesson-edge-tactics-5-task = 스토너 트랩을 거세요.
lesson-edge-tactics-5-moral = 가까운 코너는 백이 가져도, 먼 코너와 그 변은 내 것입니다.

## Opponents

strategy-flips = 많이 뒤집기
strategy-corners = 코너
strategy-edges = 변
strategy-mobility = 기동력
strategy-tempo = 템포
strategy-flips-summary = 가능한 한 많이 뒤집습니다.
strategy-corners-summary = 코너를 잡고 거기서 굳힘돌을 늘립니다.
strategy-edges-summary = 지킬 수 있는 변을 차지합니다.
strategy-mobility-summary = 둘 곳을 줄이고 나쁜 수만 남깁니다.
strategy-tempo-summary = 상대의 조용한 수를 먼저 두고 영역의 마지막 수를 챙깁니다.
level-name =
    { $level ->
        [1] 입문
        [2] 초급
        [3] 중급
        [4] 동호인
        [5] 대회 선수
        [6] 고수
        [7] 챔피언
        [8] 초인
        [9] 엔진
        [10] 강한 엔진
       *[max] 최강
    }
level-summary =
    { $level ->
        [1] 돌과 코너에 달려들고 수를 거의 읽지 않습니다.
        [2] 돌과 코너에 달려들고 수를 거의 읽지 않습니다.
        [3] 위험을 조금 알아보지만 아직 돌 욕심이 많습니다.
        [4] 위험을 조금 알아보지만 아직 돌 욕심이 많습니다.
        [5] 모양을 중시하지만 가끔 잘못 판단합니다.
        [6] 모양을 중시하지만 가끔 잘못 판단합니다.
        [7] 판단이 정확하고 몇 수 앞을 읽습니다.
        [8] 판단이 정확하고 몇 수 앞을 읽습니다.
        [9] 깊이 읽고 종반을 끝까지 계산합니다.
        [10] 깊이 읽고 종반을 끝까지 계산합니다.
       *[max] 봐주지 않으며 정석도 압니다.
    }

## What a stored game says of its ending

remark-called-off = { $name } 님이 첫 수 전에 대국을 취소했습니다.
remark-ruled = 주최자가 정한 결과입니다.
remark-both-forfeit = 두 선수 모두 몰수패입니다.
remark-round = 주최자가 { $round }라운드를 취소했습니다.
remark-round-why = 주최자가 { $round }라운드를 취소했습니다: { $reason }
remark-cleared = 주최자가 이 대국을 무효로 했습니다.
remark-cleared-why = 주최자가 이 대국을 무효로 했습니다: { $reason }

## A tournament's legend

legend-places = 순위는 승점, BQ, 돌 수, 추첨 순으로 정합니다.
legend-quotient =
    { $weight ->
        [0] BQ(브라이트웰 지수)는 모든 대국의 자기 돌 수를 더한 값입니다.
       *[other] BQ(브라이트웰 지수)는 모든 대국의 자기 돌 수 + { $weight } × 상대 승점을 더한 값입니다.
    }
legend-bye =
    { $format ->
        [swiss] 부전승은 { $discs } 승리이고, 빠진 라운드는 0점입니다.
       *[other] 부전승은 { $discs } 승리이고, 먼저 기권한 사람과의 대국도 같습니다.
    }
legend-neutral =
    { $weight ->
        [0] { $neutral }
       *[other] { $neutral } + { $weight } × 자기 승점
    }
legend-unplayed =
    { $format ->
        [swiss] 부전승, 빠진 라운드, 기권자와의 대국은 BQ에 { legend-neutral }만큼 더합니다.
       *[other] 부전승과 기권자와의 대국은 BQ에 { legend-neutral }만큼 더합니다.
    }
legend-elo = Elo는 참가자 평균과의 차이이며 95% 구간을 함께 보입니다.
legend-repeats = { $repeats }판은 다른 대국의 반복입니다. Elo는 반복된 쌍을 한 번만 셉니다.

## The other lessons

lesson-rules = 규칙
lesson-rules-summary = 돌을 가두어 뒤집고, 끝에 상대보다 많이 남기세요.
lesson-rules-1 = 흑과 백이 번갈아 돌을 둡니다. 새 돌과 자기 색 돌 사이에 상대 돌을 일직선으로 가두어야 합니다. 갇힌 돌은 뒤집힙니다. 흑이 먼저 두며, 둘 곳은 점으로 표시됩니다.
lesson-rules-2 = 가로, 세로, 대각선 모두 되지만 사이에 빈칸이 있으면 안 됩니다. 아무것도 가두지 못하는 칸에는 둘 수 없습니다. 이번에는 점이 없습니다.
lesson-rules-2-task = 둘 수 있는 곳을 찾으세요.
lesson-rules-2-moral = 착수의 조건은 이것뿐입니다.
lesson-rules-3 = 돌 하나로 여러 줄을 가두면 모두 뒤집힙니다. 뒤집힌 돌이 다시 다른 돌을 뒤집지는 않습니다.
lesson-rules-3-task = 세 방향으로 뒤집는 수를 찾으세요.
lesson-rules-3-moral = 가둔 줄을 뒤집지 않고 둘 수는 없습니다.
lesson-rules-4 = 둘 곳이 없으면 패스하고 상대가 다시 둡니다. 둘 곳이 있으면 원하지 않아도 두어야 합니다.
lesson-rules-4-task = 백이 둘 곳을 없애세요.
lesson-rules-4-moral = 백은 패스하고 다시 내 차례입니다.
lesson-rules-5 = 양쪽 모두 둘 수 없으면 끝납니다. 대개 판이 가득 찼을 때입니다. 돌이 많은 쪽이 이기고, 빈칸은 승자의 몫입니다. 이 대국을 끝까지 두어 보세요.
lesson-rules-6 = 여기까지가 오델로로 알려진 현대 규칙입니다. 1876년의 리버시는 빈 판에서 백이 먼저 둡니다. 처음 네 돌은 중앙에 놓고 아무것도 뒤집지 않으므로 시작 모양은 엇갈릴 수도, 나란할 수도 있습니다. 각자 돌은 32개뿐이며 다 쓰면 패스합니다.
lesson-counting = 종반 계산
lesson-counting-summary = 몇 칸 남지 않았다면 짐작하지 말고 결과를 계산하세요.
lesson-counting-1 = 내 돌의 수 하나만 기억하세요. 내 수에서는 뒤집은 수와 놓은 돌 하나를 더합니다. 상대 수에서는 뒤집힌 수를 뺍니다. 33이면 이깁니다. 여기서 흑은 36개입니다. c8은 하나를 뒤집어 38, 백의 d8이 다섯을 가져가 33입니다. 이제 d8부터 세어 보고 판에서 확인하세요.
lesson-counting-2 = 두 칸이 남았으니 순서는 두 가지입니다. 뒤집은 돌이 다시 뒤집히거나 백에게 새 줄을 줄 수 있음을 기억하세요.
lesson-counting-2-task = 이기는 수를 찾으세요.
lesson-counting-2-moral = 더 많이 뒤집는 수는 지는 수였습니다.
lesson-counting-3 = 세 칸이 남으면 내게 가장 불리한 응수를 예상하세요. 이때 코너의 가치는 그것으로 얻는 돌만큼뿐입니다.
lesson-counting-3-task = 이기는 수를 찾으세요.
lesson-counting-3-moral = 코너를 먼저 잡았다면 졌습니다.
lesson-counting-4 = 한 수마다 백에게 응수가 있는지 확인하세요. 패스가 나오면 한 칸을 더 두고, 마지막에 두는 쪽도 바뀝니다.
lesson-counting-4-task = 이기는 수를 찾으세요.
lesson-counting-4-moral = 마지막 네 수 중 세 수를 두었습니다.
lesson-flips = 많이 뒤집기
lesson-flips-summary = 누구나 처음 떠올리는 생각: 실패할 때와 옳을 때.
lesson-flips-1 = 돌이 많은 쪽이 이기므로 누구나 처음에는 최대한 많이 뒤집으려 합니다. 그러려면 한 수가 가두는 모든 줄을 더합니다.
lesson-flips-1-task = 가장 많이 뒤집는 수를 찾으세요.
lesson-flips-1-moral = 하지만 여기서는 최선이 아닙니다. 욕심이 실패하는 이유는 다음 단계에 나옵니다.
lesson-flips-2 = 백은 20개, 나는 2개이지만 백이 크게 불리합니다. 돌은 몇 번이고 뒤집히므로 초반의 우세는 의미가 적습니다. 게다가 백이 가둘 내 돌이 거의 없습니다.
lesson-flips-2-task = 백이 둘 곳을 없애세요.
lesson-flips-2-moral = 돌이 그렇게 많아도 백은 지켜볼 수밖에 없습니다.
lesson-flips-3 = 마지막 몇 수에서는 모두 되뒤집을 시간이 없습니다. 이제는 많이 뒤집는 수가 정답일 때가 많습니다.
lesson-flips-3-task = 가장 많이 뒤집는 수를 찾으세요.
lesson-flips-3-moral = 유일하게 이기는 수입니다. 초반에는 적게, 종반에는 많이 뒤집으세요.
lesson-corners = 코너
lesson-corners-summary = 절대 뒤집히지 않는 돌을 얻고 거기서 넓혀 가세요.
lesson-corners-1 = 코너를 지나가는 줄은 없으므로 코너의 돌은 갇히지 않습니다. 코너로 가려면 표시된 옆의 세 칸 중 하나를 넘어야 합니다. 코너가 비어 있는 동안에는 그 칸들을, 특히 대각선 칸을 피하세요.
lesson-corners-2 = 절대 뒤집히지 않는 돌을 굳힘돌이라고 합니다. 코너는 굳힘돌이고, 코너에서 변을 따라 끊김 없이 이어진 내 돌도 그렇습니다. 백이 방금 방심했습니다.
lesson-corners-2-task = 굳힘돌을 최대한 많이 얻으세요.
lesson-corners-2-moral = 모두 끝까지 내 돌입니다.
lesson-corners-3 = 두기 전에 매번 상대가 코너를 잡을 수 있는지 확인하세요. 여기서는 백의 마지막 돌이 위협입니다.
lesson-corners-3-task = 백에게 코너를 주지 않는 유일한 수를 찾으세요.
lesson-corners-3-moral = 위협하던 돌을 뒤집었습니다.
lesson-corners-4 = 표시된 돌은 굳힘돌입니다. 이웃 돌을 지켜 주므로 코너에서 양쪽 변으로, 다시 안쪽으로 자랄 수 있습니다.
lesson-corners-4-task = 굳힘돌을 최대한 늘리세요.
lesson-corners-4-moral = 빈 코너 옆이라도 내 돌이 뒤집히지 않으면 안전합니다.
lesson-edges = 변
lesson-edges-summary = 지킬 수 있는 변을 차지하고 상대의 틈을 노리세요.
lesson-edges-1 = 가운데의 돌은 네 줄에서 갇힐 수 있습니다. 변의 돌은 그 변에서만 갇히므로 오래 남고, 판을 가로지르는 줄의 발판이 됩니다.
lesson-edges-2 = 변의 돌은 그 줄의 한쪽 끝이 상대 색이고 다른 끝이 빈칸일 때 위험합니다. 여기서는 변의 세 칸에 둘 수 있습니다.
lesson-edges-2-task = 백이 되뒤집을 수 없는 변에 두세요.
lesson-edges-2-moral = h6도 살렸고 이 변은 내 것입니다.
lesson-edges-3 = 상대의 두 돌 사이에 둔 돌은 뒤집히지 않습니다. 가두는 것은 새로 둔 돌뿐이기 때문입니다. 변에서는 이를 끼우기라고 하며 없애기 어렵습니다.
lesson-edges-3-task = 사이에 끼우세요.
lesson-edges-3-moral = 백이 이 변을 코너 옆까지 늘리면 코너에 닿을 수 있습니다.
lesson-edges-4 = 틈이 있는 긴 변은 약점이 됩니다. 백이 방금 h8 코너를 잡았지만 아랫변의 나머지를 보세요.
lesson-edges-4-task = 코너를 확실히 얻는 수를 찾으세요.
lesson-edges-4-moral = 끼운 돌은 뒤집히지 않고, a8에서 변 전체를 가둡니다.
lesson-mobility = 기동력
lesson-mobility-summary = 상대가 둘 곳을 줄여 나쁜 수만 남기세요.
lesson-mobility-1 = 달리 둘 곳이 있으면 아무도 코너를 내주지 않습니다. 그래서 고수는 선택지를 다툽니다. 내 수는 많게, 상대 수는 적게 합니다. 표시는 지금 백이 둘 수 있는 곳입니다.
lesson-mobility-1-task = 백이 둘 곳을 최대한 줄이세요.
lesson-mobility-1-moral = 백이 발판으로 삼던 돌을 뒤집었습니다.
lesson-mobility-2 = 빈칸에 닿은 내 돌이 바깥쪽 돌이며 여기에 표시되어 있습니다. 상대는 그 돌을 넘어서 둡니다. 조용한 수는 안쪽 돌만 뒤집으므로 내주는 것이 적습니다.
lesson-mobility-2-task = 뒤집는 돌이 빈칸에 닿지 않는 수를 찾으세요.
lesson-mobility-2-moral = 조용한 수는 내 돌을 안쪽에, 백 돌을 바깥쪽에 둡니다.
lesson-mobility-3 = 백 돌이 위와 왼쪽에 벽을 이루어 백은 그 너머에 둘 수 없습니다. 그 벽을 깨지 말고 백의 마지막 안전한 수를 없애세요.
lesson-mobility-3-task = 백에게 코너를 내주는 수만 남기세요.
lesson-mobility-3-moral = 아무리 나쁜 수라도 둘 곳이 있으면 백은 패스할 수 없습니다.
lesson-tempo = 템포
lesson-tempo-summary = 상대의 조용한 수를 먼저 두고 영역의 마지막 수를 챙기세요.
lesson-tempo-1 = 조용한 수가 있으면 손해 없이 한 차례를 넘깁니다. 그런 수가 먼저 떨어진 쪽이 판을 열어야 합니다. 양쪽 모두에게 조용한 칸도 있습니다. 그곳에 두면 나는 한 수를 벌고 상대는 한 수를 잃습니다. 템포를 얻는 것입니다.
lesson-tempo-1-task = 백에게도 가장 조용한 칸에 두세요.
lesson-tempo-1-moral = 이제 백은 더 시끄러운 수를 찾아야 합니다.
lesson-tempo-2 = 나만 둘 수 있는 좋은 수는 대개 남아 있습니다. 양쪽이 원하는 수는 남지 않으니 먼저 두세요.
lesson-tempo-2-task = 백의 가장 좋은 조용한 수를 백보다 먼저 두세요.
lesson-tempo-2-moral = 다른 수는 나중에 두어도 됩니다.
lesson-tempo-3 = 종반에는 빈칸이 여러 영역으로 나뉩니다. 영역의 마지막 수는 근처에서 되뒤집히지 않아 가장 좋습니다. 표시된 곳 같은 홀수 영역에서 번갈아 두면 먼저 둔 쪽이 마지막에도 둡니다. 짝수 영역은 상대가 먼저 두게 하세요.
lesson-tempo-4 = 두 영역이 남았습니다. 고르기 전에 각각의 칸을 세어 보세요.
lesson-tempo-4-task = 마지막 수를 둘 수 있는 곳에 두세요.
lesson-tempo-4-moral = 가장 적게 뒤집지만 유일하게 이기는 수입니다.

## The page's frame

nav-sections = 메뉴
nav-play = 대국
nav-online = 온라인
nav-lessons = 강좌
nav-practice = 연습
nav-analysis = 분석
nav-library = 기보집
nav-tournaments = 대회
nav-training = 학습
nav-offline = 연결이 끊겼습니다. 다시 연결하는 중…
about-engine = 서버를 시작할 때 지정한 엔진입니다.
replay-play = 재생
training-loss = 손실
training-best = 최고

## The kinds of reason, as headings

idea-wipe-out = 전멸
idea-corner = 코너 내주기
idea-missed-corner = 코너 놓치기
idea-forced-corner = 코너 강요
idea-x-square = X칸
idea-c-square = C칸
idea-stoner-trap = 스토너 트랩
idea-wedge = 끼우기
idea-unbalanced-edge = 불균형 변
idea-diagonal = 대각선
idea-parity = 패리티
idea-swindle = 연타
idea-last-move = 마지막 수
idea-access = 접근
idea-tempo = 템포
idea-frontier = 벽

## Errors. The page finds each by its English text, so that must be as the code has it.

error-no-answer = 서버가 응답하지 않습니다
error-deleted = 이미 삭제되었습니다
error-backup = { $file } 파일은 이 Montano가 저장한 온전한 파일이 아니어서 아무것도 바꾸지 않았습니다
error-restore = 브라우저 저장 공간이 가득 찼거나 꺼져 있어 일부를 복원하지 못했습니다
error-unreadable-storage = 브라우저에 저장된 내용을 읽을 수 없습니다({ $cause }). 새로 고침하세요
error-no-page = 그런 페이지는 없습니다
error-no-library-page = 기보집에 그런 페이지는 없습니다
error-no-practice = 그런 연습은 없습니다
error-no-lesson = 그런 강좌는 없습니다
error-no-step = 강좌에 그런 단계는 없습니다
error-no-game = 그런 대국은 없습니다
error-no-tournament = 그런 대회는 없습니다
error-no-run = 보여 줄 학습이 없습니다. 서버를 --run DIR 옵션으로 시작하세요
error-no-imitated = 기보집에 { $player } 님이 그 색으로 둔 대국이 없습니다
error-no-opening = 이름이 { $name }인 정석은 없습니다
error-large-file = 파일은 { $size } MiB까지입니다
error-large-text = 붙여 넣는 텍스트는 { $size } MiB까지입니다
error-archive = 먼저 압축을 풀고 안의 파일을 추가하세요
error-library-full = 기보집은 { $max }판까지입니다. 먼저 파일을 삭제하세요
error-no-games = 대국이 들어 있지 않습니다
error-no-games-found = 대국도 국면도 없습니다
error-numbers-for-names = WTHOR.JOU를 추가할 때까지 선수 이름은 번호로 나옵니다. 대회 이름에는 WTHOR.TRN이 필요합니다
error-games-full = 브라우저 저장 공간이 가득 차서 이 대국들은 탭을 닫으면 사라집니다
error-games-off = 브라우저 저장 공간이 꺼져 있어 이 대국들은 탭을 닫으면 사라집니다
error-years = 1995 같은 연도나 1990-1995 같은 범위를 입력하세요
error-one-colour = 국면에는 두 색의 돌이 모두 필요합니다
error-no-move = 이 국면에서는 양쪽 모두 둘 곳이 없습니다
error-over-here = 여기서 대국이 끝났습니다. 이전 국면으로 돌아가세요
error-over-there = 그 국면은 이미 끝났습니다
error-none-finished = 여기서 끝낸 대국이 아직 없습니다
error-not-prepared = 레퍼토리에 이 국면의 수가 더 이상 없습니다
error-not-booked = 정석 데이터에 없는 국면입니다
error-repertoire-start = 레퍼토리에는 보통의 시작 모양에서 둔 오델로 기보만 넣을 수 있습니다
error-side-lines = 변화도는 한 판에 모두 { $max }수까지입니다. 먼저 하나를 삭제하세요
error-computer = 컴퓨터가 둘 수 없습니다: { $cause }
error-engine-stopped = 엔진이 멈췄습니다. 새로 고침하면 이어서 할 수 있습니다
error-engine-loading = 엔진을 불러오지 못했습니다({ $cause }). 연결을 확인하고 새로 고침하세요
error-book-loading = 정석 데이터를 불러오지 못했습니다({ $cause })
error-no-model = 이 브라우저에 { $name } 모델이 없습니다. 파일을 여기에 놓으세요
error-seat-empty = 상대 자리가 아직 비어 있습니다
error-no-free-seat = 이 대국에는 빈자리가 없습니다
error-game-over = 대국이 끝났습니다
error-time = 시간이 다 되었습니다
error-paused = 대국이 일시 정지되었습니다
error-moved-on = 대국이 이미 진행되었습니다
error-no-seat = 이 대국에 내 자리가 없습니다
error-begun = 대국이 시작되어 더는 취소할 수 없습니다
error-declined = 제안이 거절되었습니다
error-resign-first = 상대가 아직 대국 중입니다. 먼저 기권하세요
error-silent = 이 대국이 끝날 때까지 코치를 쓸 수 없습니다
error-contested = 지금 두 사람이 온라인에서 이 수순을 두고 있어 컴퓨터는 관여하지 않습니다
error-busy = 엔진이 바쁩니다. 잠시 후 다시 시도하세요
error-server-busy = 서버가 너무 바쁩니다
error-reviews = 진행 중인 복기가 너무 많습니다. 잠시 후 다시 시도하세요
error-rate = 요청이 너무 많습니다. 천천히 하세요
error-games-today = 이 주소에서 오늘 시작한 대국이 너무 많습니다
error-server-full = 서버가 가득 찼습니다. { $max }판까지 보관합니다
error-empty-name = 이름을 입력하세요
error-long-name = 이름은 { $max }자까지입니다
error-same-name = { $name } 선수가 이미 있습니다
error-organiser = 대회는 주최자만 바꿀 수 있습니다
error-changed = 그사이 제{ $number }국이 바뀌었습니다. 다시 확인하세요
error-two-players = 라운드에는 선수 두 명이 필요합니다
error-all-paired = 모든 라운드의 대진이 정해졌습니다
error-round-open = { $number }라운드가 아직 결과를 기다립니다
error-round-results = 이 라운드에는 결과가 있습니다. 먼저 지우세요
error-result-form = 결과는 33-31처럼 흑, 백 순서의 돌 수입니다
error-result-discs = 대국이 끝날 때 돌은 { $min }개에서 64개입니다. { $result }일 수 없습니다

## The analysis desk

analysis-hints-on-board = 판 위에 힌트
analysis-turn-the-board = 판 돌리기
analysis-mirror-the-board = 판 뒤집기
analysis-this-move = 이 수
analysis-line-move = { $move }의 수순
analysis-move-number-line = 수순의 { $number }번째 수
analysis-played-in-game = 실전의 수
analysis-played-next = 다음 수
analysis-side-line = 변화도
analysis-lost-discs = 손해 본 수
analysis-better = 정수
analysis-was-better = 더 나은 수
analysis-date = 날짜
analysis-players-and-event = 대국자와 대회
analysis-press-disc-again = 돌을 다시 누르면 없어집니다. 편집한 국면은 오델로 규칙을 따릅니다.
analysis-set-up-position = 국면 편집
analysis-disc-to-place = 놓을 돌
analysis-to-move = 둘 차례
analysis-clear = 지우기
analysis-open-empty-board = 새 판 열기
analysis-open-first-count = 처음 { $count }수 열기
analysis-open-game-without = 변화도 없이 열기
analysis-link-may-have = 링크가 잘렸거나 잘못 입력되었을 수 있습니다.
analysis-analysis = 분석
analysis-open-a-game = 기보 열기
analysis-set-up = 편집
analysis-play-on = 이어 두기
analysis-comments-game-may = 해설은 한 판에 모두 { $max }자까지입니다.
analysis-comment = 해설
analysis-promote = 본 수순으로
analysis-make-this-side = 이 변화도를 본 수순으로 만들기
analysis-delete-this-move = 이 수와 이후 수 삭제
analysis-moves-and-comments = 수순과 해설
analysis-comment-on-number = { $number }. { $move }의 해설
analysis-comment-on-game = 대국 해설
analysis-loses-discs = { $discs } 손해
analysis-side-line-group = 변화도
analysis-moves-such-as = f5d6c3 같은 수순(앞뒤에 글이 있어도 됨), 정석 이름, 판, 수순 번호 그림, PGN, GGF, SGF, CSV, JSON. 파일로는 Edax의 .edx도 됩니다. WTHOR 자료와 여러 파일은 기보집으로 갑니다.
analysis-count-games-found = { $count }판을 찾았습니다
analysis-keep-in-library = 기보집에 보관
analysis-open = 열기
analysis-paste-game-or = 기보를 붙여 넣거나, 파일을 고르거나 놓으세요.
analysis-paste-game-or-position = 기보나 국면 붙여 넣기
analysis-rules-if-it = 지정이 없을 때의 규칙
analysis-encoding-file = 파일 인코딩
analysis-new-board = 새 판
analysis-practise-these-mistakes = 이 실수들 연습
analysis-play-on-from = 여기서부터 대국
analysis-the-reviews-progress = 복기 진행 상황
analysis-review = 복기
analysis-checking-mistakes-round = 실수 확인 중({ $round }차)…
analysis-reviewing-the-game = 복기하는 중…
analysis-once-board-has = 판에 수를 두면 복기할 수 있습니다.
analysis-review-these-moves = 이 수순 복기
analysis-again-with-four = 네 배의 탐색으로 다시
analysis-review-deeper = 더 깊이 복기
analysis-only-the-worst = 큰 실수만
analysis-all-count-mistakes = 실수 { $count }개 모두
analysis-best-moves-moves = { $moves }수 중 { $best }수 최선, { $loss }개 손해
analysis-no-real-mistake = 큰 실수가 없습니다.
analysis-changes-the-result = 승패가 바뀜
analysis-quick-review = 빠른 복기
analysis-standard-review = 표준 복기
analysis-deep-review = 깊은 복기
analysis-deepest-review = 가장 깊은 복기
analysis-this-link-so = 링크가 길어서 채팅이나 메일에서 잘릴 수 있습니다. 파일이 더 안전합니다.
analysis-link-and-both = 링크와 두 파일에는 기보, 변화도, 해설이 들어 있습니다.
analysis-link-this-position = 이 국면의 링크
analysis-panels = 패널
analysis-move-was-given = { $move } 수는 지정된 수입니다.
analysis-move-books-best = { $move } 수는 정석의 최선수입니다.
analysis-move-best-move = { $move } 수가 최선입니다.
analysis-move-loses-discs = 정석에 따르면 { $move } 수는 { $discs } 손해입니다. { $best } 쪽이 나았습니다.
analysis-move-loses-discs-best = { $move } 수는 { $discs } 손해입니다. { $best } 쪽이 나았습니다.
analysis-see-the-lesson = 강좌 보기
analysis-first-mistake = 첫 실수
analysis-next-mistake = 다음 실수
analysis-why-move-fails = { $move } 수가 나쁜 이유
analysis-show-why = 이유 보기
analysis-play-out-refutation = 응징 수순 놓아 보기
analysis-better-move-best = 더 나은 수 { $best }
analysis-show-best = { $best } 보기
analysis-play-out-better = 더 나은 수의 수순 놓아 보기
analysis-check-again = 다시 확인
analysis-move-could-not = { $move } 수를 확인하지 못했습니다.
analysis-back-game = 실전으로 돌아가기
analysis-in-game-move = 실전의 { $move } 수는 { $discs } 손해입니다.
analysis-find-better-move = { own }의 더 나은 수를 찾으세요.
analysis-it-saves-what = { $move } 수의 손해를 피합니다.
analysis-better-move-was = 더 나은 수는 { $move } 자리였습니다.
analysis-yes-move-best = 정답: { $move } 수가 최선입니다.
analysis-yes-move-as = 정답: { $move } 수도 최선수만큼 좋습니다.
analysis-try-another = 다른 수 시도
analysis-better-but-move = 나아졌지만 { $move } 수는 { $discs } 손해입니다.
analysis-no-move-loses = 아닙니다. { $move } 수는 { $discs } 손해입니다.
analysis-keep-as-side = 변화도로 남기기
analysis-back = 뒤로
analysis-play-moves-for = 양쪽의 수를 모두 둘 수 있습니다.
analysis-or-paste-or = 이 페이지 어디에나 기보를 붙여 넣거나 놓아도 됩니다.
analysis-the-start = 시작 국면입니다.
analysis-step-through-game = 한 수씩 넘기거나 그래프에서 수를 고르세요.
analysis-line-your-own = 직접 둔 수순입니다.
analysis-black-stands-at = 흑의 돌 차이는 { $margin }입니다.

## Games

games-your-opponent-keeps = 상대가 삭제할 때까지 상대에게는 남습니다.
games-its-moves-cannot = 수순은 되돌릴 수 없습니다.
games-black-against-white = { $black } 대 { $white }.
games-delete-this-game = 이 대국을 삭제할까요?
games-game-deleted = 대국을 삭제했습니다.
games-delete-the-game = 대국 삭제
games-play-one = 한 판 두어 보세요
games-you-have-no = 아직 대국이 없습니다. { $start }.
games-games-this-browser = 이 브라우저에 보관된 대국입니다(최신순).
games-games-this-browser-has = 이 브라우저가 자리를 가진 대국입니다(최신순).
games-draw-offered =
    { $kind ->
        [draw] 무승부 제안
       *[rematch] 재대국 제안
    }
games-rival-offers-draw =
    { $kind ->
        [draw] { $rival } 님이 무승부를 제안합니다.
       *[rematch] { $rival } 님이 재대국을 제안합니다.
    }
games-decline = 거절
games-accept = 수락
games-rival-declines-draw =
    { $kind ->
        [draw] { $rival } 님이 무승부를 거절했습니다.
       *[rematch] { $rival } 님이 재대국을 거절했습니다.
    }
games-you-have-offered =
    { $kind ->
        [draw] 무승부를 제안했습니다.
       *[rematch] 재대국을 제안했습니다.
    }
games-rules-rules-time = { $rules } 규칙, 각자 { $time }.
games-rules-rules-no = { $rules } 규칙, 시간 제한 없음.
games-this-address-works = 이 주소는 이 컴퓨터에서만 됩니다. 다른 사람을 위해서는 서버를 { $flag } 옵션으로 시작하고 링크에 이 컴퓨터의 네트워크 주소를 넣으세요.
games-it-also-listed = 로비에도 표시됩니다.
games-invite-your-opponent = 상대 초대
games-first-accept-gets = 먼저 수락한 사람이 두고, 다른 사람은 관전할 수 있습니다.
games-link-this-game = 이 대국의 링크
games-call-game-off = 대국 취소
games-seat-free = 빈자리가 있습니다
games-play-as-side = { own }으로 두기
games-go-new-game = 새 대국으로
games-go-rematch = 재대국으로
games-rematch = 재대국
games-colours-swapped = 흑백 교대
games-play-again = 한 판 더
games-new-game = 새 대국
games-neither-side-can = 양쪽 모두 둘 수 없습니다. 빈칸은 승자의 몫입니다.
games-neither-side-can-move = 양쪽 모두 둘 수 없습니다. 빈칸은 반씩 나눕니다.
games-review-the-game = 대국 복기
games-game-event = { $event }의 대국
games-open-this-on = 다른 기기에서 열면 이어서 둘 수 있습니다. 이 링크를 가진 사람은 나 대신 둘 수 있습니다.
games-link-for-anyone = 누구나 보는 링크
games-your-own-seat = 내 자리
games-this-link-holds = 이 링크에는 대국의 자리가 없습니다.
games-you = 나
games-clocks-wait-for = 시계가 기다리는 사람: { $who }
games-waiting-for-second = 상대를 기다리는 중
games-game-has-no = 승자가 없는 대국입니다
games-game-was-called = 대국이 취소되었습니다
games-side-is-thinking = { own }이 생각하는 중…
games-your-move = 내 차례
games-turn-fill-centre = { $turn }: 중앙부터 채우세요
games-square-not-legal = { $square }에는 둘 수 없습니다. 둘 곳은 점으로 표시됩니다.
games-redo = 다시 실행
games-resume = 재개
games-offer-a-draw = 무승부 제안
games-resign = 기권
games-game-as-diagram = 대국의 그림과 파일
games-resign-this-game = 기권할까요?
games-black-is-black = 흑은 { $black }입니다.
games-white-is-white = 백은 { $white }입니다.
games-side-resigns = { own } 기권
games-who-resigns = 누가 기권하나요?
games-looking-back-at = { $ply }번째 수를 보는 중
games-looking-back-at-start = 시작 국면을 보는 중

## The lessons' pages

lessons-lessons = 강좌
lessons-from-rules-endgame = 규칙부터 종반까지, 직접 두는 판에서 몇 분씩 배웁니다.
lessons-solved-total-solved = { $total }문제 중 { $solved }문제 해결
lessons-total-exercises = { $total }문제
lessons-game-over = 대국 종료
lessons-title-step-number = { $title }, { $number }단계
lessons-steps = 단계
lessons-try-it-on = 판에서 해 보세요. 양쪽을 모두 둡니다.
lessons-step-number-solved = { $number }단계, 해결함
lessons-step-number = { $number }단계
lessons-next-title = 다음: { $title }
lessons-play-this-strategy = 이 전략과 대국

## The library

library-find-an-opening = 정석 찾기
library-everyone = 모두
library-games-of = 대국자
library-playing = 색
library-opening-explorer = 정석 탐색기
library-count-games-with = 이 국면이 나온 대국 { $count }판
library-lines-keep-draw = 정석에서 무승부를 지키는 수순
library-square-in-my = { $square } 수를 레퍼토리에 넣기
library-add-games-library = { $library }에 기보를 추가하면 여기서 사람들이 두는 수가 보입니다.
library-your-library = 기보집
library-no-game-in = 기보집에 이 국면이 나온 대국이 없습니다.
library-none-this-players = 이 선수의 대국에는 이 국면이 없습니다.
library-library-has-no = 기보집에 그런 선수는 없습니다.
library-same-as-squares = 같은 모양: { $squares }
library-move = 수
library-sides-margin-after = 정석에 따른, 착수 후 { own }의 돌 차이
library-book = 정석
library-lines-you-must = 그 값을 지키려면 24수까지 외워야 할 수순의 수
library-lines = 수순
library-sides-share-points = { own }의 득점률
library-for-side = { own } 성적
library-either = 양쪽
library-black-won-black = 흑 { $black }승, 백 { $white }승, { $draws }무
library-no-date = 날짜 없음
library-games-first-last = 제{ $first }–{ $last }국
library-game-number = 제{ $number }국
library-game-number-count = { $count }판 중 { $number }번째
library-previous-game = 이전 대국
library-next-game = 다음 대국
library-games-search = 검색된 대국
library-wthors-wtb-with = WTHOR의 .wtb(WTHOR.JOU, WTHOR.TRN 포함), PGN, GGF, SGF, 수순 텍스트, CSV, JSON.
library-games-played-here = 여기서 둔 대국
library-added-no-games =
    { $fresh ->
        [0] 추가한 대국이 없습니다.
       *[other] { $fresh }판을 추가했습니다.
    }
library-read-names-names = 이름 { $names }개를 읽었습니다.
library-known-were-here = { $known }판은 이미 있었습니다.
library-left-out-damaged = 손상된 { $damaged }판은 뺐습니다.
library-add-games = 기보 추가
library-drop-game-files = 기보 파일을 여기에 놓으세요
library-as-many-as = 몇 개든, 폴더째로도 됩니다: { $formats }
library-they-stay-in = 이 브라우저에만 보관되며 다른 사람은 볼 수 없습니다.
library-choose-files-or = 파일을 고르거나 페이지에 놓으세요: { $formats }
library-rules-if-file = 파일에 지정이 없을 때의 규칙
library-encoding = 인코딩
library-games-i-played = 여기서 둔 내 대국
library-waiting = 대기 중…
library-read-so-far = 읽은 양
library-reading-name = { $name } 읽는 중…
library-stopped = 중지했습니다.
library-show-them = 보기
library-dismiss = 닫기
library-read-again-in = 다시 읽을 인코딩
library-move-number-game = { $game }의 { $number }번째 수
library-in-games-as = { own }으로 둔 { $games }에서
library-times-times-discs = { $times }번, { $discs }개
library-practise-worst-count = 가장 나쁜 { $count }수 연습
library-practise-these = 이것들 연습
library-these-are-worst = 가장 나쁜 { $count }수입니다.
library-count-more = { $count }개 더
library-practise-these-moves = 이 수들 연습
library-same-move-again = 반복되는 같은 수
library-same-kind-mistake = 같은 종류의 실수
library-none-so-far = 아직 없습니다. 복기가 진행되면 여기에 나옵니다.
library-no-error-recurs = 이 대국들에는 반복되는 실수가 없습니다.
library-errors-that-recur = 반복되는 실수
library-nothing-lost = 손해 없음
library-phase = 단계
library-lost = 손해
library-opponents = 상대
library-whole-game = 한 판 전체
library-by-phase = 단계별
library-discs-lost-game = 최선수와 비교한 한 판당 손해입니다.
library-over-time = 추이
library-over-time-caption = 한 판당 손해입니다.
library-when = 시기
library-wins-won-draws = { $wins }승 { $draws }무 { $losses }패
library-no-name = 이름 없음
library-as-side = { own }일 때
library-results-by-opening = 정석별 성적
library-share-points-and = 득점률과, 처음 20수에서의 한 판당 손해입니다.
library-and-count-more = 그 밖에 { $count }개가 있습니다.
library-damaged-damaged-games = 손상된 { $damaged }판 제외
library-files-in-library = 기보집의 파일
library-only-in-this = 이 탭에서만
library-remove-name-from = 기보집에서 { $name } 파일을 삭제할까요?
library-library-holds-max = 기보집은 { $max }판까지입니다. 브라우저 데이터를 지우면 사라지니 사본을 저장하세요.
library-remove-all-games = 기보집의 모든 대국을 삭제할까요?
library-with-this-position = 이 국면 포함
library-any-position = 모든 국면
library-from-name = { $name }에서
library-from-count-files = 파일 { $count }개에서
library-any-file = 모든 파일
library-without-its-named = 이름 있는 변화 제외
library-with-its-variations = 변화 포함
library-any = 전체
library-against = 상대
library-years = 연도
library-report-on-player = { $player } 보고서
library-no-game-fits = 조건에 맞는 대국이 없습니다.
library-black-scores-share = 흑의 득점률 { $share }
library-library = 기보집
library-files = 파일
library-your-games-search = 기보를 검색하고 거기서 배웁니다.
library-games-from-files = 파일 { $files }개의 { $games }을 이 브라우저에 보관하고 있습니다.
library-as-side-inline = { own }
library-against-opponent = 상대 { $opponent }
library-at-event = { $event }
library-in-years = { $years }년
library-in-the-opening = { $opening }
library-with-one-position = 국면 지정
library-from-some-files = 일부 파일
library-this-browsers-library = 이 브라우저의 기보집에는 그 보고서의 대국이 없습니다.
library-go-library = 기보집으로
library-no-report = 보고서 없음
library-they-are-under = 이름이 { $count }가지입니다: { $names }
library-games-reviewed = 복기한 대국
library-reviews = 복기
library-this-browsers-storage =
    { $trouble ->
        [full] 브라우저 저장 공간이 가득 차서 새 복기는 탭을 닫으면 사라집니다.
       *[off] 브라우저 저장 공간이 꺼져 있어 새 복기는 탭을 닫으면 사라집니다.
    }
library-game-has-wait = 기다려야 하는 대국이 있습니다.
library-done-games-reviewed =
    { $how ->
        [thorough] { $games } 중 { $done }판을 자세히 복기했습니다.
       *[quick] { $games } 중 { $done }판을 복기했습니다.
    }
library-all-games-reviewed =
    { $how ->
        [thorough] { $games } 모두 자세히 복기했습니다.
       *[quick] { $games } 모두 복기했습니다.
    }
library-about-minutes-minutes = 약 { $minutes }분 남았습니다.
library-review-the-rest = 나머지 복기
library-review-them-deeper = 더 깊이 복기

## The lobby

online-nobody-waiting-create = 기다리는 사람이 없습니다. 대국을 만들면 여기에 표시됩니다.
online-being-played = 대국 중
online-no-public-game = 진행 중인 공개 대국이 없습니다.
online-no-public-game-has = 끝난 공개 대국이 아직 없습니다.
online-create-game-and = 대국을 만들어 링크를 보내거나, 빈자리에 앉거나, 진행 중인 대국을 관전하세요.
online-create-a-game = 대국 만들기
online-watch-two-computers = 컴퓨터끼리 관전

## Shared by several views

page-board = 판
page-legal-move = 둘 수 있음
page-last-move = 마지막 수
page-empty = 빈칸
page-use-arrow-keys = 화살표 키나 칸 이름으로 고른 뒤 Enter나 Space로 둡니다.
page-your-games-models = 대국, 모델, 문제, 강좌, 기보집은 이 브라우저에만 보관되며 데이터를 지우면 사라집니다. 파일 하나에 모두 저장할 수 있습니다. 복원하면 지금 내용에 더해집니다.
page-your-seats-in = 대국의 자리, 대회 키, 문제, 강좌, 기보집은 이 브라우저에만 보관되며 데이터를 지우면 사라집니다. 파일 하나에 모두 저장할 수 있습니다. 복원하면 지금 내용에 더해집니다.
page-whoever-has-file = 이 파일을 가진 사람은 내 대국을 두고 내 대회를 운영할 수 있습니다.
page-save-or-restore = 저장과 복원
page-restore-from-file = 파일에서 복원
page-save-file = 파일로 저장
page-unicode-or-as = 유니코드 또는 파일의 지정
page-western-windows = 서유럽어(Windows-1252)
page-japanese-shift-jis = 일본어(Shift JIS)
page-japanese-euc-jp = 일본어(EUC-JP)
page-simplified-chinese-gbk = 중국어 간체(GBK)
page-traditional-chinese-big = 중국어 번체(Big5)
page-korean-euc-kr = 한국어(EUC-KR)
page-thai-windows = 태국어(Windows-874)
page-central-european-windows = 중앙 유럽어(Windows-1250)
page-cyrillic-windows = 키릴 문자(Windows-1251)
page-greek-windows = 그리스어(Windows-1253)
page-turkish-windows = 튀르키예어(Windows-1254)
page-hebrew-windows = 히브리어(Windows-1255)
page-utf-whatever-file = UTF-8(파일의 지정 무시)
page-utf-little-endian = UTF-16(리틀 엔디언)
page-utf-big-endian = UTF-16(빅 엔디언)
page-your-name = 내 이름
page-level-max = 최고 레벨
page-level-level = 레벨 { $level }
page-strategies = 전략
page-models = 모델
page-engines = 엔진
page-browsers-storage-full = 브라우저 저장 공간이 가득 찼거나 꺼져 있어 페이지를 닫으면 사라집니다.
page-practice-keeps-max = 문제는 { $max }개까지라서 새 문제 { $refused }개를 넣지 못했습니다. 먼저 몇 개를 삭제하세요.
page-not-now = 나중에
page-go-board = 판으로
page-your-game-against =
    { $state ->
        [move] { $rival } 님과의 대국에서 내 차례입니다.
        [waiting] { $rival } 님과의 대국이 기다리고 있습니다.
        [clock] { $rival } 님과의 대국이 진행 중이고 내 시계도 가고 있습니다.
       *[running] { $rival } 님과의 대국이 진행 중입니다.
    }
page-address-does-not = 열 수 없는 주소입니다
page-did-not-work = 문제가 생겼습니다
page-nothing-here = 아무것도 없습니다
page-play-a-game = 대국하기
page-try-again = 다시 시도
page-language = 언어
page-sound = 소리
page-switch-dark-theme = 어두운 테마로 바꾸기
page-switch-light-theme = 밝은 테마로 바꾸기
page-copied = 복사했습니다.
page-copy = 복사
page-close = 닫기
page-optional = 선택 사항
page-othello = 오델로
page-classic = 클래식
page-classic-free-placement = 클래식(자유 배치)
page-side =
    { $side ->
        [black] 흑
       *[white] 백
    }
page-message-in-english = 영어 메시지: { $text }
page-count-games = { $count }판
page-count-moves = { $count }수
page-montano-level-level = Montano 레벨 { $level }
page-generation-number = { $number }세대
page-strategy-strategy = { $strategy } 전략
page-montano-at-full = Montano(최강)
page-seconds-s = { $seconds }초
page-minutes-min = { $minutes }분
page-draw-by-agreement =
    { $ending ->
        [agreement] 합의 무승부
       *[normal] { $discs } 무승부
    }
page-who-wins-on =
    { $ending ->
        [timeout] { $who } 시간승
        [resignation] { $who } 기권승
        [forfeit] { $who } 몰수승
        [agreement] { $who } 합의승
       *[normal] { $who } { $discs } 승
    }
page-you-win-on =
    { $ending ->
        [timeout] 시간승입니다
        [resignation] 기권승입니다
        [forfeit] 몰수승입니다
        [agreement] 합의승입니다
       *[normal] { $discs } 승리입니다
    }
page-side-to-move = { own } 차례
page-side-has-no = { own }은 둘 곳이 없어 패스합니다.
page-exactly-score = 정확히 { $score }
page-about-score = 약 { $score }
page-count-discs = { $count }개
page-about-discs-discs = 약 { $discs }개
page-opening = 정석
page-games = 대국
page-repertoire = 레퍼토리
page-black = 흑
page-white = 백
page-remove = 삭제
page-coach = 코치
page-ask-again = 다시 묻기
page-paused = 일시 정지됨
page-waiting-for-player = 대국자 대기 중
page-free-seat = 빈자리
page-transcript = 수순 텍스트
page-download = 다운로드
page-kifu = 기보
page-print = 인쇄
page-moves = 수순
page-minutes-min-seconds = { $minutes }분 { $seconds }초
page-disc-counts = 흑 { $black }, 백 { $white }.
page-game-over = 대국이 끝났습니다.
page-best = 최선
page-best-move-for = 최선은 { $move }, 최종 돌 차이는 { $worth }입니다.
page-pass = 패스
page-no-moves-yet = 아직 둔 수가 없습니다
page-score = 점수
page-marked = 표시됨
page-event = 대회
page-done = 완료
page-reset = 초기화
page-analyse = 분석
page-save = 저장
page-delete = 삭제
page-undo = 되돌리기
page-choose-files = 파일 선택
page-opponent = 상대
page-your-colour = 내 색
page-start-the-game = 대국 시작
page-stop = 중지
page-better-move = 정수: { $move }
page-openings = 정석
page-checking = 확인 중…
page-show-me = 정답 보기
page-number-of-count = { $number } / { $count }
page-pause = 일시 정지
page-your-games = 내 대국
page-show-more = 더 보기
page-withdraw = 철회
page-share = 공유
page-absent-who = 부재: { $who }
page-game = 대국
page-right = 정답입니다.
page-not-quite = 아쉽네요.
page-next = 다음
page-skip = 건너뛰기
page-remove-name = { $name } 삭제
page-remove-all = 모두 삭제
page-player = 대국자
page-finished = 종료
page-online = 온라인
page-none = 없음
page-rules = 규칙
page-more-options = 추가 설정
page-play = 대국
page-computer = 컴퓨터
page-watch = 관전

## Setting up a game

play-at-once = 즉시
play-calm = 보통
play-slow = 느리게
play-by-lot = 무작위
play-classic = 클래식(1876)
play-modern-game-black = 현대 규칙입니다. 흑이 먼저 둡니다.
play-board-starts-empty = 빈 판에서 백이 먼저 두고, 각자 돌은 32개뿐입니다.
play-you-get-count = 내가 코너 { $count }개를 받음
play-your-opponent-gets = 상대가 코너 { $count }개를 받음
play-create-the-game = 대국 만들기
play-start-watching = 관전 시작
play-random-balanced = 무작위(호각)
play-free-placement-disc = 자유 배치: 다른 돌 옆이면 어디든 둘 수 있음
play-other-player = 다른 대국자
play-clock = 제한 시간
play-list-game-in = 로비에 표시
play-start-from-opening = 정석에서 시작
play-computers-pace = 컴퓨터 속도
play-handicap = 핸디캡
play-opens-as-this = 기보집의 이 선수처럼 초반 두기
play-follow-my-results = 성적에 맞추기: 이기면 한 레벨 올리고, 지면 한 레벨 내림
play-learn-the-rules = 규칙을 배워 보세요
play-play-reversi = 리버시 대국
play-new-it-lessons = 처음이신가요? { $lessons }.
play-all-your-games = 내 대국 모두
play-classic-strategies = 기본 전략
play-trained-models = 학습한 모델
play-max = 최고
play-level = 레벨
play-two-players = 둘이서

## Practice

practice-your-puzzles = 내 문제
practice-this-puzzle-cannot = 이 문제는 낼 수 없습니다.
practice-this-search-finds = 이번 탐색에서는 실전의 { $played } 수에 문제가 없습니다.
practice-in-game-played = 실전의 { $played } 수는 { $discs } 손해였습니다.
practice-puzzle-dropped = 이 문제는 뺐습니다.
practice-you-have-this = 이 국면은 다른 대국에도 있습니다.
practice-you-have-learned = 이 문제는 익혔습니다.
practice-it-comes-back = { $when } 다시 나옵니다.
practice-side-play-find = { own } 차례입니다. 준비한 수를 찾으세요.
practice-side-play-find-good = { own } 차례입니다. 정석의 좋은 수를 찾으세요.
practice-side-play-find-best = { own } 차례입니다. 최선수를 찾으세요.
practice-again = 다시
practice-another-opening = 다른 정석
practice-back-to-practice = 연습으로 돌아가기
practice-you-have-side = 내가 { own }입니다
practice-right-asked-right = { $asked }개 중 { $right }개 정답
practice-an-opening = 정석
practice-play-square = { $square }에 두기
practice-book-ends-here = 정석은 여기까지입니다.
practice-it-has-no = 이 국면에서는 좋은 수순이 없습니다. 더 앞의 국면을 고르세요.
practice-all-right-in = { $asked }수 모두 맞혔습니다.
practice-you-missed-missed = { $asked }수 중 { $missed }수를 틀렸습니다. 틀린 것은 내 문제로 다시 나옵니다.
practice-easy = 쉬움
practice-medium = 보통
practice-hard = 어려움
practice-endgames = 종반 문제
practice-count-empty-squares = 빈칸 { $count }개
practice-an-endgame = 종반 문제
practice-side-play-and =
    { $aim ->
        [win] { own }이 두어 이기세요.
       *[draw] { own }이 두어 비기세요.
    }
practice-it-comes-back-among = 내 문제로 다시 나옵니다.
practice-play-it-out = 끝까지 두기
practice-side-play-and-keep = { own } 차례입니다. { $score } 점수를 지키세요.
practice-played-out = 끝까지 두었습니다.
practice-review-game-yours = 내 대국을 복기하고 실수를 연습하세요. 틀린 문제는 여기로 돌아옵니다.
practice-review-a-game = 대국 복기
practice-count-due = 복습 { $count }개
practice-count-later = 나중 { $count }개
practice-count-learned = 익힘 { $count }개
practice-solve-count-puzzles = { $count }문제 풀기
practice-practise-ahead = 미리 연습
practice-remove-learned-learned = 익힌 문제 { $learned }개를 삭제할까요?
practice-remove-all-your = 모든 문제를 삭제할까요?
practice-none-due-next = 지금은 복습할 문제가 없습니다. 다음 문제는 { $when } 나옵니다.
practice-none-is-due = 지금은 복습할 문제가 없습니다.
practice-your-own-mistakes = 내 실수와 여기서 틀린 문제입니다.
practice-print-a-sheet = 문제지 인쇄
practice-remove-the-learned = 익힌 문제 삭제
practice-close-games-in = 한 수에 승패가 걸린 접전입니다. 모든 답은 증명되었습니다.
practice-difficulty = 난이도
practice-solve-endgames = 종반 문제 풀기
practice-play-on-from = 고른 정석에 이어, 응수를 바꾸는 정석 데이터를 상대로 둡니다.
practice-from-the-start = 처음부터
practice-you-play = 내 색
practice-discs-right-move = 정답으로 치는 손해
practice-drill-the-opening = 정석 연습
practice-side-count-lines = { own }: 수순 { $count }개
practice-mark-your-own = 내 수를 표시하고, 준비하지 않은 응수를 확인하고, 그 수순만 연습하세요.
practice-practice = 연습
practice-your-own-mistakes-solved = 내 실수, 종반 문제, 정석을 몸에 익을 때까지.
practice-lines-go-count = 남은 수순: { $count }
practice-this-line-comes = 이 수순은 다시 나옵니다.
practice-you-know-this = 이 수순은 알고 있습니다.
practice-back-repertoire = 레퍼토리로 돌아가기
practice-play-your-move = 준비한 수를 두세요.
practice-as-good-squares = 같은 가치의 수: { $squares }.
practice-scores = 평가값
practice-your-move = 내 수
practice-your-repertoire-has = 레퍼토리의 수는 { $squares }입니다.
practice-square-not-in = { $square } 수는 레퍼토리에 없습니다.
practice-square-not-in-book = { $square } 수는 정석에 없습니다.
practice-square-loses-discs = { $square } 수는 { $discs } 손해입니다.
practice-other-answers-reply = { other }은 { $reply }에 응수합니다.
practice-square-leads-margin = { $square }의 결과는 { $margin }입니다.
practice-line = 수순
practice-the-reply-loses = 응수의 손해
practice-drill-these-lines = 이 수순들 연습
practice-mark-moves-in = 탐색기에서 수 표시하기
practice-save-as-pgn = PGN으로 저장
practice-add-a-file = 파일 추가
practice-press-star-beside = 탐색기에서 수 옆의 별을 누르면 추가됩니다.
practice-your-lines = 내 수순
practice-sound-replies-you = 준비하지 않은 유력한 응수
practice-answers = 정답

## The static site

site-full-model = 전체 모델
site-starting = 시작하는 중…
site-engine-has-not = 엔진이 시작되지 않았습니다.
site-small-model = 소형 모델
site-levels-and-coach = 전체 모델을 불러오는 동안 레벨과 코치는 Montano의 소형 모델을 씁니다.
site-levels-and-coach-use = 전체 모델을 불러오지 못해 레벨과 코치는 Montano의 소형 모델을 씁니다. 새로 고침해 보세요.
site-levels-and-coach-use-model = 레벨과 코치는 { $name } 모델을 씁니다.
site-levels-and-coach-use-montanos = 레벨과 코치는 Montano의 전체 모델을 씁니다.
site-opening-book-loading = 정석 데이터를 불러오는 중입니다.
site-opening-book-name = 정석 데이터는 { $name }, 국면은 { $positions }개입니다.
site-opening-book-montanos = 정석 데이터는 Montano의 것이며 국면은 { $positions }개입니다.
site-use-model-or = 내 모델이나 정석 데이터를 쓰려면 .model 또는 .book 파일을 이 페이지에 놓으세요. 파일은 이 브라우저에 남습니다.
site-choose-a-file = 파일 선택
site-this-browsers-storage = 브라우저 저장 공간이 가득 찼습니다. 계속 둘 수 있지만 새 수는 탭을 닫으면 사라집니다. 기보 메뉴에서 대국을 저장할 수 있습니다. 공간을 비우거나 모델을 삭제하세요.
site-this-browsers-storage-turned = 브라우저 저장 공간이 꺼져 있습니다. 계속 둘 수 있지만 새 수는 탭을 닫으면 사라집니다. 기보 메뉴에서 대국을 저장할 수 있습니다. 이 사이트의 데이터 저장을 허용하세요.

## The board's panels

study-hints = 힌트
study-what-each-move = 각 수의 가치
study-stable = 굳힘돌
study-discs-can-never = 절대 뒤집히지 않는 돌
study-mobility = 기동력
study-where-each-side = 양쪽이 둘 수 있는 곳
study-parity = 패리티
study-empty-regions-odd = 홀수 영역과 짝수 영역
study-no-hints-for = 이 국면에는 힌트가 없습니다.
study-thinking = 생각하는 중…
study-no-winner = 승자 없음
study-called-off = 취소됨
study-number-move-black = { $number }. { $move }: 흑 { $score }, 손해 { $loss }
study-blacks-margin-after = 각 수 이후 흑의 돌 차이와 각 수의 손해
study-discs-lost-up = 손해(최대 { $worst })
study-last-position-obf = 마지막 국면(OBF)
study-game-as-diagram = 각 수를 번호 붙은 돌로 나타낸 기보
study-game-file = 기보 파일
study-proved-all-moves = { $all }수 중 { $proved }수 증명됨
study-deepening = 탐색 중
study-every-move-proved = 모든 수가 증명되었습니다
study-waiting-for-room = 서버의 여유를 기다리는 중
study-count-simulations = 시뮬레이션 { $count }회
study-count-nodes = 노드 { $count }개
study-line-after-each = 각 수 이후의 수순
study-play-out-line = { $move }의 수순 놓아 보기, { $worth }
study-exact = 정확
study-score-by-book = 정석으로 { $score }, 오차 { $error }
study-score-exactly-right = { $score }, 적중률 { $confidence }%
study-about-score-give = 약 { $score }, 오차 { $error }
study-chance-win-percent = 이길 확률은 { $percent }%입니다.
study-best-move-for = 최선은 { $move }, 최종 돌 차이는 { $worth }입니다. 이후 { $play }.
study-stable-inline = 굳힘돌
study-stable-caption = 굳힘돌:
study-ringed-disc-can = 테두리가 있는 돌은 절대 뒤집히지 않습니다.
study-open-to-black =
    { $side ->
        [black] 흑이 둘 수 있음
       *[white] 백이 둘 수 있음
    }
study-moves = 둘 곳:
study-small-disc-shows = 작은 돌은 그곳에 둘 수 있는 쪽을 나타냅니다.
study-odd-region-size =
    { $parity ->
        [odd] { $size }칸 홀수 영역
       *[even] { $size }칸 짝수 영역
    }
study-parity-caption = 패리티:
study-odd-odd-regions = 홀수 영역(줄무늬) { $odd }곳, 짝수 영역 { $even }곳. 홀수 영역에 먼저 들어간 쪽이 마지막 수를 두기 쉽습니다.
study-side-count-discs = { own }: { $count }개
study-you = 나
study-count-in-hand = 남은 돌 { $count }
study-side-played-square = { own }이 { $square }에 두었습니다.
study-first-position = 처음 국면
study-previous-move = 이전 수
study-next-move = 다음 수
study-last-position = 마지막 국면

## Tournaments

tournaments-games-no-longer = 무효가 된 대국
tournaments-replay = 다시 보기
tournaments-on-real-boards = 실제 판에서
tournaments-one = 한 판
tournaments-two-colours-swapped = 흑백 바꿔 두 판
tournaments-computer-players = 컴퓨터 선수
tournaments-add = 추가
tournaments-club-evening = 정기 모임
tournaments-automatic = 자동
tournaments-rounds = 라운드
tournaments-online-clock = 온라인 제한 시간
tournaments-games-each-pairing = 대진당 대국 수
tournaments-name = 이름
tournaments-players = 선수
tournaments-one-on-each = 한 줄에 한 명씩. 나중에도 참가할 수 있습니다.
tournaments-format = 방식
tournaments-people-play = 대국 장소
tournaments-create-the-tournament = 대회 만들기
tournaments-bye = 부전승
tournaments-score-as-side =
    { $outcome ->
        [won] { own }으로 { $opponent } 상대 { $score } 승
        [lost] { own }으로 { $opponent } 상대 { $score } 패
       *[drawn] { own }으로 { $opponent } 상대 { $score } 무
    }
tournaments-kifu-of-title = { $title }의 기보
tournaments-left = 기권
tournaments-at-random = 추첨
tournaments-underlined-one-opens = 밑줄이 있는 대국은 기보가 열립니다.
tournaments-each-game-shows =
    { $format ->
        [swiss] 각 대국에는 상대의 순위, 선수의 색, 선수를 앞에 둔 돌 수가 나옵니다{ $marks }.
       *[other] 각 대국에는 선수의 색과 선수를 앞에 둔 돌 수가 나옵니다{ $marks }.
    }
tournaments-cross-table = 대전표
tournaments-scroll-sideways-for = 옆으로 넘기면 대국이 보입니다 →
tournaments-table = 순위표
tournaments-round-number = { $number }라운드
tournaments-points = 승점
tournaments-discs = 돌 수
tournaments-this-links-key = 이 링크의 키는 이 대회의 것이 아닙니다.
tournaments-take-this-seat = 여기서 이 자리에 앉기
tournaments-seat-of-name = { $name }의 자리
tournaments-whoever-has-seats = 자리의 링크를 가진 사람은 그 선수 대신 둘 수 있습니다. 자기 링크가 있는 선수는 거기서 대국을 찾습니다.
tournaments-links-game = 대국 링크
tournaments-for-spectators = 관전자용
tournaments-it-shows-this = 이 선수의 라운드별 대진을 보여 주고 온라인 대국의 자리로 안내합니다.
tournaments-players-link = 선수 링크
tournaments-for-name-alone = { $name } 전용
tournaments-keep-this-one = 잘 보관하세요. 다른 브라우저에서 대회를 운영할 유일한 방법입니다. 선수별 링크는 선수 탭에 있습니다.
tournaments-organisers-link = 주최자 링크
tournaments-link-for-anyone = 누구나 보는 링크
tournaments-text = 텍스트
tournaments-the-table = 순위표
tournaments-games-played-online = 온라인 대국
tournaments-everything-for-tournament = 전체(tournament 명령용)
tournaments-journal = 저널
tournaments-name-wins-tournament = { $name } 님이 우승했습니다.
tournaments-name-comes-first = { $name } 님이 { $others } 님과 모든 타이브레이크에서 같아 추첨으로 1위입니다.
tournaments-its-pairings-its = 대진, 순위표, 온라인 대국이 모두에게서 사라지며 되돌릴 수 없습니다. 다운로드로 사본을 남길 수 있습니다.
tournaments-delete-this-tournament = 이 대회를 삭제할까요?
tournaments-pairings = 대진
tournaments-show = 보기
tournaments-delete-the-tournament = 대회 삭제
tournaments-enter-players-and = 선수를 입력하면 라운드별 대진과 누구나 볼 수 있는 순위표가 만들어집니다. 대국은 온라인이나 실제 판에서 둡니다.
tournaments-tournaments = 대회
tournaments-organiser = 주최자
tournaments-following = 관전 중
tournaments-those-you-hold = 주최, 참가, 관전하는 대회가 여기에 나옵니다.
tournaments-new-tournament = 새 대회
tournaments-your-tournaments = 내 대회
tournaments-clock-has-been = 시계가 시작되었습니다.
tournaments-your-opponent-waiting = 상대가 기다리고 있습니다.
tournaments-your-next-game = 다음 대국이 여기에 나옵니다.
tournaments-you-finished-in = 추첨으로 { $rank }위를 했습니다.
tournaments-you-finished-in-place = { $rank }위를 했습니다.
tournaments-you-have-withdrawn = 기권했습니다.
tournaments-you-have-bye = 이번 라운드는 부전승입니다.
tournaments-you-sit-out = 이번 라운드는 쉽니다.
tournaments-side-against-opponent = { own }, 상대 { $opponent }
tournaments-game-yours-no = 내 대국 하나가 무효가 되었습니다.
tournaments-result-black-against = { $black } 대 { $white }의 결과
tournaments-end-online-game = 이 결과로 온라인 대국을 끝낼까요?
tournaments-end-it = 끝내기
tournaments-save-the-result = 결과 저장
tournaments-correct = 정정
tournaments-links = 링크
tournaments-play-online = 온라인으로 두기
tournaments-the-clock-waits = 시계가 멈춰 있습니다.
tournaments-clock-running = 시계가 가고 있습니다.
tournaments-start-the-clock = 시계 시작
tournaments-forfeit = 몰수
tournaments-online = 온라인
tournaments-pair-round-number = { $number }라운드 대진 짜기
tournaments-add-a-round = 라운드 추가
tournaments-take-back = 취소
tournaments-waiting-for-waiting = 결과 { $waiting }개 대기 중
tournaments-add-players-first = 먼저 선수를 추가하세요. 두 명이 필요합니다.
tournaments-no-round-paired = 아직 대진이 없습니다
tournaments-entered-who = 참가: { $who }
tournaments-bye-who = 부전승: { $who }
tournaments-sitting-out-who = 휴식: { $who }
tournaments-rename = 이름 바꾸기
tournaments-return-anyway = 그래도 복귀
tournaments-left-with-no = 퇴장(빠진 대국 없음)
tournaments-withdrawn = 기권
tournaments-link = 링크
tournaments-return = 복귀
tournaments-enter-anyway = 그래도 등록
tournaments-a-computer = 컴퓨터
tournaments-add-anyway = 그래도 추가
tournaments-add-a-computer = 컴퓨터 추가
tournaments-number-of-rounds = 라운드 수
tournaments-new-player = 새 선수
tournaments-enter = 등록
tournaments-entries-and-withdrawals = 참가와 기권은 다음 라운드부터 적용됩니다. 대진이 정해진 대국에는 결과가 필요합니다.
tournaments-moves-are-kept = 수순은 “무효가 된 대국”에 남습니다.
tournaments-blacks-discs-then = 흑, 백 순서의 돌 수입니다. 불참이면 64-0 forfeit, 둘 다 불참이면 0-0 forfeit.
tournaments-only-discs-discs = 돌이 { $discs }개뿐입니다. 빈칸을 포함하면 { $result }입니다.
tournaments-did-game-end = 빈칸을 남기고 끝났나요?
tournaments-count-it-as = { $result } 처리
tournaments-reason-for-players = 선수에게 알릴 이유
tournaments-result = 결과
tournaments-correct-the-result = 결과 정정
tournaments-clear-the-result = 결과 지우기
tournaments-players-their-game = { $players }: { $moves }의 대국과 그 결과({ $result })는 무효가 됩니다.
tournaments-players-its-result = { $players }: 결과({ $result })는 무효가 됩니다.
tournaments-open-new-online = 두 사람의 새 온라인 대국 열기
tournaments-clear-this-game = 이 대국을 무효로 할까요?
tournaments-clear-the-game = 대국 무효 처리
tournaments-this-ends-count = 진행 중인 { $count }판이 끝납니다:
tournaments-take-back-pairings = { $round }라운드의 대진을 취소할까요?
tournaments-both = 둘 다
tournaments-who-loses-game = 지는 쪽
tournaments-give-a-forfeit = 몰수패 판정
tournaments-give-the-forfeit = 몰수패 주기
tournaments-tournament-over = 대회가 끝났습니다.
tournaments-last-round-has = 마지막 라운드의 대진이 정해졌습니다.
tournaments-bringing-in-name =
    { $format ->
        [swiss] { $name } 님을 넣으면 라운드가 늘어 대회가 재개되고 순위가 바뀔 수 있습니다.
       *[other] { $name } 님을 넣으면 빠진 대국을 위해 대회가 재개되고 순위가 바뀔 수 있습니다.
    }
tournaments-reopen-the-tournament = 대회를 재개할까요?
tournaments-swiss = 스위스 방식
tournaments-few-rounds-each = 성적이 비슷한 상대와 몇 라운드를 둡니다.
tournaments-round-robin = 풀리그
tournaments-everyone-meets-everyone = 모두가 한 번씩 만납니다.
tournaments-double-round-robin = 더블 풀리그
tournaments-everyone-meets-everyone-twice = 모두가 흑과 백으로 한 번씩 만납니다.
tournaments-gauntlet = 건틀릿
tournaments-first-player-meets = 첫 선수가 나머지 모두와 만납니다.
tournaments-by-forfeit = 몰수
tournaments-on-time = 시간 초과
tournaments-by-resignation = 기권
tournaments-by-agreement = 합의
tournaments-black-against-white = { $black } 대 { $white }
tournaments-count-players = { $count }명
tournaments-games-games-pairing = 대진당 { $games }판
tournaments-not-started = 시작 전
tournaments-round-number-last = { $last }라운드 중 { $number }라운드

## Training

training-play-a-generation = 세대를 골라 대국
training-generation-number-best =
    { $note ->
        [best] { $number }세대(최고)
        [start] { $number }세대(시작)
       *[other] { $number }세대
    }
training-hours-h-minutes = { $hours }시간 { $minutes }분
training-strength = 기력
training-elo-over-runs = 0세대 대비 Elo와 95% 구간
training-on-fixed-scale = 시뮬레이션 32회의 고정 척도와 95% 구간
training-rating = 레이팅
training-against-targets-move = 학습하며 바뀌는 목표에 대한 값
training-training = 학습
training-held-out = 검증
training-self-play-speed = 자가 대국 속도
training-games-a-second = 판/초
training-training-speed = 학습 속도
training-samples-a-second = 샘플/초
training-samples = 샘플
training-run-in-folder = { $name } 폴더의 학습 상황입니다.
training-plots-put-other = 그래프에는 다른 학습도 학습 시간에 따라 검증 손실과 함께 나옵니다.
training-no-generation-has = 아직 끝난 세대가 없습니다. 첫 세대는 자동으로 나타납니다.
training-generation = 세대
training-value-error = 평가 오차
training-simulations = 시뮬레이션
training-time = 시간
training-latest-generations = 최근 세대
training-generations = 세대 수
training-best-generation-number = 최고: { $number }세대
training-games-played = 대국 수
training-play-generation-number = { $number }세대와 대국
training-title-count-runs = 학습 { $count }개의 { $title }
training-title-over-last = { $last }세대 동안의 { $title }
