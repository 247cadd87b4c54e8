//! A simul, in which one player walks from board to board.

use bevy::input::keyboard::Key;
use serde_json::json;

use crate::{phone::Phone, room::Room, test_app::TestApp};

#[test]
fn in_a_simul_the_window_walks_to_the_board_that_waits() {
    let mut app = TestApp::with(&["--evening", "Ai,Bo,Cy", "--format", "simul"]);
    app.press("Terms");
    app.fill("Simul FEN", "4k3/8/8/8/8/8/8/RR2K3 w - - 0 1");
    app.key(Key::Escape);
    app.press("Start the evening");
    app.until(|app| app.players() == ["Ai", "Bo"]);
    app.play("Ra7 Kf8 Rb8#");
    app.wait(1.0);
    assert_eq!((app.players(), app.moves()), (["Ai".into(), "Cy".into()], String::new()));
}

/// Ai walks between Bo and Cy at this screen, and has moved on both boards.
fn timed_simul() -> Room {
    let mut room = Room::new(3, 0, &["--format", "simul", "--clock", "1+0"]);
    let link = room.app.text("Link");
    ["Bo", "Cy"].iter().for_each(|name| room.arrive(&link, name));
    // A phone is found by its owner's place among the names.
    room.phones.insert(0, (Phone::new(&link, 9), None));
    room.app.key(Key::Enter);
    for opponent in ["Bo", "Cy"] {
        room.app.until(|app| app.players() == ["Ai", opponent]);
        room.app.play("e4");
        room.app.wait(1.0);
    }
    room
}

#[test]
fn after_a_restart_a_simul_is_on_the_board_and_enter_resumes_all_of_it() {
    let mut room = timed_simul().restart();
    room.app.until(|app| app.players()[0] == "Ai" && app.shows("Next game"));
    assert!(!room.app.shows("Back to the game"));
    room.app.key(Key::Enter);
    ["Bo", "Cy"].iter().for_each(|name| room.play(name, "", "e7e5"));
}

#[test]
fn enter_resumes_the_other_boards_after_space_has_resumed_one() {
    let mut room = timed_simul().restart();
    room.app.until(|app| app.players()[0] == "Ai" && app.shows("Next game"));
    room.app.key(Key::Space);
    assert!(room.app.shows("Next game"));
    room.app.key(Key::Enter);
    ["Bo", "Cy"].iter().for_each(|name| room.play(name, "", "e7e5"));
}

#[test]
fn a_simul_walks_to_an_offer_and_stays_where_it_is_paused() {
    let mut room = timed_simul();
    assert_eq!(room.send("Bo", json!("draw")), 204);
    room.app.wait(1.0);
    assert_eq!(room.app.players(), ["Ai", "Bo"]);
    ["Bo", "Cy"].iter().for_each(|name| room.play(name, "", "e7e5"));
    room.app.key(Key::Space);
    room.app.wait(61.0);
    assert_eq!(room.app.players(), ["Ai", "Bo"]);
    assert!(room.page("Cy")["ending"].is_null());
}

#[test]
fn a_simul_goes_round_opponents_who_share_the_screen() {
    let mut app = TestApp::with(&["--evening", "Ai,Bo,Cy", "--format", "simul", "--clock", "1+0"]);
    app.key(Key::Enter);
    for (opponent, moves) in [("Bo", "e4"), ("Cy", "d4"), ("Bo", "e5 Nf3"), ("Cy", "d5 c4")] {
        app.until(|app| app.players() == ["Ai", opponent]);
        app.wait(1.0);
        app.play(moves);
        app.wait(1.0);
    }
    assert_eq!(app.moves(), "e4 e5 Nf3");
}

#[test]
fn a_simuls_player_loses_no_time_behind_a_dialog() {
    let mut room = timed_simul();
    ["Bo", "Cy"].iter().for_each(|name| room.play(name, "", "e7e5"));
    room.app.ctrl(',');
    room.app.wait(61.0);
    assert!(["Bo", "Cy"].iter().all(|name| room.page(name)["ending"].is_null()));
    room.app.key(Key::Escape);
    room.app.wait(61.0);
    assert!(["Bo", "Cy"].iter().all(|name| room.page(name)["ending"].is_object()));
}

#[test]
fn a_simuls_phone_goes_from_board_to_board() {
    let mut room = Room::started(3, &["--format", "simul"]);
    let mut opponents = Vec::new();
    for _ in 0..2 {
        opponents.push(room.page("Ai")["black"]["name"].as_str().unwrap().to_owned());
        room.play("Ai", "", "e2e4");
    }
    assert_eq!(opponents, ["Bo", "Cy"]);
    room.play("Bo", "Ai", "c7c5 g1f3");
    assert_eq!(room.page("Bo")["moves"].as_array().unwrap().len(), 3);
}
