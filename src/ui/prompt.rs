//! Questions that the panel asks, and making the clocks wait for any question.

use bevy::{prelude::*, window::RequestRedraw};

use super::{UiPhase, dialogs::Dialog, file_dialog::FileDialog};
use crate::play::{Action, GameRequest, Phase, SelectionEvent, game_revised};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prompt>();
    app.add_systems(
        Update,
        (dismiss.run_if(is_overtaken), hold_clocks).chain().in_set(UiPhase::React),
    );
    app.add_systems(Update, dismiss.run_if(game_revised).in_set(Phase::Follow));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Prompt {
    #[default]
    None,
    DrawOffer,
    Resignation,
}

/// As over the board, touching a piece declines an offer.
fn is_overtaken(mut events: MessageReader<SelectionEvent>, dialog: Res<Dialog>) -> bool {
    events.read().filter(|event| matches!(event, SelectionEvent::Pressed(_))).count() > 0
        || dialog.is_open()
}

fn dismiss(mut prompt: ResMut<Prompt>, mut redraw: MessageWriter<RequestRedraw>) {
    if prompt.set_if_neq(Prompt::None) {
        // The clocks are let go in the next update.
        redraw.write(RequestRedraw);
    }
}

fn hold_clocks(
    prompt: Res<Prompt>,
    dialog: Res<Dialog>,
    file_dialog: Res<FileDialog>,
    mut held: Local<bool>,
    mut requests: MessageWriter<GameRequest>,
) {
    let must_wait = *prompt != Prompt::None || dialog.is_open() || file_dialog.is_open;
    if std::mem::replace(&mut *held, must_wait) != must_wait {
        requests.write(Action::Hold(must_wait).into());
    }
}
