//! Dialogs: one at a time, over a dimmed window.

mod browser;
mod draft;
mod frame;
mod games;
mod keys;
mod new_game;
mod reading;
mod replace;
mod settings;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

pub(crate) use browser::Browser;
pub(crate) use draft::Draft;
pub(crate) use replace::Replacement;

use super::{UiPhase, widgets::AddButtonMessage};
use crate::{play::SelectionEvent, view::theme::VEIL};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_button_message::<DialogRequest>().add_message::<Confirmed>();
    app.add_plugins((
        browser::plugin,
        draft::plugin,
        reading::plugin,
        replace::plugin,
        settings::plugin,
    ));
    app.configure_sets(Update, DialogSystems.after(open_or_close).in_set(UiPhase::Act));
    app.add_systems(Update, open_or_close.in_set(UiPhase::Act));
    app.add_systems(Update, show_dialog.run_if(resource_changed::<Dialog>).in_set(UiPhase::Build));
}

/// Each dialog's own systems, which see what has just been opened or confirmed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct DialogSystems;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialog {
    #[default]
    None,
    NewGame,
    Games,
    Settings,
    Keys,
    Reading,
    Replace,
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
struct Confirmed(Dialog);

#[derive(Component)]
struct Backdrop;

/// A run condition: `dialog` has been opened since this was last asked.
fn just_opened(dialog: Dialog) -> impl FnMut(Res<Dialog>) -> bool {
    move |open| open.is_changed() && *open == dialog
}

fn confirmed(dialog: Dialog) -> impl FnMut(MessageReader<Confirmed>) -> bool {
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
            | (DialogRequest::Confirm, Dialog::Settings | Dialog::Keys) => *dialog = Dialog::None,
            (DialogRequest::Confirm, open) => _ = confirmations.write(Confirmed(open)),
        }
    }
}

fn show_dialog(
    mut commands: Commands,
    dialog: Res<Dialog>,
    backdrops: Query<Entity, With<Backdrop>>,
) {
    backdrops.iter().for_each(|backdrop| commands.entity(backdrop).despawn());
    let spawn: fn(&mut EntityCommands) = match *dialog {
        Dialog::None => return,
        Dialog::NewGame => new_game::spawn,
        Dialog::Games => games::spawn,
        Dialog::Settings => settings::spawn,
        Dialog::Keys => keys::spawn,
        Dialog::Reading => reading::spawn,
        Dialog::Replace => replace::spawn,
    };
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(12)),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    spawn(&mut commands.spawn((
        Backdrop,
        node,
        BackgroundColor(VEIL),
        GlobalZIndex(1),
        TabGroup::new(1),
    )));
}
