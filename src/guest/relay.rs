//! Hands each state of the game to the server, and stops the clocks for a guest who is not there.

use bevy::prelude::*;

use super::{
    invitation::Invitation,
    scene::{Presence, Scene},
    server::Order,
};
use crate::{
    game::{Action, Asker, Game, GameEvent, GameRequest, Hold, Library, Preferences},
    rules::Color,
    runtime::{Now, Phase},
    store::{GameId, Rivalry},
    view::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_scene, pause_for_absence).in_set(Phase::View));
}

/// What can change on a page without an event.
#[derive(PartialEq)]
struct Told {
    hold: Hold,
    score: Option<Rivalry>,
}

fn show_scene(
    (mut events, mut cues): (MessageReader<GameEvent>, MessageReader<Cue>),
    (game, now, library): (Res<Game>, Res<Now>, Res<Library>),
    (invitation, preferences): (Res<Invitation>, Res<Preferences>),
    (mut told, mut offers): (Local<Option<Told>>, Local<u64>),
) {
    let (mut has_news, mut declined) = (preferences.is_changed(), None);
    for event in events.read() {
        let is_about_an_offer = matches!(event, GameEvent::Offered | GameEvent::Declined(..));
        *offers += u64::from(is_about_an_offer);
        has_news |=
            is_about_an_offer || event.is_revision() || matches!(event, GameEvent::Denied(..));
        if let GameEvent::Declined(offer, asker) = *event {
            declined = offer.decliner(asker, &game).map(|color| (offer, color));
        }
    }
    // Each page sounds its own warning of low time.
    let cue = cues.read().copied().filter(|&cue| cue != Cue::LowTime).last();
    let Some(server) = invitation.server() else { return *told = None };
    let (hold, score) = (game.hold, library.score());
    if told.replace(Told { hold, score }) != Some(Told { hold, score }) || has_news {
        let scene = Scene::of(&game, now.0, preferences.theme, preferences.explanations);
        server.send(Order::Show(Box::new(Scene {
            offers: *offers,
            declined,
            cue,
            score,
            ..scene
        })));
    }
}

/// Once for each absence, so that the people here can go on if they wish.
fn pause_for_absence(
    (game, invitation): (Res<Game>, Res<Invitation>),
    mut requests: MessageWriter<GameRequest>,
    mut paused: Local<Option<GameId>>,
) {
    let is_absent =
        |color| invitation.presence(&game, color).is_some_and(|it| it != Presence::Connected);
    if !Color::ALL.into_iter().any(is_absent) {
        *paused = None;
    } else if game.paused {
        *paused = Some(game.id);
    } else if game.running_clock().is_some() && paused.replace(game.id) != Some(game.id) {
        requests.write(Action::Pause(true).by(Asker::Program));
    }
}
