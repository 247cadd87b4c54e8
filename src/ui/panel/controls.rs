//! The two rows of buttons.

use bevy::prelude::*;

use crate::ui::{
    Facts,
    binding::{bind, shown_when},
    intent::Intent,
    transfer::Transfer,
    widgets::{Look, button, button_with, chosen_when, column, enabled_when, filling, row},
};

pub(super) fn controls() -> impl Bundle {
    let is_played = |facts: &Facts| facts.game.replay.is_none();
    let is_live = |facts: &Facts| facts.game.is_live();
    let can_claim = |facts: &Facts| facts.game.sheet.history().claim().is_some();
    let pause = |facts: &Facts| Text::new(if facts.game.paused { "Resume" } else { "Pause" });
    let draw = move |facts: &Facts| Text::new(if can_claim(facts) { "Claim" } else { "Draw" });
    let step = |name, sign, intent| {
        (filling(row(0.0)), children![control(name, Text::new(sign), Look::Plain, intent)])
    };
    let plain = |caption, intent| control(caption, Text::new(caption), Look::Plain, intent);
    let primary = |caption, intent| control(caption, Text::new(caption), Look::Primary, intent);
    (
        Node { padding: UiRect::horizontal(px(12)), ..column(8.0) },
        children![
            (
                row(6.0),
                children![
                    step("First", "«", Intent::First),
                    step("Back", "‹", Intent::Back),
                    step("Forward", "›", Intent::Forward),
                    step("Last", "»", Intent::Last),
                    step("Flip", "Flip", Intent::Flip),
                ],
            ),
            (
                row(6.0),
                children![
                    (plain("Undo", Intent::Undo), shown_when(is_played)),
                    (plain("Redo", Intent::Redo), shown_when(is_live)),
                    (
                        control("Pause", bind(pause), Look::Plain, Intent::Pause),
                        shown_when(|facts| facts.game.can_pause()),
                        chosen_when(|facts| facts.game.paused),
                    ),
                    (
                        control("Draw", bind(draw), Look::Plain, Intent::Draw),
                        shown_when(is_live),
                        chosen_when(can_claim)
                    ),
                    (plain("Resign", Intent::AskToResign), shown_when(is_live)),
                    (
                        button("Copy PGN", Look::Plain, Transfer::CopyPgn),
                        shown_when(move |facts| !is_live(facts))
                    ),
                    (
                        primary("Rematch", Intent::Rematch),
                        shown_when(move |facts| is_played(facts) && !is_live(facts))
                    ),
                    (
                        primary("Play from here", Intent::PlayFromHere),
                        shown_when(move |facts| !is_played(facts))
                    ),
                ],
            ),
        ],
    )
}

fn control(name: &'static str, caption: impl Bundle, look: Look, intent: Intent) -> impl Bundle {
    (button_with(name, caption, look, intent), enabled_when(move |facts| intent.is_possible(facts)))
}
