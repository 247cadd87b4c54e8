//! The host's say over the phones: who may have a name that is in use, and who has to go.

use bevy::prelude::*;
use icondata_lu::{LuSmartphone, LuX};

use super::{
    commands::INVITATION,
    invitation::{Invitation, Invited},
    joining::{ClaimAnswer, Reception, shut_out},
    phones::{Claim, Phone, Phones},
};
use crate::{
    game::{Action, HomeTable, Source},
    i18n::{players, say},
    record::Occupant,
    rules::Color,
    text::shorten,
    theme::{FAINT, NOTICE_CARD, PRAISE, TEXT, ThemeBackground, ThemeText},
    ui::{
        AccessibleName, AddToSlot, ButtonStyle, CORNERS, LiveRegion, MESSAGES, Screen, UiCommand,
        button_frame, children, column, command_button, elided, filling, icon, live_text,
        offered_button, rebuilt, row, shown_when, square_node, type_style,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 10, claim_card);
}

/// The one that the host is being asked about. Allowing a phone that has gone would unseat a player.
fn first_claim<'a>(phones: &'a Phones) -> Option<(Entity, &'a Claim)> {
    let open = phones
        .iter()
        .filter(|(_, it, _)| it.is_connected())
        .filter(|(_, it, _)| it.claim.as_ref().is_some_and(|it| *it != Claim::Refused));
    let (entity, phone, _) = open.min_by_key(|(_, phone, _)| phone.came)?;
    Some((entity, phone.claim.as_ref()?))
}

pub(crate) fn has_claim(phones: &Phones) -> bool {
    first_claim(phones).is_some()
}

fn question(phones: Phones) -> String {
    let name = match first_claim(&phones) {
        Some((_, Claim::Name(name))) => Some(shorten(name, 20)),
        Some((_, &Claim::SeatOf(sitter))) => {
            phones.get(sitter).ok().and_then(|(_, phone, seats)| {
                let name = phone.owner.as_ref().map(|owner| shorten(&owner.name, 20));
                name.or_else(|| Some(players::color(seats.first()?.color)))
            })
        }
        _ => None,
    };
    name.map(|name| say!("claim-question", name = name)).unwrap_or_default()
}

/// It never takes the focus, as nobody here has asked for it.
pub(crate) fn claim_card() -> impl Bundle {
    let answer = |name, answer| {
        UiCommand::new(name, move |mut both: ParamSet<(Phones, Reception)>| {
            if let Some(phone) = first_claim(&both.p0()).map(|(phone, _)| phone) {
                both.p1().answer_claim(phone, answer);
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
    let namesake = answer("Namesake", ClaimAnswer::Namesake)
        .caption(|| say!("claim-namesake"))
        .enabled_when(|phones: Phones| matches!(first_claim(&phones), Some((_, Claim::Name(_)))));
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
        ThemeText(TEXT),
    );
    (
        frame,
        ThemeBackground(NOTICE_CARD),
        shown_when(|phones: Phones| has_claim(&phones)),
        children![
            words,
            (row(7.0), buttons),
            (row(0.0), children![offered_button(namesake, ButtonStyle::Plain)])
        ],
    )
}

#[derive(PartialEq)]
struct ListedPhone {
    entity: Entity,
    name: String,
    is_connected: bool,
}

pub(crate) fn phone_list() -> impl Bundle {
    let listed = |(entity, phone): (Entity, &Phone)| {
        Some(ListedPhone {
            entity,
            name: phone.owner.as_ref()?.name.clone(),
            is_connected: phone.is_connected(),
        })
    };
    let phones = move |phones: Query<(Entity, &Phone)>| {
        Vec::from_iter(phones.iter().sort_by_key::<&Phone, _>(|it| it.came).filter_map(listed))
    };
    let spawn = |parent: &mut ChildSpawner, phones: &Vec<ListedPhone>| {
        for phone in phones {
            parent.spawn(entry(phone));
        }
    };
    (column(0.0), rebuilt(phones, spawn))
}

fn entry(&ListedPhone { entity, ref name, is_connected }: &ListedPhone) -> impl Bundle + use<> {
    let remove = move |mut commands: Commands| commands.run_system_cached_with(shut_out, entity);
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
        (filling(row(0.0)), children![(elided(14.0, 400, move || words.clone()), ThemeText(TEXT))]),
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
               mut invited: ResMut<Invited>| {
        invited.evening = None;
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
        .enabled_when(|invitation: Res<Invitation>| invitation.open().is_some())
}
