//! The all-time score, rematches and adaptive odds.

use bevy::input::keyboard::Key;

use crate::test_app::{TestApp, add_game};

fn lose(app: &mut TestApp, loser: &str) {
    app.play("e4");
    app.resign(loser);
}

#[test]
fn the_score_comes_from_the_saved_games_whatever_the_case_spacing_and_colours() {
    let mut app = TestApp::with(&["--white", "The Host", "--black", "Gäst"]);
    lose(&mut app, "Black");
    app.until(|app| app.both("score") == ["Tonight 1 · All time 1", "Tonight 0 · All time 0"]);
    app.press("Rematch");
    app.play("e4");
    app.press("Draw");
    app.press("Accept");

    let mut app = app.restart(&["--white", " GÄST", "--black", "the   host "]);
    app.until(|app| app.both("score") == ["Tonight ½ · All time ½", "Tonight 1½ · All time 1½"]);
    let mut app = app.restart(&["--white", "Gäst"]);
    lose(&mut app, "Black");
    assert_eq!(app.both("score"), ["", ""]);
}

#[test]
fn a_rematch_swaps_colours_and_leaves_odds_and_clocks_with_the_person() {
    let choices =
        "white = 'Host'\nblack = 'Guest'\nwhite-clock = '1'\nblack-clock = '5'\nodds = 'queen'";
    let mut app = TestApp::prepared(
        |folder| std::fs::write(folder.join("settings.toml"), choices).unwrap(),
        &[],
    );
    app.ctrl('n');
    app.key(Key::Enter);
    lose(&mut app, "White");
    app.press("Rematch");
    assert_eq!([app.both("name"), app.both("clock")], [["Guest", "Host"], ["5:00", "1:00"]]);
    assert_eq!(app.placement(), "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

#[test]
fn a_click_aimed_at_a_button_as_the_game_ends_starts_no_rematch() {
    let mut app = TestApp::with(&["--clock", "1"]);
    app.play("e4 e5");
    let aim = app.rect("Resign").center();
    app.wait(60.0);
    assert_eq!(app.until_result(), "0-1");
    assert!(app.rect("Rematch").contains(aim));
    app.wait(0.4);
    app.click_at(aim);
    assert_eq!(app.moves(), "e4 e5");
    app.wait(1.0);
    app.click_at(aim);
    assert_eq!(app.moves(), "");
}

#[test]
fn adaptive_odds_step_toward_the_loser_across_rematches_and_restarts() {
    let mut app = TestApp::new();
    app.new_game_unfolded();
    app.fill("White's name", "Host");
    app.fill("Black's name", "Guest");
    app.press("Odds Adaptive");
    app.until(|app| app.text("Summary").contains("An even game."));
    app.press("Play");

    let rematch_after_loss_by = |app: &mut TestApp, loser: &str| {
        lose(app, if app.text("Near name") == loser { "White" } else { "Black" });
        app.press("Rematch");
        app.text("Detail")
    };
    for given in ["f-pawn", "queen's knight", "queen's rook", "queen", "queen"] {
        assert_eq!(
            rematch_after_loss_by(&mut app, "Guest"),
            format!("Host plays without the {given}.")
        );
    }
    rematch_after_loss_by(&mut app, "Host");

    let mut app = app.restart(&[]);
    app.new_game_unfolded();
    app.until(|app| {
        app.text("Summary")
            .starts_with("Host leads Guest 5–1. Host plays without the queen's rook.")
    });
    app.press("Play");
    let steps: Vec<_> = (0..4).map(|_| rematch_after_loss_by(&mut app, "Host")).collect();
    assert_eq!(
        steps[1..],
        ["Host plays without the f-pawn.", "", "Guest plays without the f-pawn."]
    );
}

#[test]
fn tonights_score_leaves_out_old_games_and_neither_counts_a_set_up_position() {
    let names = ["--white", "Host", "--black", "Guest"];
    let old = "[White \"Host\"] [Black \"Guest\"] 1. e4 1-0";
    let mut app =
        TestApp::prepared(|folder| add_game(folder, "2020-01-01_200000_000_0.pgn", old), &names);
    for start in ["--fen=4k3/p7/8/8/8/8/4P3/4K3 w - -", "--chess960=0"] {
        app = app.restart(&[&names[..], &[start]].concat());
        lose(&mut app, "Black");
    }
    app.until_saved();
    app.until(|app| app.text("Near score") == "Tonight 1 · All time 2");
}

#[test]
fn a_double_click_on_rematch_presses_nothing_else() {
    let mut app = TestApp::new();
    let aim = app.rect("Resign").center();
    lose(&mut app, "White");
    (0..2).for_each(|_| app.click_at(aim));
    assert_eq!(app.status(), "White to move: ");
    app.wait(1.0);
    app.click_at(aim);
    assert_eq!(app.text("Headline"), "Who resigns?");
}

#[test]
fn a_right_to_left_name_is_set_apart_on_the_screen_but_not_in_the_file() {
    let mut app = TestApp::with(&["--white", "דנה", "--black", "سمير"]);
    lose(&mut app, "Black");
    assert_eq!(app.text("Headline"), "\u{2068}דנה\u{2069} wins");
    assert!(!app.game().pgn().contains('\u{2068}'));
}
