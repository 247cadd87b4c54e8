//! All that the server knows: the game as it was last shown, and who is there.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::{
    connections::Connections,
    guest_list::{GuestList, Pass, Role},
    letters::News,
    limits::Rates,
};
use crate::{
    game::Asker,
    guest::{
        deed::Deed,
        scene::{Presence, Scene},
        snapshot::{Excuse, Snapshot},
    },
    record::Guest,
    rules::{Color, Position},
};

/// Only one thread ever locks it, and never across an `await`.
#[derive(Clone)]
pub(super) struct SharedRoom(pub Arc<Mutex<Room>>);

impl SharedRoom {
    pub(super) fn enter(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Room {
    pub list: GuestList,
    pub rates: Rates,
    pub connections: Connections,
    /// Tells each stream that there is a new snapshot to send.
    pub changes: watch::Sender<()>,
    pub has_ended: bool,
    scene: Scene,

    presence: Option<[Presence; 2]>,
    /// What it is bound to, and where that can be reached.
    addresses: (SocketAddr, Vec<SocketAddr>),
    began: Instant,
    run: u32,
    tell: Box<dyn Fn(News) + Send>,
}

/// Names one state of the game. A request for any other does nothing.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Revision {
    /// The other two start again with each launch.
    run: u32,
    game: u64,
    offers: u64,
}

#[derive(Serialize)]
pub(super) struct Bulletin {
    revision: Revision,
    /// In milliseconds, by the server's own count.
    sent: u128,
    #[serde(flatten)]
    snapshot: Snapshot,
}

#[derive(Deserialize)]
pub(super) struct Request {
    revision: Revision,
    deed: Deed,
    /// The last `sent` that the page heard, plus the time since. What it lacks is the lag.
    at: Option<u64>,
}

impl Room {
    pub(super) fn new(
        list: GuestList,
        scene: Scene,
        addresses: (SocketAddr, Vec<SocketAddr>),
        tell: Box<dyn Fn(News) + Send>,
    ) -> Self {
        let mut room = Self {
            list,
            rates: Rates::default(),
            connections: Connections::default(),
            changes: watch::Sender::new(()),
            has_ended: false,

            scene,
            presence: None,
            addresses,
            began: Instant::now(),
            run: fastrand::u32(..),
            tell,
        };
        room.unseat_those_without_a_seat();
        room.tell_admissions();
        room
    }

    pub(super) fn show(&mut self, scene: Scene) -> io::Result<()> {
        let is_new = |&guest: &Guest| {
            scene.color_of(guest).is_some() && self.scene.color_of(guest).is_none()
        };
        let has_new_seat = Guest::BOTH.iter().any(is_new);
        self.scene = scene;
        if has_new_seat {
            self.list.change_secret()?;
        }
        if self.unseat_those_without_a_seat() || has_new_seat {
            self.tell_admissions();
        }
        self.changes.send_replace(());
        Ok(())
    }

    pub(super) fn vacate(&mut self, guest: Guest) -> io::Result<()> {
        self.list.unseat(guest);
        self.list.change_secret()?;
        self.tell_admissions();
        self.changes.send_replace(());
        Ok(())
    }

    /// Returns whether there were any.
    fn unseat_those_without_a_seat(&mut self) -> bool {
        let seatless =
            Guest::BOTH.into_iter().filter(|&guest| self.scene.color_of(guest).is_none());
        seatless.filter(|&guest| self.list.unseat(guest)).count() > 0
    }

    /// Gives a newcomer the first seat that is free, if one is.
    pub(super) fn offer_seat(&mut self, pass: &Pass) -> Role {
        let presence = self.list.presence(Instant::now());
        let seats =
            Color::ALL.into_iter().filter_map(|color| self.scene.sheet.setup.seats[color].guest());
        let Some(guest) =
            seats.into_iter().find(|guest| presence[guest.index()] == Presence::Awaited)
        else {
            return Role::Watcher;
        };
        self.list.seat(guest, pass);
        self.list.hear(guest, Instant::now());
        self.tell_admissions();
        Role::Player(guest)
    }

    fn tell_admissions(&mut self) {
        let (bound, reachable) = &self.addresses;
        let links = reachable.iter().map(|&address| self.list.link(address)).collect();
        (self.tell)(News::Admitting(links, self.list.kept(*bound)));
        self.presence = None;
        self.take_attendance();
    }

    /// The window hears only of a change, so an idle guest does not wake it.
    pub(super) fn take_attendance(&mut self) {
        let presence = self.list.presence(Instant::now());
        if self.presence.replace(presence) != Some(presence) {
            (self.tell)(News::Presence(presence));
            self.changes.send_replace(());
        }
    }

    fn side(&self, role: Role) -> Option<Color> {
        match role {
            Role::Player(guest) => self.scene.color_of(guest),
            Role::Watcher => None,
        }
    }

    const fn revision(&self) -> Revision {
        Revision { run: self.run, game: self.scene.revision, offers: self.scene.offers }
    }

    pub(super) fn bulletin(&self, role: Role) -> Bulletin {
        let absent = Guest::BOTH.into_iter().find_map(|guest| {
            let (color, presence) = (self.scene.color_of(guest)?, self.presence?[guest.index()]);
            (presence != Presence::Connected).then_some((color, presence))
        });
        let snapshot = Snapshot::of(&self.scene, self.side(role), absent);
        Bulletin { revision: self.revision(), sent: self.began.elapsed().as_millis(), snapshot }
    }

    pub(super) fn pass_on(&self, role: Role, request: &Request) -> Result<(), StatusCode> {
        let color = self.side(role).ok_or(StatusCode::FORBIDDEN)?;
        let mut meant_for = request.revision;
        // A move that crosses an offer on the way is still the move that was meant.
        if let Deed::Move(_) = request.deed {
            meant_for.offers = self.scene.offers;
        }
        if meant_for != self.revision() {
            return Err(StatusCode::CONFLICT);
        }
        let lag =
            request.at.map(|at| self.began.elapsed().saturating_sub(Duration::from_millis(at)));
        let action = request.deed.action(color, &self.scene, lag.unwrap_or_default());
        let action = action.ok_or(StatusCode::UNPROCESSABLE_ENTITY)?;
        (self.tell)(News::Asked(action.by(Asker::Seat(color)).answering(meant_for.game)));
        Ok(())
    }

    pub(super) fn excuse(
        &self,
        role: Role,
        from: Position,
        to: Option<Position>,
    ) -> Option<Excuse> {
        let board = self.scene.sheet.board();
        let is_theirs =
            self.side(role) == Some(board.turn) && board.side(board.turn).contains(from);
        if is_theirs { Excuse::of(&self.scene, from, to) } else { None }
    }
}
