//! How far an evening has come: its games, its standings and what is next.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::*;

use super::{
    pairing::{Pairing, due_games, next_pairing, queue},
    standings::{Played, Standing, standings},
    summary::{Standings, StandingsLine, Upcoming},
};
use crate::{
    rules::{ByColor, Color, Score},
    storage::{Evening, EveningFormat, MIN_PLAYERS, People, PlayerKey},
};

#[derive(Resource, Default, PartialEq)]
pub(super) struct Progress {
    /// Until then there may be games that are not counted.
    pub is_loaded: bool,
    /// In the order played.
    pub games: Vec<Played>,
    pub files: BTreeMap<u32, PathBuf>,
    /// The highest that has a move, a result or a file, whoever played in it.
    pub last_round: u32,
    /// The rounds in which no move has been made.
    pub unplayed: Vec<u32>,
    pub standings: Vec<Standing>,
    /// The unfinished game on the board.
    pub current: Option<Played>,
    /// What follows that: a game that was put aside, with its round, or a new one.
    pub next: Option<(Pairing, Option<u32>)>,
    /// How many there will have been, where that can be known.
    pub total: Option<usize>,
    pub is_over: bool,
    /// Whether no other game has been played since this evening's last.
    pub is_latest: bool,
    pub table: Option<Standings>,
}

impl Played {
    /// `None` unless it was between two of the evening's players.
    pub(super) fn of(
        round: u32,
        keys: &ByColor<PlayerKey>,
        score: Option<Score>,
        evening: &Evening,
        people: &People,
    ) -> Option<Self> {
        let [white, black] = Color::ALL.map(|color| evening.index_of(&keys[color], people));
        let players = ByColor::new(white?, black?);
        (white != black).then_some(Self { round, players, score })
    }
}

impl Progress {
    pub(super) fn of(evening: &Evening, games: Vec<Played>, on_board: Option<u32>) -> Self {
        let unfinished = || games.iter().filter(|game| game.score.is_none());
        let current = unfinished().find(|game| Some(game.round) == on_board).copied();
        let is_here = |game: &&Played| {
            Color::ALL.into_iter().all(|it| !evening.players[game.players[it]].away)
        };
        let put_aside = unfinished().filter(is_here).find(|&&game| Some(game) != current);
        let is_open_ended = evening.format == EveningFormat::WinnerStaysOn;
        let has_begun = evening.players.len() >= MIN_PLAYERS || !games.is_empty();
        let next = match put_aside {
            _ if evening.ended || !has_begun || is_open_ended && current.is_some() => None,
            Some(game) => Some((game.players, Some(game.round))),
            None => next_pairing(evening, &games).map(|pairing| (pairing, None)),
        };
        Self {
            standings: standings(evening.players.len(), &games),
            total: (!is_open_ended).then(|| games.len() + due_games(evening, &games).len()),
            is_over: evening.ended || next.is_none() && current.is_none() && !games.is_empty(),
            current,
            next,
            games,
            ..default()
        }
    }

    /// The number of a game that would begin now.
    pub(super) fn new_round(&self, evening: &Evening) -> u32 {
        evening.annulled.iter().copied().fold(self.last_round, u32::max).saturating_add(1)
    }

    pub(super) fn table(&self, evening: &Evening, people: &People) -> Standings {
        let line_of =
            |player| self.standings.iter().position(|it| it.player == player).unwrap_or_default();
        let challenger = || {
            let current = self.current.filter(|_| self.total.is_none())?;
            queue(evening, &self.games).into_iter().find(|&it| current.color_of(it).is_none())
        };
        let upcoming = match (self.next, challenger()) {
            _ if self.is_over => Upcoming::Over,
            (Some((pairing, _)), _) => {
                Upcoming::Next(line_of(pairing[Color::White]), line_of(pairing[Color::Black]))
            }
            (None, Some(player)) => Upcoming::Challenger(line_of(player)),
            (None, None) if self.current.is_some() => Upcoming::LastGame,
            (None, None) => Upcoming::TooFewPlayers,
        };
        let line = |&Standing { player, place, half_points }: &Standing| {
            let entrant = &evening.players[player];
            StandingsLine {
                place,
                name: people.spelling(&entrant.name).into(),
                level: entrant.level,
                half_points,
            }
        };
        Standings {
            id: evening.id.clone(),
            lines: self.standings.iter().map(line).collect(),
            upcoming,
        }
    }

    pub(super) fn line_of(&self, player: usize) -> Option<&StandingsLine> {
        self.table.as_ref()?.lines.get(self.standings.iter().position(|it| it.player == player)?)
    }
}
