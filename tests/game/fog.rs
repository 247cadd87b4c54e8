//! Fog of War at one screen, against the computer, and with a phone.

use bevy::input::keyboard::Key;
use serde_json::json;

use crate::{
    guests::{exchange, joined, until_shown},
    test_app::TestApp,
};

const FOG: [&str; 2] = ["--variant", "fog"];
const NOTHING: &str = "8/8/8/8/8/8/8/8";

/// Makes a move at a shared screen, and lets the curtain fall.
fn take_turn(app: &mut TestApp, squares: &str) {
    app.press("Curtain");
    app.click(squares);
    app.wait(2.0);
}

#[test]
fn at_one_screen_a_curtain_hides_the_board_and_holds_the_clock() {
    let mut app = TestApp::with(&[&FOG[..], &["--clock", "1+0"]].concat());
    assert_eq!(app.placement(), NOTHING);
    take_turn(&mut app, "e2 e4");
    take_turn(&mut app, "d7 d5");
    app.wait(30.0);
    assert_eq!(app.placement(), NOTHING);
    assert_eq!(app.both("clock"), ["1:00", "1:00"]);
    app.key(Key::Enter);
    assert_eq!(app.placement(), "8/8/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR");
    app.wait(10.0);
    assert_eq!(app.both("clock"), ["0:50", "1:00"]);
    assert!(!app.is_enabled("Undo") && !app.is_enabled("Hint"));
}

#[test]
fn at_the_end_the_fog_lifts_and_either_view_can_be_replayed() {
    let mut app = TestApp::with(&FOG);
    for squares in ["e2 e4", "f7 f6", "d1 h5", "a7 a6", "h5 e8"] {
        take_turn(&mut app, squares);
    }
    assert_eq!(app.until_result(), "1-0");
    assert_eq!(app.placement(), "rnbqQbnr/1pppp1pp/p4p2/8/4P3/8/PPPP1PPP/RNB1KBNR");
    app.key(Key::Home);
    app.press("Black's view");
    assert_eq!(app.placement(), "rnbqkbnr/pppppppp/8/8/8/8/8/8");
    app.press("White's view");
    assert_eq!(app.placement(), "8/8/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

#[test]
fn the_computer_moves_unseen() {
    let mut app = TestApp::with(&[&FOG[..], &["--computer", "white"]].concat());
    app.until_plies(1);
    assert_eq!(app.placement(), "rnbqkbnr/pppppppp/8/8/8/8/8/8");
    assert!(!app.shows("Curtain") && !app.is_enabled("Hint"));
}

#[test]
fn the_window_and_a_phone_each_have_their_own_side() {
    let (mut app, phone, mut stream) = joined(&FOG);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "f7f6"]);
    assert_eq!(app.placement(), "8/8/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
    assert_eq!(stream.latest["moves"], json!(["1. ?", "f6"]));
    assert!(stream.latest["squares"]["e4"]["fog"] == true);
    assert_eq!(app.call(&phone, &phone.request("GET /game.pgn", "")).0, 409);

    exchange(&mut app, &phone, &mut stream, ["d1 h5", "a7a6"]);
    app.click("h5 e8");
    until_shown(&mut app, &mut stream, |shown| shown["moves"][0] == "1. e4");
    assert!(app.call(&phone, &phone.request("GET /game.pgn", "")).1.contains("Qxe8#"));
}

#[test]
fn the_file_of_an_unfinished_game_shows_no_man() {
    let mut app = TestApp::with(&["--variant", "fog"]);
    app.play("e4 e5");
    app.until_saved();
    let copy = app.folder().join("copy.pgn");
    std::fs::write(&copy, app.game().pgn()).unwrap();
    app.drop_file(&copy);
    app.until(|app| app.shows("Back to the game"));
    app.key(bevy::input::keyboard::Key::End);
    assert_eq!(app.placement(), "8/8/8/8/8/8/8/8");
    assert!(!app.shows("Whole board"));
}
