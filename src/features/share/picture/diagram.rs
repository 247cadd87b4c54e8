//! All that one picture shows.

use crate::{
    i18n::players,
    record::Scoresheet,
    rules::{Bitboard, Board, ByColor, Color, NodeId, Position},
    storage::{BoardTheme, PieceSet},
    text::shorten,
};

/// A file can ask for any number of arrows.
const MAX_STROKES: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub theme: BoardTheme,
    pub pieces: PieceSet,
    pub below: Color,
}

#[derive(Clone)]
pub(crate) struct Diagram {
    pub style: Style,
    pub board: Board,
    pub fog: Bitboard,
    pub last_squares: Vec<Position>,
    /// Each with its colour's letter, as in a file. A circle starts and ends on its square.
    pub strokes: Vec<(char, Position, Position)>,
    /// With names there is a strip above the board and one below.
    pub names: Option<ByColor<String>>,
    /// At the end of the lower strip.
    pub caption: String,
}

impl Diagram {
    /// The position at `node`, with the names if the game has any.
    pub(crate) fn of(sheet: &Scoresheet, node: NodeId, style: Style) -> Self {
        let (history, seats) = (sheet.tree.at(node), &sheet.setup.seats);
        let is_named = |color: Color| !seats[color].name.is_empty() || !seats[color].is_person();
        let letters = if history.board().variant.has_pockets() { 12 } else { 26 };
        let name = |color| shorten(&players::full_name(&seats[color], color), letters);
        let score = sheet.score().filter(|_| node == sheet.last).map(players::score);
        let caption = history.numbered_move().into_iter().chain(score.map(Into::into));
        Self {
            style,
            board: *history.board(),
            fog: sheet.tree.fog(node),
            last_squares: history.last_squares(),
            strokes: sheet.tree.notes(node).strokes().take(MAX_STROKES).collect(),
            names: (history.board().variant.has_pockets() || Color::ALL.into_iter().any(is_named))
                .then(|| ByColor::from_fn(name)),
            caption: caption.collect::<Vec<_>>().join(" · "),
        }
    }
}
