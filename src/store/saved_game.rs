//! A [`Scoresheet`] as standard PGN, and back. docs/files.md states the format.

use std::time::Duration;

use crate::{
    notation::{
        parse_reading,
        pgn::{Line, Node, PgnGame, Reader, Tags, result_text},
        reading_text, sentences,
    },
    rules::{
        ByColor, Color, Declaration, Ending, Handicap, Odds, Outcome, Score, Scoresheet, Setup,
        TimeControl, Turn,
    },
};

const VERSION: &str = "1";

const FORMAT: &str = "OffhandFormat";
const CLOCKS: ByColor<&str> = ByColor::new("OffhandWhiteClock", "OffhandBlackClock");
const THOUGHT: &str = "OffhandThought";
const ODDS: &str = "OffhandOdds";
const ADAPTIVE: &str = "OffhandAdaptive";
const ENDING: &str = "OffhandEnding";
const UNDONE_ENDING: &str = "OffhandUndoneEnding";
const PROVISIONAL: &str = "OffhandProvisionalResult";

pub(crate) fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}

/// The first game of a file in the games folder, with its scoresheet if Offhand saved it.
pub(super) fn read(bytes: &[u8]) -> Result<(PgnGame, Option<Scoresheet>), String> {
    let mut reader = Reader::new(bytes);
    let entry =
        reader.next().ok_or("there is no game in it")?.map_err(|error| error.to_string())?;
    if let Some(error) = entry.error {
        return Err(error.to_string());
    }
    if !entry.terminated {
        return Err("it stops before the end of the game".into());
    }
    let is_ours = entry.game.tags.get(FORMAT).is_some() && reader.next().is_none();
    let sheet = is_ours.then(|| Scoresheet::from_saved(&entry.game)).transpose()?;
    Ok((entry.game, sheet))
}

impl Scoresheet {
    pub(crate) fn to_pgn(&self) -> PgnGame {
        let mut tags = setup_tags(&self.setup);
        tags.set("Date", &self.date);
        if self.setup.is_timed() && self.thought >= Duration::from_millis(1) {
            tags.set(THOUGHT, &reading_text(self.thought));
        }
        self.write_ending(&mut tags);

        let mut line = Line::default();
        for (turn, (board, _)) in self.turns().zip(self.history().moves()) {
            line.nodes.push(Node::new(turn.chosen));
            if self.setup.clocks[board.turn].is_some() {
                line.add_comment(&format!("[%clk {}]", reading_text(turn.reading)));
            }
        }
        line.add_comment(&self.undone_command());
        if let Some(outcome) = self.outcome() {
            line.add_comment(&sentences::ending(outcome, self.history()));
        }
        PgnGame { tags, start: self.setup.start, line, score: self.score() }
    }

    fn write_ending(&self, tags: &mut Tags) {
        if let Some(Outcome { ending, .. }) = self.outcome_so_far() {
            tags.set(ENDING, ending.name());
            tags.set(
                "Termination",
                if let Ending::Timeout(_) = ending { "time forfeit" } else { "normal" },
            );
        }
        let Some(Declaration { ply, outcome, provisional, undone }) = self.declaration else {
            return;
        };
        let result = result_text(Some(outcome.score));
        if undone {
            tags.set(UNDONE_ENDING, &format!("{ply} {} {result}", outcome.ending.name()));
        }
        if provisional {
            tags.set(PROVISIONAL, result);
        }
    }

    fn undone_command(&self) -> String {
        let (mut board, mut words) = (*self.board(), Vec::new());
        for turn in self.undone_turns() {
            words.push(board.san(turn.chosen));
            words
                .extend(self.setup.clocks[board.turn].as_ref().map(|_| reading_text(turn.reading)));
            board = board.after(turn.chosen);
        }
        if words.is_empty() { String::new() } else { format!("[%undone {}]", words.join(" ")) }
    }

    /// For looking through any game. One that Offhand saved keeps its clocks and its reason.
    pub(crate) fn for_replay(game: &PgnGame) -> Self {
        Self::from_saved(game).unwrap_or_else(|_| {
            let mut sheet = Self::blank(game, Setup::from_board(game.start));
            for node in &game.line.nodes {
                sheet.record(Turn { chosen: node.chosen, reading: Duration::ZERO });
            }
            sheet.declaration = sheet.declared(game.score, Ending::Recorded, false);
            sheet
        })
    }

    fn blank(game: &PgnGame, setup: Setup) -> Self {
        let names = ByColor::from_fn(|color| game.tags.player(color).unwrap_or_default().into());
        Self::new(Setup { names, ..setup }, game.tags.known("Date").unwrap_or("????.??.??").into())
    }

    /// A standing declaration, unless the moves already give that score.
    fn declared(
        &self,
        score: Option<Score>,
        ending: Ending,
        provisional: bool,
    ) -> Option<Declaration> {
        let score = score.filter(|&score| self.score() != Some(score))?;
        let ply = self.history().plies();
        Some(Declaration { ply, outcome: Outcome { score, ending }, provisional, undone: false })
    }

    fn from_saved(game: &PgnGame) -> Result<Self, String> {
        let tags = &game.tags;
        if tags.get(FORMAT) != Some(VERSION) {
            return Err(format!(
                "its format is not version {VERSION}, so it needs a newer Offhand"
            ));
        }
        let mut sheet = Self::blank(game, read_setup(game)?);
        for (ply, node) in (1..).zip(&game.line.nodes) {
            let reading = sheet.read_clock(|| game.line.command_at(ply, "clk"))?;
            sheet.record(Turn { chosen: node.chosen, reading });
        }

        let plies = sheet.history().plies();
        let mut words =
            game.line.command_at(plies, "undone").unwrap_or_default().split_whitespace();
        while let Some(word) = words.next() {
            let chosen = sheet
                .board()
                .parse_move(word)
                .map_err(|error| format!("the undone move {error}"))?;
            let reading = sheet.read_clock(|| words.next())?;
            sheet.record(Turn { chosen, reading });
        }
        (plies..sheet.history().plies()).for_each(|_| sheet.undo());

        sheet.thought = read_tag(tags, THOUGHT, parse_reading)?.unwrap_or_default();
        let provisional = read_tag(tags, PROVISIONAL, parse_score)?;
        let undone =
            read_tag(tags, UNDONE_ENDING, |text| parse_undone_ending(text, provisional.is_some()))?;
        let ending = read_tag(tags, ENDING, Ending::from_name)?.unwrap_or(Ending::Recorded);
        let pending = provisional.filter(|_| undone.is_none() && game.score.is_none());
        sheet.declaration =
            sheet.declared(game.score.or(pending), ending, pending.is_some()).or(undone);
        Ok(sheet)
    }

    /// The reading of the side to move, which `text` must give if that side has a clock.
    fn read_clock<'a>(&self, text: impl FnOnce() -> Option<&'a str>) -> Result<Duration, String> {
        if self.setup.clocks[self.board().turn].is_none() {
            return Ok(Duration::ZERO);
        }
        let missing = || format!("move {} has no clock reading", self.board().move_number);
        text().and_then(parse_reading).ok_or_else(missing)
    }
}

fn setup_tags(setup: &Setup) -> Tags {
    let mut tags = Tags::default();
    tags.set("Event", "Casual game");
    tags.set("Round", "-");
    tags.set(FORMAT, VERSION);

    let shared = setup.clocks[Color::White]
        .as_ref()
        .filter(|_| setup.clocks == setup.clocks.clone().swapped());
    let standard =
        if setup.is_timed() { shared.and_then(TimeControl::to_tag) } else { Some("-".into()) };
    tags.set("TimeControl", standard.as_deref().unwrap_or("?"));
    for color in Color::ALL {
        if !setup.names[color].is_empty() {
            tags.set(color.name(), &setup.names[color]);
        }
        if let (None, Some(control)) = (&standard, &setup.clocks[color]) {
            tags.set(CLOCKS[color], &control.to_string());
        }
    }
    if let Some(given) = setup.odds.given {
        tags.set(ODDS, &odds_name(given));
    }
    if setup.odds.adaptive {
        tags.set(ADAPTIVE, "1");
    }
    tags
}

fn read_setup(game: &PgnGame) -> Result<Setup, String> {
    let tags = &game.tags;
    let mut setup = Setup::from_board(game.start);
    let shared = match tags.known("TimeControl") {
        None | Some("-") => None,
        Some(text) => Some(
            TimeControl::from_tag(text).map_err(|cause| format!("bad TimeControl tag: {cause}"))?,
        ),
    };
    for color in Color::ALL {
        setup.clocks[color] =
            read_tag(tags, CLOCKS[color], |text| text.parse().ok())?.or(shared.clone());
    }
    let mut all_odds =
        Color::ALL.into_iter().flat_map(|color| Handicap::LADDER.map(|handicap| (color, handicap)));
    let given = read_tag(tags, ODDS, |text| all_odds.find(|&given| odds_name(given) == text))?;
    setup.odds = Odds { given, adaptive: tags.get(ADAPTIVE) == Some("1") };
    Ok(setup)
}

fn read_tag<T>(
    tags: &Tags,
    name: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    tags.get(name)
        .map(|text| parse(text).ok_or_else(|| format!("its {name} tag makes no sense")))
        .transpose()
}

fn odds_name((giver, handicap): (Color, Handicap)) -> String {
    format!("{}-{}", giver.name().to_lowercase(), handicap.kind().name())
}

fn parse_score(text: &str) -> Option<Score> {
    let scores = [Score::Win(Color::White), Score::Win(Color::Black), Score::Draw];
    scores.into_iter().find(|&score| result_text(Some(score)) == text)
}

fn parse_undone_ending(text: &str, provisional: bool) -> Option<Declaration> {
    let mut words = text.split_whitespace();
    let (ply, ending, score) = (
        words.next()?.parse().ok()?,
        Ending::from_name(words.next()?)?,
        parse_score(words.next()?)?,
    );
    Some(Declaration { ply, outcome: Outcome { score, ending }, provisional, undone: true })
}
