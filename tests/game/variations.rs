//! Trying other moves in a game that is over, and what becomes of that work.

use std::fs;

use bevy::input::keyboard::Key;

use crate::table::Table;

fn finished(moves: &str) -> Table {
    let mut table = Table::with(&["--white", "Host", "--black", "Guest"]);
    table.play(moves);
    table.resign("Black");
    table
}

/// The movetext on one line, without the closing sentence.
fn movetext(pgn: &str) -> String {
    let text = pgn.split("\n\n").nth(1).unwrap().replace('\n', " ");
    text.replace(" {Black resigned.}", "")
}

fn opened(text: &str) -> (Table, std::path::PathBuf) {
    let mut table = Table::new();
    let path = table.folder().join("theirs.pgn");
    fs::create_dir_all(table.folder()).unwrap();
    fs::write(&path, text).unwrap();
    table.drop_file(&path);
    table.until(|table| table.shows("More"));
    (table, path)
}

#[test]
fn a_move_starts_a_variation_which_is_saved_and_escape_returns() {
    let mut table = finished("e4 e5 Nf3");
    table.key(Key::ArrowLeft);
    table.click("f1 c4 g8 f6");
    assert_eq!(table.status(), "After 2... Nf6: ");
    assert_eq!([table.text("Move 3 White"), table.text("Move 3 Black")], ["2. Bc4", "Nf6"]);
    table.key(Key::Escape);
    assert_eq!(table.status(), "After 1... e5: ");
    table.key(Key::ArrowRight);
    table.key(Key::ArrowDown);
    assert_eq!(table.status(), "After 2. Bc4: ");

    table.until_saved();
    assert_eq!(movetext(&table.saved_games().concat()), "1. e4 e5 2. Nf3 (2. Bc4 Nf6) 1-0");
    assert_eq!((table.moves().as_str(), table.game().result()), ("e4 e5 Nf3", "1-0"));
}

#[test]
fn moves_after_the_last_leave_the_game_as_it_was_and_undo_takes_them_first() {
    let mut table = finished("e4 e5 Nf3");
    table.type_text("Nc6");
    table.key(Key::Enter);
    assert_eq!(movetext(&table.game().pgn()), "1. e4 e5 2. Nf3 (2. Nf3 Nc6) 1-0");
    table.press("Back to the game");
    assert!(table.status().starts_with("Host wins"));
    table.ctrl('z');
    assert_eq!(movetext(&table.game().pgn()), "1. e4 e5 2. Nf3 1-0");
    table.ctrl('y');
    assert!(table.game().pgn().contains("Nc6"));
    (0..2).for_each(|_| table.ctrl('z'));
    assert_eq!(table.game().result(), "*");
}

#[test]
fn a_line_is_promoted_but_never_over_the_moves_that_were_played() {
    let mut table = finished("e4 e5");
    for reply in ["c7 c5", "e7 e6"] {
        table.key(Key::ArrowLeft);
        table.click(reply);
    }
    (0..2).for_each(|_| table.ctrl('p'));
    assert_eq!(movetext(&table.game().pgn()), "1. e4 e5 (1... e6) (1... c5) 1-0");
    table.key(Key::Delete);
    assert_eq!(table.status(), "After 1. e4: ");
    table.key(Key::Delete);
    assert_eq!(movetext(&table.game().pgn()), "1. e4 e5 (1... c5) 1-0");

    let (mut table, _) = opened("1. e4 (1. d4 d5) e5 *");
    table.press("Move 2 Black");
    table.ctrl('p');
    assert_eq!(table.moves(), "d4 d5");
}

#[test]
fn notes_and_arrows_on_a_saved_game_go_to_its_own_file() {
    let mut table = finished("e4 e5").restart(&[]);
    table.press("Games");
    table.until(|table| table.shows("Game 1"));
    table.press("Game 1");
    table.until(|table| table.shows("More"));
    assert!(table.status().starts_with("The starting position: Casual game · 20"));
    table.key(Key::ArrowRight);
    table.press("More");
    table.fill("Comment", "Best by test");
    table.press("Mark !?");
    table.key(Key::Enter);
    table.right_drag("g1", "f3");
    table.right_drag("d4", "d4");
    assert_eq!(table.text("Move 1 White"), "e4!? •");

    let table = table.restart(&[]);
    let wanted = "1. e4 $5 {Best by test [%cal Gg1f3] [%csl Gd4]} 1... e5 1-0";
    assert_eq!(table.saved_games().iter().map(|pgn| movetext(pgn)).collect::<Vec<_>>(), [wanted]);
}

#[test]
fn an_opened_file_is_never_written_and_a_copy_is_offered() {
    const THEIRS: &str = "1. e4 {[%cal Rd1h5,Xzz] [%csl Yf7]} e5 1-0";
    for (answer, copies) in [(Some("Keep a copy"), 1), (Some("Drop changes"), 0), (None, 1)] {
        let (mut table, path) = opened(THEIRS);
        table.key(Key::ArrowRight);
        assert!(table.shows("Arrow d1h5") && table.shows("Circle f7"));
        table.click("c7 c5");
        if let Some(answer) = answer {
            table.ctrl('n');
            table.press("Play");
            table.press(answer);
            assert!(!table.shows("Dialog title"));
        }
        let table = table.restart(&[]);
        let kept = table.saved_games().iter().filter(|pgn| pgn.contains("(1... c5)")).count();
        assert_eq!((kept, fs::read_to_string(path).unwrap().as_str()), (copies, THEIRS));
    }
}

#[test]
fn play_from_here_keeps_the_names_and_the_earlier_moves_but_not_the_score() {
    let mut table = finished("e4 e5 Nf3");
    table.key(Key::ArrowLeft);
    table.press("More");
    table.press("Play a friend");
    table.click("f2 f4");
    assert_eq!((table.moves().as_str(), table.text("Far name").as_str()), ("e4 e5 f4", "Guest"));
    table.resign("Black");
    assert!(table.game().pgn().contains("[OffhandContinuation \"1\"]"));
    assert_eq!(table.text("Near score"), "Tonight 1 · All time 1");

    table.key(Key::ArrowLeft);
    table.press("More");
    table.press("Play the computer");
    table.click("d2 d4");
    table.until_plies(4);
    assert_eq!(table.both("name"), ["Host", "Computer, level 3"]);
}

#[test]
fn the_opening_is_named_and_the_engine_is_silent_until_the_game_is_over() {
    let mut table = Table::new();
    table.play("e4 c5");
    table.until(|table| table.text("Opening") == "Sicilian Defense");
    table.ctrl('e');
    table.resign("Black");
    assert!(!table.shows("Evaluation bar"));
    table.ctrl('e');
    table.until(|table| table.text("Line 3 moves").starts_with("2. "));
    assert!(table.shows("Evaluation bar"));
    table.press("Undo");
    assert!(!table.shows("Evaluation bar") && !table.shows("Line 1"));
}

#[test]
fn the_deepest_variations_are_listed_and_go_no_deeper() {
    // Each level offers a knight's move in place of a pawn's, and then has a pawn's move of its own.
    let levels = ["(Nf3 a6 ", "(Nf6 a3 ", "(Ng1 a6 ", "(Ng8 a3 "].repeat(64).concat();
    let (mut table, _) = opened(&format!("1. a3 {levels}{} *", ")".repeat(256)));
    assert!(table.names("Move ").len() < 60, "only the rows in view exist");
    table.scroll("Move list", 5_000.0);
    table.press("Move 257 Black");
    let before = table.game().pgn();
    table.key(Key::ArrowLeft);
    table.click("h2 h3");
    assert_eq!((table.status().as_str(), table.game().pgn()), ("After 128... Ng8: ", before));
}
