//! The dialog for a move's comment and mark, and for the line that it is in.

use bevy::prelude::*;
use icondata_lu::LuPencilLine;

use super::{
    note_form::{ANNOTATE, COMMENT_LIMIT, NoteForm},
    variations::{delete_line, promote_line},
};
use crate::{
    board::ViewedPosition,
    game::View,
    i18n::say,
    notation::pgn::sign_of,
    record::MARKS,
    ui::{
        ACTIONS, AddShortcut, AddToSlot, ButtonStyle, Chord, TakesFocus, UiCommand, button,
        captioned, children, children_from, choices, chosen_when, close_command, close_dialog,
        column, command_button, dialog, done_button, evenly, field, footer_buttons, open,
        scrolling, segments, shown_when, tool,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(320, Chord::Ctrl('k'), annotate()).add_screen_shortcut(
        ANNOTATE,
        Chord::ENTER,
        close_command(),
    );
    app.add_to_slot(ACTIONS, 82, || (tool(annotate()), shown_when(is_studied)));
    app.add_systems(OnEnter(ANNOTATE), spawn_dialog);
}

/// A drill has tools of its own.
pub(super) fn is_studied(game: Res<View>) -> bool {
    !game.is_live() && game.setup().exercise.is_none()
}

fn annotate() -> UiCommand {
    UiCommand::new("Annotate", open(ANNOTATE))
        .icon(LuPencilLine)
        .caption(|| say!("annotate"))
        .help(|| say!("help-annotate"))
        .enabled_when(|viewed: ViewedPosition| viewed.accepts_variations())
}

fn mark_button(mark: Option<u8>) -> impl Bundle {
    let sign = mark.and_then(sign_of);
    let (name, caption) =
        (format!("Mark {}", sign.unwrap_or("none")), sign.map_or(say!("no-mark"), Into::into));
    (
        button(name, caption, ButtonStyle::Quiet, move |mut form: ResMut<NoteForm>| {
            form.mark = mark
        }),
        chosen_when(move |form: Res<NoteForm>| form.mark == mark),
    )
}

fn spawn_dialog(mut commands: Commands) {
    let marks = [None].into_iter().chain(MARKS.map(Some)).map(mark_button);
    let even = |command: UiCommand| {
        evenly(command_button(command.preceded_by(close_dialog), ButtonStyle::Plain))
    };
    let comment =
        (field::<NoteForm>("Comment", COMMENT_LIMIT, |form| &mut form.comment), TakesFocus);
    let body = children![
        captioned(column(5.0), say!("comment"), comment),
        segments(say!("mark"), children_from(marks)),
        choices(say!("this-line"), children![even(promote_line()), even(delete_line())]),
    ];
    let footer = children![footer_buttons(120.0, children![done_button()])];
    commands.spawn(dialog(ANNOTATE, say!("annotate-title"), 520.0, scrolling(14.0, body), footer));
}
