//! The one truth that entities, the panel and the saved file follow.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::{
    notation::pgn::{PgnGame, result_text},
    rules::{Board, Color, History, Move, Scoresheet, Setup, TimeControl},
    store::{GameId, today},
};

/// The game on the board. It is read-only: change it by writing a [`GameRequest`](crate::GameRequest).
#[derive(Resource)]
pub struct Game {
    pub(crate) id: GameId,
    pub(crate) sheet: Scoresheet,
    /// The file's own text of a game that is only being looked through.
    pub(crate) replay: Option<Arc<PgnGame>>,
    pub(crate) paused: bool,
    /// How the winner on time could have mated, where that is not obvious.
    pub(crate) mating_line: Option<History>,
    /// The clocks wait for a dialog or a prompt.
    pub(super) held: bool,
    pub(super) revision: u64,
    /// Since when time has not been added to the scoresheet, if a clock is running.
    running_since: Option<Instant>,
}

impl Game {
    /// The live position, whichever one the players are looking at.
    pub fn board(&self) -> &Board {
        self.sheet.board()
    }

    /// The moves played so far, without any that were undone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.sheet.turns().map(|turn| turn.chosen)
    }

    /// As in PGN: `1-0`, `0-1`, `1/2-1/2`, or `*` until there is one.
    pub fn result(&self) -> &'static str {
        result_text(self.sheet.score())
    }

    /// The game in PGN's export format.
    pub fn pgn(&self) -> String {
        self.replay.as_ref().map_or_else(|| self.sheet.to_pgn().to_string(), ToString::to_string)
    }

    /// Rises with every change, undo and new games included, and never falls.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn new(setup: Setup) -> Self {
        Self::of(GameId::unique(), Scoresheet::new(setup, today()))
    }

    pub(super) const fn of(id: GameId, sheet: Scoresheet) -> Self {
        Self {
            id,
            sheet,
            replay: None,
            paused: false,
            mating_line: None,
            held: false,
            revision: 0,
            running_since: None,
        }
    }

    /// The scoresheet, for a change that the rest of the program has to follow.
    pub(super) fn revise(&mut self) -> &mut Scoresheet {
        self.revision += 1;
        self.mating_line = None;
        &mut self.sheet
    }

    /// Neither over nor a replay.
    pub(crate) fn is_live(&self) -> bool {
        self.replay.is_none() && !self.sheet.is_over()
    }

    pub(crate) fn accepts_moves(&self) -> bool {
        self.is_live() && !self.paused
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.replay.is_none() && self.sheet.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.replay.is_none() && self.sheet.can_redo()
    }

    pub(crate) fn can_pause(&self) -> bool {
        self.is_live() && self.sheet.setup.is_timed()
    }

    pub(crate) fn running_clock(&self) -> Option<Color> {
        self.running_since.map(|_| self.board().turn)
    }

    pub(crate) fn time_left(&self, color: Color, now: Instant) -> Option<Duration> {
        self.sheet.time_left(color, self.thought(now))
    }

    pub(crate) fn is_low_on_time(&self, color: Color, now: Instant) -> bool {
        let threshold = self.sheet.setup.clocks[color].as_ref().map(TimeControl::low_time);
        self.time_left(color, now) < threshold
    }

    pub(super) fn thought(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.sheet.thought.saturating_add(running.unwrap_or_default())
    }

    /// `None` unless a clock is running.
    pub(super) fn time_to_flag(&self, now: Instant) -> Option<Duration> {
        self.running_since
            .and(self.sheet.allowance())
            .map(|allowance| allowance.saturating_sub(self.thought(now)))
    }

    pub(super) fn stop_clock(&mut self, now: Instant) {
        self.sheet.thought = self.thought(now);
        self.running_since = None;
    }

    pub(super) fn start_clock_if_due(&mut self, now: Instant) {
        let is_due = self.accepts_moves() && !self.held && self.sheet.allowance().is_some();
        self.running_since = is_due.then_some(now);
    }
}

/// A run condition: the game has changed since this was last asked, or it never was.
pub(crate) fn game_revised(game: Res<Game>, mut seen: Local<Option<u64>>) -> bool {
    seen.replace(game.revision) != Some(game.revision)
}
