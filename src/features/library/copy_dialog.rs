//! Asks whether to keep the copy of an opened game that has left the board with changes.

use bevy::prelude::*;

use super::copies::NewCopies;
use crate::{
    game::Storage,
    i18n::say,
    storage::SaveJob,
    theme::MUTED,
    ui::{
        AddShortcut, ButtonStyle, Chord, Screen, UiPhase, button, children, close_command,
        close_dialog, dialog, footer_buttons, label, scrolling,
    },
};

const ASK_TO_KEEP: Screen = Screen::Dialog("keep a copy");

pub(super) fn plugin(app: &mut App) {
    app.add_screen_shortcut(ASK_TO_KEEP, Chord::ENTER, close_command());
    app.add_systems(Update, ask.run_if(in_state(Screen::Game)).in_set(UiPhase::Derive));
    app.add_systems(OnEnter(ASK_TO_KEEP), spawn_dialog);
    // Any way out of the dialog but its one button keeps the copy.
    app.add_systems(OnExit(ASK_TO_KEEP), settle(true));
}

fn ask(copies: Res<NewCopies>, mut next: ResMut<NextState<Screen>>) {
    if !copies.0.is_empty() && matches!(*next, NextState::Unchanged) {
        next.set(ASK_TO_KEEP);
    }
}

fn settle(is_kept: bool) -> impl FnMut(ResMut<NewCopies>, Res<Storage>) {
    move |mut copies, storage| {
        for id in copies.0.drain(..) {
            storage.send(if is_kept { SaveJob::Close(id) } else { SaveJob::Forget(id) });
        }
    }
}

fn spawn_dialog(mut commands: Commands) {
    let body = scrolling(0.0, children![label(say!("keep-copy-detail"), 15.0, 400, MUTED)]);
    let drop_changes = close_command().preceded_by(settle(false));
    let buttons = children![
        button("Drop changes", say!("drop-changes"), ButtonStyle::Plain, drop_changes),
        button("Keep a copy", say!("keep-copy"), ButtonStyle::Primary, close_dialog)
    ];
    let footer = children![footer_buttons(280.0, buttons)];
    commands.spawn(dialog(ASK_TO_KEEP, say!("keep-copy-title"), 460.0, body, footer));
}
