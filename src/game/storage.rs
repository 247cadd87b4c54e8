//! The data folder, and the save thread that writes to it.

use std::io;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    platform::WakingChannel,
    storage::{DataFolder, SaveJob, SaveReport, SaveThread, Settings},
};

/// Absent when there is no data folder. Dropping it waits until all is saved.
#[derive(Resource)]
pub(crate) struct Storage {
    pub(super) folder: DataFolder,
    pub save_thread: SaveThread,
}

impl Storage {
    /// `stored` is what the settings' file holds.
    pub(super) fn start(
        world: &World,
        folder: DataFolder,
        stored: Settings,
        resume: bool,
    ) -> io::Result<Self> {
        let report = world.resource::<WakingChannel<SaveReport>>().sender();
        Ok(Self { save_thread: SaveThread::start(folder.clone(), stored, resume, report)?, folder })
    }

    pub(crate) fn send(&self, job: SaveJob) {
        self.save_thread.send(job);
    }
}

/// Sends jobs to the save thread, if there is one.
#[derive(SystemParam)]
pub(crate) struct SaveJobs<'w>(Option<Res<'w, Storage>>);

impl SaveJobs<'_> {
    pub(crate) fn send(&self, job: SaveJob) {
        if let Some(storage) = &self.0 {
            storage.send(job);
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.save_thread.close();
    }
}
