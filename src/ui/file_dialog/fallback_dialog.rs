//! A plain file dialog, for a system that has none.

use bevy::prelude::*;

use super::{
    fallback::{FALLBACK_DIALOG, FilePicker, choose_entry, choose_typed_name},
    request::FileRequest,
};
use crate::{
    i18n::say,
    text::display_path,
    theme::{CAUTION, MUTED},
    ui::{
        binding::bind,
        command::{UiCommand, command_button},
        dialog::{DIALOG_PADDING, cancel_button, dialog, footer_buttons},
        shortcuts::{AddShortcut, Chord},
        widgets::{
            AccessibleName, AddField, ButtonStyle, LiveRegion, TakesFocus, button_with, children,
            column, field, filling, live_text, scroll_view, type_style, virtual_list,
        },
    },
};

const ROW_HEIGHT: f32 = 30.0;
/// In characters.
const PATH_LIMIT: usize = 4_096;

pub(super) fn plugin(app: &mut App) {
    app.add_field::<FilePicker>().add_screen_shortcut(FALLBACK_DIALOG, Chord::ENTER, choose());
    app.add_systems(OnEnter(FALLBACK_DIALOG), spawn_dialog);
}

fn choose() -> UiCommand {
    UiCommand::new("Choose", choose_typed_name).live_caption(
        |request: Res<FileRequest>, picker: Res<FilePicker>| match request.is_for_saving() {
            false => say!("open"),
            true if picker.would_replace() => say!("replace"),
            true => say!("save"),
        },
    )
}

fn spawn_dialog(mut commands: Commands) {
    let folder = (
        Name::new("Folder"),
        live_text(|picker: Res<FilePicker>| display_path(&picker.folder)),
        type_style(13.0, 400),
        TextColor(MUTED),
    );
    let list = scroll_view(
        filling(default()),
        Node { padding: UiRect::horizontal(px(22)), ..column(0.0) },
        virtual_list(ROW_HEIGHT, |picker: Res<FilePicker>| picker.entries.len(), fill_row),
    );
    let body = (
        Node { height: px(340), flex_shrink: 1.0, min_height: px(0), ..column(8.0) },
        children![(Node { padding: DIALOG_PADDING, ..column(0.0) }, children![folder]), list],
    );
    let footer = children![
        (
            field::<FilePicker>("File name", PATH_LIMIT, |picker| &mut picker.name),
            TakesFocus,
            AccessibleName(say!("name"))
        ),
        (
            Name::new("Complaint"),
            LiveRegion,
            live_text(|picker: Res<FilePicker>| picker.problem.clone()),
            type_style(14.0, 400),
            TextColor(CAUTION)
        ),
        footer_buttons(
            238.0,
            children![cancel_button(), command_button(choose(), ButtonStyle::Primary)]
        ),
    ];
    commands.spawn(dialog(FALLBACK_DIALOG, say!("waiting-title"), 560.0, body, footer));
}

fn fill_row(entity: &mut EntityCommands, index: usize) {
    let caption = bind(move |picker: Res<FilePicker>| {
        Text(picker.entries.get(index).map(|entry| entry.caption.clone()).unwrap_or_default())
    });
    entity.with_child(button_with(
        format!("Entry {}", index + 1),
        caption,
        ButtonStyle::Entry,
        choose_entry(index),
    ));
}
