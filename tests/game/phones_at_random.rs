//! The host and several phones do things at random, during an evening.

use std::{collections::BTreeMap, fs, net::TcpStream};

use bevy::input::keyboard::Key;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::{
    people_and_phones::{evening, start_lesson},
    phone::Phone,
    test_app::TestApp,
};

const NAMES: [&str; 5] = ["Ai", "Bo", "Cy", "bo", "Dee"];
const PRIVATE: &str = "[White \"Private\"]\n[Black \"Private\"]\n1. h4 {Private} h5 *";

struct Party {
    app: TestApp,
    phones: Vec<Phone>,
    /// The result of each of the evening's games that has had one, by its round.
    results: BTreeMap<String, String>,
}

fn tag(pgn: &str, name: &str) -> Option<String> {
    Some(pgn.split_once(&format!("[{name} \""))?.1.split('"').next()?.into())
}

fn snapshot(app: &mut TestApp, phone: &Phone) -> Option<Value> {
    let (status, body) = app.fetch(phone, "/poll?seat=none");
    (status == 200).then(|| serde_json::from_str(&body).unwrap())
}

impl Party {
    fn press_if_offered(&mut self, button: &str) {
        if self.app.shows(button) && self.app.is_enabled(button) {
            self.app.press(button);
        }
    }

    /// Any phone sends a move for the side whose turn it is, or resigns.
    fn act(&mut self, phone: &Phone, rng: &mut Rng) {
        let Some(shown) = snapshot(&mut self.app, phone) else { return };
        let board = *self.app.game().board();
        let (plies, mover) = (self.app.game().moves().count(), format!("{:?}", board.turn()));
        let owner = self.app.tag(&mover);
        match rng.choice(board.legal_moves()).filter(|_| rng.u8(..4) > 0) {
            Some(chosen) => self.app.act(phone, &shown, json!({ "move": board.uci(chosen) })),
            None => self.app.act(phone, &shown, json!("resign")),
        };
        self.app.settle();
        if self.app.game().moves().count() > plies && !self.app.shows("Back to the game") {
            let name = shown["lobby"]["name"].as_str().unwrap();
            assert!(name.eq_ignore_ascii_case(&owner), "{name} has moved for {owner}");
        }
    }

    fn step(mut self, rng: &mut Rng) -> Self {
        self.app.settle();
        let index = rng.usize(..self.phones.len());
        let phone = self.phones[index].clone();
        match rng.u8(..26) {
            0..4 => _ = self.app.post(&phone, "/join", &json!({ "name": rng.choice(NAMES) })),
            4..12 => self.phones.clone().iter().for_each(|phone| self.act(phone, rng)),
            // Its owner goes home, and someone else comes with another.
            12 => self.phones[index].key = format!("{:032x}", rng.u128(..)),
            13..15 => self
                .press_if_offered(rng.choice(["Allow phone", "Namesake", "Refuse phone"]).unwrap()),
            15 => {
                let path = self.app.folder().join("private.pgn");
                fs::write(&path, PRIVATE).unwrap();
                // A game that is over makes way for the file, and one that goes on waits for it.
                self.app.drop_file(&path);
                self.app.until(|app| app.tag("White") == "Private");
            }
            16 if self.app.shows("Learn") => {
                self.app.press("Learn");
                start_lesson(&mut self.app);
            }
            17..19 => self.press_if_offered("Back to the game"),
            // The host takes a seat over at this screen, or hands it back to its phone.
            24.. => {
                self.press_if_offered(rng.choice(["Near name", "Far name"]).unwrap());
                self.press_if_offered(rng.choice(["Play here", "Own screen"]).unwrap());
                self.app.key(Key::Escape);
            }
            19 => {
                self.app = self.app.restart(&[]);
                self.app.until(|_| TcpStream::connect(&phone.address).is_ok());
            }
            _ => {
                self.app.wait(1.0);
                self.app.ctrl('u');
                self.app.key(Key::Enter);
                if self.app.shows("Dialog title") {
                    self.app.key(Key::Escape);
                }
            }
        }
        self.app.wait(0.5);
        self
    }

    fn check(&mut self) {
        for phone in &self.phones {
            for route in ["/poll?seat=none", "/game.pgn", "/plies"] {
                assert!(!self.app.fetch(phone, route).1.contains("Private"), "{route}");
            }
        }
        let pgn = self.app.game().pgn();
        if let Some(round) = tag(&pgn, "Round").filter(|_| pgn.contains("Chess evening"))
            && self.app.game().result() != "*"
        {
            let earlier = self.results.insert(round, self.app.game().result().into());
            assert!(earlier.is_none_or(|it| it == self.app.game().result()));
        }
    }
}

#[test]
fn a_phone_moves_only_its_owners_men_and_sees_only_its_games_and_each_result_counts_once() {
    let mut finished = 0;
    for seed in 0..3 {
        let (mut app, link) = evening();
        app.key(Key::Escape);
        let phones = Vec::from_iter((1..=4).map(|device| Phone::new(&link, device)));
        for (phone, name) in phones.iter().zip(&NAMES[..3]) {
            app.post(phone, "/join", &json!({ "name": name }));
        }
        // A fourth player keeps the evening, and so the invitation, going for longer.
        app.post(&phones[3], "/join", &json!({ "name": "Eve" }));
        let (mut party, mut rng) =
            (Party { app, phones, results: BTreeMap::new() }, Rng::with_seed(seed));
        for _ in 0..40 {
            party = party.step(&mut rng);
            party.check();
            if party.results.len() == 4 {
                break;
            }
        }

        // A ruling that is still due at the first restart is given before the second.
        let mut app = party.app.restart(&[]);
        app.until(|app| !app.status().starts_with("Checking"));
        let mut app = app.restart(&[]);
        let mut saved = BTreeMap::new();
        for pgn in app.saved_games().iter().filter(|pgn| pgn.contains("Chess evening")) {
            let earlier = saved.insert(tag(pgn, "Round").unwrap(), tag(pgn, "Result").unwrap());
            assert_eq!(earlier, None, "seed {seed} saved a round twice");
        }
        assert!(
            party.results.iter().all(|(round, result)| saved.get(round) == Some(result)),
            "seed {seed}"
        );
        let decided = saved.values().filter(|&result| result != "*").count();
        app.until(|_| TcpStream::connect(&party.phones[0].address).is_ok());
        {
            let shown = snapshot(&mut app, &party.phones[0]).unwrap();
            let rows = shown["lobby"]["evening"]["rows"].as_array().unwrap();
            let points =
                rows.iter().map(|row| row["points"].as_str().unwrap().parse::<usize>().unwrap());
            assert_eq!(points.sum::<usize>(), decided, "seed {seed}");
        }
        finished += decided;
    }
    assert!(finished > 3, "only {finished} games were finished");
}
