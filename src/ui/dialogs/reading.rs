//! Progress, while a long file is being read.

use bevy::prelude::*;

use super::frame::{answers, cancel_button, card, scrolling};
use crate::{
    game::Opener,
    ui::{
        binding::bind,
        facts::Facts,
        phase::UiPhase,
        state::dialog::Dialog,
        widgets::{CORNERS, live_text, type_style},
    },
    view::theme::{ACCENT, MUTED, WINDOW},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_reading.in_set(UiPhase::Act));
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
            live_text(move |facts| {
                let (games, _) = progress(facts);
                say!("games-so-far", games = games)
            }),
            type_style(14.0, 400),
            TextColor(MUTED)
        ),
    ];
    let footer = children![answers(120.0, children![cancel_button()])];
    backdrop.with_child(card(say!("reading"), 440.0, scrolling(10.0, body), footer));
}
