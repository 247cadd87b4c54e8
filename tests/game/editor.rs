//! Setting up a position.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use crate::table::Table;

fn editing(fen: &str) -> Table {
    let mut table = Table::new();
    table.ctrl('b');
    table.fill("FEN", fen);
    table
}

#[test]
fn king_and_rook_take_six_clicks_and_trying_again_keeps_the_sides() {
    let mut table = Table::with(&["--white", "Host"]);
    table.play("e4");
    for button in ["New game", "Set up", "Clear", "Put white-rook"] {
        table.press(button);
    }
    table.click("a4");
    table.press("White to move");
    assert_eq!(table.text("FEN"), "4k3/8/8/8/R7/8/8/4K3 w - - 0 1");
    assert_eq!(
        (table.placement().as_str(), table.moves().as_str()),
        ("4k3/8/8/8/R7/8/8/4K3", "e4")
    );
    table.press("Start with the computer");
    table.click("a4 a7");
    table.until_plies(2);
    table.resign("White");
    assert_eq!(table.text("Rematch"), "Try again");
    table.press("Rematch");
    assert_eq!(table.both("name"), ["White", "Computer, level 3"]);
    assert!(table.is_white_below() && table.fen().starts_with("4k3/8/8/8/R7/8/8/4K3 w"));
}

#[test]
fn pieces_are_dragged_on_about_and_off_and_cancel_leaves_the_game_alone() {
    let mut table = Table::with(&["--clock", "1"]);
    table.play("e4 e5");
    table.ctrl('b');
    table.wait(100.0);
    table.drag("d1", "h5");
    table.click("b8 b5");
    table.grab("a1");
    table.point_at(Vec2::new(5.0, 5.0));
    table.let_go();
    table.point_at(table.rect("Put black-queen").center());
    table.update();
    table.button(MouseButton::Left, ButtonState::Pressed);
    table.update();
    table.hover("a4");
    assert!(table.shows("Dragged piece"));
    table.let_go();
    table.settle();
    assert_eq!(
        table.text("FEN"),
        "r1bqkbnr/pppp1ppp/8/1n2p2Q/q3P3/8/PPPP1PPP/1NB1KBNR w Kkq - 0 2"
    );
    table.ctrl('z');
    assert!(table.placement().contains("/4P3/") && table.available().is_empty());
    table.key(Key::Escape);
    assert_eq!((table.moves().as_str(), table.text("Near clock").as_str()), ("e4 e5", "1:00"));
}

#[test]
fn an_illegal_position_is_explained_and_marked_and_cannot_be_played() {
    for (fen, fault, mark) in [
        ("4k3/8/8/8/8/8/8/K3R3 w", "Black is in check, but it is White's move", "Arrow e1e8"),
        ("P3k3/8/8/8/8/8/8/K7 w", "the pawn on a8 is on a back rank", "Circle a8"),
        ("4k3/8/8/8/8/8/8/K6K w KQ", "White has more than one king", "Circle h1"),
        ("8/8/8/8/8/8/8/8 w", "White has no king", "Editor"),
        ("8/8", "the board needs 8 ranks", "Editor"),
    ] {
        let table = editing(fen);
        assert!(
            table.text("Remark").contains(fault) && table.shows(mark),
            "{}",
            table.text("Remark")
        );
        assert!(!table.is_enabled("Analyse") && table.text("FEN") == fen);
    }
}

#[test]
fn castling_and_en_passant_are_offered_only_where_the_pieces_allow() {
    let mut table = editing("4k3/8/8/3pP3/8/8/8/4K2R w - -");
    assert!(!table.is_enabled("Castling white O-O-O") && !table.shows("Castling black O-O"));
    table.press("Castling white O-O");
    table.press("En passant d");
    assert_eq!(table.text("FEN"), "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1");
    table.press("Analyse");
    table.click("e5 d6");
    assert_eq!(table.placement(), "4k3/8/3P4/8/8/8/8/4K2R");
}

#[test]
fn the_board_is_walked_by_keys_in_the_editor_and_in_a_game() {
    let tab_to = |table: &mut Table, name: &str| {
        let is_reached = (0..40).any(|_| {
            table.chord(&[Key::Shift, Key::Tab]);
            table.focused().as_deref() == Some(name)
        });
        assert!(is_reached, "{name}");
    };
    let mut table = editing("4k3/8/8/8/8/8/4P3/4K3 w");
    tab_to(&mut table, "Board");
    table.key(Key::Delete);
    table.key(Key::ArrowLeft);
    table.type_text("R");
    tab_to(&mut table, "Start with a friend");
    table.key(Key::Enter);
    tab_to(&mut table, "Board");
    for key in [Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::Enter] {
        table.key(key);
    }
    assert_eq!(table.fen(), "4k3/8/8/8/3R4/8/8/4K3 b - - 1 1");
}
