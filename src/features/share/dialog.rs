//! The Share dialog.

use bevy::prelude::*;

use super::{
    copying::{copy_fen, copy_pgn, copy_picture, is_in_plain_sight},
    exports::Exports,
    picture::Format,
    saving::{save_pgn, save_picture, stop_saving},
};
use crate::{
    i18n::say,
    theme::{MUTED, ThemeText},
    ui::{
        AddShortcut, AddToSlot, ButtonStyle, Chord, MENU, ReopensAfterFileDialog, Screen,
        UiCommand, children, choices, close_command, command_button, dialog, done_button, evenly,
        footer_buttons, label, live_text, notice_cards, open, scrolling, shown_when, tool,
        type_style,
    },
};

const SHARE: Screen = Screen::Dialog("share");

pub(super) fn plugin(app: &mut App) {
    let share = || {
        UiCommand::new("Share", open(SHARE)).caption(|| say!("share")).help(|| say!("help-share"))
    };
    app.add_global_shortcut(430, Chord::CtrlShift('s'), share())
        .add_to_slot(MENU, 30, move || tool(share().icon(icondata_lu::LuShare2)))
        .add_screen_shortcut(SHARE, Chord::ENTER, close_command())
        .add_systems(OnEnter(SHARE), spawn_dialog);
}

fn spawn_dialog(mut commands: Commands) {
    let even = |command| evenly(command_button(command, ButtonStyle::Plain));
    let game =
        children![even(copy_pgn()), even(save_pgn()), even(save_picture("Save GIF…", Format::Gif))];
    let position = children![
        even(copy_fen()),
        even(copy_picture()),
        even(save_picture("Save PNG…", Format::Png)),
        even(save_picture("Save SVG…", Format::Svg))
    ];
    let body =
        children![choices(say!("share-game"), game), choices(say!("share-position"), position)];
    let progress = |exports: Res<Exports>| match exports.picture_progress() {
        Some(share) => say!("saving-picture", percent = ((100.0 * share) as u32)),
        None => String::new(),
    };
    let footer = children![
        (label(say!("share-in-fog"), 14.0, 400, MUTED), shown_when(not(is_in_plain_sight))),
        (Name::new("Progress"), live_text(progress), type_style(14.0, 400), ThemeText(MUTED)),
        notice_cards(),
        (
            footer_buttons(120.0, children![command_button(stop_saving(), ButtonStyle::Plain)]),
            shown_when(|exports: Res<Exports>| exports.picture_progress().is_some())
        ),
        footer_buttons(120.0, children![done_button()]),
    ];
    commands.spawn((
        dialog(SHARE, say!("share"), 600.0, scrolling(16.0, body), footer),
        ReopensAfterFileDialog,
    ));
}
