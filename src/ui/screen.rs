//! What the window shows: the game, or one thing in front of it.

use bevy::{
    camera::visibility::RenderLayers, input_focus::tab_navigation::TabGroup, prelude::*,
    state::app::StatesPlugin, window::RequestRedraw,
};

use super::{phase::UiPhase, widgets::ChildList};
use crate::board::{BoardCamera, SelectionEvent};

pub(crate) const FULL_SCREEN_MARGIN: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.init_state::<Screen>();
    app.init_resource::<Backdrop>().add_systems(Update, follow_screen.in_set(UiPhase::Derive));
    app.add_systems(OnExit(Screen::Game), cancel_selection);
    app.add_systems(Last, wake_for_transition);
}

/// Each feature names its own, as a constant. The clocks wait on any but `Game`.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Game,
    /// A card over the dimmed window.
    Dialog(&'static str),
    /// It takes the place of the board and the panel, and dialogs open over it.
    Full(&'static str),
    /// It takes the place of the game's panel, and leaves the board free.
    Panel(&'static str),
    /// A dialog of the system's is open, and no other may be opened.
    Waiting,
}

/// A system that goes to `screen`.
pub(crate) fn open(screen: Screen) -> impl FnMut(Commands) {
    move |mut commands| commands.set_state_if_neq(screen)
}

/// What is behind any dialog: the game, or a full screen.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct Backdrop(Screen);

#[derive(Component)]
struct FullScreen;

pub(crate) trait AddFullScreen {
    /// `contents` are the children of a row that fills the window.
    fn add_full_screen(&mut self, screen: Screen, contents: fn() -> ChildList) -> &mut Self;
}

impl AddFullScreen for App {
    fn add_full_screen(&mut self, screen: Screen, contents: fn() -> ChildList) -> &mut Self {
        let spawn = move |mut commands: Commands, backdrop: Res<Backdrop>| {
            if backdrop.is_changed() && backdrop.0 == screen {
                let node = Node {
                    position_type: PositionType::Absolute,
                    width: percent(100),
                    height: percent(100),
                    padding: UiRect::all(px(FULL_SCREEN_MARGIN)),
                    column_gap: px(FULL_SCREEN_MARGIN),
                    ..default()
                };
                commands.spawn((FullScreen, node, GlobalZIndex(1), TabGroup::new(1), contents()));
            }
        };
        self.add_systems(Update, spawn.after(follow_screen).in_set(UiPhase::Derive))
    }
}

/// Under a full screen the board is not drawn at all.
fn follow_screen(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut backdrop: ResMut<Backdrop>,
    full_screens: Query<Entity, With<FullScreen>>,
    camera: Single<Entity, With<BoardCamera>>,
) {
    let (wanted, layers) = match **screen {
        Screen::Game | Screen::Panel(_) => (Screen::Game, RenderLayers::default()),
        full @ Screen::Full(_) => (full, RenderLayers::none()),
        Screen::Dialog(_) | Screen::Waiting => return,
    };
    if backdrop.set_if_neq(Backdrop(wanted)) {
        commands.entity(*camera).insert(layers);
        for node in full_screens {
            commands.entity(node).despawn();
        }
    }
}

/// Leaves a dialog for what is behind it, and any other screen for the game.
pub(crate) fn close_dialog(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    backdrop: Res<Backdrop>,
) {
    commands.set_state_if_neq(if *screen == backdrop.0 { Screen::Game } else { backdrop.0 });
}

fn cancel_selection(mut events: MessageWriter<SelectionEvent>) {
    events.write(SelectionEvent::Cancelled);
}

/// A screen that is chosen during `Update` is entered only in the next.
fn wake_for_transition(next: Res<NextState<Screen>>, mut redraw: MessageWriter<RequestRedraw>) {
    if !matches!(*next, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}
