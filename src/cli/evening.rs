//! The evening that `--evening` and `--format` describe.

use super::{
    arguments::{WindowArguments, read_variant},
    error::CliError,
};
use crate::{
    i18n::say,
    record::{Level, TimeControl},
    rules::Variant,
    storage::{
        Entrant, Evening, EveningFormat, MAX_PLAYERS, MIN_PLAYERS, People, SetupError, parse_name,
    },
    text::excerpt,
};

const USUAL_ARENA_MINUTES: u32 = 30;
const MAX_MINUTES: u32 = 720;

/// With `--level`, the computer is one of the players.
pub(super) fn evening(flags: &WindowArguments, people: &People) -> Result<Evening, CliError> {
    if flags.chess960.as_ref().is_some_and(|number| !number.is_empty()) {
        return Err(CliError::Message(say!("evening-chess960-number")));
    }
    let clock = flags.clock.as_deref().unwrap_or_default().trim();
    if let (Err(fault), false) = (clock.parse::<TimeControl>(), clock.is_empty()) {
        return Err(CliError::Setup(SetupError::Clock(excerpt(clock), fault)));
    }
    let (names, mut players) = (flags.evening.as_deref().unwrap_or_default(), Vec::new());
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
    let (format, mut variant) = (
        flags.format.as_deref().map(read_format).transpose()?,
        read_variant(flags.variant.as_deref())?,
    );
    if format == Some(EveningFormat::Bughouse) && flags.variant.is_none() {
        variant = Variant::Bughouse;
    }
    let usual_minutes = if format == Some(EveningFormat::Arena) { USUAL_ARENA_MINUTES } else { 0 };
    // Its matches follow one another as an arena's games do.
    let is_bughouse =
        variant == Variant::Bughouse && matches!(format, None | Some(EveningFormat::Arena));
    let format = if is_bughouse { Some(EveningFormat::Bughouse) } else { format };
    if !format.unwrap_or_default().allows(variant)
        || variant == Variant::Bughouse && flags.chess960.is_some()
    {
        return Err(CliError::Message(say!("format-not-for-game")));
    }
    if flags.rounds.is_some() && format != Some(EveningFormat::Swiss) {
        return Err(CliError::Message(say!("rounds-need-swiss")));
    }
    // More can come in the lobby.
    let fewest = if format.is_some() { 0 } else { MIN_PLAYERS };
    if !(fewest..=MAX_PLAYERS).contains(&players.len()) {
        return Err(CliError::Message(say!(
            "evening-size",
            fewest = MIN_PLAYERS,
            most = MAX_PLAYERS
        )));
    }
    Ok(Evening {
        players,
        format: format.unwrap_or_default(),
        in_lobby: format.is_some(),
        swiss_rounds: read_number("--rounds", flags.rounds.as_deref(), MAX_PLAYERS as u32 - 1)?
            .unwrap_or(0),
        minutes: read_number("--minutes", flags.minutes.as_deref(), MAX_MINUTES)?
            .unwrap_or(usual_minutes),
        clock: clock.into(),
        variant,
        chess960: flags.chess960.is_some(),
        ..Evening::begun_today()
    })
}

fn read_format(name: &str) -> Result<EveningFormat, CliError> {
    let formats = || EveningFormat::ALL.into_iter().chain(EveningFormat::FOR_TEAMS);
    formats().find(|it| it.key().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known = Vec::from_iter(formats().map(EveningFormat::key)).join(", ");
        CliError::Message(say!("bad-format", text = excerpt(name), known = known))
    })
}

fn read_number(flag: &str, text: Option<&str>, most: u32) -> Result<Option<u32>, CliError> {
    let read = |text: &str| {
        let number = text.trim().parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| {
            CliError::Message(say!("bad-number", flag = flag, most = most, text = excerpt(text)))
        })
    };
    text.map(read).transpose()
}
