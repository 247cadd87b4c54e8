//! Looking back through the game.

use bevy::input::keyboard::Key;

use crate::table::Table;

const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";

#[test]
fn the_list_buttons_and_keys_step_without_changing_the_game() {
    let mut table = Table::new();
    table.play("e4 d5 exd5");
    let revision = table.game().revision();
    table.press("Move 1 White");
    assert_eq!(
        (table.placement().as_str(), table.text("Headline").as_str()),
        (AFTER_E4, "After 1. e4")
    );
    assert!(table.names("Captured").is_empty());

    for (key, headline) in [
        (Key::ArrowRight, "After 1... d5"),
        (Key::Home, "The starting position"),
        (Key::ArrowLeft, "The starting position"),
        (Key::End, "Black to move"),
    ] {
        table.key(key);
        assert_eq!(table.text("Headline"), headline);
    }
    table.press("First");
    table.press("Forward");
    assert_eq!((table.placement().as_str(), table.game().revision()), (AFTER_E4, revision));
}

#[test]
fn a_press_or_a_typed_move_returns_and_moves_nothing() {
    let mut table = Table::new();
    table.play("e4 e5");
    table.press("Back");
    table.drag("g1", "f3");
    assert_eq!((table.is_looking_back(), table.moves().as_str()), (false, "e4 e5"));

    table.press("Back");
    table.type_text("Nf3\n");
    assert_eq!((table.is_looking_back(), table.moves().as_str()), (false, "e4 e5"));
    table.key(Key::Enter);
    assert_eq!(table.moves(), "e4 e5 Nf3");
}

#[test]
fn a_game_that_black_opens_is_numbered_from_its_fen() {
    let mut table = Table::from_fen("6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 4 31");
    table.play("Ra3 Rb2");
    assert_eq!(table.names("Move "), ["Move 1 Black", "Move 2 White", "Move list"]);
    table.press("Move 1 Black");
    assert_eq!(table.text("Headline"), "After 31... Ra3");
}

#[test]
fn a_long_list_follows_the_move_on_show_and_spawns_only_what_is_in_view() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.pgn");
    std::fs::write(&path, "Nf3 Nf6 Ng1 Ng8 ".repeat(500)).unwrap();
    let mut table = Table::with(&[path.to_str().unwrap()]);
    table.until(|table| table.shows("Move 1 White"));
    table.key(Key::End);
    assert!(table.rect("Move list").contains(table.rect("Move 1000 Black").center()));
    assert!(table.names("Move ").len() < 40);

    table.scroll("Move list", -6.0);
    assert!(table.shows("Move 975 White") && !table.shows("Move 1000 Black"));
    table.key(Key::Home);
    assert!(table.rect("Move list").contains(table.rect("Move 1 White").center()));
}
