//! First steps, and the game that waits while one learns.

use std::fs;

use bevy::input::keyboard::Key;
use serde_json::json;

use crate::{
    data,
    guests::{joined, until_shown},
    people_and_phones::{arrive, evening},
    test_app::TestApp,
};

fn start(app: &mut TestApp, lesson: &str) {
    app.press("Learn");
    app.press("First steps");
    app.press(&format!("Lesson {lesson}"));
}

/// Solves each board by its clicks, and goes on with a click on the board.
fn solve(app: &mut TestApp, boards: &[&str]) {
    for clicks in boards {
        app.wait(1.0);
        app.click(clicks);
        assert!(
            app.status().starts_with("Well done") || app.status().starts_with("You have finished"),
            "{clicks}: {}",
            app.status()
        );
        app.wait(1.0);
        app.click("h3");
    }
}

#[test]
fn stars_are_collected_by_moving_and_the_fewest_moves_earn_three() {
    let mut app = TestApp::new();
    app.press("Learn");
    app.key(Key::Enter);
    assert_eq!((app.text("Lesson title"), app.shows("Star e7")), ("Rook".into(), true));
    app.click("e2");
    assert_eq!(app.available().len(), 14);
    app.click("d3");
    assert!(app.status().contains("A rook moves"), "{}", app.status());
    app.click("e2 e5 e5 e7");
    assert_eq!(app.status(), "Well done ★★☆: For three stars: 1 move, with no wrong try.");
    app.click("e7");
    assert!(!app.shows("Star e7") && app.shows("Next board"), "a double click went on");
    app.press("Restart");
    solve(
        &mut app,
        &[
            "e2 e7",
            "c2 c6 c6 g6",
            "a1 a5 a5 e5 e5 e2 e2 h2",
            "b2 a2 a2 a7 a7 b7 b7 g7",
            "a1 a6 a6 c6 h1 h4 h4 f4",
        ],
    );
    assert_eq!(app.text("Lesson title"), "Bishop");

    let mut app = app.restart(&[]);
    app.press("Learn");
    assert_eq!([app.text("Stars rook"), app.text("Progress")], ["★★★", "1 of 12 done"]);
    assert!(app.saved_games().is_empty());
}

#[test]
fn a_lesson_needs_no_mouse() {
    let mut app = TestApp::new();
    for key in [Key::Tab, Key::Tab, Key::Enter] {
        app.key(key);
    }
    let reaches_the_tile = (0..30).any(|_| {
        app.key(Key::Tab);
        app.focused().is_some_and(|name| name == "Lesson rook")
    });
    assert!(reaches_the_tile);
    [Key::Enter, Key::F2, Key::Enter]
        .into_iter()
        .chain(vec![Key::ArrowUp; 5])
        .chain([Key::Enter])
        .for_each(|key| app.key(key));
    app.wait(1.0);
    app.key(Key::Enter);
    app.key(Key::Escape);
    app.type_text("Rc6\nRg6\n");
    assert_eq!((app.game().moves().count(), app.text("Headline")), (2, "Well done ★★★".into()));
}

#[test]
fn a_wrong_try_is_explained_and_taken_back() {
    let mut app = TestApp::new();
    for (lesson, solved, wrong, explanation) in [
        (
            "capture",
            &["c2 c6", "d1 d6 d6 h6"][..],
            "d4 d7",
            "the bishop on c8 can take the rook on d7",
        ),
        ("check", &[], "a1 a2", "does not attack the black king"),
        ("checkmate", &["d1 d8", "h4 e7"], "b2 e2", "the king on e8 can go to"),
        ("castling", &[], "h1 g1", "can no longer castle"),
        ("en-passant", &[], "e5 e6", "the pawn has got past"),
    ] {
        start(&mut app, lesson);
        solve(&mut app, solved);
        app.wait(1.0);
        let before = app.fen();
        app.click(wrong);
        assert!(app.status().contains(explanation), "{}", app.status());
        app.press("Try the board again");
        assert_eq!((app.fen(), app.shows("Try the board again")), (before, false));
    }
}

#[test]
fn the_last_lesson_ends_with_a_first_game_made_easy() {
    let mut app = TestApp::new();
    start(&mut app, "pawn-race");
    for race in ["e6 e7 e8=Q", "a4 a5 a6 a7 a8=Q", "dxe5 e6 e7 e8=Q", "b6"] {
        for made in race.split(' ') {
            app.until_plies(app.game().moves().count().next_multiple_of(2));
            app.play(made);
        }
        // However Black answers the gift, the pawn that is furthest on gets through.
        while app.game().result() == "*" {
            app.until_plies(app.game().moves().count().next_multiple_of(2));
            let board = *app.game().board();
            let moves = board.legal_moves().into_iter().map(|it| board.san(it));
            let made = moves.max_by_key(|it| {
                (
                    it.matches(char::is_numeric).next_back().map(str::to_owned),
                    it.starts_with('a') != it.contains('x'),
                )
            });
            app.play(&made.unwrap());
        }
        app.press("Next board");
    }
    app.wait(1.0);
    app.press("First game with the computer");
    assert!(app.fen().starts_with("rnb1kbnr/") && app.is_enabled("Hint"));
    assert_eq!(app.both("name")[1], "Computer, level 1");
}

#[test]
fn the_game_waits_with_its_clocks_stopped_and_is_saved_once() {
    let mut app = TestApp::with(&["--clock", "1"]);
    app.play("e4 e5 Nf3");
    for way_back in
        [&["Back to the game"][..], &["Learn", "Puzzles", "Start puzzles", "Games", "Game 1"]]
    {
        app.until_saved();
        start(&mut app, "rook");
        app.wait(600.0);
        start(&mut app, "king");
        for button in way_back {
            app.until(|app| app.shows(button));
            app.press(button);
        }
        app.until(|app| app.moves() == "e4 e5 Nf3");
        assert_eq!((app.game().result(), app.text("Headline")), ("*", "Paused".into()));
    }
    app.key(Key::Space);
    app.play("Nc6");
    start(&mut app, "rook");
    let mut app = app.restart(&[]);
    app.until(|app| app.moves() == "e4 e5 Nf3 Nc6");
    assert_eq!(app.saved_games().len(), 1);
}

#[test]
fn a_guest_keeps_their_seat_and_their_game_while_the_host_learns() {
    let (mut app, phone, mut stream) = joined(&[]);
    app.play("e4");
    start(&mut app, "rook");
    app.click("e2 e7");
    stream.refresh();
    assert_eq!(
        [&stream.latest["may_move"], &stream.latest["moves"]],
        [&json!(false), &json!(["1. e4"])]
    );
    app.press("Back to the game");
    until_shown(&mut app, &mut stream, |shown| shown["may_move"] == true);
    assert_eq!(app.act(&phone, &stream.latest, json!({ "move": "e7e5" })), 204);
    app.until(|app| app.moves() == "e4 e5");
}

#[test]
fn stored_progress_opens_whole_and_is_each_persons_own() {
    let sample = fs::read(data("saved/v1/people-who-learn.toml")).unwrap();
    let mut app =
        TestApp::prepared(|folder| fs::write(folder.join("people.toml"), sample).unwrap(), &[]);
    app.press("Learn");
    assert_eq!(app.text("Stars rook"), "☆☆☆");
    app.press("Learner Host");
    assert_eq!(app.text("Stars rook"), "★★☆");
    app.press("Puzzles");
    assert_eq!(app.text("Puzzle rating"), "Your puzzle rating: 1234");
}

#[test]
fn two_wrong_tries_bring_a_hint_and_a_finished_lesson_leads_to_its_puzzles() {
    let mut app = TestApp::new();
    for button in ["Learn", "Next steps", "Lesson fork"] {
        app.press(button);
    }
    assert!(!app.shows("New game") && app.text("Lesson title") == "The fork");
    for (wrong, why) in
        [("d4 f5", "not the one asked for"), ("d4 c6", "the rook on c7 can take the knight")]
    {
        assert!(app.find("Arrow d4e6").is_none());
        app.click(wrong);
        assert!(app.status().contains(why), "{}", app.status());
        app.press("Try the board again");
    }
    app.until(|app| app.status().ends_with("Move the knight on d4 to e6."));
    for right in ["d4 e6", "d5 c7", "d4 d5"] {
        app.click(right);
        app.press("Next board");
    }
    app.click("d1 d5");
    assert!(app.status().starts_with("You have finished") && app.text("Lesson stars") == "★★☆");
    app.press("Practise");
    assert!(app.shows("Skip puzzle"));
}

#[test]
fn a_child_who_gives_a_name_keeps_the_stars_and_the_next_child_starts_afresh() {
    let mut app = TestApp::new();
    start(&mut app, "rook");
    app.click("e2 e7");
    let name = |app: &mut TestApp, name| {
        app.fill("Own name", name);
        app.key(Key::Enter);
        app.press("Lesson rook");
    };
    app.press("Learn");
    name(&mut app, "Mia");
    assert_eq!([app.text("Learner's name"), app.text("Lesson stars")], ["Mia", "★★★"]);
    let mut app = app.restart(&[]);
    start(&mut app, "rook");
    assert_eq!([app.text("Learner's name"), app.text("Lesson stars")], ["Mia", "★★★"]);
    app.press("Learn");
    app.press("No learner");
    name(&mut app, "Leo");
    assert!(app.text("Learner's name") == "Leo" && !app.shows("Lesson stars"));
}

#[test]
fn a_waiting_friend_learns_on_their_phone_and_keeps_the_stars() {
    let (mut app, link) = evening();
    let ((player, _seat), (phone, _page)) =
        (arrive(&mut app, &link, 1, "Bo"), arrive(&mut app, &link, 2, "Ai"));
    assert_eq!(app.post(&player, "/lesson", &json!("show")).0, 403);
    assert_eq!(app.post(&phone, "/lesson", &json!({ "start": "none" })).0, 422);
    assert_eq!(app.ask(&phone, "/lesson", json!("show"))["stars"], json!(["e7"]));
    let why = app.post(&phone, "/why", &json!({ "from": "e2", "to": "d3", "lesson": true })).1;
    assert!(why.contains("A rook moves"), "{why}");
    assert_eq!(
        app.ask(&phone, "/lesson", json!({ "move": "e2e7" }))["status"]["headline"],
        "Well done ★★★"
    );
    assert_eq!(app.post(&phone, "/lesson", &json!({ "move": "e7e8" })).0, 422);
    // The second is the first one, sent again.
    for _ in 0..2 {
        let next = app.post(&phone, "/lesson?serial=7", &json!("next")).1;
        assert!(next.contains("\"place\":\"2 of 5\""), "{next}");
    }

    // Black answers in a race, and a lost one begins again.
    let start = app.ask(&phone, "/lesson", json!({ "start": "pawn-race" }));
    app.ask(&phone, "/lesson", json!("next"));
    let mut shown = app.ask(&phone, "/lesson", json!({ "move": "a2a3" }));
    while shown["stage"] == "asking" {
        shown = app.ask(&phone, "/lesson", json!({ "move": shown["choices"][0]["uci"] }));
    }
    assert_eq!(shown["status"]["detail"], "Black has won this race.");
    assert_eq!(app.ask(&phone, "/lesson", json!("retry"))["squares"]["a2"]["piece"], "white-pawn");
    let hint = app.ask(&phone, "/lesson", json!("hint"));
    assert!(hint["status"]["detail"].as_str().unwrap().contains("a4"), "{hint}");
    assert_eq!(start["place"], "1 of 4");

    let mut app = app.restart(&[]);
    app.until(|_| std::net::TcpStream::connect(&phone.address).is_ok());
    app.visit(&phone);
    assert_eq!(app.ask(&phone, "/lesson", json!("show"))["place"], "2 of 5");
}
