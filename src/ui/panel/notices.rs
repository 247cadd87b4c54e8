//! The cards for what has gone wrong, and for what has just gone right.

use bevy::prelude::*;

use crate::{
    game::Notices,
    i18n::say,
    theme::{BUTTON, NOTICE_CARD, TEXT, ThemeBackground, ThemeText},
    ui::{
        binding::{HiddenWithChildren, shown_when},
        command::{UiCommand, command_button},
        widgets::{
            ButtonStyle, CORNERS, LiveRegion, children, column, filling, live_text, row, type_style,
        },
    },
};

pub(crate) fn notice_cards() -> impl Bundle {
    let card = |name, paint, text: fn(&Notices) -> String| {
        let node = Node {
            padding: UiRect::new(px(14), px(6), px(6), px(6)),
            min_height: px(36),
            border_radius: CORNERS,
            ..row(6.0)
        };
        let words = live_text(move |notices: Res<Notices>| text(&notices));
        let words = (Name::new(name), LiveRegion, words, type_style(13.0, 400), ThemeText(TEXT));
        let is_shown = shown_when(move |notices: Res<Notices>| !text(&notices).is_empty());
        ((node, ThemeBackground(paint), is_shown), (filling(column(0.0)), children![words]))
    };
    let dismiss = UiCommand::new("Dismiss", |mut notices: ResMut<Notices>| notices.clear())
        .icon(icondata_lu::LuX)
        .help(|| say!("close"));
    let dismiss = (
        Node { width: px(34), ..row(0.0) },
        shown_when(|notices: Res<Notices>| notices.can_be_cleared()),
        children![command_button(dismiss, ButtonStyle::Quiet)],
    );
    let (warning_card, warnings) = card("Notice", NOTICE_CARD, Notices::text);
    let (confirmation_card, confirmation) =
        card("Confirmation", BUTTON, |notices| notices.confirmation().unwrap_or_default().into());
    (
        Node { margin: UiRect::bottom(px(8)), ..column(8.0) },
        HiddenWithChildren,
        children![
            (warning_card, children![warnings, dismiss]),
            (confirmation_card, children![confirmation])
        ],
    )
}
