//! The row of tools: undo, redo, pause, draw and resign.

use bevy::{input::keyboard::Key, prelude::*};
use icondata_lu::{LuArrowLeft, LuRedo2, LuUndo2};

use super::{prompts::ResignPrompt, slots::ACTIONS};
use crate::{
    board::KeepsSelection,
    game::{Action, Edit, OfferKind, RequestExt, SeatAction, Source, Table, View, requesting},
    i18n::say,
    ui::{
        ButtonStyle,
        binding::shown_when,
        command::{UiCommand, tool},
        offered_button,
        screen::Screen,
        shortcuts::{AddShortcut, Chord},
        slot::AddToSlot,
        status::StatusLine,
        widgets::{Icon, children, chosen_when},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(ACTIONS, 80, || offered_button(back_to_game(), ButtonStyle::Tool));
    app.add_shortcut(200, Chord::Ctrl('z'), undo())
        .add_shortcut(210, Chord::Ctrl('y'), redo())
        .add_screen_shortcut(Screen::Game, Chord::CtrlShift('z'), redo())
        .add_shortcut(220, Chord::Bare(Key::Space), pause())
        .add_shortcut(230, Chord::Ctrl('d'), draw())
        .add_shortcut(240, Chord::Ctrl('r'), resign());

    let in_a_game =
        || shown_when(|game: Res<View>| game.is_live() && game.setup().exercise.is_none());
    app.add_to_slot(ACTIONS, 10, || tool(undo()))
        .add_to_slot(ACTIONS, 20, move || (tool(redo()), in_a_game()))
        .add_to_slot(ACTIONS, 30, || {
            let button =
                (tool(pause()), chosen_when(|game: Res<View>| game.paused), KeepsSelection);
            (steady(button), shown_when(|game: Res<View>| game.can_pause()))
        })
        .add_to_slot(ACTIONS, 40, move || {
            (
                steady((
                    tool(draw()),
                    chosen_when(|game: Res<View>| {
                        SeatAction::claim_or_offer(&game) == SeatAction::Claim
                    }),
                )),
                in_a_game(),
            )
        })
        .add_to_slot(ACTIONS, 50, move || (tool(resign()), in_a_game()));
}

/// For a tool whose caption changes, which must not shift its neighbours.
fn steady(tool: impl Bundle) -> impl Bundle {
    (Node { flex_basis: px(48), flex_grow: 1.0, min_width: px(0), ..default() }, children![tool])
}

pub(crate) fn undo() -> UiCommand {
    let undo = |mut commands: Commands, game: Res<View>| {
        if game.edits.can_undo() {
            commands.edit(&game, Edit::Undo)
        } else {
            commands.request(Action::Offer(OfferKind::Takeback))
        }
    };
    UiCommand::new("Undo", undo)
        .repeating()
        .icon(LuUndo2)
        .caption(|| say!("undo"))
        .help(|| say!("help-undo"))
        .enabled_when(|game: Res<View>| {
            game.edits.can_undo() || SeatAction::Takeback.is_enabled(&game, Source::Local)
        })
}

fn redo() -> UiCommand {
    let redo = |mut commands: Commands, game: Res<View>| {
        if game.edits.can_redo() {
            commands.edit(&game, Edit::Redo)
        } else {
            commands.request(Action::Redo)
        }
    };
    UiCommand::new("Redo", redo)
        .repeating()
        .icon(LuRedo2)
        .caption(|| say!("redo"))
        .help(|| say!("help-redo"))
        .enabled_when(|game: Res<View>| game.edits.can_redo() || game.can_redo())
}

/// A command for whichever action `choose` says that the game calls for.
fn seat_command(name: &'static str, choose: fn(&Table) -> SeatAction) -> UiCommand {
    let request = move |mut commands: Commands, game: Res<View>| {
        commands.request(choose(&game).action(&game, Source::Local));
    };
    UiCommand::new(name, request)
        .live_caption(move |game: Res<View>| choose(&game).caption())
        .live_icon(move |game: Res<View>| Icon::of(choose(&game).icon()))
        .enabled_when(move |game: Res<View>| choose(&game).is_enabled(&game, Source::Local))
}

pub(crate) fn pause() -> UiCommand {
    seat_command("Pause", SeatAction::pause_or_resume).help(|| say!("help-pause"))
}

fn can_end_game(game: Res<View>, status: Res<StatusLine>) -> bool {
    SeatAction::Resign.is_enabled(&game, Source::Local) && !status.is_asking()
}

fn draw() -> UiCommand {
    seat_command("Draw", SeatAction::claim_or_offer)
        .help(|| say!("help-draw"))
        .enabled_when(can_end_game)
}

fn resign() -> UiCommand {
    UiCommand::new("Resign", |mut prompt: ResMut<ResignPrompt>| prompt.is_open = true)
        .icon(SeatAction::Resign.icon())
        .caption(|| SeatAction::Resign.caption())
        .enabled_when(can_end_game)
}

fn back_to_game() -> UiCommand {
    UiCommand::new("Back to the game", requesting(Action::GoHome))
        .icon(LuArrowLeft)
        .caption(|| say!("to-the-game"))
        .enabled_when(|game: Res<View>| {
            // A simul's boards are the game of whoever walks between them.
            let is_played_here = game.is_live()
                && game.setup().evening.is_some()
                && !game.setup().is_played_elsewhere();
            !game.is_home && !is_played_here
        })
}
