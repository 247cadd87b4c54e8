//! The registry of commands that have keys. The keyboard and the list under F1 both read it.

use bevy::{input::keyboard::Key, prelude::*};

use super::{command::UiCommand, screen::Screen};
use crate::i18n::say;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Chord {
    Bare(Key),
    /// With Ctrl, or Cmd on macOS.
    Ctrl(char),
    CtrlShift(char),
}

impl Chord {
    pub(crate) const ENTER: Self = Self::Bare(Key::Enter);
    /// On macOS, Cmd+H hides the program.
    pub(crate) const HINT: Self =
        if cfg!(target_os = "macos") { Self::CtrlShift('h') } else { Self::Ctrl('h') };

    pub(super) fn text(&self) -> String {
        let ctrl = if cfg!(target_os = "macos") { "Cmd".into() } else { say!("key-ctrl") };
        match self {
            Self::Ctrl(letter) => format!("{ctrl}+{}", letter.to_ascii_uppercase()),
            Self::CtrlShift(letter) => {
                format!("{ctrl}+{}+{}", say!("key-shift"), letter.to_ascii_uppercase())
            }
            Self::Bare(Key::ArrowLeft) => "←".into(),
            Self::Bare(Key::ArrowRight) => "→".into(),
            Self::Bare(Key::ArrowUp) => "↑".into(),
            Self::Bare(Key::ArrowDown) => "↓".into(),
            Self::Bare(Key::Delete) => say!("key-delete"),
            Self::Bare(Key::Space) => say!("key-space"),
            Self::Bare(Key::Home) => say!("key-home"),
            Self::Bare(Key::End) => say!("key-end"),
            Self::Bare(key) => format!("{key:?}"),
        }
    }
}

/// Where a shortcut works.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Only(Screen),
    /// On any screen but [`Screen::Waiting`].
    Global,
    Always,
}

pub(super) struct Shortcut {
    /// Its place in the list of keys, if it has one.
    pub order: Option<u32>,
    pub chord: Chord,
    pub scope: Scope,
    pub command: UiCommand,
}

#[derive(Resource, Default)]
pub(super) struct Shortcuts(Vec<Shortcut>);

impl Shortcuts {
    pub(super) fn add(app: &mut App, shortcut: Shortcut) -> &mut App {
        app.world_mut().get_resource_or_init::<Self>().0.push(shortcut);
        app
    }

    /// A screen's own shortcut comes before one that works everywhere.
    pub(super) fn find(&self, chord: &Chord, screen: Screen) -> Option<&Shortcut> {
        let in_scope = |scope| self.0.iter().find(|it| it.chord == *chord && it.scope == scope);
        in_scope(Scope::Only(screen))
            .or_else(|| in_scope(Scope::Global).filter(|_| screen != Screen::Waiting))
            .or_else(|| in_scope(Scope::Always))
    }

    /// Commands that are never enabled together may share a chord.
    pub(super) fn sharing(&self, one: &Shortcut) -> impl Iterator<Item = &Shortcut> {
        self.0.iter().filter(|it| it.chord == one.chord && it.scope == one.scope)
    }

    pub(super) fn listed(&self) -> Vec<&Shortcut> {
        let mut listed = Vec::from_iter(self.0.iter().filter(|it| it.order.is_some()));
        listed.sort_by_key(|it| it.order);
        listed
    }
}

pub(crate) trait AddShortcut {
    /// It works while no dialog is open. The list of keys is sorted by `order`.
    fn add_shortcut(&mut self, order: u32, chord: Chord, command: UiCommand) -> &mut Self;

    /// It works in dialogs too.
    fn add_global_shortcut(&mut self, order: u32, chord: Chord, command: UiCommand) -> &mut Self;

    /// It works on that screen alone, and is not listed.
    fn add_screen_shortcut(
        &mut self,
        screen: Screen,
        chord: Chord,
        command: UiCommand,
    ) -> &mut Self;
}

impl AddShortcut for App {
    fn add_shortcut(&mut self, order: u32, chord: Chord, command: UiCommand) -> &mut Self {
        Shortcuts::add(
            self,
            Shortcut { order: Some(order), chord, scope: Scope::Only(Screen::Game), command },
        )
    }

    fn add_global_shortcut(&mut self, order: u32, chord: Chord, command: UiCommand) -> &mut Self {
        Shortcuts::add(self, Shortcut { order: Some(order), chord, scope: Scope::Global, command })
    }

    fn add_screen_shortcut(
        &mut self,
        screen: Screen,
        chord: Chord,
        command: UiCommand,
    ) -> &mut Self {
        Shortcuts::add(self, Shortcut { order: None, chord, scope: Scope::Only(screen), command })
    }
}
