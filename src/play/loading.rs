//! Putting another game on the board.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Game;
use crate::{
    notation::pgn::PgnGame,
    rules::{Scoresheet, Setup},
    store::GameId,
};

/// A played game has left the board, in this state.
#[derive(Message)]
pub(super) struct GameLeft {
    pub id: GameId,
    pub sheet: Scoresheet,
}

#[derive(SystemParam)]
pub(super) struct Table<'w> {
    game: ResMut<'w, Game>,
    departures: MessageWriter<'w, GameLeft>,
}

impl Table<'_> {
    fn swap(&mut self, mut next: Game) -> Game {
        (next.revision, next.held) = (self.game.revision + 1, self.game.held);
        std::mem::replace(&mut *self.game, next)
    }

    fn replace(&mut self, next: Game) {
        let Game { id, sheet, replay, .. } = self.swap(next);
        if replay.is_none() && sheet.has_moves() {
            self.departures.write(GameLeft { id, sheet });
        }
    }
}

pub(super) fn start(In(setup): In<Setup>, mut table: Table) {
    table.replace(Game::new(setup));
}

pub(super) fn rematch(mut table: Table) {
    let sheet = &table.game.sheet;
    if let Some(outcome) = sheet.outcome_so_far() {
        let setup = sheet.setup.rematch(Some(outcome.score));
        table.replace(Game::new(setup));
    }
}

pub(super) fn resume(In((id, sheet)): In<(GameId, Scoresheet)>, mut table: Table) {
    let mut game = Game::of(id, sheet);
    game.paused = game.can_pause();
    table.replace(game);
}

pub(super) fn replay(In(source): In<Arc<PgnGame>>, mut table: Table) {
    let mut game = Game::of(GameId::unique(), Scoresheet::for_replay(&source));
    game.replay = Some(source);
    table.replace(game);
}

pub(super) fn discard(In(id): In<GameId>, mut table: Table) {
    if table.game.id == id {
        table.swap(Game::new(Setup::default()));
    }
}
