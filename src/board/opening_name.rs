//! The name of the opening on show.

use bevy::prelude::*;

use super::shown::{OnShow, Shown};
use crate::{
    analysis::{Opening, opening_boards, opening_of},
    rules::Board,
    runtime::{Phase, Worker},
};

type Namer = Worker<Vec<Board>, Option<Opening>>;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Namer::new(app.world(), "openings", |boards, _| opening_of(&boards)));
    app.init_resource::<OpeningName>();
    app.add_systems(
        Update,
        (ask.run_if(resource_changed::<Shown>), hear).chain().in_set(Phase::Follow),
    );
}

#[derive(Resource, Default)]
pub(crate) struct OpeningName(pub &'static str);

/// The usual start has no name, so a launch builds no list.
fn ask(
    shown: OnShow,
    mut namer: ResMut<Namer>,
    mut name: ResMut<OpeningName>,
    mut asked: Local<Vec<Board>>,
) {
    let mut boards = opening_boards(shown.history());
    boards.retain(|board| *board != Board::default() && !shown.is_sketch());
    if boards.is_empty() {
        namer.cancel();
        name.0 = "";
    } else if boards != *asked {
        namer.ask(boards.clone());
    }
    *asked = boards;
}

fn hear(mut namer: ResMut<Namer>, mut name: ResMut<OpeningName>) {
    if let Some(opening) = namer.answers().pop() {
        name.0 = opening.map_or("", |opening| opening.name);
    }
}
