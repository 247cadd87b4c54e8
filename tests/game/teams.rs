//! Bughouse, Hand and Brain, and the room's vote.

use std::{collections::BTreeSet, fs};

use bevy::input::keyboard::Key;
use serde_json::{Value, json};

use crate::{
    data,
    evening::open_table,
    phone::Phone,
    room::Room,
    test_app::{TestApp, add_game},
};

const BUGHOUSE: [&str; 4] = ["--variant", "bughouse", "--clock", "5+0"];

fn pocket(card: &Value) -> String {
    let held = card["pocket"].as_array().unwrap().iter().filter(|it| it["count"] != 0);
    Vec::from_iter(held.map(|it| format!("{} {}", it["count"], it["piece"].as_str().unwrap())))
        .join(", ")
}

/// Ai and Dee play Bo and Cy. Ai has taken a pawn, and Dee has dropped it.
fn after_a_drop() -> Room {
    let mut room = Room::started(4, &BUGHOUSE);
    assert_eq!(room.boards(), ["Board Ai-Bo", "Board Cy-Dee"]);
    room.play("Ai", "Bo", "e2e4 d7d5 e4d5");
    let page = room.until("Dee", |page| pocket(&page["black"]) == "1 black-pawn");
    assert_eq!(
        (&page["partner"]["men"]["d5"], pocket(&page["partner"]["white"])),
        (&json!("white-pawn"), String::new())
    );
    room.play("Cy", "Dee", "g1f3 P@e4");
    room
}

#[test]
fn a_match_passes_men_pauses_restarts_and_ends_as_one() {
    let mut room = after_a_drop();
    room.play("Bo", "Ai", "d8d5");
    room.until("Cy", |page| pocket(&page["white"]) == "1 white-pawn");
    room.send("Cy", json!("pause"));
    room.until("Ai", |page| page["paused"] == true);

    let mut room = room.restart();
    room.until("Cy", |page| pocket(&page["white"]) == "1 white-pawn");
    room.send("Bo", json!("resume"));
    room.play("Cy", "Dee", "P@e3");
    assert_eq!(room.send("Ai", json!("takeback")), 204);
    assert!(room.page("Bo")["status"]["answers"].as_array().unwrap().is_empty());
    room.send("Dee", json!("resign"));
    let page = room.until("Bo", |page| !page["ending"].is_null());
    assert_eq!(page["status"]["detail"], "The other board has decided the match.");
    room.until("Ai", |page| page["lobby"]["evening"]["next"]["call"].is_u64());
    assert_eq!(room.standings(), "Bo 1, Cy 1, Ai 0, Dee 0");

    for name in ["Ai", "Cy"] {
        let file = room.app.fetch(&room.phone(name), "/game.pgn").1;
        let moves =
            Vec::from_iter(file.split_whitespace().filter(|word| !word.starts_with('{'))).join(" ");
        assert!(
            moves.contains(r#"[WhiteA "Ai"] [BlackA "Bo"] [WhiteB "Cy"] [BlackB "Dee"]"#),
            "{file}"
        );
        assert!(
            moves.ends_with("1A. e4 1a. d5 2A. exd5 1B. Nf3 1b. P@e4 2a. Qxd5 2B. P@e3 0-1"),
            "{file}"
        );
    }
    room.app.until(|app| app.saved_games().iter().all(|game| !game.contains("[Result \"*\"]")));
    room.app.key(Key::Escape);
    room.app.press("Games");
    room.app.until(|app| app.text("Details 1").ends_with("1 game"));
}

#[test]
fn a_board_without_a_move_keeps_its_men_through_a_restart_and_its_clock_runs() {
    let mut room = Room::started(4, &BUGHOUSE);
    room.play("Ai", "Bo", "e2e4 d7d5 e4d5");
    let mut room = room.restart();
    room.until("Dee", |page| pocket(&page["black"]) == "1 black-pawn" && page["paused"] == true);
    room.send("Ai", json!("resume"));
    room.until("Cy", |page| page["white"]["clock"]["running"] == true);
}

#[test]
fn partners_go_round_and_the_host_corrects_both_boards_at_once() {
    let (mut room, mut partners) = (Room::started(4, &BUGHOUSE), BTreeSet::new());
    for played in 1..=3 {
        let page = room.until("Ai", |page| page["ending"].is_null() && !page["partner"].is_null());
        let other = if page["side"] == "white" { "black" } else { "white" };
        partners.insert(page["partner"][other]["name"].as_str().unwrap().to_owned());
        room.send("Ai", json!("resign"));
        room.until("Ai", |page| page["lobby"]["evening"]["next"]["call"].is_u64());
        for name in ["Ai", "Bo", "Cy", "Dee"].into_iter().filter(|_| played < 3) {
            room.send(name, json!("ready"));
        }
    }
    assert_eq!(partners.len(), 3);
    assert_eq!(room.standings(), "Cy 2, Dee 2, Bo 2, Ai 0");
    open_table(&mut room.app);
    room.app.press("Dee against Cy");
    room.app.press("Enter a draw");
    room.until("Ai", |page| page["lobby"]["evening"]["rows"][3]["points"] == "½");
}

#[test]
fn a_board_with_no_move_keeps_its_clock_and_the_match_counts_as_one_game() {
    let mut room = Room::started(4, &BUGHOUSE);
    room.play("Ai", "Bo", "e2e4 d7d5");
    room.app.wait(40.0);
    let mut room = room.restart();
    let page = room.until("Cy", |page| page["paused"] == true);
    assert!(page["white"]["clock"]["left"].as_u64().unwrap() <= 260_000, "{page}");
    room.app.key(Key::Escape);
    room.app.press("Games");
    room.app.until(|app| app.text("Count") == "1 game");
}

#[test]
fn a_match_that_was_played_on_board_b_alone_is_listed_by_that_board() {
    let mut room = Room::started(4, &BUGHOUSE);
    room.play("Cy", "Dee", "e2e4 d7d5 e4d5");
    room.send("Dee", json!("resign"));
    room.app.until(|app| {
        app.saved_games().iter().filter(|it| !it.contains("[Result \"*\"]")).count() == 2
    });
    room.app.key(Key::Escape);
    room.app.press("Games");
    room.app.type_text("Dee");
    room.app.until(|app| app.shows("Delete 1") && !app.shows("Delete 2"));
    assert!(room.app.text("Details 1").ends_with("2 moves"), "{}", room.app.text("Details 1"));
}

#[test]
fn a_match_comes_back_paused_though_the_hosts_board_has_no_move() {
    let mut room = Room::new(4, 3, &BUGHOUSE);
    room.app.key(Key::Enter);
    room.play("Ai", "Bo", "e2e4 d7d5");
    let mut room = room.restart();
    room.until("Cy", |page| page["side"] == "white");
    room.app.wait(5.0);
    assert!(["Ai", "Cy"].iter().all(|name| room.page(name)["paused"] == true));
}

#[test]
fn the_vote_tells_only_voters_to_vote_and_a_latecomer_is_one() {
    let mut room = Room::new(3, 3, &["--format", "vote"]);
    let link = room.app.text("Link");
    room.app.key(Key::Enter);
    room.until("Ai", |page| page["lobby"]["team_note"] == "Votes: 0 of 2.");
    room.app.key(Key::Enter);
    assert!(room.app.status().contains("0 of 2. To vote"), "{}", room.app.status());
    room.arrive(&link, "Dee");
    let page = room.until("Dee", |page| page["may_move"] == true);
    assert!(page["lobby"]["evening"]["next"].is_null());
    assert!(!page["buttons"].to_string().contains("ready"), "{}", page["buttons"]);
}

#[test]
fn one_tap_asks_a_partner_and_no_other_phone_hears() {
    let mut room = Room::started(4, &BUGHOUSE);
    let pawn = room.page("Dee")["lobby"]["signals"][0]["deed"].clone();
    assert_eq!(room.send("Dee", pawn), 204);
    room.until("Ai", |page| page["lobby"]["team_note"] == "Dee needs a pawn.");
    assert_eq!(room.page("Bo")["lobby"]["team_note"], "");
    room.app.until(|app| app.text("Team news") == "Dee needs a pawn.");
    assert!(!room.app.shows("Ai's standing"), "a lone match has the whole screen");
    room.play("Ai", "Bo", "e2e4 d7d5 e4d5");
    room.until("Ai", |page| page["lobby"]["team_note"] == "");
}

#[test]
fn the_standings_return_to_a_lone_match_with_a_claim_and_at_its_end() {
    let mut room = Room::started(4, &BUGHOUSE);
    room.app.until(|app| !app.shows("Ai's standing"));
    let tablet = Phone { key: "9".repeat(32), ..room.phone("Bo") };
    let _page = room.app.visit(&tablet);
    assert_eq!(room.app.post(&tablet, "/join", &json!({ "name": "Bo" })).0, 202);
    room.app.until(|app| app.shows("Claim") && app.shows("Ai's standing"));
    room.app.press("Refuse phone");
    room.app.until(|app| !app.shows("Ai's standing"));
    room.play("Ai", "Bo", "e2e4 d7d5");
    assert_eq!(room.send("Ai", json!("resign")), 204);
    room.app.until(|app| app.shows("Ai's standing"));
}

#[test]
fn one_person_plays_with_three_computers_and_the_partner_waits_when_asked() {
    let mut app = TestApp::new();
    for button in ["New game", "Other games", "Bughouse"] {
        app.press(button);
    }
    app.fill("New player", "Ai");
    app.key(Key::Enter);
    for _ in 0..3 {
        assert!(!app.is_enabled("Start the evening"));
        app.press("Add the computer");
    }
    app.press("Start the evening");
    app.until(|app| app.shows("Signal wait"));
    app.press("Signal wait");
    app.press("Other board");
    app.until(|app| {
        app.wait(1.0);
        app.game().moves().count() == 1
    });
    for _ in 0..20 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.wait(1.0);
    }
    assert_eq!(app.game().moves().count(), 1);
    app.press("Other board");
    app.click("e2 e4");
    app.press("Other board");
    app.until(|app| {
        app.wait(1.0);
        app.game().moves().count() > 1
    });
}

#[test]
fn bpgn_opens_with_both_boards_in_step_and_is_written_again() {
    let path = data("match.bpgn");
    let mut app = TestApp::with(&[path.to_str().unwrap()]);
    app.until(|app| app.shows("Other board"));
    assert!(app.rect("Other board").height() > 100.0);
    app.key(Key::End);
    assert_eq!([app.text("Near name"), app.text("Near partner")], ["Ai", "Dee"]);
    assert_eq!(
        (app.moves(), app.text("Count of white-knight")),
        ("e4 d5 exd5 Qxd5".into(), "1".into())
    );
    assert_eq!(app.game().pgn(), fs::read_to_string(&path).unwrap().replace("\r\n", "\n"));
    app.key(Key::Home);
    assert!(!app.shows("Count of white-knight"));

    let spoilt = app.folder().join("spoilt.bpgn");
    fs::write(&spoilt, fs::read_to_string(&path).unwrap().replace("P@e5", "N@e5")).unwrap();
    app.drop_file(&spoilt);
    app.until(|app| app.text("Notice").contains("pocket"));
}

#[test]
fn the_hand_moves_only_what_the_brain_has_named_and_both_score() {
    let mut room = Room::started(4, &["--format", "hand"]);
    assert_eq!(room.boards(), ["Board Ai-Cy"]);
    assert_eq!(room.page("Ai")["choices"], json!([]));
    room.send("Ai", json!({ "move": "e2e4" }));
    let signals = room.page("Bo")["lobby"]["signals"].take();
    let enabled = signals.as_array().unwrap().iter().filter(|it| it["enabled"] == true);
    assert_eq!(Vec::from_iter(enabled.map(|it| &it["caption"])), ["pawn", "knight"]);
    assert_eq!(room.page("Bo")["lobby"]["team_note"], "Name a piece for Ai to move.");
    let headlines =
        |room: &mut Room| ["Ai", "Bo"].map(|name| room.page(name)["status"]["headline"].take());
    assert_eq!(headlines(&mut room), ["Ai & Bo to move", "Your turn"]);
    assert_eq!(room.send("Ai", signals[1]["deed"].clone()), 403);
    room.send("Dee", signals[0]["deed"].clone());
    room.send("Bo", signals[1]["deed"].clone());
    assert_eq!(room.page("Ai")["choices"].as_array().unwrap().len(), 4);
    assert_eq!(headlines(&mut room), ["Your move", "Ai & Bo to move"]);
    assert_eq!(room.send("Bo", json!({ "move": "g1f3" })), 403);
    room.send("Ai", json!({ "move": "e2e4" }));
    room.play("Ai", "", "g1f3");

    let mut room = room.restart();
    let page = room.until("Dee", |page| page["lobby"]["signals"][0]["enabled"] == true);
    assert_eq!((&page["moves"], &page["black"]["name"]), (&json!(["1. Nf3"]), &json!("Cy & Dee")));
    room.send("Dee", json!("resign"));
    room.until("Ai", |page| page["lobby"]["evening"]["next"]["call"].is_u64());
    assert_eq!(room.standings(), "Ai 1, Bo 1, Cy 0, Dee 0");
}

#[test]
fn at_one_screen_the_brain_presses_a_piece() {
    let mut app = TestApp::with(&["--evening", "Ai,Bo", "--level", "1", "--format", "hand"]);
    app.key(Key::Enter);
    app.until(|app| app.shows("Signal knight"));
    app.click("g1 f3");
    assert_eq!(app.moves(), "");
    app.press("Signal knight");
    app.click("e2");
    assert!(
        app.available().is_empty() && app.status().contains("Bo says “knight”"),
        "{}",
        app.status()
    );
    app.click("g1 f3");
    assert_eq!(app.moves(), "Nf3");
}

#[test]
fn the_most_popular_move_is_shown_and_played_once_all_have_voted_or_the_time_is_up() {
    let mut room = Room::new(4, 4, &["--format", "vote"]);
    room.app.key(Key::Enter);
    for (name, chosen) in [("Bo", "d2d4"), ("Cy", "e2e4")] {
        room.play(name, "", chosen);
    }
    assert_eq!(room.send("Bo", json!("resign")), 403);
    room.until("Bo", |page| {
        page["lobby"]["team_note"] == "You voted for d4, and can still change it."
    });
    assert!(
        room.app.status().contains("2 of 3") && !room.app.shows("Arrow d2d4"),
        "{}",
        room.app.status()
    );
    room.play("Dee", "", "e2e4");
    room.app.until(|app| app.find("Arrow d2d4").is_some() && app.find("Arrow e2e4").is_some());
    room.app.wait(3.0);
    room.play("Ai", "Dee", "c7c5 g1f3");
    assert_eq!(room.app.moves(), "e4 c5");
    room.app.wait(20.0);
    room.app.wait(3.0);
    assert_eq!(room.app.moves(), "e4 c5 Nf3");

    let mut room = room.restart();
    room.until("Ai", |page| page["may_move"] == true);
    room.send("Ai", json!("resign"));
    room.until("Ai", |page| page["lobby"]["evening"]["rows"][3]["name"] == "Ai");
    assert_eq!(room.standings(), "Bo 1, Cy 1, Dee 1, Ai 0");
}

#[test]
fn stored_games_of_teams_open_whole() {
    for (name, card, wanted) in
        [("bughouse.pgn", "Near partner", "Dee"), ("hand-and-brain.pgn", "Near name", "Ana & Ben")]
    {
        let sample = fs::read_to_string(data("saved/v1").join(name)).unwrap();
        let mut app = TestApp::prepared(|folder| add_game(folder, name, &sample), &[]);
        app.until(|app| app.shows(card) && app.text(card) == wanted);
        app.ctrl('z');
        app.ctrl('y');
        assert_eq!(app.restart(&[]).saved_games(), [sample]);
    }
}

#[test]
fn both_boards_wait_until_every_phone_is_back() {
    let mut room = after_a_drop();
    for index in [0, 2] {
        room.phones[index].1 = None;
    }
    room.app.until(|app| {
        ["News of Ai-Bo", "News of Cy-Dee"].iter().all(|it| app.text(it).contains("onnect"))
    });
    room.reconnect(0);
    room.app.settle();
    assert_eq!(room.page("Dee")["paused"], true);
    room.reconnect(2);
    room.until("Bo", |page| page["may_move"] == true);
}

#[test]
fn deleting_a_match_deletes_both_its_boards() {
    let mut room = after_a_drop();
    room.send("Ai", json!("resign"));
    room.until("Ai", |page| page["lobby"]["evening"]["next"]["call"].is_u64());
    room.app.key(Key::Escape);
    room.app.until(|app| {
        app.saved_games().iter().filter(|it| !it.contains("[Result \"*\"]")).count() == 2
    });
    room.app.press("Games");
    room.app.type_text("Dee");
    room.app.until(|app| app.shows("Delete 1") && !app.shows("Delete 2"));
    room.app.press("Delete 1");
    room.app.press("Delete");
    room.app.until(|app| app.saved_games().is_empty());
}
