//! How long a move takes to reach the last of the other screens, with twenty watchers on loopback.
//!
//! The host is the whole game with no window, and each screen is a socket that reads its snapshots.
#![expect(clippy::unwrap_used, dead_code, reason = "it borrows the tests' table and phone")]

#[path = "../tests/game/phone.rs"]
mod phone;
#[path = "../tests/game/test_app/mod.rs"]
mod test_app;

use std::time::{Duration, Instant};

use phone::Phone;
use serde_json::json;
use test_app::TestApp;

const WATCHERS: u32 = 20;
const HALF_MOVES: usize = 60;

fn main() {
    let mut app = TestApp::with(&["--invite", "--listen", "127.0.0.1:0"]);
    app.until(|app| !app.text("Link").is_empty());
    let phones: Vec<_> =
        (0..=WATCHERS).map(|device| Phone::new(&app.text("Link"), device)).collect();
    // Watchers without a name would share one address's allowance of requests.
    for (number, watcher) in phones.iter().enumerate().skip(1) {
        assert_eq!(
            app.post(watcher, "/join", &json!({ "name": format!("Watcher {number}") })).0,
            204
        );
    }
    let mut screens: Vec<_> = phones.iter().map(|phone| app.visit(phone)).collect();
    app.until(|app| !app.shows("Dialog title"));

    let (mut rng, mut times) = (fastrand::Rng::with_seed(1), [Vec::new(), Vec::new()]);
    for ply in 0..HALF_MOVES {
        let board = *app.game().board();
        let (chosen, began) = (rng.choice(board.legal_moves()).unwrap(), Instant::now());
        if ply % 2 == 0 {
            app.send(offhand::GameRequest::play(chosen));
        } else {
            app.act(&phones[0], &screens[0].latest, json!({ "move": board.uci(chosen) }));
        }
        while app.game().moves().count() == ply {
            app.update();
        }
        for screen in &mut screens {
            while screen.next()["moves"].as_array().unwrap().len() <= ply {}
        }
        times[ply % 2].push(began.elapsed());
    }
    for (mover, mut times) in ["the host", "the guest"].into_iter().zip(times) {
        times.sort();
        let (median, worst): (Duration, _) = (times[times.len() / 2], times[times.len() - 1]);
        println!("a move by {mover}: {median:.1?} at the median, {worst:.1?} at worst");
    }
}
