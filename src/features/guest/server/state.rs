//! All that the server knows: the game as it was last shown, and who is there.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::{
    connections::Connections,
    limits::MAX_LOCAL_LAG,
    listener::Addresses,
    messages::{Attendance, ServerAccess, ServerEvent},
    phones::{Identity, PhoneId},
    rate_limits::{RateLimiter, rate_limiter},
    sessions::Sessions,
};
use crate::{
    features::guest::{
        PublicUrl, action::GuestAction, host_state::HostState, puzzle::PhonePuzzle,
        snapshot::IllegalMoveReply, view::PageView,
    },
    game::{MAX_LAG, Source},
    record::Guest,
    rules::{Color, Position},
};

/// Only one thread ever locks it, and never across an `await`.
#[derive(Clone)]
pub(super) struct SharedState(pub Arc<Mutex<ServerState>>);

impl SharedState {
    pub(super) fn lock(&self) -> MutexGuard<'_, ServerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct ServerState {
    pub sessions: Sessions,
    pub rate_limiter: RateLimiter,
    pub connections: Connections,
    /// Counts the snapshots, and so tells each poll that there is a new one to send.
    pub changes: watch::Sender<u64>,
    /// The host's own, and the one that we have started.
    pub proxy: Option<PublicUrl>,
    pub tunnel: Option<PublicUrl>,
    pub has_ended: bool,
    pub host: HostState,
    pub puzzles: HashMap<PhoneId, PhonePuzzle>,
    /// These two are what the window was last told.
    pub attendance: Option<Attendance>,
    access: Option<ServerAccess>,
    addresses: Addresses,
    pub began: Instant,
    run: u32,
    pub send_event: Box<dyn Fn(ServerEvent) + Send>,
}

/// Names one state of the game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Revision {
    /// The other two start again with each launch.
    run: u32,
    game: u64,
    offers: u64,
}

#[derive(Deserialize)]
pub(super) struct Request {
    revision: Revision,
    deed: GuestAction,
    /// The last `sent` that the page heard, plus the time since. What it lacks is the lag.
    at: Option<u64>,
}

impl ServerState {
    pub(super) fn new(
        sessions: Sessions,
        host: HostState,
        addresses: Addresses,
        send_event: Box<dyn Fn(ServerEvent) + Send>,
    ) -> Self {
        let mut state = Self {
            sessions,
            rate_limiter: rate_limiter(),
            connections: Connections::default(),
            changes: watch::Sender::new(0),
            proxy: None,
            tunnel: None,
            has_ended: false,
            puzzles: HashMap::new(),

            host,
            attendance: None,
            access: None,
            addresses,
            began: Instant::now(),
            run: fastrand::u32(..),
            send_event,
        };
        state.follow_seats(None);
        state.report();
        state
    }

    pub(super) fn show(&mut self, host: HostState) {
        let before = std::mem::replace(&mut self.host, host);
        self.follow_seats(Some(&before.game));
        // The window has guessed how a new game's seats stand, and must be put right.
        self.attendance.take_if(|_| before.game.id != self.host.game.id);
        self.report();
    }

    pub(super) fn set_addresses(&mut self, addresses: Addresses) {
        self.addresses = addresses;
        self.report_access();
    }

    /// The window is told only of a change.
    pub(super) fn report_access(&mut self) {
        let Addresses { bound, reachable, other } = &self.addresses;
        let access = ServerAccess {
            links: reachable.iter().map(|&address| self.sessions.link(address)).collect(),
            other_address: *other,
            kept: self.sessions.kept(*bound, self.host.evening.as_ref().map(|it| it.id.clone())),
        };
        if self.access.as_ref() != Some(&access) {
            self.access = Some(access.clone());
            (self.send_event)(ServerEvent::AccessChanged(access));
        }
    }

    pub(super) fn announce(&self) {
        self.changes.send_modify(|count| *count += 1);
    }

    /// Names the newest snapshot. No earlier launch has used the name.
    pub(super) fn version(&self) -> String {
        format!("{}-{}", self.run, *self.changes.borrow())
    }

    pub(super) fn public_urls(&self) -> impl Iterator<Item = &PublicUrl> {
        self.proxy.iter().chain(&self.tunnel)
    }

    /// Tells the pages that something has changed, and the window of whatever concerns it.
    pub(super) fn report(&mut self) {
        self.report_access();
        let phones = self.sessions.phones.statuses(Instant::now());
        self.puzzles.retain(|id, _| phones.iter().any(|phone| phone.id == *id));
        self.update_presence();
        self.announce();
    }

    /// The window is told only of a change, so an idle guest does not wake it.
    pub(super) fn update_presence(&mut self) {
        let now = Instant::now();
        for guest in Guest::BOTH {
            let time_left = |color| self.host.game.sheet.time_left(color, self.host.move_elapsed());
            self.sessions.note_time_left(guest, self.host.color_of(guest).and_then(time_left), now);
        }
        let phones = &self.sessions.phones;
        let attendance = Attendance {
            seats: self.sessions.presence(now),
            silences: Guest::BOTH.map(|guest| self.sessions.silence(guest)),
            phones: phones.statuses(now),
            claim: phones.first_claim(),
        };
        if self.attendance.as_ref() != Some(&attendance) {
            self.attendance = Some(attendance.clone());
            (self.send_event)(ServerEvent::Attendance(attendance));
            self.announce();
        }
    }

    /// What the device with `key` may know of the game.
    pub(super) fn view(&self, key: &str, replayed: Option<Color>) -> PageView {
        self.host.view(self.color_of_device(key), replayed)
    }

    pub(super) fn revision(&self) -> Revision {
        Revision { run: self.run, game: self.host.game.revision(), offers: self.host.offers }
    }

    /// Whether what `request` was meant for still stands. A page repeats a request that got no
    /// answer, so this is also what keeps one from being carried out twice.
    fn is_current(&self, request: &Request) -> bool {
        let (game, meant) = (&self.host.game, request.revision);
        let has_position = meant.run == self.run && game.has_position_of(meant.game);
        match request.deed {
            GuestAction::Pause | GuestAction::Resume => meant == self.revision(),
            GuestAction::Move(_) if game.paused => has_position && meant.game == game.revision(),
            // A move that crosses an offer on the way is still the move that was meant.
            GuestAction::Move(_) => has_position,

            _ => has_position && meant.offers == self.host.offers,
        }
    }

    pub(super) fn forward(
        &mut self,
        key: &str,
        request: &Request,
        is_far: bool,
    ) -> Result<(), StatusCode> {
        let color = self.color_of_device(key).ok_or(StatusCode::FORBIDDEN)?;
        if !self.is_current(request) {
            return Err(StatusCode::CONFLICT);
        }
        if let GuestAction::Name(name) = &request.deed {
            return self.join(key, Identity::Name(name.clone())).map(drop);
        }
        let lag =
            request.at.map(|at| self.began.elapsed().saturating_sub(Duration::from_millis(at)));
        let action = request.deed.action(
            color,
            &self.view(key, None),
            lag.unwrap_or_default().min(if is_far { MAX_LAG } else { MAX_LOCAL_LAG }),
        );
        let action = action.ok_or(StatusCode::UNPROCESSABLE_ENTITY)?;
        (self.send_event)(ServerEvent::Asked(
            action
                .by(Source::Seat(color))
                .at(self.host.table)
                .for_position_at(request.revision.game),
        ));
        Ok(())
    }

    pub(super) fn illegal_move_reply(
        &self,
        key: &str,
        from: Position,
        to: Option<Position>,
    ) -> Option<IllegalMoveReply> {
        let board = self.host.game.sheet.board();
        let is_theirs =
            self.color_of_device(key) == Some(board.turn) && board.side(board.turn).contains(from);
        if is_theirs { IllegalMoveReply::of(&self.view(key, None), from, to) } else { None }
    }
}
