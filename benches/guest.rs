//! How long a move takes to reach the last of the other screens, with twenty watchers on loopback.
//!
//! The host is the whole game with no window, and each screen is a socket that reads its snapshots.
#![expect(clippy::unwrap_used, dead_code, reason = "it borrows the tests' table and phone")]

#[path = "../tests/game/phone.rs"]
mod phone;
#[path = "../tests/game/table/mod.rs"]
mod table;

use std::time::{Duration, Instant};

use phone::Phone;
use serde_json::json;
use table::Table;

const WATCHERS: u32 = 20;
const HALF_MOVES: usize = 60;

fn main() {
    let mut table = Table::with(&["--invite", "--listen", "127.0.0.1:0"]);
    table.until(|table| !table.text("Link").is_empty());
    let phones: Vec<_> =
        (0..=WATCHERS).map(|device| Phone::new(&table.text("Link"), device)).collect();
    let mut screens: Vec<_> = phones.iter().map(Phone::open).collect();
    table.until(|table| !table.shows("Dialog title"));

    let (mut dice, mut times) = (fastrand::Rng::with_seed(1), [Vec::new(), Vec::new()]);
    for ply in 0..HALF_MOVES {
        let board = *table.game().board();
        let (chosen, began) = (dice.choice(board.legal_moves()).unwrap(), Instant::now());
        if ply % 2 == 0 {
            table.send(offhand::GameRequest::play(chosen));
        } else {
            phones[0].act(&screens[0].latest, json!({ "move": board.uci(chosen) }));
        }
        while table.game().moves().count() == ply {
            table.update();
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
