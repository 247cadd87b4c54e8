//! Time controls, clock readings and clock faces as text.

use std::{fmt, str::FromStr, time::Duration};

use crate::record::{Bonus, Stage, TimeControl};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const LONGEST: Duration = Duration::from_secs(100 * 3600);
/// Below this the face shows tenths.
const TENTHS_UNDER: Duration = Duration::from_secs(10);

/// Why a text is not a time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClockFault {
    Unreadable,
    NoTime,
    NoMoves,
    StageWithoutMoves,
    TooLong,
}

/// Minutes, then seconds: `10`, `3+2`, `5d3`, `5b3`, `40/90+30:30+30`.
impl FromStr for TimeControl {
    type Err = ClockFault;

    fn from_str(text: &str) -> Result<Self, ClockFault> {
        Self::parse(text, MINUTE)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(MINUTE))
    }
}

impl TimeControl {
    /// PGN's `TimeControl` tag counts in seconds throughout.
    pub(crate) fn from_tag(text: &str) -> Result<Self, ClockFault> {
        Self::parse(text, SECOND)
    }

    /// `None` for what the tag cannot say: delays, and fractions of a second.
    pub(crate) fn to_tag(&self) -> Option<String> {
        Some(self.text(SECOND)).filter(|text| !text.contains(['d', 'b', '.']))
    }

    fn parse(text: &str, unit: Duration) -> Result<Self, ClockFault> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let mut stages = text.split(':').map(|stage| parse_stage(stage, unit));
        let first = stages.next().unwrap_or_else(|| parse_stage("", unit))?;
        let control = Self { first, later: stages.collect::<Result<_, _>>()? };
        if control.stages().take(control.later.len()).any(|stage| stage.moves.is_none()) {
            return Err(ClockFault::StageWithoutMoves);
        }
        Ok(control)
    }

    fn text(&self, unit: Duration) -> String {
        let count =
            |time: Duration, unit: Duration| time.as_millis() as f64 / unit.as_millis() as f64;
        let stages = self.stages().map(|stage| {
            let moves = stage.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
            let bonus = match stage.bonus {
                Bonus::Fischer(Duration::ZERO) => String::new(),
                Bonus::Fischer(time) => format!("+{}", count(time, SECOND)),
                Bonus::Delay(time) => format!("d{}", count(time, SECOND)),
                Bonus::Bronstein(time) => format!("b{}", count(time, SECOND)),
            };
            format!("{moves}{}{bonus}", count(stage.time, unit))
        });
        stages.collect::<Vec<_>>().join(":")
    }
}

fn parse_stage(text: &str, unit: Duration) -> Result<Stage, ClockFault> {
    let (moves, rest) = match text.split_once('/') {
        Some((moves, rest)) => match moves.trim().parse() {
            Ok(moves @ 1..) => (Some(moves), rest),
            _ => return Err(ClockFault::NoMoves),
        },
        None => (None, text),
    };
    let (time, bonus) = rest.split_at(rest.find(['+', 'd', 'b']).unwrap_or(rest.len()));
    let time = parse_span(time, unit)?;
    if time.is_zero() {
        return Err(ClockFault::NoTime);
    }
    let bonus = match bonus.split_at_checked(1) {
        None => Bonus::Fischer(Duration::ZERO),
        Some(("d", seconds)) => Bonus::Delay(parse_span(seconds, SECOND)?),
        Some(("b", seconds)) => Bonus::Bronstein(parse_span(seconds, SECOND)?),
        Some((_, seconds)) => Bonus::Fischer(parse_span(seconds, SECOND)?),
    };
    Ok(Stage { moves, time, bonus })
}

fn parse_span(text: &str, unit: Duration) -> Result<Duration, ClockFault> {
    let span = decimal(text, unit).ok_or(ClockFault::Unreadable)?;
    if span > LONGEST {
        return Err(ClockFault::TooLong);
    }
    Ok(span)
}

/// So many `unit`s, to the millisecond, with a decimal point or comma.
fn decimal(text: &str, unit: Duration) -> Option<Duration> {
    let text = text.trim();
    if !text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',')) {
        return None;
    }
    if let Ok(whole) = text.parse() {
        return unit.checked_mul(whole);
    }
    let count: f64 = text.parse().or_else(|_| text.replace(',', ".").parse()).ok()?;
    Some(Duration::from_millis((count * (unit.as_secs_f64() * 1000.0)).round() as u64))
}

/// As in a `%clk` comment, to the millisecond: `0:02:58.25`.
pub(crate) fn reading_text(time: Duration) -> String {
    let seconds = time.as_secs();
    let fraction = format!(".{:03}", time.subsec_millis());
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub(crate) fn parse_reading(text: &str) -> Option<Duration> {
    let mut parts = text.rsplitn(3, ':').zip([SECOND, MINUTE, MINUTE * 60]);
    parts.try_fold(Duration::ZERO, |sum, (part, unit)| sum.checked_add(decimal(part, unit)?))
}

/// How long the face of a running clock stays as it is.
pub(crate) fn next_tick(left: Duration) -> Duration {
    let step = if left < TENTHS_UNDER { SECOND / 10 } else { SECOND };
    Duration::from_nanos((left.as_nanos() % step.as_nanos()) as u64 + 1)
}

/// `1:30:00`, `8:41` or `0:09.4`.
pub(crate) fn clock_face(left: Duration) -> String {
    let whole = whole_clock_face(left);
    if left < TENTHS_UNDER { format!("{whole}.{}", left.subsec_millis() / 100) } else { whole }
}

/// Without tenths, for a clock that is drawn too seldom to keep up with them.
pub(crate) fn whole_clock_face(left: Duration) -> String {
    match left.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => reading_text(Duration::from_secs(seconds)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Localize;

    #[test]
    fn controls_are_written_as_they_are_read() {
        for text in ["10", "3+2", "5d3", "5b3", "0.5", "0.1+0.5", "40/90+30:30+30", "40/120:20/60"]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
        }
        assert_eq!(" 0,5 D 3 ".parse::<TimeControl>().unwrap().to_string(), "0.5d3");
    }

    #[test]
    fn bad_controls_name_the_cause() {
        for (text, cause) in [
            ("", "write minutes"),
            ("-3", "write minutes"),
            ("inf", "write minutes"),
            ("3+", "write minutes"),
            ("0+2", "more than zero"),
            ("0/5", "1 or more"),
            ("5:30", "needs a number of moves"),
            ("99999999999999999999999", "limit of 100 hours"),
        ] {
            let error = text.parse::<TimeControl>().unwrap_err().localized();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    #[test]
    fn readings_are_read_to_the_millisecond() {
        let millis = |text| parse_reading(text).map(|time| time.as_millis());
        assert_eq!(millis("1:02:03"), Some(3_723_000));
        assert_eq!(millis("0:02:58.257"), Some(178_257));
        assert_eq!(millis("2:58,5"), Some(178_500));
        assert_eq!(["0:+2:58", "0::58", "1e3", "1,2.3"].map(millis), [None; 4]);
    }

    #[test]
    fn the_face_changes_exactly_at_the_next_tick() {
        for millis in [50, 9_999, 10_000, 10_001, 59_500, 3_600_000] {
            let left = Duration::from_millis(millis + 100);
            let changed = left - next_tick(left);
            assert_ne!(clock_face(changed), clock_face(left));
            assert_eq!(clock_face(changed + Duration::from_nanos(1)), clock_face(left));
        }
    }
}
