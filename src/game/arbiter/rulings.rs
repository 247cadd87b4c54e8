//! Settles each flag fall and resignation (Articles 6.9 and 5.1.2), on the board or off it.

use bevy::prelude::*;

use super::solver::Solver;
use crate::{
    game::{
        event::GameEvent,
        request::{Action, GameRequest, Source},
        state::{Game, Mode},
        storage::Storage,
    },
    platform::{Phase, Worker},
    record::Scoresheet,
    rules::{Board, Color, Effort, Move, SOLVER_STACK, Score, Winnability},
    storage::GameId,
};

/// How many answers are kept, so that undo and redo search nothing again.
const CACHE_SIZE: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingRulings>();
    app.add_systems(Update, (queue_rulings, search, give_rulings).chain().in_set(Phase::Follow));
}

/// Can `winner` mate from `board`?
#[derive(Clone, Copy, PartialEq)]
struct Question {
    board: Board,
    winner: Color,
}

impl Question {
    fn of(sheet: &Scoresheet) -> Option<Self> {
        Some(Self { board: *sheet.board(), winner: sheet.provisional_outcome()?.score.winner()? })
    }
}

/// The results that wait for a ruling.
#[derive(Resource)]
pub(crate) struct PendingRulings {
    on_board: Option<Question>,
    off_board: Vec<(GameId, Box<Scoresheet>)>,
    cache: Vec<(Question, Winnability)>,
    worker: Worker<Question, (Question, Winnability)>,
}

impl FromWorld for PendingRulings {
    fn from_world(world: &mut World) -> Self {
        let Solver(solve) = world.resource::<Solver>().clone();
        let work = move |question: Question, _: &_| {
            (question, solve(&question.board, question.winner, Effort::Full))
        };
        let worker = Worker::new(world, "rulings", work).with_stack(SOLVER_STACK);
        Self { on_board: None, off_board: Vec::new(), cache: Vec::new(), worker }
    }
}

impl PendingRulings {
    /// Takes the case of a game that is off the board, if it has one.
    pub(in crate::game) fn add_off_board(&mut self, id: GameId, sheet: Box<Scoresheet>) {
        self.off_board.retain(|&(known, _)| known != id);
        if sheet.provisional_outcome().is_some() {
            self.off_board.push((id, sheet));
        }
    }

    /// The score, with a line in which the winner mates if one is known.
    fn ruling(&self, question: Question) -> Option<(Score, Vec<Move>)> {
        let (_, winnability) = self.cache.iter().find(|(known, _)| *known == question)?;
        let line =
            if let Winnability::CanMate(line) = winnability { line.clone() } else { Vec::new() };
        Some((winnability.score(question.winner), line))
    }
}

fn queue_rulings(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    mut rulings: ResMut<PendingRulings>,
) {
    for event in events.read() {
        if let GameEvent::Left(id, sheet) = event {
            rulings.add_off_board(*id, sheet.clone());
        }
    }
    rulings.on_board = Question::of(&game.sheet).filter(|_| game.mode == Mode::Playing);
}

/// One search runs at a time, and the game on the board goes first.
fn search(mut rulings: ResMut<PendingRulings>) {
    let answers = rulings.worker.answers();
    rulings.cache.splice(..0, answers);
    rulings.cache.truncate(CACHE_SIZE);

    let off_board = rulings.off_board.iter().filter_map(|(_, sheet)| Question::of(sheet));
    let mut questions = rulings.on_board.into_iter().chain(off_board);
    let next = questions.find(|&question| rulings.ruling(question).is_none());
    drop(questions);
    if let Some(question) = next
        && !rulings.worker.is_busy()
    {
        rulings.worker.ask(question);
    }
}

fn give_rulings(
    mut rulings: ResMut<PendingRulings>,
    game: Res<Game>,
    storage: Option<Res<Storage>>,
    mut requests: MessageWriter<GameRequest>,
) {
    if let Some((score, line)) = rulings.on_board.and_then(|question| rulings.ruling(question)) {
        requests
            .write(Action::Rule(score, line).by(Source::Program).for_position_at(game.revision()));
    }
    for (id, mut sheet) in std::mem::take(&mut rulings.off_board) {
        let Some((score, _)) = Question::of(&sheet).and_then(|question| rulings.ruling(question))
        else {
            rulings.off_board.push((id, sheet));
            continue;
        };
        sheet.rule(score, &[]);
        if let Some(storage) = &storage {
            storage.put_away(id, &sheet);
        }
    }
}
