//! The public door, as an embedding program uses it.

use offhand::{Board, GameRequest, Position, SelectionEvent};

use crate::table::Table;

#[test]
fn the_move_system_checks_legality_again() {
    let mut table = Table::new();
    let e4 = Board::default().parse_move("e4").unwrap();
    table.send(GameRequest::play(e4));
    table.send(GameRequest::play(e4));
    table.update();
    assert_eq!(table.moves(), "e4");
}

#[test]
fn requests_in_one_update_are_handled_in_order() {
    let mut table = Table::new();
    table.play("e4");
    let d4 = Board::default().parse_move("d4").unwrap();
    for request in [
        GameRequest::undo(),
        GameRequest::redo(),
        GameRequest::undo(),
        GameRequest::play(d4),
        GameRequest::redo(),
    ] {
        table.send(request);
    }
    table.update();
    assert_eq!(table.moves(), "d4");
}

#[test]
fn an_answer_to_an_earlier_state_is_dropped_even_if_the_position_is_back() {
    let mut table = Table::new();
    let (d4, asked) = (Board::default().parse_move("d4").unwrap(), table.game().revision());
    table.play("e4");
    table.press("Undo");
    table.send(GameRequest::play(d4).answering(asked));
    table.update();
    assert_eq!(table.moves(), "");
    table.send(GameRequest::play(d4).answering(table.game().revision()));
    table.update();
    assert_eq!(table.moves(), "d4");
}

#[test]
fn a_pick_moves_a_piece_only_through_a_marker() {
    let mut table = Table::new();
    table.click("b1");
    for marker in
        table.each::<bevy::prelude::Entity, bevy::prelude::With<offhand::AvailableMove>, _>(Some)
    {
        table.app.world_mut().despawn(marker);
    }
    table.click("c3");
    assert_eq!(table.moves(), "");
}

#[test]
fn selection_events_written_together_each_meet_fresh_markers() {
    let mut table = Table::new();
    for square in ["b1", "c3"] {
        table.send(SelectionEvent::Pressed(Position::from_name(square).unwrap()));
    }
    table.settle();
    assert_eq!(table.moves(), "Nc3");
}
