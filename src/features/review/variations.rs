//! The commands for a game's variations.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    board::{ViewCursor, ViewedPosition},
    game::{Edit, RequestExt, View},
    i18n::say,
    rules::NodeId,
    ui::{AddShortcut, Chord, MoveRows, ScrollByKey, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    let above = UiCommand::new("Line above", change_line(-1)).help(|| say!("help-line-above"));
    let below = UiCommand::new("Line below", change_line(1)).help(|| say!("help-line-below"));
    app.add_shortcut(120, Chord::Bare(Key::ArrowUp), above)
        .add_shortcut(130, Chord::Bare(Key::ArrowDown), below)
        .add_shortcut(330, Chord::Ctrl('p'), promote_line())
        .add_shortcut(340, Chord::Bare(Key::Delete), delete_line());
}

/// Goes to another move from the same position. Where there is none, the key scrolls the comment.
fn change_line(step: isize) -> impl FnMut(Commands, Res<View>, Res<MoveRows>, ResMut<ViewCursor>) {
    move |mut commands, game, rows, mut cursor| {
        let (tree, node) = (&game.sheet.tree, cursor.node());
        let moves = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
        let moves = Vec::from_iter(moves.filter(|&it| rows.row_of(it).is_some()));
        match moves.iter().position(|&other| other == node) {
            Some(place) if moves.len() > 1 && !rows.hides_variations => {
                if let Some(&other) =
                    place.checked_add_signed(step).and_then(|place| moves.get(place))
                {
                    cursor.jump_to(other);
                }
            }
            _ => commands.trigger(if step < 0 {
                ScrollByKey::LINE_UP
            } else {
                ScrollByKey::LINE_DOWN
            }),
        }
    }
}

fn edit_line(name: &'static str, edit: fn(NodeId) -> Edit) -> UiCommand {
    let request = move |mut commands: Commands, viewed: ViewedPosition| {
        commands.edit(&viewed.game, edit(viewed.cursor.node()))
    };
    UiCommand::new(name, request)
        .enabled_when(|viewed: ViewedPosition| viewed.cursor.is_in_variation(&viewed.game))
}

pub(super) fn promote_line() -> UiCommand {
    edit_line("Promote line", Edit::Promote).caption(|| say!("promote-line")).enabled_when(
        |viewed: ViewedPosition| viewed.game.sheet.promoted(viewed.cursor.node()).is_some(),
    )
}

pub(super) fn delete_line() -> UiCommand {
    edit_line("Delete from here", Edit::Delete)
        .caption(|| say!("delete-from-here"))
        .help(|| say!("help-delete"))
}
