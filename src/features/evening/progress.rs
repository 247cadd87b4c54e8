//! How far an evening has come: its games, its standings and what is next.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::*;

use super::{
    pairing::{round_robin::due_games, simul_games, swiss},
    roster::{Roster, Venue},
    standings::{Played, Standing, standings},
};
use crate::{
    game::Table,
    record::EveningGame,
    rules::{ByColor, Color, Score},
    storage::{Evening, EveningFormat, PlayerKey},
};

const MAX_FOR_CROSSTABLE: usize = 12;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Progress {
    /// As it was when all this was worked out, so that no index here can be stale.
    pub evening: Evening,
    /// Until then there may be games that are not counted.
    pub is_loaded: bool,
    /// Whether no other game has been played since this evening's last.
    pub is_latest: bool,
    pub roster: Roster,
    /// In the order in which they were paired.
    pub games: Vec<Played>,
    /// By round, those that have begun, whoever played in them.
    pub records: BTreeMap<u32, Record>,
    pub standings: Vec<Standing>,
    /// How many games there will have been, where that can be known.
    pub total: Option<usize>,
    pub is_over: bool,
}

/// What is known of a game that has a table, a file, or both.
#[derive(Clone, PartialEq)]
pub(crate) struct Record {
    pub players: ByColor<PlayerKey>,
    pub mates: ByColor<Vec<PlayerKey>>,
    pub score: Option<Score>,
    pub table: Option<Entity>,
    /// Someone plays it at the host's screen.
    pub is_on_screen: bool,
    pub file: Option<PathBuf>,
    /// Its file has its result.
    pub is_saved: bool,
    /// While it is being played, this may be behind.
    pub plies: usize,
    pub is_mate: bool,
    pub comeback: u32,
}

impl Progress {
    pub(super) fn of(evening: &Evening, roster: Roster, records: BTreeMap<u32, Record>) -> Self {
        let begun = records.iter().filter_map(|(&round, record)| {
            let place = |key: &PlayerKey| roster.iter().position(|player| player.key == *key);
            let [white, black] = Color::ALL.map(|color| place(&record.players[color]));
            let game =
                Played { score: record.score, ..Played::new(round, ByColor::new(white?, black?)) };
            let mates =
                ByColor::from_fn(|color| record.mates[color].iter().filter_map(place).collect());
            (white != black).then(|| game.with_mates(mates))
        });
        let due = evening.fixtures.iter().filter(|it| !records.contains_key(&it.round)).map(|it| {
            let mates = ByColor::from_fn(|color| it.mates[color as usize].clone());
            Played::new(it.round, ByColor::new(it.players[0], it.players[1])).with_mates(mates)
        });
        let mut games = Vec::from_iter(begun.chain(due));
        games.sort_by_key(|game| game.round);

        let left_among = |players: &[usize]| match evening.format {
            EveningFormat::RoundRobin | EveningFormat::DoubleRoundRobin => {
                Some(due_games(evening, &games, players).len())
            }
            EveningFormat::Simul => Some(simul_games(evening, &games, players).len()),
            _ => None,
        };
        // Someone who sits out may come back, so only the host can end it without their games.
        let has_run_out = match evening.format {
            EveningFormat::Swiss => evening.swiss_rounds_paired >= swiss::rounds(evening),
            format if format.is_open_ended() => evening.is_out_of_time(),
            _ => left_among(&roster.everyone()) == Some(0),
        };
        let are_finished = !games.is_empty() && games.iter().all(|game| game.score.is_some());
        Self {
            evening: evening.clone(),
            standings: standings(evening, &games),
            total: left_among(&roster.here()).map(|left| games.len() + left),
            is_over: evening.ended || has_run_out && are_finished,
            roster,
            games,
            records,
            ..default()
        }
    }

    /// Whether there is an evening at all.
    pub(crate) fn exists(&self) -> bool {
        !self.evening.id.is_empty()
    }

    /// Whether it has begun and is not over.
    pub(crate) fn is_running(&self) -> bool {
        self.exists() && !self.evening.in_lobby && !self.is_over
    }

    /// Whether the results are best shown with a column for each player.
    pub(crate) fn has_crosstable(&self) -> bool {
        self.roster.len() <= MAX_FOR_CROSSTABLE
            && !self.evening.format.is_for_teams()
            && !matches!(
                self.evening.format,
                EveningFormat::Swiss | EveningFormat::Arena | EveningFormat::Simul
            )
    }

    /// Whether the people here, who look at `game`, are at the evening. Two who only want a game never are.
    pub(crate) fn is_attended(&self, game: &Table) -> bool {
        self.evening.round_of(game).is_some()
            || game.is_untouched() && self.is_latest && self.is_running()
    }

    pub(crate) fn has_results(&self) -> bool {
        self.games.iter().any(|game| game.score.is_some())
    }

    pub(crate) fn game(&self, round: u32) -> Option<Played> {
        self.games.iter().find(|game| game.round == round).copied()
    }

    /// The other half of a Bughouse match.
    pub(crate) fn other_board(&self, game: Played) -> Option<Played> {
        (self.evening.format == EveningFormat::Bughouse)
            .then(|| self.game(EveningGame::other_board(game.round)))?
    }

    /// The game with that other half, if it has one.
    pub(crate) fn boards_of(&self, game: Played) -> Vec<Played> {
        [game].into_iter().chain(self.other_board(game)).collect()
    }

    /// Whether it has to be played because its other half has begun.
    pub(super) fn is_half_begun(&self, game: Played) -> bool {
        self.other_board(game).is_some_and(|other| self.records.contains_key(&other.round))
    }

    pub(crate) fn table(&self, round: u32) -> Option<Entity> {
        self.records.get(&round)?.table
    }

    /// The unfinished games, but for any that was put aside by someone who has gone.
    pub(crate) fn open(&self) -> impl Iterator<Item = Played> {
        let is_left = |game: &Played| {
            self.records.get(&game.round).is_some_and(|record| record.table.is_none())
                && Color::ALL.into_iter().any(|it| self.roster[game.players[it]].is_away)
        };
        self.games.iter().copied().filter(move |game| game.score.is_none() && !is_left(game))
    }

    pub(crate) fn live(&self) -> impl Iterator<Item = Played> {
        self.open().filter(|game| self.table(game.round).is_some())
    }

    /// Those that are yet to begin, or to go on from their files.
    pub(crate) fn due(&self) -> impl Iterator<Item = Played> {
        self.open().filter(|game| self.table(game.round).is_none() && !self.is_over)
    }

    pub(crate) fn venue(&self, game: Played) -> Venue {
        match self.records.get(&game.round).filter(|record| record.table.is_some()) {
            Some(record) if record.is_on_screen => Venue::Screen,
            Some(_) => Venue::Elsewhere,
            // The votes are shown there.
            None if self.evening.format == EveningFormat::Vote => Venue::Screen,
            None => self.roster.venue(game.players),
        }
    }

    /// Whether neither of its players is in the middle of another game.
    pub(crate) fn can_begin(&self, game: Played) -> bool {
        let is_busy = |player| self.live().any(|live| live.color_of(player).is_some());
        self.evening.format == EveningFormat::Simul || !game.everyone().any(is_busy)
    }

    /// The game that is being played at this screen, or else the one that is next there.
    pub(crate) fn on_screen(&self) -> Option<Played> {
        let is_on_screen = |&game: &Played| self.venue(game) == Venue::Screen;
        let live = self.live().filter(is_on_screen).last().filter(|_| !self.is_over);
        live.or_else(|| self.due().filter(is_on_screen).find(|&game| self.can_begin(game)))
    }

    /// The number of a game that would be paired now.
    pub(super) fn new_round(&self, evening: &Evening) -> u32 {
        let paired = evening.fixtures.iter().map(|fixture| &fixture.round);
        let used = self.records.keys().chain(&evening.annulled).chain(paired);
        used.max().map_or(1, |last| last.saturating_add(1))
    }
}
