//! Going from one mistake to the next: both players', or only one's.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{retry::Retry, summary::ReviewSummary};
use crate::{
    analysis::Mark,
    board::{ViewCursor, ViewedPosition, WithheldAnswers},
    game::position_changed,
    platform::Phase,
    rules::{Color, NodeId},
};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut only: ResMut<OnlyMistakesOf>| only.0 = None;
    app.init_resource::<OnlyMistakesOf>()
        .add_systems(Update, forget.run_if(position_changed).in_set(Phase::Follow));
}

#[derive(Resource, Default)]
pub(super) struct OnlyMistakesOf(pub Option<Color>);

#[derive(SystemParam)]
pub(super) struct Tour<'w> {
    pub viewed: ViewedPosition<'w>,
    pub summary: Res<'w, ReviewSummary>,
    pub retry: Res<'w, Retry>,
    pub withheld: Res<'w, WithheldAnswers>,
    pub only: Res<'w, OnlyMistakesOf>,
}

impl Tour<'_> {
    /// A player's inaccuracies count only if they have nothing worse.
    pub(super) fn stops_of(&self, mover: Option<Color>) -> Vec<NodeId> {
        let highlights = self
            .summary
            .highlights
            .as_ref()
            .filter(|it| mover.is_none_or(|mover| mover == it.beginner));
        if let Some(highlights) = highlights {
            return highlights.mistakes.clone();
        }
        let marks = self.summary.marks_of(&self.viewed.game, mover);
        let worst = marks.iter().map(|&(_, mark)| mark).max().unwrap_or(Mark::Mistake);
        let least = worst.clamp(Mark::Inaccuracy, Mark::Mistake);
        marks.into_iter().filter(|&(_, mark)| mark >= least).map(|(node, _)| node).collect()
    }

    /// After the last mistake comes the end of the game, with what to take away, and then the first.
    pub(super) fn next(&self) -> Option<NodeId> {
        let (ViewedPosition { game, cursor }, stops) = (&self.viewed, self.stops_of(self.only.0));
        let here = self.retry.mistake.or(cursor.way_back(game)).unwrap_or(cursor.node());
        let (ply, &first) = (|node| game.sheet.tree.at(node).plies(), stops.first()?);
        Some(
            stops
                .into_iter()
                .chain([game.sheet.last])
                .find(|&node| ply(node) > ply(here))
                .unwrap_or(first),
        )
    }
}

/// Goes to a position of the game, with `retry` in place of any that was under way.
pub(super) fn go_to(commands: &mut Commands, node: Option<NodeId>, retry: Retry) {
    commands.insert_resource(retry);
    if let Some(node) = node {
        commands.queue(move |world: &mut World| world.resource_mut::<ViewCursor>().jump_to(node));
    }
}
