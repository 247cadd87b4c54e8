//! The commands for looking through the game.

use bevy::{input::keyboard::Key, prelude::*};
use icondata_lu::{LuArrowDownUp, LuChevronFirst, LuChevronLast, LuChevronLeft, LuChevronRight};

use super::slots::AddAnswer;
use crate::{
    board::{Flipped, Layout, ViewCursor, ViewedPosition},
    game::{Action, RequestExt, Table, View},
    i18n::say,
    platform::Now,
    rules::NodeId,
    theme::{BUTTON, ThemeBorder},
    ui::{
        command::{UiCommand, command_button},
        shortcuts::{AddShortcut, Chord},
        widgets::{ButtonStyle, children_from, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(100, Chord::Bare(Key::ArrowLeft), step_back())
        .add_shortcut(110, Chord::Bare(Key::ArrowRight), step_forward())
        .add_shortcut(140, Chord::Bare(Key::Home), go_to_first())
        .add_shortcut(150, Chord::Bare(Key::End), go_to_last())
        .add_shortcut(260, Chord::Ctrl('f'), flip());
    app.add_suggestion(130, show_possible_mate());
}

pub(super) fn navigation() -> impl Bundle {
    let commands =
        [go_to_first(), step_back(), step_forward(), go_to_last(), flip().without_caption()];
    let buttons = commands.map(|command| command_button(command, ButtonStyle::Quiet));
    (
        Node { margin: UiRect::horizontal(px(8)), border: UiRect::bottom(px(1)), ..row(0.0) },
        ThemeBorder(BUTTON),
        children_from(buttons),
    )
}

type Destination = fn(&ViewCursor, &Table) -> Option<NodeId>;

/// It is enabled while there is somewhere to go.
fn step(name: &'static str, destination: Destination) -> UiCommand {
    let go = move |game: Res<View>, mut cursor: ResMut<ViewCursor>| {
        if let Some(node) = destination(&cursor, &game) {
            cursor.step_to(node);
        }
    };
    UiCommand::new(name, go).repeating().enabled_when(move |viewed: ViewedPosition| {
        destination(&viewed.cursor, &viewed.game).is_some()
    })
}

fn go_to_first() -> UiCommand {
    step("First", |cursor, game| cursor.previous(game).map(|_| cursor.first(game)))
        .icon(LuChevronFirst)
        .help(|| say!("help-first"))
}

pub(crate) fn step_back() -> UiCommand {
    step("Back", ViewCursor::previous).icon(LuChevronLeft).help(|| say!("help-back"))
}

pub(crate) fn step_forward() -> UiCommand {
    step("Forward", ViewCursor::next).icon(LuChevronRight).help(|| say!("help-forward"))
}

fn go_to_last() -> UiCommand {
    step("Last", |cursor, game| cursor.next(game).map(|_| cursor.last(game)))
        .icon(LuChevronLast)
        .help(|| say!("help-last"))
}

pub(crate) fn flip() -> UiCommand {
    let turn_board = |mut commands: Commands, layout: Res<Layout>, mut flipped: ResMut<Flipped>| {
        if layout.is_face_to_face() {
            commands.request(Action::SwapEnds);
        } else {
            flipped.0 ^= true;
        }
    };
    UiCommand::new("Flip", turn_board)
        .icon(LuArrowDownUp)
        .caption(|| say!("flip"))
        .help(|| say!("help-flip"))
}

fn possible_mate(game: &Table) -> Option<NodeId> {
    game.sheet.standing()?.possible_mate
}

fn show_possible_mate() -> UiCommand {
    let play = |game: Res<View>, now: Res<Now>, mut cursor: ResMut<ViewCursor>| {
        if let Some(first) = possible_mate(&game) {
            cursor.start_playback(first, &game, now.0);
        }
    };
    UiCommand::new("Show a possible mate", play)
        .caption(|| say!("show-possible-mate"))
        .enabled_when(|viewed: ViewedPosition| {
            possible_mate(&viewed.game).is_some() && viewed.is_live()
        })
}
