//! No game is ever lost.

use std::fs;

use bevy::input::keyboard::Key;
use offhand::GameRequest;

use crate::{
    data,
    table::{Table, add_game, game_files},
};

#[test]
fn a_game_is_saved_from_its_first_move_and_resumed_with_its_history() {
    let mut table = Table::new().restart(&[]);
    assert!(table.saved_games().is_empty());
    table.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    table.press("Undo");
    table.until_saved();

    let mut table = table.restart(&[]);
    assert_eq!(table.moves(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    table.press("Redo");
    assert_eq!(table.text("Draw"), "Claim");
    table.until_saved();
    assert_eq!(table.saved_games().len(), 1);
}

#[test]
fn undo_cannot_erase_a_game_or_its_result() {
    let mut table = Table::new();
    table.play("e4 e5");
    table.resign("White");
    (0..3).for_each(|_| table.press("Undo"));

    let mut table = table.restart(&[]);
    assert!(table.saved_games()[0].contains("{[%undone e4 e5]} *"));
    (0..3).for_each(|_| table.press("Redo"));
    assert_eq!(table.game().result(), "0-1");
    (0..2).for_each(|_| table.press("Undo"));
    table.play("c5");
    table.until_saved();
    assert!(!table.saved_games()[0].contains("ndone"));
}

#[test]
fn a_finished_game_is_not_resumed_and_a_new_one_destroys_nothing() {
    let mut table = Table::new();
    table.play("f3 e5 g4 Qh4");
    let mut table = table.restart(&[]);
    table.play("d4");
    table.ctrl('n');
    table.key(Key::Enter);
    table.play("c4");
    let table = table.restart(&[]);
    assert_eq!((table.moves().as_str(), table.saved_games().len()), ("c4", 3));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_tried_again() {
    // A file in the folder's place stops even the superuser.
    let mut table = Table::prepared(|folder| fs::write(folder.join("games"), "").unwrap(), &[]);
    table.play("e4");
    table.until(|table| table.text("Notice").starts_with("Not saved"));
    table.play("e5");
    table.ctrl('n');
    table.key(Key::Enter);
    table.play("d4");

    fs::remove_file(table.folder().join("games")).unwrap();
    table.until(|table| !table.shows("Notice"));
    let saved = table.saved_games().concat();
    assert!(saved.contains("1. e4 e5 *") && saved.contains("1. d4 *"));
    assert_eq!(table.restart(&[]).moves(), "d4");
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
        let mut table = Table::prepared(|folder| add_game(folder, "0.pgn", &damaged), &[]);
        let notice = table.text("Notice");
        assert!(notice.contains("0.pgn") && notice.contains(cause), "{notice}");
        table.play("d4");
        table.until_saved();
        assert_eq!(table.saved_games()[0], damaged);
    }
}

#[test]
fn an_interrupted_write_leaves_the_last_good_game_to_resume() {
    let mut table = Table::new();
    table.play("e4 e5");
    let table = table.restart_after(
        |folder| {
            add_game(folder, ".offhand-draft", "[Event \"Casu");
            fs::write(folder.join("latest"), "never-written.pgn").unwrap();
        },
        &[],
    );
    assert_eq!((table.moves().as_str(), table.shows("Notice")), ("e4 e5", false));
}

#[test]
fn two_windows_never_write_to_one_game() {
    let mut first = Table::new();
    first.play("e4");
    first.until_saved();

    let mut second = first.second_window();
    assert_eq!(
        (second.moves().as_str(), second.text("Notice").as_str()),
        ("", "That game is open in another window.")
    );
    second.press("Games");
    second.until(|table| table.shows("Delete 1"));
    second.press("Dismiss");
    second.press("Delete 1");
    second.press("Delete");
    second.until(|table| table.shows("Notice"));
    second.key(Key::Escape);

    second.play("d4");
    first.play("e5");
    second.until_saved();
    first.until_saved();
    assert_eq!(first.saved_games().len(), 2);
}

#[test]
fn notes_added_by_another_program_are_kept_and_never_overwritten() {
    let mut table = Table::new();
    table.play("e4 e5");
    table.until_saved();
    let annotated =
        table.game().pgn().replace("e5", "e5 {Solid.} (1... c5)").replace("Casual game", "Club");
    let mut table =
        table.restart_after(|folder| fs::write(&game_files(folder)[0], &annotated).unwrap(), &[]);
    table.play("Nf3");
    table.until_saved();
    let continued = annotated.replace("c5) *", "c5) 2. Nf3 *");
    assert_eq!(table.saved_games(), std::slice::from_ref(&continued));

    // The notes would go with their move, so the file that has them stays.
    (0..2).for_each(|_| table.send(GameRequest::undo()));
    table.update();
    table.play("d5");
    table.until_saved();
    assert_eq!(table.saved_games(), [continued, table.game().pgn()]);
}

#[test]
fn a_file_is_ours_by_what_it_means_and_not_by_how_it_is_spelt() {
    let mut table = Table::new();
    table.play("e4 e5");
    table.until_saved();
    let path = game_files(table.folder()).remove(0);
    fs::write(&path, table.game().pgn().replace('\n', "\r\n").replace("1. e4", "1.e2-e4")).unwrap();
    table.play("Nf3");
    table.until_saved();
    assert_eq!(table.saved_games().len(), 1);

    fs::write(&path, table.game().pgn().replace("Nf3", "Nc3")).unwrap();
    table.play("Nc6");
    table.until_saved();
    assert_eq!(table.saved_games().len(), 2);
}

#[test]
fn an_annotated_game_that_awaits_a_ruling_is_finished_once() {
    let pending = fs::read_to_string(data("saved/v1/chess960-awaiting-ruling.pgn")).unwrap();
    let annotated = pending.replace("1... e5", "{Bold.} 1... e5");
    let mut table = Table::prepared(|folder| add_game(folder, "0.pgn", annotated), &[]);
    for _ in 0..2 {
        table.press("Games");
        table.until(|table| table.text("Details 1").contains("0–1"));
        table = table.restart(&[]);
    }
    assert!(matches!(&table.saved_games()[..], [only] if only.contains("Bold.")));
}

#[test]
fn each_unfinished_sample_goes_on_in_its_own_file() {
    for (name, reply) in [("timed-with-undone-moves.pgn", "d6"), ("against-the-computer.pgn", "d4")]
    {
        let sample = fs::read_to_string(data("saved/v1").join(name)).unwrap();
        let mut table = Table::prepared(|folder| add_game(folder, name, &sample), &[]);
        assert_eq!(table.game().pgn(), sample);
        table.key(Key::Space);
        table.play(reply);
        table.until_saved();
        assert_eq!(game_files(table.folder()), [table.folder().join("games").join(name)]);
    }
}

#[test]
fn a_game_whose_folder_was_deleted_is_written_again_on_leaving_it() {
    let ways_out: [fn(Table) -> Table; 2] = [
        |table| table.restart(&["--new"]),
        |mut table| {
            table.ctrl('n');
            table.key(Key::Enter);
            table
        },
    ];
    for leave in ways_out {
        let mut table = Table::new();
        table.play("e4 e5");
        table.until_saved();
        let pgn = table.game().pgn();
        fs::remove_dir_all(table.folder()).unwrap();
        leave(table).until(|table| table.saved_games() == [pgn.clone()]);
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
    let mut table = Table::prepared(make_pipes, &[]);
    assert!(table.text("Notice").contains("settings.toml cannot be read: it is not a plain file"));
    table.play("e4");
    assert_eq!(table.restart(&[]).moves(), "e4");
}

#[test]
fn version_1_games_open_whole() {
    let with_sample = |name: &str| {
        let sample = fs::read_to_string(data("saved/v1").join(name)).unwrap();
        (Table::prepared(|folder| add_game(folder, name, &sample), &[]), sample)
    };

    let (mut table, sample) = with_sample("timed-with-undone-moves.pgn");
    assert_eq!(table.game().pgn(), sample);
    assert_eq!(
        [table.both("name"), table.both("clock")],
        [["Host", "Гость \"G\""], ["2:57", "4:55"]]
    );
    (0..2).for_each(|_| table.press("Redo"));
    assert_eq!(table.status(), "Host wins, 1–0: Гость \"G\" resigned.");

    let (mut table, _) = with_sample("chess960-awaiting-ruling.pgn");
    assert_eq!(table.until_result(), "0-1");
    table.until_saved();

    let (mut table, sample) = with_sample("finished.pgn");
    table.press("Games");
    table.until(|table| table.shows("Game 1"));
    table.press("Game 1");
    table.until(|table| table.game().pgn() == sample);
    table.press("Last");
    assert!(table.status().starts_with("Guest wins, 0–1: Checkmate: Host is in check"));
}

#[test]
fn a_ruling_that_an_earlier_run_left_open_is_made_once_the_games_are_read() {
    let pending = fs::read(data("saved/v1/chess960-awaiting-ruling.pgn")).unwrap();
    let mut table = Table::prepared(
        |folder| add_game(folder, "0.pgn", pending),
        &["--white", "Host", "--black", "Guest"],
    );
    table
        .until(|table| table.both("score") == ["Tonight 0 · All time 0", "Tonight 0 · All time 1"]);
    assert!(table.saved_games()[0].contains("[Result \"0-1\"]"));
}
