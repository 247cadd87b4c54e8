//! A seeded walk through everything that a player can do.

use std::{io::Write, net::TcpStream};

use bevy::{input::keyboard::Key, prelude::*, ui_widgets::Button};
use fastrand::Rng;
use offhand::{Board, GameRequest};
use serde_json::json;

use crate::{
    command_line::run_with_input,
    guests::{joined, until_shown},
    languages::alone,
    phone::{Phone, Updates},
    test_app::TestApp,
};

const TWO_FRIENDS: [&str; 6] = ["--white", "Host", "--black", "Guest", "--clock", "2+1"];

/// With a public URL of its own, no stray click can start a tunnel.
fn on_loopback(flags: &[&str]) -> TestApp {
    TestApp::with(
        &[flags, &["--listen", "127.0.0.1:0", "--public-url", "https://chess.invalid"]].concat(),
    )
}

#[test]
fn a_short_walk() {
    alone(|| {
        walk(&mut on_loopback(&TWO_FRIENDS), 1, 300);
    });
}

#[test]
#[ignore = "takes minutes"]
fn a_long_walk() {
    alone(|| {
        walk(&mut on_loopback(&TWO_FRIENDS), 2, 5_000);
    });
}

#[test]
fn a_walk_with_the_computer() {
    alone(|| {
        let mut app = on_loopback(&["--computer", "black", "--level", "1"]);
        app.click("e2 e4");
        app.until_plies(2);
        take_steps(&mut app, 3, 100, |_, _| {});
    });
}

#[test]
fn a_walk_through_a_review() {
    alone(|| {
        let mut app = on_loopback(&TWO_FRIENDS);
        app.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
        app.press("Review");
        app.press("Back");
        take_steps(&mut app, 4, 100, |_, _| {});
    });
}

#[test]
fn a_walk_through_the_editor() {
    alone(|| {
        let mut app = on_loopback(&TWO_FRIENDS);
        app.play("d4");
        take_steps(&mut app, 5, 100, |app, rng| {
            if !app.shows("Editor") && rng.bool() {
                app.key(Key::Escape);
                app.ctrl('b');
            }
        });
    });
}

#[test]
fn a_walk_with_a_guest() {
    alone(|| {
        let (mut app, phone, mut stream) = joined(&["--public-url", "https://chess.invalid"]);
        take_steps(&mut app, 6, 100, |app, rng| guest_acts(app, &phone, &mut stream, rng));
    });
}

/// Whatever the host has done, a page that is still let in comes to show the game.
fn guest_acts(app: &mut TestApp, phone: &Phone, stream: &mut Updates, rng: &mut Rng) {
    stream.refresh();
    if stream.latest == "ended" || !app.game().pgn().contains("\"guest 1\"") {
        return;
    }
    until_shown(app, stream, |_| true);
    // The guest's last move may have arrived since.
    if stream.latest["revision"]["game"] == app.game().revision() {
        assert_eq!(stream.latest["moves"].as_array().unwrap().len(), app.game().moves().count());
    }

    let board = *app.game().board();
    let Some(chosen) = rng.choice(board.legal_moves()) else { return };
    let action =
        json!({ "revision": stream.latest["revision"], "deed": { "move": board.uci(chosen) } });
    // The answer is not waited for, so that the move meets whatever the host does next.
    if let Ok(mut stream) = TcpStream::connect(&phone.address) {
        let _ = stream.write_all(phone.request("POST /act", &action.to_string()).as_bytes());
        app.settle();
    }
}

/// Each update of the table also checks the pieces' entities against the game.
fn take_steps(
    app: &mut TestApp,
    seed: u64,
    steps: usize,
    mut also: impl FnMut(&mut TestApp, &mut Rng),
) {
    // The game's own draws, such as a Chess960 start, are made on this thread.
    fastrand::seed(seed);
    let mut rng = Rng::with_seed(seed);
    for step in 1..=steps {
        also(app, &mut rng);
        act(app, &mut rng);
        if step % 25 == 0 {
            check_saved_file(app);
        }
    }
}

/// Nothing may pile up on the way.
fn walk(app: &mut TestApp, seed: u64, steps: usize) {
    let at_first = count_entities_and_images(app);
    for leg in 0..steps as u64 / 300 {
        take_steps(app, seed + 1000 * leg, 300, |_, _| {});
        let now = count_entities_and_images(app);
        // An icon is drawn when it is first shown, and an evening's table has twelve lines at most.
        assert!(
            now.0 <= at_first.0 + 100 && now.1 <= at_first.1 + 40,
            "{now:?} grew from {at_first:?}"
        );
        // Those in use, and the spare ones.
        assert!(atlases(app) < 60, "there are {} glyph atlases", atlases(app));
    }
}

/// The clipboard and the folders belong to whoever runs the tests.
fn is_out_of_bounds(button: &str) -> bool {
    button.starts_with("Copy") || button.starts_with("Save ") || button == "Paste"
}

fn act(app: &mut TestApp, rng: &mut Rng) {
    let mut square = || format!("{}{}", rng.char('a'..='h'), rng.u8(1..=8));
    let (one, other) = (square(), square());
    let board = *app.game().board();
    match (
        rng.u8(..100),
        rng.choice(board.legal_moves()).map(|legal| (board.uci(legal), board.san(legal))),
    ) {
        (..20, Some((uci, _))) => app.click(&format!("{} {}", &uci[..2], &uci[2..4])),
        (..35, Some((uci, _))) => app.drag(&uci[..2], &uci[2..4]),
        (..42, Some((_, san))) => app.type_text(&format!("{san}\n")),
        (..47, _) => app.click(&one),
        (..51, _) => app.drag(&one, &other),
        (..54, _) => app.right_drag(&one, &other),
        (..56, _) => {
            app.grab(&one);
            app.lose_focus();
        }
        (..72, _) => {
            let mut names = app.each::<(Entity, &Name), With<Button>, _>(|(entity, name)| {
                (app.is_displayed(entity) && !is_out_of_bounds(name)).then(|| name.to_string())
            });
            names.sort();
            let name = rng.choice(names).unwrap();
            app.click_at(app.rect(&name).center());
        }
        (..80, _) => app.key(Key::Escape),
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
            if !app.focused().is_some_and(|name| is_out_of_bounds(&name)) {
                app.key(rng.choice(keys).unwrap());
            }
        }
        (..93, _) => app.ctrl(rng.choice(Vec::from_iter("zzyfngdr,ohjekbp".chars())).unwrap()),
        (..95, _) => {
            app.resize(rng.u32(640..1400), rng.u32(480..1200), rng.choice([1.0, 1.5, 2.0]).unwrap())
        }
        _ => app.wait(rng.choice([0.05, 1.0, 5.0, 45.0]).unwrap()),
    }
}

/// Some saved file must replay, through the command line, to the game on the board.
fn check_saved_file(app: &mut TestApp) {
    // Only the panel tells what kind of game it is, and a dialog may be open over a full screen.
    for _ in 0..2 {
        if !app.shows("Panel") {
            app.key(Key::Escape);
        }
    }
    app.until(|app| {
        let game = app.game();
        let is_never_saved =
            app.shows("Annotate") && !app.shows("Rematch") || app.shows("Back to the game");
        let moves = |pgn: &str| pgn.split_once("\n\n").map(|(_, moves)| moves.to_owned());
        let pgn = game.pgn();
        let mut files = app.saved_games().into_iter().filter(|saved| moves(saved) == moves(&pgn));
        let row_end = format!("\t{}\t{}\n", game.result(), app.fen());
        is_never_saved
            || game.moves().count() == 0
            || files.any(|saved| {
                run_with_input(&["check", "-"], saved.as_bytes()).out.ends_with(&row_end)
            })
    });
}

/// The entities and the images other than glyph atlases, in a fresh game in the usual window.
fn count_entities_and_images(app: &mut TestApp) -> (usize, usize) {
    (0..2).for_each(|_| app.key(Key::Escape));
    app.let_go();
    app.resize(1120, 760, 1.0);
    app.send(GameRequest::start(Board::default()));
    (0..3).for_each(|_| app.wait(1.0));
    let world = app.bevy.world();
    // Bevy makes an entity for a system on its first use, and keeps it.
    let entities = app.each::<Entity, Or<(With<Transform>, With<Node>, With<offhand::Position>, With<Observer>)>, _>(Some).len();
    (entities, world.resource::<Assets<Image>>().len() - atlases(app))
}

fn atlases(app: &TestApp) -> usize {
    app.bevy.world().resource::<bevy::text::FontAtlasSet>().values().map(Vec::len).sum()
}

#[test]
fn the_same_actions_again_make_no_more_glyph_atlases() {
    let mut app = on_loopback(&TWO_FRIENDS);
    let mut round = || {
        app.click("e2 e4");
        (0..2).for_each(|_| app.key(Key::Space));
        app.ctrl('z');
        app.ctrl('n');
        app.key(Key::Escape);
        let sheets = app.bevy.world().resource::<bevy::text::FontAtlasSet>();
        std::collections::HashSet::<_>::from_iter(sheets.keys().copied())
    };
    let after_warm_up = (0..2).map(|_| round()).last().unwrap();
    assert_eq!((0..3).map(|_| round()).last().unwrap(), after_warm_up);
}
