//! Keeps on disk what lets the phones back in after a restart.

use bevy::prelude::*;

use super::{
    invitation::{Invitation, Invited},
    phones::{Phone, phones_changed},
};
use crate::{
    game::SaveJobs,
    platform::Phase,
    record::Guest,
    storage::{SaveJob, SavedInvitation, SavedPhone},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = phones_changed
        .or_eager(resource_changed::<Invitation>)
        .or_eager(resource_changed::<Invited>);
    app.add_systems(Update, save_invitation.run_if(has_changed).in_set(Phase::View));
}

fn save_invitation(
    invitation: Res<Invitation>,
    invited: Res<Invited>,
    phones: Query<&Phone>,
    saving: SaveJobs,
    mut saved: Local<Option<SavedInvitation>>,
) {
    let Some((open, addresses)) = invitation.open().zip(invitation.addresses()) else { return };
    let key_of = |guest| phones.iter().find(|it| it.guest == Some(guest)).map(|it| it.key.clone());
    let named = |phone: &Phone| {
        let name = phone.owner.as_ref()?.name.clone();
        Some(SavedPhone { key: phone.key.clone(), name, puzzle: phone.puzzle })
    };
    let current = Some(SavedInvitation {
        address: addresses.bound,
        secret: open.secret.clone(),
        keys: Guest::BOTH.map(|guest| key_of(guest).unwrap_or_default()),
        made: open.made,
        last_used: open.last_used,
        game: None,
        evening: invited.evening.is_some(),
        evening_id: invited.evening.clone(),
        phones: phones.iter().sort_by_key::<&Phone, _>(|it| it.came).filter_map(named).collect(),
    });
    if *saved != current {
        saved.clone_from(&current);
        saving.send(SaveJob::KeepInvitation(current));
    }
}
