//! The real binary in a real window, worked by real events. Needs Xvfb, xdotool and a Vulkan driver.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::test_app::game_files;

/// Ends its process even if the test fails.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct VirtualDisplay {
    _server: Running,
    display: String,
    /// Where the server keeps its pixels.
    folder: tempfile::TempDir,
}

impl VirtualDisplay {
    pub fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
        let folder = tempfile::tempdir().unwrap();
        let mut server = Running(
            Command::new("Xvfb")
                .args(arguments)
                .arg("-fbdir")
                .arg(folder.path())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), folder }
    }

    /// The file ends with the pixels, each as blue, green, red and a spare byte.
    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let at = file.len() - 4 * (1280 * (800 - y) - x);
        [file[at + 2], file[at + 1], file[at]]
    }

    pub fn offhand(&self, home: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_offhand"));
        command
            .env_clear()
            .env("DISPLAY", &self.display)
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home);
        command.arg("--data-dir").arg(home).current_dir(home);
        command
    }

    pub fn xdotool(&self, line: &str) -> bool {
        Command::new("xdotool")
            .args(line.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap()
            .status
            .success()
    }

    /// Acts on each square of the default window's board in turn.
    fn mouse(&self, steps: &[(&str, &str)]) {
        for (square, action) in steps {
            let [file, rank] = [square.as_bytes()[0] - b'a', b'8' - square.as_bytes()[1]]
                .map(|line| 72 + 88 * u32::from(line));
            assert!(self.xdotool(&format!("mousemove {file} {rank} {action} 1")));
        }
    }
}

#[track_caller]
pub fn eventually(mut done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !done() {
        assert!(began.elapsed() < Duration::from_secs(120), "gave up waiting");
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_game_is_played_by_mouse_and_survives_a_kill() {
    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let log = home.path().join("log");
    let start = || {
        let log = fs::File::options().create(true).append(true).open(&log).unwrap();
        let program = Running(
            screen
                .offhand(home.path())
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
        eventually(|| screen.xdotool("search --onlyvisible --name ^Offhand$ windowfocus"));
        program
    };
    let is_saved = |text: &str| {
        game_files(home.path()).iter().any(|path| fs::read_to_string(path).unwrap().contains(text))
    };
    // Clicks before the first frame meet no board, so the first move is tried until it is made.
    let first_move = |from, to, saved| {
        eventually(|| {
            screen.mouse(&[("a5", "click"), (from, "click"), (to, "click")]);
            thread::sleep(Duration::from_secs(1));
            is_saved(saved)
        });
    };

    let program = start();
    first_move("f2", "f3", "1. f3 *");
    screen.mouse(&[("e7", "mousedown"), ("e5", "mouseup")]);
    eventually(|| is_saved("1. f3 e5 *"));
    drop(program);
    eventually(|| !screen.xdotool("search --name ^Offhand$"));

    let _program = start();
    first_move("g2", "g4", "2. g4 *");
    assert!(screen.xdotool("key ctrl+shift+c"));
    screen.mouse(&[("d8", "click"), ("h4", "click")]);
    eventually(|| is_saved("2. g4 Qh4# {Checkmate on move 2.} 0-1"));

    assert!(screen.xdotool("key ctrl+v"));
    first_move(
        "d7",
        "d5",
        "[FEN \"rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2\"]",
    );
    assert_eq!(fs::read_to_string(log).unwrap(), "", "a normal run prints nothing");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_graphics_driver_is_explained() {
    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let output = screen
        .offhand(home.path())
        .env("VK_ICD_FILENAMES", home.path().join("none.json"))
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", home.path().join("none.json"))
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && message.starts_with("offhand: no graphics driver"),
        "{message}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and an OpenGL driver"]
fn without_vulkan_a_game_is_played_on_opengl() {
    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let mut command = screen.offhand(home.path());
    command.env("VK_ICD_FILENAMES", home.path().join("none.json"));
    let _program = timed_game(&screen, command, home.path());
    assert!(saved(home.path()).contains("1... e5"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn the_board_is_drawn_after_the_window_has_been_resized() {
    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let _program = timed_game(&screen, screen.offhand(home.path()), home.path());
    let (light, dark, ground) = ([0xec, 0xdf, 0xc6], [0xb0, 0x8a, 0x63], [0x1f, 0x20, 0x23]);
    for size in ["640 480", "1270 790", "700 780", "1120 760"] {
        assert!(screen.xdotool(&format!("search --name ^Offhand$ windowsize {size}")));
        thread::sleep(Duration::from_millis(300));
    }
    eventually(|| [3, 72, 160].map(|x| screen.pixel(x, 248)) == [ground, light, dark]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_window_left_alone_comes_to_rest() {
    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let program = timed_game(&screen, screen.offhand(home.path()), home.path());
    assert!(screen.xdotool("key space"));
    let ticks_used = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", program.0.id())).unwrap();
        Vec::from_iter(stat.split(' ').skip(13).take(2).map(String::from))
    };
    eventually(|| {
        let before = ticks_used();
        thread::sleep(Duration::from_secs(3));
        ticks_used() == before
    });
}

/// A timed game after 1. e4 e5, with White's clock running.
fn timed_game(screen: &VirtualDisplay, mut command: Command, home: &Path) -> Running {
    let program = Running(command.args(["--clock", "5"]).stderr(Stdio::piped()).spawn().unwrap());
    eventually(|| screen.xdotool("search --onlyvisible --name ^Offhand$ windowfocus"));
    eventually(|| {
        screen.mouse(&[("a5", "click"), ("e2", "click"), ("e4", "click")]);
        thread::sleep(Duration::from_secs(1));
        saved(home).contains("1. e4")
    });
    screen.mouse(&[("e7", "click"), ("e5", "click")]);
    eventually(|| saved(home).contains("e5"));
    program
}

pub fn saved(home: &Path) -> String {
    game_files(home).iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
}

#[cfg(unix)]
#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn a_signal_or_a_lost_display_saves_the_running_clock() {
    for signal in [Some("TERM"), None] {
        let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
        let mut program = timed_game(&screen, screen.offhand(home.path()), home.path());
        thread::sleep(Duration::from_secs(3));
        match signal {
            Some(signal) => {
                let kill = format!("kill -s {signal} {}", program.0.id());
                assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            }
            None => drop(screen),
        }
        eventually(|| program.0.try_wait().unwrap().is_some());
        assert!(saved(home.path()).contains("[OffhandThought"), "{signal:?}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn no_move_is_made_while_a_file_dialog_holds_the_clocks() {
    use std::os::unix::fs::PermissionsExt;

    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let (zenity, opened) = (home.path().join("zenity"), home.path().join("opened"));
    fs::write(&zenity, "#!/bin/sh\n: > opened\nwhile [ -e opened ]; do /bin/sleep 0.2; done\n")
        .unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = screen.offhand(home.path());
    command.env("PATH", home.path());
    let _program = timed_game(&screen, command, home.path());

    assert!(screen.xdotool("key ctrl+o"));
    eventually(|| opened.exists());
    screen.mouse(&[("a2", "click"), ("a3", "click")]);
    assert!(screen.xdotool("key h 3 Return Escape"));
    screen.mouse(&[("b2", "click"), ("b3", "click")]);
    eventually(|| saved(home.path()).contains("2. "));
    assert!(saved(home.path()).contains("2. b3"), "only the move after Esc counts");
}
