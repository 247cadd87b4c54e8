//! Tonight's evening and the earlier ones, and keeping them on disk.

use bevy::prelude::*;

use super::{launch::LaunchEvenings, progress::Progress};
use crate::{
    features::guest::Invited,
    game::{KnownPeople, Notices, SaveJobs},
    i18n::say,
    platform::Phase,
    storage::{Entrant, Evening, Evenings, Listing, MAX_PLAYERS, SaveJob},
};

pub(super) fn plugin(app: &mut App) {
    let LaunchEvenings { stored, current, recent_games } =
        app.world_mut().remove_resource().unwrap_or_default();
    app.insert_resource(Tonight { all: current, saved: stored, recent_games });
    let steps = (EveningPhase::Admit, EveningPhase::Count, EveningPhase::Run);
    app.configure_sets(Update, steps.chain().in_set(Phase::Show));
    app.add_systems(Update, follow_people.in_set(EveningPhase::Admit));
    let has_changed = resource_changed::<Tonight>.or_eager(resource_exists_and_changed::<Invited>);
    // The file must never be behind a game's, so this comes before the games are saved.
    app.add_systems(Update, save.run_if(has_changed).after(EveningPhase::Run).in_set(Phase::Show));
    app.add_systems(Last, save.run_if(resource_exists_and_changed::<Invited>));
    app.add_systems(Startup, add_people);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EveningPhase {
    /// People come, and change their names.
    Admit,
    /// The games are counted, and whoever is free is paired.
    Count,
    /// Tables are opened, paused and let go of.
    Run,
}

#[derive(Resource)]
pub(crate) struct Tonight {
    pub all: Evenings,
    saved: Evenings,
    /// These stand in for the saved games until all of those have been read.
    pub(super) recent_games: Vec<Listing>,
}

impl Tonight {
    pub(crate) fn evening(&self) -> Option<&Evening> {
        self.all.evenings.first()
    }

    pub(crate) fn evening_mut(&mut self) -> Option<&mut Evening> {
        self.all.evenings.first_mut()
    }

    /// Puts `next` in the place of tonight's, which leaves nothing behind if it had no game.
    pub(crate) fn replace(&mut self, next: Evening, progress: &Progress) {
        let had_games = progress.records.values().any(|it| it.file.is_some() || it.score.is_some());
        if (progress.is_loaded || !progress.exists()) && !had_games {
            self.all.evenings.retain(|evening| evening.id != progress.evening.id);
        } else if let Some(last) = self.evening_mut() {
            last.ended |= progress.is_over;
        }
        self.all.bring_up(next);
    }
}

/// A system that changes tonight's evening.
pub(crate) fn editing(
    change: impl Fn(&mut Evening) + Send + Sync + 'static,
) -> impl FnMut(ResMut<Tonight>) {
    move |mut tonight| {
        if let Some(evening) = tonight.evening_mut() {
            change(evening);
        }
    }
}

pub(crate) fn admit(
    In(entrant): In<Entrant>,
    mut tonight: ResMut<Tonight>,
    mut people: ResMut<KnownPeople>,
    mut notices: ResMut<Notices>,
) {
    let Some(evening) = tonight.evening_mut().filter(|_| !entrant.name.is_empty()) else { return };
    let person = entrant.level.is_none().then(|| entrant.name.clone());
    if !evening.admit(entrant, &people) {
        notices.add(say!("evening-full", limit = MAX_PLAYERS));
    } else if let Some(name) = person {
        people.welcome(&name);
    }
}

/// The players of an evening that the flags have begun are people too.
fn add_people(tonight: Res<Tonight>, mut people: ResMut<KnownPeople>) {
    let players = tonight.evening().into_iter().flat_map(|evening| &evening.players);
    for player in players.filter(|it| it.level.is_none()) {
        people.add(&player.name);
    }
}

/// Two names that the host has merged are one player, until they are parted again.
fn follow_people(
    people: Res<KnownPeople>,
    mut tonight: ResMut<Tonight>,
    mut merged: Local<Vec<(String, Entrant)>>,
) {
    let Some(mut evening) = tonight.evening().filter(|_| people.is_changed()).cloned() else {
        return;
    };
    for index in (0..evening.players.len()).rev() {
        if evening.index_of(&evening.players[index].key(&people), &people) != Some(index) {
            merged.push((evening.id.clone(), evening.players[index].clone()));
            evening.remove(index);
        }
    }
    merged.retain(|(id, entrant)| {
        let is_parted =
            *id == evening.id && evening.index_of(&entrant.key(&people), &people).is_none();
        !(is_parted && evening.admit(entrant.clone(), &people))
    });
    if tonight.evening() != Some(&evening) {
        tonight.all.evenings[0] = evening;
    }
}

/// A lobby is kept only so that its phones can come back after a restart.
fn save(mut tonight: ResMut<Tonight>, invited: Option<Res<Invited>>, saving: SaveJobs) {
    let Tonight { all, saved, .. } = tonight.bypass_change_detection();
    let invited_to = invited.as_ref().and_then(|invited| invited.evening.as_ref());
    let mut kept = all.clone();
    kept.evenings.retain(|it| !it.id.is_empty() && (!it.in_lobby || Some(&it.id) == invited_to));
    if kept != *saved {
        saving.send(SaveJob::SaveEvenings(std::mem::replace(saved, kept.clone()), kept));
    }
}
