//! Playing in the fog: the computer guesses where the unseen men stand, several times over, and
//! takes the move that does best across its guesses.

use fastrand::Rng;

use super::{EnginePosition, Searcher, variant_levels::depth_and_error, worth};
use crate::{
    record::{GameTree, Level},
    rules::{Bitboard, Board, Color, Move, NodeId, PieceKind, Position, Viewer},
};

const GUESSES_PER_LEVEL: usize = 3;
const NODES_PER_GUESS: u64 = 10_000;
/// In centipawns, the most that one guess counts for, so that a lucky one does not outweigh the rest.
const MAX_GAIN: i32 = 1_000;
const MAX_LOSS: i32 = 3_000;

/// All that one side knows. The computer is given nothing else.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FogView {
    board: Board,
    /// The enemy men that it has taken.
    taken: Vec<PieceKind>,
    /// In centipawns, what it has taken less what it has lost.
    pub lead: i32,
}

impl FogView {
    pub(crate) fn of(tree: &GameTree, node: NodeId, side: Color) -> Self {
        let seen = tree.seen_by(Viewer::Side(side));
        let [taken, lost] = [side, !side].map(|captor| seen.at(node).captures(captor));
        let total = |men: &[PieceKind]| men.iter().copied().map(worth).sum::<i32>();
        Self { board: *seen.at(node).board(), lead: total(&taken) - total(&lost), taken }
    }

    /// The view must be of the side to move. `None` if it has no move.
    pub(crate) fn choose(&self, level: Level, rng: &mut Rng) -> Option<Move> {
        let (us, legal) = (self.board.turn, self.board.legal_moves());
        let takes_king = |&&it: &&Move| self.board.captured_by(it) == Some(PieceKind::King);
        if let Some(&win) = legal.iter().find(takes_king) {
            return Some(win);
        }
        let guesses = GUESSES_PER_LEVEL * usize::from(level.number());
        let (mut totals, mut searcher) = (vec![0; legal.len()], Searcher::new(1));
        for _ in 0..guesses {
            let position = EnginePosition::new(self.guess(!us, rng), []);
            for (chosen, values) in searcher.rate_all(&position, 1, MAX_LOSS, NODES_PER_GUESS) {
                if let (Some(place), Some(value)) =
                    (legal.iter().position(|&it| it == chosen), values.last())
                {
                    totals[place] +=
                        value.as_centipawns().clamp(self.lead - MAX_LOSS, self.lead + MAX_GAIN);
                }
            }
        }
        let error = depth_and_error(level).map_or(10, |(_, error)| error / 3);
        let seeming = legal
            .into_iter()
            .zip(totals)
            .map(|(chosen, total)| (chosen, total / guesses as i32 + rng.i32(0..=error)));
        seeming.max_by_key(|&(_, appeal)| appeal).map(|(chosen, _)| chosen)
    }

    /// A whole board that fits the view. The later the game, the further men stray from home.
    fn guess(&self, enemy: Color, rng: &mut Rng) -> Board {
        let (mut board, mut room) = (self.board, self.board.unknown());
        board.remove(room);
        let (array, restless) = (Board::default(), (self.board.move_number as f32 / 30.0).min(0.8));
        for kind in PieceKind::ALL.into_iter().rev() {
            let mut homes = Vec::from_iter(array.pieces(enemy, kind));
            for seen in board.pieces(enemy, kind) {
                let nearest =
                    (0..homes.len()).min_by_key(|&it| homes[it].file().abs_diff(seen.file()));
                nearest.into_iter().for_each(|place| _ = homes.swap_remove(place));
            }
            rng.shuffle(&mut homes);
            homes.truncate(
                homes.len().saturating_sub(self.taken.iter().filter(|&&it| it == kind).count()),
            );
            for home in homes {
                let strays = rng.f32() < restless || !room.contains(home);
                if let Some(square) = if strays { stray(kind, home, room, rng) } else { Some(home) }
                {
                    board.toggle(kind.of(enemy), square);
                    room ^= Bitboard::of(square);
                }
            }
        }
        board
    }
}

/// The nearer to home of two squares in the fog. A pawn keeps to its file.
fn stray(kind: PieceKind, home: Position, room: Bitboard, rng: &mut Rng) -> Option<Position> {
    let room = match kind {
        PieceKind::Pawn => room & Bitboard::file(home.file()) & !Bitboard::BACK_RANKS,
        _ => room,
    };
    let squares = Vec::from_iter(room);
    (0..2).filter_map(|_| rng.choice(&squares).copied()).min_by_key(|square| square.distance(home))
}
