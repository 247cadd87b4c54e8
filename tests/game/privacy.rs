//! What is the host's own stays on the host's computer.

use std::{fs, net::TcpStream, path::Path};

use bevy::input::keyboard::Key;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::{
    guests::{INVITE, exchange, joined, link, until_heard, until_shown},
    page_script::free_port,
    phone::Phone,
    test_app::{TestApp, add_game},
};

fn is_listening(phone: &Phone) -> bool {
    TcpStream::connect(&phone.address).is_ok()
}

#[test]
fn the_phones_of_an_evening_are_sent_no_other_game() {
    let mut app = TestApp::with(&[&INVITE[..], &["--evening", "Ai,Bo,Cy"]].concat());
    app.ctrl('u');
    let phone = Phone::new(&link(&mut app), 1);
    app.key(Key::Escape);
    let mut stream = app.visit(&phone);
    app.play("d4");
    until_shown(&mut app, &mut stream, |shown| shown["moves"] == json!(["1. d4"]));

    let path = app.folder().join("own.pgn");
    fs::write(&path, "[White \"Secret\"]\n\n1. Nh3 {Secret} 1-0").unwrap();
    app.drop_file(&path);
    app.until(|app| app.moves() == "Nh3");
    until_heard(&mut app, &mut stream, |shown| shown["status"]["headline"] != "Cy to move");
    assert_eq!(stream.latest["moves"], json!(["1. d4"]));
    for route in ["/poll", "/plies", "/game.pgn"] {
        let answer = app.fetch(&phone, route).1;
        assert!(!answer.contains("Secret") && !answer.contains("Nh3"), "{route}: {answer}");
    }
    assert_eq!(app.post(&phone, "/review", &json!({})).0, 409);

    app.send(offhand::GameRequest::start(offhand::Board::default()));
    app.settle();
    app.play("Na3");
    let shown = app.fetch(&phone, "/poll").1;
    assert!(shown.contains("1. d4") && !shown.contains("Na3"), "the evening's game goes on");
}

#[test]
fn a_guest_gets_the_game_and_its_review_but_not_the_hosts_notes() {
    let (mut app, phone, mut stream) = joined(&[]);
    exchange(&mut app, &phone, &mut stream, ["f2 f3", "e7e5"]);
    exchange(&mut app, &phone, &mut stream, ["g2 g4", "d8h4"]);
    let picture = app.fetch(&phone, "/position.png").1;
    app.right_drag("a2", "a4");
    app.ctrl('k');
    app.fill("Comment", "Secret");
    app.key(Key::Escape);
    app.key(Key::Home);
    app.click("h2 h3");
    app.key(Key::Escape);
    assert_eq!(app.post(&phone, "/review", &json!({})).0, 202);
    until_shown(&mut app, &mut stream, |shown| shown["ending"]["accuracy"] != "");
    assert!(["Secret", "(1. h3", "[%cal"].iter().all(|it| app.game().pgn().contains(it)));

    let pgn = app.fetch(&phone, "/game.pgn").1;
    assert!(["2. g4 $4", "[%eval", "WhiteAccuracy"].iter().all(|it| pgn.contains(it)), "{pgn}");
    assert!(["Secret", "(1. h3", "[%cal", "Offhand"].iter().all(|it| !pgn.contains(it)), "{pgn}");
    assert!(app.fetch(&phone, "/position.png").1 == picture, "the host's arrow is in the picture");
}

/// A guest's game that is under way, at a port that the next start can have again.
fn invited() -> (TestApp, Phone) {
    let address = format!("127.0.0.1:{}", free_port());
    let mut app = TestApp::with(&["--invite", "--listen", &address]);
    let phone = Phone::new(&link(&mut app), 1);
    let mut stream = app.visit(&phone);
    until_shown(&mut app, &mut stream, |shown| shown["status"]["headline"] == "White to move");
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    (app, phone)
}

fn last_used(ago: SignedDuration) -> impl FnOnce(&Path) {
    move |folder| {
        let path = folder.join("invitation.toml");
        let mut kept: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        kept.insert("last-used".into(), (Timestamp::now() - ago).to_string().into());
        fs::write(path, kept.to_string()).unwrap();
    }
}

#[test]
fn an_invitation_ends_twelve_hours_after_its_last_use() {
    let (app, phone) = invited();
    let mut app = app.restart_after(last_used(SignedDuration::from_hours(11)), &[]);
    app.until(|_| is_listening(&phone));
    assert_eq!(app.visit(&phone).next()["side"], "black");

    let mut app = app.restart_after(last_used(SignedDuration::from_hours(13)), &[]);
    app.until(|app| !app.folder().join("invitation.toml").exists() && !is_listening(&phone));
    assert_eq!(app.moves(), "e4 e5");
}

#[test]
fn an_invitation_that_nobody_uses_ends_while_the_window_is_open() {
    let (app, phone) = invited();
    let nearly = SignedDuration::from_hours(12) - SignedDuration::from_secs(2);
    let mut app = app.restart_after(last_used(nearly), &[]);
    app.until(|app| !app.folder().join("invitation.toml").exists() && !is_listening(&phone));
}

#[test]
fn an_invitation_holds_only_for_the_game_that_it_was_made_for() {
    let (app, phone) = invited();
    let other = app.game().pgn().replace("e4 e5", "d4 d5");
    let put_last = |folder: &Path| {
        add_game(folder, "other.pgn", other);
        fs::write(folder.join("latest"), "other.pgn").unwrap();
    };
    let mut app = app.restart_after(put_last, &[]);
    assert_eq!(app.moves(), "d4 d5");
    app.until(|app| !app.folder().join("invitation.toml").exists() && !is_listening(&phone));
}

#[test]
fn a_guest_is_not_shown_another_guests_game_that_is_resumed() {
    let (mut app, phone) = invited();
    let other = app.game().pgn().replace("e4 e5", "d4 d5");
    add_game(app.folder(), "9999.pgn", other);
    app.press("Games");
    app.until(|app| app.shows("Game 2"));
    app.press("Game 1");
    app.until(|app| app.moves() == "d4 d5" && !is_listening(&phone));
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_data_folder() {
    use std::os::unix::fs::PermissionsExt;

    let mode = |app: &TestApp| fs::metadata(app.folder()).unwrap().permissions().mode() & 0o777;
    let open_to_all = |folder: &Path| {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
    };
    let mut app = TestApp::prepared(open_to_all, &[]);
    app.play("e4");
    app.until_saved();
    assert_eq!(mode(&app), 0o700);

    fs::remove_dir_all(app.folder()).unwrap();
    app.play("e5");
    app.until_saved();
    assert_eq!(mode(&app), 0o700);
}

#[test]
fn a_guest_of_one_game_is_told_of_an_evening_only_once_the_host_shows_its_code() {
    let app = TestApp::with(&["--evening", "Ai,Bo,Cy"]);
    let mut app = app.restart(&INVITE);
    let phone = Phone::new(&link(&mut app), 1);
    let mut stream = app.visit(&phone);
    until_shown(&mut app, &mut stream, |shown| shown["status"]["headline"] == "White to move");
    app.ctrl('u');
    until_shown(&mut app, &mut stream, |shown| shown["status"]["headline"] != "White to move");
    assert!(stream.latest["lobby"]["evening"].is_null() && !app.shows("Link"));
    app.press("Show a code");
    until_shown(&mut app, &mut stream, |shown| shown["lobby"]["evening"].is_object());
}
