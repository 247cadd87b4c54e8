//! The commands for looking through the game.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    row::{
        Chord::{Bare, Command as Ctrl},
        Command,
    },
    sending::{request, show},
};
use crate::{board::Flipped, game::Action, rules::NodeId, ui::facts::Facts, words::say};

fn step_to(commands: &mut Commands, node: Option<NodeId>) {
    if let Some(node) = node {
        show(commands, move |shown, _| shown.step_to(node));
    }
}

pub(crate) static FIRST: Command = Command {
    name: "First",
    caption: |_| "«".into(),
    keys: &[Bare(Key::Home)],
    help: || say!("help-first"),
    send: |facts, commands| step_to(commands, Some(facts.shown.cursor.first(&facts.game))),
    ..BACK
};

pub(crate) static BACK: Command = Command {
    name: "Back",
    caption: |_| "‹".into(),
    keys: &[Bare(Key::ArrowLeft)],
    help: || say!("help-back"),
    is_possible: |facts| facts.shown.cursor.previous(&facts.game).is_some(),
    send: |facts, commands| step_to(commands, facts.shown.cursor.previous(&facts.game)),
    ..Command::PLAIN
};

pub(crate) static FORWARD: Command = Command {
    name: "Forward",
    caption: |_| "›".into(),
    keys: &[Bare(Key::ArrowRight)],
    help: || say!("help-forward"),
    is_possible: |facts| facts.shown.cursor.next(&facts.game).is_some(),
    send: |facts, commands| step_to(commands, facts.shown.cursor.next(&facts.game)),
    ..Command::PLAIN
};

pub(crate) static LAST: Command = Command {
    name: "Last",
    caption: |_| "»".into(),
    keys: &[Bare(Key::End)],
    help: || say!("help-last"),
    send: |facts, commands| step_to(commands, Some(facts.shown.cursor.last(&facts.game))),
    ..FORWARD
};

pub(crate) static SHOW_MATE: Command = Command {
    name: "Show a possible mate",
    caption: |_| say!("show-possible-mate"),
    is_possible: |facts| possible_mate(facts).is_some() && facts.shown.is_live(),
    send: |facts, commands| {
        if let (Some(first), now) = (possible_mate(facts), facts.now.0) {
            show(commands, move |shown, game| shown.take_detour(first, game, now));
        }
    },
    ..Command::PLAIN
};

fn possible_mate(facts: &Facts) -> Option<NodeId> {
    facts.game.sheet.standing()?.possible_mate
}

pub(crate) static FLIP: Command = Command {
    name: "Flip",
    caption: |_| say!("flip"),
    keys: &[Ctrl('f')],
    help: || say!("help-flip"),
    send: |facts, commands| {
        if facts.layout.is_face_to_face() {
            request(commands, Action::SwapEnds);
        } else {
            commands.queue(|world: &mut World| world.resource_mut::<Flipped>().0 ^= true);
        }
    },
    ..Command::PLAIN
};
