//! Pieces and marks, rasterised from SVG at their size in physical pixels so that they stay sharp.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    image::ToExtents,
    prelude::*,
    render::render_resource::{TextureDimension, TextureFormat},
};
use resvg::{tiny_skia, usvg};

use super::placing::ViewPhase;
use crate::{board::layout::Layout, game::Preferences, rules::Piece, storage::PieceSet};

/// A captured piece's side in the panel, before scaling.
pub(crate) const ICON_SIDE: f32 = 22.0;

macro_rules! piece_files {
    ($set:literal) => {
        piece_files!($set, "pawn", "knight", "bishop", "rook", "queen", "king")
    };
    ($set:literal, $($kind:literal),*) => {
        [$([
            include_str!(concat!("../../../assets/pieces/", $set, "/white-", $kind, ".svg")),
            include_str!(concat!("../../../assets/pieces/", $set, "/black-", $kind, ".svg")),
        ]),*]
    };
}

const PIECES: [[[&str; 2]; 6]; 2] = [piece_files!("classic"), piece_files!("modern")];

const STAR: &str = r##"<path d="M50 16l10.6 22.4 24.4 3.2-17.9 17 4.5 24.4L50 71.2 28.4 83l4.5-24.4L15 41.6l24.4-3.2z"
    fill="#ffc83d" stroke="#8a5a00" stroke-width="3" stroke-linejoin="round"/>"##;
pub(crate) const ICON: &str = include_str!("../../../assets/offhand.svg");

pub(crate) const fn piece_svg(set: PieceSet, piece: Piece) -> &'static str {
    PIECES[set as usize][piece.kind as usize][piece.color as usize]
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>();
    app.add_systems(
        Update,
        redraw_art
            .run_if(resource_changed::<Layout>.or_eager(resource_changed::<Preferences>))
            .in_set(ViewPhase::Spawn),
    );
}

/// White, so that a sprite's colour tints it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Dot,
    Ring,
    Glow,
    Cross,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Piece(Piece),
    Icon(Piece),
    Shape(Shape),
    Star,
}

impl Subject {
    fn svg(self, set: PieceSet) -> String {
        let shape = match self {
            Self::Piece(piece) | Self::Icon(piece) => {
                return piece_svg(set, piece).into();
            }
            Self::Star => STAR,
            Self::Shape(Shape::Dot) => r#"<circle cx="50" cy="50" r="15" fill="white"/>"#,
            Self::Shape(Shape::Ring) => {
                r#"<circle cx="50" cy="50" r="45" fill="none" stroke="white" stroke-width="8"/>"#
            }
            Self::Shape(Shape::Cross) => {
                r#"<path d="M38 38l24 24m0-24L38 62" stroke="white" stroke-width="8" stroke-linecap="round"/>"#
            }
            Self::Shape(Shape::Glow) => {
                r#"<radialGradient id="g"><stop offset=".45" stop-color="white"/>
                   <stop offset="1" stop-color="white" stop-opacity="0"/></radialGradient>
                   <circle cx="50" cy="50" r="56" fill="url(#g)"/>"#
            }
        };
        document(100.0, shape)
    }

    fn side(self, layout: &Layout) -> u32 {
        layout.physical(if let Self::Icon(_) = self {
            ICON_SIDE * layout.ui_scale
        } else {
            layout.square()
        })
    }
}

/// The handles never change; a new size or set replaces the images behind them.
#[derive(Resource)]
pub(crate) struct Art(HashMap<Subject, (Handle<Image>, (u32, PieceSet))>);

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let shapes = [Shape::Dot, Shape::Ring, Shape::Glow, Shape::Cross].map(Subject::Shape);
        let subjects = Piece::all()
            .flat_map(|piece| [Subject::Piece(piece), Subject::Icon(piece)])
            .chain(shapes)
            .chain([Subject::Star]);
        let images = world.resource::<Assets<Image>>();
        Self(subjects.map(|subject| (subject, (images.reserve_handle(), default()))).collect())
    }
}

impl Art {
    pub(crate) fn piece(&self, piece: Piece) -> Handle<Image> {
        self.handle(Subject::Piece(piece))
    }

    pub(crate) fn icon(&self, piece: Piece) -> Handle<Image> {
        self.handle(Subject::Icon(piece))
    }

    pub(crate) fn star(&self) -> Handle<Image> {
        self.handle(Subject::Star)
    }

    pub(super) fn shape(&self, shape: Shape) -> Handle<Image> {
        self.handle(Subject::Shape(shape))
    }

    fn handle(&self, subject: Subject) -> Handle<Image> {
        self.0.get(&subject).map(|(handle, _)| handle.clone()).unwrap_or_default()
    }
}

fn redraw_art(
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for (subject, (handle, drawn)) in &mut art.0 {
        let wanted @ (side, set) = (subject.side(&layout), preferences.pieces);
        if std::mem::replace(drawn, wanted) != wanted {
            images.insert(&*handle, rasterise(&subject.svg(set), side))?;
        }
    }
    Ok(())
}

/// A square SVG document, `side` units across.
pub(super) fn document(side: f32, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{body}</svg>"#)
}

pub(crate) fn rasterise(svg: &str, side: u32) -> Image {
    pixels(svg, side).map_or_else(Image::transparent, |pixels| image_of(UVec2::splat(side), pixels))
}

/// `pixels` are RGBA with straight alpha, row by row.
pub(crate) fn image_of(size: UVec2, pixels: Vec<u8>) -> Image {
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    Image::new(size.to_extents(), TextureDimension::D2, pixels, format, usage)
}

pub(crate) fn window_icon() -> Option<winit::window::Icon> {
    const SIDE: u32 = 64;
    winit::window::Icon::from_rgba(pixels(ICON, SIDE)?, SIDE, SIDE).ok()
}

/// RGBA with straight alpha.
fn pixels(svg: &str, side: u32) -> Option<Vec<u8>> {
    pixmap(svg, side).map(tiny_skia::Pixmap::take_demultiplied)
}

pub(crate) fn pixmap(svg: &str, side: u32) -> Option<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, &default(), &default()).ok()?;
    let mut canvas = tiny_skia::Pixmap::new(side, side)?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Some(canvas)
}
