//! A player's name, all-time score, captured pieces and clock.

use bevy::{color::Color as Paint, prelude::*};

use super::tray::tray;
use crate::{
    notation::{clock_face, sentences},
    play::Layout,
    rules::Color,
    ui::{
        Facts,
        binding::{bind, shown_when},
        widgets::{CORNERS, column, elided, filling, live_text, row},
    },
    view::theme::{ACCENT, CARD, DANGER, DANGER_TEXT, MUTED, TEXT, WINDOW, figures, font},
};

/// Room beside the name for a score such as 12½.
const SCORE_WIDTH: f32 = 40.0;

/// The edge of the board at which a player sits.
#[derive(Clone, Copy, Debug)]
pub(super) enum Seat {
    Near,
    Far,
}

impl Seat {
    pub(crate) fn color(self, layout: &Layout) -> Color {
        match self {
            Self::Near => layout.near,
            Self::Far => !layout.near,
        }
    }

    pub(crate) fn name(self, part: &str) -> Name {
        Name::new(format!("{self:?} {part}"))
    }
}

pub(super) fn player_card(seat: Seat) -> impl Bundle {
    let name = move |facts: &Facts| {
        facts.game.sheet.setup.names.player(seat.color(&facts.layout)).to_owned()
    };
    let score = move |facts: &Facts| {
        let rivalry = facts
            .library
            .rivalry(&facts.game.sheet.setup.names)
            .filter(|_| facts.game.replay.is_none());
        rivalry
            .map(|rivalry| sentences::points(rivalry.half_points[seat.color(&facts.layout)]))
            .unwrap_or_default()
    };
    let lead = move |facts: &Facts| match facts
        .review
        .board(&facts.game)
        .material_lead(seat.color(&facts.layout))
    {
        0 => String::new(),
        lead => format!("+{lead}"),
    };
    let aside = |size| {
        (
            font(size, 400),
            TextColor(MUTED),
            TextLayout::no_wrap(),
            Node { flex_shrink: 0.0, ..default() },
        )
    };
    (
        seat.name("card"),
        Node {
            height: px(76),
            padding: UiRect::new(px(14), px(12), px(12), px(10)),
            border_radius: CORNERS,
            ..row(8.0)
        },
        BackgroundColor(CARD),
        bind(move |facts| {
            let turned = facts.layout.faces_away(seat.color(&facts.layout));
            UiTransform::from_rotation(if turned { Rot2::PI } else { Rot2::IDENTITY })
        }),
        children![
            (
                Node {
                    height: percent(100),
                    justify_content: JustifyContent::SpaceBetween,
                    ..filling(column(0.0))
                },
                children![
                    (
                        Node { height: px(24), padding: UiRect::left(px(2)), ..row(10.0) },
                        children![
                            (
                                seat.name("name"),
                                elided(17.0, 600, SCORE_WIDTH, name),
                                TextColor(TEXT)
                            ),
                            (seat.name("score"), live_text(score), aside(14.0)),
                        ],
                    ),
                    (
                        Node { height: px(24), ..row(8.0) },
                        children![tray(seat), (seat.name("lead"), live_text(lead), aside(13.0))]
                    ),
                ],
            ),
            clock(seat),
        ],
    )
}

fn clock(seat: Seat) -> impl Bundle {
    let time_left =
        move |facts: &Facts| facts.game.time_left(seat.color(&facts.layout), facts.now.0);
    let paints = move |facts: &Facts| {
        let (game, color) = (&facts.game, seat.color(&facts.layout));
        match (game.running_clock() == Some(color), game.is_low_on_time(color, facts.now.0)) {
            (true, true) => (DANGER, Paint::WHITE),
            (true, false) => (ACCENT, Paint::WHITE),
            (false, true) => (WINDOW, DANGER_TEXT),
            (false, false) => (WINDOW, MUTED),
        }
    };
    (
        seat.name("clock case"),
        Node {
            min_width: px(118),
            height: px(52),
            padding: UiRect::horizontal(px(8)),
            justify_content: JustifyContent::Center,
            border_radius: CORNERS,
            ..row(0.0)
        },
        shown_when(move |facts| time_left(facts).is_some()),
        bind(move |facts| BackgroundColor(paints(facts).0)),
        children![(
            seat.name("clock"),
            bind(move |facts| Text(time_left(facts).map(clock_face).unwrap_or_default())),
            bind(move |facts| TextColor(paints(facts).1)),
            figures(29.0, 600),
            TextLayout::no_wrap(),
        )],
    )
}
