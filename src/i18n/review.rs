//! A review's verdicts in sentences.

use super::{Language, refusals::placed_piece, say, variants};
use crate::{
    analysis::{Gain, Lesson, Motif, Reason, Tactic, Verdict},
    engine::{UciError, Value},
    rules::{Board, ByColor, Color, Ending, Move},
    text::printable,
};

/// A longer line is left to "Show me".
const MAX_IN_A_ROW: usize = 3;
/// In centipawns. Less is no win to give away.
const MIN_WIN: i32 = 200;

/// Moves in turn from `board`, numbered as in a book.
pub(crate) fn line(board: &Board, moves: &[Move]) -> String {
    let (mut board, mut words) = (*board, Vec::new());
    for &made in moves {
        if words.is_empty() || board.turn == Color::White {
            words.push(board.next_move_number().to_string());
        }
        words.push(board.spell(made));
        board = board.after(made);
    }
    words.join(" ")
}

/// From White's side, with its sign.
pub(crate) fn value(value: Value) -> String {
    let is_plus = value.moves_to_mate().is_none() && value > Value::default();
    format!("{}{}", if is_plus { "+" } else { "" }, value.text().replace('-', "−"))
}

/// As a file has it, which is in English. No name can close its comment or pass for a command.
pub(crate) fn written_verdict(
    found: &Verdict,
    names: &ByColor<String>,
    has_turned: bool,
) -> String {
    let names =
        ByColor::from_fn(|color| names[color].replace(['[', '{'], "(").replace([']', '}'], ")"));
    Language::ENGLISH.with_language(|| verdict(found, &names, has_turned))
}

/// What was wrong with the move and what was better, or why it was good.
pub(crate) fn verdict(verdict: &Verdict, names: &ByColor<String>, has_turned: bool) -> String {
    let (Some((before, played)), Some(&best)) =
        (verdict.history.last_move(), verdict.better.moves.first())
    else {
        return String::new();
    };
    let Some(reason) = &verdict.reason else {
        return say!("review-only-move", made = before.spell(played));
    };
    let mut sentences = vec![fault(verdict, reason, names)];
    let names_better = reason.motif() == Motif::Missed || matches!(reason, Reason::MissedAttack(_));
    if verdict.mark.is_fault() && !names_better {
        sentences.push(say!("review-better", better = before.spell(best)));
    }
    sentences.extend(has_turned.then(|| say!("review-turned-here")));
    sentences.join(" ")
}

/// What was wrong with the move, in words that leave the better one to be found.
pub(crate) fn verdict_without_answer(
    verdict: &Verdict,
    names: &ByColor<String>,
    has_turned: bool,
) -> String {
    let (Some((before, played)), Some(reason)) = (verdict.history.last_move(), &verdict.reason)
    else {
        return String::new();
    };
    let misses = |what: &str| say!("review-misses", made = before.spell(played), what = what);
    let fault = match reason {
        Reason::MissedMate(_) if before.variant.is_standard() => misses("mate"),
        Reason::MissedMate(_) => misses("win"),
        Reason::Missed(..) => misses("material"),
        Reason::NotTakenBack(_) => misses("recapture"),
        Reason::MissedPromotion => misses("promotion"),
        Reason::MissedAttack(_) => fault(verdict, &Reason::Position, names),
        _ => fault(verdict, reason, names),
    };
    if has_turned { fault + " " + &say!("review-turned-here") } else { fault }
}

/// One sentence on what the move allows or misses.
pub(crate) fn fault(verdict: &Verdict, reason: &Reason, names: &ByColor<String>) -> String {
    let Some((before, played)) = verdict.history.last_move() else { return String::new() };
    let (after, refutation) = (verdict.history.board(), &verdict.refutation.moves[..]);
    let (made, other) = (before.spell(played), names[after.turn].as_str());
    let answer = |plies: usize| plain_line(after, &refutation[..plies.min(refutation.len())]);
    let better = || plain_line(before, &verdict.better.moves[..verdict.better.moves.len().min(1)]);
    let by_standing = || {
        let change = match (standing(verdict.better.value), standing(-verdict.refutation.value)) {
            (was, is) if was == is => "worse".to_owned(),
            ("ahead", is) => format!("ahead-to-{is}"),
            (_, is) => is.to_owned(),
        };
        say!("review-position", made = before.spell(played), other = other, change = change)
    };
    let is_standard = after.variant.is_standard();
    match *reason {
        Reason::Mate(_) if refutation.is_empty() && after.winner().is_some() => {
            say!("review-ends-the-game", made = made)
        }
        Reason::Mate(moves) if !is_standard => {
            say!("review-loses", made = made, other = other, moves = moves, reply = answer(1))
        }
        Reason::MissedMate(moves) if !is_standard => {
            say!("review-missed-win", made = made, moves = moves, better = better())
        }
        Reason::Draw(Ending::InsufficientMaterial, _) if !is_standard => {
            by_standing() + " " + &say!("ending-nobody-can-win")
        }
        Reason::Position if !is_standard && !refutation.is_empty() => {
            by_standing() + " " + &say!("review-answer", reply = answer(1))
        }
        Reason::Mate(moves) if !verdict.mark.is_fault() => {
            say!("review-doomed", made = made, other = other, moves = moves, reply = answer(1))
        }
        Reason::Mate(moves) => {
            say!("review-mate", made = made, other = other, moves = moves, reply = answer(1))
        }
        Reason::Ignored(Tactic::Hanging { by, victim } | Tactic::Cheap { by, victim }) => {
            say!(
                "review-ignored",
                made = made,
                other = other,
                by = placed_piece(by),
                victim = placed_piece(victim)
            )
        }
        Reason::Ignored(ref found) => tactic(found, made, other, answer(1)),
        Reason::Tactic(index, ref found) => tactic(found, made, other, answer(index + 1)),
        Reason::Material(Gain { victim, price, taken_at }) => say!(
            "review-material",
            made = made,
            other = other,
            victim = placed_piece(victim),
            price = price.map_or("none", |kind| kind.key()),
            reach = if taken_at < MAX_IN_A_ROW { "whole" } else { "start" },
            line = answer(if taken_at < MAX_IN_A_ROW { taken_at + 1 } else { 1 })
        ),
        Reason::MissedMate(moves) => {
            say!("review-missed-mate", made = made, moves = moves, better = better())
        }
        Reason::Missed(gain, motif) => say!(
            "review-missed",
            made = made,
            better = better(),
            victim = placed_piece(gain.victim),
            price = gain.price.map_or("none", |kind| kind.key()),
            motif = motif.map_or("none", Motif::key)
        ),
        Reason::NotTakenBack(victim) => say!(
            "review-not-taken-back",
            made = made,
            victim = placed_piece(victim),
            better = better()
        ),
        Reason::MissedPromotion => say!("review-missed-promotion", made = made, better = better()),
        Reason::Draw(ending, _) if verdict.better.value.as_centipawns() < MIN_WIN => {
            say!("review-only-draws", made = made, rule = draw_rule(ending))
        }
        Reason::Draw(ending, 0) => say!("review-draws", made = made, rule = draw_rule(ending)),
        Reason::Draw(ending, plies) => {
            say!("review-allows-draw", made = made, line = answer(plies), rule = draw_rule(ending))
        }
        Reason::Position if after.is_king_stuck() => say!("review-stalemate", made = made),
        Reason::Position => by_standing(),
        Reason::Attack(target) => {
            by_standing()
                + " "
                + &say!("review-attack", reply = answer(1), target = placed_piece(target))
        }
        Reason::MissedAttack(target) => {
            by_standing()
                + " "
                + &say!("review-missed-attack", better = better(), target = placed_piece(target))
        }
    }
}

pub(crate) fn lesson(Lesson { habit, times }: Lesson, name: String) -> String {
    say!("lesson", name = name, habit = habit.key(), times = times)
}

const fn draw_rule(ending: Ending) -> &'static str {
    match ending {
        Ending::Stalemate => "stalemate",
        Ending::Threefold | Ending::Fivefold => "repetition",
        Ending::FiftyMoves | Ending::SeventyFiveMoves => "fifty-moves",
        _ => "material",
    }
}

/// How the side that `value` belongs to stands.
fn standing(value: Value) -> &'static str {
    match value.leader() {
        Some(Color::White) => "ahead",
        Some(Color::Black) => "behind",
        None => "level",
    }
}

fn plain_line(board: &Board, moves: &[Move]) -> String {
    let play = |board: &mut Board, &made: &Move| {
        Some(std::mem::replace(board, board.after(made)).spell(made))
    };
    moves.iter().scan(*board, play).collect::<Vec<_>>().join(" ")
}

/// `line` ends with the tactic's move.
fn tactic(tactic: &Tactic, made: String, other: &str, line: String) -> String {
    match *tactic {
        Tactic::Hanging { by, victim } => {
            say!(
                "review-hanging",
                made = made,
                other = other,
                by = placed_piece(by),
                victim = placed_piece(victim)
            )
        }
        Tactic::Cheap { by, victim } => {
            say!(
                "review-cheap",
                made = made,
                other = other,
                by = placed_piece(by),
                victim = placed_piece(victim)
            )
        }
        Tactic::Fork { by, targets: [one, other] } => say!(
            "review-fork",
            made = made,
            line = line,
            by = placed_piece(by),
            one = placed_piece(one),
            other = placed_piece(other)
        ),
        Tactic::Skewer { by, front, back } => say!(
            "review-skewer",
            made = made,
            line = line,
            by = placed_piece(by),
            front = placed_piece(front),
            back = placed_piece(back)
        ),
        Tactic::Discovery { by, target } => {
            say!(
                "review-discovery",
                made = made,
                line = line,
                by = placed_piece(by),
                target = placed_piece(target)
            )
        }
        Tactic::Pin { by, pinned, behind } => say!(
            "review-pin",
            made = made,
            line = line,
            by = placed_piece(by),
            pinned = placed_piece(pinned),
            behind = placed_piece(behind)
        ),
        Tactic::PinnedGuard { by, pinned, behind, forked } => {
            let pin = say!(
                "review-pinned-guard",
                made = made,
                line = line,
                by = placed_piece(by),
                pinned = placed_piece(pinned),
                behind = placed_piece(behind)
            );
            match forked {
                Some(lost) => pin + " " + &say!("review-costs", victim = placed_piece(lost)),
                None => pin,
            }
        }
        Tactic::Trapped { victim } => {
            say!("review-trapped", made = made, line = line, victim = placed_piece(victim))
        }
        Tactic::Promotion => say!("review-promotion", made = made, line = line),
    }
}

pub(crate) fn engine_trouble(path: &str, fault: &UciError) -> String {
    say!("analysis-engine-trouble", path = printable(path), fault = program_fault(fault))
}

/// What goes after a program's path.
pub(crate) fn program_fault(fault: &UciError) -> String {
    match fault {
        UciError::CannotStart(error) => say!("engine-cannot-start", cause = error.to_string()),
        UciError::NotAnEngine => say!("engine-not-an-engine"),
        UciError::Crashed => say!("engine-crashed"),
        UciError::Hung => say!("engine-hung"),
        UciError::Flooded => say!("engine-flooded"),
        UciError::NoChess960 => say!("engine-no-chess960"),
        UciError::NoVariant(variant) => {
            say!("engine-no-variant", variant = variants::title(*variant, false))
        }
        UciError::NoScore => say!("engine-no-score"),
        UciError::Explained(fault, words) => {
            say!("engine-last-words", fault = program_fault(fault), words = words.as_str())
        }
        UciError::IllegalMove(text) => say!("engine-illegal-move", text = text.as_str()),
    }
}
