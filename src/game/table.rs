//! A table: one game, with its clocks and its offer.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{edit::EditHistory, partners::Wishes};
use crate::{
    analysis::{ACCURACY_TAGS, Opening},
    record::{Origin, Scoresheet, Seat, Setup},
    rules::{Board, Color, Move, NodeId, Outcome, PieceKind, Variant},
    storage::GameId,
};

/// The most that one move of a guest is given back for its time on the network.
pub(crate) const MAX_LAG: Duration = Duration::from_secs(1);

/// Any number are live at once. Only the systems that handle requests change one.
#[derive(Component, Clone)]
#[require(Wishes)]
pub(crate) struct Table {
    pub(crate) id: GameId,
    pub(crate) sheet: Scoresheet,
    pub(crate) mode: Mode,
    /// The file in the games folder to which work on a replayed game is saved.
    pub(crate) file: Option<PathBuf>,
    pub(crate) edits: EditHistory,
    /// Where the game ended when it was reviewed in this window, and the opening that was found.
    pub(super) reviewed: Option<(NodeId, Option<Opening>)>,
    /// It came from a file, and was not begun in this window.
    pub(crate) is_resumed: bool,
    pub(crate) paused: bool,
    /// It is paused with all the other tables, and its players cannot go on by themselves.
    pub(crate) is_adjourned: bool,
    pub(crate) hold: ClockHold,
    /// Two people share this screen in the fog, and the next has yet to say that the other looks away.
    pub(crate) is_curtained: bool,
    pub(crate) offer: Option<Offer>,
    /// A move that waits for the coach to look at it, or for its player to insist on it.
    pub(crate) proposed: Option<Move>,
    /// What the brain has said that the hand must move.
    pub(crate) named: Option<PieceKind>,
    /// All tables draw these from one count, so no two games ever share one.
    pub(super) revision: u64,
    /// The revision at which the position last changed. Later ones changed only details.
    pub(super) position_revision: u64,
    /// Since when time has not been added to the scoresheet, if a clock is running.
    running_since: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The game belongs to the seats and is saved, even once it is over.
    Playing,
    /// The game is only being looked through.
    Replaying,
}

#[derive(Clone, Copy)]
pub(crate) enum GameStatus {
    ToMove(Color),
    Paused,
    /// This side wins, unless the arbiter finds that it cannot mate.
    AwaitingRuling(Color),
    Over(Outcome),
}

/// Why the clocks wait, although nobody has paused them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ClockHold {
    #[default]
    None,
    /// The panel asks something, and a move is an answer too.
    Question,
    /// A dialog is open, and no seat may move.
    Dialog,
}

/// Something that takes both seats to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub kind: OfferKind,
    /// `None` from two people who share this screen, as nothing tells whose hand it was.
    pub by: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

impl OfferKind {
    /// Its name in messages.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Draw => "draw",
            Self::Takeback => "takeback",
            Self::Rematch => "rematch",
        }
    }
}

impl Table {
    pub(crate) fn board(&self) -> &Board {
        self.sheet.board()
    }

    pub(crate) fn pgn(&self) -> String {
        self.sheet.export(&self.sheet.to_pgn())
    }

    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) const fn position_revision(&self) -> u64 {
        self.position_revision
    }

    /// Whether the position is still the one that stood at `revision`.
    pub(crate) fn has_position_of(&self, revision: u64) -> bool {
        (self.position_revision..=self.revision).contains(&revision)
    }

    /// A copy with `sheet` in the place of its own and no history of edits.
    pub(crate) fn with_sheet(&self, sheet: Scoresheet) -> Self {
        Self { sheet, file: None, edits: EditHistory::default(), proposed: None, ..*self }
    }

    /// An empty game, for those who are shown none.
    pub(crate) fn blank() -> Self {
        Self::of(GameId::unique(), Scoresheet::new(Setup::default(), default()), Mode::Playing)
    }

    pub(super) fn new(setup: Setup) -> Self {
        Self::of(GameId::unique(), Scoresheet::begun_today(setup), Mode::Playing)
    }

    /// A timed game waits until its players are ready.
    pub(super) fn resumed(id: GameId, sheet: Scoresheet) -> Self {
        let table = Self::of(id, sheet, Mode::Playing);
        Self { paused: table.can_pause() && table.is_kept(), is_resumed: true, ..table }
    }

    pub(super) fn of(id: GameId, sheet: Scoresheet, mode: Mode) -> Self {
        let mut game = Self {
            is_curtained: false,
            id,
            sheet,
            mode,
            file: None,
            edits: EditHistory::default(),
            reviewed: None,
            is_resumed: false,
            paused: false,
            is_adjourned: false,
            hold: ClockHold::None,
            offer: None,
            proposed: None,
            named: None,
            revision: 0,
            position_revision: 0,
            running_since: None,
        };
        game.draw_curtain();
        game
    }

    pub(super) fn draw_curtain(&mut self) {
        self.is_curtained =
            self.is_in_fog() && self.is_live() && self.setup().is_between_people_here();
    }

    /// The fog lifts when the game ends, and not because its file is opened.
    pub(crate) fn is_in_fog(&self) -> bool {
        let has_result = matches!(self.sheet.origin, Origin::Foreign(Some(_)));
        self.board().variant.has_fog() && !self.sheet.is_over() && !has_result
    }

    /// It is being played, and has a move or terms of its own.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_live() && (self.is_kept() || *self.setup() != default())
    }

    /// Whether it is the plain board of two people who have yet to move.
    pub(crate) fn is_untouched(&self) -> bool {
        self.mode == Mode::Playing && *self.setup() == default() && !self.sheet.has_moves()
    }

    pub(crate) const fn setup(&self) -> &Setup {
        &self.sheet.setup
    }

    pub(crate) fn seat_to_move(&self) -> &Seat {
        &self.setup().seats[self.board().turn]
    }

    /// Whether it has a file of its own, or is about to.
    pub(crate) fn is_kept(&self) -> bool {
        // An evening's table needs even a result that came without a move.
        let has_result = self.setup().evening.is_some() && self.sheet.declaration.is_some();
        // A Bughouse clock runs before its board's first move.
        let has_begun = self.sheet.partner.as_ref().is_some_and(|it| !it.moves.is_empty());
        self.mode == Mode::Playing
            && (self.sheet.has_moves() || has_result || has_begun)
            && self.setup().exercise.is_none()
    }

    /// Being played, and not over.
    pub(crate) fn is_live(&self) -> bool {
        self.mode == Mode::Playing && !self.sheet.is_over()
    }

    /// Whether moves on the board make variations, and an engine may be asked about it.
    pub(crate) fn is_analysable(&self) -> bool {
        self.mode == Mode::Replaying && !self.is_in_fog()
            || self.sheet.outcome().is_some() && self.sheet.last != NodeId::START
    }

    /// In the fog an engine would judge each move by what its player could not see, and in
    /// Bughouse without the other board.
    pub(crate) fn is_reviewable(&self) -> bool {
        self.is_analysable()
            && !self.board().variant.has_fog()
            && self.board().variant != Variant::Bughouse
    }

    pub(crate) fn is_reviewed(&self) -> bool {
        let has_accuracy = |color| self.sheet.tags.get(ACCURACY_TAGS[color]).is_some();
        self.is_analysable() && Color::ALL.into_iter().any(has_accuracy)
    }

    pub(crate) fn accepts_moves(&self) -> bool {
        self.is_live() && !self.paused
    }

    /// A dialog in the window stops the seats, but not a program that embeds the game.
    pub(crate) fn accepts_moves_from_seats(&self) -> bool {
        self.accepts_moves() && self.hold != ClockHold::Dialog && !self.is_curtained
    }

    /// How the game stands, for the window and for a guest's page alike.
    pub(crate) fn status(&self) -> GameStatus {
        if let Some(winner) = self.sheet.provisional_outcome().and_then(|it| it.score.winner()) {
            GameStatus::AwaitingRuling(winner)
        } else if let Some(outcome) = self.sheet.outcome() {
            GameStatus::Over(outcome)
        } else if self.paused {
            GameStatus::Paused
        } else {
            GameStatus::ToMove(self.board().turn)
        }
    }

    /// The colour whose pieces the people here may pick up: the side to move, or else their own.
    pub(crate) fn local_color(&self) -> Option<Color> {
        let turn = self.board().turn;
        [turn, !turn].into_iter().find(|&color| self.setup().seats[color].is_here())
    }

    /// What was seen in the fog cannot be unseen. In an evening the computer would agree to any
    /// number, and a result is for the host alone to change.
    pub(crate) fn can_take_back(&self, color: Option<Color>) -> bool {
        let setup = self.setup();
        let has_computer = Color::ALL.into_iter().any(|it| !setup.seats[it].is_person());
        let is_binding =
            setup.evening.is_some() && (has_computer || setup.has_guest() && !self.is_live());
        !self.board().variant.has_fog() && !is_binding && self.can_undo(color)
    }

    /// Whether there is something to take back for `color`, or for either side if that is `None`.
    pub(super) fn can_undo(&self, color: Option<Color>) -> bool {
        let has_moved = |color| {
            self.sheet.history().moves_backward().take(2).any(|(board, _)| board.turn == color)
        };
        self.mode == Mode::Playing
            // What was taken is on the other board by now.
 && self.board().variant != Variant::Bughouse
 && self.sheet.can_undo()
            && (self.sheet.standing().is_some() || color.is_none_or(has_moved))
    }

    /// Never with a guest, as it would make their move for them.
    pub(crate) fn can_redo(&self) -> bool {
        self.mode == Mode::Playing && !self.setup().has_guest() && self.sheet.can_redo()
    }

    /// An evening has its own next game.
    pub(crate) fn can_rematch(&self) -> bool {
        self.mode == Mode::Playing && self.sheet.is_over() && self.setup().evening.is_none()
    }

    pub(crate) fn can_pause(&self) -> bool {
        self.is_live() && self.setup().is_timed() && !self.is_adjourned
    }

    pub(crate) fn running_clock(&self) -> Option<Color> {
        self.running_since.map(|_| self.board().turn)
    }

    pub(crate) fn time_left(&self, color: Color, now: Instant) -> Option<Duration> {
        self.sheet.time_left(color, self.move_elapsed(now))
    }

    pub(crate) fn is_low_on_time(&self, color: Color, now: Instant) -> bool {
        match (&self.setup().clocks[color], self.time_left(color, now)) {
            (Some(control), Some(left)) => left < control.low_time(),
            _ => false,
        }
    }

    pub(crate) fn move_elapsed(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.saturating_duration_since(since));
        self.sheet.move_elapsed.saturating_add(running.unwrap_or_default())
    }

    /// `None` unless a clock is running. A guest's flag waits for a move that may be on its way.
    pub(super) fn time_to_flag(&self, now: Instant) -> Option<Duration> {
        self.running_since?;
        let grace = if self.seat_to_move().guest().is_some() { MAX_LAG } else { Duration::ZERO };
        Some(self.sheet.allowance()?.saturating_add(grace).saturating_sub(self.move_elapsed(now)))
    }

    pub(super) fn stop_clock(&mut self, now: Instant) {
        self.sheet.move_elapsed = self.move_elapsed(now);
        self.running_since = None;
    }

    /// Two people who weigh an offer at one screen do so on nobody's time.
    pub(super) fn start_clock_if_due(&mut self, now: Instant) {
        let is_waiting = self.hold != ClockHold::None
            || self.is_curtained
            || self.offer.is_some_and(|offer| offer.by.is_none());
        let is_due = self.accepts_moves() && !is_waiting && self.sheet.allowance().is_some();
        self.running_since = is_due.then_some(now);
    }
}
