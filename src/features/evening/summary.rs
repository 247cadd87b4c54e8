//! What is said of an evening, in the window and on the phones.

use std::time::Duration;

use jiff::ZonedDateTime;

use super::{
    pairing::{after_this_one, swiss, winner::queue},
    plan::Estimate,
    progress::Progress,
    roster::Venue,
    standings::{Pairing, Played, Standing, TieBreak, has_bye},
};
use crate::{
    i18n::{players, say, variants},
    rules::Color,
    storage::{Evening, EveningFormat},
    text::{capitalised, versus},
    ui::Avatar,
};

impl Progress {
    /// "Ai – Bo".
    pub(crate) fn versus(&self, game: Played) -> String {
        versus(&self.side_name(game, Color::White), &self.side_name(game, Color::Black))
    }

    pub(crate) fn side_name(&self, game: Played, color: Color) -> String {
        let name = self.roster[game.players[color]].name();
        match game.mates(color).next() {
            Some(_) if self.evening.format == EveningFormat::Vote => say!("the-room"),
            Some(brain) => players::pair(&name, &self.roster[brain].name()),
            None => name,
        }
    }

    pub(crate) fn side_avatar(&self, game: Played, color: Color) -> Avatar {
        match game.mates(color).next() {
            Some(_) if self.evening.format == EveningFormat::Vote => {
                Avatar::Named(say!("the-room"))
            }
            _ => self.roster[game.players[color]].avatar(),
        }
    }

    /// With whom `player` is on one side. It is empty for someone who plays alone or with the room.
    pub(super) fn partner_text(&self, game: Played, player: usize) -> String {
        let Some(color) = game.color_of(player) else { return String::new() };
        let (role, partner) = match (self.other_board(game), game.mates(color).next()) {
            (Some(other), _) => ("partner", other.players[!color]),
            _ if self.evening.format == EveningFormat::Vote => return String::new(),
            (None, Some(brain)) if brain == player => ("brain", game.players[color]),
            (None, Some(brain)) => ("hand", brain),
            (None, None) => return String::new(),
        };
        say!("next-partner", role = role, name = self.roster[partner].name())
    }

    /// Why no game could be drawn among its players.
    pub(crate) fn too_few_text(&self) -> Option<String> {
        let (format, people) =
            (self.evening.format, self.roster.iter().filter(|it| !it.is_computer()).count());
        match format {
            EveningFormat::Bughouse if self.roster.len() < format.min_players() || people == 0 => {
                Some(say!("bughouse-too-few"))
            }
            _ if self.roster.len() < format.min_players() => Some(say!("evening-too-few")),
            EveningFormat::HandAndBrain | EveningFormat::Vote if people < 2 => {
                Some(say!("team-too-few"))
            }
            _ => None,
        }
    }

    /// How it stands, in one line.
    pub(crate) fn headline(&self) -> String {
        let (evening, roster) = (&self.evening, &self.roster);
        if self.is_over && !self.has_results() {
            return say!("tonight");
        } else if self.is_over {
            let winners = Vec::from_iter(
                self.standings.iter().filter(|it| it.place == 1).map(|it| it.player),
            );
            return say!(
                "evening-won",
                count = winners.len(),
                names = players::names(&roster.names(&winners))
            );
        } else if let Some(too_few) = self.too_few_text().filter(|_| self.games.is_empty()) {
            return too_few;
        } else if evening.in_lobby {
            return say!("evening-for", count = roster.len());
        } else if evening.paused {
            return say!("evening-paused");
        } else if self.open().next().is_none() {
            let absent = Vec::from_iter(
                (0..roster.len()).filter(|&it| roster[it].is_away || roster[it].is_missing),
            );
            return match absent[..] {
                [] => say!("tonight"),
                _ => waiting_for(&roster.names(&absent)),
            };
        }
        let finished = self.games.iter().filter(|game| game.score.is_some()).count();
        match (evening.format, evening.seconds_left()) {
            (EveningFormat::Swiss, _) => say!(
                "swiss-round",
                round = evening.swiss_rounds_paired,
                rounds = swiss::rounds(evening)
            ),
            _ if evening.is_out_of_time() => say!("evening-time-up"),
            (EveningFormat::WinnerStaysOn, _) => self.next_at_the_board(),
            (format, Some(left)) if format.is_open_ended() => {
                say!("minutes-left", minutes = left.div_ceil(60))
            }
            (format, None) if format.is_open_ended() => format_title(evening),
            (EveningFormat::RoundRobin | EveningFormat::DoubleRoundRobin, _)
                if roster.has_one_board() =>
            {
                self.next_at_the_board()
            }
            _ => say!("games-played", played = finished, total = self.total.unwrap_or(finished)),
        }
    }

    /// Where there is one board.
    fn next_at_the_board(&self) -> String {
        let (evening, here) = (&self.evening, self.roster.here());
        let next = |pairing: Pairing| {
            let [white, black] = Color::ALL.map(|color| self.roster[pairing[color]].name());
            say!("evening-next", white = white, black = black)
        };
        let is_playing = |player| self.live().any(|game| game.color_of(player).is_some());
        match self.due().next() {
            Some(game) => next(game.players),
            None if evening.format == EveningFormat::WinnerStaysOn => {
                let challenger =
                    queue(evening, &self.games, &here).into_iter().find(|&it| !is_playing(it));
                challenger.map_or_else(
                    || format_title(evening),
                    |it| say!("evening-challenger", name = self.roster[it].name()),
                )
            }
            None => after_this_one(evening, &self.games, &here)
                .map_or_else(|| say!("evening-last-game"), next),
        }
    }

    /// How the winner came first, if that was not on points.
    pub(crate) fn winning_margin(&self) -> String {
        let runner_up = self.standings.iter().find(|it| it.place > 1);
        match (self.standings.first().and_then(|it| it.tie_break), runner_up) {
            (Some(tie_break), Some(next)) => {
                say!("level-with", name = self.roster[next.player].name(), how = tie_break.text())
            }
            _ => String::new(),
        }
    }

    /// What a game that is due is waiting for.
    pub(crate) fn awaited(&self, game: Played) -> String {
        let players = self.boards_of(game).into_iter().flat_map(Played::everyone);
        let unready = Vec::from_iter(players.filter(|&it| !self.roster[it].is_ready));
        match self.venue(game) {
            Venue::Wooden => say!("on-wooden-board"),
            Venue::Screen => say!("at-the-screen"),
            Venue::Elsewhere if unready.is_empty() => String::new(),
            Venue::Elsewhere => waiting_for(&self.roster.names(&unready)),
        }
    }

    /// Empty where there is no telling, or where a time of day would mislead.
    pub(crate) fn ends_about(&self) -> String {
        let end =
            |minutes: u32| ZonedDateTime::now().saturating_add(Duration::from_mins(minutes.into()));
        let time = self
            .minutes_left()
            .filter(|&minutes| !self.is_over && minutes < 12 * 60)
            .map(|it| end(it).strftime("%H:%M").to_string());
        time.map(|time| say!("ends-about", time = time)).unwrap_or_default()
    }
}

fn waiting_for(names: &[String]) -> String {
    match names {
        [_, _, _, _, ..] => say!("waiting-for-many", count = names.len()),
        _ => say!("waiting-for", names = players::names(names)),
    }
}

impl TieBreak {
    pub(crate) fn text(self) -> String {
        let key = match self {
            Self::Buchholz => "buchholz",
            Self::DirectEncounter => "direct",
            Self::SonnebornBerger => "sonneborn",
        };
        say!("tie-break", kind = key)
    }

    /// What marks a row that it has put ahead.
    pub(crate) const fn sign(self) -> &'static str {
        match self {
            Self::Buchholz => "†",
            Self::DirectEncounter => "*",
            Self::SonnebornBerger => "‡",
        }
    }
}

impl Progress {
    /// A line for each sign that the standings have.
    pub(crate) fn tie_break_notes(&self) -> Vec<String> {
        let all = [TieBreak::Buchholz, TieBreak::DirectEncounter, TieBreak::SonnebornBerger];
        let used = all
            .into_iter()
            .filter(|&kind| self.standings.iter().any(|it| it.tie_break == Some(kind)));
        used.map(|kind| format!("{} {}", kind.sign(), capitalised(&kind.text()))).collect()
    }

    /// Who has a point that none of their games accounts for.
    pub(crate) fn byes_note(&self) -> Option<String> {
        let mut rested = self.roster.everyone();
        rested.retain(|&it| has_bye(&self.evening.players[it], &self.games));
        let names = self.roster.names(&rested);
        (!names.is_empty()).then(|| say!("byes-note", names = players::names(&names)))
    }
}

impl Standing {
    /// With the sign of its tie-break.
    pub(crate) fn place_text(&self) -> String {
        format!("{}{}", self.place, self.tie_break.map_or("", TieBreak::sign))
    }
}

impl Estimate {
    pub(crate) fn text(self) -> String {
        match self {
            Self::Minutes(minutes @ ..100) => {
                say!("about-minutes", minutes = minutes.next_multiple_of(5))
            }
            Self::Minutes(minutes) => {
                say!("about-hours", hours = players::points((minutes + 15) / 30))
            }
            Self::GamesEach(games) => say!("about-games-each", games = games),
            Self::Open => String::new(),
        }
    }
}

pub(crate) fn format_title(evening: &Evening) -> String {
    say!("format-title", format = evening.format.key(), rounds = swiss::rounds(evening))
}

/// In a sentence, what makes the evening's game another than chess.
pub(crate) fn rule(evening: &Evening) -> String {
    let of_game = variants::rule(evening.variant, evening.chess960);
    match evening.format {
        EveningFormat::HandAndBrain | EveningFormat::Vote => {
            let of_format = say!("format-detail", format = evening.format.key());
            if evening.variant.is_standard() {
                of_format
            } else {
                format!("{of_format}. {of_game}")
            }
        }
        _ => of_game,
    }
}

/// "Chess · 5+0".
pub(crate) fn game_title(evening: &Evening) -> String {
    let clock = if evening.clock.is_empty() { say!("untimed") } else { evening.clock.clone() };
    format!("{} · {clock}", variants::title(evening.variant, evening.chess960))
}
