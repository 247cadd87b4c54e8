//! Components that are derived from the world rather than stored.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    callback::{Callback, Getter},
    phase::UiPhase,
};
use crate::theme::{ThemeBackground, ThemeFont, ThemeText};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Text>()
        .add_binding::<ThemeText>()
        .add_binding::<ThemeBackground>()
        .add_binding::<ThemeFont>()
        .add_binding::<BackgroundColor>()
        .add_binding::<UiTransform>()
        .add_binding::<Node>()
        .add_binding::<Displayed>();
    app.add_systems(
        Update,
        (hide_empty_text, hide_empty_parents, show_or_hide).chain().in_set(UiPhase::Style),
    );
}

pub(crate) trait Bindable: Component<Mutability = Mutable> + Default + PartialEq {}

impl<C: Component<Mutability = Mutable> + Default + PartialEq> Bindable for C {}

#[derive(Component)]
#[require(C)]
pub(crate) struct Binding<C: Bindable>(Callback<C>);

/// Keeps the entity's `C` equal to what `getter` gives.
pub(crate) fn bind<C: Bindable, M>(getter: impl Getter<C, M>) -> Binding<C> {
    Binding(getter.into_callback())
}

pub(super) trait AddBinding {
    fn add_binding<C: Bindable>(&mut self) -> &mut Self;
}

impl AddBinding for App {
    fn add_binding<C: Bindable>(&mut self) -> &mut Self {
        self.add_systems(Update, refresh::<C>.in_set(UiPhase::Bind))
    }
}

/// Runs in every update, which is cheap because an idle window has none.
pub(super) fn refresh<C: Bindable>(
    world: &mut World,
    bindings: &mut QueryState<(Entity, &Binding<C>)>,
) -> Result {
    let getters = Vec::from_iter(bindings.iter(world).map(|(entity, it)| (entity, it.0.clone())));
    for (entity, getter) in getters {
        let value = getter.run(world)?;
        if let Some(mut component) = world.get_mut::<C>(entity) {
            component.set_if_neq(value);
        }
    }
    Ok(())
}

/// Whether a flex node takes part in the layout.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Displayed(bool);

pub(crate) fn shown_when<M>(condition: impl Getter<bool, M>) -> Binding<Displayed> {
    bind(condition.into_callback().map(Displayed))
}

/// Takes no room while its text is empty.
#[derive(Component)]
#[require(Displayed)]
pub(super) struct HiddenWhileEmpty;

/// Takes no room unless one of its children is [`Displayed`].
#[derive(Component)]
#[require(Displayed)]
pub(super) struct HiddenWithChildren;

fn hide_empty_text(texts: Query<(&Text, &mut Displayed), (With<HiddenWhileEmpty>, Changed<Text>)>) {
    for (text, mut displayed) in texts {
        displayed.set_if_neq(Displayed(!text.is_empty()));
    }
}

fn hide_empty_parents(
    parents: Query<(&Children, &mut Displayed), With<HiddenWithChildren>>,
    nodes: Query<&Displayed, Without<HiddenWithChildren>>,
) {
    for (children, mut displayed) in parents {
        displayed.set_if_neq(Displayed(nodes.iter_many(children).any(|child| child.0)));
    }
}

pub(super) fn show_or_hide(nodes: Query<(&Displayed, &mut Node), Changed<Displayed>>) {
    for (&Displayed(is_displayed), mut node) in nodes {
        node.display = if is_displayed { Display::Flex } else { Display::None };
    }
}
