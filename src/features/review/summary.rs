//! What the review of the game on the board adds up to.

use bevy::prelude::*;

use crate::{
    analysis::{Highlights, Lesson, Mark, mark_at, turning_point, value_at},
    game::{Table, View, game_changed},
    rules::{ByColor, Color, NodeId},
    ui::UiPhase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReviewSummary>();
    app.add_systems(Update, summarise.run_if(game_changed).in_set(UiPhase::Derive));
}

#[derive(Resource, Default)]
pub(super) struct ReviewSummary {
    /// White's winning chances after each move of the game, where they are known.
    pub chances: Vec<Option<f32>>,
    /// The marked moves of the game, in order.
    pub marks: Vec<(NodeId, Mark)>,
    pub highlights: Option<Highlights>,
    pub turning_point: Option<NodeId>,
    pub lessons: ByColor<Option<Lesson>>,
}

impl ReviewSummary {
    pub(super) fn has_values(&self) -> bool {
        self.chances.iter().flatten().nth(1).is_some()
    }

    /// The marks of one side's moves, or of both sides'.
    pub(super) fn marks_of(&self, game: &Table, mover: Option<Color>) -> Vec<(NodeId, Mark)> {
        let is_theirs =
            |&(node, _): &(NodeId, Mark)| mover != Some(game.sheet.tree.at(node).board().turn);
        self.marks.iter().copied().filter(is_theirs).collect()
    }

    pub(super) fn is_complete(&self, game: &Table) -> bool {
        game.is_reviewed() && self.chances.iter().all(Option::is_some)
    }
}

fn summarise(game: Res<View>, mut summary: ResMut<ReviewSummary>) {
    let tree = &game.sheet.tree;
    let plies = if game.is_analysable() { game.sheet.history().plies() } else { 0 };
    let moves = || tree.line_after(NodeId::START).take(plies);
    summary.chances =
        moves().map(|node| value_at(tree, node).map(|value| value.chances())).collect();
    summary.marks = moves().filter_map(|node| Some((node, mark_at(tree, node)?))).collect();
    summary.turning_point = turning_point(tree, summary.marks.iter().copied());
    summary.highlights = game.is_reviewed().then(|| Highlights::of(&game.sheet)).flatten();
    summary.lessons =
        ByColor::from_fn(|color| Lesson::of(tree, &summary.marks_of(&game, Some(color))));
}
