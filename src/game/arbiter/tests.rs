//! Late and stale answers, from a solver that answers only when told to.

use std::{
    fs,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::solver::Solver;
use crate::{
    game::{self, Action, Game, Launch, OfferKind, Source},
    platform,
    rules::{Board, Color, Effort, Score, Winnability},
    storage::DataFolder,
};

const TIMEOUT: Duration = Duration::from_secs(60);

/// A full search under way, which ends when its answer is sent.
struct Search {
    board: Board,
    answer: mpsc::Sender<Winnability>,
}

struct ArbiterApp {
    app: App,
    searches: mpsc::Receiver<Search>,
    began: Instant,
    folder: tempfile::TempDir,
}

impl ArbiterApp {
    /// Returned with the search of the starting position, which occupies the full-search worker.
    fn new() -> (Self, Search) {
        let (started, searches) = mpsc::channel();
        let started = Mutex::new(started);
        let solve = move |&board: &Board, _: Color, effort| {
            let (answer, answered) = mpsc::channel();
            let is_asked = effort == Effort::Full
                && started.lock().unwrap().send(Search { board, answer }).is_ok();
            is_asked.then(|| answered.recv().ok()).flatten().unwrap_or(Winnability::Undecided)
        };
        let (mut app, folder) = (App::new(), tempfile::tempdir().unwrap());
        app.insert_resource(Solver(Arc::new(solve)));
        app.insert_resource(Launch { folder: Some(DataFolder(folder.path().into())), ..default() });
        app.add_plugins((MinimalPlugins, platform::plugin, game::plugin));
        let mut arbiter = Self { app, searches, began: Instant::now(), folder };
        arbiter.set_time(0.0);
        let first = arbiter.next_search();
        (arbiter, first)
    }

    fn game(&self) -> &Game {
        self.app.world().resource()
    }

    fn ask(&mut self, action: Action) {
        self.app.world_mut().write_message(action.by(Source::Program));
        (0..2).for_each(|_| self.app.update());
    }

    fn play(&mut self, moves: &str) {
        moves
            .split(' ')
            .for_each(|text| self.ask(Action::Play(self.game().board().parse_move(text).unwrap())));
    }

    fn set_time(&mut self, seconds: f64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualInstant(
            self.began + Duration::from_secs_f64(seconds),
        ));
        (0..2).for_each(|_| self.app.update());
    }

    fn next_search(&mut self) -> Search {
        let began = Instant::now();
        loop {
            match self.searches.recv_timeout(Duration::from_millis(1)) {
                Ok(search) => return search,
                Err(_) => assert!(began.elapsed() < TIMEOUT),
            }
            self.app.update();
        }
    }

    /// Answers for both sides.
    fn prove_dead(&mut self, search: Search) {
        search.answer.send(Winnability::CannotMate).unwrap();
        self.next_search().answer.send(Winnability::CannotMate).unwrap();
    }

    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < TIMEOUT);
            thread::sleep(Duration::from_millis(1));
            self.app.update();
        }
    }

    fn saved(&self) -> String {
        let files = fs::read_dir(self.folder.path().join("games")).into_iter().flatten();
        files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect()
    }
}

#[test]
fn moves_never_wait_and_searches_do_not_pile_up() {
    let (mut arbiter, first) = ArbiterApp::new();
    arbiter.play("e4 e5 Nf3 Nc6 Bb5");
    drop(first);
    assert_eq!(arbiter.next_search().board, *arbiter.game().board());
}

#[test]
fn a_late_answer_ends_the_game_if_its_position_is_still_in_it() {
    let (mut arbiter, first) = ArbiterApp::new();
    arbiter.play("e4 e5");
    arbiter.prove_dead(first);
    arbiter.until(|arbiter| arbiter.game().result() != "*");
    assert_eq!((arbiter.game().result(), arbiter.game().moves().count()), ("1/2-1/2", 2));
}

#[test]
fn a_stale_answer_is_dropped() {
    let (mut arbiter, first) = ArbiterApp::new();
    arbiter.play("e4");
    drop(first);
    let after_e4 = arbiter.next_search();
    arbiter.ask(Action::Undo);
    arbiter.play("d4");
    arbiter.prove_dead(after_e4);
    // The worker takes the next position only once its verdict has been heard.
    arbiter.next_search();
    assert_eq!(arbiter.game().result(), "*");
}

#[test]
fn a_ruling_queues_behind_no_other_search() {
    let (mut arbiter, _still_running) = ArbiterApp::new();
    arbiter.ask(Action::Resign(Color::White));
    assert_eq!(arbiter.game().result(), "*");
    arbiter.next_search().answer.send(Winnability::CannotMate).unwrap();
    arbiter.until(|arbiter| arbiter.game().result() == "1/2-1/2");
}

#[test]
fn a_ruling_waits_for_its_search_however_long_that_takes_and_does_not_change() {
    let (mut arbiter, first) = ArbiterApp::new();
    arbiter.ask(Action::Resign(Color::White));
    let ruling = arbiter.next_search();
    arbiter.set_time(600.0);
    assert_eq!(arbiter.game().result(), "*");
    ruling.answer.send(Winnability::Undecided).unwrap();
    arbiter.until(|arbiter| arbiter.game().result() == "0-1");

    first.answer.send(Winnability::CannotMate).unwrap();
    arbiter.ask(Action::Rule(Score::Draw, Vec::new()));
    arbiter.ask(Action::DeclareDead(Board::default()));
    assert_eq!(arbiter.game().result(), "0-1");
}

#[test]
fn an_undone_resignation_is_not_ruled_on() {
    let (mut arbiter, _still_running) = ArbiterApp::new();
    arbiter.ask(Action::Resign(Color::White));
    let ruling = arbiter.next_search();
    arbiter.ask(Action::Undo);
    arbiter.set_time(10.0);

    // Had the material rule been applied meanwhile, redo would bring back a final 0-1.
    arbiter.ask(Action::Redo);
    assert_eq!(
        (arbiter.game().result(), arbiter.app.world().resource::<game::View>().is_live()),
        ("*", false)
    );
    ruling.answer.send(Winnability::CannotMate).unwrap();
    arbiter.until(|arbiter| arbiter.game().result() == "1/2-1/2");
}

#[test]
fn undo_and_redo_start_no_second_search_of_one_position() {
    let (mut arbiter, still_running) = ArbiterApp::new();
    arbiter.ask(Action::Resign(Color::White));
    let ruling = arbiter.next_search();
    for _ in 0..8 {
        arbiter.ask(Action::Undo);
        arbiter.ask(Action::Redo);
    }
    drop((ruling, still_running));
    arbiter.until(|arbiter| arbiter.game().result() == "0-1");

    arbiter.ask(Action::Undo);
    arbiter.play("e4");
    assert_eq!(arbiter.next_search().board, *arbiter.game().board(), "nothing else was waiting");
}

#[test]
fn a_ruling_reaches_its_own_file_after_a_rematch() {
    let (mut arbiter, _still_running) = ArbiterApp::new();
    arbiter.play("e4");
    arbiter.ask(Action::Resign(Color::Black));
    let ruling = arbiter.next_search();
    arbiter.ask(Action::Offer(OfferKind::Rematch));
    arbiter.play("d4");
    arbiter.until(|arbiter| {
        arbiter.saved().contains("[OffhandProvisionalResult \"1-0\"]")
            && arbiter.saved().contains("1. d4 *")
    });

    ruling.answer.send(Winnability::CannotMate).unwrap();
    arbiter.until(|arbiter| {
        arbiter.saved().contains("but White cannot mate by any legal moves.} 1/2-1/2")
    });
    assert!(arbiter.app.world().resource::<game::View>().is_live());
    let latest = fs::read_to_string(arbiter.folder.path().join("latest")).unwrap();
    assert!(
        fs::read_to_string(arbiter.folder.path().join("games").join(latest))
            .unwrap()
            .contains("1. d4 *")
    );
}
