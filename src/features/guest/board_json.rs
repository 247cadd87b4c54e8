//! A position as a page is sent it: the squares, the moves to choose from, and what is drawn over them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    board::{Arrow, Explanation, Figure, dangers},
    i18n::{players, say},
    record::Setup,
    rules::{Bitboard, Board, Color, History, Move, Piece, Position},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Square {
    piece: Option<String>,
    label: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fog: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Choice"))]
struct MoveChoice {
    /// For a drop, the man in the pocket, as `white-knight`.
    from: String,
    to: String,
    /// The rook's square in castling, on which the king may be dropped too.
    rook: Option<String>,
    /// Where a castling king ends up, if going there can mean nothing else.
    king: Option<String>,
    #[serde(skip)]
    piece: Piece,
    uci: String,
    capture: bool,
    /// The squares that it would blow up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blast: Vec<String>,
    /// What a pawn becomes.
    promotion: Option<Square>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Figure"))]
pub(crate) struct FigureJson {
    /// A colour's letter, as in PGN.
    brush: char,
    #[cfg_attr(test, ts(type = r#""arrow" | "guard" | "circle" | "cross""#))]
    shape: &'static str,
    from: String,
    to: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BoardJson {
    squares: BTreeMap<String, Square>,
    /// The reader's legal moves, or else the premoves that they may set.
    choices: Vec<MoveChoice>,
    may_move: bool,
    last: Vec<String>,
    check: Option<String>,
    pub figures: Vec<FigureJson>,
    /// The last move in words, for a screen reader.
    announcement: String,
}

impl BoardJson {
    /// `player` is the side whose men the reader may pick up.
    pub(crate) fn of(
        history: History,
        setup: &Setup,
        fog: Bitboard,
        player: Option<Color>,
    ) -> Self {
        let board = history.board();
        Self {
            squares: Position::all()
                .map(|at| (name(at), square(at, board.piece(at), fog)))
                .collect(),
            choices: player.map_or(Vec::new(), |side| choices(board, side)),
            may_move: player == Some(board.turn),
            last: history.last_squares().into_iter().map(name).collect(),
            check: board.in_check().then(|| name(board.king(board.turn))),
            figures: figures(board, Explanation::None),
            announcement: players::last_move(setup, history),
        }
    }

    /// Leaves only the moves of the men that `may_move` allows, and none to be made now unless `is_open`.
    pub(super) fn restrict(&mut self, is_open: bool, may_move: impl Fn(Piece) -> bool) {
        self.choices.retain(|choice| may_move(choice.piece));
        self.may_move &= is_open && !self.choices.is_empty();
    }

    /// Has a screen reader say that these squares have a star.
    pub(crate) fn name_stars(&mut self, stars: Bitboard) {
        for star in stars {
            self.squares.entry(name(star)).and_modify(|square| {
                square.label = say!("square-with-star", square = square.label.as_str());
            });
        }
    }

    pub(super) fn emptied(self) -> Self {
        let squares =
            Position::all().map(|at| (name(at), square(at, None, Bitboard::NONE))).collect();
        Self {
            squares,
            choices: Vec::new(),
            last: Vec::new(),
            check: None,
            figures: Vec::new(),
            ..self
        }
    }
}

pub(super) fn name(square: Position) -> String {
    square.to_string()
}

pub(super) fn names(squares: Bitboard) -> Vec<String> {
    squares.into_iter().map(name).collect()
}

pub(super) fn square(at: Position, piece: Option<Piece>, fog: Bitboard) -> Square {
    let label =
        if fog.contains(at) { players::square_in_fog(at) } else { players::square(at, piece) };
    Square { piece: piece.map(Piece::key), label, fog: fog.contains(at) }
}

fn choices(board: &Board, side: Color) -> Vec<MoveChoice> {
    let mut moves: Vec<Move> = if board.turn == side {
        board.legal_moves()
    } else {
        let drops = board.pockets[side].men().flat_map(|(kind, _)| board.premove_drops(kind));
        board.side(side).into_iter().flat_map(|from| board.premoves(from)).chain(drops).collect()
    };
    moves.sort_by_key(|chosen| {
        board.variant.rules().promotions().iter().position(|&kind| chosen.promotion() == Some(kind))
    });
    let choice = |chosen: Move| MoveChoice {
        from: if chosen.is_drop() { chosen.kind.of(side).key() } else { name(chosen.from) },
        to: name(board.aim(chosen)),
        rook: chosen.castling_side().map(|_| name(chosen.to)),
        king: Some(chosen.destination())
            .filter(|&to| chosen.castling_side().is_some() && chosen.from.distance(to) > 1)
            .map(name),
        piece: chosen.kind.of(side),
        uci: board.uci(chosen),
        blast: names(board.variant.rules().blast(board, chosen)),
        capture: board.piece(board.aim(chosen)).is_some()
            || board.turn == side && board.is_capture(chosen),
        promotion: chosen.promotion().map(|kind| Square {
            piece: Some(kind.of(side).key()),
            label: say!("piece", kind = kind.key()),
            fog: false,
        }),
    };
    moves.into_iter().map(choice).collect()
}

pub(super) fn figures(board: &Board, explanation: Explanation) -> Vec<FigureJson> {
    dangers(board, explanation).into_iter().map(Figure::red).map(FigureJson::of).collect()
}

impl FigureJson {
    pub(crate) fn of(Arrow { figure, brush }: Arrow) -> Self {
        let (shape, from, to) = match figure {
            Figure::Arrow(from, to) => ("arrow", from, to),
            Figure::Guard(from, to) => ("guard", from, to),
            Figure::Circle(square) => ("circle", square, square),
            Figure::Cross(square) => ("cross", square, square),
        };
        Self { brush, shape, from: name(from), to: name(to) }
    }
}
