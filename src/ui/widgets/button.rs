//! Buttons, and what a click on one does.

use std::time::{Duration, Instant};

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    ui_widgets::{Activate, Button},
};
use bevy_picking::hover::Hovered;

use super::{
    button_looks::{ButtonStyle, Caption, Chosen, Enabled},
    child_list::{child, child_list},
    icon::{Icon, square_node},
};
use crate::{
    board::BoardPointer,
    platform::Now,
    theme::font,
    ui::{
        binding::{Binding, bind},
        callback::{Callback, Getter, Handler},
    },
};

/// Two clicks this near in time, and in logical pixels, are one double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 5.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastClick>().add_observer(run_handler);
}

/// The button clicked last, with when and where. One that is rebuilt keeps its name.
#[derive(Resource, Default)]
struct LastClick(Option<(Name, Instant, Vec2)>);

#[derive(Component)]
struct OnActivate(Callback<()>);

/// The second half of a double click is dropped if another button has come under the pointer.
fn run_handler(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<(&OnActivate, &Hovered, &Name)>,
    pointer: Res<BoardPointer>,
    now: Res<Now>,
    mut last: ResMut<LastClick>,
) {
    let Ok((OnActivate(handler), &Hovered(is_clicked), name)) = buttons.get(activate.entity) else {
        return;
    };
    let is_stray = last.0.take().is_some_and(|(button, time, place)| {
        is_clicked
            && button != *name
            && now.0.saturating_duration_since(time) < DOUBLE_CLICK.0
            && pointer.at.distance(place) < DOUBLE_CLICK.1
    });
    if !is_stray {
        last.0 = is_clicked.then(|| (name.clone(), now.0, pointer.at));
        commands.queue(handler.clone());
    }
}

/// `name` is for tests and tools, and is the same in every language.
pub(crate) fn button<M>(
    name: impl Into<Name>,
    caption: String,
    style: ButtonStyle,
    handler: impl Handler<M>,
) -> impl Bundle {
    button_with(name, Text(caption), style, handler)
}

/// `caption` is a `Text`, or a binding for one.
pub(crate) fn button_with<M>(
    name: impl Into<Name>,
    caption: impl Bundle,
    style: ButtonStyle,
    handler: impl Handler<M>,
) -> impl Bundle {
    icon_button(name.into(), None, Some(caption), style, handler.into_handler())
}

/// With an icon, a caption or both. One that has only an icon needs an accessible name.
pub(crate) fn icon_button(
    name: Name,
    icon: Option<Callback<Icon>>,
    caption: Option<impl Bundle>,
    style: ButtonStyle,
    handler: Callback<()>,
) -> impl Bundle {
    let usual = Node {
        height: px(38),
        padding: UiRect::horizontal(px(6)),
        border: UiRect::all(px(1)),
        flex_grow: 1.0,
        min_width: px(0),
        column_gap: px(7),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    let (node, text_font) = match style {
        ButtonStyle::Entry => (
            Node { height: px(28), justify_content: JustifyContent::Start, ..usual },
            font(15.0, 400),
        ),
        ButtonStyle::Tool => {
            let flex_direction = FlexDirection::Column;
            let padding = UiRect::horizontal(px(2));
            (
                Node { height: percent(100), flex_direction, row_gap: px(3), padding, ..usual },
                font(12.0, 400),
            )
        }
        ButtonStyle::Link => (Node { height: px(24), ..usual }, font(14.0, 500)),
        _ => (usual, font(14.0, 500)),
    };
    let whole = Node { flex_shrink: 0.0, ..default() };
    let caption = caption.map(|text| {
        child((Caption, text, text_font, whole, TextLayout::no_wrap(), Pickable::IGNORE))
    });
    let icon = icon.map(|icon| child((bind(icon), square_node(20.0))));
    (
        button_frame(name, node, style, handler),
        child_list(icon.into_iter().chain(caption).collect()),
    )
}

/// A button whose contents are up to the caller.
pub(crate) fn button_frame<M>(
    name: impl Into<Name>,
    node: Node,
    style: ButtonStyle,
    handler: impl Handler<M>,
) -> impl Bundle {
    let node = Node { border_radius: BorderRadius::all(px(7)), ..node };
    (
        name.into(),
        Button,
        OnActivate(handler.into_handler()),
        style,
        Hovered::default(),
        TabIndex(0),
        node,
    )
}

pub(crate) fn enabled_when<M>(condition: impl Getter<bool, M>) -> impl Bundle {
    bind(condition.into_callback().map(Enabled))
}

pub(crate) fn chosen_when<M>(condition: impl Getter<bool, M>) -> Binding<Chosen> {
    bind(condition.into_callback().map(Chosen))
}
