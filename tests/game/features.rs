//! The game runs without any one feature, and without all of them.

use std::ops::Range;

use offhand::{
    OffhandPlugin,
    bevy::{input::keyboard::Key, prelude::*, ui_widgets::Button},
};

use crate::test_app::TestApp;

fn app_without(features: Range<usize>) -> TestApp {
    TestApp::built_by(&["--listen", "127.0.0.1:0"], |plugin| plugin.without_features(features))
}

/// Mates by picking, and on the way opens whatever is left to open.
fn play_a_game(app: &mut TestApp) {
    app.click("f2");
    assert_eq!(app.available(), ["f3", "f4"]);
    app.click("f3 e7 e5");
    press_keys(app, "ngb,ohl");
    app.drag("g2", "g4");
    app.click("d8 h4");
    assert_eq!((app.moves().as_str(), app.game().result()), ("f3 e5 g4 Qh4#", "0-1"));
    assert!(app.text("Headline").starts_with("Black wins"));
    press_keys(app, "kjs");
    app.until_saved();
}

fn press_keys(app: &mut TestApp, letters: &str) {
    for letter in letters.chars() {
        app.ctrl(letter);
        app.key(Key::Escape);
    }
}

#[test]
fn each_feature_can_be_left_out() {
    for index in 0..OffhandPlugin::FEATURE_COUNT {
        play_a_game(&mut app_without(index..index + 1));
    }
}

#[test]
fn with_no_feature_it_is_still_a_game_for_two() {
    let mut app = app_without(0..OffhandPlugin::FEATURE_COUNT);
    let mut buttons = app.each::<(Entity, &Name), With<Button>, _>(|(entity, name)| {
        app.is_displayed(entity).then(|| name.to_string())
    });
    buttons.sort();
    assert_eq!(
        buttons,
        ["Back", "Draw", "First", "Flip", "Forward", "Last", "Redo", "Resign", "Undo"]
    );
    play_a_game(&mut app);
}
