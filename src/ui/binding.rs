//! Components that are derived from the [`Facts`] rather than stored.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{facts::Facts, phase::UiPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Text>()
        .add_binding::<TextColor>()
        .add_binding::<TextFont>()
        .add_binding::<BackgroundColor>()
        .add_binding::<UiTransform>()
        .add_binding::<Node>()
        .add_binding::<Displayed>();
    app.add_systems(Update, (hide_empty_text, show_or_hide).chain().in_set(UiPhase::Style));
}

/// A function of the facts.
pub(super) trait Derive<T>: Fn(&Facts) -> T + Send + Sync + 'static {}
impl<T, F: Fn(&Facts) -> T + Send + Sync + 'static> Derive<T> for F {}

pub(super) trait Bindable: Component<Mutability = Mutable> + Default + PartialEq {}
impl<C: Component<Mutability = Mutable> + Default + PartialEq> Bindable for C {}

#[derive(Component)]
#[require(C)]
pub(super) struct Bound<C: Bindable>(Box<dyn Derive<C>>);

/// Keeps the entity's `C` equal to what `derive` gives.
pub(super) fn bind<C: Bindable>(derive: impl Derive<C>) -> Bound<C> {
    Bound(Box::new(derive))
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
fn refresh<C: Bindable>(facts: Facts, mut bound: Query<(&Bound<C>, &mut C)>) {
    for (Bound(derive), mut value) in &mut bound {
        value.set_if_neq(derive(&facts));
    }
}

/// Whether a flex node takes part in the layout.
#[derive(Component, Default, PartialEq)]
pub(super) struct Displayed(bool);

pub(super) fn shown_when(condition: impl Derive<bool>) -> Bound<Displayed> {
    bind(move |facts| Displayed(condition(facts)))
}

/// Derives [`Displayed`] from the entity's text, which then need not be derived twice.
#[derive(Component)]
#[require(Displayed)]
pub(super) struct HiddenWhileEmpty;

fn hide_empty_text(
    mut texts: Query<(&Text, &mut Displayed), (With<HiddenWhileEmpty>, Changed<Text>)>,
) {
    for (text, mut shown) in &mut texts {
        shown.set_if_neq(Displayed(!text.is_empty()));
    }
}

pub(super) fn show_or_hide(mut nodes: Query<(&Displayed, &mut Node), Changed<Displayed>>) {
    for (&Displayed(shown), mut node) in &mut nodes {
        node.display = if shown { Display::Flex } else { Display::None };
    }
}
