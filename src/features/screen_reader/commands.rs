//! Keys that have the clocks or the pieces read out.

use bevy::prelude::*;

use crate::{
    board::ViewedPosition,
    game::{Notices, View},
    i18n::{players, say},
    notation::clock_face,
    platform::Now,
    rules::Color,
    ui::{AddShortcut, Chord, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    let clocks = UiCommand::new("Read the clocks", read_clocks).help(|| say!("help-read-clocks"));
    let white = read_pieces("Read White's pieces", Color::White).help(|| say!("help-read-white"));
    let black = read_pieces("Read Black's pieces", Color::Black).help(|| say!("help-read-black"));
    app.add_shortcut(610, Chord::Ctrl('t'), clocks)
        .add_shortcut(620, Chord::Ctrl('l'), white)
        .add_shortcut(630, Chord::CtrlShift('l'), black);
}

fn read_clocks(game: Res<View>, now: Res<Now>, mut notices: ResMut<Notices>) {
    let clock = |color| {
        let time = clock_face(game.time_left(color, now.0)?);
        Some(say!("spoken-clock", name = players::name(game.setup(), color), time = time))
    };
    let clocks = Vec::from_iter(Color::ALL.into_iter().filter_map(clock));
    notices.confirm(if clocks.is_empty() { say!("spoken-no-clocks") } else { clocks.join(" ") });
}

fn read_pieces(name: &'static str, color: Color) -> UiCommand {
    let read = move |viewed: ViewedPosition, mut notices: ResMut<Notices>| {
        notices.confirm(players::placement(viewed.board(), color))
    };
    UiCommand::new(name, read).enabled_when(|viewed: ViewedPosition| !viewed.is_hidden())
}
