//! Games as they come out of chats, books and web pages.

use super::*;
use crate::rules::{Board, Color, Score};

const PUZZLE: &str = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 23";

/// The half-moves of each game, and all that is said of the text.
fn read(text: &str) -> (Vec<usize>, Vec<DiagnosticKind>) {
    let (mut reader, mut plies, mut said) = (Reader::new(text.as_bytes()), Vec::new(), Vec::new());
    loop {
        let entry = reader.next().map(Result::unwrap);
        said.extend(reader.warnings().iter().map(|warning| warning.kind.clone()));
        let Some(entry) = entry else { return (plies, said) };
        match entry.error {
            Some(error) => said.push(error.kind),
            None => plies.push(entry.game.main_line().plies()),
        }
    }
}

#[test]
fn a_position_before_the_moves_is_their_start() {
    let link = format!("https://example.org/analysis/{}", PUZZLE.replace(' ', "_"));
    for text in [
        format!("{PUZZLE}\n23. Rd8#"),
        format!("Position: {PUZZLE}\n\nWhite to play and win\n\n1. Rd8#"),
        format!("FEN: \"{PUZZLE}\"\nRd8#"),
        format!("{link}\n1. Rd8#"),
        format!("[Event \"Puzzle\"]\n{PUZZLE}\n1. Rd8# 1-0"),
    ] {
        assert_eq!(read(&text), (vec![1], vec![]), "{text}");
    }
    let (games, said) = read("6k1/5ppp/8/8/8/8/5PPP/3R4 w - - 0 1\n1. g3");
    assert!(games.is_empty() && matches!(said[..], [DiagnosticKind::BadFen(_)]));
}

#[test]
fn a_position_is_not_the_start_of_a_game_that_has_its_own_tags() {
    let text = format!("1. d4 *\n{PUZZLE}\n\n[Event \"Next\"]\n1. e4 e5 *");
    assert_eq!(read(&text), (vec![1, 2], vec![DiagnosticKind::PositionPassedOver]));
    assert_eq!(read(&format!("1. e4 {{{PUZZLE}}} e5 *")), (vec![2], vec![]));
}

#[test]
fn a_line_that_starts_again_at_one_is_another_game() {
    for (text, plies) in [
        ("1. e4 e5 2. Nf3 Nc6\n1. d4 d5", vec![4, 2]),
        ("1. e4 e5\n1. d4 d5 2. c4", vec![2, 3]),
        ("1. e4\n1. d4\n1. c4", vec![1, 1, 1]),
        ("1. e4\n1... e5\n2. Nf3", vec![3]),
        ("1. e4\n1. ... e5", vec![2]),
    ] {
        assert_eq!(read(text), (plies, vec![]), "{text}");
    }
    let markdown_list = read("1. e4 e5\n1. Nf3 Nc6\n1. Bb5 a6");
    assert_eq!(markdown_list, (vec![6], vec![DiagnosticKind::NumberOutOfStep(1, 2)]));
}

#[test]
fn what_may_have_lost_moves_is_warned_of() {
    for (text, warning) in [
        ("1. d4 d5 3. Bg5 h6", DiagnosticKind::NumberOutOfStep(3, 2)),
        ("1. e4; e5; 2. Nf3", DiagnosticKind::MovesAfterSemicolon),
        (
            "1. f3 e5 2. g4 Qh4# 1/2-1/2",
            DiagnosticKind::ResultAgainstBoard(Score::Win(Color::Black)),
        ),
        ("1. 5254 5755", DiagnosticKind::NumericNotation("5254".into())),
        (r#"[Event \"Club\"] 1. e4 *"#, DiagnosticKind::EscapedQuotes),
        ("[Event &quot;Club&quot;] 1. e4 *", DiagnosticKind::EscapedQuotes),
        (r#"[Date ""2026.01.02""] 1. e4 *"#, DiagnosticKind::EscapedQuotes),
        ("%PDF-1.4\n1. e4 e5", DiagnosticKind::NotText("pdf")),
    ] {
        assert_eq!(read(text).1, [warning], "{text}");
    }
    assert_eq!(read("1. e4 e5 ; 2. Nf3 is best\n2. Nf3 *"), (vec![3], vec![]));
}

#[test]
fn emphasis_and_closing_words_are_no_moves() {
    for text in ["1. e4 **e5** __2. Nf3__ *", "1. e4 e5 2. *Nf3*", "1. e4 e5 2. Nf3 Black resigns."]
    {
        assert_eq!(read(text), (vec![3], vec![]), "{text}");
    }
    let knight_or_pawn = read("1. e4 N f6 2. d4 *");
    assert_eq!(knight_or_pawn, (vec![], vec![DiagnosticKind::NotAMove("N".into())]));
}

#[test]
fn rights_that_fit_no_chess960_start_are_stale() {
    for (fen, rights, is_chess960) in [
        ("r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R4RK1 w KQkq -", "kq", false),
        ("r4rk1/ppp2ppp/8/8/8/8/PPP2PPP/R4RK1 w KQkq -", "-", false),
        ("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq -", "Kkq", false),
        ("1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq -", "KQkq", true),
    ] {
        let board = Board::from_fen(fen).unwrap();
        assert_eq!((board.fen().split(' ').nth(2), board.chess960), (Some(rights), is_chess960));
    }
}
