//! The computer's turn: it thinks, waits a natural moment, and asks for its move like any seat.

use std::time::Instant;

use bevy::prelude::*;

use super::{
    failure::LastFailure,
    pace::{budget, natural_pause},
    partner::{PartnerNews, granting, waits},
    session::{EngineFailure, EngineRequest, EngineSession},
};
use crate::{
    engine::{Budget, Decision, EnginePosition, FogView, SEARCH_STACK},
    game::{
        Action, ClockHold, Closed, GameEvent, GameRequest, Preferences, Source, Table, Watched,
        Wishes,
    },
    platform::{JobContext, Now, Phase, WakeTimer, Worker},
    record::Opponent,
    rules::{Color, Move},
};

type EngineWorker = Worker<EngineRequest, Option<Result<Decision, EngineFailure>>>;

pub(super) fn plugin(app: &mut App) {
    let session = EngineSession::default();
    let think = move |request, job: &JobContext<_>| session.answer(request, job.stop_flag());
    app.insert_resource(EngineWorker::new(app.world(), "computer", think).with_stack(SEARCH_STACK));
    app.init_resource::<Thinking>();
    app.add_systems(Update, receive_decision.in_set(Phase::Input));
    app.add_systems(Update, (start_thinking, make_moves).chain().in_set(Phase::Follow));
}

/// It thinks at one table at a time.
#[derive(Resource, Default)]
struct Thinking(Option<Turn>);

#[derive(Clone, Copy)]
struct Turn {
    table: Entity,
    revision: u64,
    since: Instant,
    budget: Budget,
    move_number: u32,
    news: PartnerNews,
}

/// A move that waits for its moment. It holds only for the position at `revision`.
#[derive(Component)]
struct Decided {
    revision: u64,
    news: PartnerNews,
    chosen: Move,
    due: Instant,
}

impl Decided {
    fn holds(&self, game: &Table, wishes: &Wishes) -> bool {
        game.has_position_of(self.revision) && self.news == PartnerNews::of(game, wishes)
    }
}

/// Every change of position throws away what was thought before it, so no stale move can arrive.
fn start_thinking(
    mut events: MessageReader<GameEvent>,
    tables: Query<(Entity, &Table, &Wishes, Option<&Decided>, Has<Watched>), Without<Closed>>,
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut thinking: ResMut<Thinking>,
    mut last_failure: ResMut<LastFailure>,
    mut worker: ResMut<EngineWorker>,
    mut holds_engine: Local<bool>,
) {
    if events.read().filter(|event| event.changes_position()).last().is_some() {
        last_failure.0 = None;
    }
    if let Some(turn) = thinking.0 {
        if tables.get(turn.table).is_ok_and(|(_, game, ..)| game.has_position_of(turn.revision)) {
            return;
        }
        thinking.0 = None;
        worker.cancel();
    }
    let has_seat = |game: &Table| {
        game.is_live() && Color::ALL.into_iter().any(|color| !game.setup().seats[color].is_person())
    };
    if *holds_engine && !tables.iter().any(|(_, game, ..)| has_seat(game)) {
        *holds_engine = false;
        worker.ask(EngineRequest::Release);
    }
    let due = tables.iter().filter_map(|(table, game, wishes, decided, is_watched)| {
        let opponent = game.seat_to_move().opponent().filter(|_| !game.setup().is_scripted())?;
        // Only the watched table can tell of a program that has failed.
        let may_think = match opponent {
            Opponent::BuiltIn { .. } => is_watched || game.hold == ClockHold::None,
            Opponent::Program(_) => is_watched && last_failure.0.is_none(),
        };
        let has_decided = decided.is_some_and(|decided| decided.holds(game, wishes));
        (may_think && game.accepts_moves() && !has_decided && game.board().can_move())
            .then(|| (table, game, opponent, PartnerNews::of(game, wishes)))
    });
    let Some((table, game, opponent, news)) =
        due.min_by_key(|(_, game, ..)| game.position_revision())
    else {
        return;
    };
    if matches!(opponent, Opponent::Program(path) if !preferences.has_chosen(path)) {
        last_failure.0 = Some(EngineFailure::NotChosen);
        return;
    }
    let budget = budget(game, now.0);
    let (sheet, side) = (&game.sheet, game.board().turn);
    worker.ask(match *opponent {
        Opponent::BuiltIn { level, .. } if game.is_in_fog() => {
            EngineRequest::MoveInFog(Box::new(FogView::of(&sheet.tree, sheet.last, side)), level)
        }
        _ => EngineRequest::Move(
            Box::new(EnginePosition::at(sheet.history())),
            opponent.clone(),
            budget,
            granting(game.board(), news.wish),
        ),
    });
    let (revision, move_number) = (game.revision(), game.board().move_number);
    thinking.0 = Some(Turn { table, revision, since: now.0, budget, move_number, news });
    *holds_engine = true;
}

fn receive_decision(
    mut commands: Commands,
    mut worker: ResMut<EngineWorker>,
    mut thinking: ResMut<Thinking>,
    mut last_failure: ResMut<LastFailure>,
) {
    for answer in worker.answers().into_iter().flatten() {
        let Some(Turn { table, revision, since, budget, move_number, news }) = thinking.0.take()
        else {
            continue;
        };
        match answer {
            Ok(Decision { chosen, difficulty }) => {
                let due = since + natural_pause(budget, difficulty, move_number);
                if let Ok(mut table) = commands.get_entity(table) {
                    table.try_insert(Decided { revision, news, chosen, due });
                }
            }
            Err(failure) => last_failure.0 = Some(failure),
        }
    }
}

/// It waits while the people pause, or are busy with a dialog or a question, as their clocks do.
fn make_moves(
    tables: Query<(Entity, &Table, &Wishes, &Decided), Without<Closed>>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
    mut requests: MessageWriter<GameRequest>,
) {
    for (table, game, _, decided) in
        tables.iter().filter(|(_, game, wishes, it)| it.holds(game, wishes))
    {
        if now.0 < decided.due {
            timer.wake_by(decided.due);
        } else if !waits(game, decided.chosen, decided.news.wish, now.0)
            && game.accepts_moves()
            && game.hold == ClockHold::None
        {
            let request = Action::Play(decided.chosen).by(Source::Seat(game.board().turn));
            requests.write(request.at(table).for_position_at(decided.revision));
        }
    }
}
