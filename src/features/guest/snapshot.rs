//! All that a page shows, so that it needs no rules and no earlier message.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::{
    ending::EndingJson,
    phones::Role,
    shared_table::PageView,
    status::{Button, PageStatus, buttons},
};
use crate::{
    board::{Arrow, Explanation, Figure, dangers},
    game::Cue,
    i18n::{players, say, variants},
    record::Setup,
    rules::{Bitboard, Board, Color, History, Move, Piece, PieceKind, Pocket, Position, Refusal},
    theme::{FOG, GOAL, PLAYER_PAINTS, Palette, hex},
    ui::Status,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Snapshot {
    side: Option<Color>,
    #[serde(flatten)]
    board: BoardJson,
    variant: &'static str,
    /// The squares to be reached, and those of the last move's explosion.
    goal: Vec<String>,
    blast: Vec<String>,
    moves: Vec<String>,
    white: Card,
    black: Card,
    status: PageStatus,
    buttons: Vec<Button>,
    paused: bool,
    ending: Option<EndingJson>,
    cue: Option<&'static str>,
    colors: BTreeMap<&'static str, String>,
}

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
struct Card {
    name: String,
    has_name: bool,
    /// The person's own colour, if they have a name.
    tint: Option<String>,
    score: String,
    #[serde(flatten)]
    tally: Tally,
    clock: Option<Clock>,
}

/// What a player's card says of one position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Tally {
    lead: u32,
    /// In words; empty unless the game counts them.
    checks: String,
    /// Each kind of man, whether held or not; empty unless the game has pockets.
    pocket: Vec<PocketMen>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PocketMen {
    piece: String,
    count: u8,
    label: String,
}

impl PocketMen {
    pub(crate) fn of(board: &Board, color: Color) -> Vec<Self> {
        let men = |kind: PieceKind| {
            let (piece, count) = (kind.of(color), board.pockets[color].count(kind));
            Self { piece: piece.key(), count, label: players::in_pocket(piece, count) }
        };
        Pocket::KINDS.into_iter().filter(|_| board.variant.has_pockets()).map(men).collect()
    }
}

impl Tally {
    pub(super) fn of(board: &Board, color: Color) -> Self {
        Self {
            lead: board.shown_lead(color),
            checks: variants::checks_given(board, color),
            pocket: PocketMen::of(board, color),
        }
    }
}

/// In milliseconds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Clock {
    left: u128,
    /// What is still to pass before it counts.
    delay: u128,
    low: u128,
    running: bool,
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

    /// Has a screen reader say that these squares have a star.
    pub(crate) fn name_stars(&mut self, stars: Bitboard) {
        for star in stars {
            self.squares.entry(name(star)).and_modify(|square| {
                square.label = say!("square-with-star", square = square.label.as_str());
            });
        }
    }

    fn emptied(self) -> Self {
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

/// A move that a page would like explained. With no `to`, it asks why the piece cannot move at all.
#[derive(Deserialize)]
pub(crate) struct Attempt {
    from: String,
    to: Option<String>,
}

impl Attempt {
    pub(super) fn drop(&self) -> Option<(Piece, Position)> {
        Piece::all()
            .find(|piece| piece.key() == self.from)
            .zip(Position::from_name(self.to.as_ref()?))
    }

    pub(crate) fn squares(&self) -> Result<(Position, Option<Position>), StatusCode> {
        let square = |name: &str| Position::from_name(name).ok_or(StatusCode::UNPROCESSABLE_ENTITY);
        Ok((square(&self.from)?, self.to.as_deref().map(square).transpose()?))
    }
}

/// Why a move cannot be made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct IllegalMoveReply {
    status: PageStatus,
    figures: Vec<FigureJson>,
}

impl Snapshot {
    /// `side` is the reader's, unless they only watch.
    pub(super) fn of(
        host: &PageView,
        side: Option<Color>,
        role: Option<Role>,
        more_buttons: &[Button],
    ) -> Self {
        let (sheet, is_paused) = (&host.game.sheet, host.game.paused);
        let (history, variant) = (sheet.history(), sheet.board().variant);
        let player = side.filter(|_| !sheet.is_over() && role != Some(Role::Brain));
        let mut board = BoardJson::of(history, &sheet.setup, sheet.tree.fog(history.node), player);
        board.choices.retain(|choice| host.game.may_move(choice.piece));
        board.may_move &= host.game.accepts_moves_from_seats() && !board.choices.is_empty();
        let last = history.last_move().filter(|_| !is_paused);
        let palette = Palette::of(host.setting.theme);
        let colors = [
            ("light", palette.square(Color::White)),
            ("dark", palette.square(Color::Black)),
            ("selection", palette.selection),
            ("last", palette.last_move),
            ("fog", FOG),
            ("goal", GOAL),
        ];
        let own_buttons = side
            .filter(|_| role != Some(Role::Voter))
            .into_iter()
            .flat_map(|side| buttons(host, side));
        Self {
            side,
            // As in the window, a pause is no time to think.
            board: if is_paused { board.emptied() } else { board },
            variant: variant.key(),
            goal: names(variant.rules().goal()),
            blast: last
                .map_or(Vec::new(), |(before, made)| names(variant.rules().blast(before, made))),
            moves: move_list(host),
            white: card(host, Color::White),
            black: card(host, Color::Black),
            status: PageStatus::of(host, side),
            buttons: own_buttons.chain(more_buttons.iter().cloned()).collect(),
            paused: host.game.paused,
            ending: EndingJson::of(host),
            cue: host.cue.map(Cue::key),
            colors: colors.into_iter().map(|(part, paint)| (part, hex(paint))).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Partner"))]
pub(super) struct PartnerJson {
    /// By square.
    men: BTreeMap<String, String>,
    last: Vec<String>,
    white: Card,
    black: Card,
}

impl PartnerJson {
    pub(super) fn of(view: &PageView) -> Self {
        let (game, is_shown) = (&view.game, !view.game.paused);
        let man = |at| Some((name(at), game.board().piece(at).filter(|_| is_shown)?.key()));
        Self {
            men: Position::all().filter_map(man).collect(),
            last: game
                .sheet
                .history()
                .last_squares()
                .into_iter()
                .filter(|_| is_shown)
                .map(name)
                .collect(),
            white: card(view, Color::White),
            black: card(view, Color::Black),
        }
    }
}

/// The moves played, each of White's with its number.
fn move_list(host: &PageView) -> Vec<String> {
    let word = |position: History| {
        let (board, made) = position.last_move()?;
        let is_numbered = board.turn == Color::White || position.plies() == 1;
        if is_numbered { position.spelt_move() } else { Some(board.spell(made)) }
    };
    let mut words: Vec<_> = host.game.sheet.history().backward().filter_map(word).collect();
    words.reverse();
    words
}

impl IllegalMoveReply {
    pub(super) fn of(host: &PageView, from: Position, to: Option<Position>) -> Option<Self> {
        Self::at(host.game.sheet.history(), from, to)
            .filter(|_| host.setting.explains && !host.game.paused)
    }

    /// With no `to`, it says why the piece cannot move at all, if that is so.
    pub(crate) fn at(history: History, from: Position, to: Option<Position>) -> Option<Self> {
        let refusal = match to {
            Some(to) => history.refusal(from, to),
            None => history.board().immobility(from),
        }?;
        Some(Self::new(history.board(), refusal))
    }

    pub(super) fn new(board: &Board, refusal: Refusal) -> Self {
        let figures = figures(board, Explanation::Refused(refusal));
        Self { status: Status::of_refusal(refusal).into(), figures }
    }
}

pub(super) fn name(square: Position) -> String {
    square.to_string()
}

fn names(squares: Bitboard) -> Vec<String> {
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

fn card(host: &PageView, color: Color) -> Card {
    let (sheet, move_elapsed) = (&host.game.sheet, host.move_elapsed());
    let (seat, control) = (&sheet.setup.seats[color], sheet.setup.clocks[color].as_ref());
    let clock = control.zip(sheet.time_left(color, move_elapsed)).map(|(control, left)| Clock {
        left: left.as_millis(),
        delay: control.delay(sheet.moves_made()).saturating_sub(move_elapsed).as_millis(),
        low: control.low_time().as_millis(),
        running: host.game.running_clock() == Some(color),
    });
    let score = host.setting.score.map(|score| {
        players::card_score(
            &sheet.setup,
            score.half_points_tonight[color],
            score.half_points[color],
        )
    });
    Card {
        name: players::full_name(seat, color),
        has_name: !seat.name.is_empty(),
        tint: host.setting.tints[color]
            .and_then(|it| PLAYER_PAINTS.get(usize::from(it)))
            .map(|&it| hex(it)),
        score: score.unwrap_or_default(),
        tally: Tally::of(sheet.board(), color),
        clock,
    }
}
