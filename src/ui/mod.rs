//! The panel, the keyboard and the parts that dialogs are built from. It knows no feature.
//!
//! A feature adds itself through the `App` extensions that are exported here: a shortcut, a button
//! in a [`Slot`], a [`Status`], or a dialog for a [`Screen`].

mod binding;
mod board_focus;
mod callback;
mod clipboard;
mod command;
mod cursor_icon;
mod dialog;
mod file_dialog;
mod fog;
mod glyphs;
mod key_list;
mod keyboard;
mod look;
mod miniature;
mod panel;
mod paused;
mod phase;
mod pockets;
mod screen;
mod shortcuts;
mod slot;
mod status;
mod table_status;
mod widgets;
mod window;

use bevy::prelude::*;

pub(crate) use binding::{bind, shown_when};
pub(crate) use board_focus::{BoardFocus, BoardKey};
pub(crate) use clipboard::{IgnoresPaste, TextClipboard, read_clipboard};
pub(crate) use command::{UiCommand, command_button, offered_button, square_button, tool};
pub(crate) use dialog::{
    DIALOG_PADDING, SIDE_PADDING, cancel_button, captioned, choices, close_command, dialog,
    done_button, footer_buttons, scrolling, segments, side_dialog, steady_dialog, strip,
};
pub use file_dialog::FileChosen;
pub(crate) use file_dialog::{ChooseFile, FileFilter, ReopensAfterFileDialog};
pub(crate) use key_list::show_keys;
pub(crate) use keyboard::{EnterPressed, EscapePressed, UnhandledKey};
pub(crate) use miniature::Miniature;
pub(crate) use panel::{
    ABOVE_MOVES, ACTIONS, AddAnswer, DismissPrompts, MENU, MESSAGES, MoveRows, OVERLAY, PANEL_TOP,
    PlayerName, STATUS_BODY, STATUS_BUTTONS, comment_at, flip, notice_cards, rematch,
    result_has_stood, step_back, step_forward, undo,
};
pub(crate) use phase::UiPhase;
pub(crate) use pockets::piece_image;
pub(crate) use screen::{AddFullScreen, Backdrop, FULL_SCREEN_MARGIN, Screen, close_dialog, open};
pub(crate) use shortcuts::{AddShortcut, Chord};
pub(crate) use slot::{AddToSlot, Slot};
pub(crate) use status::{AddStatus, Mood, Priority, Remarks, Status, StatusLine, Topic};
pub(crate) use widgets::{
    AccessibleName, AddField, Avatar, ButtonStyle, CORNERS, ChildList, Chosen, FIELD_LIMIT,
    Hairline, Icon, LiveRegion, Repeats, ScrollByKey, ScrollsByKey, TakesFocus, accessible_name,
    avatar, button, button_frame, button_with, child, child_list, children, children_from,
    chosen_when, column, elided, enabled_when, evenly, field, field_in, filling, following, icon,
    label, live_text, name_picker, placed_at, rebuilt, row, scroll_view, square_node, switch,
    thumbnail, type_style, virtual_list,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        screen::plugin,
        binding::plugin,
        slot::plugin,
        status::plugin,
        widgets::plugin,
        glyphs::plugin,
        look::plugin,
    ));
    app.add_plugins((
        keyboard::plugin,
        key_list::plugin,
        clipboard::plugin,
        file_dialog::plugin,
        board_focus::plugin,
        panel::plugin,
        (paused::plugin, miniature::plugin),
        pockets::plugin,
        fog::plugin,
        cursor_icon::plugin,
        window::plugin,
    ));
}
