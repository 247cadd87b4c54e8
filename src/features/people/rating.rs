//! A person's rating among friends, worked out afresh from the saved games.

use std::collections::HashMap;

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    rules::Color,
    storage::{Listing, PersonId, PlayerKey},
};

/// After each of their even games of chess against another named person, the oldest first.
pub(super) fn ratings<'a>(person: &PersonId, listings: &'a [Listing]) -> Vec<(&'a Listing, u16)> {
    let (mut all, mut own) = (HashMap::<_, Glicko2Rating>::new(), Vec::new());
    let is_rated = |game: &&Listing| {
        game.is_scored && game.odds.given.is_none() && game.summary.variant.is_standard()
    };
    for game in listings.iter().rev().filter(is_rated) {
        let ([PlayerKey::Person(white), PlayerKey::Person(black)], Some(score)) =
            (Color::ALL.map(|it| &game.players[it]), game.summary.score())
        else {
            continue;
        };
        if white == black || white.is_nobody() || black.is_nobody() {
            continue;
        }
        let outcome = match score.winner() {
            Some(Color::White) => Outcomes::WIN,
            Some(Color::Black) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let [one, other] = [white, black].map(|id| all.get(id).copied().unwrap_or_default());
        let (one, other) = glicko2(&one, &other, &outcome, &Glicko2Config::new());
        for (id, rating) in [(white, one), (black, other)] {
            all.insert(id, rating);
            own.extend((id == person).then_some((game, rating.rating.round() as u16)));
        }
    }
    own
}
