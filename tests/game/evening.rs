//! An evening in the window.

use std::fs;

use bevy::input::keyboard::Key;

use crate::{
    command_line::run,
    data,
    test_app::{TestApp, add_game},
};

fn evening(names: &str, flags: &[&str]) -> TestApp {
    let mut app = TestApp::with(&[&["--evening", names], flags].concat());
    app.until(|app| app.shows("Tonight"));
    app
}

pub fn open_table(app: &mut TestApp) {
    app.ctrl('u');
    app.until(|app| app.text("Evening headline") != "Reading…");
}

pub fn points(app: &TestApp, names: &str) -> String {
    Vec::from_iter(names.split(' ').map(|name| app.text(&format!("{name}'s points")))).join(" ")
}

fn shown_pair(app: &TestApp) -> [String; 2] {
    ["Next White", "Next Black"].map(|side| app.text(side))
}

#[test]
fn three_friends_play_it_to_its_end_from_the_keyboard() {
    let mut app = evening("Ai,Bo,Cy", &[]);
    let mut order = Vec::new();
    for round in 1..=3 {
        assert_eq!(app.tag("Round"), round.to_string());
        order.push(app.players().join("-"));
        let moves = if app.players()[0] == "Bo" { "e4 f6 d4 g5 Qh5" } else { "f3 e5 g4 Qh4" };
        moves.split(' ').for_each(|typed| app.type_text(&format!("{typed}\n")));
        app.key(Key::Enter);
        assert!(app.shows("Short table") && !app.shows("Rematch"), "a result stands for a moment");
        app.wait(1.0);
        app.key(Key::Enter);
    }
    assert_eq!(order, ["Bo-Cy", "Ai-Bo", "Cy-Ai"]);
    assert_eq!(app.text("Winner"), "Bo wins the evening");
    assert_eq!(app.text("Award"), "Ai, on move 2");

    app.until_saved();
    let (games, picture) = (app.folder().join("all.pgn"), app.folder().join("table.png"));
    for (button, path) in [("Save the games…", &games), ("Save the table…", &picture)] {
        app.until(|app| app.shows(button) && app.is_enabled(button));
        app.press(button);
        app.choose_file(path);
        app.until(|_| path.exists());
    }
    let text = fs::read_to_string(&games).unwrap();
    assert_eq!(text.matches("[Event \"Chess evening 2").count(), 3);
    assert_eq!(run(&["check", games.to_str().unwrap()]).out.matches("\t0-1\t").count(), 2);
    assert!(fs::read(picture).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_cards_leave_tonights_points_to_the_table() {
    let mut app = evening("Ai,Bo,Cy", &[]);
    app.play("f3 e5 g4 Qh4");
    app.until(|app| app.both("score") == ["Head to head 0", "Head to head 1"]);
}

#[test]
fn results_are_entered_undone_replayed_and_skipped() {
    let mut app = TestApp::new();
    app.press("New game");
    app.press("An evening");
    app.type_text("Ai\nBo\n\n");
    assert_eq!(app.text("Outlook"), "An evening takes three players or more.");
    app.type_text("Cy\nai\nDee\n\n");
    app.until(|app| app.players() == ["Ai", "Dee"]);
    open_table(&mut app);
    assert_eq!(
        (app.text("Game number").as_str(), shown_pair(&app)),
        ("Game 1 of 6", ["Ai".into(), "Dee".into()])
    );
    app.press("Enter 1-0");
    assert_eq!(shown_pair(&app), ["Bo", "Cy"]);
    app.press("Enter a draw");
    assert_eq!(points(&app, "Ai Bo Cy Dee"), "1 ½ ½ 0");
    app.until(|app| app.saved_games().len() == 2);

    app.press("Ai against Dee");
    app.press("Undo result");
    assert_eq!(points(&app, "Ai Bo Cy Dee"), "0 ½ ½ 0");
    app.until(|app| app.saved_games().len() == 1);
    app.wait(1.0);
    app.press("Skip");
    assert_eq!(app.text("Game number"), "Game 2 of 5");

    app.press("Cy against Bo");
    app.press("Replay");
    assert_eq!((app.players(), app.game().result()), (["Bo".into(), "Cy".into()], "*"));
    app.play("f3 e5 g4 Qh4#");
    open_table(&mut app);
    assert_eq!(points(&app, "Ai Bo Cy Dee"), "0 0 1 0");
    app.key(Key::Escape);
    app.press("Undo");
    open_table(&mut app);
    assert_eq!(points(&app, "Ai Bo Cy Dee"), "0 0 0 0");
}

#[test]
fn people_come_and_go_and_the_computer_joins() {
    let mut app = evening("Ai,Bo,Cy", &["--clock", "3+2"]);
    open_table(&mut app);
    app.press("Enter 0-1");
    app.press("Bo sits out");
    app.press("Ai leaves");
    assert_eq!(app.text("Evening headline"), "Cy wins the evening");
    app.press("Add the computer");
    assert!(shown_pair(&app).contains(&"Level 3".into()), "{:?}", shown_pair(&app));
    app.press("Bo is back");
    assert_eq!(app.text("Game number"), "Game 2 of 3");
    app.key(Key::Enter);
    assert!(app.players().contains(&"Offhand level 3".into()) && app.tag("TimeControl") == "180+2");
}

#[test]
fn odds_are_the_difference_between_what_two_people_give() {
    let mut app = evening("Ai,Bo,Cy", &[]);
    open_table(&mut app);
    app.press("Their odds");
    for giver in ["Ai", "Ai", "Ai", "Bo"] {
        app.press(&format!("{giver}'s odds"));
    }
    app.press("Enter a draw");
    app.press("Play this game");
    assert_eq!(
        (app.players(), app.tag("OffhandOdds")),
        (["Ai".into(), "Bo".into()], "white-knight".into())
    );
}

#[test]
fn it_goes_on_after_a_restart_and_after_another_game() {
    let mut app = evening("Ai,Bo,Cy", &[]);
    app.play("f3 e5 g4 Qh4#");
    let mut app = app.restart(&[]);
    app.until(|app| app.text("Next game") == "Ai – Bo" && app.is_enabled("Next game"));
    assert!(!app.shows("Same pair again"));
    app.key(Key::Enter);
    app.play("d4 d5");

    let mut app = app.restart(&["--new"]);
    app.play("e4");
    app.until_saved();
    let mut app = app.restart(&["--new"]);
    open_table(&mut app);
    assert_eq!(points(&app, "Ai Bo Cy"), "0 0 1");
    app.key(Key::Escape);
    assert!(!app.shows("Tonight") && !app.shows("Next game"), "two who want a game are left alone");
    open_table(&mut app);
    app.key(Key::Enter);
    app.until(|app| app.moves() == "d4 d5");
    assert_eq!(app.tag("Round"), "2");

    let mut app = app.restart(&["--evening", "Dee,Em,Flo"]);
    open_table(&mut app);
    app.press("Earlier evening 1");
    assert_eq!(points(&app, "Ai Bo Cy"), "0 0 1");
}

#[test]
fn a_version_1_evening_opens_whole() {
    let sample = fs::read_to_string(data("saved/v1/evenings.toml")).unwrap();
    let prepare = |folder: &std::path::Path| {
        fs::write(folder.join("evenings.toml"), &sample).unwrap();
        add_game(folder, "game.pgn", fs::read(data("saved/v1/of-an-evening.pgn")).unwrap());
    };
    let mut app = TestApp::prepared(prepare, &[]);
    open_table(&mut app);
    assert_eq!(points(&app, "Host Guest Offhand"), "0 1 0");
    assert!(app.shows("Гость is back") && !app.shows("Notice"));
    assert_eq!(app.text("Game number"), "Game 2 of 5");
    app.key(Key::Enter);
    assert_eq!([app.tag("Round"), app.tag("TimeControl")], ["3", "300"]);
    let stored = fs::read_to_string(app.restart(&[]).folder().join("evenings.toml")).unwrap();
    assert_eq!(stored.replace("fixtures = [{ players = [1, 3], round = 3 }]\n", ""), sample);
}

#[test]
fn a_bad_list_of_names_is_refused_with_its_cause() {
    let long = format!("Ai,Bo,{}", "x".repeat(65));
    let crowd = Vec::from_iter((0..33).map(|number| format!("Player {number}"))).join(",");
    for (names, cause) in
        [("Ai,Bo", "3 to 32"), (&crowd, "3 to 32"), ("Ai,Bo, AI", "\"AI\""), (&long, "64")]
    {
        let folder = tempfile::tempdir().unwrap();
        let flags =
            ["--evening", names, "--language", "en", "--data-dir", folder.path().to_str().unwrap()];
        let message = offhand::OffhandPlugin::from_flags(flags).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_double_click_enters_one_result_and_undoes_one() {
    let mut app = evening("Ai,Bo,Cy", &[]);
    open_table(&mut app);
    app.double_click("Enter 1-0");
    assert_eq!(points(&app, "Ai Bo Cy"), "0 1 0");
    app.wait(1.0);
    app.press("Bo against Cy");
    app.double_click("Undo result");
    assert_eq!(points(&app, "Ai Bo Cy"), "0 0 0");
}

#[test]
fn an_undone_result_counts_in_no_score() {
    let mut app = evening("Ai,Bo,Cy", &[]);
    app.play("f3 e5 g4 Qh4");
    app.wait(1.0);
    app.key(Key::Enter);
    app.until(|app| app.saved_games().concat().contains("Qh4#"));
    open_table(&mut app);
    app.press("Bo against Cy");
    app.press("Undo result");
    let mut app = app.restart(&["--white", "Bo", "--black", "Cy"]);
    app.until(|app| !app.text("Near score").is_empty());
    assert_eq!(app.both("score"), ["Tonight 0 · All time 0"; 2]);
    assert!(app.saved_games().concat().contains("Qh4#"));
}

#[test]
fn the_same_flags_go_on_with_tonights_evening_and_other_flags_begin_another() {
    let mut app = TestApp::with(&["--evening", "Ai,Bo,Cy"]);
    app.play("f3 e5 g4 Qh4#");
    let mut app = app.restart(&["--evening", "Ai,Bo,Cy"]);
    app.ctrl('u');
    assert_eq!(points(&app, "Ai Bo Cy"), "0 0 1");
    let mut app = app.restart(&["--new", "--evening", "Ai,Bo,Cy"]);
    app.ctrl('u');
    assert_eq!(points(&app, "Ai Bo Cy"), "0 0 0");
    app.key(Key::Escape);
    app.play("f3 e5 g4 Qh4#");
    let mut app = app.restart(&["--evening", "Ai,Bo,Dee"]);
    app.ctrl('u');
    assert_eq!(points(&app, "Ai Bo Dee"), "0 0 0");
}
