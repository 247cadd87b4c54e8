//! The work that is done off the frame's thread.

use std::sync::{Mutex, PoisonError, atomic::AtomicBool};

use crate::{
    engine::{
        Adviser, Budget, Decision, Limits, Player, Program, ProgramFault, Searcher, Situation,
        Variation,
    },
    game::Game,
    record::Opponent,
    rules::Move,
};

/// Why a seat's program gave no move.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A game's file names it, but the user has never chosen it.
    NotChosen,
    Program(ProgramFault),
}

pub(super) enum Question {
    Move(Box<Situation>, Opponent, Budget),
    /// Nobody needs the table or the program now.
    Rest,
}

/// What the opponent keeps from one move to the next.
#[derive(Default)]
pub(super) struct Mind {
    player: Mutex<Option<Player>>,
    program: Mutex<Option<Program>>,
}

impl Mind {
    pub(super) fn answer(
        &self,
        question: Question,
        stop: &AtomicBool,
    ) -> Option<Result<Decision, Failure>> {
        let mut player = self.player.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept = self.program.lock().unwrap_or_else(PoisonError::into_inner);
        match question {
            Question::Move(situation, Opponent::BuiltIn { level, .. }, budget) => {
                let player = player.get_or_insert_with(|| {
                    Player::new(Searcher::USUAL_TABLE).with_varied_openings()
                });
                player.choose(&situation, level, &Limits::time(budget), stop, |_| {}).map(Ok)
            }
            Question::Move(situation, Opponent::Program(path), budget) => {
                let running = kept.take().filter(|program| program.path == path);
                let decision =
                    running.map_or_else(|| Program::start(&path), Ok).and_then(|mut program| {
                        let chosen = program.best_move(
                            &situation,
                            budget.usual.unwrap_or(budget.most),
                            stop,
                        )?;
                        *kept = Some(program);
                        Ok(Decision { chosen, difficulty: 0.0 })
                    });
                Some(decision.map_err(Failure::Program))
            }
            Question::Rest => {
                (*player, *kept) = (None, None);
                None
            }
        }
    }
}

pub(super) fn situation(game: &Game) -> Situation {
    Situation::new(game.setup().start, game.moves())
}

/// The best line that a short search finds; `None` if there is no legal move.
pub(super) fn glance(situation: &Situation, nodes: u64, stop: &AtomicBool) -> Option<Variation> {
    let report = Searcher::new(1).search(situation, &Limits::nodes(nodes), stop, |_| {});
    report.lines.into_iter().next()
}

/// The opponent's best line after `chosen`, which has no moves if that ends the game.
pub(crate) fn answer_to(
    before: &Situation,
    chosen: Move,
    nodes: u64,
    stop: &AtomicBool,
) -> Variation {
    let mut after = before.clone();
    after.play(chosen);
    glance(&after, nodes, stop).unwrap_or_else(|| Adviser::final_line(after.board()))
}
