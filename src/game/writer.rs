//! How the systems that handle a request change its table.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    event::{GameEvent, TableEvent},
    request::PendingRequest,
    roles::Watched,
    table::Table,
};

/// The highest revision that any table has had.
#[derive(Resource, Default)]
pub(super) struct LastRevision(u64);

impl LastRevision {
    pub(super) const fn next(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

#[derive(SystemParam)]
pub(super) struct TableWriter<'w, 's> {
    pub game: Single<'w, 's, &'static mut Table, With<PendingRequest>>,
    pub commands: Commands<'w, 's>,
    table: Single<'w, 's, (Entity, Has<Watched>), With<PendingRequest>>,
    last_revision: ResMut<'w, LastRevision>,
    events: MessageWriter<'w, TableEvent>,
    watched_events: MessageWriter<'w, GameEvent>,
}

impl TableWriter<'_, '_> {
    /// Reports a change that has been made. An offer or a proposed move lapses with its position.
    pub(super) fn announce(&mut self, event: GameEvent) {
        if event.changes_position() {
            self.revise_position();
            self.game.offer = None;
            self.game.proposed = None;
            if !matches!(event, GameEvent::Reseated) {
                (self.game.edits, self.game.named) = default();
            }
        } else if event.raises_revision() {
            self.game.revision = self.last_revision.next();
        }
        if event.changes_position() || matches!(event, GameEvent::PauseChanged) {
            self.game.draw_curtain();
        }
        let may_end = matches!(event, GameEvent::Moved(_) | GameEvent::Declared);
        self.send(event);
        if may_end && self.game.sheet.is_over() {
            (self.game.paused, self.game.is_adjourned) = (false, false);
            self.game.drop_stale_review();
            self.send(GameEvent::Ended);
        }
    }

    /// Makes every request that was meant for the position so far stale.
    pub(super) fn revise_position(&mut self) {
        self.game.revision = self.last_revision.next();
        self.game.position_revision = self.game.revision;
    }

    fn send(&mut self, event: GameEvent) {
        let (table, is_watched) = *self.table;
        self.watched_events.write_batch(is_watched.then(|| event.clone()));
        self.events.write(TableEvent { table, event });
    }
}
