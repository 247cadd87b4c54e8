//! Asking someone else's engine for moves, and trusting nothing that it says.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::RecvTimeoutError,
    },
    time::{Duration, Instant},
};

use super::{info::BestLines, process};
use crate::process::Process;
use crate::{
    engine::{EnginePosition, Variation},
    rules::{Board, Move, Special, Variant},
    text::{excerpt, one_line, shorten},
};

/// For the answer to `uci`. This is also how long a program that is no engine keeps a player waiting.
const TIME_TO_START: Duration = Duration::from_secs(20);
/// For `readyok`, and for the first move. Some engines load a large network then.
const TIME_TO_LOAD: Duration = Duration::from_secs(60);
/// How far past its time an engine may go before it is told to stop.
const OVERRUN: Duration = Duration::from_millis(50);
/// How long it may then take to answer.
const GRACE: Duration = Duration::from_secs(4);
/// How often the stop flag is looked at.
const GLANCE: Duration = Duration::from_millis(20);
/// Far more than any engine says about one move.
const MAX_BYTES: usize = 8 << 20;
/// The characters of an engine's own explanation that are passed on.
const LONGEST_REMARK: usize = 200;

/// How a program has failed. It is not asked again, but may be started anew.
#[derive(Debug)]
pub(crate) enum UciError {
    CannotStart(io::Error),
    NotAnEngine,
    Crashed,
    Hung,
    Flooded,
    NoChess960,
    NoVariant(Variant),
    NoScore,
    /// With the start of what it said.
    IllegalMove(String),
    /// With what the program last wrote for people to read.
    Explained(Box<Self>, String),
}

pub(crate) struct UciEngine {
    pub path: PathBuf,
    process: Process,
    /// The names of its options; `None` until the handshake.
    options: Option<Vec<String>>,
    /// The values that it offers for `UCI_Variant`.
    variants: Vec<String>,
    has_moved: bool,
    bytes_heard: usize,
    remark: String,
}

/// An engine's move, with its best lines. A forced move or one from its book may have none.
pub(crate) struct Answer {
    pub chosen: Move,
    pub lines: Vec<Variation>,
}

impl UciEngine {
    /// The handshake waits for the first question, which can be stopped.
    pub(crate) fn start(path: &Path) -> Result<Self, UciError> {
        Ok(Self {
            path: path.into(),
            process: process::start(path).map_err(UciError::CannotStart)?,
            options: None,
            variants: Vec::new(),
            has_moved: false,
            bytes_heard: 0,
            remark: String::new(),
        })
    }

    /// Its move after about `time`, or sooner once `stop` is set, with up to `count` lines, the
    /// best first. There must be a legal move.
    pub(crate) fn search(
        &mut self,
        position: &EnginePosition,
        count: usize,
        time: Duration,
        stop: &AtomicBool,
        progress: impl FnMut(&[Variation]),
    ) -> Result<Answer, UciError> {
        self.bytes_heard = 0;
        let answer = self
            .set_up(position, count, stop)
            .and_then(|()| self.go(position.board(), count, time, stop, progress));
        match (answer, std::mem::take(&mut self.remark)) {
            (Err(fault), remark) if !remark.is_empty() => {
                Err(UciError::Explained(Box::new(fault), remark))
            }
            (answer, _) => answer,
        }
    }

    fn shake_hands(&mut self, stop: &AtomicBool) -> Result<Vec<String>, UciError> {
        let (mut options, mut variants) = (Vec::new(), Vec::new());
        self.process.send("uci");
        let note_option = |words: &[&str]| {
            if let ["option", "name", name, rest @ ..] = words {
                options.push((*name).to_owned());
                if name.eq_ignore_ascii_case("UCI_Variant") {
                    variants.extend(rest.iter().map(|word| word.to_lowercase()));
                }
            }
        };
        match self.wait_for("uciok", TIME_TO_START, stop, note_option) {
            Ok(()) => {
                self.variants = variants;
                Ok(options)
            }
            Err(UciError::Flooded) => Err(UciError::Flooded),
            Err(_) => Err(UciError::NotAnEngine),
        }
    }

    /// Says whether it has that option.
    fn set_option(&self, name: &str, value: impl ToString) -> bool {
        let is_known = self.options.iter().flatten().any(|known| known.eq_ignore_ascii_case(name));
        if is_known {
            self.process.send(&format!("setoption name {name} value {}", value.to_string()));
        }
        is_known
    }

    /// Waiting for `readyok` also passes over anything that belongs to the last question.
    fn set_up(
        &mut self,
        position: &EnginePosition,
        count: usize,
        stop: &AtomicBool,
    ) -> Result<(), UciError> {
        if self.options.is_none() {
            self.options = Some(self.shake_hands(stop)?);
            self.process.send("ucinewgame");
        }
        let start = position.start();
        if !self.set_option("UCI_Chess960", start.chess960) && start.chess960 {
            return Err(UciError::NoChess960);
        }
        match start
            .variant
            .rules()
            .names()
            .uci
            .filter(|name| self.variants.iter().any(|it| it == name))
        {
            Some(name) => _ = self.set_option("UCI_Variant", name),
            None if start.variant.is_standard() => {}
            None => return Err(UciError::NoVariant(start.variant)),
        }
        if count > 0 {
            self.set_option("MultiPV", count);
            self.set_option("OwnBook", false);
        }
        self.process.send("isready");
        self.wait_for("readyok", TIME_TO_LOAD, stop, |_| {})?;
        let moves: Vec<_> = position.moves().map(|(board, made)| board.uci(made)).collect();
        let has_pass = position.moves().any(|(_, made)| made.special == Special::Pass);
        self.process.send(&match moves.is_empty() || has_pass {
            true => format!("position fen {}", position.board().fen()),
            false => format!("position fen {} moves {}", start.fen(), moves.join(" ")),
        });
        Ok(())
    }

    fn go(
        &mut self,
        board: &Board,
        count: usize,
        time: Duration,
        stop: &AtomicBool,
        mut progress: impl FnMut(&[Variation]),
    ) -> Result<Answer, UciError> {
        self.process.send(&format!("go movetime {}", time.as_millis().max(1)));
        let mut grace =
            if std::mem::replace(&mut self.has_moved, true) { GRACE } else { TIME_TO_LOAD };
        let (due, mut stopped_at) = (Instant::now() + time + OVERRUN, None);
        let mut best = BestLines::new(*board, count);
        loop {
            match &self.receive()?.split_whitespace().collect::<Vec<_>>()[..] {
                ["bestmove", said @ ..] => {
                    let said = said.first().unwrap_or(&"");
                    let chosen =
                        board.parse_move(said).map_err(|_| UciError::IllegalMove(excerpt(said)))?;
                    let bare = best.bare_score.filter(|_| best.lines.is_empty());
                    best.lines.extend(bare.map(|value| Variation { value, moves: vec![chosen] }));
                    return Ok(Answer { chosen, lines: best.lines });
                }
                ["info", words @ ..] => {
                    if best.read(words) {
                        progress(&best.lines);
                    }
                    // An engine that searches has loaded.
                    if words.contains(&"depth") {
                        grace = GRACE;
                    }
                }
                _ => {}
            }
            let (now, is_unwanted) = (Instant::now(), stop.load(Ordering::Relaxed));
            let lacks_score = count > 0 && best.lines.is_empty() && now < due + GRACE / 2;
            match stopped_at {
                Some(then) if now > then + if is_unwanted { GRACE } else { grace } => {
                    return Err(UciError::Hung);
                }
                None if is_unwanted || now > due && !lacks_score => {
                    self.process.send("stop");
                    stopped_at = Some(now);
                }
                _ => {}
            }
        }
    }

    /// `hear` is given the words of each line before the one that is `awaited`.
    fn wait_for(
        &mut self,
        awaited: &str,
        time: Duration,
        stop: &AtomicBool,
        mut hear: impl FnMut(&[&str]),
    ) -> Result<(), UciError> {
        let began = Instant::now();
        while began.elapsed() < if stop.load(Ordering::Relaxed) { GRACE } else { time } {
            match &self.receive()?.split_whitespace().collect::<Vec<_>>()[..] {
                [word, ..] if *word == awaited => return Ok(()),
                words => hear(words),
            }
        }
        Err(UciError::Hung)
    }

    /// The next line, or an empty one if none comes soon.
    fn receive(&mut self) -> Result<String, UciError> {
        let line = match self.process.lines.recv_timeout(GLANCE) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(String::new()),
            Err(RecvTimeoutError::Disconnected) => return Err(UciError::Crashed),
        };
        // Short lines count for more, as each costs as much to read as a long one.
        self.bytes_heard += line.len().max(64);
        // Of several lines about an error, the first names it.
        if let Some(remark) = line.strip_prefix("info string ").filter(|it| !it.trim().is_empty())
            && !self.remark.to_lowercase().contains("error")
        {
            self.remark = shorten(&one_line(remark), LONGEST_REMARK);
        }
        if self.bytes_heard > MAX_BYTES { Err(UciError::Flooded) } else { Ok(line) }
    }
}
