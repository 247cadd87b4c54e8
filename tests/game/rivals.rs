//! The all-time score, rematches and adaptive odds.

use bevy::input::keyboard::Key;

use crate::table::{Table, add_game};

fn lose(table: &mut Table, loser: &str) {
    table.play("e4");
    table.resign(loser);
}

#[test]
fn the_score_comes_from_the_saved_games_whatever_the_case_spacing_and_colours() {
    let mut table = Table::with(&["--white", "The Host", "--black", "Gäst"]);
    lose(&mut table, "Black");
    table
        .until(|table| table.both("score") == ["Tonight 1 · All time 1", "Tonight 0 · All time 0"]);
    table.press("Rematch");
    table.play("e4");
    table.press("Draw");
    table.press("Accept");

    let mut table = table.restart(&["--white", " GÄST", "--black", "the   host "]);
    table.until(|table| {
        table.both("score") == ["Tonight ½ · All time ½", "Tonight 1½ · All time 1½"]
    });
    let mut table = table.restart(&["--white", "Gäst"]);
    lose(&mut table, "Black");
    assert_eq!(table.both("score"), ["", ""]);
}

#[test]
fn a_rematch_swaps_colours_and_leaves_odds_and_clocks_with_the_person() {
    let choices =
        "white = 'Host'\nblack = 'Guest'\nwhite-clock = '1'\nblack-clock = '5'\nodds = 'queen'";
    let mut table = Table::prepared(
        |folder| std::fs::write(folder.join("settings.toml"), choices).unwrap(),
        &[],
    );
    table.ctrl('n');
    table.key(Key::Enter);
    lose(&mut table, "White");
    table.press("Rematch");
    assert_eq!([table.both("name"), table.both("clock")], [["Guest", "Host"], ["5:00", "1:00"]]);
    assert_eq!(table.placement(), "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

#[test]
fn a_click_aimed_at_a_button_as_the_game_ends_starts_no_rematch() {
    let mut table = Table::with(&["--clock", "1"]);
    table.play("e4 e5");
    let aim = table.rect("Resign").center();
    table.wait(60.0);
    table.until_result();
    assert!(table.rect("Rematch").contains(aim));
    table.wait(0.4);
    table.click_at(aim);
    assert_eq!(table.moves(), "e4 e5");
    table.wait(1.0);
    table.click_at(aim);
    assert_eq!(table.moves(), "");
}

#[test]
fn adaptive_odds_step_toward_the_loser_across_rematches_and_restarts() {
    let mut table = Table::new();
    table.press("New game");
    table.fill("White's name", "Host");
    table.fill("Black's name", "Guest");
    table.press("Odds Adaptive");
    table.until(|table| table.text("Summary").contains("An even game."));
    table.press("Play");

    let rematch_after_loss_by = |table: &mut Table, loser: &str| {
        lose(table, if table.text("Near name") == loser { "White" } else { "Black" });
        table.press("Rematch");
        table.text("Detail")
    };
    for given in ["f-pawn", "queen's knight", "queen's rook", "queen", "queen"] {
        assert_eq!(
            rematch_after_loss_by(&mut table, "Guest"),
            format!("Host plays without the {given}.")
        );
    }
    rematch_after_loss_by(&mut table, "Host");

    let mut table = table.restart(&[]);
    table.press("New game");
    table.until(|table| {
        table
            .text("Summary")
            .starts_with("Host leads Guest 5–1. Host plays without the queen's rook.")
    });
    table.press("Play");
    let steps: Vec<_> = (0..4).map(|_| rematch_after_loss_by(&mut table, "Host")).collect();
    assert_eq!(
        steps[1..],
        ["Host plays without the f-pawn.", "", "Guest plays without the f-pawn."]
    );
}

#[test]
fn tonights_score_leaves_out_old_games_and_neither_counts_a_set_up_position() {
    let names = ["--white", "Host", "--black", "Guest"];
    let old = "[White \"Host\"] [Black \"Guest\"] 1. e4 1-0";
    let mut table =
        Table::prepared(|folder| add_game(folder, "2020-01-01_200000_000_0.pgn", old), &names);
    for start in ["--fen=4k3/p7/8/8/8/8/4P3/4K3 w - -", "--chess960=0"] {
        table = table.restart(&[&names[..], &[start]].concat());
        lose(&mut table, "Black");
    }
    table.until_saved();
    table.until(|table| table.text("Near score") == "Tonight 1 · All time 2");
}

#[test]
fn a_double_click_on_rematch_presses_nothing_else() {
    let mut table = Table::new();
    let aim = table.rect("Resign").center();
    lose(&mut table, "White");
    (0..2).for_each(|_| table.click_at(aim));
    assert_eq!(table.status(), "White to move: ");
    table.wait(1.0);
    table.click_at(aim);
    assert_eq!(table.text("Headline"), "Who resigns?");
}
