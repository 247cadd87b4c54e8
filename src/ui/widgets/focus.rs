//! Which controls Tab reaches, and the ring round the focused one.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{TabGroup, TabIndex, TabNavigationPlugin},
    },
    prelude::*,
    ui_widgets::{Button, ScrollIntoView},
};

use super::button_looks::Enabled;
use crate::{
    theme::{ACCENT, Look, TEXT},
    ui::{binding::show_or_hide, phase::UiPhase},
};

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TabNavigationPlugin>() {
        app.add_plugins(TabNavigationPlugin);
    }
    app.add_systems(
        Update,
        (limit_tab_stops, settle_focus, ring_focused)
            .chain()
            .after(show_or_hide)
            .in_set(UiPhase::Style),
    );
}

/// Is focused when it is spawned.
#[derive(Component)]
pub(crate) struct TakesFocus;

/// The harmless answer to a question. If a key brought the question, the others are a Tab away.
#[derive(Component)]
pub(crate) struct FocusedWhenShown;

/// Tab stays within the topmost group, and passes over what is hidden or disabled.
fn limit_tab_stops(
    mut stops: Query<(Entity, &mut TabIndex, Option<&Enabled>)>,
    groups: Query<&TabGroup>,
    parents: Query<&ChildOf>,
    nodes: Query<&Node>,
) {
    let topmost = groups.iter().map(|group| group.order).max();
    for (stop, mut index, enabled) in &mut stops {
        let lineage = || parents.iter_ancestors(stop).chain([stop]);
        let is_reachable = enabled.is_none_or(|enabled| enabled.0)
            && groups.iter_many(lineage()).next().map(|group| group.order) == topmost
            && nodes.iter_many(lineage()).all(|node| node.display != Display::None);
        index.set_if_neq(TabIndex(if is_reachable { 0 } else { -1 }));
    }
}

/// A click leaves no button focused, so that Space and Enter never press one by surprise.
fn settle_focus(
    mut focus: ResMut<InputFocus>,
    by_keyboard: Res<InputFocusVisible>,
    newcomers: Query<Entity, Added<TakesFocus>>,
    answers: Query<(Entity, &TabIndex), (With<FocusedWhenShown>, Changed<TabIndex>)>,
    stops: Query<(&TabIndex, Has<Button>)>,
) {
    let answer = answers.iter().find(|(_, index)| index.0 >= 0).map(|(entity, _)| entity);
    if let Some(newcomer) = newcomers.iter().next().or(answer) {
        focus.set(newcomer, FocusCause::Navigated);
    }
    let focused = focus.get().and_then(|focused| stops.get(focused).ok());
    if focused.is_some_and(|(index, is_button)| index.0 < 0 || is_button && !by_keyboard.0) {
        focus.clear();
    }
}

fn ring_focused(
    mut commands: Commands,
    focus: Res<InputFocus>,
    stops: Query<Has<Button>, With<TabIndex>>,
    look: Res<Look>,
    mut ringed: Local<Option<Entity>>,
) {
    let focused = focus.get().filter(|&focused| stops.contains(focused));
    let before = std::mem::replace(&mut *ringed, focused);
    if before == focused && !look.is_changed() {
        return;
    }
    if let Some(Ok(mut before)) = before.map(|before| commands.get_entity(before)) {
        before.try_remove::<Outline>();
    }
    if let Some(entity) = focused {
        let color = if stops.get(entity) == Ok(true) { TEXT.of(*look) } else { ACCENT };
        commands.entity(entity).insert(Outline { width: px(2), offset: px(0), color });
        commands.trigger(ScrollIntoView { entity });
    }
}
