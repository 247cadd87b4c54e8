//! Reading a move as people and programs write it: SAN, long algebraic, UCI or figurines.

use crate::{
    rules::{
        Bitboard, Board, CastlingSide, History, Move, NodeId, PieceKind, Position, Refusal,
        Special, Step,
    },
    text::{excerpt, is_dash},
};

/// Why a text is not a legal move. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    pub(crate) text: String,
    pub(crate) cause: BadMove,
}

impl MoveError {
    pub(super) fn new(text: &str, cause: BadMove) -> Self {
        Self { text: excerpt(text.trim()), cause }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadMove {
    Unreadable,
    /// No piece of that description walks there.
    Unreachable {
        kind: Option<PieceKind>,
        to: Position,
    },
    Refused(Refusal),
    Ambiguous {
        kind: PieceKind,
        origins: Bitboard,
        to: Position,
    },
    PromotionMissing,
    PromotionImpossible,
    Pass,
}

/// What a move's text says, before any board is consulted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveText {
    Step {
        /// `None` in coordinate notation, where the origin alone names the piece.
        kind: Option<PieceKind>,
        from: Bitboard,
        to: Position,
        promotion: Option<PieceKind>,
    },
    Castle(CastlingSide),
    Drop(PieceKind, Position),
    Pass,
}

impl MoveText {
    /// Reads the move at the start of `text`, and returns what follows it. Capture and check marks
    /// are passed over: they are often wrong, and never needed.
    pub(crate) fn parse(text: &str) -> Option<(Self, &str)> {
        let (found, mut rest) = step(text)
            .or_else(|| castle(text))
            .or_else(|| drop_text(text))
            .or_else(|| pass(text))?;
        let bare = rest.len();
        while let Some(after) = check_mark(rest).or_else(|| en_passant_mark(rest)) {
            rest = after;
        }
        (rest.len() < bare || !rest.starts_with(char::is_alphanumeric)).then_some((found, rest))
    }

    /// A short cut for the likes of `e4`, `Nf3`, `exd5` and `Bxc6`, which are most of any file.
    #[inline(always)]
    pub(crate) fn parse_plain(text: &str) -> Option<(Self, &str)> {
        let &first = text.as_bytes().first()?;
        let named = PieceKind::from_letter(first.into());
        let captures = text.as_bytes().get(1) == Some(&b'x');
        let square_at = if captures { 2 } else { usize::from(named.is_some()) };
        let &[file, rank, b' ' | b'\n', next, after, ..] = text.as_bytes().get(square_at..)? else {
            return None;
        };
        let to = Position::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?;
        let from = match (named, first) {
            (None, b'a'..=b'h') => Bitboard::file(first - b'a'),
            (None | Some(PieceKind::Pawn), _) => return None,
            (Some(_), _) => Bitboard::ALL,
        };
        let is_next_token = next.is_ascii_alphanumeric() || next == b'{';
        let may_be_mark = !is_next_token || matches!(&[next, after], b"e." | b"ep");
        let kind = named.or(Some(PieceKind::Pawn));
        (!may_be_mark)
            .then(|| (Self::Step { kind, from, to, promotion: None }, &text[square_at + 2..]))
    }

    #[inline(always)]
    pub(crate) fn resolve(self, board: &Board) -> Result<Move, BadMove> {
        let (kind, from, to, promotion) = match self {
            Self::Step { kind, from, to, promotion } => (kind, from, to, promotion),
            Self::Drop(kind, to) => return dropping(board, kind, to),
            Self::Pass => return board.pass().ok_or(BadMove::Pass),
            Self::Castle(castling_side) => return castling(board, castling_side),
        };
        let promotion = match promotion {
            None if Bitboard::BACK_RANKS.contains(to)
                && let &[only] = board.variant.rules().promotions() =>
            {
                Some(only)
            }
            named => named,
        };
        let (mut found, mut origins) = (None, Bitboard::NONE);
        board.for_each_move(candidates(board, kind, from), Bitboard::of(to), |legal| {
            if !matches!(legal.special, Special::Castle | Special::Drop) {
                origins |= Bitboard::of(legal.from);
                found = found.or((legal.promotion() == promotion).then_some(legal));
            }
        });
        match (found, kind) {
            (Some(Move { kind, .. }), _) if origins.several() => {
                Err(BadMove::Ambiguous { kind, origins, to })
            }
            (Some(found), _) => Ok(found),
            _ if origins.any() && promotion.is_some() => Err(BadMove::PromotionImpossible),
            _ if origins.any() => Err(BadMove::PromotionMissing),
            (None, None) if promotion.is_none() => {
                let castling_side = from.first().and_then(|from| board.castling_gesture(from, to));
                castling(board, castling_side.ok_or(BadMove::Unreachable { kind, to })?)
            }
            (None, _) => Err(BadMove::Unreachable { kind, to }),
        }
    }

    /// Sharpens what [`MoveText::resolve`] said, where the rules have a reason to give.
    pub(crate) fn explain(self, cause: BadMove, history: History) -> BadMove {
        let refusal = match (self, cause) {
            (Self::Castle(castling_side), _) => history.castling_refusal(castling_side),
            (Self::Step { kind, from, to, .. }, BadMove::Unreachable { .. }) => {
                let pieces = candidates(history.board(), kind, from);
                let refusals = pieces.into_iter().filter_map(|from| history.refusal(from, to));
                // Of several pieces, the one that comes nearest to making the move was meant.
                let nearest = refusals.min_by_key(|&refusal| remoteness(refusal));
                nearest.filter(|refusal| {
                    !pieces.several() || !matches!(refusal, Refusal::WrongShape { .. })
                })
            }
            _ => None,
        };
        refusal.map_or(cause, BadMove::Refused)
    }
}

/// 0 for a move that only the king's safety forbids, and more for one that the piece cannot make.
const fn remoteness(refusal: Refusal) -> u8 {
    match refusal {
        Refusal::WrongShape { .. } => 2,
        Refusal::Blocked { .. } | Refusal::PawnMeetsEnemy { .. } | Refusal::BlockedInFog { .. } => {
            1
        }
        _ => 0,
    }
}

fn candidates(board: &Board, kind: Option<PieceKind>, from: Bitboard) -> Bitboard {
    kind.map_or(from, |kind| from & board.pieces(board.turn, kind))
}

fn castling(board: &Board, castling_side: CastlingSide) -> Result<Move, BadMove> {
    let (king, mut found) = (Bitboard::of(board.king(board.turn)), None);
    board.for_each_move(king, board.castling, |legal| {
        found = found.or((legal.castling_side() == Some(castling_side)).then_some(legal))
    });
    found.ok_or(BadMove::Unreachable {
        kind: Some(PieceKind::King),
        to: castling_side.king_target(board.turn.rank(0)),
    })
}

fn dropping(board: &Board, kind: PieceKind, to: Position) -> Result<Move, BadMove> {
    let chosen = Some(Move::drop(kind, to)).filter(|&chosen| board.is_legal(chosen));
    chosen.ok_or_else(|| match board.drop_refusal(kind, to) {
        Some(refusal) if board.variant.has_pockets() => BadMove::Refused(refusal),
        _ => BadMove::Unreadable,
    })
}

/// `N@f3`, `P@e4` or `@e4`.
fn drop_text(text: &str) -> Option<(MoveText, &str)> {
    let (kind, rest) = piece(text).unwrap_or((PieceKind::Pawn, text));
    let (square, rest) = rest.strip_prefix('@')?.split_at_checked(2)?;
    Some((MoveText::Drop(kind, Position::from_name(square)?), rest))
}

fn step(text: &str) -> Option<(MoveText, &str)> {
    let (kind, rest) = piece(text).map_or((None, text), |(kind, rest)| (Some(kind), rest));
    let (file, rest) = coordinate(rest, b'a');
    let (rank, rest) = coordinate(rest, b'1');
    let linked =
        rest.strip_prefix(|c| matches!(c, 'x' | 'X' | ':' | '×') || is_dash(c)).unwrap_or(rest);

    let (file, rank, to, rest) = match linked.get(..2).and_then(Position::from_name) {
        Some(to) => (file, rank, to, &linked[2..]),
        None => (None, None, Position::new(file?, rank?)?, rest),
    };
    let kind = kind.or((file.is_none() || rank.is_none()).then_some(PieceKind::Pawn));
    // A pawn that names no file goes straight ahead.
    let file = file.or((kind == Some(PieceKind::Pawn)).then(|| to.file()));
    let from =
        file.map_or(Bitboard::ALL, Bitboard::file) & rank.map_or(Bitboard::ALL, Bitboard::rank);

    let promoted = Bitboard::BACK_RANKS.contains(to).then(|| promotion(rest)).flatten();
    let (promotion, rest) = promoted.map_or((None, rest), |(kind, rest)| (Some(kind), rest));
    Some((MoveText::Step { kind, from, to, promotion }, rest))
}

fn coordinate(text: &str, first: u8) -> (Option<u8>, &str) {
    match text.as_bytes().first().map(|byte| byte.wrapping_sub(first)) {
        Some(value @ 0..8) => (Some(value), &text[1..]),
        _ => (None, text),
    }
}

fn piece(text: &str) -> Option<(PieceKind, &str)> {
    let mut characters = text.chars();
    let kind = match characters.next()? {
        // Both colours' figurines run from king down to pawn.
        figurine @ '♔'..='♟' => PieceKind::ALL[5 - (figurine as usize - '♔' as usize) % 6],
        letter => PieceKind::from_letter(letter)?,
    };
    Some((kind, characters.as_str().trim_start_matches(['\u{fe0e}', '\u{fe0f}'])))
}

/// `=Q`, `Q`, `q`, `/Q` or `(Q)`.
fn promotion(text: &str) -> Option<(PieceKind, &str)> {
    let named = text.strip_prefix(['=', '/', '(']).unwrap_or(text);
    let (kind, rest) = piece(named).or_else(|| {
        let letter = named.chars().next().filter(char::is_ascii_lowercase)?;
        Some((PieceKind::from_letter(letter.to_ascii_uppercase())?, &named[1..]))
    })?;
    Some((kind, if text.starts_with('(') { rest.strip_prefix(')')? } else { rest }))
}

fn castle(text: &str) -> Option<(MoveText, &str)> {
    // The last two are the Cyrillic and Greek capitals.
    const RINGS: [char; 5] = ['O', '0', 'o', '\u{41e}', '\u{39f}'];
    fn further_ring(text: &str) -> Option<&str> {
        text.strip_prefix(is_dash).unwrap_or(text).strip_prefix(RINGS)
    }
    if text.starts_with("0000") {
        return None;
    }
    let short = further_ring(text.strip_prefix(RINGS)?)?;
    Some(match further_ring(short) {
        Some(rest) => (MoveText::Castle(CastlingSide::Queen), rest),
        None => (MoveText::Castle(CastlingSide::King), short),
    })
}

fn pass(text: &str) -> Option<(MoveText, &str)> {
    let rest = ["---", "--", "<>", "Z0", "0000", "@@@@"]
        .into_iter()
        .find_map(|null| text.strip_prefix(null))?;
    (!rest.starts_with('-')).then_some((MoveText::Pass, rest))
}

fn check_mark(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(['+', '#', '†', '‡', ':'])?;
    // A plus may instead open an evaluation such as +- or +=.
    (!rest.starts_with(|c| matches!(c, '=' | '/') || is_dash(c))).then_some(rest)
}

pub(super) fn en_passant_mark(text: &str) -> Option<&str> {
    let text = Some(text.trim_start()).filter(|text| text.starts_with(['e', '(']))?;
    let rest = ["e.p.", "e. p.", "e.p", "ep", "(e.p.)", "(ep)"]
        .into_iter()
        .find_map(|mark| text.strip_prefix(mark))?;
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}

impl History<'_> {
    /// Reads a move typed by a player, who may not bother with capitals.
    pub(crate) fn parse_move(self, text: &str) -> Result<Move, MoveError> {
        let read = |spelling: &str| match MoveText::parse(spelling.trim_end_matches(['!', '?'])) {
            Some((MoveText::Pass, "")) => Err(BadMove::Pass),
            Some((found, "")) => {
                found.resolve(self.board()).map_err(|cause| found.explain(cause, self))
            }
            _ => Err(BadMove::Unreadable),
        };
        let (typed, lower) = (text.trim(), text.trim().to_ascii_lowercase());
        let mut capitalised = lower.clone();
        capitalised.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);

        // Only a small b can be read in two ways. The error is that of the likelier reading.
        let doubt = |cause: &BadMove| match *cause {
            BadMove::Unreadable => 5,
            BadMove::Refused(Refusal::WrongShape { .. }) => 4,
            BadMove::Unreachable { .. } => 3,
            BadMove::Refused(refusal) => remoteness(refusal),
            _ => 0,
        };
        let mut causes = Vec::new();
        for spelling in [typed, &capitalised, &lower] {
            let cause = match read(spelling) {
                Ok(found) => return Ok(found),
                Err(cause) => cause,
            };
            causes.push(cause);
            if doubt(&cause) == 0 || cause != BadMove::Unreadable && !spelling.starts_with('b') {
                break;
            }
        }
        Err(MoveError::new(
            text,
            causes.into_iter().min_by_key(doubt).unwrap_or(BadMove::Unreadable),
        ))
    }
}

impl Board {
    /// Reads a legal move in SAN (`Nf3`), long algebraic (`Ng1-f3`) or UCI (`g1f3`).
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        History::new(&[Step::first(*self)], NodeId::START).parse_move(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_reads_a_move_as_the_long_way_does() {
        let (mut rng, mut taken) = (fastrand::Rng::with_seed(1), 0);
        let parts: [&[&str]; 5] = [
            &["", "N", "B", "K", "P", "b", "e", "i", "O", "é"],
            &["", "", "x", "-", "b", "2"],
            &["a1", "e4", "h8", "e9", "i4"],
            &[" ", " ", "\n", "+ ", "=Q ", ""],
            &["e5", "e.p.", "ep ", "(ep)", " ep", "12.", "Qh5", "{ep}", "é", ""],
        ];
        for _ in 0..20_000 {
            let text: String = parts.iter().map(|part| part[rng.usize(..part.len())]).collect();
            if let Some(read) = MoveText::parse_plain(&text) {
                assert_eq!(Some(read), MoveText::parse(&text), "{text:?}");
                taken += 1;
            }
        }
        assert!(taken > 100);
    }
}
