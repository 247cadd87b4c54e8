//! The host's say over the phones: who may have a name that is in use, and who has to go.

use bevy::prelude::*;
use icondata_lu::{LuSmartphone, LuX};

use super::{
    commands::INVITATION,
    invitation::Invitation,
    server::{ClaimAnswer, Identity, PhoneStatus, ServerCommand},
};
use crate::{
    game::{Action, HomeTable, Source},
    i18n::{players, say},
    record::Occupant,
    rules::Color,
    text::shorten,
    theme::{FAINT, NOTICE_CARD, PRAISE, TEXT},
    ui::{
        AccessibleName, AddToSlot, ButtonStyle, CORNERS, LiveRegion, MESSAGES, Screen, UiCommand,
        button_frame, children, column, command_button, elided, filling, icon, live_text,
        offered_button, rebuilt, row, shown_when, square_node, type_style,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 10, claim_card);
}

/// It never takes the focus, as nobody here has asked for it.
pub(crate) fn claim_card() -> impl Bundle {
    let question = |invitation: Res<Invitation>, home: HomeTable| {
        let name = match &invitation.attendance.claim {
            Some((_, Identity::Name(name))) => shorten(name, 20),
            &Some((_, Identity::Seat(color))) => players::name(home.1.setup(), color),
            None => return String::new(),
        };
        say!("claim-question", name = name)
    };
    let answer = |name, answer| {
        UiCommand::new(name, move |invitation: Res<Invitation>| {
            if let Some((id, _)) = invitation.attendance.claim {
                invitation.tell_server(ServerCommand::AnswerClaim(id, answer));
            }
        })
    };
    let buttons = children![
        command_button(
            answer("Refuse phone", ClaimAnswer::Refuse).caption(|| say!("decline")),
            ButtonStyle::Plain
        ),
        command_button(
            answer("Allow phone", ClaimAnswer::Allow).caption(|| say!("allow")),
            ButtonStyle::Plain
        ),
    ];
    let namesake =
        answer("Namesake", ClaimAnswer::Namesake).caption(|| say!("claim-namesake")).enabled_when(
            |it: Res<Invitation>| matches!(it.attendance.claim, Some((_, Identity::Name(_)))),
        );
    let frame = Node {
        padding: UiRect::all(px(10)),
        margin: UiRect::bottom(px(8)),
        border_radius: CORNERS,
        ..column(8.0)
    };
    let words = (
        Name::new("Claim"),
        LiveRegion,
        live_text(question),
        type_style(14.0, 400),
        TextColor(TEXT),
    );
    (
        frame,
        BackgroundColor(NOTICE_CARD),
        shown_when(|invitation: Res<Invitation>| invitation.attendance.claim.is_some()),
        children![
            words,
            (row(7.0), buttons),
            (row(0.0), children![offered_button(namesake, ButtonStyle::Plain)])
        ],
    )
}

pub(super) fn phone_list() -> impl Bundle {
    let phones = |invitation: Res<Invitation>| invitation.attendance.phones.clone();
    let spawn = |parent: &mut ChildSpawner, phones: &Vec<PhoneStatus>| {
        phones.iter().for_each(|phone| _ = parent.spawn(entry(phone)));
    };
    (column(0.0), rebuilt(phones, spawn))
}

fn entry(&PhoneStatus { id, ref name, is_connected }: &PhoneStatus) -> impl Bundle + use<> {
    let remove = move |invitation: Res<Invitation>| {
        invitation.tell_server(ServerCommand::RemovePhone(id));
    };
    let frame = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..square_node(30.0)
    };
    let short = shorten(name, 20);
    let words =
        if is_connected { short.clone() } else { say!("phone-away", name = short.as_str()) };
    let parts = children![
        icon(LuSmartphone, 16.0, if is_connected { PRAISE } else { FAINT }),
        (filling(row(0.0)), children![(elided(14.0, 400, move || words.clone()), TextColor(TEXT))]),
        (
            button_frame(format!("Remove {name}'s phone"), frame, ButtonStyle::Quiet, remove),
            AccessibleName(say!("remove-phone", name = short)),
            children![icon(LuX, 16.0, TEXT)]
        ),
    ];
    (row(6.0), parts)
}

/// With no guest in the game and no evening to serve, the invitation ends by itself.
pub(super) fn end_invitation() -> UiCommand {
    let end = |mut commands: Commands,
               home: HomeTable,
               screen: Res<State<Screen>>,
               mut invitation: ResMut<Invitation>| {
        invitation.evening = None;
        invitation.attendance.phones.clear();
        let (table, game) = &*home;
        for color in Color::ALL.into_iter().filter(|&it| game.setup().seats[it].guest().is_some()) {
            commands
                .write_message(Action::Reseat(color, Occupant::Here).by(Source::Local).at(*table));
        }
        if *screen == INVITATION {
            commands.set_state(Screen::Game);
        }
    };
    UiCommand::new("End the invitation", end)
        .caption(|| say!("end-invitation"))
        .enabled_when(|invitation: Res<Invitation>| invitation.server().is_some())
}
