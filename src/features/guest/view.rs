//! What one page may know of the game. Every answer that tells of the board is made from a [`PageView`].

use std::sync::Arc;

use bevy::prelude::Deref;

use super::host_state::HostState;
use crate::{
    game::Cue,
    rules::{Color, Viewer},
};

#[derive(Deref)]
pub(super) struct PageView(pub HostState);

impl HostState {
    /// For the player of `side`, or else for a watcher. Once the fog has lifted, anyone may ask for
    /// the view that `replayed` had.
    pub(super) fn view(&self, side: Option<Color>, replayed: Option<Color>) -> PageView {
        let mut game = self.game.seen_by(side.map_or(Viewer::Watcher, Viewer::Side));
        if let Some(side) = replayed.filter(|_| game.board().variant.has_fog() && !game.is_in_fog())
        {
            game = Arc::new(game.with_sheet(game.sheet.seen_by(Viewer::Side(side))));
        }
        let heard =
            |cue| if cue == Cue::Capture { Cue::of_move(game.sheet.history()) } else { cue };
        PageView(Self { cue: self.cue.map(heard), game, ..self.clone() })
    }
}
