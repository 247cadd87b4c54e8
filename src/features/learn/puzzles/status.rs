//! What is said and drawn during a puzzle.

use bevy::prelude::*;

use super::solving::{PuzzleSet, Solving};
use crate::{
    analysis::puzzles::Stage,
    board::{AddArrows, Arrow, ViewedPosition, danger_arrows, puzzle_hint_arrow},
    features::learn::learner::Learner,
    i18n::{puzzles, say},
    ui::{AddStatus, Priority, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_status(Priority::Exercise, status).add_arrows("puzzle", arrows);
}

fn status(
    viewed: ViewedPosition,
    solving: Res<Solving>,
    set: Res<PuzzleSet>,
    learner: Learner,
) -> Option<Status> {
    let state = Option::as_ref(&solving).filter(|_| viewed.is_live())?;
    let (puzzle, plies) = (state.attempt.puzzle, viewed.history().plies());
    let status = match state.stage {
        Stage::Reply(_) | Stage::Asking(_) => {
            let (headline, detail) = puzzles::task(puzzle, plies, state.attempt.hint(state.stage));
            Status::plain(headline, detail)
        }
        Stage::Wrong(_) => Status::warning(
            say!("not-quite"),
            state.refutation.as_ref().map(puzzles::refutation).unwrap_or_default(),
        ),
        Stage::Solved if set.is_done() => {
            let solved = set.0.iter().filter(|&&is_solved| is_solved).count();
            let summary = say!("set-summary", solved = solved, all = PuzzleSet::LENGTH);
            let missed =
                if solved < PuzzleSet::LENGTH { say!("set-missed") } else { String::new() };
            Status::result(
                summary,
                format!("{}\n{missed}", puzzles::solved(puzzle, &viewed.history().moves()))
                    .trim_end()
                    .into(),
            )
        }
        Stage::Solved => {
            let done = say!("done-of", done = set.0.len(), all = PuzzleSet::LENGTH);
            Status::result(
                say!("puzzle-solved"),
                format!("{}\n{done}", puzzles::solved(puzzle, &viewed.history().moves())),
            )
        }
    };
    Some(Status {
        aside: puzzles::rating(learner.learning().rating, state.rating_change),
        ..status
    })
}

fn arrows(viewed: ViewedPosition, solving: Res<Solving>) -> Vec<Arrow> {
    let Some(state) = Option::as_ref(&solving).filter(|_| viewed.is_live()) else {
        return Vec::new();
    };
    match &state.refutation {
        Some(refutation) => danger_arrows(&refutation.reason, &refutation.line.moves),
        None => Vec::from_iter(state.attempt.hint(state.stage).and_then(puzzle_hint_arrow)),
    }
}
