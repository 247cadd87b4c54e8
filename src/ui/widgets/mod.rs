//! The parts that the panel and the dialogs are built from.

mod accessibility;
mod avatar;
mod button;
mod button_looks;
mod child_list;
mod elision;
mod field;
mod focus;
mod hairline;
mod icon;
mod name_picker;
mod nodes;
mod rebuilt;
mod scrolling;
mod switch;
mod thumbnail;
mod virtual_list;

use bevy::prelude::*;

pub(crate) use accessibility::{AccessibleName, LiveRegion, accessible_name};
pub(crate) use avatar::{Avatar, avatar};
pub(crate) use button::{
    Repeats, button, button_frame, button_with, chosen_when, enabled_when, icon_button,
};
pub(crate) use button_looks::{ButtonStyle, Chosen};
pub(crate) use child_list::{ChildList, child, child_list, children, children_from};
pub(crate) use elision::elided;
pub(crate) use field::{AddField, FIELD_LIMIT, field, field_in};
pub(crate) use focus::{FocusedWhenShown, TakesFocus};
pub(crate) use hairline::Hairline;
pub(crate) use icon::{Icon, PieceIcon, icon, square_node};
pub(crate) use name_picker::name_picker;
pub(crate) use nodes::{
    CORNERS, column, evenly, filling, label, live_text, placed_at, row, turned, type_style,
};
pub(crate) use rebuilt::rebuilt;
pub(crate) use scrolling::{ScrollByKey, ScrollsByKey, scroll_view};
pub(crate) use switch::switch;
pub(crate) use thumbnail::thumbnail;
pub(crate) use virtual_list::{following, virtual_list};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        avatar::plugin,
        button::plugin,
        button_looks::plugin,
        icon::plugin,
        elision::plugin,
        field::plugin,
        focus::plugin,
        hairline::plugin,
        scrolling::plugin,
        accessibility::plugin,
        virtual_list::plugin,
        name_picker::plugin,
        rebuilt::plugin,
        thumbnail::plugin,
    ));
}
