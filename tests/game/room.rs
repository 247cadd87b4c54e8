//! An evening on many boards at once: the lobby, the room's screen, the phones and the podium.

use std::{cell::RefCell, fs, net::TcpStream, thread, time::Duration};

use bevy::input::keyboard::Key;
use serde_json::{Value, json};

use crate::{
    data,
    evening::{open_table, points},
    phone::{Phone, Updates},
    test_app::TestApp,
};

const NAMES: [&str; 6] = ["Ai", "Bo", "Cy", "Dee", "Em", "Flo"];

/// Each of the first few names has a phone, whose page is open.
pub struct Room {
    pub app: TestApp,
    pub phones: Vec<(Phone, Option<Updates>)>,
}

impl Room {
    /// It is in the lobby.
    pub fn new(players: usize, phones: usize, flags: &[&str]) -> Self {
        let names = NAMES[..players].join(",");
        let own = ["--evening", &names, "--invite", "--listen", "127.0.0.1:0"];
        let mut room = Self { app: TestApp::with(&[&own, flags].concat()), phones: Vec::new() };
        room.app.until(|app| !app.text("Link").is_empty());
        let link = room.app.text("Link");
        NAMES[..phones].iter().for_each(|name| room.arrive(&link, name));
        room
    }

    pub fn started(players: usize, flags: &[&str]) -> Self {
        let mut room = Self::new(players, players, flags);
        room.app.key(Key::Enter);
        room.app.until(|app| !app.names("Board ").is_empty());
        room
    }

    pub fn arrive(&mut self, link: &str, name: &str) {
        let phone = Phone::new(link, self.phones.len() as u32 + 1);
        assert_eq!(self.app.post(&phone, "/join", &json!({ "name": name })).0, 204);
        let page = self.app.serve(|| phone.open("none"));
        self.phones.push((phone, Some(page)));
    }

    pub fn reconnect(&mut self, index: usize) {
        let (phone, page) = &mut self.phones[index];
        *page = Some(self.app.serve(|| phone.open("none")));
    }

    pub fn phone(&self, name: &str) -> Phone {
        self.phones[NAMES.iter().position(|&it| it == name).unwrap()].0.clone()
    }

    pub fn page(&mut self, name: &str) -> Value {
        self.app.settle();
        serde_json::from_str(&self.app.fetch(&self.phone(name), "/poll?seat=none").1).unwrap()
    }

    pub fn evening(&mut self, name: &str) -> Value {
        self.page(name)["lobby"]["evening"].take()
    }

    #[track_caller]
    pub fn until(&mut self, name: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let (phone, found) = (self.phone(name), RefCell::new(Value::Null));
        // Asking as fast as this can meet the server's limit, and then there is no page.
        self.app.until(|app| {
            app.settle();
            let page =
                serde_json::from_str(&app.fetch(&phone, "/poll?seat=none").1).ok().filter(&holds);
            let pause = if page.is_some() { 0 } else { 20 };
            thread::sleep(Duration::from_millis(pause));
            page.map(|page| found.replace(page)).is_some()
        });
        found.into_inner()
    }

    pub fn send(&mut self, name: &str, deed: Value) -> u16 {
        let page = self.page(name);
        self.app.act(&self.phone(name), &page, deed)
    }

    /// The moves in turn, starting with `first`'s.
    #[track_caller]
    pub fn play(&mut self, first: &str, second: &str, moves: &str) {
        for (chosen, name) in moves.split(' ').zip([first, second].into_iter().cycle()) {
            self.until(name, |page| page["may_move"] == true);
            assert_eq!(self.send(name, json!({ "move": chosen })), 204);
        }
    }

    pub fn black_mates(&mut self, white: &str, black: &str) {
        self.play(white, black, "f2f3 e7e5 g2g4 d8h4");
    }

    pub fn standings(&mut self) -> String {
        let rows = self.evening("Ai")["rows"].as_array().unwrap().clone();
        let text = |row: &Value| {
            format!("{} {}", row["name"].as_str().unwrap(), row["points"].as_str().unwrap())
        };
        Vec::from_iter(rows.iter().map(text)).join(", ")
    }

    pub fn boards(&mut self) -> Vec<String> {
        self.app.settle();
        let mut boards = self.app.names("Board ");
        boards.sort();
        boards
    }

    pub fn restart(self) -> Self {
        let mut app = self.app.restart(&[]);
        app.until(|_| TcpStream::connect(&self.phones[0].0.address).is_ok());
        let reopen =
            |(phone, _): (Phone, _)| (phone.clone(), Some(app.serve(|| phone.open("none"))));
        Self { phones: self.phones.into_iter().map(reopen).collect(), app }
    }
}

#[test]
fn friends_scan_the_lobbys_code_and_are_all_playing_after_one_key() {
    let mut app = TestApp::with(&["--listen", "127.0.0.1:0"]);
    app.press("New game");
    app.press("An evening");
    assert!(app.text("Link").is_empty(), "nothing listens until the host asks");
    app.press("Show a code");
    app.until(|app| !app.text("Link").is_empty());
    let (link, mut room) = (app.text("Link"), Room { app, phones: Vec::new() });
    NAMES.iter().for_each(|name| room.arrive(&link, name));
    room.app.press("60 minutes");
    assert_eq!(room.app.text("Lobby title"), "An evening for 6");
    assert!(room.app.text("Outlook").starts_with("Ends about"));
    assert_eq!(room.evening("Bo")["terms"], "Everyone · Chess · 5+0");

    room.app.press("Start the evening");
    room.app.until(|app| app.names("Board ").len() == 3);
    for name in NAMES {
        assert!(!room.page(name)["side"].is_null(), "{name}");
    }
}

#[test]
fn a_lobby_of_thirty_two_fits_the_default_window() {
    let names = Vec::from_iter((10..42).map(|number| format!("Player {number}"))).join(",");
    let app = TestApp::with(&["--evening", &names, "--format", "swiss"]);
    assert!(app.rect("Bughouse").max.y <= app.rect("Start the evening").min.y);
}

#[test]
fn a_game_starts_once_both_are_ready_whatever_the_other_boards_do() {
    let mut room = Room::started(6, &["--format", "arena"]);
    let pairs = Vec::from_iter(room.boards().iter().map(|it| it[6..].to_owned()));
    let pairs = Vec::from_iter(pairs.iter().map(|it| it.split_once('-').unwrap()));
    room.black_mates(pairs[0].0, pairs[0].1);
    assert_eq!(room.page(pairs[0].1)["side"], "black", "its result stays");
    assert!(room.app.text(&format!("News of {}-{}", pairs[0].0, pairs[0].1)).contains("wins"));
    room.black_mates(pairs[1].0, pairs[1].1);

    let (one, next) = (pairs[0].1, room.evening(pairs[0].1)["next"].take());
    let is_named = |name: &&str| next["headline"].as_str().unwrap().ends_with(name);
    let other = [pairs[1].0, pairs[1].1].into_iter().find(is_named).unwrap();
    assert!(next["call"].is_u64());
    assert_eq!(room.send(one, json!("ready")), 204);
    assert!(room.page(one)["side"].is_null());
    room.send(other, json!("ready"));
    room.until(one, |page| page["side"] == "white" && page["ending"].is_null());
    assert_eq!(room.page(pairs[2].0)["may_move"], true);
}

#[test]
fn one_button_pauses_every_clock_and_no_phone_can_end_that() {
    let mut room = Room::started(4, &["--format", "everyone", "--clock", "5+0"]);
    room.play("Ai", "Dee", "e2e4 e7e5");
    room.play("Bo", "Cy", "d2d4 d7d5");
    room.app.press("Pause all");
    room.send("Ai", json!("resume"));
    room.app.wait(600.0);
    for name in ["Ai", "Bo"] {
        let page = room.page(name);
        assert!(
            page["paused"] == true && page["white"]["clock"]["left"].as_u64().unwrap() > 290_000
        );
    }
    room.app.press("Pause all");
    room.play("Bo", "Cy", "c2c4");
}

#[test]
fn a_restart_brings_back_every_board_pairing_and_point() {
    let mut room = Room::started(6, &["--format", "everyone", "--clock", "5+0"]);
    room.black_mates("Ai", "Flo");
    room.play("Bo", "Em", "e2e4 c7c5 g1f3");
    let mut room = room.restart();
    room.until("Bo", |page| page["moves"].as_array().unwrap().len() == 3);
    assert!(room.standings().starts_with("Flo 1"));
    room.app.until(|app| app.shows("Room headline"));
    room.app.key(Key::Enter);
    room.play("Em", "Bo", "d7d6");
    room.play("Cy", "Dee", "d2d4");
}

#[test]
fn sitting_out_stalls_nobody_and_ends_nothing() {
    let mut room = Room::started(3, &["--format", "everyone"]);
    room.send("Ai", json!("sit-out"));
    room.black_mates("Bo", "Cy");
    let evening = room.evening("Bo");
    assert_eq!(
        (&evening["headline"], &evening["podium"]),
        (&json!("Waiting for Ai"), &Value::Null)
    );
    room.send("Ai", json!("come-back"));
    assert!(room.evening("Ai")["next"]["call"].is_u64());
}

#[test]
fn a_flat_battery_lets_the_opponent_claim_the_game_and_is_paired_no_more() {
    let mut room = Room::started(4, &["--format", "everyone"]);
    room.play("Ai", "Dee", "e2e4");
    assert_eq!(room.send("Ai", json!({ "claim-win": 1 })), 409);
    room.phones[3].1 = None;
    room.app.until(|app| !app.text("News of Ai-Dee").is_empty());
    room.app.wait(121.0);
    let claim = room.page("Ai")["buttons"].as_array().unwrap().last().unwrap()["deed"].clone();
    assert_eq!(room.send("Ai", claim), 204);
    room.black_mates("Bo", "Cy");
    assert!(room.standings().starts_with("Ai 1, Cy 1"));
    for name in ["Ai", "Bo", "Cy"] {
        assert!(!room.evening(name)["next"]["headline"].as_str().unwrap().contains("Dee"));
    }
}

#[test]
fn the_host_settles_a_game_and_corrects_a_mate_and_both_outlast_a_restart() {
    let mut room = Room::started(4, &["--format", "everyone"]);
    room.black_mates("Ai", "Dee");
    room.play("Bo", "Cy", "e2e4");
    open_table(&mut room.app);
    for (square, result) in [("Bo against Cy", "Enter a draw"), ("Ai against Dee", "Enter 1-0")] {
        room.app.press(square);
        room.app.press(result);
    }
    assert_eq!(points(&room.app, "Ai Bo Cy Dee"), "1 ½ ½ 0");
    assert_eq!(room.restart().standings(), "Ai 1, Bo ½, Cy ½, Dee 0");
}

#[test]
fn a_phone_keeps_its_games_and_watches_others_but_cannot_move_in_them() {
    let mut room = Room::started(3, &["--format", "everyone"]);
    room.black_mates("Bo", "Cy");
    room.app.key(Key::Enter);
    room.play("Ai", "Bo", "e2e4 f7f6 d2d4 g7g5 d1h5");
    room.app.key(Key::Enter);
    room.play("Cy", "Ai", "c2c4");

    let evening = room.evening("Bo");
    assert_eq!(evening["games"].as_array().unwrap().len(), 2);
    room.send("Bo", json!({ "watch": evening["games"][1]["round"] }));
    room.until("Bo", |page| page["black"]["name"] == "Cy");
    assert!(room.app.fetch(&room.phone("Bo"), "/game.pgn").1.contains("Qh4#"));
    room.app.post(&room.phone("Bo"), "/review", &json!({}));
    room.until("Bo", |page| page["ending"]["accuracy"] != "");

    room.send("Bo", json!({ "watch": evening["boards"][0]["round"] }));
    assert!(room.until("Bo", |page| page["white"]["name"] == "Cy")["side"].is_null());
    assert_ne!(room.send("Bo", json!({ "move": "e7e5" })), 204);
    room.send("Ai", json!({ "watch": 1 }));
    assert_eq!(room.page("Ai")["side"], "black", "a player stays at their board");
}

#[test]
fn the_host_is_not_asked_about_a_phone_that_has_gone() {
    let mut room = Room::started(4, &["--format", "everyone"]);
    let tablet = Phone { key: "9".repeat(32), ..room.phone("Bo") };
    let page = room.app.visit(&tablet);
    assert_eq!(room.app.post(&tablet, "/join", &json!({ "name": "Bo" })).0, 202);
    room.app.until(|app| app.shows("Claim"));
    drop(page);
    room.app.until(|app| !app.shows("Claim"));
    let _page = room.app.visit(&tablet);
    room.app.until(|app| app.shows("Claim"));
}

#[test]
fn a_new_name_keeps_its_points_and_may_not_be_anothers() {
    let mut room = Room::started(3, &["--format", "everyone"]);
    room.black_mates("Bo", "Cy");
    assert_eq!(room.send("Cy", json!({ "rename": "bo" })), 409);
    assert_eq!(room.send("Cy", json!({ "rename": "Cyrus" })), 204);
    assert_eq!(room.standings(), "Cyrus 1, Ai 0, Bo 0");
    assert_eq!(room.restart().standings(), "Cyrus 1, Ai 0, Bo 0");
}

#[test]
fn phones_this_screen_the_computer_and_a_wooden_board_mix() {
    let mut room = Room::new(5, 3, &["--format", "swiss"]);
    room.app.press("Add the computer");
    room.app.press("Cy's phone");
    room.app.press("Start the evening");
    room.app.until(|app| app.tag("Round") != "-" && app.shows("All boards"));
    let call = room.evening("Cy")["next"].take();
    assert_eq!(call["detail"], "On a wooden board", "{call}");
    assert_eq!(room.send("Bo", call["buttons"][0]["deed"].clone()), 409);
    assert_eq!(room.send("Cy", call["buttons"][0]["deed"].clone()), 204);
    room.app.settle();
    assert_eq!(room.send("Cy", call["buttons"][2]["deed"].clone()), 409);
    assert!(room.standings().starts_with("Cy 1"));
}

#[test]
fn with_wooden_boards_alone_it_is_a_pairing_desk_and_games_has_one_entry() {
    let mut app =
        TestApp::with(&["--evening", "Ai,Bo,Cy,Dee,Em", "--format", "swiss", "--rounds", "2"]);
    app.press("Terms");
    app.press("On wooden boards");
    app.key(Key::Escape);
    app.key(Key::Enter);
    app.until(|app| app.text("Room headline") == "Round 1 of 2");
    let sheet = app.folder().join("sheet.png");
    app.press("Save the sheet…");
    app.choose_file(&sheet);
    app.until(|_| sheet.exists());
    for _ in 0..4 {
        app.wait(5.0);
        app.until(|app| !app.names("Enter 1-0 for ").is_empty());
        app.press(&app.names("Enter 1-0 for ")[0]);
    }
    app.wait(5.0);
    assert!(app.text("Winner").contains("the evening") && !app.shows("Award"));
    app.until(|app| app.saved_games().len() == 4);

    app.key(Key::Escape);
    app.press("Games");
    app.until(|app| app.text("Details 1").ends_with("4 games") && !app.shows("Details 2"));
}

#[test]
fn a_corrected_result_changes_who_stays_on() {
    let mut room = Room::started(3, &["--format", "winner"]);
    room.black_mates("Ai", "Bo");
    open_table(&mut room.app);
    let next = |room: &mut Room| room.evening("Cy")["next"]["headline"].to_string();
    assert!(next(&mut room).contains("against Bo"), "{}", next(&mut room));
    room.app.press("Ai against Bo");
    room.app.press("Enter 1-0");
    assert!(next(&mut room).contains("against Ai"), "{}", next(&mut room));
}

#[test]
fn after_a_restart_enter_resumes_the_hosts_game_and_the_others() {
    let mut room = Room::new(4, 3, &["--format", "everyone", "--clock", "5+0"]);
    room.app.key(Key::Enter);
    room.app.until(|app| app.players() == ["Ai", "Dee"]);
    room.play("Ai", "", "e2e4");
    room.play("Bo", "", "d2d4");
    let mut room = room.restart();
    room.app.until(|app| app.moves() == "e4" && app.shows("Next game"));
    room.until("Cy", |page| page["paused"] == true);
    room.app.key(Key::Enter);
    room.play("Cy", "", "d7d5");
    room.app.play("e5");
    assert_eq!(room.app.moves(), "e4 e5");
}

#[test]
fn an_arena_ends_with_the_last_game_after_its_time_and_every_screen_has_the_podium() {
    let mut room = Room::started(3, &["--format", "arena", "--minutes", "2"]);
    let board = room.boards().remove(0);
    let (white, black) = board[6..].split_once('-').unwrap();
    room.app.wait(121.0);
    assert!(room.evening("Ai")["podium"].is_null());
    room.black_mates(white, black);
    room.app.wait(5.0);
    assert_eq!(room.app.text("Winner"), format!("{black} wins the evening"));
    assert_eq!(room.evening("Ai")["podium"]["awards"][0][0], "Quickest mate");
    assert!(room.app.fetch(&room.phone("Ai"), "/evening.png").1.contains("PNG"));
}

#[test]
fn the_room_and_a_watcher_see_nothing_of_a_game_in_the_fog() {
    let mut room = Room::started(3, &["--format", "everyone", "--variant", "fog"]);
    room.play("Bo", "Cy", "e2e4");
    let squares = room.page("Ai")["squares"].as_object().unwrap().clone();
    assert!(squares.values().all(|square| square["piece"].is_null()));
    room.app.press("Board Bo-Cy");
    assert_eq!(room.app.placement(), "8/8/8/8/8/8/8/8");
}

#[test]
fn a_click_enlarges_a_board_and_escape_goes_back() {
    let mut room = Room::started(4, &["--format", "everyone"]);
    room.app.press("Board Bo-Cy");
    room.play("Bo", "Cy", "d2d4");
    assert_eq!((room.app.players(), room.app.moves()), (["Bo".into(), "Cy".into()], "d4".into()));
    room.app.click("d7 d5");
    assert_eq!(room.app.moves(), "d4");
    room.app.key(Key::Escape);
    assert_eq!(room.boards(), ["Board Ai-Dee", "Board Bo-Cy"]);
}

#[test]
fn an_evening_without_a_game_leaves_nothing_behind() {
    let mut room = Room::started(4, &["--format", "swiss"]);
    open_table(&mut room.app);
    room.app.press("End the evening");
    let app = room.app.restart(&[]);
    let evenings = fs::read_to_string(app.folder().join("evenings.toml")).unwrap_or_default();
    assert!(!evenings.contains("Ai") && app.saved_games().is_empty(), "{evenings}");
}

#[test]
fn the_table_says_whose_point_is_a_bye() {
    let mut room = Room::started(3, &["--format", "swiss"]);
    assert_eq!(room.boards(), ["Board Bo-Ai"]);
    room.black_mates("Bo", "Ai");
    open_table(&mut room.app);
    room.app.until(|app| app.text("Tie-breaks").ends_with("A point for a round of rest: Cy"));
}

#[test]
fn a_stored_swiss_opens_with_its_pairings_byes_and_pause() {
    let sample = fs::read_to_string(data("saved/v1/evenings-swiss.toml")).unwrap();
    let mut app =
        TestApp::prepared(|folder| fs::write(folder.join("evenings.toml"), &sample).unwrap(), &[]);
    open_table(&mut app);
    assert!(
        app.shows("Cy sits out") && app.shows("Bo against Ai") && app.shows("Ai's wooden board")
    );
    assert_eq!(app.text("Evening headline"), "A break for everyone");
    assert_eq!(
        fs::read_to_string(app.restart(&[]).folder().join("evenings.toml")).unwrap(),
        sample
    );
}
