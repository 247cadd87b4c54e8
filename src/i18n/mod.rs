//! Everything that is said to a person. The words are Fluent messages in `assets/i18n/`, and this
//! folder chooses among them for the data of the folders above.
//!
//! # Adding a language
//!
//! 1. Copy `assets/i18n/en/offhand.ftl` to a folder named by the language's code, and translate it. It is in
//!    [Fluent](https://projectfluent.org).
//! 2. Add the code and the language's own name to `src/i18n/language.rs`, and the name to `tests/game/languages.rs`.
//! 3. Run `cargo test language`. It names each missing message or argument, and each caption that does not fit.
//!
//! | For | Write |
//! | --- | --- |
//! | Gender | A choice on `$kind`, in a message that names a piece |
//! | Case | `CASE($by, "dative")`, for an argument that `man` has worded. `man` chooses on `$case`: `nominative`, `accusative`, `dative`, `genitive` or `instrumental`. |
//! | A verb after a player's name | A choice on `SIDE($name)`. That is `white` or `black` for a player who goes by a colour, `pair` for partners, and else `person`. |

mod catalogue;
pub(crate) mod drills;
pub(crate) mod endings;
mod errors;
mod language;
mod localize;
pub(crate) mod moves;
pub(crate) mod players;
pub(crate) mod puzzles;
pub(crate) mod refusals;
pub(crate) mod review;
#[cfg(test)]
mod tests;
pub(crate) mod variants;

pub(crate) use catalogue::{catalogue, say};
pub(crate) use language::Language;
pub(crate) use localize::Localize;
