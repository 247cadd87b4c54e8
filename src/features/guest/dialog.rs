//! The invitation: a QR code and its link, for as long as a guest's seat is empty.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    code::code,
    commands::{INVITATION, copy_link, invite_again, other_address, play_here},
    invitation::{Invitation, Invited},
    phone_list::{claim_card, end_invitation, phone_list},
    phones::{Phones, Presence},
};
use crate::{
    game::View,
    i18n::{players, say},
    platform::{Now, WakeTimer},
    rules::Color,
    theme::{CAUTION, DANGER_TEXT, MUTED, TEXT, ThemeText},
    ui::{
        ButtonStyle, LiveRegion, Screen, Slot, UiPhase, bind, children, close_command, column,
        command_button, filling, live_text, notice_cards, offered_button, row, scrolling,
        shown_when, steady_dialog, type_style,
    },
};

/// If nobody has come by then, something is probably in the way.
const TIMEOUT: Duration = Duration::from_secs(20);

/// The code's side, before scaling.
const SIDE: f32 = 260.0;

/// Over the link.
pub(crate) const LINK_SWITCH: Slot = Slot("link switch");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AdviceTime>().add_systems(OnEnter(INVITATION), spawn_dialog);
    app.add_systems(Update, (open_or_close, time_the_wait).in_set(UiPhase::Derive));
}

/// The seat that the dialog waits for, and from when it suggests what may be in the way.
#[derive(Resource, Default)]
struct AdviceTime(Option<(Color, Instant)>);

/// It opens when a seat comes to wait for a device, and closes when none does.
fn open_or_close(
    mut commands: Commands,
    game: Res<View>,
    invited: Res<Invited>,
    phones: Phones,
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    mut was_waiting: Local<bool>,
) {
    let is_waiting =
        invited.game == Some(game.id) && phones.seat_that_is(&game, Presence::Awaited).is_some();
    let stays_open = *screen == INVITATION && matches!(*next, NextState::Unchanged);
    match (std::mem::replace(&mut *was_waiting, is_waiting), is_waiting) {
        (false, true) => commands.set_state_if_neq(INVITATION),
        (true, false) if stays_open => commands.set_state(Screen::Game),
        _ => {}
    }
}

fn time_the_wait(
    game: Res<View>,
    phones: Phones,
    screen: Res<State<Screen>>,
    now: Res<Now>,
    mut advice: ResMut<AdviceTime>,
    mut timer: ResMut<WakeTimer>,
) {
    let seat = phones.seat_that_is(&game, Presence::Awaited).filter(|_| *screen == INVITATION);
    if advice.0.map(|(color, _)| color) != seat {
        advice.0 = seat.map(|color| (color, now.0 + TIMEOUT));
    }
    if let Some((_, due)) = advice.0.filter(|&(_, due)| now.0 < due) {
        timer.wake_by(due);
    }
}

fn awaited(game: Res<View>, invitation: Res<Invitation>, phones: Phones) -> String {
    match phones.seat_that_is(&game, Presence::Awaited) {
        _ if invitation.link().is_none() => String::new(),
        Some(color) if !invitation.is_local() => {
            say!("invite-far-seat", name = players::name(game.setup(), color))
        }
        Some(color) => say!("invite-seat", name = players::name(game.setup(), color)),
        None => say!("invite-watchers"),
    }
}

fn link(invitation: Res<Invitation>) -> String {
    invitation.link().unwrap_or_default()
}

fn problem(invitation: Res<Invitation>, advice: Res<AdviceTime>, now: Res<Now>) -> String {
    match &*invitation {
        Invitation::Failed(cause) => say!("invite-failed", cause = cause.as_str()),
        _ if !invitation.is_local() => String::new(),
        // A notice says this.
        _ if invitation.is_off_network() && invitation.has_other_address() => String::new(),
        _ if invitation.is_off_network() => say!("invite-failed", cause = say!("no-network")),
        _ if advice.0.is_some_and(|(_, due)| now.0 >= due) => say!("invite-overdue"),
        // By default its question allows only private networks, and it takes a new Wi-Fi for a public one.
        _ if cfg!(windows) => say!("invite-windows-firewall"),
        _ => String::new(),
    }
}

fn trouble() -> impl Bundle {
    let paint = |invitation: Res<Invitation>| {
        ThemeText(if matches!(*invitation, Invitation::Failed(_)) { DANGER_TEXT } else { CAUTION })
    };
    (Name::new("Trouble"), LiveRegion, live_text(problem), type_style(14.0, 400), bind(paint))
}

fn link_text() -> impl Bundle {
    (Name::new("Link"), live_text(link), type_style(13.0, 400), ThemeText(MUTED))
}

/// What goes with an evening's code. The link of a single game's invitation would let nobody into it.
pub(crate) fn link_controls(width: f32) -> impl Bundle {
    let offered = |command, style| (row(0.0), children![offered_button(command, style)]);
    // Without a width of its own, a text is given the height that it would have at its narrowest.
    let wide = || Node { width: px(width), margin: UiRect::vertical(px(3)), ..default() };
    let parts = children![
        (trouble(), wide()),
        (link_text(), wide()),
        (Node { width: px(width), ..column(0.0) }, LINK_SWITCH),
        offered(copy_link(), ButtonStyle::Plain),
        offered(other_address(), ButtonStyle::Quiet),
        offered(end_invitation(), ButtonStyle::Quiet),
    ];
    (column(4.0), shown_when(|invited: Res<Invited>| invited.evening.is_some()), parts)
}

fn spawn_dialog(mut commands: Commands) {
    let words = children![
        (Node { width: px(270), ..column(0.0) }, LINK_SWITCH),
        (Name::new("Awaited"), live_text(awaited), type_style(15.0, 400), ThemeText(TEXT)),
        link_text(),
        trouble(),
        phone_list(),
        (row(0.0), children![offered_button(end_invitation(), ButtonStyle::Quiet)]),
    ];
    let body = (
        Node { align_items: AlignItems::Start, ..row(20.0) },
        children![code(SIDE), (filling(column(12.0)), words)],
    );
    let offered = |command| offered_button(command, ButtonStyle::Plain);
    let buttons = children![
        offered(copy_link()),
        offered(other_address()),
        offered(invite_again()),
        offered(play_here()),
        command_button(close_command(), ButtonStyle::Plain),
    ];
    let footer = children![claim_card(), notice_cards(), (row(7.0), buttons)];
    commands.spawn(steady_dialog(
        INVITATION,
        say!("invite-title"),
        Vec2::new(640.0, 456.0),
        scrolling(0.0, children![body]),
        footer,
    ));
}
