//! Who is at an evening, on what terms, and who has been paired. Its results are in its games alone.

use std::collections::HashSet;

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
pub(crate) const MAX_PLAYERS: usize = 32;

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
    /// The position that a simul starts from; empty for the usual one.
    #[serde(skip_serializing_if = "is_default")]
    pub fen: String,
    /// How long there is; 0 for no limit.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub seconds_used: u32,
    /// The length of a Swiss; 0 for whatever suits the number of players.
    #[serde(skip_serializing_if = "is_default")]
    pub swiss_rounds: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub swiss_rounds_paired: u32,
    /// The number of the first game of the last of those; 0 for none.
    #[serde(skip_serializing_if = "is_default")]
    pub swiss_round_start: u32,
    /// People are still coming in, and nobody is paired.
    #[serde(skip_serializing_if = "is_default")]
    pub in_lobby: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub paused: bool,
    /// The host has ended it, whatever games were left.
    pub ended: bool,
    /// The rounds whose games no longer count.
    pub annulled: Vec<u32>,
    /// In the order in which they came, which gives their numbers in the Berger table.
    pub players: Vec<Entrant>,
    pub skips: Vec<Skip>,
    #[serde(skip_serializing_if = "is_default")]
    pub fixtures: Vec<Fixture>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EveningFormat {
    #[default]
    RoundRobin,
    DoubleRoundRobin,
    WinnerStaysOn,
    Swiss,
    Arena,
    /// The first player meets all the others at once.
    Simul,
    /// Matches on two boards, with other partners each time.
    Bughouse,
    HandAndBrain,
    /// All vote on the moves against the computer, or against each person in turn.
    Vote,
}

impl EveningFormat {
    pub(crate) const ALL: [Self; 6] = [
        Self::Arena,
        Self::Swiss,
        Self::RoundRobin,
        Self::DoubleRoundRobin,
        Self::WinnerStaysOn,
        Self::Simul,
    ];

    pub(crate) const FOR_TEAMS: [Self; 3] = [Self::Bughouse, Self::HandAndBrain, Self::Vote];

    /// Its name on the command line and in messages.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::RoundRobin => "everyone",
            Self::DoubleRoundRobin => "twice",
            Self::WinnerStaysOn => "winner",
            Self::Swiss => "swiss",
            Self::Arena => "arena",
            Self::Simul => "simul",
            Self::Bughouse => "bughouse",
            Self::HandAndBrain => "hand",
            Self::Vote => "vote",
        }
    }

    /// Whether it goes on until the time is up.
    pub(crate) const fn is_open_ended(self) -> bool {
        matches!(self, Self::Arena | Self::WinnerStaysOn) || self.is_for_teams()
    }

    pub(crate) const fn is_for_teams(self) -> bool {
        matches!(self, Self::Bughouse | Self::HandAndBrain | Self::Vote)
    }

    pub(crate) const fn min_players(self) -> usize {
        if matches!(self, Self::Bughouse) { 4 } else { MIN_PLAYERS }
    }

    /// What a team says would tell of the men in the fog.
    pub(crate) fn allows(self, variant: Variant) -> bool {
        (self == Self::Bughouse) == (variant == Variant::Bughouse)
            && !(self.is_for_teams() && variant.has_fog())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Entrant {
    pub name: String,
    /// Only the computer has one.
    pub level: Option<u8>,
    /// Sitting out, or gone home.
    pub away: bool,
    /// They play on a wooden board, and the result is entered.
    #[serde(skip_serializing_if = "is_default")]
    pub wooden: bool,
    /// The number of the first game of the Swiss round in which they had a bye; 0 for none.
    #[serde(skip_serializing_if = "is_default")]
    pub bye: u32,
}

/// A pairing that has been announced. It is kept until its game has a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    /// Indices of the evening's players, White first.
    pub players: [usize; 2],
    /// The number that its game will have.
    pub round: u32,
    /// Those who share each seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mates: [Vec<usize>; 2],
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
        Self { name: "Offhand".into(), level: Some(level.number()), ..Self::default() }
    }

    fn is(&self, other: &Self) -> bool {
        (&self.name, self.level) == (&other.name, other.level)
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

    /// The game follows, where it has to.
    pub(crate) fn set_format(&mut self, format: EveningFormat) {
        self.format = format;
        if !format.allows(self.variant) {
            let variant = if format == EveningFormat::Bughouse {
                Variant::Bughouse
            } else {
                Variant::Standard
            };
            (self.variant, self.chess960) = (variant, false);
        }
    }

    pub(crate) fn date(&self) -> &str {
        EveningGame::date_of(&self.id)
    }

    /// An evening may go on past midnight.
    pub(crate) fn is_recent(&self) -> bool {
        self.date() >= days_ago(1, "%Y.%m.%d").as_str()
    }

    pub(crate) const fn allows_odds(&self) -> bool {
        self.variant.is_standard() && !self.chess960 && !self.format.is_for_teams()
    }

    /// `None` without a limit.
    pub(crate) const fn seconds_left(&self) -> Option<u32> {
        match self.minutes {
            0 => None,
            minutes => Some(minutes.saturating_mul(60).saturating_sub(self.seconds_used)),
        }
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.format.is_open_ended() && self.seconds_left() == Some(0)
    }

    pub(crate) fn has_skipped(&self, one: usize, other: usize) -> bool {
        self.skips.iter().any(|skip| skip.players == [one, other] || skip.players == [other, one])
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
        let mut players = self.players.clone();
        players.remove(index);
        self.set_players(players);
    }

    /// Skips and fixtures follow their players to their new places, or go with them.
    pub(crate) fn set_players(&mut self, players: Vec<Entrant>) {
        let before = std::mem::replace(&mut self.players, players);
        let place = |old: usize| {
            self.players.iter().position(|it| before.get(old).is_some_and(|old| old.is(it)))
        };
        let follow = |pair: &mut [usize; 2]| match pair.map(place) {
            [Some(one), Some(other)] => {
                *pair = [one, other];
                true
            }
            _ => false,
        };
        self.skips.retain_mut(|skip| follow(&mut skip.players));
        self.fixtures.retain_mut(|fixture| {
            let mut mates = fixture.mates.iter_mut().flatten();
            follow(&mut fixture.players)
                && mates.all(|mate| place(*mate).map(|new| *mate = new).is_some())
        });
    }
}

impl Evenings {
    /// Puts `evening` first. Once it has begun, only those that can still go on are kept behind it.
    pub(crate) fn bring_up(&mut self, evening: Evening) {
        let can_go_on = |it: &Evening| !it.ended && it.players.len() >= MIN_PLAYERS;
        self.evenings.retain(|it| {
            it.id != evening.id && !it.in_lobby && (evening.in_lobby || can_go_on(it))
        });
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
        let skips = self.skips.iter().map(|skip| skip.players);
        let mut pairs = skips.chain(self.fixtures.iter().map(|fixture| fixture.players));
        is_name(&self.id)
            && (self.clock.is_empty() || self.clock.parse::<TimeControl>().is_ok())
            && self.players.len() <= MAX_PLAYERS
            && self.players.iter().all(is_entrant)
            && self.format.allows(self.variant)
            && self
                .fixtures
                .iter()
                .flat_map(|it| it.mates.concat())
                .all(|mate| mate < self.players.len())
            && pairs.all(|[one, other]| one != other && one.max(other) < self.players.len())
    }

    fn take_changes(&mut self, before: &Self, after: &Self) {
        merge::value(&mut self.format, &before.format, &after.format);
        merge::value(&mut self.clock, &before.clock, &after.clock);
        merge::value(&mut self.variant, &before.variant, &after.variant);
        merge::value(&mut self.chess960, &before.chess960, &after.chess960);
        merge::value(&mut self.odds, &before.odds, &after.odds);
        merge::value(&mut self.fen, &before.fen, &after.fen);
        merge::value(&mut self.minutes, &before.minutes, &after.minutes);
        merge::value(&mut self.seconds_used, &before.seconds_used, &after.seconds_used);
        merge::value(&mut self.swiss_rounds, &before.swiss_rounds, &after.swiss_rounds);
        merge::value(
            &mut self.swiss_rounds_paired,
            &before.swiss_rounds_paired,
            &after.swiss_rounds_paired,
        );
        merge::value(
            &mut self.swiss_round_start,
            &before.swiss_round_start,
            &after.swiss_round_start,
        );
        merge::value(&mut self.in_lobby, &before.in_lobby, &after.in_lobby);
        merge::value(&mut self.paused, &before.paused, &after.paused);
        merge::value(&mut self.ended, &before.ended, &after.ended);
        merge::set(&mut self.annulled, &before.annulled, &after.annulled);

        let find = |evening: &Self, player: &Entrant| {
            evening.players.iter().find(|it| it.is(player)).cloned()
        };
        let mut players = self.players.clone();
        players.retain(|it| find(after, it).is_some() || find(before, it).is_none());
        let newcomers =
            after.players.iter().filter(|it| find(before, it).or(find(self, it)).is_none());
        players.extend(newcomers.cloned());
        players.truncate(MAX_PLAYERS);
        for player in &mut players {
            if let (Some(before), Some(after)) = (find(before, player), find(after, player)) {
                merge::value(&mut player.away, &before.away, &after.away);
                merge::value(&mut player.wooden, &before.wooden, &after.wooden);
                merge::value(&mut player.bye, &before.bye, &after.bye);
            }
        }
        // Skips and fixtures name their players by their places, so all three must have the same.
        let (mut before, mut after) = (before.clone(), after.clone());
        for evening in [&mut *self, &mut before, &mut after] {
            evening.set_players(players.clone());
        }
        merge::set(&mut self.skips, &before.skips, &after.skips);
        merge::set(&mut self.fixtures, &before.fixtures, &after.fixtures);
        let mut rounds = HashSet::new();
        self.fixtures.retain(|fixture| rounds.insert(fixture.round));
    }
}
