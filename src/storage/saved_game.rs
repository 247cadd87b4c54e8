//! A [`Scoresheet`] as standard PGN, and back. docs/files.md states the format.
//!
//! Reading takes out of a game only what the scoresheet's own fields say, so whatever a person or
//! another program has added stays in its tags and its tree, and is written again.

use std::time::Duration;

use super::{
    error::{GAME_FORMAT, SavedGameError},
    setup_tags::{put, read_names, read_setup, read_tag, write_setup},
};
use crate::{
    notation::{
        parse_reading,
        pgn::{PARTNER_TAGS, PgnGame, Reader, result_text},
        reading_text,
    },
    record::{Declaration, Origin, Scoresheet, Setup, Tags},
    rules::{ByColor, Color, Ending, NodeId, Outcome, Score},
};

const FORMAT: &str = "OffhandFormat";
const COPY: &str = "OffhandCopy";
const ANNULLED: &str = "OffhandAnnulled";
const THOUGHT: &str = "OffhandThought";
const ENDING: &str = "OffhandEnding";
const UNDONE_ENDING: &str = "OffhandUndoneEnding";
const PROVISIONAL: &str = "OffhandProvisionalResult";

/// How far past its flag a clock can be found, as when the program quits just as it falls.
const OVERRUN: Duration = Duration::from_secs(3600);
/// No move has taken longer, even with the program stopped meanwhile.
const LONGEST_THOUGHT: Duration = Duration::from_secs(10 * 365 * 24 * 3600);

/// The one game of a file in the games folder.
pub(super) fn read(bytes: &[u8]) -> Result<Scoresheet, SavedGameError> {
    let mut reader = Reader::new(bytes);
    let entry = reader.next().ok_or(SavedGameError::NoGame)?.map_err(SavedGameError::Unreadable)?;
    if reader.next().is_some() {
        return Err(SavedGameError::SeveralGames);
    }
    if let Some(error) = entry.error {
        return Err(SavedGameError::BadGame(error));
    }
    if !entry.terminated {
        return Err(SavedGameError::CutShort);
    }
    if entry.game.tags.get(FORMAT).is_some() {
        Scoresheet::from_saved(entry.game)
    } else {
        Ok(Scoresheet::from_foreign(entry.game))
    }
}

/// The lines of a file that belong to no game, such as a title or an escape line.
pub(super) fn other_text(bytes: &[u8]) -> String {
    let skipped = Reader::new(bytes).into_skipped_text();
    let whole = String::from_utf8_lossy(bytes);
    let escapes = whole.lines().filter(|line| line.starts_with('%'));
    let lines = escapes.chain(skipped.lines().filter(|line| !line.starts_with('%')));
    lines.map(|line| format!("{line}\n")).collect()
}

impl Scoresheet {
    /// A game that starts now.
    pub(crate) fn begun_today(setup: Setup) -> Self {
        let mut tags = Tags::default();
        let (event, round) = match &setup.evening {
            Some(game) => (game.event(), game.round.to_string()),
            None => ("Casual game".into(), "-".into()),
        };
        tags.set("Event", &event);
        tags.set("Round", &round);
        tags.set("Date", &jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string());
        Self::new(setup, tags)
    }

    pub(crate) fn to_pgn(&self) -> PgnGame {
        let mut game = PgnGame { tags: self.tags.clone(), tree: self.tree.clone(), score: None };
        self.write_partner(&mut game);
        let PgnGame { mut tags, mut tree, .. } = game;
        if let Origin::Foreign(score) = self.origin {
            return PgnGame { tags, tree, score };
        }
        tags.set(FORMAT, GAME_FORMAT);
        write_setup(&self.setup, &mut tags);
        let has_thought = self.setup.is_timed() && self.move_elapsed >= Duration::from_millis(1);
        put(&mut tags, THOUGHT, has_thought.then(|| reading_text(self.move_elapsed)));
        self.write_ending(&mut tags);

        tree.cut_after(self.last);
        tree.notes_mut(self.last).add_comment(&self.undone_command());
        if let Some(outcome) = self.outcome() {
            tree.notes_mut(self.last).add_comment(&outcome.closing_comment(self.history()));
        }
        PgnGame { tags, tree, score: self.score() }
    }

    /// For other programs: PGN, or for a Bughouse match BPGN.
    pub(crate) fn export(&self, game: &PgnGame) -> String {
        self.to_bpgn(game).unwrap_or_else(|| game.to_string())
    }

    /// The game as someone else's, so that it counts in no score, but marked as ours to write to.
    pub(crate) fn as_copy(&self) -> Self {
        let mut game = self.to_pgn();
        game.tags.remove(FORMAT);
        game.tags.set(COPY, "1");
        Self::from_foreign(game)
    }

    /// Whether it is the work on an opened game, which may be saved here in its own right too.
    pub(super) fn is_copy(&self) -> bool {
        self.tags.get(COPY).is_some()
    }

    /// Has it count in no score.
    pub(super) fn annul(&mut self) {
        self.tags.set(ANNULLED, "1");
    }

    pub(super) fn is_annulled(&self) -> bool {
        self.tags.get(ANNULLED).is_some()
    }

    /// Whether work on it may be saved to the file in the games folder that it was read from.
    pub(crate) fn is_ours_to_annotate(&self) -> bool {
        match self.origin {
            Origin::PlayedHere => self.outcome().is_some(),
            Origin::Foreign(_) => self.is_copy() && self.tags.get(FORMAT).is_none(),
        }
    }

    fn write_ending(&self, tags: &mut Tags) {
        let ending = self.outcome_so_far().map(|outcome| outcome.ending);
        let termination =
            |ending| if let Ending::Timeout(_) = ending { "time forfeit" } else { "normal" };
        put(tags, ENDING, ending.map(Ending::key));
        put(tags, "Termination", ending.map(termination));

        let result = |declared: Declaration| result_text(Some(declared.outcome.score));
        let undone = self.declaration.filter(|declared| declared.undone).map(|declared| {
            format!("{} {} {}", declared.ply, declared.outcome.ending.key(), result(declared))
        });
        put(tags, UNDONE_ENDING, undone);
        put(
            tags,
            PROVISIONAL,
            self.declaration.filter(|declared| declared.provisional).map(result),
        );
    }

    fn undone_command(&self) -> String {
        let mut words = Vec::new();
        for node in self.tree.line_after(self.last) {
            words.extend(self.tree.at(node).last_move().map(|(board, made)| board.san(made)));
            words.extend(self.tree.notes(node).clock.map(reading_text));
        }
        if words.is_empty() { String::new() } else { format!("[%undone {}]", words.join(" ")) }
    }

    /// For looking through any game. One that Offhand saved keeps its terms and its reason.
    pub(crate) fn from_pgn(game: PgnGame) -> Self {
        if game.tags.get(FORMAT).is_some()
            && let Ok(sheet) = Self::from_saved(game.clone())
        {
            return sheet;
        }
        Self::from_foreign(game)
    }

    fn from_foreign(game: PgnGame) -> Self {
        let (setup, score) = (read_names(&game), game.score);
        let mut sheet = Self { origin: Origin::Foreign(score), ..Self::holding(game, setup) };
        sheet.read_partner();
        sheet.declaration = sheet.declared(score, Ending::Recorded, false);
        sheet
    }

    fn holding(PgnGame { tags, mut tree, .. }: PgnGame, setup: Setup) -> Self {
        for notes in tree.all_notes_mut() {
            notes.extract_clock();
        }
        Self { last: tree.end_of_line(NodeId::START), tree, ..Self::new(setup, tags) }
    }

    /// A standing declaration, unless the moves already give that score.
    fn declared(
        &self,
        score: Option<Score>,
        ending: Ending,
        provisional: bool,
    ) -> Option<Declaration> {
        let score = score.filter(|&score| self.score() != Some(score))?;
        Some(Declaration::new(self.history().plies(), Outcome { score, ending }, provisional))
    }

    fn from_saved(game: PgnGame) -> Result<Self, SavedGameError> {
        if game.tags.get(FORMAT) != Some(GAME_FORMAT) {
            return Err(SavedGameError::NewerFormat);
        }
        let (setup, score) = (read_setup(&game)?, game.score);
        let mut sheet = Self::holding(game, setup);
        if !sheet.read_partner() {
            return Err(SavedGameError::Tag(PARTNER_TAGS[Color::White]));
        }
        sheet.read_undone_moves()?;
        sheet.check_clocks()?;
        sheet.read_ending(score)?;

        sheet.move_elapsed = read_tag(&sheet.tags, THOUGHT, parse_reading)?.unwrap_or_default();
        let longest =
            sheet.allowance().map_or(LONGEST_THOUGHT, |allowed| allowed.saturating_add(OVERRUN));
        if sheet.move_elapsed > longest {
            return Err(SavedGameError::Tag(THOUGHT));
        }
        if let Some(outcome) = sheet.outcome() {
            let closing = outcome.closing_comment(sheet.history());
            let notes = sheet.tree.notes_mut(sheet.last);
            let rest = notes.comment.replacen(&closing, " ", 1);
            notes.comment.clear();
            notes.add_comment(&rest);
        }
        Ok(sheet)
    }

    fn read_undone_moves(&mut self) -> Result<(), SavedGameError> {
        let command = self.tree.notes_mut(self.last).take_command("undone").unwrap_or_default();
        let (mut words, mut node) = (command.split_whitespace(), self.last);
        while let Some(word) = words.next() {
            let board = *self.tree.at(node).board();
            node = self
                .tree
                .add_main(node, board.parse_move(word).map_err(SavedGameError::UndoneMove)?);
            if self.setup.clocks[board.turn].is_some() {
                self.tree.notes_mut(node).clock = words.next().and_then(parse_reading);
            }
        }
        Ok(())
    }

    /// Each timed move needs a reading, of no more than its player would have by never thinking.
    fn check_clocks(&self) -> Result<(), SavedGameError> {
        let mut most =
            ByColor::from_fn(|color| self.clock_at(NodeId::START, color).unwrap_or_default());
        for (ply, node) in self.tree.line_after(NodeId::START).enumerate() {
            let Some((board, _)) = self.tree.at(node).last_move() else { continue };
            let Some(control) = &self.setup.clocks[board.turn] else { continue };
            most[board.turn] = control.after_move(ply / 2, most[board.turn], Duration::ZERO);
            let reading =
                self.tree.notes(node).clock.ok_or(SavedGameError::NoClock(board.move_number))?;
            if reading > most[board.turn] {
                return Err(SavedGameError::AbsurdClock(board.move_number));
            }
        }
        Ok(())
    }

    fn read_ending(&mut self, score: Option<Score>) -> Result<(), SavedGameError> {
        let plies = self.tree.at(self.tree.end_of_line(self.last)).plies();
        let provisional = read_tag(&self.tags, PROVISIONAL, parse_score)?;
        let undone = read_tag(&self.tags, UNDONE_ENDING, |text| {
            parse_undone_ending(text, provisional.is_some()).filter(|undone| undone.ply <= plies)
        })?;
        let ending = read_tag(&self.tags, ENDING, Ending::from_key)?.unwrap_or(Ending::Recorded);
        if matches!(ending, Ending::Checkmate | Ending::Stalemate | Ending::VariantEnd)
            && score.is_some()
            && self.board().can_move()
        {
            return Err(SavedGameError::Tag(ENDING));
        }
        let pending = provisional.filter(|_| undone.is_none() && score.is_none());
        self.declaration = self.declared(score.or(pending), ending, pending.is_some()).or(undone);

        let is_conceded = |Outcome { score, ending }| {
            ending.conceded_by().is_some_and(|loser| score == Score::Win(!loser))
        };
        match self.declaration {
            Some(declared) if declared.provisional && !is_conceded(declared.outcome) => {
                Err(SavedGameError::Tag(PROVISIONAL))
            }
            _ => Ok(()),
        }
    }
}

fn parse_score(text: &str) -> Option<Score> {
    let scores = [Score::Win(Color::White), Score::Win(Color::Black), Score::Draw];
    scores.into_iter().find(|&score| result_text(Some(score)) == text)
}

fn parse_undone_ending(text: &str, provisional: bool) -> Option<Declaration> {
    let [ply, ending, score] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let outcome = Outcome { score: parse_score(score)?, ending: Ending::from_key(ending)? };
    Some(Declaration { undone: true, ..Declaration::new(ply.parse().ok()?, outcome, provisional) })
}
