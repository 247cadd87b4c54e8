//! Forsyth–Edwards Notation, with X-FEN and Shredder castling rights.

use std::fmt::Write;

use super::plain_text::{excerpt, is_dash};
use crate::rules::{Board, Color, Impossible, Piece, PieceKind, Position, Squares, Wing};

/// Why a text is not a playable FEN. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(String);

/// A FEN that was accepted, and what had to be assumed or dropped to accept it.
pub(crate) struct Fen {
    pub board: Board,
    pub warnings: Vec<String>,
}

impl Fen {
    pub(crate) fn parse(text: &str, chess960: bool) -> Result<Self, FenError> {
        Self::parse_fields(text, chess960).map_err(FenError)
    }

    fn parse_fields(text: &str, chess960: bool) -> Result<Self, String> {
        let fields: Vec<_> =
            text.trim_start_matches('\u{feff}').split_whitespace().take(7).collect();
        let &[placement, turn, castling, en_passant, ref counters @ ..] = fields.as_slice() else {
            return Err(
                "a FEN needs at least four fields: pieces, turn, castling and en passant".into()
            );
        };
        if counters.len() > 2 {
            return Err("a FEN has at most six fields".into());
        }

        let mut board = parse_placement(placement)?;
        board.chess960 = chess960;
        board.turn = match turn {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(format!("the side to move is \"{}\", not w or b", excerpt(turn))),
        };
        board.quiet_plies = counter(counters.first(), "half-move count")?;
        board.move_number = counter::<u32>(counters.get(1), "move number")?.max(1);
        board.validate().map_err(describe)?;

        let mut fen = Self { board, warnings: Vec::new() };
        fen.read_castling(castling)?;
        fen.read_en_passant(en_passant)?;
        Ok(fen)
    }

    fn read_castling(&mut self, field: &str) -> Result<(), String> {
        if is_none(field) {
            return Ok(());
        }
        if field.len() > 4
            || !field.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h'))
        {
            return Err(format!(
                "the castling rights \"{}\" are not KQkq, file letters or -",
                excerpt(field)
            ));
        }
        let board = &mut self.board;
        for letter in field.chars() {
            let color = color_of(letter);
            let king = board.king(color);
            let rooks = board.pieces(color, PieceKind::Rook) & Squares::rank(color.rank(0));
            let rook = match letter.to_ascii_lowercase() {
                'k' => Wing::King.outermost(king, rooks),
                'q' => Wing::Queen.outermost(king, rooks),
                file => {
                    board.chess960 = true;
                    (rooks & Squares::file(file as u8 - b'a')).first()
                }
            };
            match rook.filter(|&rook| {
                king.rank() == rook.rank()
                    && board.castling_rook(color, Wing::toward(king, rook)).is_none()
            }) {
                Some(rook) => board.castling |= Squares::of(rook),
                None => self.warnings.push(format!(
                    "the castling right {letter} was dropped: the king and rooks do not support it"
                )),
            }
        }
        if !board.chess960 && !board.castles_from_standard_squares() {
            board.chess960 = true;
            self.warnings.push(
                "read as Chess960: a king or rook that may castle is off its standard square"
                    .into(),
            );
        }
        Ok(())
    }

    fn read_en_passant(&mut self, field: &str) -> Result<(), String> {
        if is_none(field) {
            return Ok(());
        }
        let square = Position::from_name(field).ok_or_else(|| {
            format!("the en passant field \"{}\" is not a square or -", excerpt(field))
        })?;
        if self.board.could_have_passed(square) {
            self.board.passed_square = Some(square);
        } else {
            self.warnings.push(format!(
                "the en passant square {square} was dropped: no pawn has just passed it"
            ));
        }
        Ok(())
    }
}

fn is_none(field: &str) -> bool {
    field.strip_prefix(is_dash) == Some("")
}

const fn color_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

const fn in_case_of(color: Color, letter: char) -> char {
    match color {
        Color::White => letter.to_ascii_uppercase(),
        Color::Black => letter.to_ascii_lowercase(),
    }
}

fn counter<T: std::str::FromStr + Default>(field: Option<&&str>, name: &str) -> Result<T, String> {
    field.map_or(Ok(T::default()), |field| {
        let fault = if field.bytes().all(|byte| byte.is_ascii_digit()) {
            "too large"
        } else {
            "not a count from 0 up"
        };
        field.parse().map_err(|_| format!("the {name} \"{}\" is {fault}", excerpt(field)))
    })
}

fn parse_placement(field: &str) -> Result<Board, String> {
    let ranks = field.split('/').count();
    if ranks != 8 {
        return Err(format!("the board needs 8 ranks divided by /, not {ranks}"));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in (0..8).rev().zip(field.split('/')) {
        let wrong_length = || format!("rank {} does not have 8 squares", rank + 1);
        let mut file: u8 = 0;
        for letter in row.chars() {
            if let '1'..='8' = letter {
                file = file.saturating_add(letter as u8 - b'0');
                continue;
            }
            let kind = PieceKind::from_letter(letter.to_ascii_uppercase())
                .ok_or_else(|| format!("{letter:?} on rank {} is not a piece", rank + 1))?;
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

fn describe(impossible: Impossible) -> String {
    match impossible {
        Impossible::NoKing(color) => format!("{} has no king", color.name()),
        Impossible::ExtraKing(color) => format!("{} has more than one king", color.name()),
        Impossible::TooManyPawns(color) => format!("{} has more than 8 pawns", color.name()),
        Impossible::TooManyMen(color) => format!("{} has more than 16 men", color.name()),
        Impossible::PawnOnBackRank(square) => format!("the pawn on {square} is on a back rank"),
        Impossible::WaitingSideInCheck(color) => {
            format!("{} is in check, but it is {}'s move", color.name(), (!color).name())
        }
        Impossible::TooManyCheckers => "three or more pieces give check at once".into(),
    }
}

impl Board {
    /// Reads a FEN of four to six fields. Castling rights and en passant squares that the pieces
    /// do not support are dropped.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        Fen::parse(text, false).map(|fen| fen.board)
    }

    /// Six fields, with X-FEN castling letters and an en passant square only if the capture is legal.
    pub fn fen(&self) -> String {
        let mut text = String::with_capacity(90);
        for rank in (0..8).rev() {
            let mut next_file = 0;
            for square in self.occupied() & Squares::rank(rank) {
                push_gap(&mut text, square.file() - next_file);
                text.extend(
                    self.piece(square)
                        .map(|Piece { color, kind }| in_case_of(color, kind.letter())),
                );
                next_file = square.file() + 1;
            }
            push_gap(&mut text, 8 - next_file);
            text.push(if rank > 0 { '/' } else { ' ' });
        }
        text.push_str(if self.turn == Color::White { "w " } else { "b " });
        for color in Color::ALL {
            text.extend(Wing::ALL.into_iter().filter_map(|wing| self.castling_letter(color, wing)));
        }
        if self.castling.is_empty() {
            text.push('-');
        }
        let en_passant = self.en_passant_square().map_or("-".into(), |square| square.to_string());
        // Writing to a string cannot fail.
        let _ = write!(text, " {en_passant} {} {}", self.quiet_plies, self.move_number);
        text
    }

    fn castling_letter(&self, color: Color, wing: Wing) -> Option<char> {
        let rook = self.castling_rook(color, wing)?;
        let outermost = wing.outermost(self.king(color), self.pieces(color, PieceKind::Rook));
        let letter = match wing {
            _ if outermost != Some(rook) => rook.file_letter(),
            Wing::King => 'k',
            Wing::Queen => 'q',
        };
        Some(in_case_of(color, letter))
    }
}

fn push_gap(text: &mut String, empty_squares: u8) {
    if empty_squares > 0 {
        text.push(char::from(b'0' + empty_squares));
    }
}
