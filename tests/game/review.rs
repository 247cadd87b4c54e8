//! The review, in the window and from the command line.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{command_line::run_with_input, test_app::TestApp};

fn reviewed() -> TestApp {
    let mut app = TestApp::new();
    app.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    app.press("Review");
    app.until(|app| app.text("Review") == "Next mistake");
    app
}

fn go_to_the_blunder(app: &mut TestApp) {
    app.key(Key::End);
    app.key(Key::ArrowLeft);
}

#[test]
fn a_blunder_is_marked_explained_drawn_and_saved() {
    let mut app = reviewed();
    assert!(app.text("Black accuracy").ends_with('%'));
    assert!(app.status().contains("turned at 3... Nf6"));
    assert!(app.status().contains("Black: a move allowed checkmate."), "{}", app.status());
    go_to_the_blunder(&mut app);
    assert!(
        app.status().starts_with(
            "3... Nf6 is a blunder: Nf6 lets White give checkmate at once, with Qxf7#."
        )
    );
    assert!(app.shows("Arrow h5f7") && app.text("Badge") == "??");

    app.press("Show me");
    app.wait(1.0);
    assert!(app.status().starts_with("What can follow 3... Nf6: After 4. Qxf7#"));
    app.key(Key::Escape);
    assert!(app.text("Headline") == "3... Nf6 is a blunder" && app.shows("Find better"));

    let graph = app.rect("Graph");
    app.click_at(Vec2::new(graph.min.x + graph.width() / 7.0, graph.center().y));
    assert!(app.status().contains("1. e4"), "{}", app.status());
    app.press("Review");
    assert_eq!(app.text("Headline"), "3... Nf6 is a blunder");

    app.until_saved();
    assert!(app.saved_games().concat().contains("Nf6 $4"));
    app.press("Undo");
    assert!(app.game().pgn().contains("Nf6 $4") && app.game().result() == "*");
}

#[test]
fn the_tour_can_keep_to_one_players_mistakes_and_six_rows_stay_on_show() {
    let mut app = TestApp::with(&["--white", "Host", "--black", "Guest"]);
    app.play("e4 e5 Nf3 Qh4 a3 Qxf2+ Kxf2");
    app.resign("Black");
    app.press("Review");
    app.until(|app| app.text("Review") == "Next mistake");
    app.press("White's mistakes");
    assert_eq!(app.text("Headline"), "3. a3 is a blunder");
    assert!(app.text("Detail").starts_with("a3 misses the chance"), "{}", app.status());
    assert!(!app.shows("Show me") && app.names("Circle").is_empty());
    app.press("Find better");
    app.press("Show the answer");
    assert!(app.text("Detail").contains("the queen on h4"), "{}", app.status());
    assert!(app.rect("Move list").height() >= 6.0 * 27.0);
}

#[test]
fn find_better_hides_the_answer_and_takes_any_move_nearly_as_good() {
    let mut app = reviewed();
    go_to_the_blunder(&mut app);
    let answer = |app: &mut TestApp| (app.status().contains("better"), app.names("Arrow").len());
    let (hidden, listed) = (answer(&mut app), app.names("Move ").len());
    app.press("Find better");
    assert!(!app.shows("Move 5 White") && app.names("Arrow").is_empty());
    for (tried, verdict) in
        [("g8 f6", "is the move that was played"), ("a7 a6", "is answered by Qxf7#")]
    {
        app.click(tried);
        app.until(|app| app.status().contains(verdict));
        app.press("Try another");
    }
    for good in ["g7 g6", "d8 e7"] {
        app.click(good);
        app.until(|app| app.status().starts_with("Well found"));
        app.key(Key::ArrowLeft);
    }
    app.key(Key::Escape);
    assert_eq!((hidden.0, answer(&mut app)), (false, (true, hidden.1 + 1)), "{}", app.status());
    assert!(app.names("Move ").len() > listed + 3);
}

#[test]
fn only_asking_for_the_answer_gives_it_away() {
    let mut app = reviewed();
    go_to_the_blunder(&mut app);
    app.key(Key::ArrowDown);
    app.press("Show me");
    app.key(Key::Escape);
    assert!(
        app.status().starts_with("3... Nf6") && !app.status().contains("better"),
        "{}",
        app.status()
    );
    app.press("Find better");
    app.press("Show the answer");
    assert!(
        app.status().starts_with("3... Nf6") && app.status().contains("better"),
        "{}",
        app.status()
    );
}

#[test]
fn a_review_stops_when_asked_and_never_reaches_the_next_game() {
    let mut app = TestApp::new();
    app.play("f3 e5 g4 Qh4#");
    app.wait(1.0);
    app.ctrl('j');
    assert!(app.text("Review").starts_with("Stop"));
    app.ctrl('j');
    assert_eq!(app.text("Review"), "Review");

    app.ctrl('j');
    app.press("Rematch");
    app.play("f3 e5 g4 Qh4#");
    assert!(app.text("Review") == "Review" && !app.game().pgn().contains("[%"));
}

#[test]
fn the_command_reviews_good_games_and_reports_bad_ones() {
    let games = b"1. e4 e4 *\n\n1. f3 e5 2. g4 {Oops} Qh4# 0-1\n";
    let done = run_with_input(&["review", "-", "--seconds", "0.3"], games);
    let out = done.out.replace('\n', " ");
    assert!(done.code == 1 && done.err.starts_with("<stdin>:1:7: game 1:"), "{}", done.err);
    for part in ["[ECO \"A00\"]", "[BlackAccuracy ", "g4 $4 {Oops [%eval #-1] [%why mate d8h4]"] {
        assert!(out.contains(part), "{out}");
    }

    let named = run_with_input(&["review", "-", "--seconds", "0"], b"1. e4 c5 *").out;
    assert!(named.contains("[Opening \"Sicilian Defense\"]") && named.ends_with("1. e4 c5 *\n\n"));
    for seconds in ["-1", "nan", "soon", "1e99"] {
        let done = run_with_input(&["review", "-", "--seconds", seconds], b"");
        assert!(done.code == 1 && done.err.contains(seconds), "{}", done.err);
    }
}

#[test]
fn a_beginner_who_is_a_queen_ahead_is_shown_her_three_worst_gifts_and_one_good_move() {
    let fen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let moves = "1. d4 Nf6 2. e4 e5 3. Ba6 Nxa6 4. Bh6 gxh6 5. Nf3 Rg8 6. Ng5 hxg5 7. Nc3 Ba3 8. bxa3 d6 9. Qh5 Nxh5";
    let tags = "[OffhandFormat \"1\"]\n[OffhandBlackPlayer \"level 1\"]\n[OffhandEnding \"white-resigned\"]";
    let mut app = TestApp::new();
    let path = app.folder().join("gifts.pgn");
    std::fs::write(&path, format!("{tags}\n[FEN \"{fen}\"]\n\n{moves} 0-1\n")).unwrap();
    app.drop_file(&path);
    app.until(|app| app.game().moves().count() == 18);
    app.ctrl('j');
    app.until(|app| app.text("White accuracy").ends_with('%'));
    app.key(Key::Home);
    let mut stops = Vec::new();
    for _ in 0..4 {
        app.ctrl('j');
        stops.push(format!("{} {}", app.text("Aside"), app.status()));
    }
    for (stop, place) in stops.iter().zip(1..=3) {
        assert!(stop.contains("White") && stop.contains(&format!("{place} of 3")), "{stops:?}");
    }
    assert!(stops[2].contains("Qh5") && stops[3].contains("bxa3 took the bishop"), "{stops:?}");
}

#[test]
fn a_queen_that_is_left_to_be_taken_three_times_is_one_stop_of_a_beginners_tour() {
    let tags = "[OffhandFormat \"1\"]\n[OffhandBlackPlayer \"level 1\"]\n[OffhandEnding \"white-resigned\"]";
    let mut app = TestApp::new();
    let path = app.folder().join("queen.pgn");
    std::fs::write(&path, format!("{tags}\n\n1. e4 g6 2. Qh5 a6 3. a3 b6 4. b3 gxh5 0-1\n"))
        .unwrap();
    app.drop_file(&path);
    app.until(|app| app.game().moves().count() == 8);
    app.ctrl('j');
    app.until(|app| app.text("White accuracy").ends_with('%'));
    app.key(Key::Home);
    app.ctrl('j');
    assert!(app.text("Aside").ends_with("1 of 1"), "{}", app.text("Aside"));
}
