//! What is settled before the first move.

use super::{
    Aids, Drill, End, EveningGame, Exercise, Guest, Level, Occupant, Odds, Opponent, Seat,
    TimeControl,
};
use crate::rules::{Board, ByColor, Color, Score, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub seats: ByColor<Seat>,
    pub start: Board,
    pub clocks: ByColor<Option<TimeControl>>,
    /// Already taken off `start`.
    pub odds: Odds,
    /// It goes on from moves that another game made.
    pub is_continuation: bool,
    /// A game that is one is never saved.
    pub exercise: Option<Exercise>,
    pub evening: Option<EveningGame>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::from_board(Board::default())
    }
}

impl Setup {
    /// An untimed game between two people without names.
    pub(crate) fn from_board(start: Board) -> Self {
        let seats = ByColor::new(Seat::default(), Seat { end: End::Far, ..Seat::default() });
        Self {
            seats,
            start,
            clocks: ByColor::default(),
            odds: Odds::default(),
            is_continuation: false,
            exercise: None,
            evening: None,
        }
    }

    /// An untimed game from `start` between two people here, who have these players' names.
    pub(crate) fn same_names(&self, start: Board) -> Self {
        let mut setup = Self::from_board(start);
        for color in Color::ALL {
            setup.seats[color].name.clone_from(&self.seats[color].name);
        }
        setup
    }

    /// The help that a player may have. There is none in the fog, as it would see through it.
    pub(crate) fn aids(&self, color: Color) -> Aids {
        if self.start.variant.has_fog() { Aids::default() } else { self.seats[color].aids }
    }

    pub(crate) const fn is_lesson(&self) -> bool {
        matches!(self.exercise, Some(Exercise::Lesson(..)))
    }

    pub(crate) const fn drill(&self) -> Option<&Drill> {
        if let Some(Exercise::Drill(drill)) = &self.exercise { Some(drill) } else { None }
    }

    /// Whether the exercise makes the computer's moves itself. In a pawn race the computer really plays.
    pub(crate) fn is_scripted(&self) -> bool {
        self.exercise.is_some() && self.drill().is_none() && self.start.variant != Variant::PawnRace
    }

    pub(crate) fn is_timed(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.clocks[color].is_some())
    }

    /// Whether the game starts from a position that someone set up. Odds and Chess960 do not.
    pub(crate) fn is_from_set_up_position(&self) -> bool {
        self.is_continuation || self.start != self.odds.start() && !self.start.is_opening_array()
    }

    /// The colour of the one person at this screen, if the other seat is not here.
    pub(crate) fn lone_person(&self) -> Option<Color> {
        let is_alone =
            |&color: &Color| self.seats[color].is_here() && !self.seats[!color].is_here();
        Color::ALL.into_iter().find(is_alone)
    }

    pub(crate) fn is_between_people_here(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.seats[color].is_here())
    }

    /// Nobody at the host's screen plays in it, so nothing that happens there makes it wait.
    pub(crate) fn is_played_elsewhere(&self) -> bool {
        Color::ALL.into_iter().all(|color| !self.seats[color].is_here())
    }

    pub(crate) fn is_between_teams(&self) -> bool {
        self.start.variant == Variant::Bughouse
            || Color::ALL.into_iter().any(|it| self.seats[it].team.is_some())
    }

    pub(crate) fn has_guest(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.seats[color].guest().is_some())
    }

    pub(crate) fn color_of(&self, guest: Guest) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color].guest() == Some(guest))
    }

    /// The colour whose player sits at the near end.
    pub(crate) fn near(&self) -> Color {
        if self.seats[Color::White].end == End::Near { Color::White } else { Color::Black }
    }

    pub(crate) fn seat_near(&mut self, color: Color) {
        (self.seats[color].end, self.seats[!color].end) = (End::Near, End::Far);
    }

    /// Against the computer a person always has hints.
    pub(crate) fn seat_computer(&mut self, color: Color, level: Level) {
        let occupant = Occupant::Computer(Opponent::BuiltIn { level, adapts: false });
        self.seats[color] = Seat { occupant, end: self.seats[color].end, ..Seat::default() };
        self.seats[!color].aids.hints = true;
    }

    /// Whoever has set up a position wants the same side of it again.
    pub(crate) fn keeps_its_sides(&self) -> bool {
        self.is_from_set_up_position() && !self.is_continuation
    }

    /// Colours swap, while seats, clocks and odds stay with the person.
    pub(crate) fn rematch(&self, score: Option<Score>) -> Self {
        if self.keeps_its_sides() {
            return self.clone();
        }
        let mut seats = self.seats.clone();
        if let Some(winner) = score.and_then(Score::winner) {
            for color in Color::ALL {
                if let Occupant::Computer(Opponent::BuiltIn { level, adapts: true }) =
                    &mut seats[color].occupant
                {
                    *level = level.shifted(if winner == color { -1 } else { 1 });
                }
            }
        }
        let odds = self.odds.after(score).swapped();
        Self {
            seats: seats.swapped(),
            start: if odds == Odds::default() { self.start } else { odds.start() },
            clocks: self.clocks.clone().swapped(),
            odds,
            is_continuation: false,
            exercise: None,
            evening: None,
        }
    }
}
