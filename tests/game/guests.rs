//! A friend on their own screen: joining, playing, leaving and coming back.

use std::{cell::RefCell, fs, net::TcpStream};

use bevy::input::keyboard::Key;
use serde_json::{Value, json};

use crate::{
    data,
    phone::{Phone, Updates},
    test_app::{TestApp, add_game},
};

pub const INVITE: [&str; 3] = ["--invite", "--listen", "127.0.0.1:0"];

pub fn link(app: &mut TestApp) -> String {
    app.until(|app| !app.text("Link").is_empty());
    app.text("Link")
}

/// Runs the window until the page has been sent a snapshot of which `holds` is true.
#[track_caller]
pub fn until_shown(app: &mut TestApp, stream: &mut Updates, holds: impl Fn(&Value) -> bool) {
    let stream = RefCell::new(stream);
    app.until(|app| {
        let mut stream = stream.borrow_mut();
        stream.refresh();
        stream.latest["revision"]["game"] == app.game().revision() && holds(&stream.latest)
    });
}

/// As [`until_shown`], for a game that the window may not be watching.
#[track_caller]
pub fn until_heard(app: &mut TestApp, updates: &mut Updates, holds: impl Fn(&Value) -> bool) {
    let updates = RefCell::new(updates);
    app.until(|_| {
        updates.borrow_mut().refresh();
        holds(&updates.borrow().latest)
    });
}

/// A game in which the guest plays Black, and has joined.
pub fn joined(flags: &[&str]) -> (TestApp, Phone, Updates) {
    let mut app = TestApp::with(&[&INVITE[..], &["--white", "Host"], flags].concat());
    if link(&mut app).starts_with("https") {
        app.press("This Wi-Fi");
    }
    let phone = Phone::new(&link(&mut app), 1);
    let mut stream = app.visit(&phone);
    until_shown(&mut app, &mut stream, |shown| shown["status"]["headline"] == "Host to move");
    (app, phone, stream)
}

/// The host's move by mouse, and then the guest's.
pub fn exchange(app: &mut TestApp, phone: &Phone, stream: &mut Updates, moves: [&str; 2]) {
    let plies = app.game().moves().count();
    app.click(moves[0]);
    until_shown(app, stream, |shown| shown["may_move"] == true);
    assert_eq!(app.act(phone, &stream.latest, json!({ "move": moves[1] })), 204);
    until_shown(app, stream, |shown| shown["moves"].as_array().unwrap().len() == plies + 2);
}

fn says(headline: &str) -> impl Fn(&Value) -> bool {
    move |shown| shown["status"]["headline"] == headline
}

#[test]
fn the_first_page_takes_the_seat_and_nobody_moves_for_another() {
    let (mut app, phone, mut stream) = joined(&[]);
    assert!(!app.shows("Dialog title") && stream.latest["side"] == "black");
    assert_eq!(stream.latest["squares"]["e2"]["label"], "e2, white pawn");
    let watcher = Phone { key: "2".repeat(32), ..phone.clone() };
    let mut watching = app.visit(&watcher);
    assert!(watching.next()["side"].is_null());

    app.act(&phone, &stream.latest, json!({ "move": "e2e4" }));
    app.click("d2 d4");
    app.click("d7 d5");
    until_shown(&mut app, &mut watching, says("Black to move"));
    assert_eq!(app.act(&watcher, &watching.latest, json!({ "move": "a7a5" })), 403);
    assert_eq!(app.act(&watcher, &watching.latest, json!("resign")), 403);
    assert_eq!(app.act(&phone, &watching.latest, json!({ "move": "d8d4" })), 422);
    app.press("Resign");
    assert!(app.shows("White resigns") && !app.shows("Black resigns"));
    app.key(Key::Escape);

    until_shown(&mut app, &mut stream, says("Your move"));
    let reply = app.post(&phone, "/why", &json!({ "from": "d8", "to": "d4" })).1;
    assert!(reply.contains("blocked by the pawn on d7") && reply.contains("\"from\":\"d7\""));
    app.act(&phone, &stream.latest, json!({ "move": "g8f6" }));
    app.until(|app| app.moves() == "d4 Nf6");
}

#[test]
fn a_late_or_repeated_request_does_nothing() {
    let (mut app, phone, mut stream) = joined(&[]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    let before = stream.latest.clone();
    app.act(&phone, &before, json!("draw"));
    app.until(|app| app.shows("Decline"));
    app.press("Decline");
    until_shown(&mut app, &mut stream, |shown| {
        shown["status"]["detail"] == "Host declines the draw, and plays on."
    });
    assert_eq!(app.act(&phone, &before, json!("draw")), 409);
    app.click("g1 f3");
    until_shown(&mut app, &mut stream, says("Your move"));
    for action in [json!("resign"), json!({ "move": "b8c6" })] {
        assert_eq!(app.act(&phone, &before, action), 409);
    }
}

#[test]
fn takebacks_draws_and_rematches_need_both_and_the_seat_follows_the_person() {
    let (mut app, phone, mut stream) = joined(&[]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    app.press("Undo");
    assert!(app.moves() == "e4 e5" && app.shows("Withdraw") && !app.shows("Accept"));
    until_shown(&mut app, &mut stream, says("Host asks to take back"));
    app.act(&phone, &stream.latest, stream.latest["status"]["answers"][0]["deed"].clone());
    app.until(|app| app.moves().is_empty());
    assert!(!app.is_enabled("Redo"));

    app.press("Draw");
    app.click("d2 d4");
    until_shown(&mut app, &mut stream, says("Host offers a draw"));
    app.act(&phone, &stream.latest, json!("draw"));
    until_shown(&mut app, &mut stream, says("Draw, ½–½"));

    app.act(&phone, &stream.latest, json!("rematch"));
    app.until(|app| app.status().starts_with("Black offers a rematch"));
    app.press("Accept");
    until_shown(&mut app, &mut stream, |shown| {
        shown["side"] == "white" && shown["may_move"] == true
    });
    assert!(!app.is_white_below() && !app.shows("Dialog title"));
}

#[test]
fn a_guests_name_stays_text_and_no_secret_enters_the_game() {
    let (mut app, phone, mut stream) = joined(&[]);
    assert_eq!(app.act(&phone, &stream.latest, json!({ "name": "x".repeat(65) })), 422);
    app.act(&phone, &stream.latest, json!({ "name": "<b>\"G\"]\n[Event" }));
    app.until(|app| app.text("Far name") == "<b>\"G\"] [Event");
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    app.until_saved();
    let saved = app.saved_games().concat() + &stream.latest.to_string();
    assert!(saved.contains("[Black \"<b>\\\"G\\\"] [Event\"]"));
    assert!(!saved.contains(&phone.secret) && !saved.contains(&phone.key));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        app.until(|app| app.folder().join("invitation.toml").exists());
        let kept = fs::metadata(app.folder().join("invitation.toml")).unwrap();
        assert_eq!(kept.permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn lag_is_given_back_within_a_bound_and_a_move_too_late_loses() {
    let (mut app, phone, mut stream) = joined(&["--clock", "0.1"]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    std::thread::sleep(std::time::Duration::from_millis(400));
    for (own, reply, seconds, clock) in
        [("a2 a3", "a7a6", 2.0, "0:04.3"), ("b2 b3", "b7b6", 4.5, "0:00.1")]
    {
        app.click(own);
        until_shown(&mut app, &mut stream, says("Your move"));
        app.wait(seconds);
        let request =
            json!({ "revision": stream.latest["revision"], "deed": { "move": reply }, "at": 0 });
        app.post(&phone, "/act", &request);
        app.until(|app| app.status().starts_with("Host to move"));
        assert_eq!(app.text("Far clock"), clock);
    }
    app.click("c2 c3");
    until_shown(&mut app, &mut stream, says("Your move"));
    app.wait(0.2);
    app.act(&phone, &stream.latest, json!({ "move": "c7c6" }));
    assert_eq!((app.until_result(), app.game().moves().count()), ("1-0", 7));
}

#[test]
fn only_a_timed_game_pauses_for_a_guest_who_has_gone() {
    let mut games = [&["--clock", "5"][..], &[]].map(|flags| {
        let (mut app, phone, mut stream) = joined(flags);
        exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
        (app, phone)
    });
    for ((app, phone), headline) in games.iter_mut().zip(["Paused", "Host to move"]) {
        app.until(|app| app.status() == format!("{headline}: Black is not connected."));
        let mut stream = app.visit(phone);
        // The clocks that stopped by themselves start again by themselves.
        until_shown(app, &mut stream, says("Host to move"));
        assert!(stream.latest["side"] == "black" && stream.latest["paused"] == false);
    }
}

#[test]
fn after_a_restart_the_same_device_has_its_seat_and_a_file_alone_invites_nobody() {
    let (mut app, phone, mut stream) = joined(&[]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    let mut app = app.restart(&[]);
    app.until(|_| TcpStream::connect(&phone.address).is_ok());
    assert_eq!(app.act(&phone, &stream.latest, json!("resign")), 409);
    assert!(app.visit(&Phone { key: "2".repeat(32), ..phone.clone() }).next()["side"].is_null());
    let mut stream = app.visit(&phone);
    exchange(&mut app, &phone, &mut stream, ["g1 f3", "b8c6"]);

    let forget =
        |folder: &std::path::Path| fs::remove_file(folder.join("invitation.toml")).unwrap();
    let mut app = app.restart_after(forget, &INVITE[1..]);
    assert!(app.status().contains("Black has not joined yet.") && !app.shows("Dialog title"));
    app.press("Show the link");
    assert!(!link(&mut app).contains(&phone.secret));
}

#[test]
fn a_seat_goes_to_a_guest_to_another_device_and_back() {
    let mut app = TestApp::with(&INVITE[1..]);
    app.play("e4");
    app.press("Rename far player");
    app.press("Own screen");
    let first = Phone::new(&link(&mut app), 1);
    app.wait(21.0);
    assert!(app.text("Trouble").contains("firewall"));
    let mut stream = app.visit(&first);
    until_shown(&mut app, &mut stream, says("Your move"));
    assert!(
        app.visit(&Phone { key: format!("{:032x}", 2), ..first.clone() }).next()["side"].is_null()
    );

    app.press("Rename far player");
    app.press("Another device");
    let second = Phone::new(&link(&mut app), 2);
    assert_eq!(app.visit(&first).status, 401);
    let mut stream = app.visit(&second);
    until_shown(&mut app, &mut stream, says("Your move"));

    app.press("Rename far player");
    app.press("Play here");
    while *stream.next() != "ended" {
        assert!(!stream.latest.is_null(), "the page was not told");
    }
    app.until(|app| !app.folder().join("invitation.toml").exists());
    assert!(TcpStream::connect(&second.address).is_err());
    app.click("e7 e5");
    assert_eq!(app.moves(), "e4 e5");
}

#[test]
fn with_two_guests_the_window_is_only_their_board() {
    let mut app = TestApp::with(&INVITE[1..]);
    for button in ["New game", "Odds and set-up", "White own screen", "Black own screen", "Play"] {
        app.press(button);
    }
    let link = link(&mut app);
    let [white, black] = [1, 2].map(|device| Phone::new(&link, device));
    assert_eq!(app.post(&white, "/join", &json!({ "seat": "white" })).0, 204);
    let mut screens = [app.visit(&white), app.visit(&black)];
    until_shown(&mut app, &mut screens[0], says("Your move"));
    app.click("a2 a3");
    app.act(&white, &screens[0].latest, json!({ "move": "e2e4" }));
    until_shown(&mut app, &mut screens[1], says("Your move"));
    assert!(["Undo", "Draw", "Resign"].iter().all(|button| !app.is_enabled(button)));
    assert_eq!(app.moves(), "e4");
}

#[test]
fn a_port_in_use_is_explained_and_can_be_tried_again() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let mut app = TestApp::with(&["--invite=white", "--listen", &address]);
    app.until(|app| app.text("Trouble").contains(&format!("another program is using {address}")));
    drop(taken);
    app.press("Invite again");
    let phone = Phone::new(&link(&mut app), 1);
    assert_eq!(app.visit(&phone).next()["side"], "white");
}

#[test]
fn a_version_1_invitation_lets_its_device_back_into_its_seat() {
    let sample = |name: &str| fs::read_to_string(data("saved/v1").join(name)).unwrap();
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let invitation = sample("invitation.toml").replace("127.0.0.1:41519", &address.to_string());
    let fill = |folder: &std::path::Path| {
        add_game(folder, "0.pgn", sample("with-a-guest.pgn"));
        fs::write(folder.join("invitation.toml"), invitation).unwrap();
    };
    let mut app = TestApp::prepared(fill, &[]);
    assert_eq!(app.game().pgn(), sample("with-a-guest.pgn"));
    app.until(|_| TcpStream::connect(address).is_ok());
    let link = format!("http://{address}/#cfb508658c48a3dbb0c97a70a99bc837");
    assert_eq!(app.visit(&Phone::new(&link, 2)).next()["side"], Value::Null);
    assert_eq!(app.visit(&Phone::new(&link, 1)).next()["side"], "black");
}
