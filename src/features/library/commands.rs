//! The ways in which a game comes into the window: a chosen file, a dropped one, or a paste.

use bevy::prelude::*;

use super::opener::Opener;
use crate::{
    game::Notices,
    i18n::say,
    platform::{Phase, Worker},
    ui::{AddShortcut, ChooseFile, Chord, FileFilter, UiCommand, read_clipboard},
};

type Paster = Worker<(), Option<String>>;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Paster::new(app.world(), "paste", |(), _| read_clipboard()));
    app.add_global_shortcut(500, Chord::Ctrl('o'), open_file()).add_global_shortcut(
        540,
        Chord::Ctrl('v'),
        paste(),
    );
    app.add_systems(Update, (open_dropped_file, open_pasted_text).in_set(Phase::Input));
}

pub(super) fn open_file() -> UiCommand {
    let choose = |mut commands: Commands| {
        let filter = FileFilter {
            label: say!("chess-games"),
            extensions: vec!["pgn", "bpgn", "fen", "epd"],
            save_as: None,
        };
        commands.trigger(ChooseFile::new(filter, |commands, path| {
            commands.queue(|world: &mut World| world.resource_mut::<Opener>().open_file(path));
        }));
    };
    UiCommand::new("Open…", choose).caption(|| say!("open-file")).help(|| say!("help-open-file"))
}

pub(super) fn paste() -> UiCommand {
    UiCommand::new("Paste", |mut paster: ResMut<Paster>| paster.ask_afresh(()))
        .caption(|| say!("paste"))
        .help(|| say!("help-paste"))
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut opener: ResMut<Opener>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opener.open_file(path_buf.clone());
        }
    }
}

fn open_pasted_text(
    mut paster: ResMut<Paster>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
) {
    for text in paster.answers() {
        match text {
            Some(text) => opener.open_pasted(text),
            None => notices.add(say!("nothing-to-paste")),
        }
    }
}
