//! Buttons, and what a click on one does.

use std::time::{Duration, Instant};

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    ui_widgets::{Activate, Button},
};
use bevy_picking::{PickingSystems, hover::Hovered, pointer::PointerInput};

use super::{
    button_looks::{ButtonStyle, Caption, Chosen, Enabled},
    child_list::{child, child_list},
    hairline::Hairline,
    icon::{Icon, square_node},
};
use crate::{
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
    app.init_resource::<Clicks>().add_observer(note_pressed_button).add_observer(run_handler);
    app.add_systems(PreUpdate, note_presses.in_set(PickingSystems::ProcessInput));
}

#[derive(Component)]
struct OnActivate(Callback<()>);

/// Whether a button is meant to be clicked quickly again and again, as one that steps back is.
#[derive(Component)]
pub(crate) struct Repeats(pub bool);

struct Click {
    time: Instant,
    place: Vec2,
    /// A button that is rebuilt keeps its name.
    button: Option<Name>,
}

#[derive(Resource, Default)]
struct Clicks {
    /// The last press that was not the second half of a double click.
    first: Option<Click>,
    is_second: bool,
    /// The button that the present press must not activate.
    ignored: Option<Entity>,
}

fn note_presses(
    mut inputs: MessageReader<PointerInput>,
    now: Res<Now>,
    mut clicks: ResMut<Clicks>,
) {
    for input in inputs.read().filter(|input| input.button_just_pressed(PointerButton::Primary)) {
        let click = Click { time: now.0, place: input.location.position, button: None };
        clicks.ignored = None;
        clicks.is_second = clicks.first.as_ref().is_some_and(|first| {
            click.time.saturating_duration_since(first.time) < DOUBLE_CLICK.0
                && click.place.distance(first.place) < DOUBLE_CLICK.1
        });
        if !clicks.is_second {
            clicks.first = Some(click);
        }
    }
}

/// The first half of a double click may have changed what is under the pointer, or what the same
/// button would act on, so the second half does nothing.
fn note_pressed_button(
    press: On<Pointer<Press>>,
    buttons: Query<(&Name, Option<&Repeats>), With<OnActivate>>,
    now: Res<Now>,
    clicks: ResMut<Clicks>,
) {
    let Clicks { first: Some(first), is_second, ignored } = clicks.into_inner() else { return };
    let Ok((name, repeats)) = buttons.get(press.entity) else { return };
    if !*is_second || repeats.is_some_and(|it| it.0) && first.button.as_ref() == Some(name) {
        (first.button, first.time) = (Some(name.clone()), now.0);
    } else {
        *ignored = Some(press.entity);
    }
}

fn run_handler(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<&OnActivate>,
    mut clicks: ResMut<Clicks>,
) {
    if let Ok(OnActivate(handler)) = buttons.get(activate.entity)
        && clicks.ignored.take() != Some(activate.entity)
    {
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
        Hairline,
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
