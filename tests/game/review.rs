//! The review, in the window and from the command line.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{command_line::run_with_input, table::Table};

fn reviewed() -> Table {
    let mut table = Table::new();
    table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    table.press("Review");
    table.until(|table| table.text("Review") == "Next mistake");
    table
}

fn go_to_the_blunder(table: &mut Table) {
    table.key(Key::End);
    table.key(Key::ArrowLeft);
}

#[test]
fn a_blunder_is_marked_explained_drawn_and_saved() {
    let mut table = reviewed();
    assert!(table.status().contains("% accuracy") && table.status().contains("turned at 3... Nf6"));
    go_to_the_blunder(&mut table);
    assert!(
        table
            .status()
            .starts_with("3... Nf6 is a blunder: Nf6 allows checkmate at once, with Qxf7#.")
    );
    assert!(table.shows("Arrow h5f7") && table.text("Badge") == "??");

    table.press("Show me");
    table.wait(1.0);
    assert!(table.status().starts_with("What can follow 3... Nf6: After 4. Qxf7#"));
    table.key(Key::Escape);
    assert!(table.shows("Find better"));

    let graph = table.rect("Graph");
    table.click_at(Vec2::new(graph.min.x + graph.width() / 7.0, graph.center().y));
    assert!(table.status().contains("1. e4"), "{}", table.status());
    table.press("Review");
    assert!(table.shows("Show me"));

    table.until_saved();
    assert!(table.saved_games().concat().contains("Nf6 $4"));
    table.press("Undo");
    assert!(!table.game().pgn().contains("[%") && table.game().result() == "1-0");
}

#[test]
fn find_better_hides_the_answer_and_takes_any_move_nearly_as_good() {
    let mut table = reviewed();
    go_to_the_blunder(&mut table);
    table.press("Find better");
    assert!(!table.shows("Move 5 White") && table.names("Arrow").is_empty());
    for (tried, verdict) in
        [("g8 f6", "is the move that was played"), ("a7 a6", "is answered by Qxf7#")]
    {
        table.click(tried);
        table.until(|table| table.status().contains(verdict));
        table.press("Try another");
    }
    for good in ["g7 g6", "d8 e7"] {
        table.click(good);
        table.until(|table| table.status().starts_with("Well found"));
        table.key(Key::ArrowLeft);
    }
}

#[test]
fn a_review_stops_when_asked_and_never_reaches_the_next_game() {
    let mut table = Table::new();
    table.play("f3 e5 g4 Qh4#");
    table.wait(1.0);
    table.ctrl('j');
    assert!(table.text("Review").starts_with("Stop"));
    table.ctrl('j');
    assert_eq!(table.text("Review"), "Review");

    table.ctrl('j');
    table.press("Rematch");
    table.play("f3 e5 g4 Qh4#");
    assert!(table.text("Review") == "Review" && !table.game().pgn().contains("[%"));
}

#[test]
fn the_command_reviews_good_games_and_reports_bad_ones() {
    let games = b"1. e4 e4 *\n\n1. f3 e5 2. g4 {Oops} Qh4# 0-1\n";
    let done = run_with_input(&["review", "-", "--seconds", "0.3"], games);
    let out = done.out.replace('\n', " ");
    assert!(done.code == 1 && done.err.starts_with("<stdin>:1:7: game 1:"), "{}", done.err);
    for part in ["[ECO \"A00\"]", "[BlackAccuracy ", "g4 $4 {Oops [%eval #-1] [%why mate d8h4]"] {
        assert!(out.contains(part), "{out}");
    }

    let named = run_with_input(&["review", "-", "--seconds", "0"], b"1. e4 c5 *").out;
    assert!(named.contains("[Opening \"Sicilian Defense\"]") && named.ends_with("1. e4 c5 *\n\n"));
    for seconds in ["-1", "nan", "soon", "1e99"] {
        let done = run_with_input(&["review", "-", "--seconds", seconds], b"");
        assert!(done.code == 1 && done.err.contains(seconds), "{}", done.err);
    }
}
