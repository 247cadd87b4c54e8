//! What covers the board while the game is paused. A click on it goes on.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use super::{
    binding::bind,
    callback::Getter,
    panel::pause,
    screen::{Backdrop, Screen},
    widgets::{
        ButtonStyle, CORNERS, button_frame, children, column, live_text, placed_at, type_style,
    },
};
use crate::{
    board::{KeepsSelection, Layout, ViewedPosition},
    i18n::say,
    theme::{CARD, MUTED, TEXT, ThemeBackground, ThemeText},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cover);
}

/// Over the whole board, with a [`sign`] in its middle.
pub(super) fn cover(layout: &Layout) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..placed_at(layout.board, layout)
    }
}

pub(super) fn sign<M, N>(
    headline: impl Getter<String, M>,
    detail: impl Getter<String, N>,
) -> impl Bundle {
    (
        Node {
            padding: UiRect::axes(px(32), px(24)),
            align_items: AlignItems::Center,
            border_radius: CORNERS,
            ..column(6.0)
        },
        ThemeBackground(CARD),
        Pickable::IGNORE,
        children![
            (live_text(headline), type_style(30.0, 600), ThemeText(TEXT)),
            (live_text(detail), type_style(15.0, 400), ThemeText(MUTED))
        ],
    )
}

fn spawn_cover(mut commands: Commands) {
    let cover = |viewed: ViewedPosition, layout: Res<Layout>, backdrop: Res<Backdrop>| Node {
        display: if viewed.is_hidden() && **backdrop == Screen::Game {
            Display::Flex
        } else {
            Display::None
        },
        ..cover(&layout)
    };
    let way_on = |viewed: ViewedPosition| match viewed.game.is_adjourned {
        true => say!("adjourned-detail"),
        false => say!("paused-click"),
    };
    let sign = sign(|| say!("paused"), way_on);
    let hidden = Node { display: Display::None, ..default() };
    let button = button_frame("Paused board", hidden, ButtonStyle::Bare, pause());
    // Space already does this, so Tab need not come here.
    commands.spawn((button, KeepsSelection, bind(cover), children![sign])).remove::<TabIndex>();
}
