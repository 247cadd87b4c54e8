//! Settings, their effects and their file.

use std::fs;

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};
use offhand::AvailableMove;

use crate::{data, test_app::TestApp};

fn with_settings(contents: impl AsRef<[u8]>) -> TestApp {
    TestApp::prepared(|folder| fs::write(folder.join("settings.toml"), contents).unwrap(), &[])
}

fn stored(app: &TestApp) -> String {
    fs::read_to_string(app.folder().join("settings.toml")).unwrap()
}

#[test]
fn settings_take_effect_and_are_kept() {
    let mut app = TestApp::new();
    let wood = app.paint("a1");
    for setting in
        ["High contrast", "Black below", "Off", "Mark possible moves", "Coordinates", "Animation"]
    {
        app.set(setting);
    }
    let mut app = app.restart(&[]);
    assert!(
        app.paint("a1") != wood && !app.is_white_below() && stored(&app).contains("volume = 0")
    );
    assert!(
        app.each::<Entity, With<Text2d>, _>(Some).into_iter().all(|label| !app.is_displayed(label))
    );
    app.click("e2");
    assert_eq!(
        (app.available().len(), app.each::<&Sprite, With<AvailableMove>, _>(|_| Some(())).len()),
        (2, 0)
    );
    app.click("e4");
    assert_eq!(app.drawn_at(app.piece("e4")), app.centre("e4"));
}

#[test]
fn the_board_can_turn_after_each_move() {
    let mut app = TestApp::new();
    app.set("Turn each move");
    app.click("e2 e4");
    assert!(!app.is_white_below());
    app.click("e7 e5");
    assert!(app.is_white_below() && app.moves() == "e4 e5");
}

#[test]
fn face_to_face_turns_what_is_the_far_players_and_keeps_their_seat_in_a_rematch() {
    let mut app = TestApp::with(&["--white", "Host", "--fen", "4k3/8/8/8/8/8/P6p/4K3 b - - 0 1"]);
    app.set("Face to face");
    app.click("h2 h1");
    let turned = [app.piece("e1"), app.piece("e8"), app.find("Offer knight h2").unwrap()]
        .map(|entity| app.sprite(entity).flip_y);
    assert_eq!(turned, [false, true, true]);
    let rotation =
        |name| app.bevy.world().get::<UiTransform>(app.find(name).unwrap()).unwrap().rotation;
    assert_eq!([rotation("Near card"), rotation("Far card")], [Rot2::IDENTITY, Rot2::PI]);

    app.resign("White");
    app.press("Rematch");
    assert_eq!((app.text("Near name").as_str(), app.is_white_below()), ("Host", true));
}

#[test]
fn an_unknown_key_or_a_bad_value_spoils_nothing_else_and_is_kept() {
    let mut app = with_settings(
        "version = 1\nvolume = 250\nsparkle = true\nseating = 'black-below'\ntheme = 7\n",
    );
    let notice = app.text("Notice");
    assert!(
        ["sparkle", "volume", "theme"].iter().all(|key| notice.contains(key))
            && !app.is_white_below()
    );
    app.set("Slate");
    let stored = stored(&app.restart(&[]));
    assert!(
        ["sparkle = true", "volume = 250", "\"slate\"", "'black-below'"]
            .iter()
            .all(|line| stored.contains(line))
    );
}

#[test]
fn a_damaged_file_gives_what_it_can_and_is_left_untouched() {
    let damaged = "seating = 'black-below'\ntheme = \"sla";
    let mut app = with_settings(damaged);
    assert!(app.text("Notice").contains("damaged at line 2") && !app.is_white_below());
    app.set("Slate");
    assert_eq!(stored(&app.restart(&[])), damaged);
}

#[test]
fn version_1_settings_open_whole_however_an_editor_saved_them() {
    let sample = fs::read_to_string(data("saved/v1/settings.toml")).unwrap();
    let utf16: Vec<_> = format!("\u{feff}{}", sample.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for contents in [sample.clone().into_bytes(), utf16] {
        let mut app = with_settings(contents);
        assert!(!app.shows("Notice") && !app.is_white_below());
        app.press("New game");
        app.press("Play");
        assert_eq!([app.both("name"), app.both("clock")], [["Gäst", "Host"], ["5:00", "3:00"]]);
        assert!(app.fen().starts_with("r1bqkbnr/"));
        assert_eq!(stored(&app.restart(&[])), sample);
    }
}

#[test]
fn saving_keeps_comments() {
    let mut app = with_settings("# Mine.\nversion = 1\ntheme = 'wood' # For now.\n");
    app.set("Slate");
    assert_eq!(stored(&app.restart(&[])), "# Mine.\nversion = 1\ntheme = \"slate\" # For now.\n");
}

#[test]
fn the_keys_that_were_added_to_version_1_open_whole() {
    let sample = fs::read_to_string(data("saved/v1/settings-with-later-keys.toml")).unwrap();
    let mut app = with_settings(&sample);
    assert!(!app.shows("Notice"));
    app.press("Learn");
    app.press("Endings");
    assert_eq!(app.text("Best rook"), "✓ 17");
    app.ctrl('n');
    app.press("Play");
    assert_eq!(app.both("name"), ["Host", "Computer, level 7"]);
    assert!(app.game().pgn().contains("\"hints coach\""), "{}", app.game().pgn());
    assert_eq!(stored(&app.restart(&[])), sample);
}

#[test]
fn the_board_stays_in_view_and_shows_each_change_but_takes_no_move() {
    let mut app = TestApp::new();
    let picture = |app: &mut TestApp| {
        let image = app.sprite(app.piece("g1")).image.clone();
        app.bevy.world().resource::<Assets<Image>>().get(&image).unwrap().data.clone()
    };
    let (wood, classic) = (app.paint("a1"), picture(&mut app));
    ["Settings", "Sea", "Modern pieces"].into_iter().for_each(|it| app.press(it));
    assert!(app.paint("a1") != wood && picture(&mut app) != classic);
    assert!(app.rect("Dialog title").min.x > app.centre("h1").x + app.square_side() / 2.0);
    app.click("e2 e4");
    assert_eq!(app.moves(), "");
    let modern = picture(&mut app);
    assert_eq!(picture(&mut app.restart(&[])), modern);
}

#[test]
fn the_look_follows_the_system_until_one_is_chosen() {
    let mut app = TestApp::new();
    let is_light = |app: &TestApp| {
        let window = app.bevy.world().resource::<ClearColor>().luminance() > 0.5;
        assert_eq!(app.background("Near card").luminance() > 0.5, window);
        window
    };
    assert!(!is_light(&app));
    app.send(WindowThemeChanged { window: Entity::PLACEHOLDER, theme: WindowTheme::Light });
    app.settle();
    assert!(is_light(&app));
    app.set("Dark");
    assert!(!is_light(&app));
    app.set("Light");
    assert!(is_light(&app.restart(&[])));
}

#[test]
fn a_stored_board_set_and_look_open_whole() {
    let sample = fs::read_to_string(data("saved/v1/settings-with-look.toml")).unwrap();
    let mut app = with_settings(&sample);
    assert!(!app.shows("Notice") && app.hex("a1") == "#639AB9");
    app.press("Settings");
    assert_eq!(["Modern pieces", "Light"].map(|it| app.background_hex(it)), ["#D3E9E1"; 2]);
}
