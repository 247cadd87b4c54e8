//! Forsyth–Edwards Notation, with X-FEN and Shredder castling rights.

use std::fmt::Write;

use super::{
    fen_checks::{remaining_checks, take_checks},
    fen_fields::{fields, variant_in_link},
    fen_pockets::{pockets_text, split_pockets},
};
use crate::{
    rules::{
        Bitboard, Board, BoardDraft, CastlingSide, Color, InvalidPosition, Piece, PieceKind,
        Position, Variant,
    },
    text::excerpt,
};

/// Why a text is not a playable FEN. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError(pub(crate) FenFault);

/// A `String` is the start of the field at fault, and a rank counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FenFault {
    Empty,
    TooManyFields,
    RankCount(usize),
    RankLength(u8),
    NotAPiece(char, u8),
    Turn(String),
    Castling(String),
    EnPassant(String),
    HalfMoveCount(String),
    MoveNumber(String),
    Checks(String),
    /// It counts checks, and its game does not.
    ChecksOutOfPlace,
    Pocket(String),
    /// It has pockets, and its game does not.
    PocketsOutOfPlace,
    /// Its link names a game that we lack.
    UnknownVariant(String),
    /// Its link names this game, and another has been chosen.
    OtherVariant(Variant),
    InvalidPosition(InvalidPosition),
}

/// What had to be assumed or dropped to accept a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FenWarning {
    TurnAssumed(Color),
    NoCastlingAssumed,
    CastlingDropped(char),
    EnPassantDropped(Position),
    ReadAsChess960,
}

pub(crate) struct Fen {
    pub board: Board,
    pub warnings: Vec<FenWarning>,
}

impl Fen {
    pub(crate) fn parse(text: &str, variant: Variant, chess960: bool) -> Result<Self, FenError> {
        Self::read(text, variant, chess960, Board::validate).map_err(FenError)
    }

    /// For a FEN that comes with no word of its game. It is chess, unless the text itself tells.
    pub(crate) fn of_any_game(text: &str) -> Result<Self, FenError> {
        match Self::parse(text, Variant::Standard, false) {
            Err(FenError(FenFault::ChecksOutOfPlace)) => {
                Self::parse(text, Variant::ThreeCheck, false)
            }
            Err(FenError(FenFault::PocketsOutOfPlace)) => {
                Self::parse(text, Variant::Crazyhouse, false)
            }
            read @ Err(FenError(FenFault::RankCount(9))) => {
                Self::parse(text, Variant::Crazyhouse, false).or(read)
            }
            read => read,
        }
    }

    /// As [`Fen::parse`], but the position need not be legal.
    pub(crate) fn draft(text: &str, variant: Variant) -> Result<BoardDraft, FenError> {
        let fen = Self::read(text, variant, false, |_| Ok(())).map_err(FenError)?;
        Ok(BoardDraft::of(fen.board))
    }

    /// The game's usual start, which may be played by the castling rules of Chess960.
    pub(crate) fn start(variant: Variant, chess960: bool) -> Self {
        let mut array = Board::default();
        array.chess960 = chess960;
        Self { board: variant.start_from(array), warnings: Vec::new() }
    }

    /// Whether `text` is one line that opens with ranks, and so is meant as a FEN, good or bad.
    pub(crate) fn is_meant(text: &str) -> bool {
        let opens_with_ranks = |first: &String| {
            first.matches('/').count() > 2
                && first.starts_with(char::is_alphanumeric)
                && !first.contains([':', '.'])
        };
        let is_game = text.split_once(']').is_some_and(|(_, moves)| moves.contains(['.', '[']));
        !text.trim().contains('\n')
            && !is_game
            && fields(text).first().is_some_and(opens_with_ranks)
    }

    fn read(
        text: &str,
        variant: Variant,
        chess960: bool,
        validate: fn(&Board) -> Result<(), InvalidPosition>,
    ) -> Result<Self, FenFault> {
        let (variant, is_linked_as_chess960) = linked_variant(text, variant)?;
        let (mut fields, chess960) = (fields(text), chess960 || is_linked_as_chess960);
        let checks = take_checks(&mut fields)?;
        if checks.is_some() && !variant.rules().counts_checks() {
            return Err(FenFault::ChecksOutOfPlace);
        }
        let field = |index: usize| fields.get(index).map(String::as_str);
        let (ranks, pockets) = split_pockets(field(0).ok_or(FenFault::Empty)?, variant)?;
        let mut board = parse_placement(ranks)?;
        board.pockets = pockets;
        // The mark of a promoted man changes nothing in the other games.
        if !variant.has_pockets() {
            board.promoted = Bitboard::NONE;
        }
        if fields.len() > 6 {
            return Err(FenFault::TooManyFields);
        }
        (board.variant, board.chess960, board.checks) =
            (variant, chess960, checks.unwrap_or_default());
        board.quiet_plies = counter(field(4), FenFault::HalfMoveCount)?;
        board.move_number = counter::<u32>(field(5), FenFault::MoveNumber)?.max(1);

        let mut fen = Self { board, warnings: Vec::new() };
        fen.read_turn(field(1))?;
        validate(&fen.board).map_err(FenFault::InvalidPosition)?;
        match field(2) {
            Some(rights) => fen.read_castling(rights)?,
            None if variant.rules().has_castling() => {
                fen.warnings.push(FenWarning::NoCastlingAssumed)
            }
            None => {}
        }
        fen.read_en_passant(field(3).unwrap_or("-"))?;
        Ok(fen)
    }

    fn read_turn(&mut self, field: Option<&str>) -> Result<(), FenFault> {
        match field {
            Some("w" | "W") => self.board.turn = Color::White,
            Some("b" | "B") => self.board.turn = Color::Black,
            Some(other) => return Err(FenFault::Turn(excerpt(other))),
            None => {
                if self.board.validate() == Err(InvalidPosition::WaitingSideInCheck(Color::Black)) {
                    self.board.turn = Color::Black;
                }
                self.warnings.push(FenWarning::TurnAssumed(self.board.turn));
            }
        }
        Ok(())
    }

    fn read_castling(&mut self, field: &str) -> Result<(), FenFault> {
        if field == "-" {
            return Ok(());
        }
        if field.len() > 4
            || !field.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h'))
        {
            return Err(FenFault::Castling(excerpt(field)));
        }
        let board = &mut self.board;
        // Other programs write the letters even for a game that has no castling.
        if !board.variant.rules().has_castling() {
            return Ok(());
        }
        for letter in field.chars() {
            let color = color_of(letter);
            let king = board.king(color);
            let rooks = board.pieces(color, PieceKind::Rook) & Bitboard::rank(color.rank(0));
            let rook = match letter.to_ascii_lowercase() {
                'k' => CastlingSide::King.outermost(king, rooks),
                'q' => CastlingSide::Queen.outermost(king, rooks),
                file => {
                    board.chess960 = true;
                    (rooks & Bitboard::file(file as u8 - b'a')).first()
                }
            };
            match rook.filter(|&rook| {
                board.pieces(color, PieceKind::King).any()
                    && king.rank() == rook.rank()
                    && board.castling_rook(color, CastlingSide::toward(king, rook)).is_none()
            }) {
                Some(rook) => board.castling |= Bitboard::of(rook),
                None => self.warnings.push(FenWarning::CastlingDropped(letter)),
            }
        }
        if board.chess960 || board.castles_from_standard_squares() {
            return Ok(());
        }
        if board.castling.len() as usize == field.len() && board.castling_fits_chess960() {
            board.chess960 = true;
            self.warnings.push(FenWarning::ReadAsChess960);
        } else {
            self.drop_stale_rights();
        }
        Ok(())
    }

    /// Board editors often leave `KQkq` on, whatever has moved.
    fn drop_stale_rights(&mut self) {
        for color in Color::ALL {
            for side in CastlingSide::ALL {
                let Some(rook) = self.board.castling_rook(color, side) else { continue };
                if self.board.king(color).file() != 4 || rook != side.corner(color.rank(0)) {
                    let letter = self.board.castling_letter(color, side);
                    self.warnings.extend(letter.map(FenWarning::CastlingDropped));
                    self.board.castling ^= Bitboard::of(rook);
                }
            }
        }
    }

    fn read_en_passant(&mut self, field: &str) -> Result<(), FenFault> {
        if field == "-" {
            return Ok(());
        }
        let square =
            Position::from_name(field).ok_or_else(|| FenFault::EnPassant(excerpt(field)))?;
        if self.board.could_have_passed(square) {
            self.board.passed_square = Some(square);
        } else {
            self.warnings.push(FenWarning::EnPassantDropped(square));
        }
        Ok(())
    }
}

/// The game that `text` is for, and whether its link names Chess960. Standard chess is only a
/// default, on either side, so it gives way.
fn linked_variant(text: &str, chosen: Variant) -> Result<(Variant, bool), FenFault> {
    let Some(name) = variant_in_link(text) else { return Ok((chosen, false)) };
    match Variant::with_chess960(name) {
        None => Err(FenFault::UnknownVariant(excerpt(name))),
        Some((Variant::Standard, chess960)) => Ok((chosen, chess960)),
        Some((linked, chess960)) if chosen.is_standard() || chosen == linked => {
            Ok((linked, chess960))
        }
        Some((linked, _)) => Err(FenFault::OtherVariant(linked)),
    }
}

pub(super) const fn color_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

pub(super) const fn in_case_of(color: Color, letter: char) -> char {
    match color {
        Color::White => letter.to_ascii_uppercase(),
        Color::Black => letter.to_ascii_lowercase(),
    }
}

fn counter<T: std::str::FromStr + Default>(
    field: Option<&str>,
    fault: fn(String) -> FenFault,
) -> Result<T, FenFault> {
    match field {
        None | Some("-") => Ok(T::default()),
        Some(field) => field.parse().map_err(|_| fault(excerpt(field))),
    }
}

fn parse_placement(field: &str) -> Result<Board, FenFault> {
    let field =
        field.strip_suffix('/').filter(|rest| rest.matches('/').count() == 7).unwrap_or(field);
    let ranks = field.split('/').count();
    if ranks != 8 {
        return Err(FenFault::RankCount(ranks));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in (0..8).rev().zip(field.split('/')) {
        let wrong_length = || FenFault::RankLength(rank + 1);
        let mut file: u8 = 0;
        for letter in row.chars() {
            if letter == '~' {
                let square =
                    Position::new(file.wrapping_sub(1), rank).map_or(Bitboard::NONE, Bitboard::of);
                board.promoted |= square
                    & board.occupied()
                    & !(board.all(PieceKind::Pawn) | board.all(PieceKind::King));
                continue;
            }
            if let '1'..='8' = letter {
                file = file.saturating_add(letter as u8 - b'0');
                continue;
            }
            let kind = PieceKind::from_letter(letter.to_ascii_uppercase())
                .ok_or(FenFault::NotAPiece(letter, rank + 1))?;
            board.toggle(
                kind.of(color_of(letter)),
                Position::new(file, rank).ok_or_else(wrong_length)?,
            );
            file += 1;
        }
        if file != 8 {
            return Err(wrong_length());
        }
    }
    Ok(board)
}

impl Board {
    /// Reads a FEN, whose later fields may be missing. Castling rights and en passant squares that
    /// the pieces do not support are dropped.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        Fen::parse(text, Variant::Standard, false).map(|fen| fen.board)
    }

    /// Six fields, with X-FEN castling letters and an en passant square only if the capture is legal.
    pub fn fen(&self) -> String {
        let mut text = String::with_capacity(90);
        for rank in (0..8).rev() {
            let mut next_file = 0;
            for square in self.occupied() & !self.unknown() & Bitboard::rank(rank) {
                push_gap(&mut text, square.file() - next_file);
                text.extend(
                    self.piece(square)
                        .map(|Piece { color, kind }| in_case_of(color, kind.letter())),
                );
                text.extend(self.promoted.contains(square).then_some('~'));
                next_file = square.file() + 1;
            }
            push_gap(&mut text, 8 - next_file);
            text.extend((rank > 0).then_some('/'));
        }
        if self.variant.has_pockets() {
            text.push_str(&pockets_text(self.pockets));
        }
        text.push_str(if self.turn == Color::White { " w " } else { " b " });
        for color in Color::ALL {
            text.extend(
                CastlingSide::ALL
                    .into_iter()
                    .filter_map(|castling_side| self.castling_letter(color, castling_side)),
            );
        }
        if self.castling.is_empty() {
            text.push('-');
        }
        let mut en_passant =
            self.en_passant_square().map_or("-".into(), |square| square.to_string());
        if self.variant.rules().counts_checks() {
            en_passant = format!("{en_passant} {}", remaining_checks(self.checks));
        }
        // Writing to a string cannot fail.
        let _ = write!(text, " {en_passant} {} {}", self.quiet_plies, self.move_number);
        text
    }

    fn castling_letter(&self, color: Color, castling_side: CastlingSide) -> Option<char> {
        let rook = self.castling_rook(color, castling_side)?;
        let outermost =
            castling_side.outermost(self.king(color), self.pieces(color, PieceKind::Rook));
        let letter = match castling_side {
            _ if outermost != Some(rook) => rook.file_letter(),
            CastlingSide::King => 'k',
            CastlingSide::Queen => 'q',
        };
        Some(in_case_of(color, letter))
    }
}

fn push_gap(text: &mut String, empty_squares: u8) {
    if empty_squares > 0 {
        text.push(char::from(b'0' + empty_squares));
    }
}
