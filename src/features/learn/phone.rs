//! What lessons and puzzles on a phone share: who may have them, and why a move is refused.

use axum::http::{Method, StatusCode};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{lessons::PhoneLesson, puzzles::PhonePuzzle};
use crate::{
    features::guest::{
        AddRoute, Answer, Attempt, IllegalMoveReply, Invited, PageParts, Phone, PhoneCall,
        PublishPages, Shown, phones_changed,
    },
    game::{Table, tables_changed},
    record::GameTree,
    rules::{Board, Move, NodeId},
    server::Reply,
};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::POST, "/why", explain);
    let has_news =
        phones_changed.or_eager(tables_changed).or_eager(resource_exists_and_changed::<Invited>);
    app.add_systems(Update, offer_exercises.run_if(has_news).in_set(PublishPages::Describe));
}

/// Its owner has no game of the evening just now, and may learn meanwhile.
#[derive(Component)]
#[require(LastSerial)]
pub(super) struct BetweenGames;

/// A phone numbers its actions, so that one which is sent again is done once.
#[derive(Component, Default)]
pub(super) struct LastSerial(u64);

impl LastSerial {
    /// The call's action, unless it has been done already.
    pub(super) fn admit<T>(&mut self, call: PhoneCall<T>) -> Result<Option<T>, StatusCode> {
        #[derive(Deserialize)]
        struct Numbered {
            serial: Option<u64>,
        }

        let Numbered { serial } = call.query()?;
        let is_new = serial.is_none_or(|serial| serial > self.0);
        self.0 = self.0.max(serial.unwrap_or(0));
        Ok(is_new.then_some(call.body))
    }
}

/// It stands for lessons too.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PuzzleOffer {
    has_puzzles: bool,
}

pub(super) fn tree_of(start: Board, played: &[Move]) -> (GameTree, NodeId) {
    let mut tree = GameTree::new(start);
    let last = played.iter().fold(NodeId::START, |node, &made| tree.add_main(node, made));
    (tree, last)
}

fn offer_exercises(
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
            commands.entity(entity).try_insert(BetweenGames);
        } else {
            commands.entity(entity).try_remove::<BetweenGames>();
        }
    }
}

/// The body of a `/why` that is about the caller's puzzle or lesson.
#[derive(Deserialize)]
#[serde(try_from = "FlaggedAttempt")]
struct ExerciseAttempt(FlaggedAttempt);

#[derive(Deserialize)]
struct FlaggedAttempt {
    #[serde(default)]
    puzzle: bool,
    #[serde(default)]
    lesson: bool,
    #[serde(flatten)]
    attempt: Attempt,
}

impl TryFrom<FlaggedAttempt> for ExerciseAttempt {
    type Error = &'static str;

    fn try_from(flagged: FlaggedAttempt) -> Result<Self, Self::Error> {
        (flagged.puzzle || flagged.lesson).then_some(Self(flagged)).ok_or("it is about the game")
    }
}

fn explain(
    In(call): In<PhoneCall<ExerciseAttempt>>,
    puzzles: Query<&PhonePuzzle, With<BetweenGames>>,
    lessons: Query<&PhoneLesson, With<BetweenGames>>,
) -> Answer {
    let FlaggedAttempt { lesson, attempt, .. } = call.body.0;
    let (from, to) = attempt.squares()?;
    let position = if lesson {
        lessons.get(call.phone).ok().map(PhoneLesson::tree)
    } else {
        puzzles.get(call.phone).ok().map(PhonePuzzle::tree)
    };
    Ok(Reply::json(move || {
        position.and_then(|(tree, last)| IllegalMoveReply::at(tree.at(last), from, to))
    }))
}
