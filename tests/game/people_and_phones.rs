//! A phone belongs to a person: it plays when they are at the board, and otherwise watches.

use std::fs;

use bevy::input::keyboard::Key;
use serde_json::{Value, json};

use crate::{
    data,
    guests::{INVITE, joined, link, until_heard, until_shown},
    phone::{Phone, Updates},
    test_app::TestApp,
};

pub fn evening() -> (TestApp, String) {
    let mut app = TestApp::with(&[&INVITE[..], &["--evening", "Ai,Bo,Cy"]].concat());
    app.ctrl('u');
    let link = link(&mut app);
    (app, link)
}

pub fn arrive(app: &mut TestApp, link: &str, device: u32, name: &str) -> (Phone, Updates) {
    let phone = Phone::new(link, device);
    let mut stream = app.visit(&phone);
    assert_eq!(app.post(&phone, "/join", &json!({ "name": name })).0, 204);
    until_shown(app, &mut stream, |shown| shown["lobby"]["name"] == name);
    (phone, stream)
}

#[test]
fn a_name_typed_after_the_game_is_for_the_next_game() {
    let (mut app, phone, mut stream) = joined(&["--black", "Bo"]);
    app.play("f3 e5 g4 Qh4#");
    until_shown(&mut app, &mut stream, |shown| shown["status"]["mood"] == "result");
    assert_eq!(app.act(&phone, &stream.latest, json!({ "name": "Cy" })), 204);
    until_shown(&mut app, &mut stream, |shown| shown["lobby"]["name"] == "Cy");
    assert_eq!(app.players(), ["Host", "Bo"]);

    app.act(&phone, &stream.latest, json!("rematch"));
    app.until(|app| app.shows("Accept"));
    app.press("Accept");
    until_shown(&mut app, &mut stream, |shown| {
        shown["white"]["name"] == "Cy" && shown["side"] == "white"
    });
    app.until(|app| app.saved_games().first().is_some_and(|game| game.contains("Qh4#")));
    assert!(app.saved_games()[0].contains("[Black \"Bo\"]"));
}

#[test]
fn a_seat_goes_to_its_persons_phone_and_the_link_stays() {
    let (mut app, bo, mut bos) = joined(&["--black", "Bo"]);
    let link = format!("http://{}/#{}", bo.address, bo.secret);
    let (_, mut cys) = arrive(&mut app, &link, 2, "Cy");
    for (name, sides) in
        [("Cy", [json!(null), json!("black")]), ("Bo", [json!("black"), json!(null)])]
    {
        app.ctrl('n');
        app.fill("Black's name", name);
        app.key(Key::Enter);
        until_shown(&mut app, &mut bos, |shown| shown["side"] == sides[0]);
        until_shown(&mut app, &mut cys, |shown| shown["side"] == sides[1]);
        assert!(!app.shows("Dialog title"));
    }
    assert_eq!(app.visit(&Phone::new(&link, 3)).status, 200);
}

#[test]
fn with_two_seats_waiting_a_page_chooses() {
    let mut app = TestApp::with(&INVITE[1..]);
    app.new_game_unfolded();
    ["White own screen", "Black own screen", "Play"].into_iter().for_each(|it| app.press(it));
    let link = link(&mut app);
    let (first, second) = (Phone::new(&link, 1), Phone::new(&link, 2));
    let mut stream = app.visit(&first);
    assert_eq!(stream.next()["lobby"]["choices"][1]["caption"], "Play as Black");
    assert_eq!(app.post(&first, "/join", &json!({ "seat": "black" })).0, 204);
    until_shown(&mut app, &mut stream, |shown| shown["side"] == "black");
    assert!(app.serve(|| second.open("none")).next()["side"].is_null());
    assert_eq!(app.visit(&Phone::new(&link, 3)).next()["side"], "white");
}

#[test]
fn a_name_in_use_needs_the_hosts_yes() {
    let (mut app, link) = evening();
    let (_, mut owners) = arrive(&mut app, &link, 1, "Bo");
    until_shown(&mut app, &mut owners, |shown| shown["side"] == "white");
    let other = Phone::new(&link, 2);
    let mut others = app.visit(&other);
    for (answer, side) in [("Refuse phone", json!(null)), ("Allow phone", json!("white"))] {
        assert_eq!(app.post(&other, "/join", &json!({ "name": " bo" })).0, 202);
        app.until(|app| app.shows("Claim"));
        assert_eq!(app.focused().as_deref(), Some("New player").filter(|_| side.is_null()));
        app.press(answer);
        app.until(|app| !app.shows("Claim"));
        until_shown(&mut app, &mut others, |shown| shown["side"] == side);
    }
    until_shown(&mut app, &mut owners, |shown| {
        shown["side"].is_null() && shown["lobby"]["name"].is_null()
    });
    assert_eq!(app.act(&other, &others.latest, json!({ "name": "Dee" })), 403);
    assert_eq!(app.players(), ["Bo", "Cy"]);
}

#[test]
fn the_host_removes_one_phone_or_ends_it_for_all() {
    let (mut app, link) = evening();
    let (bo, mut bos) = arrive(&mut app, &link, 1, "Bo");
    let (dee, mut dees) = arrive(&mut app, &link, 2, "Dee");
    app.until(|app| app.shows("Dee's phone"));
    until_shown(&mut app, &mut dees, |shown| shown["lobby"]["evening"]["rows"][3]["own"] == true);
    until_shown(&mut app, &mut bos, |shown| shown["side"] == "white");

    app.press("Remove Bo's phone");
    app.until(|app| !app.game().pgn().contains("guest 1"));
    assert_eq!((app.visit(&bo).status, app.visit(&dee).status), (401, 200));
    app.press("End the invitation");
    while dees.next() != "ended" {}
    assert!(app.shows("Show a code") && !app.shows("Dee's phone"));
}

#[test]
fn an_invitation_with_phones_opens_whole() {
    let prepare = |folder: &std::path::Path| {
        for (sample, name) in [("invitation-with-phones", "invitation"), ("evenings", "evenings")] {
            let text = fs::read(data(&format!("saved/v1/{sample}.toml"))).unwrap();
            fs::write(folder.join(format!("{name}.toml")), text).unwrap();
        }
    };
    let mut app = TestApp::prepared(prepare, &[]);
    app.ctrl('u');
    let phone = Phone::new(&link(&mut app), 1);
    assert_eq!(phone.secret, "0123456789abcdef0123456789abcdef");
    assert_eq!(app.visit(&phone).next()["lobby"]["name"], "Guest");
}

fn players_of_evening(shown: &Value) -> Vec<&str> {
    let rows = shown["lobby"]["evening"]["rows"].as_array().into_iter().flatten();
    rows.map(|row| row["name"].as_str().unwrap()).collect()
}

pub fn two_guests(flags: &[&str]) -> (TestApp, [(Phone, Updates); 2]) {
    let mut app = TestApp::with(&[&INVITE[1..], flags].concat());
    app.new_game_unfolded();
    ["White own screen", "Black own screen", "Play"].into_iter().for_each(|it| app.press(it));
    let link = link(&mut app);
    let guests = [(1, "white"), (2, "black")].map(|(device, side)| {
        let phone = Phone::new(&link, device);
        assert_eq!(app.post(&phone, "/join", &json!({ "seat": side })).0, 204);
        let mut updates = app.visit(&phone);
        until_shown(&mut app, &mut updates, |shown| shown["side"] == side);
        (phone, updates)
    });
    app.until(|app| !app.shows("Dialog title"));
    (app, guests)
}

#[test]
fn a_claim_is_for_the_person_whatever_colour_they_have_by_the_time_it_is_allowed() {
    let (mut app, [(white, mut whites), (black, mut blacks)]) = two_guests(&[]);
    app.play("f3 e5 g4 Qh4#");
    let tablet = Phone { key: "3".repeat(32), ..white.clone() };
    let mut tablets = app.visit(&tablet);
    assert_eq!(app.post(&tablet, "/join", &json!({ "seat": "white" })).0, 202);
    until_shown(&mut app, &mut whites, |shown| shown["status"]["mood"] == "result");
    app.act(&white, &whites.latest, json!("rematch"));
    until_shown(&mut app, &mut blacks, |shown| shown["status"]["answers"][0].is_object());
    app.act(&black, &blacks.latest, json!("rematch"));
    until_shown(&mut app, &mut blacks, |shown| shown["side"] == "white");
    app.until(|app| app.shows("Allow phone"));
    app.press("Allow phone");
    until_shown(&mut app, &mut tablets, |shown| shown["side"] == "black");
    assert_eq!(app.visit(&black).next()["side"], "white");
}

#[test]
fn a_watcher_who_loads_the_page_again_is_offered_a_free_seat_and_not_put_in_it() {
    let (mut app, phone, _updates) = joined(&[]);
    let watcher = Phone { key: "2".repeat(32), ..phone.clone() };
    let mut watching = app.visit(&watcher);
    app.press("Rename near player");
    app.press("Own screen");
    until_shown(&mut app, &mut watching, |shown| {
        shown["lobby"]["choices"][0]["caption"] == "Play as Host"
    });
    assert!(app.visit(&watcher).next()["side"].is_null());
}

#[test]
fn two_friends_with_one_name_both_join() {
    let (mut app, link) = evening();
    let (first, _updates) = arrive(&mut app, &link, 1, "Bo");
    let second = Phone::new(&link, 2);
    let mut seconds = app.visit(&second);
    assert_eq!(app.post(&second, "/join", &json!({ "name": "Bo" })).0, 202);
    app.until(|app| app.shows("Namesake"));
    app.press("Namesake");
    until_shown(&mut app, &mut seconds, |shown| {
        players_of_evening(shown) == ["Ai", "Bo", "Cy", "Bo 2"]
    });
    assert_eq!(app.visit(&first).next()["lobby"]["name"], "Bo");
}

#[test]
fn a_name_that_is_corrected_on_the_phone_is_one_player() {
    let (mut app, link) = evening();
    let (phone, mut updates) = arrive(&mut app, &link, 1, "Dew");
    for (name, players) in [("Dee", &["Ai", "Bo", "Cy", "Dee"][..]), ("Ai", &["Ai", "Bo", "Cy"])] {
        assert_eq!(app.post(&phone, "/join", &json!({ "name": name })).0, 204);
        until_shown(&mut app, &mut updates, |shown| {
            shown["lobby"]["name"] == name && players_of_evening(shown) == players
        });
    }
    let app = app.restart(&[]);
    assert!(!fs::read_to_string(app.folder().join("people.toml")).unwrap().contains("De"));
}

#[test]
fn a_name_that_the_host_corrects_keeps_its_phone_its_seat_and_its_game() {
    let (mut app, link) = evening();
    let (phone, mut updates) = arrive(&mut app, &link, 1, "Bo");
    app.key(Key::Escape);
    until_shown(&mut app, &mut updates, |shown| shown["may_move"] == true);
    app.press(if app.text("Near name") == "Bo" {
        "Rename near player"
    } else {
        "Rename far player"
    });
    app.fill("New name", "Bob");
    app.key(Key::Enter);
    until_shown(&mut app, &mut updates, |shown| {
        players_of_evening(shown) == ["Ai", "Bob", "Cy"] && shown["may_move"] == true
    });
    assert_eq!(app.act(&phone, &updates.latest, json!("resign")), 204);
    until_shown(&mut app, &mut updates, |shown| players_of_evening(shown)[0] == "Cy");
}

#[test]
fn after_a_restart_a_phone_has_the_standings_and_its_puzzle_at_once() {
    let (mut app, link) = evening();
    let (phone, mut updates) = arrive(&mut app, &link, 1, "Ai");
    app.play("f3 e5 g4 Qh4#");
    until_shown(&mut app, &mut updates, |shown| shown["lobby"]["has_puzzles"] == true);
    let puzzle = |app: &mut TestApp| {
        app.post(&phone, "/puzzle", &json!("show")).1.split_once("\r\n\r\n").unwrap().1.to_owned()
    };
    let dealt = puzzle(&mut app);
    app.until(|app| {
        fs::read_to_string(app.folder().join("invitation.toml"))
            .is_ok_and(|it| it.contains("puzzle"))
    });
    let mut app = app.restart(&[]);
    app.until(|_| std::net::TcpStream::connect(&phone.address).is_ok());
    assert_eq!(players_of_evening(app.visit(&phone).next())[0], "Cy");
    assert_eq!(puzzle(&mut app), dealt);
}

#[test]
fn two_guests_play_on_while_the_host_is_in_a_lesson_or_a_dialog() {
    let (mut app, [(white, mut whites), (black, mut blacks)]) = two_guests(&[]);
    app.press("Learn");
    app.until(|app| app.shows("Dialog title"));
    until_heard(&mut app, &mut whites, |shown| shown["may_move"] == true);
    app.act(&white, &whites.latest, json!({ "move": "e2e4" }));
    until_heard(&mut app, &mut blacks, |shown| shown["may_move"] == true);
    start_lesson(&mut app);
    let lesson = app.fen();
    app.act(&black, &blacks.latest, json!({ "move": "e7e5" }));
    until_heard(&mut app, &mut whites, |shown| shown["moves"][1] == "e5");
    app.act(&white, &whites.latest, json!("resign"));
    until_heard(&mut app, &mut blacks, |shown| shown["status"]["mood"] == "result");
    assert_eq!(app.fen(), lesson);
    app.press("Back to the game");
    assert_eq!((app.moves(), app.until_result()), ("e4 e5".into(), "0-1"));
}

/// From Learn's dialog.
pub fn start_lesson(app: &mut TestApp) {
    app.press("Lesson rook");
}

#[test]
fn an_evenings_game_follows_its_seats_and_counts_while_the_host_is_in_a_lesson() {
    let (mut app, link) = evening();
    let (bo, mut bos) = arrive(&mut app, &link, 1, "Bo");
    app.key(Key::Escape);
    app.press("Learn");
    start_lesson(&mut app);
    until_heard(&mut app, &mut bos, |shown| shown["side"] == "white" && shown["may_move"] == false);
    let upcoming = bos.latest["lobby"]["evening"]["headline"].clone();

    assert_eq!(app.post(&Phone::new(&link, 2), "/join", &json!({ "name": "Cy" })).0, 204);
    until_heard(&mut app, &mut bos, |shown| shown["may_move"] == true);
    assert!(upcoming.as_str().unwrap().contains("Ai"), "{upcoming}");
    app.act(&bo, &bos.latest, json!("resign"));
    until_heard(&mut app, &mut bos, |shown| players_of_evening(shown)[0] == "Cy");
}

#[test]
fn a_timed_game_stays_paused_while_its_host_is_in_a_lesson() {
    let (mut app, phone, mut updates) = joined(&["--clock", "5"]);
    app.play("e4 e5");
    app.press("Learn");
    start_lesson(&mut app);
    until_heard(&mut app, &mut updates, |shown| shown["paused"] == true);
    let resume = &updates.latest["buttons"][1];
    assert_eq!((&resume["deed"], &resume["enabled"]), (&json!("resume"), &json!(false)));
    app.act(&phone, &updates.latest, json!("resume"));
    app.wait(600.0);
    app.press("Back to the game");
    assert!(app.status().starts_with("Paused"));
}
