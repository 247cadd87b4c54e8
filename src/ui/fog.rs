//! The controls of a game in the fog: the curtain between two people who share the screen, and
//! afterwards the choice of whose view to replay.

use bevy::{input::keyboard::Key, input_focus::tab_navigation::TabIndex, prelude::*};

use super::{
    binding::bind,
    command::UiCommand,
    keyboard::UnhandledKey,
    panel::{ABOVE_MOVES, OVERLAY},
    paused::{cover, sign},
    screen::Screen,
    slot::AddToSlot,
    status::{AddStatus, Topic},
    widgets::{ButtonStyle, button_frame, button_with, children, chosen_when, rebuilt, row},
};
use crate::{
    board::{Layout, ReplayedView, SelectionEvent, ViewedPosition},
    game::{Action, View, requesting},
    i18n::{players, say},
    platform::Phase,
    rules::{Color, Viewer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(OVERLAY, 10, || {
        (Pickable::IGNORE, rebuilt(is_drawn, spawn_curtain), Node::default())
    });
    app.add_to_slot(ABOVE_MOVES, 20, || {
        (Node { margin: UiRect::horizontal(px(8)), ..row(2.0) }, rebuilt(has_lifted, spawn_views))
    });
    app.add_remark(Topic::Absence, |viewed: ViewedPosition| {
        is_drawn(viewed).then(|| say!("curtain-detail"))
    });
    app.add_observer(lift_on_enter.run_if(in_state(Screen::Game)));
    app.add_systems(Update, lift_on_pick.in_set(Phase::Selection));
}

fn is_drawn(viewed: ViewedPosition) -> bool {
    viewed.game.is_curtained
        && !viewed.game.paused
        && viewed.cursor.viewer() == Some(Viewer::Watcher)
}

fn lift() -> UiCommand {
    UiCommand::new("Curtain", requesting(Action::LiftCurtain)).enabled_when(is_drawn)
}

fn spawn_curtain(parent: &mut ChildSpawner, &is_drawn: &bool) {
    if is_drawn {
        let headline = |game: Res<View>| {
            say!("to-move", name = players::name(game.setup(), game.board().turn))
        };
        let button = button_frame("Curtain", default(), ButtonStyle::Bare, lift());
        let place = bind(|layout: Res<Layout>| cover(&layout));
        // Enter already does this, so Tab need not come here.
        parent
            .spawn((button, place, children![sign(headline, || say!("curtain-click"))]))
            .remove::<TabIndex>();
    }
}

fn lift_on_enter(key: On<UnhandledKey>, mut commands: Commands) {
    if key.0 == Key::Enter {
        commands.queue(lift());
    }
}

/// The keys and a screen reader pick squares that the curtain hides from the pointer.
fn lift_on_pick(
    mut events: MessageReader<SelectionEvent>,
    mut commands: Commands,
    viewed: ViewedPosition,
) {
    if events.read().filter(|event| matches!(event, SelectionEvent::Pressed(_))).count() > 0
        && is_drawn(viewed)
    {
        commands.queue(lift());
    }
}

fn has_lifted(game: Res<View>) -> bool {
    game.board().variant.has_fog() && !game.is_in_fog()
}

fn spawn_views(parent: &mut ChildSpawner, &has_lifted: &bool) {
    let views = [
        ("Whole board", None),
        ("White's view", Some(Color::White)),
        ("Black's view", Some(Color::Black)),
    ];
    for (name, side) in views.into_iter().filter(|_| has_lifted) {
        let caption = bind(move || Text(say!("fog-view", side = side.map_or("all", Color::key))));
        let choose = move |mut replayed: ResMut<ReplayedView>| replayed.0 = side;
        parent.spawn((
            button_with(name, caption, ButtonStyle::Link, choose),
            chosen_when(move |replayed: Res<ReplayedView>| replayed.0 == side),
        ));
    }
}
