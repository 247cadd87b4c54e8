//! Finding puzzles in games between the computer's levels. Every search has a limit in nodes, so a
//! seed always gives the same ones.

use std::{ops::Range, sync::atomic::AtomicBool};

use fastrand::Rng;

use super::{
    catalogue::{Puzzle, Theme},
    suspects::suspects,
};
use crate::{
    analysis::{
        material::{lead, settled_lead},
        motifs::tactic_in,
        tactic::Tactic,
    },
    engine::{EnginePosition, Limits, Player, Searcher, Variation, exchange, worth},
    record::Level,
    rules::{Board, Move},
};

/// For a first look at each position, for a likely solution, and for proving it.
const NODES: [u64; 3] = [300, 2_500, 80_000];

/// In centipawns, the least that wins.
const WINNING: i32 = 200;

/// How plainly a solution's move must be the best, in centipawns.
#[derive(Clone, Copy)]
struct Margin {
    /// The most that the next best move may be worth.
    second_best: i32,
    /// The least between the two.
    gap: i32,
}

/// For the first move, and for those after it.
type Margins = [Margin; 2];

const PLAIN: Margins = [Margin { second_best: 90, gap: 230 }; 2];
/// A long solution seldom has only one way to go on, and the others are accepted as well.
const HARD: Margins =
    [Margin { second_best: 130, gap: 170 }, Margin { second_best: i32::MAX, gap: 100 }];

/// In moves tried. A game also ends once this many in a row have been taken back.
const LONGEST_GAME: usize = 250;
const MAX_TAKEBACKS: usize = 12;
const LONGEST_SOLUTION: usize = 4;

/// In points: a piece for a pawn, or a rook for a lesser piece.
const PLAIN_GAIN: i32 = 2;

/// From here on a theme takes only puzzles that levels 6 and 7 miss, which are rare.
const MAX_OF_A_THEME: usize = 150;

/// For the second look at each move of a game that is played for hard puzzles.
const HARD_NODES: u64 = 4_000;
/// The move numbers at which such a game has men enough in play.
const HARD_MOVES: Range<u32> = 8..42;

/// How often each level has a go at a puzzle.
const TRIES: usize = 4;

/// Plays games, and keeps the puzzles that come up in them.
pub struct PuzzleFinder {
    player: Player,
    searcher: Searcher,
    found: Vec<Puzzle>,
}

impl PuzzleFinder {
    /// It finds nothing that is much like one of the `known` lines of a puzzle file.
    pub fn new(seed: u64, known: &str) -> Self {
        let mut player = Player::new(1);
        player.rng = Rng::with_seed(seed);
        Self {
            player,
            searcher: Searcher::new(4),
            found: known.lines().filter_map(Puzzle::from_line).collect(),
        }
    }

    /// Plays one game, and returns its puzzles as lines of `assets/puzzles.tsv`. A move that loses is
    /// taken back, as between friends, because a game that stays level goes on giving puzzles.
    pub fn play_game(&mut self) -> Vec<String> {
        let level = Level::FIRST_CHOICE.shifted(self.player.rng.i8(-1..=1));
        let (mut position, mut lines, mut taken_back) =
            (EnginePosition::default(), Vec::new(), Vec::new());
        for _ in 0..LONGEST_GAME {
            let start = *position.board();
            let candidates = Vec::from_iter(
                start.legal_moves().into_iter().filter(|it| !taken_back.contains(it)),
            );
            if candidates.is_empty()
                || taken_back.len() == MAX_TAKEBACKS
                || start.outcome().is_some()
            {
                break;
            }
            let Some(made) = self.choose(&position, level, candidates) else { break };
            if self.winning_reply(&start.after(made), Vec::new()).is_some() {
                lines.extend(self.puzzle_after(start, made));
                taken_back.push(made);
            } else {
                for mistake in self.subtle_mistakes(&position, level) {
                    lines.extend(self.puzzle_after(start, mistake));
                }
                position.play(made);
                taken_back.clear();
            }
        }
        lines
    }

    /// Like `play_game`, but it passes over what a first look finds, and searches each move further.
    pub fn play_hard_game(&mut self) -> Vec<String> {
        let level = Level::FIRST_CHOICE.shifted(self.player.rng.i8(0..=1));
        let (mut position, mut lines) = (EnginePosition::default(), Vec::new());
        let mut untried = position.board().legal_moves();
        while !untried.is_empty() && position.board().move_number < HARD_MOVES.end {
            let start = *position.board();
            let Some(made) = self.choose(&position, level, untried.clone()) else { break };
            untried.retain(|&it| it != made);
            let after = start.after(made);
            let is_lost_at_a_glance = self.winning_reply(&after, Vec::new()).is_some();
            if !is_lost_at_a_glance {
                let best = HARD_MOVES
                    .contains(&start.move_number)
                    .then(|| self.search(&after, &Limits::nodes(HARD_NODES)).pop());
                if best.flatten().is_none_or(|it| it.value.as_centipawns() < WINNING) {
                    position.play(made);
                    untried = after.legal_moves();
                    continue;
                }
                lines.extend(self.hard_puzzle_after(start, made));
            }
            if start.legal_moves().len() - untried.len() == MAX_TAKEBACKS {
                break;
            }
        }
        lines
    }

    fn hard_puzzle_after(&mut self, start: Board, mistake: Move) -> Option<String> {
        let likely =
            self.solve(start, mistake, 3 * HARD_NODES, HARD).filter(|it| self.is_new(it))?;
        if [1, 3].into_iter().all(|up| self.solves(&likely, Level::FIRST_CHOICE.shifted(up))) {
            return None;
        }
        let puzzle = self.solve(start, mistake, NODES[2], HARD).filter(|it| self.is_new(it))?;
        self.keep(puzzle)
    }

    /// It is one of `candidates`, unless there are none.
    fn winning_reply(&mut self, board: &Board, candidates: Vec<Move>) -> Option<Move> {
        let best = self.search(board, &Limits { candidates, ..Limits::nodes(NODES[0]) }).pop()?;
        best.moves.first().copied().filter(|_| best.value.as_centipawns() >= WINNING)
    }

    /// Most mistakes that get played just leave a man to be taken, so the other moves are looked at
    /// too. For each tactic that some would allow, this has the one that the level would choose.
    fn subtle_mistakes(&mut self, position: &EnginePosition, level: Level) -> Vec<Move> {
        let (board, mut allowing) = (position.board(), Vec::<(Move, Vec<Move>)>::new());
        for other in board.legal_moves() {
            let after = board.after(other);
            let taken = board.captured_by(other).map_or(0, worth);
            let is_plain = after
                .legal_moves()
                .into_iter()
                .any(|it| after.is_capture(it) && exchange(&after, it) - taken >= WINNING);
            let likely = Some(suspects(&after)).filter(|it| !is_plain && !it.is_empty());
            let Some(reply) = likely.and_then(|it| self.winning_reply(&after, it)) else {
                continue;
            };
            match allowing.iter_mut().find(|(known, _)| *known == reply) {
                Some((_, moves)) => moves.push(other),
                None => allowing.push((reply, vec![other])),
            }
        }
        allowing.into_iter().filter_map(|(_, moves)| self.choose(position, level, moves)).collect()
    }

    fn choose(
        &mut self,
        position: &EnginePosition,
        level: Level,
        candidates: Vec<Move>,
    ) -> Option<Move> {
        let limits = Limits { candidates, ..Limits::default() };
        let decision =
            self.player.choose(position, level, &limits, &AtomicBool::new(false), |_| {});
        decision.map(|it| it.chosen)
    }

    fn search(&mut self, board: &Board, limits: &Limits) -> Vec<Variation> {
        self.searcher
            .search(&EnginePosition::new(*board, []), limits, &AtomicBool::new(false), |_| {})
            .lines
    }

    fn puzzle_after(&mut self, start: Board, mistake: Move) -> Option<String> {
        self.solve(start, mistake, NODES[1], PLAIN).filter(|likely| self.is_wanted(likely))?;
        let puzzle = self.solve(start, mistake, NODES[2], PLAIN).filter(|it| self.is_wanted(it))?;
        self.keep(puzzle)
    }

    fn keep(&mut self, puzzle: Puzzle) -> Option<String> {
        let start = puzzle.start;
        // The move is a mistake only if its player was not losing already.
        self.search(&start, &Limits::nodes(NODES[2] / 5))
            .pop()
            .filter(|best| best.value.as_centipawns() > -WINNING)?;
        let moves =
            puzzle.moves.iter().enumerate().map(|(ply, &made)| puzzle.board_after(ply).uci(made));
        let (moves, rating) = (Vec::from_iter(moves).join(" "), self.rate(&puzzle));
        let line = format!("{}\t{moves}\t{}\t{rating}", start.fen(), puzzle.theme.key());
        self.found.push(puzzle);
        Some(line)
    }

    fn is_new(&self, puzzle: &Puzzle) -> bool {
        !self.found.iter().any(|it| it.is_near_copy_of(puzzle))
    }

    fn is_wanted(&mut self, puzzle: &Puzzle) -> bool {
        let has_room =
            self.found.iter().filter(|it| it.theme == puzzle.theme).count() < MAX_OF_A_THEME;
        puzzle.theme != Theme::MateInThree
            && self.is_new(puzzle)
            && (has_room
                || [3, 4]
                    .into_iter()
                    .all(|up| !self.solves(puzzle, Level::FIRST_CHOICE.shifted(up))))
    }

    /// Follows the only winning moves until the mate, or until the gain is plain.
    fn solve(
        &mut self,
        start: Board,
        mistake: Move,
        nodes: u64,
        margins: Margins,
    ) -> Option<Puzzle> {
        let (solver, first) = (!start.turn, start.after(mistake));
        let (mut board, mut moves) = (first, vec![mistake]);
        for _ in 0..LONGEST_SOLUTION {
            let best = self.only_win(&board, nodes, moves.len() == 1, margins)?;
            let (before, chosen) = (board, *best.moves.first()?);
            board = board.after(chosen);
            moves.push(chosen);
            let gain = settled_lead(&before, &[chosen], 1, solver).0 - lead(&start, solver);
            let theme = match (board.winner(), moves.len()) {
                (Some(_), 2) => Some(Theme::MateInOne),
                (Some(_), 4) => Some(Theme::MateInTwo),
                (Some(_), 6) => Some(Theme::MateInThree),
                (Some(_), _) => return None,
                _ if best.value.is_mating() || !before.is_capture(chosen) || gain < PLAIN_GAIN => {
                    None
                }
                _ => Some(theme_of(&first, mistake, &moves[1..])),
            };
            if let Some(theme) = theme {
                return Some(Puzzle { id: 0, start, moves, others: Vec::new(), theme, rating: 0 });
            }
            let reply = *best.moves.get(1)?;
            board = board.after(reply);
            moves.push(reply);
        }
        None
    }

    /// Beside the mate that ends a longer solution, another move may keep a lead.
    fn only_win(
        &mut self,
        board: &Board,
        nodes: u64,
        is_first: bool,
        margins: Margins,
    ) -> Option<Variation> {
        let [best, second] = <[Variation; 2]>::try_from(
            self.search(board, &Limits { further_lines: 1, ..Limits::nodes(nodes) }),
        )
        .ok()?;
        let [first, next] = [&best, &second].map(|line| line.value.as_centipawns());
        let is_last_mate = !is_first && best.value.moves_to_mate() == Some(1) && next < 4 * WINNING;
        let Margin { second_best, gap } = margins[usize::from(!is_first)];
        (is_last_mate || first >= WINNING && next <= second_best && first - next >= gap)
            .then_some(best)
    }

    /// The rating at which Elo's curve expects the levels to solve it as often as they do.
    fn rate(&mut self, puzzle: &Puzzle) -> u16 {
        let levels = Vec::from_iter(Level::all().take(8));
        let goes = levels.iter().flat_map(|&level| [level; TRIES]);
        let solved = goes.filter(|&level| self.solves(puzzle, level)).count();
        let expected = |rating: u16| -> f32 {
            let chance = |level: &Level| {
                let lead = f32::from(rating) - f32::from(level.rating().unwrap_or(500));
                1.0 / (1.0 + 10_f32.powf(lead / 400.0))
            };
            TRIES as f32 * levels.iter().map(chance).sum::<f32>()
        };
        (400..2400)
            .step_by(10)
            .find(|&rating| expected(rating) <= solved as f32 + 0.5)
            .unwrap_or(2400)
    }

    fn solves(&mut self, puzzle: &Puzzle, level: Level) -> bool {
        (1..puzzle.moves.len()).step_by(2).all(|ply| {
            let position = EnginePosition::new(puzzle.start, puzzle.moves[..ply].iter().copied());
            self.choose(&position, level, Vec::new()) == Some(puzzle.moves[ply])
        })
    }
}

fn theme_of(board: &Board, mistake: Move, solution: &[Move]) -> Theme {
    match tactic_in(board, mistake, solution) {
        Some((0, Tactic::Hanging { .. })) if solution.len() == 1 => Theme::Hanging,
        Some((_, Tactic::Fork { .. })) => Theme::Fork,
        Some((_, Tactic::Pin { .. } | Tactic::PinnedGuard { .. })) => Theme::Pin,
        Some((_, Tactic::Skewer { .. })) => Theme::Skewer,
        Some((_, Tactic::Discovery { .. })) => Theme::Discovery,
        _ => Theme::Material,
    }
}
