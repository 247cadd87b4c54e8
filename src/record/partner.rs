//! The other board of a Bughouse match. With it one scoresheet tells the whole match, and every
//! pocket follows from the moves.

use std::time::Duration;

use super::{GameTree, Scoresheet};
use crate::rules::{Board, ByColor, Color, Move, NodeId, Pocket, Variant};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PartnerBoard {
    pub names: ByColor<String>,
    pub moves: Vec<PartnerMove>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PartnerMove {
    pub made: Move,
    pub clock: Option<Duration>,
    /// How many half-moves had been made on our own board by then.
    pub own_plies: usize,
}

/// One move of a match.
pub(crate) struct MatchMove {
    pub is_own: bool,
    /// The board that it was made on.
    pub before: Board,
    pub made: Move,
    pub clock: Option<Duration>,
}

/// The two boards of a match: our own, and then the partners'.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MatchBoards(pub [Board; 2]);

impl MatchBoards {
    pub(crate) fn start() -> Self {
        Self([Variant::Bughouse.start(); 2])
    }

    pub(crate) const fn board(&self, is_own: bool) -> &Board {
        &self.0[!is_own as usize]
    }

    /// Partners have opposite colours, so a man that is taken keeps its own.
    pub(crate) fn play(&mut self, is_own: bool, made: Move) {
        let before = *self.board(is_own);
        if let Some(kind) = before.pocketed_by(made) {
            self.0[usize::from(is_own)].pockets[!before.turn].add(kind, 1);
        }
        self.0[usize::from(!is_own)] = before.after(made);
    }
}

impl Scoresheet {
    /// The moves of both boards as they came, up to our own next one after `node`, and the boards then.
    pub(crate) fn match_until(&self, node: NodeId) -> (Vec<MatchMove>, MatchBoards) {
        let partner_moves = self.partner.iter().flat_map(|partner| &partner.moves);
        let (mut theirs, mut moves) = (partner_moves.peekable(), Vec::new());
        let mut boards = MatchBoards([self.setup.start, Variant::Bughouse.start()]);
        let mut play = |is_own, made, clock| {
            moves.push(MatchMove { is_own, before: *boards.board(is_own), made, clock });
            boards.play(is_own, made);
        };
        for (plies, node) in self.tree.at(node).nodes().into_iter().enumerate() {
            if let Some(made) = self.tree.move_to(node) {
                play(true, made, self.tree.notes(node).clock);
            }
            while let Some(next) = theirs.next_if(|it| it.own_plies <= plies) {
                play(false, next.made, next.clock);
            }
        }
        (moves, boards)
    }

    /// Gives each position the pockets that it had when it was left.
    pub(crate) fn deal_men(&mut self) {
        if self.partner.is_none() {
            return;
        }
        let (moves, MatchBoards([last, _])) = self.match_until(self.last);
        let boards = moves.iter().filter(|it| it.is_own).map(|it| it.before).chain([last]);
        for (node, board) in self.history().nodes().into_iter().zip(boards) {
            self.tree.set_pockets(node, board.pockets);
        }
    }

    /// Takes up what has happened on the other board. The moves that are new have come just now.
    pub(crate) fn follow_partner(&mut self, PartnerBoard { names, mut moves }: PartnerBoard) {
        let (own_plies, known) = (self.history().plies(), self.partner.take().unwrap_or_default());
        for (index, new) in moves.iter_mut().enumerate() {
            new.own_plies = known.moves.get(index).map_or(own_plies, |known| known.own_plies);
        }
        self.partner = Some(Box::new(PartnerBoard { names, moves }));
        self.deal_men();
    }

    /// Whether this is board B, which shows Black below and whose result is the reverse of the match's.
    pub(crate) fn is_second_board(&self) -> bool {
        self.board().variant == Variant::Bughouse
            && self.setup.evening.as_ref().is_some_and(|game| game.round % 2 == 0)
    }

    /// The name of whoever is given what `color` takes.
    pub(crate) fn partner_of(&self, color: Color) -> Option<&str> {
        Some(&self.partner.as_ref()?.names[!color])
    }
}

impl GameTree {
    /// Men can come before the first move, and are no part of the starting position.
    pub(crate) fn empty_first_pockets(&mut self) {
        self.set_pockets(NodeId::START, ByColor::new(Pocket::EMPTY, Pocket::EMPTY));
    }
}
