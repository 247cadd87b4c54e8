//! Clocks, on injected time.

use bevy::input::keyboard::Key;
use offhand::{GameRequest, PieceKind};

use crate::table::Table;

/// With both untimed first moves made, so that White's clock is running.
fn under_way(flags: &[&str]) -> Table {
    let mut table = Table::with(flags);
    table.play("e4 e5");
    table
}

fn think(table: &mut Table, seconds: f64, moves: &str) -> [String; 2] {
    table.wait(seconds);
    table.play(moves);
    table.both("clock")
}

#[test]
fn first_moves_are_free_and_gain_nothing_and_then_fischer_adds() {
    let mut table = Table::with(&["--clock", "3+2"]);
    assert_eq!(think(&mut table, 500.0, "e4"), ["3:00", "3:00"]);
    assert_eq!(think(&mut table, 500.0, "e5"), ["3:00", "3:00"]);
    assert_eq!(think(&mut table, 10.0, "Nf3"), ["2:52", "3:00"]);
    assert_eq!(think(&mut table, 0.5, "Nc6"), ["2:52", "3:01"]);
}

#[test]
fn simple_delay_waits_before_counting() {
    let mut table = under_way(&["--clock", "5d3"]);
    assert_eq!(think(&mut table, 2.0, ""), ["5:00", "5:00"]);
    assert_eq!(think(&mut table, 3.0, "Nf3"), ["4:58", "5:00"]);
    assert_eq!(think(&mut table, 302.0, ""), ["4:58", "0:01.0"]);
    table.wait(1.0);
    assert_eq!(table.until_result(), "1-0");
}

#[test]
fn bronstein_gives_back_no_more_than_was_used() {
    let mut table = under_way(&["--clock", "5b3"]);
    assert_eq!(think(&mut table, 2.0, ""), ["4:58", "5:00"]);
    assert_eq!(think(&mut table, 0.0, "Nf3"), ["5:00", "5:00"]);
    assert_eq!(think(&mut table, 10.0, "Nc6"), ["5:00", "4:53"]);
}

#[test]
fn stages_add_their_time_and_each_side_has_its_own_control() {
    let mut table = under_way(&["--clock", "2/90+30:30+10", "--black-clock", "2/1"]);
    assert_eq!(table.both("clock"), ["1:30:00", "1:00"]);
    assert_eq!(think(&mut table, 60.0, "Nf3 Nc6"), ["1:59:30", "2:00"]);
    assert_eq!(think(&mut table, 0.0, "Bc4 Bc5"), ["1:59:40", "2:00"]);
    assert_eq!(
        think(&mut table, 0.0, "c3 Nf6"),
        ["1:59:50", "3:00"],
        "a last stage with moves repeats"
    );
}

#[test]
fn low_time_is_shown_in_tenths_and_in_another_colour() {
    let mut table = under_way(&["--clock", "0.5"]);
    let usual = table.background("Near clock case");
    assert_eq!(think(&mut table, 20.55, ""), ["0:09.4", "0:30"]);
    assert_ne!(table.background("Near clock case"), usual);
}

#[test]
fn the_flag_falls_with_no_input_and_a_move_after_it_is_refused() {
    let mut table = under_way(&["--clock", "1"]);
    table.wait(59.999);
    assert_eq!(table.text("Headline"), "White to move");
    table.skip(0.001);
    table.send(GameRequest::play(table.game().board().parse_move("Nf3").unwrap()));
    assert_eq!((table.until_result(), table.moves().as_str()), ("0-1", "e4 e5"));
    assert_eq!(think(&mut table, 30.0, ""), ["0:00.0", "1:00"]);
    assert!(!table.shows("Show a possible mate"));
    assert!(table.game().pgn().contains("[Termination \"time forfeit\"]"));

    table.press("Undo");
    assert_eq!(table.both("clock"), ["1:00", "1:00"]);
    table.press("Redo");
    table.wait(1.0);
    table.press("Rematch");
    assert_eq!(think(&mut table, 30.0, ""), ["1:00", "1:00"]);
}

#[test]
fn a_flag_against_a_bare_king_is_a_draw() {
    let mut table = Table::with(&["--clock", "1", "--fen", "8/8/3k4/8/8/3K4/8/Q7 w - - 0 1"]);
    table.play("Qa2 Kd7");
    table.wait(61.0);
    assert_eq!(
        table.status(),
        "Draw, ½–½: White ran out of time, but Black cannot mate by any legal moves."
    );
}

#[test]
fn a_clock_runs_during_the_promotion_choice_and_while_looking_back() {
    let mut table = Table::with(&["--clock", "5", "--fen", "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"]);
    table.play("Ke2 Ke7");
    table.click("a7 a8");
    assert_eq!(think(&mut table, 10.0, ""), ["4:50", "5:00"]);
    table.press("Back");
    table.wait(10.0);
    assert_eq!(table.both("clock"), ["4:40", "5:00"]);
}

#[test]
fn the_clocks_wait_for_dialogs_and_prompts_and_stop_at_the_end() {
    let mut table = under_way(&["--clock", "5"]);
    for button in ["New game", "Games", "Settings", "Draw", "Resign"] {
        table.press(button);
        table.wait(1000.0);
        table.key(Key::Escape);
        table.wait(1.0);
    }
    assert_eq!(table.both("clock"), ["4:55", "5:00"]);
    table.press("Draw");
    table.press("Accept");
    assert_eq!(think(&mut table, 1000.0, ""), ["4:55", "5:00"]);
}

#[test]
fn pause_stops_the_clock_hides_the_pieces_and_takes_no_move() {
    let mut table = under_way(&["--clock", "5"]);
    let visible_pieces = |table: &Table| {
        let pieces = table.each::<bevy::prelude::Entity, bevy::prelude::With<PieceKind>, _>(Some);
        pieces.into_iter().filter(|&piece| table.is_displayed(piece)).count()
    };
    table.wait(5.0);
    table.key(Key::Space);
    table.wait(1000.0);
    table.type_text("Nf3\n");
    assert_eq!((visible_pieces(&table), table.moves().as_str()), (0, "e4 e5"));
    table.until_saved();
    assert!(table.saved_games()[0].contains("[OffhandThought \"0:00:05\"]"));

    assert!(table.rect("Paused board").contains(table.centre("a1")));
    table.click("g1");
    table.settle();
    assert_eq!(table.selected(), None, "the click that goes on picks nothing up");
    assert_eq!(think(&mut table, 5.0, ""), ["4:50", "5:00"]);
    assert_eq!(visible_pieces(&table), 32);
}

#[test]
fn undo_and_redo_restore_both_clocks() {
    let mut table = under_way(&["--clock", "3+2"]);
    think(&mut table, 10.0, "Nf3");
    think(&mut table, 20.0, "Nc6");
    table.wait(30.0);
    table.press("Undo");
    assert_eq!(table.both("clock"), ["2:52", "3:00"]);
    table.press("Redo");
    assert_eq!(table.both("clock"), ["2:52", "2:42"]);
}

#[test]
fn clocks_are_saved_on_quit_and_resume_paused() {
    for (flags, tag, resumed) in [
        (["--clock", "3+2", "--black-clock", "3+2"], "[TimeControl \"180+2\"]", ["2:52", "2:53"]),
        (
            ["--clock", "3d2", "--black-clock", "0.5b1"],
            "[OffhandBlackClock \"0.5b1\"]",
            ["2:52", "0:23"],
        ),
    ] {
        let mut table = under_way(&flags);
        think(&mut table, 10.0, "Nf3");
        table.wait(7.0);
        let mut table = table.restart(&[]);
        table.wait(100.0);
        assert_eq!(
            (table.text("Headline").as_str(), table.both("clock")),
            ("Paused", resumed.map(String::from))
        );
        let saved = &table.saved_games()[0];
        assert!(saved.contains(tag) && saved.contains("Nf3 {[%clk 0:02:52]}"), "{saved}");
    }
}

#[test]
fn time_spent_on_a_move_that_is_played_again_is_not_given_back_by_redo() {
    let mut table = Table::with(&["--clock", "3"]);
    table.play("e4 e5 Nf3 Nc6 Bb5");
    (0..3).for_each(|_| table.press("Undo"));
    think(&mut table, 10.0, "Nf3");
    (0..2).for_each(|_| table.press("Redo"));
    assert_eq!(
        (table.game().moves().count(), table.both("clock")),
        (5, ["2:50", "3:00"].map(String::from))
    );
}

#[test]
fn a_replay_shows_the_clocks_of_the_move_on_show() {
    let mut table = under_way(&["--clock", "3"]);
    think(&mut table, 10.0, "Nf3");
    think(&mut table, 20.0, "Nc6");
    table.resign("White");
    let mut table = table.restart(&[]);
    table.press("Games");
    table.until(|table| table.shows("Game 1"));
    table.press("Game 1");
    table.until_result();
    for (cell, clocks) in [
        ("Move 1 Black", ["3:00", "3:00"]),
        ("Move 2 White", ["2:50", "3:00"]),
        ("Move 2 Black", ["2:50", "2:40"]),
    ] {
        table.press(cell);
        assert_eq!(table.both("clock"), clocks);
    }
}
