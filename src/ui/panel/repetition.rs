//! Links to each time that a repeated position has stood.

use bevy::prelude::*;

use crate::{
    board::ViewCursor,
    game::{Table, View},
    i18n::say,
    rules::{Ending, History},
    ui::{
        command::{UiCommand, offered_button},
        status::StatusLine,
        widgets::{ButtonStyle, children_from},
    },
};

pub(super) fn repetition_links() -> impl Bundle {
    children_from((0..5).map(link))
}

/// The first, second or later time that the position stood, if it has been repeated enough to matter.
fn occurrence(game: &Table, index: usize) -> Option<History<'_>> {
    let sheet = &game.sheet;
    let ending = if sheet.is_over() { sheet.outcome()?.ending } else { sheet.history().claim()? };
    if !matches!(ending, Ending::Threefold | Ending::Fivefold) {
        return None;
    }
    Vec::from_iter(sheet.history().occurrences()).into_iter().nth_back(index)
}

fn link(index: usize) -> impl Bundle {
    let caption = move |game: Res<View>| match occurrence(&game, index) {
        Some(position) => position.spelt_move().unwrap_or_else(|| say!("start")),
        None => String::new(),
    };
    let go = move |game: Res<View>, mut cursor: ResMut<ViewCursor>| {
        if let Some(position) = occurrence(&game, index) {
            cursor.jump_to(position.node);
        }
    };
    let name =
        ["Occurrence 1", "Occurrence 2", "Occurrence 3", "Occurrence 4", "Occurrence 5"][index];
    let command = UiCommand::new(name, go).live_caption(caption).enabled_when(
        move |game: Res<View>, status: Res<StatusLine>| {
            !status.is_asking() && occurrence(&game, index).is_some()
        },
    );
    offered_button(command, ButtonStyle::Plain)
}
