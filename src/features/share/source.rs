//! The board as it stands in the window, for a picture of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::picture::{GamePicture, Style};
use crate::{
    board::{Drawings, Layout, ViewedPosition},
    game::Preferences,
    record::End,
};

#[derive(SystemParam)]
pub(super) struct PictureSource<'w> {
    pub viewed: ViewedPosition<'w>,
    layout: Res<'w, Layout>,
    preferences: Res<'w, Preferences>,
    drawings: Res<'w, Drawings>,
}

impl PictureSource<'_> {
    pub(super) fn picture(&self) -> GamePicture {
        let style = Style {
            theme: self.preferences.theme,
            pieces: self.preferences.pieces,
            below: self.layout.color_at(End::Near),
        };
        let (sheet, cursor) = (&self.viewed.game.sheet, &self.viewed.cursor);
        let replayed = cursor.viewer().filter(|_| !self.viewed.game.is_in_fog());
        let sheet = replayed.map_or_else(|| sheet.clone(), |viewer| sheet.seen_by(viewer));
        let mut picture = GamePicture::new(sheet, cursor.node(), style);
        picture.still.strokes.extend(self.drawings.all(None).map(|(from, to)| ('G', from, to)));
        picture
    }
}
