//! What the server's thread has to say: calls, comings and goings, addresses and failures.

use std::io::{self, Write};

use axum::http::StatusCode;
use bevy::prelude::*;

use super::{
    invitation::{Invitation, InvitationConfig},
    pages::Replies,
    phones::Phone,
    routes::Routes,
};
use crate::{
    game::{Notices, SaveJobs},
    i18n::say,
    platform::Phase,
    server::{Call, Reply, ServerCommand, ServerError, ServerEvent, is_same},
    storage::SaveJob,
};

/// The phones without a name or a seat that are known again when they come back.
const MAX_VISITORS: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive_server_events.in_set(Phase::Input)).add_observer(forget_device);
    let is_closed =
        |invitation: Res<Invitation>| invitation.is_changed() && invitation.open().is_none();
    app.add_systems(Last, despawn_phones.run_if(is_closed));
}

fn receive_server_events(world: &mut World) -> Result {
    let events = world.resource::<Invitation>().open().map(|open| open.events.drain());
    for event in events.unwrap_or_default() {
        let ServerEvent::Called(call, sender) = event else {
            world.run_system_cached_with::<_, (), _, _>(note_event, event)?;
            continue;
        };
        let reply = match world.run_system_cached_with(caller, &*call)? {
            Some(phone) => world
                .resource_scope(|world, routes: Mut<Routes>| routes.answer(world, phone, &call)),
            None => Reply::Status(StatusCode::UNAUTHORIZED),
        };
        world.resource_mut::<Replies>().0.push((sender, reply));
    }
    Ok(())
}

/// `None` for a device that was shut out while its call was on the way.
fn caller(
    InRef(call): InRef<Call>,
    mut commands: Commands,
    invitation: Res<Invitation>,
    mut phones: Query<(Entity, &mut Phone)>,
) -> Option<Entity> {
    if let Some((entity, phone)) = phones.iter_mut().find(|(_, it)| is_same(&it.key, &call.key)) {
        phone.map_unchanged(|phone| &mut phone.language).set_if_neq(call.language);
        return Some(entity);
    } else if !is_same(&invitation.open()?.secret, &call.secret) {
        invitation.tell_server(ServerCommand::Forget(call.key.clone()));
        return None;
    }
    let visitors = Vec::from_iter(phones.iter().filter(|(_, phone)| !phone.is_member()));
    if visitors.len() >= MAX_VISITORS {
        let (oldest, _) = visitors.iter().min_by_key(|(_, it)| (it.is_connected(), it.came))?;
        commands.entity(*oldest).despawn();
    }
    let phone = Phone {
        language: call.language,
        silence: None,
        is_newcomer: true,
        ..Phone::new(call.key.clone())
    };
    Some(commands.spawn(phone).id())
}

fn note_event(
    In(event): In<ServerEvent>,
    mut commands: Commands,
    mut phones: Query<&mut Phone>,
    mut invitation: ResMut<Invitation>,
    mut config: ResMut<InvitationConfig>,
    mut notices: ResMut<Notices>,
    saving: SaveJobs,
) {
    let Invitation::Open(open) = &mut *invitation else { return };
    match event {
        ServerEvent::Presence(key, silence) => {
            if let Some(mut phone) = phones.iter_mut().find(|phone| phone.key == key) {
                phone.silence = silence;
            }
        }
        ServerEvent::Used(time) => open.last_used = time,
        ServerEvent::Moved => {
            invitation.change_secret();
            commands.run_system_cached(despawn_phones);
        }
        ServerEvent::Listening(addresses) => {
            open.addresses = Some(addresses);
            if invitation.is_off_network() && invitation.has_other_address() {
                notices.add(say!("other-network"));
            } else {
                notices.remove(&say!("other-network"));
            }
            if let Some(link) = invitation.link().filter(|_| config.prints_link) {
                config.prints_link = false;
                print_off_thread(io::stdout(), format!("link: {link}\n"));
            }
        }
        ServerEvent::Failed(error) => {
            let cause = explain(&error);
            if config.prints_link {
                print_off_thread(io::stderr(), format!("offhand: {cause}\n"));
            }
            if let ServerError::Lapsed = error {
                saving.send(SaveJob::KeepInvitation(None));
            }
            *invitation = Invitation::Failed(cause);
        }
        ServerEvent::Called(..) => {}
    }
}

fn despawn_phones(mut commands: Commands, phones: Query<Entity, With<Phone>>) {
    for phone in phones {
        commands.entity(phone).despawn();
    }
}

fn forget_device(removed: On<Remove, Phone>, phones: Query<&Phone>, invitation: Res<Invitation>) {
    if let Ok(phone) = phones.get(removed.entity) {
        invitation.tell_server(ServerCommand::Forget(phone.key.clone()));
    }
}

/// A pipe that nobody reads would stop the frame.
fn print_off_thread(mut stream: impl Write + Send + 'static, line: String) {
    let _ = std::thread::Builder::new().spawn(move || stream.write_all(line.as_bytes()));
}

fn explain(error: &ServerError) -> String {
    match error {
        ServerError::Lapsed => say!("invitation-lapsed"),
        ServerError::NoNetwork => say!("no-network"),
        ServerError::Listening(address, error) => match error.kind() {
            io::ErrorKind::AddrInUse => say!("port-in-use", address = address.to_string()),
            io::ErrorKind::AddrNotAvailable => {
                say!("not-our-address", address = address.ip().to_string())
            }
            _ => say!("cannot-listen", address = address.to_string(), cause = error.to_string()),
        },
        ServerError::System(error) => say!("cannot-invite", cause = error.to_string()),
    }
}
