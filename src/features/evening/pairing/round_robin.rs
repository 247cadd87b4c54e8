//! Everyone plays everyone. The Berger tables give the colours, and the order where there is a choice.

use std::cmp::Reverse;

use super::matching::{Candidate, has};
use crate::{
    features::evening::standings::{Pairing, Played},
    rules::{ByColor, Color},
    storage::{Evening, EveningFormat},
};

/// With no more games than this to go, every order of them is tried.
const EXACT_FROM: usize = 12;

/// The round of the Berger table in which two players meet, and their colours.
pub(crate) fn berger(players: usize, one: usize, other: usize) -> (usize, Pairing) {
    // With an odd number of players, the last place at the table is the bye.
    let (last, low, high) = (players.next_multiple_of(2) - 1, one.min(other), one.max(other));
    let (round, low_is_white) = match high == last {
        true => (2 * low % last, 2 * low <= last),
        false => ((low + high) % last, (low + high) % 2 == 1),
    };
    (round, if low_is_white { ByColor::new(low, high) } else { ByColor::new(high, low) })
}

#[derive(Clone, Copy)]
pub(crate) struct DueGame {
    pub pairing: Pairing,
    /// How often the two will have met before it.
    leg: usize,
    round: usize,
}

/// The games that are still to be played among those `here`. An unfinished one counts as played.
pub(crate) fn due_games(evening: &Evening, games: &[Played], here: &[usize]) -> Vec<DueGame> {
    let legs = if evening.format == EveningFormat::DoubleRoundRobin { 2 } else { 1 };
    let mut due = Vec::new();
    for (one, other) in here
        .iter()
        .flat_map(|&one| here.iter().map(move |&other| (one, other)))
        .filter(|(one, other)| one < other)
    {
        let met = Vec::from_iter(games.iter().filter(|game| game.is_between(one, other)));
        let is_theirs = |players: [usize; 2]| players.contains(&one) && players.contains(&other);
        let skipped = evening.skips.iter().filter(|skip| is_theirs(skip.players)).count();
        let (round, by_table) = berger(evening.players.len(), one, other);
        let first = met.last().map_or(by_table, |game| game.players.swapped());
        let colors = [first, first.swapped()].into_iter();
        due.extend(colors.zip(met.len() + skipped..legs).map(|(pairing, leg)| DueGame {
            pairing,
            leg,
            round,
        }));
    }
    due
}

/// The earliest rounds come first, and nobody plays a return game while owed a first one.
pub(super) fn candidates(due: &[DueGame], is_free: impl Fn(Pairing) -> bool) -> Vec<Candidate> {
    let has_earlier = |game: &DueGame, color| {
        due.iter().any(|it| it.leg < game.leg && has(it.pairing, game.pairing[color]))
    };
    let open = due.iter().filter(|game| {
        is_free(game.pairing) && !Color::ALL.into_iter().any(|it| has_earlier(game, it))
    });
    open.map(|game| Candidate { pairing: game.pairing, cost: game.round as i64 }).collect()
}

/// How many play both games.
pub(crate) fn overlap(one: Pairing, other: Pairing) -> u8 {
    Color::ALL.into_iter().map(|color| u8::from(has(one, other[color]))).sum()
}

/// At one board, nobody plays twice running if that can be helped. Then those with most games left
/// go first, which keeps to the table's rounds, and lets a late arrival catch up.
pub(super) fn best_to_play(mut due: Vec<DueGame>, last: Option<Pairing>) -> Option<Pairing> {
    let all = due.clone();
    let games_left = |player| all.iter().filter(|game| has(game.pairing, player)).count();
    due.sort_by_cached_key(|game| {
        let load: usize = Color::ALL.into_iter().map(|color| games_left(game.pairing[color])).sum();
        (game.leg, Reverse(load), game.round)
    });
    let pairings = Vec::from_iter(due.iter().map(|game| game.pairing));
    let later =
        if due.len() <= EXACT_FROM { fewest_overlaps(&pairings) } else { vec![0; due.len()] };
    let cost = |index: usize| later[index] + last.map_or(0, |last| overlap(last, pairings[index]));
    (0..due.len()).min_by_key(|&index| cost(index)).map(|index| pairings[index])
}

/// For each game, the fewest overlaps with which all of them can be played if it comes first.
fn fewest_overlaps(games: &[Pairing]) -> Vec<u8> {
    // `least[set][first]` is the same for each subset, and builds on those with one game fewer.
    let mut least = vec![vec![0; games.len()]; 1 << games.len()];
    let members = |set: usize| (0..games.len()).filter(move |game| set >> game & 1 == 1);
    for set in 0..least.len() {
        for first in members(set) {
            let rest = set ^ 1 << first;
            let costs =
                members(rest).map(|next| overlap(games[first], games[next]) + least[rest][next]);
            least[set][first] = costs.min().unwrap_or(0);
        }
    }
    least.pop().unwrap_or_default()
}
