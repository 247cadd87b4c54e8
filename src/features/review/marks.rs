//! A marked move on the board: its badge, and the arrows that show what was wrong with it.

use bevy::prelude::*;

use crate::{
    analysis::restate,
    board::{
        AddArrows, Arrow, Layout, NotesHidden, ViewedPosition, WithheldAnswers, verdict_arrows,
    },
    notation::pgn::sign_of,
    theme::{TEXT, WINDOW, font, mark_paint},
    ui::{AddToSlot, OVERLAY, bind, children, placed_at},
};

pub(super) fn plugin(app: &mut App) {
    app.add_arrows("review", arrows).add_to_slot(OVERLAY, 20, badge);
}

fn arrows(
    viewed: ViewedPosition,
    hidden: Res<NotesHidden>,
    withheld: Res<WithheldAnswers>,
) -> Vec<Arrow> {
    if hidden.0 || !viewed.accepts_variations() {
        return Vec::new();
    }
    let node = viewed.cursor.node();
    restate(&viewed.game.sheet.tree, node, |it| verdict_arrows(it, !withheld.contains(&node)))
        .unwrap_or_default()
}

fn mark(viewed: &ViewedPosition) -> Option<u8> {
    viewed
        .game
        .sheet
        .tree
        .notes(viewed.cursor.node())
        .mark()
        .filter(|_| viewed.game.is_analysable())
}

fn badge_frame(viewed: ViewedPosition, layout: Res<Layout>) -> Node {
    let Some((_, made)) = mark(&viewed).and(viewed.history().last_move()) else {
        return Node { display: Display::None, ..default() };
    };

    Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        border_radius: BorderRadius::MAX,
        ..placed_at(layout.badge(made.destination(), 32.0), &layout)
    }
}

fn badge() -> impl Bundle {
    let sign =
        |viewed: ViewedPosition| Text(mark(&viewed).and_then(sign_of).unwrap_or_default().into());
    (
        Name::new("Badge"),
        bind(badge_frame),
        bind(|viewed: ViewedPosition| {
            BackgroundColor(mark(&viewed).and_then(mark_paint).unwrap_or(TEXT).dark)
        }),
        Pickable::IGNORE,
        children![(
            bind(sign),
            font(15.0, 800),
            TextColor(WINDOW.dark),
            TextLayout::no_wrap(),
            Pickable::IGNORE
        )],
    )
}
