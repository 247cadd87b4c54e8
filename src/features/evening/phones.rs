//! The evening and the phones: they are told the table, and their owners play from them.

use bevy::prelude::*;

use super::{
    dialog::TONIGHT,
    state::{Progress, Tonight, count_games},
    terms::admit,
};
use crate::{
    features::guest::{FriendJoined, Invitation, SharedEvening},
    game::{Action, Game, RequestExt},
    platform::Phase,
    record::{Guest, Occupant},
    rules::{ByColor, Color},
    storage::{Entrant, GameId},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let has_guests = resource_exists::<Invitation>;
    app.add_systems(
        Update,
        (share_table, admit_arrivals).after(count_games).in_set(Phase::Show).run_if(has_guests),
    );
    app.add_systems(Update, seat_phones.in_set(Phase::View).run_if(has_guests));
}

fn share_table(
    (tonight, progress, game): (Res<Tonight>, Res<Progress>, Res<Game>),
    screen: Res<State<Screen>>,
    mut shared: ResMut<SharedEvening>,
) {
    let is_in_view = *screen == TONIGHT || tonight.round_of(&game).is_some();
    // The invitation lasts until the people here have turned from the final table to something else.
    let lasts = is_in_view || !progress.is_over;
    shared.set_if_neq(SharedEvening(progress.table.clone().filter(|_| lasts)));
}

fn admit_arrivals(
    mut commands: Commands,
    mut arrivals: MessageReader<FriendJoined>,
    invitation: Res<Invitation>,
) {
    for FriendJoined(name) in arrivals.read().filter(|_| invitation.is_for_evening()) {
        commands.run_system_cached_with(admit, Entrant::person(name));
    }
}

/// A phone that comes or goes in the middle of a game takes its owner's seat, or gives it up.
fn seat_phones(
    mut commands: Commands,
    (game, tonight, invitation): (Res<Game>, Res<Tonight>, Res<Invitation>),
    mut had_phones: Local<(Option<GameId>, ByColor<bool>)>,
) {
    let seats = &game.setup().seats;
    let has_phones =
        ByColor::from_fn(|it| seats[it].is_person() && invitation.has_phone(&seats[it].name));
    let (last_game, before) = std::mem::replace(&mut *had_phones, (Some(game.id), has_phones));
    if tonight.round_of(&game).is_none() || !game.is_live() {
        return;
    }
    let mut guests = ByColor::from_fn(|color| seats[color].guest());
    // Only a change counts, so that the host can have someone with a phone play here.
    for color in Color::ALL
        .into_iter()
        .filter(|&it| last_game != Some(game.id) || before[it] != has_phones[it])
    {
        if has_phones[color] != guests[color].is_some() {
            guests[color] = has_phones[color].then(|| Guest::beside(guests[!color]));
            commands.request(Action::Reseat(
                color,
                guests[color].map_or(Occupant::Here, Occupant::Guest),
            ));
        }
    }
}
