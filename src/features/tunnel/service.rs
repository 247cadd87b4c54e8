//! The two services that need no account: how each is started, and what it prints.

use std::{env, net::SocketAddr, path::Path, process::Command};

use crate::server::PublicUrl;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Service {
    Cloudflare,
    LocalhostRun,
}

/// No question is ever asked, and no key, agent or setting of the user's is used. The host's key is
/// noted at the first connection, and a changed one is refused. Each connection gets a new name, so
/// one is given up only after 90 s of silence.
const SSH_OPTIONS: [&str; 10] = [
    "BatchMode=yes",
    "StrictHostKeyChecking=accept-new",
    "PubkeyAuthentication=no",
    "IdentityAgent=none",
    "ForwardAgent=no",
    "ForwardX11=no",
    "ExitOnForwardFailure=yes",
    "ConnectTimeout=10",
    "ServerAliveInterval=30",
    "ServerAliveCountMax=3",
];

impl Service {
    pub(super) const BY_PREFERENCE: [Self; 2] = [Self::Cloudflare, Self::LocalhostRun];

    /// Who carries the game. The settings keep the user's consent under this name.
    pub(super) const fn operator(self) -> &'static str {
        ["Cloudflare", "localhost.run"][self as usize]
    }

    pub(super) const fn program(self) -> &'static str {
        ["cloudflared", "ssh"][self as usize]
    }

    pub(super) fn command(self, program: &Path, server: SocketAddr) -> Command {
        let mut command = Command::new(program);
        match self {
            Self::Cloudflare => {
                // The user's own settings could publish another service of theirs at our link.
                let names = env::vars_os().map(|(name, _)| name);
                for name in names.filter(|it| it.as_encoded_bytes().starts_with(b"TUNNEL_")) {
                    command.env_remove(name);
                }
                // Unless it is told to choose, an older one tries only QUIC, which some networks block.
                command.args(["tunnel", "--config", "", "--protocol", "auto", "--no-autoupdate"]);
                command.args(["--url", &format!("http://{server}")])
            }
            Self::LocalhostRun => command
                .args(["-F", "none", "-T"])
                .args(SSH_OPTIONS.into_iter().flat_map(|option| ["-o", option]))
                .args(["-R", &format!("80:{server}"), "nokey@localhost.run"]),
        };
        command
    }

    /// Whether `line` says that the tunnel carries requests. Its name may be printed well before.
    pub(super) fn is_connected_in(self, line: &str) -> bool {
        match self {
            Self::Cloudflare => line.contains("Registered tunnel connection"),
            Self::LocalhostRun => self.address_in(line).is_some(),
        }
    }

    /// The tunnel's address, if `line` gives it. Both services print other links too.
    pub(super) fn address_in(self, line: &str) -> Option<PublicUrl> {
        let is_in_name = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '.');
        let mut hosts = line
            .split("https://")
            .skip(1)
            .filter_map(|rest| rest.split(|it| !is_in_name(it)).next());
        let host = match self {
            Self::Cloudflare => {
                hosts.find(|host| host.ends_with(".trycloudflare.com") && !host.starts_with("api."))
            }
            Self::LocalhostRun => {
                hosts.next().filter(|_| line.contains("tunneled with tls termination"))
            }
        };
        format!("https://{}", host?).parse().ok()
    }
}
