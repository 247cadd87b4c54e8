//! What is being typed about the move on show.

use bevy::prelude::*;

use crate::{
    board::ViewedPosition,
    game::{Edit, RequestExt, View},
    platform::Phase,
    rules::NodeId,
    text::one_line,
    ui::{AddField, Screen},
};

pub(super) const ANNOTATE: Screen = Screen::Dialog("annotate");

/// In characters. A longer comment from a file is left as it is, unless its field is changed.
pub(super) const COMMENT_LIMIT: usize = 4_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NoteForm>()
        .add_field::<NoteForm>()
        .add_systems(OnEnter(ANNOTATE), load_note);
    let is_typing = in_state(ANNOTATE).and_then(resource_changed::<NoteForm>);
    app.add_systems(Update, save_note.run_if(is_typing).in_set(Phase::Selection));
}

#[derive(Resource, Default)]
pub(super) struct NoteForm {
    node: NodeId,
    /// As it was loaded or last saved.
    saved_comment: String,
    pub comment: String,
    pub mark: Option<u8>,
}

fn load_note(viewed: ViewedPosition, mut form: ResMut<NoteForm>) {
    let node = viewed.cursor.node();
    let notes = viewed.game.sheet.tree.notes(node);
    let comment: String = notes.own_prose().chars().take(COMMENT_LIMIT).collect();
    *form = NoteForm { node, saved_comment: comment.clone(), comment, mark: notes.mark() };
}

/// Each change is kept as it is made, so no way out of the dialog can lose it.
fn save_note(mut commands: Commands, mut form: ResMut<NoteForm>, game: Res<View>) {
    let form = form.bypass_change_detection();
    let words = (form.comment != form.saved_comment).then(|| one_line(&form.comment));
    form.saved_comment.clone_from(&form.comment);
    commands.edit(&game, Edit::Annotate(form.node, words, form.mark));
}
