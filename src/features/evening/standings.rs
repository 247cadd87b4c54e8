//! The table, worked out from the games.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::rules::{ByColor, Color, Score};

/// A game that counts for the evening. Players are indices of its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Played {
    pub round: u32,
    pub players: ByColor<usize>,
    /// `None` while it is unfinished.
    pub score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Standing {
    pub player: usize,
    /// From 1. Players whom nothing parts share one.
    pub place: usize,
    pub half_points: u32,
}

impl Played {
    pub(super) fn color_of(&self, player: usize) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.players[color] == player)
    }

    pub(super) fn is_between(&self, one: usize, other: usize) -> bool {
        self.color_of(one).is_some_and(|color| self.players[!color] == other)
    }

    fn half_points(&self, player: usize) -> Option<u32> {
        Some(match self.score?.winner() {
            Some(winner) if self.players[winner] == player => 2,
            Some(_) => 0,
            None => 1,
        })
    }
}

/// What `player` has scored against `opponent`, in half points; `None` if they have finished no game.
pub(super) fn scored(games: &[Played], player: usize, opponent: usize) -> Option<u32> {
    let theirs = games.iter().filter(|game| game.is_between(player, opponent));
    theirs.filter_map(|game| game.half_points(player)).reduce(|sum, points| sum + points)
}

/// By points, then by the games between those who are level, then by Sonneborn–Berger.
pub(super) fn standings(players: usize, games: &[Played]) -> Vec<Standing> {
    let everyone = Vec::from_iter(0..players);
    let points = Vec::from_iter(everyone.iter().map(|&it| scored_among(games, it, &everyone)));
    let sonneborn_berger = |player| -> u32 {
        (0..players).map(|other| scored(games, player, other).unwrap_or(0) * points[other]).sum()
    };
    let places = ranked_by(&everyone, |player| points[player])
        .into_iter()
        .flat_map(|level| by_direct_encounter(games, level))
        .flat_map(|level| ranked_by(&level, sonneborn_berger));
    let mut standings = Vec::new();
    for level in places {
        let place = standings.len() + 1;
        standings.extend(level.into_iter().map(|player| Standing {
            player,
            place,
            half_points: points[player],
        }));
    }
    standings
}

fn scored_among(games: &[Played], player: usize, others: &[usize]) -> u32 {
    others.iter().filter_map(|&other| scored(games, player, other)).sum()
}

/// The best come first, in groups of those who are level.
fn ranked_by(players: &[usize], score: impl Fn(usize) -> u32) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &player in players {
        groups.entry(Reverse(score(player))).or_default().push(player);
    }
    groups.into_values().collect()
}

/// As in FIDE's C.07, it needs all of them to have met, and is applied again to any still level.
fn by_direct_encounter(games: &[Played], level: Vec<usize>) -> Vec<Vec<usize>> {
    let has_met_all = |&one: &usize| {
        level.iter().all(|&other| one == other || scored(games, one, other).is_some())
    };
    let groups = ranked_by(&level, |player| scored_among(games, player, &level));
    if groups.len() == 1 || !level.iter().all(has_met_all) {
        return vec![level];
    }
    groups.into_iter().flat_map(|group| by_direct_encounter(games, group)).collect()
}
