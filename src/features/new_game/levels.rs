//! The computer's level in the new-game dialog.

use bevy::prelude::*;

use super::{
    form::{FormEdit, NewGameForm},
    options::{segment, side_caption},
};
use crate::{
    game::SavedGames,
    i18n::{players, say},
    record::{Level, Opponent},
    rules::Color,
    storage::StrengthChoice,
    theme::{MUTED, PRAISE, ThemeText},
    ui::{
        FIELD_LIMIT, child, child_list, children, column, field, live_text, row, shown_when, strip,
        type_style,
    },
};

/// Shown only once a seat is the computer's.
pub(super) fn levels() -> impl Bundle {
    let levels = Level::all().map(|level| {
        segment(
            format!("Level {}", level.number()),
            level.number().to_string(),
            FormEdit::Level(level),
        )
    });
    let others = [
        segment("Match me", say!("match-me"), FormEdit::Strength(StrengthChoice::Matched)),
        segment("Other engine", say!("other-engine"), FormEdit::Strength(StrengthChoice::Engine)),
    ];
    let strip = strip(child_list(levels.map(child).chain(others.map(child)).collect()));
    let engine = (
        row(7.0),
        shown_when(|form: Res<NewGameForm>| form.choices.strength == StrengthChoice::Engine),
        children![
            side_caption(say!("engine-path")),
            field::<NewGameForm>("Engine", FIELD_LIMIT, |form| &mut form.choices.engine)
        ],
    );
    (
        column(5.0),
        shown_when(|form: Res<NewGameForm>| form.choices.has_computer()),
        children![
            (Name::new("Strength"), live_text(describe), type_style(13.0, 400), ThemeText(MUTED)),
            strip,
            (
                Name::new("Suited level"),
                live_text(advise),
                type_style(13.0, 400),
                ThemeText(PRAISE)
            ),
            engine,
        ],
    )
}

fn describe(form: Res<NewGameForm>, saved_games: Res<SavedGames>) -> String {
    let matched = || {
        let (setup, _) = form.setup(&saved_games).ok()?;
        Color::ALL.into_iter().find_map(|color| match *setup.seats[color].opponent()? {
            Opponent::BuiltIn { level, .. } => Some(level),
            Opponent::Program(_) => None,
        })
    };
    let chosen = form.choices.usable_level();
    match form.choices.strength {
        StrengthChoice::Level if !form.choices.variant.is_standard() => say!("level-in-variant"),
        StrengthChoice::Level => players::level(chosen),
        StrengthChoice::Matched => {
            say!("match-me-detail", level = matched().unwrap_or(chosen).number())
        }
        StrengthChoice::Engine => say!("other-engine-detail"),
    }
}

fn advise(form: Res<NewGameForm>, saved_games: Res<SavedGames>) -> String {
    let is_asked = form.choices.has_computer() && form.choices.strength == StrengthChoice::Level;
    let Some((setup, _)) = form.setup(&saved_games).ok().filter(|_| is_asked) else {
        return String::new();
    };
    match saved_games.ladder(&setup.seats).suited {
        Some(level) => say!("level-suits", level = level.number()),
        None => say!("level-to-start", level = Level::FIRST_CHOICE.number()),
    }
}
