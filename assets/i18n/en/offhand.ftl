### Everything that Offhand says to a person. A $kind is pawn, knight, bishop, rook, queen or king.

# For the king, the queen, the rook, the bishop and the knight.
piece-letters = K Q R B N

## Pieces and players

and = { $first } and { $second }
color = { $color ->
    [white] White
   *[black] Black
}
piece = { $kind ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
   *[any] piece
}
man = the { piece } on { $square }
computer-name = Computer, level { $level }
computer-short-name = Level { $level }
level-plays-like = Level { $level } plays { $level ->
    [1] like a child who has just learnt the moves
    [2] like a beginner, about { $rating } online
    [3] like a keen beginner, about { $rating } online
    [4] like a casual player, about { $rating } online
    [5] like a regular player, about { $rating } online
    [6] like a club player, about { $rating } online
    [7] like a good club player, about { $rating } online
    [8] like a strong club player, about { $rating } online
    [9] like a master
   *[10] at full strength
}
standing-none = { $one } and { $other } have not finished a game yet.
standing-level = { $one } and { $other } are level at { $score }.
standing-leads = { $ahead } leads { $behind } { $score }.
odds-even = An even game.
odds-given = { $giver } plays without the { $kind ->
    [pawn] f-pawn
    [knight] queen's knight
    [rook] queen's rook
   *[queen] queen
}.

## Refused moves. $by is the piece responsible, as "man" words it.

wrong-shape-headline = A { piece } does not move that way
wrong-shape = { $kind ->
    [pawn] A pawn goes one square ahead, or two from its start. It captures diagonally, and not ahead.
    [knight] A knight jumps in an L: two squares one way, then one to the side.
    [bishop] A bishop moves along a diagonal, so it stays on one colour.
    [rook] A rook moves in a straight line, along a rank or a file.
    [queen] A queen moves in a straight line or along a diagonal.
   *[king] A king moves one square in any direction.
}
blocked-headline = That { piece } is blocked
blocked = The way is blocked by { $by }.
pawn-meets-enemy = It cannot take { $by }: a pawn captures diagonally, and not ahead.
pinned-headline = That { piece } is pinned
pinned = Moving it would expose your king to { $by }.
in-check-headline = Your king is in check
in-check = You must answer the check from { $by }.
double-check-headline = Double check
double-check = Only a king move escapes both { $first } and { $second }.
kings-touch-headline = Kings may not touch
kings-touch = On { $square } your king would stand next to { $by }.
attacked-headline = That square is attacked
attacked = On { $square } your king would be in check from { $by }.
guarded-headline = That { piece } is guarded
guarded = Taking it would put your king in check from { $by }.
castling-headline = You cannot castle
castling-out-of-check = Your king is in check from { $by }.
castling-through-check = Your king would cross { $square }, which { $by } attacks.
castling-moved = Your { piece } moved from { $square } on move { $number }.
castling-rook-taken = Your rook on { $square } was taken on move { $number }.
castling-never = In the starting position { $by } had no right to castle on that side.
en-passant-late-headline = Too late for en passant
en-passant-late = You could take { $by } only right after its two-square step on move { $number }.
en-passant-headline = No en passant here
en-passant-no-step = The last move was not a two-square step by { $by }.
en-passant-exposes = That capture would expose your king to { $by }.

## Endings

wins = { ending-winner }, { $score }
drawn = Draw, { $score }
ending-winner = { $name } { SIDE($name) ->
    [pair] win
   *[other] wins
}
ending-draw = A draw
ending-mate-by = Checkmate by { $by }.
why = Why?
ending-rule = { $rule ->
    [no-move] Each cross is a square that the king may not go to.
    [no-mate] A game is drawn at once when nobody can ever give checkmate.
    [repetition] Three times lets either player claim a draw, and five times ends the game.
    [no-progress] After 50 such moves either player may claim a draw, and 75 end the game.
   *[time] Running out of time loses, unless the other side could never give checkmate.
}
score-in-all = tonight · { $score } in all
ending-checkmate = Checkmate: { $name } { SIDE($name) ->
    [pair] are
   *[other] is
} in check from { $by }, and cannot take it, block it or step away.
ending-double-checkmate = Checkmate: { $name } { SIDE($name) ->
    [pair] are
   *[other] is
} in check from both { $first } and { $second }, and the king has no safe square.
ending-stalemate = Stalemate: { $name } { SIDE($name) ->
    [pair] have no legal move and are
   *[other] has no legal move and is
} not in check.
ending-insufficient-material = Neither side has enough material to mate.
ending-dead-position = Dead position: neither side can mate by any legal moves.
ending-fivefold = The same position has stood five times.
ending-threefold = The same position has stood three times.
ending-quiet-moves = { $moves } moves have passed with no capture or pawn move.
ending-agreement = The players agreed to a draw.
ending-resigned = { $name } resigned.
ending-resigned-draw = { $name } resigned, but { $other } cannot mate by any legal moves.
ending-timeout = { $name } ran out of time.
ending-timeout-draw = { $name } ran out of time, but { $other } cannot mate by any legal moves.
ending-recorded = As recorded in the file.
ending-other-board = The other board has decided the match.
ending-entered = The result was entered, not played out here.
ending-label = { $ending ->
    [checkmate] checkmate
    [stalemate] stalemate
    [insufficient-material] too little material
    [dead-position] dead position
    [fivefold] repetition
    [threefold] repetition
    [seventy-five-moves] 75-move rule
    [fifty-moves] 50-move rule
    [agreement] agreed
    [resigned] resignation
    [timeout] on time
    [other-board] on the other board
   *[recorded] { "" }
}

## A FEN, a move or a clock that cannot be read. Each may follow a colon.

bad-fen = bad FEN: { $cause }
fen-empty = the FEN is empty
fen-too-many-fields = a FEN has at most six fields
fen-rank-count = the board needs 8 ranks divided by /, not { $ranks }
fen-rank-length = rank { $rank } does not have 8 squares
fen-not-a-piece = { $letter } on rank { $rank } is not a piece
fen-turn = the side to move is "{ $text }", not w or b
fen-castling = the castling rights "{ $text }" are not KQkq, file letters or -
fen-en-passant = the en passant field "{ $text }" is not a square or -
fen-half-moves = the half-move count "{ $text }" is too large, or not a count from 0 up
fen-move-number = the move number "{ $text }" is too large, or not a count from 0 up
no-king = { $side } has no king
extra-king = { $side } has more than one king
too-many-pawns = { $side } has more than 8 pawns
too-many-men = { $side } has more than 16 men
pawn-on-back-rank = the pawn on { $square } is on a back rank
waiting-side-in-check = { $side } is in check, but it is { $other }'s move
too-many-checkers = three or more pieces give check at once
fen-turn-assumed = the FEN does not say who is to move, so { $side } is
fen-no-castling-assumed = the FEN gives no castling rights, so neither side may castle
fen-castling-dropped = the castling right { $letter } was dropped: the king and rooks do not support it
fen-en-passant-dropped = the en passant square { $square } was dropped: no pawn has just passed it
fen-read-as-chess960 = read as Chess960: a king or rook that may castle is off its standard square
move-unreadable = "{ $text }" is not a move; write one like Nf3, g1f3 or O-O
move-unreachable = { $text } is illegal: no such { piece } can reach { $square }
move-refused = { $text } is illegal: { $headline }. { $sentence }
move-ambiguous = { $text } is ambiguous: the { piece }s on { $origins } can reach { $square }
move-promotion-missing = { $text } does not say what the pawn becomes; add =Q, =R, =B or =N
move-promotion-impossible = { $text } is illegal: only a pawn promotes, and only to a queen, rook, bishop or knight
move-pass = { $text } is illegal: a player cannot pass here
bad-clock = "{ $text }" is not a clock: { $cause }
clock-unreadable = write minutes, then seconds, as in 10, 3+2, 5d3 or 5b3
clock-no-time = the time must be more than zero
clock-no-moves = the number of moves before / must be 1 or more
clock-stage-without-moves = each stage but the last needs a number of moves, as in 40/90:30
clock-too-long = it is over the limit of 100 hours
bad-name = the name is over the limit of { $limit } characters
invisible-name = a name needs a character that can be seen
bad-chess960-number = a Chess960 number is from 0 to 959
bad-level = a level is from 1 to 10
no-engine-chosen = choose a UCI program, or a level

## Errors and warnings about PGN

pgn-place = line { $line }, column { $column }: { $finding }
pgn-not-a-move = "{ $text }" is not a move
pgn-not-a-move-or-tag = { $text } is neither a move nor a tag like [Name "value"]
pgn-stray-close = this ) closes no variation
pgn-unclosed-comment = the comment opened here is never closed
pgn-unclosed-variation = the variation opened here is never closed
pgn-moves-outside-game = these moves start at number { $number }, outside any game
pgn-variant = the variant "{ $text }" is not supported, only standard chess, Chess960, King of the Hill, Three-check, Atomic, Antichess, Crazyhouse, Bughouse, Horde, Racing Kings, Fog of War and Pawn race
pgn-several-readings = the game is not standard PGN, and is legal in more than one reading: move { $number } may be { $one } or { $other }
pgn-too-many-plies = the game is over the limit of { $limit } half-moves
pgn-too-many-tags = the game is over the limit of { $limit } tags
pgn-too-deep = variations are nested past the limit of { $limit }
pgn-too-long = the game is over the limit of { $limit } MiB of text
pgn-too-long-to-export = written in full, the game would be over the limit of { $limit } MiB of text
pgn-brace-in-comment = this comment holds a { "{" }, so a { "}" } may be missing and moves read as comment
pgn-nested-braces = a comment holds another, so each { "{" } was taken to have its own { "}" }
pgn-repeated-tag = the { $name } tag is given twice, and the later one counts
pgn-result-at-odds = the Result tag says "{ $tag }", but the game is read as { $result }
pgn-moves-passed-over = this line holds moves, but it is part of no game and was passed over
pgn-position-passed-over = this line holds a position, but no moves belong to it and it was passed over
pgn-comment-passed-over = this comment belongs to no game, and was passed over
pgn-moves-after-semicolon = a ; makes a comment of the rest of its line, so the moves after it were not played; remove it if they should be
pgn-number-out-of-step = this move is numbered { $written } where { $due } is due, so moves may be missing or repeated
pgn-result-against-board = the final position makes the result { $result }, but the file's own was kept
pgn-archive = this is a .{ $ending } archive; unpack it, and open the PGN file inside
pgn-not-text = this is a .{ $ending } file, not plain text; copy the moves out of it, or save them as PGN
pgn-escaped-quotes = the quotes here are spelt as in a web page's source, a spreadsheet or a program; copy the game from where it is shown as plain text
pgn-numeric-notation = "{ $text }" is a move in numeric notation, which is not read; export the game as PGN, with moves such as e4 and Nf3
pgn-foreign-letters = the piece letters are not English, and were read as { $letters } for K Q R B N
pgn-loose-spelling = some moves are not in standard notation, and were read in the only way that is legal
pgn-encoding = the text is not Unicode, and seems to be { $name }
pgn-unreadable-encoding = this text is not in the encoding of the rest of the file, or is UTF-16 without a byte order mark; save it as UTF-8
pgn-garbled-text = some letters here are garbled, as they are not { $name } like the rest of the file; it may join files in two encodings
pgn-variation-moved = this variation is not legal where it stands, and was moved to move { $number }
pgn-variation-kept-as-text = a variation was kept as a comment, because { $cause }
pgn-variation-before-any-move = a variation needs a move before it

## Files

file-trouble = { $name }: { $cause }
not-a-plain-file = it is not a plain file
read-only-file = it is marked read-only
damage-no-game = there is no game in it
damage-several-games = it holds several games
damage-cut-short = it stops before the end of the game
damage-newer = its format is not version { $version }, so it needs a newer Offhand
damage-out-of-range = it holds a name, a number or a list that is out of bounds
file-set-aside = A file could not be read ({ $cause }). It is kept as { $path }, and your games are untouched.
entry-damaged = { $file }, line { $line }: { $cause }. That entry is skipped until you mend it.
damage-tag = its { $name } tag makes no sense
damage-no-clock = move { $number } has no clock reading
damage-absurd-clock = the clock at move { $number } shows more than its control can give
damage-undone-move = the undone move { $cause }
game-unreadable = { $path } cannot be read and was left untouched: { $cause }
game-elsewhere = That game is open in another window.
game-not-deleted = { $path } could not be deleted: { $cause }
games-not-listed = { $path } cannot be listed: { $cause }
game-not-saved = offhand: this game could not be saved:
file-not-saved = offhand: { $path } could not be saved. It should hold:
games-will-not-be-saved = Games will not be saved: { $cause }
no-home-folder = Games will not be saved, as there is no home folder. Start with --data-dir DIR.
settings-unreadable = { $path } cannot be read: { $cause }
settings-damaged = settings.toml is damaged at line { $line } and was left untouched. Mend or delete it to keep changes.
settings-ignored = Ignored in settings.toml: { $list }.
settings-bad-value = the value of { $key }
settings-unknown-key = the unknown key { $key }
import-too-large = it is over the window's limit of { $limit } MiB; `offhand check` has none
import-too-many-games = it is over the window's limit of { $limit } games
import-cancelled = reading was cancelled
import-nothing = there is no game or FEN in it

## The panel

to-move = { $name } to move
thinking = { $name } is thinking…
check = Check.
may-claim = Either player may claim a draw.
quiet-moves = { $moves } of 50 moves with no capture or pawn move.
paused = Paused
no-phone = No phone
paused-detail = Click the board or press Space to go on.
paused-click = Click to go on
adjourned-detail = Press Enter to go on.
checking-result = Checking the result…
checking-result-detail = It is a draw if { $name } cannot mate.
after-move = After { $made }
starting-position = The starting position
click-to-return = Click the board to return to the game.
possible-mate = A possible mate
when-flag-fell = When the flag fell
card-score = Tonight { $tonight } · All time { $ever }
card-head-to-head = Head to head { $ever }
whose-turn-headline = It is { $name }'s turn
whose-turn = { whose-turn-headline }.
not-your-piece = That piece belongs to { $name }.
typing-help = Enter plays it; Esc clears it.
not-played = Not played
typed-illegal = { $text } is illegal.
typed-out-of-turn = Enter plays it once it is your turn.
typed-while-looking-back = This is the live position. Enter again plays the move here.
ask-draw = Agree to a draw?
ask-draw-detail = It takes both { $white } and { $black }.
offers = { $name } { SIDE($name) ->
    [pair] { $offer ->
        [takeback] ask to take back
        [rematch] offer a rematch
       *[draw] offer a draw
    }
   *[other] { $offer ->
        [takeback] asks to take back
        [rematch] offers a rematch
       *[draw] offers a draw
    }
}
declines = { $name } { SIDE($name) ->
    [pair] decline
   *[other] declines
} { $offer ->
    [takeback] the takeback.
    [rematch] the rematch.
   *[draw] the draw, and { SIDE($name) ->
        [pair] play
       *[other] plays
    } on.
}
offer-waiting = It is for { $name } to answer.
ask-resign = Resign this game?
ask-who-resigns = Who resigns?
player-resigns = { $name } { SIDE($name) ->
    [pair] resign
   *[other] resigns
}
same-pair = { $white } and { $black } again

## Buttons of the panel

accept = Accept
decline = Decline
play-on = Play on
undo = Undo
redo = Redo
pause = Pause
resume = Resume
draw = Draw
claim = Claim
resign = Resign
flip = Flip
hint = Hint
rematch = Rematch
play-from-here = Play from here
show-possible-mate = Show a possible mate
copy-pgn = Copy PGN
copy-fen = Copy FEN
new-game = New game
games = Games
settings = Settings

## The computer

hint-piece = Look at { $man }. Hint again shows the move.
hint-move-drop = Drop the { piece } on { $square }.
hint-drop = Think of a drop on { $square }.
hint-move = Move { $man } to { $square }.
hint-mate = { $advice } { $moves ->
    [1] It is checkmate.
   *[other] It forces checkmate in { $moves } moves.
}
hint-gain = { $advice } It wins { $victim }{ for-price }.
coach-headline = Are you sure?
think-again = Think again
play-anyway = Play it anyway
engine-headline = { $name } cannot move
engine-trouble = { $path } { $fault }. The game is kept.
engine-not-chosen = is named in this game's file, but is never run until you choose it under New game
engine-cannot-start = could not be started: { $cause }
engine-not-an-engine = does not answer as a UCI engine does
engine-crashed = has stopped running
engine-hung = has stopped answering
engine-flooded = writes far more than any engine has to say
engine-no-chess960 = does not play Chess960
engine-illegal-move = chose "{ $text }", which is not a legal move
engine-last-words = { $fault }, and last said "{ $words }"
use-built-in = Use the built-in engine
try-again = Try again

## Notices

note = Note: { $warning }.
save-trouble = Not saved in { $cause }. Play on; saving is being retried.
denied-too-long = The game has reached the limit of { $limit } half-moves.
denied-waiting = No move can be made while a dialog is open.
denied-not-yours = That is for the other player to do.
copied = { $what } copied.
not-copied = The { $what } could not be copied: { $cause }
nothing-to-paste = There is no text to paste. Copy a PGN or a FEN first.
the-clipboard = The clipboard
that-game = That game
copy-saved = Saved as { $path }
copy-not-saved = { $path } could not be saved: { $cause }
saving-stopped = Stopped, so { $path } was not saved.
copy-over-opened-file = Not saved: { $path } was opened here, and is never written to. Choose another name.

## Dialogs

cancel = Cancel
done = Done
close = Close
reading = Reading…
games-so-far = { game-count } so far
waiting-title = Choose a file
waiting-detail = The system's file dialog is open, and the clocks wait for it. If you cannot find it, Cancel goes back to the game.
no-file-chosen = No file was chosen. If no dialog opened, install zenity.
chess-games = Chess games
all-files = All files
replace-title = Replace the game in progress?
replace-saved = It is saved, and you can resume it from Games.
replace-not-saved = Its latest moves are not saved.
keep-playing = Keep playing
replace = Replace
rename-title = Who plays here?
rename = Rename

## A new game

play = Play
with-friend = A friend here
with-friend-detail = One screen, two people
with-phone = On their phone
with-phone-detail = They scan a code
with-computer = The computer
with-computer-detail = Ten levels
players = Players
toss-for-sides = Toss for sides
game = Game
chess = Chess
chess-rule = The usual rules. Checkmate wins.
games-for-teams = For teams, with phones or the computer
games-for-two = For two
other-games = Other games…
chess960-rule = The pieces start in a shuffled order.
odds-and-set-up = Odds and set-up
level-suits = Going by your last game against the computer, level { $level } should suit you.
level-to-start = New to chess? Start at 1. If you play now and then, try { $level }.
person = Here
computer = Computer
hints = Hints
coach = Coach
match-me = Match me
match-me-detail = Now level { $level }: one up after you win, and one down after you lose
other-engine = Other…
other-engine-detail = Any program that speaks UCI, such as Stockfish
engine-path = Path
engine-wanted = Type or paste the program's path.
clock = Clock
no-clock = None
custom-clock = Custom
both = Both
unequal = Unequal
clock-help = Minutes, then seconds: 3+2 adds 2 s a move, 5d3 waits 3 s, 5b3 gives up to 3 s back (Bronstein), and 40/90+30:30+30 has two stages.
start = Start
chess960 = Chess960
from-fen = From FEN
chess960-number = Number from 0 to 959, or empty for a random one
fen-wanted = Type or paste a FEN.
odds = Odds
odds-choice = { $odds ->
    [pawn] Pawn
    [knight] Knight
    [rook] Rook
    [queen] Queen
    [adaptive] Adaptive
   *[none] None
}
gives-odds = { $side } gives
odds-adapt = Each win moves the odds a step toward the loser.
not-yet = Not yet: { $cause }.

## The list of games

name = Name
saved-games = Saved
opened-file = Opened file
open-file = Open…
several-games = Several games
paste = Paste
no-games = No games yet. Each is saved from its first move.
game-count = { $games } { $games ->
    [one] game
   *[other] games
}
some-games = { $shown } of { game-count }
filter-any = All
period = { $period ->
    [today] Today
    [week] The last 7 days
   *[month] The last 30 days
}
filter-by = { $facet ->
    [person] Person
    [result] Result
    [game] Game
    [opening] Opening
   *[date] Date
}
move-count = { $moves } { $moves ->
    [one] move
   *[other] moves
}
unfinished = unfinished
untimed = no clock
unreadable = Unreadable
replay = Replay
delete = Delete
delete-for-good = Delete this game for good?
keep = Keep

## Settings

board = Board
theme-wood = Wood
theme-slate = Slate
piece-set = { $set ->
    [modern] Modern
   *[classic] Classic
}
look-light = Light
look-dark = Dark
look-around = Around the board
settings-play = Play
settings-look = Look
theme-plum = Plum
theme-sea = Sea
theme-club = Club
theme-high-contrast = Contrast
seating = Seating
seating-white-below = White below
seating-black-below = Black below
seating-turning = Turn each move
seating-face-to-face = Face to face
sound = Sound
volume = { $percent ->
    [0] Off
   *[other] { $percent }%
}
language = Language
language-of-system = System
notation = Pieces in the list of moves
notation-local = Local letters
notation-english = English letters
notation-figurines = Figurines
text-size = Text size, as far as the window has room
setting-move-marks = Mark possible moves
setting-coordinates = Coordinates
setting-animation = Animation
setting-always-queen = Always promote to a queen
setting-explanations = Explain illegal moves

## The list of keys

keys = Keys
key-ctrl = Ctrl
key-shift = Shift
key-space = Space
key-home = Home
key-end = End
key-delete = Delete
keys-typed-move = Nf3, g1f3, 0-0
help-typed-move = Type a move; Enter plays it
keys-draw-arrow = Right button
help-draw-arrow = Draw an arrow or a circle
keys-tab = Tab, Shift+Tab
help-tab = Next or previous control
keys-escape = Esc
help-escape = Cancel, or leave a line
keys-scroll = PgUp, PgDn
help-scroll = Scroll, or go through a list
help-first = Go to the start
help-back = One move back
help-forward = One move on
help-last = Go to the last move
help-flip = Flip the board
help-undo = Undo
help-redo = Redo
help-pause = Pause or resume the clocks
help-draw = Offer or claim a draw
help-hint = A hint, where hints are on
help-games = Saved games
help-keys = This list
help-open-file = Open a file
help-save-copy = Save a copy
help-paste = Paste a PGN or a FEN
help-full-screen = Full screen
help-quit = Quit

## The terminal

cannot-write-output = cannot write the output: { $cause }
warning = warning
game-number = game { $number }
enter-result = Enter the result { $score }
skip = Skip
play-again = Play it again
undo-result = Undo the result
final-table = The podium
save-table = Save a picture
end-evening = End the evening
new-evening = Another evening
resume-evening = Go on with { $date }: { $names }
evening-too-few = An evening takes three players or more.
team-too-few = A team takes two people.
votes-are = The votes: { $moves }.
votes-so-far = Votes: { $votes } of { $voters }.
how-to-vote = To vote, make a move.
you-voted = You voted for { $chosen }, and can still change it.
asks-to-wait = { $name } asks you to wait.
says-wait = { $name } says “wait”.
asks-for-man = { $name } needs a { piece }.
wish-man = Ask your partner: { piece }
wish-wait = Wait
not-named = The hand moves only the kind of piece that the brain has named.
brain-said = { $brain } says “{ piece }”, and { $hand } moves.
brain-awaited = { $brain } names a piece for { $hand } to move.
name-a-piece = Name a piece for { $hand } to move.
you-said = You said “{ piece }”, and { $hand } moves.
next-partner =
    { $role ->
        [brain] You are the brain, and { $name } the hand
        [hand] You are the hand, and { $name } the brain
       *[partner] Your partner is { $name }
    }
other-board = The other board
the-room = The room
format-not-for-game = that format does not go with that game: Bughouse has its own and no Chess960, and teams do not play in the fog
bughouse-needs-evening = Bughouse is played on two boards: name its players with --evening
bughouse-too-few = Bughouse takes four. The computer can fill seats.
evening-next = Next: { $white } – { $black }
evening-challenger = Next: { $name } against whoever stays on
evening-last-game = This is the last game.
evening-won = { $count ->
    [1] { $names } wins the evening
   *[other] { $names } share the evening
}
evening-full = An evening has room for { $limit } players.
evening-size = --evening wants { $fewest } to { $most } players, with commas between their names
evening-name-twice = --evening wants a name of their own for each player, and "{ $name }" is not one
evening-chess960-number = an evening draws a new start for each game, so --chess960 takes no number
bad-format = "{ $text }" is no format; the formats are { $known }
bad-number = { $flag } wants a number from 1 to { $most }, and "{ $text }" is not one
rounds-need-swiss = --rounds is for --format swiss
show-code = Show a code
end-invitation = End the invitation
phone-away = { $name } (away)
remove-phone = Remove the phone of { $name }
claim-question = Another device asks to be { $name }. Is that right?
allow = Allow
claim-namesake = Someone else with that name
name-corrected = { $former } is now called { $name }.
page-who-are-you = Who are you?
page-join = Join
page-just-watch = Just watch
page-change-name = Pick your name
page-not-joined = That did not work. There may be no room for another phone.
page-claim-waiting = That name is in use, so the host is being asked.
page-claim-refused = The host has said no.
page-thats-me = That's me: { $name }
page-play-as = Play as { $name }
fen-example = { $fault }. A FEN looks like "{ $example }", quotes included
fen-and-number = give either --fen or a number for --chess960, not both
depth-too-large = the depth is over the limit of { $limit }
no-arbiter = the system would not run the arbiter's search
bad-language = --language wants one of { $known }, not "{ $text }"
no-display = no display could be opened. Start Offhand from a desktop session, where DISPLAY or WAYLAND_DISPLAY is set. On X11 it also needs libxkbcommon-x11; `offhand --help` lists the commands that need none
no-driver = no graphics driver could be started. Install the latest driver for your graphics card
no-driver-on-linux = no graphics driver could be started. Install a Vulkan or OpenGL driver for your graphics card, or a software one (on Debian or Ubuntu: apt install mesa-vulkan-drivers)
no-fonts = this system has no fonts at all. Install any (on Debian or Ubuntu: apt install fonts-dejavu-core)
render-failed = the graphics driver failed, so the window has closed. Start Offhand again to go on with the game. The driver said: { $cause }
crashed = something went wrong, and the window has closed. Start Offhand again to go on with the game

## A review's sentences.

review-only-move = { $made } was the only good move here, and not an easy one to see.
for-price = { $price ->
    [pawn] {" "}for a pawn
    [knight] {" "}for a knight
    [bishop] {" "}for a bishop
    [rook] {" "}for a rook
   *[none] {""}
}
rival-can = { $other } can
review-mate = { $moves ->
    [1] { $made } lets { $other } give checkmate at once, with { $reply }.
   *[other] { $made } lets { $other } force checkmate in { $moves } moves, starting with { $reply }.
}
review-doomed = After { $made }, { rival-can } { $moves ->
    [1] give checkmate with { $reply }
   *[other] force checkmate in { $moves } moves, starting with { $reply }
}.
review-hanging = After { $made }, { $victim } is undefended, and { rival-can } take it with { $by }.
review-cheap = After { $made }, { rival-can } take { $victim } with { $by }, which is worth less.
review-ignored = { $made } ignores the threat: { rival-can } take { $victim } with { $by }.
review-fork = { $made } allows a fork: after { $line }, { $by } attacks both { $one } and { $other }.
review-skewer = { $made } allows a skewer: after { $line }, { $front } steps aside and { $by } takes { $back }.
review-discovery = { $made } allows a discovered attack: { $line } clears the way from { $by } to { $target }.
review-pin = { $made } loses to a pin: after { $line }, { $pinned } is attacked, and { $by } pins it to { $behind }.
review-pinned-guard = { $made } loses to a pin: after { $line }, { $pinned } cannot capture, because { $by } pins it to { $behind }.
review-costs = That costs { $victim }.
review-trapped = { $made } gets { $victim } trapped: after { $line }, it has no safe square.
review-promotion = { $made } lets a pawn promote, with { $line }.
review-material = { $made } lets { $other } win { $victim }{ for-price }, { $reach ->
    [whole] with
   *[start] starting with
} { $line }.
review-missed = { $made } misses { $motif ->
    [fork] a fork
    [pin] a pin
    [skewer] a skewer
    [discovery] a discovered attack
   *[none] a chance
}: { $better } would have won { $victim }{ for-price }.
review-not-taken-back = { $made } fails to take back { $victim }, with { $better }.
review-missed-promotion = { $made } misses a chance to promote a pawn, starting with { $better }.
review-missed-mate = { $moves ->
    [1] { $made } misses checkmate with { $better }.
   *[other] { $made } misses a checkmate in { $moves } moves, starting with { $better }.
}
review-stalemate = { $made } is stalemate, and so a draw.
review-draws = { $made } gives away the win: { draw-rule }.
review-praise = Well done: { $made } took { $victim }.
review-only-draws = { $made } allows a draw: { draw-rule }.
review-allows-draw = { $made } gives away the win: after { $line }, { draw-rule }.
draw-rule = { $rule ->
    [stalemate] it is a draw by stalemate
    [repetition] the same position has stood three times, which is a draw by repetition
    [fifty-moves] fifty moves have passed with no capture or pawn move, which is a draw by the fifty-move rule
   *[material] neither side has enough material to mate, which is a draw
}
review-position = { $made } { $change ->
    [ahead-to-level] lets the advantage slip
    [ahead-to-behind] hands the advantage to { $other }
    [behind] gives { $other } the better game
   *[worse] makes things easier for { $other }
}.
review-better = { $better } was better.
review-misses = { $made } misses { $what ->
    [mate] a checkmate
    [win] a win
    [promotion] the chance of a new queen
    [recapture] the chance to take back
   *[material] the chance to win a piece or a pawn
}.
review-attack = The reply is { $reply }, which attacks { $target }.
review-missed-attack = { $better } was better, attacking { $target }.
review-turned-here = The game turned here.
engine-no-score = gives no evaluation with its moves
bad-seconds = --seconds wants a number from 0 to { $most }, not "{ $text }"
analysis-engine-trouble = { $path } { $fault }. Empty the engine's path under Settings to use the built-in one.

## After the game.

review = Review
stop-review = Stop ({ $percent }%)
review-again = Review again
next-mistake = Next mistake
show-me = Show me
show-answer = Answer
find-better = Find better
try-another = Try another
back-to-game = Back to the game
marked-move = { $mark ->
    [blunder] { $made } is a blunder
    [mistake] { $made } is a mistake
    [inaccuracy] { $made } is an inaccuracy
    [only-move] { $made } is well found
   *[doomed] After { $made }
}
accuracy = { $name }: { $accuracy }% accuracy
fault-count = { $mark ->
    [blunder] { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }
    [mistake] { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
   *[inaccuracy] { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
}
game-turned = The game turned at { $made }.
how-often = { $times ->
    [1] { "" }
    [2] twice{ " " }
    [3] three times{ " " }
   *[other] { $times } times{ " " }
}
lesson = { $name }: { how-often }{ $habit ->
    [hanging] a piece was left where it could be taken. Before each move, ask what it leaves unguarded.
    [threat] a threat went unanswered. After each move of theirs, ask what it attacks.
    [mate] a move allowed checkmate. Look at their checks before you move.
    [missed-mate] a checkmate was there to be had. Look at each of your checks.
    [missed] there was a piece or a pawn to be won. Look at each of your captures.
    [draw] a win turned into a draw. When you are ahead, check for stalemate and repetition.
   *[tactic] a move allowed a tactic. Watch for loose pieces, and for pieces on one line.
}
what-follows = What can follow { $made }
retry-headline = Find a better move
retry-detail = { $name } played { $made } here. Make another move on the board.
retry-judging = Looking at { $made }…
retry-good = Well found
retry-good-detail = { $made } is a good move here.
retry-poor = Not this one
retry-as-played = { $made } is the move that was played.
retry-poor-detail = { $made } is answered by { $reply }. There is a better move.
comment = Comment
annotate = Annotate
annotate-title = At this move
help-annotate = Comment on a move, or mark it
mark = Mark
best-lines = Best lines
play-on-detail = The names and the moves so far are kept. The new game counts in no score.
place-among = { $place } of { $count }
no-mark = None
this-line = This line
promote-line = Promote the line
delete-from-here = Delete from here
play-a-friend = Against a friend
play-the-computer = Against level { $level }
analysis-engine = The path of a UCI program for reviews and best lines, if not the built-in engine
keep-copy-title = Keep your changes?
keep-copy-detail = You added to the game that you had opened. Its file is never written to, but a copy can be kept under Games.
keep-copy = Keep a copy
drop-changes = Drop changes
help-review = Review, or next mistake
help-evaluation = The engine's best lines
help-line-above = The line above, or scroll
help-line-below = The line below, or scroll
help-delete = Delete a line from here

## A guest

own-screen = Own screen
play-here = Play here
other-device = Another device
show-link = Show the link
copy-link = Copy link
link-copied = Link copied.
other-address = Other address
withdraw = Withdraw
invite-title = Play on another screen
invite-seat = { $name }: scan this with a phone on the same Wi-Fi. There is nothing to install.
invite-watchers = Every seat is taken. Whoever scans this can watch.
invite-overdue = Nobody yet? Usually this computer's firewall is in the way, or a guest Wi-Fi keeps devices apart. Allow Offhand in the firewall, or put both devices on a phone's hotspot.
invite-windows-firewall = If Windows asks whether Offhand may use the network, allow it for private and public networks.
invite-failed = Nobody can join: { $cause }.
this-wifi = This Wi-Fi
anywhere = Anywhere
invite-far-seat = Send this link to { $name }, wherever they are. There is nothing to install.
tunnel-consent = The game would travel through the servers of { $operator }, who could read it and the link. Nothing has been sent yet.
tunnel-agree = Go ahead
tunnel-starting = Making a link that works anywhere…
tunnel-connecting = The link has a name. Waiting up to a minute for it to answer…
tunnel-restarting = The tunnel has closed, and is being opened again…
tunnel-same-link = The tunnel was interrupted and is back. The link is the same.
tunnel-new-link = The link has changed. Send your friends the new one, and they can take their seats again with "That's me".
tunnel-failed = There is no link for anywhere: { $cause }. The link for this Wi-Fi still works.
tunnel-no-program = it needs cloudflared or ssh, and neither is installed
tunnel-exited = { $program } stopped, saying "{ $words }"
tunnel-no-address = { $program } gave no address in time, and last said "{ $words }"
tunnel-no-answer = the address from { $operator } does not answer ({ $words })
bad-public-url = --public-url wants an address such as https://chess.example.org, not "{ $text }"
no-network = this computer is on no network. Join a Wi-Fi or a phone's hotspot
use-this-network = Use this network
other-network = This computer is on another network now. No phone can join until you allow that in the invitation.
invitation-lapsed = the invitation has ended, as nobody used it for twelve hours
port-in-use = another program is using { $address }. Close it, or give --listen another port
not-our-address = { $address } is not an address of this computer
cannot-listen = { $address } cannot be listened on: { $cause }
cannot-invite = the system refused: { $cause }
bad-listen = --listen wants an address and a port, such as 192.168.1.20:7464, not "{ $text }"
seat-taken-twice = --invite and the computer cannot have the same side
guest-joined = { $name } has joined.
guest-awaited = { $name } { SIDE($name) ->
    [pair] have
   *[other] has
} not joined yet.
guest-away = { $name } { SIDE($name) ->
    [pair] are
   *[other] is
} not connected.

## The guest's page. In a message of two lines, the first is a headline.

moves = Moves
take-back = Take back
page-your-move = Your move
page-your-turn = Your turn
page-your-name = Your name
page-not-yours = That piece is not yours
page-recolored = If White and Black look alike, turn off dark mode in the browser's menu.
page-premove-dropped = Your premove was no longer legal
page-held = One moment
page-held-detail = A dialog is open on the computer, and the clocks wait.
page-watching = You are watching.
page-more = More
page-flip = Flip the board
page-not-saved = The host could not send that just now.
page-saved = If the browser warns you, keep the file. If nothing was saved, open this page in the phone's own browser.
page-sending = On its way, and kept until it arrives.
page-connecting = Connecting…
page-no-game = No game just now
page-lost =
    Reconnecting…
    The game is safe on the computer.
page-offline =
    Reconnecting…
    This device is offline. Check the Wi-Fi.
page-gone =
    The computer does not answer
    The invitation may have ended. Ask for a new code, or wait here.
page-refused =
    This link does not work
    Scan the code on the computer again.
page-full =
    Too many are watching
    This page will try again.
page-ended =
    The invitation has ended
    Scan a new code to play again.

## For a screen reader

square-with = { $square }, { $piece }
colored-piece = { $color ->
    [white] white
   *[black] black
} { piece }
square-empty = { $square }, empty
square-selected = selected
square-reachable = possible move
unavailable = unavailable
piece-taken = { piece }
spoken-move = { $name }: { piece } from { $from } to { $to }.
in-pocket = { $piece }, { $count } in the pocket
spoken-drop = { $name }: { piece } dropped on { $to }.
spoken-capture = { $name }: { piece } from { $from } takes { $taken } on { $to }.
spoken-short-castling = { $name } { SIDE($name) ->
    [pair] castle
   *[other] castles
} on the king's side.
spoken-long-castling = { $name } { SIDE($name) ->
    [pair] castle
   *[other] castles
} on the queen's side.
spoken-promotion = It becomes a { piece }.
spoken-selected = Selected: { $square }. It can go to { $squares }.
spoken-stuck = Selected: { $square }. It has no move.
spoken-promotion-choice = Choose: { $choices }.
spoken-low-time = { $name } { SIDE($name) ->
    [pair] are
   *[other] is
} low on time.
spoken-clock = { $name }: { $time }.
spoken-no-clocks = This game has no clocks.
swap-sides = Swap sides
help-read-clocks = Read out the clocks
help-read-white = Where White's pieces stand
help-read-black = Where Black's pieces stand
help-focus-board = Put the keys on the board

## Setting up a position

set-up = Set up
help-set-up = Set up a position
clear = Clear
reset = Reset
move-pieces = Move
remove-pieces = Remove
may-castle = { $side } may castle
en-passant = En passant
editor-help = Click a piece and then squares, or drag. Drag a piece off to remove it.
editor-game-over = In this position the game is over.
play-friend = Play a friend
play-computer = Play the computer
analyse = Analyse

## Practice

other-side = The other side is played by
a-friend = A friend
next = Next
your-mistakes = Your mistakes ({ $count })
no-mistakes = Review one of your games, and its mistakes can be practised here.
goal-mate = Give checkmate.
goal-mate-in = { $moves ->
    [1] Give checkmate in one move.
   *[other] Give checkmate in { $moves } moves.
}
goal-promote = Promote a pawn, and keep the new piece.
goal-hold = Hold the draw for { $moves } moves.
goal-improve = { $side } played { $made } here. Find a better move.
drill-reached = Well done
drill-moves = It took { move-count }. Your best is { $best }.
drill-slipped = That lets it slip
slip-no-mate = After { $made } and { $reply }, there is no mate by move { $moves }.
slip-lost = After { $made }, { $reply } wins for the other side.
slip-taken = After { $made }, { $reply } takes your { $taken }, and the win is gone.
slip-drawn = After { $made }, the other side is safe with { $reply }.
drill-title = { $drill ->
    [back-rank] The back rank
    [arabian] Rook and knight
    [two-rooks] Two rooks
    [queen] King and queen
    [rook] King and rook
    [square-run] Outrun the king
    [square-catch] Catch the pawn
    [sixth-rank] King on the sixth rank
    [rook-pawn] Stop a rook's pawn
    [opposition-win] Take the opposition
    [opposition-hold] Keep the opposition
    [smothered] Smothered mate
    [anastasia] Anastasia's mate
    [boden] Boden's mate
    [breakthrough] Three pawns against three
    [reti] Réti's king
    [queen-against-pawn] Queen against pawn
    [two-bishops] Two bishops
    [philidor] Philidor's defence
    [lucena] The Lucena position
    [bishop-and-knight] Bishop and knight
   *[mistake] One of your mistakes
}
drill-tip = { $drill ->
    [back-rank] The king's own pawns shut it in.
    [arabian] The knight can guard the rook and the king's way out at once.
    [two-rooks] One rook holds a line while the other checks on the next.
    [queen] Stay a knight's move from the king, leave it two squares, then bring your own king.
    [rook] Fence the king in with the rook, and check when the kings face each other.
    [square-run] The king catches a pawn only from inside its square. Do not give it time.
    [square-catch] Picture a square from the pawn to its last rank, and step into it.
    [sixth-rank] Step aside with the king, so that it escorts the pawn.
    [rook-pawn] No pawn can drive your king out of that corner.
    [opposition-win] Put your king in front of the pawn, facing the other, and move the pawn last.
    [opposition-hold] Face the other king with one square between, and make it give way.
    [smothered] Make a black piece take the king's last free square.
    [anastasia] The knight guards both ways out, so open the file.
    [boden] Two bishops cross their fire, once a pawn is drawn aside.
    [breakthrough] Give up two pawns, starting in the middle, and the third runs through.
    [reti] On the diagonal, the king chases one pawn and nears the other.
    [queen-against-pawn] Check until the king blocks its pawn, then bring your king a step closer.
    [two-bishops] Side by side the bishops are a wall. Drive the king to a corner.
    [philidor] Hold your third rank until the pawn steps on it, then check from behind.
    [lucena] Check the king away, then put the rook on the fourth rank as a shield.
    [bishop-and-knight] Mate comes only in a corner of the bishop's colour.
   *[mistake] Look at every check, capture and threat, for both sides.
}

## Sharing, and choosing a file

share = Share
help-share = Share a game or a picture
share-game = The whole game
share-position = The position on the board
save-as = Save { $format }…
copy-picture = Copy picture
picture-copied = Picture copied.
saving-picture = Drawing the game… { $percent }%
stop = Stop
pictures = Pictures
open = Open
save = Save
bad-picture-ending = its name must end in .png, .svg or .gif
output-is-input = it is the file that is being read
bad-game-number = --game wants a number from 1 up, not "{ $text }"
too-few-games = it has only { game-count }

## People and evenings.

people = People
everyone = Show everyone
no-people = Nobody is here yet. Type a name in a new game, and that person gets a page.
people-full = The list holds { $limit } people. The game is saved under the new name, but take someone off under People to add it.
merge-with = Merge with { $name }
next-color = Change the colour
also-called = In older games:
take-off-list = Take off the list
person-removed = { $name } is off the list. The games stay, and typing the name brings it all back.
drills-done = Drills done: { $count }
gives-to-others = Odds given. Between two who both give, the difference counts.
no-games-yet = No games yet.
best-level-beaten = Best computer beaten
among-friends = Among friends
game-result = { $result ->
    [won] Won
    [lost] Lost
    [white] White won
    [black] Black won
    [drawn] Drawn
   *[unfinished] Unfinished
}
habit = { $habit ->
    [hanging] Pieces left unguarded
    [threat] Threats left unanswered
    [mate] Checkmate allowed
    [missed-mate] Checkmate missed
    [missed] Captures missed
    [draw] Wins let slip to a draw
   *[tactic] Tactics allowed
}
commonest-mistake = The commonest mistake: { $times } times in the last { $games } reviewed games.
favourite = Likes to play: { $what }
mean-accuracy = Recent accuracy
wins-in = { $won } won of { $games }
puzzles-solved = { $count } solved
this-month = { $change } in 30 days
games-since = { game-count } since { $date }
edit = Edit
openings = Openings
against = Against
won-drawn-lost = { $won } won, { $drawn } drawn, { $lost } lost
recent-games = Recent games
who-practises = Who is practising
now-practising = { $name } is practising now. Change that in Learn.
that-is-me = That’s me
with-evening = An evening
with-evening-detail = Three to thirty-two
tonight = Tonight
their-odds = As each gives
points = Points
half-a-point = ½ point
points-won =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
add = Add
add-a-player = Add a player
player-back = { $name } is back
player-sits-out = { $name } sits out or goes home
player-leaves = Take { $name } off the table
game-of = Game { $number } of { $total }
evening-game = Game { $number }
evening-for = An evening for { $count }
scan-to-join = Scan, and pick your name
scan-to-join-detail = Anyone without a phone plays at this screen, or on a wooden board.
how-long = How long have you got?
evening-length =
    { $minutes ->
        [30] 30 min
        [60] 1 hour
        [90] 1½ hours
        [120] 2 hours
       *[other] No limit
    }
what-to-play = What shall we play?
format-title =
    { $format ->
        [arena] As many as fit
        [swiss] Swiss, { $rounds } rounds
        [everyone] Everyone
        [twice] Everyone twice
        [winner] Winner stays on
        [bughouse] Bughouse
        [hand] Hand and Brain
        [vote] The room votes
       *[simul] One against all
    }
format-detail =
    { $format ->
        [arena] A new opponent as soon as you finish
        [swiss] Like meets like, and nobody twice
        [everyone] Each pair plays once
        [twice] Each pair plays with both colours
        [winner] One board, and a queue
        [bughouse] What you capture, your partner may drop
        [hand] The brain names a piece, and the hand moves it
        [vote] Each proposes a move, and the most popular is played
       *[simul] The first name plays every board
    }
about-minutes = About { $minutes } minutes
about-hours = About { $hours } hours
about-games-each =
    { $games ->
        [one] About one game each
       *[other] About { $games } games each
    }
ends-about = Ends about { $time }
start-evening = Start
evening-terms = How the games are played
format = Format
rounds = Rounds
boards = Boards
on-screens = Phones and this screen
on-wooden-boards = All on wooden boards
plays-on =
    { $place ->
        [wooden] { $name } plays on a wooden board
        [phone] { $name } plays on a phone
       *[screen] { $name } plays at this screen
    }
simul-giver = Who plays all the others
simul-position = A starting position as a FEN, if you want one
swiss-round = Round { $round } of { $rounds }
games-played = { $played } of { $total } games played
minutes-left =
    { $minutes ->
        [one] The last minute
       *[other] { $minutes } minutes left
    }
evening-time-up = Time is up: the last games
evening-paused = A break for everyone
games-going-on =
    { $games ->
        [one] One game playing
       *[other] { $games } games playing
    }
waiting-for = Waiting for { $names }
waiting-for-many = Waiting for { $count } players
on-wooden-board = On a wooden board
at-the-screen = At this screen
start-games = Start the games
pause-all = Pause all
resume-all = Resume all
all-boards = All boards
the-table = Table
save-sheet = A sheet to print
late = Late?
late-detail = Scan, and you play next.
tie-break =
    { $kind ->
        [direct] ahead by the games between them
        [buchholz] ahead by stronger opponents (Buchholz)
       *[sonneborn] ahead by wins over stronger players (Sonneborn–Berger)
    }
level-with = Level with { $name } on points, and { $how }
award-mate = Quickest mate
award-mate-detail = { $name }, on move { $moves }
award-upset = Biggest upset
award-upset-detail = { $winner } beat { $loser }
award-comeback = Best comeback
award-comeback-detail = { $name } won from { $pawns } points of material down
award-longest = Longest fight
ready = Ready
sit-out = Sit out
come-back = I'm back
claim-win = Claim the win
ask-claim-win = Your opponent has been gone for two minutes. Take the point?
result-won = I won
result-lost = I lost
ask-result = Enter this result?
next-game =
    { $color ->
        [white] You have White against { $name }
       *[black] You have Black against { $name }
    }
next-by-host = It starts from the computer, where your opponent plays.
next-press-ready = It starts when its players are ready.
next-lobby = You are in
next-lobby-detail = It begins when the host presses Start.
next-away = You are sitting out
next-away-detail = Your points stay. Come back whenever you like.
next-round = You play when this round is over
next-bye = You rest this round, and get a point
byes-note = A point for a round of rest: { $names }
next-free = You play as soon as an opponent is free
next-done = You have played all your games
page-my-games = My games
page-rename = That is my new name
page-someone-else = I am someone else
page-name-taken = Somebody else has that name.
page-game-ready = Your game is ready
page-reviewing = Reviewing…

## The other games

variant-title =
    { $variant ->
        [kingofthehill] The Hill
        [threecheck] Three-check
        [atomic] Atomic
        [antichess] Antichess
        [fog] Fog of War
        [crazyhouse] Crazyhouse
        [horde] Horde
        [racingkings] Racing Kings
        [bughouse] Bughouse
       *[pawnrace] Pawn race
    }
variant-rule =
    { $variant ->
        [kingofthehill] Bring your king to one of the four centre squares to win, or give checkmate.
        [threecheck] Give check three times to win, or give checkmate.
        [atomic] A capture blows up every piece around it but pawns, and blowing up their king wins.
        [antichess] You must capture when you can, and you win by losing all your men.
        [fog] You see only where your men can go, and taking the king wins.
        [crazyhouse] What you capture is yours, to drop on an empty square in place of a move. Checkmate wins.
        [horde] The 36 white pawns win by checkmate, and Black wins by taking them all.
        [racingkings] The first king on the eighth rank wins, and nobody may give check.
        [bughouse] What you capture, your partner may drop. The first mate wins for the team.
       *[pawnrace] The first pawn to reach the far side wins, and whoever cannot move loses.
    }
ending-variant =
    On move { $number }, { $rule ->
        [hill] the king reached the hill.
        [third-check] the third check was given.
        [explosion] the king was blown up.
        [no-men] the last man was given away, which wins.
        [no-move-wins] no move was left, and whoever cannot move wins.
        [king-taken] the king was taken.
        [no-move-draws] no move was left, which is a draw.
        [last-rank] a pawn reached the far side.
        [horde-taken] the last of the horde was taken.
        [arrived] a king had won the race to the eighth rank.
        [both-arrived] both kings reached the eighth rank, which is a draw.
       *[no-move-loses] no move was left, and whoever cannot move loses.
    }
ending-label-variant = by the game's rule
ending-nobody-can-win = Neither side has enough left to win.
ending-dead-variant = Dead position: neither side can win by any legal moves.
ending-cannot-win = The other side cannot win by any legal moves.
checks-given = Checks { $checks }/{ $needed }
must-capture-headline = You must capture
must-capture = Captures are compulsory, and { $by } can take { $victim }.
must-capture-with = You must capture, with { $by }.
king-captures-headline = A king cannot capture
king-captures = Whatever captures is blown up too.
blows-up-king-headline = Too close to your king
blows-up-king = That would blow up your own king.
blast-exposes-headline = The blast uncovers your king
blocked-in-fog-headline = Something is in the way
blocked-in-fog = A man that you cannot see stands on { $square }.
no-castling = This game has no castling.
one-move-to-arrive = White has arrived. Black draws only by arriving with this move.
waits-for-a-man = Only a man from the other board can help now.
not-in-pocket = There is no such man in the pocket.
drop-on-back-rank = A pawn is never dropped on the first or the last rank.
drop-on-man = A man from the pocket needs an empty square.
drop-headline = It cannot be dropped there
gives-check = In this race nobody may give check, and { $by } would.
gives-check-headline = No check is allowed
game-over-headline = The game is over
game-over = Its own rule has decided it, so no move can follow.
fen-checks = "{ $text }" is no count of checks: write those that remain as 3+3 or those given as +0+0, each from 0 to 3
fen-checks-out-of-place = it counts checks, so it is for a game of Three-check
fen-other-variant = its link is for another game ({ $variant })
no-kings = both kings are missing
no-men = the board is empty
fen-pockets-out-of-place = it has pockets, which only Crazyhouse does
fen-pocket = the pocket "{ $text }" is not made of Q, R, B, N and P
not-a-race = a race of kings has no pawns and no check
not-a-horde = the horde has no king, and 36 men at most
too-many-with-pockets = with the pockets there are more than 32 men
not-a-pawn = the man on { $square } is no pawn, and the pawn race has nothing else
both-have-won = both sides have won already
bad-variant = the variant "{ $text }" is not one of ours: { $known }
engine-no-variant = does not play this game ({ $variant })
level-in-variant = Level 1 plays this game like a small child, and each level looks further or errs less.
hint-win = { $advice } It wins in { $moves }.
review-loses = After { $made }, { rival-can } win in { $moves }, starting with { $reply }.
review-ends-the-game = { $made } ends the game, and loses it.
review-missed-win = { $made } misses a win in { $moves }, starting with { $better }.
review-answer = The reply is { $reply }.
spoken-unseen = { $name }: a move in the fog.
spoken-blown-up = Blown up: { $victim }.
square-in-fog = { $square }, in the fog
fog-loss = You have lost { $victim }.
fog-watcher = The fog hides the pieces from watchers until the game ends.
fog-view =
    { $side ->
        [white] White's view
        [black] Black's view
       *[all] No fog
    }
curtain-click = Click when the other player looks away
curtain-detail = Click the board or press Enter to lift the curtain.
share-in-fog = Until the fog lifts, only pictures of what you see can be shared.

## Lessons and puzzles

learn = Learn
lessons = Lessons
first-steps = First steps
winning-games = Winning the game
winning-pieces = Winning pieces, and keeping yours
next-steps = Next steps
puzzles = Puzzles
endings = Endings
my-mistakes = My mistakes
restart = Restart
to-the-game = To the game
done-of = { $done } of { $all } done
next-ending = Next ending
any-mistake = Practise one
practise-these = Practise these
mistake-at = Move { $number }
how-pieces-move = How the pieces move
how-game-is-won = How the game is won
next-lesson = Next: { $title }
lesson-stars = { $title }, { $stars } of 3 stars
lesson-board = { $title }, { $number } of { $all }
square-with-star = { $square }, star
spoken-stars = Stars: { $squares }.
not-quite = Not quite
lesson-fewest = Nobody could do it faster.
lesson-fewer = For three stars: { move-count }, with no wrong try.
lesson-can-be-taken = Now { $by } can take { $victim }.
lesson-no-check = That does not attack the black king.
lesson-answered = That is check, but { $man } can go to { $square }.
lesson-stalemate = Black cannot move and is not in check. That is stalemate, and nobody wins.
lesson-can-move = Black still has a move: { $man } can go to { $square }.
lesson-is-mate = That is checkmate, which wins. In a stalemate the king is not in check.
lesson-castling-lost = A king or a rook that has moved can no longer castle.
lesson-en-passant-lost = Now the pawn has got past. Take it at once, on the square that it jumped over.
lesson-stuck = Now you have no move left.
lesson-practise = Practise it
lesson-so-far = So far in this lesson
lesson-done = You have finished the lesson!
lesson-not-asked = That move is allowed, but it is not the one asked for.
lesson-less = Another move wins more.
lesson-allows-mate = Now { $man } can go to { $square }, and that is checkmate.
lesson-race-lost = Black has won this race.
first-game = Your first game
first-game-detail = You know the rules. You have White, you may ask for hints, and the other side plays without its queen. Who with?
first-game-chess = A game of chess
first-game-race = Or first a pawn race, with eight pawns each
puzzles-for-you = Puzzles at your level
puzzles-about = The puzzles follow your rating, and one that you miss comes back later. Ratings are estimates, from how often the computer’s levels find the moves.
pick-a-theme = Or pick a theme
puzzle-rating = Your puzzle rating: { $rating }
puzzle-task = { $made } is a mistake. Find the move that wins.
puzzle-go-on = That is right. Keep going.
puzzle-solved = Solved
puzzle-wins-too = That wins too. { $best } was stronger still.
set-missed = Those that you missed will come back.
set-summary = The set is done: { $solved } of { $all } at the first go
another-set = Five more
puzzle-solved-detail = { $theme }. Estimated difficulty: { $rating }.
page-meanwhile = While you wait
lesson-title = { $lesson ->
    [rook] Rook
    [bishop] Bishop
    [queen] Queen
    [king] King
    [knight] Knight
    [pawn] Pawn
    [capture] Capture
    [check] Check
    [checkmate] Checkmate
    [castling] Castling
    [en-passant] En passant
    [worth] What is worth more
    [free] Free pieces
    [safe] Keeping safe
    [trades] Good trades
    [threats] Threats
    [fork] The fork
    [pin] The pin
    [back-rank] The back rank
    [four-moves] Scholar’s mate
    [opening] A good start
    [queen-mate] Queen’s mate
    [rook-mate] Rooks’ mate
   *[pawn-race] Pawn race
}
puzzle-theme = { $theme ->
    [mate-in-1] Mate in one
    [mate-in-2] Mate in two
    [mate-in-3] Mate in three
    [hanging-piece] Hanging piece
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discovered-attack] Discovered attack
   *[material] Winning material
}
puzzle-idea = { $theme ->
    [mate-in-1] You can give checkmate at once.
    [mate-in-2] You can force checkmate in two moves.
    [mate-in-3] You can force checkmate in three moves.
    [hanging-piece] A piece has no guard.
    [fork] Look for a fork: one piece that attacks two.
    [pin] Look for a pin: a piece that dare not move.
    [skewer] Look for a skewer: drive one piece away, and take the one behind it.
    [discovered-attack] Move one piece out of another’s way, so that both attack.
   *[material] You can win material. Look at every check and capture.
}
lesson-task = { $task ->
    [rook] A rook goes in straight lines: click it, then click the star.
    [all-stars] Collect all the stars.
    [shortest] Find the shortest way to all the stars.
    [no-jumping] No jumping: go round your own pawns.
    [both] Use both pieces to collect the stars.
    [bishop] A bishop goes slantwise, as far as it likes.
    [one-colour] A bishop always stays on one colour.
    [queen] The queen goes like a rook and like a bishop.
    [king] The king takes one step, in any direction.
    [king-safe] The king may never step where it could be taken.
    [knight] A knight goes in an L: two squares on, and one to the side.
    [knight-jumps] Only the knight may jump over other pieces.
    [knight-near] This star is close, but it takes three jumps.
    [pawn] A pawn walks one square forward, and never back.
    [pawn-two] On its first move, a pawn may go two squares.
    [pawn-takes] A pawn takes one step slantwise: take both black pieces.
    [pawn-blocked] A pawn cannot take straight ahead, so find another way to the star.
    [pawn-promotes] On the last row, a pawn turns into the piece that you choose.
    [take] Move onto the black piece to take it.
    [take-all] Take both black pieces.
    [undefended] Take the piece that nobody defends.
    [take-in-order] Take all three, in an order that keeps your queen safe.
    [check] Attack the black king: that is called check.
    [safe-check] Give check from a square where your knight is safe.
    [flee] You are in check, so move your king away.
    [block] Your king cannot run, so put a piece in the way.
    [take-checker] Take the piece that gives check.
    [mate] A check with no way out is checkmate, and wins the game.
    [mate-with-king] Give checkmate with your queen, while your king stands guard.
    [mate-with-rooks] One rook shuts the king in, and the other gives checkmate.
    [stalemate] Leave Black no move and no check: that is stalemate, a draw.
    [no-stalemate] Give checkmate, and beware of stalemate.
    [castle] To castle, move your king two squares toward the rook.
    [castle-long] Now castle on the other side.
    [castle-clear] Clear the way, and then castle.
    [castle-safe] Castle on the side where your king passes no attacked square.
    [castle-check] You may not castle in check, so block the check first.
    [en-passant] When a pawn jumps past yours, take it on the square that it skipped.
    [at-once] Take en passant at once, or the chance is gone.
    [which-pawn] Only the pawn that has just jumped may be taken this way.
    [passing-check] Get out of check by taking en passant.
    [race] Now Black moves too, and the first pawn to reach the end wins.
    [race-start] This race is close, so start as fast as you can.
    [race-take] Take before you are taken, and then run.
    [worth-queen] A pawn is worth 1, and a queen 9. Take the one that is worth more.
    [worth-rook] A knight or a bishop is worth 3, and a rook 5. Take the best.
    [worth-most] You can take two things. Which is worth more?
    [free] One black piece has a guard, and one has none. Take the free one.
    [free-pawn] Even a small present is worth having. Take what costs you nothing.
    [attacked] Your piece is attacked. Move it to where nothing can take it.
    [guard] The rook attacks your bishop. Move it, or give it a guard.
    [trade] Give a little to get a lot. Take a piece that is worth more than yours.
    [trade-choice] Black will take back. Which trade wins you the most?
    [threat] Watch Black’s move. What does it attack? Do not lose anything.
    [threat-mate] Black wants to checkmate you next. Stop it.
    [fork-knight] Jump to where your knight attacks the king and the rook at once.
    [fork-pawn] A pawn can fork too. Attack two pieces with one step.
    [fork-queen] Give a check with your queen that attacks the rook too.
    [pin] Attack the rook so that its king stands behind it. Then it cannot run.
    [pin-any] Pin the knight to its king.
    [pin-queen] Pin the queen, from a square where your piece has a guard.
    [back-rank] The king’s own pawns shut it in. Checkmate it along the last row.
    [back-rank-air] Now your own king is shut in. Give it a way out.
    [four-moves] Your queen and bishop both aim at one pawn. Checkmate there.
    [four-moves-stop] Black tries the same trick on the pawn beside your king. Stop it.
    [four-moves-punish] Black’s queen has come out too early. What can you take?
    [centre] Begin by putting a pawn on one of the four middle squares.
    [develop] Bring a knight or a bishop out, toward the middle.
    [shelter] The way is clear. Castle, so that your king is safe.
    [queen-kiss] Put your queen right beside the king, where your own king guards her.
    [queen-edge] Your king holds the other at the edge. Checkmate with the queen.
    [queen-no-stalemate] Checkmate, and take care: with no check it may be stalemate.
    [ladder] One rook is a fence. Checkmate with the other.
    [rook-and-king] Your king is the fence now. Checkmate with the rook.
   *[race-give] Give one pawn away, so that the other gets through.
}
