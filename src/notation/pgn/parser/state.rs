//! One attempt at reading a game.

use super::numbering::Numbering;
use crate::{
    notation::pgn::{DiagnosticKind, dialect::Dialect, lexer::Lexer},
    record::GameTree,
    rules::{Board, NodeId, Score},
};

/// Enough to show what is wrong with a game, without flooding the terminal.
const MAX_WARNINGS: usize = 16;

/// Something to say about the text at an offset.
pub(crate) type OffsetDiagnostic = (usize, DiagnosticKind);

#[derive(Clone)]
pub(super) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    pub tree: GameTree,
    pub warnings: Vec<OffsetDiagnostic>,
    /// The result that closed the moves, if one did.
    pub result: Option<Option<Score>>,
    /// The `Result` tag says that both sides lost, so a last `0-0` is not castling.
    pub is_double_forfeit: bool,
    /// `None` for standard PGN.
    pub dialect: Option<Dialect>,
    /// At each word of the main line that is legal in several ways: which is taken, of how many.
    pub forks: Vec<(usize, usize)>,
    pub forks_passed: usize,
    /// Variations that could only be kept as text.
    pub spoilt_variations: usize,
    /// Variations that have been tried in another place.
    pub variations_retried: usize,
    pub has_brace_in_comment: bool,
    pub numbering: Numbering,
    /// The last that the main line has had.
    pub last_number: u32,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            lexer: Lexer::new(text),
            tree: GameTree::default(),
            warnings: Vec::new(),
            result: None,
            is_double_forfeit: false,
            dialect: None,
            forks: Vec::new(),
            forks_passed: 0,
            spoilt_variations: 0,
            variations_retried: 0,
            has_brace_in_comment: false,
            numbering: Numbering::default(),
            last_number: 0,
        }
    }

    /// A note about the last token.
    pub(super) const fn here(&self, kind: DiagnosticKind) -> OffsetDiagnostic {
        (self.lexer.start, kind)
    }

    pub(super) fn warn(&mut self, warning: OffsetDiagnostic) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    pub(super) fn notice_brace(&mut self, holds_brace: bool) {
        if holds_brace {
            self.has_brace_in_comment = true;
            self.warn(self.here(DiagnosticKind::BraceInComment));
        }
    }

    /// A comment that has been read before the first move stays.
    pub(super) fn start_from(&mut self, start: Board) {
        let comment = std::mem::take(&mut self.tree.notes_mut(NodeId::START).comment);
        self.tree = GameTree::new(start);
        self.comment_on(NodeId::START, &comment);
    }

    /// Adds to the comment after `node`.
    pub(super) fn comment_on(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            self.tree.notes_mut(node).add_comment(text);
        }
    }
}
