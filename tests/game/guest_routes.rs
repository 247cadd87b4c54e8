//! The guest's routes and their JSON are released: they may gain fields, but must lose none.

use std::fs;

use serde_json::{Value, json};

use crate::{
    data,
    guests::{exchange, joined, until_shown},
};

/// Every field of `released` is in `now`, with the same value.
#[track_caller]
fn assert_holds(now: &Value, released: &Value, path: &str) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (key, value) in released {
                let path = format!("{path}/{key}");
                assert_holds(
                    now.get(key).unwrap_or_else(|| panic!("{path} is gone")),
                    value,
                    &path,
                );
            }
        }
        (Value::Array(now), Value::Array(released)) => {
            assert_eq!(now.len(), released.len(), "{path}");
            for (index, (now, released)) in now.iter().zip(released).enumerate() {
                assert_holds(now, released, &format!("{path}/{index}"));
            }
        }
        // These two differ from run to run.
        _ if path.ends_with("/sent") || path.ends_with("/run") => assert!(now.is_u64(), "{path}"),
        _ if path.ends_with("/left") => {
            assert!(now.as_u64().is_some_and(|left| left <= 300_000), "{path}")
        }
        _ => assert_eq!(now, released, "{path}"),
    }
}

fn body((status, answer): (u16, String)) -> Value {
    assert_eq!(status, 200);
    serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn the_routes_answer_as_they_were_released() {
    let released: Value =
        serde_json::from_slice(&fs::read(data("guest/v1.json")).unwrap()).unwrap();
    let (mut app, phone, mut stream) = joined(&["--clock", "5"]);
    exchange(&mut app, &phone, &mut stream, ["e2 e4", "f7f6"]);
    app.click("d1 h5");
    until_shown(&mut app, &mut stream, |shown| shown["may_move"] == true);
    let now = json!({
        "events": stream.latest,
        "why": body(app.post(&phone, "/why", &json!({ "from": "a7", "to": "a6" }))),
        "words": body(app.call(&phone, &phone.request("GET /words", ""))),
    });
    assert_holds(&now, &released, "");

    // A stale revision is refused only once the request has been understood.
    let stale =
        json!({ "revision": { "run": stream.latest["revision"]["run"], "game": 0, "offers": 0 } });
    let plain = ["draw", "takeback", "rematch", "decline", "claim", "resign", "pause", "resume"]
        .map(Value::from);
    for action in plain.into_iter().chain([json!({ "move": "g7g6" }), json!({ "name": "Guest" })]) {
        assert_eq!(app.act(&phone, &stale, action.clone()), 409, "{action}");
    }
}

#[test]
fn the_pages_files_are_compressed_and_may_be_kept_but_the_page_is_not() {
    let (mut app, phone, _stream) = crate::guests::joined(&[]);
    let page = app.call(&phone, &phone.request("GET /", "")).1;
    assert!(page.contains("cache-control: no-store"));
    let script = page.split('"').find(|it| it.ends_with("/page.js")).unwrap();
    let request = phone.request(&format!("GET /{script}"), "");
    let plain = app.call(&phone, &request).1;
    assert!(plain.contains("immutable") && plain.contains("import "), "{plain}");
    let packed =
        app.call(&phone, &request.replacen("\r\n", "\r\nAccept-Encoding: br, gzip\r\n", 1)).1;
    assert!(packed.contains("content-encoding: gzip") && !packed.contains("import "));
    let of_another_edition = phone.request("GET /0123456789abcdef/page.js", "");
    assert_eq!(app.call(&phone, &of_another_edition).0, 404);
}
