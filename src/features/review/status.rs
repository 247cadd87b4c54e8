//! What the status card says of a game that is over, or that is being looked through.

use bevy::prelude::*;

use super::{
    retry::{Attempt, Retry},
    tour::Tour,
};
use crate::{
    analysis::ReviewNote,
    board::ViewedPosition,
    i18n::{endings, players, refusals::placed_piece, review, say},
    rules::{Color, Ending, NodeId, Outcome, PlacedPiece},
    text::{isolated, shorten},
    theme::mark_paint,
    ui::{AddStatus, Mood, Priority, Status, comment_at},
};

pub(super) fn plugin(app: &mut App) {
    app.add_status(Priority::Analysis, status);
}

fn status(state: Tour) -> Option<Status> {
    if !state.viewed.game.is_analysable() {
        return None;
    }
    // The panel has words of its own for a line that is being played out.
    retry(&state.retry, &state.viewed)
        .or_else(|| (!state.viewed.cursor.is_in_playback()).then(|| of_viewed_move(&state)))
}

fn of_viewed_move(state: &Tour) -> Status {
    let (sheet, node) = (&state.viewed.game.sheet, state.viewed.cursor.node());
    let note = ReviewNote::at(&sheet.tree, node);
    if let Some(outcome) = sheet.outcome().filter(|_| node == sheet.last) {
        return ended(state, outcome);
    }
    let Some(made) = state.viewed.history().spelt_move() else {
        return Status::plain(say!("starting-position"), lines([occasion(state), comment(state)]));
    };
    let detail =
        lines([comment(state), if node == sheet.last { lessons(state) } else { String::new() }]);
    match note {
        Some(ReviewNote { mark, .. }) => Status {
            aside: place_in_tour(state),
            mood: mark_paint(mark.glyph()).map_or(Mood::Plain, Mood::Marked),
            ..Status::plain(say!("marked-move", made = made, mark = mark.key()), detail)
        },
        None => Status::plain(say!("after-move", made = made), detail),
    }
}

/// Whose move it was, and which of the tour's stops it is.
fn place_in_tour(state: &Tour) -> String {
    let name = players::name(state.viewed.game.setup(), !state.viewed.board().turn);
    let stops = state.stops_of(state.only.0);
    match stops.iter().position(|&stop| stop == state.viewed.cursor.node()) {
        Some(place) => {
            format!(
                "{} · {}",
                isolated(&name),
                say!("place-among", place = (place + 1), count = stops.len())
            )
        }
        None => name,
    }
}

fn ended(state: &Tour, outcome: Outcome) -> Status {
    let (sheet, comment) = (&state.viewed.game.sheet, comment(state));
    let is_told = outcome.ending == Ending::Recorded && !comment.is_empty();
    let reason = if is_told {
        String::new()
    } else {
        endings::reason(outcome, sheet.history(), &sheet.setup)
    };
    let lessons = lessons(state);
    // The lessons need the room, and the board shows the mate.
    let is_plain = outcome.ending == Ending::Checkmate && !lessons.is_empty();
    let detail = lines([if is_plain { String::new() } else { reason }, comment, lessons]);
    Status::plain(endings::headline(outcome.score, &sheet.setup), detail)
}

fn lines<const N: usize>(parts: [String; N]) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

fn comment(state: &Tour) -> String {
    let node = state.viewed.cursor.node();
    comment_at(
        &state.viewed.game.sheet,
        node,
        state.summary.turning_point == Some(node),
        &state.withheld,
    )
}

/// The event, the place, the date and the result, as far as they are known.
fn occasion(state: &Tour) -> String {
    let sheet = &state.viewed.game.sheet;
    let known = ["Event", "Site", "Date"].into_iter().filter_map(|name| sheet.tags.known(name));
    let parts = known
        .map(|text| shorten(text.trim_end_matches(['?', '.']), 80))
        .filter(|text| !text.is_empty());
    Vec::from_iter(parts.chain(sheet.score().map(|score| players::score(score).into()))).join(" · ")
}

/// Where the game turned, and one thing for each person to take away.
fn lessons(state: &Tour) -> String {
    let (sheet, summary) = (&state.viewed.game.sheet, &state.summary);
    let [white, black] = Color::ALL.map(|color| {
        let lesson = summary.lessons[color].filter(|_| sheet.setup.seats[color].is_person());
        lesson.map_or(String::new(), |lesson| {
            review::lesson(lesson, players::name(&sheet.setup, color))
        })
    });
    let turn = summary.turning_point.and_then(|node| sheet.tree.at(node).spelt_move());
    let praise = summary.highlights.as_ref().and_then(|highlights| {
        let history = sheet.tree.at(highlights.best_capture?);
        let (board, made) = history.last_move()?;
        let victim = placed_piece(PlacedPiece { kind: board.captured_by(made)?, square: made.to });
        Some(say!("review-praise", made = history.spelt_move()?, victim = victim))
    });
    lines([
        praise.unwrap_or_default(),
        turn.map(|made| say!("game-turned", made = made)).unwrap_or_default(),
        white,
        black,
    ])
}

fn numbered(viewed: &ViewedPosition, node: NodeId) -> String {
    viewed.game.sheet.tree.at(node).spelt_move().unwrap_or_default()
}

fn retry(retry: &Retry, viewed: &ViewedPosition) -> Option<Status> {
    let mistake = numbered(viewed, retry.mistake?);
    let Some((node, attempt)) = retry.attempt else {
        let name = players::name(viewed.game.setup(), viewed.board().turn);
        return Some(Status::plain(
            say!("retry-headline"),
            say!("retry-detail", name = name, made = mistake),
        ));
    };
    let made = numbered(viewed, node);
    Some(match attempt {
        Attempt::BeingJudged => Status::plain(say!("retry-judging", made = made), String::new()),
        Attempt::Good => Status::result(say!("retry-good"), say!("retry-good-detail", made = made)),
        Attempt::AsPlayed => {
            Status::warning(say!("retry-poor"), say!("retry-as-played", made = made))
        }
        Attempt::Poor(None) if !viewed.board().is_king_stuck() => {
            Status::warning(say!("retry-poor"), String::new())
        }
        Attempt::Poor(None) => {
            Status::warning(say!("retry-poor"), say!("review-stalemate", made = made))
        }
        Attempt::Poor(Some(reply)) => {
            let reply = viewed.game.sheet.tree.at(node).board().spell(reply);
            Status::warning(
                say!("retry-poor"),
                say!("retry-poor-detail", made = made, reply = reply),
            )
        }
    })
}
