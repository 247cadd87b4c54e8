//! The data folder, and the clerk who writes to it.

use std::io;

use bevy::prelude::*;

use crate::{
    record::Scoresheet,
    runtime::Mailbox,
    store::{Clerk, DataFolder, GameId, Job, Report, Settings},
};

/// Absent when there is no data folder. Dropping it waits until all is saved.
#[derive(Resource)]
pub(crate) struct Storage {
    pub(super) folder: DataFolder,
    pub clerk: Clerk,
}

impl Storage {
    /// `stored` is what the settings' file holds.
    pub(super) fn start(
        world: &World,
        folder: DataFolder,
        stored: Settings,
        resume: bool,
    ) -> io::Result<Self> {
        let report = world.resource::<Mailbox<Report>>().poster();
        Ok(Self { clerk: Clerk::start(folder.clone(), stored, resume, report)?, folder })
    }

    pub(crate) fn send(&self, job: Job) {
        self.clerk.send(job);
    }

    /// Saves a game that is off the board, and lets go of it unless a ruling is still due.
    pub(super) fn put_away(&self, id: GameId, sheet: &Scoresheet) {
        self.send(Job::Save { id, sheet: Box::new(sheet.clone()), on_board: false });
        if sheet.provisional_outcome().is_none() {
            self.send(Job::Close(id));
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.clerk.close();
    }
}
