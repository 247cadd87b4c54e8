//! The link as a QR code.

use bevy::{image::ImageSampler, prelude::*};
use qrcode::{EcLevel, QrCode};

use super::invitation::Invitation;
use crate::{
    board::image_of,
    ui::{UiPhase, shown_when, square_node},
};

/// The blank margin that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_code.in_set(UiPhase::Bind));
}

/// With the link that it shows.
#[derive(Component, Default)]
struct QrCodeImage(Option<String>);

pub(crate) fn code(side: f32) -> impl Bundle {
    (
        Name::new("QR code"),
        QrCodeImage::default(),
        ImageNode::default().with_mode(NodeImageMode::Stretch),
        square_node(side),
        shown_when(|invitation: Res<Invitation>| invitation.open().is_some()),
    )
}

fn draw_code(
    invitation: Res<Invitation>,
    codes: Query<(&mut QrCodeImage, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (mut code, mut node) in codes {
        let link = invitation.link();
        if code.is_added() || code.0 != link {
            node.image =
                images.add(link.as_deref().and_then(picture_of).unwrap_or_else(Image::transparent));
            code.0 = link;
        }
    }
}

/// One pixel for each module.
fn picture_of(link: &str) -> Option<Image> {
    let code = QrCode::with_error_correction_level(link, EcLevel::M).ok()?;
    let side = code.width() + 2 * QUIET_ZONE;
    let mut pixels = vec![[u8::MAX; 4]; side * side];
    for (index, module) in code.to_colors().into_iter().enumerate() {
        let (x, y) = (index % code.width() + QUIET_ZONE, index / code.width() + QUIET_ZONE);
        pixels[y * side + x][..3].fill(module.select(0, u8::MAX));
    }
    let image = image_of(UVec2::splat(side as u32), pixels.concat());
    Some(Image { sampler: ImageSampler::nearest(), ..image })
}
