//! What the saved games say about two players.

use jiff::{SignedDuration, Timestamp};

use super::catalog::{Listing, PlayerKey};
use crate::{
    record::{Level, Odds},
    rules::{ByColor, Color, Score},
};

/// Games begun no longer ago than this are tonight's, even past midnight.
const EVENING: SignedDuration = SignedDuration::from_hours(12);

/// Told by the colours that the two have in the game at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadToHead {
    pub half_points: ByColor<u32>,
    pub half_points_tonight: ByColor<u32>,
}

/// Where the things stand that adapt from game to game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ladder {
    pub odds: Odds,
    /// `None` until the computer has matched this person.
    pub level: Option<Level>,
    /// A step up or down from the level of this person's last finished game against the computer.
    pub suited: Option<Level>,
}

/// The games between two players, each with whether they had the same colours as now.
fn meetings<'a>(
    players: &ByColor<PlayerKey>,
    listings: &'a [Listing],
) -> Option<impl Iterator<Item = (&'a Listing, bool)> + use<'a>> {
    let (players, swapped) = (players.clone(), players.clone().swapped());
    let has_stranger = match Color::ALL.map(|color| &players[color]) {
        [PlayerKey::Person(one), PlayerKey::Person(other)] => one.is_nobody() || other.is_nobody(),
        _ => false,
    };
    if has_stranger || players == swapped {
        return None;
    }
    let counted = listings.iter().filter(|game| game.is_scored);
    Some(counted.filter_map(move |game| {
        let is_same = game.players == players;
        (is_same || game.players == swapped).then_some((game, is_same))
    }))
}

impl HeadToHead {
    /// `None` unless the two can be told apart, which for two people takes two names.
    pub(crate) fn between(players: &ByColor<PlayerKey>, listings: &[Listing]) -> Option<Self> {
        let (mut head_to_head, now) = (Self::default(), Timestamp::now());
        for (game, has_same_colors) in meetings(players, listings)? {
            let is_tonights =
                game.summary.began.is_some_and(|began| now.duration_since(began) < EVENING);
            for color in Color::ALL {
                let half_points = match game.summary.score() {
                    Some(Score::Win(winner)) if (winner == color) == has_same_colors => 2,
                    Some(Score::Draw) => 1,
                    _ => 0,
                };
                head_to_head.half_points[color] += half_points;
                head_to_head.half_points_tonight[color] += half_points * u32::from(is_tonights);
            }
        }
        Some(head_to_head)
    }
}

impl Ladder {
    /// The listings must be newest first.
    pub(crate) fn of(players: &ByColor<PlayerKey>, listings: &[Listing]) -> Self {
        let last_adaptive =
            meetings(players, listings).into_iter().flatten().find(|(game, _)| game.odds.adaptive);
        let odds = last_adaptive.map(|(game, has_same_colors)| {
            let next = game.odds.after(game.summary.score());
            if has_same_colors { next } else { next.swapped() }
        });

        let keys = Color::ALL.map(|color| &players[color]);
        let person = keys.into_iter().find(|key| matches!(key, PlayerKey::Person(_)));
        let is_theirs = |game: &&Listing| {
            game.is_scored
                && Color::ALL.into_iter().any(|color| Some(&game.players[color]) == person)
        };
        let level = listings.iter().filter(is_theirs).find_map(|game| game.next_level);
        let suited = listings.iter().filter(is_theirs).find_map(suited_after);
        Self { odds: odds.unwrap_or_default(), level, suited }
    }
}

fn suited_after(game: &Listing) -> Option<Level> {
    let (color, level) = Color::ALL.into_iter().find_map(|color| match game.players[color] {
        PlayerKey::Level(level) => Some((color, level)),
        _ => None,
    })?;
    Some(level.shifted(
        game.summary.score()?.winner().map_or(0, |winner| if winner == color { -1 } else { 1 }),
    ))
}
