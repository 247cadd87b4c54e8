//! The languages that Offhand speaks, and which of them it is speaking.

use std::{
    cell::Cell,
    sync::atomic::{AtomicUsize, Ordering},
};

/// Each has a folder under `assets/i18n/`. The name is the language's own.
const LANGUAGES: [(&str, &str); 6] = [
    ("en", "English"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("pt", "Português"),
    ("ru", "Русский"),
];

static OF_THE_PROGRAM: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static OF_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(pub(super) usize);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(super) const COUNT: usize = LANGUAGES.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(crate) const fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub(crate) const fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// From such as `de`, `pt-BR` or `ru_RU.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', ';']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn of_the_system() -> Self {
        // It overrides every other variable, although they are listed too.
        if std::env::var("LC_ALL")
            .is_ok_and(|all| matches!(all.split('.').next(), Some("C" | "POSIX")))
        {
            return Self::ENGLISH;
        }
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    pub(crate) fn current() -> Self {
        OF_THIS_THREAD.get().unwrap_or_else(|| Self(OF_THE_PROGRAM.load(Ordering::Relaxed)))
    }

    /// Every thread speaks it from now on.
    pub(crate) fn adopt(self) {
        OF_THE_PROGRAM.store(self.0, Ordering::Relaxed);
    }

    /// Speaks it within `work` alone: English for a file, or a guest's own for their page.
    pub(crate) fn with_language<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THIS_THREAD.replace(Some(self));
        let done = work();
        OF_THIS_THREAD.set(before);
        done
    }
}
