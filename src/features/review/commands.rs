//! The commands that review a game and go through its mistakes.

use bevy::{ecs::system::SystemParam, prelude::*};

use icondata_lu::{LuChevronRight, LuRefreshCw, LuSearchCheck};

use super::{
    job::{ReviewJob, start_or_stop_review},
    retry::{Attempt, Retry, Revealed},
    tour::{Tour, go_to},
};
use crate::{
    analysis::{Motif, ReviewNote},
    board::Selected,
    game::{Action, RequestExt},
    i18n::say,
    rules::NodeId,
    ui::{
        AddAnswer, AddShortcut, AddToSlot, ButtonStyle, Chord, EscapePressed, STATUS_BUTTONS,
        UiCommand, command_button, shown_when, square_button,
    },
};

/// The half-moves that "Show me" plays, unless the point comes only at their end.
const SHOWN_PLIES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(300, Chord::Ctrl('j'), review_command()).add_observer(go_back_on_escape);
    app.add_answer(150, ButtonStyle::Primary, find_better())
        .add_suggestion(160, show_me())
        .add_answer(170, ButtonStyle::Primary, try_another())
        .add_suggestion(175, show_answer())
        .add_suggestion(180, back_to_game());
    // Both end at the card's right edge, so that one click after another tours the mistakes.
    app.add_to_slot(STATUS_BUTTONS, 210, || {
        let is_alone = |state: ReviewState| {
            state.can_advance() && state.way_back().is_none() && state.fault().is_none()
        };
        (
            command_button(review_command().icon(LuSearchCheck), ButtonStyle::Plain),
            shown_when(is_alone),
        )
    });
    app.add_to_slot(STATUS_BUTTONS, 220, || {
        let is_beside_others = |state: ReviewState| {
            state.can_advance() && (state.retry.mistake.is_some() || state.fault().is_some())
        };
        (
            square_button(review_command().repeating().icon(LuChevronRight), ButtonStyle::Plain),
            shown_when(is_beside_others),
        )
    });
}

#[derive(SystemParam, Deref)]
struct ReviewState<'w> {
    #[deref]
    tour: Tour<'w>,
    job: Res<'w, ReviewJob>,
}

impl ReviewState<'_> {
    fn is_finished(&self) -> bool {
        self.job.progress().is_none() && self.summary.is_complete(&self.viewed.game)
    }

    fn can_advance(&self) -> bool {
        let game = &self.viewed.game;
        let has_a_game = game.is_reviewable()
            && game.sheet.last != NodeId::START
            && game.setup().exercise.is_none();
        has_a_game && (!self.is_finished() || self.next().is_some())
    }

    /// The review's note on the move on show, if it found fault.
    fn fault(&self) -> Option<ReviewNote> {
        let note = ReviewNote::at(&self.viewed.game.sheet.tree, self.viewed.cursor.node())?;
        let is_open = self.viewed.accepts_variations() && self.retry.mistake.is_none();
        (note.mark.is_fault() && is_open).then_some(note)
    }

    fn way_back(&self) -> Option<NodeId> {
        self.retry.mistake.or(self.viewed.cursor.way_back(&self.viewed.game))
    }
}

/// One button takes a game through its review: it starts it, stops it, and then tours the mistakes.
fn review_command() -> UiCommand {
    let advance = |mut commands: Commands, state: ReviewState| {
        if state.is_finished() {
            go_to(&mut commands, state.next(), Retry::default());
        } else {
            commands.run_system_cached(start_or_stop_review);
        }
    };
    let caption = |state: ReviewState| match state.job.progress() {
        Some(share) => say!("stop-review", percent = ((100.0 * share) as u32)),
        None if state.is_finished() => say!("next-mistake"),
        None => say!("review"),
    };
    UiCommand::new("Review", advance)
        .live_caption(caption)
        .help(|| say!("help-review"))
        .enabled_when(|state: ReviewState| state.can_advance())
}

pub(super) fn review_again() -> UiCommand {
    UiCommand::new("Review again", start_or_stop_review)
        .icon(LuRefreshCw)
        .caption(|| say!("review-again"))
        .enabled_when(|state: ReviewState| state.is_finished())
}

fn has_fault(state: ReviewState) -> bool {
    state.fault().is_some()
}

/// A missed chance is shown by the line that takes it, and anything else by the reply.
fn is_shown_by_its_answer(note: &ReviewNote) -> bool {
    note.motif == Some(Motif::Missed) || note.refutation.is_empty()
}

fn show_me() -> UiCommand {
    let has_a_line = |state: ReviewState| {
        let is_withheld = state.withheld.contains(&state.viewed.cursor.node());
        state.fault().is_some_and(|note| !(is_withheld && is_shown_by_its_answer(&note)))
    };
    UiCommand::new("Show me", demonstrate).caption(|| say!("show-me")).enabled_when(has_a_line)
}

fn demonstrate(mut commands: Commands, state: ReviewState) {
    let Some(note) = state.fault() else { return };
    let (tree, node) = (&state.viewed.game.sheet.tree, state.viewed.cursor.node());
    let (start, mut moves) = match tree.parent(node) {
        Some(before) if is_shown_by_its_answer(&note) => (before, note.better_line),
        _ => (node, note.refutation),
    };
    if !matches!(note.motif, Some(Motif::Mate | Motif::Material | Motif::Missed)) {
        moves.truncate(SHOWN_PLIES);
    }
    commands.request(Action::Demonstrate(start, moves));
}

/// Shows the position before the mistake, which is the move on show unless a retry is under way.
fn start_retry(mut commands: Commands, state: ReviewState) {
    let mistake = state.retry.mistake.unwrap_or(state.viewed.cursor.node());
    go_to(&mut commands, state.viewed.game.sheet.tree.parent(mistake), Retry::of(mistake));
}

fn find_better() -> UiCommand {
    UiCommand::new("Find better", start_retry)
        .caption(|| say!("find-better"))
        .enabled_when(has_fault)
}

fn try_another() -> UiCommand {
    UiCommand::new("Try another", start_retry).caption(|| say!("try-another")).enabled_when(
        |retry: Res<Retry>| {
            matches!(retry.attempt, Some((_, Attempt::Poor(_) | Attempt::AsPlayed)))
        },
    )
}

fn show_answer() -> UiCommand {
    let give_up = |mut commands: Commands, retry: Res<Retry>, mut revealed: ResMut<Revealed>| {
        revealed.0.extend(retry.mistake);
        go_to(&mut commands, retry.mistake, Retry::default());
    };
    UiCommand::new("Show the answer", give_up)
        .caption(|| say!("show-answer"))
        .enabled_when(|retry: Res<Retry>| retry.mistake.is_some() && retry.attempt.is_none())
}

fn back_to_game() -> UiCommand {
    let go_back = |mut commands: Commands, state: ReviewState| {
        go_to(&mut commands, state.way_back(), Retry::default())
    };
    UiCommand::new("Back to the game", go_back)
        .caption(|| say!("back-to-game"))
        .enabled_when(|state: ReviewState| state.way_back().is_some())
}

/// While a piece is selected, Esc only puts it down.
fn go_back_on_escape(
    _: On<EscapePressed>,
    mut commands: Commands,
    selected: Query<(), With<Selected>>,
) {
    if selected.is_empty() {
        commands.queue(back_to_game());
    }
}
