//! A plain Swiss: no rematch, close scores, fair colours, and at most one bye each. It is not FIDE's.

use super::matching::{Candidate, ColorRecord, best_matching, has, pairs, with_fair_colors};
use crate::{
    features::evening::standings::{Pairing, Played, half_points},
    rules::{ByColor, Color},
    storage::Evening,
};

/// The cost of a gap in the scores, for each half point squared.
const SCORE_GAP: i64 = 100;
/// The costs of pairing two who are due the same colour: badly, by one game, or only in turn.
const COLOR_CLASHES: [i64; 3] = [100_000, 20, 5];

/// Enough to find a winner, and so few that a round without a rematch can always be made.
pub(crate) fn rounds(evening: &Evening) -> u32 {
    let players = evening.players.len().max(1) as u32;
    match evening.swiss_rounds {
        0 => (players.next_power_of_two().ilog2() + 1).min(players.div_ceil(2)).max(3),
        chosen => chosen,
    }
}

/// The next round's games, the leaders' first. Whoever is left out has had no bye, if that can be.
pub(crate) fn next_round(evening: &Evening, games: &[Played], here: &[usize]) -> Vec<Pairing> {
    let bye = evening.players.len();
    let points = half_points(evening, games);
    let colors = Vec::from_iter((0..bye).map(|player| ColorRecord::of(games, player)));
    let game = |(one, other): (usize, usize)| {
        let (first, second) = (colors[one], colors[other]);
        let clashes =
            [first.excess * second.excess, first.surplus * second.surplus, first.run * second.run];
        let clash = clashes.into_iter().zip(COLOR_CLASHES).find(|&(product, _)| product > 0);
        let gap = i64::from(points[one].abs_diff(points[other]));
        let cost = SCORE_GAP * gap * gap + clash.map_or(0, |(_, cost)| cost);
        Candidate { pairing: with_fair_colors(&colors, one, other), cost }
    };
    let are_new = |&(one, other): &(usize, usize)| {
        games.iter().all(|it| !it.is_between(one, other)) && !evening.has_skipped(one, other)
    };
    let mut candidates = Vec::from_iter(pairs(here).filter(are_new).map(game));
    // The bye is one more player, who has less than anybody.
    let may_rest = here.iter().filter(|&&it| here.len() % 2 == 1 && evening.players[it].bye == 0);
    candidates.extend(may_rest.map(|&player| Candidate {
        pairing: ByColor::new(player, bye),
        cost: SCORE_GAP * i64::from(points[player] + 1).pow(2),
    }));
    let mut round = best_matching(&candidates, bye + 1);
    round.retain(|&pairing| !has(pairing, bye));
    round.sort_by_key(|it| std::cmp::Reverse(points[it[Color::White]] + points[it[Color::Black]]));
    round
}
