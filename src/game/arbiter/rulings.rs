//! Settles each flag fall and resignation (Articles 6.9 and 5.1.2), on the board or off it.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::solver::Solver;
use crate::{
    game::{
        event::GameEvent,
        request::{Action, Asker, GameRequest},
        state::{Game, Mode},
        storage::Storage,
    },
    record::Scoresheet,
    rules::{Board, Color, Effort, Move, Prospect, SEARCH_STACK, Score},
    runtime::{Alarm, Now, Phase, Worker},
    store::GameId,
};

/// Just under three seconds, which leaves time to draw the result within them.
const PATIENCE: Duration = Duration::from_millis(2_900);
/// How many answers are kept, so that undo and redo search nothing again.
const MOST_PRECEDENTS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Docket>();
    app.add_systems(Update, (open_cases, search, give_rulings).chain().in_set(Phase::Follow));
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
pub(crate) struct Docket {
    /// The case of the game on the board, and when the players have waited long enough for it.
    on_board: Option<(Question, Instant)>,
    /// Nobody waits for these, so each gets its full search.
    departed: Vec<(GameId, Box<Scoresheet>)>,
    precedents: Vec<(Question, Prospect)>,
    worker: Worker<Question, (Question, Prospect)>,
}

impl FromWorld for Docket {
    fn from_world(world: &mut World) -> Self {
        let Solver(solve) = world.resource::<Solver>().clone();
        let work = move |question: Question, _: &_| {
            (question, solve(&question.board, question.winner, Effort::Full))
        };
        let worker = Worker::new(world, "rulings", work).with_stack(SEARCH_STACK);
        Self { on_board: None, departed: Vec::new(), precedents: Vec::new(), worker }
    }
}

impl Docket {
    /// Takes the case of a game that is off the board, if it has one.
    pub(in crate::game) fn add_departed(&mut self, id: GameId, sheet: Box<Scoresheet>) {
        self.departed.retain(|&(known, _)| known != id);
        if sheet.provisional_outcome().is_some() {
            self.departed.push((id, sheet));
        }
    }

    /// The score, with a line in which the winner mates if one is known.
    fn ruling(&self, question: Question) -> Option<(Score, Vec<Move>)> {
        let (_, prospect) = self.precedents.iter().find(|(known, _)| *known == question)?;
        let line = if let Prospect::CanMate(line) = prospect { line.clone() } else { Vec::new() };
        Some((prospect.score(question.winner), line))
    }
}

fn open_cases(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    now: Res<Now>,
    mut docket: ResMut<Docket>,
) {
    for event in events.read() {
        if let GameEvent::Left(id, sheet) = event {
            docket.add_departed(*id, sheet.clone());
        }
    }
    let question = Question::of(&game.sheet).filter(|_| game.mode == Mode::Playing);
    if question != docket.on_board.map(|(question, _)| question) {
        docket.on_board = question.map(|question| (question, now.0 + PATIENCE));
    }
}

/// One search runs at a time, and the game on the board goes first.
fn search(mut docket: ResMut<Docket>) {
    let answers = docket.worker.answers();
    docket.precedents.splice(..0, answers);
    docket.precedents.truncate(MOST_PRECEDENTS);

    let departed = docket.departed.iter().filter_map(|(_, sheet)| Question::of(sheet));
    let mut questions = docket.on_board.map(|(question, _)| question).into_iter().chain(departed);
    let next = questions.find(|&question| docket.ruling(question).is_none());
    drop(questions);
    if let Some(question) = next
        && !docket.worker.is_busy()
    {
        docket.worker.ask(question);
    }
}

fn give_rulings(
    mut docket: ResMut<Docket>,
    game: Res<Game>,
    now: Res<Now>,
    storage: Option<Res<Storage>>,
    mut alarm: ResMut<Alarm>,
    mut requests: MessageWriter<GameRequest>,
) {
    if let Some((question, deadline)) = docket.on_board {
        // A draw needs proof: without one in time, the material rule stands.
        let by_material = (now.0 >= deadline).then(|| (Score::Win(question.winner), Vec::new()));
        match docket.ruling(question).or(by_material) {
            Some((score, line)) => {
                requests
                    .write(Action::Rule(score, line).by(Asker::Program).answering(game.revision()));
            }
            None => alarm.ring_by(deadline),
        }
    }
    for (id, mut sheet) in std::mem::take(&mut docket.departed) {
        let Some((score, _)) = Question::of(&sheet).and_then(|question| docket.ruling(question))
        else {
            docket.departed.push((id, sheet));
            continue;
        };
        sheet.rule(score, &[]);
        if let Some(storage) = &storage {
            storage.put_away(id, &sheet);
        }
    }
}
