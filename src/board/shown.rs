//! The cursor in the game's tree: which position is on show. Moving it never changes the game.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Action, Asker, Edit, Game, GameEvent, GameRequest, Mode},
    rules::{Board, History, Move, NodeId, Sketch, Step},
    runtime::{Alarm, Now, Phase},
};

/// How long each position of a detour stays while it plays itself.
const DETOUR_PACE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>();
    app.add_systems(
        Update,
        (follow_game.run_if(on_message::<GameEvent>), play_detour).chain().in_set(Phase::Show),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Shown {
    node: NodeId,
    /// The start and each position that the moves played have led to.
    played: Vec<NodeId>,
    detour: Option<Detour>,
    /// A position that is being set up stands in front of the game's.
    sketch: Option<Step>,
}

/// An aside that is being shown, such as a possible mate.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Detour {
    first: NodeId,
    /// It plays itself until a player steps through it.
    next_step: Option<Instant>,
}

impl Shown {
    pub(crate) const fn node(&self) -> NodeId {
        self.node
    }

    pub(crate) fn sketch(&self) -> Option<Sketch> {
        self.sketch.map(|step| Sketch::of(step.board))
    }

    pub(super) fn set_sketch(&mut self, sketch: Option<Sketch>) {
        self.sketch = sketch.map(|sketch| Step::first(*sketch.board()));
    }

    /// The position after that many of the moves played.
    pub(crate) fn after_ply(&self, ply: usize) -> Option<NodeId> {
        self.played.get(ply).copied()
    }

    /// The position after the first move of the detour on show.
    pub(crate) fn detour_start(&self) -> Option<NodeId> {
        self.detour.map(|detour| detour.first)
    }

    pub(crate) const fn is_on_detour(&self) -> bool {
        self.detour.is_some()
    }

    /// Whether the game's own last position is on show.
    pub(crate) fn is_live(&self, game: &Game) -> bool {
        self.node == game.sheet.last && self.detour.is_none() && self.sketch.is_none()
    }

    /// Whether a move on the board would be tried from the position on show.
    pub(crate) fn takes_tries(&self, game: &Game) -> bool {
        game.is_open_to_study() && self.detour.is_none() && self.sketch.is_none()
    }

    /// What the people here ask for by making `chosen` on the board.
    pub(crate) fn request_for(&self, chosen: Move, game: &Game) -> GameRequest {
        if self.takes_tries(game) {
            Action::Edit(Edit::Try(self.node, chosen)).by(Asker::Table).answering(game.revision())
        } else {
            Action::Play(chosen).by(Asker::Table)
        }
    }

    pub(crate) fn is_in_variation(&self, game: &Game) -> bool {
        self.detour.is_none() && !self.is_played(game.sheet.tree.at(self.node))
    }

    fn is_played(&self, position: History) -> bool {
        self.after_ply(position.plies()) == Some(position.node)
    }

    /// Where the detour or the variation on show began, if one is.
    pub(crate) fn way_back(&self, game: &Game) -> Option<NodeId> {
        let (tree, last) = (&game.sheet.tree, game.sheet.history());
        if let Some(detour) = self.detour {
            return tree.parent(detour.first);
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

    pub(crate) fn previous(&self, game: &Game) -> Option<NodeId> {
        let is_at_start = self
            .detour
            .is_some_and(|detour| game.sheet.tree.parent(detour.first) == Some(self.node));
        game.sheet.tree.parent(self.node).filter(|_| !is_at_start)
    }

    /// The moves that were undone lie beyond the end, and are not shown.
    pub(crate) fn next(&self, game: &Game) -> Option<NodeId> {
        let tree = &game.sheet.tree;
        match self.detour {
            Some(detour) if tree.parent(detour.first) == Some(self.node) => Some(detour.first),
            None if self.node == game.sheet.last => None,
            _ => tree.next(self.node),
        }
    }

    pub(crate) fn first(&self, game: &Game) -> NodeId {
        self.detour.and_then(|detour| game.sheet.tree.parent(detour.first)).unwrap_or(NodeId::START)
    }

    pub(crate) fn last(&self, game: &Game) -> NodeId {
        match self.detour {
            Some(detour) => game.sheet.tree.end_of_line(detour.first),
            None if self.is_in_variation(game) => game.sheet.tree.end_of_line(self.node),
            None => game.sheet.last,
        }
    }

    /// Goes along the line on show, which may be a detour.
    pub(crate) fn step_to(&mut self, node: NodeId) {
        self.node = node;
        if let Some(detour) = &mut self.detour {
            detour.next_step = None;
        }
    }

    /// Goes to a position of the game itself.
    pub(crate) const fn jump_to(&mut self, node: NodeId) {
        (self.node, self.detour) = (node, None);
    }

    /// Plays out the aside that starts with the move to `first`.
    pub(crate) fn take_detour(&mut self, first: NodeId, game: &Game, now: Instant) {
        self.node = game.sheet.tree.parent(first).unwrap_or(first);
        self.detour = Some(Detour { first, next_step: Some(now + DETOUR_PACE) });
    }
}

/// The position on show, as every view reads it.
#[derive(SystemParam)]
pub(crate) struct OnShow<'w> {
    pub game: Res<'w, Game>,
    pub cursor: Res<'w, Shown>,
}

impl OnShow<'_> {
    pub(crate) fn history(&self) -> History<'_> {
        match &self.cursor.sketch {
            Some(step) => History::new(std::slice::from_ref(step), NodeId::START),
            None => self.game.sheet.tree.at(self.cursor.node),
        }
    }

    pub(crate) fn is_sketch(&self) -> bool {
        self.cursor.sketch.is_some()
    }

    /// A pause is no time to think, so it hides the pieces.
    pub(crate) fn is_hidden(&self) -> bool {
        self.game.paused && !self.is_sketch()
    }

    pub(crate) fn board(&self) -> &Board {
        self.history().board()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.cursor.is_live(&self.game)
    }
}

/// Someone who is looking back is left there when the other seat moves.
fn follow_game(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    now: Res<Now>,
    mut shown: ResMut<Shown>,
) {
    let was_looking_back = shown.played.last() != Some(&shown.node);
    let mut next = Shown { played: game.sheet.history().nodes(), ..*shown };
    let (events, mut is_revised) = (Vec::from_iter(events.read()), false);
    // The nodes of an earlier game mean nothing in this one.
    let start = events.iter().rposition(|event| matches!(event, GameEvent::Started));
    for &event in &events[start.unwrap_or(0)..] {
        is_revised |= event.is_revision();
        match *event {
            GameEvent::Started if game.mode == Mode::Replaying => next.jump_to(NodeId::START),
            GameEvent::Edited if next.detour.is_none() => {
                next.node = game.sheet.tree.nearest_linked(next.node)
            }
            GameEvent::Tried(node) => next.jump_to(node),
            GameEvent::Demonstrated(first) => next.take_detour(first, &game, now.0),
            _ if was_looking_back && game.is_move_from_elsewhere(event) => {}
            _ if event.is_revision() => next.jump_to(game.sheet.last),
            _ => {}
        }
    }
    if is_revised || next != *shown {
        *shown = next;
    }
}

fn play_detour(mut shown: ResMut<Shown>, game: Res<Game>, now: Res<Now>, mut alarm: ResMut<Alarm>) {
    let Some(Detour { first, next_step: Some(mut due) }) = shown.detour else { return };
    let Some(next) = shown.next(&game) else { return };
    if now.0 >= due {
        due = now.0 + DETOUR_PACE;
        (shown.node, shown.detour) = (next, Some(Detour { first, next_step: Some(due) }));
    }
    alarm.ring_by(due);
}
