//! The other games in the window, by the same clicks as standard chess.

use bevy::input::{ButtonState, mouse::MouseButton};

use crate::{
    data,
    guests::{exchange, joined, until_shown},
    test_app::{TestApp, add_game},
};

fn game(variant: &str, fen: &str) -> TestApp {
    TestApp::with(&["--variant", variant, "--fen", fen])
}

#[test]
fn each_tile_starts_its_game_which_ends_by_its_own_rule_and_is_saved() {
    let mut app = TestApp::new();
    for (tile, clicks, ending) in [
        ("King of the Hill", "e2 e3 a7 a6 e1 e2 a6 a5 e2 d3 a5 a4 d3 d4", "reached the hill"),
        ("Three-check", "e2 e4 e7 e5 f1 c4 a7 a6 c4 f7 e8 f7 d1 h5 f7 e7 h5 e5", "third check"),
        ("Atomic", "g1 f3 a7 a6 f3 e5 a6 a5 e5 d7", "blown up"),
        (
            "Racing Kings",
            "h2 h3 a2 a3 h3 h4 a3 a2 h4 h5 a2 a3 h5 h6 a3 a2 h6 g7 a2 a3 g7 g8",
            "won the race",
        ),
        ("Pawn race", "a2 a4 h7 h6 a4 a5 h6 h5 a5 a6 h5 h4 a6 b7 h4 h3 b7 b8", "far side"),
    ] {
        app.press("New game");
        app.press("Other games");
        app.press(tile);
        assert!(app.text("Rule").contains("win"), "{tile}");
        app.press("Play");
        app.click(clicks);
        assert_eq!((app.until_result(), app.tag("Variant").as_str()), ("1-0", tile));
        assert!(app.status().contains(ending), "{}", app.status());
        app.press("Undo");
        app.until_saved();
        let before = app.fen();
        app = app.restart(&[]);
        app.until(|app| app.fen() == before);
        assert_eq!(app.tag("Variant"), tile);
    }
}

#[test]
fn a_refusal_is_in_the_games_own_terms() {
    for (variant, fen, from, to, said) in [
        ("atomic", "7k/8/8/8/8/8/3p4/3RK3 w - -", "d1", "d2", "That would blow up your own king."),
        ("atomic", "7k/8/8/8/8/8/4p3/4K3 w - -", "e1", "e2", "A king cannot capture"),
        ("antichess", "8/8/8/3pP3/8/8/8/R7 w - d6", "a1", "a2", "Captures are compulsory"),
    ] {
        let mut app = game(variant, fen);
        app.drag(from, to);
        assert!(app.status().contains(said) && app.game().moves().count() == 0, "{}", app.status());
    }
}

#[test]
fn in_antichess_a_pawn_may_become_a_king_and_the_last_man_wins() {
    let mut app = game("antichess", "8/P7/8/8/8/8/8/1r6 w - -");
    app.click("a7 a8 a4");
    assert_eq!(app.placement(), "K7/8/8/8/8/8/8/1r6");
    app.click("b1 b8");
    assert!(app.status().contains("You must capture, with the king on a8"), "{}", app.status());
    app.click("a8 b8");
    assert_eq!(app.until_result(), "0-1");
}

#[test]
fn the_board_shows_the_hill_the_blast_and_the_checks() {
    let (plain, hill) = (TestApp::new(), TestApp::with(&["--variant", "kingofthehill"]));
    assert!(hill.hex("d4") != plain.hex("d4") && hill.hex("c4") == plain.hex("c4"));

    let mut app = game("atomic", "k7/8/4n3/4p3/8/8/8/K3R3 w - -");
    app.click("e1");
    app.hover("e5");
    assert!(app.hex("e6") != plain.hex("e6") && app.hex("e7") == plain.hex("e7"));
    app.click("e5");
    assert_eq!(app.placement(), "k7/8/8/8/8/8/8/K7");

    let mut app = game("threecheck", "k7/8/8/8/8/8/7R/1K6 w - - 2+3 0 1");
    app.click("h2 h8");
    assert_eq!(app.both("checks"), ["Checks 2/3", "Checks 0/3"]);
}

#[test]
fn the_computer_plays_and_a_hint_and_the_review_keep_to_the_game() {
    let flags = ["--variant", "kingofthehill", "--fen", "7k/8/8/8/8/2K5/8/8 w - -"];
    let mut app = TestApp::with(&[&flags[..], &["--computer", "black"]].concat());
    assert_eq!(app.game().result(), "*", "bare kings can still win");
    app.press("Hint");
    app.press("Hint");
    app.until(|app| app.status().contains("to d4. It wins"));
    app.click("c3 b2");
    app.until_plies(2);
    app.press("Undo");
    app.click("c3 d4");
    assert_eq!(app.until_result(), "1-0");
    app.wait(1.0);
    app.press("Review");
    app.until(|app| !app.tag("WhiteAccuracy").is_empty());
    assert_eq!([app.tag("ECO"), app.tag("Opening")], ["", ""]);
}

#[test]
fn a_saved_game_of_another_kind_is_resumed() {
    let sample = std::fs::read(data("saved/v1/three-check.pgn")).unwrap();
    let mut app = TestApp::prepared(|folder| add_game(folder, "game.pgn", sample), &[]);
    app.until(|app| app.game().moves().count() == 6);
    assert!(app.fen().ends_with("2+3 0 4"), "{}", app.fen());
    app.press("Games");
    app.until(|app| app.text("Details 1").contains("Three-check"));
}

#[test]
fn a_page_tells_only_the_player_to_move_of_a_capture_and_crowns_no_man_of_the_losers() {
    let fen = "8/8/8/8/8/1r6/8/R7 w - - 0 1";
    let (mut app, phone, mut stream) = joined(&["--variant", "antichess", "--fen", fen]);
    exchange(&mut app, &phone, &mut stream, ["a1 a2", "b3b2"]);
    assert!(app.status().contains("You must capture"));
    assert_eq!(stream.latest["status"]["detail"], "");
    app.click("a2 b2");
    until_shown(&mut app, &mut stream, |shown| shown["ending"].is_object());
    let crown = &stream.latest["ending"]["badges"][0];
    assert_eq!([&crown["sign"], &crown["square"]], ["crown", "a2"]);
}

#[test]
fn a_page_that_looks_back_is_told_the_checks_given_by_then() {
    let (mut app, phone, mut stream) = joined(&["--variant", "threecheck"]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "f7f6"]);
    exchange(&mut app, &phone, &mut stream, ["d1 h5", "g7g6"]);
    let plies: serde_json::Value = serde_json::from_str(&app.fetch(&phone, "/plies").1).unwrap();
    assert_eq!(plies[3]["white"]["checks"], stream.latest["white"]["checks"]);
    assert_eq!(plies[2]["white"]["checks"], stream.latest["black"]["checks"]);
}

#[test]
fn a_man_is_dropped_by_click_by_drag_and_by_typing_and_the_pockets_outlast_a_restart() {
    let mut app = TestApp::with(&["--variant", "crazyhouse"]);
    app.play("e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2 e6");
    app.press("Pocket black-pawn");
    assert!(app.available().is_empty(), "it is the other side's");
    app.press("Pocket white-pawn");
    assert_eq!(app.available().len(), 48 - 15);
    app.click("d8");
    assert!(app.status().contains("first or the last rank"), "{}", app.status());
    app.press("Pocket white-queen");
    app.click("h5");

    app.point_at(app.rect("Pocket black-pawn").center());
    app.button(MouseButton::Left, ButtonState::Pressed);
    app.hover("g6");
    app.let_go();
    app.type_text("@d7\n");
    assert!(app.game().pgn().contains("5. Q@h5 @g6 6. @d7+"), "{}", app.game().pgn());
    app.until_saved();
    let mut app = app.restart(&[]);
    app.until(|app| app.fen().contains("[p] b"));
    assert_eq!(app.text("Count of black-pawn"), "1");
}

#[test]
fn a_drop_can_be_a_premove() {
    let fen = "4k3/8/8/8/8/8/8/4K3[N] b - - 0 1";
    let mut app = TestApp::with(&["--variant", "crazyhouse", "--fen", fen, "--computer", "black"]);
    app.press("Pocket white-knight");
    app.click("h1");
    app.until(|app| {
        app.wait(0.5);
        app.game().pgn().contains("2. N@h1")
    });
}

#[test]
fn the_horde_is_taken_to_its_last_pawn() {
    let mut app = TestApp::with(&["--variant", "horde", "--fen", "4k3/8/8/8/8/r7/8/7P w - - 0 1"]);
    app.click("h1 h3 a3 h3");
    assert_eq!(app.until_result(), "0-1");
    assert!(app.status().contains("last of the horde"), "{}", app.status());
}
