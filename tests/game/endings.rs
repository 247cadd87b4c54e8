//! Every way that a game ends, and undoing it.

use crate::table::Table;

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8";
const FOOLS_MATE: &str = "f3 e5 g4 Qh4";

#[test]
fn checkmate_ends_the_game_and_can_be_undone_and_redone() {
    let mut table = Table::new();
    table.play("f3 e5 g4");
    table.click("d8 h4");
    assert_eq!(
        table.status(),
        "Black wins, 0–1: Checkmate: White is in check from the queen on h4, and cannot take it, block it or step away."
    );
    assert_eq!([table.names("Arrow"), table.names("Guard")].concat(), ["Arrow h4e1", "Guard h4f2"]);
    assert_eq!(table.drawn_at(table.find("Check glow").unwrap()), table.centre("e1"));
    table.click("a2 a3");
    assert_eq!(table.text("Detail"), "You must answer the check from the queen on h4.");

    table.press("Undo");
    assert_eq!((table.game().result(), table.shows("Check glow")), ("*", false));
    table.press("Redo");
    assert_eq!((table.game().result(), table.moves()), ("0-1", format!("{FOOLS_MATE}#")));
}

#[test]
fn a_mated_king_that_tries_to_take_is_told_why_it_cannot() {
    let mut table = Table::new();
    table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
    table.drag("e8", "f7");
    assert_eq!(
        table.status(),
        "That queen is guarded: Taking it would put your king in check from the bishop on c4."
    );
    assert_eq!((table.names("Arrow"), table.game().result()), (vec!["Arrow c4f7".into()], "1-0"));
}

#[test]
fn stalemate_marks_what_guards_each_square() {
    let mut table = Table::from_fen("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1");
    table.click("f1 f7");
    assert_eq!(
        table.status(),
        "Draw, ½–½: Stalemate: Black has no legal move and is not in check."
    );
    assert_eq!(table.names("Guard"), ["Guard f7g8", "Guard g6g7", "Guard g6h7"]);
}

#[test]
fn bare_kings_draw() {
    let mut table = Table::from_fen("8/8/3k4/8/8/3K4/3r4/8 w - - 0 1");
    table.click("d3 d2");
    assert_eq!(table.text("Detail"), "Neither side has enough material to mate.");
}

#[test]
fn threefold_is_announced_with_links_and_may_be_claimed_only_while_it_stands() {
    let mut table = Table::new();
    table.play(&[SHUFFLE; 2].join(" "));
    assert_eq!(
        table.text("Detail"),
        "The same position has stood three times. Either player may claim a draw."
    );
    let links: Vec<_> = table.names("Occurrence").iter().map(|link| table.text(link)).collect();
    assert_eq!(links, ["Start", "2... Ng8", "4... Ng8"]);
    table.press("Occurrence 2");
    assert_eq!(table.text("Headline"), "After 2... Ng8");

    table.play("e4");
    assert_eq!(table.text("Draw"), "Draw");
    table.press("Undo");
    assert_eq!(table.text("Draw"), "Claim");
    table.press("Draw");
    assert_eq!(table.status(), "Draw, ½–½: The same position has stood three times.");
}

#[test]
fn fivefold_needs_no_claim() {
    let mut table = Table::new();
    table.play(&[SHUFFLE; 4].join(" "));
    assert_eq!(table.status(), "Draw, ½–½: The same position has stood five times.");
    assert_eq!(table.names("Occurrence").len(), 5);
}

#[test]
fn the_fifty_move_count_shows_past_forty_and_then_allows_a_claim() {
    let mut table = Table::from_fen("6k1/8/6K1/8/8/8/7P/R7 w - - 81 120");
    assert_eq!(table.text("Detail"), "");
    table.play("Ra2");
    assert_eq!(table.text("Detail"), "41 of 50 moves with no capture or pawn move.");

    let mut table = Table::from_fen("6k1/8/6K1/8/8/8/7P/R7 w - - 99 120");
    table.play("Ra2");
    table.press("Draw");
    assert_eq!(table.status(), "Draw, ½–½: 50 moves have passed with no capture or pawn move.");
}

#[test]
fn the_seventy_fifth_move_draws_unless_it_mates() {
    let mut table = Table::from_fen("6k1/8/6K1/8/8/8/7P/R7 w - - 149 120");
    table.click("a1 a2");
    assert_eq!(table.game().result(), "1/2-1/2");
    table.press("Undo");
    table.click("a1 a8");
    assert_eq!(table.game().result(), "1-0");
}

#[test]
fn a_draw_offer_needs_accepting() {
    let mut table = Table::new();
    table.play("d4 d5");
    table.press("Draw");
    assert_eq!(
        table.status(),
        "Agree to a draw?: It takes both White and Black.",
        "one mouse names no offerer"
    );
    table.press("Decline");
    table.press("Draw");
    table.click("e2 e4");
    assert_eq!((table.game().result(), table.shows("Accept")), ("*", false));
    table.press("Draw");
    table.press("Accept");
    assert_eq!(table.status(), "Draw, ½–½: The players agreed to a draw.");
}

#[test]
fn either_side_resigns_once_confirmed_and_undo_takes_back_only_that() {
    let mut table = Table::new();
    table.play("e4 e5");
    table.press("Resign");
    table.press("Play on");
    assert_eq!(table.game().result(), "*");
    table.resign("Black");
    assert_eq!(table.status(), "White wins, 1–0: Black resigned.");

    table.press("Undo");
    assert_eq!((table.game().result(), table.moves().as_str()), ("*", "e4 e5"));
    table.press("Undo");
    (0..2).for_each(|_| table.press("Redo"));
    assert_eq!(table.game().result(), "1-0");

    (0..2).for_each(|_| table.press("Undo"));
    table.play("c5");
    assert!(!table.is_enabled("Redo"));
}

#[test]
fn a_locked_pawn_wall_is_dead() {
    let mut table = Table::from_fen("4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1");
    table.click("g3 g4");
    assert_eq!(table.until_result(), "1/2-1/2");
    assert_eq!(table.text("Detail"), "Dead position: neither side can mate by any legal moves.");
    table.until_saved();
    assert!(table.saved_games()[0].contains("[OffhandEnding \"dead-position\"]"));

    table.press("Undo");
    assert_eq!((table.game().result(), table.game().moves().count()), ("*", 0));
    table.press("Redo");
    assert_eq!(table.game().result(), "1/2-1/2");
}

#[test]
fn resigning_to_an_opponent_who_cannot_mate_is_a_draw() {
    let mut table = Table::from_fen("6k1/8/8/8/8/8/6q1/R6K w - - 0 1");
    table.resign("White");
    assert_eq!(
        table.status(),
        "Draw, ½–½: White resigned, but Black cannot mate by any legal moves."
    );
}

#[test]
fn a_loss_on_time_to_a_lone_knight_offers_the_mate() {
    let mut table = Table::with(&["--fen", "1n6/8/3k4/8/8/3K4/7P/8 w - - 0 1", "--clock", "1"]);
    table.play("h3 Nc6");
    table.wait(60.0);
    assert_eq!(table.until_result(), "0-1");
    table.press("Undo");
    assert!(!table.shows("Show a possible mate"));
    table.press("Redo");
    let revision = table.game().revision();

    table.press("Show a possible mate");
    table.wait(0.5);
    assert!(table.text("Detail").starts_with("After 2. "));
    table.press("Last");
    assert!(table.text("Detail").contains('#') && table.shows("Check glow"));
    table.click("a1");
    assert_eq!(
        (table.status().as_str(), table.game().revision()),
        ("Black wins, 0–1: White ran out of time.", revision)
    );
}
