//! The whole game with no window or GPU, worked by pointer and keys, on a clock that tests set.

mod input;
mod queries;

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use offhand::{
    Game, GameRequest, OffhandPlugin,
    bevy::{
        app::TerminalCtrlCHandlerPlugin,
        ecs::schedule::SingleThreadedExecutor,
        log::LogPlugin,
        prelude::*,
        render::{RenderPlugin, settings::WgpuSettings},
        time::TimeUpdateStrategy,
        window::{PrimaryWindow, RequestRedraw, WindowResized},
        winit::WinitPlugin,
    },
};
use tempfile::TempDir;

/// Only a broken program waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);

pub struct TestApp {
    pub bevy: App,
    /// Dropped after `bevy`, which saves into it until then.
    folder: Rc<TempDir>,
    window: Entity,
    now: Instant,
    pointer: Vec2,
}

impl TestApp {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn from_fen(fen: &str) -> Self {
        Self::with(&["--fen", fen])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::prepared(|_| {}, flags)
    }

    /// Lets `prepare` fill the data folder first.
    pub fn prepared(prepare: impl FnOnce(&Path), flags: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        prepare(folder.path());
        Self::open(Rc::new(folder), flags)
    }

    pub fn second_window(&self) -> Self {
        Self::open(self.folder.clone(), &[])
    }

    /// Quits, and starts again with the same data folder.
    pub fn restart(self, flags: &[&str]) -> Self {
        self.restart_after(|_| {}, flags)
    }

    pub fn restart_after(mut self, change_folder: impl FnOnce(&Path), flags: &[&str]) -> Self {
        self.send(AppExit::Success);
        self.bevy.update();
        drop(self.bevy);
        change_folder(self.folder.path());
        Self::open(self.folder, flags)
    }

    pub fn built_by(flags: &[&str], change: impl FnOnce(OffhandPlugin) -> OffhandPlugin) -> Self {
        Self::build(Rc::new(tempfile::tempdir().unwrap()), flags, change)
    }

    fn open(folder: Rc<TempDir>, flags: &[&str]) -> Self {
        Self::build(folder, flags, |plugin| plugin)
    }

    fn build(
        folder: Rc<TempDir>,
        flags: &[&str],
        change: impl FnOnce(OffhandPlugin) -> OffhandPlugin,
    ) -> Self {
        let render_creation = WgpuSettings { backends: None, ..default() }.into();
        let engine = DefaultPlugins
            .set(RenderPlugin { render_creation, ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let flags =
            [&["--data-dir", folder.path().to_str().unwrap(), "--language", "en"], flags].concat();
        let (mut app, now) = (App::new(), Instant::now());
        app.add_plugins(engine).add_plugins(change(OffhandPlugin::from_flags(flags).unwrap()));
        app.insert_resource(TimeUpdateStrategy::ManualInstant(now));
        app.finish();
        app.cleanup();
        // Tests already run side by side, and Bevy's pool of threads is one for the whole process.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }

        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut app = Self { bevy: app, folder, window, now, pointer: Vec2::ZERO };
        app.resize(1120, 760, 1.0);
        app
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let (window, width, height) = (self.window, width as f32, height as f32);
        let resolution =
            &mut self.bevy.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set(width, height);
        self.send(WindowResized { window, width, height });
        self.update();
        self.settle();
    }

    pub fn game(&self) -> &Game {
        self.bevy.world().resource()
    }

    pub fn send(&mut self, message: impl Message) {
        self.bevy.world_mut().write_message(message);
    }

    /// Every update of every test checks that the piece entities equal the game.
    pub fn update(&mut self) {
        self.bevy.update();
        // Only the panel tells which position is on show, and the editor or a full screen hides it.
        if self.shows("Panel") && !self.is_looking_back() && !self.has_fog() {
            assert_eq!(
                self.placement(),
                self.game().board().fen().replace('~', "").split([' ', '[']).next().unwrap()
            );
        }
    }

    /// Enough updates for what was asked to be done, laid out and ready to be clicked.
    pub fn settle(&mut self) {
        (0..2).for_each(|_| self.update());
    }

    /// Plays by request, for tests that are about something else.
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let (chosen, before) =
                (self.game().board().parse_move(text).unwrap(), self.game().moves().count());
            self.send(GameRequest::play(chosen));
            self.update();
            assert_eq!(self.game().moves().count(), before + 1, "{text} was refused");
        }
        self.update();
    }

    /// Lets that much time pass in a single step, as when no frame is drawn.
    pub fn wait(&mut self, seconds: f64) {
        self.skip(seconds);
        self.settle();
    }

    pub fn skip(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        self.bevy.insert_resource(TimeUpdateStrategy::ManualInstant(self.now));
    }

    /// Waits for another thread. The game's own time stands still meanwhile.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(
                began.elapsed() < TIMEOUT,
                "gave up at: {} / {}",
                self.status(),
                self.text("Notice")
            );
            thread::sleep(Duration::from_millis(2));
            self.update();
        }
        self.settle();
    }

    /// Waits for the computer to bring the game to that many half-moves, as time goes by.
    #[track_caller]
    pub fn until_plies(&mut self, plies: usize) {
        self.until(|app| {
            app.skip(0.02);
            app.game().moves().count() >= plies
        });
    }

    /// Whether one more update asks for another after it.
    pub fn keeps_drawing(&mut self) -> bool {
        self.bevy.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.update();
        !self.bevy.world().resource::<Messages<RequestRedraw>>().is_empty()
    }

    #[track_caller]
    pub fn until_result(&mut self) -> &'static str {
        self.until(|app| app.game().result() != "*");
        self.game().result()
    }

    #[track_caller]
    pub fn until_saved(&mut self) {
        self.until(|app| app.saved_games().contains(&app.game().pgn()));
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Oldest first.
    pub fn saved_games(&self) -> Vec<String> {
        game_files(self.folder()).iter().filter_map(|path| fs::read_to_string(path).ok()).collect()
    }

    /// Has `loser` resign, and waits until a rematch can be asked for.
    pub fn resign(&mut self, loser: &str) {
        self.press("Resign");
        self.press(&format!("{loser} resigns"));
        self.until_result();
        self.wait(1.0);
    }

    /// Opens the new-game dialog with all its choices on show.
    pub fn new_game_unfolded(&mut self) {
        self.press("New game");
        if !self.shows("From FEN") {
            self.press("Odds and set-up");
        }
    }

    pub fn set(&mut self, setting: &str) {
        self.press("Settings");
        for tab in ["Look tab", "Play tab", "Language tab"] {
            if !self.shows(setting) {
                self.press(tab);
            }
        }
        self.press(setting);
        self.press("Done");
    }
}

pub fn game_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join("games")).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "pgn"));
    paths.sort();
    paths
}

pub fn add_game(folder: &Path, name: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join("games")).unwrap();
    fs::write(folder.join("games").join(name), contents).unwrap();
}
