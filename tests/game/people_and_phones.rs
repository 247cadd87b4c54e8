//! A phone belongs to a person: it plays when they are at the board, and otherwise watches.

use std::fs;

use bevy::input::keyboard::Key;
use serde_json::json;

use crate::{
    data,
    guests::{INVITE, joined, link, until_shown},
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
    let mut stream = phone.open();
    assert_eq!(phone.post("/join", &json!({ "name": name })).0, 204);
    until_shown(app, &mut stream, |shown| shown["lobby"]["name"] == name);
    (phone, stream)
}

#[test]
fn a_name_typed_after_the_game_is_for_the_next_game() {
    let (mut app, phone, mut stream) = joined(&["--black", "Bo"]);
    app.play("f3 e5 g4 Qh4#");
    until_shown(&mut app, &mut stream, |shown| shown["status"]["mood"] == "result");
    assert_eq!(phone.act(&stream.latest, json!({ "name": "Cy" })), 204);
    until_shown(&mut app, &mut stream, |shown| shown["lobby"]["name"] == "Cy");
    assert_eq!(app.players(), ["Host", "Bo"]);

    phone.act(&stream.latest, json!("rematch"));
    app.until(|app| app.shows("Accept"));
    app.press("Accept");
    until_shown(&mut app, &mut stream, |shown| {
        shown["white"]["name"] == "Cy" && shown["side"] == "white"
    });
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
    assert_eq!(Phone::new(&link, 3).open().status, 200);
}

#[test]
fn with_two_seats_waiting_a_page_chooses() {
    let mut app = TestApp::with(&INVITE[1..]);
    app.new_game_unfolded();
    ["White own screen", "Black own screen", "Play"].into_iter().for_each(|it| app.press(it));
    let link = link(&mut app);
    let (first, second) = (Phone::new(&link, 1), Phone::new(&link, 2));
    let mut stream = first.open();
    assert_eq!(stream.next()["lobby"]["choices"][1]["caption"], "Play as Black");
    assert_eq!(first.post("/join", &json!({ "seat": "black" })).0, 204);
    until_shown(&mut app, &mut stream, |shown| shown["side"] == "black");
    assert!(second.open_for("none").next()["side"].is_null());
    assert_eq!(second.open().next()["side"], "white");
}

#[test]
fn a_name_in_use_needs_the_hosts_yes() {
    let (mut app, link) = evening();
    let (_, mut owners) = arrive(&mut app, &link, 1, "Bo");
    until_shown(&mut app, &mut owners, |shown| shown["side"] == "white");
    let other = Phone::new(&link, 2);
    let mut others = other.open();
    for (answer, side) in [("Refuse phone", json!(null)), ("Allow phone", json!("white"))] {
        assert_eq!(other.post("/join", &json!({ "name": " bo" })).0, 202);
        app.until(|app| app.shows("Claim"));
        assert_eq!(app.focused().as_deref(), Some("New player").filter(|_| side.is_null()));
        app.press(answer);
        app.until(|app| !app.shows("Claim"));
        until_shown(&mut app, &mut others, |shown| shown["side"] == side);
    }
    until_shown(&mut app, &mut owners, |shown| {
        shown["side"].is_null() && shown["lobby"]["name"].is_null()
    });
    assert_eq!(other.act(&others.latest, json!({ "name": "Dee" })), 403);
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
    assert_eq!((bo.open().status, dee.open().status), (401, 200));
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
    assert_eq!(phone.open().next()["lobby"]["name"], "Guest");
}
