//! A badge on each king's corner. They pop up as the game ends, and a ring spreads from the winner's.

use std::time::{Duration, Instant};

use bevy::{color::Color as Paint, prelude::*, window::RequestRedraw};
use icondata_core::IconData;
use icondata_lu::{LuCrown, LuEqual, LuFlag, LuHash, LuHourglass};

use super::status::outcome_on_show;
use crate::{
    board::{Layout, ViewedPosition},
    game::{GameEvent, Preferences},
    platform::{Now, Phase},
    rules::{Color, Ending, Outcome},
    theme::{ACCENT, CHOSEN_EDGE, DANGER, FAINT},
    ui::{AddToSlot, Icon, OVERLAY, bind, children, placed_at, square_node},
};

const DURATION: Duration = Duration::from_millis(700);
/// Before scaling.
const SIDE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BadgeAnimation>().add_systems(Update, advance.in_set(Phase::Follow));
    for color in Color::ALL {
        app.add_to_slot(OVERLAY, 30, move || badge(color));
    }
}

/// How much of the animation is still to come, from 1 to 0.
#[derive(Resource, Default)]
struct BadgeAnimation(f32);

fn advance(
    mut events: MessageReader<GameEvent>,
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut animation: ResMut<BadgeAnimation>,
    mut began: Local<Option<Instant>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_ended =
        events.read().filter(|it| matches!(it, GameEvent::Ended | GameEvent::Ruled)).count() > 0;
    if has_ended && preferences.animation {
        *began = Some(now.0);
    }
    animation.0 = began.map_or(0.0, |began| {
        (1.0 - now.0.saturating_duration_since(began).div_duration_f32(DURATION)).max(0.0)
    });
    if animation.0 > 0.0 {
        redraw.write(RequestRedraw);
    }
}

/// They differ by shape as well as by colour.
fn look(outcome: Outcome, color: Color) -> (&'static IconData, Paint) {
    match (outcome.score.winner(), outcome.ending) {
        (None, _) => (LuEqual, FAINT.dark),
        (Some(winner), _) if winner == color => (LuCrown, ACCENT),
        (_, Ending::Checkmate | Ending::VariantEnd) => (LuHash, DANGER),
        (_, Ending::Timeout(_)) => (LuHourglass, DANGER),
        _ => (LuFlag, DANGER),
    }
}

fn badge(color: Color) -> impl Bundle {
    let looks = move |viewed: &ViewedPosition| outcome_on_show(viewed).map(|it| look(it, color));
    let square = move |viewed: &ViewedPosition| {
        viewed.history().badge_square(color, outcome_on_show(viewed)?.score.winner() == Some(color))
    };
    let frame = move |viewed: ViewedPosition, layout: Res<Layout>| match square(&viewed) {
        Some(square) => Node {
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::MAX,
            ..placed_at(layout.badge(square, SIDE), &layout)
        },
        None => Node { display: Display::None, ..default() },
    };
    let size = |animation: Res<BadgeAnimation>| {
        UiTransform::from_scale(Vec2::splat(
            EaseFunction::BackOut.sample_clamped(2.0 * (1.0 - animation.0)),
        ))
    };
    let wins =
        move |viewed: &ViewedPosition| looks(viewed).is_some_and(|(_, paint)| paint == ACCENT);
    let ring = (
        Node {
            position_type: PositionType::Absolute,
            border_radius: BorderRadius::MAX,
            ..square_node(SIDE)
        },
        bind(move |viewed: ViewedPosition, animation: Res<BadgeAnimation>| {
            BackgroundColor(CHOSEN_EDGE.dark.with_alpha(if wins(&viewed) {
                0.8 * animation.0
            } else {
                0.0
            }))
        }),
        bind(|animation: Res<BadgeAnimation>| {
            UiTransform::from_scale(Vec2::splat(if animation.0 > 0.0 {
                5.0 - 4.0 * animation.0
            } else {
                1.0
            }))
        }),
        Pickable::IGNORE,
    );
    let sign = bind(move |viewed: ViewedPosition| {
        looks(&viewed).map_or(Icon::default(), |(it, _)| Icon::of(it))
    });
    (
        Name::new(format!("{color:?} king's badge")),
        bind(frame),
        bind(size),
        bind(move |viewed: ViewedPosition| {
            BackgroundColor(looks(&viewed).map_or(FAINT.dark, |(_, it)| it))
        }),
        Pickable::IGNORE,
        children![ring, (sign, square_node(18.0))],
    )
}
