//! A column that scrolls, with a bar that shows only when there is more to see.

use bevy::{
    prelude::*,
    ui::{Pressed, UiSystems},
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
    window::RequestRedraw,
};

use super::child_list::{children, children_with};
use crate::theme::{FAINT, ThemeBackground};

/// A drag longer than this, in logical pixels, is no longer a click on a button.
const SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll_by_key).add_observer(scroll_by_drag);
    app.add_systems(PostUpdate, hide_idle_bars.after(UiSystems::Layout));
}

/// By this share of the visible height.
#[derive(Event)]
pub(crate) struct ScrollByKey(pub f32);

impl ScrollByKey {
    pub(crate) const LINE_UP: Self = Self(-0.15);
    pub(crate) const LINE_DOWN: Self = Self(0.15);
}

/// Marks the scroll area that [`ScrollByKey`] moves.
#[derive(Component)]
pub(crate) struct ScrollsByKey;

/// `frame` sizes the view, `inner` lays out its contents, and `contents` goes on the scroll area.
pub(crate) fn scroll_view(frame: Node, inner: Node, contents: impl Bundle) -> impl Bundle {
    let area = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_height: px(0),
        overflow: Overflow::scroll_y(),
        ..inner
    };
    let bar = Node {
        position_type: PositionType::Absolute,
        right: px(3),
        top: px(4),
        bottom: px(4),
        width: px(6),
        ..default()
    };
    (
        Node { flex_direction: FlexDirection::Column, ..frame },
        children_with(move |parent| {
            let target = parent.spawn((area, ScrollArea, contents)).id();
            let thumb =
                ScrollbarThumb { border_radius: BorderRadius::all(px(3)), border: UiRect::ZERO };
            parent.spawn((
                bar,
                Scrollbar {
                    target,
                    orientation: ControlOrientation::Vertical,
                    min_thumb_length: 24.0,
                },
                Visibility::Hidden,
                children![(thumb, ThemeBackground(FAINT))],
            ));
        }),
    )
}

/// The height of a scroll area's window, and of all that it holds.
pub(super) fn heights(area: &ComputedNode) -> (f32, f32) {
    (area.size.y * area.inverse_scale_factor, area.content_size.y * area.inverse_scale_factor)
}

fn scroll_by_key(
    key: On<ScrollByKey>,
    areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollsByKey>>,
) {
    for (area, mut position) in areas {
        scroll(area, &mut position, key.0 * heights(area).0);
    }
}

/// A finger has no wheel.
fn scroll_by_drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    scale: Res<UiScale>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    if let Ok((area, mut position)) = areas.get_mut(drag.entity)
        && drag.distance.y.abs() > SLOP
        && overflows(area)
    {
        scroll(area, &mut position, -drag.delta.y / scale.0);
        // The row on which the drag began may have scrolled out of existence.
        if let Ok(mut pressed) = commands.get_entity(drag.original_event_target()) {
            pressed.try_remove::<Pressed>();
        }
    }
}

fn scroll(area: &ComputedNode, position: &mut ScrollPosition, distance: f32) {
    let (visible, whole) = heights(area);
    position.y = (position.y + distance).min(whole - visible).max(0.0);
}

fn overflows(area: &ComputedNode) -> bool {
    let (visible, whole) = heights(area);
    whole > visible + 2.0
}

fn hide_idle_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (bar, mut visibility) in &mut bars {
        let overflows = areas.get(bar.target).is_ok_and(overflows);
        if visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden })
        {
            redraw.write(RequestRedraw);
        }
    }
}
