//! Settles each flag fall and resignation (Articles 6.9 and 5.1.2), at every table.

use bevy::prelude::*;

use super::solver::Solver;
use crate::{
    game::{
        request::{Action, GameRequest, Source},
        roles::Watched,
        table::{Mode, Table},
    },
    platform::{Phase, Worker},
    rules::{Board, Color, Effort, Move, SOLVER_STACK, Score, Winnability},
};

/// How many answers are kept, so that undo and redo search nothing again.
const CACHE_SIZE: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rulings>();
    app.add_systems(Update, give_rulings.in_set(Phase::Follow));
}

/// Can `winner` mate from `board`?
#[derive(Clone, Copy, PartialEq)]
struct Question {
    board: Board,
    winner: Color,
}

impl Question {
    fn of(table: &Table) -> Option<Self> {
        let outcome = table.sheet.provisional_outcome().filter(|_| table.mode == Mode::Playing)?;
        Some(Self { board: *table.board(), winner: outcome.score.winner()? })
    }
}

#[derive(Resource)]
struct Rulings {
    cache: Vec<(Question, Winnability)>,
    worker: Worker<Question, (Question, Winnability)>,
}

impl FromWorld for Rulings {
    fn from_world(world: &mut World) -> Self {
        let Solver(solve) = world.resource::<Solver>().clone();
        let work = move |question: Question, _: &_| {
            (question, solve(&question.board, question.winner, Effort::Full))
        };
        let worker = Worker::new(world, "rulings", work).with_stack(SOLVER_STACK);
        Self { cache: Vec::new(), worker }
    }
}

impl Rulings {
    /// The score, with a line in which the winner mates if one is known.
    fn ruling(&self, question: Question) -> Option<(Score, Vec<Move>)> {
        let (_, winnability) = self.cache.iter().find(|(known, _)| *known == question)?;
        let line =
            if let Winnability::CanMate(line) = winnability { line.clone() } else { Vec::new() };
        Some((winnability.score(question.winner), line))
    }
}

/// One search runs at a time, and the watched table goes first.
fn give_rulings(
    tables: Query<(Entity, &Table, Has<Watched>)>,
    mut rulings: ResMut<Rulings>,
    mut requests: MessageWriter<GameRequest>,
) {
    let answers = rulings.worker.answers();
    rulings.cache.splice(..0, answers);
    rulings.cache.truncate(CACHE_SIZE);

    let mut next = None;
    for (entity, table, is_watched) in &tables {
        let Some(question) = Question::of(table) else { continue };
        if let Some((score, line)) = rulings.ruling(question) {
            let rule = Action::Rule(score, line).by(Source::Program);
            requests.write(rule.at(entity).for_position_at(table.revision()));
        } else if is_watched || next.is_none() {
            next = Some(question);
        }
    }
    if let Some(question) = next.filter(|_| !rulings.worker.is_busy()) {
        rulings.worker.ask(question);
    }
}
