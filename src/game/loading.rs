//! Putting another game on the board.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    event::GameEvent,
    preferences::Preferences,
    state::{ClockHold, Game, Mode},
    writer::GameWriter,
};
use crate::{
    record::{Scoresheet, Setup},
    rules::Move,
    storage::GameId,
};

pub(super) fn start(
    In(mut setup): In<Setup>,
    preferences: Res<Preferences>,
    mut writer: GameWriter,
) {
    preferences.ends.seat(&mut setup);
    replace_game(Game::new(setup), &mut writer);
}

pub(super) fn resume(
    In((id, mut sheet)): In<(GameId, Scoresheet)>,
    preferences: Res<Preferences>,
    mut writer: GameWriter,
) {
    preferences.ends.seat(&mut sheet.setup);
    let mut game = Game::of(id, sheet, Mode::Playing);
    (game.paused, game.is_resumed) = (game.can_pause() && game.sheet.has_moves(), true);
    replace_game(game, &mut writer);
}

pub(super) fn go_on(
    In((mut setup, moves)): In<(Setup, Vec<Move>)>,
    preferences: Res<Preferences>,
    mut writer: GameWriter,
) {
    preferences.ends.seat(&mut setup);
    let mut game = Game::new(Setup { is_continuation: !moves.is_empty(), ..setup });
    moves.into_iter().for_each(|made| game.sheet.play(made));
    replace_game(game, &mut writer);
}

pub(super) fn replay(In((sheet, home)): In<(Scoresheet, Option<PathBuf>)>, mut writer: GameWriter) {
    let mut game = Game::of(GameId::unique(), sheet, Mode::Replaying);
    game.home = home;
    replace_game(game, &mut writer);
}

pub(super) fn discard(In(id): In<GameId>, mut writer: GameWriter) {
    if writer.game.id == id {
        swap_in(Game::new(Setup::default()), &mut writer);
    } else if let Some(aside) = writer.game.set_aside.as_deref_mut().filter(|it| it.id == id) {
        *aside = Game::new(Setup::default());
    }
}

/// An exercise only sets the game aside, paused if it has clocks.
pub(super) fn replace_game(next: Game, writer: &mut GameWriter) {
    let mut last = swap_in(next, writer);
    let mut last = last.set_aside.take().unwrap_or_else(|| Box::new(last));
    if writer.game.setup().exercise.is_some() {
        (last.paused, last.hold) = (last.can_pause(), ClockHold::Dialog);
        (last.offer, last.proposed) = (None, None);
        writer.game.set_aside = Some(last);
    } else if last.is_kept() {
        writer.announce(GameEvent::Left(last.id, Box::new(last.sheet)));
    }
}

pub(super) fn end_exercise(mut writer: GameWriter) {
    if let Some(game) = writer.game.set_aside.take() {
        swap_in(*game, &mut writer);
    }
}

/// Returns the game that was on the board.
fn swap_in(mut next: Game, writer: &mut GameWriter) -> Game {
    (next.revision, next.hold) = (writer.game.revision, writer.game.hold);
    let last = std::mem::replace(&mut *writer.game, next);
    writer.announce(GameEvent::Started);
    last
}
