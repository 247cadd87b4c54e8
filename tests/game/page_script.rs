//! Runs a script of `tests/page/`, which works pages in Chromium and tells the host what to do.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::{Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use bevy::input::keyboard::Key;

use crate::test_app::TestApp;

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// With the script's arguments: the link, the host's port, and the port for its proxy.
pub fn behind_proxy(https_port: Option<u16>, flags: &[&str]) -> (TestApp, Vec<String>) {
    let (host, proxy) = (free_port(), free_port());
    let url = https_port
        .map_or(format!("http://127.0.0.1:{proxy}"), |port| format!("https://localhost:{port}"));
    let listen = format!("127.0.0.1:{host}");
    let mut app =
        TestApp::with(&[&["--invite", "--listen", &listen, "--public-url", &url], flags].concat());
    let is_evening = flags.contains(&"--evening");
    if is_evening {
        app.ctrl('u');
    }
    app.until(|app| !app.text("Link").is_empty());
    let arguments = vec![app.text("Link"), host.to_string(), proxy.to_string()];
    if is_evening {
        app.key(Key::Escape);
    }
    (app, arguments)
}

/// The game's clocks run in real time. Each order is answered with the players' names.
pub fn follow_script(script: &str, mut app: TestApp, arguments: &[String]) {
    let mut node = Command::new("node")
        .arg(format!("{}/tests/page/{script}", env!("CARGO_MANIFEST_DIR")))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut answers, output) = (node.stdin.take().unwrap(), node.stdout.take().unwrap());
    let (sender, orders) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let (mut last_update, mut expected, mut rng) =
        (Instant::now(), None::<String>, fastrand::Rng::with_seed(1));
    loop {
        app.skip(std::mem::replace(&mut last_update, Instant::now()).elapsed().as_secs_f64());
        app.update();
        let shown = || [app.moves(), app.status(), app.text("Far name")];
        if expected.take_if(|text| shown().iter().any(|it| it.contains(&*text))).is_some() {
            writeln!(answers).unwrap();
        }
        let order = match orders.recv_timeout(Duration::from_millis(20)) {
            Ok(order) => order,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        match order.split_once(' ').unwrap() {
            ("click", squares) => app.click(squares),
            ("press", button) => {
                app.until(|app| app.is_enabled(button));
                app.press(button);
            }
            ("expect", text) => {
                expected = Some(text.into());
                continue;
            }
            ("plies", count) => app.until(|app| app.game().moves().count().to_string() == count),
            ("move", _) => app.send(offhand::GameRequest::play(
                rng.choice(app.game().board().legal_moves()).unwrap(),
            )),
            ("next", _) => {
                app.wait(1.0);
                app.key(Key::Enter);
            }
            ("players", _) => {}
            _ => app = app.restart(&[]),
        }
        writeln!(answers, "{}", app.players().join("\t")).unwrap();
    }
    assert!(node.wait().unwrap().success());
}
