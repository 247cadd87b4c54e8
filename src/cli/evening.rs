//! The evening that `--evening` describes.

use super::{
    arguments::{WindowArguments, read_variant},
    error::CliError,
};
use crate::{
    i18n::say,
    record::{Level, TimeControl},
    storage::{Entrant, Evening, MAX_PLAYERS, MIN_PLAYERS, People, SetupError, parse_name},
    text::excerpt,
};

/// With `--level`, the computer is one of the players.
pub(super) fn evening(
    names: &str,
    flags: &WindowArguments,
    people: &People,
) -> Result<Evening, CliError> {
    if flags.chess960.as_ref().is_some_and(|number| !number.is_empty()) {
        return Err(CliError::Message(say!("evening-chess960-number")));
    }
    let clock = flags.clock.as_deref().unwrap_or_default().trim();
    if let (Err(fault), false) = (clock.parse::<TimeControl>(), clock.is_empty()) {
        return Err(CliError::Setup(SetupError::Clock(excerpt(clock), fault)));
    }
    let mut players = Vec::new();
    for typed in names.split([',', '，']).filter(|name| !name.trim().is_empty()) {
        let name = parse_name(typed).map_err(CliError::Setup)?;
        if name.is_empty() || players.iter().any(|it: &Entrant| people.are_same(&it.name, &name)) {
            return Err(CliError::Message(say!(
                "evening-name-twice",
                name = excerpt(typed.trim())
            )));
        }
        players.push(Entrant::person(&name));
        if players.len() > MAX_PLAYERS {
            break;
        }
    }
    if let Some(level) = &flags.level {
        let level = level.trim().parse().ok().and_then(Level::new);
        players.push(Entrant::computer(level.ok_or(CliError::Setup(SetupError::Level))?));
    }
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players.len()) {
        return Err(CliError::Message(say!(
            "evening-size",
            fewest = MIN_PLAYERS,
            most = MAX_PLAYERS
        )));
    }
    Ok(Evening {
        players,
        clock: clock.into(),
        variant: read_variant(flags.variant.as_deref())?,
        chess960: flags.chess960.is_some(),
        ..Evening::begun_today()
    })
}
