//! Whatever a person has made is kept, and no stray key ends their game.

use std::fs;

use bevy::input::keyboard::Key;
use serde_json::json;

use crate::{
    guests::{joined, until_shown},
    test_app::TestApp,
    variations::{finished, opened},
};

#[test]
fn a_copy_is_written_although_a_picture_is_being_drawn() {
    for is_stopped in [true, false] {
        let mut app = TestApp::new();
        app.play("e4 e5 Nf3 Nc6");
        let [gif, pgn] = ["game.gif", "game.pgn"].map(|name| app.folder().join(name));
        app.press("Share");
        app.press("Save GIF…");
        app.choose_file(&gif);
        if is_stopped && app.shows("Stop saving") {
            app.press("Stop saving");
            app.until(|app| gif.exists() || app.text("Notice").contains("game.gif was not saved"));
        }
        app.ctrl('s');
        app.choose_file(&pgn);
        let app = app.restart(&[]);
        assert_eq!(fs::read_to_string(pgn).unwrap(), app.game().pgn());
        assert!(is_stopped || gif.exists());
    }
}

#[test]
fn work_on_an_opened_file_is_on_disk_at_once_and_goes_when_it_is_undone() {
    let (mut app, _) = opened("1. e4 e5 1-0");
    app.click("d2 d4");
    app.press("Annotate");
    app.fill("Comment", "Also good");
    app.until(|app| app.saved_games().concat().contains("(1. d4 {Also good})"));
    app.key(Key::Escape);
    (0..2).for_each(|_| app.ctrl('z'));
    app.until(|app| app.saved_games().is_empty());
}

#[test]
fn a_comment_is_kept_by_every_way_out_of_its_dialog() {
    for way_out in ["Promote line", "Close dialog", "Done"] {
        let (mut app, _) = opened("1. e4 e5 *");
        app.click("d2 d4");
        app.press("Annotate");
        app.fill("Comment", "Mine");
        app.press(way_out);
        assert!(app.game().pgn().contains("d4 {Mine}"), "{way_out}");
    }
}

#[test]
fn undo_takes_back_edits_and_leaves_the_review() {
    let mut app = finished("f3 e5 g4");
    app.key(Key::ArrowLeft);
    app.click("a2 a3");
    app.ctrl('j');
    app.until(|app| app.game().pgn().contains("WhiteAccuracy"));
    app.ctrl('z');
    let pgn = app.game().pgn();
    assert!(
        !pgn.contains("(2. a3") && pgn.contains("g4 $4") && pgn.contains("WhiteAccuracy"),
        "{pgn}"
    );
}

#[test]
fn a_copy_of_a_game_is_not_scored_again() {
    let mut app = finished("e4 e5");
    let copy = app.folder().join("copy.pgn");
    fs::write(&copy, app.game().pgn()).unwrap();
    app.drop_file(&copy);
    app.until(|app| app.shows("Annotate"));
    app.click("d2 d4");
    let mut app = app.restart(&["--white", "Host", "--black", "Guest"]);
    assert_eq!(app.saved_games().len(), 2);
    app.until(|app| !app.text("Near score").is_empty());
    assert_eq!(app.text("Near score"), "Tonight 1 · All time 1");
}

#[test]
fn the_key_after_a_question_does_not_end_the_game() {
    for (question, key) in
        [('d', Key::Space), ('d', Key::Enter), ('r', Key::Space), ('r', Key::Enter)]
    {
        let mut app = TestApp::with(&["--clock", "5"]);
        app.play("e4 e5");
        app.ctrl(question);
        app.key(key);
        assert_eq!((app.game().result(), app.text("Headline").as_str()), ("*", "White to move"));
    }
}

#[test]
fn a_guests_offer_does_not_take_the_enter_of_a_typed_move() {
    let (mut app, phone, mut stream) = joined(&[]);
    app.key(Key::Tab);
    app.type_text("e4");
    until_shown(&mut app, &mut stream, |_| true);
    assert_eq!(app.act(&phone, &stream.latest, json!("draw")), 204);
    app.until(|app| app.shows("Accept"));
    app.key(Key::Enter);
    assert_eq!((app.moves().as_str(), app.game().result()), ("e4", "*"));
}
