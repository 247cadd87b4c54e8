//! The dark look and the light one. A node names a colour for both, and is repainted when the look changes.

use bevy::{color::Color as Paint, ecs::component::Mutable, prelude::*};

use super::{WINDOW, tint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>().insert_resource(ClearColor(WINDOW.dark));
    app.add_systems(PostUpdate, paint_all);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Look {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ThemeColor {
    pub dark: Paint,
    pub light: Paint,
}

impl From<Paint> for ThemeColor {
    fn from(paint: Paint) -> Self {
        Self::fixed(paint)
    }
}

impl ThemeColor {
    pub(crate) const NONE: Self = Self::fixed(Paint::NONE);
    pub(crate) const WHITE: Self = Self::fixed(Paint::WHITE);

    const fn fixed(paint: Paint) -> Self {
        Self { dark: paint, light: paint }
    }

    pub(crate) const fn of(self, look: Look) -> Paint {
        match look {
            Look::Dark => self.dark,
            Look::Light => self.light,
        }
    }

    pub(crate) fn tinted(self, over: impl Into<Self>, share: f32) -> Self {
        let over = over.into();
        Self { dark: tint(self.dark, over.dark, share), light: tint(self.light, over.light, share) }
    }
}

#[derive(Component, Default, Deref, PartialEq)]
#[require(TextColor)]
pub(crate) struct ThemeText(pub ThemeColor);

#[derive(Component, Default, Deref, PartialEq)]
#[require(BackgroundColor)]
pub(crate) struct ThemeBackground(pub ThemeColor);

#[derive(Component, Default, Deref, PartialEq)]
#[require(BorderColor)]
pub(crate) struct ThemeBorder(pub ThemeColor);

/// For a white image, such as an icon.
#[derive(Component, Default, Deref, PartialEq)]
#[require(ImageNode)]
pub(crate) struct ThemeTint(pub ThemeColor);

fn paint_all(
    look: Res<Look>,
    texts: Query<(Ref<ThemeText>, &mut TextColor)>,
    backgrounds: Query<(Ref<ThemeBackground>, &mut BackgroundColor)>,
    borders: Query<(Ref<ThemeBorder>, &mut BorderColor)>,
    images: Query<(Ref<ThemeTint>, &mut ImageNode)>,
    mut clear_color: ResMut<ClearColor>,
) {
    paint(&look, texts, |text, paint| text.0 = paint);
    paint(&look, backgrounds, |background, paint| background.0 = paint);
    paint(&look, borders, |border, paint| *border = BorderColor::all(paint));
    paint(&look, images, |image, paint| image.color = paint);
    if look.is_changed() {
        clear_color.0 = WINDOW.of(*look);
    }
}

fn paint<
    T: Component + std::ops::Deref<Target = ThemeColor>,
    C: Component<Mutability = Mutable>,
>(
    look: &Res<Look>,
    nodes: Query<(Ref<T>, &mut C)>,
    apply: fn(&mut C, Paint),
) {
    for (color, mut component) in nodes {
        if color.is_changed() || look.is_changed() {
            apply(&mut component, color.of(**look));
        }
    }
}
