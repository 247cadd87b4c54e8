//! Names, and who sits at which end of the table.

use bevy::{input::keyboard::Key, prelude::*};

use crate::table::Table;

/// Host, who is near, has lost with White and now has Black.
fn after_a_rematch() -> Table {
    let settings = "seating = 'face-to-face'\nwhite = 'Host'\nblack = 'Guest'";
    let mut table = Table::prepared(
        |folder| std::fs::write(folder.join("settings.toml"), settings).unwrap(),
        &[],
    );
    table.ctrl('n');
    table.key(Key::Enter);
    table.play("e4");
    table.resign("White");
    table.press("Rematch");
    assert_eq!(near(&table), ("Host".into(), false));
    table
}

/// The near player's name, and whether they have White.
fn near(table: &Table) -> (String, bool) {
    (table.text("Near name"), table.is_white_below())
}

#[test]
fn people_keep_their_ends_through_a_rematch_and_a_restart() {
    let mut table = after_a_rematch();
    table.play("d4");
    assert_eq!(near(&table.restart(&[])), ("Host".into(), false));

    let mut table = after_a_rematch().restart(&[]);
    table.press("Same pair again");
    assert_eq!(near(&table), ("Host".into(), false));
}

#[test]
fn people_keep_their_ends_through_a_rematch_and_a_new_game() {
    let mut table = after_a_rematch();
    table.ctrl('n');
    table.key(Key::Enter);
    assert_eq!(near(&table), ("Host".into(), true));
}

#[test]
fn black_stays_near_after_a_restart() {
    let mut table = Table::new();
    table.set("Face to face");
    table.press("Flip");
    let mut table = table.restart(&[]);
    assert!(!table.is_white_below());
    table.play("e4");
    assert!(!table.restart(&[]).is_white_below());
}

#[test]
fn a_message_for_the_far_player_faces_them() {
    let mut table = Table::new();
    table.set("Face to face");
    let rotation = |table: &Table| {
        table.app.world().get::<UiTransform>(table.find("Status").unwrap()).unwrap().rotation
    };
    table.click("a1 a3");
    assert_eq!(rotation(&table), Rot2::IDENTITY);
    table.click("e2 e4 a8 a6");
    assert_eq!(
        (table.text("Headline").as_str(), rotation(&table)),
        ("That rook is blocked", Rot2::PI)
    );
}

#[test]
fn a_click_on_a_name_renames_that_player_in_prompts_results_and_the_file() {
    let mut table = Table::new();
    table.play("e4");
    table.click_at(table.rect("Far name").center());
    table.type_text("Guest\n");
    table.press("Resign");
    assert_eq!(table.text("Black resigns"), "Guest resigns");
    table.press("Black resigns");
    table.until_result();
    assert_eq!(table.status(), "White wins, 1–0: Guest resigned.");
    table.until_saved();
    assert!(table.saved_games()[0].contains("[Black \"Guest\"]"));
    assert_ne!(table.background("Near chip"), table.background("Far chip"));
}

#[test]
fn after_a_finished_game_the_next_launch_offers_the_same_pair_until_a_move_is_made() {
    let mut table = Table::with(&["--white", "Host", "--black", "Guest", "--clock", "5"]);
    table.play("f3 e5 g4 Qh4");
    let mut table = table.restart(&[]);
    assert_eq!(table.text("Same pair again"), "Guest and Host again");
    table.press("Same pair again");
    assert_eq!([table.both("name"), table.both("clock")], [["Guest", "Host"], ["5:00", "5:00"]]);
    assert!(!table.shows("Same pair again"));

    let mut table = table.restart(&[]);
    table.play("e4");
    assert!(!table.shows("Same pair again"));
}
