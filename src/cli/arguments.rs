//! The flags. Values are checked later, so that a bad one exits 1 and bad usage exits 2.

use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};

use super::{Failure, read_board, warn_of};
use crate::{
    notation::{parse_name, sentences},
    play::{FirstGame, Launch},
    rules::{Board, ByColor, Setup, TimeControl},
    store::DataFolder,
};

/// Chess for two friends at one screen.
///
/// With no arguments it resumes the most recent game if that is unfinished, or starts an untimed
/// one. A flag that describes a game starts a new one. In the window, F1 lists the keys.
#[derive(Parser)]
#[command(name = "offhand", version, args_conflicts_with_subcommands = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub window: WindowArguments,
}

#[derive(Parser)]
#[command(name = "offhand")]
pub(crate) struct WindowArguments {
    /// A game, or a file of games, to look through
    #[arg(value_name = "FILE.pgn", conflicts_with_all = ["new", "fen", "chess960", "white", "black", "clock", "black_clock"])]
    file: Option<PathBuf>,
    /// Start a new game
    #[arg(long)]
    new: bool,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Play Chess960: start number N (0 to 959), a random one, or the position of --fen
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    chess960: Option<String>,
    /// White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// Minutes, then seconds: 10, 3+2 (Fischer), 5d3 (delay), 5b3 (Bronstein) or 40/90+30:30+30
    #[arg(long, value_name = "CONTROL")]
    clock: Option<String>,
    /// A different clock for Black
    #[arg(long, value_name = "CONTROL")]
    black_clock: Option<String>,
    /// Keep games and settings here instead of in your data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Play moves, then print the FEN, the status, the result and the legal moves
    Position(PositionArguments),
    /// Count the legal move sequences of a given length
    Perft(PerftArguments),
    /// Read a PGN file and print a row for each game
    Check {
        /// A PGN file, or - for standard input
        file: PathBuf,
    },
    /// Print a PGN file's games in the standard export format
    Export {
        /// A PGN file, or - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct StartArguments {
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// Use Chess960's castling
    #[arg(long)]
    chess960: bool,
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

#[derive(Clone, Copy, ValueEnum)]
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

impl StartArguments {
    pub(crate) fn board(&self) -> Result<Board, Failure> {
        let fen = read_board(self.fen.as_deref(), self.chess960)?;
        warn_of(&fen.warnings);
        Ok(fen.board)
    }
}

impl WindowArguments {
    pub(crate) fn launch(self) -> Result<Launch, String> {
        let mut notices = Vec::new();
        let describes_game =
            [&self.fen, &self.chess960, &self.white, &self.black, &self.clock, &self.black_clock]
                .into_iter()
                .any(Option::is_some);
        let first_game = match self.file {
            Some(path) => FirstGame::File(path),
            None if self.new || describes_game => {
                FirstGame::New(Box::new(self.setup(&mut notices)?))
            }
            None => FirstGame::Resumed,
        };
        let folder = self.data_dir.map(DataFolder).or_else(DataFolder::of_this_user);
        if folder.is_none() {
            notices.push(
                "Games will not be saved, as there is no home folder. Start with --data-dir DIR."
                    .into(),
            );
        }
        Ok(Launch { folder, first_game, notices })
    }

    fn setup(&self, notices: &mut Vec<String>) -> Result<Setup, String> {
        let start = match (self.fen.as_deref(), self.chess960.as_deref()) {
            (None, Some(number)) => Board::parse_chess960(number)?,
            (fen, number @ (None | Some(""))) => {
                let fen = read_board(fen, number.is_some())?;
                warn_of(&fen.warnings);
                notices.extend(fen.warnings.iter().map(|warning| sentences::note(warning)));
                fen.board
            }
            (Some(_), Some(_)) => {
                return Err("give either --fen or a number for --chess960, not both".into());
            }
        };
        let name = |typed: &Option<String>| parse_name(typed.as_deref().unwrap_or_default());
        let clock =
            |typed: &Option<String>| typed.as_deref().map(str::parse::<TimeControl>).transpose();
        Ok(Setup {
            names: ByColor::new(name(&self.white)?, name(&self.black)?),
            clocks: ByColor::new(
                clock(&self.clock)?,
                clock(&self.black_clock)?.or(clock(&self.clock)?),
            ),
            ..Setup::from_board(start)
        })
    }
}
