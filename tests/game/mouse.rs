//! Clicking and dragging, through the real picking back end.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};
use offhand::AvailableMove;

use crate::table::Table;

#[test]
fn with_nothing_selected_an_empty_square_or_an_enemy_does_nothing() {
    let mut table = Table::new();
    table.click("e5 g8 f6");
    assert_eq!((table.selected(), table.available().len(), table.game().revision()), (None, 0, 0));
}

#[test]
fn the_knight_goes_to_c3_and_not_to_b3() {
    let mut table = Table::new();
    table.grab("b1");
    assert_eq!(table.available(), ["a3", "c3"], "selected on the press");
    table.let_go();
    table.click("b3");
    assert_eq!((table.selected(), table.moves().as_str()), (None, ""));

    table.click("b1 c3");
    assert_eq!(table.moves(), "Nc3");
    assert_eq!(table.text("Headline"), "Black to move");
    assert!(table.available().is_empty());
}

#[test]
fn captures_are_told_apart_by_shape() {
    let mut table = Table::new();
    table.play("e4 d5");
    table.click("e4");
    assert_eq!(table.available(), ["e5", "xd5"]);
    let images = table.app.world().resource::<Assets<Image>>();
    let mut middles = table.each::<(&AvailableMove, &Sprite), (), _>(|(marker, sprite)| {
        let image = images.get(&sprite.image).unwrap();
        let alpha_at = |x| image.get_color_at(x, image.height() / 2).unwrap().alpha();
        Some((
            marker.is_capture(),
            alpha_at(image.width() / 2) > 0.5,
            alpha_at(image.width() / 20) > 0.5,
        ))
    });
    middles.sort();
    assert_eq!(
        middles,
        [(false, true, false), (true, false, true)],
        "a dot is filled, and a ring is hollow"
    );
}

#[test]
fn a_slide_asks_for_frames_until_it_ends_and_then_the_window_rests() {
    let mut table = Table::new();
    table.click("e2 e4");
    table.until_saved();
    assert!(table.keeps_drawing());
    table.wait(0.2);
    assert!(!table.keeps_drawing());
}

#[test]
fn a_button_is_not_left_lit_when_the_pointer_leaves_the_window() {
    let mut table = Table::new();
    let resting = table.background("Flip");
    table.press("Flip");
    assert_ne!(table.background("Flip"), resting);
    table.leave_window();
    assert_eq!(table.background("Flip"), resting);
}

#[test]
fn a_clicked_move_slides_and_blocks_no_input() {
    let mut table = Table::new();
    let (pawn, unmarked) = (table.piece("e2"), table.paint("e4"));
    table.click("e2 e4");
    table.wait(0.05);
    assert!(
        (table.centre("e4").y + 1.0..table.centre("e2").y - 1.0).contains(&table.drawn_at(pawn).y)
    );
    assert_ne!(table.paint("e4"), unmarked);

    table.click("e7 e5");
    assert_eq!(table.moves(), "e4 e5");
    table.wait(0.1);
    assert_eq!((table.piece("e4"), table.drawn_at(pawn)), (pawn, table.centre("e4")));
}

#[test]
fn the_selection_moves_to_another_own_piece() {
    let mut table = Table::new();
    table.click("b1 e2");
    assert_eq!(table.available(), ["e3", "e4"]);
}

#[test]
fn a_second_click_the_right_button_and_escape_clear_the_selection() {
    let mut table = Table::new();
    table.click("b1");
    table.grab("b1");
    assert!(table.selected().is_some(), "it is judged on release");
    table.let_go();
    assert_eq!(table.selected(), None);

    table.click("b1");
    table.right_drag("c3", "c3");
    assert_eq!((table.selected(), table.names("Circle").len()), (None, 0));

    table.click("b1");
    table.key(Key::Escape);
    assert_eq!((table.selected(), table.game().revision()), (None, 0));
}

#[test]
fn a_drag_starts_past_three_pixels_and_lights_the_marked_square() {
    let mut table = Table::new();
    let (marked, unmarked) = (table.paint("e4"), table.paint("e5"));
    table.grab("e2");
    table.nudge(3.0);
    assert!(!table.shows("Dragged piece"));
    table.nudge(1.0);
    assert!(table.shows("Dragged piece"));
    assert!(table.sprite(table.piece("e2")).color.alpha() < 0.5);

    table.hover("e5");
    assert_eq!(table.paint("e5"), unmarked);
    table.hover("e4");
    assert_ne!(table.paint("e4"), marked);
    assert_eq!(table.rect("Dragged piece").center(), table.centre("e4"));

    table.let_go();
    assert_eq!(table.moves(), "e4");
    assert_eq!(table.drawn_at(table.piece("e4")), table.centre("e4"), "a drop does not slide");
}

#[test]
fn a_drop_on_the_own_square_counts_as_a_click() {
    let mut table = Table::new();
    for selected in [Some("g1".to_owned()), None] {
        table.grab("g1");
        table.nudge(10.0);
        table.let_go();
        assert_eq!(table.selected(), selected);
    }
}

#[test]
fn the_piece_goes_back_from_anywhere_else() {
    let mut table = Table::new();
    table.drag("g1", "g3");
    table.grab("g1");
    table.point_at(Vec2::new(-40.0, 5000.0));
    table.let_go();
    assert!(!table.shows("Dragged piece"));

    table.grab("g1");
    table.hover("f3");
    table.lose_focus();
    assert!(!table.shows("Dragged piece"));
    table.let_go();
    assert_eq!(table.moves(), "");
    assert_eq!(table.drawn_at(table.piece("g1")), table.centre("g1"));
}

#[test]
fn a_flipped_board_is_picked_where_it_is_drawn() {
    let mut table = Table::new();
    let [d7, d5] = ["d7", "d5"].map(|square| table.centre(square));
    table.press("Flip");
    table.click_at(d7);
    table.click_at(d5);
    assert_eq!(table.moves(), "e4");
    assert_eq!(table.both("name"), ["Black", "White"]);
}

#[test]
fn whole_clicks_inside_one_frame_all_count() {
    let mut table = Table::new();
    for square in ["e2", "e4", "e7", "e5"] {
        table.queue_click(table.centre(square));
    }
    table.queue_click(table.rect("Flip").center());
    table.point_at(Vec2::ZERO);
    (0..6).for_each(|_| table.settle());
    assert_eq!(table.moves(), "e4 e5");
    assert!(!table.is_white_below());
}

#[test]
fn touch_works_like_the_mouse() {
    let mut table = Table::new();
    let taps = [table.centre("e2"), table.centre("e4")];
    for (id, at) in (1..).zip(taps) {
        table.touch(id, TouchPhase::Started, at);
        table.touch(id, TouchPhase::Ended, at);
    }
    // A resting hand, and then a drag.
    table.touch(3, TouchPhase::Started, Vec2::ONE);
    for (phase, square) in
        [(TouchPhase::Started, "g8"), (TouchPhase::Moved, "f6"), (TouchPhase::Ended, "f6")]
    {
        table.touch(4, phase, table.centre(square));
    }
    (0..5).for_each(|_| table.settle());
    assert_eq!(table.moves(), "e4 Nf6");

    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        table.touch(5, phase, table.rect("Undo").center());
    }
    table.settle();
    assert_eq!(table.moves(), "e4");
}

#[test]
fn the_pointer_is_a_hand_over_what_can_be_picked() {
    let mut table = Table::new();
    table.click("e2");
    for (square, icon) in [
        ("g1", SystemCursorIcon::Pointer),
        ("e4", SystemCursorIcon::Pointer),
        ("e7", SystemCursorIcon::Default),
    ] {
        table.hover(square);
        assert_eq!(
            table.each::<&CursorIcon, (), _>(|icon| Some(icon.clone())),
            [CursorIcon::System(icon)]
        );
    }
}

#[test]
fn buttons_show_hover_and_press_and_keep_no_focus() {
    let mut table = Table::new();
    let resting = table.background("Flip");
    table.point_at(table.rect("Flip").center());
    table.update();
    let hovered = table.background("Flip");
    table.button(MouseButton::Left, ButtonState::Pressed);
    table.update();
    assert!(resting != hovered && hovered != table.background("Flip"));
    table.let_go();
    table.key(Key::Enter);
    assert_eq!((table.focused(), table.is_white_below()), (None, false));
}

#[test]
fn the_right_button_draws_and_a_left_click_wipes() {
    let mut table = Table::new();
    table.right_drag("g1", "f3");
    table.right_drag("e2", "e4");
    table.right_drag("d5", "d5");
    table.right_drag("g1", "f3");
    assert_eq!([table.names("Arrow"), table.names("Circle")].concat(), ["Arrow e2e4", "Circle d5"]);
    table.click("a5");
    assert!(table.names("Arrow").is_empty() && table.names("Circle").is_empty());
}
