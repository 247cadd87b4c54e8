//! The row of tools: undo, redo, pause, draw and resign.

use bevy::{input::keyboard::Key, prelude::*};
use icondata_lu::{LuArrowLeft, LuFlag, LuHandshake, LuPause, LuPlay, LuRedo2, LuUndo2};

use super::{prompts::ResignPrompt, slots::ACTIONS};
use crate::{
    board::KeepsSelection,
    game::{Action, Edit, OfferKind, RequestExt, Table, View, requesting},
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
            (steady((tool(draw()), chosen_when(|game: Res<View>| can_claim(&game)))), in_a_game())
        })
        .add_to_slot(ACTIONS, 50, move || (tool(resign()), in_a_game()));
}

/// For a tool whose caption changes, which must not shift its neighbours.
fn steady(tool: impl Bundle) -> impl Bundle {
    (Node { flex_basis: px(48), flex_grow: 1.0, min_width: px(0), ..default() }, children![tool])
}

pub(crate) fn undo() -> UiCommand {
    const TAKEBACK: Action = Action::Offer(OfferKind::Takeback);
    let undo = |mut commands: Commands, game: Res<View>| {
        if game.edits.can_undo() {
            commands.edit(&game, Edit::Undo)
        } else {
            commands.request(TAKEBACK)
        }
    };
    UiCommand::new("Undo", undo).repeating().icon(LuUndo2).caption(|| say!("undo")).enabled_when(
        |game: Res<View>| {
            game.edits.can_undo()
                || game.permits_locally(&TAKEBACK) && game.can_take_back(game.setup().lone_person())
        },
    )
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
        .enabled_when(|game: Res<View>| game.edits.can_redo() || game.can_redo())
}

pub(crate) fn pause() -> UiCommand {
    UiCommand::new("Pause", |mut commands: Commands, game: Res<View>| {
        commands.request(Action::Pause(!game.paused))
    })
    .live_caption(|game: Res<View>| if game.paused { say!("resume") } else { say!("pause") })
    .live_icon(|game: Res<View>| Icon::of(if game.paused { LuPlay } else { LuPause }))
    .help(|| say!("help-pause"))
    .enabled_when(|game: Res<View>| game.can_pause())
}

fn can_claim(game: &Table) -> bool {
    game.sheet.history().claim().is_some()
}

fn can_end_game(game: Res<View>, status: Res<StatusLine>) -> bool {
    game.is_live()
        && game.setup().exercise.is_none()
        && game.local_color().is_some()
        && !status.is_asking()
}

fn draw() -> UiCommand {
    let claim_or_offer = |mut commands: Commands, game: Res<View>| {
        commands.request(if can_claim(&game) {
            Action::ClaimDraw
        } else {
            Action::Offer(OfferKind::Draw)
        });
    };
    UiCommand::new("Draw", claim_or_offer)
        .live_caption(|game: Res<View>| if can_claim(&game) { say!("claim") } else { say!("draw") })
        .icon(LuHandshake)
        .help(|| say!("help-draw"))
        .enabled_when(can_end_game)
}

fn resign() -> UiCommand {
    UiCommand::new("Resign", |mut prompt: ResMut<ResignPrompt>| prompt.is_open = true)
        .icon(LuFlag)
        .caption(|| say!("resign"))
        .enabled_when(can_end_game)
}

fn back_to_game() -> UiCommand {
    UiCommand::new("Back to the game", requesting(Action::GoHome))
        .icon(LuArrowLeft)
        .caption(|| say!("to-the-game"))
        .enabled_when(|game: Res<View>| !game.is_home)
}
