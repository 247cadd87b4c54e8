//! What is said of a table, in the window and on a page alike.

use super::status::{Mood, Status, Topic};
use crate::{
    game::{GameStatus, Offer, Table},
    i18n::{endings, players, refusals, say, variants},
    record::Setup,
    rules::{Color, History, Refusal},
};

/// The count toward 50 shows once it passes this.
const QUIET_MOVES_SHOWN_AFTER: u16 = 40;

impl Status {
    /// `own` is the side of a reader who has a screen to themself. `remarks` go with the turn, and
    /// `why_paused` with a pause.
    pub(crate) fn of_game(
        game: &Table,
        own: Option<Color>,
        remarks: String,
        why_paused: String,
    ) -> Self {
        let name = |color| players::name(game.setup(), color);
        let quiet = |headline| Self::with_mood(Mood::Quiet, headline, remarks);
        match game.status() {
            GameStatus::AwaitingRuling(winner) => Self::plain(
                say!("checking-result"),
                say!("checking-result-detail", name = name(winner)),
            ),
            GameStatus::Over(outcome) => Self::result(
                endings::headline(outcome.score, game.setup()),
                endings::reason(outcome, game.sheet.history(), game.setup()),
            ),
            GameStatus::Paused => Self::plain(say!("paused"), why_paused),
            GameStatus::ToMove(turn) if own == Some(turn) => quiet(say!("page-your-move")),
            GameStatus::ToMove(turn) if game.seat_to_move().is_person() => {
                quiet(say!("to-move", name = name(turn))).to(turn)
            }
            GameStatus::ToMove(turn) => quiet(say!("thinking", name = name(turn))),
        }
    }

    pub(crate) fn of_offer(game: &Table, Offer { kind, by }: Offer) -> Self {
        let name = |color| players::name(game.setup(), color);
        match by {
            Some(by) => {
                Self::plain(say!("offers", name = name(by), offer = kind.key()), String::new())
            }
            None => Self::plain(
                say!("ask-draw"),
                say!("ask-draw-detail", white = name(Color::White), black = name(Color::Black)),
            ),
        }
    }

    /// A click elsewhere is also how a piece is put down, so a wrong shape must not alarm.
    pub(crate) fn of_refusal(refusal: Refusal) -> Self {
        let mood =
            if let Refusal::WrongShape { .. } = refusal { Mood::Plain } else { Mood::Warning };
        Self::with_mood(mood, refusals::headline(refusal), refusals::sentence(refusal))
    }
}

impl Topic {
    /// Those that the game alone answers for.
    pub(crate) const OF_THE_GAME: [Self; 4] = [Self::Check, Self::Variant, Self::Draw, Self::Odds];

    /// `is_to_move` says whether the reader is.
    pub(crate) fn remark(
        self,
        history: History,
        setup: &Setup,
        is_to_move: bool,
    ) -> Option<String> {
        let moves = history.board().quiet_moves();
        match self {
            Self::Check => history.board().in_check().then(|| say!("check")),
            Self::Variant => variants::remark(history, is_to_move),
            Self::Draw => endings::claimable_draw(history, setup).or_else(|| {
                (moves > QUIET_MOVES_SHOWN_AFTER).then(|| say!("quiet-moves", moves = moves))
            }),
            Self::Odds => {
                (history.plies() < 2 && setup.odds.given.is_some()).then(|| players::odds(setup))
            }
            Self::Absence | Self::Hint | Self::Team => None,
        }
    }
}
