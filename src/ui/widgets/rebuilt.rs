//! Children that are spawned afresh whenever the value that they show changes.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    ecs::entity::EntityHashSet,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::ui::{callback::Getter, phase::UiPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild.in_set(UiPhase::Build));
}

#[derive(Component, Clone)]
pub(crate) struct Rebuilt(Arc<dyn Fn(&mut World, Entity) -> Result + Send + Sync>);

/// A focused child hands the focus to its successor of the same [`Name`].
pub(crate) fn rebuilt<T: PartialEq + Send + 'static, M>(
    getter: impl Getter<T, M>,
    spawn: impl Fn(&mut ChildSpawner, &T) + Send + Sync + 'static,
) -> Rebuilt {
    let (getter, shown) = (getter.into_callback(), Mutex::new(None));
    Rebuilt(Arc::new(move |world, parent| {
        let value = getter.run(world)?;
        let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
        if shown.as_ref() != Some(&value) {
            let focused = world.resource::<InputFocus>().get();
            let focused = focused.and_then(|it| Some((it, world.get::<Name>(it)?.clone())));
            world.entity_mut(parent).despawn_children().with_children(|it| spawn(it, &value));
            if let Some((_, name)) = focused.filter(|&(it, _)| world.get_entity(it).is_err()) {
                world.run_system_cached_with(refocus, (parent, name))?;
            }
            *shown = Some(value);
        }
        Ok(())
    }))
}

fn refocus(
    In((parent, name)): In<(Entity, Name)>,
    (children, names): (Query<&Children>, Query<&Name>),
    mut focus: ResMut<InputFocus>,
) {
    match children.iter_descendants(parent).find(|&it| names.get(it) == Ok(&name)) {
        Some(successor) => focus.set(successor, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// Children that are rebuilt in their turn are filled in the same update.
fn rebuild(world: &mut World, parents: &mut QueryState<(Entity, &Rebuilt)>) -> Result {
    let mut done = EntityHashSet::new();
    loop {
        let due = parents.iter(world).filter(|&(parent, _)| done.insert(parent));
        let due = Vec::from_iter(due.map(|(parent, it)| (parent, it.clone())));
        if due.is_empty() {
            return Ok(());
        }
        for (parent, Rebuilt(refresh)) in due {
            if world.get_entity(parent).is_ok() {
                refresh(world, parent)?;
            }
        }
    }
}
