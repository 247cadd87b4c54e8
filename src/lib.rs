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

mod analysis;
mod board;
mod cli;
mod engine;
mod features;
mod game;
mod i18n;
mod notation;
mod platform;
mod plugin;
mod process;
mod record;
mod rules;
mod server;
mod storage;
mod text;
mod theme;
mod ui;

/// The version of Bevy that this crate's types belong to.
#[doc(no_inline)]
pub use bevy;

#[doc(hidden)]
pub use crate::ui::FileChosen;
#[cfg(feature = "unstable-tuning")]
pub use crate::{analysis::puzzles::finder::PuzzleFinder, engine::tuning};
pub use crate::{
    board::{AvailableMove, Selected, SelectionEvent},
    cli::run,
    game::{Game, GameRequest},
    notation::{FenError, MoveError},
    plugin::OffhandPlugin,
    rules::{Board, Color, Move, PieceKind, Position},
};
