//! The typeface.

use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures, Text2dUpdateSystems, detect_text_needs_rerender},
    ui::UiSystems,
};
use skrifa::{FontRef, MetadataProvider};

use super::Look;

pub(crate) const FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        set_fonts
            .before(UiSystems::Prepare)
            .before(Text2dUpdateSystems)
            .before(detect_text_needs_rerender),
    );
    // In place of Bevy's default font, which is ASCII only.
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    if let Err(error) = fonts.insert(AssetId::default(), Font::from_bytes(FONT.to_vec())) {
        error!("no text will show: {error}");
    }
}

/// Whether our own typeface can show all of `text`.
pub(crate) fn has_glyphs_for(text: &str) -> bool {
    let has_all = |face: FontRef| {
        let characters = face.charmap();
        text.chars()
            .all(|character| character.is_whitespace() || characters.map(character).is_some())
    };
    text.is_ascii() || FontRef::new(FONT).is_ok_and(has_all)
}

/// It becomes the entity's `TextFont`, in a weight that suits the look.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(TextFont)]
pub(crate) struct ThemeFont {
    size: f32,
    weight: u16,
    has_tabular_figures: bool,
}

pub(crate) const fn font(size: f32, weight: u16) -> ThemeFont {
    ThemeFont { size, weight, has_tabular_figures: false }
}

/// With digits of equal width, which do not jitter as they count.
pub(crate) const fn figures(size: f32, weight: u16) -> ThemeFont {
    ThemeFont { size, weight, has_tabular_figures: true }
}

fn set_fonts(look: Res<Look>, texts: Query<(Ref<ThemeFont>, &mut TextFont)>) {
    for (font, mut text_font) in texts {
        if !font.is_changed() && !look.is_changed() {
            continue;
        }
        // Blending in linear light thickens light text on a dark ground, and thins dark on light.
        let weight = if *look == Look::Dark { font.weight - 60 } else { font.weight + 90 };
        *text_font = TextFont {
            font_size: FontSize::Px(font.size),
            weight: FontWeight(weight),
            ..default()
        };
        if font.has_tabular_figures {
            text_font.font_features =
                FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
        }
    }
}
