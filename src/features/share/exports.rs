//! The files that are being written. Each has a thread, so that none waits for another.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::picture::{Format, GamePicture, Rasteriser};
use crate::{
    game::Notices,
    i18n::say,
    platform::WakingChannel,
    storage::{read_text, replace},
    text::display_path,
    ui::UiPhase,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exports>().add_systems(Update, receive_updates.in_set(UiPhase::Derive));
}

/// Dropping it waits for them all, so quitting loses none.
#[derive(Resource, FromWorld)]
pub(crate) struct Exports {
    updates: WakingChannel<Progress>,
    threads: Vec<JoinHandle<()>>,
    /// While a picture is being saved: the share that is done, and its stop flag.
    picture: Option<(f32, Arc<AtomicBool>)>,
}

pub(super) struct Export {
    pub contents: Contents,
    pub path: PathBuf,
    /// These must not be written to.
    pub opened_files: Vec<PathBuf>,
}

pub(crate) fn can_export(exports: Option<Res<Exports>>) -> bool {
    exports.is_some()
}

/// In pixels.
const DRAWING_WIDTH: u32 = 1400;

#[derive(Clone)]
pub(crate) enum Contents {
    /// Saved games, one after another.
    Games(Vec<PathBuf>),
    /// An SVG, which is saved as a PNG unless its name says otherwise.
    Drawing(String),
    Pgn(String),
    Picture(Box<GamePicture>, Format),
}

enum Progress {
    Drawn(f32),
    /// Either result is what to tell the player.
    Done {
        was_picture: bool,
        result: Result<String, String>,
    },
}

impl Exports {
    pub(super) fn start(&mut self, export: Export) {
        let was_picture = matches!(export.contents, Contents::Picture(..));
        let (send, stop) = (self.updates.sender(), Arc::new(AtomicBool::new(false)));
        if was_picture {
            self.picture = Some((0.0, stop.clone()));
        }
        let (path, report) = (export.path.clone(), send.clone());
        let work = move || {
            let result = export.write(&stop, |share| report(Progress::Drawn(share)));
            report(Progress::Done { was_picture, result });
        };
        self.threads.retain(|thread| !thread.is_finished());
        match thread::Builder::new().name("export".into()).spawn(work) {
            Ok(thread) => self.threads.push(thread),
            Err(error) => {
                send(Progress::Done { was_picture, result: Err(not_saved(&path, &error)) })
            }
        }
    }

    /// The share of a picture that is done, while one is being saved.
    pub(super) fn picture_progress(&self) -> Option<f32> {
        self.picture.as_ref().map(|&(share, _)| share)
    }

    pub(super) fn stop_picture(&self) {
        if let Some((_, stop)) = &self.picture {
            stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Exports {
    fn drop(&mut self) {
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

fn receive_updates(mut exports: ResMut<Exports>, mut notices: ResMut<Notices>) {
    for update in exports.updates.drain() {
        match update {
            Progress::Drawn(share) => {
                exports.picture.iter_mut().for_each(|picture| picture.0 = share)
            }
            Progress::Done { was_picture, result } => {
                exports.picture.take_if(|_| was_picture);
                match result {
                    Ok(confirmation) => notices.confirm(confirmation),
                    Err(cause) => notices.add(cause),
                }
            }
        }
    }
}

fn not_saved(path: &Path, error: &io::Error) -> String {
    say!("copy-not-saved", path = display_path(path), cause = error.to_string())
}

impl Export {
    fn write(self, stop: &AtomicBool, report: impl Fn(f32)) -> Result<String, String> {
        let Self { contents, mut path, opened_files } = self;
        // Nobody has been asked about replacing a file under the longer name.
        if let Contents::Picture(_, format) = contents
            && path.extension().is_none()
            && !path.with_extension(format.ending()).exists()
        {
            path.set_extension(format.ending());
        }
        if opened_files.iter().any(|opened| same_file::is_same_file(opened, &path).unwrap_or(false))
        {
            return Err(say!("copy-over-opened-file", path = display_path(&path)));
        }
        match encode(contents, &path, stop, report).and_then(|bytes| replace(&path, &bytes)) {
            Ok(()) => Ok(say!("copy-saved", path = display_path(&path))),
            Err(_) if stop.load(Ordering::Relaxed) => {
                Err(say!("saving-stopped", path = display_path(&path)))
            }
            Err(error) => Err(not_saved(&path, &error)),
        }
    }
}

pub(crate) fn drawing_as_png(svg: &str) -> io::Result<Vec<u8>> {
    Rasteriser::for_text(svg).paint_svg(svg, DRAWING_WIDTH)?.encode_png().map_err(io::Error::other)
}

fn encode(
    contents: Contents,
    path: &Path,
    stop: &AtomicBool,
    report: impl Fn(f32),
) -> io::Result<Vec<u8>> {
    let picture = match contents {
        Contents::Pgn(text) => return Ok(text.into_bytes()),
        Contents::Games(files) => {
            let games: io::Result<Vec<_>> = files.iter().map(|file| read_text(file)).collect();
            return Ok(games?.join("\n").into_bytes());
        }
        Contents::Drawing(svg) if Format::of(path) == Some(Format::Svg) => {
            return Ok(svg.into_bytes());
        }
        Contents::Drawing(svg) => return drawing_as_png(&svg),
        Contents::Picture(picture, _) => picture,
    };
    let format = Format::of(path).ok_or_else(|| io::Error::other(say!("bad-picture-ending")))?;
    // Each report costs a frame, so there is one for each tenth.
    let mut reported = 0.0;
    picture.encode(format, |share| {
        if share - reported >= 0.1 {
            reported = share;
            report(share);
        }
        !stop.load(Ordering::Relaxed)
    })
}
