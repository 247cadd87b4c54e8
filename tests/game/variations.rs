//! Trying other moves in a game that is over, and what becomes of that work.

use std::fs;

use bevy::input::keyboard::Key;

use crate::test_app::TestApp;

pub fn finished(moves: &str) -> TestApp {
    let mut app = TestApp::with(&["--white", "Host", "--black", "Guest"]);
    app.play(moves);
    app.resign("Black");
    app
}

/// The movetext on one line, without the closing sentence.
fn movetext(pgn: &str) -> String {
    let text = pgn.split("\n\n").nth(1).unwrap().replace('\n', " ");
    text.replace(" {Black resigned.}", "")
}

pub fn opened(text: &str) -> (TestApp, std::path::PathBuf) {
    let mut app = TestApp::new();
    let path = app.folder().join("theirs.pgn");
    fs::create_dir_all(app.folder()).unwrap();
    fs::write(&path, text).unwrap();
    app.drop_file(&path);
    app.until(|app| app.shows("Annotate"));
    (app, path)
}

#[test]
fn a_move_starts_a_variation_which_is_saved_and_escape_returns() {
    let mut app = finished("e4 e5 Nf3");
    app.key(Key::ArrowLeft);
    app.click("f1 c4 g8 f6");
    assert_eq!(app.status(), "After 2... Nf6: ");
    assert_eq!([app.text("Move 3 White"), app.text("Move 3 Black")], ["2. Bc4", "Nf6"]);
    app.key(Key::Escape);
    assert_eq!(app.status(), "After 1... e5: ");
    app.key(Key::ArrowRight);
    app.key(Key::ArrowDown);
    assert_eq!(app.status(), "After 2. Bc4: ");

    app.until_saved();
    assert_eq!(movetext(&app.saved_games().concat()), "1. e4 e5 2. Nf3 (2. Bc4 Nf6) 1-0");
    assert_eq!((app.moves().as_str(), app.game().result()), ("e4 e5 Nf3", "1-0"));
}

#[test]
fn moves_after_the_last_leave_the_game_as_it_was_and_undo_takes_them_first() {
    let mut app = finished("e4 e5 Nf3");
    app.type_text("Nc6");
    app.key(Key::Enter);
    assert_eq!(movetext(&app.game().pgn()), "1. e4 e5 2. Nf3 (2. Nf3 Nc6) 1-0");
    app.press("Back to the game");
    assert!(app.status().starts_with("Host wins"));
    app.ctrl('z');
    assert_eq!(movetext(&app.game().pgn()), "1. e4 e5 2. Nf3 1-0");
    app.ctrl('y');
    assert!(app.game().pgn().contains("Nc6"));
    (0..2).for_each(|_| app.ctrl('z'));
    assert_eq!(app.game().result(), "*");
}

#[test]
fn a_line_is_promoted_but_never_over_the_moves_that_were_played() {
    let mut app = finished("e4 e5");
    for reply in ["c7 c5", "e7 e6"] {
        app.key(Key::ArrowLeft);
        app.click(reply);
    }
    (0..2).for_each(|_| app.ctrl('p'));
    assert_eq!(movetext(&app.game().pgn()), "1. e4 e5 (1... e6) (1... c5) 1-0");
    app.key(Key::Delete);
    assert_eq!(app.status(), "After 1. e4: ");
    app.key(Key::Delete);
    assert_eq!(movetext(&app.game().pgn()), "1. e4 e5 (1... c5) 1-0");

    let (mut app, _) = opened("1. e4 (1. d4 d5) e5 *");
    app.press("Move 2 Black");
    app.ctrl('p');
    assert_eq!(app.moves(), "d4 d5");
}

#[test]
fn notes_and_arrows_on_a_saved_game_go_to_its_own_file() {
    let mut app = finished("e4 e5").restart(&[]);
    app.press("Games");
    app.until(|app| app.shows("Game 1"));
    app.press("Game 1");
    app.until(|app| app.shows("Annotate"));
    assert!(app.status().starts_with("The starting position: Casual game · 20"));
    app.key(Key::ArrowRight);
    app.press("Annotate");
    app.fill("Comment", "Best by test");
    app.press("Mark !?");
    app.key(Key::Enter);
    app.right_drag("g1", "f3");
    app.right_drag("d4", "d4");
    assert_eq!(app.text("Move 1 White"), "e4!? •");

    let app = app.restart(&[]);
    let wanted = "1. e4 $5 {Best by test [%cal Gg1f3] [%csl Gd4]} 1... e5 1-0";
    assert_eq!(app.saved_games().iter().map(|pgn| movetext(pgn)).collect::<Vec<_>>(), [wanted]);
}

#[test]
fn an_opened_file_is_never_written_and_a_copy_is_offered() {
    const THEIRS: &str = "1. e4 {[%cal Rd1h5,Xzz] [%csl Yf7]} e5 1-0";
    for (answer, copies) in [(Some("Keep a copy"), 1), (Some("Drop changes"), 0), (None, 1)] {
        let (mut app, path) = opened(THEIRS);
        app.key(Key::ArrowRight);
        assert!(app.shows("Arrow d1h5") && app.shows("Circle f7"));
        app.click("c7 c5");
        if let Some(answer) = answer {
            app.ctrl('n');
            app.press("Play");
            app.press(answer);
            assert!(!app.shows("Dialog title"));
        }
        let app = app.restart(&[]);
        let kept = app.saved_games().iter().filter(|pgn| pgn.contains("(1... c5)")).count();
        assert_eq!((kept, fs::read_to_string(path).unwrap().as_str()), (copies, THEIRS));
    }
}

#[test]
fn a_lesson_between_two_changes_to_an_opened_file_leaves_one_copy() {
    let (mut app, _) = opened("1. e4 e5 1-0");
    app.click("d2 d4");
    ["Learn", "Lesson rook", "Back to the game"].into_iter().for_each(|it| app.press(it));
    app.key(Key::Home);
    app.click("c2 c4");
    let saved = app.restart(&[]).saved_games();
    assert!(
        matches!(&saved[..], [only] if only.contains("d4") && only.contains("c4")),
        "{saved:?}"
    );
}

#[test]
fn play_from_here_keeps_the_names_and_the_earlier_moves_but_not_the_score() {
    let mut app = finished("e4 e5 Nf3");
    app.key(Key::ArrowLeft);
    app.press("Play from here");
    app.press("Play a friend");
    app.click("f2 f4");
    assert_eq!((app.moves().as_str(), app.text("Far name").as_str()), ("e4 e5 f4", "Guest"));
    app.resign("Black");
    assert!(app.game().pgn().contains("[OffhandContinuation \"1\"]"));
    app.until_saved();
    app.until(|app| app.text("Near score") == "Tonight 1 · All time 1");

    app.key(Key::ArrowLeft);
    app.press("Play from here");
    app.press("Play the computer");
    app.click("d2 d4");
    app.until_plies(4);
    assert_eq!(app.both("name"), ["Host", "Computer, level 3"]);
}

#[test]
fn the_opening_is_named_and_the_engine_is_silent_until_the_game_is_over() {
    let mut app = TestApp::new();
    app.play("e4 c5");
    app.until(|app| app.text("Opening") == "Sicilian Defense");
    app.ctrl('e');
    app.resign("Black");
    assert!(!app.shows("Evaluation bar"));
    app.ctrl('e');
    app.until(|app| app.text("Line 3 moves").starts_with("2. "));
    assert!(app.shows("Evaluation bar"));
    app.press("Undo");
    assert!(!app.shows("Evaluation bar") && !app.shows("Line 1"));
}

#[test]
fn the_deepest_variations_are_listed_and_go_no_deeper() {
    // Each level offers a knight's move in place of a pawn's, and then has a pawn's move of its own.
    let levels = ["(Nf3 a6 ", "(Nf6 a3 ", "(Ng1 a6 ", "(Ng8 a3 "].repeat(64).concat();
    let (mut app, _) = opened(&format!("1. a3 {levels}{} *", ")".repeat(256)));
    assert!(app.names("Move ").len() < 60, "only the rows in view exist");
    app.scroll("Move list", 5_000.0);
    app.press("Move 257 Black");
    let before = app.game().pgn();
    app.key(Key::ArrowLeft);
    app.click("h2 h3");
    assert_eq!((app.status().as_str(), app.game().pgn()), ("After 128... Ng8: ", before));
}
