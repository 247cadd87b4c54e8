//! What the status card says of the game itself, and of a move that was refused.

use bevy::prelude::*;

use crate::{
    board::{Explanation, ViewedPosition},
    i18n::{players, say},
    rules::NodeId,
    ui::status::{AddStatus, Mood, Priority, Remarks, Status, Topic},
};

pub(super) fn plugin(app: &mut App) {
    app.add_status(Priority::Refusal, refusal).add_status(Priority::Game, game_status);
    for topic in Topic::OF_THE_GAME {
        app.add_remark(topic, move |viewed: ViewedPosition| {
            let (setup, turn) = (viewed.game.setup(), viewed.board().turn);
            let is_to_move = setup.seats[turn].is_here() || viewed.accepts_variations();
            topic.remark(viewed.history(), setup, is_to_move)
        });
    }
}

fn refusal(viewed: ViewedPosition, explanation: Res<Explanation>) -> Option<Status> {
    let (game, turn) = (&*viewed.game, viewed.board().turn);
    match *explanation {
        Explanation::None => None,
        _ if game.paused => None,
        Explanation::Refused(refusal) => Some(match Status::of_refusal(refusal) {
            Status { mood: Mood::Plain, detail, .. } => Status::detail_only(detail).to(turn),
            warning => warning.to(turn),
        }),
        Explanation::OutOfTurn => {
            let owner = !game.local_color().filter(|_| game.is_live()).unwrap_or(turn);
            let headline = say!("whose-turn-headline", name = players::name(game.setup(), turn));
            let detail = say!("not-your-piece", name = players::name(game.setup(), owner));
            Some(Status::warning(headline, detail).to(owner))
        }
    }
}

fn game_status(viewed: ViewedPosition, remarks: Res<Remarks>) -> Option<Status> {
    if let Some(first) = viewed.cursor.playback_start() {
        return Some(playback(&viewed, first));
    }
    if !viewed.is_live() {
        let place = viewed.history().spelt_move().map(|made| say!("after-move", made = made));
        return Some(Status::plain(
            place.unwrap_or_else(|| say!("starting-position")),
            say!("click-to-return"),
        ));
    }
    let why_paused = remarks.on(Topic::Absence).unwrap_or_else(|| match viewed.game.is_adjourned {
        true => say!("adjourned-detail"),
        false => say!("paused-detail"),
    });
    Some(Status::of_game(&viewed.game, None, remarks.text(), why_paused))
}

/// `first` is the position after the first move of the line that is being played out.
fn playback(viewed: &ViewedPosition, first: NodeId) -> Status {
    let (sheet, start) = (&viewed.game.sheet, viewed.cursor.first(&viewed.game));
    let numbered = |node| sheet.tree.at(node).spelt_move().unwrap_or_default();
    let is_possible_mate =
        sheet.standing().is_some_and(|declared| declared.possible_mate == Some(first));
    let place = match viewed.cursor.node() {
        node if is_possible_mate && node == start => say!("when-flag-fell"),
        node => say!("after-move", made = numbered(node)),
    };
    let headline = if is_possible_mate {
        say!("possible-mate")
    } else {
        say!("what-follows", made = numbered(start))
    };
    Status::plain(headline, format!("{place}. {}", say!("click-to-return")))
}
