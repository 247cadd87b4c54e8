//! The record of one game: all that is saved, with the rules of undo and redo.

use std::time::Duration;

use super::{GameTree, PartnerBoard, Setup, Tags};
use crate::rules::{Board, Color, Ending, History, Move, NodeId, Outcome, Score, Variant, Viewer};

#[derive(Clone, Debug)]
pub(crate) struct Scoresheet {
    pub setup: Setup,
    /// The date, and whatever else a file said that the other fields do not.
    pub tags: Tags,
    pub origin: Origin,
    pub tree: GameTree,
    /// The position after the last move played. The main line beyond it is what redo brings back.
    pub last: NodeId,
    /// Time used on the move now being considered.
    pub move_elapsed: Duration,
    pub declaration: Option<Declaration>,
    pub partner: Option<Box<PartnerBoard>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    PlayedHere,
    /// Someone else's file, which gives this result.
    Foreign(Option<Score>),
}

/// An ending that cannot be read off the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub ply: usize,
    pub outcome: Outcome,
    /// The score is the material rule's, and the arbiter has yet to confirm it.
    pub provisional: bool,
    /// Taken back, and kept for redo.
    pub undone: bool,
    /// The first move of an aside in which the winner mates, where that is not obvious.
    pub possible_mate: Option<NodeId>,
}

impl Declaration {
    pub(crate) const fn new(ply: usize, outcome: Outcome, provisional: bool) -> Self {
        Self { ply, outcome, provisional, undone: false, possible_mate: None }
    }

    /// Like mate, such an ending is undone and redone together with its move.
    fn follows_from_the_move(self) -> bool {
        self.outcome.ending == Ending::DeadPosition
    }
}

impl Scoresheet {
    pub(crate) fn new(setup: Setup, tags: Tags) -> Self {
        Self {
            tree: GameTree::new(setup.start),
            setup,
            tags,
            origin: Origin::PlayedHere,
            last: NodeId::START,
            move_elapsed: Duration::ZERO,
            declaration: None,
            partner: None,
        }
    }

    /// The game as `viewer` saw it in the fog.
    pub(crate) fn seen_by(&self, viewer: Viewer) -> Self {
        let (tree, start) = (self.tree.seen_by(viewer), self.setup.start.seen_by(viewer));
        Self {
            tree,
            setup: Setup { start, ..self.setup.clone() },
            tags: Tags::default(),
            partner: None,
            ..*self
        }
    }

    /// The moves played, without any that were undone.
    pub(crate) fn history(&self) -> History<'_> {
        self.tree.at(self.last)
    }

    pub(crate) fn board(&self) -> &Board {
        self.history().board()
    }

    /// Undone ones count.
    pub(crate) fn has_moves(&self) -> bool {
        self.tree.next(NodeId::START).is_some()
    }

    /// The declaration, unless it was undone.
    pub(crate) fn standing(&self) -> Option<Declaration> {
        self.declaration.filter(|declaration| !declaration.undone)
    }

    /// The result, once it is certain.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.provisional_outcome().is_some() { None } else { self.outcome_so_far() }
    }

    pub(crate) fn score(&self) -> Option<Score> {
        self.outcome().map(|outcome| outcome.score)
    }

    /// The result that will stand unless the arbiter proves a draw.
    pub(crate) fn provisional_outcome(&self) -> Option<Outcome> {
        self.standing().filter(|declared| declared.provisional).map(|declared| declared.outcome)
    }

    /// The result, certain or provisional.
    pub(crate) fn outcome_so_far(&self) -> Option<Outcome> {
        match self.standing() {
            Some(declared) => Some(declared.outcome),
            None => self.history().outcome(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome_so_far().is_some()
    }

    /// In pawns, the most that the winner fell behind, for longer than an exchange takes.
    pub(crate) fn comeback(&self) -> u32 {
        let Some(loser) = self.score().and_then(Score::winner).map(|winner| !winner) else {
            return 0;
        };
        let leads =
            Vec::from_iter(self.history().backward().map(|it| it.board().shown_lead(loser)));
        let lasting = leads.windows(6).filter_map(|leads| leads.iter().min()).max();
        lasting.map_or(0, |lead| lead.saturating_sub(self.setup.start.shown_lead(loser)))
    }

    /// Makes a legal move and presses the clock. A move other than the undone one replaces those.
    pub(crate) fn play(&mut self, chosen: Move) {
        let (mover, plies) = (self.board().turn, self.history().plies());
        let clock = self.setup.clocks[mover].as_ref().map(|control| {
            control.after_move(self.moves_made(), self.reading(mover), self.move_elapsed)
        });
        self.declaration.take_if(|declared| declared.ply <= plies);
        self.last = match self.tree.next(self.last) {
            Some(undone) if self.tree.move_to(undone) == Some(chosen) => undone,
            _ => {
                self.declaration = None;
                self.tree.cut_after(self.last);
                self.tree.add_main(self.last, chosen)
            }
        };
        self.move_elapsed = Duration::ZERO;
        if let Some(clock) = clock
            && let Some(first_time) = self.tree.notes_mut(self.last).clock.replace(clock)
        {
            self.retime_undone_moves(first_time, clock);
        }
    }

    /// The last move took another time than it first did, so its player's later clocks shift too.
    fn retime_undone_moves(&mut self, first_time: Duration, now: Duration) {
        let own_moves: Vec<_> = self.tree.line_after(self.last).skip(1).step_by(2).collect();
        for node in own_moves {
            if let Some(clock) = &mut self.tree.notes_mut(node).clock {
                *clock = clock.saturating_add(now).saturating_sub(first_time);
            }
        }
    }

    /// Ends the game. A resignation or a flag fall is provisional unless material settles it.
    pub(crate) fn declare(&mut self, ending: Ending) {
        let outcome = self.board().outcome_by_material(ending);
        let provisional = outcome.score != Score::Draw;
        self.declaration = Some(Declaration::new(self.history().plies(), outcome, provisional));
    }

    /// Gives the game a result that was reached on another board, or that the host has decided.
    pub(crate) fn record(&mut self, outcome: Outcome) {
        self.declaration = Some(Declaration::new(self.history().plies(), outcome, false));
    }

    /// Makes a provisional result final. A final one never changes.
    pub(crate) fn rule(&mut self, score: Score, mating_line: &[Move]) {
        let Some(mut declared) = self.declaration.filter(|declared| declared.provisional) else {
            return;
        };
        if let Ending::Timeout(loser) = declared.outcome.ending
            && self.board().has_little_material(!loser)
        {
            declared.possible_mate = self.tree.add_aside_line(self.last, mating_line);
        }
        (declared.outcome.score, declared.provisional) = (score, false);
        self.declaration = Some(declared);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.last != NodeId::START
            || self.standing().is_some_and(|declared| !declared.follows_from_the_move())
    }

    /// Takes back a declared result if there is one, or else a move.
    pub(crate) fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if let Some(declared) = self.declaration.as_mut().filter(|declared| !declared.undone) {
            declared.undone = true;
            if let Ending::Timeout(_) = declared.outcome.ending {
                self.move_elapsed = Duration::ZERO;
            }
            if !declared.follows_from_the_move() {
                return;
            }
        }
        if let Some(before) = self.tree.parent(self.last) {
            (self.last, self.move_elapsed) = (before, Duration::ZERO);
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.is_over() && (self.undone_here().is_some() || self.tree.next(self.last).is_some())
    }

    pub(crate) fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        if self.undone_here().is_none()
            && let Some(next) = self.tree.next(self.last)
        {
            (self.last, self.move_elapsed) = (next, Duration::ZERO);
            if !self.undone_here().is_some_and(Declaration::follows_from_the_move) {
                return;
            }
        }
        if let Some(declared) = &mut self.declaration {
            declared.undone = false;
        }
    }

    fn undone_here(&self) -> Option<Declaration> {
        let plies = self.history().plies();
        self.declaration.filter(|declared| declared.undone && declared.ply == plies)
    }

    /// By the side to move.
    pub(crate) fn moves_made(&self) -> usize {
        self.history().plies() / 2
    }

    /// What the clock of `color` showed when the position at `node` arose, if that is known.
    pub(crate) fn clock_at(&self, node: NodeId, color: Color) -> Option<Duration> {
        let mut recent = self.tree.at(node).backward().take(2);
        match recent.find(|after| after.board().turn != color && after.plies() > 0) {
            Some(after_own_move) => self.tree.notes(after_own_move.node).clock,
            None => self.setup.clocks[color].as_ref().map(|control| control.first.time),
        }
    }

    fn reading(&self, color: Color) -> Duration {
        self.clock_at(self.last, color).unwrap_or_default()
    }

    /// The face of the clock of `color`, once the side to move has used `move_elapsed`.
    pub(crate) fn time_left(&self, color: Color, move_elapsed: Duration) -> Option<Duration> {
        let reading = self.clock_at(self.last, color)?;
        let has_flagged = |end: Declaration| end.outcome.ending == Ending::Timeout(color);
        Some(match &self.setup.clocks[color] {
            _ if self.standing().is_some_and(has_flagged) => Duration::ZERO,
            Some(control) if color == self.board().turn => {
                control.during_move(self.moves_made(), reading, move_elapsed)
            }
            _ => reading,
        })
    }

    /// The `move_elapsed` at which the flag falls; `None` if this move is not timed.
    pub(crate) fn allowance(&self) -> Option<Duration> {
        let mover = self.board().turn;
        let control = self.setup.clocks[mover].as_ref()?;
        // In Bughouse waiting is a weapon, so the first move is timed too.
        if self.moves_made() == 0 && self.board().variant != Variant::Bughouse || self.is_over() {
            return None;
        }
        Some(self.reading(mover).saturating_add(control.delay(self.moves_made())))
    }
}
