//! Progress, while a long file is being read.

use bevy::prelude::*;

use super::{
    Dialog, DialogRequest, DialogSystems,
    frame::{answers, card, scrolling},
};
use crate::{
    notation::sentences,
    play::Opener,
    ui::{
        Facts,
        binding::bind,
        widgets::{CORNERS, Look, button, live_text, type_style},
    },
    view::theme::{ACCENT, MUTED, WINDOW},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_reading.in_set(DialogSystems));
}

fn follow_reading(
    mut opener: ResMut<Opener>,
    mut dialog: ResMut<Dialog>,
    mut was_shown: Local<bool>,
) {
    match (opener.progress().is_some(), *dialog == Dialog::Reading) {
        (true, false) if *was_shown => opener.cancel(),
        (true, false) => *dialog = Dialog::Reading,
        (false, true) => *dialog = Dialog::None,
        _ => {}
    }
    *was_shown = *dialog == Dialog::Reading;
}

pub(super) fn spawn(backdrop: &mut EntityCommands) {
    let progress = |facts: &Facts| facts.opener.progress().unwrap_or_default();
    let filled = move |facts: &Facts| Node {
        width: percent(100.0 * progress(facts).1),
        border_radius: CORNERS,
        ..default()
    };
    let body = children![
        (
            Node { height: px(8), border_radius: CORNERS, ..default() },
            BackgroundColor(WINDOW),
            children![(bind(filled), BackgroundColor(ACCENT))]
        ),
        (
            live_text(move |facts| format!(
                "{} so far",
                sentences::count(progress(facts).0, "game")
            )),
            type_style(14.0, 400),
            TextColor(MUTED)
        ),
    ];
    let footer =
        children![answers(120.0, children![button("Cancel", Look::Plain, DialogRequest::Close)])];
    backdrop.with_child(card("Reading…", 440.0, scrolling(10.0, body), footer));
}
