//! The flags. Values are checked later, so that a bad one exits 1 and bad usage exits 2.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, ValueEnum, error::ErrorKind};

use super::error::{CliError, warn_of};
use crate::{
    i18n::{Language, say},
    notation::Fen,
    rules::{Board, Color, Variant},
    storage::SetupError,
    text::excerpt,
};

/// Chess for two friends at one screen.
///
/// With no arguments it resumes the most recent game if that is unfinished, or starts an untimed
/// one. A flag that describes a game starts a new one. In the window, F1 lists the keys.
#[derive(Parser)]
#[command(name = "offhand", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowArguments,
}

#[derive(Parser, Default, PartialEq)]
#[command(name = "offhand")]
pub(super) struct WindowArguments {
    /// A game, or a file of games, to look through
    #[arg(value_name = "FILE.pgn", conflicts_with_all = ["new", "fen", "chess960", "variant", "white", "black", "clock", "black_clock", "computer", "level", "engine", "invite", "evening", "format"])]
    pub file: Option<PathBuf>,
    /// Start a new game
    #[arg(long)]
    pub new: bool,
    /// Start from this position
    #[arg(long)]
    pub fen: Option<String>,
    /// Play Chess960: start number N (0 to 959), a random one, or the position of --fen
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    pub chess960: Option<String>,
    /// The game: standard, kingofthehill, threecheck, atomic, antichess, crazyhouse, horde, racingkings, fog, pawnrace or bughouse
    #[arg(long, value_name = "NAME")]
    pub variant: Option<String>,
    /// White's name
    #[arg(long, value_name = "NAME")]
    pub white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    pub black: Option<String>,
    /// Minutes, then seconds: 10, 3+2 (Fischer), 5d3 (delay), 5b3 (Bronstein) or 40/90+30:30+30
    #[arg(long, value_name = "CONTROL")]
    pub clock: Option<String>,
    /// A different clock for Black
    #[arg(long, value_name = "CONTROL")]
    pub black_clock: Option<String>,
    /// The computer takes this side
    #[arg(long, value_name = "SIDE")]
    pub computer: Option<Side>,
    /// The computer's level, from 1 to 10; by default the last one chosen, at first 3
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub level: Option<String>,
    /// A UCI program to play in place of the built-in engine
    #[arg(long, value_name = "PATH")]
    pub engine: Option<String>,
    /// Invite a friend to play Black, or this side, from their own screen; prints the link
    #[arg(long, value_name = "SIDE", num_args = 0..=1, require_equals = true, default_missing_value = "black")]
    pub invite: Option<Side>,
    /// Start an evening in which 3 to 32 players all play each other; with --invite, for phones too
    #[arg(long, value_name = "NAME,NAME,…", conflicts_with_all = ["fen", "white", "black", "black_clock", "computer", "engine"])]
    pub evening: Option<String>,
    /// Open the evening's lobby, for: everyone, twice, winner, swiss, arena, simul, bughouse, hand or vote
    #[arg(long, value_name = "NAME", conflicts_with_all = ["fen", "white", "black", "black_clock", "computer", "engine"])]
    pub format: Option<String>,
    /// The number of rounds of a Swiss
    #[arg(long, value_name = "N", requires = "format", allow_negative_numbers = true)]
    pub rounds: Option<String>,
    /// How long the evening has; an arena ends then
    #[arg(long, value_name = "N", requires = "format", allow_negative_numbers = true)]
    pub minutes: Option<String>,
    /// Where a guest is served; port 0 is any free one
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub listen: Option<String>,
    /// The address by which your own proxy or tunnel reaches the guests' server
    #[arg(long, value_name = "URL")]
    pub public_url: Option<String>,
    /// Speak this language: en, es, de, fr, pt or ru
    #[arg(long, value_name = "CODE", global = true)]
    pub language: Option<String>,
    /// Keep games and settings here instead of in your data folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Play moves, then print the FEN, the status, the result and the legal moves
    Position(PositionArguments),
    /// Count the legal move sequences of a given length
    Perft(PerftArguments),
    /// Read a PGN file and print a row for each game
    Check(FileArguments),
    /// Print a PGN file's games in the standard export format
    Export(FileArguments),
    /// Print a PGN file's games with their mistakes marked and explained
    Review(ReviewArguments),
    /// Draw a position as PNG or SVG, or a whole game as an animated GIF
    Picture(PictureArguments),
    /// Print the manual page, or the completions for a shell
    #[command(hide = true)]
    Manual { shell: Option<clap_complete::Shell> },
    /// Serve the built-in engine to another program, in UCI on standard input and output
    Uci,
}

#[derive(Args)]
pub(super) struct FileArguments {
    /// A PGN file, or - for standard input
    pub file: PathBuf,
    /// The game that is meant where no Variant tag names one
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
}

#[derive(Args)]
pub(super) struct ReviewArguments {
    #[command(flatten)]
    pub games: FileArguments,
    /// The time for each game; 0 only names the opening
    #[arg(long, value_name = "S", default_value = "5", allow_negative_numbers = true)]
    pub seconds: String,
    /// A UCI program to ask in place of the built-in engine
    #[arg(long, value_name = "PATH")]
    pub engine: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct PictureArguments {
    /// A PGN file, or - for standard input
    #[arg(conflicts_with_all = ["fen", "chess960", "variant"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub start: StartArguments,
    /// Which of the file's games, counting from 1
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        allow_negative_numbers = true,
        requires = "file"
    )]
    pub game: String,
    /// Put Black below
    #[arg(long)]
    pub flip: bool,
    /// The file to write: .png or .svg for the last position, .gif for the whole game
    #[arg(long, value_name = "PATH")]
    pub output: PathBuf,
}

#[derive(Args)]
pub(super) struct StartArguments {
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Use Chess960's castling
    #[arg(long)]
    chess960: bool,
    /// The game: standard, kingofthehill, threecheck, atomic, antichess, crazyhouse, horde, racingkings, fog, pawnrace or bughouse
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
}

#[derive(Args)]
pub(super) struct PositionArguments {
    #[command(flatten)]
    pub start: StartArguments,
    /// Rule as if this side's time had run out
    #[arg(long, value_name = "SIDE")]
    pub flag: Option<Side>,
    /// Moves in UCI (g1f3) or SAN (Nf3)
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Side {
    White,
    Black,
}

#[derive(Args)]
pub(super) struct PerftArguments {
    /// In half-moves, up to 15
    pub depth: u128,
    #[command(flatten)]
    pub start: StartArguments,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

impl Arguments {
    /// Exits on bad usage, as clap does.
    pub(super) fn from_process() -> Self {
        let arguments = Self::parse();
        let language = arguments.window.language.clone();
        if arguments.subcommand.is_some()
            && arguments.window != (WindowArguments { language, ..Default::default() })
        {
            let message = "only --language can come before a subcommand";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        arguments
    }
}

impl FileArguments {
    pub(super) fn variant(&self) -> Result<Option<Variant>, CliError> {
        self.variant.as_deref().map(|name| read_variant(Some(name))).transpose()
    }
}

impl StartArguments {
    /// Prints any warnings about it.
    pub(super) fn board(&self) -> Result<Board, CliError> {
        let variant = read_variant(self.variant.as_deref())?;
        let Some(text) = &self.fen else { return Ok(Fen::start(variant, self.chess960).board) };
        let fen = Fen::parse(text, variant, self.chess960)
            .map_err(|cause| CliError::Setup(SetupError::Fen(cause)))?;
        warn_of(&fen.warnings);
        Ok(fen.board)
    }
}

pub(super) fn read_variant(name: Option<&str>) -> Result<Variant, CliError> {
    let Some(name) = name else { return Ok(Variant::Standard) };
    Variant::from_name(name).ok_or_else(|| {
        let known = Variant::ALL.map(Variant::key).join(", ");
        CliError::Message(say!("bad-variant", text = excerpt(name), known = known))
    })
}

impl WindowArguments {
    pub(super) fn language(&self) -> Result<Option<Language>, CliError> {
        let read = |code: &String| {
            let known = Vec::from_iter(Language::all().map(Language::code)).join(", ");
            let unknown =
                || CliError::Message(say!("bad-language", text = excerpt(code), known = known));
            Language::from_tag(code).ok_or_else(unknown)
        };
        self.language.as_ref().map(read).transpose()
    }

    pub(super) const fn describes_evening(&self) -> bool {
        self.evening.is_some() || self.format.is_some()
    }

    pub(super) fn describes_game(&self) -> bool {
        let texts = [
            &self.fen,
            &self.chess960,
            &self.variant,
            &self.white,
            &self.black,
            &self.clock,
            &self.black_clock,
            &self.level,
            &self.engine,
        ];
        self.new
            || self.computer.or(self.invite).is_some()
            || texts.into_iter().any(Option::is_some)
    }
}
