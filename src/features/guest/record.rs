//! The game so far, for a page that looks back: each position, with what the review says of it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    board_json::{FigureJson, Square, figures, name, square},
    ending::Badge,
    shared_table::PageView,
    snapshot::Tally,
};
use crate::{
    analysis::{Highlights, ReviewNote, mark_at, restate, turning_point},
    board::{Explanation, verdict_arrows},
    i18n::{players, review, say},
    notation::pgn::sign_of,
    record::Scoresheet,
    rules::{ByColor, Color, History, NodeId, Position},
    theme::{hex, mark_paint},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ply {
    /// Those that differ from the position before. The first has them all.
    squares: BTreeMap<String, Square>,
    last: Vec<String>,
    check: Option<String>,
    figures: Vec<FigureJson>,
    headline: String,
    /// The review's sentence.
    detail: String,
    mark: Option<Badge>,
    is_fault: bool,
    white: Tally,
    black: Tally,
}

pub(super) fn plies(host: &PageView) -> Vec<Ply> {
    let sheet = &host.game.sheet;
    let nodes = sheet.history().nodes();
    let turn = turning_point(
        &sheet.tree,
        nodes.iter().filter_map(|&it| Some((it, mark_at(&sheet.tree, it)?))),
    );
    let highlights = Highlights::of(sheet);
    let ply = |node| {
        let ply = Ply::of(sheet, sheet.tree.at(node), turn);
        Ply {
            is_fault: highlights.as_ref().map_or(ply.is_fault, |it| it.mistakes.contains(&node)),
            ..ply
        }
    };
    nodes.into_iter().map(ply).collect()
}

impl Ply {
    fn of(sheet: &Scoresheet, history: History, turning_point: Option<NodeId>) -> Self {
        let (board, node, last) = (history.board(), history.node, history.last_move());
        let fog = sheet.tree.fog(node);
        let earlier =
            history.before().map(|before| (before.board(), sheet.tree.fog(before.node) ^ fog));
        let has_changed = |&at: &Position| {
            earlier.is_none_or(|(before, drift)| {
                before.piece(at) != board.piece(at) || drift.contains(at)
            })
        };
        let mark = ReviewNote::at(&sheet.tree, node).map(|note| note.mark);
        let names = ByColor::from_fn(|color| players::name(&sheet.setup, color));
        let told = mark.and_then(|_| {
            restate(&sheet.tree, node, |it| {
                (review::verdict(it, &names, turning_point == Some(node)), verdict_arrows(it, true))
            })
        });
        let (detail, arrows) = told.unwrap_or_default();
        let mut figures = figures(board, Explanation::None);
        figures.extend(arrows.into_iter().map(FigureJson::of));
        Self {
            squares: Position::all()
                .filter(has_changed)
                .map(|at| (name(at), square(at, board.piece(at), fog)))
                .collect(),
            last: history.last_squares().into_iter().map(name).collect(),
            check: board.in_check().then(|| name(board.king(board.turn))),
            figures,
            headline: match (history.spelt_move(), mark) {
                (Some(made), Some(mark)) => say!("marked-move", made = made, mark = mark.key()),
                (Some(made), None) => say!("after-move", made = made),
                (None, _) => say!("starting-position"),
            },
            detail,
            mark: mark.zip(last).and_then(|(mark, (_, made))| {
                Some(Badge {
                    square: name(made.destination()),
                    sign: sign_of(mark.glyph())?,
                    color: hex(mark_paint(mark.glyph())?.dark),
                })
            }),
            is_fault: mark.is_some_and(|mark| mark.is_fault()),
            white: Tally::of(board, Color::White),
            black: Tally::of(board, Color::Black),
        }
    }
}

/// Without Offhand's own tags, one of which can hold a path on the host's computer.
/// There is none while the game is in the fog.
pub(super) fn pgn(view: &PageView) -> Option<String> {
    let mut game = (!view.game.is_in_fog()).then(|| view.game.sheet.to_pgn())?;
    let own = Vec::from_iter(
        game.tags.iter().map(|(name, _)| name.to_owned()).filter(|it| it.starts_with("Offhand")),
    );
    own.iter().for_each(|name| game.tags.remove(name));
    Some(view.game.sheet.export(&game))
}
