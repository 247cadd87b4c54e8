//! Stand-ins for both programs, which print what the real ones are reported to. Nothing is contacted.

use std::{
    cell::{Cell, RefCell},
    path::Path,
    process::Command,
    time::Duration,
};

use super::{
    service::Service::{self, Cloudflare, LocalhostRun},
    supervisor::{Supervisor, Timing, TunnelEvent},
};

const CLOUDFLARED: &str = "echo 'INF Terms of Use (https://www.cloudflare.com/website-terms/)' >&2
    echo 'INF |  https://four-plain-words-here.trycloudflare.com   |' >&2";
const REGISTERED: &str = "echo 'INF Registered tunnel connection connIndex=0' >&2";
const SSH: &str = "echo 'To manage domains go to https://admin.localhost.run/' >&2
    printf '0a1b.lhr.life tunneled with tls termination, https://0a1b.lhr.life\\r\\n'";

/// What is reported until the link has been open `opens` times, and then how it ended. `answers` is
/// given the number of each probe.
fn events(service: Service, script: &str, answers: fn(u32) -> bool, opens: usize) -> Vec<String> {
    let (events, open, probes) = (RefCell::new(Vec::new()), Cell::new(0), Cell::new(0));
    let [retry, start, check, silence] = [30, 1500, 100, 1500].map(Duration::from_millis);
    let supervisor = Supervisor {
        service,
        command: &|| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]);
            shell
        },
        probe: &|_| {
            if answers(probes.replace(probes.get() + 1)) { Ok(()) } else { Err("refused".into()) }
        },
        timing: Timing { retry, start, check, silence },
        report: &|event| match event {
            TunnelEvent::Named(_) => {}
            TunnelEvent::Open(url) => {
                open.set(open.get() + 1);
                events.borrow_mut().push(url.of(""));
            }
            TunnelEvent::Restarting(_) => events.borrow_mut().push("Restarting".into()),
            event => events.borrow_mut().push(format!("{event:?}")),
        },
        is_stopped: &|| open.get() == opens,
    };
    let ending = supervisor.run().err().map(|error| format!("{error:?}"));
    events.take().into_iter().chain(ending).collect()
}

#[test]
fn the_address_is_told_from_other_links_and_the_program_ends_with_the_tunnel() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let script = format!(
        "echo $$ > '{}'; {CLOUDFLARED}; {REGISTERED}; exec sleep 60",
        file.path().display()
    );
    assert_eq!(
        events(Cloudflare, &script, |_| true, 1),
        ["https://four-plain-words-here.trycloudflare.com/"]
    );
    let id = std::fs::read_to_string(file.path()).unwrap();
    let is_alive = Command::new("/bin/sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap();
    assert!(!is_alive.status.success());
}

#[test]
fn a_new_name_is_followed_and_a_tunnel_that_dies_is_started_again() {
    let script = format!("{SSH}; sleep 1; {}; sleep 1", SSH.replace("0a1b", "2c3d"));
    assert_eq!(
        events(LocalhostRun, &script, |_| true, 3),
        [
            "https://0a1b.lhr.life/",
            "https://2c3d.lhr.life/",
            "Restarting",
            "https://0a1b.lhr.life/"
        ]
    );
}

#[test]
fn each_failure_names_its_cause() {
    let no_network =
        "echo 'failed: Post \"https://api.trycloudflare.com/tunnel\": no such host' >&2";
    for (service, script, cause) in [
        (Cloudflare, no_network, "Exited(Cloudflare, \"failed: Post"),
        (
            LocalhostRun,
            "echo 'Host key verification failed.' >&2",
            "Exited(LocalhostRun, \"Host key",
        ),
        (
            LocalhostRun,
            "echo 'Continue (yes/no)?'; read answer",
            "NoAddress(LocalhostRun, \"Continue",
        ),
        (
            LocalhostRun,
            &format!("{SSH}; exec sleep 60"),
            "NoAnswer(LocalhostRun, \"refused; To manage",
        ),
        (Cloudflare, "echo 'ERR 429 Too Many'; echo 'failed'", "Exited(Cloudflare, \"ERR 429"),
    ] {
        let events = events(service, script, |_| false, 1);
        assert!(events.len() == 1 && events[0].starts_with(cause), "{events:?}");
    }
}

#[test]
fn ssh_checks_the_hosts_key_and_offers_none_of_ours() {
    let command = LocalhostRun.command(Path::new("ssh"), ([127, 0, 0, 1], 7464).into());
    let line = Vec::from_iter(command.get_args().filter_map(|word| word.to_str())).join(" ");
    for part in [
        "-F none",
        "Checking=accept-new",
        "PubkeyAuthentication=no",
        "IdentityAgent=none",
        "-R 80:127.0.0.1:7464",
    ] {
        assert!(line.contains(part), "{line}");
    }
}

#[test]
fn a_name_is_not_looked_up_before_the_tunnel_is_connected() {
    let script = format!("{CLOUDFLARED}; exec sleep 60");
    assert!(events(Cloudflare, &script, |_| unreachable!(), 1)[0].starts_with("NoAnswer"));
}

#[test]
fn a_program_that_outlives_its_name_is_started_again_but_not_for_a_short_silence() {
    let script = format!("{SSH}; exec sleep 60");
    let link = "https://0a1b.lhr.life/";
    let is_back = |probe| !(1..3).contains(&probe) && !(4..25).contains(&probe);
    assert_eq!(events(LocalhostRun, &script, is_back, 2), [link, "Restarting", link]);
}

#[test]
fn cloudflared_loads_none_of_the_users_configuration() {
    let command = Cloudflare.command(Path::new("cloudflared"), ([127, 0, 0, 1], 7464).into());
    let words = Vec::from_iter(command.get_args());
    assert!(words.windows(2).any(|pair| pair == ["--config", ""]));
    assert!(words.windows(2).any(|pair| pair == ["--protocol", "auto"]));
}
