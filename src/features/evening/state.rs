//! Tonight's evening, and the counting of its games.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{launch::LaunchEvenings, progress::Progress, standings::Played};
use crate::{
    game::{
        Closed, GameEvent, HomeTable, KnownPeople, Mode, SavedGames, Storage, Table, TableEvent,
    },
    platform::Phase,
    record::{Scoresheet, Seat},
    rules::{ByColor, Color, Score},
    storage::{Entrant, Evening, Evenings, Listing, People, PlayerKey, SaveJob},
};

pub(super) fn plugin(app: &mut App) {
    let LaunchEvenings { stored, current, recent_games } =
        app.world_mut().remove_resource().unwrap_or_default();
    app.insert_resource(Tonight { all: current, saved: stored, recent_games })
        .init_resource::<Progress>();
    app.add_systems(Update, (follow_people, count_games).chain().in_set(Phase::Show));
    app.add_systems(Update, save.run_if(resource_changed::<Tonight>).in_set(Phase::Selection));
    app.add_systems(Startup, add_people);
    app.add_systems(Last, save.run_if(resource_changed::<Tonight>));
}

#[derive(Resource)]
pub(super) struct Tonight {
    pub all: Evenings,
    saved: Evenings,
    /// These stand in for the saved games until all of those have been read.
    recent_games: Vec<Listing>,
}

impl Tonight {
    pub(super) fn evening(&self) -> Option<&Evening> {
        self.all.evenings.first()
    }

    pub(super) fn evening_mut(&mut self) -> Option<&mut Evening> {
        self.all.evenings.first_mut()
    }

    /// The round of the game on the board, if it counts for this evening.
    pub(super) fn round_of(&self, game: &Table) -> Option<u32> {
        let (evening, tag) = (self.evening()?, game.setup().evening.as_ref()?);
        let counts = tag.evening == evening.id && !evening.annulled.contains(&tag.round);
        (counts && game.mode == Mode::Playing).then_some(tag.round)
    }
}

/// One of the evening's games, wherever it was found.
#[derive(Clone)]
pub(super) struct Found {
    players: ByColor<PlayerKey>,
    score: Option<Score>,
    has_moves: bool,
}

impl Found {
    fn of(sheet: &Scoresheet, people: &People) -> Self {
        let key = |color: Color| {
            let seat = &sheet.setup.seats[color];
            PlayerKey::of(&Seat { name: people.spelling(&seat.name).into(), ..seat.clone() })
        };
        Self { players: ByColor::from_fn(key), score: sheet.score(), has_moves: sheet.has_moves() }
    }
}

/// The players of an evening that the flags have begun are people too.
fn add_people(tonight: Res<Tonight>, mut people: ResMut<KnownPeople>) {
    let players = tonight.evening().into_iter().flat_map(|evening| &evening.players);
    players.filter(|it| it.level.is_none()).for_each(|it| _ = people.add(&it.name));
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

pub(super) fn count_games(
    mut events: MessageReader<TableEvent>,
    tables: Query<(Ref<Table>, Has<Closed>)>,
    home: HomeTable,
    tonight: Res<Tonight>,
    people: Res<KnownPeople>,
    (mut saved_games, mut progress): (ResMut<SavedGames>, ResMut<Progress>),
    // Games that have left the board, until the list of saved games has caught up with them.
    mut just_left: Local<BTreeMap<(String, u32), Found>>,
) {
    let mut has_news = tonight.is_changed() || people.is_changed() || saved_games.is_changed();
    for TableEvent { event, .. } in events.read() {
        has_news |= event.changes_position() || matches!(event, GameEvent::Renamed);
    }
    for (table, _) in tables.iter().filter(|(table, is_closed)| *is_closed && table.is_changed()) {
        if let Some(tag) = &table.setup().evening {
            just_left.insert((tag.evening.clone(), tag.round), Found::of(&table.sheet, &people));
        }
    }
    let Some(evening) = tonight.evening().filter(|_| has_news) else { return };
    if !saved_games.is_loaded() && !evening.ended && tonight.is_changed() {
        saved_games.refresh();
    }
    let (mut found, mut files) = (BTreeMap::new(), BTreeMap::new());
    let listings =
        if saved_games.is_loaded() { saved_games.listings() } else { &tonight.recent_games };
    for listing in listings.iter().rev().filter(|it| it.is_scored) {
        let Some(tag) = listing.evening.as_ref().filter(|tag| tag.evening == evening.id) else {
            continue;
        };
        let (score, has_moves) = (listing.summary.score(), listing.summary.plies > 0);
        just_left
            .retain(|(id, round), it| (id, *round, it.score) != (&tag.evening, tag.round, score));
        found.insert(tag.round, Found { players: listing.players.clone(), score, has_moves });
        files.extend(listing.path().map(|path| (tag.round, path.into())));
    }
    let unsaved = just_left.iter().filter(|((id, _), _)| *id == evening.id);
    found.extend(unsaved.map(|(&(_, round), it)| (round, it.clone())));
    let on_board = tonight.round_of(&home.1);
    for (table, _) in tables.iter().filter(|(_, is_closed)| !is_closed) {
        found.extend(
            tonight.round_of(&table).map(|round| (round, Found::of(&table.sheet, &people))),
        );
    }
    found.retain(|round, _| !evening.annulled.contains(round));
    files.retain(|round, _| found.contains_key(round));

    let played =
        |(&round, it): (&u32, &Found)| Played::of(round, &it.players, it.score, evening, &people);
    let newest = listings.first().map(|it| it.evening.as_ref().map(|tag| &tag.evening));
    let is_kept = |(round, it): &(&u32, &Found)| {
        it.has_moves || it.score.is_some() || files.contains_key(round)
    };
    let mut counted = Progress {
        last_round: found.iter().rfind(is_kept).map_or(0, |(&round, _)| round),
        is_loaded: saved_games.is_loaded(),
        unplayed: found.iter().filter(|(_, it)| !it.has_moves).map(|(&round, _)| round).collect(),
        is_latest: newest == Some(Some(&evening.id))
            || files.is_empty() && evening.date() == Evening::begun_today().date(),
        files,
        ..Progress::of(evening, found.iter().filter_map(played).collect(), on_board)
    };
    counted.table = Some(counted.table(evening, &people));
    progress.set_if_neq(counted);
}

/// It also runs before the game's requests are handled, so that the file is never behind a game's.
fn save(mut tonight: ResMut<Tonight>, storage: If<Res<Storage>>) {
    let Tonight { all, saved, .. } = tonight.bypass_change_detection();
    if all != saved {
        storage.send(SaveJob::SaveEvenings(std::mem::replace(saved, all.clone()), all.clone()));
    }
}
