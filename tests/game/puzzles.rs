//! Puzzles, in the window and on the phone of a friend who waits.

use bevy::input::keyboard::Key;
use offhand::Board;
use serde_json::json;

use crate::{
    people_and_phones::{arrive, evening},
    phone::Phone,
    test_app::TestApp,
};

/// Each puzzle's position after the mistake, with its solution and the replies.
fn solutions() -> impl Iterator<Item = (Board, Vec<&'static str>)> {
    include_str!("../../assets/puzzles.tsv").lines().skip(1).map(|line| {
        let fields = Vec::from_iter(line.split('\t'));
        let (start, mut moves) = (Board::from_fen(fields[0]).unwrap(), fields[1].split(' '));
        let mistake = start.parse_move(moves.next().unwrap()).unwrap();
        (start.play(mistake).unwrap(), moves.collect())
    })
}

/// A legal move that is not `right`, and that leaves the opponent an answer.
fn wrong_move(board: &Board, right: &str) -> String {
    let is_wrong = |&made: &_| {
        made != board.parse_move(right).unwrap()
            && !board.play(made).unwrap().legal_moves().is_empty()
    };
    board.san(board.legal_moves().into_iter().find(is_wrong).unwrap())
}

fn solution_on_board(app: &mut TestApp) -> Vec<&'static str> {
    app.until_plies(1);
    solutions().find(|(board, _)| board == app.game().board()).unwrap().1
}

fn solve(app: &mut TestApp, solution: &[&str]) {
    for (ply, made) in solution.iter().enumerate().step_by(2) {
        app.until_plies(ply + 1);
        app.play(made);
    }
    assert!(app.status().starts_with("Solved"), "{}", app.status());
}

fn dealt(theme: &str) -> (TestApp, Vec<&'static str>) {
    let mut app = TestApp::new();
    app.play("d4");
    ["Learn", "Puzzles", theme].into_iter().for_each(|it| app.press(it));
    let solution = solution_on_board(&mut app);
    (app, solution)
}

/// A puzzle in which a wrong move has been answered, with its solution, its FEN and that move.
fn failed() -> (TestApp, Vec<&'static str>, String, String) {
    let (mut app, solution) = dealt("Theme mate-in-2");
    let (before, wrong) = (app.fen(), wrong_move(app.game().board(), solution[0]));
    app.play(&wrong);
    app.until_plies(3);
    (app, solution, before, wrong)
}

#[test]
fn a_solved_puzzle_raises_the_rating_which_is_kept_and_no_game_is() {
    let (mut app, solution) = dealt("Theme fork");
    assert!(app.status().ends_with("is a mistake. Find the move that wins."), "{}", app.status());
    solve(&mut app, &solution);
    assert!(app.status().starts_with("Solved: Fork. Estimated difficulty"), "{}", app.status());
    let rating = app.text("Aside").split_once(" (+").unwrap().0.to_owned();
    app.press("Next puzzle");
    assert_ne!(solution_on_board(&mut app), solution);

    let mut app = app.restart(&[]);
    app.until(|app| app.moves() == "d4");
    ["Learn", "Puzzles"].into_iter().for_each(|it| app.press(it));
    assert_eq!((app.text("Puzzle rating"), app.saved_games().len()), (rating, 1));
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_tried_again() {
    let (mut app, solution, before, wrong) = failed();
    assert!(
        app.status().starts_with("Not quite") && app.status().contains(&wrong),
        "{}",
        app.status()
    );
    let rating = app.text("Aside");
    assert!(rating.contains('−'), "{rating}");
    app.press("Try the puzzle again");
    assert_eq!(app.fen(), before);
    solve(&mut app, &solution);
    assert_eq!(app.text("Aside"), rating);
}

#[test]
fn enter_tries_again_and_goes_on_but_not_straight_after_a_typed_move() {
    let (mut app, solution, before, _) = failed();
    app.wait(1.0);
    app.key(Key::Enter);
    assert_eq!(app.fen(), before);
    solve(&mut app, &solution);
    app.key(Key::Enter);
    assert!(app.status().starts_with("Solved"), "{}", app.status());
    app.wait(1.0);
    app.key(Key::Enter);
    assert_ne!(solution_on_board(&mut app), solution);
}

#[test]
fn a_hint_gives_the_idea_then_the_piece_then_the_move() {
    let (mut app, solution) = dealt("Theme pin");
    let hints = [
        "Look for a pin".into(),
        format!(" on {}.", &solution[0][..2]),
        format!(" on {} to {}.", &solution[0][..2], &solution[0][2..4]),
    ];
    for hint in hints {
        app.ctrl('h');
        assert!(app.status().contains(&hint), "{}", app.status());
    }
}

#[test]
fn a_waiting_friend_solves_on_their_phone_and_the_host_keeps_the_result() {
    let (mut app, link) = evening();
    let [white, black] = app.players();
    let waiting =
        ["Ai", "Bo", "Cy"].into_iter().find(|name| white != *name && black != *name).unwrap();
    let ((player, _seat), (phone, stream)) =
        (arrive(&mut app, &link, 1, &white), arrive(&mut app, &link, 2, waiting));
    assert_eq!(stream.latest["lobby"]["has_puzzles"], true);
    for refused in [player, Phone::new(&link, 3)] {
        assert_eq!(app.post(&refused, "/puzzle", &json!("show")).0, 403);
    }

    let shown = app.ask(&phone, "/puzzle", json!("show"));
    let is_shown = |board: &Board| {
        let squares = shown["squares"].as_object().unwrap().iter();
        squares.into_iter().all(|(name, it)| {
            board.piece_on(offhand::Position::from_name(name).unwrap()).is_none()
                == it["piece"].is_null()
        })
    };
    let (board, solution) = solutions().find(|(board, _)| is_shown(board)).unwrap();
    assert_eq!(app.post(&phone, "/puzzle", &json!({ "move": "a1a1" })).0, 422);
    let wrong = wrong_move(&board, solution[0]);
    let answer = app.ask(&phone, "/puzzle", json!({ "move": wrong }));
    assert!(
        answer["stage"] == "wrong" && answer["status"]["detail"].as_str().unwrap().contains(&wrong),
        "{answer}"
    );
    assert_eq!(app.ask(&phone, "/puzzle", json!("retry"))["squares"], shown["squares"]);
    let solved = solution
        .iter()
        .step_by(2)
        .map(|made| app.ask(&phone, "/puzzle", json!({ "move": made })))
        .reduce(|_, last| last)
        .unwrap();
    assert_eq!(solved["stage"], "solved");

    app.key(bevy::input::keyboard::Key::Escape);
    ["Learn", "Puzzles", &format!("Learner {waiting}")].into_iter().for_each(|it| app.press(it));
    app.until(|app| {
        solved["rating"].as_str().unwrap().starts_with(&format!("{} (−", app.text("Puzzle rating")))
    });
    assert_eq!(app.moves(), "");
}
