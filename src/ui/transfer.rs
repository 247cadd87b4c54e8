//! Games in and out by clipboard and by drop, and what becomes of one that has been read.

use std::sync::Arc;

use bevy::{clipboard::Clipboard, prelude::*};

use super::{
    UiPhase,
    dialogs::{Browser, Dialog, Replacement},
    widgets::AddButtonMessage,
};
use crate::{
    notation::sentences,
    play::{Action, Game, GameRequest, Notices, Opened, Opener, Review},
    rules::Setup,
    store::Import,
};

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<Transfer>();
    app.add_systems(
        Update,
        (use_clipboard, open_dropped_file, present_opened).in_set(UiPhase::Act),
    );
}

#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub(super) enum Transfer {
    CopyPgn,
    CopyFen,
    Paste,
    OpenFile,
    SaveCopy,
}

fn use_clipboard(
    mut transfers: MessageReader<Transfer>,
    (game, review): (Res<Game>, Res<Review>),
    mut clipboard: ResMut<Clipboard>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
) {
    for transfer in transfers.read() {
        let mut copy = |what: &str, text: String| {
            notices.clear();
            notices.add(match clipboard.set_text(text) {
                Ok(()) => format!("{what} copied."),
                Err(error) => format!("The {what} could not be copied: {error}"),
            });
        };
        match transfer {
            Transfer::CopyPgn => copy("PGN", game.pgn()),
            Transfer::CopyFen => copy("FEN", review.board(&game).fen()),
            Transfer::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => opener.open_text(text, "The clipboard"),
                _ => notices.add("There is no text to paste. Copy a PGN or a FEN first."),
            },
            Transfer::OpenFile | Transfer::SaveCopy => {}
        }
    }
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut opener: ResMut<Opener>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opener.open_file(path_buf.clone());
        }
    }
}

fn present_opened(
    mut opened: ResMut<Messages<Opened>>,
    game: Res<Game>,
    (mut dialog, mut browser, mut replacement): (
        ResMut<Dialog>,
        ResMut<Browser>,
        ResMut<Replacement>,
    ),
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<GameRequest>,
) {
    for Opened { import, warnings, was_chosen } in opened.drain() {
        notices.clear();
        warnings.iter().for_each(|warning| notices.add(sentences::note(warning)));
        let action = match import {
            Import::Position(board) => Action::Start(Box::new(Setup::from_board(board))),
            Import::Game(game) => Action::Replay(Arc::from(game)),
            Import::Games(listings) => {
                browser.show_file(listings);
                *dialog = Dialog::Games;
                continue;
            }
        };
        if game.is_live() && game.sheet.has_moves() && !was_chosen {
            (*dialog, replacement.0) = (Dialog::Replace, Some(action));
        } else {
            *dialog = Dialog::None;
            requests.write(action.into());
        }
    }
}
