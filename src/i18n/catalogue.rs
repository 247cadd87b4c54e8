//! The messages, built into the program.

use std::{collections::HashMap, sync::OnceLock};

use fluent::FluentValue;
use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};
use rust_embed::RustEmbed;

use super::Language;
use crate::text::isolated;

/// The forms that a translation can give a phrase, and ask for with `CASE($phrase, "dative")`.
const CASES: [&str; 5] = ["nominative", "accusative", "dative", "genitive", "instrumental"];
/// A phrase travels as all its forms with this between them, which no user's text can hold.
const BETWEEN_FORMS: char = '\u{1f}';

#[derive(RustEmbed)]
#[folder = "assets/i18n"]
pub(super) struct Files;

/// The current language's, which is read when it is first needed.
pub(crate) fn catalogue() -> &'static FluentLanguageLoader {
    static LOADED: [OnceLock<FluentLanguageLoader>; Language::COUNT] =
        [const { OnceLock::new() }; _];
    let language = Language::current();
    LOADED[language.0].get_or_init(|| load(language))
}

fn load(language: Language) -> FluentLanguageLoader {
    let catalogue = fluent_language_loader!();
    // The build has read the English file, and a test reads the others.
    let _ = catalogue.load_languages(&Files, &Vec::from_iter(language.code().parse().ok()));
    // The formatter isolates only the arguments that need it, so that other text stays plain.
    catalogue.set_use_isolating(false);
    let sides = ["white", "black"]
        .map(|side| (side, catalogue.get_args("color", HashMap::from([("color", side)]))));
    catalogue.with_bundles_mut(|bundle| {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::String(forms) => Some(isolated(forms.split(BETWEEN_FORMS).next()?).into()),
            _ => None,
        }));
        let _ = bundle.add_function("CASE", |arguments, _| {
            let [FluentValue::String(forms), FluentValue::String(wanted)] = arguments else {
                return FluentValue::Error;
            };
            let form =
                CASES.iter().zip(forms.split(BETWEEN_FORMS)).find(|(case, _)| *case == wanted);
            form.map_or(FluentValue::Error, |(_, form)| form.to_owned().into())
        });
        // A player without a name goes by a colour, which many languages put in the plural.
        let sides = sides.clone();
        let _ = bundle.add_function("SIDE", move |arguments, _| {
            let [FluentValue::String(name)] = arguments else { return FluentValue::Error };
            let people =
                if name.contains(super::players::BETWEEN_PARTNERS) { "pair" } else { "person" };
            sides.iter().find(|(_, word)| word == name).map_or(people, |(side, _)| side).into()
        });
    });
    catalogue
}

/// The message `name` in every case, to be an argument of another.
pub(super) fn declined(name: &str, arguments: &[(&str, &str)]) -> String {
    let form = |case| {
        let arguments = arguments.iter().copied().chain([("case", case)]);
        catalogue().get_args(name, HashMap::from_iter(arguments))
    };
    CASES.map(form).join(&BETWEEN_FORMS.to_string())
}

/// A message as a `String`. Its name and its arguments are checked at compile time.
macro_rules! say {
    ($($message:tt)*) => {
        i18n_embed_fl::fl!($crate::i18n::catalogue(), $($message)*)
    };
}

pub(crate) use say;
