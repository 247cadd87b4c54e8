//! The game and the position as text and as pictures, on the clipboard or in a file.

mod copying;
mod dialog;
mod exports;
mod picture;
mod saving;
mod source;

use bevy::prelude::*;

pub(crate) use exports::{Contents, can_export, drawing_as_png};
pub(crate) use picture::{Format, GamePicture, Style, escaped};
pub(crate) use saving::save_as;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((copying::plugin, exports::plugin, saving::plugin, dialog::plugin));
}
