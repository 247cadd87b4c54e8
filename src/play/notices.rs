//! What the program has to tell the players.

use bevy::prelude::*;

use super::{Phase, game_revised};
use crate::rules::Refusal;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().init_resource::<Explanation>();
    app.add_systems(Update, clear_explanation.run_if(game_revised).in_set(Phase::Follow));
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// These last until the next move.
    passing: Vec<String>,
    /// This lasts until saving works again.
    pub save_trouble: Option<String>,
}

impl Notices {
    pub(crate) fn add(&mut self, notice: impl Into<String>) {
        const MOST: usize = 3;
        let notice = notice.into();
        self.passing.retain(|earlier| *earlier != notice);
        self.passing.push(notice);
        self.passing.drain(..self.passing.len().saturating_sub(MOST));
    }

    pub(crate) const fn can_be_cleared(&self) -> bool {
        !self.passing.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.passing.clear();
    }

    pub(crate) fn text(&self) -> String {
        let trouble = self
            .save_trouble
            .iter()
            .map(|cause| format!("Not saved in {cause}. Play on; saving is being retried."));
        trouble.chain(self.passing.iter().cloned()).collect::<Vec<_>>().join("\n")
    }
}

/// Why the move just tried is forbidden.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Explanation(pub Option<Refusal>);

fn clear_explanation(mut explanation: ResMut<Explanation>) {
    explanation.set_if_neq(Explanation(None));
}
