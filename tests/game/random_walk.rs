//! A seeded walk through everything that a player can do.

use bevy::{input::keyboard::Key, prelude::*, ui_widgets::Button};
use fastrand::Rng;
use offhand::{Board, GameRequest};

use crate::{command_line::run_with_input, table::Table};

#[test]
fn a_short_walk() {
    walk(1, 300);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_walk() {
    walk(2, 10_000);
}

fn walk(seed: u64, steps: usize) {
    let mut dice = Rng::with_seed(seed);
    let mut table = Table::with(&[
        "--white",
        "Host",
        "--black",
        "Guest",
        "--clock",
        "2+1",
        "--listen",
        "127.0.0.1:0",
    ]);
    let at_first = census(&mut table);
    for step in 1..=steps {
        act(&mut table, &mut dice);
        if step % 25 == 0 {
            check_saved_file(&mut table);
        }
        if step % 300 == 0 {
            let now = census(&mut table);
            assert!(
                now.0 <= at_first.0 && now.1 <= at_first.1,
                "step {step}: {now:?} grew from {at_first:?}"
            );
        }
    }
}

fn act(table: &mut Table, dice: &mut Rng) {
    let mut square = || format!("{}{}", dice.char('a'..='h'), dice.u8(1..=8));
    let (one, other) = (square(), square());
    let board = *table.game().board();
    match (
        dice.u8(..100),
        dice.choice(board.legal_moves()).map(|legal| (board.uci(legal), board.san(legal))),
    ) {
        (..20, Some((uci, _))) => table.click(&format!("{} {}", &uci[..2], &uci[2..4])),
        (..35, Some((uci, _))) => table.drag(&uci[..2], &uci[2..4]),
        (..42, Some((_, san))) => table.type_text(&format!("{san}\n")),
        (..47, _) => table.click(&one),
        (..51, _) => table.drag(&one, &other),
        (..54, _) => table.right_drag(&one, &other),
        (..56, _) => {
            table.grab(&one);
            table.lose_focus();
        }
        (..72, _) => {
            // The clipboard belongs to whoever runs the tests.
            let mut names = table.each::<(Entity, &Name), With<Button>, _>(|(entity, name)| {
                (table.is_displayed(entity)
                    && !name.starts_with("Copy")
                    && name.as_str() != "Paste")
                    .then(|| name.to_string())
            });
            names.sort();
            let name = dice.choice(names).unwrap();
            table.click_at(table.rect(&name).center());
        }
        (..80, _) => table.key(Key::Escape),
        (..88, _) => {
            let keys = [
                Key::Tab,
                Key::Space,
                Key::Enter,
                Key::ArrowLeft,
                Key::ArrowRight,
                Key::Home,
                Key::End,
                Key::F1,
                Key::PageDown,
            ];
            if !table.focused().is_some_and(|name| name.starts_with("Copy") || name == "Paste") {
                table.key(dice.choice(keys).unwrap());
            }
        }
        (..93, _) => {
            table.ctrl(dice.choice(['z', 'z', 'y', 'f', 'n', 'g', 'd', 'r', ',', 'o']).unwrap())
        }
        (..95, _) => table.resize(
            dice.u32(640..1400),
            dice.u32(480..1200),
            dice.choice([1.0, 1.5, 2.0]).unwrap(),
        ),
        _ => table.wait(dice.choice([0.05, 1.0, 5.0, 45.0]).unwrap()),
    }
}

/// Some saved file must replay, through the command line, to the game on the board.
fn check_saved_file(table: &mut Table) {
    table.until(|table| {
        let (game, is_replay) = (table.game(), table.shows("Play from here"));
        let moves = |pgn: &str| pgn.split_once("\n\n").map(|(_, moves)| moves.to_owned());
        let pgn = game.pgn();
        let mut files = table.saved_games().into_iter().filter(|saved| moves(saved) == moves(&pgn));
        let row_end = format!("\t{}\t{}\n", game.result(), table.fen());
        is_replay
            || game.moves().count() == 0
            || files.any(|saved| {
                run_with_input(&["check", "-"], saved.as_bytes()).out.ends_with(&row_end)
            })
    });
}

/// The entities and the images other than glyph atlases, in a fresh game in the usual window.
fn census(table: &mut Table) -> (usize, usize) {
    (0..2).for_each(|_| table.key(Key::Escape));
    table.let_go();
    table.resize(1120, 760, 1.0);
    table.send(GameRequest::start(Board::default()));
    (0..3).for_each(|_| table.wait(1.0));
    let world = table.app.world();
    // Bevy makes an entity for a system, and an atlas for a text size, on first use, and keeps both.
    let entities = table.each::<Entity, Or<(With<Transform>, With<Node>, With<offhand::Position>, With<Observer>)>, _>(Some).len();
    let atlases: usize = world.resource::<bevy::text::FontAtlasSet>().values().map(Vec::len).sum();
    (entities, world.resource::<Assets<Image>>().len() - atlases)
}
