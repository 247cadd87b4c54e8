//! Settles each flag fall and resignation (Articles 6.9 and 5.1.2), on the board or off it.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Solver, spawn_search};
use crate::{
    play::{Action, Alarm, Game, GameRequest, Now, Phase, Storage, Waker, loading::GameLeft},
    rules::{Board, Color, Effort, History, Prospect, Score, Scoresheet},
    store::GameId,
};

/// Just under three seconds, which leaves time to draw the result within them.
const PATIENCE: Duration = Duration::from_millis(2_900);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cases>();
    app.add_systems(Update, give_rulings.in_set(Phase::Input));
    app.add_systems(Update, open_cases.in_set(Phase::Follow));
}

#[derive(Resource, Default)]
struct Cases(Vec<Case>);

struct Case {
    question: Question,
    answer: Arc<OnceLock<Prospect>>,
    deadline: Instant,
    /// The game, once another has taken its place on the board.
    departed: Option<Scoresheet>,
}

/// Can `winner` mate from `board`?
#[derive(Clone, Copy, PartialEq)]
struct Question {
    id: GameId,
    board: Board,
    winner: Color,
}

impl Question {
    fn of(id: GameId, sheet: &Scoresheet) -> Option<Self> {
        Some(Self {
            id,
            board: *sheet.board(),
            winner: sheet.provisional_outcome()?.score.winner()?,
        })
    }
}

impl Case {
    /// Each case has its own thread, so that it queues behind nothing.
    fn open(question: Question, Solver(solve): Solver, waker: Waker, now: Instant) -> Self {
        let answer = Arc::new(OnceLock::new());
        let slot = answer.clone();
        spawn_search(move || {
            slot.get_or_init(|| solve(&question.board, question.winner, Effort::Full));
            waker.wake();
        });
        Self { question, answer, deadline: now + PATIENCE, departed: None }
    }

    /// A draw needs proof: without one in time, the material rule stands.
    fn ruling(&self, now: Instant) -> Option<(Score, Option<History>)> {
        let win = Score::Win(self.question.winner);
        match self.answer.get() {
            Some(Prospect::CannotMate) => Some((Score::Draw, None)),
            Some(Prospect::CanMate(line)) => Some((win, Some(line.clone()))),
            Some(Prospect::Undecided) => Some((win, None)),
            None => (now >= self.deadline).then_some((win, None)),
        }
    }
}

fn open_cases(
    game: Res<Game>,
    mut departures: MessageReader<GameLeft>,
    mut cases: ResMut<Cases>,
    solver: Res<Solver>,
    waker: Res<Waker>,
    now: Res<Now>,
    mut alarm: ResMut<Alarm>,
) {
    let on_board = Question::of(game.id, &game.sheet);
    let departed =
        departures.read().map(|left| (Question::of(left.id, &left.sheet), Some(&left.sheet)));
    for (question, departed) in departed.chain([(on_board, None)]) {
        let Some(question) = question else { continue };
        let known = cases
            .0
            .iter()
            .position(|case| case.question == question)
            .map(|index| cases.0.remove(index));
        let case =
            known.unwrap_or_else(|| Case::open(question, solver.clone(), waker.clone(), now.0));
        cases.0.push(Case { departed: departed.cloned(), ..case });
    }
    // What is dropped here was ruled on, or undone.
    cases.0.retain(|case| case.departed.is_some() || Some(case.question) == on_board);
    cases.0.iter().for_each(|case| alarm.ring_by(case.deadline));
}

fn give_rulings(
    mut cases: ResMut<Cases>,
    game: Res<Game>,
    now: Res<Now>,
    storage: Option<Res<Storage>>,
    mut requests: MessageWriter<GameRequest>,
) {
    cases.0.retain_mut(|case| {
        let Some((score, mating_line)) = case.ruling(now.0) else { return true };
        let Some(sheet) = &mut case.departed else {
            // Kept, in case the game leaves the board before the request is handled.
            requests.write(
                GameRequest::from(Action::Rule { score, mating_line }).answering(game.revision()),
            );
            return true;
        };
        sheet.rule(score);
        storage.iter().for_each(|storage| storage.put_away(case.question.id, sheet));
        false
    });
}
