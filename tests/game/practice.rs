//! Drills.

use crate::table::Table;

fn start(table: &mut Table, buttons: &[&str]) {
    table.press("New game");
    table.press("Practice");
    buttons.iter().for_each(|button| table.press(button));
}

#[test]
fn a_slip_is_told_at_once_and_a_success_is_kept_but_no_game_is() {
    let mut table = Table::new();
    start(&mut table, &["Drill square-run"]);
    assert_eq!(table.status(), "Outrun the king: Promote a pawn, and keep the new piece.");
    table.click("a2 a3");
    table.until(|table| {
        table.status().starts_with("That lets it slip: After 1. a3, the other side is safe")
    });
    table.press("Undo");
    table.press("Hint");
    table.until(|table| table.status().contains("from inside its square"));
    table.press("Restart drill");
    for (ply, squares) in [(2, "a2 a4"), (4, "a4 a5"), (6, "a5 a6"), (8, "a6 a7")] {
        table.click(squares);
        table.until_plies(ply);
    }
    table.click("a7 a8 a8");
    table.until(|table| table.status() == "Well done: It took 5 moves. Your best is 5.");
    table.press("Next drill");
    assert!(table.status().starts_with("Catch the pawn"));

    let mut table = table.restart(&[]);
    start(&mut table, &[]);
    assert_eq!([table.text("Best square-run"), table.text("Best rook")], ["✓ 5", ""]);
    assert!(table.saved_games().is_empty());
}

#[test]
fn each_kind_of_goal_is_judged_with_a_friend_in_the_other_seat() {
    let mut table = Table::new();
    for (drill, moves, status) in [
        ("back-rank", "Rd8#", "Well done"),
        ("back-rank", "Rd7", "there is no mate by move 1"),
        ("smothered", "Qg8+ Rxg8 Nf7#", "It took 2 moves"),
        ("queen", "Qd4+", "Kxd4 takes your queen"),
        ("square-catch", "Kd5", "a3 wins for the other side"),
        ("square-catch", "Kd4 a3 Kc3 a2 Kb2 a1=Q+ Kxa1", "Well done"),
        ("sixth-rank", "Kf6 Kf8 e6 Kg8 Kg6 Kh8 e7 Kg8 Kh6 Kh8 e8=B", "That lets it slip"),
    ] {
        start(&mut table, &["Against a friend", &format!("Drill {drill}")]);
        table.play(moves);
        table.until(|table| table.status().contains(status));
    }
}

#[test]
fn a_reviewed_games_mistake_is_dealt_as_a_drill() {
    let mut table = Table::new();
    table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    start(&mut table, &[]);
    assert!(!table.is_enabled("Your mistakes"));
    table.press("Close");
    table.press("Review");
    table.until(|table| table.text("Review") == "Next mistake");
    table.until_saved();
    while !table.status().contains("Black played Nf6 here") {
        start(&mut table, &[]);
        table.until(|table| table.is_enabled("Your mistakes"));
        table.press("Your mistakes");
    }
    table.play("Nf6");
    table.until(|table| table.status().contains("is answered by Qxf7#"));
    table.press("Restart drill");
    table.play("g6");
    table.until(|table| table.status().starts_with("Well done"));
}
