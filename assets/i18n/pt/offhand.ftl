### Portuguese, made by a model. The English file is the original.

piece-letters = R D T B C

## Pieces and players

and = { $first } e { $second }
color = { $color ->
    [white] Brancas
   *[black] Pretas
}
piece = { $kind ->
    [pawn] peão
    [knight] cavalo
    [bishop] bispo
    [rook] torre
    [queen] dama
    [king] rei
   *[any] peça
}
man = { $case ->
    [dative] { $kind ->
        [rook] à
        [queen] à
        [any] à
       *[other] ao
    }
    [genitive] { $kind ->
        [rook] da
        [queen] da
        [any] da
       *[other] do
    }
    [instrumental] { $kind ->
        [rook] pela
        [queen] pela
        [any] pela
       *[other] pelo
    }
   *[nominative] { $kind ->
        [rook] a
        [queen] a
        [any] a
       *[other] o
    }
} { piece } em { $square }
computer-name = Computador, nível { $level }
computer-short-name = Nível { $level }
level-plays-like = O nível { $level } joga { $level ->
    [1] como uma criança que acabou de aprender as regras
    [2] como um iniciante, cerca de { $rating } online
    [3] como um iniciante dedicado, cerca de { $rating } online
    [4] como um jogador casual, cerca de { $rating } online
    [5] como um jogador habitual, cerca de { $rating } online
    [6] como um jogador de clube, cerca de { $rating } online
    [7] como um bom jogador de clube, cerca de { $rating } online
    [8] como um forte jogador de clube, cerca de { $rating } online
    [9] como um mestre
   *[10] com força total
}
standing-none = { $one } e { $other } ainda não terminaram nenhuma partida.
standing-level = { $one } e { $other } empatam em { $score }.
standing-leads = { $ahead } vence { $behind } por { $score }.
odds-even = Uma partida sem vantagem.
odds-given = { $giver } { SIDE($giver) ->
    [person] joga
   *[other] jogam
} sem { $kind ->
    [pawn] o peão f
    [knight] o cavalo da dama
    [rook] a torre da dama
   *[queen] a dama
}.

## Refused moves

wrong-shape-headline = { $kind ->
    [rook] A
    [queen] A
    [any] A
   *[other] O
} { piece } não se move assim
wrong-shape = { $kind ->
    [pawn] O peão avança uma casa, ou duas a partir do início. Captura na diagonal, não em frente.
    [knight] O cavalo salta em L: duas casas numa direção e uma para o lado.
    [bishop] O bispo move-se na diagonal, por isso não muda de cor.
    [rook] A torre move-se em linha reta, por uma fileira ou coluna.
    [queen] A dama move-se em linha reta ou na diagonal.
   *[king] O rei move-se uma casa em qualquer direção.
}
blocked-headline = { $kind ->
    [rook] Essa { piece } está bloqueada
    [queen] Essa { piece } está bloqueada
    [any] Essa { piece } está bloqueada
   *[other] Esse { piece } está bloqueado
}
blocked = O caminho está bloqueado { CASE($by, "instrumental") }.
pawn-meets-enemy = Não pode capturar { $by }: o peão captura na diagonal, não em frente.
pinned-headline = { $kind ->
    [rook] Essa { piece } está cravada
    [queen] Essa { piece } está cravada
    [any] Essa { piece } está cravada
   *[other] Esse { piece } está cravado
}
pinned = Esse lance exporia o seu rei { CASE($by, "dative") }.
in-check-headline = O seu rei está em xeque
in-check = É preciso responder ao xeque { CASE($by, "genitive") }.
double-check-headline = Xeque duplo
double-check = Só um lance de rei escapa { CASE($first, "genitive") } e { CASE($second, "genitive") }.
kings-touch-headline = Os reis não podem se tocar
kings-touch = Em { $square } o seu rei ficaria junto { CASE($by, "dative") }.
attacked-headline = Essa casa está atacada
attacked = Em { $square } o seu rei levaria xeque { CASE($by, "genitive") }.
guarded-headline = { $kind ->
    [rook] Essa { piece } está defendida
    [queen] Essa { piece } está defendida
    [any] Essa { piece } está defendida
   *[other] Esse { piece } está defendido
}
guarded = Ao capturar, o seu rei levaria xeque { CASE($by, "genitive") }.
castling-headline = Não é possível rocar
castling-out-of-check = O seu rei está sob xeque { CASE($by, "genitive") }.
castling-through-check = O seu rei passaria por { $square }, casa atacada { CASE($by, "instrumental") }.
castling-moved = { $kind ->
    [rook] A sua
    [queen] A sua
    [any] A sua
   *[other] O seu
} { piece } saiu de { $square } no lance { $number }.
castling-rook-taken = A sua torre em { $square } foi capturada no lance { $number }.
castling-never = Na posição inicial, { $by } não tinha direito ao roque desse lado.
en-passant-late-headline = Tarde para o en passant
en-passant-late = Só era possível capturar { $by } logo após o avanço duplo no lance { $number }.
en-passant-headline = Aqui não há en passant
en-passant-no-step = O último lance não foi um avanço duplo { CASE($by, "genitive") }.
en-passant-exposes = Essa captura exporia o seu rei { CASE($by, "dative") }.

## Endings

wins = { Who } { SIDE($name) ->
    [person] vence
   *[other] vencem
}, { $score }
drawn = Empate, { $score }
ending-winner = { SIDE($name) ->
    [person] { $name } vence
   *[side] { Who } vencem
}
ending-draw = Empate
ending-mate-by = Xeque-mate com { $by }.
why = Por quê?
ending-rule = { $rule ->
    [no-move] Cada cruz é uma casa para onde o rei não pode ir.
    [no-mate] A partida empata assim que ninguém mais pode dar mate.
    [repetition] Na terceira vez pode-se pedir empate, e na quinta a partida termina.
    [no-progress] Após 50 lances assim pode-se pedir empate, e com 75 a partida termina.
   *[time] Quem fica sem tempo perde, a menos que o outro lado nunca possa dar mate.
}
score-in-all = hoje · { $score } no total
ending-checkmate = Xeque-mate: { who } { SIDE($name) ->
    [person] leva
   *[other] levam
} xeque { CASE($by, "genitive") }, sem poder capturar, bloquear nem fugir.
ending-double-checkmate = Xeque-mate: { who } { SIDE($name) ->
    [person] leva
   *[other] levam
} xeque { CASE($first, "genitive") } e { CASE($second, "genitive") }, e o rei não tem casa segura.
ending-stalemate = Afogamento: { who } não { SIDE($name) ->
    [person] tem
   *[other] têm
} lance legal e não há xeque.
ending-insufficient-material = Nenhum lado tem material para dar mate.
ending-dead-position = Posição morta: nenhum lado pode dar mate com lances legais.
ending-fivefold = A mesma posição ocorreu cinco vezes.
ending-threefold = A mesma posição ocorreu três vezes.
ending-quiet-moves = Passaram-se { $moves } lances sem captura nem lance de peão.
ending-agreement = Os jogadores concordaram com o empate.
ending-resigned = { Who } { SIDE($name) ->
    [person] abandonou
   *[other] abandonaram
}.
ending-resigned-draw = { Who } { SIDE($name) ->
    [person] abandonou
   *[other] abandonaram
}, mas { rival } não { SIDE($other) ->
    [person] pode
   *[other] podem
} dar mate com lances legais.
ending-timeout = { Who } { SIDE($name) ->
    [person] ficou
   *[other] ficaram
} sem tempo.
ending-timeout-draw = { Who } { SIDE($name) ->
    [person] ficou
   *[other] ficaram
} sem tempo, mas { rival } não { SIDE($other) ->
    [person] pode
   *[other] podem
} dar mate com lances legais.
ending-recorded = Conforme registrado no arquivo.
ending-other-board = O outro tabuleiro decidiu a partida.
ending-entered = O resultado foi anotado; não foi jogado aqui até o fim.
ending-label = { $ending ->
    [checkmate] xeque-mate
    [stalemate] afogamento
    [insufficient-material] material insuficiente
    [dead-position] posição morta
    [fivefold] repetição
    [threefold] repetição
    [seventy-five-moves] regra dos 75 lances
    [fifty-moves] regra dos 50 lances
    [agreement] por acordo
    [resigned] abandono
    [timeout] por tempo
    [other-board] no outro tabuleiro
   *[recorded] { "" }
}

## A FEN, a move or a clock that cannot be read

bad-fen = FEN inválido: { $cause }
fen-empty = o FEN está vazio
fen-too-many-fields = um FEN tem no máximo seis campos
fen-rank-count = o tabuleiro precisa de 8 fileiras separadas por /, não { $ranks }
fen-rank-length = a fileira { $rank } não tem 8 casas
fen-not-a-piece = { $letter } na fileira { $rank } não é uma peça
fen-turn = a vez é “{ $text }”, e não w ou b
fen-castling = os roques “{ $text }” não são KQkq, letras de coluna nem -
fen-en-passant = o campo en passant “{ $text }” não é uma casa nem -
fen-half-moves = o número de meios-lances “{ $text }” é grande demais, ou não é um inteiro a partir de 0
fen-move-number = o número do lance “{ $text }” é grande demais, ou não é um inteiro a partir de 0
no-king = { team } não têm rei
extra-king = { team } têm mais de um rei
too-many-pawns = { team } têm mais de 8 peões
too-many-men = { team } têm mais de 16 peças
pawn-on-back-rank = o peão em { $square } está na primeira ou na última fileira
waiting-side-in-check = { team } estão em xeque, mas jogam { rival }
too-many-checkers = três ou mais peças dão xeque ao mesmo tempo
fen-turn-assumed = o FEN não diz quem joga, então jogam { team }
fen-no-castling-assumed = o FEN não indica roques, então ninguém pode rocar
fen-castling-dropped = o roque { $letter } foi descartado: o rei e as torres não o permitem
fen-en-passant-dropped = a casa en passant { $square } foi descartada: nenhum peão acabou de passar por ela
fen-read-as-chess960 = lido como Xadrez960: um rei ou torre com direito ao roque está fora da casa habitual
move-unreadable = “{ $text }” não é um lance; escreva algo como Cf3, g1f3 ou O-O
move-unreachable = { $text } é ilegal: { $kind ->
    [rook] nenhuma
    [queen] nenhuma
    [any] nenhuma
   *[other] nenhum
} { piece } assim chega a { $square }
move-refused = { $text } é ilegal: { $headline }. { $sentence }
move-ambiguous = { $text } é ambíguo: mais de { $kind ->
    [rook] uma
    [queen] uma
    [any] uma
   *[other] um
} { piece } ({ $origins }) chega a { $square }
move-promotion-missing = { $text } não diz a que o peão é promovido; acrescente =D, =T, =B ou =C
move-promotion-impossible = { $text } é ilegal: só um peão é promovido, e só a dama, torre, bispo ou cavalo
move-pass = { $text } é ilegal: aqui não se pode passar a vez
bad-clock = “{ $text }” não é um ritmo de jogo: { $cause }
clock-unreadable = escreva minutos e depois segundos, como 10, 3+2, 5d3 ou 5b3
clock-no-time = o tempo deve ser maior que zero
clock-no-moves = o número de lances antes de / deve ser 1 ou mais
clock-stage-without-moves = cada período, exceto o último, precisa de um número de lances, como 40/90:30
clock-too-long = passa do limite de 100 horas
bad-name = o nome passa do limite de { $limit } caracteres
invisible-name = um nome precisa de algum caractere visível
bad-chess960-number = um número de Xadrez960 vai de 0 a 959
bad-level = o nível vai de 1 a 10
no-engine-chosen = escolha um programa UCI ou um nível

## Errors and warnings about PGN

pgn-place = linha { $line }, coluna { $column }: { $finding }
pgn-not-a-move = “{ $text }” não é um lance
pgn-not-a-move-or-tag = { $text } não é um lance nem uma etiqueta como [Name "valor"]
pgn-stray-close = este ) não fecha nenhuma variante
pgn-unclosed-comment = o comentário aberto aqui não é fechado
pgn-unclosed-variation = a variante aberta aqui não é fechada
pgn-moves-outside-game = estes lances começam no número { $number }, fora de qualquer partida
pgn-variant = a modalidade “{ $text }” não é aceita, só o xadrez clássico, o Xadrez960, King of the Hill, Three-check, Atomic, Antichess, Crazyhouse, Bughouse, Horde, Racing Kings, Fog of War e Pawn race
pgn-several-readings = a partida não é PGN padrão e admite várias leituras: o lance { $number } pode ser { $one } ou { $other }
pgn-too-many-plies = a partida passa do limite de { $limit } meios-lances
pgn-too-many-tags = a partida passa do limite de { $limit } etiquetas
pgn-too-deep = as variantes se aninham além do limite de { $limit }
pgn-too-long = a partida passa do limite de { $limit } MiB de texto
pgn-too-long-to-export = escrita por inteiro, a partida passaria do limite de { $limit } MiB de texto
pgn-brace-in-comment = este comentário contém { "{" }, então pode faltar { "}" } e haver lances lidos como comentário
pgn-nested-braces = um comentário contém outro, então cada { "{" } recebeu o seu { "}" }
pgn-repeated-tag = a etiqueta { $name } aparece duas vezes e vale a última
pgn-result-at-odds = a etiqueta Result diz “{ $tag }”, mas a partida é lida como { $result }
pgn-moves-passed-over = esta linha tem lances, mas não é de nenhuma partida e foi ignorada
pgn-position-passed-over = esta linha contém uma posição sem lances próprios, e foi ignorada
pgn-comment-passed-over = este comentário não pertence a nenhuma partida e foi ignorado
pgn-moves-after-semicolon = um ; torna comentário o resto da linha, e os lances seguintes não foram jogados; remova-o se eles devem valer
pgn-number-out-of-step = este lance tem o número { $written } em vez de { $due }, então pode haver lances faltando ou repetidos
pgn-result-against-board = a posição final dá o resultado { $result }, mas o do arquivo foi mantido
pgn-archive = isto é um arquivo compactado .{ $ending }; descompacte-o e abra o PGN de dentro
pgn-not-text = isto é um arquivo .{ $ending }, não texto simples; copie os lances ou salve-os como PGN
pgn-escaped-quotes = aqui as aspas estão escritas como no código de uma página, em uma planilha ou em um programa; copie a partida de onde ela aparece como texto simples
pgn-numeric-notation = "{ $text }" é um lance em notação numérica, que não é lida; exporte a partida como PGN, com lances como e4 e Nf3
pgn-foreign-letters = as letras das peças não são inglesas e { $letters } foi lido como K Q R B N
pgn-loose-spelling = alguns lances não estão em notação padrão e foram lidos do único modo legal
pgn-encoding = o texto não é Unicode e parece ser { $name }
pgn-unreadable-encoding = este texto não tem a codificação do resto do arquivo, ou é UTF-16 sem marca de ordem de bytes; salve-o como UTF-8
pgn-garbled-text = algumas letras aqui estão corrompidas, pois não estão em { $name } como o resto do arquivo; talvez ele junte duas codificações
pgn-variation-moved = esta variante não é legal onde está e foi movida para o lance { $number }
pgn-variation-kept-as-text = uma variante foi mantida como comentário, porque { $cause }
pgn-variation-before-any-move = uma variante precisa de um lance antes

## Files

file-trouble = { $name }: { $cause }
not-a-plain-file = não é um arquivo comum
read-only-file = está marcado como somente leitura
damage-no-game = não contém nenhuma partida
damage-several-games = contém várias partidas
damage-cut-short = termina antes do fim da partida
damage-newer = o formato não é a versão { $version }, então precisa de um Offhand mais novo
damage-out-of-range = contém um nome, um número ou uma lista fora dos limites
file-set-aside = Não foi possível ler um arquivo ({ $cause }). Ele foi guardado como { $path }; as partidas estão intactas.
entry-damaged = { $file }, linha { $line }: { $cause }. Essa entrada é ignorada até ser corrigida.
damage-tag = a etiqueta { $name } não faz sentido
damage-no-clock = o lance { $number } não tem leitura do relógio
damage-absurd-clock = o relógio no lance { $number } marca mais do que o ritmo permite
damage-undone-move = o lance desfeito { $cause }
game-unreadable = { $path } não pode ser lido e ficou intacto: { $cause }
game-elsewhere = Essa partida está aberta em outra janela.
game-not-deleted = Não foi possível excluir { $path }: { $cause }
games-not-listed = Não é possível listar { $path }: { $cause }
game-not-saved = offhand: não foi possível salvar esta partida:
file-not-saved = offhand: não foi possível salvar { $path }. Deveria conter:
games-will-not-be-saved = As partidas não serão salvas: { $cause }
no-home-folder = As partidas não serão salvas, pois não há pasta pessoal. Inicie com --data-dir DIR.
settings-unreadable = Não é possível ler { $path }: { $cause }
settings-damaged = settings.toml está danificado na linha { $line } e ficou intacto. Corrija-o ou exclua-o para manter as alterações.
settings-ignored = Ignorado em settings.toml: { $list }.
settings-bad-value = o valor de { $key }
settings-unknown-key = a chave desconhecida { $key }
import-too-large = passa do limite de { $limit } MiB da janela; `offhand check` não tem limite
import-too-many-games = passa do limite de { $limit } partidas da janela
import-cancelled = a leitura foi cancelada
import-nothing = não contém partida nem FEN

## The panel

to-move = { SIDE($name) ->
    [person] Joga
   *[other] Jogam
} { who }
thinking = { $name } está pensando…
check = Xeque.
may-claim = Qualquer um pode reivindicar o empate.
quiet-moves = { $moves } de 50 lances sem captura nem lance de peão.
paused = Em pausa
no-phone = Sem celular
paused-detail = Clique no tabuleiro ou tecle Espaço para continuar.
paused-click = Clique para continuar
adjourned-detail = Pressione Enter para continuar.
checking-result = Verificando o resultado…
checking-result-detail = É empate se { who } não { SIDE($name) ->
    [person] puder
   *[other] puderem
} dar mate.
after-move = Após { $made }
starting-position = A posição inicial
click-to-return = Clique no tabuleiro para voltar à partida.
possible-mate = Um mate possível
when-flag-fell = Quando a seta caiu
card-score = Hoje { $tonight } · No total { $ever }
card-head-to-head = Confronto direto { $ever }
whose-turn-headline = Agora { SIDE($name) ->
    [person] joga
   *[other] jogam
} { who }
whose-turn = { whose-turn-headline }.
not-your-piece = Essa peça é { SIDE($name) ->
    [white] das brancas
    [black] das pretas
   *[person] de { $name }
}.
typing-help = Enter joga; Esc apaga.
not-played = Não jogado
typed-illegal = { $text } é ilegal.
typed-out-of-turn = Enter joga quando for a sua vez.
typed-while-looking-back = Esta é a posição atual. Enter de novo joga aqui.
ask-draw = Concordar com o empate?
ask-draw-detail = Os dois devem aceitar: { $white } e { $black }.
offers = { Who } { $offer ->
    [takeback] { SIDE($name) ->
        [person] pede
       *[other] pedem
    } para voltar o lance
    [rematch] { SIDE($name) ->
        [person] propõe
       *[other] propõem
    } revanche
   *[draw] { SIDE($name) ->
        [person] propõe
       *[other] propõem
    } empate
}
declines = { Who } { SIDE($name) ->
    [person] recusa
   *[other] recusam
} { $offer ->
    [takeback] voltar o lance
    [rematch] a revanche
   *[draw] o empate, e a partida continua
}.
offer-waiting = { Who } { SIDE($name) ->
    [person] deve
   *[other] devem
} responder.
ask-resign = Abandonar a partida?
ask-who-resigns = Quem abandona?
player-resigns = { Who } { SIDE($name) ->
    [person] abandona
   *[other] abandonam
}
same-pair = De novo { $white } e { $black }

## Buttons of the panel

accept = Aceitar
decline = Recusar
play-on = Continuar
undo = Desfazer
redo = Refazer
pause = Pausa
resume = Retomar
draw = Empate
claim = Exigir
resign = Desistir
flip = Girar
hint = Dica
rematch = Revanche
play-from-here = Jogar daqui
show-possible-mate = Ver um mate possível
copy-pgn = Copiar PGN
copy-fen = Copiar FEN
new-game = Nova
games = Partidas
settings = Ajustes

## The computer

hint-piece = Veja { $man }. Outra dica mostra o lance.
hint-move-drop = Ponha em { $square }: { piece }.
hint-drop = Pense em pôr uma peça em { $square }.
hint-move = Mova { $man } para { $square }.
hint-mate = { $advice } { $moves ->
    [1] É xeque-mate.
   *[other] Força mate em { $moves } lances.
}
hint-gain = { $advice } Ganha { $victim }{ for-price }.
coach-headline = Tem certeza?
think-again = Pensar mais
play-anyway = Jogar assim
engine-headline = { $name } não pode jogar
engine-trouble = { $path } { $fault }. A partida está guardada.
engine-not-chosen = consta no arquivo desta partida, mas só é executado se você o escolher em Nova
engine-cannot-start = não pôde ser iniciado: { $cause }
engine-not-an-engine = não responde como um motor UCI
engine-crashed = parou de funcionar
engine-hung = parou de responder
engine-flooded = escreve muito mais do que um motor diria
engine-no-chess960 = não joga Xadrez960
engine-illegal-move = escolheu “{ $text }”, que não é um lance legal
engine-last-words = { $fault }, e por último disse "{ $words }"
use-built-in = Usar o motor embutido
try-again = Tentar de novo

## Notices

note = Nota: { $warning }.
save-trouble = Não foi salvo em { $cause }. Continue; uma nova tentativa está em curso.
denied-too-long = A partida chegou ao limite de { $limit } meios-lances.
denied-waiting = Não é possível jogar com um diálogo aberto.
denied-not-yours = Isso cabe ao outro jogador.
copied = { $what } copiado.
not-copied = Não foi possível copiar o { $what }: { $cause }
nothing-to-paste = Não há texto para colar. Copie antes um PGN ou um FEN.
the-clipboard = A área de transferência
that-game = Essa partida
copy-saved = Salvo como { $path }
copy-not-saved = Não foi possível salvar { $path }: { $cause }
saving-stopped = Interrompido, então { $path } não foi salvo.
copy-over-opened-file = Não foi salvo: { $path } foi aberto aqui e nunca é sobrescrito. Escolha outro nome.

## Dialogs

cancel = Cancelar
done = Pronto
close = Fechar
reading = Lendo…
games-so-far = { game-count } até agora
waiting-title = Escolha um arquivo
waiting-detail = O diálogo de arquivos do sistema está aberto e os relógios esperam. Se não o encontrar, Cancelar volta à partida.
no-file-chosen = Nenhum arquivo escolhido. Se nenhum diálogo abriu, instale o zenity.
chess-games = Partidas de xadrez
all-files = Todos os arquivos
replace-title = Substituir a partida em curso?
replace-saved = Ela está salva e pode ser retomada em Partidas.
replace-not-saved = Os últimos lances não estão salvos.
keep-playing = Continuar
replace = Substituir
rename-title = Quem joga aqui?
rename = Renomear

## A new game

play = Jogar
with-friend = Um amigo aqui
with-friend-detail = Uma tela, duas pessoas
with-phone = No celular
with-phone-detail = Basta ler um código
with-computer = O computador
with-computer-detail = Dez níveis
players = Jogadores
toss-for-sides = Sortear as cores
game = Jogo
chess = Xadrez
chess-rule = As regras de sempre. O mate vence.
games-for-teams = Em equipes, com celulares ou o computador
games-for-two = Para dois
other-games = Outros jogos…
chess960-rule = As peças começam embaralhadas.
odds-and-set-up = Vantagem e posição
level-suits = Pela sua última partida contra o computador, o nível { $level } deve servir.
level-to-start = Começando agora? Tente o 1. Se você joga de vez em quando, o { $level }.
person = Aqui
computer = Computador
hints = Dicas
coach = Treinador
match-me = No meu nível
match-me-detail = Agora nível { $level }: sobe um se você vencer e desce um se perder
other-engine = Outro…
other-engine-detail = Qualquer programa UCI, como o Stockfish
engine-path = Caminho
engine-wanted = Digite ou cole o caminho do programa.
clock = Relógio
no-clock = Sem
custom-clock = Outro
both = Ambos
unequal = Desigual
clock-help = Minutos e segundos: 3+2 soma 2 s por lance, 5d3 espera 3 s, 5b3 devolve até 3 s (Bronstein) e 40/90+30:30+30 tem dois períodos.
start = Início
chess960 = Xadrez960
from-fen = De um FEN
chess960-number = Número de 0 a 959, ou vazio para sortear
fen-wanted = Digite ou cole um FEN.
odds = Vantagem
odds-choice = { $odds ->
    [pawn] Peão
    [knight] Cavalo
    [rook] Torre
    [queen] Dama
    [adaptive] Adaptável
   *[none] Sem
}
gives-odds = Dão { team }
odds-adapt = Cada vitória move a vantagem um passo a favor de quem perde.
not-yet = Ainda não: { $cause }.

## The list of games

name = Nome
saved-games = Salvas
opened-file = Arquivo aberto
open-file = Abrir…
several-games = Várias partidas
paste = Colar
no-games = Ainda não há partidas. Cada uma é salva desde o primeiro lance.
game-count = { $games } { $games ->
    [one] partida
   *[other] partidas
}
some-games = { $shown } de { game-count }
filter-any = Tudo
period = { $period ->
    [today] Hoje
    [week] Últimos 7 dias
   *[month] Últimos 30 dias
}
filter-by = { $facet ->
    [person] Pessoa
    [result] Resultado
    [game] Jogo
    [opening] Abertura
   *[date] Data
}
move-count = { $moves } { $moves ->
    [one] lance
   *[other] lances
}
unfinished = inacabada
untimed = sem relógio
unreadable = Ilegível
replay = Rever
delete = Excluir
delete-for-good = Excluir esta partida de vez?
keep = Manter

## Settings

board = Tabuleiro
theme-wood = Madeira
theme-slate = Ardósia
piece-set = { $set ->
    [modern] Modernas
   *[classic] Clássicas
}
look-light = Claro
look-dark = Escuro
look-around = Em volta do tabuleiro
settings-play = Jogo
settings-look = Aparência
theme-plum = Ameixa
theme-sea = Mar
theme-club = Clube
theme-high-contrast = Contraste
seating = Lugares
seating-white-below = Brancas embaixo
seating-black-below = Pretas embaixo
seating-turning = Girar a cada lance
seating-face-to-face = Frente a frente
sound = Som
volume = { $percent ->
    [0] Não
   *[other] { $percent }%
}
language = Idioma
language-of-system = Sistema
notation = Peças na lista de lances
notation-local = Letras portuguesas
notation-english = Letras inglesas
notation-figurines = Figuras
text-size = Tamanho do texto, se couber na janela
setting-move-marks = Marcar lances possíveis
setting-coordinates = Coordenadas
setting-animation = Animação
setting-always-queen = Promover sempre a dama
setting-explanations = Explicar lances ilegais

## The list of keys

keys = Teclas
key-ctrl = Ctrl
key-shift = Shift
key-space = Espaço
key-home = Home
key-end = End
key-delete = Delete
keys-typed-move = Cf3, g1f3, 0-0
help-typed-move = Digitar um lance; Enter joga
keys-draw-arrow = Botão direito
help-draw-arrow = Desenhar seta ou círculo
keys-tab = Tab, Shift+Tab
help-tab = Controle seguinte ou anterior
keys-escape = Esc
help-escape = Cancelar, ou sair de uma variante
keys-scroll = PgUp, PgDn
help-scroll = Rolar, ou percorrer uma lista
help-first = Ir ao início
help-back = Um lance atrás
help-forward = Um lance à frente
help-last = Ir ao último lance
help-flip = Girar o tabuleiro
help-undo = Desfazer
help-redo = Refazer
help-pause = Parar ou retomar os relógios
help-draw = Propor ou exigir empate
help-hint = Uma dica, se estiverem ativas
help-games = Partidas salvas
help-keys = Esta lista
help-open-file = Abrir um arquivo
help-save-copy = Salvar uma cópia
help-paste = Colar um PGN ou um FEN
help-full-screen = Tela cheia
help-quit = Sair

## The terminal

cannot-write-output = não é possível escrever a saída: { $cause }
warning = aviso
game-number = partida { $number }
enter-result = Anotar o resultado { $score }
skip = Pular
play-again = Jogar de novo
undo-result = Anular resultado
final-table = O pódio
save-table = Salvar imagem
end-evening = Encerrar a noite
new-evening = Outra noite
resume-evening = Continuar { $date }: { $names }
evening-too-few = Uma noite precisa de três jogadores ou mais.
team-too-few = Uma equipe precisa de duas pessoas.
votes-are = Os votos: { $moves }.
votes-so-far = Votos: { $votes } de { $voters }.
how-to-vote = Para votar, faça um lance.
you-voted = Você votou em { $chosen }, e ainda pode mudar.
asks-to-wait = { $name } pede que você espere.
says-wait = { $name } diz “espere”.
asks-for-man = { $name } precisa de: { piece }.
wish-man = Pedir ao parceiro: { piece }
wish-wait = Espere
not-named = A mão só move a peça que o cérebro disse.
brain-said = { $brain } diz “{ piece }”, e { $hand } move.
brain-awaited = { $brain } diz uma peça para { $hand } mover.
name-a-piece = Diga uma peça para { $hand } mover.
you-said = Você disse “{ piece }”, e { $hand } move.
next-partner =
    { $role ->
        [brain] Você é o cérebro, e { $name } a mão
        [hand] Você é a mão, e { $name } o cérebro
       *[partner] Você joga com { $name }
    }
other-board = O outro tabuleiro
the-room = A sala
format-not-for-game = esse formato não serve para esse jogo: a australiana tem o seu e não admite Chess960, e equipes não jogam na névoa
bughouse-needs-evening = a australiana é jogada em dois tabuleiros: indique os jogadores com --evening
bughouse-too-few = São precisos quatro. O computador pode completar.
evening-next = A seguir: { $white } – { $black }
evening-challenger = A seguir: { $name } contra quem ficar
evening-last-game = Esta é a última partida.
evening-won = { $count ->
    [1] { $names } vence a noite
   *[other] { $names } dividem a vitória
}
evening-full = Uma noite comporta { $limit } jogadores.
evening-size = --evening precisa de { $fewest } a { $most } nomes, separados por vírgulas
evening-name-twice = --evening precisa de um nome próprio para cada jogador, e "{ $name }" não é
evening-chess960-number = uma noite sorteia a posição de cada partida, então --chess960 não leva número
bad-format = "{ $text }" não é um formato; os formatos são { $known }
bad-number = { $flag } precisa de um número de 1 a { $most }, não "{ $text }"
rounds-need-swiss = --rounds vale só para --format swiss
show-code = Mostrar um código
end-invitation = Encerrar o convite
phone-away = { $name } (ausente)
remove-phone = Remover o celular de { $name }
claim-question = Outro aparelho pede para ser { $name }. Está certo?
allow = Permitir
claim-namesake = Outra pessoa com esse nome
name-corrected = { $former } agora se chama { $name }.
page-who-are-you = Quem é você?
page-join = Entrar
page-just-watch = Só assistir
page-change-name = Escolha seu nome
page-not-joined = Não deu certo. Talvez não caiba mais um celular.
page-claim-waiting = Esse nome está em uso, então o anfitrião está sendo consultado.
page-claim-refused = O anfitrião recusou.
page-thats-me = Sou eu: { $name }
page-play-as = Jogar como { $name }
fen-example = { $fault }. Um FEN é assim: "{ $example }", com as aspas
fen-and-number = indique --fen ou um número para --chess960, não ambos
depth-too-large = a profundidade passa do limite de { $limit }
no-arbiter = o sistema não executou a busca do árbitro
bad-language = --language espera um de { $known }, não “{ $text }”
no-display = não foi possível abrir nenhuma tela. Inicie o Offhand num ambiente gráfico, com DISPLAY ou WAYLAND_DISPLAY definido. No X11, ele também precisa da libxkbcommon-x11; `offhand --help` lista os comandos que não precisam de tela
no-driver = nenhum driver gráfico pôde ser iniciado. Instale o driver mais recente para a sua placa
no-driver-on-linux = nenhum driver gráfico pôde ser iniciado. Instale um driver Vulkan ou OpenGL para a sua placa, ou um por software (no Debian ou Ubuntu: apt install mesa-vulkan-drivers)
no-fonts = este sistema não tem nenhuma fonte. Instale qualquer uma (no Debian ou Ubuntu: apt install fonts-dejavu-core)
render-failed = o driver gráfico falhou e a janela foi fechada. Inicie o Offhand de novo para continuar a partida. O driver disse: { $cause }
crashed = algo deu errado e a janela foi fechada. Abra o Offhand de novo para continuar a partida

## A review's sentences

review-only-move = { $made } era o único bom lance, e não era fácil de ver.
for-price = { $price ->
    [pawn] {" "}por um peão
    [knight] {" "}por um cavalo
    [bishop] {" "}por um bispo
    [rook] {" "}por uma torre
   *[none] {""}
}
rival-can = { rival } { SIDE($other) ->
    [person] pode
   *[side] podem
}
review-mate = { $made } deixa { rival } { $moves ->
    [1] dar mate na hora com { $reply }
   *[other] forçar mate em { $moves } lances, começando por { $reply }
}.
review-doomed = Após { $made }, { rival-can } { $moves ->
    [1] dar mate com { $reply }
   *[other] forçar mate em { $moves } lances, começando por { $reply }
}.
review-hanging = Após { $made }, { $victim } fica sem defesa, e { rival-can } capturar com { $by }.
review-cheap = Após { $made }, { rival-can } capturar { $victim } com { $by }, que vale menos.
review-ignored = { $made } ignora a ameaça: { rival-can } capturar { $victim } com { $by }.
review-fork = { $made } permite um garfo: após { $line }, { $by } ataca ao mesmo tempo { $one } e { $other }.
review-skewer = { $made } permite um espeto: após { $line }, { $front } sai da frente e { $by } captura { $back }.
review-discovery = { $made } permite um ataque descoberto: { $line } abre o caminho { CASE($by, "genitive") } { CASE($target, "dative") }.
review-pin = { $made } perde por uma cravada: após { $line }, { $pinned } está sob ataque e não pode sair, pois { $by } mira { $behind }.
review-pinned-guard = { $made } perde por uma cravada: após { $line }, { $pinned } não pode capturar, pois { $by } mira { $behind }.
review-costs = Isso custa { $victim }.
review-trapped = { $made } deixa sem saída { $victim }: após { $line }, não há casa segura.
review-promotion = { $made } deixa um peão ser promovido, com { $line }.
review-material = { $made } deixa { rival } ganhar { $victim }{ for-price }, { $reach ->
    [whole] com
   *[start] começando por
} { $line }.
review-missed = { $made } deixa passar { $motif ->
    [fork] um garfo
    [pin] uma cravada
    [skewer] um espeto
    [discovery] um ataque descoberto
   *[none] uma chance
}: { $better } ganhava { $victim }{ for-price }.
review-not-taken-back = { $made } deixa de recapturar { $victim } com { $better }.
review-missed-promotion = { $made } perde a chance de promover um peão, começando por { $better }.
review-missed-mate = { $made } deixa escapar { $moves ->
    [1] o mate com { $better }
   *[other] um mate em { $moves } lances, começando por { $better }
}.
review-stalemate = { $made } afoga o rei, e é empate.
review-draws = { $made } deixa escapar a vitória: { draw-rule }.
review-praise = Muito bem: { $made } capturou { $victim }.
review-only-draws = { $made } permite o empate: { draw-rule }.
review-allows-draw = { $made } deixa escapar a vitória: após { $line }, { draw-rule }.
draw-rule = { $rule ->
    [stalemate] é empate por afogamento
    [repetition] a mesma posição ocorreu três vezes, e é empate por repetição
    [fifty-moves] passaram-se cinquenta lances sem captura nem lance de peão, e é empate por essa regra
   *[material] nenhum lado tem material para dar mate, e é empate
}
review-position = { $made } { $change ->
    [ahead-to-level] deixa escapar a vantagem
    [ahead-to-behind] entrega a vantagem para { rival }
    [behind] deixa { rival } melhor
   *[worse] facilita as coisas para { rival }
}.
review-better = Era melhor { $better }.
review-misses = { $made } deixa escapar { $what ->
    [mate] um mate
    [win] uma vitória
    [promotion] a chance de promover
    [recapture] a chance de recapturar
   *[material] a chance de ganhar uma peça ou um peão
}.
review-attack = A resposta é { $reply }, que ataca { $target }.
review-missed-attack = Era melhor { $better }, atacando { $target }.
review-turned-here = A partida virou aqui.
engine-no-score = não dá avaliação com os lances
bad-seconds = --seconds espera um número de 0 a { $most }, não “{ $text }”
analysis-engine-trouble = { $path } { $fault }. Apague o caminho do motor em Ajustes para usar o embutido.

## After the game

review = Revisar
stop-review = Parar ({ $percent }%)
review-again = Revisar de novo
next-mistake = Próximo erro
show-me = Mostrar
show-answer = Solução
find-better = Melhorar
try-another = Tentar outro
back-to-game = Voltar à partida
marked-move = { $mark ->
    [blunder] { $made } é um erro grave
    [mistake] { $made } é um erro
    [inaccuracy] { $made } é uma imprecisão
    [only-move] { $made } foi bem achado
   *[doomed] Após { $made }
}
accuracy = { $name }: { $accuracy }% de precisão
fault-count = { $count } { $mark ->
    [blunder] { $count ->
        [one] erro grave
       *[other] erros graves
    }
    [mistake] { $count ->
        [one] erro
       *[other] erros
    }
   *[inaccuracy] { $count ->
        [one] imprecisão
       *[other] imprecisões
    }
}
game-turned = A partida virou em { $made }.
how-often = { $times ->
    [1] uma vez
   *[other] { $times } vezes
}
lesson = { $name }: { how-often } { $habit ->
    [hanging] uma peça ficou onde podia ser capturada. Antes de jogar, veja o que fica sem defesa.
    [threat] uma ameaça ficou sem resposta. Após cada lance adversário, veja o que ele ataca.
    [mate] um lance permitiu o mate. Veja os xeques do adversário antes de jogar.
    [missed-mate] havia um mate possível. Veja cada um dos seus xeques.
    [missed] havia uma peça ou um peão a ganhar. Veja cada uma das suas capturas.
    [draw] uma vitória virou empate. Em vantagem, cuidado com afogamento e repetição.
   *[tactic] um lance permitiu uma tática. Cuidado com peças soltas ou na mesma linha.
}
what-follows = O que pode vir após { $made }
retry-headline = Encontre um lance melhor
retry-detail = Aqui { who } { SIDE($name) ->
    [person] jogou
   *[other] jogaram
} { $made }. Faça outro lance no tabuleiro.
retry-judging = Analisando { $made }…
retry-good = Bem achado
retry-good-detail = { $made } é um bom lance aqui.
retry-poor = Este não
retry-as-played = { $made } é o lance que foi jogado.
retry-poor-detail = A { $made } segue-se { $reply }. Há um lance melhor.
comment = Comentário
annotate = Anotar
annotate-title = Neste lance
help-annotate = Comentar ou marcar um lance
mark = Sinal
best-lines = Linhas
play-on-detail = Os nomes e os lances feitos são mantidos. A nova partida não conta no placar.
place-among = { $place } de { $count }
no-mark = Nada
this-line = Esta variante
promote-line = Promover a variante
delete-from-here = Excluir daqui
play-a-friend = Contra um amigo
play-the-computer = Contra o nível { $level }
analysis-engine = Caminho de um programa UCI para revisões e linhas, se não for o motor embutido
keep-copy-title = Manter as alterações?
keep-copy-detail = Você acrescentou algo à partida aberta. O arquivo nunca é alterado, mas uma cópia pode ficar em Partidas.
keep-copy = Manter cópia
drop-changes = Descartar
help-review = Revisar, ou próximo erro
help-evaluation = As melhores linhas do motor
help-line-above = Variante acima, ou rolar
help-line-below = Variante abaixo, ou rolar
help-delete = Excluir uma variante daqui

## A guest

own-screen = Outra tela
play-here = Jogar aqui
other-device = Outro aparelho
show-link = Ver o link
copy-link = Copiar link
link-copied = Link copiado.
other-address = Outro endereço
withdraw = Retirar
invite-title = Jogar em outra tela
invite-seat = { $name }: leia isto com um celular no mesmo Wi-Fi. Não é preciso instalar nada.
invite-watchers = Todos os lugares estão ocupados. Quem ler isto pode assistir.
invite-overdue = Ninguém ainda? Costuma ser o firewall deste computador, ou um Wi-Fi de visitantes que isola os aparelhos. Libere o Offhand no firewall, ou conecte os dois ao ponto de acesso de um celular.
invite-windows-firewall = Se o Windows perguntar se o Offhand pode usar a rede, permita em redes privadas e públicas.
invite-failed = Ninguém pode entrar: { $cause }.
this-wifi = Este Wi-Fi
anywhere = Qualquer rede
invite-far-seat = Envie este link para { $name }, onde quer que esteja. Não é preciso instalar nada.
tunnel-consent = A partida passaria pelos servidores de { $operator }, que poderia ler a partida e o link. Nada foi enviado ainda.
tunnel-agree = Pode ser
tunnel-starting = Criando um link que funcione em qualquer rede…
tunnel-connecting = O link já tem nome. Pode levar um minuto para responder…
tunnel-restarting = O túnel fechou e está sendo reaberto…
tunnel-same-link = O túnel caiu e já voltou. O link é o mesmo.
tunnel-new-link = O link mudou. Envie o novo; com "Sou eu" cada um retoma o seu lugar.
tunnel-failed = Não há link para qualquer rede: { $cause }. O deste Wi-Fi continua valendo.
tunnel-no-program = é preciso cloudflared ou ssh, e nenhum está instalado
tunnel-exited = { $program } parou dizendo "{ $words }"
tunnel-no-address = { $program } não deu um endereço a tempo, e a última mensagem foi "{ $words }"
tunnel-no-answer = o endereço de { $operator } não responde ({ $words })
bad-public-url = --public-url precisa de um endereço como https://chess.example.org, não "{ $text }"
no-network = este computador não está em nenhuma rede. Conecte-se a um Wi-Fi ou ponto de acesso
use-this-network = Usar esta rede
other-network = Este computador está agora em outra rede. Nenhum celular pode entrar até você permitir no convite.
invitation-lapsed = o convite terminou, pois ninguém o usou por doze horas
port-in-use = outro programa usa { $address }. Feche-o, ou indique outra porta em --listen
not-our-address = { $address } não é um endereço deste computador
cannot-listen = não é possível escutar em { $address }: { $cause }
cannot-invite = o sistema recusou: { $cause }
bad-listen = --listen espera um endereço e uma porta, como 192.168.1.20:7464, não “{ $text }”
seat-taken-twice = --invite e o computador não podem ter o mesmo lado
guest-joined = { Who } { SIDE($name) ->
    [person] entrou
   *[other] entraram
}.
guest-awaited = { Who } ainda não { SIDE($name) ->
    [person] entrou
   *[other] entraram
}.
guest-away = { Who } { SIDE($name) ->
    [person] está
   *[other] estão
} sem conexão.

## The guest's page

moves = Lances
take-back = Voltar lance
page-your-move = Sua vez
page-your-turn = Sua vez
page-your-name = Seu nome
page-not-yours = Essa peça não é sua
page-recolored = Se brancas e pretas parecerem iguais, desative o modo escuro no menu do navegador.
page-premove-dropped = Seu lance antecipado já não era legal
page-held = Um momento
page-held-detail = Há um diálogo aberto no computador e os relógios esperam.
page-watching = Você está assistindo.
page-more = Mais
page-flip = Virar o tabuleiro
page-not-saved = Não foi possível obter isso agora.
page-saved = Se o navegador avisar, mantenha o arquivo. Se nada foi salvo, abra esta página no navegador do celular.
page-sending = A caminho, e guardado até chegar.
page-connecting = Conectando…
page-no-game = Nenhuma partida agora
page-lost =
    Reconectando…
    A partida está segura no computador.
page-offline =
    Reconectando…
    Este aparelho está sem conexão. Verifique o Wi-Fi.
page-gone =
    O computador não responde
    O convite pode ter terminado. Peça um novo código ou espere aqui.
page-refused =
    Este link não funciona
    Leia de novo o código no computador.
page-full =
    Há espectadores demais
    Esta página tentará de novo.
page-ended =
    O convite terminou
    Leia um novo código para jogar de novo.

## For a screen reader

square-with = { $square }, { $piece }
colored-piece = { piece } { $color ->
    [white] { $kind ->
        [rook] branca
        [queen] branca
        [any] branca
       *[other] branco
    }
   *[black] { $kind ->
        [rook] preta
        [queen] preta
        [any] preta
       *[other] preto
    }
}
square-empty = { $square }, vazia
square-selected = selecionada
square-reachable = lance possível
unavailable = indisponível
piece-taken = { piece }
spoken-move = { $name }: { piece } de { $from } para { $to }.
in-pocket = { $piece }, { $count } na reserva
spoken-drop = { $name }: põe { piece } em { $to }.
spoken-capture = { $name }: { piece } de { $from } captura { $taken } em { $to }.
spoken-short-castling = { $name }: roque pequeno.
spoken-long-castling = { $name }: roque grande.
spoken-promotion = É promovido a { piece }.
spoken-selected = Seleção: { $square }. Pode ir para { $squares }.
spoken-stuck = Seleção: { $square }. Não tem lances.
spoken-promotion-choice = Escolha: { $choices }.
spoken-low-time = { $name }: resta pouco tempo.
spoken-clock = { $name }: { $time }.
spoken-no-clocks = Esta partida não tem relógios.
swap-sides = Trocar de lado
help-read-clocks = Ler os relógios
help-read-white = Onde estão as brancas
help-read-black = Onde estão as pretas
help-focus-board = Levar o teclado ao tabuleiro

## Setting up a position

set-up = Montar
help-set-up = Montar uma posição
clear = Limpar
reset = Inicial
move-pieces = Mover
remove-pieces = Remover
may-castle = Roque para { team }
en-passant = En passant
editor-help = Clique numa peça e depois nas casas, ou arraste. Arraste para fora para remover.
editor-game-over = Nesta posição a partida terminou.
play-friend = Com um amigo
play-computer = Com o computador
analyse = Analisar

## Practice

other-side = O outro lado é jogado por
a-friend = Um amigo
next = Próximo
your-mistakes = Seus erros ({ $count })
no-mistakes = Revise uma das suas partidas para treinar aqui os erros dela.
goal-mate = Dê xeque-mate.
goal-mate-in = Dê mate em { move-count }.
goal-promote = Promova um peão e conserve a nova peça.
goal-hold = Segure o empate por { $moves } lances.
goal-improve = Aqui { team } jogaram { $made }. Encontre um lance melhor.
drill-reached = Muito bem
drill-moves = Você levou { move-count }. O seu recorde é { $best }.
drill-slipped = Assim escapa
slip-no-mate = Após { $made } e { $reply }, não há mate até o lance { $moves }.
slip-lost = Após { $made }, o adversário vence com { $reply }.
slip-taken = Após { $made }, { $reply } captura { $taken } e a vitória se vai.
slip-drawn = Após { $made }, o adversário se salva com { $reply }.
drill-title = { $drill ->
    [back-rank] O mate do corredor
    [arabian] Torre e cavalo
    [two-rooks] Duas torres
    [queen] Rei e dama
    [rook] Rei e torre
    [square-run] Fuja do rei
    [square-catch] Alcance o peão
    [sixth-rank] Rei na sexta fileira
    [rook-pawn] Pare um peão de torre
    [opposition-win] Tome a oposição
    [opposition-hold] Mantenha a oposição
    [smothered] Mate sufocado
    [anastasia] O mate de Anastasia
    [boden] O mate de Boden
    [breakthrough] Três peões contra três
    [reti] O rei de Réti
    [queen-against-pawn] Dama contra peão
    [two-bishops] Dois bispos
    [philidor] A defesa de Philidor
    [lucena] A posição de Lucena
    [bishop-and-knight] Bispo e cavalo
   *[mistake] Um dos seus erros
}
drill-tip = { $drill ->
    [back-rank] Os próprios peões prendem o rei.
    [arabian] O cavalo pode defender a torre e a saída do rei ao mesmo tempo.
    [two-rooks] Uma torre corta uma linha enquanto a outra dá xeque na seguinte.
    [queen] Fique a um salto de cavalo do rei, deixe-lhe duas casas e traga o seu rei.
    [rook] Cerque o rei com a torre e dê xeque quando os reis estiverem frente a frente.
    [square-run] O rei só alcança o peão de dentro do quadrado. Não lhe dê tempo.
    [square-catch] Imagine um quadrado do peão até a última fileira e entre nele.
    [sixth-rank] Vá com o rei para o lado, para escoltar o peão.
    [rook-pawn] Nenhum peão tira o seu rei desse canto.
    [opposition-win] Ponha o rei à frente do peão, diante do outro, e mova o peão por último.
    [opposition-hold] Fique diante do outro rei, com uma casa no meio, e faça-o ceder.
    [smothered] Faça uma peça preta ocupar a última casa livre do rei.
    [anastasia] O cavalo vigia as duas saídas, então abra a coluna.
    [boden] Dois bispos cruzam fogo assim que um peão é desviado.
    [breakthrough] Entregue dois peões, começando pelo do meio, e o terceiro passa.
    [reti] Pela diagonal, o rei persegue um peão e se aproxima do outro.
    [queen-against-pawn] Dê xeques até o rei bloquear o peão e aproxime o seu rei um passo.
    [two-bishops] Lado a lado, os bispos são um muro. Leve o rei a um canto.
    [philidor] Guarde a sua terceira fileira até o peão chegar nela e dê xeques por trás.
    [lucena] Afaste o rei com um xeque e ponha a torre na quarta fileira como escudo.
    [bishop-and-knight] O mate só acontece num canto da cor do bispo.
   *[mistake] Veja cada xeque, captura e ameaça, dos dois lados.
}

## Sharing, and choosing a file

share = Enviar
help-share = Enviar partida ou imagem
share-game = A partida inteira
share-position = A posição no tabuleiro
save-as = Salvar { $format }…
copy-picture = Copiar imagem
picture-copied = Imagem copiada.
saving-picture = Desenhando a partida… { $percent }%
stop = Parar
pictures = Imagens
open = Abrir
save = Salvar
bad-picture-ending = o nome deve terminar em .png, .svg ou .gif
output-is-input = é o arquivo que está sendo lido
bad-game-number = --game espera um número a partir de 1, não “{ $text }”
too-few-games = só tem { game-count }

## A side inside a sentence, where it may stand in for a name

who = { SIDE($name) ->
    [white] as brancas
    [black] as pretas
   *[person] { $name }
}
Who = { SIDE($name) ->
    [white] As brancas
    [black] As pretas
   *[person] { $name }
}
rival = { SIDE($other) ->
    [white] as brancas
    [black] as pretas
   *[person] { $other }
}
team = { SIDE($side) ->
    [white] as brancas
    [black] as pretas
   *[person] { $side }
}

## People and evenings.

people = Pessoas
everyone = Mostrar todos
no-people = Ainda não há ninguém. Digite um nome em uma nova partida, e essa pessoa terá uma página.
people-full = A lista comporta { $limit } pessoas. A partida é salva com o nome novo, mas para incluí-lo é preciso tirar alguém.
merge-with = Unir com { $name }
next-color = Mudar a cor
also-called = Em partidas antigas:
take-off-list = Tirar da lista
person-removed = { $name } saiu da lista. As partidas ficam, e digitar o nome traz tudo de volta.
drills-done = Exercícios feitos: { $count }
gives-to-others = Vantagem dada. Se os dois dão, vale a diferença.
no-games-yet = Ainda não há partidas.
best-level-beaten = Melhor computador vencido
among-friends = Entre amigos
game-result = { $result ->
    [won] Vitória
    [lost] Derrota
    [white] Vitória das brancas
    [black] Vitória das pretas
    [drawn] Empate
   *[unfinished] Inacabada
}
habit = { $habit ->
    [hanging] Peças sem defesa
    [threat] Ameaças sem resposta
    [mate] Mates permitidos
    [missed-mate] Mates não vistos
    [missed] Capturas não vistas
    [draw] Vitórias que viraram empate
   *[tactic] Táticas permitidas
}
commonest-mistake = O erro mais frequente: { $times } vezes nas últimas { $games } partidas revisadas.
favourite = Gosta de jogar: { $what }
mean-accuracy = Precisão recente
wins-in = Vitórias: { $won } em { $games }
puzzles-solved = Resolvidos: { $count }
this-month = { $change } em 30 dias
games-since = { game-count } desde { $date }
edit = Editar
openings = Aberturas
against = Contra
won-drawn-lost = vitórias { $won }, empates { $drawn }, derrotas { $lost }
recent-games = Partidas recentes
who-practises = Quem está treinando
now-practising = Agora quem pratica é { $name }. Isso muda em Aprender.
that-is-me = Sou eu
with-evening = Uma noite
with-evening-detail = De três a 32
tonight = Hoje à noite
their-odds = Conforme cada um
points = Pontos
half-a-point = ½ ponto
points-won =
    { $count ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
add = Incluir
add-a-player = Quem joga?
player-back = { $name } voltou
player-sits-out = { $name } descansa ou vai embora
player-leaves = Tirar { $name } da tabela
game-of = Partida { $number } de { $total }
evening-game = Partida { $number }
evening-for = Uma noite para { $count }
scan-to-join = Escaneie e escolha seu nome
scan-to-join-detail = Quem não tem celular joga nesta tela ou num tabuleiro de madeira.
how-long = Quanto tempo vocês têm?
evening-length =
    { $minutes ->
        [30] 30 min
        [60] 1 hora
        [90] 1½ hora
        [120] 2 horas
       *[other] Sem limite
    }
what-to-play = O que vamos jogar?
format-title =
    { $format ->
        [arena] Arena
        [swiss] Suíço de { $rounds }
        [everyone] Todos com todos
        [twice] Ida e volta
        [winner] Quem vence fica
        [bughouse] Australiana
        [hand] Mão e cérebro
        [vote] A sala vota
       *[simul] Simultânea
    }
format-detail =
    { $format ->
        [arena] Outro adversário assim que terminar
        [swiss] Pontuações parecidas, sem repetir
        [everyone] Cada dupla joga uma vez
        [twice] Cada dupla joga com as duas cores
        [winner] Um tabuleiro e uma fila
        [bughouse] O que você captura vai para o parceiro
        [hand] O cérebro diz uma peça e a mão a move
        [vote] Cada um propõe um lance e vale o mais votado
       *[simul] O primeiro nome joga em todos os tabuleiros
    }
about-minutes = Cerca de { $minutes } minutos
about-hours = Cerca de { $hours } horas
about-games-each =
    { $games ->
        [one] Uma partida para cada
       *[other] Umas { $games } partidas para cada
    }
ends-about = Termina por volta de { $time }
start-evening = Começar
evening-terms = Como se joga
format = Formato
rounds = Rodadas
boards = Mesas
on-screens = Celulares e esta tela
on-wooden-boards = Todos de madeira
plays-on =
    { $place ->
        [wooden] { $name } joga num tabuleiro de madeira
        [phone] { $name } joga no celular
       *[screen] { $name } joga nesta tela
    }
simul-giver = Quem joga contra todos
simul-position = Uma posição inicial em FEN, se quiser
swiss-round = Rodada { $round } de { $rounds }
games-played = { $played } de { $total } partidas jogadas
minutes-left =
    { $minutes ->
        [one] Último minuto
       *[other] Faltam { $minutes } minutos
    }
evening-time-up = Acabou o tempo: últimas partidas
evening-paused = Pausa para todos
games-going-on =
    { $games ->
        [one] Uma partida em andamento
       *[other] { $games } partidas em andamento
    }
waiting-for = Esperando { $names }
waiting-for-many = Esperando { $count } jogadores
on-wooden-board = No tabuleiro de madeira
at-the-screen = Nesta tela
start-games = Começar as partidas
pause-all = Pausar tudo
resume-all = Retomar
all-boards = Tabuleiros
the-table = Tabela
save-sheet = Folha para imprimir
late = Atrasou?
late-detail = Escaneie e entre.
tie-break =
    { $kind ->
        [direct] à frente pelo confronto direto
        [buchholz] à frente por adversários mais fortes (Buchholz)
       *[sonneborn] à frente por vencer os mais fortes (Sonneborn–Berger)
    }
level-with = Com os mesmos pontos de { $name }, e { $how }
award-mate = Mate mais rápido
award-mate-detail = { $name }, no lance { $moves }
award-upset = Maior zebra
award-upset-detail = { $winner } venceu { $loser }
award-comeback = Melhor virada
award-comeback-detail = { $name } venceu com { $pawns } pontos de material a menos
award-longest = Luta mais longa
ready = Pronto
sit-out = Ficar de fora
come-back = Voltei
claim-win = Pedir vitória
ask-claim-win = Seu adversário sumiu há dois minutos. Ficar com o ponto?
result-won = Venci
result-lost = Perdi
ask-result = Registrar este resultado?
next-game =
    { $color ->
        [white] Você joga de brancas contra { $name }
       *[black] Você joga de pretas contra { $name }
    }
next-by-host = Começa pelo computador, onde joga seu adversário.
next-press-ready = Começa quando os jogadores estiverem prontos.
next-lobby = Você está dentro
next-lobby-detail = Começa quando o anfitrião apertar Começar.
next-away = Você está de fora
next-away-detail = Seus pontos ficam. Volte quando quiser.
next-round = Você joga quando esta rodada acabar
next-bye = Você folga nesta rodada e ganha um ponto
byes-note = Um ponto por uma rodada de folga: { $names }
next-free = Você joga assim que houver um adversário livre
next-done = Você já jogou todas as suas partidas
page-my-games = Minhas partidas
page-rename = É meu novo nome
page-someone-else = Sou outra pessoa
page-name-taken = Outra pessoa tem esse nome.
page-game-ready = Sua partida está pronta
page-reviewing = Revisando…

## The other games

variant-title =
    { $variant ->
        [kingofthehill] A colina
        [threecheck] Três xeques
        [atomic] Atômico
        [antichess] Antixadrez
        [fog] Névoa
        [crazyhouse] Crazyhouse
        [horde] Horda
        [racingkings] Corrida de reis
        [bughouse] Australiana
       *[pawnrace] Peões
    }
variant-rule =
    { $variant ->
        [kingofthehill] Leve o seu rei a uma das quatro casas centrais para vencer, ou dê mate.
        [threecheck] Dê xeque três vezes para vencer, ou dê mate.
        [atomic] Uma captura explode todas as peças em volta, menos os peões, e vence quem explode o rei rival.
        [antichess] É obrigatório capturar, e vence quem perde todas as suas peças.
        [fog] Você só vê aonde as suas peças podem ir, e vence quem captura o rei.
        [crazyhouse] O que você captura é seu, para pôr numa casa vazia em vez de mover. O mate vence.
        [horde] Os 36 peões brancos vencem com mate, e as pretas vencem capturando todos.
        [racingkings] Vence o primeiro rei na oitava fileira, e ninguém pode dar xeque.
        [bughouse] O que você captura, seu parceiro pode pôr. O primeiro mate vence pela equipe.
       *[pawnrace] Vence o primeiro peão a chegar ao outro lado, e perde quem não pode jogar.
    }
ending-variant =
    No lance { $number }, { $rule ->
        [hill] o rei chegou à colina.
        [third-check] veio o terceiro xeque.
        [explosion] o rei explodiu.
        [no-men] a última peça foi entregue, e isso vence.
        [no-move-wins] não restaram lances, e vence quem não pode jogar.
        [king-taken] o rei foi capturado.
        [no-move-draws] não restaram lances, e é empate.
        [last-rank] um peão chegou ao outro lado.
        [horde-taken] caiu o último da horda.
        [arrived] um rei venceu a corrida até a oitava fileira.
        [both-arrived] os dois reis chegaram à oitava fileira: empate.
       *[no-move-loses] não restaram lances, e perde quem não pode jogar.
    }
ending-label-variant = pela regra
ending-nobody-can-win = Nenhum lado tem mais com que vencer.
ending-dead-variant = Posição morta: nenhum lado pode vencer com lances legais.
ending-cannot-win = O outro lado não pode vencer com lances legais.
checks-given = Xeques { $checks }/{ $needed }
must-capture-headline = É obrigatório capturar
must-capture = A captura é obrigatória, e { $by } pode tomar { $victim }.
must-capture-with = É obrigatório capturar, com { $by }.
king-captures-headline = O rei não pode capturar
king-captures = A peça que captura também explode.
blows-up-king-headline = Perto demais do seu rei
blows-up-king = Isso explodiria o seu próprio rei.
blast-exposes-headline = A explosão descobre o seu rei
blocked-in-fog-headline = Há algo no caminho
blocked-in-fog = Em { $square } há uma peça que você não vê.
no-castling = Neste jogo não há roque.
one-move-to-arrive = As brancas chegaram. As pretas só empatam se chegarem neste lance.
waits-for-a-man = Agora só uma peça do outro tabuleiro pode ajudar.
not-in-pocket = Essa peça não está na reserva.
drop-on-back-rank = Um peão nunca é posto na primeira nem na última fileira.
drop-on-man = Uma peça da reserva precisa de uma casa vazia.
drop-headline = Não dá para pôr aí
gives-check = Nesta corrida ninguém pode dar xeque, e { $by } daria.
gives-check-headline = Não se pode dar xeque
game-over-headline = A partida terminou
game-over = A sua própria regra a decidiu, e não cabem mais lances.
fen-checks = “{ $text }” não é uma contagem de xeques: escreva os que faltam como 3+3 ou os dados como +0+0, de 0 a 3
fen-checks-out-of-place = ela conta xeques, então é de uma partida de três xeques
fen-other-variant = o link é de outro jogo ({ $variant })
no-kings = faltam os dois reis
no-men = o tabuleiro está vazio
fen-pockets-out-of-place = tem reservas, que só existem no Crazyhouse
fen-pocket = a reserva “{ $text }” não é feita de Q, R, B, N e P
not-a-race = na corrida de reis não há peões nem xeque
not-a-horde = a horda não tem rei, e tem no máximo 36 peças
too-many-with-pockets = com as reservas há mais de 32 peças
not-a-pawn = a peça em { $square } não é um peão, e na corrida só há peões
both-have-won = os dois lados já venceram
bad-variant = a modalidade “{ $text }” não é uma das nossas: { $known }
engine-no-variant = não joga este jogo ({ $variant })
level-in-variant = O nível 1 joga isto como uma criança pequena, e cada nível vê mais longe ou erra menos.
hint-win = { $advice } Vence em { $moves }.
review-loses = Após { $made }, { rival-can } vencer em { $moves }, começando por { $reply }.
review-ends-the-game = { $made } termina a partida, e a perde.
review-missed-win = { $made } deixa passar uma vitória em { $moves }, começando por { $better }.
review-answer = A resposta é { $reply }.
spoken-unseen = { $name }: um lance na névoa.
spoken-blown-up = Explode { $victim }.
square-in-fog = { $square }, na névoa
fog-loss = Você perdeu { $victim }.
fog-watcher = A névoa esconde as peças de quem assiste até o fim da partida.
fog-view =
    { $side ->
        [white] Veem brancas
        [black] Veem pretas
       *[all] Sem névoa
    }
curtain-click = Clique quando o outro não estiver olhando
curtain-detail = Clique no tabuleiro ou pressione Enter para erguer a cortina.
share-in-fog = Até a névoa se dissipar, só é possível compartilhar imagens do que você vê.

## Lessons and puzzles

learn = Aprender
lessons = Lições
first-steps = Primeiros passos
winning-games = Ganhar a partida
winning-pieces = Ganhar peças e guardar as suas
next-steps = Próximos passos
puzzles = Problemas
endings = Finais
my-mistakes = Meus erros
restart = Reiniciar
to-the-game = À partida
done-of = { $done } de { $all } feitos
next-ending = Próximo final
any-mistake = Treinar um
practise-these = Praticar estes
mistake-at = Lance { $number }
how-pieces-move = Como as peças se movem
how-game-is-won = Como se ganha a partida
next-lesson = A seguir: { $title }
lesson-stars = { $title }, { $stars } de 3 estrelas
lesson-board = { $title }, { $number } de { $all }
square-with-star = { $square }, estrela
spoken-stars = Estrelas: { $squares }.
not-quite = Ainda não
lesson-fewest = Mais rápido é impossível.
lesson-fewer = Para três estrelas: { move-count }, sem errar.
lesson-can-be-taken = Agora { $by } pode capturar { $victim }.
lesson-no-check = Isso não ataca o rei preto.
lesson-answered = É xeque, mas { $man } pode ir para { $square }.
lesson-stalemate = As pretas não podem jogar e não estão em xeque. É afogamento, e ninguém ganha.
lesson-can-move = As pretas ainda têm um lance: { $man } pode ir para { $square }.
lesson-is-mate = Isso é xeque-mate e ganha. No afogamento, o rei não está em xeque.
lesson-castling-lost = Um rei ou uma torre que já se moveu não pode mais rocar.
lesson-en-passant-lost = O peão já passou. Capture-o logo, na casa que ele pulou.
lesson-stuck = Você ficou sem lances.
lesson-practise = Praticar
lesson-so-far = Até agora nesta lição
lesson-done = Você terminou a lição!
lesson-not-asked = Esse lance vale, mas não é o que se pede.
lesson-less = Outro lance ganha mais.
lesson-allows-mate = Agora { $man } pode ir para { $square }, e isso é mate.
lesson-race-lost = As pretas ganharam esta corrida.
first-game = Sua primeira partida
first-game-detail = Você já sabe as regras. Joga de brancas, pode pedir dicas, e o outro lado joga sem a dama. Com quem?
first-game-chess = Uma partida de xadrez
first-game-race = Ou antes uma corrida, com oito peões cada
puzzles-for-you = Problemas do seu nível
puzzles-about = Os problemas seguem a sua pontuação, e o que você errar volta depois. As pontuações são estimativas, pela frequência com que os níveis do computador acham os lances.
pick-a-theme = Ou escolha um tema
puzzle-rating = Sua pontuação: { $rating }
puzzle-task = { $made } é um erro. Encontre o lance que ganha.
puzzle-go-on = Certo. Continue.
puzzle-solved = Resolvido
puzzle-wins-too = Isso também vence. { $best } era ainda mais forte.
set-missed = Os que você errou vão voltar.
set-summary = Série concluída: { $solved } de { $all } de primeira
another-set = Mais cinco
puzzle-solved-detail = { $theme }. Dificuldade estimada: { $rating }.
page-meanwhile = Enquanto espera
lesson-title = { $lesson ->
    [rook] Torre
    [bishop] Bispo
    [queen] Dama
    [king] Rei
    [knight] Cavalo
    [pawn] Peão
    [capture] Captura
    [check] Xeque
    [checkmate] Xeque-mate
    [castling] Roque
    [en-passant] En passant
    [worth] O que vale mais
    [free] Peças de graça
    [safe] A salvo
    [trades] Boas trocas
    [threats] Ameaças
    [fork] O garfo
    [pin] A cravada
    [back-rank] O corredor
    [four-moves] Mate pastor
    [opening] Começar bem
    [queen-mate] Mate de dama
    [rook-mate] Mate de torres
   *[pawn-race] Corrida
}
puzzle-theme = { $theme ->
    [mate-in-1] Mate em um
    [mate-in-2] Mate em dois
    [mate-in-3] Mate em três
    [hanging-piece] Peça pendurada
    [fork] Garfo
    [pin] Cravada
    [skewer] Espeto
    [discovered-attack] Descoberto
   *[material] Ganho de material
}
puzzle-idea = { $theme ->
    [mate-in-1] Você pode dar mate agora.
    [mate-in-2] Você pode forçar o mate em dois lances.
    [mate-in-3] Você pode forçar o mate em três lances.
    [hanging-piece] Há uma peça sem defesa.
    [fork] Procure um garfo: uma peça que ataque duas.
    [pin] Procure uma cravada: uma peça que não pode sair.
    [skewer] Procure um espeto: afaste uma peça e capture a de trás.
    [discovered-attack] Tire uma peça do caminho de outra, para que as duas ataquem.
   *[material] Você pode ganhar material. Veja cada xeque e cada captura.
}
lesson-task = { $task ->
    [rook] A torre anda em linha reta: clique nela e depois na estrela.
    [all-stars] Pegue todas as estrelas.
    [shortest] Ache o caminho mais curto até todas as estrelas.
    [no-jumping] Não vale pular: contorne os seus peões.
    [both] Use as duas peças para pegar as estrelas.
    [bishop] O bispo anda na diagonal, até onde quiser.
    [one-colour] O bispo fica sempre na mesma cor.
    [queen] A dama anda como a torre e como o bispo.
    [king] O rei dá um passo, em qualquer direção.
    [king-safe] O rei nunca pode ir aonde possa ser capturado.
    [knight] O cavalo anda em L: duas casas reto e uma para o lado.
    [knight-jumps] Só o cavalo pode pular outras peças.
    [knight-near] Esta estrela está perto, mas são três pulos.
    [pawn] O peão anda uma casa para a frente e nunca volta.
    [pawn-two] No primeiro lance, o peão pode andar duas casas.
    [pawn-takes] O peão captura um passo na diagonal: capture as duas peças pretas.
    [pawn-blocked] O peão não captura de frente, então ache outro caminho até a estrela.
    [pawn-promotes] Na última fileira, o peão vira a peça que você escolher.
    [take] Vá para a casa da peça preta para capturá-la.
    [take-all] Capture as duas peças pretas.
    [undefended] Capture a peça que ninguém defende.
    [take-in-order] Capture as três sem pôr a sua dama em perigo.
    [check] Ataque o rei preto: isso se chama xeque.
    [safe-check] Dê xeque de uma casa segura para o seu cavalo.
    [flee] Você está em xeque, então tire o seu rei.
    [block] O seu rei não pode fugir, então ponha uma peça no meio.
    [take-checker] Capture a peça que dá xeque.
    [mate] Um xeque sem saída é xeque-mate e ganha a partida.
    [mate-with-king] Dê mate com a dama enquanto o seu rei vigia.
    [mate-with-rooks] Uma torre prende o rei, e a outra dá mate.
    [stalemate] Deixe as pretas sem lances e sem xeque: é afogamento, empate.
    [no-stalemate] Dê mate, e cuidado com o afogamento.
    [castle] Para rocar, mova o rei duas casas na direção da torre.
    [castle-long] Agora faça o roque do outro lado.
    [castle-clear] Abra o caminho e depois faça o roque.
    [castle-safe] Faça o roque do lado em que o rei não cruze casa atacada.
    [castle-check] Não se pode rocar em xeque, então bloqueie primeiro.
    [en-passant] Se um peão pular para o lado do seu, capture-o na casa que ele pulou.
    [at-once] Capture en passant logo, ou perde a chance.
    [which-pawn] Assim só se captura o peão que acabou de pular.
    [passing-check] Saia do xeque capturando en passant.
    [race] Agora as pretas também jogam, e ganha o primeiro peão a chegar.
    [race-start] A corrida é apertada, então largue o mais rápido que puder.
    [race-take] Capture antes de ser capturado e depois corra.
    [worth-queen] Um peão vale 1, e uma dama 9. Capture o que vale mais.
    [worth-rook] Um cavalo ou bispo vale 3, e uma torre 5. Capture o melhor.
    [worth-most] Você pode capturar duas coisas. Qual vale mais?
    [free] Uma peça preta está defendida, e outra não. Capture a que não está.
    [free-pawn] Um presente pequeno também vale. Capture o que não custa nada.
    [attacked] Sua peça está atacada. Leve-a para onde ninguém a capture.
    [guard] A torre ataca seu bispo. Mova-o ou defenda-o.
    [trade] Dê pouco e ganhe muito. Capture uma peça que valha mais que a sua.
    [trade-choice] As pretas vão recapturar. Qual troca rende mais?
    [threat] Veja o lance das pretas. O que ele ataca? Não perca nada.
    [threat-mate] As pretas querem dar mate. Impeça.
    [fork-knight] Salte para onde seu cavalo ataque o rei e a torre de uma vez.
    [fork-pawn] Um peão também pode. Ataque duas peças com um só passo.
    [fork-queen] Dê um xeque com a dama que ataque também a torre.
    [pin] Ataque a torre com o rei atrás dela. Assim ela não foge.
    [pin-any] Crave o cavalo contra o rei.
    [pin-queen] Crave a dama de uma casa onde sua peça esteja defendida.
    [back-rank] Os próprios peões prendem o rei. Dê mate na última fileira.
    [back-rank-air] Agora o preso é o seu rei. Dê a ele uma saída.
    [four-moves] Sua dama e seu bispo miram o mesmo peão. Dê mate ali.
    [four-moves-stop] As pretas tentam o mesmo truque no peão ao lado do seu rei. Impeça.
    [four-moves-punish] A dama preta saiu cedo demais. O que você pode capturar?
    [centre] Comece pondo um peão numa das quatro casas do centro.
    [develop] Tire um cavalo ou um bispo, rumo ao centro.
    [shelter] O caminho está livre. Faça o roque para proteger seu rei.
    [queen-kiss] Ponha sua dama colada ao rei, onde seu rei a defenda.
    [queen-edge] Seu rei prende o outro na borda. Dê mate com a dama.
    [queen-no-stalemate] Dê mate, com cuidado: sem xeque pode ser afogamento.
    [ladder] Uma torre é a cerca. Dê mate com a outra.
    [rook-and-king] Agora a cerca é o seu rei. Dê mate com a torre.
   *[race-give] Entregue um peão para que o outro passe.
}
