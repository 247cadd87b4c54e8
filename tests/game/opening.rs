//! Files by argument and by drop.

use std::fs;

use crate::{data, test_app::TestApp};

#[test]
fn a_replay_shows_comments_and_can_be_played_on_from_without_touching_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (
        folder.path().join("game.pgn"),
        "{Before.} 1. e4 {[%clk 0:01:00] Best by test.} (1. d4) e5 *",
    );
    fs::write(&path, text).unwrap();
    let mut app = TestApp::with(&[path.to_str().unwrap()]);
    app.until(|app| app.moves() == "e4 e5");
    assert!(app.game().pgn().contains("(1. d4)"));

    assert_eq!(app.status(), "The starting position: Before.");
    app.press("Forward");
    assert_eq!(app.status(), "After 1. e4: Best by test.");

    app.press("Play from here");
    app.press("Play a friend");
    app.click("c7 c5");
    app.until_saved();
    assert_eq!(app.fen(), "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), app.saved_games().len()), (text, 1));
}

#[test]
fn a_game_in_progress_waits_for_a_replay_and_makes_way_for_a_position_only_if_asked() {
    let mut app = TestApp::with(&["--clock", "5"]);
    app.play("d4 d5");
    app.drop_file(&data("pgn/utf16-le.pgn"));
    app.until(|app| app.moves() == "e4 e5 Nf3 Nc6 Bb5 a6");
    app.wait(600.0);
    app.press("Back to the game");
    assert_eq!((app.moves(), app.text("Near clock")), ("d4 d5".into(), "5:00".into()));

    let position = app.folder().join("position.fen");
    fs::write(&position, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1").unwrap();
    for (answer, moves) in [("Keep playing", "d4 d5"), ("Replace", "")] {
        app.drop_file(&position);
        app.until(|app| app.shows("Replace"));
        app.press(answer);
        assert_eq!(app.moves(), moves);
    }
    assert_eq!(app.restart(&[]).saved_games().len(), 1);
}

#[test]
fn a_file_of_many_games_opens_in_the_list() {
    let mut app = TestApp::new();
    app.drop_file(&data("pgn/one-bad-game-of-three.pgn"));
    app.until(|app| app.text("Count") == "3 games");
    app.press("Game 2");
    assert_eq!(
        app.text("Notice"),
        "line 21, column 4: 3. Bb6 is illegal: no such bishop can reach b6"
    );
    app.press("Game 3");
    app.until(|app| app.moves() == "f3 e5 g4 Qh4#");
    assert!(!app.shows("Game list"));
}

#[test]
fn a_listed_game_opens_after_its_file_has_gone() {
    let mut app = TestApp::new();
    let path = app.folder().join("many.pgn");
    fs::write(&path, "1. e4 *\n\n1. d4 {Kept.} d5 *\n\n1. c4 *").unwrap();
    app.drop_file(&path);
    app.until(|app| app.text("Count") == "3 games");
    fs::remove_file(path).unwrap();
    app.press("Game 2");
    app.until(|app| app.game().pgn().contains("1. d4 {Kept.} 1... d5"));
}

#[cfg(unix)]
#[test]
fn a_long_file_is_listed_and_used_while_it_is_being_read() {
    use std::{io::Write, process::Command, sync::mpsc, thread};

    let mut app = TestApp::new();
    let path = app.folder().join("pipe");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    app.drop_file(&path);
    let (finish, finished) = mpsc::channel::<()>();
    thread::spawn(move || {
        let mut pipe = fs::File::create(path).unwrap();
        let game = format!("1. e4 e5 *\n\n%{}\n\n", "x".repeat(60_000));
        while finished.try_recv() == Err(mpsc::TryRecvError::Empty) {
            pipe.write_all(game.as_bytes()).unwrap();
            thread::sleep(std::time::Duration::from_millis(15));
        }
    });
    app.until(|app| app.text("Count").ends_with("so far"));
    app.press("Game 1");
    app.until(|app| app.moves() == "e4 e5");
    drop(finish);
    app.press("Games");
    app.until(|app| app.text("Count").ends_with(" games"));
}

#[test]
fn a_fen_starts_a_game_and_bad_input_names_its_cause() {
    let mut app = TestApp::new();
    let path = app.folder().join("dropped.txt");
    for (text, cause) in [
        ("8/8/8/8/8/8/4P3/4K3 w - -", "Black has no king"),
        ("Shopping list", "no game or FEN"),
        ("1. e4 e4", "line 1, column 7"),
    ] {
        fs::write(&path, text).unwrap();
        app.drop_file(&path);
        app.until(|app| app.text("Notice").contains(cause));
    }
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    app.drop_file(&path);
    app.until(|app| app.text("Notice").contains("limit of 256 MiB"));
    assert_eq!(app.game().revision(), 0);

    fs::write(&path, " 4k3/8/8/8/8/8/4P3/4K3  w K -\r\n").unwrap();
    app.drop_file(&path);
    app.until(|app| app.fen() == "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    assert!(app.text("Notice").contains("castling right K was dropped"));
}

#[test]
fn a_file_is_chosen_in_the_systems_dialog_and_getting_none_is_explained() {
    let mut app = TestApp::new();
    let path = app.folder().join("game.pgn");
    fs::write(&path, "1. d4 *").unwrap();
    app.ctrl('o');
    app.bevy.world_mut().trigger(offhand::FileChosen(None));
    app.until(|app| !app.shows("Dialog title"));
    assert_eq!(app.text("Confirmation").contains("zenity"), cfg!(target_os = "linux"));
    app.ctrl('o');
    app.choose_file(&path);
    app.until(|app| app.moves() == "d4");
}

#[test]
fn deleting_the_game_that_is_being_replayed_goes_back_to_the_one_in_progress() {
    let finished = fs::read(data("saved/v1/finished.pgn")).unwrap();
    let mut app = TestApp::prepared(
        |folder| crate::test_app::add_game(folder, "0.pgn", finished),
        &["--new"],
    );
    app.play("d4");
    app.until_saved();
    app.press("Games");
    app.until(|app| app.shows("Game 2"));
    app.press("Game 2");
    app.until(|app| app.shows("Back to the game"));
    app.press("Games");
    app.press("Delete 2");
    app.wait(1.0);
    app.press("Delete");
    app.until(|app| app.moves() == "d4" && app.saved_games().len() == 1);
}
