//! The commands for a seat that is, or is to be, on a screen of its own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    invitation::{Invitation, Invite, Invited},
    joining::shut_out,
    phones::{Phones, Presence},
};
use crate::{
    features::players::{SEAT_BUTTONS, SEAT_DIALOG, SeatForm, save_name},
    game::{Action, RequestExt, View},
    i18n::{players, say},
    record::{Guest, Occupant},
    rules::Color,
    server::ServerCommand,
    ui::{
        AddAnswer, AddStatus, AddToSlot, ButtonStyle, Screen, StatusLine, TextClipboard, Topic,
        UiCommand, offered_button,
    },
};

pub(super) const INVITATION: Screen = Screen::Dialog("invitation");

pub(super) fn plugin(app: &mut App) {
    for command in [own_screen, play_here, other_device, show_link] {
        app.add_to_slot(SEAT_BUTTONS, 10, move || offered_button(command(), ButtonStyle::Plain));
    }
    // A seat's dialog must not call these up in the panel behind it.
    let is_anyone_absent = |game: Res<View>, phones: Phones| phones.absent_guest(&game).is_some();
    app.add_suggestion(110, show_link().enabled_when(is_anyone_absent))
        .add_suggestion(120, play_here().enabled_when(is_anyone_absent));
    app.add_remark(Topic::Absence, absence);
}

fn absence(game: Res<View>, phones: Phones) -> Option<String> {
    let (color, presence) = phones.absent_guest(&game)?;
    Some(presence.absence_text(players::name(game.setup(), color)))
}

/// The seat whose dialog is open, or else the one whose guest is missing.
#[derive(SystemParam)]
struct ChosenSeat<'w, 's> {
    game: Res<'w, View>,
    phones: Phones<'w, 's>,
    screen: Res<'w, State<Screen>>,
    form: Option<Res<'w, SeatForm>>,
}

impl ChosenSeat<'_, '_> {
    fn color(&self) -> Option<Color> {
        match &self.form {
            Some(form) if *self.screen == SEAT_DIALOG => Some(form.color),
            _ => self.phones.absent_guest(&self.game).map(|(color, _)| color),
        }
    }

    fn presence(&self) -> Option<Presence> {
        self.phones.presence(&self.game, self.color()?)
    }
}

/// A name that was typed in the seat's dialog is kept.
fn leave_seat_dialog(mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen == SEAT_DIALOG {
        commands.run_system_cached(save_name);
    }
}

fn is_a_guests(seat: ChosenSeat, status: Res<StatusLine>) -> bool {
    seat.presence().is_some() && !status.is_asking()
}

fn own_screen() -> UiCommand {
    let seat_guest = |mut commands: Commands, seat: ChosenSeat| {
        if let Some(color) = seat.color() {
            let guest = Guest::beside(seat.game.setup().seats[!color].guest());
            commands.request(Action::Reseat(color, Occupant::Guest(guest)));
        }
    };
    UiCommand::new("Own screen", seat_guest)
        .preceded_by(leave_seat_dialog)
        .caption(|| say!("own-screen"))
        .enabled_when(|seat: ChosenSeat| seat.game.is_live() && seat.presence().is_none())
}

pub(super) fn play_here() -> UiCommand {
    let seat_here = |mut commands: Commands, seat: ChosenSeat| {
        if let Some(color) = seat.color() {
            commands.request(Action::Reseat(color, Occupant::Here));
        }
    };
    UiCommand::new("Play here", seat_here)
        .preceded_by(leave_seat_dialog)
        .caption(|| say!("play-here"))
        .enabled_when(is_a_guests)
}

fn other_device() -> UiCommand {
    let hand_over = |mut commands: Commands, seat: ChosenSeat| {
        if let Some((phone, _)) =
            seat.color().and_then(|color| seat.phones.sitter(&seat.game, color))
        {
            commands.run_system_cached_with(shut_out, phone);
        }
    };
    UiCommand::new("Another device", hand_over)
        .preceded_by(leave_seat_dialog)
        .caption(|| say!("other-device"))
        .enabled_when(|seat: ChosenSeat| {
            seat.presence().is_some_and(|presence| presence != Presence::Awaited)
        })
}

fn invite(mut commands: Commands, game: Res<View>) {
    let is_evening = game.setup().evening.is_some();
    commands.write_message(if is_evening { Invite::ToEvening } else { Invite::ToGame });
    commands.set_state_if_neq(INVITATION);
}

fn show_link() -> UiCommand {
    UiCommand::new("Show the link", invite).caption(|| say!("show-link")).enabled_when(is_a_guests)
}

pub(crate) fn invite_to_evening() -> UiCommand {
    let invite = |mut commands: Commands| _ = commands.write_message(Invite::ToEvening);
    UiCommand::new("Show a code", invite)
        .icon(icondata_lu::LuQrCode)
        .caption(|| say!("show-code"))
        .enabled_when(|invitation: Res<Invitation>, invited: Res<Invited>| {
            invitation.open().is_none() || invited.evening.is_none()
        })
}

pub(super) fn invite_again() -> UiCommand {
    UiCommand::new("Invite again", invite)
        .caption(|| say!("try-again"))
        .enabled_when(|invitation: Res<Invitation>| matches!(*invitation, Invitation::Failed(_)))
}

pub(super) fn copy_link() -> UiCommand {
    let copy = |invitation: Res<Invitation>, mut clipboard: TextClipboard| {
        clipboard.copy(invitation.link().unwrap_or_default(), "URL", say!("link-copied"));
    };
    UiCommand::new("Copy link", copy)
        .icon(icondata_lu::LuLink)
        .caption(|| say!("copy-link"))
        .enabled_when(|invitation: Res<Invitation>| invitation.link().is_some())
}

/// It asks in other words when the computer has left the invitation's network.
pub(super) fn other_address() -> UiCommand {
    let switch = |mut invitation: ResMut<Invitation>| {
        if let Some(ip) = invitation.addresses().and_then(|addresses| addresses.other) {
            invitation.tell_server(ServerCommand::UseAddress(ip));
        } else if let Invitation::Open(open) = &mut *invitation {
            open.address_index += 1;
        }
    };
    let has_another = |invitation: Res<Invitation>| {
        invitation.addresses().is_some_and(|it| it.reachable.len() > 1 || it.other.is_some())
    };
    UiCommand::new("Other address", switch)
        .live_caption(|invitation: Res<Invitation>| {
            if invitation.is_off_network() {
                say!("use-this-network")
            } else {
                say!("other-address")
            }
        })
        .enabled_when(has_another)
        // Moving to another address would cut off those who are here.
        .enabled_when(|invitation: Res<Invitation>, phones: Phones| {
            !invitation.has_other_address() || invitation.is_off_network() || !phones.has_anyone()
        })
        .enabled_when(|invitation: Res<Invitation>| invitation.is_local())
}
