//! Everything fits, at every size.

use bevy::{input::keyboard::Key, prelude::*, text::FontAtlasSet};

use crate::table::Table;

const SIZES: [(u32, u32, f32); 7] = [
    (1120, 760, 1.0),
    (640, 480, 1.0),
    (641, 481, 1.25),
    (640, 1000, 2.0),
    (800, 800, 1.5),
    (640, 710, 1.0),
    (2560, 600, 1.0),
];

fn board(table: &Table) -> Rect {
    Rect::from_corners(table.centre("a1"), table.centre("h8")).inflate(table.square_side() / 2.0)
}

fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.inflate(1.0).contains(inner.min) && outer.inflate(1.0).contains(inner.max)
}

#[test]
fn the_board_is_whole_square_sharp_and_clear_of_the_panel() {
    let name = "W".repeat(64);
    let mut table = Table::with(&["--white", &name, "--clock", "90"]);
    table.play("e4 d5 exd5");
    for (width, height, scale_factor) in SIZES {
        table.resize(width, height, scale_factor);
        let (window, board, panel) = (
            Rect::from_corners(Vec2::ZERO, table.window_size()),
            board(&table),
            table.rect("Panel"),
        );
        assert!(
            is_inside(board, window)
                && is_inside(panel, window)
                && board.intersect(panel).is_empty(),
            "{width}×{height}"
        );
        assert!((board.width() - board.height()).abs() < 0.01);
        for length in
            [board.min.x, board.min.y, table.square_side()].map(|length| length * scale_factor)
        {
            assert!((length - length.round()).abs() < 0.01, "{length} is not whole pixels");
        }
        assert_eq!(panel.min.y > board.max.y, height >= width);
        assert!(
            table.rect("Near name").max.x < table.rect("Near clock case").min.x
                && table.text("Near name").ends_with('…')
        );

        assert!(is_inside(table.rect("Settings"), panel));
        let resign = table.rect("Resign");
        table.press("Resign");
        assert_eq!(table.rect("Resign"), resign, "a second click finds the same button");
        for button in ["Undo", "Resign", "Flip", "White resigns", "Play on"] {
            assert!(is_inside(table.rect(button), panel), "{button} at {width}×{height}");
        }
        assert_eq!(self::board(&table), board, "nothing in the panel moves the board");
        table.click("g8");
        assert_eq!(table.available(), ["f6", "h6"]);
        table.key(Key::Escape);
    }
}

#[test]
fn dialogs_keep_their_title_and_buttons_in_the_smallest_window() {
    let mut table = Table::new();
    table.resize(640, 480, 1.0);
    let window = Rect::new(0.0, 0.0, 640.0, 480.0);
    for (opener, closer) in [("New game", "Cancel"), ("Games", "Close"), ("Settings", "Done")] {
        table.press(opener);
        assert!(
            is_inside(table.rect("Dialog title"), window) && is_inside(table.rect(closer), window),
            "{opener}"
        );
        table.press(closer);
        assert!(!table.shows("Dialog title"));
    }
    table.resize(1120, 760, 1.0);
    table.key(Key::F1);
    assert!(table.rect("Dialog title").min.y > 50.0, "the list of keys fits with room to spare");
}

#[test]
fn a_dialog_is_no_taller_than_what_it_holds() {
    let mut table = Table::new();
    for (opener, closer) in [("New game", "Cancel"), ("Games", "Close"), ("Settings", "Done")] {
        table.press(opener);
        let (above, below) = (table.rect("Dialog title").min.y, 760.0 - table.rect(closer).max.y);
        assert!((above - below).abs() < 2.0, "{opener}: {above} above, and {below} below");
        table.press(closer);
    }
}

#[test]
fn in_a_tall_window_the_board_is_large_and_each_card_is_on_its_players_side() {
    let mut table = Table::with(&["--clock", "5"]);
    table.resize(700, 790, 1.0);
    let board = board(&table);
    assert!(board.width() > 520.0, "{board:?}");
    assert!(
        table.rect("Far clock case").max.y < board.min.y
            && table.rect("Near clock case").min.y > board.max.y
    );
}

#[test]
fn the_glyphs_of_the_interface_fit_on_small_sheets() {
    let mut table = Table::with(&["--clock", "5"]);
    table.play("e4 d5");
    table.press("Settings");
    let world = table.app.world();
    let (sheets, images) = (world.resource::<FontAtlasSet>(), world.resource::<Assets<Image>>());
    let sides = sheets.values().map(|sheets| images.get(&sheets[0].texture).unwrap().width());
    let (large, small): (Vec<_>, Vec<_>) = sides.partition(|&side| side == 512);
    // The board's coordinates are sprites, and keep Bevy's own sheet.
    assert!(large.len() <= 2 && small.len() > 5, "{large:?} {small:?}");
}
