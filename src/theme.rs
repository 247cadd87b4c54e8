//! Every colour, and the typeface.

use bevy::{
    color::Color as Paint,
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};
use skrifa::{FontRef, MetadataProvider};

use crate::{
    rules::{Bitboard, Color, Position},
    storage::BoardTheme,
};

pub(crate) const FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

pub(crate) const WINDOW: Paint = rgb(0x1f2023);
pub(crate) const CARD: Paint = rgb(0x2b2d31);
pub(crate) const BUTTON: Paint = rgb(0x3a3d43);
pub(crate) const TEXT: Paint = rgb(0xeceae5);
pub(crate) const MUTED: Paint = rgb(0x9a9ca3);
pub(crate) const FAINT: Paint = rgb(0x6d7077);
pub(crate) const ACCENT: Paint = rgb(0x2f7d6b);
/// The edge and the face of an option that is chosen. Only the likeliest next step is filled.
pub(crate) const CHOSEN_EDGE: Paint = rgb(0x4db699);
pub(crate) const CHOSEN: Paint = rgb(0x2a433d);
pub(crate) const DANGER: Paint = rgb(0xd6453d);
pub(crate) const CAUTION: Paint = rgb(0xe8a33d);
pub(crate) const STAR: Paint = rgb(0xffc83d);
/// Gold, silver and bronze.
pub(crate) const MEDALS: [Paint; 3] = [STAR, rgb(0xc8cad0), rgb(0xd08c58)];
pub(crate) const PRAISE: Paint = rgb(0x6cc5a8);
pub(crate) const DANGER_CARD: Paint = rgb(0x4d2f30);
pub(crate) const DANGER_TEXT: Paint = rgb(0xf29b95);
pub(crate) const NOTICE_CARD: Paint = rgb(0x4a4128);
pub(crate) const PREMOVE: Paint = rgb(0x4a6fb5);
pub(crate) const FOG: Paint = rgb(0x454b57);
pub(crate) const GOAL: Paint = rgb(0xe08a1e);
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
pub(crate) const fn mark_paint(glyph: u8) -> Option<Paint> {
    match glyph {
        1 | 3 => Some(PRAISE),
        2 => Some(CAUTION),
        4 => Some(rgb(0xf0776f)),
        6 => Some(rgb(0x7fb2e8)),
        _ => None,
    }
}

const fn rgb(hex: u32) -> Paint {
    Paint::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(WINDOW));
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

pub(crate) fn font(size: f32, weight: u16) -> TextFont {
    // Blending in linear light thickens light text on a dark ground.
    let weight = weight - 60;
    TextFont { font_size: FontSize::Px(size), weight: FontWeight(weight), ..default() }
}

/// With digits of equal width, which do not jitter as they count.
pub(crate) fn figures(size: f32, weight: u16) -> TextFont {
    let font_features = FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
    TextFont { font_features, ..font(size, weight) }
}

/// Blends as image editors do. Bevy's transparency works in linear light, and looks paler.
pub(crate) fn tint(base: Paint, over: Paint, share: f32) -> Paint {
    base.to_srgba().mix(&over.to_srgba(), share).into()
}

/// As CSS and SVG write a colour.
pub(crate) fn hex(paint: Paint) -> String {
    paint.to_srgba().to_hex()
}

pub(crate) struct Palette {
    light: Paint,
    dark: Paint,
    pub selection: Paint,
    pub last_move: Paint,
}

impl Palette {
    /// How much of its colour the last move gives to its squares.
    pub(crate) const LAST_MOVE_SHARE: f32 = 0.42;

    /// For an arrow or a circle, by its letter in a file.
    pub(crate) const fn stroke(&self, letter: char) -> Paint {
        match letter {
            'R' => DANGER,
            'B' => PREMOVE,
            'Y' => CAUTION,
            _ => self.selection,
        }
    }

    pub(crate) const fn of(theme: BoardTheme) -> Self {
        let [light, dark, selection, last_move] = match theme {
            BoardTheme::Wood => [0xecdfc6, 0xb08a63, 0x2f7d6b, 0xf2c230],
            BoardTheme::Slate => [0xdce2e8, 0x8399ad, 0x1f7a5c, 0xe8cf4a],
            BoardTheme::HighContrast => [0xffffff, 0x949494, 0x0038e0, 0xffd400],
        };
        Self {
            light: rgb(light),
            dark: rgb(dark),
            selection: rgb(selection),
            last_move: rgb(last_move),
        }
    }

    pub(crate) const fn square(&self, shade: Color) -> Paint {
        match shade {
            Color::White => self.light,
            Color::Black => self.dark,
        }
    }

    /// A square's colour with nothing happening on it.
    pub(crate) fn ground(&self, square: Position, fog: Bitboard, goal: Bitboard) -> Paint {
        let plain = self.square(square.shade());
        match (fog.contains(square), goal.contains(square)) {
            (true, _) => tint(plain, FOG, 0.9),
            (false, true) => tint(plain, GOAL, 0.5),
            (false, false) => plain,
        }
    }

    pub(crate) fn coordinate(&self, shade: Color) -> Paint {
        match shade {
            Color::White => self.dark.darker(0.1),
            Color::Black => self.light,
        }
    }
}
