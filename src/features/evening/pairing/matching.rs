//! What the formats share: fair colours, and the best set of pairs.

use integer_blossom::max_weight_matching;

use crate::{
    features::evening::standings::{Pairing, Played},
    rules::{ByColor, Color},
};

/// More than all the costs of a round together, so that one more game always comes first.
const WORTH_OF_A_GAME: i64 = 1 << 40;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub pairing: Pairing,
    pub cost: i64,
}

pub(super) fn has(pairing: Pairing, player: usize) -> bool {
    Color::ALL.into_iter().any(|color| pairing[color] == player)
}

/// Each two of `players`, once.
pub(super) fn pairs(players: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let with_later =
        move |(index, &one)| players.iter().skip(index + 1).map(move |&other| (one, other));
    players.iter().enumerate().flat_map(with_later)
}

/// As many games as there can be at once, at the least cost. `size` is above every index.
pub(super) fn best_matching(candidates: &[Candidate], size: usize) -> Vec<Pairing> {
    let mut weights = vec![0; size * size];
    for Candidate { pairing, cost } in candidates {
        let (white, black) = (pairing[Color::White], pairing[Color::Black]);
        weights[white.min(black) * size + white.max(black)] = WORTH_OF_A_GAME - cost;
    }
    let partners = max_weight_matching(&weights, size);
    let pairings = candidates.iter().map(|candidate| candidate.pairing);
    pairings.filter(|it| partners[it[Color::White]] == Some(it[Color::Black])).collect()
}

/// The colours that one player has had. Each number is positive for White.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ColorRecord {
    /// 1 or -1 for someone who should not have that colour again.
    pub excess: i32,
    pub surplus: i32,
    /// How many of the last games were with one colour.
    pub run: i32,
}

impl ColorRecord {
    pub(super) fn of(games: &[Played], player: usize) -> Self {
        let colors = games.iter().filter_map(|game| game.color_of(player));
        let signs =
            Vec::from_iter(colors.map(|color| if color == Color::White { 1_i32 } else { -1 }));
        let surplus: i32 = signs.iter().sum();
        let run: i32 = signs.iter().rev().take_while(|&sign| Some(sign) == signs.last()).sum();
        let excess =
            [surplus, run].into_iter().find(|count| count.abs() >= 2).map_or(0, i32::signum);
        Self { excess, surplus, run }
    }
}

/// White goes to whoever is more due it.
pub(super) fn with_fair_colors(records: &[ColorRecord], one: usize, other: usize) -> Pairing {
    let is_first = records[one].cmp(&records[other]).then(((one + other) % 2).cmp(&0)).is_le();
    if is_first { ByColor::new(one, other) } else { ByColor::new(other, one) }
}
