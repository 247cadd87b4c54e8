//! Mends how Bevy keeps and draws the glyphs of the interface's text.

use std::{collections::HashSet, hash::BuildHasher};

use bevy::{
    platform::hash::FixedHasher,
    prelude::*,
    text::{
        ComputedTextBlock, FontAtlas, FontAtlasKey, FontAtlasSet, FontCx, FontHinting,
        FontSmoothing, TextLayoutInfo,
    },
    ui::UiSystems,
};
use fontique::SourceCache;

/// A sheet's side, in font sizes. It holds about 250 letters.
const SHEET_SIDE: f32 = 13.0;
/// In logical pixels. Large type is for a headline or a clock, which have few letters.
const MAX_SHEET_SIDE: f32 = 224.0;

/// Sheets that no text uses are kept for the next dialog, until there are this many.
const MAX_SPARE_SHEETS: usize = 24;
/// Smoothing mixes this into a glyph's edge, which Bevy's clear black would darken.
const CLEAR_WHITE: [u8; 4] = [255, 255, 255, 0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, add_sheets.after(UiSystems::Layout).before(UiSystems::PostLayout));
    app.add_systems(PostUpdate, widen_glyphs.after(UiSystems::PostLayout));
    app.init_resource::<LoadedFonts>()
        .add_systems(First, restore_fonts)
        .add_systems(Last, drop_spare_sheets);
    app.add_systems(PostUpdate, remember_fonts.after(UiSystems::PostLayout));
}

/// Bevy starts each size and weight with a sheet of 1 MiB, keeps it twice over, and uploads all of it
/// again for every new glyph. If one of these smaller ones fills up, Bevy adds one of its own.
fn add_sheets(
    texts: Query<
        (&ComputedTextBlock, &FontHinting, &ComputedUiRenderTargetInfo),
        Changed<ComputedTextBlock>,
    >,
    mut sheets: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
) {
    let font_smoothing = FontSmoothing::default();
    for (text, &hinting, target) in &texts {
        for run in text.buffer().lines().flat_map(|line| line.runs()) {
            let key = FontAtlasKey {
                id: run.font().data.id() as u32,
                index: run.font().index,
                font_size_bits: run.font_size().to_bits(),
                variations_hash: FixedHasher.hash_one(run.normalized_coords()),
                hinting,
                font_smoothing,
            };
            sheets.entry(key).or_insert_with(|| {
                let largest = MAX_SHEET_SIDE * target.scale_factor();
                let side = (run.font_size() * SHEET_SIDE).min(largest).clamp(64.0, 512.0) as u32;
                let sheet = FontAtlas::new(&mut images, UVec2::splat(side), font_smoothing);
                if let Some(mut image) = images.get_mut(&sheet.texture) {
                    image.clear(&CLEAR_WHITE);
                }
                vec![sheet]
            });
        }
    }
}

/// A glyph that lies between two pixels is cut off at its box, so that a small `l` can all but vanish.
/// There is room round each glyph on its sheet.
fn widen_glyphs(texts: Query<&mut TextLayoutInfo, (With<Text>, Changed<TextLayoutInfo>)>) {
    for mut text in texts {
        for glyph in &mut text.glyphs {
            glyph.atlas_info.rect.min.x -= 1.0;
            glyph.atlas_info.rect.max.x += 1.0;
        }
    }
}

/// Bevy unloads one of the system's fonts after two frames, and loaded again it counts as another
/// font, with sheets of its own. Even an empty text loads one. They are only mapped, so we keep them.
#[derive(Resource, Default)]
struct LoadedFonts(Option<SourceCache>);

fn remember_fonts(fonts: Res<FontCx>, mut loaded: ResMut<LoadedFonts>) {
    loaded.0 = Some(fonts.source_cache.clone());
}

fn restore_fonts(mut fonts: ResMut<FontCx>, mut loaded: ResMut<LoadedFonts>) {
    if let Some(cache) = loaded.0.take() {
        fonts.bypass_change_detection().source_cache = cache;
    }
}

/// Bevy never frees a sheet, and makes another for each size that a window is dragged through.
fn drop_spare_sheets(
    texts: Query<&TextLayoutInfo>,
    mut sheets: ResMut<FontAtlasSet>,
    mut known: Local<usize>,
) {
    if std::mem::replace(&mut *known, sheets.len()) == sheets.len() {
        return;
    }
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    let is_used = |sheets: &[FontAtlas]| sheets.iter().any(|it| used.contains(&it.texture.id()));
    if sheets.values().filter(|sheets| !is_used(sheets)).count() > MAX_SPARE_SHEETS {
        sheets.retain(|_, sheets| is_used(sheets));
        *known = sheets.len();
    }
}
