//! The record of one game: all that is saved, with the rules of undo and redo.

use std::time::Duration;

use super::{Board, Color, Ending, History, Move, Outcome, Score, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub setup: Setup,
    /// As in PGN: `2026.12.25`.
    pub date: String,
    history: History,
    /// The mover's clock after each move of `history`.
    readings: Vec<Duration>,
    /// The next to be redone is last.
    undone: Vec<Turn>,
    /// Time used on the move now being considered.
    pub thought: Duration,
    pub declaration: Option<Declaration>,
}

/// A move, and the mover's clock after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub chosen: Move,
    pub reading: Duration,
}

/// An ending that cannot be read off the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub ply: usize,
    pub outcome: Outcome,
    /// The score is the material rule's, and the arbiter has yet to confirm it.
    pub provisional: bool,
    /// Taken back, and kept for redo.
    pub undone: bool,
}

impl Scoresheet {
    pub fn new(setup: Setup, date: String) -> Self {
        Self {
            history: History::new(setup.start),
            setup,
            date,
            readings: Vec::new(),
            undone: Vec::new(),
            thought: Duration::ZERO,
            declaration: None,
        }
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let moves = self.history.moves().zip(&self.readings);
        moves.map(|((_, chosen), &reading)| Turn { chosen, reading })
    }

    /// In the order in which they were played.
    pub fn undone_turns(&self) -> impl Iterator<Item = Turn> {
        self.undone.iter().rev().copied()
    }

    /// Undone ones count.
    pub fn has_moves(&self) -> bool {
        self.history.plies() + self.undone.len() > 0
    }

    fn standing(&self) -> Option<Declaration> {
        self.declaration.filter(|declaration| !declaration.undone)
    }

    /// The result, once it is certain.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.standing() {
            Some(declared) => (!declared.provisional).then_some(declared.outcome),
            None => self.history.outcome(),
        }
    }

    pub fn score(&self) -> Option<Score> {
        self.outcome().map(|outcome| outcome.score)
    }

    /// The result that will stand unless the arbiter proves a draw.
    pub fn provisional_outcome(&self) -> Option<Outcome> {
        self.standing().filter(|declared| declared.provisional).map(|declared| declared.outcome)
    }

    /// The result, certain or provisional.
    pub(crate) fn outcome_so_far(&self) -> Option<Outcome> {
        self.standing().map(|declared| declared.outcome).or_else(|| self.history.outcome())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome_so_far().is_some()
    }

    /// Makes a legal move and presses the clock. A move other than the undone one replaces those.
    pub fn play(&mut self, chosen: Move) {
        if self.undone.pop_if(|turn| turn.chosen == chosen).is_none() {
            self.undone.clear();
            self.declaration = None;
        }
        self.declaration.take_if(|declared| declared.ply <= self.history.plies());

        let mover = self.board().turn;
        let reading = self.setup.clocks[mover].as_ref().map_or(Duration::ZERO, |control| {
            control.after_move(self.moves_made(), self.reading(mover), self.thought)
        });
        self.record(Turn { chosen, reading });
    }

    /// Writes down a legal move whose clock reading is known.
    pub fn record(&mut self, turn: Turn) {
        self.history.push(turn.chosen);
        self.readings.push(turn.reading);
        self.thought = Duration::ZERO;
    }

    /// Ends the game. A resignation or a flag fall is provisional unless material settles it.
    pub fn declare(&mut self, ending: Ending) {
        let winner = ending.conceded_by().map(|loser| !loser);
        let winner = winner.filter(|&winner| !self.board().lacks_mating_material(winner));
        self.declaration = Some(Declaration {
            ply: self.history.plies(),
            outcome: Outcome { score: winner.map_or(Score::Draw, Score::Win), ending },
            provisional: winner.is_some(),
            undone: false,
        });
    }

    /// Makes a provisional result final. A final one never changes.
    pub fn rule(&mut self, score: Score) {
        if let Some(declared) = self.declaration.as_mut().filter(|declared| declared.provisional) {
            declared.outcome.score = score;
            declared.provisional = false;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.plies() > 0
            || self.standing().is_some_and(|declared| !declared.follows_from_the_move())
    }

    /// Takes back a declared result if there is one, or else a move.
    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if let Some(declared) = self.declaration.as_mut().filter(|declared| !declared.undone) {
            declared.undone = true;
            if let Ending::Timeout(_) = declared.outcome.ending {
                self.thought = Duration::ZERO;
            }
            if !declared.follows_from_the_move() {
                return;
            }
        }
        if let Some((chosen, reading)) = self.history.pop().zip(self.readings.pop()) {
            self.undone.push(Turn { chosen, reading });
            self.thought = Duration::ZERO;
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && (self.undone_here().is_some() || !self.undone.is_empty())
    }

    pub fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        if self.undone_here().is_none() {
            self.undone.pop().into_iter().for_each(|turn| self.record(turn));
            if !self.undone_here().is_some_and(Declaration::follows_from_the_move) {
                return;
            }
        }
        self.declaration.iter_mut().for_each(|declared| declared.undone = false);
    }

    fn undone_here(&self) -> Option<Declaration> {
        self.declaration.filter(|declared| declared.undone && declared.ply == self.history.plies())
    }

    /// By the side to move.
    fn moves_made(&self) -> usize {
        self.history.plies() / 2
    }

    /// The clock of `color` after its last move.
    fn reading(&self, color: Color) -> Duration {
        let plies_ago = usize::from(color == self.board().turn);
        let start = self.setup.clocks[color].as_ref().map(|control| control.first.time);
        self.readings.iter().rev().nth(plies_ago).copied().or(start).unwrap_or_default()
    }

    /// The face of the clock of `color`, once the side to move has used `thought`.
    pub fn time_left(&self, color: Color, thought: Duration) -> Option<Duration> {
        let control = self.setup.clocks[color].as_ref()?;
        Some(if self.standing().is_some_and(|end| end.outcome.ending == Ending::Timeout(color)) {
            Duration::ZERO
        } else if color == self.board().turn {
            control.during_move(self.moves_made(), self.reading(color), thought)
        } else {
            self.reading(color)
        })
    }

    /// The `thought` at which the flag falls; `None` if this move is not timed.
    pub fn allowance(&self) -> Option<Duration> {
        let mover = self.board().turn;
        let control = self.setup.clocks[mover].as_ref()?;
        let timed = self.moves_made() > 0 && !self.is_over();
        timed.then(|| self.reading(mover).saturating_add(control.delay(self.moves_made())))
    }
}

impl Declaration {
    /// Like mate, such an ending is undone and redone together with its move.
    fn follows_from_the_move(self) -> bool {
        self.outcome.ending == Ending::DeadPosition
    }
}
