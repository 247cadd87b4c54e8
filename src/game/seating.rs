//! Who sits in each seat, under what name, and at which end of the table.

use bevy::prelude::*;

use super::{
    event::GameEvent,
    preferences::Preferences,
    table::{Mode, Table},
    view::View,
    writer::TableWriter,
};
use crate::{platform::Phase, record::Occupant, rules::Color, storage::Seating};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<View>.or_else(resource_changed::<Preferences>);
    app.add_systems(Update, remember_ends.run_if(has_changed).in_set(Phase::Show));
}

pub(super) fn rename(color: Color, name: String, writer: &mut TableWriter) {
    if writer.game.mode == Mode::Playing && writer.game.setup().seats[color].is_person() {
        writer.game.sheet.setup.seats[color].name = name;
        writer.announce(GameEvent::Renamed);
    }
}

pub(super) fn reseat(color: Color, occupant: Occupant, writer: &mut TableWriter) {
    if writer.game.mode == Mode::Playing {
        writer.game.sheet.setup.seats[color].occupant = occupant;
        writer.announce(GameEvent::Reseated);
    }
}

pub(super) fn swap_ends(writer: &mut TableWriter) {
    let far = !writer.game.setup().near();
    writer.game.sheet.setup.seat_near(far);
    writer.announce(GameEvent::EndsSwapped);
}

impl Table {
    /// Whether two people play it across a screen that lies flat between them.
    pub(crate) fn is_face_to_face(&self, preferences: &Preferences) -> bool {
        preferences.seating == Seating::FaceToFace
            && self.mode == Mode::Playing
            && self.setup().is_between_people_here()
    }
}

/// People keep their chairs from game to game and from day to day, whatever colours they have.
fn remember_ends(game: Res<View>, preferences: ResMut<Preferences>) {
    if game.is_face_to_face(&preferences) {
        let ends = preferences.ends.after(game.setup());
        preferences.map_unchanged(|preferences| &mut preferences.ends).set_if_neq(ends);
    }
}
