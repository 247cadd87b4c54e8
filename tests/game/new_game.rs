//! The new-game dialog.

use bevy::input::keyboard::Key;

use crate::table::Table;

#[test]
fn the_choices_start_a_game_and_are_remembered() {
    let mut table = Table::new();
    assert!(!table.shows("Dialog title"), "launching goes straight to the board");
    table.press("New game");
    table.type_text("Ζωή");
    table.fill("Black's name", "  Гость ");
    table.press("Clock Custom");
    table.fill("White's clock", "5d3");
    table.press("Unequal");
    table.fill("Black's clock", "1+1");
    table.press("Odds Rook");
    table.press("Swap sides");
    assert!(table.text("Summary").ends_with("Ζωή plays without the queen's rook."));
    table.press("Play");
    assert_eq!([table.both("name"), table.both("clock")], [["Гость", "Ζωή"], ["1:00", "5:00"]]);
    let odds_game = "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1";
    assert_eq!(table.fen(), odds_game);

    let mut table = table.restart(&[]);
    table.ctrl('n');
    assert_eq!([table.text("Black's name"), table.text("Black's clock")], ["Ζωή", "5d3"]);
    table.key(Key::Enter);
    assert_eq!(table.fen(), odds_game);
}

#[test]
fn each_handicap_removes_its_piece() {
    let mut table = Table::new();
    for (odds, ranks) in [
        ("Pawn", "PPPPP1PP/RNBQKBNR"),
        ("Knight", "PPPPPPPP/R1BQKBNR"),
        ("Queen", "PPPPPPPP/RNB1KBNR"),
    ] {
        table.press("New game");
        table.press(&format!("Odds {odds}"));
        table.press("Play");
        assert_eq!(table.placement(), format!("rnbqkbnr/pppppppp/8/8/8/8/{ranks}"));
    }
}

#[test]
fn bad_choices_are_named_as_they_are_typed_and_start_nothing() {
    let mut table = Table::new();
    table.play("e4");
    table.press("New game");
    for (choice, field, bad, cause, good) in [
        ("Clock Custom", "White's clock", "3x2", "is not a clock", "3+2"),
        ("Chess960", "Chess960 number", "960", "from 0 to 959", "0"),
        (
            "From FEN",
            "FEN",
            "8/8/8/8/8/8/4P3/4K3 w - -",
            "Black has no king",
            "4k3/8/8/8/8/8/4P3/4K3 w - -",
        ),
    ] {
        table.press(choice);
        assert!(
            !table.text("Summary").starts_with("Not yet"),
            "nothing is wrong until something is typed"
        );
        table.fill(field, bad);
        table.key(Key::Enter);
        assert!(table.text("Summary").contains(cause) && !table.is_enabled("Play"));
        table.fill(field, good);
        assert!(table.is_enabled("Play"));
    }
    table.key(Key::Escape);
    assert_eq!(table.moves(), "e4");
}

#[test]
fn chess960_starts_by_number_or_at_random() {
    let mut table = Table::new();
    let mut start = |number| {
        table.press("New game");
        table.press("Chess960");
        table.fill("Chess960 number", number);
        table.press("Play");
        table.placement()[..8].to_owned()
    };
    assert_eq!([start("0"), start("518"), start("959")], ["bbqnnrkr", "rnbqkbnr", "rkrnnqbb"]);
    assert!((0..5).any(|_| start("") != "rkrnnqbb"));
}

#[test]
fn a_name_stops_at_64_characters() {
    let mut table = Table::new();
    table.press("New game");
    table.type_text(&"é".repeat(66));
    assert_eq!(table.text("White's name"), "é".repeat(64));
}
