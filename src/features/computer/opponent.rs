//! The computer's turn: it thinks, waits a natural moment, and asks for its move like any seat.

use std::time::Instant;

use bevy::prelude::*;

use super::{
    failure::LastFailure,
    pace::{budget, natural_pause},
    session::{EngineFailure, EngineRequest, EngineSession},
};
use crate::{
    engine::{Budget, Decision, EnginePosition, FogView, SEARCH_STACK},
    game::{Action, ClockHold, GameEvent, GameRequest, Preferences, Source, WatchedTable},
    platform::{JobContext, Now, Phase, WakeTimer, Worker},
    record::Opponent,
    rules::Move,
};

type EngineWorker = Worker<EngineRequest, Option<Result<Decision, EngineFailure>>>;

pub(super) fn plugin(app: &mut App) {
    let session = EngineSession::default();
    let think = move |request, job: &JobContext<_>| session.answer(request, job.stop_flag());
    app.insert_resource(EngineWorker::new(app.world(), "computer", think).with_stack(SEARCH_STACK));
    app.init_resource::<Turn>();
    app.add_systems(Update, receive_decision.in_set(Phase::Input));
    app.add_systems(Update, (start_thinking, make_move).chain().in_set(Phase::Follow));
}

#[derive(Resource, Default)]
enum Turn {
    #[default]
    Idle,
    Thinking {
        since: Instant,
        budget: Budget,
    },
    Decided {
        chosen: Move,
        due: Instant,
    },
}

/// Every change of position throws away what was thought before it, so no stale move can arrive.
fn start_thinking(
    mut events: MessageReader<GameEvent>,
    (game, preferences, now): (WatchedTable, Res<Preferences>, Res<Now>),
    (mut turn, mut last_failure, mut worker): (
        ResMut<Turn>,
        ResMut<LastFailure>,
        ResMut<EngineWorker>,
    ),
    mut holds_engine: Local<bool>,
) {
    let is_new_position = events.read().filter(|event| event.changes_position()).count() > 0;
    if is_new_position {
        (*turn, last_failure.0) = (Turn::Idle, None);
        worker.cancel();
        if (!game.is_live() || game.setup().is_between_people_here())
            && std::mem::take(&mut *holds_engine)
        {
            worker.ask(EngineRequest::Release);
        }
    }
    let Some(opponent) = game.seat_to_move().opponent().filter(|_| !game.setup().is_scripted())
    else {
        return;
    };
    if !game.accepts_moves() || !matches!(*turn, Turn::Idle) || last_failure.0.is_some() {
        return;
    }
    if matches!(opponent, Opponent::Program(path) if !preferences.has_chosen(path)) {
        last_failure.0 = Some(EngineFailure::NotChosen);
        return;
    }
    let budget = budget(&game, now.0);
    let (sheet, side) = (&game.sheet, game.board().turn);
    worker.ask(match *opponent {
        Opponent::BuiltIn { level, .. } if game.is_in_fog() => {
            EngineRequest::MoveInFog(Box::new(FogView::of(&sheet.tree, sheet.last, side)), level)
        }
        _ => EngineRequest::Move(
            Box::new(EnginePosition::at(sheet.history())),
            opponent.clone(),
            budget,
        ),
    });
    (*turn, *holds_engine) = (Turn::Thinking { since: now.0, budget }, true);
}

fn receive_decision(
    mut worker: ResMut<EngineWorker>,
    game: WatchedTable,
    mut turn: ResMut<Turn>,
    mut last_failure: ResMut<LastFailure>,
) {
    for answer in worker.answers().into_iter().flatten() {
        let Turn::Thinking { since, budget } = *turn else { continue };
        match answer {
            Ok(Decision { chosen, difficulty }) => {
                let due = since + natural_pause(budget, difficulty, game.board().move_number);
                *turn = Turn::Decided { chosen, due };
            }
            Err(failure) => (*turn, last_failure.0) = (Turn::Idle, Some(failure)),
        }
    }
}

/// It waits while the people pause, or are busy with a dialog or a question, as their clocks do.
fn make_move(
    turn: Res<Turn>,
    (game, now): (WatchedTable, Res<Now>),
    mut timer: ResMut<WakeTimer>,
    mut requests: MessageWriter<GameRequest>,
) {
    let Turn::Decided { chosen, due } = *turn else { return };
    if now.0 < due {
        timer.wake_by(due);
    } else if game.accepts_moves() && game.hold == ClockHold::None {
        requests.write(
            Action::Play(chosen)
                .by(Source::Seat(game.board().turn))
                .for_position_at(game.revision()),
        );
    }
}
