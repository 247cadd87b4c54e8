//! The guest's page in Chromium.

use crate::{
    guests::{INVITE, link},
    page_script::{behind_proxy, follow_script, free_port},
    test_app::TestApp,
};

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in tests/page"]
fn a_game_is_played_by_touch_and_by_keyboard() {
    let mut app =
        TestApp::with(&[&INVITE[..], &["--white", "<i>Host</i>", "--clock", "5"]].concat());
    let link = link(&mut app);
    follow_script("play.js", app, &[link]);
}

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in tests/page"]
fn four_friends_get_through_an_evening_with_one_scan_each_and_a_restart() {
    let mut app =
        TestApp::with(&[&INVITE[..], &["--evening", "Ai,Bo,Cy", "--format", "everyone"]].concat());
    let link = link(&mut app);
    follow_script("evening.js", app, &[link]);
}

#[test]
#[ignore = "needs Caddy, Chromium, Node.js, and `npm ci` in tests/page"]
fn a_far_friend_plays_through_two_proxies_and_a_cut_and_reviews_the_game() {
    let flags = ["--white", "Host", "--black", "Guest", "--clock", "5"];
    let (app, arguments) = behind_proxy(Some(free_port()), &flags);
    follow_script("far.js", app, &arguments);
}

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in tests/page"]
fn nothing_is_lost_or_done_twice_on_a_bad_line() {
    let (app, arguments) = behind_proxy(None, &["--evening", "Ai,Bo,Cy", "--clock", "5"]);
    follow_script("bad_line.js", app, &arguments);
}
