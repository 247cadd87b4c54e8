//! Nothing that was not shown is deleted or written over.

use std::fs;

use bevy::input::keyboard::Key;

use crate::{
    command_line::run_with_input,
    test_app::{TestApp, add_game, game_files},
};

const TWO_GAMES: &str =
    "[White \"Ai\"]\n[Black \"Bo\"]\n\n1. e4 1-0\n\n[White \"Cy\"]\n\n1. d4 0-1\n";

#[test]
fn a_file_of_several_games_is_listed_as_that_and_cannot_be_deleted() {
    let fill = |folder: &_| add_game(folder, "club.pgn", TWO_GAMES);
    let mut app = TestApp::prepared(fill, &["--white", "Ai", "--black", "Bo"]);
    app.until(|app| !app.text("Near score").is_empty());
    assert_eq!(app.both("score"), ["Tonight 0 · All time 0"; 2]);
    app.press("Games");
    app.until(|app| app.shows("Game 1"));
    assert_eq!([app.text("Players 1"), app.text("Details 1")], ["club.pgn", "Several games"]);
    assert!(!app.shows("Delete 1"));
    app.press("Game 1");
    app.until(|app| app.text("Count") == "2 games");
    assert!(app.restart(&[]).text("Notice").is_empty());
}

#[test]
fn a_file_that_has_gained_games_since_it_was_listed_is_not_deleted() {
    let mut app = TestApp::prepared(|folder| add_game(folder, "club.pgn", "1. e4 1-0"), &[]);
    app.press("Games");
    app.until(|app| app.shows("Delete 1"));
    add_game(app.folder(), "club.pgn", TWO_GAMES);
    app.press("Delete 1");
    app.press("Delete");
    app.until(|app| app.saved_games().is_empty() || app.text("Notice").contains("several games"));
    assert_eq!(app.saved_games(), [TWO_GAMES]);
}

#[test]
fn whatever_is_added_to_a_games_file_outlives_the_next_save() {
    for addition in [
        "{Precious}",
        "; Precious",
        "Precious words",
        "% Precious",
        "[Event \"Precious\"]\n\n1. d4 *",
    ] {
        for is_open in [true, false] {
            let mut app = TestApp::new();
            app.play("e4");
            app.until_saved();
            let add = |folder: &_| {
                let path = &game_files(folder)[0];
                fs::write(path, fs::read_to_string(path).unwrap() + addition + "\n").unwrap();
            };
            if is_open {
                add(app.folder());
            } else {
                app = app.restart_after(add, &[]);
            }
            app.play("a6".repeat(app.game().moves().count()).as_str());
            let app = app.restart(&[]);
            assert!(app.saved_games().concat().contains("Precious"), "{addition}, {is_open}");
            assert!(addition.starts_with(['[', '{', ';']) || app.saved_games().len() == 1);
        }
    }
}

#[test]
fn export_keeps_a_comment_that_follows_a_game_and_tells_of_one_that_has_none() {
    let export = |text: &str| run_with_input(&["export", "-"], text.as_bytes());
    let done = export("1. e4 e5 1-0\n\n{Well played}\n\n{Indeed}\n");
    assert!(done.out.contains("1. e4 e5 {Well played Indeed} 1-0") && done.err.is_empty());
    assert!(export("1. e4 1-0\n\n{The next}\n1. d4 0-1").out.contains("{The next} 1. d4"));
    assert!(export("1. e4 1-0\n\n{Mine}\n\n[Round \"2\"]\n1. d4 0-1").out.contains("e4 {Mine}"));
    assert!(export("{Adrift}\n\nRound two\n\n1. d4 0-1").err.contains("belongs to no game"));
}

#[test]
fn a_review_keeps_the_authors_own_values_and_names() {
    let review =
        |text: &str| run_with_input(&["review", "-", "--seconds", "0.1"], text.as_bytes()).out;
    let own = ["[ECO \"X99\"]", "[Opening \"Mine\"]", "[%eval 7.77]", "Accuracy \"12\"]"];
    let text = "[ECO \"X99\"]\n[Opening \"Mine\"]\n[WhiteAccuracy \"12\"]\n\n\
                1. f3 {[%eval 7.77]} e5 2. g4 Qh4# 0-1";
    let once = review(text);
    for reviewed in [&once, &review(&once)] {
        assert!(own.iter().all(|it| reviewed.contains(it)), "{reviewed}");
        assert!(reviewed.replace('\n', " ").contains("2. g4 $4"), "{reviewed}");
    }
    let twice = review(&review("1. f3 e5 2. g4 Qh4# 0-1"));
    assert!(!twice.contains("%review_eval") && !twice.contains("Original"), "{twice}");
}

fn reviewed() -> TestApp {
    let mut app = TestApp::new();
    app.play("f3 e5 g4 Qh4");
    app.ctrl('j');
    app.until(|app| app.game().pgn().contains("WhiteAccuracy"));
    app
}

#[test]
fn a_finished_review_stays_until_the_next_is_finished() {
    let mut app = reviewed();
    app.until(|app| app.is_enabled("Review again"));
    app.press("Review again");
    app.until(|app| {
        assert!(app.game().pgn().contains("WhiteAccuracy") && app.game().pgn().contains("$4"));
        app.is_enabled("Review again")
    });
}

#[test]
fn a_game_that_is_taken_back_keeps_its_accuracy_only_if_it_ends_as_before() {
    let mut app = reviewed();
    app.ctrl('z');
    app.send(offhand::GameRequest::redo());
    app.settle();
    assert!(app.game().pgn().contains("WhiteAccuracy"));
    app.key(Key::End);
    app.ctrl('z');
    app.resign("White");
    let pgn = app.game().pgn();
    assert!(["Accuracy", "%eval", "$4", "Opening"].iter().all(|it| !pgn.contains(it)), "{pgn}");
}
