//! The evening as drawings: its result to share, and a sheet of pairings and standings to print.

use super::{
    progress::Progress,
    standings::{Standing, scored},
    summary::{format_title, game_title},
};
use crate::{
    features::share::escaped,
    i18n::{players, say},
    rules::Color,
    storage::People,
    text::{initial, shorten},
    theme::{BUTTON, CARD, MEDALS, MUTED, PLAYER_PAINTS, STAR, TEXT, WINDOW, hex},
};

const WIDTH: usize = 1000;
const MARGIN: usize = 40;
const ROW: usize = 44;
const CENTRED: &str = "text-anchor=\"middle\"";
const RIGHT: &str = "text-anchor=\"end\"";

/// An SVG that grows downward.
struct Drawing {
    parts: Vec<String>,
    /// The baseline of the last line.
    y: usize,
    ground: String,
    ink: String,
    muted: String,
    rule: String,
}

impl Drawing {
    fn text(&mut self, x: usize, size: usize, style: &str, words: &str) {
        let (y, words) = (self.y, escaped(words));
        self.parts
            .push(format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {style}>{words}</text>"));
    }

    fn aside(&mut self, x: usize, size: usize, style: &str, words: &str) {
        self.text(x, size, &format!("fill=\"{}\" {style}", self.muted), words);
    }

    fn next_row(&mut self) {
        let (top, right) = (self.y + 14, WIDTH - MARGIN);
        self.parts.push(format!("<path d=\"M{MARGIN} {top}H{right}\" stroke=\"{}\"/>", self.rule));
        self.y += ROW;
    }

    fn heading(&mut self, progress: &Progress, title: &str) {
        let evening = &progress.evening;
        self.y += 70;
        self.text(WIDTH / 2, 38, CENTRED, &shorten(title, 46));
        self.y += 36;
        let terms =
            format!("{} · {} · {}", evening.date(), format_title(evening), game_title(evening));
        self.aside(WIDTH / 2, 20, CENTRED, &terms);
    }

    /// With each result against the others, if there is room.
    fn standings(&mut self, progress: &Progress) {
        let columns = if progress.has_crosstable() { &progress.standings[..] } else { &[] };
        let column = |index: usize| WIDTH - 130 - 42 * (columns.len() - index);
        self.y += 50;
        for (index, other) in columns.iter().enumerate() {
            self.aside(column(index), 18, CENTRED, &initial(&progress.roster[other.player].name()));
        }
        self.aside(WIDTH - MARGIN, 18, RIGHT, &say!("points"));
        for standing in &progress.standings {
            self.next_row();
            self.aside(MARGIN, 20, "", &standing.place_text());
            self.text(MARGIN + 54, 22, "", &progress.roster[standing.player].name());
            for (index, other) in columns.iter().enumerate() {
                let result =
                    scored(&progress.games, standing.player, other.player).map(players::points);
                self.aside(column(index), 20, CENTRED, result.as_deref().unwrap_or("·"));
            }
            self.text(WIDTH - MARGIN, 24, RIGHT, &players::points(standing.half_points));
        }
        self.y += 12;
        for note in progress.tie_break_notes() {
            self.y += 26;
            self.aside(MARGIN, 16, "", &note);
        }
    }

    fn step(&mut self, x: usize, standing: &Standing, progress: &Progress, people: &People) {
        let (player, floor) = (&progress.roster[standing.player], self.y);
        let rank = standing.place.min(MEDALS.len()) - 1;
        let (height, medal) = (150 - 40 * rank, hex(MEDALS[rank].dark));
        let (left, top) = (x - 110, floor - height);
        let paint =
            hex(PLAYER_PAINTS
                [usize::from(people.color_of(&player.full_name)) % PLAYER_PAINTS.len()]);
        self.parts.extend([
            format!("<path d=\"M{left} {top}h220v{height}h-220z\" fill=\"{}\"/>", hex(CARD.dark)),
            format!("<path d=\"M{left} {top}h220\" stroke=\"{medal}\" stroke-width=\"5\"/>"),
            format!("<circle cx=\"{x}\" cy=\"{}\" r=\"38\" fill=\"{paint}\"/>", top - 92),
        ]);
        self.y = top - 79;
        self.text(x, 36, CENTRED, &initial(&player.name()));
        self.y = top - 20;
        self.text(x, 24, CENTRED, &shorten(&player.name(), 14));
        self.y = top + 54;
        self.text(x, 44, &format!("fill=\"{medal}\" {CENTRED}"), &standing.place.to_string());
        self.y = floor;
    }

    fn svg(self) -> String {
        let (height, Self { ground, ink, parts, .. }) = (self.y + MARGIN, &self);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" fill=\"{ink}\" \
             font-family=\"Inter, sans-serif\">\n<rect width=\"100%\" height=\"100%\" fill=\"{ground}\"/>\n{}\n</svg>\n",
            parts.join("\n")
        )
    }
}

pub(crate) fn results_picture(progress: &Progress, people: &People) -> String {
    let [ground, ink, muted, rule] = [WINDOW, TEXT, MUTED, BUTTON].map(|it| hex(it.dark));
    let mut drawing = Drawing { parts: Vec::new(), y: 0, ground, ink, muted, rule };
    drawing
        .heading(progress, &if progress.is_over { progress.headline() } else { say!("tonight") });
    if progress.is_over {
        drawing.y += 320;
        for (x, standing) in
            [WIDTH / 2, WIDTH / 2 - 235, WIDTH / 2 + 235].into_iter().zip(&progress.standings)
        {
            drawing.step(x, standing, progress, people);
        }
        drawing.y += 14;
        for award in progress.awards() {
            drawing.y += 34;
            drawing.text(
                WIDTH / 2 - 130,
                20,
                &format!("fill=\"{}\" {RIGHT}", hex(STAR.dark)),
                &award.title,
            );
            drawing.text(WIDTH / 2 - 110, 20, "", &award.detail);
        }
    }
    drawing.standings(progress);
    drawing.svg()
}

/// Black on white, with room to write each result.
pub(crate) fn sheet_picture(progress: &Progress) -> String {
    let [ground, ink, muted, rule] = ["white", "black", "#444", "#aaa"].map(String::from);
    let mut drawing = Drawing { parts: Vec::new(), y: 0, ground, ink, muted, rule };
    drawing.heading(progress, &progress.headline());
    let columns = [(Color::White, MARGIN + 54), (Color::Black, WIDTH / 2 + 110)];
    drawing.y += 50;
    for (color, x) in columns.into_iter().filter(|_| progress.open().next().is_some()) {
        drawing.aside(x, 18, "", &players::color(color));
    }
    for (game, board) in progress.open().zip(1..) {
        drawing.next_row();
        drawing.aside(MARGIN, 20, "", &format!("{board}"));
        for (color, x) in columns {
            drawing.text(x, 22, "", &progress.roster[game.players[color]].name());
        }
        drawing.aside(WIDTH / 2, 20, CENTRED, "____ – ____");
    }
    drawing.standings(progress);
    drawing.svg()
}
