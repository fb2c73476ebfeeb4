### Japanese, model-translated from `en.ftl`. `docs/languages.md` says how to correct it.

## Sides. A message that has a $side can name that side and its opponent.

own =
    { $side ->
        [black] 黒
       *[white] 白
    }
other =
    { $side ->
        [black] 白
       *[white] 黒
    }
verbatim = { $text }

## Reasons

reason-search = 一言では説明できません。{ $best }が良い理由は手順で確かめてください。
reason-wipe-out = { other }の{ $reply }で全滅します。
reason-corner = すぐに{ other }に隅の{ $corner }を取られます。
reason-missed-corner =
    { $played ->
        [x-square] 隅の{ $corner }が取れたのに、{ $move }はX打ちです。
        [corner] 隅の{ $corner }のほうが{ $move }より価値がありました。
       *[other] 隅の{ $corner }が取れました。
    }
reason-forced-corner =
    { $by ->
        [best] { $best }なら、{ other }はどこに打っても隅を渡すことになりました。
       *[reply] { $reply }と打たれると、{ own }はどこに打っても隅を渡すことになります。
    }
reason-x-square =
    { $when ->
        [early] 早すぎるX打ちで、隅の{ $corner }を失いやすくなります。
       *[late] X打ちで、隅の{ $corner }を失います。
    }
reason-c-square = 単独C打ちです。{ other }に攻められて隅の{ $corner }を取られるおそれがあります。
reason-stoner-trap =
    { $by ->
        [best] ストナーを逃しました。{ $square }のあと{ $attack }と攻めれば、隅の{ $corner }が取れます。
       *[reply] ストナーを許します。{ $square }のあと{ other }に{ $attack }と攻められ、隅の{ $corner }を取られます。
    }
reason-wedge =
    { $by ->
        [best] { other }の石の間、{ $square }への割り込みを逃しました。
       *[reply] { own }の石の間、{ $square }に{ other }が割り込めます。
    }
reason-unbalanced-edge = 辺{ $edge }がウイングになり、{ other }に隅を捨てて攻められます。
reason-diagonal =
    { $by ->
        [best] { $square }を逃しました。{ own }が対角線を通すので、そのX打ちはすぐには隅を渡しません。
       *[reply] { other }が対角線を通せるので、{ $square }に安全にX打ちされます。
    }
reason-parity =
    { $parity ->
        [even] 偶数理論で損をします。{ $move }は{ $size }個空きの偶数空きに先着する手で、手止まりは{ other }になります。
       *[odd] 偶数理論で損をします。{ $best }なら{ $size }個空きの奇数空きに先着できましたが、手止まりは{ other }になります。
    }
reason-last-move = 最後の一手{ $square }を{ other }に渡します。{ $best }なら{ own }が打てました。
reason-swindle = { other }に{ $first }と{ $second }を連打されます。{ $best }なら{ own }がそこで手止まりを打てました。
reason-access =
    { $by ->
        [best] { $square }に打てなくなります。{ own }が先に打つべき中割りでした。
       *[reply] { other }が、それまで打てなかった中割りの{ $square }に打てるようになります。
    }
reason-tempo = 手損です。{ $best }は双方にとっての好所で、{ other }に先に打たれます。
reason-frontier = 壁を作る手です。{ own }の外側の石は{ $discs }個で、{ $best }なら{ $bestDiscs }個でした。{ other }の打てる所は{ $bestMoves }か所ではなく{ $moves }か所になります。
change-win-loss = 勝ちが負けに変わります。
change-win-draw = 勝ちが引き分けに変わります。
change-draw-loss = 引き分けが負けに変わります。

## Reports and the terminal

phase-opening = 序盤
phase-midgame = 中盤
phase-endgame = 終盤
report-title = 検討
report-figures = 数値は石差です。整数は正確な値、小数は推定値です。
report-game = 第{ $number }局：{ $black } 対 { $white }
report-number = 手数
report-side = 手番
report-played = 着手
report-best = 最善
report-lost = 石損
report-lead = 黒の石差
report-why = 理由
report-given = 指定
report-book = 定石
report-then = 以下：{ $line }
report-costliest = 損の大きい手
report-no-loss = 石損した手はありません。
report-every-move = すべての手
report-players = 対局者
report-player = 対局者
report-games = 局数
report-all = 全体
report-best-moves = 最善手
report-per-move = 一手あたりの石損
report-graph = 各手のあとの黒の石差
report-leads = { own }が優勢
report-mistake = { $number }. { $move }は{ $loss }石損。最善は{ $best }。
coach-hints =
    { $kind ->
        [exact] 正確な石差：{ $scores }
        [book] 定石による石差：{ $scores }
       *[estimate] 予想される石差：{ $scores }
    }
coach-chance = あなたの勝率：{ $percent }%
coach-stable = 確定石（かっこ付き）：黒{ $black }、白{ $white }。
coach-mobility = 打てる所：黒{ $black }（b）、白{ $white }（w）。*には両方が打てます。
coach-parity = 各空きマスの数字は、その空きの大きさです。奇数空きは{ $odd }か所、偶数空きは{ $even }か所。奇数空きは、先に打った側がふつう手止まりも打てます。
coach-totals = { own }は一手あたり{ $loss }石損で、{ $moves }手中{ $best }手が最善でした。
coach-try = try N と入力すると、N手目から打ち直せます。

## What a lesson says of a move

answer-taken = { $square }にはもう石があります。石は空きマスに打ちます。
answer-illegal = { $square }は{ other }の石を挟まないので、打てません。
answer-flips = { $square }は{ $discs }個返します。
answer-lines = { $square }は{ $lines }方向で{ $discs }個返します。
answer-replies = { $square }のあと、{ other }の打てる所は{ $moves }か所です。
answer-no-corner = { $square }のあと、{ other }は隅を取れません。
answer-open-corner = { $square }のあと、{ other }は{ $squares }を取れます。
answer-stable = { $square }のあと、あなたの確定石は{ $discs }個です。
answer-passes = { $square }のあと、{ other }はパスするだけです。
answer-wins-corner = { other }がどう応じても、次に隅が取れます。
answer-escapes = { $square }には{ other }が{ $reply }と応じ、隅は取れません。
answer-not-edge = { $square }は辺のマスではありません。
answer-safe-edge = { $square }の石は、どう応じられても返されません。
answer-flipped-back = { other }は{ $squares }で{ $square }を返します。
answer-wedge = { $square }は{ other }の二つの石の間です。
answer-no-wedge = { $square }は{ other }の二つの石の間ではありません。
answer-noise = { $square }で返る石は、{ $count }個の空きマスに接します。
answer-theirs = { $square }は{ other }にとっても一番静かな手でした。
answer-shared = { other }も{ $square }に打てましたが、もっと静かな手がありました。
answer-private = { other }は{ $square }に打てなかったので、急ぐ手ではありません。
answer-region =
    { $parity ->
        [odd] { $square }は{ $size }個空きの奇数空きにあります。
       *[even] { $square }は{ $size }個空きの偶数空きにあります。
    }
answer-count = { $from }石から{ $changes }で、{ $to }石になります。
answer-count-pass = 途中で{ own }がパスします。
answer-win = { $yours }–{ $theirs }であなたの勝ちです。
answer-draw = 引き分けです。
answer-loss = { $yours }–{ $theirs }であなたの負けです。
answer-not-x = { $square }は、空いている隅のXではありません。
answer-safe-x = { $square }のあと、対角線はすべてあなたの石です。
answer-unsafe-x = { $square }のあとも、その対角線に{ other }の石が残ります。
answer-attack = { $square }に{ other }が隅を取ってくれば、その隣に割り込めます。
answer-no-attack = { $square }はウイングを攻めていません。
answer-trap = { $square }のあと、{ $attack }から隅の{ $corner }を取る狙いがあります。
answer-no-trap = { $square }では罠になりません。
hint-directions = それぞれのマスから八方向を見てみましょう。
hint-flips = もっと多く返せる手があります。
hint-replies = もっと少なくできる手があります。
hint-corners = 辺と対角線をたどって、空いている隅を見てみましょう。
hint-stable = もっと増やせる手があります。
hint-win-corner = 逃げ道を残さない手を探しましょう。
hint-safe-edge = 各辺に、あなたの石を挟める石がないか見てみましょう。
hint-wedge = 辺の一個空きを探しましょう。
hint-quiet = もっと静かな手があります。
hint-theirs = 相手の色ならどこに打つか考えてみましょう。
hint-region = そこは相手に手止まりを打たれます。
hint-count = もっと多く残る手があります。
hint-x-square = 四つのXを見てみましょう。

## The lesson on edge tactics

lesson-edge-tactics = 辺の手筋
lesson-edge-tactics-summary = X打ち、C打ち、ウイング、ストナー。
lesson-edge-tactics-1 = 印のある四つのマスがXです。隅が空いている間にそこへ打つと、相手はその石を返して隅を取れるようになります。序盤なら、その道を見つける時間はたっぷりあります。g7に打って、h8への道を探してみましょう。
lesson-edge-tactics-2 = 印のある八つのマスがCです。自分の石の隣なら、C打ちは悪くないことが多いものです。単独では弱く、相手に同じ辺に打たれて、隅を取られるか割り込まれます。
lesson-edge-tactics-3 = X打ちは、しばらく安全なこともあります。対角線の石がすべて自分の色なら、相手には種石がなく、まず対角線を切らなければなりません。
lesson-edge-tactics-3-task = 対角線を通すX打ちをしてください。
lesson-edge-tactics-3-moral = 一手稼ぎました。白は切る手を探さなければなりません。
lesson-edge-tactics-4 = 辺に石が五つ並び、片方のCが空いている形をウイングといいます。空いている側の隅を差し出して攻めます。白がその隅を取れば、すき間に割り込み、反対の隅と辺全体を取れます。
lesson-edge-tactics-4-task = 白のウイングを攻めてください。
lesson-edge-tactics-4-moral = 白は隅を取れないので、この手はただで打てました。
lesson-edge-tactics-5 = ストナーは、対角線を通すX打ちから始まります。次に、隣の弱い辺を攻めます。白がその攻めの石を返すとXの石も返ってしまい、その隅を渡すことになります。
lesson-edge-tactics-5-task = ストナーを仕掛けてください。
lesson-edge-tactics-5-moral = 手前の隅は白に取られても、奥の隅とその辺はあなたのものです。

## Opponents

strategy-flips = 多取り
strategy-corners = 隅
strategy-edges = 辺
strategy-mobility = 着手数
strategy-tempo = 手得
strategy-flips-summary = できるだけ多くの石を返します。
strategy-corners-summary = 隅を取り、そこから確定石を増やします。
strategy-edges-summary = 守れる辺のマスを取ります。
strategy-mobility-summary = あなたの打てる所を減らし、悪手だけを残します。
strategy-tempo-summary = あなたの好所に先に打ち、手止まりを取ります。
level-name =
    { $level ->
        [1] 入門
        [2] 初級
        [3] 中級
        [4] 上級
        [5] 大会選手
        [6] 高段者
        [7] チャンピオン
        [8] 超人
        [9] エンジン
        [10] 強力エンジン
       *[max] 全力
    }
level-summary =
    { $level ->
        [1] 石と隅に飛びつき、ほとんど先を読みません。
        [2] 石と隅に飛びつき、ほとんど先を読みません。
        [3] 危険に少し気づきますが、まだ石を欲張ります。
        [4] 危険に少し気づきますが、まだ石を欲張ります。
        [5] 形を重視しますが、ときどき判断を誤ります。
        [6] 形を重視しますが、ときどき判断を誤ります。
        [7] 形勢判断が正確で、数手先を読みます。
        [8] 形勢判断が正確で、数手先を読みます。
        [9] 深く読み、終盤は読み切ります。
        [10] 深く読み、終盤は読み切ります。
       *[max] 手加減せず、定石にも通じています。
    }

## What a stored game says of its ending

remark-called-off = { $name }が初手の前に対局を取りやめました。
remark-ruled = この結果は主催者が決めました。
remark-both-forfeit = この対局は両者の不戦敗です。
remark-round = 主催者が{ $round }回戦を取り消しました。
remark-round-why = 主催者が{ $round }回戦を取り消しました：{ $reason }
remark-cleared = 主催者がこの対局を無効にしました。
remark-cleared-why = 主催者がこの対局を無効にしました：{ $reason }

## A tournament's legend

legend-places = 順位は勝ち点、BQ、石数、抽選の順で決まります。
legend-quotient =
    { $weight ->
        [0] BQ（ブライトウェル指数）は、全対局の自分の石数の合計です。
       *[other] BQ（ブライトウェル指数）は、全対局の「自分の石数 + { $weight } × 相手の勝ち点」の合計です。
    }
legend-bye =
    { $format ->
        [swiss] 不戦勝は{ $discs }の勝ちで、欠場した回戦は0点です。
       *[other] 不戦勝は{ $discs }の勝ちで、先に棄権した人との対局も同じです。
    }
legend-neutral =
    { $weight ->
        [0] { $neutral }
       *[other] { $neutral } + { $weight } × 自分の勝ち点
    }
legend-unplayed =
    { $format ->
        [swiss] 不戦勝、欠場、棄権者との対局は、BQに{ legend-neutral }を加えます。
       *[other] 不戦勝と棄権者との対局は、BQに{ legend-neutral }を加えます。
    }
legend-elo = Eloは参加者の平均との差で、95%区間を添えています。
legend-repeats = { $repeats }局はほかの対局の繰り返しです。Eloは繰り返された組を一度だけ数えます。

## The other lessons

lesson-rules = ルール
lesson-rules-summary = 石を挟んで返し、最後に相手より多く残します。
lesson-rules-1 = 黒と白が交互に石を打ちます。打った石と自分の石とで、相手の石を一直線に挟まなければなりません。挟んだ石は返ります。黒が先手で、打てる所は点で示されます。
lesson-rules-2 = 縦、横、斜めのどれでも挟めますが、間に空きがあってはいけません。何も挟めないマスには打てません。今度は点を表示しません。
lesson-rules-2-task = 打てる所を見つけてください。
lesson-rules-2-moral = 着手の条件はこれだけです。
lesson-rules-3 = 一つの石で複数の列を挟むと、そのすべてが返ります。返った石がさらに別の石を返すことはありません。
lesson-rules-3-task = 三方向に返す手を見つけてください。
lesson-rules-3-moral = 挟んだ列を返さずにおくことはできません。
lesson-rules-4 = 打てる所がない側はパスし、相手が続けて打ちます。打てる所があれば、打ちたくなくても打たなければなりません。
lesson-rules-4-task = 白の打てる所をなくしてください。
lesson-rules-4-moral = 白はパスし、またあなたの番です。
lesson-rules-5 = どちらも打てなくなると終局です。ふつうは盤が埋まったときです。石の多い側が勝ちで、空きマスは勝者の石に数えます。この対局を最後まで打ってみましょう。
lesson-rules-6 = 以上が、オセロとして知られる現代のルールです。1876年のリバーシでは、空の盤から白が先に打ちます。最初の四つの石は中央に置いて何も返さないので、初形はクロスにもパラレルにもなります。持ち石は各32個で、なくなるとパスします。
lesson-counting = 終盤の石数計算
lesson-counting-summary = 残りが数マスなら、勘に頼らず結果を数えます。
lesson-counting-1 = 覚える数は一つ、自分の石数だけです。自分の手では、返した数と打った一個を足します。相手の手では、返された数を引きます。33で勝ちです。ここで黒は36石。c8は一個返して38、白のd8で五個返されて33です。次はd8から数えて、盤で確かめてみましょう。
lesson-counting-2 = 残りは二マスなので、数える順序は二通りです。返した石は返され直すことも、白の新しい種石になることもあります。
lesson-counting-2-task = 勝てる手を見つけてください。
lesson-counting-2-moral = 多く返すほうの手では負けでした。
lesson-counting-3 = 三個空きでは、自分に一番不利な応手を想定します。ここまで来ると、隅の価値はそれで増える石の数だけです。
lesson-counting-3-task = 勝てる手を見つけてください。
lesson-counting-3-moral = 先に隅を取ると負けでした。
lesson-counting-4 = 一手ごとに、白に応手があるかを確かめましょう。パスがあれば一マス多く打て、最後に打つ側も変わります。
lesson-counting-4-task = 勝てる手を見つけてください。
lesson-counting-4-moral = 最後の四手のうち三手を打てました。
lesson-flips = 多取り
lesson-flips-summary = 誰もが最初に考える作戦。失敗するときと、正しいとき。
lesson-flips-1 = 石の多い側が勝つので、誰もがまず、できるだけ多く返そうとします。そのためには、その手で挟むすべての列を合計します。
lesson-flips-1-task = 一番多く返す手を見つけてください。
lesson-flips-1-moral = ただし、ここでは最善手ではありません。欲張りが失敗する理由は次で分かります。
lesson-flips-2 = 白は20石、あなたは2石ですが、白の大劣勢です。石は何度でも返るので、序盤のリードにはほとんど意味がありません。しかも白には、挟むためのあなたの石がほとんどありません。
lesson-flips-2-task = 白の打てる所をなくしてください。
lesson-flips-2-moral = あれだけ石があっても、白は見ているしかありません。
lesson-flips-3 = 最後の数手では、すべてを返し直す時間がありません。ここでは多く返す手がしばしば正解です。
lesson-flips-3-task = 一番多く返す手を見つけてください。
lesson-flips-3-moral = 勝てるのはこの手だけです。序盤は少なく、終盤は多く取りましょう。
lesson-corners = 隅
lesson-corners-summary = 決して返らない石を取り、そこから広げます。
lesson-corners-1 = 隅を通り抜ける列はないので、隅の石は決して挟まれません。隅を取るには、印のある隣の三マスのどれかを越えるしかありません。隅が空いている間は、なるべくそこに打たないようにしましょう。特に斜めのマスは危険です。
lesson-corners-2 = 決して返らない石を確定石といいます。隅は確定石で、隅から辺に沿って切れ目なく並ぶ自分の石も確定石です。白はいま不注意な手を打ちました。
lesson-corners-2-task = 確定石をできるだけ多く取ってください。
lesson-corners-2-moral = これらは最後まであなたの石です。
lesson-corners-3 = 打つ前に毎回、相手に隅を取られないかを確かめましょう。ここでは、白の直前の石が隅を狙っています。
lesson-corners-3-task = 白に隅を取らせない唯一の手を見つけてください。
lesson-corners-3-moral = 狙いの種石を返しました。
lesson-corners-4 = 印のある石は確定石です。確定石は隣の石を守るので、隅から両方の辺へ、さらに内側へと広がります。
lesson-corners-4-task = 確定石をできるだけ増やしてください。
lesson-corners-4-moral = 空いている隅の隣でも、その石が返されないなら安全です。
lesson-edges = 辺
lesson-edges-summary = 守れる辺のマスを取り、相手のすき間を突きます。
lesson-edges-1 = 中央の石は四つの向きで挟まれます。辺の石はその辺に沿ってしか挟まれないので残りやすく、盤を横切る列の種石にもなります。
lesson-edges-2 = 辺の石は、その並びの一端が相手の色で、もう一端が空きマスのとき危険です。ここでは辺の三つのマスに打てます。
lesson-edges-2-task = 白に返されない辺のマスを取ってください。
lesson-edges-2-moral = h6も助かり、この辺はあなたのものです。
lesson-edges-3 = 相手の二つの石の間に打った石は返りません。挟めるのは新しく打った石だけだからです。辺ではこれを割り込みといい、取り除くのは困難です。
lesson-edges-3-task = 割り込んでください。
lesson-edges-3-moral = 白がこの辺を隅の隣まで伸ばせば、隅に手が届きます。
lesson-edges-4 = すき間のある長い辺は弱点になります。白はいま隅のh8を取りましたが、下辺の残りを見てください。
lesson-edges-4-task = 隅を確実に取る手を見つけてください。
lesson-edges-4-moral = 割り込んだ石は返されず、a8から辺全体を挟めます。
lesson-mobility = 着手可能数
lesson-mobility-summary = 相手の打てる所を減らし、悪手だけを残します。
lesson-mobility-1 = ほかに打つ所があるうちは、誰も隅を渡しません。だから強い人は選択肢を争います。自分の手を多く、相手の手を少なくするのです。印は、いま白が打てる所です。
lesson-mobility-1-task = 白の打てる所をできるだけ減らしてください。
lesson-mobility-1-moral = 白の種石を返しました。
lesson-mobility-2 = 空きマスに接する自分の石が外側の石で、ここでは印がついています。相手はその石を越えて打ちます。中割りは内側の石だけを返すので、相手にほとんど手を与えません。
lesson-mobility-2-task = 返す石が空きマスに接しない手を見つけてください。
lesson-mobility-2-moral = 中割りは、自分の石を内側に、白の石を外側に保ちます。
lesson-mobility-3 = 白の石は上と左で壁になっていて、白はその先に打てません。その壁は破らず、白の最後の安全な手を消しましょう。
lesson-mobility-3-task = 白に、隅を渡す手だけを残してください。
lesson-mobility-3-moral = どんな悪手でも、打てる所がある限り白はパスできません。
lesson-tempo = 手得
lesson-tempo-summary = 相手の好所に先に打ち、手止まりを取ります。
lesson-tempo-1 = 静かな手があれば、損をせずに一手を使えます。先にそれが尽きた側が、壁を破らなければなりません。双方にとって静かなマスもあります。そこに打てば自分は一手得をし、相手は一手損をします。これが手得です。
lesson-tempo-1-task = 白にとっても一番静かなマスに打ってください。
lesson-tempo-1-moral = 白はもっと外側を返す手を探すしかありません。
lesson-tempo-2 = 自分だけが打てる好手は、後まで残ることが多いものです。双方が打ちたい手は残らないので、先に打ちましょう。
lesson-tempo-2-task = 白の一番の好所に、白より先に打ってください。
lesson-tempo-2-moral = ほかの手は後回しにできます。
lesson-tempo-3 = 終盤になると、空きマスはいくつかのまとまりに分かれます。そこでの最後の一手（手止まり）は、近くから返されないので有利です。印のような奇数空きに交互に打てば、先に打った側が最後も打ちます。偶数空きは相手に先に打たせましょう。
lesson-tempo-4 = 空きは二か所です。選ぶ前に、それぞれのマスを数えましょう。
lesson-tempo-4-task = 手止まりを打てる所に打ってください。
lesson-tempo-4-moral = 返す数は一番少ないものの、勝てるのはこの手だけです。

## The page's frame

nav-sections = メニュー
nav-play = 対局
nav-online = オンライン
nav-lessons = レッスン
nav-practice = 練習
nav-analysis = 解析
nav-library = 棋譜集
nav-tournaments = 大会
nav-training = 学習
nav-offline = 接続が切れました。再接続しています…
about-engine = サーバーの起動時に指定されたエンジンです。
replay-play = 再生
training-loss = 損失
training-best = 最良

## The kinds of reason, as headings

idea-wipe-out = 全滅
idea-corner = 隅を渡す
idea-missed-corner = 隅の取り逃し
idea-forced-corner = 隅を渡させる手
idea-x-square = X打ち
idea-c-square = C打ち
idea-stoner-trap = ストナー
idea-wedge = 割り込み
idea-unbalanced-edge = ウイング
idea-diagonal = 対角線
idea-parity = 偶数理論
idea-swindle = 連打
idea-last-move = 最後の一手
idea-access = 種石
idea-tempo = 手損
idea-frontier = 壁

## Errors. The page finds each by its English text, so that must be as the code has it.

error-no-answer = サーバーが応答しません
error-deleted = すでに削除されています
error-backup = { $file }はこのMontanoが保存した完全なファイルではないため、何も変更していません
error-restore = ブラウザーの保存領域がいっぱいか無効なため、一部を復元できませんでした
error-unreadable-storage = ブラウザーの保存データを読めません（{ $cause }）。再読み込みしてください
error-no-page = そのページはありません
error-no-library-page = 棋譜集にそのページはありません
error-no-practice = その練習はありません
error-no-lesson = そのレッスンはありません
error-no-step = レッスンにそのステップはありません
error-no-game = その対局はありません
error-no-tournament = その大会はありません
error-no-run = 表示する学習がありません。サーバーを --run DIR 付きで起動してください
error-no-imitated = 棋譜集に、{ $player }がその色で打った対局はありません
error-no-opening = { $name }という定石はありません
error-large-file = ファイルは{ $size } MiBまでです
error-large-text = 貼り付けられるテキストは{ $size } MiBまでです
error-archive = 先に展開してから、中のファイルを追加してください
error-library-full = 棋譜集は{ $max }局までです。先にファイルを削除してください
error-no-games = 対局が含まれていません
error-no-games-found = 対局も局面もありません
error-numbers-for-names = WTHOR.JOUを追加するまで対局者名は番号になります。大会名にはWTHOR.TRNが必要です
error-games-full = ブラウザーの保存領域がいっぱいのため、これらの対局はタブを閉じると消えます
error-games-off = ブラウザーの保存領域が無効なため、これらの対局はタブを閉じると消えます
error-years = 1995のような年か、1990-1995のような範囲を入力してください
error-one-colour = 局面には両方の色の石が必要です
error-no-move = この局面ではどちらも打てません
error-over-here = ここで終局しています。前の局面に戻ってください
error-over-there = その局面は終局しています
error-none-finished = ここで終えた対局はまだありません
error-not-prepared = レパートリーには、もうこの局面の手がありません
error-not-booked = この局面は定石データにありません
error-repertoire-start = レパートリーに入れられるのは、通常の初形から始まるオセロの棋譜だけです
error-side-lines = 変化は一局につき合計{ $max }手までです。先にどれかを削除してください
error-computer = コンピューターが打てません：{ $cause }
error-engine-stopped = エンジンが停止しました。再読み込みすると続きから再開できます
error-engine-loading = エンジンを読み込めませんでした（{ $cause }）。接続を確認して再読み込みしてください
error-book-loading = 定石データを読み込めませんでした（{ $cause }）
error-no-model = このブラウザーに{ $name }というモデルはありません。そのファイルをここにドロップしてください
error-seat-empty = 相手の席はまだ空いています
error-no-free-seat = この対局に空席はありません
error-game-over = 対局は終わっています
error-time = 時間切れです
error-paused = 対局は中断しています
error-moved-on = 対局は先に進んでいます
error-no-seat = この対局にあなたの席はありません
error-begun = 対局が始まったため、もう取りやめられません
error-declined = 申し出は断られました
error-resign-first = 相手はまだ対局中です。先に投了してください
error-silent = この対局が終わるまでコーチは使えません
error-contested = この進行はいまオンラインで対局中のため、コンピューターは関与しません
error-busy = エンジンが混み合っています。少し待ってからお試しください
error-server-busy = サーバーが混み合っています
error-reviews = 実行中の検討が多すぎます。少し待ってからお試しください
error-rate = リクエストが多すぎます。間隔をあけてください
error-games-today = このアドレスから今日始めた対局が多すぎます
error-server-full = サーバーがいっぱいです。保存できるのは{ $max }局までです
error-empty-name = 名前を入力してください
error-long-name = 名前は{ $max }文字までです
error-same-name = { $name }という選手はすでにいます
error-organiser = 大会を変更できるのは主催者だけです
error-changed = 第{ $number }局はその間に変更されました。もう一度確認してください
error-two-players = 対戦を組むには選手が二人必要です
error-all-paired = すべての回戦の組み合わせが済んでいます
error-round-open = { $number }回戦はまだ結果待ちです
error-round-results = この回戦には結果があります。先に消去してください
error-result-form = 結果は33-31のように、黒、白の順で石数を入力します
error-result-discs = 終局時の石数は{ $min }から64です。{ $result }にはなりません

## The analysis desk

analysis-hints-on-board = 盤上にヒント
analysis-turn-the-board = 盤を回転
analysis-mirror-the-board = 盤を反転
analysis-this-move = この手
analysis-line-move = { $move }の手順
analysis-move-number-line = 手順の{ $number }手目
analysis-played-in-game = 実戦の手
analysis-played-next = 次の手
analysis-side-line = 変化
analysis-lost-discs = 石損した手
analysis-better = 正着
analysis-was-better = こちらが良い手
analysis-date = 日付
analysis-players-and-event = 対局者と大会
analysis-press-disc-again = 石をもう一度押すと取り除けます。編集した局面はオセロのルールに従います。
analysis-set-up-position = 局面を編集
analysis-disc-to-place = 置く石
analysis-to-move = 手番
analysis-clear = 消去
analysis-open-empty-board = 新しい盤を開く
analysis-open-first-count = 最初の{ $count }手を開く
analysis-open-game-without = 変化を除いて開く
analysis-link-may-have = リンクが途中で切れているか、誤っている可能性があります。
analysis-analysis = 解析
analysis-open-a-game = 棋譜を開く
analysis-set-up = 局面編集
analysis-play-on = 続きを対局
analysis-comments-game-may = コメントは一局につき合計{ $max }文字までです。
analysis-comment = コメント
analysis-promote = 本譜にする
analysis-make-this-side = この変化を本譜にする
analysis-delete-this-move = この手以降を削除
analysis-moves-and-comments = 手順とコメント
analysis-comment-on-number = { $number }. { $move }へのコメント
analysis-comment-on-game = 対局へのコメント
analysis-loses-discs = { $discs }の損
analysis-side-line-group = 変化
analysis-moves-such-as = f5d6c3のような手順（前後に文章があっても可）、定石名、盤面、手数入りの図、PGN、GGF、SGF、CSV、JSON。ファイルならEdaxの.edxも開けます。WTHORや複数のファイルは棋譜集に入ります。
analysis-count-games-found = { $count }局見つかりました
analysis-keep-in-library = 棋譜集に保存
analysis-open = 開く
analysis-paste-game-or = 棋譜を貼り付けるか、ファイルを選択またはドロップしてください。
analysis-paste-game-or-position = 棋譜か局面を貼り付け
analysis-rules-if-it = 指定がない場合のルール
analysis-encoding-file = ファイルの文字コード
analysis-new-board = 新しい盤
analysis-practise-these-mistakes = これらの悪手を練習
analysis-play-on-from = ここから対局
analysis-the-reviews-progress = 検討の進み具合
analysis-review = 検討
analysis-checking-mistakes-round = 悪手を確認中（{ $round }巡目）…
analysis-reviewing-the-game = 対局を検討中…
analysis-once-board-has = 盤に手を進めると検討できます。
analysis-review-these-moves = この手順を検討
analysis-again-with-four = 四倍の探索量でもう一度
analysis-review-deeper = さらに深く検討
analysis-only-the-worst = 大きい悪手だけ
analysis-all-count-mistakes = 悪手{ $count }個すべて
analysis-best-moves-moves = { $moves }手中{ $best }手が最善、{ $loss }石損
analysis-no-real-mistake = 目立つ悪手はありません。
analysis-changes-the-result = 勝敗が変わる
analysis-quick-review = 簡易検討
analysis-standard-review = 標準の検討
analysis-deep-review = 深い検討
analysis-deepest-review = 最も深い検討
analysis-this-link-so = このリンクは長いため、チャットやメールで切れることがあります。ファイルのほうが確実です。
analysis-link-and-both = リンクと二つのファイルには、棋譜、変化、コメントが含まれます。
analysis-link-this-position = この局面へのリンク
analysis-panels = パネル
analysis-move-was-given = { $move }は指定された手です。
analysis-move-books-best = { $move }は定石の最善手です。
analysis-move-best-move = { $move }は最善手です。
analysis-move-loses-discs = 定石では{ $move }は{ $discs }の損です。{ $best }が勝りました。
analysis-move-loses-discs-best = { $move }は{ $discs }の損です。{ $best }が勝りました。
analysis-see-the-lesson = レッスンを見る
analysis-first-mistake = 最初の悪手
analysis-next-mistake = 次の悪手
analysis-why-move-fails = { $move }が悪い理由
analysis-show-why = 理由を見る
analysis-play-out-refutation = とがめる手順を並べる
analysis-better-move-best = 正着の{ $best }
analysis-show-best = { $best }を見る
analysis-play-out-better = 正着の手順を並べる
analysis-check-again = もう一度確認
analysis-move-could-not = { $move }を確認できませんでした。
analysis-back-game = 本譜に戻る
analysis-in-game-move = 実戦の{ $move }は{ $discs }の損です。
analysis-find-better-move = { own }のもっと良い手を見つけてください。
analysis-it-saves-what = { $move }の損を避けられます。
analysis-better-move-was = 正着は{ $move }でした。
analysis-yes-move-best = 正解です。{ $move }が最善手です。
analysis-yes-move-as = 正解です。{ $move }は最善手と同等です。
analysis-try-another = 別の手を試す
analysis-better-but-move = 良くなりましたが、{ $move }は{ $discs }の損です。
analysis-no-move-loses = 残念。{ $move }は{ $discs }の損です。
analysis-keep-as-side = 変化として残す
analysis-back = 戻る
analysis-play-moves-for = 両方の手を打てます。
analysis-or-paste-or = このページのどこにでも、棋譜を貼り付けたりドロップしたりできます。
analysis-the-start = 開始局面です。
analysis-step-through-game = 手を進めるか、グラフで手を選んでください。
analysis-line-your-own = あなたが入力した変化です。
analysis-black-stands-at = 黒の石差は{ $margin }です。

## Games

games-your-opponent-keeps = 相手が削除するまで、相手の側には残ります。
games-its-moves-cannot = 棋譜は元に戻せません。
games-black-against-white = { $black } 対 { $white }。
games-delete-this-game = この対局を削除しますか？
games-game-deleted = 対局を削除しました。
games-delete-the-game = 対局を削除
games-play-one = 対局してみましょう
games-you-have-no = 対局はまだありません。{ $start }。
games-games-this-browser = このブラウザーに保存された対局です（新しい順）。
games-games-this-browser-has = このブラウザーが席を持つ対局です（新しい順）。
games-draw-offered =
    { $kind ->
        [draw] 引き分けの申し出
       *[rematch] 再戦の申し出
    }
games-rival-offers-draw =
    { $kind ->
        [draw] { $rival }が引き分けを申し出ています。
       *[rematch] { $rival }が再戦を申し出ています。
    }
games-decline = 断る
games-accept = 受ける
games-rival-declines-draw =
    { $kind ->
        [draw] { $rival }は引き分けを断りました。
       *[rematch] { $rival }は再戦を断りました。
    }
games-you-have-offered =
    { $kind ->
        [draw] 引き分けを申し出ました。
       *[rematch] 再戦を申し出ました。
    }
games-rules-rules-time = ルールは{ $rules }、持ち時間は各{ $time }。
games-rules-rules-no = ルールは{ $rules }、時間制限なし。
games-this-address-works = このアドレスはこのコンピューターでしか使えません。ほかの人には、サーバーを{ $flag }付きで起動し、リンクにこのコンピューターのネットワークアドレスを入れてください。
games-it-also-listed = ロビーにも表示されています。
games-invite-your-opponent = 相手を招待
games-first-accept-gets = 最初に受けた人が対局し、ほかの人は観戦できます。
games-link-this-game = この対局へのリンク
games-call-game-off = 対局を取りやめる
games-seat-free = 空席があります
games-play-as-side = { own }で対局
games-go-new-game = 新しい対局へ
games-go-rematch = 再戦へ
games-rematch = 再戦
games-colours-swapped = 先後を入れ替え
games-play-again = もう一局
games-new-game = 新しい対局
games-neither-side-can = どちらも打てません。空きマスは勝者の石に数えます。
games-neither-side-can-move = どちらも打てません。空きマスは等分します。
games-review-the-game = 対局を検討
games-game-event = { $event }の対局
games-open-this-on = 別の端末でこれを開くと続きを打てます。これを知っている人は、あなたの代わりに打てます。
games-link-for-anyone = 誰でも見られるリンク
games-your-own-seat = あなたの席
games-this-link-holds = このリンクには対局の席がありません。
games-you = あなた
games-clocks-wait-for = 時計は{ $who }を待っています
games-waiting-for-second = 対局相手を待っています
games-game-has-no = この対局に勝者はいません
games-game-was-called = 対局は取りやめになりました
games-side-is-thinking = { own }が考えています…
games-your-move = あなたの番です
games-turn-fill-centre = { $turn }：まず中央を埋めます
games-square-not-legal = { $square }には打てません。打てる所は点で示されています。
games-redo = やり直す
games-resume = 再開
games-offer-a-draw = 引き分けを申し出る
games-resign = 投了
games-game-as-diagram = 対局の図とファイル
games-resign-this-game = 投了しますか？
games-black-is-black = 黒は{ $black }です。
games-white-is-white = 白は{ $white }です。
games-side-resigns = { own }が投了
games-who-resigns = どちらが投了しますか？
games-looking-back-at = { $ply }手目を表示中
games-looking-back-at-start = 開始局面を表示中

## The lessons' pages

lessons-lessons = レッスン
lessons-from-rules-endgame = ルールから終盤まで、実際に打てる盤で数分ずつ学べます。
lessons-solved-total-solved = { $total }問中{ $solved }問正解
lessons-total-exercises = { $total }問
lessons-game-over = 終局
lessons-title-step-number = { $title }、ステップ{ $number }
lessons-steps = ステップ
lessons-try-it-on = 盤で試してみましょう。両方の手を打てます。
lessons-step-number-solved = ステップ{ $number }、正解済み
lessons-step-number = ステップ{ $number }
lessons-next-title = 次へ：{ $title }
lessons-play-this-strategy = この戦法と対局

## The library

library-find-an-opening = 定石を探す
library-everyone = 全員
library-games-of = 対局者
library-playing = 手番
library-opening-explorer = 定石ツリー
library-count-games-with = この局面の対局は{ $count }局
library-lines-keep-draw = 定石で引き分けを保つ進行
library-square-in-my = { $square }をレパートリーに入れる
library-add-games-library = { $library }に棋譜を追加すると、ここで実際に打たれた手が分かります。
library-your-library = 棋譜集
library-no-game-in = 棋譜集にこの局面の対局はありません。
library-none-this-players = この対局者の棋譜に、この局面はありません。
library-library-has-no = 棋譜集にその対局者はいません。
library-same-as-squares = { $squares }と同形
library-move = 手
library-sides-margin-after = 定石による、着手後の{ own }の石差
library-book = 定石
library-lines-you-must = その評価値を保つために24手目までに覚える進行の数
library-lines = 進行
library-sides-share-points = { own }の得点率
library-for-side = { own }の成績
library-either = 両方
library-black-won-black = 黒{ $black }勝、白{ $white }勝、{ $draws }分
library-no-date = 日付なし
library-games-first-last = 第{ $first }–{ $last }局
library-game-number = 第{ $number }局
library-game-number-count = { $count }局中{ $number }局目
library-previous-game = 前の対局
library-next-game = 次の対局
library-games-search = 検索結果の対局
library-wthors-wtb-with = WTHORの.wtb（WTHOR.JOUとWTHOR.TRNも）、PGN、GGF、SGF、棋譜テキスト、CSV、JSON。
library-games-played-here = ここでの対局
library-added-no-games =
    { $fresh ->
        [0] 追加した対局はありません。
       *[other] { $fresh }局を追加しました。
    }
library-read-names-names = { $names }件の名前を読み込みました。
library-known-were-here = { $known }局はすでにありました。
library-left-out-damaged = 壊れた{ $damaged }局を除きました。
library-add-games = 棋譜を追加
library-drop-game-files = 棋譜ファイルをここにドロップ
library-as-many-as = いくつでも、フォルダーごとでも構いません：{ $formats }
library-they-stay-in = 棋譜はこのブラウザーの中だけに保存され、ほかの人には見えません。
library-choose-files-or = ファイルを選択するか、ページにドロップしてください：{ $formats }
library-rules-if-file = ファイルに指定がない場合のルール
library-encoding = 文字コード
library-games-i-played = ここで打った自分の対局
library-waiting = 待機中…
library-read-so-far = 読み込み済み
library-reading-name = { $name }を読み込み中…
library-stopped = 中止しました。
library-show-them = 表示する
library-dismiss = 閉じる
library-read-again-in = 読み直す文字コード
library-move-number-game = { $game }の{ $number }手目
library-in-games-as = { own }番の{ $games }で
library-times-times-discs = { $times }回、{ $discs }石
library-practise-worst-count = 損の大きい{ $count }手を練習
library-practise-these = これらを練習
library-these-are-worst = 損の大きい{ $count }手です。
library-count-more = ほか{ $count }件
library-practise-these-moves = これらの手を練習
library-same-move-again = 繰り返す同じ手
library-same-kind-mistake = 同じ種類の悪手
library-none-so-far = 今のところありません。検討が進むとここに表示されます。
library-no-error-recurs = これらの対局に、繰り返す悪手はありません。
library-errors-that-recur = 繰り返す悪手
library-nothing-lost = 石損なし
library-phase = 段階
library-lost = 石損
library-opponents = 相手
library-whole-game = 一局全体
library-by-phase = 段階別
library-discs-lost-game = 最善手と比べた、一局あたりの石損です。
library-over-time = 推移
library-over-time-caption = 一局あたりの石損です。
library-when = 時期
library-wins-won-draws = { $wins }勝{ $draws }分{ $losses }敗
library-no-name = 名前なし
library-as-side = { own }番
library-results-by-opening = 定石別の成績
library-share-points-and = 得点率と、最初の20手での一局あたりの石損です。
library-and-count-more = ほかに{ $count }件あります。
library-damaged-damaged-games = 壊れた{ $damaged }局を除外
library-files-in-library = 棋譜集のファイル
library-only-in-this = このタブのみ
library-remove-name-from = { $name }を棋譜集から削除しますか？
library-library-holds-max = 棋譜集は{ $max }局までです。ブラウザーのデータを消すと消えるので、コピーを保存してください。
library-remove-all-games = 棋譜集のすべての対局を削除しますか？
library-with-this-position = この局面を含む
library-any-position = 局面の指定なし
library-from-name = { $name }から
library-from-count-files = { $count }個のファイルから
library-any-file = すべてのファイル
library-without-its-named = 名前のある変化を除く
library-with-its-variations = 変化を含む
library-any = すべて
library-against = 相手
library-years = 年
library-report-on-player = { $player }のレポート
library-no-game-fits = 条件に合う対局はありません。
library-black-scores-share = 黒の得点率{ $share }
library-library = 棋譜集
library-files = ファイル
library-your-games-search = 棋譜を検索し、そこから学べます。
library-games-from-files = { $files }個のファイルの{ $games }を、このブラウザーに保存しています。
library-as-side-inline = { own }番
library-against-opponent = 対{ $opponent }
library-at-event = { $event }
library-in-years = { $years }年
library-in-the-opening = { $opening }
library-with-one-position = 局面を指定
library-from-some-files = 一部のファイル
library-this-browsers-library = このブラウザーの棋譜集に、そのレポートの対局はありません。
library-go-library = 棋譜集へ
library-no-report = レポートなし
library-they-are-under = { $count }通りの名前があります：{ $names }
library-games-reviewed = 検討済みの対局
library-reviews = 検討
library-this-browsers-storage =
    { $trouble ->
        [full] ブラウザーの保存領域がいっぱいのため、新しい検討はタブを閉じると消えます。
       *[off] ブラウザーの保存領域が無効なため、新しい検討はタブを閉じると消えます。
    }
library-game-has-wait = 待機中の対局があります。
library-done-games-reviewed =
    { $how ->
        [thorough] { $games }のうち{ $done }局を詳しく検討しました。
       *[quick] { $games }のうち{ $done }局を検討しました。
    }
library-all-games-reviewed =
    { $how ->
        [thorough] { $games }すべてを詳しく検討しました。
       *[quick] { $games }すべてを検討しました。
    }
library-about-minutes-minutes = 残り約{ $minutes }分です。
library-review-the-rest = 残りを検討
library-review-them-deeper = さらに深く検討

## The lobby

online-nobody-waiting-create = 待っている人はいません。対局を作るとここに表示されます。
online-being-played = 対局中
online-no-public-game = 進行中の公開対局はありません。
online-no-public-game-has = 終了した公開対局はまだありません。
online-create-game-and = 対局を作ってリンクを送るか、空席に座るか、進行中の対局を観戦できます。
online-create-a-game = 対局を作る
online-watch-two-computers = コンピューター同士を観戦

## Shared by several views

page-board = 盤
page-legal-move = 打てる所
page-last-move = 直前の手
page-empty = 空き
page-use-arrow-keys = 矢印キーかマスの名前で選び、EnterかSpaceで打ちます。
page-your-games-models = 対局、モデル、問題、レッスン、棋譜集はこのブラウザーだけに保存され、データを消すと失われます。一つのファイルにまとめて保存できます。復元すると、今ある内容に追加されます。
page-your-seats-in = 対局の席、大会のキー、問題、レッスン、棋譜集はこのブラウザーだけに保存され、データを消すと失われます。一つのファイルにまとめて保存できます。復元すると、今ある内容に追加されます。
page-whoever-has-file = このファイルを持つ人は、あなたの対局を打ち、大会を運営できます。
page-save-or-restore = 保存と復元
page-restore-from-file = ファイルから復元
page-save-file = ファイルに保存
page-unicode-or-as = Unicode、またはファイルの指定
page-western-windows = 西欧（Windows-1252）
page-japanese-shift-jis = 日本語（Shift JIS）
page-japanese-euc-jp = 日本語（EUC-JP）
page-simplified-chinese-gbk = 簡体字中国語（GBK）
page-traditional-chinese-big = 繁体字中国語（Big5）
page-korean-euc-kr = 韓国語（EUC-KR）
page-thai-windows = タイ語（Windows-874）
page-central-european-windows = 中欧（Windows-1250）
page-cyrillic-windows = キリル文字（Windows-1251）
page-greek-windows = ギリシャ語（Windows-1253）
page-turkish-windows = トルコ語（Windows-1254）
page-hebrew-windows = ヘブライ語（Windows-1255）
page-utf-whatever-file = UTF-8（ファイルの指定を無視）
page-utf-little-endian = UTF-16（リトルエンディアン）
page-utf-big-endian = UTF-16（ビッグエンディアン）
page-your-name = あなたの名前
page-level-max = レベル最大
page-level-level = レベル{ $level }
page-strategies = 戦法
page-models = モデル
page-engines = エンジン
page-browsers-storage-full = ブラウザーの保存領域がいっぱいか無効なため、ページを閉じると消えます。
page-practice-keeps-max = 問題は{ $max }問までのため、新しい{ $refused }問が入りませんでした。先にいくつか削除してください。
page-not-now = あとで
page-go-board = 盤へ
page-your-game-against =
    { $state ->
        [move] { $rival }との対局は、あなたの番です。
        [waiting] { $rival }との対局が、あなたを待っています。
        [clock] { $rival }との対局が進行中で、あなたの時計も動いています。
       *[running] { $rival }との対局が進行中です。
    }
page-address-does-not = このアドレスは開けません
page-did-not-work = うまくいきませんでした
page-nothing-here = ここには何もありません
page-play-a-game = 対局する
page-try-again = もう一度
page-language = 言語
page-sound = 効果音
page-switch-dark-theme = ダークテーマに切り替え
page-switch-light-theme = ライトテーマに切り替え
page-copied = コピーしました。
page-copy = コピー
page-close = 閉じる
page-optional = 任意
page-othello = オセロ
page-classic = クラシック
page-classic-free-placement = クラシック（自由配置）
page-side =
    { $side ->
        [black] 黒
       *[white] 白
    }
page-message-in-english = 英語のメッセージ：{ $text }
page-count-games = { $count }局
page-count-moves = { $count }手
page-montano-level-level = Montano レベル{ $level }
page-generation-number = 第{ $number }世代
page-strategy-strategy = { $strategy }戦法
page-montano-at-full = Montano（全力）
page-seconds-s = { $seconds }秒
page-minutes-min = { $minutes }分
page-draw-by-agreement =
    { $ending ->
        [agreement] 合意により引き分け
       *[normal] { $discs }で引き分け
    }
page-who-wins-on =
    { $ending ->
        [timeout] 時間切れで{ $who }の勝ち
        [resignation] 投了で{ $who }の勝ち
        [forfeit] { $who }の不戦勝
        [agreement] 合意により{ $who }の勝ち
       *[normal] { $discs }で{ $who }の勝ち
    }
page-you-win-on =
    { $ending ->
        [timeout] 時間切れであなたの勝ち
        [resignation] 投了であなたの勝ち
        [forfeit] あなたの不戦勝
        [agreement] 合意によりあなたの勝ち
       *[normal] { $discs }であなたの勝ち
    }
page-side-to-move = { own }番
page-side-has-no = { own }は打てる所がなく、パスします。
page-exactly-score = { $score }（確定）
page-about-score = 約{ $score }
page-count-discs = { $count }石
page-about-discs-discs = 約{ $discs }石
page-opening = 定石
page-games = 対局
page-repertoire = レパートリー
page-black = 黒
page-white = 白
page-remove = 削除
page-coach = コーチ
page-ask-again = もう一度聞く
page-paused = 中断中
page-waiting-for-player = 対局者待ち
page-free-seat = 空席
page-transcript = 棋譜テキスト
page-download = ダウンロード
page-kifu = 棋譜
page-print = 印刷
page-moves = 手順
page-minutes-min-seconds = { $minutes }分{ $seconds }秒
page-disc-counts = 黒{ $black }、白{ $white }。
page-game-over = 終局です。
page-best = 最善
page-best-move-for = 最善は{ $move }で、最終石差は{ $worth }です。
page-pass = パス
page-no-moves-yet = まだ着手がありません
page-score = スコア
page-marked = 印あり
page-event = 大会
page-done = 完了
page-reset = リセット
page-analyse = 解析
page-save = 保存
page-delete = 削除
page-undo = 元に戻す
page-choose-files = ファイルを選択
page-opponent = 相手
page-your-colour = あなたの色
page-start-the-game = 対局開始
page-stop = 中止
page-better-move = 正着：{ $move }
page-openings = 定石
page-checking = 確認中…
page-show-me = 答えを見る
page-number-of-count = { $number } / { $count }
page-pause = 一時停止
page-your-games = あなたの対局
page-show-more = もっと見る
page-withdraw = 取り下げる
page-share = 共有
page-absent-who = 不在：{ $who }
page-game = 対局
page-right = 正解です。
page-not-quite = 惜しい。
page-next = 次へ
page-skip = スキップ
page-remove-name = { $name }を削除
page-remove-all = すべて削除
page-player = 対局者
page-finished = 終了
page-online = オンライン
page-none = なし
page-rules = ルール
page-more-options = 詳細設定
page-play = 対局
page-computer = コンピューター
page-watch = 観戦

## Setting up a game

play-at-once = すぐに
play-calm = ふつう
play-slow = ゆっくり
play-by-lot = おまかせ
play-classic = クラシック（1876年）
play-modern-game-black = 現代のルールです。黒が先手です。
play-board-starts-empty = 空の盤から白が先に打ち、持ち石は各32個です。
play-you-get-count = あなたが隅を{ $count }個もらう
play-your-opponent-gets = 相手が隅を{ $count }個もらう
play-create-the-game = 対局を作成
play-start-watching = 観戦を始める
play-random-balanced = ランダム（互角）
play-free-placement-disc = 自由配置：ほかの石の隣ならどこにでも打てる
play-other-player = もう一人の対局者
play-clock = 持ち時間
play-list-game-in = ロビーに表示する
play-start-from-opening = 定石から始める
play-computers-pace = コンピューターの速さ
play-handicap = ハンデ
play-opens-as-this = 棋譜集のこの人の序盤をまねる
play-follow-my-results = 成績に合わせる：勝てばレベルが一つ上がり、負ければ一つ下がる
play-learn-the-rules = ルールを学びましょう
play-play-reversi = リバーシで対局
play-new-it-lessons = 初めてですか？{ $lessons }。
play-all-your-games = すべての対局
play-classic-strategies = 基本の戦法
play-trained-models = 学習済みモデル
play-max = 最大
play-level = レベル
play-two-players = 二人で対局

## Practice

practice-your-puzzles = あなたの問題
practice-this-puzzle-cannot = この問題は出題できません。
practice-this-search-finds = 今回の探索では、実戦の{ $played }に問題は見つかりません。
practice-in-game-played = 実戦の{ $played }は{ $discs }の損でした。
practice-puzzle-dropped = この問題は除きました。
practice-you-have-this = この局面は別の対局にもあります。
practice-you-have-learned = この問題は習得しました。
practice-it-comes-back = 次の出題は{ $when }です。
practice-side-play-find = { own }番です。あなたの手を思い出してください。
practice-side-play-find-good = { own }番です。定石の好手を見つけてください。
practice-side-play-find-best = { own }番です。最善手を見つけてください。
practice-again = もう一度
practice-another-opening = 別の定石
practice-back-to-practice = 練習に戻る
practice-you-have-side = あなたは{ own }です
practice-right-asked-right = { $asked }問中{ $right }問正解
practice-an-opening = 定石
practice-play-square = { $square }に打つ
practice-book-ends-here = 定石はここまでです。
practice-it-has-no = この局面からの良い進行はありません。もっと前の局面を選んでください。
practice-all-right-in = { $asked }手すべて正解です。
practice-you-missed-missed = { $asked }手中{ $missed }手を間違えました。間違えた局面は、あなたの問題として再び出題されます。
practice-easy = 易しい
practice-medium = ふつう
practice-hard = 難しい
practice-endgames = 詰めオセロ
practice-count-empty-squares = { $count }個空き
practice-an-endgame = 詰めオセロ
practice-side-play-and =
    { $aim ->
        [win] { own }番で勝ってください。
       *[draw] { own }番で引き分けてください。
    }
practice-it-comes-back-among = あなたの問題として再び出題されます。
practice-play-it-out = 最後まで打つ
practice-side-play-and-keep = { own }番です。{ $score }を保ってください。
practice-played-out = 最後まで打ちました。
practice-review-game-yours = 自分の対局を検討して、悪手を練習しましょう。間違えた問題はここに戻ってきます。
practice-review-a-game = 対局を検討
practice-count-due = 復習{ $count }問
practice-count-later = 後日{ $count }問
practice-count-learned = 習得{ $count }問
practice-solve-count-puzzles = { $count }問を解く
practice-practise-ahead = 先取りして練習
practice-remove-learned-learned = 習得済みの{ $learned }問を削除しますか？
practice-remove-all-your = すべての問題を削除しますか？
practice-none-due-next = 今は復習する問題がありません。次の出題は{ $when }です。
practice-none-is-due = 今は復習する問題がありません。
practice-your-own-mistakes = あなた自身の悪手と、ここで間違えた問題です。
practice-print-a-sheet = 問題用紙を印刷
practice-remove-the-learned = 習得済みを削除
practice-close-games-in = 一手で勝敗が決まる接戦です。答えはすべて読み切り済みです。
practice-difficulty = 難易度
practice-solve-endgames = 詰めオセロを解く
practice-play-on-from = 選んだ定石の続きを、応手を変える定石データを相手に打ちます。
practice-from-the-start = 初手から
practice-you-play = あなたの色
practice-discs-right-move = 正解とみなす石損
practice-drill-the-opening = 定石を練習
practice-side-count-lines = { own }：{ $count }進行
practice-mark-your-own = 自分の手に印をつけ、準備していない応手を確かめ、その進行だけを練習します。
practice-practice = 練習
practice-your-own-mistakes-solved = 自分の悪手、詰めオセロ、定石を、身につくまで。
practice-lines-go-count = 残りの進行：{ $count }
practice-this-line-comes = この進行は再び出題されます。
practice-you-know-this = この進行は覚えています。
practice-back-repertoire = レパートリーに戻る
practice-play-your-move = あなたの手を打ってください。
practice-as-good-squares = 同等の手：{ $squares }。
practice-scores = 評価値
practice-your-move = あなたの手
practice-your-repertoire-has = レパートリーの手は{ $squares }です。
practice-square-not-in = { $square }はレパートリーにありません。
practice-square-not-in-book = { $square }は定石にありません。
practice-square-loses-discs = { $square }は{ $discs }の損です。
practice-other-answers-reply = { other }は{ $reply }と応じます。
practice-square-leads-margin = { $square }の結果は{ $margin }です。
practice-line = 進行
practice-the-reply-loses = 応手の石損
practice-drill-these-lines = これらの進行を練習
practice-mark-moves-in = 定石ツリーで手に印をつける
practice-save-as-pgn = PGNで保存
practice-add-a-file = ファイルを追加
practice-press-star-beside = 定石ツリーで手の横の星を押すと追加できます。
practice-your-lines = あなたの進行
practice-sound-replies-you = 準備していない有力な応手
practice-answers = 解答

## The static site

site-full-model = 完全版モデル
site-starting = 起動中…
site-engine-has-not = エンジンが起動していません。
site-small-model = 小型モデル
site-levels-and-coach = 完全版の読み込み中は、各レベルとコーチはMontanoの小型モデルを使います。
site-levels-and-coach-use = 完全版を読み込めなかったため、各レベルとコーチはMontanoの小型モデルを使います。再読み込みしてお試しください。
site-levels-and-coach-use-model = 各レベルとコーチはモデル{ $name }を使います。
site-levels-and-coach-use-montanos = 各レベルとコーチはMontanoの完全版モデルを使います。
site-opening-book-loading = 定石データを読み込み中です。
site-opening-book-name = 定石データは{ $name }で、{ $positions }局面あります。
site-opening-book-montanos = 定石データはMontano独自のもので、{ $positions }局面あります。
site-use-model-or = 自分のモデルや定石データを使うには、.modelか.bookのファイルをこのページにドロップしてください。ファイルはこのブラウザーの中に残ります。
site-choose-a-file = ファイルを選択
site-this-browsers-storage = ブラウザーの保存領域がいっぱいです。対局は続けられますが、新しい手はタブを閉じると消えます。「棋譜」から対局を保存できます。空きを作るか、モデルを削除してください。
site-this-browsers-storage-turned = ブラウザーの保存領域が無効です。対局は続けられますが、新しい手はタブを閉じると消えます。「棋譜」から対局を保存できます。このサイトにデータの保存を許可してください。

## The board's panels

study-hints = ヒント
study-what-each-move = 各手の評価値
study-stable = 確定石
study-discs-can-never = 決して返らない石
study-mobility = 打てる所
study-where-each-side = 双方の打てる所
study-parity = 偶奇
study-empty-regions-odd = 奇数空きと偶数空き
study-no-hints-for = この局面のヒントはありません。
study-thinking = 考え中…
study-no-winner = 勝者なし
study-called-off = 取りやめ
study-number-move-black = { $number }. { $move }：黒{ $score }、石損{ $loss }
study-blacks-margin-after = 各手のあとの黒の石差と、各手の石損
study-discs-lost-up = 石損（最大{ $worst }）
study-last-position-obf = 最終局面（OBF）
study-game-as-diagram = 各手を番号つきの石で示した棋譜図
study-game-file = 棋譜ファイル
study-proved-all-moves = { $all }手中{ $proved }手を読み切り
study-deepening = 探索中
study-every-move-proved = すべての手を読み切りました
study-waiting-for-room = サーバーの空きを待っています
study-count-simulations = { $count }シミュレーション
study-count-nodes = { $count }ノード
study-line-after-each = 各手のあとの手順
study-play-out-line = { $move }の手順を並べる、{ $worth }
study-exact = 確定
study-score-by-book = 定石で{ $score }、誤差{ $error }
study-score-exactly-right = { $score }、的中率{ $confidence }%
study-about-score-give = 約{ $score }、誤差{ $error }
study-chance-win-percent = 勝率は{ $percent }%です。
study-best-move-for = 最善は{ $move }で、最終石差は{ $worth }です。以下{ $play }。
study-stable-inline = 確定石
study-stable-caption = 確定石：
study-ringed-disc-can = 輪のついた石は決して返りません。
study-open-to-black =
    { $side ->
        [black] 黒が打てる
       *[white] 白が打てる
    }
study-moves = 打てる所：
study-small-disc-shows = 小さな石は、そこに打てる側を示します。
study-odd-region-size =
    { $parity ->
        [odd] { $size }個の奇数空き
       *[even] { $size }個の偶数空き
    }
study-parity-caption = 偶奇：
study-odd-odd-regions = 奇数空き（しま模様）が{ $odd }か所、偶数空きが{ $even }か所。奇数空きは、先に打った側が手止まりを打ちやすくなります。
study-side-count-discs = { own }：{ $count }石
study-you = あなた
study-count-in-hand = 持ち石{ $count }
study-side-played-square = { own }が{ $square }に打ちました。
study-first-position = 最初の局面
study-previous-move = 前の手
study-next-move = 次の手
study-last-position = 最後の局面

## Tournaments

tournaments-games-no-longer = 無効になった対局
tournaments-replay = 再生
tournaments-on-real-boards = 実際の盤で
tournaments-one = 一局
tournaments-two-colours-swapped = 先後を替えて二局
tournaments-computer-players = コンピューターの選手
tournaments-add = 追加
tournaments-club-evening = 例会
tournaments-automatic = 自動
tournaments-rounds = 回戦数
tournaments-online-clock = オンラインの持ち時間
tournaments-games-each-pairing = 一組あたりの対局数
tournaments-name = 名前
tournaments-players = 選手
tournaments-one-on-each = 一行に一人ずつ。あとからも参加できます。
tournaments-format = 方式
tournaments-people-play = 対局の場所
tournaments-create-the-tournament = 大会を作成
tournaments-bye = 不戦勝
tournaments-score-as-side =
    { $outcome ->
        [won] { own }番で{ $opponent }に{ $score }の勝ち
        [lost] { own }番で{ $opponent }に{ $score }の負け
       *[drawn] { own }番で{ $opponent }と{ $score }の引き分け
    }
tournaments-kifu-of-title = { $title }の棋譜
tournaments-left = 棄権
tournaments-at-random = 抽選
tournaments-underlined-one-opens = 下線のある対局は棋譜を開けます。
tournaments-each-game-shows =
    { $format ->
        [swiss] 各対局には、相手の順位、本人の色、本人を先にした石数を示します{ $marks }。
       *[other] 各対局には、本人の色と、本人を先にした石数を示します{ $marks }。
    }
tournaments-cross-table = 星取表
tournaments-scroll-sideways-for = 横にスクロールすると対局を表示 →
tournaments-table = 順位表
tournaments-round-number = { $number }回戦
tournaments-points = 勝ち点
tournaments-discs = 石数
tournaments-this-links-key = このリンクのキーは、この大会のものではありません。
tournaments-take-this-seat = ここでこの席に着く
tournaments-seat-of-name = { $name }の席
tournaments-whoever-has-seats = 席のリンクを持つ人は、その選手の代わりに打てます。自分のリンクを持つ選手は、そこから対局に入れます。
tournaments-links-game = 対局へのリンク
tournaments-for-spectators = 観戦者用
tournaments-it-shows-this = この選手の各回戦の組み合わせを表示し、オンライン対局の席へ案内します。
tournaments-players-link = 選手用リンク
tournaments-for-name-alone = { $name }専用
tournaments-keep-this-one = 大切に保管してください。別のブラウザーから大会を運営する唯一の方法です。各選手のリンクは「選手」にあります。
tournaments-organisers-link = 主催者用リンク
tournaments-link-for-anyone = 誰でも見られるリンク
tournaments-text = テキスト
tournaments-the-table = 順位表
tournaments-games-played-online = オンラインの対局
tournaments-everything-for-tournament = すべて（tournamentコマンド用）
tournaments-journal = ジャーナル
tournaments-name-wins-tournament = { $name }の優勝です。
tournaments-name-comes-first = { $name }は{ $others }とすべてのタイブレークで並び、抽選で1位です。
tournaments-its-pairings-its = 組み合わせ、順位表、オンライン対局が全員から消え、元に戻せません。「ダウンロード」でコピーを残せます。
tournaments-delete-this-tournament = この大会を削除しますか？
tournaments-pairings = 組み合わせ
tournaments-show = 表示
tournaments-delete-the-tournament = 大会を削除
tournaments-enter-players-and = 選手を入力すると、各回戦の組み合わせと、誰でも見られる順位表ができます。対局はオンラインでも実際の盤でも行えます。
tournaments-tournaments = 大会
tournaments-organiser = 主催者
tournaments-following = 観戦中
tournaments-those-you-hold = 主催、参加、観戦している大会がここに表示されます。
tournaments-new-tournament = 新しい大会
tournaments-your-tournaments = あなたの大会
tournaments-clock-has-been = 時計が動き始めました。
tournaments-your-opponent-waiting = 相手が待っています。
tournaments-your-next-game = 次の対局はここに表示されます。
tournaments-you-finished-in = 抽選の結果、{ $rank }位でした。
tournaments-you-finished-in-place = { $rank }位でした。
tournaments-you-have-withdrawn = 棄権しました。
tournaments-you-have-bye = この回戦は不戦勝です。
tournaments-you-sit-out = この回戦は休みです。
tournaments-side-against-opponent = { own }番、相手は{ $opponent }
tournaments-game-yours-no = あなたの対局が一つ無効になりました。
tournaments-result-black-against = { $black } 対 { $white }の結果
tournaments-end-online-game = この結果でオンライン対局を終了しますか？
tournaments-end-it = 終了する
tournaments-save-the-result = 結果を保存
tournaments-correct = 訂正
tournaments-links = リンク
tournaments-play-online = オンラインで対局
tournaments-the-clock-waits = 時計は止まっています。
tournaments-clock-running = 時計が動いています。
tournaments-start-the-clock = 時計を動かす
tournaments-forfeit = 不戦敗
tournaments-online = オンライン
tournaments-pair-round-number = { $number }回戦を組む
tournaments-add-a-round = 回戦を追加
tournaments-take-back = 取り消す
tournaments-waiting-for-waiting = { $waiting }局の結果待ち
tournaments-add-players-first = 先に選手を追加してください。二人必要です。
tournaments-no-round-paired = 組み合わせはまだありません
tournaments-entered-who = 参加：{ $who }
tournaments-bye-who = 不戦勝：{ $who }
tournaments-sitting-out-who = 休み：{ $who }
tournaments-rename = 名前を変更
tournaments-return-anyway = それでも復帰
tournaments-left-with-no = 退出（欠場なし）
tournaments-withdrawn = 棄権
tournaments-link = リンク
tournaments-return = 復帰
tournaments-enter-anyway = それでも登録
tournaments-a-computer = コンピューター
tournaments-add-anyway = それでも追加
tournaments-add-a-computer = コンピューターを追加
tournaments-number-of-rounds = 回戦数
tournaments-new-player = 新しい選手
tournaments-enter = 登録
tournaments-entries-and-withdrawals = 参加と棄権は次の回戦から有効です。組み合わせ済みの対局には結果が必要です。
tournaments-moves-are-kept = 棋譜は「無効になった対局」に残ります。
tournaments-blacks-discs-then = 黒、白の順で石数を入力します。不戦なら 64-0 forfeit、両者不在なら 0-0 forfeit です。
tournaments-only-discs-discs = 合計が{ $discs }石しかありません。空きマスを含めると{ $result }になります。
tournaments-did-game-end = 空きマスを残して終局しましたか？
tournaments-count-it-as = { $result }とする
tournaments-reason-for-players = 選手に伝える理由
tournaments-result = 結果
tournaments-correct-the-result = 結果を訂正
tournaments-clear-the-result = 結果を消去
tournaments-players-their-game = { $players }：{ $moves }の対局と、その結果{ $result }は無効になります。
tournaments-players-its-result = { $players }：結果{ $result }は無効になります。
tournaments-open-new-online = 二人の新しいオンライン対局を開く
tournaments-clear-this-game = この対局を無効にしますか？
tournaments-clear-the-game = 対局を無効にする
tournaments-this-ends-count = 進行中の{ $count }局が終了します：
tournaments-take-back-pairings = { $round }回戦の組み合わせを取り消しますか？
tournaments-both = 両者
tournaments-who-loses-game = 負けとする側
tournaments-give-a-forfeit = 不戦敗の裁定
tournaments-give-the-forfeit = 不戦敗にする
tournaments-tournament-over = 大会は終了しています。
tournaments-last-round-has = 最終回戦の組み合わせは済んでいます。
tournaments-bringing-in-name =
    { $format ->
        [swiss] { $name }を加えると、回戦が増えて大会が再開し、順位が変わることがあります。
       *[other] { $name }を加えると、足りない対局のために大会が再開し、順位が変わることがあります。
    }
tournaments-reopen-the-tournament = 大会を再開しますか？
tournaments-swiss = スイス式
tournaments-few-rounds-each = 成績の近い相手と、数回戦を行います。
tournaments-round-robin = 総当たり
tournaments-everyone-meets-everyone = 全員が一度ずつ対戦します。
tournaments-double-round-robin = 二回総当たり
tournaments-everyone-meets-everyone-twice = 全員が黒と白で一度ずつ対戦します。
tournaments-gauntlet = ガントレット
tournaments-first-player-meets = 最初の選手が、ほかの全員と対戦します。
tournaments-by-forfeit = 不戦
tournaments-on-time = 時間切れ
tournaments-by-resignation = 投了
tournaments-by-agreement = 合意
tournaments-black-against-white = { $black } 対 { $white }
tournaments-count-players = { $count }人
tournaments-games-games-pairing = 一組{ $games }局
tournaments-not-started = 開始前
tournaments-round-number-last = 全{ $last }回戦の{ $number }回戦

## Training

training-play-a-generation = 世代を選んで対局
training-generation-number-best =
    { $note ->
        [best] 第{ $number }世代（最良）
        [start] 第{ $number }世代（開始時）
       *[other] 第{ $number }世代
    }
training-hours-h-minutes = { $hours }時間{ $minutes }分
training-strength = 強さ
training-elo-over-runs = 第0世代とのElo差と、その95%区間
training-on-fixed-scale = 32シミュレーションでの固定尺度と、その95%区間
training-rating = レーティング
training-against-targets-move = 学習とともに変わる目標に対する値
training-training = 学習
training-held-out = 検証
training-self-play-speed = 自己対局の速さ
training-games-a-second = 局/秒
training-training-speed = 学習の速さ
training-samples-a-second = サンプル/秒
training-samples = サンプル
training-run-in-folder = フォルダー{ $name }の学習の様子です。
training-plots-put-other = グラフには、ほかの学習も学習時間に沿って、検証損失とともに並べています。
training-no-generation-has = 終わった世代はまだありません。最初の世代は自動的に表示されます。
training-generation = 世代
training-value-error = 評価の誤差
training-simulations = シミュレーション
training-time = 時間
training-latest-generations = 最近の世代
training-generations = 世代数
training-best-generation-number = 最良：第{ $number }世代
training-games-played = 対局数
training-play-generation-number = 第{ $number }世代と対局
training-title-count-runs = { $count }件の学習の{ $title }
training-title-over-last = { $last }世代にわたる{ $title }
