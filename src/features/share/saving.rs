//! The commands that save the game or a picture in a file that the player chooses.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    copying::is_in_plain_sight,
    exports::{Contents, Export, Exports},
    picture::Format,
    source::PictureSource,
};
use crate::{
    features::library::Opener,
    game::View,
    i18n::say,
    ui::{AddShortcut, ChooseFile, Chord, FileFilter, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.add_global_shortcut(510, Chord::Ctrl('s'), save_pgn());
}

pub(super) fn save_pgn() -> UiCommand {
    UiCommand::new("Save a copy…", choose_file(None))
        .caption(|| say!("save-as", format = "PGN"))
        .help(|| say!("help-save-copy"))
        .enabled_when(is_in_plain_sight)
}

pub(super) fn save_picture(name: &'static str, format: Format) -> UiCommand {
    UiCommand::new(name, choose_file(Some(format)))
        .live_caption(move || say!("save-as", format = format.ending().to_uppercase()))
        .enabled_when(|exports: Res<Exports>| exports.picture_progress().is_none())
}

pub(super) fn stop_saving() -> UiCommand {
    UiCommand::new("Stop saving", |exports: Res<Exports>| exports.stop_picture())
        .caption(|| say!("stop"))
}

/// With no `format`, it is the PGN that is saved.
fn choose_file(format: Option<Format>) -> impl FnMut(Commands, Res<View>) {
    move |mut commands, game| {
        let extension = format
            .map_or(if game.sheet.partner.is_some() { "bpgn" } else { "pgn" }, Format::ending);
        let stem =
            if matches!(format, Some(Format::Png | Format::Svg)) { "position" } else { "game" };
        let filter = FileFilter {
            label: if format.is_some() { say!("pictures") } else { say!("chess-games") },
            extensions: vec![extension],
            save_as: Some(format!("{stem}.{extension}")),
        };
        commands.trigger(ChooseFile::new(filter, move |commands, path| {
            commands.run_system_cached_with(start_export, (format, path));
        }));
    }
}

fn start_export(
    In((format, path)): In<(Option<Format>, PathBuf)>,
    source: PictureSource,
    opener: Option<Res<Opener>>,
    mut exports: ResMut<Exports>,
) {
    let contents = match format {
        None => Contents::Pgn(source.viewed.game.pgn()),
        Some(format) => Contents::Picture(Box::new(source.picture()), format),
    };
    let opened_files = opener.map_or(Vec::new(), |opener| opener.opened_files().to_vec());
    exports.start(Export { contents, path, opened_files });
}

/// Asks where to save something of another plugin's.
pub(crate) fn save_as(commands: &mut Commands, file_name: &'static str, contents: Contents) {
    let extension = file_name.rsplit('.').next().unwrap_or_default();
    let label = if extension == "pgn" { say!("chess-games") } else { say!("pictures") };
    let filter = FileFilter { label, extensions: vec![extension], save_as: Some(file_name.into()) };
    let start = |In((contents, path)), mut exports: ResMut<Exports>| {
        let opened_files =
            if let Contents::Games(files) = &contents { files.clone() } else { Vec::new() };
        exports.start(Export { contents, path, opened_files });
    };
    commands.trigger(ChooseFile::new(filter, move |commands, path| {
        commands.run_system_cached_with(start, (contents.clone(), path));
    }));
}
