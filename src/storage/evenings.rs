//! Who is at an evening, and on what terms. Its results are in its games alone.

use serde::{Deserialize, Serialize};

use super::{
    catalog::PlayerKey,
    document::DocumentEntry,
    folder::days_ago,
    merge,
    people::{People, is_name},
};
use crate::{
    record::{EveningGame, Level, TimeControl},
    rules::Variant,
};

pub(crate) const MIN_PLAYERS: usize = 3;
pub(crate) const MAX_PLAYERS: usize = 12;

/// The one that was played last comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Evenings {
    pub evenings: Vec<Evening>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Evening {
    /// Its date and a random number. Its games have it in a tag.
    pub id: String,
    pub format: EveningFormat,
    /// Empty for none.
    pub clock: String,
    pub variant: Variant,
    pub chess960: bool,
    pub odds: bool,
    /// The host has ended it, whatever games were left.
    pub ended: bool,
    /// The rounds whose games no longer count.
    pub annulled: Vec<u32>,
    /// In the order in which they came, which gives their numbers in the Berger table.
    pub players: Vec<Entrant>,
    pub skips: Vec<Skip>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EveningFormat {
    #[default]
    RoundRobin,
    DoubleRoundRobin,
    WinnerStaysOn,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entrant {
    pub name: String,
    /// Only the computer has one.
    pub level: Option<u8>,
    /// Sitting out, or gone home.
    pub away: bool,
}

/// A game that was passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Skip {
    /// Indices of the evening's players.
    pub players: [usize; 2],
    pub after_round: u32,
}

impl Entrant {
    pub(crate) fn person(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(crate) fn computer(level: Level) -> Self {
        Self { name: "Offhand".into(), level: Some(level.number()), away: false }
    }

    pub(crate) fn key(&self, people: &People) -> PlayerKey {
        match self.level.and_then(Level::new) {
            Some(level) => PlayerKey::Level(level),
            None => PlayerKey::Person(people.id(&self.name)),
        }
    }
}

impl Evening {
    pub(crate) fn begun_today() -> Self {
        let date = days_ago(0, "%Y.%m.%d");
        Self { id: format!("{date} {:08x}", fastrand::u32(..)), ..Self::default() }
    }

    pub(crate) fn date(&self) -> &str {
        EveningGame::date_of(&self.id)
    }

    /// An evening may go on past midnight.
    pub(crate) fn is_recent(&self) -> bool {
        self.date() >= days_ago(1, "%Y.%m.%d").as_str()
    }

    pub(crate) const fn allows_odds(&self) -> bool {
        self.variant.is_standard() && !self.chess960
    }

    pub(crate) fn index_of(&self, key: &PlayerKey, people: &People) -> Option<usize> {
        self.players.iter().position(|player| player.key(people) == *key)
    }

    /// Adds a player, or brings one back. Returns whether there was room.
    pub(crate) fn admit(&mut self, entrant: Entrant, people: &People) -> bool {
        match self.index_of(&entrant.key(people), people) {
            Some(index) => self.players[index].away = false,
            None if self.players.len() < MAX_PLAYERS => self.players.push(entrant),
            None => return false,
        }
        true
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.players.remove(index);
        self.skips.retain(|skip| !skip.players.contains(&index));
        for player in self.skips.iter_mut().flat_map(|skip| &mut skip.players) {
            *player -= usize::from(*player > index);
        }
    }
}

impl Evenings {
    /// Puts `evening` first. Only those that can still go on are kept behind it.
    pub(crate) fn bring_up(&mut self, evening: Evening) {
        self.evenings
            .retain(|it| it.id != evening.id && !it.ended && it.players.len() >= MIN_PLAYERS);
        self.evenings.insert(0, evening);
    }
}

impl DocumentEntry for Evening {
    const LIST: &str = "evenings";

    fn id(&self) -> &str {
        &self.id
    }

    fn is_valid(&self) -> bool {
        let is_entrant =
            |it: &Entrant| is_name(&it.name) && it.level.is_none_or(|it| Level::new(it).is_some());
        is_name(&self.id)
            && (self.clock.is_empty() || self.clock.parse::<TimeControl>().is_ok())
            && self.players.len() <= MAX_PLAYERS
            && self.players.iter().all(is_entrant)
            && self.skips.iter().flat_map(|skip| skip.players).all(|it| it < self.players.len())
    }

    fn take_changes(&mut self, before: &Self, after: &Self) {
        merge::value(&mut self.format, &before.format, &after.format);
        merge::value(&mut self.clock, &before.clock, &after.clock);
        merge::value(&mut self.variant, &before.variant, &after.variant);
        merge::value(&mut self.chess960, &before.chess960, &after.chess960);
        merge::value(&mut self.odds, &before.odds, &after.odds);
        merge::value(&mut self.ended, &before.ended, &after.ended);
        merge::set(&mut self.annulled, &before.annulled, &after.annulled);

        // A skip names its players by their places, which the other window's changes may shift.
        let (mut skips, skips_before) = (self.named_skips(), before.named_skips());
        merge::set(&mut skips, &skips_before, &after.named_skips());
        let mut ids = self.player_ids();
        merge::set(&mut ids, &before.player_ids(), &after.player_ids());
        ids.truncate(MAX_PLAYERS);
        let place = |id: &PlayerId| ids.iter().position(|it| it == id);
        let skip = |(players, after_round): &([PlayerId; 2], u32)| {
            Some(Skip {
                players: [place(&players[0])?, place(&players[1])?],
                after_round: *after_round,
            })
        };
        let entrant = |id: &PlayerId| {
            let mut away = self.is_away(id);
            merge::value(&mut away, &before.is_away(id), &after.is_away(id));
            Entrant { name: id.0.clone(), level: id.1, away }
        };
        self.players = ids.iter().map(entrant).collect();
        self.skips = skips.iter().filter_map(skip).collect();
    }
}

/// An entrant's name and level.
type PlayerId = (String, Option<u8>);

impl Evening {
    fn player_ids(&self) -> Vec<PlayerId> {
        self.players.iter().map(|it| (it.name.clone(), it.level)).collect()
    }

    fn is_away(&self, (name, level): &PlayerId) -> bool {
        self.players.iter().any(|it| it.away && it.name == *name && it.level == *level)
    }

    fn named_skips(&self) -> Vec<([PlayerId; 2], u32)> {
        let ids = self.player_ids();
        let named = |&Skip { players: [one, other], after_round }: &Skip| {
            Some(([ids.get(one)?.clone(), ids.get(other)?.clone()], after_round))
        };
        self.skips.iter().filter_map(named).collect()
    }
}
