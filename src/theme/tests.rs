use super::{
    palette::{MARK_CONTRAST, TEXT_CONTRAST, contrast},
    *,
};
use crate::{rules::Color, storage::BoardTheme};

#[test]
fn text_meets_wcag_aa_in_both_looks() {
    let marks = [1, 2, 4, 6].map(|glyph| mark_paint(glyph).unwrap());
    let inks = [TEXT, MUTED, CHOSEN_EDGE, DANGER_TEXT].into_iter().chain(marks);
    let pairs = inks.flat_map(|ink| [WINDOW, CARD, BUTTON, CHOSEN].map(|ground| (ink, ground)));
    let cards = [TEXT, MUTED].into_iter().flat_map(|ink| [(ink, DANGER_CARD), (ink, NOTICE_CARD)]);
    let mut faults = Vec::new();
    for (ink, ground) in pairs.chain(cards).chain([(Paint::WHITE.into(), ACCENT.into())]) {
        for look in [Look::Dark, Look::Light] {
            let [ink, ground] = [ink, ground].map(|it| it.of(look));
            faults.extend((contrast(ink, ground) < TEXT_CONTRAST).then(|| (hex(ink), hex(ground))));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn coordinates_and_marks_meet_wcag_aa_on_every_board() {
    for (theme, shade) in
        BoardTheme::ALL.into_iter().flat_map(|it| Color::ALL.map(|shade| (it, shade)))
    {
        let palette = Palette::of(theme);
        let plain = palette.square(shade);
        assert!(
            contrast(palette.coordinate(shade, true), tint(plain, FOG, 0.9)) >= TEXT_CONTRAST,
            "{theme:?}"
        );
        for ground in [plain, tint(plain, palette.last_move, Palette::LAST_MOVE_SHARE)] {
            assert!(
                contrast(palette.coordinate(shade, false), ground) >= TEXT_CONTRAST,
                "{theme:?}"
            );
            assert!(contrast(palette.mark(shade), ground) >= MARK_CONTRAST, "{theme:?}");
        }
    }
}
