//! The messages, built into the program.

use std::sync::LazyLock;

use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};
use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "assets/words"]
struct Files;

pub(crate) static CATALOGUE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let catalogue = fluent_language_loader!();
    // The build has already read this file, to check each use of `say!` against it.
    let _ = catalogue.load_fallback_language(&Files);
    // The marks that set an argument apart would reach terminals, and the font has no glyph for them.
    catalogue.set_use_isolating(false);
    catalogue
});

/// A message as a `String`. Its name and its arguments are checked at compile time.
macro_rules! say {
    ($($message:tt)*) => {
        i18n_embed_fl::fl!($crate::words::CATALOGUE, $($message)*)
    };
}
pub(crate) use say;
