//! The evening and the phones: who comes in by one, who is ready, and whose has gone silent.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    progress::Progress,
    state::{EveningPhase, Tonight, admit},
};
use crate::{
    features::guest::{FriendJoined, Invited, OpenEvening, Phone, Seats, Shown},
    game::{GameEvent, KnownPeople, Table, TableEvent, View},
    platform::{Now, WakeTimer},
    rules::Color,
    storage::{Entrant, Evening, People},
    ui::Screen,
};

/// Long enough to look away from a phone that has locked itself.
const MISSING_AFTER: Duration = Duration::from_secs(120);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (admit_arrivals, note_silence, spend_readiness).in_set(EveningPhase::Admit),
        open_evening.in_set(EveningPhase::Run),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Invited>));
}

/// Its owner will play the next game as soon as their opponent is ready too.
#[derive(Component)]
pub(super) struct Ready;

/// It has been silent for so long that nobody should wait for it.
#[derive(Component)]
pub(super) struct Missing;

#[derive(Component)]
struct SilentSince(Instant);

/// The invitation lasts until the people here have turned from the last table to another game.
fn open_evening(
    progress: Res<Progress>,
    view: Res<View>,
    screen: Res<State<Screen>>,
    mut open: ResMut<OpenEvening>,
) {
    let is_in_view =
        *screen != Screen::Game && open.id.is_some() || progress.evening.round_of(&view).is_some();
    let lasts = progress.exists() && (!progress.is_over || progress.is_latest || is_in_view);
    if progress.is_changed() || lasts != open.id.is_some() {
        let people = progress.roster.iter().filter(|player| !player.is_computer());
        let names = people.map(|player| player.full_name.clone()).collect();
        open.set_if_neq(OpenEvening { id: lasts.then(|| progress.evening.id.clone()), names });
    }
}

/// A name that a phone brought in and then took back, before it had a game, was a slip.
fn admit_arrivals(
    mut commands: Commands,
    mut arrivals: MessageReader<FriendJoined>,
    invited: Res<Invited>,
    progress: Res<Progress>,
    mut tonight: ResMut<Tonight>,
    mut people: ResMut<KnownPeople>,
    // By evening, the names that phones have brought in, each with whether it was new to the people too.
    mut brought_in: Local<HashMap<String, HashMap<String, bool>>>,
) {
    // Whoever comes after the end only looks at the result.
    for FriendJoined { name, former } in
        arrivals.read().filter(|_| invited.evening.is_some() && !progress.is_over)
    {
        let Some(evening) = tonight.evening_mut() else { continue };
        let brought_in = brought_in.entry(evening.id.clone()).or_default();
        let place = |evening: &Evening, people: &People, name: &str| {
            evening.index_of(&Entrant::person(name).key(people), people)
        };
        if let Some(former) = former.as_ref().filter(|former| !people.are_same(former, name))
            && let Some(was_new) = brought_in.remove(former)
            && let Some(index) = place(evening, &people, former)
            && let key = Entrant::person(former).key(&people)
            && progress
                .records
                .values()
                .all(|it| Color::ALL.into_iter().all(|color| it.players[color] != key))
        {
            if place(evening, &people, name).is_none() {
                // The corrected name keeps the place, and any pairing.
                evening.players[index].name.clone_from(name);
                brought_in.insert(name.clone(), people.get(name).is_none());
            } else {
                evening.remove(index);
            }
            if was_new {
                people.forget(former);
            }
        }
        if place(evening, &people, name).is_none() {
            brought_in.insert(name.clone(), people.get(name).is_none());
        }
        commands.run_system_cached_with(admit, Entrant::person(name));
    }
}

/// The time counts afresh from each new thing that the phone is asked to answer.
fn note_silence(
    mut commands: Commands,
    mut events: MessageReader<TableEvent>,
    phones: Query<(Entity, &Phone, &Seats, Option<&SilentSince>, Has<Missing>)>,
    progress: Res<Progress>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
    mut swiss_round: Local<u32>,
) {
    let calls =
        events.read().filter(|it| matches!(it.event, GameEvent::Started | GameEvent::Moved(_)));
    let calls = Vec::from_iter(calls.map(|it| it.table));
    let round = progress.evening.swiss_rounds_paired;
    let is_new_round = std::mem::replace(&mut *swiss_round, round) != round;
    let is_expected = progress.is_running() && !progress.evening.paused;
    for (entity, phone, seats, since, is_missing) in
        phones.iter().filter(|(_, it, ..)| it.owner.is_some())
    {
        let counts = is_expected
            && !is_new_round
            && !phone.is_connected()
            && seats.iter().all(|it| !calls.contains(&it.table));
        match since {
            Some(_) if !counts => {
                _ = commands.entity(entity).try_remove::<(SilentSince, Missing)>()
            }
            Some(&SilentSince(since)) if now.0 < since + MISSING_AFTER => {
                timer.wake_by(since + MISSING_AFTER);
            }
            Some(_) if !is_missing => _ = commands.entity(entity).try_insert(Missing),
            None if is_expected && !phone.is_connected() => {
                commands.entity(entity).try_insert(SilentSince(now.0));
                timer.wake_by(now.0 + MISSING_AFTER);
            }
            _ => {}
        }
    }
}

fn spend_readiness(
    mut commands: Commands,
    phones: Query<(Entity, &Shown), With<Ready>>,
    tables: Query<&Table>,
) {
    for (phone, shown) in phones {
        if tables.iter_many(shown.own_table()).any(Table::is_live) {
            commands.entity(phone).try_remove::<Ready>();
        }
    }
}
