//! What the saved games say about two people.

use super::Listing;
use crate::{
    notation::name_key,
    rules::{ByColor, Color, Odds, Score},
};

/// Told by the colours that the two have in the names given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rivalry {
    pub half_points: ByColor<u32>,
    /// Where their adaptive ladder stands.
    pub ladder: Odds,
}

impl Rivalry {
    /// `None` without two different names. The listings must be newest first.
    pub(crate) fn between(names: &ByColor<String>, listings: &[Listing]) -> Option<Self> {
        let keys = ByColor::from_fn(|color| name_key(&names[color]));
        let swapped = keys.clone().swapped();
        if keys == swapped || Color::ALL.into_iter().any(|color| keys[color].is_empty()) {
            return None;
        }
        let mut rivalry = Self::default();
        for game in listings.iter().rev().filter(|game| game.keys == keys || game.keys == swapped) {
            let same_colors = game.keys == keys;
            match game.score {
                Some(Score::Win(winner)) => {
                    rivalry.half_points[if same_colors { winner } else { !winner }] += 2
                }
                Some(Score::Draw) => {
                    Color::ALL.into_iter().for_each(|color| rivalry.half_points[color] += 1)
                }
                None => {}
            }
            if game.odds.adaptive {
                let next = game.odds.after(game.score);
                rivalry.ladder = if same_colors { next } else { next.swapped() };
            }
        }
        Some(rivalry)
    }
}
