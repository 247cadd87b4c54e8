//! Where the parts of the panel stand.
//!
//! Controls are fixed to its top or its bottom, and only the list of moves between them gives way.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    move_list::{ROW_HEIGHT, move_list},
    navigation::navigation,
    notices::notice_cards,
    player_card::player_card,
    slots::{ABOVE_MOVES, ACTIONS, MENU, MESSAGES, OVERLAY, PANEL_TOP},
    status_card::status_card,
};
use crate::{
    board::Layout,
    game::View,
    record::End,
    theme::{CARD, ThemeBackground},
    ui::{
        Backdrop,
        binding::{bind, shown_when},
        board_focus::board_focus,
        phase::UiPhase,
        pockets::pockets,
        screen::Screen,
        slot::AddToSlot,
        status::{Priority, StatusLine},
        widgets::{CORNERS, children, column, filling, placed_at, scroll_view},
    },
};

const GAP: f32 = 8.0;
/// The height of the card of moves without any rows.
const ABOVE_ROWS: f32 = 68.0;
/// Before scaling, a panel beside the board that is this high always has room for six rows.
const ROOMY: f32 = 480.0;
/// A panel under the board that is lower than this has its parts side by side.
const ROOM_TO_STACK: f32 = 280.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 20, notice_cards);
    app.add_systems(Startup, spawn_panel);
    app.add_systems(Update, scale_ui.run_if(resource_changed::<Layout>).in_set(UiPhase::Build));
}

fn scale_ui(layout: Res<Layout>, scale: ResMut<UiScale>) {
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(layout.ui_scale);
}

fn spawn_panel(mut commands: Commands) {
    let moves = (
        bind(moves_card),
        ThemeBackground(CARD),
        children![navigation(), (column(0.0), ABOVE_MOVES), move_list()],
    );
    let messages = scroll_view(
        Node { flex_shrink: 1.0, min_height: px(0), ..default() },
        column(0.0),
        MESSAGES,
    );
    let panel = (
        Name::new("Panel"),
        bind(frame),
        children![
            (bind(upper_half), children![(bind(top), PANEL_TOP), moves]),
            (bind(lower_half), children![messages, status_card()]),
        ],
    );
    let menu = (
        bind(|layout: Res<Layout>, game: Res<View>| Node {
            display: unless_lesson(&game),
            ..placed_at(layout.menu, &layout)
        }),
        MENU,
    );
    let whole = || {
        let node = Node {
            width: percent(100),
            height: percent(100),
            position_type: PositionType::Absolute,
            ..default()
        };
        (node, Pickable::IGNORE)
    };
    let of_the_game = (
        whole(),
        shown_when(|screen: Res<State<Screen>>, backdrop: Res<Backdrop>| {
            !matches!(**screen, Screen::Panel(_)) && **backdrop == Screen::Game
        }),
        children![
            menu,
            player_card(End::Far),
            panel,
            (bind(actions), ACTIONS),
            player_card(End::Near),
            (whole(), OVERLAY)
        ],
    );
    commands.spawn((whole(), TabGroup::new(0), children![of_the_game, board_focus(), pockets()]));
}

/// A lesson has none of a game's furniture.
fn unless_lesson(game: &View) -> Display {
    if game.setup().is_lesson() { Display::None } else { Display::Flex }
}

fn height(layout: &Layout) -> f32 {
    layout.panel.height() / layout.ui_scale
}

fn is_one_row(layout: &Layout) -> bool {
    layout.is_tall && height(layout) < ROOM_TO_STACK
}

fn frame(layout: Res<Layout>, status: Res<StatusLine>) -> Node {
    let place = if status.shows(Priority::Ending) && !layout.is_tall {
        layout.panel.union(layout.actions)
    } else {
        layout.panel
    };
    let flex_direction = if layout.is_tall { FlexDirection::Row } else { FlexDirection::Column };
    Node { flex_direction, column_gap: px(GAP), ..placed_at(place, &layout) }
}

fn actions(layout: Res<Layout>, status: Res<StatusLine>) -> Node {
    let display = if status.shows(Priority::Ending) { Display::None } else { Display::Flex };
    Node { display, ..placed_at(layout.actions, &layout) }
}

fn upper_half(layout: Res<Layout>, game: Res<View>) -> Node {
    if game.setup().is_lesson() {
        return column(0.0);
    }
    let node = Node { flex_grow: 1.0, flex_basis: auto(), ..column(0.0) };
    match (layout.is_tall, is_one_row(&layout)) {
        (false, _) => node,
        (true, false) => filling(node),
        (true, true) => {
            Node { flex_direction: FlexDirection::Row, column_gap: px(GAP), ..filling(node) }
        }
    }
}

fn top(layout: Res<Layout>) -> Node {
    Node { max_width: percent(if is_one_row(&layout) { 46 } else { 100 }), ..column(0.0) }
}

fn moves_card(layout: Res<Layout>, game: Res<View>) -> Node {
    let least_rows = if height(&layout) >= ROOMY { 6.0 } else { 1.0 };
    Node {
        display: unless_lesson(&game),
        min_height: px(ABOVE_ROWS + least_rows * ROW_HEIGHT),
        border_radius: CORNERS,
        ..filling(column(0.0))
    }
}

fn lower_half(layout: Res<Layout>, game: Res<View>) -> Node {
    let node = Node {
        flex_grow: f32::from(game.setup().is_lesson()),
        flex_shrink: 1.0,
        min_height: px(0),
        justify_content: JustifyContent::End,
        ..column(0.0)
    };
    if layout.is_tall { filling(node) } else { Node { margin: UiRect::top(px(GAP)), ..node } }
}
