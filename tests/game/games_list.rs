//! The list of saved games.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    math::Vec2,
};

use crate::test_app::{TestApp, add_game};

fn open_list(app: &mut TestApp, count: &str) {
    app.press("Games");
    app.until(|app| app.text("Count") == count);
}

/// An unfinished game of Host and Guest, then a finished one with no names.
fn after_two_games() -> TestApp {
    let mut app = TestApp::with(&["--white", "Host", "--black", "Guest"]);
    app.play("e4 e5 Nf3");
    let mut app = app.restart(&["--new"]);
    app.play("f3 e5 g4 Qh4");
    let mut app = app.restart(&[]);
    open_list(&mut app, "2 games");
    app
}

#[test]
fn games_are_listed_newest_first_and_filtered_by_name() {
    let mut app = after_two_games();
    assert_eq!([app.text("Players 1"), app.text("Players 2")], ["White – Black", "Host – Guest"]);
    assert!(
        app.text("Details 1").ends_with("·  0–1 checkmate  ·  2 moves")
            && app.text("Details 1").starts_with("20")
    );
    app.type_text("GUE");
    assert_eq!([app.text("Count"), app.text("Players 1")], ["1 of 2 games", "Host – Guest"]);

    app.key(Key::Enter);
    app.until(|app| app.moves() == "e4 e5 Nf3");
    assert_eq!(app.restart(&[]).moves(), "e4 e5 Nf3", "the game played last is the most recent");
}

#[test]
fn a_finished_game_is_replayed_and_cannot_be_changed() {
    let mut app = after_two_games();
    let saved = app.saved_games();
    app.press("Game 1");
    assert_eq!(app.until_result(), "0-1");
    app.ctrl('z');
    assert_eq!(app.moves(), "f3 e5 g4 Qh4#");
    assert_eq!(app.restart(&[]).saved_games(), saved);
}

#[test]
fn deleting_needs_confirming_and_a_double_click_is_not_that() {
    let mut app = after_two_games();
    let place = app.rect("Delete 2").center();
    (0..2).for_each(|_| app.click_at(place));
    app.press("Delete 1");
    assert_eq!(app.saved_games().len(), 2);
    app.press("Delete");
    app.until(|app| app.text("Count") == "1 game");
    assert_eq!((app.text("Players 1").as_str(), app.saved_games().len()), ("Host – Guest", 1));
}

#[test]
fn deleting_the_game_on_the_board_clears_the_board() {
    let mut app = TestApp::new();
    app.play("e4");
    open_list(&mut app, "1 game");
    app.press("Delete 1");
    app.press("Delete");
    app.until(|app| app.moves().is_empty());
    assert!(app.restart(&[]).saved_games().is_empty());
}

#[test]
fn a_long_list_scrolls_and_spawns_only_the_rows_in_view() {
    let game = |number| format!("[White \"Player {number}\"]\n\n1. e4 1-0\n");
    let mut app = TestApp::prepared(
        |folder| {
            (0..1000).for_each(|number| add_game(folder, &format!("{number:04}.pgn"), game(number)))
        },
        &[],
    );
    open_list(&mut app, "1000 games");
    app.scroll("Game list", 260.0);
    assert_eq!(app.text("Players 501"), "Player 499 – Black");
    assert!(app.names("Players").len() < 15);

    let (start, before) = (app.rect("Game list").center(), app.rect("Game 504").min.y);
    for (phase, lift) in
        [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 100.0), (TouchPhase::Ended, 100.0)]
    {
        app.touch(1, phase, start - Vec2::Y * lift);
        app.settle();
    }
    assert!((app.rect("Game 504").min.y - (before - 100.0)).abs() < 2.0, "a finger drags the list");
    assert_eq!(app.moves(), "", "and opens nothing");
}

#[test]
fn a_row_gives_the_time_and_the_clock_and_is_found_without_accents() {
    let mut app = TestApp::with(&["--white", "Réti", "--clock", "5"]);
    app.play("Nf3");
    open_list(&mut app, "1 game");
    let details = app.text("Details 1");
    assert!(
        details.ends_with("·  5+0  ·  unfinished  ·  1 move") && details[11..16].contains(':'),
        "{details}"
    );
    app.type_text("reti");
    assert_eq!(app.text("Count"), "1 game");
}

#[test]
fn the_arrow_keys_go_through_the_list_and_enter_opens_that_row() {
    let game = |number| format!("[White \"Player {number}\"]\n\n1. e4 1-0\n");
    let fill = |folder: &std::path::Path| {
        (10..50).for_each(|number| add_game(folder, &format!("{number}.pgn"), game(number)))
    };
    let mut app = TestApp::prepared(fill, &[]);
    open_list(&mut app, "40 games");
    for key in
        [Key::ArrowUp, Key::PageDown, Key::PageDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowUp]
    {
        app.key(key);
    }
    assert!(app.rect("Game list").contains(app.rect("Game 18").center()));
    app.key(Key::Enter);
    app.until(|app| app.text("Near name") == "Player 32");
}

#[test]
fn games_are_filtered_by_person_result_game_opening_and_date() {
    let games = [
        ("Ai", "Bo", "2001", "", "1. e4 c5 2. Bc4 a6 3. Qh5 b5 4. Qxf7# 1-0"),
        ("bo", "Ai", "2002", "", "1. e4 e6 2. Bc4 a6 3. Qf3 b5 4. Bb3 Bb7 5. a3 Be7 6. a4 *"),
        ("Cy", "Bo", "2002", "", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("Cy", "Ai", "2002", "[Variant \"Atomic\"]\n", "1. e4 c5 *"),
    ];
    let add = |folder: &std::path::Path| {
        for (number, (white, black, year, more, moves)) in games.into_iter().enumerate() {
            let tags = format!(
                "[White \"{white}\"]\n[Black \"{black}\"]\n[Date \"{year}.05.06\"]\n{more}"
            );
            add_game(
                folder,
                &format!("{number}.pgn"),
                format!("{tags}[OffhandFormat \"1\"]\n\n{moves}\n"),
            );
        }
    };
    let mut app = TestApp::prepared(add, &["--new"]);
    app.play("d4");
    open_list(&mut app, "5 games");
    for (facet, value, count) in [
        ("Person", "Bo", 3),
        ("Result", "lost", 1),
        ("Person", "all", 5),
        ("Result", "black", 1),
        ("Result", "all", 5),
        ("Opening", "Sicilian Defense", 1),
        ("Opening", "all", 5),
        ("Date", "today", 1),
        ("Date", "2002", 3),
        ("Game", "atomic", 1),
    ] {
        app.press(&format!("By {facet}"));
        app.press(&format!("Only {value}"));
        assert!(
            app.text("Count").starts_with(&format!("{count} ")),
            "{value}: {}",
            app.text("Count")
        );
    }
    assert_eq!([app.text("Players 1"), app.text("By Game")], ["Cy – Ai", "Atomic"]);
}

#[test]
fn a_partner_is_found_as_a_player_is() {
    let game = r#"[White "Ai"]
[Black "Bo"]
[OffhandFormat "1"]
[OffhandBlackTeam "{\"brain\":\"Cy\"}"]

1. f3 e5 2. g4 Qh4# 0-1
"#;
    let mut app = TestApp::prepared(|folder| add_game(folder, "1.pgn", game), &["--new"]);
    app.play("d4");
    open_list(&mut app, "2 games");
    for button in ["By Person", "Only Cy", "By Result", "Only won"] {
        app.press(button);
    }
    assert_eq!([app.text("Count"), app.text("Players 1")], ["1 of 2 games", "Ai – Bo & Cy"]);
}
