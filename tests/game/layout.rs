//! Everything fits, at every size.

use bevy::{input::keyboard::Key, prelude::*, text::FontAtlasSet};

use crate::test_app::TestApp;

const SIZES: [(u32, u32, f32); 7] = [
    (1120, 760, 1.0),
    (640, 480, 1.0),
    (641, 481, 1.25),
    (640, 1000, 2.0),
    (800, 800, 1.5),
    (640, 710, 1.0),
    (2560, 600, 1.0),
];

fn board(app: &TestApp) -> Rect {
    Rect::from_corners(app.centre("a1"), app.centre("h8")).inflate(app.square_side() / 2.0)
}

fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.inflate(1.0).contains(inner.min) && outer.inflate(1.0).contains(inner.max)
}

#[test]
fn the_board_is_whole_square_sharp_and_clear_of_the_panel() {
    let name = "W".repeat(64);
    let mut app = TestApp::with(&["--white", &name, "--clock", "90"]);
    app.play("e4 d5 exd5");
    for (width, height, scale_factor) in SIZES {
        app.resize(width, height, scale_factor);
        let (window, board, panel) =
            (Rect::from_corners(Vec2::ZERO, app.window_size()), board(&app), app.rect("Panel"));
        assert!(
            is_inside(board, window)
                && is_inside(panel, window)
                && board.intersect(panel).is_empty(),
            "{width}×{height}"
        );
        assert!((board.width() - board.height()).abs() < 0.01);
        for length in
            [board.min.x, board.min.y, app.square_side()].map(|length| length * scale_factor)
        {
            assert!((length - length.round()).abs() < 0.01, "{length} is not whole pixels");
        }
        assert_eq!(panel.min.y > board.max.y, height >= width);
        assert!(
            app.rect("Near name").max.x < app.rect("Near clock case").min.x
                && app.text("Near name").ends_with('…')
        );

        assert!(is_inside(app.rect("Settings"), window));
        let resign = app.rect("Resign");
        app.press("Resign");
        assert_eq!(app.rect("Resign"), resign, "a second click finds the same button");
        for button in ["Undo", "Resign", "Flip", "White resigns", "Play on"] {
            assert!(
                is_inside(app.rect(button), window) && app.rect(button).intersect(board).is_empty(),
                "{button} at {width}×{height}"
            );
        }
        assert_eq!(self::board(&app), board, "nothing in the panel moves the board");
        app.click("g8");
        assert_eq!(app.available(), ["f6", "h6"]);
        app.key(Key::Escape);
    }
}

#[test]
fn dialogs_keep_their_title_and_buttons_in_the_smallest_window() {
    let mut app = TestApp::new();
    app.resize(640, 480, 1.0);
    let window = Rect::new(0.0, 0.0, 640.0, 480.0);
    for (opener, closer) in [("New game", "Play"), ("Games", "Close"), ("Settings", "Done")] {
        app.press(opener);
        assert!(
            is_inside(app.rect("Dialog title"), window) && is_inside(app.rect(closer), window),
            "{opener}"
        );
        app.press(closer);
        assert!(!app.shows("Dialog title"));
    }
    app.resize(1120, 760, 1.0);
    app.key(Key::F1);
    assert!(app.rect("Dialog title").min.y > 50.0, "the list of keys fits with room to spare");
}

#[test]
fn a_dialog_is_no_taller_than_what_it_holds() {
    let mut app = TestApp::new();
    for (opener, closer) in [("Games", "Close"), ("New game", "Play")] {
        app.press(opener);
        let (above, below) = (app.rect("Dialog title").min.y, 760.0 - app.rect(closer).max.y);
        assert!((above - below).abs() < 2.0, "{opener}: {above} above, and {below} below");
        app.press(closer);
    }
}

#[test]
fn in_a_tall_window_the_board_is_large_and_each_card_is_on_its_players_side() {
    let mut app = TestApp::with(&["--clock", "5"]);
    app.resize(700, 790, 1.0);
    let board = board(&app);
    assert!(board.width() > 520.0, "{board:?}");
    assert!(
        app.rect("Far clock case").max.y < board.min.y
            && app.rect("Near clock case").min.y > board.max.y
    );
}

#[test]
fn the_glyphs_of_the_interface_fit_on_small_sheets() {
    let mut app = TestApp::with(&["--clock", "5"]);
    app.play("e4 d5");
    app.press("Settings");
    let world = app.bevy.world();
    let (sheets, images) = (world.resource::<FontAtlasSet>(), world.resource::<Assets<Image>>());
    let sides = sheets.values().map(|sheets| images.get(&sheets[0].texture).unwrap().width());
    let (large, small): (Vec<_>, Vec<_>) = sides.partition(|&side| side == 512);
    // The board's coordinates are sprites, and keep Bevy's own sheet.
    assert!(large.len() <= 2 && small.len() > 5, "{large:?} {small:?}");
}
