//! A diagram as SVG. A square is 100 units across.

use bevy::math::Vec2;

use super::diagram::Diagram;
use crate::{
    board::{ARROW, arrow_shape, piece_svg},
    rules::{Color, Piece, PieceKind, Position},
    storage::PieceSet,
    text::printable,
    theme::{DANGER, MUTED, Palette, TEXT, TRAY, WINDOW, hex, tint},
};

const BOARD: f32 = 800.0;
/// The height of the strip that holds a name.
const STRIP: f32 = 60.0;

impl Diagram {
    pub(crate) fn svg(&self) -> String {
        let strip = if self.names.is_some() { STRIP } else { 0.0 };
        let height = BOARD + 2.0 * strip;
        let board = [self.squares(), self.coordinates(), self.pieces(), self.figures()].concat();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{BOARD}\" height=\"{height}\" \
             viewBox=\"0 0 {BOARD} {height}\" font-family=\"Inter, sans-serif\">\n\
             {}<g transform=\"translate(0 {strip})\">\n{board}</g>\n</svg>\n",
            self.strips(),
        )
    }

    fn corner(&self, square: Position) -> Vec2 {
        let from_white = Vec2::new(square.file().into(), (7 - square.rank()).into());
        100.0 * if self.style.below == Color::White { from_white } else { 7.0 - from_white }
    }

    fn squares(&self) -> String {
        let palette = Palette::of(self.style.theme);
        let square = |square: Position| {
            let is_touched = self.last_squares.contains(&square);
            let ground = palette.ground(square, self.fog, self.board.variant.rules().goal());
            let share = if is_touched { Palette::LAST_MOVE_SHARE } else { 0.0 };
            let fill = hex(tint(ground, palette.last_move, share));
            let Vec2 { x, y } = self.corner(square);
            format!("<path d=\"M{x} {y}h100v100h-100z\" fill=\"{fill}\"/>\n")
        };
        let mut svg: String = Position::all().map(square).collect();
        if self.board.in_check() {
            let (Vec2 { x, y }, red) =
                (self.corner(self.board.king(self.board.turn)) + 50.0, hex(DANGER));
            svg += &format!(
                "<radialGradient id=\"check\"><stop offset=\".5\" stop-color=\"{red}\"/>\
                 <stop offset=\"1\" stop-color=\"{red}\" stop-opacity=\"0\"/></radialGradient>\n\
                 <circle cx=\"{x}\" cy=\"{y}\" r=\"50\" fill=\"url(#check)\"/>\n"
            );
        }
        svg
    }

    fn coordinates(&self) -> String {
        let (palette, edge) = (Palette::of(self.style.theme), self.style.below.rank(0));
        let label = |square: Position, offset: Vec2, sign: char| {
            let (Vec2 { x, y }, fill) = (
                self.corner(square) + offset,
                hex(palette.coordinate(square.shade(), self.fog.contains(square))),
            );
            format!("<text x=\"{x}\" y=\"{y}\" font-size=\"17\" fill=\"{fill}\">{sign}</text>\n")
        };
        let line = |line| {
            let (on_file, on_rank) = (Position::at(line, edge), Position::at(edge, line));
            label(on_file, Vec2::new(87.0, 96.0), on_file.file_letter())
                + &label(on_rank, Vec2::new(4.0, 18.0), on_rank.rank_digit())
        };
        (0..8).map(line).collect()
    }

    fn pieces(&self) -> String {
        let piece = |square| {
            Some(drawing(self.style.pieces, self.board.piece(square)?, self.corner(square), 1.0))
        };
        self.board.occupied().into_iter().filter_map(piece).collect()
    }

    /// In the middle of the strip whose upper edge is at `top`.
    fn pocket(&self, color: Color, top: f32) -> String {
        let (tray, ink) = (hex(TRAY), hex(WINDOW.dark));
        let men = |((kind, count), place): ((PieceKind, u8), u8)| {
            let (x, y) = (226.0 + 60.0 * f32::from(place), top + 4.0);
            format!(
                "<path d=\"M{x} {y}h60v52h-60z\" fill=\"{tray}\"/>\n{}\
                 <text x=\"{}\" y=\"{}\" font-size=\"20\" fill=\"{ink}\" text-anchor=\"end\">{count}</text>\n",
                drawing(self.style.pieces, kind.of(color), Vec2::new(x, y), 0.5),
                x + 58.0,
                y + 44.0,
            )
        };
        self.board.pockets[color].men().zip(0..).map(men).collect()
    }

    fn figures(&self) -> String {
        let figure = |&(letter, from, to): &(char, Position, Position)| {
            let color = hex(Palette::of(self.style.theme).stroke(letter));
            let Vec2 { x, y } = self.corner(from).midpoint(self.corner(to)) + 50.0;
            let shape = if from == to {
                format!("<circle r=\".45\" fill=\"none\" stroke=\"{color}\" stroke-width=\".08\"/>")
            } else {
                arrow_shape(
                    (self.corner(to) - self.corner(from)) / 100.0,
                    ARROW,
                    &color,
                    letter == 'R',
                )
            };
            format!("<g transform=\"translate({x} {y}) scale(100)\" opacity=\".9\">{shape}</g>\n")
        };
        self.strokes.iter().map(figure).collect()
    }

    fn strips(&self) -> String {
        let Some(names) = &self.names else { return String::new() };
        let (ground, ink, muted) = (hex(WINDOW.dark), hex(TEXT.dark), hex(MUTED.dark));
        let strip = |color: Color, top: f32| {
            let (name, y) = (escaped(&names[color]), top + 40.0);
            format!(
                "<path d=\"M0 {top}h{BOARD}v{STRIP}H0z\" fill=\"{ground}\"/>\n\
                 <text x=\"16\" y=\"{y}\" font-size=\"28\" fill=\"{ink}\">{name}</text>\n{}",
                self.pocket(color, top)
            )
        };
        let (caption, x, y) = (escaped(&self.caption), BOARD - 16.0, STRIP + BOARD + 40.0);
        format!(
            "{}{}<text x=\"{x}\" y=\"{y}\" font-size=\"26\" text-anchor=\"end\" fill=\"{muted}\">{caption}</text>\n",
            strip(!self.style.below, 0.0),
            strip(self.style.below, STRIP + BOARD),
        )
    }
}

fn drawing(set: PieceSet, piece: Piece, Vec2 { x, y }: Vec2, scale: f32) -> String {
    let paths = piece_svg(set, piece).split_once('>').unwrap_or_default().1.replace("</svg>", "");
    format!("<g transform=\"translate({x} {y}) scale({scale})\">{paths}</g>\n")
}

/// XML has no way to write a control character, or the last two of the first plane.
pub(crate) fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
