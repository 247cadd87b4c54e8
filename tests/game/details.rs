//! A rename, a pause or a comment is no change of position, and disturbs nothing.

use bevy::input::keyboard::Key;
use offhand::GameRequest;
use serde_json::json;

use crate::{
    guests::{exchange, joined, until_shown},
    test_app::TestApp,
};

#[test]
fn a_guests_name_between_two_clicks_leaves_the_selection() {
    let (mut app, phone, stream) = joined(&[]);
    app.click("e2");
    assert_eq!(app.act(&phone, &stream.latest, json!({ "name": "Guest" })), 204);
    app.until(|app| app.text("Far name") == "Guest");
    assert_eq!(app.available(), ["e3", "e4"]);
    app.click("e4");
    assert_eq!(app.moves(), "e4");
}

#[test]
fn a_guest_may_move_before_hearing_that_their_name_has_arrived() {
    let (mut app, phone, mut stream) = joined(&[]);
    app.click("e2 e4");
    until_shown(&mut app, &mut stream, |shown| shown["may_move"] == true);
    let before = stream.latest.clone();
    assert_eq!(app.act(&phone, &before, json!({ "name": "Guest" })), 204);
    until_shown(&mut app, &mut stream, |shown| shown["black"]["name"] == "Guest");
    assert_eq!(stream.latest["position"], before["position"]);
    assert_eq!(app.act(&phone, &before, json!({ "move": "e7e5" })), 204);
    app.until(|app| app.moves() == "e4 e5");
}

#[test]
fn a_premove_and_an_offer_outlast_a_rename_and_a_pause() {
    let (mut app, phone, mut stream) = joined(&["--clock", "5"]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    app.click("g1 f3");
    app.press("Draw");
    let plain = app.paint("c4");
    app.click("f1 c4");
    for (action, paused) in [(json!({ "name": "Guest" }), false), (json!("pause"), true)] {
        until_shown(&mut app, &mut stream, |shown| {
            shown["status"]["headline"] == "Host offers a draw"
        });
        let revision = app.game().revision();
        assert_eq!(app.act(&phone, &stream.latest, action), 204);
        app.until(|app| app.game().revision() > revision);
        assert_eq!((app.shows("Withdraw"), app.paint("c4") == plain), (true, paused));
    }
    app.press("Paused board");
    until_shown(&mut app, &mut stream, |shown| shown["may_move"] == true);
    app.act(&phone, &stream.latest, json!({ "move": "b8c6" }));
    app.until(|app| app.moves() == "e4 e5 Nf3 Nc6 Bc4");
}

#[test]
fn a_repeated_pause_does_not_undo_a_resume() {
    let (mut app, phone, mut stream) = joined(&["--clock", "5"]);
    let before = stream.latest.clone();
    assert_eq!(app.act(&phone, &before, json!("pause")), 204);
    until_shown(&mut app, &mut stream, |shown| shown["paused"] == true);
    app.press("Pause");
    until_shown(&mut app, &mut stream, |shown| shown["paused"] == false);
    assert_eq!(app.act(&phone, &before, json!("pause")), 409);
}

#[test]
fn a_selection_and_a_hint_are_hidden_during_a_pause_and_there_after_it() {
    let mut app = TestApp::with(&[
        "--computer",
        "black",
        "--clock",
        "5",
        "--fen",
        "6k1/5ppp/8/8/8/8/8/R3K3 w - -",
    ]);
    app.press("Hint");
    app.until(|app| app.names("Circle") == ["Circle a1"]);
    let plain = app.paint("e1");
    app.click("e1");
    app.press("Pause");
    assert_eq!((app.paint("e1"), app.names("Circle").len()), (plain, 0));
    app.press("Pause");
    assert_eq!((app.selected().as_deref(), app.names("Circle").len()), (Some("e1"), 1));
}

#[test]
fn the_coachs_question_comes_back_after_a_pause() {
    let mut app = TestApp::new();
    for button in ["New game", "Odds and set-up", "White coach", "Clock 5+0", "Play"] {
        app.press(button);
    }
    app.play("f3 e5");
    app.click("g2 g4");
    app.until(|app| app.text("Headline") == "Are you sure?");
    app.key(Key::Space);
    assert_eq!(app.text("Headline"), "Paused");
    app.key(Key::Space);
    app.press("Play it anyway");
    assert_eq!(app.moves(), "f3 e5 g4");
}

#[test]
fn a_review_goes_on_through_a_comment() {
    let mut app = TestApp::with(&["--white", "Host"]);
    app.play("f3 e5 g4 Qh4#");
    app.press("Review");
    app.ctrl('k');
    app.fill("Comment", "Oh.");
    app.key(Key::Enter);
    app.until(|app| app.text("Review") == "Next mistake");
    let pgn = app.game().pgn();
    assert!(["[White \"Host\"]", "Oh.", "g4 $4"].iter().all(|part| pgn.contains(part)), "{pgn}");
}

#[test]
fn the_public_revision_still_counts_a_pause() {
    let mut app = TestApp::with(&["--clock", "5"]);
    let (e4, asked) = (app.game().board().parse_move("e4").unwrap(), app.game().revision());
    (0..2).for_each(|_| app.key(Key::Space));
    app.send(GameRequest::play(e4).answering(asked));
    app.update();
    assert_eq!((app.game().revision(), app.moves().as_str()), (asked + 2, ""));
}
