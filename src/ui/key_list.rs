//! The list of keys, which is read from the registry of shortcuts.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    command::UiCommand,
    dialog::{close_command, dialog, done_button, footer_buttons, scrolling},
    screen::{Screen, open},
    shortcuts::{AddShortcut, Chord, Shortcuts},
    widgets::{children, children_from, column, filling, label, row},
};
use crate::{
    i18n::say,
    theme::{MUTED, TEXT},
};

const KEY_LIST: Screen = Screen::Dialog("keys");

pub(super) fn plugin(app: &mut App) {
    app.add_global_shortcut(710, Chord::Bare(Key::F1), show_keys());
    app.add_screen_shortcut(KEY_LIST, Chord::ENTER, close_command());
    app.add_systems(OnEnter(KEY_LIST), spawn_dialog);
}

pub(crate) fn show_keys() -> UiCommand {
    UiCommand::new("Keys", open(KEY_LIST)).caption(|| say!("keys")).help(|| say!("help-keys"))
}

fn spawn_dialog(mut commands: Commands, shortcuts: Res<Shortcuts>) {
    let others = [
        (say!("keys-typed-move"), say!("help-typed-move")),
        (say!("keys-draw-arrow"), say!("help-draw-arrow")),
        (say!("keys-tab"), say!("help-tab")),
        (say!("keys-escape"), say!("help-escape")),
    ];
    let of_commands =
        Vec::from_iter(shortcuts.listed().iter().map(|it| (it.chord.text(), (it.command.help)())));
    // It comes last so that the keys before it stay in their pairs.
    let scroll = (say!("keys-scroll"), say!("help-scroll"));
    let entries = others.into_iter().chain(of_commands).chain([scroll]).map(|(keys, meaning)| {
        (
            Node {
                flex_basis: px(300),
                flex_grow: 1.0,
                max_width: px(378),
                padding: UiRect::right(px(16)),
                ..row(8.0)
            },
            children![
                (Node { width: px(128), ..column(0.0) }, children![label(keys, 14.0, 500, TEXT)]),
                (filling(column(0.0)), children![label(meaning, 14.0, 400, MUTED)]),
            ],
        )
    });
    let list =
        (Node { flex_wrap: FlexWrap::Wrap, row_gap: px(10), ..row(0.0) }, children_from(entries));
    let footer = children![footer_buttons(120.0, children![done_button()])];
    commands.spawn(dialog(KEY_LIST, say!("keys"), 820.0, scrolling(0.0, children![list]), footer));
}
