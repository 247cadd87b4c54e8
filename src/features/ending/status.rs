//! What the card says of the ending, briefly or in full.

use bevy::prelude::*;

use crate::{
    board::{AddArrows, Arrow, Figure, MateHidden, ViewedPosition},
    game::{Mode, position_changed},
    i18n::{endings, players, refusals::placed_piece, say, variants},
    platform::Phase,
    rules::{Ending, Outcome, PieceKind, Variant},
    ui::{AddStatus, Mood, Priority, Status, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsExplained>().init_resource::<EndingHidden>();
    app.add_status(Priority::Ending, status).add_arrows("ending", arrows);
    app.add_systems(
        Update,
        (forget.run_if(position_changed), hide_mate).chain().in_set(Phase::Follow),
    );
}

/// Another plugin has more to say of the finished game.
#[derive(Resource, Default)]
pub(crate) struct EndingHidden(pub bool);

/// Whether someone has asked why.
#[derive(Resource, Default)]
pub(super) struct IsExplained(pub bool);

/// The result, while the position that it came in is on show.
pub(super) fn outcome_on_show(viewed: &ViewedPosition) -> Option<Outcome> {
    viewed
        .game
        .sheet
        .outcome()
        .filter(|_| viewed.is_live() && viewed.game.setup().exercise.is_none())
}

fn outcome_on_card(viewed: &ViewedPosition, hidden: &EndingHidden) -> Option<Outcome> {
    outcome_on_show(viewed).filter(|_| viewed.game.mode == Mode::Playing && !hidden.0)
}

fn status(
    viewed: ViewedPosition,
    hidden: Res<EndingHidden>,
    explained: Res<IsExplained>,
) -> Option<Status> {
    let (outcome, setup) = (outcome_on_card(&viewed, &hidden)?, viewed.game.setup());
    let headline = match outcome.score.winner() {
        Some(winner) => say!("ending-winner", name = players::name(setup, winner)),
        None => say!("ending-draw"),
    };
    let reason = || endings::reason(outcome, viewed.game.sheet.history(), setup);
    let rule = || rule(outcome.ending, setup.start.variant);
    let detail = match (explained.0, viewed.board().checkers().next()) {
        (false, Some(by)) if outcome.ending == Ending::Checkmate => {
            say!("ending-mate-by", by = placed_piece(by))
        }
        (false, _) => reason(),
        (true, _) => format!("{} {}", reason(), rule().unwrap_or_default()),
    };
    Some(Status::with_mood(Mood::Ending, headline, detail))
}

/// The rule behind an ending that nobody chose.
fn rule(ending: Ending, variant: Variant) -> Option<String> {
    let rule = match ending {
        Ending::Timeout(_) if !variant.is_standard() => return None,
        // The horde has no king to speak of.
        Ending::Stalemate if variant == Variant::Horde => return None,
        Ending::InsufficientMaterial if !variant.is_standard() => {
            return Some(variants::rule(variant, false));
        }
        Ending::VariantEnd => return Some(variants::rule(variant, false)),
        Ending::Checkmate | Ending::Stalemate => "no-move",
        Ending::InsufficientMaterial | Ending::DeadPosition => "no-mate",
        Ending::Threefold | Ending::Fivefold => "repetition",
        Ending::FiftyMoves | Ending::SeventyFiveMoves => "no-progress",
        Ending::Timeout(_) => "time",
        Ending::Agreement | Ending::Resignation(_) | Ending::OtherBoard | Ending::Recorded => {
            return None;
        }
    };
    Some(say!("ending-rule", rule = rule))
}

pub(super) fn why() -> UiCommand {
    UiCommand::new("Why?", |mut explained: ResMut<IsExplained>| explained.0 ^= true)
        .caption(|| say!("why"))
        .enabled_when(|viewed: ViewedPosition| {
            outcome_on_show(&viewed)
                .and_then(|it| rule(it.ending, viewed.board().variant))
                .is_some()
        })
}

fn forget(mut explained: ResMut<IsExplained>) {
    explained.0 = false;
}

fn hide_mate(
    viewed: ViewedPosition,
    hidden: Res<EndingHidden>,
    explained: Res<IsExplained>,
    mut mate: ResMut<MateHidden>,
) {
    mate.0 = outcome_on_card(&viewed, &hidden).is_some() && !explained.0;
}

/// The board itself draws why a king is stuck. These are the men that cannot mate, the last move, or the moves
/// that went round in a circle.
fn arrows(
    viewed: ViewedPosition,
    hidden: Res<EndingHidden>,
    explained: Res<IsExplained>,
) -> Vec<Arrow> {
    let (history, board) = (viewed.history(), viewed.board());
    match outcome_on_card(&viewed, &hidden).filter(|_| explained.0).map(|it| it.ending) {
        Some(Ending::InsufficientMaterial | Ending::DeadPosition) => {
            let others = board.occupied() & !board.all(PieceKind::King);
            let men = if others.any() { others } else { board.occupied() };
            men.into_iter().map(|square| Figure::Circle(square).red()).collect()
        }
        Some(Ending::VariantEnd) => {
            let last = history.last_move().map(|(_, made)| Figure::of_move(made));
            let checks =
                board.checkers().map(|by| Figure::Arrow(by.square, board.king(board.turn)));
            let lost = history.casualties().into_iter().map(Figure::Cross);
            last.into_iter().chain(checks).chain(lost).map(Figure::red).collect()
        }
        Some(Ending::Threefold | Ending::Fivefold) => {
            let since = history.occurrences().nth(1).map_or(0, |it| history.plies() - it.plies());
            history
                .moves_backward()
                .take(since.min(8))
                .map(|(_, made)| Figure::of_move(made).red())
                .collect()
        }
        _ => Vec::new(),
    }
}
