### Spanish, made by a model. The English file is the original.

piece-letters = R D T A C

## Pieces and players

and = { $first } y { $second }
color = { $color ->
    [white] Blancas
   *[black] Negras
}
piece = { $kind ->
    [pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
    [king] rey
   *[any] pieza
}
man = { $case ->
    [dative] { $kind ->
        [rook] a la
        [queen] a la
        [any] a la
       *[other] al
    }
    [genitive] { $kind ->
        [rook] de la
        [queen] de la
        [any] de la
       *[other] del
    }
   *[nominative] { $kind ->
        [rook] la
        [queen] la
        [any] la
       *[other] el
    }
} { piece } de { $square }
computer-name = Ordenador, nivel { $level }
computer-short-name = Nivel { $level }
level-plays-like = El nivel { $level } juega { $level ->
    [1] como un niño que acaba de aprender a mover
    [2] como un principiante, unos { $rating } en línea
    [3] como un principiante aplicado, unos { $rating } en línea
    [4] como un aficionado ocasional, unos { $rating } en línea
    [5] como un aficionado habitual, unos { $rating } en línea
    [6] como un jugador de club, unos { $rating } en línea
    [7] como un buen jugador de club, unos { $rating } en línea
    [8] como un fuerte jugador de club, unos { $rating } en línea
    [9] como un maestro
   *[10] con toda su fuerza
}
standing-none = { $one } y { $other } aún no han terminado ninguna partida.
standing-level = { $one } y { $other } empatan { $score }.
standing-leads = { $ahead } gana a { $behind } por { $score }.
odds-even = Una partida sin ventaja.
odds-given = { $giver } { SIDE($giver) ->
    [person] juega
   *[other] juegan
} sin { $kind ->
    [pawn] el peón f
    [knight] el caballo de dama
    [rook] la torre de dama
   *[queen] la dama
}.

## Refused moves

wrong-shape-headline = { $kind ->
    [rook] La
    [queen] La
    [any] La
   *[other] El
} { piece } no mueve así
wrong-shape = { $kind ->
    [pawn] El peón avanza una casilla, o dos desde su inicio. Captura en diagonal, no de frente.
    [knight] El caballo salta en L: dos casillas en una dirección y una hacia un lado.
    [bishop] El alfil mueve en diagonal, así que no cambia de color.
    [rook] La torre mueve en línea recta, por una fila o una columna.
    [queen] La dama mueve en línea recta o en diagonal.
   *[king] El rey mueve una casilla en cualquier dirección.
}
blocked-headline = { $kind ->
    [rook] Esa
    [queen] Esa
    [any] Esa
   *[other] Ese
} { piece } no tiene paso
blocked = Le cierra el paso { $by }.
pawn-meets-enemy = No puede capturar { $by }: el peón captura en diagonal, no de frente.
pinned-headline = { $kind ->
    [rook] Esa { piece } está clavada
    [queen] Esa { piece } está clavada
    [any] Esa { piece } está clavada
   *[other] Ese { piece } está clavado
}
pinned = Ese movimiento expondría tu rey { CASE($by, "dative") }.
in-check-headline = Tu rey está en jaque
in-check = Debes responder al jaque { CASE($by, "genitive") }.
double-check-headline = Jaque doble
double-check = Solo moviendo el rey escapas { CASE($first, "genitive") } y { CASE($second, "genitive") }.
kings-touch-headline = Los reyes no pueden tocarse
kings-touch = En { $square } tu rey quedaría junto { CASE($by, "dative") }.
attacked-headline = Esa casilla está atacada
attacked = En { $square } tu rey recibiría jaque { CASE($by, "genitive") }.
guarded-headline = { $kind ->
    [rook] Esa { piece } está defendida
    [queen] Esa { piece } está defendida
    [any] Esa { piece } está defendida
   *[other] Ese { piece } está defendido
}
guarded = Al capturar, tu rey recibiría jaque { CASE($by, "genitive") }.
castling-headline = No puedes enrocar
castling-out-of-check = Tu rey está en jaque por { $by }.
castling-through-check = Tu rey pasaría por { $square }, casilla atacada por { $by }.
castling-moved = Tu { piece } salió de { $square } en la jugada { $number }.
castling-rook-taken = Tu torre de { $square } fue capturada en la jugada { $number }.
castling-never = En la posición inicial { $by } no tenía derecho a enrocar por ese lado.
en-passant-late-headline = Tarde para capturar al paso
en-passant-late = Solo podías capturar { $by } justo tras su avance doble en la jugada { $number }.
en-passant-headline = Aquí no hay captura al paso
en-passant-no-step = La última jugada no fue un avance doble { CASE($by, "genitive") }.
en-passant-exposes = Esa captura expondría tu rey { CASE($by, "dative") }.

## Endings

wins = { SIDE($name) ->
    [person] Gana
   *[other] Ganan
} { who }, { $score }
drawn = Tablas, { $score }
ending-winner = { SIDE($name) ->
    [person] Gana { $name }
   *[side] Ganan { who }
}
ending-draw = Tablas
ending-mate-by = Jaque mate con { $by }.
why = ¿Por qué?
ending-rule = { $rule ->
    [no-move] Cada cruz es una casilla a la que el rey no puede ir.
    [no-mate] La partida es tablas en cuanto nadie puede ya dar mate.
    [repetition] A la tercera vez se pueden reclamar tablas, y a la quinta la partida termina.
    [no-progress] Tras 50 jugadas así se pueden reclamar tablas, y con 75 la partida termina.
   *[time] Quien agota su tiempo pierde, salvo que el otro bando no pueda dar mate.
}
score-in-all = hoy · { $score } en total
ending-checkmate = Jaque mate: { who } { SIDE($name) ->
    [person] recibe
   *[other] reciben
} jaque { CASE($by, "genitive") }, sin poder capturar, cubrirse ni huir.
ending-double-checkmate = Jaque mate: { who } { SIDE($name) ->
    [person] recibe
   *[other] reciben
} jaque { CASE($first, "genitive") } y { CASE($second, "genitive") }, y el rey no tiene casilla segura.
ending-stalemate = Ahogado: { who } no { SIDE($name) ->
    [person] tiene
   *[other] tienen
} jugada legal y no hay jaque.
ending-insufficient-material = Ningún bando tiene material para dar mate.
ending-dead-position = Posición muerta: ningún bando puede dar mate con jugadas legales.
ending-fivefold = La misma posición se ha dado cinco veces.
ending-threefold = La misma posición se ha dado tres veces.
ending-quiet-moves = Han pasado { $moves } jugadas sin capturas ni movimientos de peón.
ending-agreement = Los jugadores acordaron tablas.
ending-resigned = { Who } { SIDE($name) ->
    [person] abandonó
   *[other] abandonaron
}.
ending-resigned-draw = { Who } { SIDE($name) ->
    [person] abandonó
   *[other] abandonaron
}, pero { rival } no { SIDE($other) ->
    [person] puede
   *[other] pueden
} dar mate con jugadas legales.
ending-timeout = { Who } { SIDE($name) ->
    [person] agotó
   *[other] agotaron
} su tiempo.
ending-timeout-draw = { Who } { SIDE($name) ->
    [person] agotó
   *[other] agotaron
} su tiempo, pero { rival } no { SIDE($other) ->
    [person] puede
   *[other] pueden
} dar mate con jugadas legales.
ending-recorded = Según consta en el archivo.
ending-other-board = El otro tablero ha decidido el encuentro.
ending-entered = El resultado se anotó; no se jugó aquí hasta el final.
ending-label = { $ending ->
    [checkmate] jaque mate
    [stalemate] ahogado
    [insufficient-material] falta de material
    [dead-position] posición muerta
    [fivefold] repetición
    [threefold] repetición
    [seventy-five-moves] regla de 75 jugadas
    [fifty-moves] regla de 50 jugadas
    [agreement] de acuerdo
    [resigned] abandono
    [timeout] por tiempo
    [other-board] en el otro tablero
   *[recorded] { "" }
}

## A FEN, a move or a clock that cannot be read

bad-fen = FEN incorrecto: { $cause }
fen-empty = el FEN está vacío
fen-too-many-fields = un FEN tiene seis campos como máximo
fen-rank-count = el tablero necesita 8 filas separadas por /, no { $ranks }
fen-rank-length = la fila { $rank } no tiene 8 casillas
fen-not-a-piece = { $letter } en la fila { $rank } no es una pieza
fen-turn = el turno es «{ $text }», y no w o b
fen-castling = los enroques «{ $text }» no son KQkq, letras de columna ni -
fen-en-passant = el campo de captura al paso «{ $text }» no es una casilla ni -
fen-half-moves = el número de medias jugadas «{ $text }» es demasiado grande, o no es un entero desde 0
fen-move-number = el número de jugada «{ $text }» es demasiado grande, o no es un entero desde 0
no-king = { team } no tienen rey
extra-king = { team } tienen más de un rey
too-many-pawns = { team } tienen más de 8 peones
too-many-men = { team } tienen más de 16 piezas
pawn-on-back-rank = el peón de { $square } está en la primera u octava fila
waiting-side-in-check = { team } están en jaque, pero juegan { rival }
too-many-checkers = tres o más piezas dan jaque a la vez
fen-turn-assumed = el FEN no dice quién juega, así que juegan { team }
fen-no-castling-assumed = el FEN no indica enroques, así que nadie puede enrocar
fen-castling-dropped = se descartó el enroque { $letter }: el rey y las torres no lo permiten
fen-en-passant-dropped = se descartó la casilla al paso { $square }: ningún peón acaba de pasarla
fen-read-as-chess960 = leído como Ajedrez960: un rey o una torre con derecho a enroque no está en su casilla habitual
move-unreadable = «{ $text }» no es una jugada; escribe algo como Cf3, g1f3 u O-O
move-unreachable = { $text } es ilegal: { $kind ->
    [rook] ninguna
    [queen] ninguna
    [any] ninguna
   *[other] ningún
} { piece } así llega a { $square }
move-refused = { $text } es ilegal: { $headline }. { $sentence }
move-ambiguous = { $text } es ambigua: más de { $kind ->
    [rook] una
    [queen] una
    [any] una
   *[other] un
} { piece } ({ $origins }) llega a { $square }
move-promotion-missing = { $text } no dice en qué corona el peón; añade =D, =T, =A o =C
move-promotion-impossible = { $text } es ilegal: solo corona un peón, y solo en dama, torre, alfil o caballo
move-pass = { $text } es ilegal: aquí no se puede pasar
bad-clock = «{ $text }» no es un ritmo de juego: { $cause }
clock-unreadable = escribe minutos y luego segundos, como 10, 3+2, 5d3 o 5b3
clock-no-time = el tiempo debe ser mayor que cero
clock-no-moves = el número de jugadas antes de / debe ser 1 o más
clock-stage-without-moves = cada periodo salvo el último necesita un número de jugadas, como 40/90:30
clock-too-long = supera el límite de 100 horas
bad-name = el nombre supera el límite de { $limit } caracteres
invisible-name = un nombre necesita algún carácter visible
bad-chess960-number = un número de Ajedrez960 va de 0 a 959
bad-level = el nivel va de 1 a 10
no-engine-chosen = elige un programa UCI o un nivel

## Errors and warnings about PGN

pgn-place = línea { $line }, columna { $column }: { $finding }
pgn-not-a-move = «{ $text }» no es una jugada
pgn-not-a-move-or-tag = { $text } no es una jugada ni una etiqueta como [Name "valor"]
pgn-stray-close = este ) no cierra ninguna variante
pgn-unclosed-comment = el comentario abierto aquí no se cierra
pgn-unclosed-variation = la variante abierta aquí no se cierra
pgn-moves-outside-game = estas jugadas empiezan en el número { $number }, fuera de toda partida
pgn-variant = la modalidad «{ $text }» no se admite, solo el ajedrez clásico, Ajedrez960, King of the Hill, Three-check, Atomic, Antichess, Crazyhouse, Bughouse, Horde, Racing Kings, Fog of War y Pawn race
pgn-several-readings = la partida no es PGN estándar y admite varias lecturas: la jugada { $number } puede ser { $one } o { $other }
pgn-too-many-plies = la partida supera el límite de { $limit } medias jugadas
pgn-too-many-tags = la partida supera el límite de { $limit } etiquetas
pgn-too-deep = las variantes se anidan más allá del límite de { $limit }
pgn-too-long = la partida supera el límite de { $limit } MiB de texto
pgn-too-long-to-export = escrita entera, la partida superaría el límite de { $limit } MiB de texto
pgn-brace-in-comment = este comentario contiene { "{" }, así que puede faltar { "}" } y haber jugadas leídas como comentario
pgn-nested-braces = un comentario contiene otro, así que a cada { "{" } se le asignó su { "}" }
pgn-repeated-tag = la etiqueta { $name } aparece dos veces y vale la última
pgn-result-at-odds = la etiqueta Result dice «{ $tag }», pero la partida se lee como { $result }
pgn-moves-passed-over = esta línea tiene jugadas, pero no es de ninguna partida y se omitió
pgn-position-passed-over = esta línea contiene una posición sin jugadas propias, y se ha omitido
pgn-comment-passed-over = este comentario no pertenece a ninguna partida y se ha omitido
pgn-moves-after-semicolon = un ; convierte el resto de la línea en comentario, así que las jugadas que siguen no se han hecho; quítalo si deben contar
pgn-number-out-of-step = esta jugada lleva el número { $written } en vez del { $due }, así que pueden faltar o sobrar jugadas
pgn-result-against-board = la posición final da el resultado { $result }, pero se conserva el del archivo
pgn-archive = esto es un archivo comprimido .{ $ending }; descomprímelo y abre el PGN que contiene
pgn-not-text = esto es un archivo .{ $ending }, no texto simple; copia las jugadas o guárdalas como PGN
pgn-escaped-quotes = aquí las comillas están escritas como en el código de una web, una hoja de cálculo o un programa; copia la partida desde donde se vea como texto simple
pgn-numeric-notation = «{ $text }» es una jugada en notación numérica, que no se lee; exporta la partida como PGN, con jugadas como e4 y Nf3
pgn-foreign-letters = las letras de las piezas no son inglesas y se leyeron { $letters } como K Q R B N
pgn-loose-spelling = algunas jugadas no están en notación estándar y se leyeron del único modo legal
pgn-encoding = el texto no es Unicode y parece { $name }
pgn-unreadable-encoding = este texto no tiene la codificación del resto del archivo, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
pgn-garbled-text = aquí hay letras mal leídas, porque no están en { $name } como el resto del archivo; puede que una archivos con dos codificaciones
pgn-variation-moved = esta variante no es legal donde está y se trasladó a la jugada { $number }
pgn-variation-kept-as-text = una variante se guardó como comentario, porque { $cause }
pgn-variation-before-any-move = una variante necesita una jugada delante

## Files

file-trouble = { $name }: { $cause }
not-a-plain-file = no es un archivo normal
read-only-file = está marcado como de solo lectura
damage-no-game = no contiene ninguna partida
damage-several-games = contiene varias partidas
damage-cut-short = se corta antes del final de la partida
damage-newer = su formato no es la versión { $version }, así que necesita un Offhand más reciente
damage-out-of-range = contiene un nombre, un número o una lista fuera de los límites
file-set-aside = No se pudo leer un archivo ({ $cause }). Se conserva como { $path }; las partidas están intactas.
entry-damaged = { $file }, línea { $line }: { $cause }. Esa entrada se omite hasta que la corrijas.
damage-tag = su etiqueta { $name } no tiene sentido
damage-no-clock = la jugada { $number } no tiene lectura del reloj
damage-absurd-clock = el reloj de la jugada { $number } marca más de lo que permite su ritmo
damage-undone-move = la jugada deshecha { $cause }
game-unreadable = { $path } no se puede leer y se dejó intacto: { $cause }
game-elsewhere = Esa partida está abierta en otra ventana.
game-not-deleted = No se pudo borrar { $path }: { $cause }
games-not-listed = No se puede listar { $path }: { $cause }
game-not-saved = offhand: no se pudo guardar esta partida:
file-not-saved = offhand: no se pudo guardar { $path }. Debería contener:
games-will-not-be-saved = Las partidas no se guardarán: { $cause }
no-home-folder = Las partidas no se guardarán, pues no hay carpeta personal. Inicia con --data-dir DIR.
settings-unreadable = No se puede leer { $path }: { $cause }
settings-damaged = settings.toml está dañado en la línea { $line } y se dejó intacto. Corrígelo o bórralo para guardar cambios.
settings-ignored = Se ignoró en settings.toml: { $list }.
settings-bad-value = el valor de { $key }
settings-unknown-key = la clave desconocida { $key }
import-too-large = supera el límite de { $limit } MiB de la ventana; `offhand check` no tiene límite
import-too-many-games = supera el límite de { $limit } partidas de la ventana
import-cancelled = se canceló la lectura
import-nothing = no contiene ninguna partida ni FEN

## The panel

to-move = { SIDE($name) ->
    [person] Juega
   *[other] Juegan
} { who }
thinking = { $name } está pensando…
check = Jaque.
may-claim = Cualquiera puede reclamar tablas.
quiet-moves = { $moves } de 50 jugadas sin capturas ni movimientos de peón.
paused = En pausa
no-phone = Sin móvil
paused-detail = Pulsa el tablero o Espacio para seguir.
paused-click = Pulsa para seguir
adjourned-detail = Pulsa Intro para seguir.
checking-result = Comprobando el resultado…
checking-result-detail = Son tablas si { who } no { SIDE($name) ->
    [person] puede
   *[other] pueden
} dar mate.
after-move = Tras { $made }
starting-position = La posición inicial
click-to-return = Pulsa el tablero para volver a la partida.
possible-mate = Un mate posible
when-flag-fell = Al caer la bandera
card-score = Hoy { $tonight } · En total { $ever }
card-head-to-head = Cara a cara { $ever }
whose-turn-headline = Ahora { SIDE($name) ->
    [person] juega
   *[other] juegan
} { who }
whose-turn = { whose-turn-headline }.
not-your-piece = Esa pieza es de { who }.
typing-help = Intro la juega; Esc la borra.
not-played = No se jugó
typed-illegal = { $text } es ilegal.
typed-out-of-turn = Intro la juega cuando sea tu turno.
typed-while-looking-back = Esta es la posición actual. Intro otra vez juega aquí.
ask-draw = ¿Acordar tablas?
ask-draw-detail = Deben aceptar ambos: { $white } y { $black }.
offers = { Who } { $offer ->
    [takeback] { SIDE($name) ->
        [person] pide
       *[other] piden
    } deshacer
    [rematch] { SIDE($name) ->
        [person] ofrece
       *[other] ofrecen
    } la revancha
   *[draw] { SIDE($name) ->
        [person] ofrece
       *[other] ofrecen
    } tablas
}
declines = { Who } { SIDE($name) ->
    [person] rechaza
   *[other] rechazan
} { $offer ->
    [takeback] deshacer la jugada
    [rematch] la revancha
   *[draw] las tablas, y la partida sigue
}.
offer-waiting = { SIDE($name) ->
    [person] Debe
   *[other] Deben
} responder { who }.
ask-resign = ¿Abandonar la partida?
ask-who-resigns = ¿Quién abandona?
player-resigns = { SIDE($name) ->
    [person] Abandona
   *[other] Abandonan
} { who }
same-pair = Otra vez { $white } y { $black }

## Buttons of the panel

accept = Aceptar
decline = Rechazar
play-on = Seguir
undo = Deshacer
redo = Rehacer
pause = Pausa
resume = Seguir
draw = Tablas
claim = Reclamar
resign = Abandonar
flip = Girar
hint = Pista
rematch = Revancha
play-from-here = Jugar desde aquí
show-possible-mate = Ver un mate posible
copy-pgn = Copiar PGN
copy-fen = Copiar FEN
new-game = Nueva
games = Partidas
settings = Ajustes

## The computer

hint-piece = Mira { $man }. Otra pista muestra la jugada.
hint-move-drop = Pon en { $square }: { piece }.
hint-drop = Piensa en poner una pieza en { $square }.
hint-move = Mueve { $man } a { $square }.
hint-mate = { $advice } { $moves ->
    [1] Es jaque mate.
   *[other] Fuerza mate en { $moves } jugadas.
}
hint-gain = { $advice } Gana { $victim }{ for-price }.
coach-headline = ¿Seguro?
think-again = Pensar más
play-anyway = Jugarla igual
engine-headline = { $name } no puede mover
engine-trouble = { $path } { $fault }. La partida se conserva.
engine-not-chosen = figura en el archivo de esta partida, pero no se ejecuta hasta que lo elijas en Nueva
engine-cannot-start = no se pudo iniciar: { $cause }
engine-not-an-engine = no responde como un motor UCI
engine-crashed = ha dejado de funcionar
engine-hung = ha dejado de responder
engine-flooded = escribe mucho más de lo que diría un motor
engine-no-chess960 = no juega Ajedrez960
engine-illegal-move = eligió «{ $text }», que no es una jugada legal
engine-last-words = { $fault }, y lo último que dijo fue «{ $words }»
use-built-in = Usar el motor integrado
try-again = Reintentar

## Notices

note = Nota: { $warning }.
save-trouble = No se guardó en { $cause }. Sigue jugando; se está reintentando.
denied-too-long = La partida ha llegado al límite de { $limit } medias jugadas.
denied-waiting = No se puede mover con un diálogo abierto.
denied-not-yours = Eso le corresponde al otro jugador.
copied = { $what } copiado.
not-copied = No se pudo copiar el { $what }: { $cause }
nothing-to-paste = No hay texto que pegar. Copia antes un PGN o un FEN.
the-clipboard = El portapapeles
that-game = Esa partida
copy-saved = Guardado como { $path }
copy-not-saved = No se pudo guardar { $path }: { $cause }
saving-stopped = Detenido, así que { $path } no se ha guardado.
copy-over-opened-file = No se guardó: { $path } se abrió aquí y nunca se sobrescribe. Elige otro nombre.

## Dialogs

cancel = Cancelar
done = Listo
close = Cerrar
reading = Leyendo…
games-so-far = { game-count } por ahora
waiting-title = Elige un archivo
waiting-detail = El diálogo de archivos del sistema está abierto y los relojes esperan. Si no lo encuentras, Cancelar vuelve a la partida.
no-file-chosen = No se eligió ningún archivo. Si no se abrió un diálogo, instala zenity.
chess-games = Partidas de ajedrez
all-files = Todos los archivos
replace-title = ¿Sustituir la partida en curso?
replace-saved = Está guardada y puedes retomarla desde Partidas.
replace-not-saved = Sus últimas jugadas no están guardadas.
keep-playing = Seguir jugando
replace = Sustituir
rename-title = ¿Quién juega aquí?
rename = Renombrar

## A new game

play = Jugar
with-friend = Un amigo aquí
with-friend-detail = Una pantalla, dos personas
with-phone = En su móvil
with-phone-detail = Escanea un código
with-computer = El ordenador
with-computer-detail = Diez niveles
players = Jugadores
toss-for-sides = Sortear los colores
game = Juego
chess = Ajedrez
chess-rule = Las reglas de siempre. Gana el mate.
games-for-teams = Por equipos, con móviles o el ordenador
games-for-two = Para dos
other-games = Otros juegos…
chess960-rule = Las piezas empiezan barajadas.
odds-and-set-up = Ventaja y posición
level-suits = Por tu última partida contra el ordenador, el nivel { $level } debería irte bien.
level-to-start = ¿Acabas de empezar? Prueba el 1. Si juegas de vez en cuando, el { $level }.
person = Aquí
computer = Ordenador
hints = Pistas
coach = Entrenador
match-me = A mi nivel
match-me-detail = Ahora nivel { $level }: sube uno si ganas y baja uno si pierdes
other-engine = Otro…
other-engine-detail = Cualquier programa UCI, como Stockfish
engine-path = Ruta
engine-wanted = Escribe o pega la ruta del programa.
clock = Reloj
no-clock = Sin
custom-clock = Otro
both = Ambos
unequal = Desigual
clock-help = Minutos y segundos: 3+2 añade 2 s por jugada, 5d3 espera 3 s, 5b3 devuelve hasta 3 s (Bronstein) y 40/90+30:30+30 tiene dos periodos.
start = Inicio
chess960 = Ajedrez960
from-fen = Desde FEN
chess960-number = Número de 0 a 959, o vacío para uno al azar
fen-wanted = Escribe o pega un FEN.
odds = Ventaja
odds-choice = { $odds ->
    [pawn] Peón
    [knight] Caballo
    [rook] Torre
    [queen] Dama
    [adaptive] Adaptable
   *[none] Sin
}
gives-odds = La dan { team }
odds-adapt = Cada victoria mueve la ventaja un paso hacia quien pierde.
not-yet = Aún no: { $cause }.

## The list of games

name = Nombre
saved-games = Guardadas
opened-file = Archivo abierto
open-file = Abrir…
several-games = Varias partidas
paste = Pegar
no-games = Aún no hay partidas. Cada una se guarda desde su primera jugada.
game-count = { $games } { $games ->
    [one] partida
   *[other] partidas
}
some-games = { $shown } de { game-count }
filter-any = Todo
period = { $period ->
    [today] Hoy
    [week] Últimos 7 días
   *[month] Últimos 30 días
}
filter-by = { $facet ->
    [person] Persona
    [result] Resultado
    [game] Juego
    [opening] Apertura
   *[date] Fecha
}
move-count = { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}
unfinished = sin terminar
untimed = sin reloj
unreadable = Ilegible
replay = Ver
delete = Borrar
delete-for-good = ¿Borrar esta partida para siempre?
keep = Conservar

## Settings

board = Tablero
theme-wood = Madera
theme-slate = Pizarra
piece-set = { $set ->
    [modern] Modernas
   *[classic] Clásicas
}
look-light = Claro
look-dark = Oscuro
look-around = Alrededor del tablero
settings-play = Juego
settings-look = Aspecto
theme-plum = Ciruela
theme-sea = Mar
theme-club = Club
theme-high-contrast = Contraste
seating = Asientos
seating-white-below = Blancas abajo
seating-black-below = Negras abajo
seating-turning = Girar cada jugada
seating-face-to-face = Cara a cara
sound = Sonido
volume = { $percent ->
    [0] No
   *[other] { $percent } %
}
language = Idioma
language-of-system = Sistema
notation = Piezas en la lista de jugadas
notation-local = Letras españolas
notation-english = Letras inglesas
notation-figurines = Figuras
text-size = Tamaño del texto, si cabe en la ventana
setting-move-marks = Marcar jugadas posibles
setting-coordinates = Coordenadas
setting-animation = Animación
setting-always-queen = Coronar siempre dama
setting-explanations = Explicar jugadas ilegales

## The list of keys

keys = Teclas
key-ctrl = Ctrl
key-shift = Mayús
key-space = Espacio
key-home = Inicio
key-end = Fin
key-delete = Supr
keys-typed-move = Cf3, g1f3, 0-0
help-typed-move = Escribir una jugada; Intro la juega
keys-draw-arrow = Botón derecho
help-draw-arrow = Dibujar una flecha o un círculo
keys-tab = Tab, Mayús+Tab
help-tab = Control siguiente o anterior
keys-escape = Esc
help-escape = Cancelar, o salir de una variante
keys-scroll = RePág, AvPág
help-scroll = Desplazar, o recorrer una lista
help-first = Ir al inicio
help-back = Una jugada atrás
help-forward = Una jugada adelante
help-last = Ir a la última jugada
help-flip = Girar el tablero
help-undo = Deshacer
help-redo = Rehacer
help-pause = Parar o reanudar los relojes
help-draw = Ofrecer o reclamar tablas
help-hint = Una pista, si están activadas
help-games = Partidas guardadas
help-keys = Esta lista
help-open-file = Abrir un archivo
help-save-copy = Guardar una copia
help-paste = Pegar un PGN o un FEN
help-full-screen = Pantalla completa
help-quit = Salir

## The terminal

cannot-write-output = no se puede escribir la salida: { $cause }
warning = aviso
game-number = partida { $number }
enter-result = Anotar el resultado { $score }
skip = Saltar
play-again = Repetir
undo-result = Anular resultado
final-table = El podio
save-table = Guardar imagen
end-evening = Terminar la velada
new-evening = Otra velada
resume-evening = Seguir con { $date }: { $names }
evening-too-few = Una velada necesita tres jugadores o más.
team-too-few = Un equipo necesita dos personas.
votes-are = Los votos: { $moves }.
votes-so-far = Votos: { $votes } de { $voters }.
how-to-vote = Para votar, haz una jugada.
you-voted = Has votado { $chosen }, y aún puedes cambiarlo.
asks-to-wait = { $name } te pide que esperes.
says-wait = { $name } dice «espera».
asks-for-man = { $name } necesita: { piece }.
wish-man = Pedir a tu pareja: { piece }
wish-wait = Espera
not-named = La mano solo mueve la pieza que ha nombrado el cerebro.
brain-said = { $brain } dice «{ piece }», y mueve { $hand }.
brain-awaited = { $brain } nombra una pieza para que la mueva { $hand }.
name-a-piece = Nombra una pieza para que la mueva { $hand }.
you-said = Has dicho «{ piece }», y mueve { $hand }.
next-partner =
    { $role ->
        [brain] Eres el cerebro, y { $name } la mano
        [hand] Eres la mano, y { $name } el cerebro
       *[partner] Tu pareja es { $name }
    }
other-board = El otro tablero
the-room = La sala
format-not-for-game = ese formato no va con ese juego: el pasapiezas tiene el suyo y no admite Chess960, y los equipos no juegan con niebla
bughouse-needs-evening = el pasapiezas se juega en dos tableros: nombra a los jugadores con --evening
bughouse-too-few = Hacen falta cuatro. El ordenador puede completar.
evening-next = Siguiente: { $white } – { $black }
evening-challenger = Siguiente: { $name } contra quien siga
evening-last-game = Esta es la última partida.
evening-won = { $count ->
    [1] { $names } gana la velada
   *[other] { $names } comparten la victoria
}
evening-full = En una velada caben { $limit } jugadores.
evening-size = --evening necesita de { $fewest } a { $most } nombres, separados por comas
evening-name-twice = --evening necesita un nombre distinto para cada jugador, y «{ $name }» no lo es
evening-chess960-number = una velada sortea la posición de cada partida, así que --chess960 no lleva número
bad-format = «{ $text }» no es un formato; los formatos son { $known }
bad-number = { $flag } necesita un número de 1 a { $most }, no «{ $text }»
rounds-need-swiss = --rounds es solo para --format swiss
show-code = Mostrar un código
end-invitation = Terminar la invitación
phone-away = { $name } (ausente)
remove-phone = Quitar el móvil de { $name }
claim-question = Otro dispositivo pide ser { $name }. ¿Es correcto?
allow = Permitir
claim-namesake = Otra persona con ese nombre
name-corrected = { $former } ahora se llama { $name }.
page-who-are-you = ¿Quién eres?
page-join = Unirse
page-just-watch = Solo mirar
page-change-name = Elige tu nombre
page-not-joined = No ha funcionado. Puede que no quepa otro móvil.
page-claim-waiting = Ese nombre está en uso, así que se le pregunta al anfitrión.
page-claim-refused = El anfitrión ha dicho que no.
page-thats-me = Soy yo: { $name }
page-play-as = Jugar como { $name }
fen-example = { $fault }. Un FEN es así: "{ $example }", comillas incluidas
fen-and-number = indica --fen o un número para --chess960, no ambos
depth-too-large = la profundidad supera el límite de { $limit }
no-arbiter = el sistema no ejecutó la búsqueda del árbitro
bad-language = --language espera uno de { $known }, no «{ $text }»
no-display = no se pudo abrir ninguna pantalla. Inicia Offhand desde un escritorio, con DISPLAY o WAYLAND_DISPLAY definido. En X11 también necesita libxkbcommon-x11; `offhand --help` lista los comandos que no la necesitan
no-driver = no se pudo iniciar ningún controlador gráfico. Instala el más reciente para tu tarjeta
no-driver-on-linux = no se pudo iniciar ningún controlador gráfico. Instala uno de Vulkan u OpenGL para tu tarjeta, o uno por software (en Debian o Ubuntu: apt install mesa-vulkan-drivers)
no-fonts = este sistema no tiene ninguna fuente. Instala cualquiera (en Debian o Ubuntu: apt install fonts-dejavu-core)
render-failed = el controlador gráfico falló y la ventana se cerró. Inicia Offhand de nuevo para seguir la partida. El controlador dijo: { $cause }
crashed = algo ha fallado y la ventana se ha cerrado. Vuelve a abrir Offhand para seguir la partida

## A review's sentences

review-only-move = { $made } era la única buena jugada, y no era fácil de ver.
for-price = { $price ->
    [pawn] {" "}por un peón
    [knight] {" "}por un caballo
    [bishop] {" "}por un alfil
    [rook] {" "}por una torre
   *[none] {""}
}
rival-can = { rival } { SIDE($other) ->
    [person] puede
   *[side] pueden
}
review-mate = { $made } permite a { rival } { $moves ->
    [1] dar mate de inmediato con { $reply }
   *[other] forzar mate en { $moves } jugadas, empezando por { $reply }
}.
review-doomed = Tras { $made }, { rival-can } { $moves ->
    [1] dar mate con { $reply }
   *[other] forzar mate en { $moves } jugadas, empezando por { $reply }
}.
review-hanging = Tras { $made }, { $victim } queda sin defensa, y { rival-can } capturar con { $by }.
review-cheap = Tras { $made }, { rival-can } capturar { $victim } con { $by }, que vale menos.
review-ignored = { $made } ignora la amenaza: { rival-can } capturar { $victim } con { $by }.
review-fork = { $made } permite un ataque doble: tras { $line }, { $by } ataca a la vez { CASE($one, "dative") } y { CASE($other, "dative") }.
review-skewer = { $made } permite una enfilada: tras { $line }, { $front } se aparta y { $by } captura { $back }.
review-discovery = { $made } permite un ataque a la descubierta: { $line } abre el camino { CASE($by, "genitive") } { CASE($target, "dative") }.
review-pin = { $made } pierde por una clavada: tras { $line }, { $pinned } está bajo ataque y no puede apartarse, pues { $by } apunta { CASE($behind, "dative") }.
review-pinned-guard = { $made } pierde por una clavada: tras { $line }, { $pinned } no puede capturar, pues { $by } apunta { CASE($behind, "dative") }.
review-costs = Eso cuesta { $victim }.
review-trapped = { $made } deja sin salida { CASE($victim, "dative") }: tras { $line }, no tiene casilla segura.
review-promotion = { $made } deja coronar a un peón, con { $line }.
review-material = { $made } permite a { rival } ganar { $victim }{ for-price }, { $reach ->
    [whole] con
   *[start] empezando por
} { $line }.
review-missed = { $made } deja pasar { $motif ->
    [fork] un ataque doble
    [pin] una clavada
    [skewer] una enfilada
    [discovery] un ataque descubierto
   *[none] una ocasión
}: { $better } ganaba { $victim }{ for-price }.
review-not-taken-back = { $made } no recaptura { $victim } con { $better }.
review-missed-promotion = { $made } deja pasar la ocasión de coronar un peón, empezando por { $better }.
review-missed-mate = { $made } deja escapar { $moves ->
    [1] el mate con { $better }
   *[other] un mate en { $moves } jugadas, empezando por { $better }
}.
review-stalemate = { $made } ahoga al rey, así que son tablas.
review-draws = { $made } deja escapar la victoria: { draw-rule }.
review-praise = Bien hecho: { $made } capturó { $victim }.
review-only-draws = { $made } permite las tablas: { draw-rule }.
review-allows-draw = { $made } deja escapar la victoria: tras { $line }, { draw-rule }.
draw-rule = { $rule ->
    [stalemate] son tablas por ahogado
    [repetition] la misma posición se ha dado tres veces, y son tablas por repetición
    [fifty-moves] han pasado cincuenta jugadas sin capturas ni movimientos de peón, y son tablas por esa regla
   *[material] ningún bando tiene material para dar mate, y son tablas
}
review-position = { $made } { $change ->
    [ahead-to-level] deja escapar la ventaja
    [ahead-to-behind] cede la ventaja a { rival }
    [behind] deja mejor a { rival }
   *[worse] facilita las cosas a { rival }
}.
review-better = Era mejor { $better }.
review-misses = { $made } deja escapar { $what ->
    [mate] un mate
    [win] una victoria
    [promotion] la ocasión de coronar
    [recapture] la ocasión de recapturar
   *[material] la ocasión de ganar una pieza o un peón
}.
review-attack = La respuesta es { $reply }, que ataca { CASE($target, "dative") }.
review-missed-attack = Era mejor { $better }, que ataca { CASE($target, "dative") }.
review-turned-here = Aquí cambió la partida.
engine-no-score = no da una evaluación con sus jugadas
bad-seconds = --seconds espera un número de 0 a { $most }, no «{ $text }»
analysis-engine-trouble = { $path } { $fault }. Borra la ruta del motor en Ajustes para usar el integrado.

## After the game

review = Revisar
stop-review = Parar ({ $percent } %)
review-again = Revisar de nuevo
next-mistake = Otro error
show-me = Mostrar
show-answer = Solución
find-better = Mejorar
try-another = Probar otra
back-to-game = Volver a la partida
marked-move = { $mark ->
    [blunder] { $made } es un error grave
    [mistake] { $made } es un error
    [inaccuracy] { $made } es una imprecisión
    [only-move] { $made } está bien vista
   *[doomed] Tras { $made }
}
accuracy = { $name }: { $accuracy } % de precisión
fault-count = { $count } { $mark ->
    [blunder] { $count ->
        [one] error grave
       *[other] errores graves
    }
    [mistake] { $count ->
        [one] error
       *[other] errores
    }
   *[inaccuracy] { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }
}
game-turned = La partida cambió en { $made }.
how-often = { $times ->
    [1] una vez
   *[other] { $times } veces
}
lesson = { $name }: { how-often } { $habit ->
    [hanging] quedó una pieza donde podían capturarla. Antes de mover, mira qué queda sin defensa.
    [threat] una amenaza quedó sin respuesta. Tras cada jugada rival, mira qué ataca.
    [mate] una jugada permitió el mate. Mira los jaques del rival antes de mover.
    [missed-mate] había un mate posible. Mira cada uno de tus jaques.
    [missed] se podía ganar una pieza o un peón. Mira cada una de tus capturas.
    [draw] una victoria acabó en tablas. Con ventaja, vigila el ahogado y la repetición.
   *[tactic] una jugada permitió una táctica. Vigila las piezas sueltas y las que están en línea.
}
what-follows = Lo que puede seguir a { $made }
retry-headline = Busca una jugada mejor
retry-detail = Aquí { who } { SIDE($name) ->
    [person] jugó
   *[other] jugaron
} { $made }. Haz otra jugada en el tablero.
retry-judging = Mirando { $made }…
retry-good = Bien visto
retry-good-detail = { $made } es una buena jugada aquí.
retry-poor = Esta no
retry-as-played = { $made } es la jugada que se hizo.
retry-poor-detail = A { $made } sigue { $reply }. Hay una jugada mejor.
comment = Comentario
annotate = Anotar
annotate-title = En esta jugada
help-annotate = Comentar o marcar una jugada
mark = Signo
best-lines = Líneas
play-on-detail = Se conservan los nombres y las jugadas hechas. La nueva partida no cuenta en el marcador.
place-among = { $place } de { $count }
no-mark = Nada
this-line = Esta variante
promote-line = Subir la variante
delete-from-here = Borrar desde aquí
play-a-friend = Contra un amigo
play-the-computer = Contra el nivel { $level }
analysis-engine = Ruta de un programa UCI para revisiones y líneas, si no es el motor integrado
keep-copy-title = ¿Conservar tus cambios?
keep-copy-detail = Has añadido algo a la partida que abriste. Su archivo nunca se modifica, pero puedes guardar una copia en Partidas.
keep-copy = Guardar copia
drop-changes = Descartar
help-review = Revisar, o siguiente error
help-evaluation = Las mejores líneas del motor
help-line-above = Variante anterior, o desplazar
help-line-below = Variante siguiente, o desplazar
help-delete = Borrar una variante desde aquí

## A guest

own-screen = Su pantalla
play-here = Jugar aquí
other-device = Otro dispositivo
show-link = Ver el enlace
copy-link = Copiar enlace
link-copied = Enlace copiado.
other-address = Otra dirección
withdraw = Retirar
invite-title = Jugar en otra pantalla
invite-seat = { $name }: escanea esto con un móvil en la misma wifi. No hay que instalar nada.
invite-watchers = Todos los asientos están ocupados. Quien escanee esto podrá mirar.
invite-overdue = ¿Aún nadie? Suele ser el cortafuegos de este ordenador, o una wifi de invitados que aísla los dispositivos. Permite Offhand en el cortafuegos, o conecta ambos al punto de acceso de un móvil.
invite-windows-firewall = Si Windows pregunta si Offhand puede usar la red, permítelo en redes privadas y públicas.
invite-failed = Nadie puede unirse: { $cause }.
this-wifi = Este wifi
anywhere = Cualquier red
invite-far-seat = Envía este enlace a { $name }, esté donde esté. No hay que instalar nada.
tunnel-consent = La partida pasaría por los servidores de { $operator }, que podría leerla junto con el enlace. Aún no se ha enviado nada.
tunnel-agree = Adelante
tunnel-starting = Creando un enlace que sirva en cualquier red…
tunnel-connecting = El enlace ya tiene nombre. Puede tardar un minuto en responder…
tunnel-restarting = El túnel se ha cerrado y se está abriendo de nuevo…
tunnel-same-link = El túnel se cortó y ya ha vuelto. El enlace es el mismo.
tunnel-new-link = El enlace ha cambiado. Envía el nuevo; con «Soy yo» cada cual recupera su sitio.
tunnel-failed = No hay enlace para cualquier red: { $cause }. El de este wifi sigue funcionando.
tunnel-no-program = hace falta cloudflared o ssh, y ninguno está instalado
tunnel-exited = { $program } se detuvo diciendo «{ $words }»
tunnel-no-address = { $program } no dio una dirección a tiempo, y lo último que dijo fue «{ $words }»
tunnel-no-answer = la dirección de { $operator } no responde ({ $words })
bad-public-url = --public-url necesita una dirección como https://chess.example.org, no «{ $text }»
no-network = este ordenador no está en ninguna red. Conéctate a una wifi o al punto de acceso de un móvil
use-this-network = Usar esta red
other-network = Este ordenador está ahora en otra red. Ningún móvil puede unirse hasta que lo permitas en la invitación.
invitation-lapsed = la invitación ha terminado porque nadie la usó en doce horas
port-in-use = otro programa usa { $address }. Ciérralo, o indica otro puerto en --listen
not-our-address = { $address } no es una dirección de este ordenador
cannot-listen = no se puede escuchar en { $address }: { $cause }
cannot-invite = el sistema se negó: { $cause }
bad-listen = --listen espera una dirección y un puerto, como 192.168.1.20:7464, no «{ $text }»
seat-taken-twice = --invite y el ordenador no pueden llevar el mismo bando
guest-joined = { Who } se { SIDE($name) ->
    [person] ha
   *[other] han
} unido.
guest-awaited = { Who } aún no se { SIDE($name) ->
    [person] ha
   *[other] han
} unido.
guest-away = { Who } no { SIDE($name) ->
    [person] tiene
   *[other] tienen
} conexión.

## The guest's page

moves = Jugadas
take-back = Deshacer
page-your-move = Te toca
page-your-turn = Te toca
page-your-name = Tu nombre
page-not-yours = Esa pieza no es tuya
page-recolored = Si blancas y negras se parecen, desactiva el modo oscuro en el menú del navegador.
page-premove-dropped = Tu jugada anticipada ya no era legal
page-held = Un momento
page-held-detail = Hay un diálogo abierto en el ordenador y los relojes esperan.
page-watching = Estás mirando.
page-more = Más
page-flip = Girar el tablero
page-not-saved = No se ha podido obtener ahora.
page-saved = Si el navegador avisa, conserva el archivo. Si no se guardó nada, abre esta página en el navegador del móvil.
page-sending = En camino; se conserva hasta que llegue.
page-connecting = Conectando…
page-no-game = Ahora no hay partida
page-lost =
    Reconectando…
    La partida está a salvo en el ordenador.
page-offline =
    Reconectando…
    Este dispositivo no tiene conexión. Revisa el wifi.
page-gone =
    El ordenador no responde
    Puede que la invitación haya terminado. Pide un código nuevo o espera aquí.
page-refused =
    Este enlace no funciona
    Escanea de nuevo el código del ordenador.
page-full =
    Hay demasiados espectadores
    Esta página lo reintentará.
page-ended =
    La invitación ha terminado
    Escanea un código nuevo para volver a jugar.

## For a screen reader

square-with = { $square }, { $piece }
colored-piece = { piece } { $color ->
    [white] { $kind ->
        [rook] blanca
        [queen] blanca
        [any] blanca
       *[other] blanco
    }
   *[black] { $kind ->
        [rook] negra
        [queen] negra
        [any] negra
       *[other] negro
    }
}
square-empty = { $square }, vacía
square-selected = seleccionada
square-reachable = jugada posible
unavailable = no disponible
piece-taken = { piece }
spoken-move = { $name }: { piece } de { $from } a { $to }.
in-pocket = { $piece }, { $count } en la reserva
spoken-drop = { $name }: pone { piece } en { $to }.
spoken-capture = { $name }: { piece } de { $from } captura { $taken } en { $to }.
spoken-short-castling = { $name }: enroque corto.
spoken-long-castling = { $name }: enroque largo.
spoken-promotion = Corona { piece }.
spoken-selected = Selección: { $square }. Puede ir a { $squares }.
spoken-stuck = Selección: { $square }. No tiene jugadas.
spoken-promotion-choice = Elige: { $choices }.
spoken-low-time = { $name }: queda poco tiempo.
spoken-clock = { $name }: { $time }.
spoken-no-clocks = Esta partida no tiene relojes.
swap-sides = Cambiar de bando
help-read-clocks = Leer los relojes
help-read-white = Dónde están las blancas
help-read-black = Dónde están las negras
help-focus-board = Llevar el teclado al tablero

## Setting up a position

set-up = Colocar
help-set-up = Colocar una posición
clear = Vaciar
reset = Inicial
move-pieces = Mover
remove-pieces = Quitar
may-castle = Enroque de { team }
en-passant = Al paso
editor-help = Pulsa una pieza y luego casillas, o arrastra. Sácala del tablero para quitarla.
editor-game-over = En esta posición la partida ha terminado.
play-friend = Con un amigo
play-computer = Con el ordenador
analyse = Analizar

## Practice

other-side = El otro bando lo lleva
a-friend = Un amigo
next = Siguiente
your-mistakes = Tus errores ({ $count })
no-mistakes = Revisa una de tus partidas y podrás practicar aquí sus errores.
goal-mate = Da jaque mate.
goal-mate-in = Da mate en { move-count }.
goal-promote = Corona un peón y conserva la nueva pieza.
goal-hold = Mantén las tablas durante { $moves } jugadas.
goal-improve = Aquí { team } jugaron { $made }. Busca una jugada mejor.
drill-reached = Bien hecho
drill-moves = Lo lograste en { move-count }. Tu récord es { $best }.
drill-slipped = Así se escapa
slip-no-mate = Tras { $made } y { $reply }, no hay mate hasta la jugada { $moves }.
slip-lost = Tras { $made }, el rival gana con { $reply }.
slip-taken = Tras { $made }, { $reply } captura tu { $taken } y la victoria se esfuma.
slip-drawn = Tras { $made }, el rival se salva con { $reply }.
drill-title = { $drill ->
    [back-rank] El mate del pasillo
    [arabian] Torre y caballo
    [two-rooks] Dos torres
    [queen] Rey y dama
    [rook] Rey y torre
    [square-run] Adelanta al rey
    [square-catch] Alcanza al peón
    [sixth-rank] Rey en sexta fila
    [rook-pawn] Frena un peón de torre
    [opposition-win] Toma la oposición
    [opposition-hold] Mantén la oposición
    [smothered] El mate de la coz
    [anastasia] El mate de Anastasia
    [boden] El mate de Boden
    [breakthrough] Tres peones contra tres
    [reti] El rey de Réti
    [queen-against-pawn] Dama contra peón
    [two-bishops] Dos alfiles
    [philidor] La defensa de Philidor
    [lucena] La posición de Lucena
    [bishop-and-knight] Alfil y caballo
   *[mistake] Uno de tus errores
}
drill-tip = { $drill ->
    [back-rank] Sus propios peones encierran al rey.
    [arabian] El caballo puede defender la torre y la salida del rey a la vez.
    [two-rooks] Una torre corta una línea mientras la otra da jaque en la siguiente.
    [queen] Quédate a salto de caballo del rey, déjale dos casillas y acerca tu rey.
    [rook] Encierra al rey con la torre y da jaque cuando los reyes estén enfrentados.
    [square-run] El rey solo alcanza al peón desde dentro de su cuadrado. No le des tiempo.
    [square-catch] Imagina un cuadrado del peón a su última fila y entra en él.
    [sixth-rank] Aparta el rey para que escolte al peón.
    [rook-pawn] Ningún peón puede sacar a tu rey de esa esquina.
    [opposition-win] Pon tu rey delante del peón, frente al otro, y mueve el peón al final.
    [opposition-hold] Ponte frente al otro rey con una casilla en medio y haz que ceda.
    [smothered] Haz que una pieza negra ocupe la última casilla libre del rey.
    [anastasia] El caballo vigila las dos salidas, así que abre la columna.
    [boden] Dos alfiles cruzan su fuego cuando se desvía un peón.
    [breakthrough] Entrega dos peones, empezando por el central, y el tercero pasa.
    [reti] Por la diagonal, el rey persigue un peón y se acerca al otro.
    [queen-against-pawn] Da jaques hasta que el rey tape su peón y acerca tu rey un paso.
    [two-bishops] Juntos, los alfiles son un muro. Lleva al rey a una esquina.
    [philidor] Guarda tu tercera fila hasta que el peón la pise y da jaques por detrás.
    [lucena] Aleja al rey con un jaque y pon la torre en la cuarta fila como escudo.
    [bishop-and-knight] El mate solo llega en una esquina del color del alfil.
   *[mistake] Mira cada jaque, captura y amenaza, de ambos bandos.
}

## Sharing, and choosing a file

share = Compartir
help-share = Compartir una partida o imagen
share-game = Toda la partida
share-position = La posición del tablero
save-as = Guardar { $format }…
copy-picture = Copiar imagen
picture-copied = Imagen copiada.
saving-picture = Dibujando la partida… { $percent } %
stop = Parar
pictures = Imágenes
open = Abrir
save = Guardar
bad-picture-ending = su nombre debe terminar en .png, .svg o .gif
output-is-input = es el archivo que se está leyendo
bad-game-number = --game espera un número desde 1, no «{ $text }»
too-few-games = solo tiene { game-count }

## A side inside a sentence, where it may stand in for a name

who = { SIDE($name) ->
    [white] las blancas
    [black] las negras
   *[person] { $name }
}
Who = { SIDE($name) ->
    [white] Las blancas
    [black] Las negras
   *[person] { $name }
}
rival = { SIDE($other) ->
    [white] las blancas
    [black] las negras
   *[person] { $other }
}
team = { SIDE($side) ->
    [white] las blancas
    [black] las negras
   *[person] { $side }
}

## People and evenings.

people = Personas
everyone = Mostrar a todos
no-people = Aún no hay nadie. Escribe un nombre en una partida nueva y esa persona tendrá su página.
people-full = La lista admite { $limit } personas. La partida se guarda con el nombre nuevo, pero para añadirlo hay que quitar a alguien.
merge-with = Unir con { $name }
next-color = Cambiar el color
also-called = En partidas anteriores:
take-off-list = Quitar de la lista
person-removed = { $name } ya no está en la lista. Las partidas se quedan, y al escribir el nombre vuelve todo.
drills-done = Ejercicios hechos: { $count }
gives-to-others = Ventaja que da. Si los dos dan, cuenta la diferencia.
no-games-yet = Aún no hay partidas.
best-level-beaten = Mejor ordenador vencido
among-friends = Entre amigos
game-result = { $result ->
    [won] Ganada
    [lost] Perdida
    [white] Ganaron las blancas
    [black] Ganaron las negras
    [drawn] Tablas
   *[unfinished] Sin terminar
}
habit = { $habit ->
    [hanging] Piezas sin defender
    [threat] Amenazas sin responder
    [mate] Mates permitidos
    [missed-mate] Mates no vistos
    [missed] Capturas no vistas
    [draw] Victorias que acaban en tablas
   *[tactic] Tácticas permitidas
}
commonest-mistake = El error más frecuente: { $times } veces en las últimas { $games } partidas revisadas.
favourite = Le gusta jugar: { $what }
mean-accuracy = Precisión reciente
wins-in = Ganadas: { $won } de { $games }
puzzles-solved = Resueltos: { $count }
this-month = { $change } en 30 días
games-since = { game-count } desde { $date }
edit = Editar
openings = Aperturas
against = Contra
won-drawn-lost = ganadas { $won }, tablas { $drawn }, perdidas { $lost }
recent-games = Partidas recientes
who-practises = Quién practica
now-practising = Ahora practica { $name }. Se cambia en Aprender.
that-is-me = Soy yo
with-evening = Una velada
with-evening-detail = De tres a 32
tonight = Esta noche
their-odds = Según cada uno
points = Puntos
half-a-point = ½ punto
points-won =
    { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
add = Añadir
add-a-player = ¿Quién juega?
player-back = { $name } ha vuelto
player-sits-out = { $name } descansa o se va
player-leaves = Quitar a { $name } de la tabla
game-of = Partida { $number } de { $total }
evening-game = Partida { $number }
evening-for = Una velada para { $count }
scan-to-join = Escanea y elige tu nombre
scan-to-join-detail = Quien no tenga móvil juega en esta pantalla o en un tablero de madera.
how-long = ¿Cuánto tiempo tenéis?
evening-length =
    { $minutes ->
        [30] 30 min
        [60] 1 hora
        [90] 1½ horas
        [120] 2 horas
       *[other] Sin límite
    }
what-to-play = ¿A qué jugamos?
format-title =
    { $format ->
        [arena] Arena
        [swiss] Suizo a { $rounds }
        [everyone] Todos con todos
        [twice] Ida y vuelta
        [winner] Quien gana sigue
        [bughouse] Pasapiezas
        [hand] Mano y cerebro
        [vote] La sala vota
       *[simul] Simultáneas
    }
format-detail =
    { $format ->
        [arena] Otro rival en cuanto termines
        [swiss] Rivales parejos, y sin repetir
        [everyone] Cada pareja juega una vez
        [twice] Cada pareja juega con los dos colores
        [winner] Un tablero y una cola
        [bughouse] Lo que capturas lo pone tu pareja
        [hand] El cerebro nombra una pieza y la mano la mueve
        [vote] Cada uno propone una jugada y vale la más votada
       *[simul] El primer nombre juega en todos los tableros
    }
about-minutes = Unos { $minutes } minutos
about-hours = Unas { $hours } horas
about-games-each =
    { $games ->
        [one] Una partida cada uno
       *[other] Unas { $games } partidas cada uno
    }
ends-about = Termina hacia las { $time }
start-evening = Empezar
evening-terms = Cómo se juega
format = Formato
rounds = Rondas
boards = Tableros
on-screens = Móviles y esta pantalla
on-wooden-boards = Todos de madera
plays-on =
    { $place ->
        [wooden] { $name } juega en un tablero de madera
        [phone] { $name } juega en el móvil
       *[screen] { $name } juega en esta pantalla
    }
simul-giver = Quién juega contra todos
simul-position = Una posición inicial en FEN, si quieres
swiss-round = Ronda { $round } de { $rounds }
games-played = { $played } de { $total } partidas jugadas
minutes-left =
    { $minutes ->
        [one] Último minuto
       *[other] Quedan { $minutes } minutos
    }
evening-time-up = Se acabó el tiempo: últimas partidas
evening-paused = Descanso para todos
games-going-on =
    { $games ->
        [one] Una partida en juego
       *[other] { $games } partidas en juego
    }
waiting-for = Esperando a { $names }
waiting-for-many = Esperando a { $count } jugadores
on-wooden-board = En tablero de madera
at-the-screen = En esta pantalla
start-games = Empezar las partidas
pause-all = Pausar todo
resume-all = Seguir
all-boards = Tableros
the-table = Tabla
save-sheet = Hoja para imprimir
late = ¿Tarde?
late-detail = Escanea y únete.
tie-break =
    { $kind ->
        [direct] delante por el resultado particular
        [buchholz] delante por rivales más fuertes (Buchholz)
       *[sonneborn] delante por vencer a rivales más fuertes (Sonneborn–Berger)
    }
level-with = Con los mismos puntos que { $name }, y { $how }
award-mate = Mate más rápido
award-mate-detail = { $name }, en la jugada { $moves }
award-upset = Mayor sorpresa
award-upset-detail = { $winner } ganó a { $loser }
award-comeback = Mejor remontada
award-comeback-detail = { $name } ganó con { $pawns } puntos de material menos
award-longest = Lucha más larga
ready = Listo
sit-out = Descansar
come-back = He vuelto
claim-win = Reclamar
ask-claim-win = Tu rival lleva dos minutos sin aparecer. ¿Te llevas el punto?
result-won = Gané
result-lost = Perdí
ask-result = ¿Anotar este resultado?
next-game =
    { $color ->
        [white] Llevas blancas contra { $name }
       *[black] Llevas negras contra { $name }
    }
next-by-host = Empieza desde el ordenador, donde juega tu rival.
next-press-ready = Empieza cuando los jugadores estén listos.
next-lobby = Ya estás dentro
next-lobby-detail = Empieza cuando el anfitrión pulse Empezar.
next-away = Estás descansando
next-away-detail = Conservas tus puntos. Vuelve cuando quieras.
next-round = Juegas cuando acabe esta ronda
next-bye = Descansas esta ronda y ganas un punto
byes-note = Un punto por descansar una ronda: { $names }
next-free = Juegas en cuanto haya un rival libre
next-done = Has jugado todas tus partidas
page-my-games = Mis partidas
page-rename = Es mi nuevo nombre
page-someone-else = Soy otra persona
page-name-taken = Otra persona tiene ese nombre.
page-game-ready = Tu partida está lista
page-reviewing = Revisando…

## The other games

variant-title =
    { $variant ->
        [kingofthehill] La colina
        [threecheck] Tres jaques
        [atomic] Atómico
        [antichess] Antiajedrez
        [fog] Niebla
        [crazyhouse] Crazyhouse
        [horde] Horda
        [racingkings] Carrera de reyes
        [bughouse] Pasapiezas
       *[pawnrace] Peones
    }
variant-rule =
    { $variant ->
        [kingofthehill] Lleva tu rey a una de las cuatro casillas centrales para ganar, o da mate.
        [threecheck] Da jaque tres veces para ganar, o da mate.
        [atomic] Una captura vuela todas las piezas de alrededor salvo los peones, y gana quien vuela al rey rival.
        [antichess] Debes capturar si puedes, y ganas al perder todas tus piezas.
        [fog] Solo ves adonde pueden ir tus piezas, y gana quien captura al rey.
        [crazyhouse] Lo que capturas es tuyo, para ponerlo en una casilla vacía en vez de mover. El mate gana.
        [horde] Los 36 peones blancos ganan con mate, y las negras ganan capturándolos todos.
        [racingkings] Gana el primer rey en la octava fila, y nadie puede dar jaque.
        [bughouse] Lo que capturas lo puede poner tu pareja. El primer mate gana para el equipo.
       *[pawnrace] Gana el primer peón que llega al otro lado, y pierde quien no puede mover.
    }
ending-variant =
    En la jugada { $number }, { $rule ->
        [hill] el rey llegó a la colina.
        [third-check] llegó el tercer jaque.
        [explosion] el rey voló por los aires.
        [no-men] se entregó la última pieza, y eso gana.
        [no-move-wins] no quedaron jugadas, y gana quien no puede mover.
        [king-taken] el rey fue capturado.
        [no-move-draws] no quedaron jugadas, y son tablas.
        [last-rank] un peón llegó al otro lado.
        [horde-taken] cayó lo último de la horda.
        [arrived] un rey había ganado la carrera a la octava fila.
        [both-arrived] los dos reyes llegaron a la octava fila: tablas.
       *[no-move-loses] no quedaron jugadas, y pierde quien no puede mover.
    }
ending-label-variant = por su regla
ending-nobody-can-win = A ningún bando le queda con qué ganar.
ending-dead-variant = Posición muerta: ningún bando puede ganar con jugadas legales.
ending-cannot-win = El otro bando no puede ganar con jugadas legales.
checks-given = Jaques { $checks }/{ $needed }
must-capture-headline = Debes capturar
must-capture = Capturar es obligatorio, y { $by } puede tomar { $victim }.
must-capture-with = Debes capturar, con { $by }.
king-captures-headline = El rey no puede capturar
king-captures = La pieza que captura también vuela.
blows-up-king-headline = Demasiado cerca de tu rey
blows-up-king = Eso volaría a tu propio rey.
blast-exposes-headline = La explosión descubre a tu rey
blocked-in-fog-headline = Algo está en medio
blocked-in-fog = En { $square } hay una pieza que no ves.
no-castling = En este juego no hay enroque.
one-move-to-arrive = Las blancas han llegado. Las negras solo empatan si llegan con esta jugada.
waits-for-a-man = Ahora solo puede ayudar una pieza del otro tablero.
not-in-pocket = No hay esa pieza en la reserva.
drop-on-back-rank = Un peón nunca se pone en la primera ni en la última fila.
drop-on-man = Una pieza de la reserva necesita una casilla vacía.
drop-headline = No se puede poner ahí
gives-check = En esta carrera nadie puede dar jaque, y { $by } lo daría.
gives-check-headline = No se puede dar jaque
game-over-headline = La partida ha terminado
game-over = Su propia regla la ha decidido, y no caben más jugadas.
fen-checks = «{ $text }» no es una cuenta de jaques: escribe los que faltan como 3+3 o los dados como +0+0, de 0 a 3
fen-checks-out-of-place = cuenta jaques, así que es de una partida a tres jaques
fen-other-variant = el enlace es de otro juego ({ $variant })
no-kings = faltan los dos reyes
no-men = el tablero está vacío
fen-pockets-out-of-place = tiene reservas, que solo existen en Crazyhouse
fen-pocket = la reserva «{ $text }» no está formada por Q, R, B, N y P
not-a-race = en la carrera de reyes no hay peones ni jaque
not-a-horde = la horda no tiene rey, y tiene 36 piezas como mucho
too-many-with-pockets = con las reservas hay más de 32 piezas
not-a-pawn = la pieza de { $square } no es un peón, y en la carrera solo hay peones
both-have-won = los dos bandos ya han ganado
bad-variant = la modalidad «{ $text }» no es una de las nuestras: { $known }
engine-no-variant = no juega a este juego ({ $variant })
level-in-variant = El nivel 1 juega a esto como un niño pequeño, y cada nivel ve más lejos o falla menos.
hint-win = { $advice } Gana en { $moves }.
review-loses = Tras { $made }, { rival-can } ganar en { $moves }, empezando por { $reply }.
review-ends-the-game = { $made } termina la partida, y la pierde.
review-missed-win = { $made } deja pasar una victoria en { $moves }, empezando por { $better }.
review-answer = La respuesta es { $reply }.
spoken-unseen = { $name }: una jugada en la niebla.
spoken-blown-up = Vuela { $victim }.
square-in-fog = { $square }, en la niebla
fog-loss = Has perdido { $victim }.
fog-watcher = La niebla oculta las piezas a los espectadores hasta que acabe la partida.
fog-view =
    { $side ->
        [white] Ven blancas
        [black] Ven negras
       *[all] Sin niebla
    }
curtain-click = Haz clic cuando el otro no mire
curtain-detail = Haz clic en el tablero o pulsa Intro para levantar la cortina.
share-in-fog = Hasta que se levante la niebla, solo se comparten imágenes de lo que ves.

## Lessons and puzzles

learn = Aprender
lessons = Lecciones
first-steps = Primeros pasos
winning-games = Ganar la partida
winning-pieces = Ganar piezas y conservar las tuyas
next-steps = Siguientes pasos
puzzles = Problemas
endings = Finales
my-mistakes = Mis errores
restart = Reiniciar
to-the-game = A la partida
done-of = { $done } de { $all } hechos
next-ending = Siguiente final
any-mistake = Practicar uno
practise-these = Practicarlos
mistake-at = Jugada { $number }
how-pieces-move = Cómo se mueven las piezas
how-game-is-won = Cómo se gana la partida
next-lesson = Siguiente: { $title }
lesson-stars = { $title }, { $stars } de 3 estrellas
lesson-board = { $title }, { $number } de { $all }
square-with-star = { $square }, estrella
spoken-stars = Estrellas: { $squares }.
not-quite = No del todo
lesson-fewest = Más rápido no se puede.
lesson-fewer = Para tres estrellas: { move-count }, sin fallar.
lesson-can-be-taken = Ahora { $by } puede capturar { $victim }.
lesson-no-check = Eso no ataca al rey negro.
lesson-answered = Es jaque, pero { $man } puede ir a { $square }.
lesson-stalemate = Las negras no pueden mover y no están en jaque. Es ahogado, y nadie gana.
lesson-can-move = Las negras aún pueden mover: { $man } puede ir a { $square }.
lesson-is-mate = Eso es jaque mate y gana. En el ahogado, el rey no está en jaque.
lesson-castling-lost = Un rey o una torre que ya se ha movido no puede enrocar.
lesson-en-passant-lost = El peón ya ha pasado. Captúralo enseguida, en la casilla que ha saltado.
lesson-stuck = Ya no te quedan jugadas.
lesson-practise = Practicar
lesson-so-far = Hasta ahora en esta lección
lesson-done = ¡Has terminado la lección!
lesson-not-asked = Esa jugada vale, pero no es la que se pide.
lesson-less = Otra jugada gana más.
lesson-allows-mate = Ahora { $man } puede ir a { $square }, y eso es mate.
lesson-race-lost = Las negras han ganado esta carrera.
first-game = Tu primera partida
first-game-detail = Ya sabes las reglas. Llevas las blancas, puedes pedir pistas y el rival juega sin dama. ¿Con quién?
first-game-chess = Una partida de ajedrez
first-game-race = O antes una carrera, con ocho peones cada uno
puzzles-for-you = Problemas a tu nivel
puzzles-about = Los problemas siguen tu puntuación, y el que falles volverá más tarde. Las puntuaciones son estimaciones, según cuántas veces los niveles del ordenador hallan las jugadas.
pick-a-theme = O elige un tema
puzzle-rating = Tu puntuación: { $rating }
puzzle-task = { $made } es un error. Encuentra la jugada ganadora.
puzzle-go-on = Correcto. Sigue.
puzzle-solved = Resuelto
puzzle-wins-too = Eso también gana. { $best } era aún mejor.
set-missed = Los que fallaste volverán.
set-summary = Serie terminada: { $solved } de { $all } a la primera
another-set = Cinco más
puzzle-solved-detail = { $theme }. Dificultad estimada: { $rating }.
page-meanwhile = Mientras esperas
lesson-title = { $lesson ->
    [rook] Torre
    [bishop] Alfil
    [queen] Dama
    [king] Rey
    [knight] Caballo
    [pawn] Peón
    [capture] Captura
    [check] Jaque
    [checkmate] Jaque mate
    [castling] Enroque
    [en-passant] Al paso
    [worth] Qué vale más
    [free] Piezas gratis
    [safe] A salvo
    [trades] Buenos cambios
    [threats] Amenazas
    [fork] La horquilla
    [pin] La clavada
    [back-rank] La última fila
    [four-moves] Mate pastor
    [opening] Empezar bien
    [queen-mate] Mate de dama
    [rook-mate] Mate de torres
   *[pawn-race] Carrera
}
puzzle-theme = { $theme ->
    [mate-in-1] Mate en una
    [mate-in-2] Mate en dos
    [mate-in-3] Mate en tres
    [hanging-piece] Pieza colgada
    [fork] Horquilla
    [pin] Clavada
    [skewer] Enfilada
    [discovered-attack] Descubierta
   *[material] Ganar material
}
puzzle-idea = { $theme ->
    [mate-in-1] Puedes dar mate ahora mismo.
    [mate-in-2] Puedes forzar el mate en dos jugadas.
    [mate-in-3] Puedes forzar el mate en tres jugadas.
    [hanging-piece] Hay una pieza sin defensa.
    [fork] Busca una horquilla: una pieza que ataque a dos.
    [pin] Busca una clavada: una pieza que no puede apartarse.
    [skewer] Busca una enfilada: aparta una pieza y captura la de detrás.
    [discovered-attack] Aparta una pieza del camino de otra, para que ataquen las dos.
   *[material] Puedes ganar material. Mira cada jaque y cada captura.
}
lesson-task = { $task ->
    [rook] La torre va en línea recta: haz clic en ella y luego en la estrella.
    [all-stars] Recoge todas las estrellas.
    [shortest] Busca el camino más corto a todas las estrellas.
    [no-jumping] No vale saltar: rodea tus peones.
    [both] Usa las dos piezas para recoger las estrellas.
    [bishop] El alfil va en diagonal, tan lejos como quiera.
    [one-colour] El alfil siempre se queda en un color.
    [queen] La dama va como la torre y como el alfil.
    [king] El rey da un paso, en cualquier dirección.
    [king-safe] El rey nunca puede ir adonde lo puedan capturar.
    [knight] El caballo va en L: dos casillas recto y una al lado.
    [knight-jumps] Solo el caballo puede saltar otras piezas.
    [knight-near] Esta estrella está cerca, pero hacen falta tres saltos.
    [pawn] El peón avanza una casilla y nunca retrocede.
    [pawn-two] En su primera jugada, el peón puede avanzar dos casillas.
    [pawn-takes] El peón captura un paso en diagonal: captura las dos piezas negras.
    [pawn-blocked] El peón no captura de frente, así que busca otro camino a la estrella.
    [pawn-promotes] En la última fila, el peón se convierte en la pieza que elijas.
    [take] Ve a la casilla de la pieza negra para capturarla.
    [take-all] Captura las dos piezas negras.
    [undefended] Captura la pieza que nadie defiende.
    [take-in-order] Captura las tres sin poner en peligro tu dama.
    [check] Ataca al rey negro: eso se llama jaque.
    [safe-check] Da jaque desde una casilla segura para tu caballo.
    [flee] Estás en jaque, así que aparta tu rey.
    [block] Tu rey no puede huir, así que pon una pieza en medio.
    [take-checker] Captura la pieza que da jaque.
    [mate] Un jaque sin salida es jaque mate y gana la partida.
    [mate-with-king] Da mate con la dama mientras tu rey vigila.
    [mate-with-rooks] Una torre encierra al rey y la otra da mate.
    [stalemate] Deja a las negras sin jugadas y sin jaque: es ahogado, tablas.
    [no-stalemate] Da mate, y cuidado con el ahogado.
    [castle] Para enrocar, mueve el rey dos casillas hacia la torre.
    [castle-long] Ahora enroca hacia el otro lado.
    [castle-clear] Despeja el camino y luego enroca.
    [castle-safe] Enroca por donde tu rey no cruce una casilla atacada.
    [castle-check] No puedes enrocar en jaque, así que tápalo primero.
    [en-passant] Si un peón salta junto al tuyo, captúralo en la casilla que saltó.
    [at-once] Captura al paso enseguida, o perderás la ocasión.
    [which-pawn] Así solo puedes capturar el peón que acaba de saltar.
    [passing-check] Sal del jaque capturando al paso.
    [race] Ahora también mueven las negras, y gana el primer peón que llegue.
    [race-start] La carrera está reñida, así que sal lo más rápido que puedas.
    [race-take] Captura antes de que te capturen, y luego corre.
    [worth-queen] Un peón vale 1, y una dama 9. Captura lo que vale más.
    [worth-rook] Un caballo o un alfil vale 3, y una torre 5. Captura lo mejor.
    [worth-most] Puedes capturar dos cosas. ¿Cuál vale más?
    [free] Una pieza negra está defendida, y otra no. Captura la que no lo está.
    [free-pawn] Un regalo pequeño también vale. Captura lo que no te cuesta nada.
    [attacked] Tu pieza está atacada. Llévala adonde nadie pueda capturarla.
    [guard] La torre ataca tu alfil. Muévelo o defiéndelo.
    [trade] Da poco y gana mucho. Captura una pieza que valga más que la tuya.
    [trade-choice] Las negras capturarán después. ¿Qué cambio te da más?
    [threat] Mira la jugada negra. ¿Qué ataca? No pierdas nada.
    [threat-mate] Las negras quieren darte mate. Impídelo.
    [fork-knight] Salta adonde tu caballo ataque al rey y a la torre a la vez.
    [fork-pawn] Un peón también puede. Ataca dos piezas con un solo paso.
    [fork-queen] Da un jaque con la dama que ataque también la torre.
    [pin] Ataca la torre con su rey detrás. Así no podrá huir.
    [pin-any] Clava el caballo contra su rey.
    [pin-queen] Clava la dama desde una casilla donde tu pieza esté defendida.
    [back-rank] Sus propios peones encierran al rey. Da mate en la última fila.
    [back-rank-air] Ahora el encerrado es tu rey. Dale una salida.
    [four-moves] Tu dama y tu alfil apuntan al mismo peón. Da mate ahí.
    [four-moves-stop] Las negras intentan el mismo truco con el peón junto a tu rey. Impídelo.
    [four-moves-punish] La dama negra ha salido demasiado pronto. ¿Qué puedes capturar?
    [centre] Empieza poniendo un peón en una de las cuatro casillas centrales.
    [develop] Saca un caballo o un alfil hacia el centro.
    [shelter] El camino está libre. Enroca para poner tu rey a salvo.
    [queen-kiss] Pon tu dama junto al rey, donde tu rey la defienda.
    [queen-edge] Tu rey retiene al otro en el borde. Da mate con la dama.
    [queen-no-stalemate] Da mate, con cuidado: sin jaque puede ser ahogado.
    [ladder] Una torre hace de valla. Da mate con la otra.
    [rook-and-king] Ahora la valla es tu rey. Da mate con la torre.
   *[race-give] Entrega un peón para que el otro pase.
}
