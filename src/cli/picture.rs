//! `offhand picture`.

use std::path::Path;

use indicatif::{ProgressBar, ProgressDrawTarget};

use super::{arguments::PictureArguments, error::CliError, pgn_files::open};
use crate::{
    features::share::{Format, GamePicture, Style},
    i18n::{Localize, say},
    notation::pgn::Reader,
    record::{Scoresheet, Setup, Tags},
    rules::Color,
    storage::{DataFolder, Settings, replace},
    text::{display_path, excerpt},
};

const STEPS: f32 = 100.0;

pub(super) fn run(arguments: &PictureArguments) -> Result<(), CliError> {
    let output = &arguments.output;
    let not_saved = |cause: String| {
        CliError::Message(say!("copy-not-saved", path = display_path(output), cause = cause))
    };
    let format = Format::of(output).ok_or_else(|| not_saved(say!("bad-picture-ending")))?;
    let sheet = match &arguments.file {
        Some(file) if same_file::is_same_file(file, output).unwrap_or(false) => {
            return Err(not_saved(say!("output-is-input")));
        }
        Some(file) => read_game(file, &arguments.game)?,
        None => Scoresheet::new(Setup::from_board(arguments.start.board()?), Tags::default()),
    };
    let settings = DataFolder::of_this_user().map(|folder| Settings::load(&folder).0);
    let below = if arguments.flip { Color::Black } else { Color::White };
    let Settings { theme, pieces, .. } = settings.unwrap_or_default();
    let (last, style) = (sheet.last, Style { theme, pieces, below });
    let bar = ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::stderr());
    let bytes = GamePicture::new(sheet, last, style).encode(format, |share| {
        bar.set_position((share * STEPS) as u64);
        true
    });
    bar.finish_and_clear();
    bytes.and_then(|bytes| replace(output, &bytes)).map_err(|error| not_saved(error.to_string()))
}

fn read_game(path: &Path, number: &str) -> Result<Scoresheet, CliError> {
    let about_file = |cause: String| {
        CliError::Message(say!("file-trouble", name = display_path(path), cause = cause))
    };
    let wanted = number.trim().parse::<usize>().ok().filter(|&wanted| wanted > 0);
    let wanted =
        wanted.ok_or_else(|| CliError::Message(say!("bad-game-number", text = excerpt(number))))?;
    let (source, _) = open(path).map_err(|error| about_file(error.to_string()))?;
    let mut games = 0;
    for entry in Reader::new(source) {
        let entry = entry.map_err(|error| about_file(error.to_string()))?;
        games += 1;
        match entry.error {
            _ if games < wanted => {}
            Some(error) => return Err(about_file(error.localized())),
            None => return Ok(Scoresheet::from_pgn(entry.game)),
        }
    }
    Err(about_file(if games == 0 {
        say!("damage-no-game")
    } else {
        say!("too-few-games", games = games)
    }))
}
