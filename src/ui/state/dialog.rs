//! Which dialog is open.

use bevy::prelude::*;

use crate::{board::SelectionEvent, rules::Color, ui::phase::UiPhase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_message::<DialogRequest>().add_message::<Confirmed>();
    app.add_systems(Update, open_or_close.in_set(UiPhase::Open));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialog {
    #[default]
    None,
    NewGame,
    Games,
    Settings,
    Keys,
    Replace,
    Rename(Color),
    More,
    KeepCopy,
    Invite,
    Practice,
    Share,
    PickFile,
    /// It takes the place of the panel, and the board is its own.
    Editor,
    /// The system's own file dialog is open, somewhere.
    Waiting,
}

impl Dialog {
    pub(crate) fn is_open(self) -> bool {
        self != Self::None
    }
}

#[derive(Message, Clone, Copy)]
pub(crate) enum DialogRequest {
    Open(Dialog),
    /// The dialog's main button, or Enter.
    Confirm,
    Close,
}

/// This dialog is to do what it is for, and close if that works.
#[derive(Message, PartialEq)]
pub(crate) struct Confirmed(pub Dialog);

/// A run condition: `dialog` has been opened since this was last asked.
pub(crate) fn just_opened(dialog: Dialog) -> impl FnMut(Res<Dialog>) -> bool {
    move |open| open.is_changed() && *open == dialog
}

/// A run condition: `dialog` has been confirmed since this was last asked.
pub(crate) fn confirmed(dialog: Dialog) -> impl FnMut(MessageReader<Confirmed>) -> bool {
    move |mut messages| messages.read().filter(|&message| *message == Confirmed(dialog)).count() > 0
}

fn open_or_close(
    mut requests: MessageReader<DialogRequest>,
    mut dialog: ResMut<Dialog>,
    mut confirmations: MessageWriter<Confirmed>,
    mut selection: MessageWriter<SelectionEvent>,
) {
    for &request in requests.read() {
        match (request, *dialog) {
            (DialogRequest::Open(wanted), _) => {
                dialog.set_if_neq(wanted);
                selection.write(SelectionEvent::Cancelled);
            }
            (DialogRequest::Close, _)
            | (DialogRequest::Confirm, Dialog::Settings | Dialog::Keys | Dialog::Share) => {
                *dialog = Dialog::None;
            }
            (DialogRequest::Confirm, open) => {
                confirmations.write(Confirmed(open));
            }
        }
    }
}
