//! A puzzle on the phone of a friend who is waiting. The page sends moves, and never gets the solution.

use std::sync::atomic::AtomicBool;

use axum::{
    Json,
    http::{Method, StatusCode},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    analysis::puzzles::{self, PUZZLES, Puzzle, Refutation, Stage},
    board::{danger_arrows, puzzle_hint_arrow},
    features::guest::{
        AddRoute, Answer, Attempt, BoardJson, FigureJson, IllegalMoveReply, Invited, PageParts,
        PageStatus, Phone, PhoneCall, PublishPages, Shown, phones_changed,
    },
    game::{KnownPeople, Table, tables_changed},
    i18n::{puzzles as words, say},
    record::{GameTree, Setup},
    rules::{Bitboard, Color, Move, NodeId},
    server::Reply,
    ui::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::POST, "/puzzle", solve).add_route(Method::POST, "/why", explain);
    let has_news =
        phones_changed.or_eager(tables_changed).or_eager(resource_exists_and_changed::<Invited>);
    app.add_systems(Update, offer_puzzles.run_if(has_news).in_set(PublishPages::Describe));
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
}

#[derive(Deserialize)]
struct PuzzleQuery {
    /// Rises with each action of one phone, so that one which is sent again is done once.
    serial: Option<u64>,
}

/// Its owner is waiting for a game of the evening, and may solve puzzles meanwhile.
#[derive(Component)]
struct Waiting;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleOffer {
    has_puzzles: bool,
}

#[derive(Component, Clone)]
struct PhonePuzzle {
    attempt: puzzles::Attempt,
    played: Vec<Move>,
    rating_change: i32,
    /// That of the last action that was done.
    serial: u64,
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
}

fn offer_puzzles(
    mut commands: Commands,
    phones: Query<(Entity, &Phone, &Shown, &mut PageParts)>,
    tables: Query<&Table>,
    invited: If<Res<Invited>>,
) {
    for (entity, phone, shown, mut parts) in phones {
        let is_playing = tables.iter_many(shown.own_table()).any(Table::is_live);
        let has_puzzles = invited.evening.is_some() && phone.owner.is_some() && !is_playing;
        PageParts::describe(&mut parts, PuzzleOffer { has_puzzles });
        if has_puzzles {
            commands.entity(entity).try_insert(Waiting);
        } else {
            commands.entity(entity).try_remove::<Waiting>();
        }
    }
}

fn solve(
    In(call): In<PhoneCall<PuzzleAction>>,
    mut commands: Commands,
    mut phones: Query<(&mut Phone, Option<&PhonePuzzle>), With<Waiting>>,
    mut people: ResMut<KnownPeople>,
) -> Answer {
    let PuzzleQuery { serial } = call.query()?;
    let (mut phone, current) = phones.get_mut(call.phone).map_err(|_| StatusCode::FORBIDDEN)?;
    let name = phone.owner.as_ref().ok_or(StatusCode::FORBIDDEN)?.name.clone();
    let mut learning = people.get(&name).map(|person| person.learning.clone()).unwrap_or_default();
    let last_serial = current.map_or(0, |it| it.serial);
    let action =
        if serial.is_some_and(|it| it <= last_serial) { PuzzleAction::Show } else { call.body };

    let mut solving = match current {
        Some(current) if action != PuzzleAction::Next => current.clone(),
        _ => {
            let kept = PUZZLES
                .iter()
                .find(|it| Some(it.id) == phone.puzzle && action != PuzzleAction::Next);
            let last = current.map(|it| it.attempt.puzzle.id);
            let puzzle =
                kept.or_else(|| learning.next_puzzle(None, last, &mut fastrand::Rng::new()));
            let puzzle = puzzle.ok_or(StatusCode::UNPROCESSABLE_ENTITY)?;
            phone.puzzle = Some(puzzle.id);
            PhonePuzzle::new(puzzle)
        }
    };
    solving.serial = last_serial.max(serial.unwrap_or(0));
    match action {
        PuzzleAction::Show | PuzzleAction::Next => {}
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
    commands.entity(call.phone).insert(solving.clone());
    Ok(Reply::slow(move || Json(solving.json(learning.rating))))
}

/// The body of a `/why` that is about the caller's puzzle.
#[derive(Deserialize)]
#[serde(try_from = "FlaggedAttempt")]
struct PuzzleAttempt(Attempt);

#[derive(Deserialize)]
struct FlaggedAttempt {
    puzzle: bool,
    #[serde(flatten)]
    attempt: Attempt,
}

impl TryFrom<FlaggedAttempt> for PuzzleAttempt {
    type Error = &'static str;

    fn try_from(FlaggedAttempt { puzzle, attempt }: FlaggedAttempt) -> Result<Self, Self::Error> {
        puzzle.then_some(Self(attempt)).ok_or("it is about the game")
    }
}

fn explain(
    In(call): In<PhoneCall<PuzzleAttempt>>,
    puzzles: Query<&PhonePuzzle, With<Waiting>>,
) -> Answer {
    let (from, to) = call.body.0.squares()?;
    let position = puzzles.get(call.phone).ok().map(PhonePuzzle::tree);
    Ok(Reply::json(move || {
        position.and_then(|(tree, last)| IllegalMoveReply::at(tree.at(last), from, to))
    }))
}

impl PhonePuzzle {
    fn new(puzzle: &'static Puzzle) -> Self {
        let (attempt, played) = (puzzles::Attempt::new(puzzle), puzzle.moves[..1].to_vec());
        Self { attempt, played, rating_change: 0, serial: 0 }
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

    fn tree(&self) -> (GameTree, NodeId) {
        let mut tree = GameTree::new(self.attempt.puzzle.start);
        let last = self.played.iter().fold(NodeId::START, |node, &made| tree.add_main(node, made));
        (tree, last)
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
        PuzzleJson { side, stage: name, board, status: status.into(), rating }
    }
}
