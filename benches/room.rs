//! How long a move takes to reach the opponent's phone, with sixteen live boards and with one.
//!
//! The host is the whole game with no window, and each phone is a socket that reads its snapshots.
#![expect(clippy::unwrap_used, dead_code, reason = "it borrows the tests' table and phone")]

#[path = "../tests/game/phone.rs"]
mod phone;
#[path = "../tests/game/test_app/mod.rs"]
mod test_app;

use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use phone::Phone;
use serde_json::json;
use test_app::TestApp;

/// Few enough that the one board's game does not end first.
const MOVES: usize = 60;

fn median_delay(players: usize) -> Duration {
    let names = Vec::from_iter((0..players).map(|number| format!("Player {number}")));
    let flags = ["--format", "swiss", "--clock", "10", "--invite", "--listen", "127.0.0.1:0"];
    let mut app = TestApp::with(&[&["--evening", &names.join(",")], &flags[..]].concat());
    app.until(|app| !app.text("Link").is_empty());
    let mut phones = Vec::new();
    for (name, device) in names.iter().zip(0..) {
        let phone = Phone::new(&app.text("Link"), device);
        app.post(&phone, "/join", &json!({ "name": name }));
        phones.push((app.serve(|| phone.open("none")), phone));
    }
    app.key(Key::Enter);

    let (mut rng, mut times) = (fastrand::Rng::with_seed(1), Vec::new());
    while times.len() < MOVES {
        app.update();
        for (page, _) in &mut phones {
            page.refresh();
        }
        let (page, phone) = &phones[rng.usize(..players)];
        if page.latest["may_move"] != true {
            continue;
        }
        let (seen, phone) = (page.latest.clone(), phone.clone());
        let chosen = rng.choice(seen["choices"].as_array().unwrap()).unwrap()["uci"].clone();
        let opponent = &seen[if seen["side"] == "white" { "black" } else { "white" }]["name"];
        let (page, _) = &mut phones[names.iter().position(|name| opponent == name).unwrap()];
        let plies = seen["moves"].as_array().unwrap().len();
        times.extend(app.serve(move || {
            let began = Instant::now();
            (phone.act(&seen, json!({ "move": chosen })) == 204).then(|| {
                while page.next()["moves"].as_array().unwrap().len() <= plies {}
                began.elapsed()
            })
        }));
    }
    times.sort();
    times[MOVES / 2]
}

fn main() {
    let [alone, crowded] = [3, 32].map(median_delay);
    let ratio = crowded.div_duration_f32(alone);
    println!("one board: {alone:.1?}; sixteen: {crowded:.1?}, or {ratio:.2} times as long");
}
