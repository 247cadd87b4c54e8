//! A switch, for a setting that is on or off.

use bevy::prelude::*;

use super::{
    accessibility::AccessibleName,
    button::{button_frame, chosen_when},
    button_looks::ButtonStyle,
    child_list::children,
    nodes::{filling, label, row},
};
use crate::{
    theme::{ACCENT, FAINT, TEXT, ThemeBackground, ThemeColor},
    ui::{
        binding::bind,
        callback::{Getter, Handler},
    },
};

const KNOB: f32 = 18.0;
const INSET: f32 = 3.0;

/// The caption is part of the button. The knob's side tells the state, as well as the colour.
pub(crate) fn switch<G, H>(
    name: &'static str,
    caption: String,
    is_on: impl Getter<bool, G>,
    toggle: impl Handler<H>,
) -> impl Bundle {
    let is_on = is_on.into_callback();
    let track = |is_on| Node {
        width: px(2.0 * (KNOB + INSET)),
        padding: UiRect::all(px(INSET)),
        border_radius: BorderRadius::MAX,
        justify_content: if is_on { JustifyContent::End } else { JustifyContent::Start },
        ..row(0.0)
    };
    let paint = |is_on| ThemeBackground(if is_on { ACCENT.into() } else { FAINT });
    let knob =
        Node { width: px(KNOB), height: px(KNOB), border_radius: BorderRadius::MAX, ..default() };
    // The focus ring clears the caption, which stays in line with its neighbours.
    let frame = Node {
        min_height: px(34),
        padding: UiRect::horizontal(px(6)),
        margin: UiRect::horizontal(px(-6)),
        ..row(8.0)
    };
    (
        button_frame(name, frame, ButtonStyle::Bare, toggle),
        AccessibleName(caption.clone()),
        chosen_when(is_on.clone()),
        children![
            (filling(row(0.0)), Pickable::IGNORE, children![label(caption, 15.0, 400, TEXT)]),
            (
                bind(is_on.clone().map(track)),
                bind(is_on.map(paint)),
                Pickable::IGNORE,
                children![(knob, ThemeBackground(ThemeColor::WHITE), Pickable::IGNORE)],
            ),
        ],
    )
}
