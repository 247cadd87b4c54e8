//! The parts that all dialogs share.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    binding::bind,
    command::{UiCommand, square_button},
    screen::{Backdrop, Screen, close_dialog},
    widgets::{
        ButtonStyle, CORNERS, Hairline, ScrollsByKey, button, children, column, label, placed_at,
        row, scroll_view,
    },
};
use crate::{
    board::Layout,
    game::View,
    i18n::say,
    theme::{BUTTON, CARD, MUTED, TEXT, ThemeBackground, ThemeBorder, VEIL, WINDOW},
};

pub(crate) const DIALOG_PADDING: UiRect = UiRect::horizontal(Val::Px(32.0));

pub(crate) const SIDE_PADDING: UiRect = UiRect::horizontal(Val::Px(14.0));

/// A card over the dimmed window, which lasts as long as `screen`. The title and the footer stay in
/// view, however small the window.
pub(crate) fn dialog(
    screen: Screen,
    title: String,
    width: f32,
    body: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    card_over_window(screen, title, (px(width), auto()), body, footer)
}

/// A dialog that keeps its size whatever it comes to hold, so that its controls stay where they are.
pub(crate) fn steady_dialog(
    screen: Screen,
    title: String,
    size: Vec2,
    body: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    card_over_window(screen, title, (px(size.x), px(size.y)), body, footer)
}

/// A dialog in the panel's place. It leaves the board in plain view, but takes its clicks.
pub(crate) fn side_dialog(
    screen: Screen,
    title: String,
    body: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    /// In a tall window the panel is too low for a dialog, which then has this share of the height.
    const TALL_SHARE: f32 = 0.55;
    let frame = |layout: Res<Layout>| {
        let mut place = layout.whole_panel();
        if layout.is_tall {
            place.min.y = place.min.y.min((1.0 - TALL_SHARE) * place.max.y);
        }
        Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(10),
            padding: UiRect::vertical(px(14)),
            border_radius: CORNERS,
            ..placed_at(place, &layout)
        }
    };
    // The clocks wait for a dialog, so a timed game is veiled as under any other.
    let veil = |game: Res<View>, behind: Res<Backdrop>| {
        let is_veiled = game.can_pause() || **behind != Screen::Game;
        BackgroundColor(VEIL.with_alpha(if is_veiled { VEIL.alpha() } else { 0.0 }))
    };
    (
        backdrop(screen),
        bind(veil),
        children![(bind(frame), card(title, SIDE_PADDING, 14.0, body, footer))],
    )
}

fn card_over_window(
    screen: Screen,
    title: String,
    (width, height): (Val, Val),
    body: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    let frame = Node {
        width,
        height,
        max_width: percent(100),
        max_height: percent(100),
        padding: UiRect::vertical(px(20)),
        border_radius: BorderRadius::all(px(12)),
        ..column(14.0)
    };
    (
        backdrop(screen),
        BackgroundColor(VEIL),
        children![(frame, card(title, DIALOG_PADDING, 20.0, body, footer))],
    )
}

fn backdrop(screen: Screen) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(12)),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    (DespawnOnExit(screen), node, GlobalZIndex(2), TabGroup::new(2))
}

/// `top` is the room above the title.
fn card(
    title: String,
    padding: UiRect,
    top: f32,
    body: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    let close =
        UiCommand::new("Close dialog", close_dialog).icon(icondata_lu::LuX).help(|| say!("close"));
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(top - 6.0),
        right: padding.right * 0.7,
        ..default()
    };
    (
        ThemeBackground(CARD),
        children![
            (
                Node { padding, ..row(0.0) },
                children![(Name::new("Dialog title"), label(title, 22.0, 600, TEXT))]
            ),
            body,
            (Node { padding, ..column(12.0) }, footer),
            (corner, children![square_button(close, ButtonStyle::Quiet)]),
        ],
    )
}

/// A body that scrolls when the window is too low for it.
pub(crate) fn scrolling(gap: f32, contents: impl Bundle) -> impl Bundle {
    let inner =
        Node { padding: UiRect { top: px(2), bottom: px(2), ..DIALOG_PADDING }, ..column(gap) };
    scroll_view(
        Node { flex_grow: 1.0, flex_shrink: 1.0, min_height: px(0), ..default() },
        inner,
        (ScrollsByKey, contents),
    )
}

pub(crate) fn captioned(node: Node, caption: String, contents: impl Bundle) -> impl Bundle {
    (node, children![label(caption, 13.0, 400, MUTED), contents])
}

/// A caption over a row of buttons.
pub(crate) fn choices(caption: String, buttons: impl Bundle) -> impl Bundle {
    captioned(column(5.0), caption, (row(7.0), buttons))
}

/// A strip of quiet buttons, of which one is chosen.
pub(crate) fn strip(buttons: impl Bundle) -> impl Bundle {
    let node = Node { padding: UiRect::all(px(1)), border_radius: CORNERS, ..row(2.0) };
    (node, ThemeBackground(WINDOW), Hairline, ThemeBorder(BUTTON), buttons)
}

/// A caption over a [`strip`].
pub(crate) fn segments(caption: String, buttons: impl Bundle) -> impl Bundle {
    captioned(column(5.0), caption, strip(buttons))
}

/// Buttons at the right-hand end of a footer. `width` must be less than the footer's: a card just as
/// wide as its contents is given the height that they would have at their narrowest.
pub(crate) fn footer_buttons(width: f32, buttons: impl Bundle) -> impl Bundle {
    (
        Node { justify_content: JustifyContent::End, ..row(0.0) },
        children![(
            Node { width: px(width), flex_shrink: 1.0, min_width: px(0), ..row(8.0) },
            buttons
        )],
    )
}

pub(crate) fn close_command() -> UiCommand {
    UiCommand::new("Close", close_dialog).caption(|| say!("close"))
}

pub(crate) fn cancel_button() -> impl Bundle {
    button("Cancel", say!("cancel"), ButtonStyle::Plain, close_dialog)
}

pub(crate) fn done_button() -> impl Bundle {
    button("Done", say!("done"), ButtonStyle::Primary, close_dialog)
}
