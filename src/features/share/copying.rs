//! Copying the game, the position or a picture of it.

use bevy::prelude::*;

use super::{
    picture::{Diagram, GamePicture, Rasteriser},
    source::PictureSource,
};
use crate::{
    board::ViewedPosition,
    game::{Notices, View},
    i18n::say,
    platform::{Phase, Worker},
    ui::{AddShortcut, Chord, TextClipboard, UiCommand},
};

type PictureCopier = Worker<Diagram, Result<(), String>>;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PictureCopier::new(app.world(), "pictures", |diagram, _| {
        set_clipboard_image(&diagram)
    }));
    app.add_global_shortcut(520, Chord::Ctrl('c'), copy_pgn()).add_global_shortcut(
        530,
        Chord::CtrlShift('c'),
        copy_fen(),
    );
    app.add_systems(Update, report_copied_picture.in_set(Phase::Input));
}

pub(super) fn is_in_plain_sight(game: Res<View>) -> bool {
    !game.is_in_fog()
}

pub(super) fn copy_pgn() -> UiCommand {
    let copy = |game: Res<View>, mut clipboard: TextClipboard| {
        clipboard.copy(game.pgn(), "PGN", say!("copied", what = "PGN"))
    };
    UiCommand::new("Copy PGN", copy).caption(|| say!("copy-pgn")).enabled_when(is_in_plain_sight)
}

pub(super) fn copy_fen() -> UiCommand {
    let copy = |viewed: ViewedPosition, mut clipboard: TextClipboard| {
        clipboard.copy(viewed.board().fen(), "FEN", say!("copied", what = "FEN"));
    };
    UiCommand::new("Copy FEN", copy)
        .caption(|| say!("copy-fen"))
        .enabled_when(|viewed: ViewedPosition| viewed.fog().is_empty() && !viewed.game.is_in_fog())
}

pub(super) fn copy_picture() -> UiCommand {
    let copy = |source: PictureSource, mut copier: ResMut<PictureCopier>| {
        copier.ask(source.picture().still)
    };
    UiCommand::new("Copy picture", copy).caption(|| say!("copy-picture"))
}

/// On X11 it stays to be pasted because the window's own clipboard outlives this one.
fn set_clipboard_image(diagram: &Diagram) -> Result<(), String> {
    let painted = Rasteriser::for_names_of(diagram).paint(diagram, GamePicture::WIDTH);
    let pixels = painted.map_err(|error| error.to_string())?;
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    let image = arboard::ImageData { width, height, bytes: pixels.data().into() };
    arboard::Clipboard::new()
        .and_then(|mut it| it.set_image(image))
        .map_err(|error| error.to_string())
}

fn report_copied_picture(mut copier: ResMut<PictureCopier>, mut notices: ResMut<Notices>) {
    for copied in copier.answers() {
        match copied {
            Ok(()) => notices.confirm(say!("picture-copied")),
            Err(cause) => notices.add(say!("not-copied", what = "PNG", cause = cause)),
        }
    }
}
