//! What the guests' server refuses, and that a seated guest is served all the same.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::json;

use crate::{
    guests::{exchange, joined},
    phone::Phone,
};

#[test]
fn a_request_needs_the_secret_our_host_and_our_origin() {
    let (mut app, phone, _stream) = joined(&[]);
    let stranger = Phone { secret: "0".repeat(32), key: "2".repeat(32), ..phone.clone() };
    assert_eq!(
        [app.visit(&stranger).status, app.post(&stranger, "/why", &json!({ "from": "e2" })).0],
        [401; 2]
    );
    assert_eq!(app.visit(&Phone { key: String::new(), ..phone.clone() }).status, 401);

    let (good, address) = (phone.request("POST /why", r#"{"from":"e2"}"#), &phone.address);
    assert_eq!(app.call(&phone, &good).0, 200);
    for (ours, theirs) in [
        (format!("Host: {address}"), "Host: rebound.invalid"),
        (format!("Origin: http://{address}"), "Origin: http://other.invalid"),
        (format!("Origin: http://{address}"), "Origin: null"),
        (format!("Origin: http://{address}"), "Accept: */*"),
    ] {
        assert_eq!(app.call(&phone, &good.replace(&ours, theirs)).0, 403, "{theirs}");
    }

    let (status, page) = app.call(&stranger, &stranger.request("GET /", ""));
    assert!(status == 200 && page.contains("content-security-policy: default-src 'none';"));
    assert!(page.contains("<symbol id=\"white-king\"") && !page.contains("Host"));
    for path in ["/../../Cargo.toml", "/../words/x.js", "/sounds/none"] {
        assert_eq!(app.call(&phone, &phone.request(&format!("GET {path}"), "")).0, 404, "{path}");
    }
}

#[test]
fn what_is_too_large_malformed_or_too_slow_is_refused() {
    let (mut app, phone, stream) = joined(&[]);
    assert_eq!(app.act(&phone, &stream.latest, json!({ "name": "x".repeat(1024) })), 413);
    assert_eq!(app.act(&phone, &stream.latest, json!("undo")), 422);
    assert_eq!(app.call(&phone, &phone.request("POST /act", "{")).0, 400);
    assert_eq!(app.post(&phone, "/why", &json!({ "from": "z9" })).0, 422);
    assert_eq!(phone.send(&format!("GET / HTTP/1.1\r\nCookie: {}", "x".repeat(8192))).0, 431);

    let mut headless = TcpStream::connect(&phone.address).unwrap();
    headless.write_all(b"GET / HT").unwrap();
    assert_eq!(phone.send(phone.request("POST /act", "{}").trim_end_matches('}')).0, 408);
    assert_eq!(headless.read(&mut [0]).unwrap_or(0), 0, "it is hung up on");
}

#[test]
fn watchers_idle_connections_and_a_flood_do_not_crowd_out_the_guest() {
    let (mut app, phone, _old_stream) = joined(&[]);
    let watcher = |device: u32| Phone { key: format!("{device:032x}"), ..phone.clone() };
    let mut watching = Vec::from_iter((100..132).map(|device| app.visit(&watcher(device))));
    assert!(watching.iter().all(|it| it.status == 200));
    app.until(|app| app.call(&watcher(132), &watcher(132).request("GET /poll", "")).0 == 503);
    watching.clear();
    assert!((0..5_000).any(|_| app.post(&watcher(100), "/why", &json!({})).0 == 429));

    let idle: Vec<_> = (0..250).map(|_| TcpStream::connect(&phone.address).unwrap()).collect();
    let mut stream = app.visit(&phone);
    idle[0].set_nonblocking(true).unwrap();
    assert_eq!((&idle[0]).read(&mut [0]).unwrap(), 0, "the oldest has made way");
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
}
