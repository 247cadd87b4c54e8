//! A puzzle on the phone of a friend who is waiting. The page sends moves, and never gets the solution.

use std::sync::atomic::AtomicBool;

use axum::{
    Json,
    http::{Method, StatusCode},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    analysis::puzzles::{self, PUZZLES, Puzzle, Refutation, Stage, Theme},
    board::{danger_arrows, puzzle_hint_arrow},
    features::{
        guest::{AddRoute, Answer, BoardJson, FigureJson, PageStatus, Phone, PhoneCall},
        learn::phone::{BetweenGames, LastSerial, tree_of},
    },
    game::KnownPeople,
    i18n::{puzzles as words, say},
    record::{GameTree, Setup},
    rules::{Bitboard, Color, Move, NodeId},
    server::Reply,
    ui::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::POST, "/puzzle", solve);
}

#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleAction {
    /// The puzzle as it stands, or a first one.
    Show,
    Next,
    Hint,
    Retry,
    /// In UCI.
    Move(String),
    /// A new one of the theme with this key, as are those that follow. An empty key stands for any.
    Theme(String),
}

#[derive(Component, Clone)]
pub(in crate::features::learn) struct PhonePuzzle {
    attempt: puzzles::Attempt,
    played: Vec<Move>,
    rating_change: i32,
    theme: Option<Theme>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
pub(crate) struct PuzzleJson {
    side: Color,
    /// `asking`, `wrong` or `solved`.
    stage: &'static str,
    #[serde(flatten)]
    board: BoardJson,
    status: PageStatus,
    rating: String,
    /// Each is a key and a title.
    themes: Vec<(&'static str, String)>,
    /// The key of the one that has been chosen.
    theme: &'static str,
}

fn solve(
    In(call): In<PhoneCall<PuzzleAction>>,
    mut commands: Commands,
    mut phones: Query<
        (Entity, &mut Phone, &mut LastSerial, Option<&PhonePuzzle>),
        With<BetweenGames>,
    >,
    mut people: ResMut<KnownPeople>,
) -> Answer {
    let (entity, mut phone, mut serial, current) =
        phones.get_mut(call.phone).map_err(|_| StatusCode::FORBIDDEN)?;
    let name = phone.owner.as_ref().ok_or(StatusCode::FORBIDDEN)?.name.clone();
    let mut learning = people.get(&name).map(|person| person.learning.clone()).unwrap_or_default();
    let action = serial.admit(call)?.unwrap_or(PuzzleAction::Show);

    let wants_new = matches!(action, PuzzleAction::Next | PuzzleAction::Theme(_));
    let mut solving = match current {
        Some(current) if !wants_new => current.clone(),
        _ => {
            let theme = match &action {
                PuzzleAction::Theme(key) => Theme::from_key(key),
                _ => current.and_then(|it| it.theme),
            };
            let kept = PUZZLES.iter().find(|it| Some(it.id) == phone.puzzle && !wants_new);
            let last = current.map(|it| it.attempt.puzzle.id);
            let puzzle =
                kept.or_else(|| learning.next_puzzle(theme, last, &mut fastrand::Rng::new()));
            let puzzle = puzzle.ok_or(StatusCode::UNPROCESSABLE_ENTITY)?;
            phone.puzzle = Some(puzzle.id);
            PhonePuzzle::new(puzzle, theme)
        }
    };
    match action {
        PuzzleAction::Show | PuzzleAction::Next | PuzzleAction::Theme(_) => {}
        PuzzleAction::Hint => solving.attempt.ask_for_hint(solving.stage()),
        PuzzleAction::Retry => solving.retry(),
        PuzzleAction::Move(text) => solving.play(&text).ok_or(StatusCode::UNPROCESSABLE_ENTITY)?,
    }
    if let Some(result) = solving.attempt.score(solving.stage()) {
        solving.rating_change = learning.record_puzzle(solving.attempt.puzzle, result);
        phone.puzzle = None;
        if let Some(person) = people.get_mut(&name) {
            person.learning.clone_from(&learning);
        }
    }
    commands.entity(entity).insert(solving.clone());
    Ok(Reply::slow(move || Json(solving.json(learning.rating))))
}

impl PhonePuzzle {
    fn new(puzzle: &'static Puzzle, theme: Option<Theme>) -> Self {
        let (attempt, played) = (puzzles::Attempt::new(puzzle), puzzle.moves[..1].to_vec());
        Self { attempt, played, rating_change: 0, theme }
    }

    fn stage(&self) -> Stage {
        self.attempt.puzzle.stage(&self.played)
    }

    /// Makes the solver's move, and the reply to a right one. `None` if no such move can be made.
    fn play(&mut self, text: &str) -> Option<()> {
        let board = self.attempt.puzzle.board_after(self.played.len());
        let made =
            board.parse_move(text).ok().filter(|_| matches!(self.stage(), Stage::Asking(_)))?;
        self.played.push(made);
        if let Stage::Reply(reply) = self.stage() {
            self.played.push(reply);
        }
        Some(())
    }

    fn retry(&mut self) {
        if let Stage::Wrong(ply) = self.stage() {
            self.played.truncate(ply);
        }
    }

    pub(in crate::features::learn) fn tree(&self) -> (GameTree, NodeId) {
        tree_of(self.attempt.puzzle.start, &self.played)
    }

    /// After a wrong move it searches for the answer, so it takes a moment.
    fn json(mut self, rating: u16) -> PuzzleJson {
        let (puzzle, stage) = (self.attempt.puzzle, self.stage());
        let hint = self.attempt.hint(stage);
        let mut arrows = Vec::from_iter(hint.and_then(puzzle_hint_arrow));
        let (name, status) = match stage {
            Stage::Reply(_) | Stage::Asking(_) => {
                let (headline, detail) = words::task(puzzle, self.played.len(), hint);
                ("asking", Status::plain(headline, detail))
            }
            Stage::Wrong(ply) => {
                let refutation =
                    Refutation::of(puzzle, ply, self.played[ply], &AtomicBool::new(false));
                self.played.extend(refutation.reply());
                arrows.extend(danger_arrows(&refutation.reason, &refutation.line.moves));
                ("wrong", Status::warning(say!("not-quite"), words::refutation(&refutation)))
            }
            Stage::Solved => (
                "solved",
                Status::result(say!("puzzle-solved"), words::solved(puzzle, &self.played)),
            ),
        };
        let ((tree, last), side) = (self.tree(), puzzle.solver());
        let player = matches!(stage, Stage::Asking(_)).then_some(side);
        let mut board = BoardJson::of(tree.at(last), &Setup::default(), Bitboard::NONE, player);
        board.figures.retain(|_| stage != Stage::Solved);
        board.figures.extend(arrows.into_iter().map(FigureJson::of));
        let rating = words::rating(rating, self.rating_change);
        let themes = Theme::ALL.map(|it| (it.key(), words::theme(it)));
        let themes = [("", say!("puzzles-for-you"))].into_iter().chain(themes).collect();
        let theme = self.theme.map_or("", Theme::key);
        PuzzleJson { side, stage: name, board, status: status.into(), rating, themes, theme }
    }
}
