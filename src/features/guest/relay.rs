//! Hands each state of the game to the server, and stops the clocks for a guest who is not there.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    host_state::{HostState, Presence},
    invitation::Invitation,
    server::ServerCommand,
    shared_game::shared,
    standings::{SharedEvening, Standings},
};
use crate::{
    game::{
        Action, ClockHold, Cue, GameEvent, GameRequest, HomeTable, KnownPeople, Preferences,
        SavedGames, Source, TableEvent, View,
    },
    platform::{Now, Phase},
    rules::{ByColor, Color},
    storage::{GameId, HeadToHead},
};

/// In one game, for each side. Past it, cutting the connection buys no time to think.
const MAX_GIVEN_BACK: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (publish_state, pause_for_absence).in_set(Phase::View));
}

/// What can change on a page without an event.
#[derive(PartialEq)]
struct SentState {
    shown_game: Option<GameId>,
    is_watched: bool,
    hold: ClockHold,
    score: Option<HeadToHead>,
    evening: Option<Standings>,
}

fn publish_state(
    mut events: MessageReader<TableEvent>,
    home: HomeTable,
    (view, now, saved_games): (Res<View>, Res<Now>, Res<SavedGames>),
    (invitation, preferences): (Res<Invitation>, Res<Preferences>),
    (people, evening): (Res<KnownPeople>, Res<SharedEvening>),
    (mut sent, mut offers): (Local<Option<SentState>>, Local<u64>),
    mut edits: Local<u64>,
) {
    let (mut has_news, mut declined) = (preferences.is_changed() || people.is_changed(), None);
    let (table, game) = (home.0, &*home.1);
    let mut cue = None;
    for TableEvent { event, .. } in events.read().filter(|it| it.table == table) {
        cue = Cue::after(cue, event, game);
        let is_about_an_offer = matches!(event, GameEvent::Offered | GameEvent::Declined(..));
        *offers += u64::from(is_about_an_offer);
        *edits += u64::from(matches!(event, GameEvent::Edited));
        has_news |= is_about_an_offer
            || matches!(event, GameEvent::Edited)
            || event.raises_revision()
            || matches!(event, GameEvent::Denied(..));
        if let GameEvent::Declined(offer, source) = *event {
            declined = offer.decliner(source, game).map(|color| (offer, color));
        }
    }
    let Some(server) = invitation.server() else { return *sent = None };
    let (shown_game, has_game) = (invitation.shown_game, invitation.shown_game == Some(game.id));
    let is_due = has_game && (has_news || saved_games.is_changed() || sent.is_none());
    let last_score = sent.as_ref().and_then(|sent| sent.score).filter(|_| has_game);
    let score = if is_due { saved_games.head_to_head(&game.setup().seats) } else { last_score };
    let (hold, is_watched) = (game.hold, view.is_home);
    let evening = evening.0.clone().filter(|_| invitation.is_for_evening());
    let current = Some(SentState { shown_game, is_watched, hold, score, evening: evening.clone() });
    if *sent != current || has_news {
        *sent = current;
        server.send(ServerCommand::Show(Box::new(HostState {
            table,
            game: Arc::new(if has_game { shared(game) } else { game.blank() }),
            has_game,
            is_watched,
            copied_at: now.0,
            offers: *offers,
            edits: *edits,
            declined: declined.filter(|_| has_game),
            cue: cue.filter(|_| has_game),
            score,
            theme: preferences.theme,
            explains: preferences.explanations,
            people: Arc::new(people.clone()),
            evening,
        })));
    }
}

/// A guest's absence, in one game.
struct Absence {
    game: GameId,
    /// Nobody has paused or resumed by hand, so the clocks start again when the guest is back.
    holds_the_pause: bool,
}

/// Once for each absence, so that the people here can go on if they wish.
fn pause_for_absence(
    home: HomeTable,
    invitation: Res<Invitation>,
    now: Res<Now>,
    mut events: MessageReader<TableEvent>,
    mut requests: MessageWriter<GameRequest>,
    mut absence: Local<Option<Absence>>,
    mut given_back: Local<(Option<GameId>, ByColor<Duration>)>,
) {
    let (table, game) = (home.0, &*home.1);
    let request = |action: Action| action.by(Source::Program).at(table);
    let is_pause =
        |it: &&TableEvent| it.table == table && matches!(it.event, GameEvent::PauseChanged);
    let is_resumed = events.read().filter(is_pause).count() > 0 && !game.paused;
    let is_away =
        |color| invitation.presence(game, color).is_some_and(|it| it != Presence::Connected);
    absence.take_if(|absence| absence.game != game.id);
    if !Color::ALL.into_iter().any(is_away) {
        // A seat that has been given to someone here waits for them to be ready.
        if absence.take().is_some_and(|it| it.holds_the_pause) && game.setup().has_guest() {
            requests.write(request(Action::Pause(false)));
        }
    } else if let Some(absence) = &mut *absence {
        absence.holds_the_pause &= !is_resumed;
    } else if game.paused || game.running_clock().is_some() {
        *absence = Some(Absence { game: game.id, holds_the_pause: !game.paused });
        if given_back.0.replace(game.id) != Some(game.id) {
            given_back.1 = ByColor::default();
        }
        // The silence that it took to notice the absence is not the guest's thinking.
        if let Some(color) = game.running_clock().filter(|&color| is_away(color))
            && let Some(guest) = game.setup().seats[color].guest()
        {
            let silence =
                invitation.attendance.silences[guest.index()].min(game.move_elapsed(now.0));
            let time = silence.min(MAX_GIVEN_BACK.saturating_sub(given_back.1[color]));
            given_back.1[color] += time;
            requests.write(request(Action::GiveTimeBack(time)).for_position_at(game.revision()));
        }
        requests.write(request(Action::Pause(true)));
    }
}
