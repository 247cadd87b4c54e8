//! The devices that have come: the page that each is shown, and when each was last heard.

use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::{
    limits::GONE_AFTER,
    messages::{Admission, Page},
    tokens::is_same,
};
use crate::i18n::Language;

#[derive(Default)]
pub(super) struct Device {
    key: String,
    pub admission: Admission,
    /// With its number. It wakes this device's polls, and no other's.
    pub page: watch::Sender<Option<(u64, Page)>>,
    /// That of its last poll.
    pub language: Option<Language>,
    /// `None` while it is away.
    pub last_seen: Option<Instant>,
}

#[derive(Default)]
pub(super) struct Devices {
    devices: Vec<Device>,
    pages_shown: u64,
}

impl Devices {
    pub(super) fn get(&mut self, key: &str) -> Option<&mut Device> {
        self.devices.iter_mut().find(|device| is_same(&device.key, key))
    }

    pub(super) fn entry(&mut self, key: &str) -> &mut Device {
        let known = self.devices.iter().position(|device| is_same(&device.key, key));
        let index = known.unwrap_or_else(|| {
            self.devices.push(Device { key: key.into(), ..Device::default() });
            self.devices.len() - 1
        });
        &mut self.devices[index]
    }

    pub(super) fn show(&mut self, key: &str, page: Page) {
        self.pages_shown += 1;
        let numbered = (self.pages_shown, page);
        self.entry(key).page.send_replace(Some(numbered));
    }

    pub(super) fn forget(&mut self, key: &str) {
        self.devices.retain(|device| device.key != key);
    }

    /// Marks those that have been silent for too long as away, and returns each with its silence.
    pub(super) fn take_silent(&mut self, now: Instant) -> Vec<(String, Duration)> {
        let leave = |device: &mut Device| {
            let limit = if device.admission.is_short_of_time { GONE_AFTER / 2 } else { GONE_AFTER };
            device.last_seen.take_if(|seen| now >= *seen + limit)?;
            Some((device.key.clone(), limit))
        };
        self.devices.iter_mut().filter_map(leave).collect()
    }
}
