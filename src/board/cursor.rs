//! The cursor in the game's tree: which position is on show. Moving it never changes the game.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Action, Edit, GameEvent, GameRequest, Mode, Source, Table, View},
    platform::{Now, Phase, WakeTimer},
    record::GameTree,
    rules::{Bitboard, Board, BoardDraft, History, Move, NodeId, Step, Viewer},
};

/// How long each position of a playback stays while it plays itself.
const PLAYBACK_PACE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ViewCursor>();
    app.add_systems(
        Update,
        (follow_game.run_if(on_message::<GameEvent>), advance_playback).chain().in_set(Phase::Show),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct ViewCursor {
    node: NodeId,
    /// The start and each position that the moves played have led to.
    played: Vec<NodeId>,
    playback: Option<Playback>,
    /// A position that is being set up stands in front of the game's.
    draft: Option<Step>,
    viewer: Option<Viewer>,
    /// A finished game as one side saw it in the fog, which is shown in place of the whole.
    view: Option<Arc<GameTree>>,
}

/// An aside that is being shown, such as a possible mate.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Playback {
    first: NodeId,
    /// It plays itself until a player steps through it.
    next_step: Option<Instant>,
}

impl ViewCursor {
    pub(crate) const fn node(&self) -> NodeId {
        self.node
    }

    /// All that may be shown or said of `game`.
    pub(crate) fn tree<'a>(&'a self, game: &'a Table) -> &'a GameTree {
        self.view.as_deref().unwrap_or(&game.sheet.tree)
    }

    pub(crate) const fn viewer(&self) -> Option<Viewer> {
        self.viewer
    }

    pub(super) fn set_view(&mut self, viewer: Option<Viewer>, view: Option<GameTree>) {
        self.viewer = viewer;
        self.view = view.map(Arc::new);
    }

    pub(crate) fn draft(&self) -> Option<BoardDraft> {
        self.draft.map(|step| BoardDraft::of(step.board))
    }

    pub(crate) fn set_draft(&mut self, draft: Option<BoardDraft>) {
        self.draft = draft.map(|draft| Step::first(*draft.board()));
    }

    /// The position after that many of the moves played.
    pub(crate) fn after_ply(&self, ply: usize) -> Option<NodeId> {
        self.played.get(ply).copied()
    }

    /// The position after the first move of the playback on show.
    pub(crate) fn playback_start(&self) -> Option<NodeId> {
        self.playback.map(|playback| playback.first)
    }

    pub(crate) const fn is_in_playback(&self) -> bool {
        self.playback.is_some()
    }

    /// Whether the game's own last position is on show.
    pub(crate) fn is_live(&self, game: &Table) -> bool {
        self.node == game.sheet.last && self.playback.is_none() && self.draft.is_none()
    }

    /// Whether a move on the board would be tried from the position on show.
    pub(crate) fn accepts_variations(&self, game: &Table) -> bool {
        game.is_analysable()
            && self.playback.is_none()
            && self.draft.is_none()
            && self.view.is_none()
    }

    /// What the people here ask for by making `chosen` on the board.
    pub(crate) fn request_for(&self, chosen: Move, game: &Table) -> GameRequest {
        if self.accepts_variations(game) {
            Action::Edit(Edit::Try(self.node, chosen))
                .by(Source::Local)
                .for_position_at(game.revision())
        } else {
            Action::Play(chosen).by(Source::Local)
        }
    }

    pub(crate) fn is_in_variation(&self, game: &Table) -> bool {
        self.playback.is_none() && !self.is_played(game.sheet.tree.at(self.node))
    }

    fn is_played(&self, position: History) -> bool {
        self.after_ply(position.plies()) == Some(position.node)
    }

    /// Where the playback or the variation on show began, if one is.
    pub(crate) fn way_back(&self, game: &Table) -> Option<NodeId> {
        let (tree, last) = (&game.sheet.tree, game.sheet.history());
        if let Some(playback) = self.playback {
            return tree.parent(playback.first);
        }
        let first = tree
            .at(self.node)
            .backward()
            .take_while(|&position| !self.is_played(position))
            .last()?;
        // A line that goes on from the end begins by repeating the last move.
        if first.plies() == last.plies() && first.board() == last.board() {
            Some(last.node)
        } else {
            tree.parent(first.node)
        }
    }

    pub(crate) fn previous(&self, game: &Table) -> Option<NodeId> {
        let is_at_start = self
            .playback
            .is_some_and(|playback| game.sheet.tree.parent(playback.first) == Some(self.node));
        game.sheet.tree.parent(self.node).filter(|_| !is_at_start)
    }

    /// The moves that were undone lie beyond the end, and are not shown.
    pub(crate) fn next(&self, game: &Table) -> Option<NodeId> {
        let tree = &game.sheet.tree;
        match self.playback {
            Some(playback) if tree.parent(playback.first) == Some(self.node) => {
                Some(playback.first)
            }
            None if self.node == game.sheet.last => None,
            _ => tree.next(self.node),
        }
    }

    pub(crate) fn first(&self, game: &Table) -> NodeId {
        self.playback
            .and_then(|playback| game.sheet.tree.parent(playback.first))
            .unwrap_or(NodeId::START)
    }

    pub(crate) fn last(&self, game: &Table) -> NodeId {
        match self.playback {
            Some(playback) => game.sheet.tree.end_of_line(playback.first),
            None if self.is_in_variation(game) => game.sheet.tree.end_of_line(self.node),
            None => game.sheet.last,
        }
    }

    /// Goes along the line on show, which may be a playback.
    pub(crate) fn step_to(&mut self, node: NodeId) {
        self.node = node;
        if let Some(playback) = &mut self.playback {
            playback.next_step = None;
        }
    }

    /// Goes to a position of the game itself.
    pub(crate) const fn jump_to(&mut self, node: NodeId) {
        (self.node, self.playback) = (node, None);
    }

    /// Plays out the aside that starts with the move to `first`.
    pub(crate) fn start_playback(&mut self, first: NodeId, game: &Table, now: Instant) {
        self.node = game.sheet.tree.parent(first).unwrap_or(first);
        self.playback = Some(Playback { first, next_step: Some(now + PLAYBACK_PACE) });
    }
}

/// The position on show, as every view reads it.
#[derive(SystemParam)]
pub(crate) struct ViewedPosition<'w> {
    pub game: Res<'w, View>,
    pub cursor: Res<'w, ViewCursor>,
}

impl ViewedPosition<'_> {
    pub(crate) fn history(&self) -> History<'_> {
        match &self.cursor.draft {
            Some(step) => History::new(std::slice::from_ref(step), NodeId::START),
            None => self.tree().at(self.cursor.node),
        }
    }

    pub(crate) fn tree(&self) -> &GameTree {
        self.cursor.tree(&self.game)
    }

    /// The squares that are in the fog.
    pub(crate) fn fog(&self) -> Bitboard {
        if self.is_draft() { Bitboard::NONE } else { self.tree().fog(self.cursor.node) }
    }

    pub(crate) fn accepts_variations(&self) -> bool {
        self.cursor.accepts_variations(&self.game)
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.cursor.draft.is_some()
    }

    /// A pause is no time to think, so it hides the pieces.
    pub(crate) fn is_hidden(&self) -> bool {
        self.game.paused && !self.is_draft()
    }

    pub(crate) fn board(&self) -> &Board {
        self.history().board()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.cursor.is_live(&self.game)
    }
}

/// Someone who is looking back is left there when the other seat moves.
pub(super) fn follow_game(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    now: Res<Now>,
    mut cursor: ResMut<ViewCursor>,
) {
    let was_looking_back = cursor.played.last() != Some(&cursor.node);
    let mut next =
        ViewCursor { played: game.sheet.history().nodes(), view: cursor.view.clone(), ..*cursor };
    let (events, mut is_new_position) = (Vec::from_iter(events.read()), false);
    // The nodes of an earlier game mean nothing in this one.
    let start = events.iter().rposition(|event| matches!(event, GameEvent::Started));
    for &event in &events[start.unwrap_or(0)..] {
        is_new_position |= event.changes_position();
        match *event {
            GameEvent::Started if game.mode == Mode::Replaying => next.jump_to(NodeId::START),
            GameEvent::Edited if next.playback.is_none() => {
                next.node = game.sheet.tree.nearest_linked(next.node)
            }
            GameEvent::Tried(node) => next.jump_to(node),
            GameEvent::Demonstrated(first) => next.start_playback(first, &game, now.0),
            _ if was_looking_back && game.is_move_from_elsewhere(event) => {}
            _ if event.changes_position() => next.jump_to(game.sheet.last),
            _ => {}
        }
    }
    if is_new_position || next != *cursor {
        *cursor = next;
    }
}

fn advance_playback(
    mut cursor: ResMut<ViewCursor>,
    game: Res<View>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
) {
    let Some(Playback { first, next_step: Some(mut due) }) = cursor.playback else { return };
    let Some(next) = cursor.next(&game) else { return };
    if now.0 >= due {
        due = now.0 + PLAYBACK_PACE;
        (cursor.node, cursor.playback) = (next, Some(Playback { first, next_step: Some(due) }));
    }
    timer.wake_by(due);
}
