//! Names, and who sits at which end of the table.

use bevy::{input::keyboard::Key, prelude::*};

use crate::test_app::TestApp;

/// Host, who is near, has lost with White and now has Black.
fn after_a_rematch() -> TestApp {
    let settings = "seating = 'face-to-face'\nwhite = 'Host'\nblack = 'Guest'";
    let mut app = TestApp::prepared(
        |folder| std::fs::write(folder.join("settings.toml"), settings).unwrap(),
        &[],
    );
    app.ctrl('n');
    app.key(Key::Enter);
    app.play("e4");
    app.resign("White");
    app.press("Rematch");
    assert_eq!(near(&app), ("Host".into(), false));
    app
}

/// The near player's name, and whether they have White.
fn near(app: &TestApp) -> (String, bool) {
    (app.text("Near name"), app.is_white_below())
}

#[test]
fn people_keep_their_ends_through_a_rematch_and_a_restart() {
    let mut app = after_a_rematch();
    app.play("d4");
    assert_eq!(near(&app.restart(&[])), ("Host".into(), false));

    assert_eq!(near(&after_a_rematch().restart(&[])), ("Host".into(), false));
}

#[test]
fn people_keep_their_ends_through_a_rematch_and_a_new_game() {
    let mut app = after_a_rematch();
    app.ctrl('n');
    app.key(Key::Enter);
    assert_eq!(near(&app), ("Host".into(), true));
}

#[test]
fn black_stays_near_after_a_restart() {
    let mut app = TestApp::new();
    app.set("Face to face");
    app.press("Flip");
    let mut app = app.restart(&[]);
    assert!(!app.is_white_below());
    app.play("e4");
    assert!(!app.restart(&[]).is_white_below());
}

#[test]
fn a_message_for_the_far_player_faces_them() {
    let mut app = TestApp::new();
    app.set("Face to face");
    let rotation = |app: &TestApp| {
        app.bevy.world().get::<UiTransform>(app.find("Status").unwrap()).unwrap().rotation
    };
    app.click("a1 a3");
    assert_eq!(rotation(&app), Rot2::IDENTITY);
    app.click("e2 e4 a8 a6");
    assert_eq!((app.text("Headline").as_str(), rotation(&app)), ("That rook is blocked", Rot2::PI));
}

#[test]
fn a_click_on_a_name_renames_that_player_in_prompts_results_and_the_file() {
    let mut app = TestApp::new();
    app.play("e4");
    app.click_at(app.rect("Far name").center());
    app.type_text("Guest\n");
    app.press("Resign");
    assert_eq!(app.text("Black resigns"), "Guest resigns");
    app.press("Black resigns");
    assert_eq!(app.until_result(), "1-0");
    assert_eq!(app.status(), "White wins: Guest resigned.");
    app.until_saved();
    assert!(app.saved_games()[0].contains("[Black \"Guest\"]"));
    assert_eq!(
        ["Near chip", "Far chip"].map(|chip| app.background_hex(chip)),
        ["#ECEAE5", "#0C0C0D"]
    );
}

#[test]
fn after_a_finished_game_the_next_launch_offers_the_same_pair_until_a_move_is_made() {
    let mut app = TestApp::with(&["--white", "Host", "--black", "Guest", "--clock", "5"]);
    app.play("f3 e5 g4 Qh4");
    let mut app = app.restart(&[]);
    assert_eq!(app.text("Same pair again"), "Guest and Host again");
    app.press("Same pair again");
    assert_eq!([app.both("name"), app.both("clock")], [["Guest", "Host"], ["5:00", "5:00"]]);
    assert!(!app.shows("Same pair again"));

    let mut app = app.restart(&[]);
    app.play("e4");
    assert!(!app.shows("Same pair again"));
}
