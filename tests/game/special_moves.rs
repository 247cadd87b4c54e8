//! Castling, en passant and promotion, by pointer.

use bevy::input::keyboard::Key;

use crate::table::Table;

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "1n2k3/P7/8/8/8/8/7p/4K3 w - - 0 1";

#[test]
fn the_king_castles_two_squares_along_or_dragged_onto_its_rook() {
    let mut table = Table::from_fen(CASTLES);
    let rook = table.piece("h1");
    table.click("e1 h1");
    assert_eq!(table.selected().unwrap(), "h1", "a click on the rook only selects it");
    table.click("e1 g1");
    table.drag("e8", "a8");
    assert_eq!(table.fen(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    assert_eq!(table.piece("f1"), rook);
}

#[test]
fn in_chess960_the_mark_is_on_the_rook() {
    let mut table = Table::from_fen("rk6/8/8/8/8/8/8/5KR1 w Ga - 0 1");
    table.click("f1");
    assert_eq!(table.available(), ["e1", "e2", "f2", "g1", "g2"]);
    table.click("g1 b8 c8");
    assert_eq!(table.placement(), "r1k5/8/8/8/8/8/8/5RK1", "a step to c8 is only a step");
    table.press("Undo");
    table.click("b8 a8");
    assert_eq!(table.placement(), "2kr4/8/8/8/8/8/8/5RK1");
}

#[test]
fn en_passant_is_marked_as_a_capture_and_takes_the_pawn() {
    let mut table = Table::new();
    table.play("e4 a6 e5 d5");
    table.click("e5");
    assert_eq!(table.available(), ["e6", "xd6"]);
    table.click("d6");
    assert_eq!(table.placement(), "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR");
    assert_eq!(table.names("Captured"), ["Captured pawn"]);
    assert_eq!(table.both("lead"), ["+1", ""]);
}

#[test]
fn a_pawn_is_offered_four_pieces_on_its_file() {
    let mut table = Table::from_fen(PROMOTES);
    let pawn = table.piece("a7");
    table.click("a7");
    assert_eq!(table.available(), ["a8", "xb8"]);
    table.click("a7");
    for (square, letter) in [("b8", 'Q'), ("b7", 'N'), ("b6", 'R'), ("b5", 'B')] {
        table.click("a7 b8");
        assert_eq!(
            table.names("Offer"),
            ["Offer bishop b5", "Offer knight b7", "Offer queen b8", "Offer rook b6"]
        );
        table.click(square);
        assert_eq!(table.placement(), format!("1{letter}2k3/8/8/8/8/8/7p/4K3"));
        assert_eq!(table.piece("b8"), pawn);
        table.press("Undo");
    }
    table.play("Kd2");
    table.drag("h2", "h1");
    table.click("h3");
    assert_eq!(table.placement(), "1n2k3/P7/8/8/8/8/3K4/7r");
}

#[test]
fn a_click_elsewhere_or_escape_sends_the_pawn_home() {
    let mut table = Table::from_fen(PROMOTES);
    let cancels: [fn(&mut Table); 2] = [|table| table.click("e1"), |table| table.key(Key::Escape)];
    for cancel in cancels {
        table.drag("a7", "a8");
        assert_eq!(table.drawn_at(table.piece("a7")), table.centre("a8"));
        cancel(&mut table);
        table.wait(0.2);
        assert_eq!(
            (table.fen().as_str(), table.selected(), table.names("Offer").len()),
            (PROMOTES, None, 0)
        );
        assert_eq!(table.drawn_at(table.piece("a7")), table.centre("a7"));
    }
}

#[test]
fn always_queen_skips_the_choice() {
    let mut table = Table::from_fen(PROMOTES);
    table.set("Always promote to a queen");
    table.click("a7 a8");
    table.type_text("h1\n");
    assert_eq!(table.placement(), "Qn2k3/8/8/8/8/8/8/4K2q");
}
