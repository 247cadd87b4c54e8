### German, made by a model. The English file is the original.

piece-letters = K D T L S

## Pieces and players

and = { $first } und { $second }
color = { $color ->
    [white] Weiß
   *[black] Schwarz
}
piece = { $kind ->
    [pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
    [king] König
   *[any] Figur
}
man = { $case ->
    [accusative] { $kind ->
        [queen] die
        [any] die
       *[other] den
    } { piece-taken }
    [dative] { $kind ->
        [queen] der
        [any] der
       *[other] dem
    } { piece-taken }
   *[nominative] { $kind ->
        [queen] die
        [any] die
       *[other] der
    } { piece }
} auf { $square }
computer-name = Computer, Stufe { $level }
computer-short-name = Stufe { $level }
level-plays-like = Stufe { $level } spielt { $level ->
    [1] wie ein Kind, das gerade die Züge gelernt hat
    [2] wie ein Anfänger, online etwa { $rating }
    [3] wie ein eifriger Anfänger, online etwa { $rating }
    [4] wie ein Gelegenheitsspieler, online etwa { $rating }
    [5] wie ein geübter Spieler, online etwa { $rating }
    [6] wie ein Vereinsspieler, online etwa { $rating }
    [7] wie ein guter Vereinsspieler, online etwa { $rating }
    [8] wie ein starker Vereinsspieler, online etwa { $rating }
    [9] wie ein Meister
   *[10] mit voller Stärke
}
standing-none = { $one } und { $other } haben noch keine Partie beendet.
standing-level = Zwischen { $one } und { $other } steht es { $score }.
standing-leads = { $ahead } führt gegen { $behind } mit { $score }.
odds-even = Eine Partie ohne Vorgabe.
odds-given = { $giver } spielt ohne { $kind ->
    [pawn] den f-Bauern
    [knight] den Damenspringer
    [rook] den Damenturm
   *[queen] die Dame
}.

## Refused moves

wrong-shape-headline = So zieht { $kind ->
    [queen] keine
    [any] keine
   *[other] kein
} { piece }
wrong-shape = { $kind ->
    [pawn] Ein Bauer zieht ein Feld vor, vom Start aus auch zwei. Er schlägt schräg, nicht geradeaus.
    [knight] Ein Springer springt im L: zwei Felder in eine Richtung, dann eines zur Seite.
    [bishop] Ein Läufer zieht diagonal und bleibt daher auf einer Farbe.
    [rook] Ein Turm zieht gerade, auf einer Reihe oder Linie.
    [queen] Eine Dame zieht gerade oder diagonal.
   *[king] Ein König zieht ein Feld in jede Richtung.
}
blocked-headline = { $kind ->
    [queen] Diese
    [any] Diese
   *[other] Dieser
} { piece } ist blockiert
blocked = Im Weg steht { $by }.
pawn-meets-enemy = Er kann { CASE($by, "accusative") } nicht schlagen: Ein Bauer schlägt schräg, nicht geradeaus.
pinned-headline = { $kind ->
    [queen] Diese
    [any] Diese
   *[other] Dieser
} { piece } ist gefesselt
pinned = Der Zug würde deinen König { CASE($by, "dative") } aussetzen.
in-check-headline = Dein König steht im Schach
in-check = Du musst das Schach von { CASE($by, "dative") } abwehren.
double-check-headline = Doppelschach
double-check = Nur ein Königszug entkommt { CASE($first, "dative") } und { CASE($second, "dative") } zugleich.
kings-touch-headline = Könige halten Abstand
kings-touch = Auf { $square } stünde dein König neben { CASE($by, "dative") }.
attacked-headline = Dieses Feld ist bedroht
attacked = Auf { $square } stünde dein König im Schach durch { CASE($by, "accusative") }.
guarded-headline = { $kind ->
    [queen] Diese
    [any] Diese
   *[other] Dieser
} { piece } ist gedeckt
guarded = Nach dem Schlagen stünde dein König im Schach durch { CASE($by, "accusative") }.
castling-headline = Du kannst nicht rochieren
castling-out-of-check = Dein König steht im Schach durch { CASE($by, "accusative") }.
castling-through-check = Dein König zöge über { $square }, und das greift { $by } an.
castling-moved = Dein { piece } hat { $square } im { $number }. Zug verlassen.
castling-rook-taken = Dein Turm auf { $square } wurde im { $number }. Zug geschlagen.
castling-never = In der Ausgangsstellung hatte { $by } auf dieser Seite kein Rochaderecht.
en-passant-late-headline = Zu spät für en passant
en-passant-late = Du konntest { CASE($by, "accusative") } nur direkt nach dem Doppelschritt im { $number }. Zug schlagen.
en-passant-headline = Hier geht kein en passant
en-passant-no-step = Der letzte Zug war kein Doppelschritt mit { CASE($by, "dative") }.
en-passant-exposes = Dieses Schlagen würde deinen König { CASE($by, "dative") } aussetzen.

## Endings

wins = { ending-winner }, { $score }
drawn = Remis, { $score }
ending-winner = { $name } { SIDE($name) ->
    [pair] gewinnen
   *[other] gewinnt
}
ending-draw = Remis
ending-mate-by = Matt durch { CASE($by, "accusative") }.
why = Warum?
ending-rule = { $rule ->
    [no-move] Jedes Kreuz ist ein Feld, auf das der König nicht darf.
    [no-mate] Eine Partie ist sofort remis, wenn niemand mehr mattsetzen kann.
    [repetition] Beim dritten Mal darf jeder Remis beanspruchen, beim fünften endet die Partie.
    [no-progress] Nach 50 solchen Zügen darf jeder Remis beanspruchen, nach 75 endet die Partie.
   *[time] Wer keine Zeit mehr hat, verliert, außer die andere Seite könnte nie mattsetzen.
}
score-in-all = heute · insgesamt { $score }
ending-checkmate = Schachmatt: { $name } { SIDE($name) ->
    [pair] stehen
   *[other] steht
} im Schach durch { CASE($by, "accusative") } und { SIDE($name) ->
    [pair] können
   *[other] kann
} weder schlagen noch dazwischenziehen noch ausweichen.
ending-double-checkmate = Schachmatt: { $name } { SIDE($name) ->
    [pair] stehen
   *[other] steht
} im Schach durch { CASE($first, "accusative") } und { CASE($second, "accusative") }, und der König hat kein sicheres Feld.
ending-stalemate = Patt: { $name } { SIDE($name) ->
    [pair] haben keinen erlaubten Zug und stehen
   *[other] hat keinen erlaubten Zug und steht
} nicht im Schach.
ending-insufficient-material = Keine Seite hat genug Material zum Mattsetzen.
ending-dead-position = Tote Stellung: Keine Seite kann mit erlaubten Zügen mattsetzen.
ending-fivefold = Dieselbe Stellung ist fünfmal entstanden.
ending-threefold = Dieselbe Stellung ist dreimal entstanden.
ending-quiet-moves = { $moves } Züge sind ohne Schlagen oder Bauernzug vergangen.
ending-agreement = Die Spieler haben sich auf Remis geeinigt.
ending-resigned = { $name } { SIDE($name) ->
    [pair] haben
   *[other] hat
} aufgegeben.
ending-resigned-draw = { $name } { SIDE($name) ->
    [pair] haben
   *[other] hat
} aufgegeben, aber { $other } { SIDE($other) ->
    [pair] können
   *[other] kann
} mit erlaubten Zügen nicht mattsetzen.
ending-timeout = { $name } { SIDE($name) ->
    [pair] haben
   *[other] hat
} die Zeit überschritten.
ending-timeout-draw = { $name } { SIDE($name) ->
    [pair] haben
   *[other] hat
} die Zeit überschritten, aber { $other } { SIDE($other) ->
    [pair] können
   *[other] kann
} mit erlaubten Zügen nicht mattsetzen.
ending-recorded = Wie in der Datei vermerkt.
ending-other-board = Das andere Brett hat die Partie entschieden.
ending-entered = Das Ergebnis wurde eingetragen, nicht hier ausgespielt.
ending-label = { $ending ->
    [checkmate] Schachmatt
    [stalemate] Patt
    [insufficient-material] zu wenig Material
    [dead-position] tote Stellung
    [fivefold] Wiederholung
    [threefold] Wiederholung
    [seventy-five-moves] 75-Züge-Regel
    [fifty-moves] 50-Züge-Regel
    [agreement] vereinbart
    [resigned] durch Aufgabe
    [timeout] auf Zeit
    [other-board] am anderen Brett
   *[recorded] { "" }
}

## A FEN, a move or a clock that cannot be read

bad-fen = ungültige FEN: { $cause }
fen-empty = die FEN ist leer
fen-too-many-fields = eine FEN hat höchstens sechs Felder
fen-rank-count = das Brett braucht 8 durch / getrennte Reihen, nicht { $ranks }
fen-rank-length = Reihe { $rank } hat nicht 8 Felder
fen-not-a-piece = { $letter } auf Reihe { $rank } ist keine Figur
fen-turn = das Zugrecht ist „{ $text }“, nicht w oder b
fen-castling = die Rochaderechte „{ $text }“ sind weder KQkq noch Linien noch -
fen-en-passant = die En-passant-Angabe „{ $text }“ ist weder ein Feld noch -
fen-half-moves = die Halbzugzahl „{ $text }“ ist zu groß oder keine Zahl ab 0
fen-move-number = die Zugnummer „{ $text }“ ist zu groß oder keine Zahl ab 0
no-king = { $side } hat keinen König
extra-king = { $side } hat mehr als einen König
too-many-pawns = { $side } hat mehr als 8 Bauern
too-many-men = { $side } hat mehr als 16 Steine
pawn-on-back-rank = der Bauer auf { $square } steht auf einer Grundreihe
waiting-side-in-check = { $side } steht im Schach, aber { $other } ist am Zug
too-many-checkers = drei oder mehr Figuren geben zugleich Schach
fen-turn-assumed = die FEN nennt kein Zugrecht, also zieht { $side }
fen-no-castling-assumed = die FEN nennt keine Rochaderechte, also darf niemand rochieren
fen-castling-dropped = das Rochaderecht { $letter } entfällt: König und Türme stehen nicht passend
fen-en-passant-dropped = das En-passant-Feld { $square } entfällt: Kein Bauer hat es eben überschritten
fen-read-as-chess960 = als Schach960 gelesen: Ein König oder Turm mit Rochaderecht steht nicht auf seinem üblichen Feld
move-unreadable = „{ $text }“ ist kein Zug; schreibe etwa Sf3, g1f3 oder O-O
move-unreachable = { $text } ist nicht erlaubt: { $kind ->
    [queen] Keine solche
    [any] Keine solche
   *[other] Kein solcher
} { piece } erreicht { $square }
move-refused = { $text } ist nicht erlaubt: { $headline }. { $sentence }
move-ambiguous = { $text } ist mehrdeutig: Mehr als { $kind ->
    [queen] eine
    [any] eine
   *[other] ein
} { piece } ({ $origins }) erreicht { $square }
move-promotion-missing = { $text } sagt nicht, was aus dem Bauern wird; ergänze =D, =T, =L oder =S
move-promotion-impossible = { $text } ist nicht erlaubt: Nur ein Bauer wandelt um, und nur in Dame, Turm, Läufer oder Springer
move-pass = { $text } ist nicht erlaubt: Hier darf niemand aussetzen
bad-clock = „{ $text }“ ist keine Bedenkzeit: { $cause }
clock-unreadable = schreibe Minuten, dann Sekunden, etwa 10, 3+2, 5d3 oder 5b3
clock-no-time = die Zeit muss größer als null sein
clock-no-moves = die Zugzahl vor / muss mindestens 1 sein
clock-stage-without-moves = jede Phase außer der letzten braucht eine Zugzahl, etwa 40/90:30
clock-too-long = sie liegt über der Grenze von 100 Stunden
bad-name = der Name ist länger als { $limit } Zeichen
invisible-name = ein Name braucht ein sichtbares Zeichen
bad-chess960-number = eine Schach960-Nummer liegt zwischen 0 und 959
bad-level = eine Stufe liegt zwischen 1 und 10
no-engine-chosen = wähle ein UCI-Programm oder eine Stufe

## Errors and warnings about PGN

pgn-place = Zeile { $line }, Spalte { $column }: { $finding }
pgn-not-a-move = „{ $text }“ ist kein Zug
pgn-not-a-move-or-tag = { $text } ist weder ein Zug noch ein Tag wie [Name "Wert"]
pgn-stray-close = diese ) schließt keine Variante
pgn-unclosed-comment = der hier begonnene Kommentar endet nie
pgn-unclosed-variation = die hier begonnene Variante endet nie
pgn-moves-outside-game = diese Züge beginnen bei Nummer { $number }, außerhalb jeder Partie
pgn-variant = die Spielart „{ $text }“ wird nicht unterstützt, nur Normalschach, Schach960, King of the Hill, Three-check, Atomic, Antichess, Crazyhouse, Bughouse, Horde, Racing Kings, Fog of War und Pawn race
pgn-several-readings = die Partie ist kein Standard-PGN und mehrdeutig: Zug { $number } kann { $one } oder { $other } sein
pgn-too-many-plies = die Partie hat mehr als { $limit } Halbzüge
pgn-too-many-tags = die Partie hat mehr als { $limit } Tags
pgn-too-deep = Varianten sind tiefer als { $limit } verschachtelt
pgn-too-long = die Partie hat mehr als { $limit } MiB Text
pgn-too-long-to-export = ausgeschrieben hätte die Partie mehr als { $limit } MiB Text
pgn-brace-in-comment = dieser Kommentar enthält { "{" }; vielleicht fehlt { "}" }, und Züge wurden als Kommentar gelesen
pgn-nested-braces = ein Kommentar enthält einen weiteren, daher gilt zu jeder { "{" } eine eigene { "}" }
pgn-repeated-tag = das Tag { $name } steht doppelt, das spätere gilt
pgn-result-at-odds = das Tag Result sagt „{ $tag }“, aber die Partie gilt als { $result }
pgn-moves-passed-over = diese Zeile enthält Züge, gehört aber zu keiner Partie und wurde übergangen
pgn-position-passed-over = diese Zeile enthält eine Stellung, zu der keine Züge gehören, und wurde übergangen
pgn-comment-passed-over = dieser Kommentar gehört zu keiner Partie und wurde übergangen
pgn-moves-after-semicolon = ein ; macht den Rest der Zeile zum Kommentar, die Züge danach wurden also nicht gespielt; entferne es, wenn sie gelten sollen
pgn-number-out-of-step = dieser Zug trägt die Nummer { $written } statt { $due }, es können also Züge fehlen oder doppelt sein
pgn-result-against-board = nach der Schlussstellung lautet das Ergebnis { $result }, doch das der Datei wurde beibehalten
pgn-archive = das ist ein .{ $ending }-Archiv; entpacke es und öffne die PGN-Datei darin
pgn-not-text = das ist eine .{ $ending }-Datei und kein reiner Text; kopiere die Züge heraus oder speichere sie als PGN
pgn-escaped-quotes = die Anführungszeichen stehen hier wie im Quelltext einer Webseite, einer Tabelle oder einem Programm; kopiere die Partie von dort, wo sie als reiner Text erscheint
pgn-numeric-notation = „{ $text }“ ist ein Zug in Zahlennotation, die nicht gelesen wird; exportiere die Partie als PGN, mit Zügen wie e4 und Nf3
pgn-foreign-letters = die Figurenbuchstaben sind nicht englisch; { $letters } wurde als K Q R B N gelesen
pgn-loose-spelling = einige Züge stehen nicht in Standardnotation und wurden auf die einzig erlaubte Art gelesen
pgn-encoding = der Text ist kein Unicode, sondern wohl { $name }
pgn-unreadable-encoding = dieser Text hat eine andere Kodierung als der Rest der Datei oder ist UTF-16 ohne Byte-Order-Mark; speichere ihn als UTF-8
pgn-garbled-text = einige Buchstaben sind hier verfälscht, weil sie nicht wie der Rest der Datei { $name } sind; vielleicht wurden Dateien mit zwei Kodierungen verbunden
pgn-variation-moved = diese Variante passt nicht an ihre Stelle und wurde zu Zug { $number } verschoben
pgn-variation-kept-as-text = eine Variante blieb als Kommentar erhalten: { $cause }
pgn-variation-before-any-move = vor einer Variante muss ein Zug stehen

## Files

file-trouble = { $name }: { $cause }
not-a-plain-file = es ist keine gewöhnliche Datei
read-only-file = sie ist schreibgeschützt
damage-no-game = sie enthält keine Partie
damage-several-games = sie enthält mehrere Partien
damage-cut-short = sie bricht vor dem Ende der Partie ab
damage-newer = ihr Format ist nicht Version { $version } und braucht ein neueres Offhand
damage-out-of-range = sie enthält einen Namen, eine Zahl oder eine Liste außerhalb der Grenzen
file-set-aside = Eine Datei war nicht lesbar ({ $cause }). Sie liegt jetzt unter { $path }; die Partien sind unberührt.
entry-damaged = { $file }, Zeile { $line }: { $cause }. Dieser Eintrag wird übergangen, bis du ihn korrigierst.
damage-tag = ihr Tag { $name } ergibt keinen Sinn
damage-no-clock = bei Zug { $number } fehlt der Uhrenstand
damage-absurd-clock = die Uhr zeigt bei Zug { $number } mehr, als die Bedenkzeit hergibt
damage-undone-move = der zurückgenommene Zug { $cause }
game-unreadable = { $path } ist nicht lesbar und blieb unverändert: { $cause }
game-elsewhere = Diese Partie ist in einem anderen Fenster offen.
game-not-deleted = { $path } ließ sich nicht löschen: { $cause }
games-not-listed = { $path } lässt sich nicht auflisten: { $cause }
game-not-saved = offhand: Diese Partie ließ sich nicht speichern:
file-not-saved = offhand: { $path } ließ sich nicht speichern. Der Inhalt wäre:
games-will-not-be-saved = Partien werden nicht gespeichert: { $cause }
no-home-folder = Partien werden nicht gespeichert, da es keinen Benutzerordner gibt. Starte mit --data-dir DIR.
settings-unreadable = { $path } ist nicht lesbar: { $cause }
settings-damaged = settings.toml ist in Zeile { $line } beschädigt und blieb unverändert. Repariere oder lösche die Datei, damit Änderungen bleiben.
settings-ignored = In settings.toml übergangen: { $list }.
settings-bad-value = der Wert von { $key }
settings-unknown-key = der unbekannte Schlüssel { $key }
import-too-large = sie liegt über der Grenze des Fensters von { $limit } MiB; `offhand check` hat keine
import-too-many-games = sie liegt über der Grenze des Fensters von { $limit } Partien
import-cancelled = das Lesen wurde abgebrochen
import-nothing = darin steht keine Partie und keine FEN

## The panel

to-move = { $name } am Zug
thinking = { $name } denkt nach…
check = Schach.
may-claim = Beide dürfen Remis beanspruchen.
quiet-moves = { $moves } von 50 Zügen ohne Schlagen oder Bauernzug.
paused = Pause
no-phone = Kein Handy
paused-detail = Weiter mit einem Klick aufs Brett oder der Leertaste.
paused-click = Weiter mit einem Klick
adjourned-detail = Weiter mit der Eingabetaste.
checking-result = Ergebnis wird geprüft…
checking-result-detail = Es ist remis, wenn { $name } nicht mattsetzen kann.
after-move = Nach { $made }
starting-position = Die Ausgangsstellung
click-to-return = Ein Klick aufs Brett führt zur Partie zurück.
possible-mate = Ein mögliches Matt
when-flag-fell = Als die Zeit ablief
card-score = Heute { $tonight } · Gesamt { $ever }
card-head-to-head = Direktvergleich { $ever }
whose-turn-headline = { $name } { SIDE($name) ->
    [pair] sind
   *[other] ist
} am Zug
whose-turn = { whose-turn-headline }.
not-your-piece = Diese Figur gehört { $name }.
typing-help = Enter zieht, Esc löscht.
not-played = Nicht gezogen
typed-illegal = { $text } ist nicht erlaubt.
typed-out-of-turn = Enter zieht, sobald du am Zug bist.
typed-while-looking-back = Das ist die aktuelle Stellung. Noch einmal Enter zieht hier.
ask-draw = Remis vereinbaren?
ask-draw-detail = { $white } und { $black } müssen beide zustimmen.
offers = { $name } { SIDE($name) ->
    [pair] { $offer ->
        [takeback] bitten um Zugrücknahme
        [rematch] bieten Revanche an
       *[draw] bieten Remis an
    }
   *[other] { $offer ->
        [takeback] bittet um Zugrücknahme
        [rematch] bietet Revanche an
       *[draw] bietet Remis an
    }
}
declines = { $name } { SIDE($name) ->
    [pair] lehnen
   *[other] lehnt
} { $offer ->
    [takeback] die Rücknahme ab
    [rematch] die Revanche ab
   *[draw] das Remis ab und { SIDE($name) ->
        [pair] spielen
       *[other] spielt
    } weiter
}.
offer-waiting = { $name } { SIDE($name) ->
    [pair] müssen
   *[other] muss
} antworten.
ask-resign = Diese Partie aufgeben?
ask-who-resigns = Wer gibt auf?
player-resigns = { $name } { SIDE($name) ->
    [pair] geben
   *[other] gibt
} auf
same-pair = Wieder { $white } und { $black }

## Buttons of the panel

accept = Annehmen
decline = Ablehnen
play-on = Weiterspielen
undo = Zurück
redo = Vor
pause = Pause
resume = Weiter
draw = Remis
claim = Fordern
resign = Aufgeben
flip = Drehen
hint = Tipp
rematch = Revanche
play-from-here = Ab hier spielen
show-possible-mate = Mögliches Matt zeigen
copy-pgn = PGN kopieren
copy-fen = FEN kopieren
new-game = Neue Partie
games = Partien
settings = Optionen

## The computer

hint-piece = Sieh dir { CASE($man, "accusative") } an. Noch ein Tipp zeigt den Zug.
hint-move-drop = Setz ein: { piece } auf { $square }.
hint-drop = Denk ans Einsetzen auf { $square }.
hint-move = Zieh { CASE($man, "accusative") } nach { $square }.
hint-mate = { $advice } { $moves ->
    [1] Das ist Matt.
   *[other] Das erzwingt Matt in { $moves } Zügen.
}
hint-gain = { $advice } Das gewinnt { CASE($victim, "accusative") }{ for-price }.
coach-headline = Bist du sicher?
think-again = Neu überlegen
play-anyway = Trotzdem ziehen
engine-headline = { $name } kann nicht ziehen
engine-trouble = { $path } { $fault }. Die Partie bleibt erhalten.
engine-not-chosen = steht in der Datei dieser Partie, läuft aber erst, wenn du es unter Neue Partie wählst
engine-cannot-start = ließ sich nicht starten: { $cause }
engine-not-an-engine = antwortet nicht wie eine UCI-Engine
engine-crashed = läuft nicht mehr
engine-hung = antwortet nicht mehr
engine-flooded = schreibt weit mehr, als eine Engine zu sagen hat
engine-no-chess960 = spielt kein Schach960
engine-illegal-move = wählte „{ $text }“, und das ist kein erlaubter Zug
engine-last-words = { $fault } und meldete zuletzt „{ $words }“
use-built-in = Eingebaute Engine nutzen
try-again = Noch einmal

## Notices

note = Hinweis: { $warning }.
save-trouble = Nicht gespeichert in { $cause }. Spiel weiter; es wird erneut versucht.
denied-too-long = Die Partie hat die Grenze von { $limit } Halbzügen erreicht.
denied-waiting = Solange ein Dialog offen ist, kann niemand ziehen.
denied-not-yours = Das ist Sache des Gegners.
copied = { $what } kopiert.
not-copied = { $what } ließ sich nicht kopieren: { $cause }
nothing-to-paste = Es gibt keinen Text zum Einfügen. Kopiere zuerst PGN oder FEN.
the-clipboard = Die Zwischenablage
that-game = Diese Partie
copy-saved = Gespeichert als { $path }
copy-not-saved = { $path } ließ sich nicht speichern: { $cause }
saving-stopped = Abgebrochen, { $path } wurde also nicht gespeichert.
copy-over-opened-file = Nicht gespeichert: { $path } wurde hier geöffnet und wird nie überschrieben. Wähle einen anderen Namen.

## Dialogs

cancel = Abbrechen
done = Fertig
close = Schließen
reading = Wird gelesen…
games-so-far = Bisher { game-count }
waiting-title = Datei wählen
waiting-detail = Der Dateidialog des Systems ist offen, und die Uhren warten. Findest du ihn nicht, führt Abbrechen zur Partie zurück.
no-file-chosen = Keine Datei gewählt. Falls kein Dialog aufging, installiere zenity.
chess-games = Schachpartien
all-files = Alle Dateien
replace-title = Laufende Partie ersetzen?
replace-saved = Sie ist gespeichert und lässt sich unter Partien fortsetzen.
replace-not-saved = Ihre letzten Züge sind nicht gespeichert.
keep-playing = Weiterspielen
replace = Ersetzen
rename-title = Wer spielt hier?
rename = Umbenennen

## A new game

play = Spielen
with-friend = Zu zweit hier
with-friend-detail = Ein Bildschirm, zwei Leute
with-phone = Am Handy
with-phone-detail = Ein Code wird gescannt
with-computer = Der Computer
with-computer-detail = Zehn Stufen
players = Spieler
toss-for-sides = Farben auslosen
game = Spiel
chess = Schach
chess-rule = Die üblichen Regeln. Matt gewinnt.
games-for-teams = Für Teams, mit Handys oder dem Computer
games-for-two = Zu zweit
other-games = Andere Spiele…
chess960-rule = Die Figuren starten gemischt.
odds-and-set-up = Vorgabe und Aufbau
level-suits = Nach deiner letzten Partie gegen den Computer sollte Stufe { $level } passen.
level-to-start = Neu beim Schach? Beginne mit 1. Wer ab und zu spielt, versucht { $level }.
person = Hier
computer = Computer
hints = Tipps
coach = Trainer
match-me = Anpassen
match-me-detail = Jetzt Stufe { $level }: eine höher nach einem Sieg, eine tiefer nach einer Niederlage
other-engine = Andere…
other-engine-detail = Jedes UCI-Programm, etwa Stockfish
engine-path = Pfad
engine-wanted = Gib den Pfad des Programms ein.
clock = Uhr
no-clock = Ohne
custom-clock = Eigene
both = Beide
unequal = Ungleich
clock-help = Minuten, dann Sekunden: 3+2 gibt 2 s je Zug dazu, 5d3 wartet 3 s, 5b3 gibt bis zu 3 s zurück (Bronstein), 40/90+30:30+30 hat zwei Phasen.
start = Start
chess960 = Schach960
from-fen = Aus FEN
chess960-number = Nummer von 0 bis 959, oder leer für eine zufällige
fen-wanted = Gib eine FEN ein.
odds = Vorgabe
odds-choice = { $odds ->
    [pawn] Bauer
    [knight] Springer
    [rook] Turm
    [queen] Dame
    [adaptive] Gleitend
   *[none] Keine
}
gives-odds = { $side } gibt vor
odds-adapt = Jeder Sieg verschiebt die Vorgabe einen Schritt zugunsten des Verlierers.
not-yet = Noch nicht: { $cause }.

## The list of games

name = Name
saved-games = Gespeichert
opened-file = Geöffnete Datei
open-file = Öffnen…
several-games = Mehrere Partien
paste = Einfügen
no-games = Noch keine Partien. Jede wird ab dem ersten Zug gespeichert.
game-count = { $games } { $games ->
    [one] Partie
   *[other] Partien
}
some-games = { $shown } von { game-count }
filter-any = Alle
period = { $period ->
    [today] Heute
    [week] Letzte 7 Tage
   *[month] Letzte 30 Tage
}
filter-by = { $facet ->
    [person] Person
    [result] Ergebnis
    [game] Spiel
    [opening] Eröffnung
   *[date] Datum
}
move-count = { $moves } { $moves ->
    [one] Zug
   *[other] Züge
}
unfinished = offen
untimed = ohne Uhr
unreadable = Nicht lesbar
replay = Ansehen
delete = Löschen
delete-for-good = Diese Partie endgültig löschen?
keep = Behalten

## Settings

board = Brett
theme-wood = Holz
theme-slate = Schiefer
piece-set = { $set ->
    [modern] Modern
   *[classic] Klassisch
}
look-light = Hell
look-dark = Dunkel
look-around = Rund ums Brett
settings-play = Spiel
settings-look = Aussehen
theme-plum = Pflaume
theme-sea = Meer
theme-club = Verein
theme-high-contrast = Kontrast
seating = Sitzordnung
seating-white-below = Weiß unten
seating-black-below = Schwarz unten
seating-turning = Je Zug drehen
seating-face-to-face = Gegenüber
sound = Ton
volume = { $percent ->
    [0] Aus
   *[other] { $percent } %
}
language = Sprache
language-of-system = System
notation = Figuren in der Zugliste
notation-local = Deutsche Buchstaben
notation-english = Englische Buchstaben
notation-figurines = Symbole
text-size = Textgröße, soweit das Fenster reicht
setting-move-marks = Mögliche Züge zeigen
setting-coordinates = Koordinaten
setting-animation = Animation
setting-always-queen = Immer in eine Dame umwandeln
setting-explanations = Unerlaubte Züge erklären

## The list of keys

keys = Tasten
key-ctrl = Strg
key-shift = Umschalt
key-space = Leertaste
key-home = Pos1
key-end = Ende
key-delete = Entf
keys-typed-move = Sf3, g1f3, 0-0
help-typed-move = Zug tippen; Enter zieht
keys-draw-arrow = Rechte Maustaste
help-draw-arrow = Pfeil oder Kreis zeichnen
keys-tab = Tab, Umschalt+Tab
help-tab = Nächstes oder voriges Element
keys-escape = Esc
help-escape = Abbrechen, Variante verlassen
keys-scroll = Bild auf, Bild ab
help-scroll = Blättern
help-first = Zum Anfang
help-back = Einen Zug zurück
help-forward = Einen Zug vor
help-last = Zum letzten Zug
help-flip = Brett drehen
help-undo = Rückgängig machen
help-redo = Wiederherstellen
help-pause = Uhren anhalten oder starten
help-draw = Remis anbieten oder fordern
help-hint = Ein Tipp, wenn Tipps an sind
help-games = Gespeicherte Partien
help-keys = Diese Liste
help-open-file = Datei öffnen
help-save-copy = Kopie speichern
help-paste = PGN oder FEN einfügen
help-full-screen = Vollbild
help-quit = Beenden

## The terminal

cannot-write-output = die Ausgabe lässt sich nicht schreiben: { $cause }
warning = Warnung
game-number = Partie { $number }
enter-result = Ergebnis { $score } eintragen
skip = Auslassen
play-again = Wiederholen
undo-result = Ergebnis löschen
final-table = Siegerehrung
save-table = Bild speichern
end-evening = Abend beenden
new-evening = Noch ein Abend
resume-evening = Weiter mit { $date }: { $names }
evening-too-few = Ein Abend braucht mindestens drei Mitspielende.
team-too-few = Ein Team braucht zwei Personen.
votes-are = Die Stimmen: { $moves }.
votes-so-far = Stimmen: { $votes } von { $voters }.
how-to-vote = Ein Zug ist eine Stimme.
you-voted = Du hast für { $chosen } gestimmt und kannst das noch ändern.
asks-to-wait = { $name } bittet dich zu warten.
says-wait = { $name } sagt „warte“.
asks-for-man = { $name } braucht: { piece }.
wish-man = Partner bitten: { piece }
wish-wait = Warte
not-named = Die Hand zieht nur die Figur, die der Kopf genannt hat.
brain-said = { $brain } sagt „{ piece }“, und { $hand } zieht.
brain-awaited = { $brain } nennt eine Figur, { $hand } zieht sie.
name-a-piece = Nenne eine Figur, { $hand } zieht sie.
you-said = Du hast „{ piece }“ gesagt, und { $hand } zieht.
next-partner =
    { $role ->
        [brain] Du bist der Kopf, { $name } die Hand
        [hand] Du bist die Hand, { $name } der Kopf
       *[partner] Mit dir spielt { $name }
    }
other-board = Das andere Brett
the-room = Der Saal
format-not-for-game = das Format passt nicht zum Spiel: Tandem hat sein eigenes und kein Chess960, und Teams spielen nicht im Nebel
bughouse-needs-evening = Tandem wird an zwei Brettern gespielt: Nenne die Spieler mit --evening
bughouse-too-few = Tandem braucht vier. Der Computer kann einspringen.
evening-next = Danach: { $white } – { $black }
evening-challenger = Danach: { $name } gegen den, der bleibt
evening-last-game = Dies ist die letzte Partie.
evening-won = { $count ->
    [1] { $names } gewinnt den Abend
   *[other] { $names } teilen sich den Sieg
}
evening-full = Ein Abend hat Platz für { $limit } Mitspielende.
evening-size = --evening erwartet { $fewest } bis { $most } Namen, durch Kommas getrennt
evening-name-twice = --evening erwartet für alle einen eigenen Namen, und „{ $name }“ ist keiner
evening-chess960-number = ein Abend lost jede Startstellung neu aus, daher nimmt --chess960 keine Nummer
bad-format = „{ $text }“ ist kein Modus; es gibt { $known }
bad-number = { $flag } verlangt eine Zahl von 1 bis { $most }, nicht „{ $text }“
rounds-need-swiss = --rounds gilt nur für --format swiss
show-code = Code zeigen
end-invitation = Einladung beenden
phone-away = { $name } (abwesend)
remove-phone = Handy von { $name } entfernen
claim-question = Ein anderes Gerät möchte { $name } sein. Stimmt das?
allow = Erlauben
claim-namesake = Jemand anderes mit dem Namen
name-corrected = { $former } heißt jetzt { $name }.
page-who-are-you = Wer bist du?
page-join = Mitspielen
page-just-watch = Nur zuschauen
page-change-name = Namen wählen
page-not-joined = Das hat nicht geklappt. Vielleicht ist kein Platz für ein weiteres Handy.
page-claim-waiting = Dieser Name ist vergeben, daher wird am großen Bildschirm nachgefragt.
page-claim-refused = Die Anfrage wurde abgelehnt.
page-thats-me = Das bin ich: { $name }
page-play-as = Als { $name } spielen
fen-example = { $fault }. Eine FEN sieht so aus: "{ $example }", samt Anführungszeichen
fen-and-number = gib entweder --fen oder eine Nummer für --chess960 an, nicht beides
depth-too-large = die Tiefe liegt über der Grenze von { $limit }
no-arbiter = das System hat die Suche des Schiedsrichters nicht ausgeführt
bad-language = --language erwartet eines von { $known }, nicht „{ $text }“
no-display = es ließ sich keine Anzeige öffnen. Starte Offhand auf einem Desktop, wo DISPLAY oder WAYLAND_DISPLAY gesetzt ist. Unter X11 braucht es außerdem libxkbcommon-x11; `offhand --help` nennt die Befehle, die keine brauchen
no-driver = kein Grafiktreiber ließ sich starten. Installiere den neuesten Treiber für deine Grafikkarte
no-driver-on-linux = kein Grafiktreiber ließ sich starten. Installiere einen Vulkan- oder OpenGL-Treiber für deine Grafikkarte oder einen Software-Treiber (unter Debian oder Ubuntu: apt install mesa-vulkan-drivers)
no-fonts = auf diesem System gibt es keine Schriften. Installiere irgendeine (unter Debian oder Ubuntu: apt install fonts-dejavu-core)
render-failed = der Grafiktreiber ist ausgefallen, daher ist das Fenster zu. Starte Offhand neu, um weiterzuspielen. Der Treiber meldete: { $cause }
crashed = etwas ist schiefgegangen, und das Fenster wurde geschlossen. Starte Offhand neu, um weiterzuspielen

## A review's sentences

review-only-move = { $made } war hier der einzige gute Zug, und nicht leicht zu sehen.
for-price = { $price ->
    [pawn] {" "}gegen einen Bauern
    [knight] {" "}gegen einen Springer
    [bishop] {" "}gegen einen Läufer
    [rook] {" "}gegen einen Turm
   *[none] {""}
}
rival-can = kann { $other }
review-mate = { $made } lässt { $other } { $moves ->
    [1] sofort mit { $reply } mattsetzen
   *[other] Matt in { $moves } Zügen erzwingen, beginnend mit { $reply }
}.
review-doomed = Nach { $made } { rival-can } { $moves ->
    [1] mit { $reply } mattsetzen
   *[other] Matt in { $moves } Zügen erzwingen, beginnend mit { $reply }
}.
review-hanging = Nach { $made } ist { $victim } ungedeckt, und { $other } kann mit { CASE($by, "dative") } schlagen.
review-cheap = Nach { $made } { rival-can } { CASE($victim, "accusative") } mit { CASE($by, "dative") } schlagen, einem billigeren Stein.
review-ignored = { $made } übersieht die Drohung: { $other } kann { CASE($victim, "accusative") } mit { CASE($by, "dative") } schlagen.
review-fork = { $made } erlaubt eine Gabel: Nach { $line } greift { $by } zugleich { CASE($one, "accusative") } und { CASE($other, "accusative") } an.
review-skewer = { $made } erlaubt einen Spieß: Nach { $line } weicht { $front } aus, und { $by } schlägt { CASE($back, "accusative") }.
review-discovery = { $made } erlaubt einen Abzugsangriff: { $line } öffnet den Weg von { CASE($by, "dative") } zu { CASE($target, "dative") }.
review-pin = { $made } scheitert an einer Fesselung: Nach { $line } ist { $pinned } angegriffen und durch { CASE($by, "accusative") } an { CASE($behind, "accusative") } gefesselt.
review-pinned-guard = { $made } scheitert an einer Fesselung: Nach { $line } darf { $pinned } nicht schlagen, weil { $by } auf { CASE($behind, "accusative") } zielt.
review-costs = Das kostet { CASE($victim, "accusative") }.
review-trapped = { $made } lässt { CASE($victim, "accusative") } in die Falle gehen: Nach { $line } bleibt kein sicheres Feld.
review-promotion = { $made } lässt einen Bauern umwandeln, mit { $line }.
review-material = { $made } lässt { $other } { CASE($victim, "accusative") }{ for-price } gewinnen, { $reach ->
    [whole] mit
   *[start] beginnend mit
} { $line }.
review-missed = { $made } verpasst { $motif ->
    [fork] eine Gabel
    [pin] eine Fesselung
    [skewer] einen Spieß
    [discovery] einen Abzugsangriff
   *[none] eine Chance
}: { $better } hätte { CASE($victim, "accusative") }{ for-price } gewonnen.
review-not-taken-back = { $made } versäumt es, { CASE($victim, "accusative") } mit { $better } zurückzuschlagen.
review-missed-promotion = { $made } verpasst eine Umwandlung, beginnend mit { $better }.
review-missed-mate = { $made } verpasst { $moves ->
    [1] das Matt durch { $better }
   *[other] ein Matt in { $moves } Zügen, beginnend mit { $better }
}.
review-stalemate = { $made } setzt patt, also ist es remis.
review-draws = { $made } vergibt den Sieg: { draw-rule }.
review-praise = Gut gemacht: { $made } schlug { CASE($victim, "accusative") }.
review-only-draws = { $made } erlaubt ein Remis: { draw-rule }.
review-allows-draw = { $made } vergibt den Sieg durch { $line }: { draw-rule }.
draw-rule = { $rule ->
    [stalemate] Es ist remis durch Patt
    [repetition] Dieselbe Stellung ist dreimal entstanden, also remis durch Wiederholung
    [fifty-moves] Fünfzig Züge sind ohne Schlagen oder Bauernzug vergangen, also remis nach der 50-Züge-Regel
   *[material] Keine Seite hat genug Material zum Mattsetzen, also remis
}
review-position = { $made } { $change ->
    [ahead-to-level] vergibt den Vorteil
    [ahead-to-behind] überlässt { $other } den Vorteil
    [behind] gibt { $other } das bessere Spiel
   *[worse] macht es { $other } leichter
}.
review-better = Besser war { $better }.
review-misses = { $made } verpasst { $what ->
    [mate] ein Matt
    [win] einen Sieg
    [promotion] die Chance auf eine neue Dame
    [recapture] die Chance, zurückzuschlagen
   *[material] die Chance, eine Figur oder einen Bauern zu gewinnen
}.
review-attack = Die Antwort { $reply } greift { CASE($target, "accusative") } an.
review-missed-attack = Besser war { $better } mit Angriff auf { CASE($target, "accusative") }.
review-turned-here = Hier kippte die Partie.
engine-no-score = liefert zu den Zügen keine Bewertung
bad-seconds = --seconds erwartet eine Zahl von 0 bis { $most }, nicht „{ $text }“
analysis-engine-trouble = { $path } { $fault }. Leere den Pfad der Engine in den Optionen, um die eingebaute zu nutzen.

## After the game

review = Auswerten
stop-review = Stopp ({ $percent } %)
review-again = Neu auswerten
next-mistake = Nächster Fehler
show-me = Zeigen
show-answer = Lösung
find-better = Verbessern
try-another = Anderer Zug
back-to-game = Zurück zur Partie
marked-move = { $mark ->
    [blunder] { $made } ist ein Patzer
    [mistake] { $made } ist ein Fehler
    [inaccuracy] { $made } ist ungenau
    [only-move] { $made } ist gut gefunden
   *[doomed] Nach { $made }
}
accuracy = { $name }: { $accuracy } % Genauigkeit
fault-count = { $count } { $mark ->
    [blunder] Patzer
    [mistake] Fehler
   *[inaccuracy] { $count ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }
}
game-turned = Die Partie kippte bei { $made }.
how-often = { $times ->
    [1] Einmal
    [2] Zweimal
    [3] Dreimal
   *[other] { $times }-mal
}
lesson = { $name }: { how-often } { $habit ->
    [hanging] stand eine Figur zum Schlagen da. Frage vor jedem Zug, was ungedeckt bleibt.
    [threat] blieb eine Drohung ohne Antwort. Frage nach jedem Gegenzug, was er angreift.
    [mate] ließ ein Zug Matt zu. Sieh dir vor dem Ziehen die gegnerischen Schachgebote an.
    [missed-mate] war ein Matt möglich. Prüfe jedes eigene Schachgebot.
    [missed] war eine Figur oder ein Bauer zu gewinnen. Prüfe jedes eigene Schlagen.
    [draw] wurde aus einem Sieg ein Remis. Achte im Vorteil auf Patt und Wiederholung.
   *[tactic] ließ ein Zug eine Taktik zu. Achte auf lose Figuren und Figuren auf einer Linie.
}
what-follows = Was auf { $made } folgen kann
retry-headline = Finde einen besseren Zug
retry-detail = { $name } spielte hier { $made }. Mach auf dem Brett einen anderen Zug.
retry-judging = { $made } wird geprüft…
retry-good = Gut gefunden
retry-good-detail = { $made } ist hier ein guter Zug.
retry-poor = Dieser nicht
retry-as-played = { $made } ist der Partiezug.
retry-poor-detail = Auf { $made } folgt { $reply }. Es gibt einen besseren Zug.
comment = Kommentar
annotate = Notiz
annotate-title = Bei diesem Zug
help-annotate = Einen Zug kommentieren oder markieren
mark = Zeichen
best-lines = Varianten
play-on-detail = Die Namen und die bisherigen Züge bleiben. Die neue Partie zählt für keinen Spielstand.
place-among = { $place } von { $count }
no-mark = Ohne
this-line = Diese Variante
promote-line = Variante aufwerten
delete-from-here = Ab hier löschen
play-a-friend = Gegen einen Freund
play-the-computer = Gegen Stufe { $level }
analysis-engine = Pfad eines UCI-Programms für Analyse und Varianten, falls nicht die eingebaute Engine
keep-copy-title = Änderungen behalten?
keep-copy-detail = Du hast die geöffnete Partie ergänzt. Ihre Datei wird nie verändert, aber eine Kopie kann unter Partien bleiben.
keep-copy = Kopie behalten
drop-changes = Verwerfen
help-review = Auswerten, nächster Fehler
help-evaluation = Beste Varianten der Engine
help-line-above = Variante darüber, oder blättern
help-line-below = Variante darunter, oder blättern
help-delete = Variante ab hier löschen

## A guest

own-screen = Eigenes Gerät
play-here = Hier spielen
other-device = Anderes Gerät
show-link = Link zeigen
copy-link = Link kopieren
link-copied = Link kopiert.
other-address = Andere Adresse
withdraw = Zurückziehen
invite-title = Auf einem anderen Gerät spielen
invite-seat = { $name }: Scanne das mit einem Handy im selben WLAN. Zu installieren ist nichts.
invite-watchers = Alle Plätze sind besetzt. Wer das scannt, kann zuschauen.
invite-overdue = Noch niemand? Meist stört die Firewall dieses Computers, oder ein Gäste-WLAN trennt die Geräte. Erlaube Offhand in der Firewall, oder verbinde beide mit dem Hotspot eines Handys.
invite-windows-firewall = Falls Windows fragt, ob Offhand das Netzwerk nutzen darf, erlaube es für private und öffentliche Netzwerke.
invite-failed = Niemand kann beitreten: { $cause }.
this-wifi = Dieses WLAN
anywhere = Überall
invite-far-seat = Schick diesen Link an { $name }, egal wohin. Es muss nichts installiert werden.
tunnel-consent = Die Partie liefe über die Server von { $operator }; dort könnte man sie und den Link mitlesen. Noch wurde nichts gesendet.
tunnel-agree = Einverstanden
tunnel-starting = Ein Link für überall wird erstellt…
tunnel-connecting = Der Link hat einen Namen. Bis er antwortet, kann eine Minute vergehen…
tunnel-restarting = Der Tunnel ist abgebrochen und wird neu geöffnet…
tunnel-same-link = Der Tunnel war unterbrochen und steht wieder. Der Link bleibt derselbe.
tunnel-new-link = Der Link hat sich geändert. Schick den neuen; mit „Das bin ich“ geht es zurück auf den Platz.
tunnel-failed = Es gibt keinen Link für überall: { $cause }. Der Link für dieses WLAN gilt weiter.
tunnel-no-program = dafür braucht es cloudflared oder ssh, und keines ist installiert
tunnel-exited = { $program } brach ab mit „{ $words }“
tunnel-no-address = { $program } nannte nicht rechtzeitig eine Adresse und meldete zuletzt „{ $words }“
tunnel-no-answer = die Adresse von { $operator } antwortet nicht ({ $words })
bad-public-url = --public-url erwartet eine Adresse wie https://chess.example.org, nicht „{ $text }“
no-network = dieser Computer ist in keinem Netz. Verbinde ihn mit einem WLAN oder Hotspot
use-this-network = Dieses Netz nutzen
other-network = Dieser Computer ist jetzt in einem anderen Netz. Kein Handy kommt herein, bis du das in der Einladung erlaubst.
invitation-lapsed = die Einladung ist beendet, weil sie zwölf Stunden niemand benutzt hat
port-in-use = ein anderes Programm nutzt { $address }. Schließe es, oder gib --listen einen anderen Port
not-our-address = { $address } ist keine Adresse dieses Computers
cannot-listen = { $address } lässt sich nicht öffnen: { $cause }
cannot-invite = das System hat abgelehnt: { $cause }
bad-listen = --listen erwartet Adresse und Port, etwa 192.168.1.20:7464, nicht „{ $text }“
seat-taken-twice = --invite und der Computer können nicht dieselbe Seite haben
guest-joined = { $name } ist beigetreten.
guest-awaited = { $name } { SIDE($name) ->
    [pair] sind
   *[other] ist
} noch nicht beigetreten.
guest-away = { $name } { SIDE($name) ->
    [pair] sind
   *[other] ist
} nicht verbunden.

## The guest's page

moves = Züge
take-back = Zurücknehmen
page-your-move = Du bist am Zug
page-your-turn = Du bist dran
page-your-name = Dein Name
page-not-yours = Das ist nicht deine Figur
page-recolored = Wenn Weiß und Schwarz gleich aussehen, schalte im Browsermenü den dunklen Modus aus.
page-premove-dropped = Dein Vorauszug war nicht mehr erlaubt
page-held = Einen Moment
page-held-detail = Am Computer ist ein Dialog offen, und die Uhren warten.
page-watching = Du schaust zu.
page-more = Mehr
page-flip = Brett drehen
page-not-saved = Das ließ sich gerade nicht abrufen.
page-saved = Falls der Browser warnt, behalte die Datei. Wurde nichts gespeichert, öffne diese Seite im Browser des Handys.
page-sending = Unterwegs, und bleibt erhalten, bis es ankommt.
page-connecting = Verbinden…
page-no-game = Gerade läuft keine Partie
page-lost =
    Neu verbinden…
    Die Partie ist auf dem Computer sicher.
page-offline =
    Neu verbinden…
    Dieses Gerät ist offline. Prüfe das WLAN.
page-gone =
    Der Computer antwortet nicht
    Vielleicht ist die Einladung beendet. Frag nach einem neuen Code oder warte hier.
page-refused =
    Dieser Link gilt nicht
    Scanne den Code am Computer noch einmal.
page-full =
    Zu viele schauen zu
    Diese Seite versucht es wieder.
page-ended =
    Die Einladung ist beendet
    Scanne einen neuen Code, um wieder zu spielen.

## For a screen reader

square-with = { $square }, { $piece }
colored-piece = { $color ->
    [white] { $kind ->
        [queen] weiße
        [any] weiße
       *[other] weißer
    }
   *[black] { $kind ->
        [queen] schwarze
        [any] schwarze
       *[other] schwarzer
    }
} { piece }
square-empty = { $square }, leer
square-selected = ausgewählt
square-reachable = möglicher Zug
unavailable = nicht verfügbar
piece-taken = { $kind ->
    [pawn] Bauern
   *[other] { piece }
}
spoken-move = { $name }: { piece } von { $from } nach { $to }.
in-pocket = { $piece }, { $count } in der Reserve
spoken-drop = { $name }: { piece } auf { $to } eingesetzt.
spoken-capture = { $name }: { piece } von { $from } schlägt { $taken } auf { $to }.
spoken-short-castling = { $name } { SIDE($name) ->
    [pair] rochieren
   *[other] rochiert
} kurz.
spoken-long-castling = { $name } { SIDE($name) ->
    [pair] rochieren
   *[other] rochiert
} lang.
spoken-promotion = Er wird { $kind ->
    [queen] eine
    [any] eine
   *[other] ein
} { piece }.
spoken-selected = Ausgewählt: { $square }. Mögliche Felder: { $squares }.
spoken-stuck = Ausgewählt: { $square }. Kein Zug möglich.
spoken-promotion-choice = Wähle: { $choices }.
spoken-low-time = { $name } { SIDE($name) ->
    [pair] haben
   *[other] hat
} wenig Zeit.
spoken-clock = { $name }: { $time }.
spoken-no-clocks = Diese Partie hat keine Uhren.
swap-sides = Seiten tauschen
help-read-clocks = Uhren vorlesen
help-read-white = Wo die weißen Figuren stehen
help-read-black = Wo die schwarzen Figuren stehen
help-focus-board = Tastatur aufs Brett

## Setting up a position

set-up = Aufbauen
help-set-up = Stellung aufbauen
clear = Leeren
reset = Anfang
move-pieces = Ziehen
remove-pieces = Entfernen
may-castle = Rochade { $side }
en-passant = En passant
editor-help = Klicke eine Figur und dann Felder an, oder ziehe sie. Vom Brett gezogen verschwindet sie.
editor-game-over = In dieser Stellung ist die Partie zu Ende.
play-friend = Gegen Freund
play-computer = Gegen Computer
analyse = Analysieren

## Practice

other-side = Die andere Seite spielt
a-friend = Ein Freund
next = Weiter
your-mistakes = Deine Fehler ({ $count })
no-mistakes = Werte eine deiner Partien aus, dann kannst du ihre Fehler hier üben.
goal-mate = Setze matt.
goal-mate-in = Setze matt in { $moves ->
    [1] einem Zug
   *[other] { $moves } Zügen
}.
goal-promote = Wandle einen Bauern um und behalte die neue Figur.
goal-hold = Halte { $moves } Züge lang remis.
goal-improve = { $side } spielte hier { $made }. Finde einen besseren Zug.
drill-reached = Gut gemacht
drill-moves = Du brauchtest { move-count }. Dein Rekord ist { $best }.
drill-slipped = Das vergibt es
slip-no-mate = Nach { $made } und { $reply } gibt es bis Zug { $moves } kein Matt.
slip-lost = Nach { $made } gewinnt die andere Seite mit { $reply }.
slip-taken = Nach { $made } schlägt { $reply } { $taken }, und der Gewinn ist dahin.
slip-drawn = Nach { $made } rettet sich die andere Seite mit { $reply }.
drill-title = { $drill ->
    [back-rank] Die Grundreihe
    [arabian] Turm und Springer
    [two-rooks] Zwei Türme
    [queen] König und Dame
    [rook] König und Turm
    [square-run] Dem König entlaufen
    [square-catch] Den Bauern einholen
    [sixth-rank] König auf der sechsten Reihe
    [rook-pawn] Den Randbauern stoppen
    [opposition-win] Die Opposition gewinnen
    [opposition-hold] Die Opposition halten
    [smothered] Ersticktes Matt
    [anastasia] Anastasias Matt
    [boden] Bodens Matt
    [breakthrough] Drei Bauern gegen drei
    [reti] Rétis König
    [queen-against-pawn] Dame gegen Bauer
    [two-bishops] Zwei Läufer
    [philidor] Philidors Verteidigung
    [lucena] Die Lucena-Stellung
    [bishop-and-knight] Läufer und Springer
   *[mistake] Einer deiner Fehler
}
drill-tip = { $drill ->
    [back-rank] Die eigenen Bauern sperren den König ein.
    [arabian] Der Springer kann Turm und Fluchtfeld zugleich decken.
    [two-rooks] Ein Turm sperrt eine Reihe, der andere gibt auf der nächsten Schach.
    [queen] Bleib im Springerabstand zum König, lass ihm zwei Felder und hol dann deinen König.
    [rook] Sperre den König mit dem Turm ein und gib Schach, wenn sich die Könige gegenüberstehen.
    [square-run] Der König holt einen Bauern nur aus dessen Quadrat ein. Lass ihm keine Zeit.
    [square-catch] Denk dir ein Quadrat vom Bauern bis zur letzten Reihe und betritt es.
    [sixth-rank] Geh mit dem König zur Seite, damit er den Bauern begleitet.
    [rook-pawn] Kein Bauer vertreibt deinen König aus dieser Ecke.
    [opposition-win] Stell den König vor den Bauern, dem anderen gegenüber, und zieh den Bauern zuletzt.
    [opposition-hold] Stell dich dem anderen König mit einem Feld Abstand gegenüber, bis er weicht.
    [smothered] Zwinge eine schwarze Figur auf das letzte freie Feld des Königs.
    [anastasia] Der Springer deckt beide Auswege, also öffne die Linie.
    [boden] Zwei Läufer nehmen den König ins Kreuzfeuer, sobald ein Bauer abgelenkt ist.
    [breakthrough] Opfere zwei Bauern, zuerst den mittleren, und der dritte läuft durch.
    [reti] Auf der Diagonale jagt der König einen Bauern und nähert sich dem anderen.
    [queen-against-pawn] Gib Schach, bis der König vor seinem Bauern steht, und rücke dann mit deinem König näher.
    [two-bishops] Nebeneinander sind die Läufer eine Mauer. Treibe den König in eine Ecke.
    [philidor] Halte deine dritte Reihe, bis der Bauer sie betritt, und gib dann Schach von hinten.
    [lucena] Dränge den König mit Schach ab und stell den Turm als Schild auf die vierte Reihe.
    [bishop-and-knight] Matt gibt es nur in einer Ecke von der Farbe des Läufers.
   *[mistake] Prüfe jedes Schach, jedes Schlagen und jede Drohung, für beide Seiten.
}

## Sharing, and choosing a file

share = Teilen
help-share = Partie oder Bild teilen
share-game = Die ganze Partie
share-position = Die Stellung auf dem Brett
save-as = { $format } speichern…
copy-picture = Bild kopieren
picture-copied = Bild kopiert.
saving-picture = Partie wird gezeichnet… { $percent } %
stop = Stopp
pictures = Bilder
open = Öffnen
save = Speichern
bad-picture-ending = der Name muss auf .png, .svg oder .gif enden
output-is-input = das ist die Datei, die gerade gelesen wird
bad-game-number = --game erwartet eine Zahl ab 1, nicht „{ $text }“
too-few-games = sie enthält nur { game-count }

## People and evenings.

people = Personen
everyone = Alle zeigen
no-people = Noch ist niemand hier. Wer in einer neuen Partie einen Namen bekommt, erhält eine Seite.
people-full = Die Liste fasst { $limit } Personen. Die Partie wird unter dem neuen Namen gespeichert; für die Liste muss erst jemand weichen.
merge-with = Mit { $name } vereinen
next-color = Farbe ändern
also-called = In älteren Partien:
take-off-list = Von der Liste nehmen
person-removed = { $name } steht nicht mehr auf der Liste. Die Partien bleiben; der Name holt alles zurück.
drills-done = Gelöste Übungen: { $count }
gives-to-others = Vorgabe. Geben beide vor, zählt der Unterschied.
no-games-yet = Noch keine Partien.
best-level-beaten = Stärkster besiegter Computer
among-friends = Unter Freunden
game-result = { $result ->
    [won] Gewonnen
    [lost] Verloren
    [white] Weiß gewann
    [black] Schwarz gewann
    [drawn] Remis
   *[unfinished] Nicht beendet
}
habit = { $habit ->
    [hanging] Figuren ungedeckt gelassen
    [threat] Drohungen übersehen
    [mate] Matt zugelassen
    [missed-mate] Matt übersehen
    [missed] Schlagzüge übersehen
    [draw] Siege zum Remis verdorben
   *[tactic] Taktik zugelassen
}
commonest-mistake = Der häufigste Fehler: { $times }-mal in den letzten { $games } ausgewerteten Partien.
favourite = Spielt gern: { $what }
mean-accuracy = Genauigkeit zuletzt
wins-in = { $won } von { $games } gewonnen
puzzles-solved = { $count } gelöst
this-month = { $change } in 30 Tagen
games-since = { game-count } seit { $date }
edit = Bearbeiten
openings = Eröffnungen
against = Gegen
won-drawn-lost = { $won } gewonnen, { $drawn } remis, { $lost } verloren
recent-games = Letzte Partien
who-practises = Wer übt
now-practising = Jetzt übt { $name }. Das änderst du unter Lernen.
that-is-me = Das bin ich
with-evening = Ein Abend
with-evening-detail = Drei bis 32
tonight = Heute Abend
their-odds = Je nach Person
points = Punkte
half-a-point = ½ Punkt
points-won =
    { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
add = Dazu
add-a-player = Wer spielt mit?
player-back = { $name } ist zurück
player-sits-out = { $name } setzt aus oder geht
player-leaves = { $name } aus der Tabelle nehmen
game-of = Partie { $number } von { $total }
evening-game = Partie { $number }
evening-for = Ein Abend für { $count }
scan-to-join = Scannen und Namen wählen
scan-to-join-detail = Wer kein Handy hat, spielt an diesem Bildschirm oder am Holzbrett.
how-long = Wie viel Zeit habt ihr?
evening-length =
    { $minutes ->
        [30] 30 Min.
        [60] 1 Std.
        [90] 1½ Std.
        [120] 2 Std.
       *[other] Offen
    }
what-to-play = Was spielen wir?
format-title =
    { $format ->
        [arena] Arena
        [swiss] { $rounds } Runden
        [everyone] Alle gegen alle
        [twice] Hin und zurück
        [winner] Wer siegt, bleibt
        [bughouse] Tandem
        [hand] Hand und Kopf
        [vote] Alle stimmen ab
       *[simul] Simultan
    }
format-detail =
    { $format ->
        [arena] Wer fertig ist, spielt gleich weiter
        [swiss] Gleich starke Paare, keines zweimal
        [everyone] Jedes Paar spielt einmal
        [twice] Jedes Paar spielt mit beiden Farben
        [winner] Ein Brett und eine Schlange
        [bughouse] Was du schlägst, setzt dein Partner ein
        [hand] Der Kopf nennt eine Figur, die Hand zieht sie
        [vote] Jeder schlägt einen Zug vor, der beliebteste gilt
       *[simul] Der erste Name spielt an allen Brettern
    }
about-minutes = Etwa { $minutes } Minuten
about-hours = Etwa { $hours } Stunden
about-games-each =
    { $games ->
        [one] Je etwa eine Partie
       *[other] Je etwa { $games } Partien
    }
ends-about = Ende etwa { $time }
start-evening = Starten
evening-terms = Wie gespielt wird
format = Modus
rounds = Runden
boards = Bretter
on-screens = Handys und Bildschirm
on-wooden-boards = Alle am Holzbrett
plays-on =
    { $place ->
        [wooden] { $name } spielt am Holzbrett
        [phone] { $name } spielt am Handy
       *[screen] { $name } spielt an diesem Bildschirm
    }
simul-giver = Wer gegen alle spielt
simul-position = Eine Ausgangsstellung als FEN, falls gewünscht
swiss-round = Runde { $round } von { $rounds }
games-played = { $played } von { $total } Partien gespielt
minutes-left =
    { $minutes ->
        [one] Die letzte Minute
       *[other] Noch { $minutes } Minuten
    }
evening-time-up = Die Zeit ist um: die letzten Partien
evening-paused = Pause für alle
games-going-on =
    { $games ->
        [one] Eine Partie läuft
       *[other] { $games } Partien laufen
    }
waiting-for = Warten auf { $names }
waiting-for-many = Warten auf { $count } Mitspielende
on-wooden-board = Am Holzbrett
at-the-screen = An diesem Bildschirm
start-games = Partien starten
pause-all = Pause
resume-all = Weiter
all-boards = Alle Bretter
the-table = Tabelle
save-sheet = Blatt zum Drucken
late = Zu spät?
late-detail = Scannen und mitspielen.
tie-break =
    { $kind ->
        [direct] vorn durch den direkten Vergleich
        [buchholz] vorn durch stärkere Gegner (Buchholz)
       *[sonneborn] vorn durch Siege über Stärkere (Sonneborn–Berger)
    }
level-with = Punktgleich mit { $name } und { $how }
award-mate = Schnellstes Matt
award-mate-detail = { $name }, im { $moves }. Zug
award-upset = Größte Überraschung
award-upset-detail = { $winner } schlug { $loser }
award-comeback = Beste Aufholjagd
award-comeback-detail = { $name } gewann nach { $pawns } Punkten Materialrückstand
award-longest = Längster Kampf
ready = Bereit
sit-out = Aussetzen
come-back = Wieder da
claim-win = Sieg fordern
ask-claim-win = Dein Gegenüber ist seit zwei Minuten weg. Den Punkt nehmen?
result-won = Gewonnen
result-lost = Verloren
ask-result = Dieses Ergebnis eintragen?
next-game =
    { $color ->
        [white] Du hast Weiß gegen { $name }
       *[black] Du hast Schwarz gegen { $name }
    }
next-by-host = Die Partie startet am Computer, wo dein Gegenüber spielt.
next-press-ready = Es geht los, sobald die Spieler bereit sind.
next-lobby = Du bist dabei
next-lobby-detail = Es beginnt, sobald am Computer gestartet wird.
next-away = Du setzt aus
next-away-detail = Deine Punkte bleiben. Komm zurück, wann du willst.
next-round = Du spielst nach dieser Runde
next-bye = Du setzt diese Runde aus und bekommst einen Punkt
byes-note = Ein Punkt fürs Aussetzen: { $names }
next-free = Du spielst, sobald jemand frei ist
next-done = Du hast alle Partien gespielt
page-my-games = Meine Partien
page-rename = Das ist mein neuer Name
page-someone-else = Ich bin jemand anderes
page-name-taken = Diesen Namen hat schon jemand.
page-game-ready = Deine Partie ist bereit
page-reviewing = Analyse…

## The other games

variant-title =
    { $variant ->
        [kingofthehill] Der Hügel
        [threecheck] Dreischach
        [atomic] Atom
        [antichess] Räuber
        [fog] Nebel
        [crazyhouse] Crazyhouse
        [horde] Horde
        [racingkings] Königsrennen
        [bughouse] Tandem
       *[pawnrace] Bauernrennen
    }
variant-rule =
    { $variant ->
        [kingofthehill] Bring deinen König auf eines der vier Mittelfelder, oder setze matt.
        [threecheck] Gib dreimal Schach, oder setze matt.
        [atomic] Jedes Schlagen sprengt alle Figuren ringsum außer Bauern, und wer den König sprengt, gewinnt.
        [antichess] Du musst schlagen, wenn du kannst, und gewinnst, wenn du alle Steine verlierst.
        [fog] Du siehst nur, wohin deine Steine ziehen können, und wer den König schlägt, gewinnt.
        [crazyhouse] Was du schlägst, darfst du statt eines Zugs auf ein leeres Feld setzen. Matt gewinnt.
        [horde] Die 36 weißen Bauern gewinnen durch Matt, Schwarz gewinnt, wenn alle geschlagen sind.
        [racingkings] Der erste König auf der achten Reihe gewinnt, und niemand darf Schach geben.
        [bughouse] Was du schlägst, darf dein Partner einsetzen. Das erste Matt gewinnt für das Team.
       *[pawnrace] Der erste Bauer auf der anderen Seite gewinnt, und wer nicht ziehen kann, verliert.
    }
ending-variant =
    Im { $number }. Zug { $rule ->
        [hill] erreichte der König den Hügel.
        [third-check] fiel das dritte Schach.
        [explosion] wurde der König gesprengt.
        [no-men] wurde der letzte Stein hergegeben, und das gewinnt.
        [no-move-wins] blieb kein Zug mehr, und wer nicht ziehen kann, gewinnt.
        [king-taken] wurde der König geschlagen.
        [no-move-draws] blieb kein Zug mehr, und das ist remis.
        [last-rank] erreichte ein Bauer die andere Seite.
        [horde-taken] wurde der Rest der Horde geschlagen.
        [arrived] hatte ein König das Rennen zur achten Reihe gewonnen.
        [both-arrived] erreichten beide Könige die achte Reihe, das ist remis.
       *[no-move-loses] blieb kein Zug mehr, und wer nicht ziehen kann, verliert.
    }
ending-label-variant = nach Spielregel
ending-nobody-can-win = Keiner Seite bleibt genug zum Gewinnen.
ending-dead-variant = Tote Stellung: Keine Seite kann mit erlaubten Zügen gewinnen.
ending-cannot-win = Die andere Seite kann mit erlaubten Zügen nicht gewinnen.
checks-given = Schachs { $checks }/{ $needed }
must-capture-headline = Du musst schlagen
must-capture = Es herrscht Schlagzwang, und { $by } kann { CASE($victim, "accusative") } schlagen.
must-capture-with = Du musst schlagen, mit { CASE($by, "dative") }.
king-captures-headline = Ein König kann nicht schlagen
king-captures = Wer schlägt, wird mitgesprengt.
blows-up-king-headline = Zu nah an deinem König
blows-up-king = Das würde deinen eigenen König sprengen.
blast-exposes-headline = Die Sprengung entblößt deinen König
blocked-in-fog-headline = Etwas steht im Weg
blocked-in-fog = Auf { $square } steht ein Stein, den du nicht siehst.
no-castling = In diesem Spiel gibt es keine Rochade.
one-move-to-arrive = Weiß ist im Ziel. Schwarz hält nur remis, wenn der König jetzt auch ankommt.
waits-for-a-man = Jetzt hilft nur noch eine Figur vom anderen Brett.
not-in-pocket = So eine Figur ist nicht in der Reserve.
drop-on-back-rank = Ein Bauer wird nie auf der ersten oder letzten Reihe eingesetzt.
drop-on-man = Eine Figur aus der Reserve braucht ein leeres Feld.
drop-headline = Dort lässt sie sich nicht einsetzen
gives-check = In diesem Rennen darf niemand Schach geben, und { $by } täte es.
gives-check-headline = Schach ist verboten
game-over-headline = Die Partie ist zu Ende
game-over = Die Spielregel hat sie entschieden, es folgt kein Zug mehr.
fen-checks = „{ $text }“ zählt keine Schachs: schreibe die übrigen als 3+3 oder die gegebenen als +0+0, jeweils von 0 bis 3
fen-checks-out-of-place = sie zählt Schachs und gehört daher zu Dreischach
fen-other-variant = der Link gehört zu einem anderen Spiel ({ $variant })
no-kings = beide Könige fehlen
no-men = das Brett ist leer
fen-pockets-out-of-place = sie hat Reserven, die es nur in Crazyhouse gibt
fen-pocket = die Reserve „{ $text }“ besteht nicht aus Q, R, B, N und P
not-a-race = im Königsrennen gibt es keine Bauern und kein Schach
not-a-horde = die Horde hat keinen König und höchstens 36 Figuren
too-many-with-pockets = mit den Reserven sind es mehr als 32 Figuren
not-a-pawn = der Stein auf { $square } ist kein Bauer, und das Bauernrennen kennt nichts anderes
both-have-won = beide Seiten haben schon gewonnen
bad-variant = die Spielart „{ $text }“ gibt es hier nicht: { $known }
engine-no-variant = spielt dieses Spiel nicht ({ $variant })
level-in-variant = Stufe 1 spielt dieses Spiel wie ein kleines Kind, und jede Stufe sieht weiter oder irrt weniger.
hint-win = { $advice } Das gewinnt in { $moves }.
review-loses = Nach { $made } { rival-can } in { $moves } gewinnen, beginnend mit { $reply }.
review-ends-the-game = { $made } beendet die Partie und verliert sie.
review-missed-win = { $made } verpasst einen Gewinn in { $moves }, beginnend mit { $better }.
review-answer = Die Antwort ist { $reply }.
spoken-unseen = { $name }: ein Zug im Nebel.
spoken-blown-up = Gesprengt: { $victim }.
square-in-fog = { $square }, im Nebel
fog-loss = Du hast { CASE($victim, "accusative") } verloren.
fog-watcher = Bis zum Ende der Partie verbirgt der Nebel die Figuren vor Zuschauern.
fog-view =
    { $side ->
        [white] Sicht Weiß
        [black] Sicht Schwarz
       *[all] Alles
    }
curtain-click = Klicke, wenn der andere wegschaut
curtain-detail = Klicke aufs Brett oder drücke Enter, um den Vorhang zu heben.
share-in-fog = Bis sich der Nebel hebt, gibt es nur Bilder von dem, was du siehst.

## Lessons and puzzles

learn = Lernen
lessons = Lektionen
first-steps = Erste Schritte
winning-games = Die Partie gewinnen
winning-pieces = Figuren gewinnen und behalten
next-steps = Nächste Schritte
puzzles = Aufgaben
endings = Endspiele
my-mistakes = Meine Fehler
restart = Von vorn
to-the-game = Zur Partie
done-of = { $done } von { $all } geschafft
next-ending = Nächstes Endspiel
any-mistake = Einen üben
practise-these = Diese üben
mistake-at = Zug { $number }
how-pieces-move = Wie die Figuren ziehen
how-game-is-won = Wie man gewinnt
next-lesson = Weiter: { $title }
lesson-stars = { $title }, { $stars } von 3 Sternen
lesson-board = { $title }, { $number } von { $all }
square-with-star = { $square }, Stern
spoken-stars = Sterne: { $squares }.
not-quite = Nicht ganz
lesson-fewest = Schneller geht es nicht.
lesson-fewer = Für drei Sterne: { move-count }, ohne Fehlversuch.
lesson-can-be-taken = Jetzt kann { $by } { CASE($victim, "accusative") } schlagen.
lesson-no-check = Das greift den schwarzen König nicht an.
lesson-answered = Das ist Schach, aber { $man } kann nach { $square } ziehen.
lesson-stalemate = Schwarz kann nicht ziehen und steht nicht im Schach. Das ist Patt, und niemand gewinnt.
lesson-can-move = Schwarz hat noch einen Zug: { $man } kann nach { $square } ziehen.
lesson-is-mate = Das ist Schachmatt und gewinnt. Beim Patt steht der König nicht im Schach.
lesson-castling-lost = Wenn König oder Turm gezogen haben, können sie nicht mehr rochieren.
lesson-en-passant-lost = Jetzt ist der Bauer vorbei. Schlag ihn sofort, auf dem Feld, das er übersprungen hat.
lesson-stuck = Jetzt hast du keinen Zug mehr.
lesson-practise = Üben
lesson-so-far = Bisher in dieser Lektion
lesson-done = Du hast die Lektion geschafft!
lesson-not-asked = Der Zug ist erlaubt, aber nicht der gesuchte.
lesson-less = Ein anderer Zug bringt mehr.
lesson-allows-mate = Jetzt kann { $man } nach { $square } ziehen, und das ist matt.
lesson-race-lost = Dieses Rennen hat Schwarz gewonnen.
first-game = Deine erste Partie
first-game-detail = Du kennst die Regeln. Du hast Weiß, darfst um Tipps bitten, und die andere Seite spielt ohne Dame. Gegen wen?
first-game-chess = Eine Schachpartie
first-game-race = Oder erst ein Bauernrennen, mit je acht Bauern
puzzles-for-you = Aufgaben für dich
puzzles-about = Die Aufgaben folgen deiner Wertung, und eine verfehlte kommt später wieder. Wertungen sind geschätzt, danach, wie oft die Stufen des Computers die Züge finden.
pick-a-theme = Oder wähle ein Thema
puzzle-rating = Deine Wertung: { $rating }
puzzle-task = { $made } ist ein Fehler. Finde den Zug, der gewinnt.
puzzle-go-on = Richtig. Mach weiter.
puzzle-solved = Gelöst
puzzle-wins-too = Das gewinnt auch. { $best } war noch stärker.
set-missed = Die verpassten kommen wieder.
set-summary = Runde geschafft: { $solved } von { $all } auf Anhieb
another-set = Noch fünf
puzzle-solved-detail = { $theme }. Geschätzte Schwierigkeit: { $rating }.
page-meanwhile = Während du wartest
lesson-title = { $lesson ->
    [rook] Turm
    [bishop] Läufer
    [queen] Dame
    [king] König
    [knight] Springer
    [pawn] Bauer
    [capture] Schlagen
    [check] Schach
    [checkmate] Schachmatt
    [castling] Rochade
    [en-passant] En passant
    [worth] Was mehr wert ist
    [free] Geschenke
    [safe] In Sicherheit
    [trades] Gut tauschen
    [threats] Drohungen
    [fork] Die Gabel
    [pin] Die Fesselung
    [back-rank] Die Grundreihe
    [four-moves] Schäfermatt
    [opening] Gut anfangen
    [queen-mate] Damenmatt
    [rook-mate] Turmmatt
   *[pawn-race] Bauernrennen
}
puzzle-theme = { $theme ->
    [mate-in-1] Matt in einem Zug
    [mate-in-2] Matt in zwei Zügen
    [mate-in-3] Matt in drei Zügen
    [hanging-piece] Hängende Figur
    [fork] Gabel
    [pin] Fesselung
    [skewer] Spieß
    [discovered-attack] Abzugsangriff
   *[material] Materialgewinn
}
puzzle-idea = { $theme ->
    [mate-in-1] Du kannst sofort matt setzen.
    [mate-in-2] Du kannst in zwei Zügen Matt erzwingen.
    [mate-in-3] Du kannst in drei Zügen Matt erzwingen.
    [hanging-piece] Eine Figur ist ungedeckt.
    [fork] Such eine Gabel: Eine Figur greift zwei an.
    [pin] Such eine Fesselung: eine Figur, die nicht wegziehen darf.
    [skewer] Such einen Spieß: Vertreib eine Figur, und schlag die dahinter.
    [discovered-attack] Zieh eine Figur einer anderen aus dem Weg, sodass beide angreifen.
   *[material] Du kannst Material gewinnen. Prüf jedes Schach und jeden Schlagzug.
}
lesson-task = { $task ->
    [rook] Der Turm zieht geradeaus: Klick ihn an, dann den Stern.
    [all-stars] Sammle alle Sterne ein.
    [shortest] Finde den kürzesten Weg zu allen Sternen.
    [no-jumping] Springen ist verboten: Geh um deine Bauern herum.
    [both] Sammle die Sterne mit beiden Figuren ein.
    [bishop] Der Läufer zieht schräg, so weit er will.
    [one-colour] Ein Läufer bleibt immer auf einer Farbe.
    [queen] Die Dame zieht wie ein Turm und wie ein Läufer.
    [king] Der König geht einen Schritt, in jede Richtung.
    [king-safe] Der König darf nie dorthin, wo er geschlagen werden könnte.
    [knight] Der Springer zieht ein L: zwei Felder vor und eins zur Seite.
    [knight-jumps] Nur der Springer darf über Figuren springen.
    [knight-near] Dieser Stern ist nah, aber du brauchst drei Sprünge.
    [pawn] Der Bauer geht ein Feld vor und nie zurück.
    [pawn-two] Beim ersten Zug darf ein Bauer zwei Felder gehen.
    [pawn-takes] Der Bauer schlägt einen Schritt schräg: Schlag beide schwarzen Figuren.
    [pawn-blocked] Geradeaus schlägt ein Bauer nicht, also finde einen anderen Weg zum Stern.
    [pawn-promotes] Auf der letzten Reihe wird ein Bauer zu der Figur, die du wählst.
    [take] Zieh auf die schwarze Figur, um sie zu schlagen.
    [take-all] Schlag beide schwarzen Figuren.
    [undefended] Schlag die Figur, die niemand deckt.
    [take-in-order] Schlag alle drei so, dass deine Dame sicher bleibt.
    [check] Greif den schwarzen König an: Das heißt Schach.
    [safe-check] Gib Schach von einem Feld, auf dem dein Springer sicher steht.
    [flee] Du stehst im Schach, also zieh den König weg.
    [block] Dein König kann nicht weg, also stell eine Figur dazwischen.
    [take-checker] Schlag die Figur, die Schach gibt.
    [mate] Ein Schach ohne Ausweg ist Schachmatt und gewinnt die Partie.
    [mate-with-king] Setz mit der Dame matt, während dein König Wache hält.
    [mate-with-rooks] Ein Turm sperrt den König ein, und der andere setzt matt.
    [stalemate] Lass Schwarz ohne Zug und ohne Schach: Das ist Patt, ein Remis.
    [no-stalemate] Setz matt, und pass auf das Patt auf.
    [castle] Für die Rochade zieht dein König zwei Felder zum Turm.
    [castle-long] Rochiere jetzt zur anderen Seite.
    [castle-clear] Mach den Weg frei, und rochiere dann.
    [castle-safe] Rochiere dorthin, wo dein König über kein bedrohtes Feld muss.
    [castle-check] Im Schach darfst du nicht rochieren, also stell erst etwas dazwischen.
    [en-passant] Springt ein Bauer an deinem vorbei, schlag ihn auf dem übersprungenen Feld.
    [at-once] Schlag sofort en passant, sonst ist die Chance vorbei.
    [which-pawn] So darfst du nur den Bauern schlagen, der gerade gesprungen ist.
    [passing-check] Wehr das Schach ab, indem du en passant schlägst.
    [race] Jetzt zieht auch Schwarz, und der erste Bauer am Ende gewinnt.
    [race-start] Das Rennen ist knapp, also starte so schnell du kannst.
    [race-take] Schlag, bevor du geschlagen wirst, und lauf dann los.
    [worth-queen] Ein Bauer zählt 1, eine Dame 9. Schlag, was mehr wert ist.
    [worth-rook] Springer und Läufer zählen 3, ein Turm 5. Schlag das Beste.
    [worth-most] Du kannst zweierlei schlagen. Was ist mehr wert?
    [free] Eine schwarze Figur ist gedeckt, eine nicht. Schlag die ungedeckte.
    [free-pawn] Auch ein kleines Geschenk lohnt sich. Schlag, was dich nichts kostet.
    [attacked] Deine Figur ist angegriffen. Zieh sie dorthin, wo niemand sie schlägt.
    [guard] Der Turm greift deinen Läufer an. Zieh ihn weg oder decke ihn.
    [trade] Gib wenig und bekomm viel. Schlag eine Figur, die mehr wert ist als deine.
    [trade-choice] Schwarz schlägt zurück. Welcher Tausch bringt dir am meisten?
    [threat] Schau auf den Zug von Schwarz. Was greift er an? Verlier nichts.
    [threat-mate] Schwarz will dich gleich mattsetzen. Verhindere es.
    [fork-knight] Spring dorthin, wo dein Springer König und Turm zugleich angreift.
    [fork-pawn] Auch ein Bauer kann gabeln. Greif mit einem Schritt zwei Figuren an.
    [fork-queen] Gib mit der Dame ein Schach, das auch den Turm angreift.
    [pin] Greif den Turm so an, dass sein König dahinter steht. Dann kann er nicht weg.
    [pin-any] Fessle den Springer an seinen König.
    [pin-queen] Fessle die Dame von einem Feld aus, auf dem deine Figur gedeckt ist.
    [back-rank] Die eigenen Bauern sperren den König ein. Setz auf der letzten Reihe matt.
    [back-rank-air] Jetzt ist dein König eingesperrt. Schaff ihm einen Ausweg.
    [four-moves] Dame und Läufer zielen auf denselben Bauern. Setz dort matt.
    [four-moves-stop] Schwarz versucht denselben Trick am Bauern neben deinem König. Verhindere ihn.
    [four-moves-punish] Die schwarze Dame kam zu früh heraus. Was kannst du schlagen?
    [centre] Stell zuerst einen Bauern auf eines der vier Felder in der Mitte.
    [develop] Bring einen Springer oder Läufer heraus, zur Mitte hin.
    [shelter] Der Weg ist frei. Rochiere, damit dein König sicher steht.
    [queen-kiss] Stell die Dame direkt neben den König, gedeckt von deinem König.
    [queen-edge] Dein König hält den anderen am Rand fest. Setz mit der Dame matt.
    [queen-no-stalemate] Setz matt, aber Vorsicht: Ohne Schach kann es Patt sein.
    [ladder] Ein Turm ist der Zaun. Setz mit dem anderen matt.
    [rook-and-king] Jetzt ist dein König der Zaun. Setz mit dem Turm matt.
   *[race-give] Gib einen Bauern her, damit der andere durchkommt.
}
