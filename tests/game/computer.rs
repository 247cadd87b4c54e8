//! The built-in engine in a seat: its turns, premoves, hints and the coach.

use bevy::input::keyboard::Key;

use crate::table::Table;

/// Black has one legal move after Ra1, so the computer's reply is known.
const ONE_REPLY: &str = "7k/7p/7P/8/8/8/1PP5/1R2K1N1 w - - 0 1";

fn against(level: &str, flags: &[&str]) -> Table {
    Table::with(&[&["--computer", "black", "--level", level], flags].concat())
}

/// Time enough for any move, with real time for its thread too.
fn linger(table: &mut Table) {
    for _ in 0..30 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        table.wait(0.2);
    }
}

#[test]
fn two_friends_meet_nothing_of_it() {
    let mut table = Table::new();
    table.ctrl('h');
    linger(&mut table);
    assert_eq!((table.shows("Hint"), table.status().as_str()), (false, "White to move: "));
    table.press("New game");
    assert!(!table.shows("Level 1"));
}

#[test]
fn it_answers_after_a_moment_and_undo_takes_back_the_pair() {
    let mut table = against("2", &[]);
    table.click("e2 e4");
    assert_eq!(
        [table.text("Headline"), table.text("Far name")],
        ["Level 2 is thinking…", "Computer, level 2"]
    );
    table.until_plies(2);
    let pair = table.moves();
    table.press("Undo");
    table.settle();
    assert_eq!(table.moves(), "");
    table.press("Redo");
    assert_eq!(table.moves(), pair);
    table.wait(1.0);
    assert!(!table.keeps_drawing());
}

#[test]
fn it_opens_as_white_with_the_person_below_and_its_seat_is_resumed() {
    let mut table = Table::new();
    table.press("New game");
    for choice in ["White computer", "Level 5", "Odds Queen", "Play"] {
        table.press(choice);
    }
    table.until_plies(1);
    assert!(!table.is_white_below() && !table.is_enabled("Undo"));

    let mut table = table.restart(&[]);
    table.click("g8 f6");
    table.until_plies(3);
    assert_eq!(table.restart(&["--computer", "black"]).text("Far name"), "Computer, level 5");
}

#[test]
fn no_move_arrives_after_an_undo_a_pause_a_resignation_or_a_new_game() {
    let interruptions: [(fn(&mut Table), usize); 5] = [
        (|table| table.press("Undo"), 0),
        (|table| table.key(Key::Space), 1),
        (|table| table.resign("White"), 1),
        (|table| table.press("Settings"), 1),
        (|table| table.send(offhand::GameRequest::start(offhand::Board::default())), 0),
    ];
    for (interrupt, plies) in interruptions {
        let mut table = against("2", &["--clock", "5"]);
        table.click("e2 e4");
        interrupt(&mut table);
        linger(&mut table);
        assert_eq!(table.game().moves().count(), plies);
    }
}

#[test]
fn its_move_leaves_someone_who_is_looking_back_where_they_are() {
    let mut table = against("2", &[]);
    table.click("e2 e4");
    table.key(Key::Home);
    table.until_plies(2);
    assert_eq!(table.text("Headline"), "The starting position");
}

#[test]
fn a_premove_is_marked_like_any_move_and_played_if_it_is_legal_then() {
    let mut table = against("2", &["--fen", ONE_REPLY]);
    let plain = table.paint("c4");
    table.click("b1 a1 c2");
    assert_eq!(table.available(), ["b3", "c3", "c4", "d3"]);
    table.click("c4");
    assert_ne!(table.paint("c4"), plain);
    table.until_plies(3);
    assert!(table.placement().starts_with("6k1/7p/7P/8/2P5/"));
}

#[test]
fn a_premove_is_dropped_if_it_is_illegal_or_cancelled_and_a_selection_outlasts_the_reply() {
    for (clicks, selected) in [("c2 d3", None), ("c2 c4 e5", None), ("g1", Some("g1".to_owned()))] {
        let mut table = against("2", &["--fen", ONE_REPLY]);
        table.click("b1 a1");
        table.click(clicks);
        table.until_plies(2);
        table.settle();
        assert_eq!((table.game().moves().count(), table.selected()), (2, selected), "{clicks}");
    }
}

#[test]
fn it_takes_a_draw_when_it_is_losing_and_not_at_the_start() {
    let mut table = against("3", &[]);
    table.press("Draw");
    table.until(|table| table.text("Confirmation") == "Level 3 declines the draw, and plays on.");
    table.wait(4.0);
    assert!(!table.shows("Confirmation"));

    let mut table = against("3", &["--fen", ONE_REPLY]);
    table.press("Draw");
    assert_eq!(table.until_result(), "1/2-1/2");
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut table = against("3", &["--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]);
    table.press("Hint");
    table.until(|table| table.names("Circle") == ["Circle a1"]);
    table.press("Hint");
    assert_eq!(
        (table.text("Detail").as_str(), table.names("Arrow")),
        ("Try Ra8#.", vec!["Arrow a1a8".into()])
    );
}

#[test]
fn the_coach_questions_only_the_blunders_of_the_seat_that_has_it() {
    let mut table = Table::new();
    table.press("New game");
    table.press("White coach");
    table.press("Play");
    table.click("f2 f3");
    table.until_plies(1);
    table.click("e7 e5 g2 g4");
    table.until(|table| table.text("Headline") == "Are you sure?");
    assert_eq!(table.text("Detail"), "After g4, Black can give mate with Qh4#.");
    assert_eq!(table.names("Arrow"), ["Arrow d8h4", "Arrow g2g4"]);
    table.press("Think again");
    assert_eq!((table.moves().as_str(), table.names("Arrow").len()), ("f3 e5", 0));

    table.click("e2 e4");
    table.until_plies(3);
    table.click("f8 a3");
    assert_eq!(table.moves(), "f3 e5 e4 Ba3", "Black has no coach");
    table.play("Nxa3 Nc6");
    table.click("f1 a6");
    table.until(|table| {
        table.text("Detail") == "After Ba6, the pawn on b7 can take the bishop on a6."
    });
    table.press("Play it anyway");
    assert_eq!(table.game().moves().count(), 7);
}

#[test]
fn match_me_follows_the_results_and_each_level_keeps_its_score() {
    let mut table = Table::new();
    table.press("New game");
    table.press("Black computer");
    table.press("Match me");
    table.until(|table| table.is_enabled("Play"));
    table.press("Play");
    table.play("e4 f6 d4 g5 Qh5");
    table.until(|table| table.text("Near score") == "Tonight 1 · All time 1");
    table.wait(1.0);
    table.press("Rematch");
    table.settle();
    assert_eq!(
        [table.text("Far name"), table.text("Near score")],
        ["Computer, level 4", "Tonight 0 · All time 0"]
    );

    table.until_plies(1);
    table.resign("Black");
    let mut table = table.restart(&[]);
    table.press("New game");
    table.until(|table| {
        table.text("Strength").starts_with("Now level 3")
            && table.text("Summary") == "White leads Level 3 1–0."
    });
}
