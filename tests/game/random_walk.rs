//! A seeded walk through everything that a player can do.

use std::{io::Write, net::TcpStream};

use bevy::{input::keyboard::Key, prelude::*, ui_widgets::Button};
use fastrand::Rng;
use offhand::{Board, GameRequest};
use serde_json::json;

use crate::{
    command_line::run_with_input,
    guests::{joined, until_shown},
    phone::{Phone, Screen},
    table::Table,
};

const TWO_FRIENDS: [&str; 8] =
    ["--white", "Host", "--black", "Guest", "--clock", "2+1", "--listen", "127.0.0.1:0"];

#[test]
fn a_short_walk() {
    walk(&mut Table::with(&TWO_FRIENDS), 1, 300);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_walk() {
    walk(&mut Table::with(&TWO_FRIENDS), 2, 5_000);
}

#[test]
fn a_walk_with_the_computer() {
    let mut table =
        Table::with(&["--computer", "black", "--level", "1", "--listen", "127.0.0.1:0"]);
    table.click("e2 e4");
    table.until_plies(2);
    wander(&mut table, 3, 100, |_, _| {});
}

#[test]
fn a_walk_through_a_review() {
    let mut table = Table::with(&TWO_FRIENDS);
    table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    table.press("Review");
    table.press("Back");
    wander(&mut table, 4, 100, |_, _| {});
}

#[test]
fn a_walk_through_the_editor() {
    let mut table = Table::with(&TWO_FRIENDS);
    table.play("d4");
    wander(&mut table, 5, 100, |table, dice| {
        if !table.shows("Editor") && dice.bool() {
            table.key(Key::Escape);
            table.ctrl('b');
        }
    });
}

#[test]
fn a_walk_with_a_guest() {
    let (mut table, phone, mut screen) = joined(&[]);
    wander(&mut table, 6, 100, |table, dice| guest_acts(table, &phone, &mut screen, dice));
}

/// Whatever the host has done, a page that is still let in comes to show the game.
fn guest_acts(table: &mut Table, phone: &Phone, screen: &mut Screen, dice: &mut Rng) {
    screen.refresh();
    if screen.latest == "ended" || !table.game().pgn().contains("\"guest 1\"") {
        return;
    }
    until_shown(table, screen, |_| true);
    assert_eq!(screen.latest["moves"].as_array().unwrap().len(), table.game().moves().count());

    let board = *table.game().board();
    let Some(chosen) = dice.choice(board.legal_moves()) else { return };
    let deed =
        json!({ "revision": screen.latest["revision"], "deed": { "move": board.uci(chosen) } });
    // The answer is not waited for, so that the move meets whatever the host does next.
    if let Ok(mut stream) = TcpStream::connect(&phone.address) {
        let _ = stream.write_all(phone.request("POST /act", &deed.to_string()).as_bytes());
        table.settle();
    }
}

/// Each update of the table also checks the pieces' entities against the game.
fn wander(table: &mut Table, seed: u64, steps: usize, mut also: impl FnMut(&mut Table, &mut Rng)) {
    let mut dice = Rng::with_seed(seed);
    for step in 1..=steps {
        also(table, &mut dice);
        act(table, &mut dice);
        if step % 25 == 0 {
            check_saved_file(table);
        }
    }
}

/// Nothing may pile up on the way.
fn walk(table: &mut Table, seed: u64, steps: usize) {
    let at_first = census(table);
    for leg in 0..steps as u64 / 300 {
        wander(table, seed + 1000 * leg, 300, |_, _| {});
        let now = census(table);
        assert!(now.0 <= at_first.0 && now.1 <= at_first.1, "{now:?} grew from {at_first:?}");
    }
}

/// The clipboard and the folders belong to whoever runs the tests.
fn is_out_of_bounds(button: &str) -> bool {
    button.starts_with("Copy") || button.starts_with("Save ") || button == "Paste"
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
            let mut names = table.each::<(Entity, &Name), With<Button>, _>(|(entity, name)| {
                (table.is_displayed(entity) && !is_out_of_bounds(name)).then(|| name.to_string())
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
            if !table.focused().is_some_and(|name| is_out_of_bounds(&name)) {
                table.key(dice.choice(keys).unwrap());
            }
        }
        (..93, _) => table.ctrl(dice.choice(Vec::from_iter("zzyfngdr,ohjekbp".chars())).unwrap()),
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
        let game = table.game();
        let is_never_saved = table.shows("Play from here") || table.shows("Restart drill");
        let moves = |pgn: &str| pgn.split_once("\n\n").map(|(_, moves)| moves.to_owned());
        let pgn = game.pgn();
        let mut files = table.saved_games().into_iter().filter(|saved| moves(saved) == moves(&pgn));
        let row_end = format!("\t{}\t{}\n", game.result(), table.fen());
        is_never_saved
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
