//! What the window's flags ask it to open with.

use std::ffi::OsString;

use clap::Parser;

use super::{
    arguments::{WindowArguments, read_variant},
    error::{CliError, warn_of},
    evening::evening,
};
use crate::{
    features::{
        evening::{LaunchEvenings, first_game},
        guest::InvitationConfig,
    },
    game::{FirstGame, Launch},
    i18n::{Localize, say},
    plugin::OffhandPlugin,
    rules::{ByColor, Color, Variant},
    storage::{
        DataFolder, Document, DocumentEntry, Evenings, Ladder, LevelNumber, NewGameChoices, People,
        SavedInvitation, SeatChoice, Settings, SetupError, SideChoices, StartChoice,
        StrengthChoice,
    },
    text::excerpt,
};

impl OffhandPlugin {
    /// The game that the program would open with these flags, such as `["--clock", "3+2"]`.
    ///
    /// Like the program, it keeps games and settings in `--data-dir` or the user's data folder. The
    /// error is the message that the program would print.
    pub fn from_flags(
        flags: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Self, String> {
        let line = std::iter::once("offhand".into()).chain(flags.into_iter().map(Into::into));
        let arguments = WindowArguments::try_parse_from::<_, OsString>(line)
            .map_err(|error| error.to_string())?;
        Self::from_arguments(&arguments).map_err(|failure| failure.to_string())
    }

    pub(super) fn from_arguments(arguments: &WindowArguments) -> Result<Self, CliError> {
        let mut launch = launch(arguments)?;
        let invitations = invitation_config(arguments, &launch)?;
        Ok(Self {
            evenings: evenings(arguments, &mut launch, invitations.kept.as_ref())?,
            invitations,
            file: arguments.file.clone(),
            launch,
            ..Self::default()
        })
    }
}

fn launch(arguments: &WindowArguments) -> Result<Launch, CliError> {
    let folder = arguments.data_dir.clone().map(DataFolder).or_else(DataFolder::of_this_user);
    let (settings, trouble) = folder.as_ref().map(Settings::load).unwrap_or_default();
    arguments.language()?.unwrap_or_else(|| settings.language()).adopt();
    let mut notices = Vec::from_iter(trouble.iter().map(Localize::localized));
    notices.extend(folder.is_none().then(|| say!("no-home-folder")));
    let people = People { people: load(folder.as_ref(), &mut notices) };
    let first_game = if arguments.file.is_some() || arguments.describes_evening() {
        FirstGame::Plain
    } else if arguments.describes_game() {
        let (setup, warnings) =
            choices(arguments, &settings)?.setup(|_| Ladder::default()).map_err(CliError::Setup)?;
        warn_of(&warnings);
        notices.extend(warnings.iter().map(|warning| say!("note", warning = warning.localized())));
        FirstGame::New(Box::new(setup))
    } else {
        FirstGame::Resumed
    };
    Ok(Launch { folder, settings, people, first_game, notices })
}

fn load<T: DocumentEntry>(folder: Option<&DataFolder>, notices: &mut Vec<String>) -> Vec<T> {
    let (entries, troubles) = match folder.map(Document::load) {
        Some(Ok(document)) => (document.entries, document.troubles),
        Some(Err(trouble)) => (Vec::new(), vec![trouble]),
        None => (Vec::new(), Vec::new()),
    };
    notices.extend(troubles.iter().map(Localize::localized));
    entries
}

/// Goes on with tonight's evening if the flags describe it, and otherwise begins the one that they do.
fn evenings(
    arguments: &WindowArguments,
    launch: &mut Launch,
    kept: Option<&SavedInvitation>,
) -> Result<LaunchEvenings, CliError> {
    let described =
        arguments.describes_evening().then(|| evening(arguments, &launch.people)).transpose()?;
    let stored = Evenings { evenings: load(launch.folder.as_ref(), &mut launch.notices) };
    let mut evenings = LaunchEvenings::new(stored, launch.folder.as_ref(), kept);
    match described {
        Some(evening) if !arguments.new && evenings.goes_on_as(&evening, &launch.people) => {
            launch.first_game = FirstGame::Resumed;
        }
        Some(evening) => {
            if let Some(setup) = first_game(&evening, &launch.people) {
                launch.first_game = FirstGame::New(Box::new(setup));
            }
            evenings.begin(evening, &launch.people);
        }
        None => {}
    }
    Ok(evenings)
}

fn invitation_config(
    arguments: &WindowArguments,
    launch: &Launch,
) -> Result<InvitationConfig, CliError> {
    let read = |text: &String| {
        text.trim().parse().map_err(|_| CliError::Message(say!("bad-listen", text = excerpt(text))))
    };
    let read_url = |text: &String| {
        text.parse().map_err(|()| CliError::Message(say!("bad-public-url", text = excerpt(text))))
    };
    Ok(InvitationConfig {
        public_url: arguments.public_url.as_ref().map(read_url).transpose()?,
        listen: arguments.listen.as_ref().map(read).transpose()?,
        prints_link: arguments.invite.is_some(),
        opens_for_evening: arguments.invite.is_some() && arguments.describes_evening(),
        kept: launch.folder.as_ref().and_then(SavedInvitation::load),
    })
}

/// The flags as if they had been typed into the new-game dialog.
fn choices(flags: &WindowArguments, settings: &Settings) -> Result<NewGameChoices, CliError> {
    let text = |flag: &Option<String>| flag.clone().unwrap_or_default();
    let start = match (&flags.fen, flags.chess960.as_deref()) {
        (None, None) => StartChoice::Standard,
        (None, Some(_)) => StartChoice::Chess960,
        (Some(_), None | Some("")) => StartChoice::Fen,
        (Some(_), Some(_)) => return Err(CliError::Message(say!("fen-and-number"))),
    };
    let variant = read_variant(flags.variant.as_deref())?;
    if variant == Variant::Bughouse {
        return Err(CliError::Message(say!("bughouse-needs-evening")));
    }
    let level = match &flags.level {
        Some(number) => {
            LevelNumber(number.trim().parse().map_err(|_| CliError::Setup(SetupError::Level))?)
        }
        None => settings.new_game.level,
    };
    let names_opponent = flags.level.is_some() || flags.engine.is_some();
    let guest = flags.invite.map(Color::from);
    let free_side = guest.map_or(Color::Black, |guest| !guest);
    let computer = flags.computer.map(Color::from).or(names_opponent.then_some(free_side));
    if guest.is_some() && guest == computer {
        return Err(CliError::Message(say!("seat-taken-twice")));
    }
    let side = |color, name, clock| SideChoices {
        name: text(name),
        seat: SeatChoice::of(computer == Some(color), guest == Some(color)),
        clock: text(clock),
        ..SideChoices::default()
    };
    let black_clock = if flags.black_clock.is_some() { &flags.black_clock } else { &flags.clock };
    Ok(NewGameChoices {
        sides: ByColor::new(
            side(Color::White, &flags.white, &flags.clock),
            side(Color::Black, &flags.black, black_clock),
        ),
        strength: if flags.engine.is_some() {
            StrengthChoice::Engine
        } else {
            StrengthChoice::Level
        },
        level,
        engine: text(&flags.engine),
        variant,
        start,
        chess960_number: text(&flags.chess960),
        fen: text(&flags.fen),
        fen_is_chess960: flags.chess960.is_some(),
        ..NewGameChoices::default()
    })
}
