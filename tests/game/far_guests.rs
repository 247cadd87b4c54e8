//! A guest behind a proxy: what is let in, polling, a cut, and the whole game on the page.

use serde_json::{Value, json};

use crate::{
    guests::{exchange, joined, link, until_shown},
    page_script::free_port,
    phone::Phone,
    test_app::TestApp,
};

fn get_json(app: &mut TestApp, phone: &Phone, route: &str) -> Value {
    serde_json::from_str(&app.fetch(phone, route).1).unwrap()
}

#[test]
fn a_public_url_adds_its_own_host_and_origin_and_no_other() {
    let address = format!("127.0.0.1:{}", free_port());
    let mut app = TestApp::with(&[
        "--invite",
        "--listen",
        &address,
        "--public-url",
        "https://Chess.invalid/",
    ]);
    let secret = link(&mut app).strip_prefix("https://chess.invalid/#").unwrap().to_owned();
    app.press("This Wi-Fi");
    assert_eq!(app.text("Link"), format!("http://{address}/#{secret}"));
    let phone = Phone::new(&app.text("Link"), 1);
    for (host, origin, status) in [
        ("chess.invalid", "https://chess.invalid", 200),
        (&address, &format!("http://{address}"), 200),
        ("chess.invalid", "http://chess.invalid", 403),
        ("chess.invalid:8443", "https://chess.invalid", 403),
        ("a.chess.invalid", "https://a.chess.invalid", 403),
    ] {
        let request = phone
            .request("POST /why", r#"{"from":"e2"}"#)
            .replace(&format!("Host: {address}"), &format!("Host: {host}"));
        let request =
            request.replace(&format!("Origin: http://{address}"), &format!("Origin: {origin}"));
        assert_eq!(app.call(&phone, &request).0, status, "{host} {origin}");
    }
}

#[test]
fn a_stranger_at_the_same_address_uses_up_nobody_elses_allowance() {
    let (mut app, phone, _stream) = joined(&[]);
    let stranger = Phone { secret: "0".repeat(32), key: "2".repeat(32), ..phone.clone() };
    let watcher = Phone { key: "3".repeat(32), ..phone.clone() };
    let answer = app.call(&phone, &phone.request("GET /poll", "")).1;
    let cookie = answer.split_once("set-cookie: ").unwrap().1.split(';').next().unwrap();
    let reload =
        phone.request("GET /page.js", "").replacen("\r\n", &format!("\r\nCookie: {cookie}\r\n"), 1);
    for route in ["/poll", "/words"] {
        assert!((0..5_000).any(|_| app.fetch(&stranger, route).0 == 429));
        for _ in 0..20 {
            assert_eq!(
                [
                    app.fetch(&phone, "/poll").0,
                    app.fetch(&watcher, "/poll").0,
                    app.call(&phone, &reload).0
                ],
                [200; 3]
            );
        }
    }
    for route in ["/plies", "/game.pgn", "/position.png"] {
        assert!([401, 429].contains(&app.fetch(&stranger, route).0), "{route}");
    }
}

#[test]
fn the_silence_before_a_pause_is_given_back() {
    let (mut app, phone, mut stream) = joined(&["--clock", "1"]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "e7e5"]);
    app.click("d2 d4");
    until_shown(&mut app, &mut stream, |shown| shown["may_move"] == true);
    drop(stream);
    app.wait(12.0);
    app.until(|app| app.status() == "Paused: Black is not connected.");
    assert_eq!(app.text("Far clock"), "0:53", "five of the twelve seconds were the silence");
    assert_eq!(app.fetch(&phone, "/plies").0, 409);
    app.until(|app| app.status().starts_with("Black to move"));
}

#[test]
fn a_page_can_look_back_and_have_the_finished_game_reviewed() {
    let (mut app, phone, mut stream) = joined(&[]);
    app.play("f3 e5 g4");
    until_shown(&mut app, &mut stream, |_| true);
    assert_eq!(app.post(&phone, "/review", &json!({})).0, 409);
    app.play("Qh4#");
    until_shown(&mut app, &mut stream, |shown| shown["ending"]["can_review"] == true);
    assert_eq!(app.post(&phone, "/review", &json!({})).0, 202);
    app.until(|app| app.text("Review") == "Next mistake");
    until_shown(&mut app, &mut stream, |shown| shown["ending"]["accuracy"] != "");

    let plies = get_json(&mut app, &phone, "/plies");
    assert_eq!(plies[0]["squares"].as_object().unwrap().len(), 64);
    assert_eq!(plies[3]["squares"]["g4"]["piece"], "white-pawn");
    assert_eq!(
        (&plies[3]["headline"], &plies[3]["mark"]["sign"]),
        (&json!("2. g4 is a blunder"), &json!("??"))
    );
    let pgn = app.fetch(&phone, "/game.pgn").1;
    assert!(pgn.contains("g4 $4") && !pgn.contains("[Offhand"), "{pgn}");
    assert_eq!(
        [
            app.fetch(&phone, "/position.png?ply=4&below=black").0,
            app.fetch(&phone, "/position.png?ply=5").0
        ],
        [200, 404]
    );
}
