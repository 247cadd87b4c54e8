//! Works out the evening's [`Progress`] from its tables, its files and its phones, and pairs on.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    phones::{Missing, Ready},
    progress::{Progress, Record},
    roster::{Player, Roster, Venue},
    schedule::scheduled,
    state::{EveningPhase, Tonight},
};
use crate::{
    features::guest::{Invited, Phone, phones_changed},
    game::{Closed, KnownPeople, Mode, SavedGames, Table, tables_changed},
    rules::{ByColor, Ending, Outcome},
    storage::{Evening, EveningFormat, Listing, People, PlayerKey},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = tables_changed
        .or_eager(phones_changed)
        .or_eager(attendance_changed)
        .or_eager(games_changed)
        .or_eager(resource_changed::<Tonight>)
        .or_eager(resource_changed::<KnownPeople>)
        .or_eager(resource_exists_and_changed::<Invited>);
    app.init_resource::<Progress>();
    app.add_systems(Update, count_games.run_if(has_news).in_set(EveningPhase::Count));
}

fn attendance_changed(
    added: Query<(), Or<(Added<Ready>, Added<Missing>)>>,
    mut not_ready: RemovedComponents<Ready>,
    mut found: RemovedComponents<Missing>,
) -> bool {
    not_ready.read().chain(found.read()).last().is_some() || !added.is_empty()
}

fn games_changed(saved_games: Res<SavedGames>, mut seen: Local<u64>) -> bool {
    let has_changed = *seen != saved_games.revision();
    *seen = saved_games.revision();
    has_changed
}

impl Evening {
    /// The number of the game at `table`, if it counts for this evening.
    pub(crate) fn round_of(&self, table: &Table) -> Option<u32> {
        let tag = table.setup().evening.as_ref().filter(|_| table.mode == Mode::Playing)?;
        (tag.evening == self.id && !self.annulled.contains(&tag.round)).then_some(tag.round)
    }
}

/// Nobody has a phone yet.
pub(super) fn roster(evening: &Evening, people: &People) -> Roster {
    let players = evening.players.iter().map(|entrant| Player {
        key: entrant.key(people),
        full_name: people.spelling(&entrant.name).into(),
        phone: None,
        is_wooden: entrant.wooden && !evening.format.is_for_teams(),
        is_away: entrant.away,
        is_missing: false,
        is_ready: entrant.level.is_some(),
    });
    Roster(players.collect())
}

/// A table is newer than its file.
pub(super) fn records<'a>(
    evening: &Evening,
    listings: &[Listing],
    tables: impl Iterator<Item = (Entity, &'a Table, bool)>,
    people: &People,
) -> BTreeMap<u32, Record> {
    let is_mate =
        |outcome: Option<Outcome>| outcome.is_some_and(|it| it.ending == Ending::Checkmate);
    let keys =
        |names: &[String]| names.iter().map(|name| PlayerKey::Person(people.id(name))).collect();
    let mut records = BTreeMap::new();
    for listing in listings.iter().rev() {
        let tag = listing.evening.as_ref().filter(|tag| tag.evening == evening.id);
        let Some(tag) = tag.filter(|tag| !evening.annulled.contains(&tag.round)) else { continue };
        let record = Record {
            players: listing.players.clone(),
            mates: ByColor::from_fn(|color| keys(&listing.mates[color])),
            score: listing.summary.score(),
            table: None,
            is_on_screen: false,
            file: listing.path().map(Into::into),
            is_saved: true,
            plies: listing.summary.plies,
            is_mate: is_mate(listing.summary.outcome),
            comeback: listing.comeback,
        };
        records.insert(tag.round, record);
    }
    for (entity, table, is_closed) in tables {
        let Some(round) = evening.round_of(table).filter(|_| !is_closed || table.is_kept()) else {
            continue;
        };
        let (sheet, saved) = (&table.sheet, records.remove(&round));
        let record = Record {
            players: ByColor::from_fn(|color| PlayerKey::of(&sheet.setup.seats[color])),
            mates: ByColor::from_fn(|color| keys(sheet.setup.seats[color].mates())),
            score: sheet.score(),
            table: (!is_closed).then_some(entity),
            is_on_screen: !sheet.setup.is_played_elsewhere(),
            is_saved: saved.as_ref().is_some_and(|saved| saved.score == sheet.score()),
            file: saved.and_then(|saved| saved.file),
            plies: sheet.history().plies(),
            is_mate: is_mate(sheet.outcome()),
            comeback: sheet.comeback(),
        };
        records.insert(round, record);
    }
    let ids = people.ids();
    for record in records.values_mut() {
        record.players = ByColor::from_fn(|color| match &record.players[color] {
            PlayerKey::Person(id) => PlayerKey::Person(ids.get(id).unwrap_or(id).clone()),
            other => other.clone(),
        });
    }
    records
}

fn count_games(
    tables: Query<(Entity, &Table, Has<Closed>)>,
    phones: Query<(Entity, &Phone, Has<Ready>, Has<Missing>)>,
    invited: Option<Res<Invited>>,
    people: Res<KnownPeople>,
    mut tonight: ResMut<Tonight>,
    mut saved_games: ResMut<SavedGames>,
    mut progress: ResMut<Progress>,
) {
    let Some(mut evening) = tonight.evening().filter(|it| !it.id.is_empty()).cloned() else {
        progress.set_if_neq(Progress::default());
        return;
    };
    let is_loaded = saved_games.is_loaded();
    if !is_loaded && !evening.ended && tonight.is_changed() {
        saved_games.refresh();
    }
    let mut roster = roster(&evening, &people);
    let is_invited = invited.is_some_and(|invited| invited.evening.as_ref() == Some(&evening.id));
    for (entity, phone, is_ready, is_missing) in phones.iter().filter(|_| is_invited) {
        // By name, as the phone follows a renaming only later in the update.
        let key = phone.owner.as_ref().map(|owner| PlayerKey::Person(people.id(&owner.name)));
        if let Some(owner) = roster.iter_mut().find(|player| Some(&player.key) == key.as_ref()) {
            owner.phone = Some(entity);
            owner.is_ready = is_ready && phone.is_connected();
            owner.is_missing = is_missing && !owner.is_wooden;
        }
    }
    let listings = if is_loaded { saved_games.listings() } else { &tonight.recent_games };
    let records = records(&evening, listings, tables.iter(), &people);
    let newest = listings.first().map(|it| it.evening.as_ref().map(|tag| &tag.evening));
    let is_latest = newest == Some(Some(&evening.id))
        || records.values().all(|it| it.file.is_none())
            && evening.date() == Evening::begun_today().date();

    if progress.is_loaded && progress.evening.id == evening.id {
        drop_outdated_fixtures(&mut evening, &roster, &progress);
    }
    let mut counted = Progress::of(&evening, roster, records);
    while let Some(next) =
        is_loaded.then(|| scheduled(&counted)).filter(|next| *next != counted.evening)
    {
        counted = Progress::of(&next, counted.roster, counted.records);
    }
    if tonight.evening() != Some(&counted.evening) {
        tonight.all.evenings[0] = counted.evening.clone();
    }
    progress.set_if_neq(Progress { is_loaded, is_latest, ..counted });
}

/// Another format pairs afresh. So does the one screen when people come, go or take up a phone.
fn drop_outdated_fixtures(evening: &mut Evening, roster: &Roster, before: &Progress) {
    let company = |roster: &Roster| {
        Vec::from_iter(roster.iter().map(|it| (it.is_away, it.is_wooden, it.phone.is_some())))
    };
    let is_fixed = matches!(evening.format, EveningFormat::Swiss | EveningFormat::Simul);
    let has_new_company = !is_fixed && company(roster) != company(&before.roster);
    let has_new_format = evening.format != before.evening.format;
    let outdated = before
        .due()
        .filter(|&it| !before.is_half_begun(it))
        .filter(|&it| has_new_format || has_new_company && before.venue(it) == Venue::Screen);
    let outdated = Vec::from_iter(outdated.map(|game| game.round));
    evening.fixtures.retain(|fixture| !outdated.contains(&fixture.round));
}
