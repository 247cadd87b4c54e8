//! No game is ever lost.

use std::fs;

use bevy::input::keyboard::Key;
use offhand::GameRequest;

use crate::{
    data,
    test_app::{TestApp, add_game, game_files},
};

#[test]
fn a_game_is_saved_from_its_first_move_and_resumed_with_its_history() {
    let mut app = TestApp::new().restart(&[]);
    assert!(app.saved_games().is_empty());
    app.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    app.press("Undo");
    app.until_saved();

    let mut app = app.restart(&[]);
    assert_eq!(app.moves(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    app.press("Redo");
    assert_eq!(app.text("Draw"), "Claim");
    app.until_saved();
    assert_eq!(app.saved_games().len(), 1);
}

#[test]
fn undo_cannot_erase_a_game_or_its_result() {
    let mut app = TestApp::new();
    app.play("e4 e5");
    app.resign("White");
    (0..3).for_each(|_| app.press("Undo"));

    let mut app = app.restart(&[]);
    assert!(app.saved_games()[0].contains("{[%undone e4 e5]} *"));
    (0..3).for_each(|_| app.press("Redo"));
    assert_eq!(app.game().result(), "0-1");
    (0..2).for_each(|_| app.press("Undo"));
    app.play("c5");
    app.until_saved();
    assert!(!app.saved_games()[0].contains("ndone"));
}

#[test]
fn a_finished_game_is_not_resumed_and_a_new_one_destroys_nothing() {
    let mut app = TestApp::new();
    app.play("f3 e5 g4 Qh4");
    let mut app = app.restart(&[]);
    app.play("d4");
    app.ctrl('n');
    app.key(Key::Enter);
    app.play("c4");
    let app = app.restart(&[]);
    assert_eq!((app.moves().as_str(), app.saved_games().len()), ("c4", 3));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_tried_again() {
    // A file in the folder's place stops even the superuser.
    let mut app = TestApp::prepared(|folder| fs::write(folder.join("games"), "").unwrap(), &[]);
    app.play("e4");
    app.until(|app| app.text("Notice").starts_with("Not saved"));
    app.play("e5");
    app.ctrl('n');
    app.key(Key::Enter);
    app.play("d4");

    fs::remove_file(app.folder().join("games")).unwrap();
    app.until(|app| !app.shows("Notice"));
    let saved = app.saved_games().concat();
    assert!(saved.contains("1. e4 e5 *") && saved.contains("1. d4 *"));
    assert_eq!(app.restart(&[]).moves(), "d4");
}

#[test]
fn a_damaged_file_is_reported_and_left_untouched() {
    let whole = fs::read_to_string(data("saved/v1/timed-with-undone-moves.pgn")).unwrap();
    for (damaged, cause) in [
        (whole.replace("Nf3", "Nf4"), "A knight does not move that way"),
        (whole[..whole.find("2. Nf3").unwrap()].to_owned(), "stops before the end"),
        (whole.replace("OffhandFormat \"1\"", "OffhandFormat \"2\""), "needs a newer Offhand"),
        ("\0".repeat(300), "no game in it"),
        (whole.replace("0:02:57.5", "999:00:00"), "more than its control can give"),
        (whole.replace("0:00:04.25", "99999:00:00"), "OffhandThought tag makes no sense"),
        (whole.replace("4 black-resigned", "400 black-resigned"), "OffhandUndoneEnding tag"),
        (whole.replace("white-knight", "black-queen"), "OffhandOdds tag"),
    ] {
        let mut app = TestApp::prepared(|folder| add_game(folder, "0.pgn", &damaged), &[]);
        let notice = app.text("Notice");
        assert!(notice.contains("0.pgn") && notice.contains(cause), "{notice}");
        app.play("d4");
        app.until_saved();
        assert_eq!(app.saved_games()[0], damaged);
    }
}

#[test]
fn an_interrupted_write_leaves_the_last_good_game_to_resume() {
    let mut app = TestApp::new();
    app.play("e4 e5");
    let app = app.restart_after(
        |folder| {
            add_game(folder, ".offhand-draft", "[Event \"Casu");
            fs::write(folder.join("latest"), "never-written.pgn").unwrap();
        },
        &[],
    );
    assert_eq!((app.moves().as_str(), app.shows("Notice")), ("e4 e5", false));
}

#[test]
fn two_windows_never_write_to_one_game() {
    let mut first = TestApp::new();
    first.play("e4");
    first.until_saved();

    let mut second = first.second_window();
    assert_eq!(
        (second.moves().as_str(), second.text("Notice").as_str()),
        ("", "That game is open in another window.")
    );
    second.press("Games");
    second.until(|app| app.shows("Delete 1"));
    second.press("Dismiss");
    second.press("Delete 1");
    second.press("Delete");
    second.until(|app| app.shows("Notice"));
    second.key(Key::Escape);

    second.play("d4");
    first.play("e5");
    second.until_saved();
    first.until_saved();
    assert_eq!(first.saved_games().len(), 2);
}

#[test]
fn notes_added_by_another_program_are_kept_and_never_overwritten() {
    let mut app = TestApp::new();
    app.play("e4 e5");
    app.until_saved();
    let annotated =
        app.game().pgn().replace("e5", "e5 {Solid.} (1... c5)").replace("Casual game", "Club");
    let mut app =
        app.restart_after(|folder| fs::write(&game_files(folder)[0], &annotated).unwrap(), &[]);
    app.play("Nf3");
    app.until_saved();
    let continued = annotated.replace("c5) *", "c5) 2. Nf3 *");
    assert_eq!(app.saved_games(), std::slice::from_ref(&continued));

    // The notes would go with their move, so the file that has them stays.
    (0..2).for_each(|_| app.send(GameRequest::undo()));
    app.update();
    app.play("d5");
    app.until_saved();
    assert_eq!(app.saved_games(), [continued, app.game().pgn()]);
}

#[test]
fn a_file_is_ours_by_what_it_means_and_not_by_how_it_is_spelt() {
    let mut app = TestApp::new();
    app.play("e4 e5");
    app.until_saved();
    let path = game_files(app.folder()).remove(0);
    fs::write(&path, app.game().pgn().replace('\n', "\r\n").replace("1. e4", "1.e2-e4")).unwrap();
    app.play("Nf3");
    app.until_saved();
    assert_eq!(app.saved_games().len(), 1);

    fs::write(&path, app.game().pgn().replace("Nf3", "Nc3")).unwrap();
    app.play("Nc6");
    app.until_saved();
    assert_eq!(app.saved_games().len(), 2);
}

#[test]
fn an_annotated_game_that_awaits_a_ruling_is_finished_once() {
    let pending = fs::read_to_string(data("saved/v1/chess960-awaiting-ruling.pgn")).unwrap();
    let annotated = pending.replace("1... e5", "{Bold.} 1... e5");
    let mut app = TestApp::prepared(|folder| add_game(folder, "0.pgn", annotated), &[]);
    for _ in 0..2 {
        app.press("Games");
        app.until(|app| app.text("Details 1").contains("0–1"));
        app = app.restart(&[]);
    }
    assert!(matches!(&app.saved_games()[..], [only] if only.contains("Bold.")));
}

#[test]
fn each_unfinished_sample_goes_on_in_its_own_file() {
    for (name, reply) in [("timed-with-undone-moves.pgn", "d6"), ("against-the-computer.pgn", "d4")]
    {
        let sample = fs::read_to_string(data("saved/v1").join(name)).unwrap();
        let mut app = TestApp::prepared(|folder| add_game(folder, name, &sample), &[]);
        assert_eq!(app.game().pgn(), sample);
        app.key(Key::Space);
        app.play(reply);
        app.until_saved();
        assert_eq!(game_files(app.folder()), [app.folder().join("games").join(name)]);
    }
}

#[test]
fn a_game_whose_folder_was_deleted_is_written_again_on_leaving_it() {
    let ways_out: [fn(TestApp) -> TestApp; 2] = [
        |app| app.restart(&["--new"]),
        |mut app| {
            app.ctrl('n');
            app.key(Key::Enter);
            app
        },
    ];
    for leave in ways_out {
        let mut app = TestApp::new();
        app.play("e4 e5");
        app.until_saved();
        let pgn = app.game().pgn();
        fs::remove_dir_all(app.folder()).unwrap();
        leave(app).until(|app| app.saved_games() == [pgn.clone()]);
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_data_folder_hangs_nothing() {
    let make_pipes = |folder: &std::path::Path| {
        fs::create_dir(folder.join("games")).unwrap();
        let pipes = ["settings.toml", "latest", "games/0.pgn"].map(|name| folder.join(name));
        assert!(std::process::Command::new("mkfifo").args(pipes).status().unwrap().success());
    };
    let mut app = TestApp::prepared(make_pipes, &[]);
    assert!(app.text("Notice").contains("settings.toml cannot be read: it is not a plain file"));
    app.play("e4");
    assert_eq!(app.restart(&[]).moves(), "e4");
}

#[test]
fn version_1_games_open_whole() {
    let with_sample = |name: &str| {
        let sample = fs::read_to_string(data("saved/v1").join(name)).unwrap();
        (TestApp::prepared(|folder| add_game(folder, name, &sample), &[]), sample)
    };

    let (mut app, sample) = with_sample("timed-with-undone-moves.pgn");
    assert_eq!(app.game().pgn(), sample);
    assert_eq!([app.both("name"), app.both("clock")], [["Host", "Гость \"G\""], ["2:57", "4:55"]]);
    (0..2).for_each(|_| app.press("Redo"));
    assert_eq!(app.status(), "Host wins: Гость \"G\" resigned.");

    let (mut app, _) = with_sample("chess960-awaiting-ruling.pgn");
    assert_eq!(app.until_result(), "0-1");
    app.until_saved();

    let (mut app, sample) = with_sample("finished.pgn");
    app.press("Games");
    app.until(|app| app.shows("Game 1"));
    app.press("Game 1");
    app.until(|app| app.game().pgn() == sample);
    app.press("Last");
    assert!(app.status().starts_with("Guest wins, 0–1: Checkmate: Host is in check"));
}

#[test]
fn a_ruling_that_an_earlier_run_left_open_is_made_once_the_games_are_read() {
    let pending = fs::read(data("saved/v1/chess960-awaiting-ruling.pgn")).unwrap();
    let mut app = TestApp::prepared(
        |folder| add_game(folder, "0.pgn", pending),
        &["--white", "Host", "--black", "Guest"],
    );
    app.until(|app| app.both("score") == ["Tonight 0 · All time 0", "Tonight 0 · All time 1"]);
    assert!(app.saved_games()[0].contains("[Result \"0-1\"]"));
}

#[test]
fn the_time_spent_on_a_move_is_on_disk_within_seconds() {
    let mut app = TestApp::with(&["--clock", "5"]);
    app.play("e4 e5");
    app.wait(4.0);
    app.until(|app| app.saved_games().concat().contains("[OffhandThought \"0:00:04\"]"));
}

#[test]
fn names_and_clocks_are_kept_before_the_first_move_but_are_no_game_yet() {
    let app = TestApp::with(&["--white", "Ai", "--black", "Bo", "--clock", "5"]);
    let mut app = app.restart(&[]);
    assert_eq!(app.players(), ["Ai", "Bo"]);
    assert_eq!((app.tag("TimeControl").as_str(), app.saved_games().len()), ("300", 0));
    app.play("e4");
    let app = app.restart(&[]);
    assert_eq!((app.moves().as_str(), app.saved_games().len()), ("e4", 1));
}

#[test]
fn the_notice_of_any_failed_save_goes_when_saving_works_again() {
    for file in ["people.toml", "evenings.toml", "settings.toml"] {
        let mut app = TestApp::new();
        fs::create_dir(app.folder().join(file)).unwrap();
        app.set("Slate");
        app.ctrl('u');
        app.type_text("Ai\nBo\nCy\n\n");
        app.until(|app| app.text("Notice").contains(file));
        fs::remove_dir(app.folder().join(file)).unwrap();
        app.until(|app| app.folder().join(file).is_file() && app.text("Notice").is_empty());
    }
}

#[test]
fn a_second_window_leaves_the_first_its_game_before_any_move() {
    let mut app = TestApp::with(&["--white", "Ai"]);
    app.until(|app| app.folder().join("new-game.pgn").exists());
    assert_eq!(app.second_window().restart(&[]).players(), ["?", "?"]);
    assert!(app.folder().join("new-game.pgn").exists());
}
