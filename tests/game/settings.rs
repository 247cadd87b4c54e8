//! Settings, their effects and their file.

use std::fs;

use bevy::prelude::*;
use offhand::AvailableMove;

use crate::{data, table::Table};

fn with_settings(contents: impl AsRef<[u8]>) -> Table {
    Table::prepared(|folder| fs::write(folder.join("settings.toml"), contents).unwrap(), &[])
}

fn stored(table: &Table) -> String {
    fs::read_to_string(table.folder().join("settings.toml")).unwrap()
}

#[test]
fn settings_take_effect_and_are_kept() {
    let mut table = Table::new();
    let wood = table.paint("a1");
    for setting in
        ["High contrast", "Black below", "Off", "Mark possible moves", "Coordinates", "Animation"]
    {
        table.set(setting);
    }
    let mut table = table.restart(&[]);
    assert!(
        table.paint("a1") != wood
            && !table.is_white_below()
            && stored(&table).contains("volume = 0")
    );
    assert!(
        table
            .each::<Entity, With<Text2d>, _>(Some)
            .into_iter()
            .all(|label| !table.is_displayed(label))
    );
    table.click("e2");
    assert_eq!(
        (
            table.available().len(),
            table.each::<&Sprite, With<AvailableMove>, _>(|_| Some(())).len()
        ),
        (2, 0)
    );
    table.click("e4");
    assert_eq!(table.drawn_at(table.piece("e4")), table.centre("e4"));
}

#[test]
fn the_board_can_turn_after_each_move() {
    let mut table = Table::new();
    table.set("Turn each move");
    table.click("e2 e4");
    assert!(!table.is_white_below());
    table.click("e7 e5");
    assert!(table.is_white_below() && table.moves() == "e4 e5");
}

#[test]
fn face_to_face_turns_what_is_the_far_players_and_keeps_their_seat_in_a_rematch() {
    let mut table = Table::with(&["--white", "Host", "--fen", "4k3/8/8/8/8/8/P6p/4K3 b - - 0 1"]);
    table.set("Face to face");
    table.click("h2 h1");
    let turned = [table.piece("e1"), table.piece("e8"), table.find("Offer knight h2").unwrap()]
        .map(|entity| table.sprite(entity).flip_y);
    assert_eq!(turned, [false, true, true]);
    let rotation =
        |name| table.app.world().get::<UiTransform>(table.find(name).unwrap()).unwrap().rotation;
    assert_eq!([rotation("Near card"), rotation("Far card")], [Rot2::IDENTITY, Rot2::PI]);

    table.resign("White");
    table.press("Rematch");
    assert_eq!((table.text("Near name").as_str(), table.is_white_below()), ("Host", true));
}

#[test]
fn an_unknown_key_or_a_bad_value_spoils_nothing_else_and_is_kept() {
    let mut table = with_settings(
        "version = 1\nvolume = 250\nsparkle = true\nseating = 'black-below'\ntheme = 7\n",
    );
    let notice = table.text("Notice");
    assert!(
        ["sparkle", "volume", "theme"].iter().all(|key| notice.contains(key))
            && !table.is_white_below()
    );
    table.set("Slate");
    let stored = stored(&table.restart(&[]));
    assert!(
        ["sparkle = true", "volume = 250", "\"slate\"", "'black-below'"]
            .iter()
            .all(|line| stored.contains(line))
    );
}

#[test]
fn a_damaged_file_gives_what_it_can_and_is_left_untouched() {
    let damaged = "seating = 'black-below'\ntheme = \"sla";
    let mut table = with_settings(damaged);
    assert!(table.text("Notice").contains("damaged at line 2") && !table.is_white_below());
    table.set("Slate");
    assert_eq!(stored(&table.restart(&[])), damaged);
}

#[test]
fn version_1_settings_open_whole_however_an_editor_saved_them() {
    let sample = fs::read_to_string(data("saved/v1/settings.toml")).unwrap();
    let utf16: Vec<_> = format!("\u{feff}{}", sample.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for contents in [sample.clone().into_bytes(), utf16] {
        let mut table = with_settings(contents);
        assert!(!table.shows("Notice") && !table.is_white_below());
        table.press("New game");
        table.press("Play");
        assert_eq!([table.both("name"), table.both("clock")], [["Gäst", "Host"], ["5:00", "3:00"]]);
        assert!(table.fen().starts_with("r1bqkbnr/"));
        assert_eq!(stored(&table.restart(&[])), sample);
    }
}

#[test]
fn saving_keeps_comments() {
    let mut table = with_settings("# Mine.\nversion = 1\ntheme = 'wood' # For now.\n");
    table.set("Slate");
    assert_eq!(stored(&table.restart(&[])), "# Mine.\nversion = 1\ntheme = \"slate\" # For now.\n");
}
