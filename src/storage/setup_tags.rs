//! A [`Setup`] as the tags of a saved game, and back.

use super::error::SavedGameError;
use crate::{
    notation::pgn::PgnGame,
    record::{
        Aids, EveningGame, Guest, Handicap, Level, Occupant, Odds, Opponent, Seat, Setup, Tags,
        TimeControl,
    },
    rules::{ByColor, Color},
};

const TIME_CONTROL: &str = "TimeControl";
const CLOCKS: ByColor<&str> = ByColor::new("OffhandWhiteClock", "OffhandBlackClock");
const OCCUPANTS: ByColor<&str> = ByColor::new("OffhandWhitePlayer", "OffhandBlackPlayer");
const AIDS: ByColor<&str> = ByColor::new("OffhandWhiteAids", "OffhandBlackAids");
const TEAMS: ByColor<&str> = ByColor::new("OffhandWhiteTeam", "OffhandBlackTeam");
const CONTINUATION: &str = "OffhandContinuation";
const EVENING: &str = "OffhandEvening";
const ODDS: &str = "OffhandOdds";
const ADAPTIVE: &str = "OffhandAdaptive";

/// Sets the tag, or removes it if there is no value.
pub(super) fn put(tags: &mut Tags, name: &str, value: Option<impl AsRef<str>>) {
    match value {
        Some(value) => tags.set(name, value.as_ref()),
        None => tags.remove(name),
    }
}

/// `None` if there is no such tag, and damage if `parse` makes nothing of it.
pub(super) fn read_tag<T>(
    tags: &Tags,
    name: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, SavedGameError> {
    tags.get(name).map(|text| parse(text).ok_or(SavedGameError::Tag(name))).transpose()
}

pub(super) fn write_setup(setup: &Setup, tags: &mut Tags) {
    let standard = match (&setup.clocks[Color::White], &setup.clocks[Color::Black]) {
        (None, None) => Some("-".into()),
        (Some(white), Some(black)) if white == black => white.to_tag(),
        _ => None,
    };
    tags.set(TIME_CONTROL, standard.as_deref().unwrap_or("?"));
    for color in Color::ALL {
        let (seat, own_clock) = (&setup.seats[color], setup.clocks[color].as_ref());
        put(tags, Tags::PLAYERS[color], Some(name_in_file(seat)).filter(|name| !name.is_empty()));
        put(tags, CLOCKS[color], own_clock.filter(|_| standard.is_none()).map(ToString::to_string));
        put(tags, OCCUPANTS[color], occupant_key(&seat.occupant));
        put(tags, AIDS[color], aids_key(seat.aids));
        put(
            tags,
            TEAMS[color],
            seat.team.as_ref().and_then(|team| serde_json::to_string(team).ok()),
        );
    }
    put(tags, CONTINUATION, setup.is_continuation.then_some("1"));
    put(tags, EVENING, setup.evening.as_ref().map(|game| &game.evening));
    put(tags, ODDS, setup.odds.given.map(odds_key));
    put(tags, ADAPTIVE, setup.odds.adaptive.then_some("1"));
}

/// Two people with the names in the file, which is all that is known of someone else's game.
pub(super) fn read_names(game: &PgnGame) -> Setup {
    let mut setup = Setup::from_board(*game.tree.start());
    for color in Color::ALL {
        setup.seats[color].name = game.tags.player(color).unwrap_or_default().into();
    }
    setup
}

pub(super) fn read_setup(game: &PgnGame) -> Result<Setup, SavedGameError> {
    let (tags, mut setup) = (&game.tags, read_names(game));
    let shared = match tags.known(TIME_CONTROL) {
        None | Some("-") => None,
        Some(text) => {
            Some(TimeControl::from_tag(text).map_err(|_| SavedGameError::Tag(TIME_CONTROL))?)
        }
    };
    for color in Color::ALL {
        setup.clocks[color] =
            read_tag(tags, CLOCKS[color], |text| text.parse().ok())?.or(shared.clone());
        let seat = &mut setup.seats[color];
        seat.aids = read_tag(tags, AIDS[color], parse_aids)?.unwrap_or_default();
        seat.occupant = read_tag(tags, OCCUPANTS[color], parse_occupant)?.unwrap_or_default();
        seat.team = read_tag(tags, TEAMS[color], |text| serde_json::from_str(text).ok())?;
        if !seat.is_person() {
            seat.name.clear();
        }
    }
    let [white, black] = Color::ALL.map(|color| setup.seats[color].guest());
    if white.is_some() && white == black {
        return Err(SavedGameError::Tag(OCCUPANTS[Color::Black]));
    }
    setup.is_continuation = tags.get(CONTINUATION) == Some("1");

    if let Some(evening) = tags.get(EVENING) {
        let round = tags.get("Round").and_then(|round| round.trim().parse().ok());
        setup.evening = round.map(|round| EveningGame { evening: evening.into(), round });
    }
    let mut all_odds =
        Color::ALL.into_iter().flat_map(|color| Handicap::LADDER.map(|handicap| (color, handicap)));
    let given = read_tag(tags, ODDS, |text| all_odds.find(|&given| odds_key(given) == text))?;
    let adaptive =
        read_tag(tags, ADAPTIVE, |text| ["0", "1"].iter().position(|&known| known == text))?;
    setup.odds = Odds { given, adaptive: adaptive == Some(1) };
    if given.is_some() && setup.start != setup.odds.start() {
        return Err(SavedGameError::Tag(ODDS));
    }
    Ok(setup)
}

fn name_in_file(seat: &Seat) -> String {
    match seat.opponent() {
        Some(Opponent::BuiltIn { level, .. }) => format!("Offhand level {}", level.number()),
        Some(Opponent::Program(path)) => {
            path.file_stem().unwrap_or_default().to_string_lossy().into()
        }
        None => seat.name.clone(),
    }
}

fn occupant_key(occupant: &Occupant) -> Option<String> {
    match occupant {
        Occupant::Here => None,
        Occupant::Computer(opponent) => Some(opponent_key(opponent)),
        Occupant::Guest(guest) => Some(format!("guest {}", guest.index() + 1)),
    }
}

fn parse_occupant(text: &str) -> Option<Occupant> {
    let mut guests = Guest::BOTH.into_iter().map(Occupant::Guest);
    let guest = guests.find(|guest| occupant_key(guest).as_deref() == Some(text));
    guest.or_else(|| parse_opponent(text).map(Occupant::Computer))
}

fn opponent_key(opponent: &Opponent) -> String {
    match opponent {
        Opponent::BuiltIn { level, adapts: false } => format!("level {}", level.number()),
        Opponent::BuiltIn { level, adapts: true } => format!("matched {}", level.number()),
        Opponent::Program(path) => format!("program {}", path.display()),
    }
}

fn parse_opponent(text: &str) -> Option<Opponent> {
    match text.split_once(' ')? {
        ("program", path) => Some(Opponent::Program(path.into())),
        (kind @ ("level" | "matched"), number) => Some(Opponent::BuiltIn {
            level: Level::new(number.parse().ok()?)?,
            adapts: kind == "matched",
        }),
        _ => None,
    }
}

const fn aids_key(aids: Aids) -> Option<&'static str> {
    match (aids.hints, aids.coach) {
        (true, true) => Some("hints coach"),
        (true, false) => Some("hints"),
        (false, true) => Some("coach"),
        (false, false) => None,
    }
}

fn parse_aids(text: &str) -> Option<Aids> {
    let aids = Aids { hints: text.contains("hints"), coach: text.contains("coach") };
    (aids_key(aids) == Some(text)).then_some(aids)
}

fn odds_key((giver, handicap): (Color, Handicap)) -> String {
    format!("{}-{}", giver.key(), handicap.kind().key())
}
