//! The name of the opening on show, above the moves.

mod lookup;

use bevy::prelude::*;

use self::lookup::OpeningName;
use crate::{
    theme::{MUTED, ThemeText},
    ui::{ABOVE_MOVES, AddToSlot, children, elided, row},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(lookup::plugin).add_to_slot(ABOVE_MOVES, 10, name_line);
}

/// It keeps its line while it is empty, so that the moves do not jump when a name arrives.
fn name_line() -> impl Bundle {
    let name = elided(13.0, 400, |name: Res<OpeningName>| name.0.to_owned());
    let frame = Node {
        height: px(21),
        margin: UiRect::horizontal(px(12)),
        align_items: AlignItems::End,
        ..row(0.0)
    };
    (frame, children![(Name::new("Opening"), name, ThemeText(MUTED))])
}
