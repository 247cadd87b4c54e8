//! A list that spawns only the rows in view, so that its length costs nothing.

use std::ops::Range;

use bevy::{prelude::*, ui::UiSystems, window::RequestRedraw};

use super::{child_list::children, nodes::row, scrolling::heights};
use crate::ui::{
    binding::{bind, refresh},
    callback::Getter,
    phase::UiPhase,
};

/// How many rows past the one followed are kept in view, where there is room.
const ROWS_AHEAD: usize = 2;

pub(super) fn plugin(app: &mut App) {
    // New rows have bindings of their own, so these two cannot wait for the others.
    app.add_systems(
        Update,
        (refresh::<RowCount>, refresh::<FollowedRow>, fill_view).chain().in_set(UiPhase::Build),
    );
    app.add_systems(PostUpdate, measure_view.after(UiSystems::Layout));
}

#[derive(Component)]
struct VirtualList {
    row_height: f32,
    /// Gives an empty row the contents for its index.
    fill_row: fn(&mut EntityCommands, usize),
    visible_height: f32,
    /// The rows that exist, which are the children of the list's one child.
    spawned: Range<usize>,
    /// The row and the visible height when it last scrolled to the row that it follows.
    followed: Option<(usize, f32)>,
}

#[derive(Component, Default, PartialEq)]
struct RowCount(usize);

/// Scrolls to a row whenever that row, or the list's height, changes.
#[derive(Component, Default, PartialEq)]
struct FollowedRow(usize);

/// The contents for a [`scroll_view`](super::scroll_view).
pub(crate) fn virtual_list<M>(
    row_height: f32,
    length: impl Getter<usize, M>,
    fill_row: fn(&mut EntityCommands, usize),
) -> impl Bundle {
    (
        VirtualList { row_height, fill_row, visible_height: 0.0, spawned: 0..0, followed: None },
        bind(length.into_callback().map(RowCount)),
        children![Node::default()],
    )
}

pub(crate) fn following<M>(row: impl Getter<usize, M>) -> impl Bundle {
    bind(row.into_callback().map(FollowedRow))
}

fn measure_view(
    mut lists: Query<(&mut VirtualList, &ComputedNode)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (list, area) in &mut lists {
        if list.map_unchanged(|list| &mut list.visible_height).set_if_neq(heights(area).0) {
            redraw.write(RequestRedraw);
        }
    }
}

fn fill_view(
    mut commands: Commands,
    mut lists: Query<(
        &mut VirtualList,
        &RowCount,
        Option<&FollowedRow>,
        &mut ScrollPosition,
        &Children,
    )>,
    mut sheets: Query<(Entity, &mut Node, Option<&Children>)>,
) {
    for (mut list, &RowCount(length), followed, mut position, children) in &mut lists {
        let Some(Ok((sheet, mut node, rows))) =
            children.first().map(|&sheet| sheets.get_mut(sheet))
        else {
            continue;
        };
        let (height, visible) = (list.row_height, list.visible_height);
        node.set_if_neq(Node { height: px(length as f32 * height), flex_shrink: 0.0, ..default() });

        let mut top = position.y;
        if let Some(&FollowedRow(row)) = followed
            && list.followed.replace((row, visible)) != Some((row, visible))
        {
            top =
                top.max((row + 1 + ROWS_AHEAD) as f32 * height - visible).min(row as f32 * height);
        }
        top = top.min(length as f32 * height - visible).max(0.0);
        position.reborrow().map_unchanged(|position| &mut position.y).set_if_neq(top);

        // One more each way lets Tab walk out of view, which scrolls the list.
        let wanted = ((top / height) as usize).saturating_sub(1)
            ..(((top + visible) / height) as usize + 2).min(length);
        let spawned = std::mem::replace(&mut list.spawned, wanted.clone());
        if wanted == spawned {
            continue;
        }
        let existing = || spawned.clone().zip(rows.into_iter().flatten().copied());
        existing()
            .filter(|(index, _)| !wanted.contains(index))
            .for_each(|(_, old)| commands.entity(old).despawn());
        let rows: Vec<_> = wanted
            .map(|index| {
                existing().find(|&(known, _)| known == index).map(|(_, kept)| kept).unwrap_or_else(
                    || {
                        let (top, position_type) =
                            (px(index as f32 * height), PositionType::Absolute);
                        let mut new = commands.spawn(Node {
                            position_type,
                            top,
                            width: percent(100),
                            height: px(height),
                            ..row(6.0)
                        });
                        (list.fill_row)(&mut new, index);
                        new.id()
                    },
                )
            })
            .collect();
        commands.entity(sheet).replace_children(&rows);
    }
}
