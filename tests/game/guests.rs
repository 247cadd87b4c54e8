//! A friend on their own screen: joining, playing, leaving and coming back.

use std::{cell::RefCell, fs, net::TcpStream};

use bevy::input::keyboard::Key;
use serde_json::{Value, json};

use crate::{
    phone::{Phone, Screen},
    table::Table,
};

pub const INVITE: [&str; 3] = ["--invite", "--listen", "127.0.0.1:0"];

pub fn link(table: &mut Table) -> String {
    table.until(|table| !table.text("Link").is_empty());
    table.text("Link")
}

/// Runs the window until the page has been sent a snapshot of which `holds` is true.
#[track_caller]
pub fn until_shown(table: &mut Table, screen: &mut Screen, holds: impl Fn(&Value) -> bool) {
    let screen = RefCell::new(screen);
    table.until(|table| {
        let mut screen = screen.borrow_mut();
        screen.refresh();
        screen.latest["revision"]["game"] == table.game().revision() && holds(&screen.latest)
    });
}

/// A game in which the guest plays Black, and has joined.
pub fn joined(flags: &[&str]) -> (Table, Phone, Screen) {
    let mut table = Table::with(&[&INVITE[..], &["--white", "Host"], flags].concat());
    let phone = Phone::new(&link(&mut table), 1);
    let mut screen = phone.open();
    until_shown(&mut table, &mut screen, |shown| shown["status"]["headline"] == "Host to move");
    (table, phone, screen)
}

/// The host's move by mouse, and then the guest's.
pub fn exchange(table: &mut Table, phone: &Phone, screen: &mut Screen, moves: [&str; 2]) {
    let plies = table.game().moves().count();
    table.click(moves[0]);
    until_shown(table, screen, |shown| shown["may_move"] == true);
    assert_eq!(phone.act(&screen.latest, json!({ "move": moves[1] })), 204);
    until_shown(table, screen, |shown| shown["moves"].as_array().unwrap().len() == plies + 2);
}

fn says(headline: &str) -> impl Fn(&Value) -> bool {
    move |shown| shown["status"]["headline"] == headline
}

#[test]
fn the_first_page_takes_the_seat_and_nobody_moves_for_another() {
    let (mut table, phone, mut screen) = joined(&[]);
    assert!(!table.shows("Dialog title") && screen.latest["side"] == "black");
    assert_eq!(screen.latest["squares"]["e2"]["label"], "e2, white pawn");
    let watcher = Phone { key: "2".repeat(32), ..phone.clone() };
    let mut watching = watcher.open();
    assert!(watching.next()["side"].is_null());

    phone.act(&screen.latest, json!({ "move": "e2e4" }));
    table.click("d2 d4");
    table.click("d7 d5");
    until_shown(&mut table, &mut watching, says("Black to move"));
    assert_eq!(watcher.act(&watching.latest, json!({ "move": "a7a5" })), 403);
    assert_eq!(watcher.act(&watching.latest, json!("resign")), 403);
    assert_eq!(phone.act(&watching.latest, json!({ "move": "d8d4" })), 422);
    table.press("Resign");
    assert!(table.shows("White resigns") && !table.shows("Black resigns"));
    table.key(Key::Escape);

    until_shown(&mut table, &mut screen, says("Your move"));
    let excuse = phone.post("/why", &json!({ "from": "d8", "to": "d4" })).1;
    assert!(excuse.contains("blocked by the pawn on d7") && excuse.contains("\"from\":\"d7\""));
    phone.act(&screen.latest, json!({ "move": "g8f6" }));
    table.until(|table| table.moves() == "d4 Nf6");
}

#[test]
fn a_late_or_repeated_request_does_nothing() {
    let (mut table, phone, mut screen) = joined(&[]);
    exchange(&mut table, &phone, &mut screen, ["e2 e4", "e7e5"]);
    let before = screen.latest.clone();
    phone.act(&before, json!("draw"));
    table.until(|table| table.shows("Decline"));
    table.press("Decline");
    until_shown(&mut table, &mut screen, |shown| {
        shown["status"]["detail"] == "Host declines the draw, and plays on."
    });
    assert_eq!(phone.act(&before, json!("draw")), 409);
    table.click("g1 f3");
    until_shown(&mut table, &mut screen, says("Your move"));
    for deed in [json!("resign"), json!({ "move": "b8c6" })] {
        assert_eq!(phone.act(&before, deed), 409);
    }
}

#[test]
fn takebacks_draws_and_rematches_need_both_and_the_seat_follows_the_person() {
    let (mut table, phone, mut screen) = joined(&[]);
    exchange(&mut table, &phone, &mut screen, ["e2 e4", "e7e5"]);
    table.press("Undo");
    assert!(table.moves() == "e4 e5" && table.shows("Withdraw") && !table.shows("Accept"));
    until_shown(&mut table, &mut screen, says("Host asks to take back"));
    phone.act(&screen.latest, screen.latest["status"]["answers"][0]["deed"].clone());
    table.until(|table| table.moves().is_empty());
    assert!(!table.is_enabled("Redo"));

    table.press("Draw");
    table.click("d2 d4");
    until_shown(&mut table, &mut screen, says("Host offers a draw"));
    phone.act(&screen.latest, json!("draw"));
    until_shown(&mut table, &mut screen, says("Draw, ½–½"));

    phone.act(&screen.latest, json!("rematch"));
    table.until(|table| table.status().starts_with("Black offers a rematch"));
    table.press("Accept");
    until_shown(&mut table, &mut screen, |shown| {
        shown["side"] == "white" && shown["may_move"] == true
    });
    assert!(!table.is_white_below() && !table.shows("Dialog title"));
}

#[test]
fn a_guests_name_stays_text_and_no_secret_enters_the_game() {
    let (mut table, phone, mut screen) = joined(&[]);
    assert_eq!(phone.act(&screen.latest, json!({ "name": "x".repeat(65) })), 422);
    phone.act(&screen.latest, json!({ "name": "<b>\"G\"]\n[Event" }));
    table.until(|table| table.text("Far name") == "<b>\"G\"] [Event");
    exchange(&mut table, &phone, &mut screen, ["e2 e4", "e7e5"]);
    table.until_saved();
    let saved = table.saved_games().concat() + &screen.latest.to_string();
    assert!(saved.contains("[Black \"<b>\\\"G\\\"] [Event\"]"));
    assert!(!saved.contains(&phone.secret) && !saved.contains(&phone.key));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let kept = fs::metadata(table.folder().join("invitation.toml")).unwrap();
        assert_eq!(kept.permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn lag_is_given_back_within_a_bound_and_a_move_too_late_loses() {
    let (mut table, phone, mut screen) = joined(&["--clock", "0.1"]);
    exchange(&mut table, &phone, &mut screen, ["e2 e4", "e7e5"]);
    std::thread::sleep(std::time::Duration::from_millis(400));
    for (own, reply, seconds, clock) in
        [("a2 a3", "a7a6", 2.0, "0:04.3"), ("b2 b3", "b7b6", 4.5, "0:00.1")]
    {
        table.click(own);
        until_shown(&mut table, &mut screen, says("Your move"));
        table.wait(seconds);
        let request =
            json!({ "revision": screen.latest["revision"], "deed": { "move": reply }, "at": 0 });
        phone.post("/act", &request);
        table.until(|table| table.status().starts_with("Host to move"));
        assert_eq!(table.text("Far clock"), clock);
    }
    table.click("c2 c3");
    until_shown(&mut table, &mut screen, says("Your move"));
    table.wait(0.2);
    phone.act(&screen.latest, json!({ "move": "c7c6" }));
    assert_eq!((table.until_result(), table.game().moves().count()), ("1-0", 7));
}

#[test]
fn only_a_timed_game_pauses_for_a_guest_who_has_gone() {
    let mut games = [&["--clock", "5"][..], &[]].map(|flags| {
        let (mut table, phone, mut screen) = joined(flags);
        exchange(&mut table, &phone, &mut screen, ["e2 e4", "e7e5"]);
        (table, phone)
    });
    for ((table, phone), headline) in games.iter_mut().zip(["Paused", "Host to move"]) {
        table.until(|table| table.status() == format!("{headline}: Black is not connected."));
        let mut screen = phone.open();
        until_shown(table, &mut screen, says(headline));
        let is_hidden = screen.latest["squares"]["e4"]["piece"].is_null();
        assert!(screen.latest["side"] == "black" && is_hidden == (headline == "Paused"));
    }
}

#[test]
fn after_a_restart_the_same_device_has_its_seat_and_a_file_alone_invites_nobody() {
    let (mut table, phone, mut screen) = joined(&[]);
    exchange(&mut table, &phone, &mut screen, ["e2 e4", "e7e5"]);
    let mut table = table.restart(&[]);
    table.until(|_| TcpStream::connect(&phone.address).is_ok());
    assert_eq!(phone.act(&screen.latest, json!("resign")), 409);
    assert!(Phone { key: "2".repeat(32), ..phone.clone() }.open().next()["side"].is_null());
    let mut screen = phone.open();
    exchange(&mut table, &phone, &mut screen, ["g1 f3", "b8c6"]);

    let forget =
        |folder: &std::path::Path| fs::remove_file(folder.join("invitation.toml")).unwrap();
    let mut table = table.restart_after(forget, &INVITE[1..]);
    assert!(table.status().contains("Black has not joined yet.") && !table.shows("Dialog title"));
    table.press("Show the link");
    assert!(!link(&mut table).contains(&phone.secret));
}

#[test]
fn a_seat_goes_to_a_guest_to_another_device_and_back() {
    let mut table = Table::with(&INVITE[1..]);
    table.play("e4");
    table.press("Rename far player");
    table.press("Own screen");
    let first = Phone::new(&link(&mut table), 1);
    table.wait(21.0);
    assert!(table.text("Trouble").contains("firewall"));
    let mut screen = first.open();
    until_shown(&mut table, &mut screen, says("Your move"));

    table.press("Rename far player");
    table.press("Another device");
    let second = Phone::new(&link(&mut table), 2);
    assert_eq!(first.open().status, 401);
    let mut screen = second.open();
    until_shown(&mut table, &mut screen, says("Your move"));

    table.press("Rename far player");
    table.press("Play here");
    while *screen.next() != "ended" {
        assert!(!screen.latest.is_null(), "the page was not told");
    }
    table.until(|table| !table.folder().join("invitation.toml").exists());
    assert!(TcpStream::connect(&second.address).is_err());
    table.click("e7 e5");
    assert_eq!(table.moves(), "e4 e5");
}

#[test]
fn with_two_guests_the_window_is_only_their_board() {
    let mut table = Table::with(&INVITE[1..]);
    for button in ["New game", "White own screen", "Black own screen", "Play"] {
        table.press(button);
    }
    let link = link(&mut table);
    let [white, black] = [1, 2].map(|device| Phone::new(&link, device));
    let mut screens = [white.open(), black.open()];
    until_shown(&mut table, &mut screens[0], says("Your move"));
    table.click("a2 a3");
    white.act(&screens[0].latest, json!({ "move": "e2e4" }));
    until_shown(&mut table, &mut screens[1], says("Your move"));
    assert!(["Undo", "Draw", "Resign"].iter().all(|button| !table.is_enabled(button)));
    assert_eq!(table.moves(), "e4");
}

#[test]
fn a_port_in_use_is_explained_and_can_be_tried_again() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let mut table = Table::with(&["--invite=white", "--listen", &address]);
    table.until(|table| {
        table.text("Trouble").contains(&format!("another program is using {address}"))
    });
    drop(taken);
    table.press("Invite again");
    assert_eq!(Phone::new(&link(&mut table), 1).open().next()["side"], "white");
}
