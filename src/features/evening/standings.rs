//! The table, worked out from the games.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    rules::{ByColor, Color, Score},
    storage::{Entrant, Evening, EveningFormat, Fixture, MAX_PLAYERS},
};

/// Indices of the evening's players.
pub(crate) type Pairing = ByColor<usize>;

/// A game that counts for the evening, from when it is paired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Played {
    pub round: u32,
    pub players: Pairing,
    /// A bit for each of those who share that seat.
    pub mates: ByColor<u32>,
    /// `None` while it is unfinished.
    pub score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub player: usize,
    /// From 1. Players whom nothing parts share one.
    pub place: usize,
    pub half_points: u32,
    /// What has put them ahead of the next, who has as many points.
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TieBreak {
    Buchholz,
    DirectEncounter,
    SonnebornBerger,
}

impl Played {
    pub(crate) fn new(round: u32, players: Pairing) -> Self {
        Self { round, players, mates: ByColor::default(), score: None }
    }

    pub(super) fn with_mates(self, mates: ByColor<Vec<usize>>) -> Self {
        Self {
            mates: ByColor::from_fn(|color| {
                mates[color].iter().fold(0, |bits, mate| bits | 1 << mate)
            }),
            ..self
        }
    }

    pub(crate) fn mates(self, color: Color) -> impl Iterator<Item = usize> {
        (0..MAX_PLAYERS).filter(move |mate| self.mates[color] >> mate & 1 == 1)
    }

    pub(crate) fn everyone(self) -> impl Iterator<Item = usize> {
        Color::ALL.into_iter().flat_map(move |color| self.mates(color).chain([self.players[color]]))
    }

    pub(super) fn fixture(self) -> Fixture {
        Fixture {
            round: self.round,
            players: Color::ALL.map(|color| self.players[color]),
            mates: Color::ALL.map(|color| self.mates(color).collect()),
        }
    }

    pub(crate) fn color_of(&self, player: usize) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.players[color] == player || self.mates[color] >> player & 1 == 1)
    }

    pub(crate) fn is_between(&self, one: usize, other: usize) -> bool {
        self.color_of(one).is_some_and(|color| self.color_of(other) == Some(!color))
    }

    pub(super) fn shares_a_player(&self, other: Self) -> bool {
        let seated = |game: &Self| {
            Color::ALL.into_iter().fold(0, |bits, it| bits | game.mates[it] | 1 << game.players[it])
        };
        seated(self) & seated(&other) != 0
    }

    pub(crate) fn half_points(&self, player: usize) -> Option<u32> {
        Some(match self.score?.winner() {
            Some(winner) if self.color_of(player) == Some(winner) => 2,
            Some(_) => 0,
            None => 1,
        })
    }
}

/// What `player` has scored against `opponent`, in half points; `None` if they have finished no game.
pub(crate) fn scored(games: &[Played], player: usize, opponent: usize) -> Option<u32> {
    let theirs = games.iter().filter(|game| game.is_between(player, opponent));
    theirs.filter_map(|game| game.half_points(player)).reduce(|sum, points| sum + points)
}

/// A bye is worth a point once its round has a result.
pub(super) fn has_bye(player: &Entrant, games: &[Played]) -> bool {
    player.bye > 0 && games.iter().any(|game| game.round >= player.bye && game.score.is_some())
}

/// Each player's.
pub(crate) fn half_points(evening: &Evening, games: &[Played]) -> Vec<u32> {
    let mut points =
        Vec::from_iter(evening.players.iter().map(|it| if has_bye(it, games) { 2 } else { 0 }));
    for game in games {
        for player in game.everyone() {
            points[player] += game.half_points(player).unwrap_or(0);
        }
    }
    points
}

/// By points, in a Swiss then by Buchholz, then by the games between those who are level, and then
/// by Sonneborn–Berger.
pub(crate) fn standings(evening: &Evening, games: &[Played]) -> Vec<Standing> {
    let points = half_points(evening, games);
    // Each of a player's finished games, as what they scored and what their opponent has in all.
    let results = |player| {
        let points = &points;
        games.iter().filter_map(move |game| {
            Some((game.half_points(player)?, points[game.players[!game.color_of(player)?]]))
        })
    };
    // A bye counts as a game against someone with the player's own score.
    let buchholz = |player: usize| {
        let for_bye = if has_bye(&evening.players[player], games) { points[player] } else { 0 };
        for_bye + results(player).map(|(_, theirs)| theirs).sum::<u32>()
    };
    let sonneborn_berger = |player| results(player).map(|(scored, theirs)| scored * theirs).sum();
    let part = |level: Vec<usize>, tie_break| match tie_break {
        TieBreak::Buchholz if evening.format != EveningFormat::Swiss => vec![level],
        TieBreak::Buchholz => ranked_by(&level, buchholz),
        TieBreak::DirectEncounter => by_direct_encounter(games, level),
        TieBreak::SonnebornBerger => ranked_by(&level, sonneborn_berger),
    };

    // Each group of those who are level, with what parts it from the next.
    let everyone = Vec::from_iter(0..points.len());
    let mut groups =
        Vec::from_iter(ranked_by(&everyone, |it| points[it]).into_iter().map(|it| (it, None)));
    for tie_break in [TieBreak::Buchholz, TieBreak::DirectEncounter, TieBreak::SonnebornBerger] {
        for (level, parted_by) in std::mem::take(&mut groups) {
            let mut parts = part(level, tie_break);
            let last = parts.pop().map(|last| (last, parted_by));
            groups.extend(parts.into_iter().map(|part| (part, Some(tie_break))).chain(last));
        }
    }
    let mut standings = Vec::new();
    for (level, tie_break) in groups {
        let place = standings.len() + 1;
        standings.extend(level.into_iter().map(|player| Standing {
            player,
            place,
            half_points: points[player],
            tie_break,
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
