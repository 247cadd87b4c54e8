//! Everything beyond two people and a board. Each folder is one plugin, listed in `plugin.rs`.
//!
//! A feature may use what another exports, but must run without that one's plugin: take its
//! resources as an `Option`. `tests/game/features.rs` leaves out each in turn, and then all of them.
//!
//! # Adding a feature
//!
//! Make a folder under `features/`, and add its `plugin` to the list in `plugin.rs`. This one adds a menu button and a
//! key, which open a dialog that counts the moves:
//!
//! ```ignore
//! const COUNT: Screen = Screen::Dialog("count");
//!
//! pub(crate) fn plugin(app: &mut App) {
//!     let count = || {
//!         UiCommand::new("Count", open(COUNT))
//!             .icon(LuHash)
//!             .caption(|| say!("moves"))
//!             .enabled_when(|game: Res<View>| game.sheet.has_moves())
//!     };
//!     app.add_shortcut(450, Chord::Ctrl('m'), count())
//!         .add_to_slot(MENU, 50, move || tool(count()))
//!         .add_screen_shortcut(COUNT, Chord::ENTER, close_command())
//!         .add_systems(OnEnter(COUNT), spawn_dialog);
//! }
//!
//! fn spawn_dialog(mut commands: Commands) {
//!     let text = live_text(|game: Res<View>| say!("move-count", moves = game.sheet.history().plies()));
//!     let body = scrolling(0.0, children![(text, type_style(15.0, 400), ThemeText(TEXT))]);
//!     let footer = children![footer_buttons(120.0, children![done_button()])];
//!     commands.spawn(dialog(COUNT, say!("moves"), 440.0, body, footer));
//! }
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Show something that varies | `bind`, `shown_when` or `live_text`. Each takes a read-only system, whose parameters name what it reads. |
//! | Give a node children | `children!` and `children_from` from `ui`. Bevy's own macro compiles to far more code. |
//! | Show a list that varies | `rebuilt`, or `virtual_list` for a long one |
//! | Do something on a click or a key | A `UiCommand`. Its buttons and its keys pass the same test, and F1 lists its shortcut by the number given. |
//! | Let a button be clicked quickly twice | `repeating`. Otherwise the second half of a double click does nothing. |
//! | Change the game | `commands.request(Action::…)` |
//! | Add a button or a card | `add_to_slot`, with a slot of the panel or of another feature's dialog |
//! | Open a dialog | A `Screen` of your own, which is a Bevy state. `dialog` is despawned on leaving it, and the clocks wait meanwhile. |
//! | Fill the window | `add_full_screen` |
//! | Say something in the panel | `add_status` or `add_remark`, and `add_answer` for a button in the status card. Only an answer that changes nothing may take the focus. |
//! | Point at squares | `add_arrows` |

pub(crate) mod coach;
pub(crate) mod computer;
pub(crate) mod editor;
pub(crate) mod ending;
pub(crate) mod evening;
pub(crate) mod guest;
pub(crate) mod learn;
pub(crate) mod library;
pub(crate) mod new_game;
pub(crate) mod opening_name;
pub(crate) mod people;
pub(crate) mod players;
pub(crate) mod review;
pub(crate) mod room;
pub(crate) mod screen_reader;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod sound;
pub(crate) mod teams;
#[cfg(test)]
mod tests;
pub(crate) mod tunnel;
pub(crate) mod typed_moves;
