### Russian, made by a model. The English file is the original.

piece-letters = Кр Ф Л С К

## Pieces and players

and = { $first } и { $second }
color = { $color ->
    [white] Белые
   *[black] Чёрные
}
piece = { $kind ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
    [king] король
   *[any] фигура
}
man = { $case ->
    [accusative] { piece-taken }
    [dative] { $kind ->
        [pawn] пешке
        [knight] коню
        [bishop] слону
        [rook] ладье
        [queen] ферзю
        [king] королю
       *[any] фигуре
    }
    [genitive] { $kind ->
        [pawn] пешки
        [knight] коня
        [bishop] слона
        [rook] ладьи
        [queen] ферзя
        [king] короля
       *[any] фигуры
    }
    [instrumental] { $kind ->
        [pawn] пешкой
        [knight] конём
        [bishop] слоном
        [rook] ладьёй
        [queen] ферзём
        [king] королём
       *[any] фигурой
    }
   *[nominative] { piece }
} на { $square }
computer-name = Компьютер, уровень { $level }
computer-short-name = Уровень { $level }
level-plays-like = Уровень { $level } играет { $level ->
    [1] как ребёнок, только что выучивший ходы
    [2] как новичок, около { $rating } онлайн
    [3] как увлечённый новичок, около { $rating } онлайн
    [4] как любитель, около { $rating } онлайн
    [5] как опытный любитель, около { $rating } онлайн
    [6] как клубный игрок, около { $rating } онлайн
    [7] как хороший клубный игрок, около { $rating } онлайн
    [8] как сильный клубный игрок, около { $rating } онлайн
    [9] как мастер
   *[10] в полную силу
}
standing-none = { $one } и { $other } ещё не доиграли ни одной партии.
standing-level = { $one } и { $other } идут вровень: { $score }.
standing-leads = { $ahead } — { $behind }: { $score }.
odds-even = Партия без форы.
odds-given = { $giver } { SIDE($giver) ->
    [person] играет
   *[other] играют
} без { $kind ->
    [pawn] пешки f
    [knight] ферзевого коня
    [rook] ферзевой ладьи
   *[queen] ферзя
}.

## Refused moves

wrong-shape-headline = Так { piece } не ходит
wrong-shape = { $kind ->
    [pawn] Пешка идёт на одно поле вперёд, а с начального — и на два. Бьёт она по диагонали, а не прямо.
    [knight] Конь ходит буквой Г: на два поля прямо и на одно вбок.
    [bishop] Слон ходит по диагонали и остаётся на полях одного цвета.
    [rook] Ладья ходит по прямой: по горизонтали или вертикали.
    [queen] Ферзь ходит по прямой или по диагонали.
   *[king] Король ходит на одно поле в любую сторону.
}
blocked-headline = { $kind ->
    [pawn] Эта
    [rook] Эта
    [any] Эта
   *[other] Этот
} { piece } не пройдёт
blocked = На пути стоит { $by }.
pawn-meets-enemy = Взять { CASE($by, "accusative") } нельзя: пешка бьёт по диагонали, а не прямо.
pinned-headline = { $kind ->
    [pawn] Эта { piece } связана
    [rook] Эта { piece } связана
    [any] Эта { piece } связана
   *[other] Этот { piece } связан
}
pinned = После этого хода ваш король окажется под ударом { CASE($by, "genitive") }.
in-check-headline = Вашему королю шах
in-check = Нужно защититься от шаха { CASE($by, "genitive") }.
double-check-headline = Двойной шах
double-check = Только ход королём спасает сразу от { CASE($first, "genitive") } и { CASE($second, "genitive") }.
kings-touch-headline = Короли не стоят рядом
kings-touch = На { $square } ваш король окажется рядом с { CASE($by, "instrumental") }.
attacked-headline = Это поле под боем
attacked = На { $square } ваш король попадёт под шах { CASE($by, "genitive") }.
guarded-headline = { $kind ->
    [pawn] Эта
    [rook] Эта
    [any] Эта
   *[other] Этот
} { piece } под защитой
guarded = После взятия ваш король попадёт под шах { CASE($by, "genitive") }.
castling-headline = Рокировка невозможна
castling-out-of-check = Ваш король под шахом { CASE($by, "genitive") }.
castling-through-check = Король прошёл бы через поле { $square }, которое бьёт { $by }.
castling-moved = { $kind ->
    [pawn] Ваша { piece } ушла с { $square } на { $number }-м ходу.
    [rook] Ваша { piece } ушла с { $square } на { $number }-м ходу.
    [any] Ваша { piece } ушла с { $square } на { $number }-м ходу.
   *[other] Ваш { piece } ушёл с { $square } на { $number }-м ходу.
}
castling-rook-taken = Вашу ладью на { $square } взяли на { $number }-м ходу.
castling-never = В начальной позиции у { CASE($by, "genitive") } не было права на рокировку в эту сторону.
en-passant-late-headline = Брать на проходе поздно
en-passant-late = Взять { CASE($by, "accusative") } можно было только сразу после её двойного шага на { $number }-м ходу.
en-passant-headline = Взятия на проходе здесь нет
en-passant-no-step = Последний ход не был двойным шагом { CASE($by, "genitive") }.
en-passant-exposes = После этого взятия ваш король окажется под ударом { CASE($by, "genitive") }.

## Endings

wins = { $name } { SIDE($name) ->
    [person] побеждает
   *[other] побеждают
}, { $score }
drawn = Ничья, { $score }
ending-winner = { SIDE($name) ->
    [person] Побеждает { $name }
   *[side] Побеждают { who }
}
ending-draw = Ничья
ending-mate-by = Мат { CASE($by, "instrumental") }.
why = Почему?
ending-rule = { $rule ->
    [no-move] Крестиком отмечены поля, куда королю нельзя.
    [no-mate] Если никто уже не может дать мат, партия сразу кончается вничью.
    [repetition] На третий раз можно потребовать ничью, а на пятый партия кончается.
    [no-progress] После 50 таких ходов можно потребовать ничью, а после 75 партия кончается.
   *[time] У кого кончилось время, тот проиграл, если только соперник может дать мат.
}
score-in-all = сегодня · всего { $score }
ending-checkmate = Мат: { $name } под шахом { CASE($by, "genitive") }, и нельзя ни взять, ни закрыться, ни отойти.
ending-double-checkmate = Мат: { $name } под шахом { CASE($first, "genitive") } и { CASE($second, "genitive") }, и королю некуда отойти.
ending-stalemate = Пат: { $name } не { SIDE($name) ->
    [person] может
   *[other] могут
} сделать ход, а шаха нет.
ending-insufficient-material = Ни у одной стороны не хватает материала для мата.
ending-dead-position = Мёртвая позиция: мат невозможен ни при каких ходах.
ending-fivefold = Одна и та же позиция возникла пять раз.
ending-threefold = Одна и та же позиция возникла три раза.
ending-quiet-moves = Сделано { $moves } ходов без взятий и ходов пешками.
ending-agreement = Игроки согласились на ничью.
ending-resigned = { $name } { SIDE($name) ->
    [person] сдаётся
   *[other] сдаются
}.
ending-resigned-draw = { $name } { SIDE($name) ->
    [person] сдаётся
   *[other] сдаются
}, но { rival } не { SIDE($other) ->
    [person] может
   *[other] могут
} дать мат ни при каких ходах.
ending-timeout = { $name }: время вышло.
ending-timeout-draw = { $name }: время вышло, но { rival } не { SIDE($other) ->
    [person] может
   *[other] могут
} дать мат ни при каких ходах.
ending-recorded = Как записано в файле.
ending-other-board = Матч решился на другой доске.
ending-entered = Результат записан, а не доигран здесь.
ending-label = { $ending ->
    [checkmate] мат
    [stalemate] пат
    [insufficient-material] мало материала
    [dead-position] мёртвая позиция
    [fivefold] повторение
    [threefold] повторение
    [seventy-five-moves] правило 75 ходов
    [fifty-moves] правило 50 ходов
    [agreement] по согласию
    [resigned] сдача
    [timeout] по времени
    [other-board] на другой доске
   *[recorded] { "" }
}

## A FEN, a move or a clock that cannot be read

bad-fen = неверный FEN: { $cause }
fen-empty = FEN пуст
fen-too-many-fields = в FEN не больше шести полей
fen-rank-count = нужно 8 горизонталей через /, а не { $ranks }
fen-rank-length = на горизонтали { $rank } не 8 полей
fen-not-a-piece = { $letter } на горизонтали { $rank } — не фигура
fen-turn = очередь хода — «{ $text }», а не w или b
fen-castling = права на рокировку «{ $text }» — не KQkq, не буквы вертикалей и не -
fen-en-passant = поле взятия на проходе «{ $text }» — не поле доски и не -
fen-half-moves = число полуходов «{ $text }» слишком велико или не целое от 0
fen-move-number = номер хода «{ $text }» слишком велик или не целое от 0
no-king = { team } остались без короля
extra-king = { team } имеют больше одного короля
too-many-pawns = { team } имеют больше 8 пешек
too-many-men = { team } имеют больше 16 фигур
pawn-on-back-rank = пешка на { $square } стоит на крайней горизонтали
waiting-side-in-check = { team } под шахом, но ходят { rival }
too-many-checkers = шах дают сразу три фигуры или больше
fen-turn-assumed = в FEN не указана очередь хода, поэтому ходят { team }
fen-no-castling-assumed = в FEN нет прав на рокировку, поэтому рокировать нельзя никому
fen-castling-dropped = право на рокировку { $letter } снято: король и ладьи стоят не так
fen-en-passant-dropped = поле взятия на проходе { $square } снято: пешка через него не проходила
fen-read-as-chess960 = прочитано как шахматы-960: король или ладья с правом рокировки стоит не на обычном поле
move-unreadable = «{ $text }» — не ход; напишите, например, Кf3, g1f3 или O-O
move-unreachable = ход { $text } невозможен: { $kind ->
    [pawn] такая
    [rook] такая
    [any] такая
   *[other] такой
} { piece } не попадает на { $square }
move-refused = ход { $text } невозможен: { $headline }. { $sentence }
move-ambiguous = ход { $text } неоднозначен: на { $square } может пойти { piece } с полей { $origins }
move-promotion-missing = в ходе { $text } не сказано, кем станет пешка; добавьте =Ф, =Л, =С или =К
move-promotion-impossible = ход { $text } невозможен: превращается только пешка и только в ферзя, ладью, слона или коня
move-pass = ход { $text } невозможен: здесь нельзя пропустить ход
bad-clock = «{ $text }» — не контроль времени: { $cause }
clock-unreadable = напишите минуты, затем секунды: 10, 3+2, 5d3 или 5b3
clock-no-time = время должно быть больше нуля
clock-no-moves = число ходов перед / должно быть не меньше 1
clock-stage-without-moves = каждому периоду, кроме последнего, нужно число ходов: 40/90:30
clock-too-long = это больше предела в 100 часов
bad-name = в имени слишком много знаков, предел — { $limit }
invisible-name = в имени должен быть хотя бы один видимый знак
bad-chess960-number = номер позиции в шахматах-960 — от 0 до 959
bad-level = уровень — от 1 до 10
no-engine-chosen = выберите UCI-программу или уровень

## Errors and warnings about PGN

pgn-place = строка { $line }, столбец { $column }: { $finding }
pgn-not-a-move = «{ $text }» — не ход
pgn-not-a-move-or-tag = { $text } — не ход и не тег вида [Name "значение"]
pgn-stray-close = эта ) не закрывает вариант
pgn-unclosed-comment = начатый здесь комментарий не закрыт
pgn-unclosed-variation = начатый здесь вариант не закрыт
pgn-moves-outside-game = эти ходы начинаются с номера { $number } вне партии
pgn-variant = разновидность «{ $text }» не поддерживается, только обычные шахматы, шахматы-960, King of the Hill, Three-check, Atomic, Antichess, Crazyhouse, Bughouse, Horde, Racing Kings, Fog of War и Pawn race
pgn-several-readings = партия записана не по стандарту PGN и читается по-разному: ход { $number } — это { $one } или { $other }
pgn-too-many-plies = в партии слишком много полуходов, предел — { $limit }
pgn-too-many-tags = в партии слишком много тегов, предел — { $limit }
pgn-too-deep = вложенность вариантов больше предела { $limit }
pgn-too-long = текст партии больше предела в { $limit } МиБ
pgn-too-long-to-export = полная запись партии была бы больше предела в { $limit } МиБ
pgn-brace-in-comment = в комментарии есть { "{" }: возможно, пропущена { "}" } и ходы прочитаны как комментарий
pgn-nested-braces = один комментарий вложен в другой, поэтому каждой { "{" } сопоставлена своя { "}" }
pgn-repeated-tag = тег { $name } указан дважды, учтён последний
pgn-result-at-odds = в теге Result стоит «{ $tag }», но партия прочитана как { $result }
pgn-moves-passed-over = в этой строке есть ходы, но она не относится к партии и пропущена
pgn-position-passed-over = в этой строке позиция без ходов, и она пропущена
pgn-comment-passed-over = этот комментарий не относится ни к одной партии и пропущен
pgn-moves-after-semicolon = знак ; делает остаток строки комментарием, и ходы после него не сделаны; уберите его, если они нужны
pgn-number-out-of-step = у этого хода номер { $written } вместо { $due }: возможно, ходы пропущены или повторены
pgn-result-against-board = по конечной позиции результат { $result }, но оставлен указанный в файле
pgn-archive = это архив .{ $ending }; распакуйте его и откройте файл PGN из него
pgn-not-text = это файл .{ $ending }, а не простой текст; скопируйте из него ходы или сохраните их в PGN
pgn-escaped-quotes = кавычки здесь записаны как в коде страницы, таблице или программе; скопируйте партию оттуда, где она показана простым текстом
pgn-numeric-notation = «{ $text }» — ход в цифровой нотации, она не читается; экспортируйте партию в PGN, с ходами вида e4 и Nf3
pgn-foreign-letters = буквы фигур не английские: { $letters } прочитаны как K Q R B N
pgn-loose-spelling = часть ходов записана не по стандарту и прочитана единственным возможным образом
pgn-encoding = текст не в Юникоде, похоже на { $name }
pgn-unreadable-encoding = кодировка этого текста не та, что у остального файла, или это UTF-16 без метки порядка байтов; сохраните его в UTF-8
pgn-garbled-text = некоторые буквы здесь искажены: они не в { $name }, как остальной файл; возможно, в нём соединены две кодировки
pgn-variation-moved = этот вариант здесь невозможен и перенесён к ходу { $number }
pgn-variation-kept-as-text = вариант сохранён как комментарий: { $cause }
pgn-variation-before-any-move = перед вариантом должен быть ход

## Files

file-trouble = { $name }: { $cause }
not-a-plain-file = это не обычный файл
read-only-file = он помечен как доступный только для чтения
damage-no-game = в нём нет партии
damage-several-games = в нём несколько партий
damage-cut-short = он обрывается до конца партии
damage-newer = его формат не версии { $version }, нужен более новый Offhand
damage-out-of-range = в нём есть имя, число или список вне допустимых пределов
file-set-aside = Не удалось прочитать файл ({ $cause }). Он сохранён как { $path }; партии не затронуты.
entry-damaged = { $file }, строка { $line }: { $cause }. Эта запись пропускается, пока вы её не исправите.
damage-tag = его тег { $name } не имеет смысла
damage-no-clock = у хода { $number } нет показаний часов
damage-absurd-clock = на ходу { $number } часы показывают больше, чем даёт контроль
damage-undone-move = отменённый ход: { $cause }
game-unreadable = { $path } не читается и оставлен без изменений: { $cause }
game-elsewhere = Эта партия открыта в другом окне.
game-not-deleted = Не удалось удалить { $path }: { $cause }
games-not-listed = Не удалось просмотреть { $path }: { $cause }
game-not-saved = offhand: не удалось сохранить эту партию:
file-not-saved = offhand: не удалось сохранить { $path }. В нём должно быть:
games-will-not-be-saved = Партии не будут сохраняться: { $cause }
no-home-folder = Партии не будут сохраняться: нет домашней папки. Запустите с --data-dir DIR.
settings-unreadable = Не удалось прочитать { $path }: { $cause }
settings-damaged = Файл settings.toml повреждён в строке { $line } и оставлен без изменений. Исправьте или удалите его, чтобы настройки сохранялись.
settings-ignored = В settings.toml пропущено: { $list }.
settings-bad-value = значение { $key }
settings-unknown-key = неизвестный ключ { $key }
import-too-large = он больше предела окна в { $limit } МиБ; у `offhand check` предела нет
import-too-many-games = в нём слишком много партий, предел окна — { $limit }
import-cancelled = чтение отменено
import-nothing = здесь нет ни партии, ни FEN

## The panel

to-move = { SIDE($name) ->
    [white] Ход белых
    [black] Ход чёрных
   *[person] Ходит { $name }
}
thinking = { $name } думает…
check = Шах.
may-claim = Любой игрок может потребовать ничью.
quiet-moves = { $moves } из 50 ходов без взятий и ходов пешками.
paused = Пауза
no-phone = Нет связи
paused-detail = Нажмите на доску или пробел, чтобы продолжить.
paused-click = Нажмите, чтобы продолжить
adjourned-detail = Нажмите Enter, чтобы продолжить.
checking-result = Проверка результата…
checking-result-detail = Будет ничья, если { who } не { SIDE($name) ->
    [person] может
   *[other] могут
} дать мат.
after-move = После { $made }
starting-position = Начальная позиция
click-to-return = Нажмите на доску, чтобы вернуться к партии.
possible-mate = Возможный мат
when-flag-fell = Когда упал флажок
card-score = Сегодня { $tonight } · Всего { $ever }
card-head-to-head = Личные встречи { $ever }
whose-turn-headline = Сейчас { SIDE($name) ->
    [person] ходит
   *[other] ходят
} { who }
whose-turn = { whose-turn-headline }.
not-your-piece = Этой фигурой { SIDE($name) ->
    [person] играет
   *[other] играют
} { who }.
typing-help = Enter — сделать ход, Esc — стереть.
not-played = Ход не сделан
typed-illegal = Ход { $text } невозможен.
typed-out-of-turn = Enter сделает ход, когда придёт ваша очередь.
typed-while-looking-back = Это текущая позиция. Ещё раз Enter — и ход будет сделан.
ask-draw = Согласиться на ничью?
ask-draw-detail = Нужно согласие обеих сторон: { $white } и { $black }.
offers = { $name } { $offer ->
    [takeback] { SIDE($name) ->
        [person] просит
       *[other] просят
    } вернуть ход
    [rematch] { SIDE($name) ->
        [person] предлагает
       *[other] предлагают
    } реванш
   *[draw] { SIDE($name) ->
        [person] предлагает
       *[other] предлагают
    } ничью
}
declines = { $name } { SIDE($name) ->
    [person] отклоняет
   *[other] отклоняют
} { $offer ->
    [takeback] возврат хода
    [rematch] реванш
   *[draw] ничью, игра продолжается
}.
offer-waiting = { SIDE($name) ->
    [person] Отвечает
   *[other] Отвечают
} { who }.
ask-resign = Сдать партию?
ask-who-resigns = Кто сдаётся?
player-resigns = { $name } { SIDE($name) ->
    [person] сдаётся
   *[other] сдаются
}
same-pair = Снова { $white } и { $black }

## Buttons of the panel

accept = Принять
decline = Отклонить
play-on = Играть
undo = Назад
redo = Вперёд
pause = Пауза
resume = Дальше
draw = Ничья
claim = Заявить
resign = Сдаться
flip = Поворот
hint = Совет
rematch = Реванш
play-from-here = Играть отсюда
show-possible-mate = Показать возможный мат
copy-pgn = Копировать PGN
copy-fen = Копировать FEN
new-game = Новая
games = Партии
settings = Настройки

## The computer

hint-piece = Посмотрите на { CASE($man, "accusative") }. Ещё один совет покажет ход.
hint-move-drop = Поставьте на { $square }: { piece }.
hint-drop = Подумайте, что поставить на { $square }.
hint-move = Передвиньте { CASE($man, "accusative") } на { $square }.
hint-mate = { $advice } { $moves ->
    [1] Это мат.
   *[other] Это мат в { move-count }.
}
hint-gain = { $advice } Так можно выиграть { CASE($victim, "accusative") }{ for-price }.
coach-headline = Вы уверены?
think-again = Подумать ещё
play-anyway = Всё равно пойти
engine-headline = { $name } не может сделать ход
engine-trouble = { $path } { $fault }. Партия сохранена.
engine-not-chosen = указан в файле партии, но не запустится, пока вы не выберете его в окне «Новая»
engine-cannot-start = не запускается: { $cause }
engine-not-an-engine = отвечает не как UCI-движок
engine-crashed = перестал работать
engine-hung = перестал отвечать
engine-flooded = выводит намного больше, чем нужно движку
engine-no-chess960 = не играет в шахматы-960
engine-illegal-move = выбрал невозможный ход «{ $text }»
engine-last-words = { $fault }; последнее сообщение: «{ $words }»
use-built-in = Взять встроенный движок
try-again = Ещё раз

## Notices

note = Замечание: { $warning }.
save-trouble = Не сохранено в { $cause }. Играйте дальше: попытки продолжаются.
denied-too-long = Партия достигла предела полуходов: { $limit }.
denied-waiting = Пока открыт диалог, ходить нельзя.
denied-not-yours = Это может сделать только соперник.
copied = { $what } скопирован.
not-copied = Не удалось скопировать { $what }: { $cause }
nothing-to-paste = Вставлять нечего. Сначала скопируйте PGN или FEN.
the-clipboard = Буфер обмена
that-game = Эта партия
copy-saved = Сохранено как { $path }
copy-not-saved = Не удалось сохранить { $path }: { $cause }
saving-stopped = Остановлено, файл { $path } не сохранён.
copy-over-opened-file = Не сохранено: { $path } открыт здесь и не перезаписывается. Выберите другое имя.

## Dialogs

cancel = Отмена
done = Готово
close = Закрыть
reading = Чтение…
games-so-far = Пока { game-count }
waiting-title = Выберите файл
waiting-detail = Открыт системный диалог выбора файла, часы стоят. Если его не видно, «Отмена» вернёт к партии.
no-file-chosen = Файл не выбран. Если диалог не открылся, установите zenity.
chess-games = Шахматные партии
all-files = Все файлы
replace-title = Заменить текущую партию?
replace-saved = Она сохранена, её можно продолжить из списка партий.
replace-not-saved = Её последние ходы не сохранены.
keep-playing = Играть дальше
replace = Заменить
rename-title = Кто здесь играет?
rename = Переименовать

## A new game

play = Играть
with-friend = С другом рядом
with-friend-detail = Один экран на двоих
with-phone = По телефону
with-phone-detail = Друг сканирует код
with-computer = С компьютером
with-computer-detail = Десять уровней
players = Игроки
toss-for-sides = Разыграть цвета
game = Игра
chess = Шахматы
chess-rule = Обычные правила. Побеждает мат.
games-for-teams = Для команд, с телефонами или компьютером
games-for-two = Для двоих
other-games = Другие игры…
chess960-rule = Фигуры расставлены вперемешку.
odds-and-set-up = Фора и расстановка
level-suits = Судя по последней партии с компьютером, вам подойдёт уровень { $level }.
level-to-start = Только начинаете? Выберите 1. Если иногда играете, попробуйте { $level }.
person = Здесь
computer = Компьютер
hints = Советы
coach = Тренер
match-me = Под меня
match-me-detail = Сейчас уровень { $level }: после победы выше, после поражения ниже
other-engine = Другой…
other-engine-detail = Любая UCI-программа, например Stockfish
engine-path = Путь
engine-wanted = Введите или вставьте путь к программе.
clock = Часы
no-clock = Нет
custom-clock = Свои
both = Обоим
unequal = Разные
clock-help = Минуты, затем секунды: 3+2 добавляет 2 с за ход, 5d3 ждёт 3 с, 5b3 возвращает до 3 с (Бронштейн), 40/90+30:30+30 — два периода.
start = Начало
chess960 = Шахматы-960
from-fen = Из FEN
chess960-number = Номер от 0 до 959; пусто — случайный
fen-wanted = Введите или вставьте FEN.
odds = Фора
odds-choice = { $odds ->
    [pawn] Пешка
    [knight] Конь
    [rook] Ладья
    [queen] Ферзь
    [adaptive] Гибкая
   *[none] Нет
}
gives-odds = Дают { team }
odds-adapt = Каждая победа сдвигает фору на шаг в пользу проигравшего.
not-yet = Пока нельзя: { $cause }.

## The list of games

name = Имя
saved-games = Сохранённые
opened-file = Открытый файл
open-file = Открыть…
several-games = Несколько партий
paste = Вставить
no-games = Партий пока нет. Каждая сохраняется с первого хода.
game-count = { $games } { $games ->
    [one] партия
    [few] партии
   *[many] партий
}
some-games = { $shown } из { $games }
filter-any = Все
period = { $period ->
    [today] Сегодня
    [week] Последние 7 дней
   *[month] Последние 30 дней
}
filter-by = { $facet ->
    [person] Игрок
    [result] Результат
    [game] Игра
    [opening] Дебют
   *[date] Дата
}
move-count = { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
unfinished = не окончена
untimed = без часов
unreadable = Не читается
replay = Смотреть
delete = Удалить
delete-for-good = Удалить эту партию навсегда?
keep = Оставить

## Settings

board = Доска
theme-wood = Дерево
theme-slate = Сланец
piece-set = { $set ->
    [modern] Современные
   *[classic] Классические
}
look-light = Светлый
look-dark = Тёмный
look-around = Вокруг доски
settings-play = Игра
settings-look = Вид
theme-plum = Слива
theme-sea = Море
theme-club = Клуб
theme-high-contrast = Контраст
seating = Рассадка
seating-white-below = Белые внизу
seating-black-below = Чёрные внизу
seating-turning = Поворачивать
seating-face-to-face = Лицом к лицу
sound = Звук
volume = { $percent ->
    [0] Выкл.
   *[other] { $percent }%
}
language = Язык
language-of-system = Системный
notation = Фигуры в списке ходов
notation-local = Русские буквы
notation-english = Английские буквы
notation-figurines = Значки
text-size = Размер текста, насколько позволяет окно
setting-move-marks = Показывать возможные ходы
setting-coordinates = Координаты
setting-animation = Анимация
setting-always-queen = Всегда превращать в ферзя
setting-explanations = Объяснять невозможные ходы

## The list of keys

keys = Клавиши
key-ctrl = Ctrl
key-shift = Shift
key-space = Пробел
key-home = Home
key-end = End
key-delete = Delete
keys-typed-move = Кf3, g1f3, 0-0
help-typed-move = Набрать ход и нажать Enter
keys-draw-arrow = Правая кнопка
help-draw-arrow = Стрелка или кружок
keys-tab = Tab, Shift+Tab
help-tab = Следующий или прошлый элемент
keys-escape = Esc
help-escape = Отмена или выход из варианта
keys-scroll = PgUp, PgDn
help-scroll = Прокрутка
help-first = В начало
help-back = На ход назад
help-forward = На ход вперёд
help-last = К последнему ходу
help-flip = Повернуть доску
help-undo = Отменить
help-redo = Вернуть
help-pause = Остановить или пустить часы
help-draw = Предложить или заявить ничью
help-hint = Совет, если они включены
help-games = Сохранённые партии
help-keys = Этот список
help-open-file = Открыть файл
help-save-copy = Сохранить копию
help-paste = Вставить PGN или FEN
help-full-screen = Во весь экран
help-quit = Выйти

## The terminal

cannot-write-output = не удалось записать вывод: { $cause }
warning = предупреждение
game-number = партия { $number }
enter-result = Записать результат { $score }
skip = Пропустить
play-again = Переиграть
undo-result = Отменить результат
final-table = Пьедестал
save-table = Сохранить картинку
end-evening = Завершить вечер
new-evening = Ещё один вечер
resume-evening = Продолжить { $date }: { $names }
evening-too-few = Для вечера нужно не меньше трёх игроков.
team-too-few = В команде должно быть два человека.
votes-are = Голоса: { $moves }.
votes-so-far = Голосов: { $votes } из { $voters }.
how-to-vote = Ваш ход — это голос.
you-voted = Ваш голос — за { $chosen }. Его ещё можно изменить.
asks-to-wait = { $name } просит подождать.
says-wait = { $name }: «Подожди».
asks-for-man = { $name } просит: { piece }.
wish-man = Попросить у напарника: { piece }
wish-wait = Жди
not-named = Рука ходит только той фигурой, которую назвал мозг.
brain-said = { $brain }: «{ piece }». Ходит { $hand }.
brain-awaited = { $brain } называет фигуру, а { $hand } ею ходит.
name-a-piece = Назовите фигуру, а { $hand } ею сходит.
you-said = Вы назвали: «{ piece }». Ходит { $hand }.
next-partner =
    { $role ->
        [brain] Вы — мозг, а { $name } — рука
        [hand] Вы — рука, а { $name } — мозг
       *[partner] Ваш напарник — { $name }
    }
other-board = Другая доска
the-room = Зал
format-not-for-game = формат не подходит к игре: у шведок свой формат и нет Chess960, а команды не играют в тумане
bughouse-needs-evening = шведки играют на двух досках: назовите игроков в --evening
bughouse-too-few = Нужны четверо. Места может занять компьютер.
evening-next = Далее: { $white } – { $black }
evening-challenger = Далее: { $name } против оставшегося
evening-last-game = Это последняя партия.
evening-won = { $count ->
    [1] Вечер выигрывает { $names }
   *[other] Победу делят { $names }
}
evening-full = В вечере могут участвовать не больше { $limit } игроков.
evening-size = для --evening нужно от { $fewest } до { $most } имён через запятую
evening-name-twice = для --evening у каждого должно быть своё имя, а «{ $name }» не подходит
evening-chess960-number = на вечере позиция выбирается для каждой партии, поэтому у --chess960 нет номера
bad-format = «{ $text }» — не система турнира; есть { $known }
bad-number = для { $flag } нужно число от 1 до { $most }, а не «{ $text }»
rounds-need-swiss = --rounds задаётся только с --format swiss
show-code = Показать код
end-invitation = Закрыть приглашение
phone-away = { $name } (не в сети)
remove-phone = Отключить телефон: { $name }
claim-question = Другое устройство просит имя { $name }. Всё верно?
allow = Разрешить
claim-namesake = Это тёзка
name-corrected = Имя { $former } исправлено на { $name }.
page-who-are-you = Кто вы?
page-join = Войти
page-just-watch = Только смотреть
page-change-name = Выбрать имя
page-not-joined = Не получилось. Возможно, для ещё одного телефона нет места.
page-claim-waiting = Это имя занято, поэтому нужно согласие хозяина.
page-claim-refused = Хозяин отказал.
page-thats-me = Это я: { $name }
page-play-as = Играть: { $name }
fen-example = { $fault }. FEN выглядит так: "{ $example }", вместе с кавычками
fen-and-number = укажите либо --fen, либо номер для --chess960
depth-too-large = глубина больше предела { $limit }
no-arbiter = система не запустила поиск арбитра
bad-language = для --language нужно одно из { $known }, а не «{ $text }»
no-display = не удалось открыть дисплей. Запустите Offhand на рабочем столе, где задана DISPLAY или WAYLAND_DISPLAY. В X11 нужна также libxkbcommon-x11; `offhand --help` покажет команды, которым дисплей не нужен
no-driver = не удалось запустить графический драйвер. Установите последний драйвер для видеокарты
no-driver-on-linux = не удалось запустить графический драйвер. Установите драйвер Vulkan или OpenGL для видеокарты либо программный (в Debian или Ubuntu: apt install mesa-vulkan-drivers)
no-fonts = в системе нет ни одного шрифта. Установите любой (в Debian или Ubuntu: apt install fonts-dejavu-core)
render-failed = графический драйвер дал сбой, и окно закрылось. Запустите Offhand снова, чтобы продолжить партию. Сообщение драйвера: { $cause }
crashed = произошёл сбой, и окно закрылось. Запустите Offhand снова, чтобы продолжить партию

## A review's sentences

review-only-move = { $made } — единственный хороший ход, и найти его было непросто.
for-price = { $price ->
    [pawn] {" "}за пешку
    [knight] {" "}за коня
    [bishop] {" "}за слона
    [rook] {" "}за ладью
   *[none] {""}
}
rival-can = { rival } { SIDE($other) ->
    [person] может
   *[side] могут
}
review-mate = После { $made } { rival-can } дать мат { $moves ->
    [1] сразу, ходом { $reply }
   *[other] в { move-count }, начиная с { $reply }
}.
review-doomed = После { $made } { rival-can } дать мат { $moves ->
    [1] ходом { $reply }
   *[other] в { move-count }, начиная с { $reply }
}.
review-hanging = После { $made } { $victim } остаётся без защиты, и { rival-can } сделать взятие { CASE($by, "instrumental") }.
review-cheap = После { $made } { rival-can } взять { CASE($victim, "accusative") } менее ценной фигурой — { CASE($by, "instrumental") }.
review-ignored = { $made } не замечает угрозу: { rival-can } взять { CASE($victim, "accusative") } { CASE($by, "instrumental") }.
review-fork = { $made } допускает вилку: после { $line } { $by } нападает сразу на { CASE($one, "accusative") } и { CASE($other, "accusative") }.
review-skewer = { $made } допускает сквозной удар: после { $line } { $front } отходит, и { $by } берёт { CASE($back, "accusative") }.
review-discovery = { $made } допускает вскрытое нападение: { $line } открывает { CASE($by, "dative") } путь к { CASE($target, "dative") }.
review-pin = { $made } проигрывает из-за связки: после { $line } { $pinned } под ударом и не может отойти, ведь { $by } целит в { CASE($behind, "accusative") }.
review-pinned-guard = { $made } проигрывает из-за связки: после { $line } { $pinned } не может бить, ведь { $by } целит в { CASE($behind, "accusative") }.
review-costs = Так теряется { $victim }.
review-trapped = Из-за { $made } { $victim } попадает в ловушку: после { $line } безопасных полей не остаётся.
review-promotion = { $made } позволяет пешке превратиться: { $line }.
review-material = После { $made } { rival-can } выиграть { CASE($victim, "accusative") }{ for-price }, { $reach ->
    [whole] сыграв
   *[start] начиная с
} { $line }.
review-missed = { $made } упускает { $motif ->
    [fork] вилку
    [pin] связку
    [skewer] сквозной удар
    [discovery] вскрытое нападение
   *[none] шанс
}: ход { $better } выигрывал { CASE($victim, "accusative") }{ for-price }.
review-not-taken-back = { $made } не забирает в ответ { CASE($victim, "accusative") } ходом { $better }.
review-missed-promotion = { $made } упускает возможность провести пешку, начиная с { $better }.
review-missed-mate = { $made } упускает мат { $moves ->
    [1] ходом { $better }
   *[other] в { move-count }, начиная с { $better }
}.
review-stalemate = { $made } ведёт к пату, а это ничья.
review-draws = { $made } упускает победу: { draw-rule }.
review-praise = Отлично: ход { $made } забрал { CASE($victim, "accusative") }.
review-only-draws = { $made } допускает ничью: { draw-rule }.
review-allows-draw = { $made } упускает победу: после { $line } { draw-rule }.
draw-rule = { $rule ->
    [stalemate] на доске пат, а это ничья
    [repetition] позиция повторилась три раза, а это ничья
    [fifty-moves] сделано пятьдесят ходов без взятий и ходов пешками, а это ничья
   *[material] ни у кого нет материала для мата, а это ничья
}
review-position = { $change ->
    [ahead-to-level] { $made } упускает перевес
    [ahead-to-behind] После { $made } { rival-can } перехватить перевес
    [behind] После { $made } { rival-can } получить лучшую игру
   *[worse] После { $made } { rival-can } играть ещё свободнее
}.
review-better = Лучше было { $better }.
review-misses = { $made } упускает { $what ->
    [mate] мат
    [win] выигрыш
    [promotion] возможность провести пешку в ферзи
    [recapture] возможность отыграть материал
   *[material] возможность выиграть фигуру или пешку
}.
review-attack = Ответ { $reply } нападает на { CASE($target, "accusative") }.
review-missed-attack = Лучше было { $better } с нападением на { CASE($target, "accusative") }.
review-turned-here = Здесь наступил перелом.
engine-no-score = не даёт оценки своим ходам
bad-seconds = для --seconds нужно число от 0 до { $most }, а не «{ $text }»
analysis-engine-trouble = { $path } { $fault }. Очистите путь к движку в настройках, чтобы использовать встроенный.

## After the game

review = Разбор
stop-review = Стоп ({ $percent }%)
review-again = Разобрать заново
next-mistake = К ошибке
show-me = Показать
show-answer = Решение
find-better = Найти лучше
try-another = Другой ход
back-to-game = Назад к партии
marked-move = { $mark ->
    [blunder] { $made } — зевок
    [mistake] { $made } — ошибка
    [inaccuracy] { $made } — неточность
    [only-move] { $made } — находка
   *[doomed] После { $made }
}
accuracy = { $name }: точность { $accuracy }%
fault-count = { $count } { $mark ->
    [blunder] { $count ->
        [one] зевок
        [few] зевка
       *[many] зевков
    }
    [mistake] { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
   *[inaccuracy] { $count ->
        [one] неточность
        [few] неточности
       *[many] неточностей
    }
}
game-turned = Перелом наступил на ходе { $made }.
how-often = { $times } { $times ->
    [few] раза
   *[other] раз
}
lesson = { $name }: { how-often } { $habit ->
    [hanging] фигура осталась под боем. Перед ходом проверяйте, что остаётся без защиты.
    [threat] угроза осталась без ответа. После хода соперника смотрите, на что он напал.
    [mate] ход допустил мат. Перед ходом проверяйте шахи соперника.
    [missed-mate] можно было дать мат. Проверяйте каждый свой шах.
    [missed] можно было выиграть фигуру или пешку. Проверяйте каждое своё взятие.
    [draw] победа обернулась ничьей. Имея перевес, помните о пате и повторении.
   *[tactic] ход допустил тактический удар. Следите за фигурами без защиты и на одной линии.
}
what-follows = Что может быть после { $made }
retry-headline = Найдите ход лучше
retry-detail = В партии { who } { SIDE($name) ->
    [person] играет
   *[other] играют
} здесь { $made }. Сделайте на доске другой ход.
retry-judging = Проверка { $made }…
retry-good = Отлично
retry-good-detail = { $made } — здесь хороший ход.
retry-poor = Не этот
retry-as-played = { $made } и было сыграно в партии.
retry-poor-detail = На { $made } последует { $reply }. Есть ход лучше.
comment = Комментарий
annotate = Заметка
annotate-title = На этом ходу
help-annotate = Комментарий или знак к ходу
mark = Знак
best-lines = Варианты
play-on-detail = Имена и сделанные ходы сохранятся. Новая партия в счёт не идёт.
place-among = { $place } из { $count }
no-mark = Нет
this-line = Этот вариант
promote-line = Повысить вариант
delete-from-here = Удалить отсюда
play-a-friend = С другом
play-the-computer = С уровнем { $level }
analysis-engine = Путь к UCI-программе для разбора и вариантов, если не встроенный движок
keep-copy-title = Сохранить изменения?
keep-copy-detail = Вы дополнили открытую партию. Её файл не меняется, но копию можно оставить в списке партий.
keep-copy = Оставить копию
drop-changes = Не сохранять
help-review = Разбор или следующая ошибка
help-evaluation = Лучшие варианты движка
help-line-above = Вариант выше или прокрутка
help-line-below = Вариант ниже или прокрутка
help-delete = Удалить вариант отсюда

## A guest

own-screen = Свой экран
play-here = Играть здесь
other-device = Другое устройство
show-link = Показать ссылку
copy-link = Копировать ссылку
link-copied = Ссылка скопирована.
other-address = Другой адрес
withdraw = Отозвать
invite-title = Игра на другом экране
invite-seat = { $name }: отсканируйте код телефоном в той же сети Wi-Fi. Устанавливать ничего не нужно.
invite-watchers = Все места заняты. По этому коду можно смотреть партию.
invite-overdue = Никого нет? Обычно мешает брандмауэр компьютера или гостевой Wi-Fi, разделяющий устройства. Разрешите Offhand в брандмауэре или подключите оба устройства к точке доступа телефона.
invite-windows-firewall = Если Windows спросит, можно ли Offhand пользоваться сетью, разрешите это для частных и общедоступных сетей.
invite-failed = Подключиться нельзя: { $cause }.
this-wifi = Этот Wi-Fi
anywhere = Отовсюду
invite-far-seat = Отправьте эту ссылку сопернику ({ $name }), где бы он ни был. Ничего устанавливать не нужно.
tunnel-consent = Партия пойдёт через серверы { $operator }, где можно прочитать и её, и ссылку. Пока ничего не отправлено.
tunnel-agree = Согласиться
tunnel-starting = Создаётся ссылка, доступная отовсюду…
tunnel-connecting = У ссылки уже есть имя. Ответа можно ждать до минуты…
tunnel-restarting = Туннель закрылся и открывается заново…
tunnel-same-link = Туннель прерывался и снова работает. Ссылка прежняя.
tunnel-new-link = Ссылка изменилась. Отправьте новую: кнопка «Это я» вернёт каждому его место.
tunnel-failed = Ссылки для доступа отовсюду нет: { $cause }. Ссылка для этого Wi-Fi работает.
tunnel-no-program = нужен cloudflared или ssh, но ни один не установлен
tunnel-exited = { $program } завершился с сообщением «{ $words }»
tunnel-no-address = { $program } не сообщил адрес вовремя; последнее сообщение: «{ $words }»
tunnel-no-answer = адрес от { $operator } не отвечает ({ $words })
bad-public-url = для --public-url нужен адрес вида https://chess.example.org, а не «{ $text }»
no-network = компьютер не в сети. Подключитесь к Wi-Fi или точке доступа
use-this-network = Разрешить эту сеть
other-network = Компьютер теперь в другой сети. Телефоны не подключатся, пока вы не разрешите это в приглашении.
invitation-lapsed = приглашение закончилось: им не пользовались двенадцать часов
port-in-use = адрес { $address } занят другой программой. Закройте её или укажите в --listen другой порт
not-our-address = { $address } — не адрес этого компьютера
cannot-listen = не удалось открыть { $address }: { $cause }
cannot-invite = система отказала: { $cause }
bad-listen = для --listen нужны адрес и порт, например 192.168.1.20:7464, а не «{ $text }»
seat-taken-twice = --invite и компьютер не могут играть одним цветом
guest-joined = { $name } в игре.
guest-awaited = { $name } ещё не в игре.
guest-away = { $name } не на связи.

## The guest's page

moves = Ходы
take-back = Вернуть ход
page-your-move = Ваш ход
page-your-turn = Ваша очередь
page-your-name = Ваше имя
page-not-yours = Это не ваша фигура
page-recolored = Если белые и чёрные выглядят одинаково, отключите тёмный режим в меню браузера.
page-premove-dropped = Ваш предварительный ход стал невозможен
page-held = Минутку
page-held-detail = На компьютере открыт диалог, часы стоят.
page-watching = Вы смотрите партию.
page-more = Ещё
page-flip = Повернуть доску
page-not-saved = Сейчас получить это не удалось.
page-saved = Если браузер предупредит, оставьте файл. Если ничего не сохранилось, откройте страницу в браузере телефона.
page-sending = Отправляется и не потеряется по дороге.
page-connecting = Подключение…
page-no-game = Сейчас партии нет
page-lost =
    Переподключение…
    Партия сохранена на компьютере.
page-offline =
    Переподключение…
    Устройство не в сети. Проверьте Wi-Fi.
page-gone =
    Компьютер не отвечает
    Возможно, приглашение закончилось. Попросите новый код или подождите.
page-refused =
    Эта ссылка не работает
    Отсканируйте код на компьютере ещё раз.
page-full =
    Слишком много зрителей
    Страница попробует ещё раз.
page-ended =
    Приглашение закончилось
    Чтобы сыграть снова, отсканируйте новый код.

## For a screen reader

square-with = { $square }, { $piece }
colored-piece = { $color ->
    [white] { $kind ->
        [pawn] белая
        [rook] белая
        [any] белая
       *[other] белый
    }
   *[black] { $kind ->
        [pawn] чёрная
        [rook] чёрная
        [any] чёрная
       *[other] чёрный
    }
} { piece }
square-empty = { $square }, пусто
square-selected = выбрано
square-reachable = возможный ход
unavailable = недоступно
piece-taken = { $kind ->
    [pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
    [king] короля
   *[any] фигуру
}
spoken-move = { $name }: { piece } с { $from } на { $to }.
in-pocket = { $piece }, в запасе { $count }
spoken-drop = { $name }: { piece } из запаса на { $to }.
spoken-capture = { $name }: { piece } с { $from } берёт { $taken } на { $to }.
spoken-short-castling = { $name }: короткая рокировка.
spoken-long-castling = { $name }: длинная рокировка.
spoken-promotion = Она превращается в { piece-taken }.
spoken-selected = Выбрано: { $square }. Можно пойти на { $squares }.
spoken-stuck = Выбрано: { $square }. Ходов нет.
spoken-promotion-choice = Выберите: { $choices }.
spoken-low-time = { $name }: осталось мало времени.
spoken-clock = { $name }: { $time }.
spoken-no-clocks = В этой партии нет часов.
swap-sides = Поменяться цветом
help-read-clocks = Прочитать время
help-read-white = Где стоят белые фигуры
help-read-black = Где стоят чёрные фигуры
help-focus-board = Клавиатуру — на доску

## Setting up a position

set-up = Расставить
help-set-up = Расставить позицию
clear = Очистить
reset = Сначала
move-pieces = Двигать
remove-pieces = Убрать
may-castle = { $side }: рокировка
en-passant = На проходе
editor-help = Нажмите на фигуру, затем на поля, или перетащите. Чтобы убрать, утащите с доски.
editor-game-over = В этой позиции партия окончена.
play-friend = С другом
play-computer = С компьютером
analyse = Анализ

## Practice

other-side = За другую сторону играет
a-friend = Друг
next = Дальше
your-mistakes = Ваши ошибки ({ $count })
no-mistakes = Разберите свою партию, и её ошибки можно будет отработать здесь.
goal-mate = Поставьте мат.
goal-mate-in = Поставьте мат в { move-count }.
goal-promote = Проведите пешку и сохраните новую фигуру.
goal-hold = Удерживайте ничью { move-count }.
goal-improve = Здесь { team } сыграли { $made }. Найдите ход лучше.
drill-reached = Получилось
drill-moves = Понадобилось: { move-count }. Ваш рекорд — { $best }.
drill-slipped = Так не выйдет
slip-no-mate = После { $made } и { $reply } мата к { $moves }-му ходу нет.
slip-lost = После { $made } соперник выигрывает ходом { $reply }.
slip-taken = После { $made } ход { $reply } забирает { $taken }, и выигрыша больше нет.
slip-drawn = После { $made } соперник спасается ходом { $reply }.
drill-title = { $drill ->
    [back-rank] Последняя горизонталь
    [arabian] Ладья и конь
    [two-rooks] Две ладьи
    [queen] Король и ферзь
    [rook] Король и ладья
    [square-run] Убежать от короля
    [square-catch] Догнать пешку
    [sixth-rank] Король на шестой
    [rook-pawn] Остановить ладейную пешку
    [opposition-win] Занять оппозицию
    [opposition-hold] Удержать оппозицию
    [smothered] Спёртый мат
    [anastasia] Мат Анастасии
    [boden] Мат Бодена
    [breakthrough] Три пешки против трёх
    [reti] Король Рети
    [queen-against-pawn] Ферзь против пешки
    [two-bishops] Два слона
    [philidor] Защита Филидора
    [lucena] Позиция Лусены
    [bishop-and-knight] Слон и конь
   *[mistake] Одна из ваших ошибок
}
drill-tip = { $drill ->
    [back-rank] Короля запирают его же пешки.
    [arabian] Конь может сразу защищать ладью и отнимать поле у короля.
    [two-rooks] Одна ладья отрезает линию, другая даёт шах на следующей.
    [queen] Держитесь в ходе коня от короля, оставьте ему два поля и подведите своего.
    [rook] Отрежьте короля ладьёй и давайте шах, когда короли друг напротив друга.
    [square-run] Король догоняет пешку только из её квадрата. Не давайте ему времени.
    [square-catch] Представьте квадрат от пешки до последней горизонтали и войдите в него.
    [sixth-rank] Отойдите королём в сторону, чтобы он провёл пешку.
    [rook-pawn] Из этого угла пешка вашего короля не выгонит.
    [opposition-win] Поставьте короля перед пешкой, напротив чужого, а пешкой ходите в последнюю очередь.
    [opposition-hold] Встаньте напротив чужого короля через одно поле и заставьте его уступить.
    [smothered] Заставьте чёрную фигуру занять последнее свободное поле короля.
    [anastasia] Конь держит оба выхода, так что вскройте вертикаль.
    [boden] Два слона бьют накрест, стоит отвлечь пешку.
    [breakthrough] Отдайте две пешки, начав со средней, и третья пройдёт.
    [reti] По диагонали король гонится за одной пешкой и приближается к другой.
    [queen-against-pawn] Шахуйте, пока король не встанет перед пешкой, и подводите своего на шаг.
    [two-bishops] Стоя рядом, слоны образуют стену. Гоните короля в угол.
    [philidor] Держите свою третью горизонталь, пока на неё не ступит пешка, затем шахуйте сзади.
    [lucena] Отгоните короля шахом и поставьте ладью на четвёртую горизонталь как заслон.
    [bishop-and-knight] Мат ставится только в углу цвета слона.
   *[mistake] Проверьте все шахи, взятия и угрозы за обе стороны.
}

## Sharing, and choosing a file

share = Экспорт
help-share = Поделиться партией или картинкой
share-game = Вся партия
share-position = Позиция на доске
save-as = Сохранить { $format }…
copy-picture = Копировать картинку
picture-copied = Картинка скопирована.
saving-picture = Рисуем партию… { $percent }%
stop = Стоп
pictures = Картинки
open = Открыть
save = Сохранить
bad-picture-ending = имя должно оканчиваться на .png, .svg или .gif
output-is-input = это тот же файл, который читается
bad-game-number = для --game нужно число от 1, а не «{ $text }»
too-few-games = в нём только { game-count }

## A side inside a sentence, where it may stand in for a name

who = { SIDE($name) ->
    [white] белые
    [black] чёрные
   *[person] { $name }
}
rival = { SIDE($other) ->
    [white] белые
    [black] чёрные
   *[person] { $other }
}
team = { SIDE($side) ->
    [white] белые
    [black] чёрные
   *[person] { $side }
}

## People and evenings.

people = Игроки
everyone = Показать всех
no-people = Пока никого нет. Введите имя в новой партии, и у игрока появится страница.
people-full = В списке может быть не больше { $limit } игроков. Партия сохранится с новым именем, но для списка нужно кого-то убрать.
merge-with = Объединить: { $name }
next-color = Сменить цвет
also-called = В прежних партиях:
take-off-list = Убрать из списка
person-removed = { $name } больше не в списке. Партии остаются; введите имя снова, и всё вернётся.
drills-done = Решено упражнений: { $count }
gives-to-others = Фора. Если её дают оба, считается разница.
no-games-yet = Партий пока нет.
best-level-beaten = Лучшая победа над компьютером
among-friends = Среди друзей
game-result = { $result ->
    [won] Победа
    [lost] Поражение
    [white] Победа белых
    [black] Победа чёрных
    [drawn] Ничья
   *[unfinished] Не окончена
}
habit = { $habit ->
    [hanging] Фигуры без защиты
    [threat] Угрозы без ответа
    [mate] Допущенный мат
    [missed-mate] Упущенный мат
    [missed] Упущенные взятия
    [draw] Ничья вместо победы
   *[tactic] Допущенная тактика
}
commonest-mistake = Самая частая ошибка: { $times } { $times ->
    [few] раза
   *[other] раз
} в последних { $games } разобранных партиях.
favourite = Любит играть: { $what }
mean-accuracy = Точность за последнее время
wins-in = Побед: { $won } из { $games }
puzzles-solved = Решено: { $count }
this-month = { $change } за 30 дней
games-since = { game-count } с { $date }
edit = Изменить
openings = Дебюты
against = Соперники
won-drawn-lost = побед { $won }, ничьих { $drawn }, поражений { $lost }
recent-games = Последние партии
who-practises = Кто занимается
now-practising = Теперь занимается { $name }. Это можно изменить в обучении.
that-is-me = Это я
with-evening = Вечер
with-evening-detail = От трёх до 32
tonight = Сегодня вечером
their-odds = У каждого своя
points = Очки
half-a-point = ½ очка
points-won =
    { $count ->
        [one] { $points } очко
        [many] { $points } очков
       *[other] { $points } очка
    }
add = Добавить
add-a-player = Кто играет?
player-back = { $name } снова в игре
player-sits-out = { $name } отдыхает или уходит
player-leaves = Убрать из таблицы: { $name }
game-of = Партия { $number } из { $total }
evening-game = Партия { $number }
evening-for = Вечер, игроков: { $count }
scan-to-join = Отсканируйте и выберите имя
scan-to-join-detail = Без телефона можно играть на этом экране или за деревянной доской.
how-long = Сколько у вас времени?
evening-length =
    { $minutes ->
        [30] 30 мин
        [60] 1 час
        [90] 1½ часа
        [120] 2 часа
       *[other] Без срока
    }
what-to-play = Во что играем?
format-title =
    { $format ->
        [arena] Арена
        [swiss] Туров: { $rounds }
        [everyone] Круговой
        [twice] В два круга
        [winner] На вылет
        [bughouse] Шведки
        [hand] Рука и мозг
        [vote] Зал голосует
       *[simul] Сеанс
    }
format-detail =
    { $format ->
        [arena] Новый соперник сразу после партии
        [swiss] Равные с равными и без повторов
        [everyone] Каждая пара играет один раз
        [twice] Каждая пара играет обоими цветами
        [winner] Одна доска и очередь
        [bughouse] Взятые фигуры ставит напарник
        [hand] Мозг называет фигуру, а рука ею ходит
        [vote] Каждый предлагает ход, и делается самый частый
       *[simul] Первый в списке играет на всех досках
    }
about-minutes = Около { $minutes } минут
about-hours = Около { $hours } ч
about-games-each = Партий у каждого: около { $games }
ends-about = Конец около { $time }
start-evening = Начать
evening-terms = Условия партий
format = Система
rounds = Туры
boards = Доски
on-screens = Телефоны и этот экран
on-wooden-boards = Только деревянные
plays-on =
    { $place ->
        [wooden] { $name } играет за деревянной доской
        [phone] { $name } играет на телефоне
       *[screen] { $name } играет на этом экране
    }
simul-giver = Кто играет против всех
simul-position = Начальная позиция в FEN, если нужна
swiss-round = Тур { $round } из { $rounds }
games-played = Сыграно партий: { $played } из { $total }
minutes-left = Осталось минут: { $minutes }
evening-time-up = Время вышло: последние партии
evening-paused = Перерыв для всех
games-going-on = Идёт партий: { $games }
waiting-for = Ждём: { $names }
waiting-for-many = Ждём игроков: { $count }
on-wooden-board = За деревянной доской
at-the-screen = На этом экране
start-games = Начать партии
pause-all = Перерыв
resume-all = Продолжить
all-boards = Все доски
the-table = Таблица
save-sheet = Лист для печати
late = Опоздали?
late-detail = Сканируйте и играйте.
tie-break =
    { $kind ->
        [direct] выше по личной встрече
        [buchholz] выше по силе соперников (Бухгольц)
       *[sonneborn] выше по победам над сильными (Зоннеборн — Бергер)
    }
level-with = У игрока { $name } столько же очков; { $how }
award-mate = Самый быстрый мат
award-mate-detail = { $name }, на { $moves }-м ходу
award-upset = Главная сенсация
award-upset-detail = { $winner } — { $loser }, победа
award-comeback = Лучший камбэк
award-comeback-detail = { $name }: победа при отставании в материале на { $pawns }
award-longest = Самый долгий бой
ready = Готов
sit-out = Пропустить
come-back = Я снова здесь
claim-win = Зачесть победу
ask-claim-win = Соперника нет уже две минуты. Взять очко?
result-won = Победа
result-lost = Поражение
ask-result = Записать этот результат?
next-game =
    { $color ->
        [white] У вас белые, соперник — { $name }
       *[black] У вас чёрные, соперник — { $name }
    }
next-by-host = Партию запустят с компьютера, где играет соперник.
next-press-ready = Партия начнётся, когда игроки будут готовы.
next-lobby = Вы в списке
next-lobby-detail = Начнём, когда организатор нажмёт «Начать».
next-away = Вы пропускаете
next-away-detail = Очки сохраняются. Возвращайтесь, когда захотите.
next-round = Вы играете после этого тура
next-bye = В этом туре вы отдыхаете и получаете очко
byes-note = Очко за пропущенный тур: { $names }
next-free = Вы играете, как только освободится соперник
next-done = Вы сыграли все свои партии
page-my-games = Мои партии
page-rename = Это моё новое имя
page-someone-else = Я другой человек
page-name-taken = Это имя уже занято.
page-game-ready = Ваша партия готова
page-reviewing = Разбор…

## The other games

variant-title =
    { $variant ->
        [kingofthehill] Гора
        [threecheck] Три шаха
        [atomic] Атомные
        [antichess] Поддавки
        [fog] Туман
        [crazyhouse] Crazyhouse
        [horde] Орда
        [racingkings] Гонка королей
        [bughouse] Шведки
       *[pawnrace] Пешки
    }
variant-rule =
    { $variant ->
        [kingofthehill] Приведите короля на одно из четырёх центральных полей или дайте мат.
        [threecheck] Дайте три шаха или мат.
        [atomic] Взятие взрывает все фигуры вокруг, кроме пешек; кто взорвёт короля соперника, тот победил.
        [antichess] Брать обязательно, а побеждает тот, кто отдаст все свои фигуры.
        [fog] Вы видите только поля, куда могут пойти ваши фигуры; кто возьмёт короля, тот победил.
        [crazyhouse] Взятую фигуру можно вместо хода поставить на свободное поле. Побеждает мат.
        [horde] 36 белых пешек побеждают матом, а чёрные побеждают, взяв их все.
        [racingkings] Побеждает король, первым дошедший до восьмой горизонтали, а шахи запрещены.
        [bughouse] Взятые вами фигуры ставит напарник. Первый мат приносит победу команде.
       *[pawnrace] Побеждает пешка, первой дошедшая до края, а кому нечем ходить, тот проиграл.
    }
ending-variant =
    На { $number }-м ходу { $rule ->
        [hill] король взошёл на гору.
        [third-check] дан третий шах.
        [explosion] король взорван.
        [no-men] отдана последняя фигура, а это победа.
        [no-move-wins] ходов не осталось, а кому нечем ходить, тот побеждает.
        [king-taken] король взят.
        [no-move-draws] ходов не осталось, а это ничья.
        [last-rank] пешка дошла до края.
        [horde-taken] от орды ничего не осталось.
        [arrived] король выиграл гонку до восьмой горизонтали.
        [both-arrived] оба короля дошли до восьмой горизонтали, это ничья.
       *[no-move-loses] ходов не осталось, а кому нечем ходить, тот проигрывает.
    }
ending-label-variant = по правилу игры
ending-nobody-can-win = Ни одной из сторон нечем выиграть.
ending-dead-variant = Мёртвая позиция: победа невозможна ни при каких ходах.
ending-cannot-win = Другая сторона не может победить ни при каких ходах.
checks-given = Шахи { $checks }/{ $needed }
must-capture-headline = Брать обязательно
must-capture = Взятие обязательно, а { $by } может взять { CASE($victim, "accusative") }.
must-capture-with = Нужно брать { CASE($by, "instrumental") }.
king-captures-headline = Король не может брать
king-captures = Фигура, которая берёт, взрывается сама.
blows-up-king-headline = Слишком близко к королю
blows-up-king = Так вы взорвёте своего короля.
blast-exposes-headline = Взрыв открывает вашего короля
blocked-in-fog-headline = Что-то стоит на пути
blocked-in-fog = На { $square } стоит фигура, которую вы не видите.
no-castling = В этой игре нет рокировки.
one-move-to-arrive = Белые дошли. Ничья будет, только если чёрные дойдут этим ходом.
waits-for-a-man = Теперь поможет только фигура с другой доски.
not-in-pocket = Такой фигуры в запасе нет.
drop-on-back-rank = Пешку нельзя ставить на первую и последнюю горизонтали.
drop-on-man = Фигуре из запаса нужно свободное поле.
drop-headline = Сюда поставить нельзя
gives-check = В этой гонке шахов не бывает, а { $by } объявит шах.
gives-check-headline = Шаховать нельзя
game-over-headline = Партия окончена
game-over = Её решило правило игры, и ходов больше нет.
fen-checks = «{ $text }» — не счёт шахов: оставшиеся пишутся как 3+3, а данные как +0+0, от 0 до 3
fen-checks-out-of-place = в ней есть счёт шахов, значит, это игра «Три шаха»
fen-other-variant = ссылка относится к другой игре ({ $variant })
no-kings = нет обоих королей
no-men = доска пуста
fen-pockets-out-of-place = в ней есть запас, а он бывает только в Crazyhouse
fen-pocket = запас «{ $text }» состоит не из Q, R, B, N и P
not-a-race = в гонке королей нет пешек и шахов
not-a-horde = у орды нет короля и не больше 36 фигур
too-many-with-pockets = вместе с запасом фигур больше 32
not-a-pawn = на { $square } не пешка, а в этой игре есть только пешки
both-have-won = обе стороны уже выиграли
bad-variant = разновидности «{ $text }» здесь нет: { $known }
engine-no-variant = не играет в эту игру ({ $variant })
level-in-variant = Уровень 1 играет как малыш, а каждый следующий видит дальше или ошибается реже.
hint-win = { $advice } Ходов до победы: { $moves }.
review-loses = После { $made } { rival-can } выиграть, начав с { $reply }. Ходов до победы: { $moves }.
review-ends-the-game = { $made } заканчивает партию поражением.
review-missed-win = { $made } упускает выигрыш, начиная с { $better }. Ходов до победы было: { $moves }.
review-answer = Ответ — { $reply }.
spoken-unseen = { $name }: ход в тумане.
spoken-blown-up = Взрыв: { $victim }.
square-in-fog = { $square }, в тумане
fog-loss = Вы потеряли { CASE($victim, "accusative") }.
fog-watcher = До конца партии туман скрывает фигуры от зрителей.
fog-view =
    { $side ->
        [white] Вид белых
        [black] Вид чёрных
       *[all] Всё
    }
curtain-click = Щёлкните, когда соперник отвернётся
curtain-detail = Щёлкните по доске или нажмите Enter, чтобы поднять занавес.
share-in-fog = Пока не рассеется туман, поделиться можно только картинками того, что вы видите.

## Lessons and puzzles

learn = Учёба
lessons = Уроки
first-steps = Первые шаги
winning-games = Выигрывать партию
winning-pieces = Выигрывать фигуры и беречь свои
next-steps = Следующие шаги
puzzles = Задачи
endings = Окончания
my-mistakes = Мои ошибки
restart = Сначала
to-the-game = К партии
done-of = Пройдено { $done } из { $all }
next-ending = Следующее окончание
any-mistake = Разобрать одну
practise-these = Потренироваться
mistake-at = Ход { $number }
how-pieces-move = Как ходят фигуры
how-game-is-won = Как выиграть партию
next-lesson = Дальше: { $title }
lesson-stars = { $title }, { $stars } из 3 звёзд
lesson-board = { $title }, { $number } из { $all }
square-with-star = { $square }, звезда
spoken-stars = Звёзды: { $squares }.
not-quite = Не совсем
lesson-fewest = Быстрее не бывает.
lesson-fewer = Для трёх звёзд: { move-count } без ошибок.
lesson-can-be-taken = Теперь { $by } может взять { CASE($victim, "accusative") }.
lesson-no-check = Этот ход не нападает на чёрного короля.
lesson-answered = Это шах, но { $man } может пойти на { $square }.
lesson-stalemate = У чёрных нет ходов, а шаха нет. Это пат, и никто не выигрывает.
lesson-can-move = У чёрных ещё есть ход: { $man } может пойти на { $square }.
lesson-is-mate = Это мат, и он выигрывает. При пате шаха нет.
lesson-castling-lost = Если король или ладья уже ходили, рокировать с ними нельзя.
lesson-en-passant-lost = Пешка прошла. Брать надо сразу, на поле, через которое она перепрыгнула.
lesson-stuck = Больше ходить некуда.
lesson-practise = Закрепить
lesson-so-far = Пока в этом уроке
lesson-done = Урок пройден!
lesson-not-asked = Так ходить можно, но задание в другом.
lesson-less = Другой ход принесёт больше.
lesson-allows-mate = Теперь { $man } пойдёт на { $square }, и это мат.
lesson-race-lost = Эту гонку выиграли чёрные.
first-game = Ваша первая партия
first-game-detail = Правила вы знаете. У вас белые и подсказки, а соперник играет без ферзя. С кем сыграть?
first-game-chess = Партия в шахматы
first-game-race = Или сначала гонка, по восемь пешек у каждого
puzzles-for-you = Задачи по силам
puzzles-about = Задачи подбираются по вашему рейтингу, а нерешённая вернётся позже. Рейтинги приблизительны: они зависят от того, как часто ходы находят уровни компьютера.
pick-a-theme = Или выберите тему
puzzle-rating = Ваш рейтинг: { $rating }
puzzle-task = { $made } — ошибка. Найдите выигрывающий ход.
puzzle-go-on = Верно. Продолжайте.
puzzle-solved = Решено
puzzle-wins-too = Так тоже выигрывает. { $best } было ещё сильнее.
set-missed = Нерешённые задачи ещё вернутся.
set-summary = Серия окончена: { $solved } из { $all } с первой попытки
another-set = Ещё пять
puzzle-solved-detail = { $theme }. Примерная сложность: { $rating }.
page-meanwhile = Пока ждёте
lesson-title = { $lesson ->
    [rook] Ладья
    [bishop] Слон
    [queen] Ферзь
    [king] Король
    [knight] Конь
    [pawn] Пешка
    [capture] Взятие
    [check] Шах
    [checkmate] Мат
    [castling] Рокировка
    [en-passant] На проходе
    [worth] Что дороже
    [free] Без защиты
    [safe] В безопасность
    [trades] Размены
    [threats] Угрозы
    [fork] Вилка
    [pin] Связка
    [back-rank] Крайний ряд
    [four-moves] Детский мат
    [opening] Начало партии
    [queen-mate] Мат ферзём
    [rook-mate] Мат ладьями
   *[pawn-race] Гонка пешек
}
puzzle-theme = { $theme ->
    [mate-in-1] Мат в один ход
    [mate-in-2] Мат в два хода
    [mate-in-3] Мат в три хода
    [hanging-piece] Фигура под боем
    [fork] Вилка
    [pin] Связка
    [skewer] Сквозной удар
    [discovered-attack] Вскрытый удар
   *[material] Выигрыш фигуры
}
puzzle-idea = { $theme ->
    [mate-in-1] Можно сразу поставить мат.
    [mate-in-2] Можно поставить мат в два хода.
    [mate-in-3] Можно поставить мат в три хода.
    [hanging-piece] Одна из фигур не защищена.
    [fork] Ищите вилку: одна фигура нападает на две.
    [pin] Ищите связку: фигуру, которой нельзя отойти.
    [skewer] Ищите сквозной удар: прогоните одну фигуру и возьмите ту, что за ней.
    [discovered-attack] Уберите одну фигуру с пути другой, чтобы напали обе.
   *[material] Можно выиграть материал. Проверьте все шахи и взятия.
}
lesson-task = { $task ->
    [rook] Ладья ходит по прямой: нажмите на неё, а потом на звезду.
    [all-stars] Соберите все звёзды.
    [shortest] Найдите самый короткий путь ко всем звёздам.
    [no-jumping] Прыгать нельзя: обойдите свои пешки.
    [both] Соберите звёзды обеими фигурами.
    [bishop] Слон ходит наискосок, сколько захочет.
    [one-colour] Слон всегда остаётся на полях одного цвета.
    [queen] Ферзь ходит и как ладья, и как слон.
    [king] Король делает один шаг в любую сторону.
    [king-safe] Королю нельзя вставать туда, где его могут взять.
    [knight] Конь ходит буквой Г: два поля прямо и одно вбок.
    [knight-jumps] Только конь может прыгать через фигуры.
    [knight-near] Звезда рядом, но до неё три прыжка.
    [pawn] Пешка идёт на одно поле вперёд и никогда назад.
    [pawn-two] Первым ходом пешка может пройти два поля.
    [pawn-takes] Пешка бьёт на шаг наискосок: возьмите обе чёрные фигуры.
    [pawn-blocked] Прямо пешка не бьёт, так что найдите другой путь к звезде.
    [pawn-promotes] На последнем ряду пешка станет фигурой, которую вы выберете.
    [take] Встаньте на место чёрной фигуры, чтобы взять её.
    [take-all] Возьмите обе чёрные фигуры.
    [undefended] Возьмите фигуру, которую никто не защищает.
    [take-in-order] Возьмите все три так, чтобы ферзь остался цел.
    [check] Нападите на чёрного короля: это называется шах.
    [safe-check] Дайте шах с поля, где коня не возьмут.
    [flee] Вам шах, поэтому уведите короля.
    [block] Королю некуда бежать, поэтому закройтесь фигурой.
    [take-checker] Возьмите фигуру, которая дала шах.
    [mate] Шах, от которого нет спасения, — это мат и победа.
    [mate-with-king] Поставьте мат ферзём, пока ваш король стоит на страже.
    [mate-with-rooks] Одна ладья запирает короля, а другая ставит мат.
    [stalemate] Оставьте чёрных без ходов и без шаха: это пат, ничья.
    [no-stalemate] Поставьте мат и берегитесь пата.
    [castle] Для рокировки сдвиньте короля на два поля к ладье.
    [castle-long] Теперь сделайте рокировку в другую сторону.
    [castle-clear] Освободите путь, а потом сделайте рокировку.
    [castle-safe] Рокируйте туда, где король не проходит битое поле.
    [castle-check] Под шахом рокировать нельзя, сначала закройтесь.
    [en-passant] Если пешка проскочила мимо вашей, бейте её на пропущенном поле.
    [at-once] Берите на проходе сразу, потом будет поздно.
    [which-pawn] Так можно взять только пешку, которая только что прыгнула.
    [passing-check] Защититесь от шаха взятием на проходе.
    [race] Теперь ходят и чёрные, а побеждает пешка, дошедшая первой.
    [race-start] Гонка равная, поэтому стартуйте как можно быстрее.
    [race-take] Бейте, пока не побили вас, а потом бегите.
    [worth-queen] Пешка стоит 1, а ферзь 9. Возьми то, что дороже.
    [worth-rook] Конь и слон стоят по 3, а ладья 5. Возьми самое дорогое.
    [worth-most] Можно взять одно из двух. Что дороже?
    [free] Одна чёрная фигура защищена, а другая нет. Возьми беззащитную.
    [free-pawn] Маленький подарок тоже хорош. Возьми то, что достанется даром.
    [attacked] На твою фигуру напали. Уведи её туда, где её не возьмут.
    [guard] Ладья напала на слона. Уведи его или защити.
    [trade] Отдай мало, получи много. Возьми фигуру дороже своей.
    [trade-choice] Чёрные возьмут в ответ. Какой размен выгоднее?
    [threat] Посмотри на ход чёрных. На что они напали? Ничего не потеряй.
    [threat-mate] Чёрные грозят матом. Помешай им.
    [fork-knight] Прыгни конём так, чтобы напасть сразу на короля и ладью.
    [fork-pawn] Пешка тоже делает вилки. Напади одним шагом на две фигуры.
    [fork-queen] Дай ферзём такой шах, чтобы напасть и на ладью.
    [pin] Напади на ладью так, чтобы за ней стоял король. Она не убежит.
    [pin-any] Свяжи коня с его королём.
    [pin-queen] Свяжи ферзя с поля, где твоя фигура защищена.
    [back-rank] Короля заперли свои пешки. Поставь мат на последнем ряду.
    [back-rank-air] Теперь заперт твой король. Сделай ему выход.
    [four-moves] Ферзь и слон целят в одну пешку. Поставь там мат.
    [four-moves-stop] Чёрные целят так же в пешку рядом с твоим королём. Помешай им.
    [four-moves-punish] Чёрный ферзь вышел слишком рано. Что можно взять?
    [centre] Для начала поставь пешку на одно из четырёх полей в центре.
    [develop] Выведи коня или слона поближе к центру.
    [shelter] Путь свободен. Сделай рокировку и спрячь короля.
    [queen-kiss] Поставь ферзя вплотную к королю, под защиту своего короля.
    [queen-edge] Твой король прижал чужого к краю. Поставь мат ферзём.
    [queen-no-stalemate] Поставь мат, но осторожно: без шаха может выйти пат.
    [ladder] Одна ладья служит забором. Поставь мат другой.
    [rook-and-king] Теперь забором служит король. Поставь мат ладьёй.
   *[race-give] Отдайте одну пешку, чтобы прошла другая.
}
