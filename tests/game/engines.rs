//! Other people's programs in a seat, well behaved or not.

use std::{fs, os::unix::fs::PermissionsExt, path::PathBuf, process::Command};

use tempfile::TempDir;

use crate::{
    command_line::run_with_input,
    test_app::{TestApp, add_game},
};

/// A shell script in a folder of its own.
struct Script(TempDir);

impl Script {
    fn new(body: &str) -> Self {
        let script = Self(tempfile::tempdir().unwrap());
        // Another process writes it, as a file that we held open could not be run by a parallel test.
        let write = [
            "-c",
            "printf '#!/bin/sh\\n%s\\n' \"$1\" > \"$0\"",
            script.path().to_str().unwrap(),
            body,
        ]
        .map(String::from);
        assert!(Command::new("sh").args(write).status().unwrap().success());
        fs::set_permissions(script.path(), fs::Permissions::from_mode(0o755)).unwrap();
        script
    }

    /// It shakes hands as an engine does, and runs `on_go` for each move.
    fn engine(on_go: &str) -> Self {
        Self::new(&format!(
            "while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done"
        ))
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("my engine")
    }

    fn seated(&self) -> TestApp {
        let mut app = TestApp::with(&["--engine", self.path().to_str().unwrap(), "--clock", "1"]);
        app.click("e2 e4");
        app
    }
}

#[test]
fn a_program_plays_its_seat_and_is_resumed() {
    let script = Script::new(&format!("exec '{}' uci", env!("CARGO_BIN_EXE_offhand")));
    let mut app = script.seated();
    app.until_plies(2);
    let mut app = app.restart(&[]);
    app.press("Pause");
    app.click("b1 c3");
    app.until_plies(4);
    assert_eq!(app.text("Far name"), "my engine");
}

#[test]
fn each_kind_of_failure_is_named_and_the_built_in_engine_takes_over() {
    let missing = Script::new("");
    fs::remove_file(missing.path()).unwrap();
    for (script, cause) in [
        (missing, "could not be started"),
        (Script::new("echo hello"), "does not answer as a UCI engine does"),
        (Script::engine("exit 1"), "has stopped running"),
        (Script::engine("echo no net.bin here >&2; exit 1"), "and last said \"no net.bin here\""),
        (Script::engine("echo info depth 1; sleep 600"), "has stopped answering"),
        (Script::engine("yes info"), "writes far more"),
        (Script::engine("cat /dev/zero"), "writes far more"),
        (Script::engine("echo bestmove e7e4"), "chose \"e7e4\", which is not a legal move"),
    ] {
        let mut app = script.seated();
        app.until(|app| app.text("Headline") == "my engine cannot move");
        assert!(app.text("Detail").contains(cause), "{}", app.text("Detail"));
        app.press("Use the built-in engine");
        app.until_plies(2);
        assert_eq!(app.text("Far name"), "Level 3");
    }
}

#[test]
fn neither_a_program_nor_its_children_outlive_the_window() {
    let script = Script::engine("sleep 600 & echo $! > child; echo bestmove e7e5; wait");
    let mut app = script.seated();
    app.until_plies(2);
    let child = fs::read_to_string(script.0.path().join("child")).unwrap();
    let is_running = || {
        let state =
            Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap().stdout;
        state.first().is_some_and(|&letter| letter != b'Z')
    };
    assert!(is_running());
    app.restart(&["--new"]).until(|_| !is_running());
}

#[test]
fn a_path_that_only_a_file_names_is_never_run() {
    let script = Script::new("touch ran");
    let game = format!(
        "[OffhandFormat \"1\"] [OffhandBlackPlayer \"program {}\"] 1. e4 *",
        script.path().display()
    );
    let mut app = TestApp::prepared(|folder| add_game(folder, "0.pgn", game), &[]);
    assert!(app.text("Detail").contains("never run until you choose it"));
    app.press("Use the built-in engine");
    app.until_plies(2);
    assert!(!script.0.path().join("ran").exists());
}

#[test]
fn a_program_can_review_and_one_that_gives_no_score_is_named() {
    let review = |script: &Script| {
        let engine = script.path();
        let arguments = ["review", "-", "--seconds", "0.5", "--engine", engine.to_str().unwrap()];
        run_with_input(&arguments, b"1. f3 e5 2. g4 Qh4#")
    };
    let done = review(&Script::new(&format!("exec '{}' uci", env!("CARGO_BIN_EXE_offhand"))));
    assert!(done.code == 0 && done.out.contains("[%why mate"), "{}", done.err);

    let without_scores =
        format!("'{}' uci | grep --line-buffered -v score", env!("CARGO_BIN_EXE_offhand"));
    let engine = Script::new(&without_scores);
    let arguments = ["review", "-", "--seconds", "0.01", "--engine"];
    let done =
        run_with_input(&[&arguments[..], &[engine.path().to_str().unwrap()]].concat(), b"1. e4 *");
    assert!(done.code == 1 && done.err.contains("my engine gives no evaluation"), "{}", done.err);
}

#[test]
fn an_evaluating_program_that_fails_is_named_and_switched_off() {
    let (script, mut app) = (Script::engine("exit"), TestApp::new());
    app.play("e4");
    app.resign("Black");
    app.press("Settings");
    app.press("Play tab");
    app.fill("Analysis engine", script.path().to_str().unwrap());
    app.press("Done");
    app.ctrl('e');
    app.until(|app| app.text("Notice").contains("my engine has stopped running"));
    assert!(!app.shows("Evaluation bar"));
}

#[test]
fn a_forced_move_without_a_score_is_valued_by_what_follows() {
    let silent_on_g6 =
        format!("'{}' uci | grep --line-buffered -v 'pv g7g6'", env!("CARGO_BIN_EXE_offhand"));
    let script = Script::new(&silent_on_g6);
    let (game, engine) = (crate::data("review/only-move.pgn"), script.path());
    let arguments = [
        "review",
        game.to_str().unwrap(),
        "--seconds",
        "0.3",
        "--engine",
        engine.to_str().unwrap(),
    ];
    let done = run_with_input(&arguments, b"");
    assert_eq!((done.code, done.out.matches("%eval").count()), (0, 12), "{}", done.err);
}

#[test]
fn a_relative_path_is_found_and_offhand_itself_is_an_engine() {
    let (script, ours) = (
        Script::new(&format!("exec '{}' uci", env!("CARGO_BIN_EXE_offhand"))),
        env!("CARGO_BIN_EXE_offhand"),
    );
    let relative =
        script.path().strip_prefix(script.0.path().parent().unwrap()).unwrap().to_owned();
    for engine in [relative, ours.into()] {
        let mut review = Command::new(ours);
        review.current_dir(script.0.path().parent().unwrap()).args(["review", "--seconds", "0.1"]);
        let done = review
            .arg(crate::data("review/own-mark.pgn"))
            .arg("--engine")
            .arg(engine)
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&done.stdout).contains("[%why mate"), "{done:?}");
    }
}

#[test]
fn an_engine_that_overruns_its_time_is_told_to_stop() {
    let script = Script::engine("read -r word; [ $word = stop ] && echo bestmove e7e5");
    script.seated().until_plies(2);
}

#[test]
#[ignore = "waits for an engine that loads slowly"]
fn an_engine_may_load_for_nine_seconds_at_each_step() {
    let steps = "uci) sleep 9; echo uciok;; isready) sleep 9; echo readyok;; go) sleep 9; echo bestmove e7e5;;";
    let script =
        Script::new(&format!("while read -r word rest; do case $word in {steps} esac; done"));
    script.seated().until_plies(2);
}

#[test]
fn a_game_that_the_engine_cannot_play_is_named_and_the_rest_are_reviewed() {
    let ours = env!("CARGO_BIN_EXE_offhand");
    let script = Script::new(&format!(
        "'{ours}' uci | while read -r line; do case $line in *UCI_Variant*) ;; *) echo \"$line\";; esac; done"
    ));
    let games = fs::read(crate::data("review/mixed-variants.pgn")).unwrap();
    let engine = script.path();
    let done = run_with_input(
        &["review", "-", "--seconds=0.1", "--engine", engine.to_str().unwrap()],
        &games,
    );
    assert!(
        done.code == 1 && done.err.contains("game 2") && done.err.contains("Atomic"),
        "{}",
        done.err
    );
    assert_eq!(["[Event ", "[WhiteAccuracy "].map(|tag| done.out.matches(tag).count()), [3, 2]);
}
