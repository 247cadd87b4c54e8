//! The cursor in the game's tree: which position is on show. Moving it never changes the game.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{Game, GameEvent, game_revised},
    rules::{Board, History, NodeId},
    runtime::{Alarm, Now, Phase},
};

/// How long each position of a detour stays while it plays itself.
const DETOUR_PACE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>();
    app.add_systems(
        Update,
        (follow_game.run_if(game_revised), play_detour).chain().in_set(Phase::Show),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Shown {
    node: NodeId,
    /// The start and each position that the moves played have led to.
    played: Vec<NodeId>,
    detour: Option<Detour>,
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

    /// The position after that many of the moves played.
    pub(crate) fn after_ply(&self, ply: usize) -> Option<NodeId> {
        self.played.get(ply).copied()
    }

    pub(crate) const fn is_on_detour(&self) -> bool {
        self.detour.is_some()
    }

    /// Whether the game's own last position is on show.
    pub(crate) fn is_live(&self, game: &Game) -> bool {
        self.node == game.sheet.last && self.detour.is_none()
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
        self.detour.map_or(game.sheet.last, |detour| game.sheet.tree.end_of_line(detour.first))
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
        self.game.sheet.tree.at(self.cursor.node)
    }

    pub(crate) fn board(&self) -> &Board {
        self.history().board()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.cursor.is_live(&self.game)
    }
}

/// Someone who is looking back is left there when the other seat moves.
fn follow_game(mut events: MessageReader<GameEvent>, game: Res<Game>, mut shown: ResMut<Shown>) {
    let other_changes = events.read().filter(|event| !game.is_move_from_elsewhere(event)).count();
    let was_looking_back = shown.played.last() != Some(&shown.node);
    shown.played = game.sheet.history().backward().map(|position| position.node).collect();
    shown.played.reverse();
    if other_changes > 0 || !was_looking_back {
        shown.jump_to(game.sheet.last);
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
