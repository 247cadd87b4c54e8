//! Asks before something opened, dropped or pasted takes the place of a game in progress.

use bevy::prelude::*;

use super::{
    Dialog, DialogRequest, DialogSystems, confirmed,
    frame::{answers, card, scrolling},
};
use crate::{
    play::{Action, GameRequest},
    ui::{
        Facts,
        widgets::{Look, button, live_text, type_style},
    },
    view::theme::MUTED,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replacement>();
    app.add_systems(Update, replace_game.run_if(confirmed(Dialog::Replace)).in_set(DialogSystems));
}

#[derive(Resource, Default)]
pub(crate) struct Replacement(pub Option<Action>);

fn replace_game(
    mut replacement: ResMut<Replacement>,
    mut dialog: ResMut<Dialog>,
    mut requests: MessageWriter<GameRequest>,
) {
    requests.write_batch(replacement.0.take().map(GameRequest::from));
    *dialog = Dialog::None;
}

pub(super) fn spawn(backdrop: &mut EntityCommands) {
    let fate = |facts: &Facts| {
        let is_safe = facts.storage.is_some() && facts.notices.save_trouble.is_none();
        if is_safe {
            "It is saved, and you can resume it from Games."
        } else {
            "Its latest moves are not saved."
        }
        .to_owned()
    };
    let body = children![(live_text(fate), type_style(15.0, 400), TextColor(MUTED))];
    let buttons = children![
        button("Keep playing", Look::Plain, DialogRequest::Close),
        button("Replace", Look::Primary, DialogRequest::Confirm)
    ];
    backdrop.with_child(card(
        "Replace the game in progress?",
        440.0,
        scrolling(0.0, body),
        children![answers(238.0, buttons)],
    ));
}
