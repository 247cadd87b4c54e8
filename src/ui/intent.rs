//! What a button or a key asks of the game or the board.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use super::{Facts, UiPhase, prompt::Prompt, widgets::AddButtonMessage};
use crate::{
    play::{
        Action, Alarm, Explanation, Flipped, Game, GameRequest, Notices, Now, Phase, Preferences,
        Review,
    },
    rules::{Color, Setup},
    store::Seating,
};

/// Longer than it takes to notice that the button under the pointer has changed.
const REMATCH_GUARD: Duration = Duration::from_secs(1);
/// How long the final position stays before its mating line starts.
const MATING_LINE_LEAD: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<Intent>().init_resource::<RematchGuard>();
    app.add_systems(Update, (act_on_game, act_on_view).chain().in_set(UiPhase::Act));
    app.add_systems(Update, guard_rematch.in_set(Phase::Follow));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Undo,
    Redo,
    Pause,
    /// A claim if one is valid, or else an offer.
    Draw,
    AcceptDraw,
    AskToResign,
    Resign(Color),
    DismissPrompt,
    Rematch,
    PlayFromHere,
    First,
    Back,
    Forward,
    Last,
    /// A cell of the move list, counted from 1.
    ShowCell(usize),
    /// The first, second or later time that the present position stood.
    ShowOccurrence(usize),
    ShowMatingLine,
    Flip,
    FullScreen,
    DismissNotices,
}

impl Intent {
    pub(crate) fn is_possible(self, facts: &Facts) -> bool {
        let game = &*facts.game;
        let (line, ply) = facts.review.shown(game);
        match self {
            Self::Undo => game.can_undo(),
            Self::Redo => game.can_redo(),
            Self::Pause => game.can_pause(),
            Self::Draw | Self::AskToResign => game.is_live() && *facts.prompt == Prompt::None,
            Self::Rematch => facts.rematch_guard.until.is_some_and(|until| facts.now.0 >= until),
            Self::PlayFromHere => line.board_at(ply).outcome().is_none(),
            Self::First | Self::Back => ply > 0,
            Self::Forward | Self::Last => ply < line.plies(),
            _ => true,
        }
    }
}

/// Keeps a click aimed at another button, just as the game ends, from starting a rematch.
#[derive(Resource, Default)]
pub(super) struct RematchGuard {
    until: Option<Instant>,
}

fn guard_rematch(
    game: Res<Game>,
    now: Res<Now>,
    mut guard: ResMut<RematchGuard>,
    mut alarm: ResMut<Alarm>,
) {
    guard.until = (!game.is_live()).then(|| guard.until.unwrap_or(now.0 + REMATCH_GUARD));
    guard.until.into_iter().filter(|&until| until > now.0).for_each(|until| alarm.ring_by(until));
}

fn act_on_game(
    mut intents: MessageReader<Intent>,
    (game, review): (Res<Game>, Res<Review>),
    mut prompt: ResMut<Prompt>,
    mut requests: MessageWriter<GameRequest>,
) {
    for &intent in intents.read() {
        let mut ask = |asked| {
            *prompt = if game.is_live() { asked } else { Prompt::None };
            None
        };
        let action = match intent {
            Intent::Undo => Some(Action::Undo),
            Intent::Redo => Some(Action::Redo),
            Intent::Pause => Some(Action::Pause(!game.paused)),
            Intent::Draw if game.sheet.history().claim().is_none() => ask(Prompt::DrawOffer),
            Intent::Draw | Intent::AcceptDraw => Some(Action::Draw),
            Intent::AskToResign => ask(Prompt::Resignation),
            Intent::Resign(loser) => Some(Action::Resign(loser)),
            Intent::DismissPrompt => ask(Prompt::None),
            Intent::Rematch => Some(Action::Rematch),
            Intent::PlayFromHere => {
                Some(Action::Start(Box::new(Setup::from_board(*review.board(&game)))))
            }
            _ => None,
        };
        requests.write_batch(action.map(GameRequest::from));
    }
}

fn act_on_view(
    mut intents: MessageReader<Intent>,
    (game, now, preferences): (Res<Game>, Res<Now>, Res<Preferences>),
    mut review: ResMut<Review>,
    mut flipped: ResMut<Flipped>,
    (mut explanation, mut notices): (ResMut<Explanation>, ResMut<Notices>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    for &intent in intents.read() {
        explanation.set_if_neq(Explanation(None));
        let (mut shown, (_, ply)) = (*review, review.shown(&game));
        match intent {
            Intent::First => shown = shown.stepped_to(&game, 0),
            Intent::Back => shown = shown.stepped_to(&game, ply.saturating_sub(1)),
            Intent::Forward => shown = shown.stepped_to(&game, ply + 1),
            Intent::Last => shown = shown.stepped_to(&game, usize::MAX),
            Intent::ShowCell(cell) => {
                shown = Review::of_game(&game, cell - game.sheet.history().empty_cells())
            }
            Intent::ShowOccurrence(index) => {
                shown = game
                    .sheet
                    .history()
                    .occurrences()
                    .nth(index)
                    .map_or(shown, |ply| Review::of_game(&game, ply));
            }
            Intent::ShowMatingLine => {
                shown = Review::MatingLine { ply: 0, next_step: Some(now.0 + MATING_LINE_LEAD) }
            }
            Intent::Flip => flipped.0 = !flipped.0,
            // Across a table people keep their seats, so the board turns when they swap colours.
            Intent::Rematch => flipped.0 ^= preferences.seating == Seating::FaceToFace,
            Intent::FullScreen => {
                window.mode = match window.mode {
                    WindowMode::Windowed => {
                        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                    }
                    _ => WindowMode::Windowed,
                };
            }
            Intent::DismissNotices => notices.clear(),
            _ => {}
        }
        review.set_if_neq(shown);
    }
}
