//! What the status card says of a drill.

use bevy::prelude::*;

use super::{judge::DrillVerdict, progress::DrillProgress};
use crate::{
    board::ViewedPosition,
    features::{coach::Hint, learn::learner::Learner},
    game::Table,
    i18n::{drills, endings, say},
    record::{Drill, Goal},
    rules::{Move, NodeId, Outcome},
    ui::{AddStatus, Priority, Remarks, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_status(Priority::Exercise, status);
}

/// `None` unless a drill's last position is on show.
fn status(
    viewed: ViewedPosition,
    progress: Res<DrillProgress>,
    learner: Learner,
    remarks: Res<Remarks>,
    hint: Option<Res<Hint>>,
) -> Option<Status> {
    let game = &*viewed.game;
    let drill = game.setup().drill().filter(|_| viewed.is_live())?;
    Some(match progress.0 {
        None => {
            let tip = if hint.is_some_and(|hint| hint.best().is_some()) {
                drills::tip(drill)
            } else {
                String::new()
            };
            let sentences = [drills::goal(drill), tip, remarks.text()];
            let detail =
                Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty())).join(" ");
            Status::plain(drills::title(drill), detail)
        }
        Some((_, DrillVerdict::Reached)) => {
            let moves = progress.moves(game);
            let detail = match learner.bests().get(&drill.key) {
                Some(&best) => say!("drill-moves", moves = moves, best = best),
                None => String::new(),
            };
            Status::result(say!("drill-reached"), detail)
        }
        Some((node, DrillVerdict::Slipped(reply))) => {
            Status::warning(say!("drill-slipped"), how(game, drill, node, reply))
        }
    })
}

fn how(game: &Table, drill: &Drill, node: NodeId, reply: Option<Move>) -> String {
    let (sheet, history) = (&game.sheet, game.sheet.tree.at(node));
    let (Some(reply), Some(made)) = (reply, history.spelt_move()) else {
        let outcome = sheet.outcome().or(history.claim().map(Outcome::draw));
        return outcome
            .map(|outcome| endings::reason(outcome, history, &sheet.setup))
            .unwrap_or_default();
    };
    let (taken, reply) = (history.board().captured_by(reply), history.board().spell(reply));
    match (drill.goal, taken) {
        (Goal::MateIn(moves), _) => say!("slip-no-mate", made = made, reply = reply, moves = moves),
        (Goal::Hold(_), _) => say!("slip-lost", made = made, reply = reply),
        (Goal::Improve { .. }, _) => say!("retry-poor-detail", made = made, reply = reply),
        (_, Some(kind)) => {
            say!(
                "slip-taken",
                made = made,
                reply = reply,
                taken = say!("piece-taken", kind = kind.key())
            )
        }
        (_, None) => say!("slip-drawn", made = made, reply = reply),
    }
}
