//! An arena: whoever is free is paired again, until the time is up.

use super::{
    matching::{Candidate, ColorRecord, pairs, with_fair_colors},
    winner::queue,
};
use crate::{
    features::evening::standings::{Played, half_points},
    storage::Evening,
};

/// The costs of passing over someone who has waited longer, of each earlier meeting, of a run of one
/// colour that has to go on, and of each half point between the two.
const WAIT: i64 = 1_000;
const MEETING: i64 = 50;
const COLOR_CLASH: i64 = 200;
const SCORE_GAP: i64 = 10;

/// Nobody meets the same player twice running, unless `are_only_two` here.
pub(super) fn candidates(
    evening: &Evening,
    games: &[Played],
    free: &[usize],
    are_only_two: bool,
) -> Vec<Candidate> {
    let (points, queue) = (half_points(evening, games), queue(evening, games, free));
    let colors = Vec::from_iter((0..points.len()).map(|player| ColorRecord::of(games, player)));
    let has_just_met = |one, other| {
        let last = games.iter().rfind(|game| game.color_of(one).is_some());
        last.is_some_and(|game| game.is_between(one, other))
    };
    let place = |player| queue.iter().position(|&it| it == player).unwrap_or_default() as i64;
    let candidate = |(one, other): (usize, usize)| Candidate {
        pairing: with_fair_colors(&colors, one, other),
        cost: WAIT * (place(one) + place(other))
            + MEETING * games.iter().filter(|game| game.is_between(one, other)).count() as i64
            + COLOR_CLASH * i64::from(colors[one].excess * colors[other].excess > 0)
            + SCORE_GAP * i64::from(points[one].abs_diff(points[other])),
    };
    let allowed = |&(one, other): &(usize, usize)| {
        are_only_two || !(has_just_met(one, other) || has_just_met(other, one))
    };
    pairs(free).filter(allowed).map(candidate).collect()
}
