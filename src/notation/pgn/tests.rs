use std::io::{self, Read};

use fastrand::Rng;

use super::*;
use crate::{
    i18n::Localize,
    record::{GameTree, Tags},
    rules::{Board, Color, NodeId, Score},
};

/// Each game's movetext on one line, or its error.
pub(super) fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let summary = |entry: Entry| match entry.error {
        Some(error) => format!("{}:{}: {}", error.line, error.column, error.kind.localized()),
        None => entry.game.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " "),
    };
    Reader::new(bytes.as_ref()).map(|entry| summary(entry.unwrap())).collect()
}

pub(super) fn only_game(bytes: impl AsRef<[u8]>) -> PgnGame {
    let [entry] =
        Reader::new(bytes.as_ref()).map(Result::unwrap).collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(entry.error, None, "{}", String::from_utf8_lossy(bytes.as_ref()));
    entry.game
}

pub(super) fn warnings(text: &str) -> String {
    let mut reader = Reader::new(text.as_bytes());
    reader.next();
    reader.warnings().iter().map(Localize::localized).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn moves_are_read_however_they_are_spelt() {
    for (text, wanted) in [
        ("1 e4 1 ... e5 7. Nf3, Nc6 1 - 0", "1. e4 e5 2. Nf3 Nc6 1-0"),
        ("1.e2–e4 ♟e5 2.♘\u{fe0e}f3 d5 3.♘×e5 d:e4 1/2", "1. e4 e5 2. Nf3 d5 3. Nxe5 dxe4 1/2-1/2"),
        (
            "1.e4+- e5=+ 2.Qh5+= N Nc6+/- 3.Bc4 Nf6⁇ 4.Qxf7#1:0",
            "1. e4 $18 e5 $15 2. Qh5 $14 $146 Nc6 $16 3. Bc4 Nf6 $4 4. Qxf7# 1-0",
        ),
        ("1.e4 a6 2.e5 d5 3.exd6+\ne.p. e6", "1. e4 a6 2. e5 d5 3. exd6 e6 *"),
        ("1.e4 a6 2.e5 d5 3.exd6 (e.p.) e6", "1. e4 a6 2. e5 d5 3. exd6 e6 *"),
        ("1.e4 Z0 2.d4 -- 3.0000 *", "1. e4 -- 2. d4 -- 3. -- *"),
        ("1.e4 (1.d4 d5 1-0) () ({Why?}) e5", "1. e4 {Why?} (1. d4 d5 {1-0}) 1... e5 *"),
        (
            "[FEN \"r3k3/6P1/8/8/8/8/1p6/4K2R w Kq -\"] 1.o-o OOO 2.g8(N) b2b1q",
            "1. O-O O-O-O 2. g8=N b1=Q *",
        ),
        ("[Result \"0-1\"]\n1.e4\n", "1. e4 0-1"),
        ("1.e4 1-0 {On time.}", "1. e4 {On time.} 1-0"),
    ] {
        assert_eq!(read(text), [wanted]);
    }
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (text, wanted) in [
        (r#"[ white  "A "B" C" ]"#, r#"A "B" C"#),
        (r#"[WHITE "a\\\"]\\"]"#, r#"a\"]\"#),
        (r#"[White "C:\chess\"]"#, r"C:\chess\"),
        ("[White “Host”]", "Host"),
        ("[White Host]", "Host"),
        ("ï»¿[White \"Host\"][Black \"Guest\"]", "Host"),
    ] {
        assert_eq!(only_game(text).tags.player(Color::White), Some(wanted));
    }
    for name in ["chess 960", "Fischerandom", "Fischer Random Chess", "FRC", "wild/fr"] {
        assert!(only_game(format!("[Variant \"{name}\"] *")).tree.start().chess960, "{name}");
    }
}

#[test]
fn joined_files_give_their_games_or_a_message_about_the_encoding() {
    let text = "[White \"Wéiß €\"]\n\n1. e4 ; é\ne5 *\n";
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let files = [
        text.replace('\n', "\r").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.clone().into_bytes(),
        utf16(text, u16::to_le_bytes),
    ];
    for (index, first) in files.iter().enumerate() {
        for (other, second) in files.iter().enumerate() {
            let joined = [&first[..], second].concat();
            let (mut reader, mut games, mut kinds) =
                (Reader::new(&joined[..]), Vec::new(), Vec::new());
            loop {
                let entry = reader.next().transpose().unwrap();
                kinds.extend(reader.warnings().iter().map(|warning| warning.kind.clone()));
                let Some(entry) = entry else { break };
                kinds.extend(entry.error.map(|error| error.kind));
                games.push(entry.game);
            }
            let is_whole = games == [only_game(text), only_game(text)];
            let is_named = kinds.iter().any(|kind| {
                matches!(kind, DiagnosticKind::GarbledText(_) | DiagnosticKind::UnreadableEncoding)
            });
            assert!(is_whole || is_named, "{index} and {other}: {kinds:?}");
            // The last has no byte order mark, so nothing says that it is UTF-16.
            if index == other && index < 5 {
                assert!(is_whole && kinds.is_empty(), "{index}: {kinds:?}");
            }
        }
    }
}

#[test]
fn a_letter_in_another_encoding_far_into_a_file_is_warned_of() {
    let padding = "\n".repeat(9 << 20);
    let bytes = [b"1. d4 *\n", padding.as_bytes(), b"[White \"R\xe9ti\"] 1. e4 *"].concat();
    let mut reader = Reader::new(&bytes[..]);
    assert!(reader.nth(1).is_some());
    assert_eq!(reader.warnings()[0].kind, DiagnosticKind::GarbledText("UTF-8"));
}

#[test]
fn lines_are_counted_alike_wherever_a_chunk_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        for indent in 0..2 {
            let text = format!("{}{}1. e5", " ".repeat(indent), line_end.repeat(200_000));
            assert!(read(text)[0].starts_with("200001:4: "), "{line_end:?} {indent}");
        }
    }
}

#[test]
fn chinese_in_utf16_is_not_taken_for_a_tag() {
    let text = "\u{feff}1. e4 {\n学习} *";
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(utf16(text, bytes)), ["1. e4 {学习} *"]);
    }
}

#[test]
fn a_line_longer_than_any_buffer_loses_nothing() {
    let game = "[White \"é𝄞\"] 1. e4 {é𝄞} * ";
    let text = format!("\u{feff}{}", game.repeat(12_000));
    for bytes in [utf16(&text, u16::to_le_bytes), text.into_bytes()] {
        let wanted = only_game(game);
        assert_eq!(
            Reader::new(&bytes[..]).filter(|entry| entry.as_ref().unwrap().game == wanted).count(),
            12_000
        );
    }
}

#[test]
fn games_are_told_apart_and_titles_are_no_games() {
    assert_eq!(read("1. e4 e5\n\n1. d4 d5"), ["1. e4 e5 *", "1. d4 d5 *"]);
    assert_eq!(read("[Event \"a\"]\n\n[Event \"b\"]\n1. e4\n[Event \"c\"]"), ["*", "1. e4 *", "*"]);
    assert_eq!(
        read("2024 (all) games\n1. Round\n*** -- ***\ne4 for beginners\n{OffsetDiagnostic}\n")
            .len(),
        0
    );
    assert_eq!(
        read("1. e4 {As in\n[Event \"x\"]\n} e5 *"),
        ["1. e4 {As in [Event \"x\"]} 1... e5 *"]
    );
}

#[test]
fn an_error_has_its_place_and_cause_and_spoils_only_its_game() {
    for (bad, wanted) in [
        ("1. e4 {é} e4 *", "2:11: 1... e4 is illegal: A pawn does not move that way"),
        ("1. e4 d5 2. d5 *", "2:13: 2. d5 is illegal"),
        ("1. e4 e5 2. Ke2 a6 3. Ke1 a5 4. O-O *", "Your king moved from e1 on move 2."),
        ("1. e4 e5 2. Yf3 *", "2:13: \"Yf3\" is not a move"),
        ("1. e4 e5 2. N f3 *", "2:13: \"N\" is not a move"),
        ("1. e4 [Nf3 too] e5 *", "2:7: \"[Nf3 too]\" is not a move"),
        ("1. e4 (1. d4 d5 *", "2:7: the variation opened here is never closed"),
        ("1. e4 (1. d4 (1. c4) d5", "2:7: the variation opened here is never closed"),
        ("1. e4 ) e5 *", "2:7: this ) closes no variation"),
        ("1. e4 {open e5 *", "2:7: the comment opened here is never closed"),
        ("1. e4 f5 2. Qh5 -- *", "cannot pass"),
        ("[FEN \"k7/7P/8/8/8/8/8/K7 w - -\"] h8 *", "does not say what the pawn becomes"),
        (
            "[White \"Host]\n[Black \"Guest\"]\n1. e4 *",
            "2:1: [White \"Host] is neither a move nor a tag",
        ),
        ("[Variant \"Shogi\"] 1. P@e4 *", "2:1: the variant \"Shogi\" is not supported"),
    ] {
        let games =
            read(format!("[Event \"a\"]\r\n{bad}\r\n\r\n[Event \"b\"]\r\n1. d4 {{Fine.}} *"));
        assert!(
            games.len() == 2 && games[0].contains(wanted) && games[1] == "1. d4 {Fine.} *",
            "{games:?}"
        );
    }
    assert!(read("1. e4 e5 1-0 2. Nf3 Nc6")[1].contains("start at number 2"));
}

#[test]
fn what_may_have_been_misread_is_warned_of() {
    assert!(warnings("1. e4 {open e5 2. Nf3 {second} Nc6 *").contains("a } may be missing"));
    assert!(warnings("[Result \"1-0\"] 1. e4 0-1").contains("read as 0-1"));
    assert!(warnings("We played 1. e4 e5 *").contains("part of no game"));
    assert!(warnings("[White \"a\"][White \"b\"] *").contains("given twice"));
    assert_eq!(warnings("Title\n[Result \"*\"] 1. e4 1-0"), "");
}

#[test]
fn each_limit_is_allowed_and_one_past_it_is_an_error() {
    let plies = |count| {
        ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(count).collect::<String>()
    };
    let nested = |depth| format!("e4 {}{}", "(e4 ".repeat(depth), ")".repeat(depth));
    let long =
        |bytes: usize| format!("e4 {{{}}} ", "x".repeat(bytes - "[Event \"a\"] e4 {} *".len()));
    let tagged = |count: usize| (0..count).map(|number| format!("[T{number} \"\"]")).collect();
    let cases: [(&dyn Fn(usize) -> String, _, _); 4] = [
        (&plies, PLY_LIMIT, "20000"),
        (&nested, DEPTH_LIMIT, "256"),
        (&long, TEXT_LIMIT, "4 MiB"),
        (&tagged, TAG_LIMIT, "1000"),
    ];
    for (moves, limit, value) in cases {
        for size in [limit, limit + 1, 3 * limit] {
            let games = read(format!("[Event \"a\"] {}*\n\n[Event \"b\"] d4 *", moves(size)));
            assert_eq!(
                games[0].contains(&format!("limit of {value}")),
                size > limit,
                "{value}: {size}"
            );
            assert_eq!(games[1..], ["1. d4 *"]);
        }
    }
}

#[test]
fn broken_text_is_passed_over_in_one_go() {
    assert_eq!(read("1. e4 [a \"x * ".repeat(100_000)).len(), 1);
    assert_eq!(read("x {\n".repeat(20_000)).len(), 0);
}

#[test]
fn a_failed_read_is_reported_once() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::Other.into())
        }
    }
    let outcomes: Vec<_> =
        Reader::new(b"1. e4 e5".chain(Broken)).map(|entry| entry.is_ok()).collect();
    assert_eq!(outcomes, [false]);
}

fn random_text(rng: &mut Rng) -> String {
    let parts = [
        "a",
        "é",
        "語",
        " ",
        "\n",
        "\"",
        "\\",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        ";",
        "%",
        "1-0",
        " [Event \"x\"] ",
        " 1. ",
    ];
    (0..rng.usize(..30)).map(|_| rng.choice(parts).unwrap()).collect()
}

/// Adds a line from `node`: the main one, or at `depth` 1 and more a variation.
fn grow_line(tree: &mut GameTree, mut node: NodeId, depth: u8, rng: &mut Rng) {
    for made in 0..rng.usize(1..if depth == 0 { 60 } else { 5 }) {
        let (parent, board) = (node, *tree.at(node).board());
        let pass = board.pass().filter(|_| rng.u8(..50) == 0);
        let Some(chosen) = pass.or(rng.choice(board.legal_moves())) else { break };
        node = tree.add_aside(parent, chosen);
        tree.link(node);
        if made == 0 && depth > 0 && rng.bool() {
            tree.notes_mut(node).introduction = crate::text::one_line(&random_text(rng));
        }
        if rng.u8(..6) == 0 {
            tree.notes_mut(node).add_comment(&random_text(rng));
        }
        if rng.u8(..6) == 0 {
            tree.notes_mut(node).glyphs.push(rng.u8(..));
        }
        while depth < 3 && board.can_move() && rng.u8(..8) == 0 {
            grow_line(tree, parent, depth + 1, rng);
        }
    }
}

fn random_game(rng: &mut Rng) -> PgnGame {
    let start = Board::chess960(rng.u16(..2000)).unwrap_or_default();
    let score = rng.choice([None, Some(Score::Draw), Some(Score::Win(Color::Black))]).unwrap();
    let mut tags = Tags::default();
    ["White", "Black", "Mood"].into_iter().for_each(|name| tags.set(name, &random_text(rng)));
    let mut tree = GameTree::new(start);
    tree.notes_mut(NodeId::START).add_comment(&random_text(rng));
    grow_line(&mut tree, NodeId::START, 0, rng);
    PgnGame { tags, tree, score }
}

#[test]
fn writing_and_then_reading_gives_the_same_game() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let game = random_game(&mut rng);
        let text = game.to_string();
        let again = only_game(&text);
        assert_eq!((&again.tree, again.score), (&game.tree, game.score), "{text}");
        assert!(
            game.tags.iter().all(|(name, value)| again.tags.get(name) == Some(value)),
            "{text}"
        );
        assert_eq!(again.to_string(), text);
    }
}

#[test]
fn exported_lines_fit_in_80_columns() {
    let text = only_game(
        "Nf3 {Out again, for what must be the last time.} (e4 e5) Nf6 Ng1 Ng8 ".repeat(30),
    )
    .to_string();
    assert_eq!(
        text.lines().map(str::len).max().map(|longest| (70..80).contains(&longest)),
        Some(true)
    );
}

fn mangle(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..6) {
        let at = rng.usize(..=bytes.len());
        let end = (at + rng.usize(..3)).min(bytes.len());
        let replacement = if rng.bool() {
            rng.u8(..)
        } else {
            *rng.choice(b"[]{}()\"\\/ \n.-=$018KQPOabh").unwrap()
        };
        bytes.splice(at..end, std::iter::repeat_n(replacement, rng.usize(..3)));
    }
    bytes
}

/// Whatever is still accepted must survive being written and read again.
fn check_readers(bytes: &[u8], board: Board) {
    for entry in Reader::new(bytes).map(Result::unwrap).filter(|entry| entry.error.is_none()) {
        assert_eq!(only_game(entry.game.to_string()).tree, entry.game.tree);
    }
    let text = String::from_utf8_lossy(bytes);
    if let Ok(read) = Board::from_fen(&text) {
        assert_eq!(Board::from_fen(&read.fen()).unwrap().perft(2), read.perft(2), "{text}");
    }
    if let Ok(chosen) = board.parse_move(&text) {
        assert!(board.is_legal(chosen), "{text}");
    }
}

#[test]
fn mangled_bytes_never_panic_the_fen_move_or_pgn_readers() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..100 {
        let game = random_game(&mut rng);
        let board = *game.main_line().board();
        let moves = board.legal_moves().into_iter().map(|legal| board.san(legal));
        for text in [game.to_string(), board.fen()].into_iter().cycle().take(20).chain(moves) {
            check_readers(&mangle(&text, &mut rng), board);
        }
    }
}
