//! What the status card says of the game itself, and of a move that was refused.

use bevy::prelude::*;

use crate::{
    board::{Explanation, ViewedPosition},
    game::{GameStatus, View},
    i18n::{endings, players, refusals, say, variants},
    rules::{NodeId, Refusal},
    ui::status::{AddStatus, Mood, Priority, Remarks, Status, Topic},
};

/// The count toward 50 shows once it passes this.
const QUIET_MOVES_SHOWN_AFTER: u16 = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_status(Priority::Refusal, refusal).add_status(Priority::Game, game_status);
    app.add_remark(Topic::Check, check)
        .add_remark(Topic::Check, variant_remark)
        .add_remark(Topic::Draw, nearing_draw)
        .add_remark(Topic::Odds, odds);
}

fn refusal(viewed: ViewedPosition, explanation: Res<Explanation>) -> Option<Status> {
    let (game, turn) = (&*viewed.game, viewed.board().turn);
    match *explanation {
        Explanation::None => None,
        _ if game.paused => None,
        // A click elsewhere is also how a piece is put down, so this must not alarm.
        Explanation::Refused(refusal @ Refusal::WrongShape { .. }) => {
            Some(Status::detail_only(refusals::sentence(refusal)).to(turn))
        }
        Explanation::Refused(refusal) => {
            Some(Status::warning(refusals::headline(refusal), refusals::sentence(refusal)).to(turn))
        }
        Explanation::OutOfTurn => {
            let owner = !game.local_color().filter(|_| game.is_live()).unwrap_or(turn);
            let headline = say!("whose-turn-headline", name = players::name(game.setup(), turn));
            let detail = say!("not-your-piece", name = players::name(game.setup(), owner));
            Some(Status::warning(headline, detail).to(owner))
        }
    }
}

fn game_status(viewed: ViewedPosition, remarks: Res<Remarks>) -> Option<Status> {
    let (game, name) = (&*viewed.game, |color| players::name(viewed.game.setup(), color));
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
    Some(match game.status() {
        GameStatus::AwaitingRuling(winner) => Status::plain(
            say!("checking-result"),
            say!("checking-result-detail", name = name(winner)),
        ),
        GameStatus::Over(outcome) => Status::result(
            endings::headline(outcome.score, game.setup()),
            endings::reason(outcome, game.sheet.history(), game.setup()),
        ),
        GameStatus::Paused => Status::plain(
            say!("paused"),
            remarks.on(Topic::Absence).unwrap_or_else(|| say!("paused-detail")),
        ),
        GameStatus::ToMove(turn) if game.seat_to_move().is_person() => {
            Status::with_mood(Mood::Quiet, say!("to-move", name = name(turn)), remarks.text())
                .to(turn)
        }
        GameStatus::ToMove(turn) => {
            Status::with_mood(Mood::Quiet, say!("thinking", name = name(turn)), remarks.text())
        }
    })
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

fn check(game: Res<View>) -> Option<String> {
    game.board().in_check().then(|| say!("check"))
}

fn nearing_draw(viewed: ViewedPosition) -> Option<String> {
    let moves = viewed.board().quiet_plies / 2;
    endings::claimable_draw(viewed.history(), viewed.game.setup())
        .or_else(|| (moves > QUIET_MOVES_SHOWN_AFTER).then(|| say!("quiet-moves", moves = moves)))
}

fn odds(game: Res<View>) -> Option<String> {
    let is_news = game.sheet.history().plies() < 2 && game.setup().odds.given.is_some();
    is_news.then(|| players::odds(game.setup()))
}

fn variant_remark(viewed: ViewedPosition) -> Option<String> {
    let is_to_move = viewed.game.setup().seats[viewed.board().turn].is_here();
    variants::remark(viewed.history(), is_to_move || viewed.accepts_variations())
}
