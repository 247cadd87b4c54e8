//! The built-in engine in a seat: its turns, premoves, hints and the coach.

use bevy::input::keyboard::Key;

use crate::test_app::TestApp;

/// Black has one legal move after Ra1, so the computer's reply is known.
const ONE_REPLY: &str = "7k/7p/7P/8/8/8/1PP5/1R2K1N1 w - - 0 1";

fn against(level: &str, flags: &[&str]) -> TestApp {
    TestApp::with(&[&["--computer", "black", "--level", level], flags].concat())
}

/// Time enough for any move, with real time for its thread too.
fn let_time_pass(app: &mut TestApp) {
    for _ in 0..30 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.wait(0.2);
    }
}

#[test]
fn two_friends_meet_nothing_of_it() {
    let mut app = TestApp::new();
    app.ctrl('h');
    let_time_pass(&mut app);
    assert_eq!((app.shows("Hint"), app.status().as_str()), (false, "White to move: "));
    app.new_game_unfolded();
    assert!(!app.shows("Level 1"));
}

#[test]
fn it_answers_after_a_moment_and_undo_takes_back_the_pair() {
    let mut app = against("2", &[]);
    app.click("e2 e4");
    assert_eq!(
        [app.text("Headline"), app.text("Far name")],
        ["Level 2 is thinking…", "Computer, level 2"]
    );
    app.until_plies(2);
    let pair = app.moves();
    assert!(pair.starts_with("e4 ") && app.text("Headline") == "White to move", "{pair}");
    app.press("Undo");
    app.settle();
    assert_eq!(app.moves(), "");
    app.press("Redo");
    assert_eq!(app.moves(), pair);
    app.wait(1.0);
    assert!(!app.keeps_drawing());
}

#[test]
fn it_opens_as_white_with_the_person_below_and_its_seat_is_resumed() {
    let mut app = TestApp::new();
    app.new_game_unfolded();
    for choice in ["White computer", "Level 5", "Odds Queen", "Play"] {
        app.press(choice);
    }
    app.until_plies(1);
    assert!(!app.is_white_below() && !app.is_enabled("Undo"));

    let mut app = app.restart(&[]);
    app.click("g8 f6");
    app.until_plies(3);
    assert_eq!(app.restart(&["--computer", "black"]).text("Far name"), "Computer, level 5");
}

#[test]
fn no_move_arrives_after_an_undo_a_pause_a_resignation_or_a_new_game() {
    let interruptions: [(fn(&mut TestApp), usize); 5] = [
        (|app| app.press("Undo"), 0),
        (|app| app.key(Key::Space), 1),
        (|app| app.resign("White"), 1),
        (|app| app.press("Settings"), 1),
        (|app| app.send(offhand::GameRequest::start(offhand::Board::default())), 0),
    ];
    for (interrupt, plies) in interruptions {
        let mut app = against("2", &["--clock", "5"]);
        app.click("e2 e4");
        interrupt(&mut app);
        let_time_pass(&mut app);
        assert_eq!(app.game().moves().count(), plies);
    }
}

#[test]
fn its_move_leaves_someone_who_is_looking_back_where_they_are() {
    let mut app = against("2", &[]);
    app.click("e2 e4");
    app.key(Key::Home);
    app.until_plies(2);
    assert_eq!(app.text("Headline"), "The starting position");
}

#[test]
fn a_premove_is_marked_like_any_move_and_played_if_it_is_legal_then() {
    let mut app = against("2", &["--fen", ONE_REPLY]);
    app.click("b1 a1 c2");
    assert_eq!(app.available(), ["b3", "c3", "c4", "d3"]);
    app.click("c4");
    assert_eq!(app.hex("c4"), "#9BA7BE", "a premove is blue");
    app.until_plies(3);
    assert!(app.placement().starts_with("6k1/7p/7P/8/2P5/"));
}

#[test]
fn a_premove_is_dropped_if_it_is_illegal_or_cancelled_and_a_selection_outlasts_the_reply() {
    for (clicks, selected) in [("c2 d3", None), ("c2 c4 e5", None), ("g1", Some("g1".to_owned()))] {
        let mut app = against("2", &["--fen", ONE_REPLY]);
        app.click("b1 a1");
        app.click(clicks);
        app.until_plies(2);
        app.settle();
        assert_eq!((app.game().moves().count(), app.selected()), (2, selected), "{clicks}");
    }
}

#[test]
fn it_takes_a_draw_when_it_is_losing_and_not_at_the_start() {
    let mut app = against("3", &[]);
    app.press("Draw");
    app.until(|app| app.text("Confirmation") == "Level 3 declines the draw, and plays on.");
    app.wait(4.0);
    assert!(!app.shows("Confirmation"));

    let mut app = against("3", &["--fen", ONE_REPLY]);
    app.press("Draw");
    assert_eq!(app.until_result(), "1/2-1/2");
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut app = against("3", &["--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]);
    app.press("Hint");
    app.until(|app| app.names("Circle") == ["Circle a1"]);
    app.press("Hint");
    assert_eq!(
        (app.text("Detail").as_str(), app.names("Arrow")),
        ("Move the rook on a1 to a8. It is checkmate.", vec!["Arrow a1a8".into()])
    );
}

#[test]
fn the_coach_questions_only_the_blunders_of_the_seat_that_has_it() {
    let mut app = TestApp::new();
    app.new_game_unfolded();
    app.press("White coach");
    app.press("Play");
    app.click("f2 f3");
    app.until_plies(1);
    app.click("e7 e5 g2 g4");
    app.until(|app| app.text("Headline") == "Are you sure?");
    assert_eq!(app.text("Detail"), "g4 lets Black give checkmate at once, with Qh4#.");
    assert_eq!(app.names("Arrow"), ["Arrow d8h4", "Arrow g2g4"]);
    app.press("Think again");
    assert_eq!((app.moves().as_str(), app.names("Arrow").len()), ("f3 e5", 0));

    app.click("e2 e4");
    app.until_plies(3);
    app.click("f8 a3");
    assert_eq!(app.moves(), "f3 e5 e4 Ba3", "Black has no coach");
    app.play("Nxa3 Nc6");
    app.click("f1 a6");
    app.until(|app| app.text("Detail") == "After Ba6, the bishop on a6 is undefended, and Black can take it with the pawn on b7.");
    app.press("Play it anyway");
    assert_eq!(app.game().moves().count(), 7);
}

#[test]
fn match_me_follows_the_results_and_each_level_keeps_its_score() {
    let mut app = TestApp::new();
    app.new_game_unfolded();
    app.press("Black computer");
    app.press("Match me");
    app.until(|app| app.is_enabled("Play"));
    app.press("Play");
    app.play("e4 f6 d4 g5 Qh5");
    app.until(|app| app.text("Near score") == "Tonight 1 · All time 1");
    app.wait(1.0);
    app.press("Rematch");
    app.settle();
    assert_eq!(
        [app.text("Far name"), app.text("Near score")],
        ["Computer, level 4", "Tonight 0 · All time 0"]
    );

    app.until_plies(1);
    app.resign("Black");
    let mut app = app.restart(&[]);
    app.new_game_unfolded();
    app.until(|app| {
        app.text("Strength").starts_with("Now level 3")
            && app.text("Summary") == "White leads Level 3 1–0."
    });
}
