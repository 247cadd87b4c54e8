//! Which table the window watches. An exercise or a replay gets one of its own, and the game waits.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    event::{GameEvent, TableEvent},
    request::{Action, GameRequest, Source},
    roles::{Closed, Home, InRoom, Simultaneous, Watched},
    table::{ClockHold, Mode, Table},
    writer::LastRevision,
};
use crate::{platform::Phase, rules::Color};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (hold_unwatched_tables, close_idle_tables).in_set(Phase::Follow));
}

/// Whoever plays at this screen cannot see such a game, so it waits for them. Seats can change meanwhile.
fn hold_unwatched_tables(
    tables: Query<(Entity, &Table, Has<Simultaneous>), (Without<Watched>, Without<Closed>)>,
    watched: Single<(&Table, Has<Simultaneous>), With<Watched>>,
    mut requests: MessageWriter<GameRequest>,
) {
    let (watched, is_at_a_board) = *watched;
    let has_left_the_boards = !is_at_a_board || watched.paused || watched.hold == ClockHold::Dialog;
    for (entity, table, is_simultaneous) in &tables {
        // White walks, and an opponent at this screen cannot move meanwhile. In Bughouse, a clock
        // that stood while the other board's ran would be a gift.
        let awaits_return = (has_left_the_boards || table.board().turn == Color::Black)
            && table.seat_to_move().is_here()
            && table.sheet.partner.is_none();
        let goes_on = is_simultaneous && !awaits_return || table.setup().is_played_elsewhere();
        let hold = match goes_on {
            _ if table.is_partner_of(watched) => watched.hold,
            true => ClockHold::None,
            false => ClockHold::Dialog,
        };
        if table.hold != hold {
            requests.write(Action::Hold(hold).by(Source::Program).at(entity));
        }
    }
}

fn close_idle_tables(
    mut commands: Commands,
    idle: Query<
        Entity,
        (With<Table>, Without<Watched>, Without<Home>, Without<InRoom>, Without<Closed>),
    >,
) {
    for table in idle {
        commands.entity(table).insert(Closed);
    }
}

/// Adds `table` to the room.
pub(super) fn open_table(world: &mut World, mut table: Table) -> Entity {
    table.revision = world.resource_mut::<LastRevision>().next();
    table.position_revision = table.revision;
    let table = world.spawn((table, InRoom)).id();
    world.write_message(TableEvent { table, event: GameEvent::Started });
    world.write_message(RequestRedraw);
    table
}

/// The table with the marker `M`.
pub(super) fn table_with<M: Component>(world: &mut World) -> Result<Entity> {
    Ok(world.query_filtered::<Entity, With<M>>().single(world)?)
}

/// The table that the window turns to for an `action` that names none, if it turns at all.
pub(super) fn destination(world: &mut World, action: &Action) -> Result<Option<Entity>> {
    let spares_home = match action {
        Action::Start(setup) => setup.exercise.is_some(),
        Action::Replay(..) => {
            world.query_filtered::<&Table, With<Home>>().single(world)?.is_under_way()
        }
        Action::Continue(..) | Action::Resume(..) | Action::GoHome => false,
        _ => return Ok(None),
    };
    let home = table_with::<Home>(world)?;
    if spares_home {
        Ok(Some(world.spawn(Table::new(default())).id()))
    } else if world.entity(home).contains::<InRoom>() && !matches!(action, Action::GoHome) {
        world.entity_mut(home).remove::<Home>();
        Ok(Some(world.spawn((Table::new(default()), Home)).id()))
    } else {
        Ok(Some(home))
    }
}

/// Returns the requests that make the last table wait, and the next one follow the screen.
pub(super) fn turn(world: &mut World, last: Entity, next: Entity) -> Result<Vec<GameRequest>> {
    let mut left = world.get_entity_mut(last)?;
    left.remove::<Watched>();
    let table = left.get::<Table>().ok_or("the window was watching no table")?;
    let mut requests = vec![Action::Hold(table.hold).by(Source::Program).at(next)];
    let is_a_game = table.mode == Mode::Playing && table.setup().exercise.is_none();
    if !is_a_game && !left.contains::<Home>() {
        left.despawn();
    } else if !table.setup().is_played_elsewhere() && !left.contains::<Simultaneous>() {
        let wait = [Action::WithdrawMove, Action::Pause(true)];
        requests.extend(wait.map(|action| action.by(Source::Program).at(last)));
    }

    let since = world.resource_mut::<LastRevision>().next();
    let mut entered = world.get_entity_mut(next)?;
    if let Some(mut table) = entered.insert(Watched { since }).get_mut::<Table>() {
        table.revision = since;
        table.draw_curtain();
    }
    world.write_message(GameEvent::Started);
    Ok(requests)
}
