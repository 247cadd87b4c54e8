//! The list of saved games. It is read off-thread, and only once something needs it.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::PathBuf,
};

use bevy::{diagnostic::FrameCount, prelude::*, window::RequestRedraw};

use super::{
    event::game_changed, notices::Notices, people::KnownPeople, storage::Storage, table::Mode,
    view::View,
};
use crate::{
    i18n::Localize,
    platform::{Phase, Worker},
    record::{Seat, Setup},
    rules::{ByColor, Color},
    storage::{
        DataFolder, GameLocation, HeadToHead, Ladder, Listing, PersonId, PlayerKey, SaveJob,
        StoreError, scan, sort_newest_first,
    },
};

/// Reading thousands of files must not compete with drawing the first board.
const QUIET_FRAMES: u32 = 3;

type Scanner = Worker<Option<DataFolder>, Result<Vec<Listing>, StoreError>>;

pub(super) fn plugin(app: &mut App) {
    let work = |folder: Option<DataFolder>, _: &_| folder.as_ref().map_or(Ok(Vec::new()), scan);
    app.insert_resource(Scanner::new(app.world(), "library", work)).init_resource::<SavedGames>();
    app.add_systems(Update, finish_scan.in_set(Phase::Input));
    let has_news = game_changed.or_eager(resource_changed::<SavedGames>);
    app.add_systems(
        Update,
        (
            follow_people.run_if(resource_changed::<KnownPeople>),
            start_scan,
            count_score.run_if(has_news),
        )
            .chain()
            .in_set(Phase::Follow),
    );
}

#[derive(Resource, Default)]
pub(crate) struct SavedGames {
    /// Newest first.
    listings: Vec<Listing>,
    /// The score between the two players.
    score: Option<HeadToHead>,
    /// For each known name's own id, that of its person.
    person_ids: HashMap<PersonId, PersonId>,
    /// Rises when a game comes or goes, or its result or players change, but not with each move.
    revision: u64,
    is_loaded: bool,
    wants_scan: bool,
    /// While a scan runs: our own saves and deletions, which it may have missed.
    changes_during_scan: Option<BTreeMap<PathBuf, Option<Listing>>>,
}

impl SavedGames {
    pub(crate) fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub(crate) const fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Reads the folder again, which another window may have changed.
    pub(crate) const fn refresh(&mut self) {
        self.wants_scan = true;
    }

    pub(crate) const fn score(&self) -> Option<HeadToHead> {
        self.score
    }

    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn head_to_head(&self, setup: &Setup) -> Option<HeadToHead> {
        HeadToHead::between(&self.players(&setup.seats), &self.listings)
            .filter(|_| self.is_loaded && !setup.is_between_teams())
    }

    pub(crate) fn ladder(&self, seats: &ByColor<Seat>) -> Ladder {
        Ladder::of(&self.players(seats), &self.listings)
    }

    fn players(&self, seats: &ByColor<Seat>) -> ByColor<PlayerKey> {
        ByColor::from_fn(|color| match &seats[color] {
            seat if seat.is_person() => PlayerKey::Person(person_id(&self.person_ids, &seat.name)),
            seat => PlayerKey::of(seat),
        })
    }

    pub(super) fn record(&mut self, listing: Listing) {
        if let Some(path) = listing.path() {
            self.change(path.into(), Some(listing));
        }
    }

    pub(super) fn forget(&mut self, path: PathBuf) {
        self.change(path, None);
    }

    fn change(&mut self, path: PathBuf, mut listing: Option<Listing>) {
        if let Some(listing) = &mut listing {
            credit_people(listing, &self.person_ids);
        }
        let index = self
            .listings
            .iter()
            .position(|known| known.path().is_some_and(|known| known.as_os_str() == path));
        let scored = |it: &Listing| {
            (it.players.clone(), it.summary.score(), it.is_scored, it.evening.is_some())
        };
        if index.map(|index| scored(&self.listings[index])) != listing.as_ref().map(scored) {
            self.revision += 1;
        }
        match (index, listing.clone()) {
            (Some(index), Some(listing)) => self.listings[index] = listing,
            (Some(index), None) => _ = self.listings.remove(index),
            (None, listing) => {
                self.listings.extend(listing);
                sort_newest_first(&mut self.listings);
            }
        }
        if let Some(changes) = &mut self.changes_during_scan {
            changes.insert(path, listing);
        }
    }
}

fn person_id(ids: &HashMap<PersonId, PersonId>, name: &str) -> PersonId {
    let own = PersonId::of_name(name);
    ids.get(&own).cloned().unwrap_or(own)
}

/// A game counts for whoever now has the name that is written in it.
fn credit_people(listing: &mut Listing, ids: &HashMap<PersonId, PersonId>) {
    for color in Color::ALL {
        if let PlayerKey::Person(id) = &mut listing.players[color]
            && !id.is_nobody()
        {
            *id = person_id(ids, listing.summary.name(color));
        }
    }
}

fn follow_people(people: Res<KnownPeople>, mut saved_games: ResMut<SavedGames>) {
    let ids = people.ids();
    if ids != saved_games.person_ids {
        saved_games.listings.iter_mut().for_each(|listing| credit_people(listing, &ids));
        saved_games.person_ids = ids;
        saved_games.revision += 1;
    }
}

/// Those who are named in the saved games, the most recent first.
fn add_people(listings: &[Listing], people: &mut KnownPeople) {
    let mut known = HashSet::<_>::from_iter(people.ids().into_keys());
    for (listing, color) in listings.iter().flat_map(|it| Color::ALL.map(|color| (it, color))) {
        if let PlayerKey::Person(id) = &listing.players[color]
            && listing.is_scored
            && !id.is_nobody()
            && known.insert(id.clone())
        {
            people.add(listing.summary.name(color));
        }
    }
}

fn start_scan(
    mut saved_games: ResMut<SavedGames>,
    game: Res<View>,
    frame: Res<FrameCount>,
    storage: Option<Res<Storage>>,
    mut scanner: ResMut<Scanner>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let keeps_score =
        || HeadToHead::between(&saved_games.players(&game.setup().seats), &[]).is_some();
    let is_wanted = saved_games.wants_scan || !saved_games.is_loaded && keeps_score();
    if !is_wanted || saved_games.changes_during_scan.is_some() {
        return;
    }
    if frame.0 < QUIET_FRAMES {
        redraw.write(RequestRedraw);
        return;
    }
    saved_games.wants_scan = false;
    saved_games.changes_during_scan = Some(BTreeMap::new());
    scanner.ask(storage.map(|storage| storage.folder.clone()));
}

fn count_score(mut saved_games: ResMut<SavedGames>, game: Res<View>) {
    let score = if game.mode == Mode::Playing && game.setup().exercise.is_none() {
        saved_games.head_to_head(game.setup())
    } else {
        None
    };
    saved_games.bypass_change_detection().score = score;
}

fn finish_scan(
    mut scanner: ResMut<Scanner>,
    mut saved_games: ResMut<SavedGames>,
    mut notices: ResMut<Notices>,
    mut people: ResMut<KnownPeople>,
    storage: Option<Res<Storage>>,
) {
    for scanned in scanner.answers() {
        match scanned {
            Ok(mut listings) => {
                add_people(&listings, &mut people);
                listings.iter_mut().for_each(|it| credit_people(it, &saved_games.person_ids));
                saved_games.listings = listings;
            }
            Err(cause) => notices.add(cause.localized()),
        }
        saved_games.is_loaded = true;
        saved_games.revision += 1;
        for (path, listing) in saved_games.changes_during_scan.take().unwrap_or_default() {
            saved_games.change(path, listing);
        }
        let unruled = saved_games
            .listings
            .iter()
            .filter(|listing| listing.awaits_ruling)
            .filter_map(Listing::path);
        if let Some(storage) = &storage {
            for path in unruled {
                storage.send(SaveJob::Resume { path: path.into(), place: GameLocation::Away });
            }
        }
    }
}
