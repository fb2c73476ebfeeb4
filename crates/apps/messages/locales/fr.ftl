### French, model-translated from `en.ftl`. `docs/languages.md` says how to correct it.

## Sides. A message that has a $side can name that side and its opponent.

own =
    { $side ->
        [black] Noir
       *[white] Blanc
    }
other =
    { $side ->
        [black] Blanc
       *[white] Noir
    }
verbatim = { $text }

## Reasons

reason-search = Pas d’idée simple : seule la suite montre pourquoi { $best } est meilleur.
reason-wipe-out = Laisse { other } retourner tous les pions avec { $reply }.
reason-corner = Donne aussitôt le coin { $corner } à { other }.
reason-missed-corner =
    { $played ->
        [x-square] Le coin { $corner } était à prendre, et { $move } est une case X.
        [corner] Le coin { $corner } valait plus que { $move }.
       *[other] Le coin { $corner } était à prendre.
    }
reason-forced-corner =
    { $by ->
        [best] Manque { $best }, après quoi chaque coup de { other } donne un coin.
       *[reply] Permet { $reply }, après quoi chaque coup de { own } donne un coin.
    }
reason-x-square =
    { $when ->
        [early] Une case X prématurée, qui risque de coûter le coin { $corner }.
       *[late] Une case X, qui coûtera le coin { $corner }.
    }
reason-c-square = Une case C isolée, que { other } peut attaquer pour gagner le coin { $corner }.
reason-stoner-trap =
    { $by ->
        [best] Manque un piège de Stoner : après { $square }, l’attaque en { $attack } gagne le coin { $corner }.
       *[reply] Permet un piège de Stoner : après { $square }, l’attaque de { other } en { $attack } gagne le coin { $corner }.
    }
reason-wedge =
    { $by ->
        [best] Manque l’insertion en { $square }, entre deux pions de { other }.
       *[reply] Laisse { other } s’insérer en { $square }, entre deux pions de { own }.
    }
reason-unbalanced-edge = Prend le bord de cinq { $edge }, que { other } peut attaquer en sacrifiant un coin.
reason-diagonal =
    { $by ->
        [best] Manque { $square } : { own } contrôlerait la diagonale, et cette case X ne donne pas encore le coin.
       *[reply] Laisse { other } jouer sans risque la case X { $square }, car { other } contrôle alors la diagonale.
    }
reason-parity =
    { $parity ->
        [even] Perd la parité : { $move } entre dans un trou pair de { $size } cases, où { other } joue le dernier.
       *[odd] Perd la parité : { $best } entre dans un trou impair de { $size } cases, où { other } joue maintenant le dernier.
    }
reason-last-move = Donne à { other } le dernier coup de la partie, en { $square }. Après { $best }, il revient à { own }.
reason-swindle = Laisse { other } jouer à la fois { $first } et { $second }. Après { $best }, { own } y joue en dernier.
reason-access =
    { $by ->
        [best] Perd l’accès à { $square }, un coup tranquille que { own } devait jouer d’abord.
       *[reply] Donne à { other } l’accès à { $square }, un coup tranquille qu’il n’avait pas.
    }
reason-tempo = Perd un temps : { $best } est un coup tranquille pour les deux camps, et { other } le prend.
reason-frontier = Crée un mur : { own } a { $discs } pions en frontière, contre { $bestDiscs } après { $best }. { other } a donc { $moves } coups au lieu de { $bestMoves }.
change-win-loss = Change un gain en défaite.
change-win-draw = Change un gain en nulle.
change-draw-loss = Change une nulle en défaite.

## Reports and the terminal

phase-opening = Ouverture
phase-midgame = Milieu
phase-endgame = Finale
report-title = Bilan
report-figures = Les chiffres sont des pions. Les entiers sont exacts, les décimaux sont des estimations.
report-game = Partie { $number } : { $black } contre { $white }
report-number = Coup
report-side = Camp
report-played = Joué
report-best = Meilleur
report-lost = Perte
report-lead = Avance de Noir
report-why = Pourquoi
report-given = imposé
report-book = livre
report-then = Suite : { $line }
report-costliest = Coups les plus coûteux
report-no-loss = Aucun coup ne perd de pion.
report-every-move = Tous les coups
report-players = Joueurs
report-player = Joueur
report-games = Parties
report-all = Tout
report-best-moves = Meilleurs coups
report-per-move = Pions perdus par coup
report-graph = Avance de Noir après chaque coup
report-leads = { own } mène
report-mistake = { $number }. { $move } perd { $loss } ; le meilleur est { $best }.
coach-hints =
    { $kind ->
        [exact] Votre avance exacte en pions : { $scores }
        [book] Votre avance en pions, selon le livre : { $scores }
       *[estimate] Votre avance estimée en pions : { $scores }
    }
coach-chance = Vos chances de gain : { $percent } %
coach-stable = Pions définitifs, entre crochets : Noir { $black }, Blanc { $white }.
coach-mobility = Coups : Noir { $black } (b), Blanc { $white } (w). Les deux peuvent jouer sur un *.
coach-parity = Chaque case vide indique la taille de son trou. Trous impairs : { $odd }, pairs : { $even }. Qui joue le premier dans un trou impair y joue en général le dernier.
coach-totals = { own } a perdu { $loss } pions par coup, et a trouvé le meilleur coup { $best } fois sur { $moves }.
coach-try = Tapez try N pour rejouer à partir du coup N.

## What a lesson says of a move

answer-taken = { $square } est occupée. Un pion se pose sur une case vide.
answer-illegal = { $square } n’encadre aucun pion de { other } : ce n’est pas un coup.
answer-flips =
    { $discs ->
        [one] { $square } retourne { $discs } pion.
       *[other] { $square } retourne { $discs } pions.
    }
answer-lines =
    { $square } retourne { $discs } { $discs ->
        [one] pion
       *[other] pions
    } sur { $lines } { $lines ->
        [one] ligne
       *[other] lignes
    }.
answer-replies =
    { $moves ->
        [one] Après { $square }, { other } a { $moves } coup.
       *[other] Après { $square }, { other } a { $moves } coups.
    }
answer-no-corner = Après { $square }, { other } n’atteint aucun coin.
answer-open-corner = Après { $square }, { other } peut prendre { $squares }.
answer-stable =
    { $discs ->
        [one] Après { $square }, vous avez { $discs } pion définitif.
       *[other] Après { $square }, vous avez { $discs } pions définitifs.
    }
answer-passes = Après { $square }, { other } passe, tout simplement.
answer-wins-corner = Quoi que réponde { other }, vous prenez ensuite un coin.
answer-escapes = Après { $square }, { other } joue { $reply }, et vous n’atteignez aucun coin.
answer-not-edge = { $square } n’est pas sur un bord.
answer-safe-edge = Aucune réponse ne retourne votre pion en { $square }.
answer-flipped-back = { other } reprend { $square } en jouant { $squares }.
answer-wedge = { $square } est entre deux pions de { other }.
answer-no-wedge = { $square } n’est pas entre deux pions de { other }.
answer-noise =
    { $count ->
        [one] Les pions que retourne { $square } touchent { $count } case vide.
       *[other] Les pions que retourne { $square } touchent { $count } cases vides.
    }
answer-theirs = { $square } était aussi le coup le plus tranquille de { other }.
answer-shared = { other } pouvait aussi jouer { $square }, mais avait plus tranquille.
answer-private = { other } ne pouvait pas jouer { $square } : rien ne pressait.
answer-region =
    { $parity ->
        [odd] { $square } est dans un trou impair, de taille { $size }.
       *[even] { $square } est dans un trou pair, de taille { $size }.
    }
answer-count = À partir de { $from } pions : { $changes }. Cela fait { $to }.
answer-count-pass = { own } doit passer en route.
answer-win = Vous gagnez { $yours }–{ $theirs }.
answer-draw = La partie est nulle.
answer-loss = Vous perdez { $yours }–{ $theirs }.
answer-not-x = { $square } n’est pas la case X d’un coin vide.
answer-safe-x = Après { $square }, toute la diagonale est à vous.
answer-unsafe-x = Après { $square }, { other } a encore un pion sur cette diagonale.
answer-attack = Si { other } répond à { $square } en prenant le coin, vous vous insérez à côté.
answer-no-attack = { $square } n’attaque pas le bord de cinq.
answer-trap = Après { $square }, vous menacez { $attack }, qui gagne le coin { $corner }.
answer-no-trap = { $square } ne tend aucun piège.
hint-directions = Regardez dans les huit directions depuis chaque case.
hint-flips = Un autre coup en retourne plus.
hint-replies = Un autre coup en laisse moins.
hint-corners = Suivez les bords et les grandes diagonales jusqu’à chaque coin vide.
hint-stable = Un autre coup en donne plus.
hint-win-corner = Trouvez un coup qui ne laisse aucune issue.
hint-safe-edge = Cherchez sur chaque bord un pion qui pourrait encadrer le vôtre.
hint-wedge = Cherchez un trou d’une case sur un bord.
hint-quiet = Un autre coup est plus tranquille.
hint-theirs = Demandez-vous ce que vous joueriez avec l’autre couleur.
hint-region = L’adversaire peut y avoir le dernier mot.
hint-count = Un autre coup finit avec plus de pions.
hint-x-square = Regardez les quatre cases X.

## The lesson on edge tactics

lesson-edge-tactics = Tactique des bords
lesson-edge-tactics-summary = Cases X, cases C, bords de cinq et piège de Stoner.
lesson-edge-tactics-1 = Les quatre cases marquées sont les cases X. Tant que son coin est vide, un pion posé là donne à l’adversaire de quoi retourner pour atteindre ce coin. En début de partie, il a tout le temps de trouver le chemin. Essayez g7, et cherchez un accès à h8.
lesson-edge-tactics-2 = Les huit cases marquées sont les cases C. À côté de vos pions, une case C est souvent saine. Isolée, elle est faible : l’adversaire joue sur le même bord, et prend le coin ou gagne une insertion.
lesson-edge-tactics-3 = Une case X peut être sûre un moment. Si tous les pions de sa grande diagonale sont à vous, l’adversaire n’a aucun appui et doit d’abord couper la diagonale.
lesson-edge-tactics-3-task = Jouez la case X qui vous laisse toute la diagonale.
lesson-edge-tactics-3-moral = Vous avez gagné un coup, et Blanc doit chercher à couper.
lesson-edge-tactics-4 = Cinq pions alignés sur un bord, avec une case C vide, forment un bord de cinq. On l’attaque en offrant le coin du côté ouvert. Si Blanc prend ce coin, vous vous insérez dans le trou, et gagnez l’autre coin avec tout le bord.
lesson-edge-tactics-4-task = Attaquez le bord de cinq de Blanc.
lesson-edge-tactics-4-moral = Blanc ne peut pas se permettre le coin : ce coup était gratuit.
lesson-edge-tactics-5 = Un piège de Stoner commence par une case X qui contrôle la diagonale. Vous attaquez ensuite le bord faible voisin. Pour reprendre ce pion, Blanc devrait aussi retourner la case X, et vous donner son coin.
lesson-edge-tactics-5-task = Tendez le piège de Stoner.
lesson-edge-tactics-5-moral = Blanc aura peut-être le coin proche, mais vous aurez l’autre et son bord.

## Opponents

strategy-flips = Maximisation
strategy-corners = Coins
strategy-edges = Bords
strategy-mobility = Mobilité
strategy-tempo = Temps
strategy-flips-summary = Retourne autant de pions que possible.
strategy-corners-summary = Prend les coins, et en tire des pions définitifs.
strategy-edges-summary = Prend les cases de bord qu’il peut garder.
strategy-mobility-summary = Vous laisse peu de coups, et de mauvais.
strategy-tempo-summary = Prend d’abord votre meilleur coup tranquille, et garde le dernier coup d’un trou.
level-name =
    { $level ->
        [1] Débutant
        [2] Novice
        [3] Amateur
        [4] Club
        [5] Tournoi
        [6] Maître
        [7] Champion
        [8] Surhumain
        [9] Moteur
        [10] Moteur fort
       *[max] Pleine force
    }
level-summary =
    { $level ->
        [1] Se jette sur les pions et les coins, sans guère calculer.
        [2] Se jette sur les pions et les coins, sans guère calculer.
        [3] Voit quelques dangers, mais reste gourmand.
        [4] Voit quelques dangers, mais reste gourmand.
        [5] Joue la position, et se trompe de temps en temps.
        [6] Joue la position, et se trompe de temps en temps.
        [7] Juge bien, et voit quelques coups à l’avance.
        [8] Juge bien, et voit quelques coups à l’avance.
        [9] Calcule loin, et compte la finale.
        [10] Calcule loin, et compte la finale.
       *[max] Ne retient rien, et connaît les ouvertures.
    }

## What a stored game says of its ending

remark-called-off = { $name } a annulé la partie avant le premier coup.
remark-ruled = L’organisateur a fixé ce résultat.
remark-both-forfeit = Les deux joueurs perdent cette partie par forfait.
remark-round = L’organisateur a annulé la ronde { $round }.
remark-round-why = L’organisateur a annulé la ronde { $round } : { $reason }
remark-cleared = L’organisateur a effacé cette partie.
remark-cleared-why = L’organisateur a effacé cette partie : { $reason }

## A tournament's legend

legend-places = Le classement se fait aux points, puis au BQ, puis aux pions, puis au sort.
legend-quotient =
    { $weight ->
        [0] Le BQ, quotient de Brightwell, additionne les pions du joueur sur toutes ses parties.
       *[other] Le BQ, quotient de Brightwell, additionne les pions du joueur + { $weight } × les points de l’adversaire sur toutes ses parties.
    }
legend-bye =
    { $format ->
        [swiss] Une exemption vaut un gain par { $discs } ; une ronde manquée ne rapporte rien.
       *[other] Une exemption vaut un gain par { $discs }, tout comme une rencontre avec un joueur déjà parti.
    }
legend-neutral =
    { $weight ->
        [0] { $neutral }
       *[other] { $neutral } + { $weight } × ses propres points
    }
legend-unplayed =
    { $format ->
        [swiss] Une exemption, une ronde manquée ou une partie contre un joueur parti ajoute { legend-neutral } au BQ.
       *[other] Une exemption ou une partie contre un joueur parti ajoute { legend-neutral } au BQ.
    }
legend-elo = L’Elo est l’écart à la moyenne du tournoi, avec son intervalle à 95 %.
legend-repeats = Parties qui en répètent d’autres : { $repeats }. L’Elo compte une seule fois une paire répétée.

## The other lessons

lesson-rules = Les règles
lesson-rules-summary = Encadrez des pions pour les retourner, et finissez avec plus que l’adversaire.
lesson-rules-1 = Noir et Blanc posent un pion à tour de rôle. Il doit encadrer une ligne droite de pions adverses entre lui et un pion de sa couleur. Les pions encadrés sont retournés. Noir commence, et les points montrent où.
lesson-rules-2 = Une ligne peut être horizontale, verticale ou diagonale, et ne doit pas avoir de trou. Une case qui n’encadre rien n’est pas un coup. Cette fois, il n’y a pas de points.
lesson-rules-2-task = Trouvez un coup légal.
lesson-rules-2-moral = Un coup ne demande rien de plus.
lesson-rules-3 = Un pion peut encadrer plusieurs lignes, qui sont alors toutes retournées. Les pions retournés n’en retournent pas d’autres.
lesson-rules-3-task = Trouvez le coup qui retourne dans trois directions.
lesson-rules-3-moral = On ne peut pas choisir de laisser une ligne encadrée.
lesson-rules-4 = Un camp qui n’a pas de coup passe, et l’autre rejoue. Un camp qui a un coup doit jouer, même à contrecœur.
lesson-rules-4-task = Laissez Blanc sans coup.
lesson-rules-4-moral = Blanc passe, et vous rejouez.
lesson-rules-5 = La partie finit quand aucun camp ne peut jouer, en général quand le plateau est plein. Le camp qui a le plus de pions gagne, et les cases vides vont au vainqueur. Jouez cette partie jusqu’au bout.
lesson-rules-6 = Ce sont les règles modernes, connues sous le nom d’Othello. Dans le Reversi de 1876, le plateau est vide au départ et Blanc commence. Les quatre premiers pions vont au centre sans rien retourner : le départ peut être croisé ou parallèle. Chaque camp n’a que ses 32 pions, et passe quand il n’en a plus.
lesson-counting = Compter une finale
lesson-counting-summary = À quelques cases de la fin, calculez le résultat au lieu de deviner.
lesson-counting-1 = Ne retenez qu’un nombre : vos pions. Votre coup ajoute ceux qu’il retourne, plus celui que vous posez. Une réponse retire ceux qu’elle retourne. On gagne à 33. Ici, Noir en a 36. c8 en retourne un, soit 38, et d8 de Blanc en prend cinq, ce qui laisse 33. Comptez maintenant d8 d’abord, et vérifiez sur le plateau.
lesson-counting-2 = Il reste deux cases, donc deux ordres à compter. Un pion que vous retournez peut être repris, ou donner une nouvelle ligne à Blanc.
lesson-counting-2-task = Trouvez le coup gagnant.
lesson-counting-2-moral = Le coup qui retourne le plus aurait perdu.
lesson-counting-3 = À trois cases, attendez-vous à la pire réponse pour vous. À ce stade, un coin ne vaut que les pions qu’il rapporte.
lesson-counting-3-task = Trouvez le coup gagnant.
lesson-counting-3-moral = Prendre d’abord le coin aurait perdu.
lesson-counting-4 = Après chaque coup, vérifiez que Blanc a bien une réponse. S’il passe, vous avez une case de plus, et le dernier coup change de camp.
lesson-counting-4-task = Trouvez le coup gagnant.
lesson-counting-4-moral = Vous avez joué trois des quatre derniers coups.
lesson-flips = Retourner le plus
lesson-flips-summary = La première idée de chacun : quand elle échoue, et quand elle est juste.
lesson-flips-1 = Le camp qui a le plus de pions gagne : chacun essaie donc d’abord d’en retourner le plus possible. Pour cela, additionnez toutes les lignes qu’un coup encadre.
lesson-flips-1-task = Trouvez le coup qui retourne le plus de pions.
lesson-flips-1-moral = Mais ce n’est pas le meilleur ici. L’étape suivante montre pourquoi la gourmandise peut échouer.
lesson-flips-2 = Blanc a 20 pions contre vos 2, et il est perdu. Les pions peuvent être retournés sans cesse : une avance précoce compte peu. Pire, Blanc a besoin de vos pions pour jouer, et il n’y en a presque pas.
lesson-flips-2-task = Laissez Blanc sans coup.
lesson-flips-2-moral = Avec tous ces pions, Blanc ne peut que regarder.
lesson-flips-3 = Dans les derniers coups, le temps manque pour tout reprendre. Retourner beaucoup est alors souvent juste.
lesson-flips-3-task = Trouvez le coup qui retourne le plus de pions.
lesson-flips-3-moral = C’est le seul coup gagnant. Soyez modeste au début et gourmand à la fin.
lesson-corners = Les coins
lesson-corners-summary = Gagnez des pions impossibles à retourner, et étendez-vous à partir d’eux.
lesson-corners-1 = Aucune ligne ne traverse un coin : un pion n’y est jamais encadré. On n’atteint un coin que par-dessus l’une des trois cases voisines marquées. Tant qu’un coin est vide, évitez-les si possible, surtout celle de la diagonale.
lesson-corners-2 = Un pion qui ne peut plus être retourné est dit définitif. Un coin l’est, tout comme une rangée continue de vos pions qui en part le long du bord. Blanc vient d’être imprudent.
lesson-corners-2-task = Gagnez autant de pions définitifs que possible.
lesson-corners-2-moral = Ils seront tous à vous à la fin.
lesson-corners-3 = Avant chaque coup, demandez-vous si l’adversaire pourra prendre un coin. Ici, le dernier pion de Blanc est une menace.
lesson-corners-3-task = Trouvez le seul coup qui tient Blanc à l’écart des coins.
lesson-corners-3-moral = Vous avez retourné le pion qui créait la menace.
lesson-corners-4 = Les pions marqués sont définitifs. Ils abritent leurs voisins : un tel groupe peut s’étendre sur les deux bords depuis son coin, puis vers l’intérieur.
lesson-corners-4-task = Rendez définitifs autant de nouveaux pions que possible.
lesson-corners-4-moral = Une case voisine d’un coin vide est sûre si votre pion ne peut pas y être retourné.
lesson-edges = Les bords
lesson-edges-summary = Prenez les cases de bord que vous pouvez garder, et exploitez les trous.
lesson-edges-1 = Un pion du centre peut être encadré sur quatre lignes. Un pion de bord ne peut l’être que le long de ce bord : il dure, et sert d’appui à vos lignes à travers le plateau.
lesson-edges-2 = Un pion de bord est en danger quand sa rangée a l’autre couleur à un bout et une case vide à l’autre. Trois cases de bord vous sont ouvertes ici.
lesson-edges-2-task = Prenez une case de bord que Blanc ne peut pas reprendre.
lesson-edges-2-moral = Vous avez aussi sauvé h6, et le bord est à vous.
lesson-edges-3 = Un pion posé entre deux pions adverses n’est pas retourné : seul un nouveau coup encadre. Sur un bord, cela s’appelle une insertion, et il est difficile de s’en défaire.
lesson-edges-3-task = Insérez-vous.
lesson-edges-3-moral = Si Blanc prolonge un jour ce bord jusqu’à côté d’un coin, ce coin est à portée.
lesson-edges-4 = Un long bord troué peut être une faiblesse. Blanc vient de prendre le coin h8, mais regardez le reste du bord sud.
lesson-edges-4-task = Trouvez le coup qui assure un coin.
lesson-edges-4-moral = Le pion inséré est imprenable, et il encadre tout le bord depuis a8.
lesson-mobility = La mobilité
lesson-mobility-summary = Laissez peu de coups à l’adversaire, jusqu’à ce qu’il n’ait que les mauvais.
lesson-mobility-1 = Personne ne donne un coin tant qu’il a autre chose à jouer. Les forts joueurs luttent donc pour le choix : beaucoup de coups pour eux, peu pour l’adversaire. Les marques montrent où Blanc pourrait jouer.
lesson-mobility-1-task = Laissez à Blanc le moins de coups possible.
lesson-mobility-1-moral = Vous avez retourné un pion qui servait d’appui à Blanc.
lesson-mobility-2 = Vos pions qui touchent des cases vides forment votre frontière, marquée ici. C’est par-dessus eux que joue l’adversaire. Un coup tranquille ne retourne que des pions intérieurs, et donne donc peu.
lesson-mobility-2-task = Trouvez le coup dont les pions retournés ne touchent aucune case vide.
lesson-mobility-2-moral = Un coup tranquille garde vos pions dedans et ceux de Blanc dehors.
lesson-mobility-3 = Les pions de Blanc forment un mur en haut et à gauche, et Blanc ne peut pas jouer au-delà. Ne percez pas ce mur. Ôtez plutôt à Blanc son dernier coup sûr.
lesson-mobility-3-task = Ne laissez à Blanc que des coups qui vous donnent un coin.
lesson-mobility-3-moral = Blanc ne peut pas passer tant qu’il a un coup, si mauvais soit-il.
lesson-tempo = Les temps
lesson-tempo-summary = Prenez d’abord le meilleur coup tranquille adverse, et gardez le dernier coup d’un trou.
lesson-tempo-1 = Un coup tranquille laisse passer un tour sans dommage, et le premier qui en manque doit ouvrir le jeu. Certaines cases sont tranquilles pour les deux camps. En prendre une vous donne un tour et en coûte un à l’adversaire : vous gagnez un temps.
lesson-tempo-1-task = Prenez la case qui est aussi le coup le plus tranquille de Blanc.
lesson-tempo-1-moral = Blanc doit maintenant trouver plus bruyant.
lesson-tempo-2 = Un bon coup que vous seul pouvez jouer se garde souvent. Pas celui que veulent les deux camps : jouez-le d’abord.
lesson-tempo-2-task = Prenez le meilleur coup tranquille de Blanc avant lui.
lesson-tempo-2-moral = Vos autres coups peuvent attendre.
lesson-tempo-3 = En fin de partie, les cases vides se groupent en trous. Le dernier coup d’un trou est le meilleur, car rien de proche ne peut le reprendre. Si les camps alternent dans un trou impair, comme celui qui est marqué, qui joue le premier joue aussi le dernier. Dans un trou pair, laissez l’adversaire commencer.
lesson-tempo-4 = Il reste deux trous. Comptez les cases de chacun avant de choisir.
lesson-tempo-4-task = Jouez là où vous pouvez avoir le dernier coup.
lesson-tempo-4-moral = C’est le seul coup gagnant, bien qu’il retourne le moins.

## The page's frame

nav-sections = Rubriques
nav-play = Jouer
nav-online = En ligne
nav-lessons = Leçons
nav-practice = Exercices
nav-analysis = Analyse
nav-library = Bibliothèque
nav-tournaments = Tournois
nav-training = Apprentissage
nav-offline = La connexion est perdue. Nouvel essai…
about-engine = Un moteur avec lequel le serveur a été lancé.
replay-play = Lecture
training-loss = Perte
training-best = Meilleure

## The kinds of reason, as headings

idea-wipe-out = Anéantissement
idea-corner = Coin donné
idea-missed-corner = Coin manqué
idea-forced-corner = Coin forcé
idea-x-square = Case X
idea-c-square = Case C
idea-stoner-trap = Piège de Stoner
idea-wedge = Insertion
idea-unbalanced-edge = Bord de cinq
idea-diagonal = Diagonale
idea-parity = Parité
idea-swindle = L’arnaque
idea-last-move = Le dernier coup
idea-access = Accès
idea-tempo = Temps
idea-frontier = Mur

## Errors. The page finds each by its English text, so that must be as the code has it.

error-no-answer = le serveur ne répond pas
error-deleted = cela a été supprimé
error-backup = { $file } n’est pas un fichier complet enregistré par ce Montano : rien n’a changé
error-restore = le stockage de ce navigateur est plein ou désactivé : tout n’a pas été restauré
error-unreadable-storage = les données de ce navigateur sont illisibles ({ $cause }). Rechargez pour réessayer
error-no-page = cette page n’existe pas
error-no-library-page = la bibliothèque n’a pas cette page
error-no-practice = ce type d’exercice n’existe pas
error-no-lesson = cette leçon n’existe pas
error-no-step = la leçon n’a pas cette étape
error-no-game = cette partie n’existe pas
error-no-tournament = ce tournoi n’existe pas
error-no-run = ce serveur n’a pas d’apprentissage à montrer ; lancez-le avec --run DIR
error-no-imitated = la bibliothèque n’a aucune partie de { $player } avec cette couleur
error-no-opening = aucune ouverture ne s’appelle { $name }
error-large-file = un fichier fait au plus { $size } Mio
error-large-text = un texte collé fait au plus { $size } Mio
error-archive = décompressez-le d’abord, puis ajoutez ses fichiers
error-library-full = une bibliothèque contient { $max } parties ; retirez d’abord des fichiers
error-no-games = il ne contient aucune partie
error-no-games-found = ni partie ni position
error-numbers-for-names = les joueurs ont des numéros pour noms tant que WTHOR.JOU n’est pas ajouté, et WTHOR.TRN pour les tournois
error-games-full = le stockage de ce navigateur est plein : ces parties disparaîtront avec cet onglet
error-games-off = le stockage de ce navigateur est désactivé : ces parties disparaîtront avec cet onglet
error-years = indiquez une année comme 1995, ou des années comme 1990-1995
error-one-colour = une position demande des pions des deux couleurs
error-no-move = aucun camp n’a de coup dans cette position
error-over-here = la partie est finie ici ; revenez à une position antérieure
error-over-there = la partie y est finie
error-none-finished = vous n’avez pas encore fini de partie ici
error-not-prepared = votre répertoire n’a plus de coup ici
error-not-booked = le livre n’a pas cette position
error-repertoire-start = un répertoire ne contient que des parties d’Othello depuis le départ habituel
error-side-lines = les variantes d’une partie comptent au plus { $max } coups en tout ; supprimez-en une d’abord
error-computer = l’ordinateur ne peut pas jouer : { $cause }
error-engine-stopped = le moteur s’est arrêté. Rechargez la page pour reprendre
error-engine-loading = le moteur n’a pas pu être chargé ({ $cause }). Vérifiez la connexion, puis rechargez
error-book-loading = le livre d’ouvertures n’a pas pu être chargé ({ $cause })
error-no-model = ce navigateur n’a pas de modèle nommé { $name } ; déposez son fichier ici
error-seat-empty = l’autre place est encore vide
error-no-free-seat = cette partie n’a pas de place libre
error-game-over = la partie est finie
error-time = le temps est écoulé
error-paused = la partie est en pause
error-moved-on = la partie a avancé
error-no-seat = vous n’avez pas de place dans cette partie
error-begun = la partie a commencé et ne peut plus être annulée
error-declined = votre proposition a été refusée
error-resign-first = votre adversaire joue encore ; abandonnez d’abord
error-silent = l’entraîneur se tait jusqu’à la fin de cette partie
error-contested = deux personnes jouent cette suite en ligne : l’ordinateur reste à l’écart
error-busy = le moteur est surchargé ; réessayez dans un instant
error-server-busy = le serveur est surchargé
error-reviews = trop de bilans sont en cours ; réessayez dans un instant
error-rate = trop de requêtes ; ralentissez
error-games-today = votre adresse a lancé trop de parties aujourd’hui
error-server-full = le serveur est plein : il garde { $max } parties
error-empty-name = un nom ne peut pas être vide
error-long-name = un nom compte au plus { $max } caractères
error-same-name = un joueur s’appelle déjà { $name }
error-organiser = seul l’organisateur peut modifier un tournoi
error-changed = la partie { $number } a changé entre-temps ; regardez-la de nouveau
error-two-players = une ronde demande deux joueurs
error-all-paired = toutes les rondes sont appariées
error-round-open = la ronde { $number } attend encore un résultat
error-round-results = la ronde a des résultats ; effacez-les d’abord
error-result-form = un résultat donne les pions de Noir, puis ceux de Blanc, comme 33-31
error-result-discs = une partie finit avec { $min } à 64 pions, pas { $result }

## The analysis desk

analysis-hints-on-board = Conseils sur le plateau
analysis-turn-the-board = Tourner le plateau
analysis-mirror-the-board = Plateau en miroir
analysis-this-move = Ce coup
analysis-line-move = La suite de { $move }
analysis-move-number-line = coup { $number } de la suite
analysis-played-in-game = joué dans la partie
analysis-played-next = joué ensuite
analysis-side-line = variante
analysis-lost-discs = a perdu des pions
analysis-better = mieux
analysis-was-better = était meilleur
analysis-date = Date
analysis-players-and-event = Joueurs et tournoi
analysis-press-disc-again = Appuyez de nouveau sur un pion pour l’ôter. Une position composée suit les règles d’Othello.
analysis-set-up-position = Composer une position
analysis-disc-to-place = Pion à poser
analysis-to-move = Trait
analysis-clear = Vider
analysis-open-empty-board = Ouvrir un plateau neuf
analysis-open-first-count =
    { $count ->
        [one] Ouvrir { $count } coup
       *[other] Ouvrir les { $count } premiers coups
    }
analysis-open-game-without = Ouvrir la partie sans ses variantes
analysis-link-may-have = Le lien est peut-être tronqué ou mal saisi.
analysis-analysis = Analyse
analysis-open-a-game = Ouvrir une partie
analysis-set-up = Composer
analysis-play-on = Continuer
analysis-comments-game-may = Les commentaires d’une partie comptent au plus { $max } caractères en tout.
analysis-comment = Commenter
analysis-promote = Promouvoir
analysis-make-this-side = Faire de cette variante la ligne principale
analysis-delete-this-move = Supprimer ce coup et les suivants
analysis-moves-and-comments = Coups et commentaires
analysis-comment-on-number = Commentaire sur { $number }. { $move }
analysis-comment-on-game = Commentaire sur la partie
analysis-loses-discs = perd { $discs }
analysis-side-line-group = Variante
analysis-moves-such-as = Des coups comme f5d6c3, même entourés de texte, un nom d’ouverture, un plateau, une grille de numéros, PGN, GGF, SGF, CSV ou JSON ; en fichier, aussi le .edx d’Edax. Les archives WTHOR et les lots de fichiers vont à la bibliothèque.
analysis-count-games-found =
    { $count ->
        [one] { $count } partie trouvée
       *[other] { $count } parties trouvées
    }
analysis-keep-in-library = Garder dans la bibliothèque
analysis-open = Ouvrir
analysis-paste-game-or = Collez une partie, ou choisissez ou déposez un fichier.
analysis-paste-game-or-position = Collez une partie ou une position
analysis-rules-if-it = Règles, à défaut d’indication
analysis-encoding-file = Encodage d’un fichier
analysis-new-board = Nouveau plateau
analysis-practise-these-mistakes = Travailler ces erreurs
analysis-play-on-from = Continuer à partir d’ici
analysis-the-reviews-progress = Avancement du bilan
analysis-review = Bilan
analysis-checking-mistakes-round = Vérification des erreurs, passe { $round }…
analysis-reviewing-the-game = Examen de la partie…
analysis-once-board-has = Dès que le plateau a des coups, ils peuvent être examinés.
analysis-review-these-moves = Examiner ces coups
analysis-again-with-four = De nouveau, avec quatre fois plus de recherche
analysis-review-deeper = Approfondir
analysis-only-the-worst = Seulement les pires
analysis-all-count-mistakes =
    { $count ->
        [one] { $count } erreur en tout
       *[other] Les { $count } erreurs
    }
analysis-best-moves-moves =
    { $loss ->
        [one] meilleur coup { $best } fois sur { $moves }, { $loss } pion perdu
       *[other] meilleur coup { $best } fois sur { $moves }, { $loss } pions perdus
    }
analysis-no-real-mistake = Aucune vraie erreur.
analysis-changes-the-result = change le résultat
analysis-quick-review = Bilan rapide
analysis-standard-review = Bilan normal
analysis-deep-review = Bilan approfondi
analysis-deepest-review = Bilan le plus poussé
analysis-this-link-so = Ce lien est si long qu’une messagerie pourrait le couper. Un fichier est plus sûr.
analysis-link-and-both = Le lien et les deux fichiers contiennent la partie, ses variantes et ses commentaires.
analysis-link-this-position = Lien vers cette position
analysis-panels = Panneaux
analysis-move-was-given = { $move } était imposé au joueur.
analysis-move-books-best = { $move } est le meilleur coup du livre.
analysis-move-best-move = { $move } est le meilleur coup.
analysis-move-loses-discs = { $move } perd { $discs } selon le livre ; { $best } était meilleur.
analysis-move-loses-discs-best = { $move } perd { $discs } ; { $best } était meilleur.
analysis-see-the-lesson = Voir la leçon
analysis-first-mistake = Première erreur
analysis-next-mistake = Erreur suivante
analysis-why-move-fails = Pourquoi { $move } échoue
analysis-show-why = Voir pourquoi
analysis-play-out-refutation = Dérouler la réfutation
analysis-better-move-best = Le meilleur coup, { $best }
analysis-show-best = Voir { $best }
analysis-play-out-better = Dérouler la suite du meilleur coup
analysis-check-again = Revérifier
analysis-move-could-not = { $move } n’a pas pu être vérifié.
analysis-back-game = Retour à la partie
analysis-in-game-move = Dans la partie, { $move } perd { $discs }.
analysis-find-better-move = Trouvez mieux pour { own }.
analysis-it-saves-what = Il sauve ce que { $move } perdait.
analysis-better-move-was = Le meilleur coup était { $move }.
analysis-yes-move-best = Oui : { $move } est le meilleur coup.
analysis-yes-move-as = Oui : { $move } vaut le meilleur coup.
analysis-try-another = En essayer un autre
analysis-better-but-move = C’est mieux, mais { $move } perd { $discs }.
analysis-no-move-loses = Non : { $move } perd { $discs }.
analysis-keep-as-side = Garder en variante
analysis-back = Retour
analysis-play-moves-for = Jouez les coups des deux camps.
analysis-or-paste-or = Ou collez ou déposez une partie n’importe où sur cette page.
analysis-the-start = Le départ.
analysis-step-through-game = Parcourez la partie, ou choisissez un coup sur le graphique.
analysis-line-your-own = Une suite de votre cru.
analysis-black-stands-at = Noir est à { $margin }.

## Games

games-your-opponent-keeps = Votre adversaire la garde jusqu’à ce qu’il la supprime aussi.
games-its-moves-cannot = Ses coups seront perdus pour de bon.
games-black-against-white = { $black } contre { $white }.
games-delete-this-game = Supprimer cette partie ?
games-game-deleted = La partie est supprimée.
games-delete-the-game = Supprimer la partie
games-play-one = Jouez-en une
games-you-have-no = Vous n’avez pas encore de partie. { $start }.
games-games-this-browser = Les parties que garde ce navigateur, la plus récente d’abord.
games-games-this-browser-has = Les parties où ce navigateur a une place, la plus récente d’abord.
games-draw-offered =
    { $kind ->
        [draw] La nulle est proposée
       *[rematch] Une revanche est proposée
    }
games-rival-offers-draw =
    { $kind ->
        [draw] { $rival } propose la nulle.
       *[rematch] { $rival } propose une revanche.
    }
games-decline = Refuser
games-accept = Accepter
games-rival-declines-draw =
    { $kind ->
        [draw] { $rival } refuse la nulle.
       *[rematch] { $rival } refuse la revanche.
    }
games-you-have-offered =
    { $kind ->
        [draw] Vous avez proposé la nulle.
       *[rematch] Vous avez proposé une revanche.
    }
games-rules-rules-time = Règles : { $rules }, { $time } chacun.
games-rules-rules-no = Règles : { $rules }, sans pendule.
games-this-address-works = Cette adresse ne marche que sur cet ordinateur. Pour les autres, lancez le serveur avec { $flag } et mettez l’adresse réseau de cet ordinateur dans le lien.
games-it-also-listed = Elle figure aussi dans le salon.
games-invite-your-opponent = Invitez votre adversaire
games-first-accept-gets = Le premier qui accepte prend la place, et les autres peuvent regarder.
games-link-this-game = Lien vers cette partie
games-call-game-off = Annuler la partie
games-seat-free = Une place est libre
games-play-as-side = Jouer { own }
games-go-new-game = Aller à la nouvelle partie
games-go-rematch = Aller à la revanche
games-rematch = Revanche
games-colours-swapped = Couleurs inversées
games-play-again = Rejouer
games-new-game = Nouvelle partie
games-neither-side-can = Aucun camp ne peut jouer. Les cases vides vont au vainqueur.
games-neither-side-can-move = Aucun camp ne peut jouer. Les cases vides sont partagées.
games-review-the-game = Examiner la partie
games-game-event = Une partie de { $event }
games-open-this-on = Ouvrez-le sur un autre appareil pour y continuer. Quiconque l’a peut jouer pour vous.
games-link-for-anyone = Lien pour tous
games-your-own-seat = Votre place
games-this-link-holds = Ce lien ne donne aucune place dans la partie.
games-you = Vous
games-clocks-wait-for = Les pendules attendent { $who }
games-waiting-for-second = En attente d’un second joueur
games-game-has-no = La partie n’a pas de vainqueur
games-game-was-called = La partie a été annulée
games-side-is-thinking = { own } réfléchit…
games-your-move = À vous de jouer
games-turn-fill-centre = { $turn } : remplissez d’abord le centre
games-square-not-legal = { $square } n’est pas un coup légal. Les points montrent où jouer.
games-redo = Rétablir
games-resume = Reprendre
games-offer-a-draw = Proposer la nulle
games-resign = Abandonner
games-game-as-diagram = Le diagramme de la partie, et ses fichiers
games-resign-this-game = Abandonner cette partie ?
games-black-is-black = Noir : { $black }.
games-white-is-white = Blanc : { $white }.
games-side-resigns = { own } abandonne
games-who-resigns = Qui abandonne ?
games-looking-back-at = Retour sur le coup { $ply }
games-looking-back-at-start = Retour sur le départ

## The lessons' pages

lessons-lessons = Leçons
lessons-from-rules-endgame = Des règles à la finale, chacune en quelques minutes sur un vrai plateau.
lessons-solved-total-solved = Résolus : { $solved } sur { $total }
lessons-total-exercises =
    { $total ->
        [one] { $total } exercice
       *[other] { $total } exercices
    }
lessons-game-over = Partie finie
lessons-title-step-number = { $title }, étape { $number }
lessons-steps = Étapes
lessons-try-it-on = Essayez sur le plateau. Vous jouez les deux camps.
lessons-step-number-solved = Étape { $number }, résolue
lessons-step-number = Étape { $number }
lessons-next-title = Suite : { $title }
lessons-play-this-strategy = Affronter cette stratégie

## The library

library-find-an-opening = Chercher une ouverture
library-everyone = Tous
library-games-of = Parties de
library-playing = Couleur
library-opening-explorer = Explorateur d’ouvertures
library-count-games-with =
    { $count ->
        [one] { $count } partie avec cette position
       *[other] { $count } parties avec cette position
    }
library-lines-keep-draw = Suites qui gardent la nulle, selon le livre
library-square-in-my = { $square } est dans mon répertoire
library-add-games-library = Ajoutez des parties à { $library } pour voir ce qui se joue ici.
library-your-library = votre bibliothèque
library-no-game-in = Aucune partie de la bibliothèque n’a cette position.
library-none-this-players = Aucune partie de ce joueur n’a cette position.
library-library-has-no = La bibliothèque n’a pas ce joueur.
library-same-as-squares = Équivaut à { $squares }
library-move = Coup
library-sides-margin-after = L’écart de { own } après le coup, selon le livre
library-book = Livre
library-lines-you-must = Les suites à apprendre pour tenir cette valeur, jusqu’au coup 24
library-lines = Suites
library-sides-share-points = La part des points de { own }
library-for-side = Pour { own }
library-either = Les deux
library-black-won-black = Gains de Noir : { $black }, de Blanc : { $white }, nulles : { $draws }
library-no-date = Sans date
library-games-first-last = Parties { $first }–{ $last }
library-game-number = Partie { $number }
library-game-number-count = Partie { $number } sur { $count }
library-previous-game = Partie précédente
library-next-game = Partie suivante
library-games-search = Parties de la recherche
library-wthors-wtb-with = les .wtb de WTHOR avec WTHOR.JOU et WTHOR.TRN, PGN, GGF, SGF, listes de coups, CSV ou JSON.
library-games-played-here = Parties jouées ici
library-added-no-games =
    { $fresh ->
        [0] Aucune partie ajoutée.
        [one] { $fresh } partie ajoutée.
       *[other] { $fresh } parties ajoutées.
    }
library-read-names-names =
    { $names ->
        [one] { $names } nom lu.
       *[other] { $names } noms lus.
    }
library-known-were-here =
    { $known ->
        [one] { $known } était déjà là.
       *[other] { $known } étaient déjà là.
    }
library-left-out-damaged =
    { $damaged ->
        [one] { $damaged } partie abîmée écartée.
       *[other] { $damaged } parties abîmées écartées.
    }
library-add-games = Ajouter des parties
library-drop-game-files = Déposez ici des fichiers de parties
library-as-many-as = Autant que vous voulez, ou un dossier entier : { $formats }
library-they-stay-in = Elles restent dans ce navigateur, où personne d’autre ne les voit.
library-choose-files-or = Choisissez des fichiers, ou déposez-les sur la page : { $formats }
library-rules-if-file = Règles, si un fichier ne dit rien
library-encoding = Encodage
library-games-i-played = Mes parties jouées ici
library-waiting = En attente…
library-read-so-far = Déjà lu
library-reading-name = Lecture de { $name }…
library-stopped = Arrêté.
library-show-them = Les afficher
library-dismiss = Fermer
library-read-again-in = Relire en
library-move-number-game = Coup { $number } de { $game }
library-in-games-as = Dans { $games } avec { own }
library-times-times-discs = { $times } fois, { $discs } pions
library-practise-worst-count = Travailler les { $count } pires
library-practise-these = Les travailler
library-these-are-worst = Voici les { $count } pires.
library-count-more = { $count } de plus
library-practise-these-moves = Travailler ces coups
library-same-move-again = Encore le même coup
library-same-kind-mistake = Le même type d’erreur
library-none-so-far = Aucune pour l’instant. Elles paraissent ici au fil des bilans.
library-no-error-recurs = Aucune erreur ne revient dans ces parties.
library-errors-that-recur = Erreurs qui reviennent
library-nothing-lost = aucune perte
library-phase = Phase
library-lost = Perte
library-opponents = Adversaires
library-whole-game = Toute la partie
library-by-phase = Par phase
library-discs-lost-game = Pions perdus par partie, face aux meilleurs coups.
library-over-time = Au fil du temps
library-over-time-caption = Pions perdus par partie.
library-when = Quand
library-wins-won-draws = gains : { $wins }, nulles : { $draws }, défaites : { $losses }
library-no-name = Sans nom
library-as-side = Avec { own }
library-results-by-opening = Résultats par ouverture
library-share-points-and = La part des points, et les pions perdus par partie dans les 20 premiers coups.
library-and-count-more = Et { $count } de plus.
library-damaged-damaged-games =
    { $damaged ->
        [one] { $damaged } partie abîmée écartée
       *[other] { $damaged } parties abîmées écartées
    }
library-files-in-library = Fichiers de la bibliothèque
library-only-in-this = dans cet onglet seulement
library-remove-name-from = Retirer { $name } de la bibliothèque ?
library-library-holds-max = Une bibliothèque contient { $max } parties. Effacer les données du navigateur la vide : gardez-en une copie.
library-remove-all-games = Retirer toutes les parties de la bibliothèque ?
library-with-this-position = Avec cette position
library-any-position = Toute position
library-from-name = De { $name }
library-from-count-files =
    { $count ->
        [one] De { $count } fichier
       *[other] De { $count } fichiers
    }
library-any-file = Tout fichier
library-without-its-named = Sans ses variantes nommées
library-with-its-variations = Avec ses variantes
library-any = Toutes
library-against = Contre
library-years = Années
library-report-on-player = Rapport sur { $player }
library-no-game-fits = Aucune partie ne correspond.
library-black-scores-share = Noir marque { $share }
library-library = Bibliothèque
library-files = Fichiers
library-your-games-search = Vos parties, pour y chercher et en apprendre.
library-games-from-files =
    { $files ->
        [one] { $games } de { $files } fichier, dans ce navigateur.
       *[other] { $games } de { $files } fichiers, dans ce navigateur.
    }
library-as-side-inline = avec { own }
library-against-opponent = contre { $opponent }
library-at-event = à { $event }
library-in-years = en { $years }
library-in-the-opening = dans l’ouverture { $opening }
library-with-one-position = avec une position
library-from-some-files = de certains fichiers
library-this-browsers-library = La bibliothèque de ce navigateur n’a pas de partie pour ce rapport.
library-go-library = Aller à la bibliothèque
library-no-report = Pas de rapport
library-they-are-under = Elles figurent sous { $count } noms : { $names }
library-games-reviewed = Parties examinées
library-reviews = Bilans
library-this-browsers-storage =
    { $trouble ->
        [full] Le stockage de ce navigateur est plein : les nouveaux bilans disparaîtront avec cet onglet.
       *[off] Le stockage de ce navigateur est désactivé : les nouveaux bilans disparaîtront avec cet onglet.
    }
library-game-has-wait = Une partie doit attendre.
library-done-games-reviewed =
    { $how ->
        [thorough] Examen approfondi : { $done } sur { $games }.
       *[quick] Examen : { $done } sur { $games }.
    }
library-all-games-reviewed =
    { $how ->
        [thorough] Examen approfondi terminé : { $games }.
       *[quick] Examen terminé : { $games }.
    }
library-about-minutes-minutes =
    { $minutes ->
        [one] Encore { $minutes } minute environ.
       *[other] Encore { $minutes } minutes environ.
    }
library-review-the-rest = Examiner le reste
library-review-them-deeper = Les approfondir

## The lobby

online-nobody-waiting-create = Personne n’attend. Créez une partie, et elle figurera ici.
online-being-played = En cours
online-no-public-game = Aucune partie publique n’est en cours.
online-no-public-game-has = Aucune partie publique n’est encore finie.
online-create-game-and = Créez une partie et envoyez son lien, prenez une place libre, ou suivez ici une partie en direct.
online-create-a-game = Créer une partie
online-watch-two-computers = Regarder deux ordinateurs

## Shared by several views

page-board = Plateau
page-legal-move = coup légal
page-last-move = dernier coup
page-empty = vide
page-use-arrow-keys = Utilisez les flèches ou tapez le nom d’une case, puis Entrée ou Espace pour jouer.
page-your-games-models = Vos parties, modèles, problèmes, leçons et votre bibliothèque ne sont que dans ce navigateur, et disparaissent si ses données sont effacées. Un seul fichier enregistre le tout. Le restaurer s’ajoute à ce qui est ici.
page-your-seats-in = Vos places dans les parties, clés de tournois, problèmes, leçons et votre bibliothèque ne sont que dans ce navigateur, et disparaissent si ses données sont effacées. Un seul fichier enregistre le tout. Le restaurer s’ajoute à ce qui est ici.
page-whoever-has-file = Quiconque a ce fichier peut jouer vos parties et diriger vos tournois.
page-save-or-restore = Enregistrer ou restaurer
page-restore-from-file = Restaurer depuis un fichier
page-save-file = Enregistrer dans un fichier
page-unicode-or-as = Unicode, ou selon le fichier
page-western-windows = Occidental (Windows-1252)
page-japanese-shift-jis = Japonais (Shift JIS)
page-japanese-euc-jp = Japonais (EUC-JP)
page-simplified-chinese-gbk = Chinois simplifié (GBK)
page-traditional-chinese-big = Chinois traditionnel (Big5)
page-korean-euc-kr = Coréen (EUC-KR)
page-thai-windows = Thaï (Windows-874)
page-central-european-windows = Europe centrale (Windows-1250)
page-cyrillic-windows = Cyrillique (Windows-1251)
page-greek-windows = Grec (Windows-1253)
page-turkish-windows = Turc (Windows-1254)
page-hebrew-windows = Hébreu (Windows-1255)
page-utf-whatever-file = UTF-8, quoi qu’en dise le fichier
page-utf-little-endian = UTF-16, petit-boutiste
page-utf-big-endian = UTF-16, gros-boutiste
page-your-name = Votre nom
page-level-max = Niveau max
page-level-level = Niveau { $level }
page-strategies = Stratégies
page-models = Modèles
page-engines = Moteurs
page-browsers-storage-full = Le stockage du navigateur est plein ou désactivé : ceci disparaîtra à la fermeture de la page.
page-practice-keeps-max =
    { $refused ->
        [one] Les exercices gardent { $max } problèmes : { $refused } nouveau n’a pas eu de place. Retirez-en d’abord.
       *[other] Les exercices gardent { $max } problèmes : { $refused } nouveaux n’ont pas eu de place. Retirez-en d’abord.
    }
page-not-now = Plus tard
page-go-board = Aller au plateau
page-your-game-against =
    { $state ->
        [move] Votre partie contre { $rival } attend votre coup.
        [waiting] Votre partie contre { $rival } vous attend.
        [clock] Votre partie contre { $rival } est en cours, et votre pendule tourne.
       *[running] Votre partie contre { $rival } est en cours.
    }
page-address-does-not = Cette adresse ne marche pas
page-did-not-work = Cela n’a pas marché
page-nothing-here = Rien ici
page-play-a-game = Jouer une partie
page-try-again = Réessayer
page-language = Langue
page-sound = Son
page-switch-dark-theme = Passer au thème sombre
page-switch-light-theme = Passer au thème clair
page-copied = Copié.
page-copy = Copier
page-close = Fermer
page-optional = Facultatif
page-othello = Othello
page-classic = Classique
page-classic-free-placement = Classique, placement libre
page-side =
    { $side ->
        [black] noir
       *[white] blanc
    }
page-message-in-english = Message en anglais : { $text }
page-count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
page-count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
page-montano-level-level = Montano niveau { $level }
page-generation-number = Génération { $number }
page-strategy-strategy = Stratégie { $strategy }
page-montano-at-full = Montano à pleine force
page-seconds-s = { $seconds } s
page-minutes-min = { $minutes } min
page-draw-by-agreement =
    { $ending ->
        [agreement] Nulle par accord
       *[normal] Nulle { $discs }
    }
page-who-wins-on =
    { $ending ->
        [timeout] { $who } gagne au temps
        [resignation] { $who } gagne par abandon
        [forfeit] { $who } gagne par forfait
        [agreement] { $who } gagne par accord
       *[normal] { $who } gagne { $discs }
    }
page-you-win-on =
    { $ending ->
        [timeout] Vous gagnez au temps
        [resignation] Vous gagnez par abandon
        [forfeit] Vous gagnez par forfait
        [agreement] Vous gagnez par accord
       *[normal] Vous gagnez { $discs }
    }
page-side-to-move = Trait à { own }
page-side-has-no = { own } n’a pas de coup et passe.
page-exactly-score = exactement { $score }
page-about-score = environ { $score }
page-count-discs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
page-about-discs-discs = environ { $discs } pions
page-opening = Ouverture
page-games = Parties
page-repertoire = Répertoire
page-black = Noir
page-white = Blanc
page-remove = Retirer
page-coach = Entraîneur
page-ask-again = Redemander
page-paused = En pause
page-waiting-for-player = En attente d’un joueur
page-free-seat = Place libre
page-transcript = Liste des coups
page-download = Télécharger
page-kifu = Diagramme
page-print = Imprimer
page-moves = Coups
page-minutes-min-seconds = { $minutes } min { $seconds } s
page-disc-counts = Noir { $black }, Blanc { $white }.
page-game-over = La partie est finie.
page-best = meilleur
page-best-move-for = Le meilleur est { $move }, pour un écart final de { $worth }.
page-pass = passe
page-no-moves-yet = Pas encore de coup
page-score = Score
page-marked = marquée
page-event = Tournoi
page-done = Terminé
page-reset = Réinitialiser
page-analyse = Analyser
page-save = Enregistrer
page-delete = Supprimer
page-undo = Annuler
page-choose-files = Choisir des fichiers
page-opponent = Adversaire
page-your-colour = Votre couleur
page-start-the-game = Commencer la partie
page-stop = Arrêter
page-better-move = mieux : { $move }
page-openings = Ouvertures
page-checking = Vérification…
page-show-me = Montrer
page-number-of-count = { $number } sur { $count }
page-pause = Pause
page-your-games = Vos parties
page-show-more = Afficher plus
page-withdraw = Retirer
page-share = Partager
page-absent-who = Absent : { $who }
page-game = Partie
page-right = Exact.
page-not-quite = Pas tout à fait.
page-next = Suivant
page-skip = Sauter
page-remove-name = Retirer { $name }
page-remove-all = Tout retirer
page-player = Joueur
page-finished = Terminé
page-online = En ligne
page-none = Sans
page-rules = Règles
page-more-options = Plus d’options
page-play = Jouer
page-computer = Ordinateur
page-watch = Regarder

## Setting up a game

play-at-once = Immédiat
play-calm = Calme
play-slow = Lent
play-by-lot = Au sort
play-classic = Classique (1876)
play-modern-game-black = Le jeu moderne. Noir commence.
play-board-starts-empty = Le plateau est vide au départ, Blanc commence, et chaque camp n’a que ses 32 pions.
play-you-get-count =
    { $count ->
        [one] Vous recevez { $count } coin
       *[other] Vous recevez { $count } coins
    }
play-your-opponent-gets =
    { $count ->
        [one] Votre adversaire reçoit { $count } coin
       *[other] Votre adversaire reçoit { $count } coins
    }
play-create-the-game = Créer la partie
play-start-watching = Commencer à regarder
play-random-balanced = Au hasard, équilibrée
play-free-placement-disc = Placement libre : un pion peut se poser à côté de tout autre
play-other-player = Autre joueur
play-clock = Pendule
play-list-game-in = Afficher la partie dans le salon
play-start-from-opening = Partir d’une ouverture
play-computers-pace = Rythme de l’ordinateur
play-handicap = Handicap
play-opens-as-this = Ouvre comme ce joueur de votre bibliothèque
play-follow-my-results = Suivre mes résultats : un niveau de plus après un gain, un de moins après une défaite
play-learn-the-rules = Apprenez les règles
play-play-reversi = Jouer au Reversi
play-new-it-lessons = Vous débutez ? { $lessons }.
play-all-your-games = Toutes vos parties
play-classic-strategies = Stratégies classiques
play-trained-models = Modèles entraînés
play-max = Max
play-level = Niveau
play-two-players = Deux joueurs

## Practice

practice-your-puzzles = Vos problèmes
practice-this-puzzle-cannot = Ce problème ne peut pas être posé.
practice-this-search-finds = Cette recherche ne reproche rien à { $played }, le coup de la partie.
practice-in-game-played = Dans la partie, { $played } a perdu { $discs }.
practice-puzzle-dropped = Le problème est retiré.
practice-you-have-this = Vous avez aussi cette position d’une autre partie.
practice-you-have-learned = Vous avez appris celui-ci.
practice-it-comes-back = Il revient { $when }.
practice-side-play-find = Trait à { own }. Trouvez votre coup.
practice-side-play-find-good = Trait à { own }. Trouvez un bon coup du livre.
practice-side-play-find-best = Trait à { own }. Trouvez le meilleur coup.
practice-again = Encore
practice-another-opening = Une autre ouverture
practice-back-to-practice = Retour aux exercices
practice-you-have-side = Vous avez { own }
practice-right-asked-right = Justes : { $right } sur { $asked }
practice-an-opening = Une ouverture
practice-play-square = Jouer { $square }
practice-book-ends-here = Le livre s’arrête ici.
practice-it-has-no = Il n’a pas de bonne suite depuis cette position. Choisissez-en une antérieure.
practice-all-right-in =
    { $asked ->
        [one] Tout juste, en { $asked } coup.
       *[other] Tout juste, en { $asked } coups.
    }
practice-you-missed-missed = Vous en avez manqué { $missed } sur { $asked }. Ce que vous avez manqué revient parmi vos problèmes.
practice-easy = Facile
practice-medium = Moyen
practice-hard = Difficile
practice-endgames = Finales
practice-count-empty-squares = { $count } cases vides
practice-an-endgame = Une finale
practice-side-play-and =
    { $aim ->
        [win] { own } joue et gagne.
       *[draw] { own } joue et fait nulle.
    }
practice-it-comes-back-among = Elle revient parmi vos problèmes.
practice-play-it-out = Jouer jusqu’au bout
practice-side-play-and-keep = { own } joue, et garde { $score }.
practice-played-out = Jouée jusqu’au bout.
practice-review-game-yours = Examinez une de vos parties, et travaillez ses erreurs. Ce que vous manquez revient ici.
practice-review-a-game = Examiner une partie
practice-count-due = { $count } à revoir
practice-count-later = { $count } plus tard
practice-count-learned = { $count } appris
practice-solve-count-puzzles =
    { $count ->
        [one] Résoudre { $count } problème
       *[other] Résoudre { $count } problèmes
    }
practice-practise-ahead = Prendre de l’avance
practice-remove-learned-learned =
    { $learned ->
        [one] Retirer { $learned } problème appris ?
       *[other] Retirer les { $learned } problèmes appris ?
    }
practice-remove-all-your = Retirer tous vos problèmes ?
practice-none-due-next = Rien à revoir. Le prochain revient { $when }.
practice-none-is-due = Rien à revoir.
practice-your-own-mistakes = Vos propres erreurs, et ce que vous avez manqué ici.
practice-print-a-sheet = Imprimer une feuille
practice-remove-the-learned = Retirer les appris
practice-close-games-in = Des parties serrées dont le résultat tient à un coup. Chaque réponse est prouvée.
practice-difficulty = Difficulté
practice-solve-endgames = Résoudre des finales
practice-play-on-from = Poursuivez une ouverture contre le livre, qui varie ses réponses.
practice-from-the-start = Depuis le départ
practice-you-play = Vous jouez
practice-discs-right-move = Pions qu’un bon coup peut perdre
practice-drill-the-opening = Réviser l’ouverture
practice-side-count-lines =
    { $count ->
        [one] { own } : { $count } suite
       *[other] { own } : { $count } suites
    }
practice-mark-your-own = Marquez vos coups, voyez les réponses que vous n’avez pas préparées, et ne révisez que ces suites.
practice-practice = Exercices
practice-your-own-mistakes-solved = Vos erreurs, des finales résolues et des ouvertures, jusqu’à les retenir.
practice-lines-go-count = Suites restantes : { $count }
practice-this-line-comes = Cette suite reviendra.
practice-you-know-this = Vous connaissez cette suite.
practice-back-repertoire = Retour au répertoire
practice-play-your-move = Jouez votre coup.
practice-as-good-squares = Aussi bon : { $squares }.
practice-scores = Scores
practice-your-move = votre coup
practice-your-repertoire-has = Votre répertoire a { $squares }.
practice-square-not-in = { $square } n’est pas dans votre répertoire.
practice-square-not-in-book = { $square } n’est pas dans le livre.
practice-square-loses-discs = { $square } perd { $discs }.
practice-other-answers-reply = { other } répond { $reply }.
practice-square-leads-margin = { $square } mène à { $margin }.
practice-line = Suite
practice-the-reply-loses = La réponse perd
practice-drill-these-lines = Réviser ces suites
practice-mark-moves-in = Marquer des coups dans l’explorateur
practice-save-as-pgn = Enregistrer en PGN
practice-add-a-file = Ajouter un fichier
practice-press-star-beside = Appuyez sur l’étoile d’un coup dans l’explorateur pour l’ajouter.
practice-your-lines = Vos suites
practice-sound-replies-you = Bonnes réponses que vous n’avez pas préparées
practice-answers = Solutions

## The static site

site-full-model = Modèle complet
site-starting = Démarrage…
site-engine-has-not = Le moteur n’a pas démarré.
site-small-model = Petit modèle
site-levels-and-coach = Les niveaux et l’entraîneur utilisent le petit modèle de Montano pendant le chargement du modèle complet.
site-levels-and-coach-use = Les niveaux et l’entraîneur utilisent le petit modèle de Montano : le modèle complet n’a pas pu être chargé. Rechargez pour réessayer.
site-levels-and-coach-use-model = Les niveaux et l’entraîneur utilisent le modèle { $name }.
site-levels-and-coach-use-montanos = Les niveaux et l’entraîneur utilisent le modèle complet de Montano.
site-opening-book-loading = Le livre d’ouvertures se charge.
site-opening-book-name = Le livre d’ouvertures est { $name }, avec { $positions } positions.
site-opening-book-montanos = Le livre d’ouvertures est celui de Montano, avec { $positions } positions.
site-use-model-or = Pour utiliser votre propre modèle ou livre, déposez son fichier .model ou .book sur cette page. Il reste dans ce navigateur.
site-choose-a-file = Choisir un fichier
site-this-browsers-storage = Le stockage de ce navigateur est plein. Vous pouvez continuer, mais les nouveaux coups disparaîtront avec cet onglet. Diagramme enregistre une partie. Libérez de la place, ou retirez un modèle.
site-this-browsers-storage-turned = Le stockage de ce navigateur est désactivé. Vous pouvez continuer, mais les nouveaux coups disparaîtront avec cet onglet. Diagramme enregistre une partie. Autorisez ce site à garder des données.

## The board's panels

study-hints = Conseils
study-what-each-move = Ce que vaut chaque coup
study-stable = Définitifs
study-discs-can-never = Les pions qui ne peuvent plus être retournés
study-mobility = Mobilité
study-where-each-side = Où chaque camp pourrait jouer
study-parity = Parité
study-empty-regions-odd = Les trous, pairs et impairs
study-no-hints-for = Pas de conseil pour cette position.
study-thinking = Réflexion…
study-no-winner = Sans vainqueur
study-called-off = Annulée
study-number-move-black = { $number }. { $move } : Noir { $score }, perte { $loss }
study-blacks-margin-after = L’écart de Noir après chaque coup, et les pions perdus par chaque coup
study-discs-lost-up = Pions perdus, jusqu’à { $worst }
study-last-position-obf = Dernière position (OBF)
study-game-as-diagram = Le diagramme de la partie, chaque coup étant un pion numéroté
study-game-file = Fichier de la partie
study-proved-all-moves = Coups prouvés : { $proved } sur { $all }
study-deepening = Approfondissement
study-every-move-proved = Tous les coups sont prouvés
study-waiting-for-room = En attente de place sur le serveur
study-count-simulations = { $count } simulations
study-count-nodes = { $count } nœuds
study-line-after-each = La suite après chaque coup
study-play-out-line = Dérouler la suite de { $move }, { $worth }
study-exact = exact
study-score-by-book = { $score } selon le livre, à { $error } près
study-score-exactly-right = { $score }, exact dans { $confidence } % des cas
study-about-score-give = environ { $score }, à { $error } près
study-chance-win-percent = Les chances de gain sont de { $percent } %.
study-best-move-for = Le meilleur est { $move }, pour un écart final de { $worth } ; puis { $play }.
study-stable-inline = définitif
study-stable-caption = Définitifs :
study-ringed-disc-can = Un pion cerclé ne peut plus être retourné.
study-open-to-black =
    { $side ->
        [black] accessible à Noir
       *[white] accessible à Blanc
    }
study-moves = Coups :
study-small-disc-shows = Un petit pion montre qui pourrait jouer là.
study-odd-region-size =
    { $parity ->
        [odd] trou impair de { $size }
       *[even] trou pair de { $size }
    }
study-parity-caption = Parité :
study-odd-odd-regions = Trous impairs (hachurés) : { $odd }, pairs : { $even }. Qui entre le premier dans un trou impair peut souvent y jouer le dernier.
study-side-count-discs =
    { $count ->
        [one] { own } : { $count } pion
       *[other] { own } : { $count } pions
    }
study-you = vous
study-count-in-hand = { $count } en main
study-side-played-square = { own } a joué { $square }.
study-first-position = Première position
study-previous-move = Coup précédent
study-next-move = Coup suivant
study-last-position = Dernière position

## Tournaments

tournaments-games-no-longer = Parties qui ne comptent plus
tournaments-replay = Revoir
tournaments-on-real-boards = Sur de vrais plateaux
tournaments-one = Une
tournaments-two-colours-swapped = Deux, couleurs inversées
tournaments-computer-players = Ordinateurs
tournaments-add = Ajouter
tournaments-club-evening = Soirée du club
tournaments-automatic = Automatique
tournaments-rounds = Rondes
tournaments-online-clock = Pendule en ligne
tournaments-games-each-pairing = Parties par appariement
tournaments-name = Nom
tournaments-players = Joueurs
tournaments-one-on-each = Un par ligne. D’autres pourront s’inscrire plus tard.
tournaments-format = Formule
tournaments-people-play = On joue
tournaments-create-the-tournament = Créer le tournoi
tournaments-bye = exempt
tournaments-score-as-side =
    { $outcome ->
        [won] { $score } avec { own } contre { $opponent } : gain
        [lost] { $score } avec { own } contre { $opponent } : défaite
       *[drawn] { $score } avec { own } contre { $opponent } : nulle
    }
tournaments-kifu-of-title = Diagramme de { $title }
tournaments-left = parti
tournaments-at-random = au sort
tournaments-underlined-one-opens = Une partie soulignée ouvre son diagramme.
tournaments-each-game-shows =
    { $format ->
        [swiss] Chaque partie montre le rang de l’adversaire, la couleur du joueur, et ses pions en premier{ $marks }.
       *[other] Chaque partie montre la couleur du joueur, et ses pions en premier{ $marks }.
    }
tournaments-cross-table = Grille
tournaments-scroll-sideways-for = Faites défiler pour voir les parties →
tournaments-table = Classement
tournaments-round-number = Ronde { $number }
tournaments-points = Points
tournaments-discs = Pions
tournaments-this-links-key = La clé de ce lien n’est pas de ce tournoi.
tournaments-take-this-seat = Prendre cette place ici
tournaments-seat-of-name = Place de { $name }
tournaments-whoever-has-seats = Quiconque a le lien d’une place peut jouer pour ce joueur. Les joueurs qui ont leur propre lien y trouvent la partie.
tournaments-links-game = Liens vers la partie
tournaments-for-spectators = Pour les spectateurs
tournaments-it-shows-this = Il montre l’appariement de ce joueur à chaque ronde, et mène à sa place dans chaque partie en ligne.
tournaments-players-link = Lien du joueur
tournaments-for-name-alone = Pour { $name } seulement
tournaments-keep-this-one = Gardez-le : c’est le seul moyen de diriger le tournoi depuis un autre navigateur. Le lien de chaque joueur est sous Joueurs.
tournaments-organisers-link = Lien de l’organisateur
tournaments-link-for-anyone = Lien de suivi pour tous
tournaments-text = Texte
tournaments-the-table = Le classement
tournaments-games-played-online = Parties jouées en ligne
tournaments-everything-for-tournament = Tout, pour la commande tournament
tournaments-journal = Journal
tournaments-name-wins-tournament = { $name } gagne le tournoi.
tournaments-name-comes-first = { $name } finit en tête au sort, à égalité sur tous les départages avec { $others }.
tournaments-its-pairings-its = Ses appariements, son classement et ses parties en ligne disparaissent pour tous, sans retour. Télécharger en garde une copie.
tournaments-delete-this-tournament = Supprimer ce tournoi ?
tournaments-pairings = Appariements
tournaments-show = Afficher
tournaments-delete-the-tournament = Supprimer le tournoi
tournaments-enter-players-and = Inscrivez les joueurs, et obtenez les appariements de chaque ronde et un classement que tous peuvent suivre. On joue en ligne ou sur de vrais plateaux.
tournaments-tournaments = Tournois
tournaments-organiser = Organisateur
tournaments-following = Suivi
tournaments-those-you-hold = Ceux que vous organisez, jouez ou suivez figureront ici.
tournaments-new-tournament = Nouveau tournoi
tournaments-your-tournaments = Vos tournois
tournaments-clock-has-been = La pendule a été lancée.
tournaments-your-opponent-waiting = Votre adversaire attend.
tournaments-your-next-game = Votre prochaine partie paraîtra ici.
tournaments-you-finished-in = Vous finissez à la place { $rank }, au sort.
tournaments-you-finished-in-place = Vous finissez à la place { $rank }.
tournaments-you-have-withdrawn = Vous avez quitté le tournoi.
tournaments-you-have-bye = Vous êtes exempt à cette ronde.
tournaments-you-sit-out = Vous ne jouez pas à cette ronde.
tournaments-side-against-opponent = { own } contre { $opponent }
tournaments-game-yours-no = Une de vos parties ne compte plus.
tournaments-result-black-against = Résultat de { $black } contre { $white }
tournaments-end-online-game = Terminer la partie en ligne sur ce résultat ?
tournaments-end-it = La terminer
tournaments-save-the-result = Enregistrer le résultat
tournaments-correct = Corriger
tournaments-links = Liens
tournaments-play-online = Jouer en ligne
tournaments-the-clock-waits = La pendule attend.
tournaments-clock-running = La pendule tourne.
tournaments-start-the-clock = Lancer la pendule
tournaments-forfeit = Forfait
tournaments-online = en ligne
tournaments-pair-round-number = Apparier la ronde { $number }
tournaments-add-a-round = Ajouter une ronde
tournaments-take-back = Annuler
tournaments-waiting-for-waiting =
    { $waiting ->
        [one] En attente de { $waiting } résultat
       *[other] En attente de { $waiting } résultats
    }
tournaments-add-players-first = Ajoutez d’abord des joueurs : une ronde en demande deux.
tournaments-no-round-paired = Aucune ronde n’est encore appariée
tournaments-entered-who = Inscrits : { $who }
tournaments-bye-who = Exempt : { $who }
tournaments-sitting-out-who = Au repos : { $who }
tournaments-rename = Renommer
tournaments-return-anyway = Réintégrer quand même
tournaments-left-with-no = Parti, sans manquer de partie
tournaments-withdrawn = Retiré
tournaments-link = Lien
tournaments-return = Réintégrer
tournaments-enter-anyway = Inscrire quand même
tournaments-a-computer = un ordinateur
tournaments-add-anyway = Ajouter quand même
tournaments-add-a-computer = Ajouter un ordinateur
tournaments-number-of-rounds = Nombre de rondes
tournaments-new-player = Nouveau joueur
tournaments-enter = Inscrire
tournaments-entries-and-withdrawals = Inscriptions et retraits valent dès la ronde suivante. Une partie appariée attend toujours son résultat.
tournaments-moves-are-kept = Les coups sont gardés, sous « Parties qui ne comptent plus ».
tournaments-blacks-discs-then = Les pions de Noir, puis ceux de Blanc. Pour un absent, 64-0 forfeit ; pour deux, 0-0 forfeit.
tournaments-only-discs-discs = Cela ne fait que { $discs } pions. Avec les cases vides, le résultat est { $result }.
tournaments-did-game-end = La partie a-t-elle fini avec des cases vides ?
tournaments-count-it-as = Compter { $result }
tournaments-reason-for-players = Motif, pour les joueurs
tournaments-result = Résultat
tournaments-correct-the-result = Corriger le résultat
tournaments-clear-the-result = Effacer le résultat
tournaments-players-their-game = { $players } : leur partie de { $moves } et son résultat, { $result }, ne compteront plus.
tournaments-players-its-result = { $players } : son résultat, { $result }, ne comptera plus.
tournaments-open-new-online = Leur ouvrir une nouvelle partie en ligne
tournaments-clear-this-game = Effacer cette partie ?
tournaments-clear-the-game = Effacer la partie
tournaments-this-ends-count =
    { $count ->
        [one] Cela met fin à { $count } partie en cours :
       *[other] Cela met fin à { $count } parties en cours :
    }
tournaments-take-back-pairings = Annuler les appariements de la ronde { $round } ?
tournaments-both = Les deux
tournaments-who-loses-game = Qui perd la partie
tournaments-give-a-forfeit = Déclarer un forfait
tournaments-give-the-forfeit = Déclarer le forfait
tournaments-tournament-over = Le tournoi est fini.
tournaments-last-round-has = La dernière ronde est appariée.
tournaments-bringing-in-name =
    { $format ->
        [swiss] Faire entrer { $name } peut le rouvrir avec plus de rondes, et changer le classement.
       *[other] Faire entrer { $name } le rouvre pour les parties manquantes, et peut changer le classement.
    }
tournaments-reopen-the-tournament = Rouvrir le tournoi ?
tournaments-swiss = Système suisse
tournaments-few-rounds-each = Quelques rondes, chacune contre un joueur de score voisin.
tournaments-round-robin = Toutes rondes
tournaments-everyone-meets-everyone = Chacun rencontre chacun une fois.
tournaments-double-round-robin = Aller-retour
tournaments-everyone-meets-everyone-twice = Chacun rencontre chacun deux fois, une avec chaque couleur.
tournaments-gauntlet = Seul contre tous
tournaments-first-player-meets = Le premier joueur rencontre chacun des autres.
tournaments-by-forfeit = par forfait
tournaments-on-time = au temps
tournaments-by-resignation = par abandon
tournaments-by-agreement = par accord
tournaments-black-against-white = { $black } contre { $white }
tournaments-count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournaments-games-games-pairing = { $games } parties par appariement
tournaments-not-started = Pas commencé
tournaments-round-number-last = Ronde { $number } sur { $last }

## Training

training-play-a-generation = Affronter une génération
training-generation-number-best =
    { $note ->
        [best] Génération { $number } (la meilleure)
        [start] Génération { $number } (le départ)
       *[other] Génération { $number }
    }
training-hours-h-minutes = { $hours } h { $minutes } min
training-strength = Force
training-elo-over-runs = Elo par rapport à la génération 0, avec son intervalle à 95 %
training-on-fixed-scale = sur l’échelle fixe à 32 simulations, avec son intervalle à 95 %
training-rating = Classement
training-against-targets-move = face à des cibles qui bougent au fil de l’apprentissage
training-training = Apprentissage
training-held-out = Validation
training-self-play-speed = Vitesse d’auto-jeu
training-games-a-second = parties par seconde
training-training-speed = Vitesse d’apprentissage
training-samples-a-second = exemples par seconde
training-samples = Exemples
training-run-in-folder = L’apprentissage du dossier { $name }, en direct.
training-plots-put-other = Les courbes le comparent à d’autres, selon leur durée, avec la perte de validation.
training-no-generation-has = Aucune génération n’est encore finie. La première paraîtra ici d’elle-même.
training-generation = Génération
training-value-error = Erreur de valeur
training-simulations = Simulations
training-time = Durée
training-latest-generations = Dernières générations
training-generations = Générations
training-best-generation-number = Meilleure : génération { $number }
training-games-played = Parties jouées
training-play-generation-number = Affronter la génération { $number }
training-title-count-runs = { $title } de { $count } apprentissages
training-title-over-last = { $title } sur { $last } générations
