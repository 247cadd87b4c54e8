//! What the status card says.

use bevy::color::Color as Paint;

use crate::{
    notation::{sentences, shorten},
    play::{Game, Review},
    rules::{Ending, History, Outcome, Score},
    ui::{Facts, prompt::Prompt},
    view::theme::{ACCENT, DANGER_CARD, WINDOW},
};

/// The count toward 50 shows once it passes this.
const QUIET_MOVES_SHOWN_AFTER: u16 = 40;
/// Keeps a file's longest comment from stalling the layout.
const MOST_COMMENT_CHARACTERS: usize = 4_000;

pub(super) struct Status {
    pub headline: String,
    pub detail: String,
    pub paint: Paint,
}

impl Status {
    fn plain(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), paint: WINDOW }
    }

    /// The most pressing thing comes first.
    pub(crate) fn of(facts: &Facts) -> Self {
        let (game, typed) = (&*facts.game, &*facts.typed);
        let turn = game.board().turn;
        if *facts.prompt == Prompt::DrawOffer {
            Self::plain(
                format!("{} offers a draw", turn.name()),
                format!("Does {} accept?", (!turn).name()),
            )
        } else if *facts.prompt == Prompt::Resignation {
            Self::plain("Who resigns?", "")
        } else if !typed.text.is_empty() {
            Self::plain(
                format!("{}_", typed.text),
                typed.complaint.as_deref().unwrap_or("Enter plays it; Esc clears it."),
            )
        } else if let Some(complaint) = &typed.complaint {
            Self { paint: DANGER_CARD, ..Self::plain("Not played", complaint) }
        } else if let Some((headline, detail)) = facts.explanation.0.map(sentences::refusal) {
            Self { headline, detail, paint: DANGER_CARD }
        } else if *facts.review != Review::Live {
            Self::looking_back(game, *facts.review)
        } else if let Some(loser) =
            game.sheet.provisional_outcome().and_then(|outcome| outcome.ending.conceded_by())
        {
            Self::plain(
                "Checking the result…",
                format!("It is a draw if {} cannot mate.", (!loser).name()),
            )
        } else if let Some(outcome) = game.sheet.outcome() {
            Self::ended(game, outcome)
        } else if game.replay.is_some() {
            Self::looking_back(game, Review::Live)
        } else if game.paused {
            Self::plain("Paused", "Press Resume or Space to go on.")
        } else {
            Self::plain(format!("{} to move", turn.name()), state_of_play(game))
        }
    }

    fn looking_back(game: &Game, review: Review) -> Self {
        const RETURN: &str = "Click the board to return to the game.";
        let (line, ply) = review.shown(game);
        let place = numbered_move(line, ply).map(|made| format!("After {made}"));
        if let Review::MatingLine { .. } = review {
            let place = place.unwrap_or_else(|| "When the flag fell".into());
            return Self::plain("A possible mate", format!("{place}. {RETURN}"));
        }
        let place = place.unwrap_or_else(|| "The starting position".into());
        Self::plain(place, if game.replay.is_some() { comment(game, ply) } else { RETURN.into() })
    }

    fn ended(game: &Game, outcome: Outcome) -> Self {
        let (history, score) = (game.sheet.history(), sentences::score(outcome.score));
        let headline = match outcome.score {
            Score::Win(winner) => format!("{} wins, {score}", game.sheet.setup.player(winner)),
            Score::Draw => format!("Draw, {score}"),
        };
        let (reason, comment) =
            (sentences::ending(outcome, history), comment(game, history.plies()));
        let detail = match outcome.ending {
            _ if comment.is_empty() || comment == reason => reason,
            Ending::Recorded => comment,
            _ => format!("{reason}\n{comment}"),
        };
        Self { headline, detail, paint: ACCENT }
    }
}

fn comment(game: &Game, ply: usize) -> String {
    let prose = game.replay.as_ref().map(|source| source.line.prose_at(ply)).unwrap_or_default();
    shorten(&prose, MOST_COMMENT_CHARACTERS)
}

fn state_of_play(game: &Game) -> String {
    let (history, setup) = (game.sheet.history(), &game.sheet.setup);
    let quiet_moves = game.board().quiet_plies / 2;
    let draw = match history.claim() {
        Some(claim) => Some(format!(
            "{} Either player may claim a draw.",
            sentences::ending(Outcome::draw(claim), history)
        )),
        None => (quiet_moves > QUIET_MOVES_SHOWN_AFTER)
            .then(|| format!("{quiet_moves} of 50 moves with no capture or pawn move.")),
    };
    let check = game.board().in_check().then(|| "Check.".to_owned());
    let odds = (history.plies() < 2 && setup.odds.given.is_some()).then(|| sentences::odds(setup));
    check.into_iter().chain(draw).chain(odds).collect::<Vec<_>>().join(" ")
}

fn numbered_move(line: &History, ply: usize) -> Option<String> {
    line.move_to(ply)
        .map(|(board, made)| format!("{} {}", board.next_move_number(), board.san(made)))
}

pub(super) fn shows_repetition(facts: &Facts) -> bool {
    let sheet = &facts.game.sheet;
    let ending = if sheet.is_over() {
        sheet.outcome().map(|outcome| outcome.ending)
    } else {
        sheet.history().claim()
    };
    matches!(ending, Some(Ending::Threefold | Ending::Fivefold)) && *facts.prompt == Prompt::None
}

/// The move after which the present position stood for the first, second or later time.
pub(super) fn occurrence(facts: &Facts, index: usize) -> Option<String> {
    let history = facts.game.sheet.history();
    history
        .occurrences()
        .nth(index)
        .map(|ply| numbered_move(history, ply).unwrap_or_else(|| "Start".into()))
}
