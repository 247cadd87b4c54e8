//! Dispatch: runs the [`HandleRequest`] schedule for each request, in order. Nothing else changes a table.

use std::time::Instant;

use bevy::{
    ecs::{
        message::MessageCursor,
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    prelude::*,
    window::RequestRedraw,
};

use super::{
    actions::apply_other_action,
    clocks::{start_clock, stop_clock},
    event::{GameEvent, TableEvent},
    move_system::move_system,
    permission::permit,
    request::{Action, GameRequest, PendingRequest, Precondition, Source},
    roles::Watched,
    table::Table,
    view::{update_room_views, update_view},
    watching::{destination, table_with, turn},
    writer::LastRevision,
};
use crate::platform::{Now, Phase, SystemSlept};

/// It runs once for each request, so that each meets its table as the one before it left it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct HandleRequest;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameRequest>().add_message::<GameEvent>().add_message::<TableEvent>();
    app.init_resource::<Queue>().init_resource::<LastRevision>();
    app.add_systems(
        HandleRequest,
        (stop_clock, move_system, apply_other_action, start_clock).chain(),
    );
    app.edit_schedule(HandleRequest, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.add_systems(Update, (handle_requests, update_view).chain().in_set(Phase::Play));
    app.add_systems(Update, update_room_views.in_set(Phase::Follow));
    app.add_systems(Last, wake_for_waiting_requests);
}

/// Marks which requests have been handled.
#[derive(Resource, Default)]
struct Queue(MessageCursor<GameRequest>);

fn handle_requests(
    world: &mut World,
    tables: &mut QueryState<(Entity, &Table)>,
    mut sleeps: Local<MessageCursor<SystemSlept>>,
) -> Result {
    let Now(now) = *world.resource();
    let slept_since = sleeps.read(world.resource()).next().map(|slept| slept.since);
    // These go first, so that a move made too late is refused.
    let of_the_clock = |(entity, table): (Entity, &Table)| {
        let time_left = table.time_to_flag(now)?;
        let (action, at) = match slept_since {
            // The time that the computer slept is nobody's, so the pause counts from before it.
            Some(since) => (Action::Pause(true), since),
            None if time_left.is_zero() => (Action::DropFlag, now),
            None => return None,
        };
        Some((action.by(Source::Program).at(entity), at))
    };
    let mut requests = Vec::from_iter(tables.iter(world).filter_map(of_the_clock));
    world.resource_scope(|world, mut queue: Mut<Queue>| {
        requests.extend(queue.0.read(world.resource()).map(|request| (request.clone(), now)));
    });
    requests.into_iter().try_for_each(|(request, at)| handle(world, request, at))
}

fn handle(world: &mut World, request: GameRequest, at: Instant) -> Result {
    let GameRequest { table: named, source, action, precondition } = request;
    let watched = table_with::<Watched>(world)?;
    let entity = named.unwrap_or(watched);
    let Some(table) = world.get::<Table>(entity) else { return Ok(()) };
    let earliest =
        world.get::<Watched>(entity).filter(|_| named.is_none()).map_or(0, |it| it.since);
    let is_current = match precondition {
        Precondition::None => true,
        Precondition::SameRevision(revision) => revision == table.revision,
        Precondition::SamePosition(revision) => {
            revision >= earliest && table.has_position_of(revision)
        }
    };
    if !is_current {
        return Ok(());
    }
    if let Err(denial) = permit(table, source, &action) {
        let event = GameEvent::Denied(source, denial);
        world.write_message_batch((entity == watched).then(|| event.clone()));
        world.write_message(TableEvent { table: entity, event });
        return Ok(());
    }
    let next = match named {
        Some(entity) => matches!(action, Action::Watch).then_some(entity),
        None => destination(world, &action)?,
    };
    if let Some(next) = next.filter(|&next| next != watched) {
        for request in turn(world, watched, next)? {
            handle(world, request, at)?;
        }
    }
    let entity = next.unwrap_or(entity);
    world.get_entity_mut(entity)?.insert(PendingRequest { source, action, at });
    world.run_schedule(HandleRequest);
    world.get_entity_mut(entity)?.remove::<PendingRequest>();
    Ok(())
}

/// A request that follows from an event is written after this update's requests were handled.
fn wake_for_waiting_requests(
    queue: Res<Queue>,
    requests: Res<Messages<GameRequest>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !queue.0.is_empty(&requests) {
        redraw.write(RequestRedraw);
    }
}
