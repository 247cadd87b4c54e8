//! Keeps a tunnel's program running, on a thread, and tells when its address answers.

use std::{
    io,
    net::TcpListener,
    process::Command,
    sync::{Arc, mpsc::RecvTimeoutError},
    time::{Duration, Instant},
};

use ureq::tls::{RootCerts, TlsConfig};

use super::service::Service;
use crate::{
    board::ICON,
    process::Process,
    server::PublicUrl,
    text::{one_line, shorten},
};

pub(super) const TIMING: Timing = Timing {
    retry: Duration::from_secs(1),
    start: Duration::from_secs(60),
    check: Duration::from_secs(30),
    silence: Duration::from_secs(90),
};
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
/// Each restart in a row waits one retry longer, up to this many.
const MAX_BACKOFF: u32 = 15;
/// The cause of a failure is often on the last line but one.
const KEPT_LINES: usize = 2;
const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// Before the first look at a new address, and between looks that fail.
    pub retry: Duration,
    /// How long a new address is waited for.
    pub start: Duration,
    /// Between looks at an address that answers.
    pub check: Duration,
    /// How long that may fail before the program is started again, which changes the link.
    pub silence: Duration,
}

#[derive(Debug)]
pub(super) enum TunnelEvent {
    /// The server is to accept the tunnel's connections here.
    Listening(TcpListener),
    /// The user has yet to agree to this service. It comes with the failure of the one before it.
    NeedsConsent(Service, Option<TunnelError>),
    /// The server must accept it, or it cannot answer.
    Named(PublicUrl),
    Open(PublicUrl),
    Restarting(TunnelError),
    Failed(TunnelError),
}

/// Each text is the last that the program wrote.
#[derive(Debug)]
pub(super) enum TunnelError {
    NoProgram,
    NoPort(io::Error),
    CannotStart(Service, io::Error),
    Exited(Service, String),
    NoAddress(Service, String),
    /// With why the last probe failed, before those words.
    NoAnswer(Service, String),
}

pub(super) struct Supervisor<'a> {
    pub service: Service,
    pub command: &'a dyn Fn() -> Command,
    pub probe: &'a dyn Fn(&PublicUrl) -> Result<(), String>,
    pub timing: Timing,
    pub report: &'a dyn Fn(TunnelEvent),
    pub is_stopped: &'a dyn Fn() -> bool,
}

impl Supervisor<'_> {
    /// Returns once it is stopped. A tunnel that has never been open is not tried twice, and one
    /// that has is never given up.
    pub(super) fn run(&self) -> Result<(), TunnelError> {
        let mut failures = None;
        loop {
            let Err(error) = self.run_once(&mut failures) else { return Ok(()) };
            let Some(failures) = &mut failures else { return Err(error) };
            *failures = MAX_BACKOFF.min(*failures + 1);
            (self.report)(TunnelEvent::Restarting(error));
            let restart_at = Instant::now() + self.timing.retry * *failures;
            while Instant::now() < restart_at && !(self.is_stopped)() {
                std::thread::sleep(TICK);
            }
        }
    }

    /// `failures` counts those since the tunnel was last open.
    fn run_once(&self, failures: &mut Option<u32>) -> Result<(), TunnelError> {
        let Self { service, timing, .. } = *self;
        if (self.is_stopped)() {
            return Ok(());
        }
        let process = Process::start((self.command)(), "")
            .map_err(|error| TunnelError::CannotStart(service, error))?;
        let (mut url, mut is_open, mut next_probe) = (None, false, None);
        let (mut last_lines, mut probe_failure) = (Vec::new(), None);
        let mut deadline = Instant::now() + timing.start;
        while !(self.is_stopped)() {
            match process.lines.recv_timeout(TICK) {
                Ok(line) => {
                    if let Some(named) = service.address_in(&line) {
                        (self.report)(TunnelEvent::Named(named.clone()));
                        (url, is_open, next_probe) = (Some(named), false, None);
                    } else if line.chars().any(char::is_alphabetic) {
                        last_lines.push(shorten(&one_line(&line), 150));
                        last_lines.drain(..last_lines.len().saturating_sub(KEPT_LINES));
                    }
                    // A name that is looked up too soon is remembered as missing.
                    if service.is_connected_in(&line) {
                        next_probe.get_or_insert(Instant::now() + 2 * timing.retry);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(TunnelError::Exited(service, last_lines.join(" ")));
                }
            }
            if let Some(url) =
                url.as_ref().filter(|_| next_probe.is_some_and(|due| Instant::now() >= due))
            {
                probe_failure = (self.probe)(url).err();
                let has_answered = probe_failure.is_none();
                next_probe =
                    Some(Instant::now() + if is_open { timing.check } else { timing.retry });
                if has_answered {
                    (deadline, *failures) =
                        (Instant::now() + timing.check + timing.silence, Some(0));
                }
                if has_answered && !is_open {
                    is_open = true;
                    (self.report)(TunnelEvent::Open(url.clone()));
                }
            }
            if Instant::now() >= deadline {
                let words = Vec::from_iter(probe_failure.into_iter().chain(last_lines)).join("; ");
                return Err(match url {
                    Some(_) => TunnelError::NoAnswer(service, words),
                    None => TunnelError::NoAddress(service, words),
                });
            }
        }
        Ok(())
    }
}

/// Fetches our own icon, so that a service's page about a missing tunnel does not pass.
#[expect(
    deprecated,
    reason = "ring lacks post-quantum ciphers, but builds quickly, and this sends no secret"
)]
pub(super) fn probe(url: &PublicUrl) -> Result<(), String> {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config =
        ureq::config::Config::builder().tls_config(tls.build()).timeout_global(Some(PROBE_TIMEOUT));
    let answer = config.max_redirects(0).build().new_agent().get(url.of("icon.svg")).call();
    let body = answer
        .and_then(|mut answer| answer.body_mut().read_to_string())
        .map_err(|error| error.to_string())?;
    if body == ICON { Ok(()) } else { Err(shorten(&one_line(&body), 80)) }
}
