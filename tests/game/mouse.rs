//! Clicking and dragging, through the real picking back end.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};
use offhand::AvailableMove;

use crate::test_app::TestApp;

#[test]
fn with_nothing_selected_an_empty_square_or_an_enemy_does_nothing() {
    let mut app = TestApp::new();
    app.click("e5 g8 f6");
    assert_eq!((app.selected(), app.available().len(), app.game().revision()), (None, 0, 0));
}

#[test]
fn the_knight_goes_to_c3_and_not_to_b3() {
    let mut app = TestApp::new();
    app.grab("b1");
    assert_eq!(app.available(), ["a3", "c3"], "selected on the press");
    app.let_go();
    app.click("b3");
    assert_eq!((app.selected(), app.moves().as_str()), (None, ""));

    app.click("b1 c3");
    assert_eq!(app.moves(), "Nc3");
    assert_eq!(app.text("Headline"), "Black to move");
    assert!(app.available().is_empty());
}

#[test]
fn captures_are_told_apart_by_shape() {
    let mut app = TestApp::new();
    app.play("e4 d5");
    app.click("e4");
    assert_eq!(app.available(), ["e5", "xd5"]);
    let images = app.bevy.world().resource::<Assets<Image>>();
    let mut middles = app.each::<(&AvailableMove, &Sprite), (), _>(|(marker, sprite)| {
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
    let mut app = TestApp::new();
    app.click("e2 e4");
    app.until_saved();
    assert!(app.keeps_drawing());
    app.wait(0.2);
    assert!(!app.keeps_drawing());
}

#[test]
fn a_button_is_not_left_lit_when_the_pointer_leaves_the_window() {
    let mut app = TestApp::new();
    let resting = app.background("Flip");
    app.press("Flip");
    assert_eq!(app.background_hex("Flip"), "#3A3C3F");
    app.leave_window();
    assert_eq!(app.background("Flip"), resting);
}

#[test]
fn a_press_counts_where_the_pointer_came_back_without_a_move() {
    let mut app = TestApp::new();
    app.hover("b1");
    app.leave_window();
    app.button(MouseButton::Left, ButtonState::Pressed);
    app.update();
    assert_eq!(app.available(), ["a3", "c3"]);
}

#[test]
fn a_clicked_move_slides_and_blocks_no_input() {
    let mut app = TestApp::new();
    let pawn = app.piece("e2");
    app.click("e2 e4");
    app.wait(0.05);
    assert!((app.centre("e4").y + 1.0..app.centre("e2").y - 1.0).contains(&app.drawn_at(pawn).y));
    assert_eq!(app.hex("e4"), "#EFD387", "the last move is yellow");

    app.click("e7 e5");
    assert_eq!(app.moves(), "e4 e5");
    app.wait(0.1);
    assert_eq!((app.piece("e4"), app.drawn_at(pawn)), (pawn, app.centre("e4")));
}

#[test]
fn the_selection_moves_to_another_own_piece() {
    let mut app = TestApp::new();
    app.click("b1 e2");
    assert_eq!(app.available(), ["e3", "e4"]);
}

#[test]
fn a_second_click_the_right_button_and_escape_clear_the_selection() {
    let mut app = TestApp::new();
    app.click("b1");
    app.grab("b1");
    assert!(app.selected().is_some(), "it is judged on release");
    app.let_go();
    assert_eq!(app.selected(), None);

    app.click("b1");
    app.right_drag("c3", "c3");
    assert_eq!((app.selected(), app.names("Circle").len()), (None, 0));

    app.click("b1");
    app.key(Key::Escape);
    assert_eq!((app.selected(), app.game().revision()), (None, 0));
}

#[test]
fn a_drag_starts_past_three_pixels_and_lights_the_marked_square() {
    let mut app = TestApp::new();
    let unmarked = app.paint("e5");
    app.grab("e2");
    app.nudge(3.0);
    assert!(!app.shows("Dragged piece"));
    app.nudge(1.0);
    assert!(app.shows("Dragged piece"));
    assert!(app.sprite(app.piece("e2")).color.alpha() < 0.5);

    app.hover("e5");
    assert_eq!(app.paint("e5"), unmarked);
    app.hover("e4");
    assert_eq!(app.hex("e4"), "#AABDA6", "the target is green");
    assert_eq!(app.rect("Dragged piece").center(), app.centre("e4"));

    app.let_go();
    assert_eq!(app.moves(), "e4");
    assert_eq!(app.drawn_at(app.piece("e4")), app.centre("e4"), "a drop does not slide");
}

#[test]
fn a_drop_on_the_own_square_counts_as_a_click() {
    let mut app = TestApp::new();
    for selected in [Some("g1".to_owned()), None] {
        app.grab("g1");
        app.nudge(10.0);
        app.let_go();
        assert_eq!(app.selected(), selected);
    }
}

#[test]
fn the_piece_goes_back_from_anywhere_else() {
    let mut app = TestApp::new();
    app.drag("g1", "g3");
    app.grab("g1");
    app.point_at(Vec2::new(-40.0, 5000.0));
    app.let_go();
    assert!(!app.shows("Dragged piece"));

    app.grab("g1");
    app.hover("f3");
    app.lose_focus();
    assert!(!app.shows("Dragged piece"));
    app.let_go();
    assert_eq!(app.moves(), "");
    assert_eq!(app.drawn_at(app.piece("g1")), app.centre("g1"));
}

#[test]
fn a_flipped_board_is_picked_where_it_is_drawn() {
    let mut app = TestApp::new();
    let [d7, d5] = ["d7", "d5"].map(|square| app.centre(square));
    app.press("Flip");
    app.click_at(d7);
    app.click_at(d5);
    assert_eq!(app.moves(), "e4");
    assert_eq!(app.both("name"), ["Black", "White"]);
}

#[test]
fn whole_clicks_inside_one_frame_all_count() {
    let mut app = TestApp::new();
    for square in ["e2", "e4", "e7", "e5"] {
        app.queue_click(app.centre(square));
    }
    app.queue_click(app.rect("Flip").center());
    app.point_at(Vec2::ZERO);
    (0..6).for_each(|_| app.settle());
    assert_eq!(app.moves(), "e4 e5");
    assert!(!app.is_white_below());
}

#[test]
fn touch_works_like_the_mouse() {
    let mut app = TestApp::new();
    let taps = [app.centre("e2"), app.centre("e4")];
    for (id, at) in (1..).zip(taps) {
        app.touch(id, TouchPhase::Started, at);
        app.touch(id, TouchPhase::Ended, at);
    }
    // A resting hand, and then a drag.
    app.touch(3, TouchPhase::Started, Vec2::ONE);
    for (phase, square) in
        [(TouchPhase::Started, "g8"), (TouchPhase::Moved, "f6"), (TouchPhase::Ended, "f6")]
    {
        app.touch(4, phase, app.centre(square));
    }
    (0..5).for_each(|_| app.settle());
    assert_eq!(app.moves(), "e4 Nf6");

    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        app.touch(5, phase, app.rect("Undo").center());
    }
    app.settle();
    assert_eq!(app.moves(), "e4");
}

#[test]
fn the_pointer_is_a_hand_over_what_can_be_picked() {
    let mut app = TestApp::new();
    app.click("e2");
    for (square, icon) in [
        ("g1", SystemCursorIcon::Pointer),
        ("e4", SystemCursorIcon::Pointer),
        ("e7", SystemCursorIcon::Default),
    ] {
        app.hover(square);
        assert_eq!(
            app.each::<&CursorIcon, (), _>(|icon| Some(icon.clone())),
            [CursorIcon::System(icon)]
        );
    }
}

#[test]
fn buttons_show_hover_and_press_and_keep_no_focus() {
    let mut app = TestApp::new();
    let resting = app.background("Flip");
    app.point_at(app.rect("Flip").center());
    app.update();
    let hovered = app.background("Flip");
    app.button(MouseButton::Left, ButtonState::Pressed);
    app.update();
    assert!(resting != hovered && hovered != app.background("Flip"));
    app.let_go();
    app.key(Key::Enter);
    assert_eq!((app.focused(), app.is_white_below()), (None, false));
}

#[test]
fn the_right_button_draws_and_a_left_click_wipes() {
    let mut app = TestApp::new();
    app.right_drag("g1", "f3");
    app.right_drag("e2", "e4");
    app.right_drag("d5", "d5");
    app.right_drag("g1", "f3");
    assert_eq!([app.names("Arrow"), app.names("Circle")].concat(), ["Arrow e2e4", "Circle d5"]);
    app.click("a5");
    assert!(app.names("Arrow").is_empty() && app.names("Circle").is_empty());
}
