//! Chess for two friends at one screen, as a program and as a [Bevy](bevy) plugin.
//!
//! Squares and pieces are entities with [`Position`] and [`Color`] components, and pieces have a
//! [`PieceKind`] too. Each update runs one way:
//!
//! ```text
//! pointer ─ picking system ─▶ SelectionEvent ─ selection ─▶ Selected
//! Selected ─ move-generation system ─▶ AvailableMove entities ─▶ dots and rings
//! a pick on an AvailableMove ─▶ GameRequest ─ move system ─▶ Game ─▶ piece entities, panel, file
//! ```
//!
//! # Embedding the game
//!
//! Add [`OffhandPlugin`] after Bevy's `DefaultPlugins`. Read the [`Game`], and change it by writing
//! a [`GameRequest`]. Here Black always answers with its first legal move:
//!
//! ```
//! use offhand::{Color, Game, GameRequest, OffhandPlugin, bevy::prelude::*};
//!
//! fn play_black(game: Res<Game>, mut requests: MessageWriter<GameRequest>) {
//!     if game.board().turn() == Color::Black
//!         && let Some(&reply) = game.board().legal_moves().first()
//!     {
//!         requests.write(GameRequest::play(reply).answering(game.revision()));
//!     }
//! }
//!
//! let plugins = DefaultPlugins;
//! # use offhand::bevy::{render::{RenderPlugin, settings::WgpuSettings}, winit::WinitPlugin};
//! # let render_creation = WgpuSettings { backends: None, ..default() }.into();
//! # let plugins = plugins.set(RenderPlugin { render_creation, ..default() }).disable::<WinitPlugin>();
//! let mut app = App::new();
//! app.add_plugins((plugins, OffhandPlugin::default())).add_systems(PostUpdate, play_black);
//! # app.set_runner(|mut app| {
//! #     app.finish();
//! #     app.cleanup();
//! #     app.world_mut().write_message(GameRequest::play(offhand::Board::default().parse_move("e4").unwrap()));
//! #     (0..2).for_each(|_| app.update());
//! #     assert_eq!(app.world().resource::<Game>().moves().count(), 2);
//! #     AppExit::Success
//! # });
//! app.run();
//! ```
//!
//! # The rules alone
//!
//! ```
//! let board = offhand::Board::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")?;
//! let mate = board.parse_move("a1a8")?;
//! assert_eq!(board.san(mate), "Ra8#");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod cli;
mod notation;
mod play;
mod rules;
mod store;
mod ui;
mod view;

use std::ffi::OsString;

/// The version of Bevy that this crate's types belong to.
#[doc(no_inline)]
pub use bevy;
use bevy::app::{App, Plugin};
use clap::Parser;

pub use crate::{
    cli::run,
    notation::{FenError, MoveError},
    play::{AvailableMove, Game, GameRequest, Selected, SelectionEvent},
    rules::{Board, Color, Move, PieceKind, Position},
};

/// The whole game, filling the primary window. Add it after Bevy's `DefaultPlugins`.
///
/// The default starts an untimed game and touches no file.
#[derive(Debug, Default)]
pub struct OffhandPlugin {
    launch: play::Launch,
}

impl OffhandPlugin {
    /// The game that the program would open with these flags, such as `["--clock", "3+2"]`.
    ///
    /// Like the program, it keeps games and settings in `--data-dir` or the user's data folder. The
    /// error is the message that the program would print.
    pub fn from_flags(
        flags: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Self, String> {
        let line = std::iter::once("offhand".into()).chain(flags.into_iter().map(Into::into));
        let arguments = cli::WindowArguments::try_parse_from::<_, OsString>(line)
            .map_err(|error| error.to_string())?;
        Ok(Self { launch: arguments.launch()? })
    }
}

impl Plugin for OffhandPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.launch.clone());
        app.add_plugins((play::plugin, view::plugin, ui::plugin));
    }
}
