//! What the editor keeps. The position itself is the draft that the board shows.

use bevy::{ecs::system::SystemParam, prelude::*, state::state::PreviousState};

use crate::{
    board::ViewCursor,
    features::new_game::{NEW_GAME, NewGameForm},
    game::{HomeTable, SavedGames, View},
    notation::{Fen, FenError},
    platform::Phase,
    record::Setup,
    rules::{BoardDraft, Variant},
    storage::{NewGameChoices, StartChoice},
    ui::{AddField, Screen},
};

pub(super) const EDITOR: Screen = Screen::Panel("editor");

const MAX_UNDOS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(DraftHistory(vec![BoardDraft::default()]));
    app.init_resource::<FenField>().init_resource::<NextSetup>().add_field::<FenField>();
    app.add_systems(OnEnter(EDITOR), (choose_players, open_draft).chain())
        .add_systems(OnExit(EDITOR), close_draft);
    let is_typed = resource_changed::<FenField>.and_then(in_state(EDITOR));
    app.add_systems(Update, read_typed_fen.run_if(is_typed).in_set(Phase::Selection));
}

/// The earlier drafts. They outlast a visit, so a position that was left by accident is one undo away.
#[derive(Resource)]
pub(super) struct DraftHistory(pub Vec<BoardDraft>);

/// It counts as changed only when the player has typed in it.
#[derive(Resource, Default)]
pub(super) struct FenField {
    pub text: String,
    /// Why the text is no position. The board then shows the last one that was.
    pub error: Option<FenError>,
}

/// The seats and the clocks of the game that is to start from the position.
#[derive(Resource, Default)]
pub(super) struct NextSetup(pub Setup);

/// Changes the draft, and keeps its history and its FEN in step.
#[derive(SystemParam)]
pub(super) struct Editor<'w> {
    cursor: ResMut<'w, ViewCursor>,
    history: ResMut<'w, DraftHistory>,
    fen: ResMut<'w, FenField>,
}

impl Editor<'_> {
    pub(super) fn draft(&self) -> BoardDraft {
        self.cursor.draft().unwrap_or_default()
    }

    pub(super) fn change(&mut self, change: impl FnOnce(BoardDraft) -> BoardDraft) {
        let next = change(self.draft());
        if next != self.draft() {
            self.remember();
            self.show(next);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.history.0.pop() {
            self.show(earlier);
        }
    }

    fn remember(&mut self) {
        let (draft, history) = (self.draft(), &mut self.history.0);
        history.drain(..history.len().saturating_sub(MAX_UNDOS - 1));
        history.push(draft);
    }

    fn show(&mut self, draft: BoardDraft) {
        self.cursor.set_draft(Some(draft));
        *self.fen.bypass_change_detection() = FenField { text: draft.board().fen(), error: None };
    }
}

/// It starts from the position on show, unless that is of another game or in the fog.
fn open_draft(game: Res<View>, next: Res<NextSetup>, mut editor: Editor) {
    let (shown, variant) =
        (*game.sheet.tree.at(editor.cursor.node()).board(), next.0.start.variant);
    let draft = BoardDraft::of(if shown.variant == variant && !game.is_in_fog() {
        shown
    } else {
        variant.start()
    });
    editor.history.0.pop_if(|last| *last == draft);
    editor.show(draft);
}

fn close_draft(mut editor: Editor) {
    editor.remember();
    editor.cursor.set_draft(None);
}

fn read_typed_fen(mut editor: Editor) {
    let text = editor.fen.text.clone();
    let error = Fen::draft(&text, editor.draft().board().variant)
        .map(|typed| editor.change(|_| typed))
        .err();
    *editor.fen.bypass_change_detection() = FenField { text, error };
}

/// They are those of the new-game dialog if it led here, and otherwise those at the board.
fn choose_players(
    game: Res<View>,
    home: HomeTable,
    saved_games: Res<SavedGames>,
    previous: Option<Res<PreviousState<Screen>>>,
    form: Option<Res<NewGameForm>>,
    mut next: ResMut<NextSetup>,
) {
    let chosen =
        form.filter(|_| previous.is_some_and(|previous| **previous == NEW_GAME)).and_then(|form| {
            let choices = NewGameChoices { start: StartChoice::Standard, ..form.choices.clone() };
            choices.setup(|seats| saved_games.ladder(seats)).ok()
        });
    next.0 = chosen.map_or_else(
        || {
            let variant =
                if game.setup().exercise.is_some() { home.1.board() } else { game.board() }.variant;
            // One board of a match cannot be played alone.
            game.setup().same_names(
                if variant == Variant::Bughouse { Variant::Crazyhouse } else { variant }.start(),
            )
        },
        |(setup, _)| setup,
    );
}
