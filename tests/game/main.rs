//! One test binary, so that Bevy links once: a harness, then a file for each behaviour.
#![expect(clippy::unwrap_used, reason = "a test that cannot go on has failed")]

mod autosave;
mod browser;
mod clocks;
mod command_line;
mod computer;
mod details;
mod drills;
mod editor;
mod endings;
#[cfg(unix)]
mod engines;
mod evening;
mod explanations;
mod far_guests;
mod features;
mod fog;
mod games_list;
mod guest_guards;
mod guest_routes;
mod guests;
mod head_to_head;
mod keyboard;
mod languages;
mod layers;
mod layout;
mod lessons;
mod looking_back;
mod lost_work;
mod mouse;
mod new_game;
mod opening;
mod oracle;
mod other_peoples_work;
mod page_script;
mod people;
mod people_and_phones;
mod phone;
mod phones_at_random;
mod pictures;
mod privacy;
mod puzzles;
mod random_walk;
mod real_window;
mod requests;
mod review;
mod review_cases;
mod room;
#[cfg(target_os = "linux")]
mod screen_reader;
mod seats;
mod settings;
mod simul;
mod special_moves;
mod teams;
mod test_app;
mod uci;
mod variants;
mod variations;

use std::path::{Path, PathBuf};

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}
