//! The panel beside or under the board.

mod controls;
mod move_list;
mod player_card;
mod status;
mod status_text;
mod tray;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};
use player_card::{Seat, player_card};

use super::{
    Facts, UiPhase,
    binding::bind,
    dialogs::{Dialog, DialogRequest},
    prompt::Prompt,
    widgets::{CORNERS, Look, ScrollsByKey, button, column, filling, row, scroll_view},
};
use crate::{
    play::{Explanation, Layout, Review, game_revised},
    view::theme::{BUTTON, CARD},
};

pub(super) use status::notice_card;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tray::plugin);
    app.add_systems(Startup, spawn_panel);
    app.add_systems(Update, scale_ui.run_if(resource_changed::<Layout>).in_set(UiPhase::Build));
    let has_news = game_revised
        .or_eager(resource_changed::<Review>)
        .or_eager(resource_changed::<Explanation>)
        .or_eager(resource_changed::<Prompt>);
    app.add_systems(Update, rewind_messages.run_if(has_news).in_set(UiPhase::Build));
}

/// The status and the notices, which scroll when a long comment outgrows the panel.
#[derive(Component)]
struct MessageArea;

fn rewind_messages(mut position: Single<&mut ScrollPosition, With<MessageArea>>) {
    position.y = 0.0;
}

fn scale_ui(layout: Res<Layout>, scale: ResMut<UiScale>) {
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(layout.ui_scale);
}

fn spawn_panel(mut commands: Commands) {
    let messages = scroll_view(
        Node { flex_shrink: 1.0, min_height: px(0), ..default() },
        Node { padding: UiRect::horizontal(px(12)), ..column(8.0) },
        (MessageArea, ScrollsByKey, children![status::status_card(), notice_card()]),
    );
    commands.spawn((
        Name::new("Panel"),
        TabGroup::new(0),
        bind(grid),
        children![
            player_card(Seat::Far),
            (
                bind(middle),
                BackgroundColor(CARD),
                children![
                    (
                        Node { min_height: px(99), ..filling(column(0.0)) },
                        children![menu(), move_list::move_list()]
                    ),
                    (bind(lower_half), children![messages, controls::controls()]),
                ],
            ),
            player_card(Seat::Near),
        ],
    ));
}

/// A column of three beside the board; under it, the two players share the top row.
fn grid(facts: &Facts) -> Node {
    let Layout { panel, panel_is_below, ui_scale, .. } = *facts.layout;
    let (card, rest) = (GridTrack::auto, || {
        GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0))
    });
    Node {
        display: Display::Grid,
        position_type: PositionType::Absolute,
        left: px(panel.min.x / ui_scale),
        top: px(panel.min.y / ui_scale),
        width: px(panel.width() / ui_scale),
        height: px(panel.height() / ui_scale),
        grid_template_columns: if panel_is_below { vec![rest(), rest()] } else { vec![rest()] },
        grid_template_rows: if panel_is_below {
            vec![card(), rest()]
        } else {
            vec![card(), rest(), card()]
        },
        row_gap: px(12),
        column_gap: px(12),
        ..default()
    }
}

fn middle(facts: &Facts) -> Node {
    let below = facts.layout.panel_is_below;
    Node {
        flex_direction: if below { FlexDirection::Row } else { FlexDirection::Column },
        grid_row: GridPlacement::start(2),
        grid_column: GridPlacement::start_span(1, if below { 2 } else { 1 }),
        border_radius: CORNERS,
        ..default()
    }
}

fn lower_half(facts: &Facts) -> Node {
    let node = Node {
        flex_shrink: 1.0,
        min_height: px(0),
        padding: UiRect::bottom(px(12)),
        ..column(14.0)
    };
    if facts.layout.panel_is_below {
        Node {
            justify_content: JustifyContent::SpaceBetween,
            padding: UiRect::vertical(px(12)),
            ..filling(node)
        }
    } else {
        node
    }
}

fn menu() -> impl Bundle {
    let item = |caption, dialog| button(caption, Look::Quiet, DialogRequest::Open(dialog));
    (
        Node { padding: UiRect::all(px(8)), border: UiRect::bottom(px(1)), ..row(4.0) },
        BorderColor::all(BUTTON),
        children![
            item("New game", Dialog::NewGame),
            item("Games", Dialog::Games),
            item("Settings", Dialog::Settings)
        ],
    )
}
