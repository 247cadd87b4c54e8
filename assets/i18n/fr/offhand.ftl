### French, made by a model. The English file is the original.

piece-letters = R D T F C

## Pieces and players

and = { $first } et { $second }
color = { $color ->
    [white] Blancs
   *[black] Noirs
}
piece = { $kind ->
    [pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
    [king] roi
   *[any] pièce
}
man = { $case ->
    [dative] { $kind ->
        [rook] à la
        [queen] à la
        [any] à la
       *[other] au
    }
    [genitive] { $kind ->
        [rook] de la
        [queen] de la
        [any] de la
       *[other] du
    }
   *[nominative] { $kind ->
        [rook] la
        [queen] la
        [any] la
       *[other] le
    }
} { piece } en { $square }
computer-name = Ordinateur, niveau { $level }
computer-short-name = Niveau { $level }
level-plays-like = Le niveau { $level } joue { $level ->
    [1] comme un enfant qui vient d’apprendre les règles
    [2] comme un débutant, environ { $rating } en ligne
    [3] comme un débutant assidu, environ { $rating } en ligne
    [4] comme un joueur occasionnel, environ { $rating } en ligne
    [5] comme un joueur régulier, environ { $rating } en ligne
    [6] comme un joueur de club, environ { $rating } en ligne
    [7] comme un bon joueur de club, environ { $rating } en ligne
    [8] comme un fort joueur de club, environ { $rating } en ligne
    [9] comme un maître
   *[10] à pleine force
}
standing-none = { $one } et { $other } n’ont encore terminé aucune partie.
standing-level = { $one } et { $other } sont à égalité, { $score }.
standing-leads = { $ahead } mène { $score } contre { $behind }.
odds-even = Une partie sans handicap.
odds-given = { $giver } { SIDE($giver) ->
    [person] joue
   *[other] jouent
} sans { $kind ->
    [pawn] le pion f
    [knight] le cavalier dame
    [rook] la tour dame
   *[queen] la dame
}.

## Refused moves

wrong-shape-headline = { $kind ->
    [rook] Une
    [queen] Une
    [any] Une
   *[other] Un
} { piece } ne se déplace pas ainsi
wrong-shape = { $kind ->
    [pawn] Le pion avance d’une case, ou de deux au départ. Il prend en diagonale, pas devant lui.
    [knight] Le cavalier saute en L : deux cases dans un sens, puis une de côté.
    [bishop] Le fou se déplace en diagonale et reste donc sur sa couleur.
    [rook] La tour se déplace en ligne droite, sur une rangée ou une colonne.
    [queen] La dame se déplace en ligne droite ou en diagonale.
   *[king] Le roi se déplace d’une case dans n’importe quelle direction.
}
blocked-headline = { $kind ->
    [rook] Cette { piece } est bloquée
    [queen] Cette { piece } est bloquée
    [any] Cette { piece } est bloquée
   *[other] Ce { piece } est bloqué
}
blocked = Le passage est bloqué par { $by }.
pawn-meets-enemy = Il ne peut pas prendre { $by } : un pion prend en diagonale, pas devant lui.
pinned-headline = { $kind ->
    [rook] Cette { piece } est clouée
    [queen] Cette { piece } est clouée
    [any] Cette { piece } est clouée
   *[other] Ce { piece } est cloué
}
pinned = Ce coup exposerait votre roi { CASE($by, "dative") }.
in-check-headline = Votre roi est en échec
in-check = Vous devez parer l’échec { CASE($by, "genitive") }.
double-check-headline = Échec double
double-check = Seul un coup de roi échappe à la fois { CASE($first, "dative") } et { CASE($second, "dative") }.
kings-touch-headline = Les rois ne se touchent pas
kings-touch = En { $square }, votre roi serait à côté { CASE($by, "genitive") }.
attacked-headline = Cette case est attaquée
attacked = En { $square }, votre roi serait mis en échec par { $by }.
guarded-headline = { $kind ->
    [rook] Cette { piece } est protégée
    [queen] Cette { piece } est protégée
    [any] Cette { piece } est protégée
   *[other] Ce { piece } est protégé
}
guarded = Après la prise, votre roi serait mis en échec par { $by }.
castling-headline = Vous ne pouvez pas roquer
castling-out-of-check = Votre roi est mis en échec par { $by }.
castling-through-check = Votre roi passerait par { $square }, case attaquée par { $by }.
castling-moved = Votre { piece } a quitté { $square } au coup { $number }.
castling-rook-taken = Votre tour en { $square } a été prise au coup { $number }.
castling-never = Dans la position de départ, { $by } n’avait pas le droit de roquer de ce côté.
en-passant-late-headline = Trop tard pour la prise en passant
en-passant-late = Vous ne pouviez prendre { $by } que juste après son double pas, au coup { $number }.
en-passant-headline = Pas de prise en passant ici
en-passant-no-step = Le dernier coup n’était pas un double pas { CASE($by, "genitive") }.
en-passant-exposes = Cette prise exposerait votre roi { CASE($by, "dative") }.

## Endings

wins = { Who } { SIDE($name) ->
    [person] gagne
   *[other] gagnent
}, { $score }
drawn = Partie nulle, { $score }
ending-winner = { SIDE($name) ->
    [person] { $name } gagne
   *[side] { Who } gagnent
}
ending-draw = Partie nulle
ending-mate-by = Échec et mat par { $by }.
why = Pourquoi ?
ending-rule = { $rule ->
    [no-move] Chaque croix est une case interdite au roi.
    [no-mate] La partie est nulle dès que plus personne ne peut mater.
    [repetition] À la troisième fois on peut réclamer la nulle, et la cinquième termine la partie.
    [no-progress] Après 50 de ces coups on peut réclamer la nulle, et 75 terminent la partie.
   *[time] Qui dépasse son temps perd, sauf si l’autre camp ne peut jamais mater.
}
score-in-all = ce soir · { $score } en tout
ending-checkmate = Échec et mat : { who } { SIDE($name) ->
    [person] subit
   *[other] subissent
} l’échec { CASE($by, "genitive") }, sans pouvoir prendre, s’interposer ni fuir.
ending-double-checkmate = Échec et mat : { who } { SIDE($name) ->
    [person] subit
   *[other] subissent
} l’échec { CASE($first, "genitive") } et { CASE($second, "genitive") }, et le roi n’a aucune case sûre.
ending-stalemate = Pat : { who } { SIDE($name) ->
    [person] n’a
   *[other] n’ont
} aucun coup légal, et il n’y a pas échec.
ending-insufficient-material = Aucun camp n’a assez de matériel pour mater.
ending-dead-position = Position morte : aucun camp ne peut mater par des coups légaux.
ending-fivefold = La même position est apparue cinq fois.
ending-threefold = La même position est apparue trois fois.
ending-quiet-moves = { $moves } coups ont été joués sans prise ni coup de pion.
ending-agreement = Les joueurs ont convenu de la nulle.
ending-resigned = { Who } { SIDE($name) ->
    [person] a
   *[other] ont
} abandonné.
ending-resigned-draw = { Who } { SIDE($name) ->
    [person] a
   *[other] ont
} abandonné, mais { rival } ne { SIDE($other) ->
    [person] peut
   *[other] peuvent
} mater par aucune suite de coups légaux.
ending-timeout = { Who } { SIDE($name) ->
    [person] a
   *[other] ont
} dépassé le temps.
ending-timeout-draw = { Who } { SIDE($name) ->
    [person] a
   *[other] ont
} dépassé le temps, mais { rival } ne { SIDE($other) ->
    [person] peut
   *[other] peuvent
} mater par aucune suite de coups légaux.
ending-recorded = Comme indiqué dans le fichier.
ending-other-board = L’autre échiquier a décidé du match.
ending-entered = Le résultat a été noté, sans être joué ici jusqu’au bout.
ending-label = { $ending ->
    [checkmate] échec et mat
    [stalemate] pat
    [insufficient-material] matériel insuffisant
    [dead-position] position morte
    [fivefold] répétition
    [threefold] répétition
    [seventy-five-moves] règle des 75 coups
    [fifty-moves] règle des 50 coups
    [agreement] par accord
    [resigned] abandon
    [timeout] au temps
    [other-board] sur l’autre échiquier
   *[recorded] { "" }
}

## A FEN, a move or a clock that cannot be read

bad-fen = FEN incorrect : { $cause }
fen-empty = le FEN est vide
fen-too-many-fields = un FEN a six champs au plus
fen-rank-count = l’échiquier doit avoir 8 rangées séparées par /, et non { $ranks }
fen-rank-length = la rangée { $rank } n’a pas 8 cases
fen-not-a-piece = { $letter } sur la rangée { $rank } n’est pas une pièce
fen-turn = le trait est « { $text } », et non w ou b
fen-castling = les droits de roque « { $text } » ne sont ni KQkq, ni des colonnes, ni -
fen-en-passant = le champ en passant « { $text } » n’est ni une case ni -
fen-half-moves = le nombre de demi-coups « { $text } » est trop grand, ou n’est pas un entier à partir de 0
fen-move-number = le numéro de coup « { $text } » est trop grand, ou n’est pas un entier à partir de 0
no-king = { team } n’ont pas de roi
extra-king = { team } ont plus d’un roi
too-many-pawns = { team } ont plus de 8 pions
too-many-men = { team } ont plus de 16 pièces
pawn-on-back-rank = le pion en { $square } est sur la première ou la dernière rangée
waiting-side-in-check = { team } sont en échec, mais { rival } ont le trait
too-many-checkers = trois pièces ou plus font échec à la fois
fen-turn-assumed = le FEN n’indique pas le trait, donc { team } jouent
fen-no-castling-assumed = le FEN n’indique aucun droit de roque, donc personne ne peut roquer
fen-castling-dropped = le droit de roque { $letter } est ignoré : le roi et les tours ne le permettent pas
fen-en-passant-dropped = la case en passant { $square } est ignorée : aucun pion ne vient de la franchir
fen-read-as-chess960 = lu comme Échecs960 : un roi ou une tour pouvant roquer n’est pas sur sa case habituelle
move-unreadable = « { $text } » n’est pas un coup ; écrivez par exemple Cf3, g1f3 ou O-O
move-unreachable = { $text } est illégal : { $kind ->
    [rook] aucune
    [queen] aucune
    [any] aucune
   *[other] aucun
} { piece } ne peut ainsi atteindre { $square }
move-refused = { $text } est illégal : { $headline }. { $sentence }
move-ambiguous = { $text } est ambigu : plus { $kind ->
    [rook] d’une
    [queen] d’une
    [any] d’une
   *[other] d’un
} { piece } ({ $origins }) peut atteindre { $square }
move-promotion-missing = { $text } ne dit pas ce que devient le pion ; ajoutez =D, =T, =F ou =C
move-promotion-impossible = { $text } est illégal : seul un pion est promu, et seulement en dame, tour, fou ou cavalier
move-pass = { $text } est illégal : on ne peut pas passer son tour ici
bad-clock = « { $text } » n’est pas une cadence : { $cause }
clock-unreadable = écrivez les minutes puis les secondes, comme 10, 3+2, 5d3 ou 5b3
clock-no-time = le temps doit être supérieur à zéro
clock-no-moves = le nombre de coups avant / doit être au moins 1
clock-stage-without-moves = chaque période sauf la dernière demande un nombre de coups, comme 40/90:30
clock-too-long = elle dépasse la limite de 100 heures
bad-name = le nom dépasse la limite de { $limit } caractères
invisible-name = un nom doit contenir un caractère visible
bad-chess960-number = un numéro d’Échecs960 va de 0 à 959
bad-level = un niveau va de 1 à 10
no-engine-chosen = choisissez un programme UCI ou un niveau

## Errors and warnings about PGN

pgn-place = ligne { $line }, colonne { $column } : { $finding }
pgn-not-a-move = « { $text } » n’est pas un coup
pgn-not-a-move-or-tag = { $text } n’est ni un coup ni une balise comme [Name "valeur"]
pgn-stray-close = cette ) ne ferme aucune variante
pgn-unclosed-comment = le commentaire ouvert ici n’est jamais fermé
pgn-unclosed-variation = la variante ouverte ici n’est jamais fermée
pgn-moves-outside-game = ces coups commencent au numéro { $number }, hors de toute partie
pgn-variant = la variante « { $text } » n’est pas prise en charge, seulement les échecs classiques, Échecs960, King of the Hill, Three-check, Atomic, Antichess, Crazyhouse, Bughouse, Horde, Racing Kings, Fog of War et Pawn race
pgn-several-readings = la partie n’est pas en PGN standard et a plusieurs lectures : le coup { $number } peut être { $one } ou { $other }
pgn-too-many-plies = la partie dépasse la limite de { $limit } demi-coups
pgn-too-many-tags = la partie dépasse la limite de { $limit } balises
pgn-too-deep = les variantes sont imbriquées au-delà de la limite de { $limit }
pgn-too-long = la partie dépasse la limite de { $limit } Mio de texte
pgn-too-long-to-export = écrite en entier, la partie dépasserait la limite de { $limit } Mio de texte
pgn-brace-in-comment = ce commentaire contient { "{" } : il manque peut-être { "}" }, et des coups sont lus comme commentaire
pgn-nested-braces = un commentaire en contient un autre, donc chaque { "{" } a reçu sa propre { "}" }
pgn-repeated-tag = la balise { $name } figure deux fois, et la dernière compte
pgn-result-at-odds = la balise Result indique « { $tag } », mais la partie est lue comme { $result }
pgn-moves-passed-over = cette ligne contient des coups, mais n’appartient à aucune partie et a été ignorée
pgn-position-passed-over = cette ligne contient une position sans coups, et a été ignorée
pgn-comment-passed-over = ce commentaire n’appartient à aucune partie et a été ignoré
pgn-moves-after-semicolon = un ; fait du reste de la ligne un commentaire, les coups qui suivent n’ont donc pas été joués ; retirez-le s’ils doivent l’être
pgn-number-out-of-step = ce coup porte le numéro { $written } au lieu de { $due }, des coups manquent donc peut-être ou sont en double
pgn-result-against-board = la position finale donne le résultat { $result }, mais celui du fichier a été gardé
pgn-archive = ceci est une archive .{ $ending } ; décompressez-la et ouvrez le fichier PGN qu’elle contient
pgn-not-text = ceci est un fichier .{ $ending }, pas du texte brut ; copiez-en les coups ou enregistrez-les en PGN
pgn-escaped-quotes = les guillemets sont ici écrits comme dans le source d’une page web, un tableur ou un programme ; copiez la partie là où elle s’affiche en texte brut
pgn-numeric-notation = « { $text } » est un coup en notation numérique, qui n’est pas lue ; exportez la partie en PGN, avec des coups comme e4 et Nf3
pgn-foreign-letters = les lettres des pièces ne sont pas anglaises ; { $letters } a été lu comme K Q R B N
pgn-loose-spelling = certains coups ne sont pas en notation standard et ont été lus de la seule façon légale
pgn-encoding = le texte n’est pas en Unicode et semble être en { $name }
pgn-unreadable-encoding = ce texte n’a pas l’encodage du reste du fichier, ou il est en UTF-16 sans marque d’ordre des octets ; enregistrez-le en UTF-8
pgn-garbled-text = des lettres sont altérées ici, car elles ne sont pas en { $name } comme le reste du fichier ; il réunit peut-être deux encodages
pgn-variation-moved = cette variante est illégale à sa place et a été déplacée au coup { $number }
pgn-variation-kept-as-text = une variante a été gardée en commentaire : { $cause }
pgn-variation-before-any-move = une variante doit suivre un coup

## Files

file-trouble = { $name } : { $cause }
not-a-plain-file = ce n’est pas un fichier ordinaire
read-only-file = il est en lecture seule
damage-no-game = il ne contient aucune partie
damage-several-games = il contient plusieurs parties
damage-cut-short = il s’arrête avant la fin de la partie
damage-newer = son format n’est pas la version { $version } : il faut un Offhand plus récent
damage-out-of-range = il contient un nom, un nombre ou une liste hors limites
file-set-aside = Un fichier est illisible ({ $cause }). Il est conservé sous { $path } ; vos parties sont intactes.
entry-damaged = { $file }, ligne { $line } : { $cause }. Cette entrée est ignorée tant qu’elle n’est pas corrigée.
damage-tag = sa balise { $name } n’a pas de sens
damage-no-clock = le coup { $number } n’a pas de temps de pendule
damage-absurd-clock = la pendule indique au coup { $number } plus que la cadence ne permet
damage-undone-move = le coup annulé { $cause }
game-unreadable = { $path } est illisible et n’a pas été modifié : { $cause }
game-elsewhere = Cette partie est ouverte dans une autre fenêtre.
game-not-deleted = Impossible de supprimer { $path } : { $cause }
games-not-listed = Impossible de lister { $path } : { $cause }
game-not-saved = offhand : cette partie n’a pas pu être enregistrée :
file-not-saved = offhand : { $path } n’a pas pu être enregistré. Il devrait contenir :
games-will-not-be-saved = Les parties ne seront pas enregistrées : { $cause }
no-home-folder = Les parties ne seront pas enregistrées, faute de dossier personnel. Lancez avec --data-dir DIR.
settings-unreadable = Impossible de lire { $path } : { $cause }
settings-damaged = settings.toml est abîmé à la ligne { $line } et n’a pas été modifié. Corrigez-le ou supprimez-le pour garder vos réglages.
settings-ignored = Ignoré dans settings.toml : { $list }.
settings-bad-value = la valeur de { $key }
settings-unknown-key = la clé inconnue { $key }
import-too-large = il dépasse la limite de { $limit } Mio de la fenêtre ; `offhand check` n’en a pas
import-too-many-games = il dépasse la limite de { $limit } parties de la fenêtre
import-cancelled = la lecture a été annulée
import-nothing = il n’y a ni partie ni FEN

## The panel

to-move = { SIDE($name) ->
    [white] Trait aux Blancs
    [black] Trait aux Noirs
   *[person] Trait à { $name }
}
thinking = { $name } réfléchit…
check = Échec.
may-claim = Chacun peut réclamer la nulle.
quiet-moves = { $moves } coups sur 50 sans prise ni coup de pion.
paused = En pause
no-phone = Hors ligne
paused-detail = Cliquez sur l’échiquier ou appuyez sur Espace pour continuer.
paused-click = Cliquez pour continuer
adjourned-detail = Appuyez sur Entrée pour reprendre.
checking-result = Vérification du résultat…
checking-result-detail = La partie est nulle si { who } ne { SIDE($name) ->
    [person] peut
   *[other] peuvent
} pas mater.
after-move = Après { $made }
starting-position = La position de départ
click-to-return = Cliquez sur l’échiquier pour revenir à la partie.
possible-mate = Un mat possible
when-flag-fell = À la chute du drapeau
card-score = Ce soir { $tonight } · Au total { $ever }
card-head-to-head = Face-à-face { $ever }
whose-turn-headline = C’est { SIDE($name) ->
    [white] aux Blancs
    [black] aux Noirs
   *[person] à { $name }
} de jouer
whose-turn = { whose-turn-headline }.
not-your-piece = Cette pièce est { SIDE($name) ->
    [white] aux Blancs
    [black] aux Noirs
   *[person] à { $name }
}.
typing-help = Entrée le joue ; Échap l’efface.
not-played = Non joué
typed-illegal = { $text } est illégal.
typed-out-of-turn = Entrée le joue dès que vous avez le trait.
typed-while-looking-back = Voici la position en cours. Entrée de nouveau y joue le coup.
ask-draw = Convenir de la nulle ?
ask-draw-detail = Il faut l’accord des deux : { $white } et { $black }.
offers = { Who } { $offer ->
    [takeback] { SIDE($name) ->
        [person] demande
       *[other] demandent
    } à reprendre le coup
    [rematch] { SIDE($name) ->
        [person] propose
       *[other] proposent
    } une revanche
   *[draw] { SIDE($name) ->
        [person] propose
       *[other] proposent
    } la nulle
}
declines = { Who } { SIDE($name) ->
    [person] refuse
   *[other] refusent
} { $offer ->
    [takeback] la reprise du coup
    [rematch] la revanche
   *[draw] la nulle, et la partie continue
}.
offer-waiting = { Who } { SIDE($name) ->
    [person] doit
   *[other] doivent
} répondre.
ask-resign = Abandonner la partie ?
ask-who-resigns = Qui abandonne ?
player-resigns = { Who } { SIDE($name) ->
    [person] abandonne
   *[other] abandonnent
}
same-pair = Encore { $white } et { $black }

## Buttons of the panel

accept = Accepter
decline = Refuser
play-on = Continuer
undo = Annuler
redo = Rétablir
pause = Pause
resume = Reprendre
draw = Nulle
claim = Réclamer
resign = Abandon
flip = Tourner
hint = Indice
rematch = Revanche
play-from-here = Jouer d’ici
show-possible-mate = Voir un mat possible
copy-pgn = Copier le PGN
copy-fen = Copier le FEN
new-game = Nouvelle
games = Parties
settings = Réglages

## The computer

hint-piece = Regardez { $man }. Un autre indice montre le coup.
hint-move-drop = Posez en { $square } : { piece }.
hint-drop = Pensez à poser une pièce en { $square }.
hint-move = Déplacez { $man } vers { $square }.
hint-mate = { $advice } { $moves ->
    [1] C’est mat.
   *[other] Cela force le mat en { $moves } coups.
}
hint-gain = { $advice } Cela gagne { $victim }{ for-price }.
coach-headline = Êtes-vous sûr ?
think-again = Réfléchir
play-anyway = Jouer quand même
engine-headline = { $name } ne peut pas jouer
engine-trouble = { $path } { $fault }. La partie est conservée.
engine-not-chosen = figure dans le fichier de cette partie, mais n’est lancé que si vous le choisissez sous Nouvelle
engine-cannot-start = n’a pas pu être lancé : { $cause }
engine-not-an-engine = ne répond pas comme un moteur UCI
engine-crashed = s’est arrêté
engine-hung = ne répond plus
engine-flooded = écrit bien plus qu’un moteur n’a à dire
engine-no-chess960 = ne joue pas aux Échecs960
engine-illegal-move = a choisi « { $text } », qui n’est pas un coup légal
engine-last-words = { $fault }, et a dit en dernier « { $words } »
use-built-in = Utiliser le moteur intégré
try-again = Réessayer

## Notices

note = Remarque : { $warning }.
save-trouble = Non enregistré dans { $cause }. Continuez ; un nouvel essai est en cours.
denied-too-long = La partie a atteint la limite de { $limit } demi-coups.
denied-waiting = Aucun coup n’est possible tant qu’un dialogue est ouvert.
denied-not-yours = C’est à l’autre joueur de le faire.
copied = { $what } copié.
not-copied = Le { $what } n’a pas pu être copié : { $cause }
nothing-to-paste = Il n’y a aucun texte à coller. Copiez d’abord un PGN ou un FEN.
the-clipboard = Le presse-papiers
that-game = Cette partie
copy-saved = Enregistré sous { $path }
copy-not-saved = Impossible d’enregistrer { $path } : { $cause }
saving-stopped = Arrêté : { $path } n’a pas été enregistré.
copy-over-opened-file = Non enregistré : { $path } a été ouvert ici et n’est jamais modifié. Choisissez un autre nom.

## Dialogs

cancel = Annuler
done = Terminé
close = Fermer
reading = Lecture…
games-so-far = { game-count } pour l’instant
waiting-title = Choisir un fichier
waiting-detail = Le sélecteur de fichiers du système est ouvert et les pendules attendent. Si vous ne le trouvez pas, Annuler ramène à la partie.
no-file-chosen = Aucun fichier choisi. Si aucune fenêtre ne s’est ouverte, installez zenity.
chess-games = Parties d’échecs
all-files = Tous les fichiers
replace-title = Remplacer la partie en cours ?
replace-saved = Elle est enregistrée, et vous pourrez la reprendre depuis Parties.
replace-not-saved = Ses derniers coups ne sont pas enregistrés.
keep-playing = Continuer
replace = Remplacer
rename-title = Qui joue ici ?
rename = Renommer

## A new game

play = Jouer
with-friend = Un ami ici
with-friend-detail = Un écran, deux personnes
with-phone = Sur son mobile
with-phone-detail = Avec un code à scanner
with-computer = L’ordinateur
with-computer-detail = Dix niveaux
players = Joueurs
toss-for-sides = Tirer les couleurs au sort
game = Jeu
chess = Échecs
chess-rule = Les règles habituelles. Le mat gagne.
games-for-teams = En équipes, avec des téléphones ou l’ordinateur
games-for-two = À deux
other-games = Autres jeux…
chess960-rule = Les pièces partent dans le désordre.
odds-and-set-up = Handicap et position
level-suits = D’après votre dernière partie contre l’ordinateur, le niveau { $level } devrait vous convenir.
level-to-start = Vous débutez ? Prenez le 1. Si vous jouez de temps en temps, le { $level }.
person = Ici
computer = Ordinateur
hints = Indices
coach = Entraîneur
match-me = À mon niveau
match-me-detail = Niveau { $level } pour l’instant : un de plus si vous gagnez, un de moins si vous perdez
other-engine = Autre…
other-engine-detail = Tout programme UCI, comme Stockfish
engine-path = Chemin
engine-wanted = Saisissez ou collez le chemin du programme.
clock = Cadence
no-clock = Sans
custom-clock = Autre
both = Les deux
unequal = Inégale
clock-help = Minutes puis secondes : 3+2 ajoute 2 s par coup, 5d3 attend 3 s, 5b3 rend jusqu’à 3 s (Bronstein), et 40/90+30:30+30 a deux périodes.
start = Départ
chess960 = Échecs960
from-fen = Depuis un FEN
chess960-number = Numéro de 0 à 959, ou vide pour un tirage au sort
fen-wanted = Saisissez ou collez un FEN.
odds = Handicap
odds-choice = { $odds ->
    [pawn] Pion
    [knight] Cavalier
    [rook] Tour
    [queen] Dame
    [adaptive] Adaptatif
   *[none] Sans
}
gives-odds = Donné par { team }
odds-adapt = Chaque victoire déplace le handicap d’un cran en faveur du perdant.
not-yet = Pas encore : { $cause }.

## The list of games

name = Nom
saved-games = Enregistrées
opened-file = Fichier ouvert
open-file = Ouvrir…
several-games = Plusieurs parties
paste = Coller
no-games = Aucune partie pour l’instant. Chacune est enregistrée dès son premier coup.
game-count = { $games } { $games ->
    [one] partie
   *[other] parties
}
some-games = { $shown } sur { game-count }
filter-any = Tout
period = { $period ->
    [today] Aujourd’hui
    [week] 7 derniers jours
   *[month] 30 derniers jours
}
filter-by = { $facet ->
    [person] Personne
    [result] Résultat
    [game] Jeu
    [opening] Ouverture
   *[date] Date
}
move-count = { $moves } { $moves ->
    [one] coup
   *[other] coups
}
unfinished = inachevée
untimed = sans pendule
unreadable = Illisible
replay = Revoir
delete = Supprimer
delete-for-good = Supprimer cette partie pour de bon ?
keep = Garder

## Settings

board = Échiquier
theme-wood = Bois
theme-slate = Ardoise
piece-set = { $set ->
    [modern] Modernes
   *[classic] Classiques
}
look-light = Clair
look-dark = Sombre
look-around = Autour de l’échiquier
settings-play = Jeu
settings-look = Aspect
theme-plum = Prune
theme-sea = Mer
theme-club = Club
theme-high-contrast = Contraste
seating = Placement
seating-white-below = Blancs en bas
seating-black-below = Noirs en bas
seating-turning = Selon le trait
seating-face-to-face = Face à face
sound = Son
volume = { $percent ->
    [0] Non
   *[other] { $percent } %
}
language = Langue
language-of-system = Système
notation = Pièces dans la liste des coups
notation-local = Lettres françaises
notation-english = Lettres anglaises
notation-figurines = Figurines
text-size = Taille du texte, si la fenêtre le permet
setting-move-marks = Montrer les coups possibles
setting-coordinates = Coordonnées
setting-animation = Animation
setting-always-queen = Toujours promouvoir en dame
setting-explanations = Expliquer les coups illégaux

## The list of keys

keys = Touches
key-ctrl = Ctrl
key-shift = Maj
key-space = Espace
key-home = Début
key-end = Fin
key-delete = Suppr
keys-typed-move = Cf3, g1f3, 0-0
help-typed-move = Saisir un coup ; Entrée le joue
keys-draw-arrow = Clic droit
help-draw-arrow = Tracer une flèche ou un cercle
keys-tab = Tab, Maj+Tab
help-tab = Élément suivant ou précédent
keys-escape = Échap
help-escape = Annuler, ou quitter une variante
keys-scroll = Pg préc., Pg suiv.
help-scroll = Faire défiler
help-first = Aller au début
help-back = Un coup en arrière
help-forward = Un coup en avant
help-last = Aller au dernier coup
help-flip = Tourner l’échiquier
help-undo = Annuler
help-redo = Rétablir
help-pause = Arrêter ou relancer les pendules
help-draw = Proposer ou réclamer la nulle
help-hint = Un indice, s’ils sont activés
help-games = Parties enregistrées
help-keys = Cette liste
help-open-file = Ouvrir un fichier
help-save-copy = Enregistrer une copie
help-paste = Coller un PGN ou un FEN
help-full-screen = Plein écran
help-quit = Quitter

## The terminal

cannot-write-output = impossible d’écrire la sortie : { $cause }
warning = avertissement
game-number = partie { $number }
enter-result = Noter le résultat { $score }
skip = Passer
play-again = Rejouer
undo-result = Annuler le résultat
final-table = Le podium
save-table = Enregistrer l’image
end-evening = Finir la soirée
new-evening = Une autre soirée
resume-evening = Reprendre { $date } : { $names }
evening-too-few = Il faut au moins trois joueurs pour une soirée.
team-too-few = Il faut deux personnes pour une équipe.
votes-are = Les votes : { $moves }.
votes-so-far = Votes : { $votes } sur { $voters }.
how-to-vote = Pour voter, jouez un coup.
you-voted = Vous avez voté pour { $chosen }, et pouvez encore changer.
asks-to-wait = { $name } vous demande d’attendre.
says-wait = { $name } dit « attends ».
asks-for-man = { $name } demande : { piece }.
wish-man = Demander au partenaire : { piece }
wish-wait = Attends
not-named = La main ne joue que la pièce nommée par le cerveau.
brain-said = { $brain } dit « { piece } », et { $hand } joue.
brain-awaited = { $brain } nomme une pièce, que { $hand } jouera.
name-a-piece = Nommez une pièce, que { $hand } jouera.
you-said = Vous avez dit « { piece } », et { $hand } joue.
next-partner =
    { $role ->
        [brain] Vous êtes le cerveau, { $name } la main
        [hand] Vous êtes la main, { $name } le cerveau
       *[partner] Vous jouez avec { $name }
    }
other-board = L’autre échiquier
the-room = La salle
format-not-for-game = ce format ne va pas avec ce jeu : le blitz à quatre a le sien et pas de Chess960, et les équipes ne jouent pas dans le brouillard
bughouse-needs-evening = le blitz à quatre se joue sur deux échiquiers : nommez les joueurs avec --evening
bughouse-too-few = Il faut être quatre. L’ordinateur peut compléter.
evening-next = Ensuite : { $white } – { $black }
evening-challenger = Ensuite : { $name } contre celui qui reste
evening-last-game = C’est la dernière partie.
evening-won = { $count ->
    [1] { $names } remporte la soirée
   *[other] { $names } se partagent la victoire
}
evening-full = Une soirée accueille { $limit } joueurs au plus.
evening-size = --evening attend de { $fewest } à { $most } noms, séparés par des virgules
evening-name-twice = --evening attend un nom propre à chaque joueur, et « { $name } » n’en est pas un
evening-chess960-number = une soirée tire une position pour chaque partie, donc --chess960 ne prend pas de numéro
bad-format = « { $text } » n'est pas une formule ; il y a { $known }
bad-number = { $flag } attend un nombre de 1 à { $most }, pas « { $text } »
rounds-need-swiss = --rounds ne vaut que pour --format swiss
show-code = Afficher un code
end-invitation = Clore l’invitation
phone-away = { $name } (hors ligne)
remove-phone = Retirer le téléphone de { $name }
claim-question = Un autre appareil demande à être { $name }. Est-ce exact ?
allow = Autoriser
claim-namesake = Quelqu’un d’autre du même nom
name-corrected = { $former } s’appelle désormais { $name }.
page-who-are-you = Qui êtes-vous ?
page-join = Rejoindre
page-just-watch = Seulement regarder
page-change-name = Choisir son nom
page-not-joined = Cela n’a pas marché. Il n’y a peut-être plus de place pour un téléphone.
page-claim-waiting = Ce nom est déjà pris : la question est posée à l’hôte.
page-claim-refused = L’hôte a refusé.
page-thats-me = C’est moi : { $name }
page-play-as = Jouer : { $name }
fen-example = { $fault }. Un FEN ressemble à "{ $example }", guillemets compris
fen-and-number = donnez --fen ou un numéro pour --chess960, pas les deux
depth-too-large = la profondeur dépasse la limite de { $limit }
no-arbiter = le système n’a pas lancé la recherche de l’arbitre
bad-language = --language attend l’un de { $known }, et non « { $text } »
no-display = aucun affichage n’a pu être ouvert. Lancez Offhand depuis un bureau, où DISPLAY ou WAYLAND_DISPLAY est défini. Sous X11, il lui faut aussi libxkbcommon-x11 ; `offhand --help` liste les commandes qui s’en passent
no-driver = aucun pilote graphique n’a pu démarrer. Installez le dernier pilote de votre carte
no-driver-on-linux = aucun pilote graphique n’a pu démarrer. Installez un pilote Vulkan ou OpenGL pour votre carte, ou un pilote logiciel (sous Debian ou Ubuntu : apt install mesa-vulkan-drivers)
no-fonts = ce système n’a aucune police. Installez-en une (sous Debian ou Ubuntu : apt install fonts-dejavu-core)
render-failed = le pilote graphique a échoué et la fenêtre s’est fermée. Relancez Offhand pour continuer la partie. Le pilote a dit : { $cause }
crashed = une erreur s’est produite et la fenêtre s’est fermée. Relancez Offhand pour continuer la partie

## A review's sentences

review-only-move = { $made } était le seul bon coup, et il n’était pas facile à voir.
for-price = { $price ->
    [pawn] {" "}contre un pion
    [knight] {" "}contre un cavalier
    [bishop] {" "}contre un fou
    [rook] {" "}contre une tour
   *[none] {""}
}
rival-can = { rival } { SIDE($other) ->
    [person] peut
   *[side] peuvent
}
review-mate = { $made } laisse { rival } { $moves ->
    [1] mater aussitôt par { $reply }
   *[other] forcer le mat en { $moves } coups, en commençant par { $reply }
}.
review-doomed = Après { $made }, { rival-can } { $moves ->
    [1] mater par { $reply }
   *[other] forcer le mat en { $moves } coups, en commençant par { $reply }
}.
review-hanging = Après { $made }, { $victim } est sans défense, et { rival-can } prendre avec { $by }.
review-cheap = Après { $made }, { rival-can } prendre { $victim } avec { $by }, qui vaut moins.
review-ignored = { $made } ignore la menace : { rival-can } prendre { $victim } avec { $by }.
review-fork = { $made } permet une fourchette : après { $line }, { $by } attaque à la fois { $one } et { $other }.
review-skewer = { $made } permet une enfilade : après { $line }, { $front } s’écarte et { $by } prend { $back }.
review-discovery = { $made } permet une attaque à la découverte : { $line } ouvre la voie { CASE($by, "genitive") } vers { $target }.
review-pin = { $made } perd sur un clouage : après { $line }, { $pinned } subit une attaque sans pouvoir s’écarter, car { $by } vise { $behind }.
review-pinned-guard = { $made } perd sur un clouage : après { $line }, { $pinned } ne peut pas prendre, car { $by } vise { $behind }.
review-costs = Cela coûte { $victim }.
review-trapped = { $made } laisse enfermer { $victim } : après { $line }, il ne reste aucune case sûre.
review-promotion = { $made } laisse un pion aller à promotion, par { $line }.
review-material = { $made } laisse { rival } gagner { $victim }{ for-price }, { $reach ->
    [whole] par
   *[start] en commençant par
} { $line }.
review-missed = { $made } manque { $motif ->
    [fork] une fourchette
    [pin] un clouage
    [skewer] une enfilade
    [discovery] une attaque à la découverte
   *[none] une occasion
} : { $better } gagnait { $victim }{ for-price }.
review-not-taken-back = { $made } oublie de reprendre { $victim } par { $better }.
review-missed-promotion = { $made } manque l’occasion de promouvoir un pion, en commençant par { $better }.
review-missed-mate = { $made } manque { $moves ->
    [1] le mat par { $better }
   *[other] un mat en { $moves } coups, commençant par { $better }
}.
review-stalemate = { $made } fait pat, et la partie est nulle.
review-draws = { $made } laisse filer le gain : { draw-rule }.
review-praise = Bravo : { $made } a pris { $victim }.
review-only-draws = { $made } permet la nulle : { draw-rule }.
review-allows-draw = { $made } laisse filer le gain : après { $line }, { draw-rule }.
draw-rule = { $rule ->
    [stalemate] c’est nulle par pat
    [repetition] la même position est apparue trois fois, et c’est nulle par répétition
    [fifty-moves] cinquante coups ont été joués sans prise ni coup de pion, et c’est nulle par cette règle
   *[material] aucun camp n’a de quoi mater, et c’est nulle
}
review-position = { $made } { $change ->
    [ahead-to-level] laisse filer l’avantage
    [ahead-to-behind] laisse { rival } prendre l’avantage
    [behind] met { rival } en meilleure posture
   *[worse] rend la tâche plus facile pour { rival }
}.
review-better = { $better } était meilleur.
review-misses = { $made } laisse passer { $what ->
    [mate] un mat
    [win] un gain
    [promotion] l’occasion de faire une dame
    [recapture] l’occasion de reprendre
   *[material] l’occasion de gagner une pièce ou un pion
}.
review-attack = La réponse est { $reply }, qui attaque { $target }.
review-missed-attack = Mieux valait { $better }, qui attaque { $target }.
review-turned-here = La partie a basculé ici.
engine-no-score = ne donne pas d’évaluation avec ses coups
bad-seconds = --seconds attend un nombre de 0 à { $most }, et non « { $text } »
analysis-engine-trouble = { $path } { $fault }. Videz le chemin du moteur dans les réglages pour utiliser celui qui est intégré.

## After the game

review = Bilan
stop-review = Arrêter ({ $percent } %)
review-again = Refaire le bilan
next-mistake = Erreur suivante
show-me = Montrer
show-answer = Solution
find-better = Trouver mieux
try-another = Autre coup
back-to-game = Retour à la partie
marked-move = { $mark ->
    [blunder] { $made } est une gaffe
    [mistake] { $made } est une erreur
    [inaccuracy] { $made } est une imprécision
    [only-move] { $made } est bien trouvé
   *[doomed] Après { $made }
}
accuracy = { $name } : { $accuracy } % de précision
fault-count = { $count } { $mark ->
    [blunder] { $count ->
        [one] gaffe
       *[other] gaffes
    }
    [mistake] { $count ->
        [one] erreur
       *[other] erreurs
    }
   *[inaccuracy] { $count ->
        [one] imprécision
       *[other] imprécisions
    }
}
game-turned = La partie a basculé à { $made }.
how-often = { $times ->
    [1] une fois
   *[other] { $times } fois
}
lesson = { $name } : { how-often }, { $habit ->
    [hanging] une pièce est restée en prise. Avant chaque coup, cherchez ce qu’il laisse sans défense.
    [threat] une menace est restée sans réponse. Après chaque coup adverse, cherchez ce qu’il attaque.
    [mate] un coup a permis le mat. Regardez les échecs adverses avant de jouer.
    [missed-mate] un mat était possible. Regardez chacun de vos échecs.
    [missed] il y avait une pièce ou un pion à gagner. Regardez chacune de vos prises.
    [draw] un gain est devenu une nulle. Avec l’avantage, gare au pat et à la répétition.
   *[tactic] un coup a permis une tactique. Gare aux pièces non protégées ou alignées.
}
what-follows = Ce qui peut suivre { $made }
retry-headline = Trouvez un meilleur coup
retry-detail = { Who } { SIDE($name) ->
    [person] a
   *[other] ont
} joué { $made } ici. Jouez un autre coup sur l’échiquier.
retry-judging = Examen de { $made }…
retry-good = Bien trouvé
retry-good-detail = { $made } est un bon coup ici.
retry-poor = Pas celui-ci
retry-as-played = { $made } est le coup de la partie.
retry-poor-detail = Sur { $made } vient { $reply }. Il y a un meilleur coup.
comment = Commentaire
annotate = Annoter
annotate-title = À ce coup
help-annotate = Commenter ou marquer un coup
mark = Signe
best-lines = Variantes
play-on-detail = Les noms et les coups joués sont gardés. La nouvelle partie ne compte dans aucun score.
place-among = { $place } sur { $count }
no-mark = Aucun
this-line = Cette variante
promote-line = Promouvoir la variante
delete-from-here = Supprimer d’ici
play-a-friend = Contre un ami
play-the-computer = Contre le niveau { $level }
analysis-engine = Chemin d’un programme UCI pour l’analyse et les variantes, à la place du moteur intégré
keep-copy-title = Garder vos modifications ?
keep-copy-detail = Vous avez complété la partie ouverte. Son fichier n’est jamais modifié, mais une copie peut être gardée dans Parties.
keep-copy = Garder une copie
drop-changes = Ne pas garder
help-review = Bilan, ou erreur suivante
help-evaluation = Les meilleures lignes du moteur
help-line-above = Variante au-dessus, ou défiler
help-line-below = Variante en dessous, ou défiler
help-delete = Supprimer une variante d’ici

## A guest

own-screen = Son écran
play-here = Jouer ici
other-device = Autre appareil
show-link = Voir le lien
copy-link = Copier le lien
link-copied = Lien copié.
other-address = Autre adresse
withdraw = Retirer
invite-title = Jouer sur un autre écran
invite-seat = { $name } : scannez ceci avec un téléphone sur le même Wi-Fi. Il n’y a rien à installer.
invite-watchers = Toutes les places sont prises. Qui scanne ceci peut regarder.
invite-overdue = Toujours personne ? C’est souvent le pare-feu de cet ordinateur, ou un Wi-Fi invité qui isole les appareils. Autorisez Offhand dans le pare-feu, ou utilisez le partage de connexion d’un téléphone.
invite-windows-firewall = Si Windows demande si Offhand peut utiliser le réseau, autorisez-le sur les réseaux privés et publics.
invite-failed = Personne ne peut rejoindre : { $cause }.
this-wifi = Ce Wi-Fi
anywhere = Partout
invite-far-seat = Envoyez ce lien à { $name }, où que ce soit. Il n’y a rien à installer.
tunnel-consent = La partie passerait par les serveurs de { $operator }, qui pourrait la lire, ainsi que le lien. Rien n’a encore été envoyé.
tunnel-agree = D’accord
tunnel-starting = Création d’un lien valable partout…
tunnel-connecting = Le lien a un nom. Il peut mettre une minute à répondre…
tunnel-restarting = Le tunnel s’est fermé, il est en train de rouvrir…
tunnel-same-link = Le tunnel a été coupé, puis rétabli. Le lien reste le même.
tunnel-new-link = Le lien a changé. Envoyez le nouveau ; « C’est moi » permet de reprendre sa place.
tunnel-failed = Pas de lien valable partout : { $cause }. Celui de ce Wi-Fi fonctionne toujours.
tunnel-no-program = il faut cloudflared ou ssh, et aucun n’est installé
tunnel-exited = { $program } s’est arrêté en disant « { $words } »
tunnel-no-address = { $program } n’a pas donné d’adresse à temps ; son dernier message est « { $words } »
tunnel-no-answer = l’adresse de { $operator } ne répond pas ({ $words })
bad-public-url = --public-url attend une adresse comme https://chess.example.org, pas « { $text } »
no-network = cet ordinateur n’est sur aucun réseau. Rejoignez un Wi-Fi ou un partage de connexion
use-this-network = Utiliser ce réseau
other-network = Cet ordinateur est maintenant sur un autre réseau. Aucun téléphone ne peut se joindre tant que vous ne l’autorisez pas dans l’invitation.
invitation-lapsed = l’invitation a pris fin, personne ne l’ayant utilisée depuis douze heures
port-in-use = un autre programme utilise { $address }. Fermez-le, ou donnez un autre port à --listen
not-our-address = { $address } n’est pas une adresse de cet ordinateur
cannot-listen = impossible d’écouter sur { $address } : { $cause }
cannot-invite = le système a refusé : { $cause }
bad-listen = --listen attend une adresse et un port, comme 192.168.1.20:7464, et non « { $text } »
seat-taken-twice = --invite et l’ordinateur ne peuvent pas avoir le même camp
guest-joined = { Who } { SIDE($name) ->
    [person] a
   *[other] ont
} rejoint la partie.
guest-awaited = { Who } { SIDE($name) ->
    [person] n’a
   *[other] n’ont
} pas encore rejoint la partie.
guest-away = { Who } { SIDE($name) ->
    [person] est
   *[other] sont
} hors ligne.

## The guest's page

moves = Coups
take-back = Reprendre
page-your-move = À vous de jouer
page-your-turn = À vous
page-your-name = Votre nom
page-not-yours = Cette pièce n’est pas à vous
page-recolored = Si les Blancs et les Noirs se ressemblent, désactivez le mode sombre dans le menu du navigateur.
page-premove-dropped = Votre coup anticipé n’était plus légal
page-held = Un instant
page-held-detail = Un dialogue est ouvert sur l’ordinateur, et les pendules attendent.
page-watching = Vous regardez.
page-more = Plus
page-flip = Tourner l’échiquier
page-not-saved = Impossible de l’obtenir pour l’instant.
page-saved = Si le navigateur vous avertit, conservez le fichier. Si rien n’a été enregistré, ouvrez cette page dans le navigateur du téléphone.
page-sending = En route, et conservé jusqu’à son arrivée.
page-connecting = Connexion…
page-no-game = Pas de partie pour l’instant
page-lost =
    Reconnexion…
    La partie est en sécurité sur l’ordinateur.
page-offline =
    Reconnexion…
    Cet appareil est hors ligne. Vérifiez le Wi-Fi.
page-gone =
    L’ordinateur ne répond pas
    L’invitation a peut-être pris fin. Demandez un nouveau code, ou attendez ici.
page-refused =
    Ce lien ne fonctionne pas
    Scannez de nouveau le code sur l’ordinateur.
page-full =
    Il y a trop de spectateurs
    Cette page va réessayer.
page-ended =
    L’invitation a pris fin
    Scannez un nouveau code pour rejouer.

## For a screen reader

square-with = { $square }, { $piece }
colored-piece = { piece } { $color ->
    [white] { $kind ->
        [rook] blanche
        [queen] blanche
        [any] blanche
       *[other] blanc
    }
   *[black] { $kind ->
        [rook] noire
        [queen] noire
        [any] noire
       *[other] noir
    }
}
square-empty = { $square }, vide
square-selected = sélectionnée
square-reachable = coup possible
unavailable = indisponible
piece-taken = { piece }
spoken-move = { $name } : { piece } de { $from } en { $to }.
in-pocket = { $piece }, { $count } en réserve
spoken-drop = { $name } : pose { piece } en { $to }.
spoken-capture = { $name } : { piece } de { $from } prend { $taken } en { $to }.
spoken-short-castling = { $name } : petit roque.
spoken-long-castling = { $name } : grand roque.
spoken-promotion = Il devient { $kind ->
    [rook] une
    [queen] une
    [any] une
   *[other] un
} { piece }.
spoken-selected = Sélection : { $square }. Cases possibles : { $squares }.
spoken-stuck = Sélection : { $square }. Aucun coup possible.
spoken-promotion-choice = Choisissez : { $choices }.
spoken-low-time = { $name } : il reste peu de temps.
spoken-clock = { $name } : { $time }.
spoken-no-clocks = Cette partie est sans pendule.
swap-sides = Changer de camp
help-read-clocks = Lire les pendules
help-read-white = Où sont les pièces blanches
help-read-black = Où sont les pièces noires
help-focus-board = Mettre le clavier sur l’échiquier

## Setting up a position

set-up = Composer
help-set-up = Composer une position
clear = Vider
reset = Départ
move-pieces = Déplacer
remove-pieces = Retirer
may-castle = Roque pour { team }
en-passant = En passant
editor-help = Cliquez sur une pièce puis sur des cases, ou faites-la glisser. Sortez-la pour la retirer.
editor-game-over = Dans cette position, la partie est finie.
play-friend = Contre un ami
play-computer = Contre l’ordinateur
analyse = Analyser

## Practice

other-side = L’autre camp est joué par
a-friend = Un ami
next = Suivant
your-mistakes = Vos erreurs ({ $count })
no-mistakes = Faites le bilan d’une de vos parties pour en travailler les erreurs ici.
goal-mate = Faites échec et mat.
goal-mate-in = Matez en { move-count }.
goal-promote = Promouvez un pion et gardez la nouvelle pièce.
goal-hold = Tenez la nulle pendant { $moves } coups.
goal-improve = Ici, { team } ont joué { $made }. Trouvez un meilleur coup.
drill-reached = Bravo
drill-moves = Il a fallu { move-count }. Votre record est de { $best }.
drill-slipped = Cela laisse tout filer
slip-no-mate = Après { $made } et { $reply }, il n’y a pas de mat d’ici le coup { $moves }.
slip-lost = Après { $made }, l’adversaire gagne par { $reply }.
slip-taken = Après { $made }, { $reply } prend votre { $taken }, et le gain s’envole.
slip-drawn = Après { $made }, l’adversaire se sauve par { $reply }.
drill-title = { $drill ->
    [back-rank] Le mat du couloir
    [arabian] Tour et cavalier
    [two-rooks] Deux tours
    [queen] Roi et dame
    [rook] Roi et tour
    [square-run] Distancer le roi
    [square-catch] Rattraper le pion
    [sixth-rank] Roi en sixième rangée
    [rook-pawn] Arrêter un pion tour
    [opposition-win] Prendre l’opposition
    [opposition-hold] Garder l’opposition
    [smothered] Le mat à l’étouffée
    [anastasia] Le mat d’Anastasie
    [boden] Le mat de Boden
    [breakthrough] Trois pions contre trois
    [reti] Le roi de Réti
    [queen-against-pawn] Dame contre pion
    [two-bishops] Deux fous
    [philidor] La défense de Philidor
    [lucena] La position de Lucena
    [bishop-and-knight] Fou et cavalier
   *[mistake] Une de vos erreurs
}
drill-tip = { $drill ->
    [back-rank] Ses propres pions enferment le roi.
    [arabian] Le cavalier peut garder à la fois la tour et la fuite du roi.
    [two-rooks] Une tour tient une ligne pendant que l’autre fait échec sur la suivante.
    [queen] Restez à un saut de cavalier du roi, laissez-lui deux cases, puis amenez votre roi.
    [rook] Enfermez le roi avec la tour, et faites échec quand les rois se font face.
    [square-run] Le roi ne rattrape un pion que depuis son carré. Ne lui en laissez pas le temps.
    [square-catch] Imaginez un carré du pion à sa dernière rangée, et entrez-y.
    [sixth-rank] Écartez le roi pour qu’il escorte le pion.
    [rook-pawn] Aucun pion ne peut chasser votre roi de ce coin.
    [opposition-win] Placez votre roi devant le pion, face à l’autre, et poussez le pion en dernier.
    [opposition-hold] Faites face à l’autre roi à une case d’écart, et forcez-le à céder.
    [smothered] Forcez une pièce noire à occuper la dernière case libre du roi.
    [anastasia] Le cavalier garde les deux issues : ouvrez la colonne.
    [boden] Deux fous croisent leurs feux dès qu’un pion est dévié.
    [breakthrough] Donnez deux pions, en commençant au centre, et le troisième passe.
    [reti] Sur la diagonale, le roi poursuit un pion et se rapproche de l’autre.
    [queen-against-pawn] Faites échec jusqu’à ce que le roi bloque son pion, puis approchez votre roi d’un pas.
    [two-bishops] Côte à côte, les fous font un mur. Poussez le roi dans un coin.
    [philidor] Tenez votre troisième rangée jusqu’à ce que le pion y arrive, puis faites échec par derrière.
    [lucena] Éloignez le roi par un échec, puis mettez la tour en quatrième rangée comme bouclier.
    [bishop-and-knight] Le mat n’arrive que dans un coin de la couleur du fou.
   *[mistake] Examinez chaque échec, prise et menace, pour les deux camps.
}

## Sharing, and choosing a file

share = Partager
help-share = Partager une partie ou une image
share-game = Toute la partie
share-position = La position sur l’échiquier
save-as = Enregistrer en { $format }…
copy-picture = Copier l’image
picture-copied = Image copiée.
saving-picture = Dessin de la partie… { $percent } %
stop = Arrêter
pictures = Images
open = Ouvrir
save = Enregistrer
bad-picture-ending = son nom doit finir par .png, .svg ou .gif
output-is-input = c’est le fichier en cours de lecture
bad-game-number = --game attend un nombre à partir de 1, et non « { $text } »
too-few-games = il ne contient que { game-count }

## A side inside a sentence, where it may stand in for a name

who = { SIDE($name) ->
    [white] les Blancs
    [black] les Noirs
   *[person] { $name }
}
Who = { SIDE($name) ->
    [white] Les Blancs
    [black] Les Noirs
   *[person] { $name }
}
rival = { SIDE($other) ->
    [white] les Blancs
    [black] les Noirs
   *[person] { $other }
}
team = { SIDE($side) ->
    [white] les Blancs
    [black] les Noirs
   *[person] { $side }
}

## People and evenings.

people = Personnes
everyone = Tout afficher
no-people = Personne pour l’instant. Saisissez un nom dans une nouvelle partie, et cette personne aura sa page.
people-full = La liste contient { $limit } personnes au plus. La partie garde le nouveau nom, mais il faut retirer quelqu’un pour l’ajouter.
merge-with = Fusionner avec { $name }
next-color = Changer la couleur
also-called = Dans d’anciennes parties :
take-off-list = Retirer de la liste
person-removed = { $name } n’est plus dans la liste. Les parties restent, et saisir ce nom rétablit tout.
drills-done = Exercices réussis : { $count }
gives-to-others = Avantage donné. Si les deux en donnent, seul l’écart compte.
no-games-yet = Pas encore de partie.
best-level-beaten = Meilleur ordinateur battu
among-friends = Entre amis
game-result = { $result ->
    [won] Gagnée
    [lost] Perdue
    [white] Gain des Blancs
    [black] Gain des Noirs
    [drawn] Nulle
   *[unfinished] Inachevée
}
habit = { $habit ->
    [hanging] Pièces laissées en prise
    [threat] Menaces ignorées
    [mate] Mats concédés
    [missed-mate] Mats manqués
    [missed] Prises manquées
    [draw] Gains gâchés en nulle
   *[tactic] Tactiques concédées
}
commonest-mistake = L’erreur la plus fréquente : { $times } fois dans les { $games } dernières parties analysées.
favourite = Aime jouer : { $what }
mean-accuracy = Précision récente
wins-in = Gagnées : { $won } sur { $games }
puzzles-solved = Résolus : { $count }
this-month = { $change } en 30 jours
games-since = { game-count } depuis le { $date }
edit = Modifier
openings = Ouvertures
against = Contre
won-drawn-lost = gains { $won }, nulles { $drawn }, pertes { $lost }
recent-games = Parties récentes
who-practises = Qui s’entraîne
now-practising = C’est maintenant { $name } qui s’exerce. Cela se change dans Apprendre.
that-is-me = C’est moi
with-evening = Une soirée
with-evening-detail = De trois à 32
tonight = Ce soir
their-odds = Selon chacun
points = Points
half-a-point = ½ point
points-won =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
add = Ajouter
add-a-player = Qui joue ?
player-back = { $name } est de retour
player-sits-out = { $name } fait une pause ou s’en va
player-leaves = Retirer { $name } du tableau
game-of = Partie { $number } sur { $total }
evening-game = Partie { $number }
evening-for = Une soirée à { $count }
scan-to-join = Scannez et choisissez votre nom
scan-to-join-detail = Sans téléphone, on joue sur cet écran ou sur un échiquier en bois.
how-long = Combien de temps avez-vous ?
evening-length =
    { $minutes ->
        [30] 30 min
        [60] 1 heure
        [90] 1 h 30
        [120] 2 heures
       *[other] Sans limite
    }
what-to-play = À quoi joue-t-on ?
format-title =
    { $format ->
        [arena] Arène
        [swiss] { $rounds } rondes
        [everyone] Toutes rondes
        [twice] Aller-retour
        [winner] Le gagnant reste
        [bughouse] Blitz à quatre
        [hand] Main et cerveau
        [vote] La salle vote
       *[simul] Simultanée
    }
format-detail =
    { $format ->
        [arena] Un nouvel adversaire dès que vous avez fini
        [swiss] À score égal, et jamais deux fois
        [everyone] Chaque paire joue une fois
        [twice] Chaque paire joue avec les deux couleurs
        [winner] Un échiquier et une file
        [bughouse] Vos prises vont à votre partenaire
        [hand] Le cerveau nomme une pièce, la main la joue
        [vote] Chacun propose un coup, le plus choisi est joué
       *[simul] Le premier nom joue sur tous les échiquiers
    }
about-minutes = Environ { $minutes } minutes
about-hours = Environ { $hours } heures
about-games-each =
    { $games ->
        [one] Environ une partie chacun
       *[other] Environ { $games } parties chacun
    }
ends-about = Fin vers { $time }
start-evening = Commencer
evening-terms = Comment on joue
format = Formule
rounds = Rondes
boards = Plateaux
on-screens = Téléphones et écran
on-wooden-boards = Tous en bois
plays-on =
    { $place ->
        [wooden] { $name } joue sur un échiquier en bois
        [phone] { $name } joue sur son téléphone
       *[screen] { $name } joue sur cet écran
    }
simul-giver = Qui joue contre tous
simul-position = Une position de départ en FEN, si vous voulez
swiss-round = Ronde { $round } sur { $rounds }
games-played = Parties jouées : { $played } sur { $total }
minutes-left =
    { $minutes ->
        [one] Dernière minute
       *[other] Encore { $minutes } minutes
    }
evening-time-up = Temps écoulé : dernières parties
evening-paused = Pause pour tout le monde
games-going-on =
    { $games ->
        [one] Une partie en cours
       *[other] { $games } parties en cours
    }
waiting-for = On attend { $names }
waiting-for-many = On attend { $count } joueurs
on-wooden-board = Sur un échiquier en bois
at-the-screen = Sur cet écran
start-games = Lancer les parties
pause-all = Tout arrêter
resume-all = Reprendre
all-boards = Échiquiers
the-table = Classement
save-sheet = Feuille à imprimer
late = En retard ?
late-detail = Scannez pour jouer.
tie-break =
    { $kind ->
        [direct] devant par la confrontation directe
        [buchholz] devant par des adversaires plus forts (Buchholz)
       *[sonneborn] devant par des victoires sur plus forts (Sonneborn–Berger)
    }
level-with = À égalité de points avec { $name }, et { $how }
award-mate = Mat le plus rapide
award-mate-detail = { $name }, au coup { $moves }
award-upset = Plus grande surprise
award-upset-detail = { $winner } a battu { $loser }
award-comeback = Plus belle remontée
award-comeback-detail = { $name } a gagné avec { $pawns } points de matériel en moins
award-longest = Plus long combat
ready = Prêt
sit-out = Faire une pause
come-back = Me revoilà
claim-win = Réclamer
ask-claim-win = Votre adversaire est absent depuis deux minutes. Prendre le point ?
result-won = Gagné
result-lost = Perdu
ask-result = Enregistrer ce résultat ?
next-game =
    { $color ->
        [white] Vous avez les Blancs contre { $name }
       *[black] Vous avez les Noirs contre { $name }
    }
next-by-host = La partie se lance sur l'ordinateur, où joue votre adversaire.
next-press-ready = La partie commence quand ses joueurs sont prêts.
next-lobby = Vous êtes inscrit
next-lobby-detail = La soirée commence quand l'hôte appuie sur Commencer.
next-away = Vous faites une pause
next-away-detail = Vous gardez vos points. Revenez quand vous voulez.
next-round = Vous jouez à la fin de cette ronde
next-bye = Vous êtes exempt à cette ronde, avec un point
byes-note = Un point pour une ronde d’exemption : { $names }
next-free = Vous jouez dès qu'un adversaire est libre
next-done = Vous avez joué toutes vos parties
page-my-games = Mes parties
page-rename = C'est mon nouveau nom
page-someone-else = Je suis quelqu'un d'autre
page-name-taken = Quelqu'un porte déjà ce nom.
page-game-ready = Votre partie est prête
page-reviewing = Analyse…

## The other games

variant-title =
    { $variant ->
        [kingofthehill] La colline
        [threecheck] Trois échecs
        [atomic] Atomique
        [antichess] Qui perd
        [fog] Brouillard
        [crazyhouse] Crazyhouse
        [horde] Horde
        [racingkings] Course des rois
        [bughouse] Blitz à quatre
       *[pawnrace] Pions
    }
variant-rule =
    { $variant ->
        [kingofthehill] Amenez votre roi sur l’une des quatre cases centrales pour gagner, ou matez.
        [threecheck] Faites trois fois échec pour gagner, ou matez.
        [atomic] Une prise fait sauter les pièces voisines sauf les pions, et faire sauter le roi adverse gagne.
        [antichess] La prise est obligatoire, et vous gagnez en perdant toutes vos pièces.
        [fog] Vous ne voyez que les cases où vos pièces peuvent aller, et prendre le roi gagne.
        [crazyhouse] Ce que vous prenez se pose sur une case vide, au lieu d’un coup. Le mat gagne.
        [horde] Les 36 pions blancs gagnent par le mat, et les Noirs en les prenant tous.
        [racingkings] Le premier roi sur la huitième rangée gagne, et nul ne peut donner échec.
        [bughouse] Ce que vous prenez, votre partenaire peut le poser. Le premier mat gagne pour l’équipe.
       *[pawnrace] Le premier pion arrivé de l’autre côté gagne, et qui ne peut plus jouer perd.
    }
ending-variant =
    Au coup { $number }, { $rule ->
        [hill] le roi a atteint la colline.
        [third-check] le troisième échec a été donné.
        [explosion] le roi a sauté.
        [no-men] la dernière pièce a été donnée, ce qui gagne.
        [no-move-wins] il ne restait aucun coup, et qui ne peut plus jouer gagne.
        [king-taken] le roi a été pris.
        [no-move-draws] il ne restait aucun coup : partie nulle.
        [last-rank] un pion est arrivé de l’autre côté.
        [horde-taken] le dernier de la horde a été pris.
        [arrived] un roi avait gagné la course à la huitième rangée.
        [both-arrived] les deux rois ont atteint la huitième rangée : c’est nul.
       *[no-move-loses] il ne restait aucun coup, et qui ne peut plus jouer perd.
    }
ending-label-variant = selon la règle
ending-nobody-can-win = Aucun camp n’a plus de quoi gagner.
ending-dead-variant = Position morte : aucun camp ne peut gagner par des coups légaux.
ending-cannot-win = L’autre camp ne peut pas gagner par des coups légaux.
checks-given = Échecs { $checks }/{ $needed }
must-capture-headline = La prise est obligatoire
must-capture = Il faut prendre, et { $by } peut prendre { $victim }.
must-capture-with = Vous devez prendre, avec { $by }.
king-captures-headline = Le roi ne peut pas prendre
king-captures = La pièce qui prend saute aussi.
blows-up-king-headline = Trop près de votre roi
blows-up-king = Cela ferait sauter votre propre roi.
blast-exposes-headline = L’explosion découvre votre roi
blocked-in-fog-headline = Quelque chose barre la route
blocked-in-fog = Une pièce que vous ne voyez pas se trouve en { $square }.
no-castling = Il n’y a pas de roque dans ce jeu.
one-move-to-arrive = Les Blancs sont arrivés. Les Noirs n’annulent qu’en arrivant à ce coup.
waits-for-a-man = Seule une pièce de l’autre échiquier peut encore aider.
not-in-pocket = Cette pièce n’est pas dans la réserve.
drop-on-back-rank = Un pion ne se pose jamais sur la première ni la dernière rangée.
drop-on-man = Une pièce de la réserve demande une case vide.
drop-headline = Impossible de la poser là
gives-check = Dans cette course nul ne peut donner échec, et { $by } le ferait.
gives-check-headline = L’échec est interdit
game-over-headline = La partie est finie
game-over = Sa propre règle l’a décidée, aucun coup ne peut suivre.
fen-checks = « { $text } » n’est pas un compte d’échecs : écrivez ceux qui restent 3+3 ou ceux donnés +0+0, de 0 à 3
fen-checks-out-of-place = elle compte les échecs, donc c’est une partie à trois échecs
fen-other-variant = le lien est celui d’un autre jeu ({ $variant })
no-kings = les deux rois manquent
no-men = l’échiquier est vide
fen-pockets-out-of-place = elle a des réserves, qui n’existent qu’en Crazyhouse
fen-pocket = la réserve « { $text } » n’est pas faite de Q, R, B, N et P
not-a-race = la course des rois n’a ni pions ni échec
not-a-horde = la horde n’a pas de roi, et 36 pièces au plus
too-many-with-pockets = avec les réserves il y a plus de 32 pièces
not-a-pawn = la pièce en { $square } n’est pas un pion, et la course n’a que des pions
both-have-won = les deux camps ont déjà gagné
bad-variant = la variante « { $text } » n’est pas l’une des nôtres : { $known }
engine-no-variant = ne joue pas à ce jeu ({ $variant })
level-in-variant = Le niveau 1 y joue comme un jeune enfant, et chaque niveau voit plus loin ou se trompe moins.
hint-win = { $advice } Cela gagne en { $moves }.
review-loses = Après { $made }, { rival-can } gagner en { $moves }, en commençant par { $reply }.
review-ends-the-game = { $made } termine la partie, et la perd.
review-missed-win = { $made } manque un gain en { $moves }, qui commence par { $better }.
review-answer = La réponse est { $reply }.
spoken-unseen = { $name } : un coup dans le brouillard.
spoken-blown-up = Explosion : { $victim }.
square-in-fog = { $square }, dans le brouillard
fog-loss = Vous avez perdu { $victim }.
fog-watcher = Le brouillard cache les pièces aux spectateurs jusqu’à la fin de la partie.
fog-view =
    { $side ->
        [white] Vue Blancs
        [black] Vue Noirs
       *[all] Tout
    }
curtain-click = Cliquez quand l’autre ne regarde plus
curtain-detail = Cliquez sur l’échiquier ou appuyez sur Entrée pour lever le rideau.
share-in-fog = Tant que le brouillard dure, seules les images de ce que vous voyez se partagent.

## Lessons and puzzles

learn = Apprendre
lessons = Leçons
first-steps = Premiers pas
winning-games = Gagner la partie
winning-pieces = Gagner des pièces et garder les tiennes
next-steps = Pas suivants
puzzles = Problèmes
endings = Finales
my-mistakes = Mes erreurs
restart = Refaire
to-the-game = À la partie
done-of = { $done } sur { $all } réussis
next-ending = Finale suivante
any-mistake = En travailler une
practise-these = S’y exercer
mistake-at = Coup { $number }
how-pieces-move = Comment jouent les pièces
how-game-is-won = Comment gagner la partie
next-lesson = Suite : { $title }
lesson-stars = { $title }, { $stars } sur 3 étoiles
lesson-board = { $title }, { $number } sur { $all }
square-with-star = { $square }, étoile
spoken-stars = Étoiles : { $squares }.
not-quite = Pas tout à fait
lesson-fewest = Impossible de faire plus vite.
lesson-fewer = Pour trois étoiles : { move-count }, sans erreur.
lesson-can-be-taken = Maintenant, { $by } peut prendre { $victim }.
lesson-no-check = Cela n’attaque pas le roi noir.
lesson-answered = C’est échec, mais { $man } peut aller en { $square }.
lesson-stalemate = Les Noirs ne peuvent pas jouer et ne sont pas en échec. C’est pat, et personne ne gagne.
lesson-can-move = Les Noirs ont encore un coup : { $man } peut aller en { $square }.
lesson-is-mate = C’est échec et mat, et cela gagne. Dans un pat, le roi n’est pas en échec.
lesson-castling-lost = Un roi ou une tour qui a déjà bougé ne peut plus roquer.
lesson-en-passant-lost = Le pion est passé. Prenez-le tout de suite, sur la case qu’il a sautée.
lesson-stuck = Vous n’avez plus de coup.
lesson-practise = S’entraîner
lesson-so-far = Jusqu’ici dans cette leçon
lesson-done = Tu as fini la leçon !
lesson-not-asked = Ce coup est permis, mais ce n’est pas celui demandé.
lesson-less = Un autre coup rapporte plus.
lesson-allows-mate = Maintenant, { $man } peut aller en { $square }, et c’est mat.
lesson-race-lost = Les Noirs ont gagné cette course.
first-game = Votre première partie
first-game-detail = Vous connaissez les règles. Vous avez les Blancs, droit aux indices, et l’adversaire joue sans dame. Avec qui ?
first-game-chess = Une partie d’échecs
first-game-race = Ou d’abord une course, à huit pions chacun
puzzles-for-you = Problèmes à votre niveau
puzzles-about = Les problèmes suivent votre classement, et un problème manqué revient plus tard. Les classements sont estimés d’après la réussite des niveaux de l’ordinateur.
pick-a-theme = Ou choisissez un thème
puzzle-rating = Votre classement : { $rating }
puzzle-task = { $made } est une erreur. Trouvez le coup gagnant.
puzzle-go-on = C’est juste. Continuez.
puzzle-solved = Résolu
puzzle-wins-too = Cela gagne aussi. { $best } était encore plus fort.
set-missed = Ceux que vous avez manqués reviendront.
set-summary = Série terminée : { $solved } sur { $all } du premier coup
another-set = Cinq de plus
puzzle-solved-detail = { $theme }. Difficulté estimée : { $rating }.
page-meanwhile = En attendant
lesson-title = { $lesson ->
    [rook] Tour
    [bishop] Fou
    [queen] Dame
    [king] Roi
    [knight] Cavalier
    [pawn] Pion
    [capture] Prise
    [check] Échec
    [checkmate] Échec et mat
    [castling] Roque
    [en-passant] En passant
    [worth] Ce qui vaut plus
    [free] Pièces gratuites
    [safe] À l’abri
    [trades] Bons échanges
    [threats] Menaces
    [fork] La fourchette
    [pin] Le clouage
    [back-rank] Le couloir
    [four-moves] Coup du berger
    [opening] Bien débuter
    [queen-mate] Mat à la dame
    [rook-mate] Mat aux tours
   *[pawn-race] Course
}
puzzle-theme = { $theme ->
    [mate-in-1] Mat en un
    [mate-in-2] Mat en deux
    [mate-in-3] Mat en trois
    [hanging-piece] Pièce en prise
    [fork] Fourchette
    [pin] Clouage
    [skewer] Enfilade
    [discovered-attack] Découverte
   *[material] Gain de matériel
}
puzzle-idea = { $theme ->
    [mate-in-1] Vous pouvez mater tout de suite.
    [mate-in-2] Vous pouvez forcer le mat en deux coups.
    [mate-in-3] Vous pouvez forcer le mat en trois coups.
    [hanging-piece] Une pièce est sans défense.
    [fork] Cherchez une fourchette : une pièce qui en attaque deux.
    [pin] Cherchez un clouage : une pièce qui n’ose pas bouger.
    [skewer] Cherchez une enfilade : chassez une pièce et prenez celle de derrière.
    [discovered-attack] Écartez une pièce du chemin d’une autre, pour que les deux attaquent.
   *[material] Vous pouvez gagner du matériel. Regardez chaque échec et chaque prise.
}
lesson-task = { $task ->
    [rook] La tour va en ligne droite : cliquez dessus, puis sur l’étoile.
    [all-stars] Ramassez toutes les étoiles.
    [shortest] Trouvez le plus court chemin vers toutes les étoiles.
    [no-jumping] Interdit de sauter : contournez vos pions.
    [both] Ramassez les étoiles avec les deux pièces.
    [bishop] Le fou va en diagonale, aussi loin qu’il veut.
    [one-colour] Un fou reste toujours sur la même couleur.
    [queen] La dame joue comme la tour et comme le fou.
    [king] Le roi fait un pas, dans n’importe quel sens.
    [king-safe] Le roi ne va jamais là où il pourrait être pris.
    [knight] Le cavalier fait un L : deux cases tout droit, une de côté.
    [knight-jumps] Seul le cavalier peut sauter les autres pièces.
    [knight-near] Cette étoile est proche, mais il faut trois sauts.
    [pawn] Le pion avance d’une case et ne recule jamais.
    [pawn-two] À son premier coup, le pion peut avancer de deux cases.
    [pawn-takes] Le pion prend d’un pas en diagonale : prenez les deux pièces noires.
    [pawn-blocked] Le pion ne prend pas tout droit : trouvez un autre chemin vers l’étoile.
    [pawn-promotes] Sur la dernière rangée, le pion devient la pièce de votre choix.
    [take] Allez sur la pièce noire pour la prendre.
    [take-all] Prenez les deux pièces noires.
    [undefended] Prenez la pièce que personne ne défend.
    [take-in-order] Prenez les trois sans mettre votre dame en danger.
    [check] Attaquez le roi noir : cela s’appelle un échec.
    [safe-check] Faites échec d’une case où votre cavalier ne risque rien.
    [flee] Vous êtes en échec : écartez votre roi.
    [block] Votre roi ne peut pas fuir : mettez une pièce en travers.
    [take-checker] Prenez la pièce qui fait échec.
    [mate] Un échec sans issue est un mat, et gagne la partie.
    [mate-with-king] Matez avec la dame pendant que votre roi monte la garde.
    [mate-with-rooks] Une tour enferme le roi, et l’autre mate.
    [stalemate] Laissez les Noirs sans coup et sans échec : c’est pat, partie nulle.
    [no-stalemate] Matez, et attention au pat.
    [castle] Pour roquer, avancez le roi de deux cases vers la tour.
    [castle-long] Roquez maintenant de l’autre côté.
    [castle-clear] Dégagez le passage, puis roquez.
    [castle-safe] Roquez du côté où le roi ne traverse aucune case attaquée.
    [castle-check] On ne roque pas en échec : parez-le d’abord.
    [en-passant] Quand un pion saute à côté du vôtre, prenez-le sur la case sautée.
    [at-once] Prenez en passant tout de suite, ou il sera trop tard.
    [which-pawn] Seul le pion qui vient de sauter peut être pris ainsi.
    [passing-check] Parez l’échec en prenant en passant.
    [race] Les Noirs jouent aussi, et le premier pion arrivé gagne.
    [race-start] La course est serrée : partez le plus vite possible.
    [race-take] Prenez avant d’être pris, puis courez.
    [worth-queen] Un pion vaut 1, une dame 9. Prends ce qui vaut le plus.
    [worth-rook] Un cavalier ou un fou vaut 3, une tour 5. Prends le meilleur.
    [worth-most] Tu peux prendre deux choses. Laquelle vaut le plus ?
    [free] Une pièce noire est protégée, l’autre non. Prends celle qui ne l’est pas.
    [free-pawn] Un petit cadeau compte aussi. Prends ce qui ne te coûte rien.
    [attacked] Ta pièce est attaquée. Mets-la là où rien ne peut la prendre.
    [guard] La tour attaque ton fou. Déplace-le ou protège-le.
    [trade] Donne peu pour gagner gros. Prends une pièce qui vaut plus que la tienne.
    [trade-choice] Les Noirs vont reprendre. Quel échange te rapporte le plus ?
    [threat] Regarde le coup des Noirs. Qu’attaque-t-il ? Ne perds rien.
    [threat-mate] Les Noirs veulent te mater. Empêche-les.
    [fork-knight] Saute là où ton cavalier attaque le roi et la tour à la fois.
    [fork-pawn] Un pion aussi sait le faire. Attaque deux pièces d’un seul pas.
    [fork-queen] Donne avec ta dame un échec qui attaque aussi la tour.
    [pin] Attaque la tour avec son roi derrière elle. Elle ne pourra plus fuir.
    [pin-any] Cloue le cavalier sur son roi.
    [pin-queen] Cloue la dame depuis une case où ta pièce est protégée.
    [back-rank] Ses propres pions enferment le roi. Mate-le sur la dernière rangée.
    [back-rank-air] Cette fois ton roi est enfermé. Donne-lui une sortie.
    [four-moves] Ta dame et ton fou visent le même pion. Mate à cet endroit.
    [four-moves-stop] Les Noirs tentent le même piège sur le pion près de ton roi. Empêche-les.
    [four-moves-punish] La dame noire est sortie trop tôt. Que peux-tu prendre ?
    [centre] Commence par mettre un pion sur l’une des quatre cases du centre.
    [develop] Sors un cavalier ou un fou, vers le centre.
    [shelter] La voie est libre. Roque pour mettre ton roi à l’abri.
    [queen-kiss] Mets ta dame tout contre le roi, là où ton roi la protège.
    [queen-edge] Ton roi retient l’autre au bord. Mate avec la dame.
    [queen-no-stalemate] Mate, mais attention : sans échec, ce peut être pat.
    [ladder] Une tour fait barrière. Mate avec l’autre.
    [rook-and-king] Cette fois ton roi fait barrière. Mate avec la tour.
   *[race-give] Donnez un pion pour que l’autre passe.
}
