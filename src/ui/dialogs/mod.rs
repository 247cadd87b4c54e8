//! Dialogs: one at a time, over a dimmed window.

mod editor;
mod editor_palette;
mod frame;
mod games;
mod invite;
mod keep_copy;
mod keys;
mod more;
mod new_game;
mod new_game_seats;
mod options;
mod pick_file;
mod practice;
mod rename;
mod replace;
mod settings;
mod share;
mod waiting;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    phase::UiPhase,
    state::dialog::{Dialog, DialogRequest},
    widgets::AddButtonMessage,
};
use crate::view::theme::VEIL;

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<DialogRequest>();
    app.add_plugins((
        editor::plugin,
        editor_palette::plugin,
        games::plugin,
        pick_file::plugin,
        practice::plugin,
        invite::plugin,
        keep_copy::plugin,
        more::plugin,
        new_game::plugin,
        rename::plugin,
        settings::plugin,
    ));
    app.add_systems(Update, show_dialog.run_if(resource_changed::<Dialog>).in_set(UiPhase::Build));
}

#[derive(Component)]
struct Backdrop;

fn show_dialog(
    mut commands: Commands,
    dialog: Res<Dialog>,
    backdrops: Query<Entity, With<Backdrop>>,
) {
    for backdrop in &backdrops {
        commands.entity(backdrop).despawn();
    }
    let spawn: fn(&mut EntityCommands) = match *dialog {
        Dialog::None => return,
        Dialog::NewGame => new_game::spawn,
        Dialog::Games => games::spawn,
        Dialog::Settings => settings::spawn,
        Dialog::Keys => keys::spawn,
        Dialog::Replace => replace::spawn,
        Dialog::Rename(_) => rename::spawn,
        Dialog::More => more::spawn,
        Dialog::Practice => practice::spawn,
        Dialog::Share => share::spawn,
        Dialog::PickFile => pick_file::spawn,
        Dialog::Editor => {
            let whole = Node { width: percent(100), height: percent(100), ..default() };
            return editor::spawn(&mut commands.spawn((
                Backdrop,
                whole,
                Pickable::IGNORE,
                TabGroup::new(0),
            )));
        }
        Dialog::Invite => invite::spawn,
        Dialog::KeepCopy => keep_copy::spawn,
        Dialog::Waiting => waiting::spawn,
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
