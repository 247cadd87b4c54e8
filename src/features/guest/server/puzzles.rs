//! The route on which a waiting friend solves puzzles, and the host's record of their results.

use std::sync::{Arc, atomic::AtomicBool};

use axum::{
    Extension, Json,
    extract::{Query, State},
    http::StatusCode,
};
use serde::Deserialize;
use tokio::sync::Mutex;

use super::{
    guards::AuthorizedRequest,
    messages::ServerEvent,
    phones::PhoneId,
    state::{ServerState, SharedState},
};
use crate::{
    analysis::puzzles::{PUZZLES, Refutation},
    features::guest::puzzle::{PhonePuzzle, PuzzleAction, PuzzleJson},
    storage::Learning,
};

/// Held during a search, so that however many are asked for, they take one core.
#[derive(Clone, Default)]
pub(super) struct SearchLock(Arc<Mutex<()>>);

#[derive(Deserialize)]
pub(super) struct PuzzleQuery {
    /// Rises with each action of one phone, so that one which is sent again is done once.
    serial: Option<u64>,
}

impl ServerState {
    /// The phone with `key` and its owner's name, if that person has no game to play just now.
    pub(super) fn waiting_phone(&self, key: &str) -> Option<(PhoneId, String)> {
        let is_playing = self.color_of_device(key).is_some() && self.host.game.is_live();
        let phone = self
            .sessions
            .phones
            .with_key(key)
            .filter(|_| self.host.evening.is_some() && !is_playing)?;
        Some((phone.id, phone.name.clone()))
    }

    fn learning(&self, name: &str) -> Learning {
        self.host.people.get(name).map(|person| person.learning.clone()).unwrap_or_default()
    }

    fn solve(
        &mut self,
        (phone, name): &(PhoneId, String),
        action: PuzzleAction,
        serial: Option<u64>,
    ) -> Option<&PhonePuzzle> {
        let last_serial = self.puzzles.get(phone).map_or(0, |it| it.serial);
        let is_repeated = serial.is_some_and(|serial| serial <= last_serial);
        let action = if is_repeated { PuzzleAction::Show } else { action };
        let current = self.puzzles.get(phone).map(|it| it.attempt.puzzle.id);
        if current.is_none() || matches!(action, PuzzleAction::Next) {
            let kept = self
                .sessions
                .phones
                .with_id(*phone)?
                .puzzle
                .filter(|_| !matches!(action, PuzzleAction::Next));
            let dealt =
                || self.learning(name).next_puzzle(None, current, &mut fastrand::Rng::new());
            let next = PUZZLES.iter().find(|it| Some(it.id) == kept).or_else(dealt)?;
            self.keep_puzzle(*phone, Some(next.id));
            self.puzzles.insert(*phone, PhonePuzzle::new(next));
        }
        let solving = self.puzzles.get_mut(phone)?;
        solving.serial = last_serial.max(serial.unwrap_or(0));
        match action {
            PuzzleAction::Show | PuzzleAction::Next => {}
            PuzzleAction::Hint => solving.attempt.ask_for_hint(solving.stage()),
            PuzzleAction::Retry => solving.retry(),
            PuzzleAction::Move(text) => solving.play(&text)?,
        }
        if let Some(result) = solving.attempt.score(solving.stage()) {
            let puzzle = solving.attempt.puzzle;
            // The window keeps the result. Our copy has it at once, for the answer to show.
            if let Some(person) = Arc::make_mut(&mut self.host.people).get_mut(name) {
                solving.rating_change = person.learning.record_puzzle(puzzle, result);
            }
            (self.send_event)(ServerEvent::PuzzleTried(name.clone(), puzzle, result));
            self.keep_puzzle(*phone, None);
        }
        self.puzzles.get(phone)
    }

    /// So that a restart deals the same one again.
    fn keep_puzzle(&mut self, phone: PhoneId, puzzle: Option<u32>) {
        if let Some(key) = self.sessions.phones.with_id(phone).map(|it| it.key.clone()) {
            self.sessions.phones.set_puzzle(&key, puzzle);
            self.report_access();
        }
    }
}

pub(super) async fn solve(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Extension(SearchLock(lock)): Extension<SearchLock>,
    Query(PuzzleQuery { serial }): Query<PuzzleQuery>,
    Json(action): Json<PuzzleAction>,
) -> Result<Json<PuzzleJson>, StatusCode> {
    let owner = state.lock().waiting_phone(&caller.credentials.key).ok_or(StatusCode::FORBIDDEN)?;
    let wrong = state
        .lock()
        .solve(&owner, action, serial)
        .ok_or(StatusCode::UNPROCESSABLE_ENTITY)?
        .unanswered();
    let mut refutation = None;
    if let Some((puzzle, ply, made)) = wrong {
        let turn = lock.lock_owned().await;
        let search = move || {
            let _turn = turn;
            Refutation::of(puzzle, ply, made, &AtomicBool::new(false))
        };
        refutation = tokio::task::spawn_blocking(search).await.ok();
    }
    let mut state = state.lock();
    let rating = state.learning(&owner.1).rating;
    let solving = state.puzzles.get_mut(&owner.0).ok_or(StatusCode::CONFLICT)?;
    // Another request may have gone on while the search ran.
    if let Some(refutation) = refutation.filter(|_| solving.unanswered() == wrong) {
        solving.answer(refutation);
    }
    Ok(Json(caller.language.with_language(|| solving.json(rating))))
}
