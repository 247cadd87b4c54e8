//! Every colour, and the typeface.

mod look;
mod palette;
#[cfg(test)]
mod tests;
mod typeface;

use bevy::{color::Color as Paint, prelude::*};
pub(crate) use look::{Look, ThemeBackground, ThemeBorder, ThemeColor, ThemeText, ThemeTint};
pub(crate) use palette::{Palette, standing_out};
pub(crate) use typeface::{FONT, ThemeFont, figures, font, has_glyphs_for};

// These have one value for the dark look, and one for the light.
pub(crate) const WINDOW: ThemeColor = themed(0x1f2023, 0xebe8e1);
pub(crate) const CARD: ThemeColor = themed(0x2b2d31, 0xfbfaf7);
pub(crate) const BUTTON: ThemeColor = themed(0x3a3d43, 0xdcd8cf);
pub(crate) const TEXT: ThemeColor = themed(0xeceae5, 0x202124);
pub(crate) const MUTED: ThemeColor = themed(0xa8aab1, 0x4b4e55);
/// For what is disabled or away.
pub(crate) const FAINT: ThemeColor = themed(0x6d7077, 0x8b8e95);
/// The edge and the face of an option that is chosen. Only the likeliest next step is filled.
pub(crate) const CHOSEN_EDGE: ThemeColor = themed(0x58c0a2, 0x1a6654);
pub(crate) const CHOSEN: ThemeColor = themed(0x2a433d, 0xd3e9e1);
pub(crate) const CAUTION: ThemeColor = themed(0xe8a33d, 0x844d00);
pub(crate) const STAR: ThemeColor = themed(0xffc83d, 0x9c6a00);
/// Gold, silver and bronze.
pub(crate) const MEDALS: [ThemeColor; 3] =
    [STAR, themed(0xc8cad0, 0x74777f), themed(0xd08c58, 0x9a5524)];
pub(crate) const PRAISE: ThemeColor = themed(0x6cc5a8, 0x17634f);
pub(crate) const DANGER_CARD: ThemeColor = themed(0x4d2f30, 0xf7dcda);
pub(crate) const DANGER_TEXT: ThemeColor = themed(0xf29b95, 0xa3231c);
pub(crate) const NOTICE_CARD: ThemeColor = themed(0x453c24, 0xf5e9bd);

// These are the same in both.
pub(crate) const ACCENT: Paint = rgb(0x2f7d6b);
pub(crate) const DANGER: Paint = rgb(0xd6453d);
pub(crate) const PREMOVE: Paint = rgb(0x4a6fb5);
pub(crate) const FOG: Paint = rgb(0x454b57);
pub(crate) const GOAL: Paint = rgb(0xe08a1e);
pub(crate) const WHITE_CHIP: Paint = TEXT.dark;
pub(crate) const BLACK_CHIP: Paint = rgb(0x0c0c0d);
/// Behind captured black pieces, which would not show on a card.
pub(crate) const TRAY: Paint = rgb(0xcfc9bd);
pub(crate) const VEIL: Paint = Paint::srgba(0.0, 0.0, 0.0, 0.8);

/// Behind a player's initial, which is white.
pub(crate) const PLAYER_PAINTS: [Paint; 12] = [
    rgb(0xc9741f),
    rgb(0x3f7fd0),
    rgb(0xb8508f),
    rgb(0x4f9440),
    rgb(0x8464cf),
    rgb(0xc9503f),
    rgb(0x1f8f9c),
    rgb(0x9a8420),
    rgb(0x5a66c4),
    rgb(0xa0623f),
    rgb(0x2c9470),
    rgb(0xc2496a),
];

/// The colour of a glyph that judges a move, if it has one.
pub(crate) const fn mark_paint(glyph: u8) -> Option<ThemeColor> {
    match glyph {
        1 | 3 => Some(PRAISE),
        2 => Some(CAUTION),
        4 => Some(themed(0xf6928b, 0xa8221a)),
        6 => Some(themed(0x7fb2e8, 0x1d589c)),
        _ => None,
    }
}

const fn rgb(hex: u32) -> Paint {
    Paint::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn themed(dark: u32, light: u32) -> ThemeColor {
    ThemeColor { dark: rgb(dark), light: rgb(light) }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((look::plugin, typeface::plugin));
}

/// Blends as image editors do. Bevy's transparency works in linear light, and looks paler.
pub(crate) fn tint(base: Paint, over: Paint, share: f32) -> Paint {
    base.to_srgba().mix(&over.to_srgba(), share).into()
}

/// As CSS and SVG write a colour.
pub(crate) fn hex(paint: Paint) -> String {
    paint.to_srgba().to_hex()
}
