//! How the systems that handle requests change the game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{event::GameEvent, state::Game};

#[derive(SystemParam)]
pub(super) struct GameWriter<'w> {
    pub game: ResMut<'w, Game>,
    events: MessageWriter<'w, GameEvent>,
}

impl GameWriter<'_> {
    /// Reports a change that has been made. An offer or a proposed move lapses with its position.
    pub(super) fn announce(&mut self, event: GameEvent) {
        self.game.revision += u64::from(event.raises_revision());
        if event.changes_position() {
            self.game.position_revision = self.game.revision;
            (self.game.offer, self.game.proposed) = (None, None);
            if !matches!(event, GameEvent::Reseated) {
                self.game.edits = default();
            }
        }
        if event.changes_position() || matches!(event, GameEvent::PauseChanged) {
            self.game.draw_curtain();
        }
        let may_end = matches!(event, GameEvent::Moved(_) | GameEvent::Declared);
        self.events.write(event);
        if may_end && self.game.sheet.is_over() {
            self.game.paused = false;
            self.game.drop_stale_review();
            self.events.write(GameEvent::Ended);
        }
    }
}
