//! The list of saved games.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    math::Vec2,
};

use crate::table::{Table, add_game};

fn open_list(table: &mut Table, count: &str) {
    table.press("Games");
    table.until(|table| table.text("Count") == count);
}

/// An unfinished game of Host and Guest, then a finished one with no names.
fn after_two_games() -> Table {
    let mut table = Table::with(&["--white", "Host", "--black", "Guest"]);
    table.play("e4 e5 Nf3");
    let mut table = table.restart(&["--new"]);
    table.play("f3 e5 g4 Qh4");
    let mut table = table.restart(&[]);
    open_list(&mut table, "2 games");
    table
}

#[test]
fn games_are_listed_newest_first_and_filtered_by_name() {
    let mut table = after_two_games();
    assert_eq!(
        [table.text("Players 1"), table.text("Players 2")],
        ["White – Black", "Host – Guest"]
    );
    assert!(
        table.text("Details 1").ends_with("·  0–1 checkmate  ·  2 moves")
            && table.text("Details 1").starts_with("20")
    );
    table.type_text("GUE");
    assert_eq!([table.text("Count"), table.text("Players 1")], ["1 of 2 games", "Host – Guest"]);

    table.key(Key::Enter);
    table.until(|table| table.moves() == "e4 e5 Nf3");
    assert_eq!(table.restart(&[]).moves(), "e4 e5 Nf3", "the game played last is the most recent");
}

#[test]
fn a_finished_game_is_replayed_and_cannot_be_changed() {
    let mut table = after_two_games();
    let saved = table.saved_games();
    table.press("Game 1");
    assert_eq!(table.until_result(), "0-1");
    table.ctrl('z');
    assert_eq!(table.moves(), "f3 e5 g4 Qh4#");
    assert_eq!(table.restart(&[]).saved_games(), saved);
}

#[test]
fn deleting_needs_confirming_and_a_double_click_is_not_that() {
    let mut table = after_two_games();
    let place = table.rect("Delete 2").center();
    (0..2).for_each(|_| table.click_at(place));
    table.press("Delete 1");
    assert_eq!(table.saved_games().len(), 2);
    table.press("Delete");
    table.until(|table| table.text("Count") == "1 game");
    assert_eq!((table.text("Players 1").as_str(), table.saved_games().len()), ("Host – Guest", 1));
}

#[test]
fn deleting_the_game_on_the_board_clears_the_board() {
    let mut table = Table::new();
    table.play("e4");
    open_list(&mut table, "1 game");
    table.press("Delete 1");
    table.press("Delete");
    table.until(|table| table.moves().is_empty());
    assert!(table.restart(&[]).saved_games().is_empty());
}

#[test]
fn a_long_list_scrolls_and_spawns_only_the_rows_in_view() {
    let game = |number| format!("[White \"Player {number}\"]\n\n1. e4 1-0\n");
    let mut table = Table::prepared(
        |folder| {
            (0..1000).for_each(|number| add_game(folder, &format!("{number:04}.pgn"), game(number)))
        },
        &[],
    );
    open_list(&mut table, "1000 games");
    table.scroll("Game list", 260.0);
    assert_eq!(table.text("Players 501"), "Player 499 – Black");
    assert!(table.names("Players").len() < 15);

    let (start, before) = (table.rect("Game list").center(), table.rect("Game 504").min.y);
    for (phase, lift) in
        [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 100.0), (TouchPhase::Ended, 100.0)]
    {
        table.touch(1, phase, start - Vec2::Y * lift);
        table.settle();
    }
    assert!(
        (table.rect("Game 504").min.y - (before - 100.0)).abs() < 2.0,
        "a finger drags the list"
    );
    assert_eq!(table.moves(), "", "and opens nothing");
}

#[test]
fn a_row_gives_the_time_and_the_clock_and_is_found_without_accents() {
    let mut table = Table::with(&["--white", "Réti", "--clock", "5"]);
    table.play("Nf3");
    open_list(&mut table, "1 game");
    let details = table.text("Details 1");
    assert!(
        details.ends_with("·  5+0  ·  unfinished  ·  1 move") && details[11..16].contains(':'),
        "{details}"
    );
    table.type_text("reti");
    assert_eq!(table.text("Count"), "1 game");
}

#[test]
fn the_arrow_keys_go_through_the_list_and_enter_opens_that_row() {
    let game = |number| format!("[White \"Player {number}\"]\n\n1. e4 1-0\n");
    let fill = |folder: &std::path::Path| {
        (10..50).for_each(|number| add_game(folder, &format!("{number}.pgn"), game(number)))
    };
    let mut table = Table::prepared(fill, &[]);
    open_list(&mut table, "40 games");
    for key in
        [Key::ArrowUp, Key::PageDown, Key::PageDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowUp]
    {
        table.key(key);
    }
    assert!(table.rect("Game list").contains(table.rect("Game 18").center()));
    table.key(Key::Enter);
    table.until(|table| table.text("Near name") == "Player 32");
}
