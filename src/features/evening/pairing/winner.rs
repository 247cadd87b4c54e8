//! The winner stays on, at one board.

use super::matching::{ColorRecord, has};
use crate::{
    features::evening::standings::{Pairing, Played},
    rules::{ByColor, Color},
    storage::Evening,
};

/// Those `here`, starting with whoever has waited longest. A skip sends one to the back.
pub(crate) fn queue(evening: &Evening, games: &[Played], here: &[usize]) -> Vec<usize> {
    let last_turn = |player: usize| {
        let played =
            games.iter().filter(|game| has(game.players, player)).map(|game| (game.round, 0));
        let skips =
            evening.skips.iter().zip(1..).filter(|(skip, _)| skip.players.contains(&player));
        played.chain(skips.map(|(skip, order)| (skip.after_round, order))).max()
    };
    let mut queue = here.to_vec();
    queue.sort_by_cached_key(|&player| last_turn(player));
    queue
}

pub(super) fn next_pairing(evening: &Evening, games: &[Played], here: &[usize]) -> Option<Pairing> {
    let queue = queue(evening, games, here);
    let stayer =
        stayer(games).filter(|stayer| queue.contains(stayer)).or(queue.first().copied())?;
    let challenger = queue.into_iter().find(|&player| player != stayer)?;
    let whites = |player| ColorRecord::of(games, player).surplus;
    let pairing = ByColor::new(stayer, challenger);
    Some(if games.is_empty() || whites(stayer) < whites(challenger) {
        pairing
    } else {
        pairing.swapped()
    })
}

/// After a draw it is the one who has only just sat down, or else Black.
fn stayer(games: &[Played]) -> Option<usize> {
    let (last, earlier) = games.split_last()?;
    let black_has_stayed =
        earlier.last().is_some_and(|it| has(it.players, last.players[Color::Black]));
    let after_a_draw = if black_has_stayed { Color::White } else { Color::Black };
    Some(last.players[last.score?.winner().unwrap_or(after_a_draw)])
}
