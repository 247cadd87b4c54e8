//! Pictures of a position or a game, from the window and from the command line.

use std::{fs, path::Path};

use resvg::{tiny_skia::Pixmap, usvg::roxmltree};

use crate::{command_line::run_with_input, test_app::TestApp};

const GAME: &[u8] = b"[White \"</text><x> & \\\"\"]\n\n1. e4 e5 2. Qh5 {[%cal Rh5f7] [%csl Ge5]} *";

fn draw(output: &Path, flags: &[&str]) -> (i32, String) {
    let done =
        run_with_input(&[&["picture", "--output", output.to_str().unwrap()], flags].concat(), GAME);
    (done.code, done.err)
}

/// Each frame as it is seen, over the ones before it, in RGBA.
fn frames(path: &Path) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let mut frames: Vec<Vec<u8>> = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let mut seen = frames.last().cloned().unwrap_or_else(|| frame.buffer.to_vec());
        for (old, new) in
            seen.chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0)
        {
            old.copy_from_slice(new);
        }
        frames.push(seen);
    }
    frames
}

#[test]
fn the_three_formats_show_the_same_game_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let [png, flipped, svg, gif] =
        ["a.PNG", "b.png", "a.svg", "a.gif"].map(|name| folder.path().join(name));
    for (output, flags) in
        [(&png, &["-"][..]), (&flipped, &["-", "--flip"]), (&svg, &["-"]), (&gif, &["-"])]
    {
        assert_eq!(draw(output, flags), (0, String::new()));
    }
    let text = fs::read_to_string(svg).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some("</text><x> & \"")));

    let [png, flipped] = [png, flipped].map(|path| Pixmap::load_png(path).unwrap());
    let is_white = |picture: &Pixmap, x, y| {
        picture.pixel(x, y).unwrap().blue() > 240 && picture.pixel(x, y).unwrap().red() > 240
    };
    assert!(is_white(&png, 450, 525) && is_white(&flipped, 350, 425), "the pawn on e4");
    let arrow = png.pixel(650, 310).unwrap();
    assert!(arrow.red() > 2 * arrow.green());

    let frames = frames(&gif);
    let blue_on = |frame: usize, y: usize| frames[frame][4 * (480 * y + 270) + 2];
    assert_eq!(frames.len(), 4);
    assert_eq!([blue_on(0, 435), blue_on(3, 315)], [0xf7; 2], "the pawn on e2, and then on e4");
    assert_eq!(blue_on(3, 435), 0xc6, "e2 is a bare light square again");
}

#[test]
fn bad_input_is_named_and_harms_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let [png, text, lost] =
        ["old.png", "old.txt", "none/new.gif"].map(|name| folder.path().join(name));
    for (output, flags, cause) in [
        (&text, &["-"][..], "must end in .png, .svg or .gif"),
        (&lost, &["-"], "could not be saved"),
        (&png, &["--fen", "8/8"], "bad FEN"),
        (&png, &["-", "--game", "2"], "it has only 1 game"),
        (&png, &["-", "--game", "0"], "from 1 up"),
        (&png, &[png.to_str().unwrap()], "the file that is being read"),
    ] {
        [&png, &text].into_iter().for_each(|old| fs::write(old, "1. d4 *").unwrap());
        let (code, message) = draw(output, flags);
        assert!(code == 1 && message.contains(cause), "{message}");
        assert!([&png, &text].into_iter().all(|old| fs::read(old).unwrap() == b"1. d4 *"));
    }
}

#[test]
fn the_window_saves_a_gif_and_spares_an_opened_file() {
    let folder = tempfile::tempdir().unwrap();
    let [opened, old] = ["opened.pgn", "old.pgn"].map(|name| folder.path().join(name));
    [&opened, &old].into_iter().for_each(|path| fs::write(path, "1. d4 d5 *").unwrap());
    let mut app = TestApp::with(&[opened.to_str().unwrap()]);
    app.until(|app| app.moves() == "d4 d5");
    app.press("Share");
    app.press("Save GIF…");
    app.choose_file(&folder.path().join("ours"));
    app.until(|app| app.text("Confirmation").ends_with("ours.gif"));
    assert_eq!(frames(&folder.path().join("ours.gif")).len(), 3);

    for (path, is_replaced) in [(&old, true), (&opened, false)] {
        app.press("Save a copy…");
        app.choose_file(path);
        app.until(|app| {
            app.text("Confirmation").ends_with(path.to_str().unwrap())
                || app.text("Notice").starts_with("Not saved")
        });
        assert_eq!(fs::read_to_string(path).unwrap() == app.game().pgn(), is_replaced);
    }
}
