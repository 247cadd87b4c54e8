//! A Bughouse match as text. In PGN the other board's moves are commands in comments, and BPGN has
//! the moves of both in the order in which they came.

use std::time::Duration;

use super::{
    PgnGame, result_text,
    writer::{LineWrapper, tag_line},
};
use crate::{
    notation::{parse_reading, reading_text},
    record::{MatchBoards, PartnerBoard, PartnerMove, Scoresheet},
    rules::{Board, ByColor, Color, Move, Variant},
};

pub(crate) const PARTNER_TAGS: ByColor<&str> =
    ByColor::new("OffhandPartnerWhite", "OffhandPartnerBlack");
pub(super) const BPGN_TAGS: [ByColor<&str>; 2] =
    [ByColor::new("WhiteA", "BlackA"), ByColor::new("WhiteB", "BlackB")];

pub(super) fn partner_command(before: &Board, made: Move, clock: Option<Duration>) -> String {
    let clock = clock.map(|clock| format!(" {}", reading_text(clock)));
    format!("[%partner {}{}]", before.san(made), clock.unwrap_or_default())
}

impl Scoresheet {
    /// Adds the other board to `game`, which has this scoresheet's tree.
    pub(crate) fn write_partner(&self, game: &mut PgnGame) {
        let Some(partner) = &self.partner else { return };
        let (nodes, mut plies) = (self.history().nodes(), 0);
        for it in self.match_until(self.last).0 {
            plies += usize::from(it.is_own);
            if !it.is_own {
                game.tree
                    .notes_mut(nodes[plies])
                    .add_comment(&partner_command(&it.before, it.made, it.clock));
            }
        }
        for color in Color::ALL {
            game.tags.set(PARTNER_TAGS[color], &partner.names[color]);
        }
        game.tree.empty_first_pockets();
    }

    /// Takes the other board out of the comments. Returns whether all of it could be read.
    pub(crate) fn read_partner(&mut self) -> bool {
        if self.board().variant != Variant::Bughouse
            || self.tags.get(PARTNER_TAGS[Color::White]).is_none()
        {
            return true;
        }
        let names =
            ByColor::from_fn(|color| self.tags.get(PARTNER_TAGS[color]).unwrap_or_default().into());
        let (mut moves, mut board, mut is_whole) =
            (Vec::new(), *MatchBoards::start().board(false), true);
        for (own_plies, node) in self.history().nodes().into_iter().enumerate() {
            while is_whole && let Some(command) = self.tree.notes_mut(node).take_command("partner")
            {
                let (san, clock) = command.split_once(' ').unwrap_or((&command, ""));
                let made = board.with_any_men().parse_move(san).ok();
                is_whole = made.is_some();
                board = made.map_or(board, |made| board.after(made));
                moves.extend(made.map(|made| PartnerMove {
                    made,
                    clock: parse_reading(clock),
                    own_plies,
                }));
            }
        }
        self.partner = Some(Box::new(PartnerBoard { names, moves }));
        self.deal_men();
        is_whole
    }

    /// `game` is this scoresheet as PGN, for its tags. There is no BPGN of any other game.
    pub(crate) fn to_bpgn(&self, game: &PgnGame) -> Option<String> {
        let (partner, is_second) = (self.partner.as_ref()?, self.is_second_board());
        let result = result_text(game.score.map(|it| if is_second { it.reversed() } else { it }));
        let mut names = [
            ByColor::from_fn(|it| game.tags.player(it).unwrap_or("?")),
            ByColor::from_fn(|it| partner.names[it].as_str()),
        ];
        names.rotate_left(is_second.into());
        let known = |name| Some((name, game.tags.get(name)?));
        let players = BPGN_TAGS
            .into_iter()
            .zip(names)
            .flat_map(|(tags, names)| Color::ALL.map(|it| (tags[it], names[it])));
        let tags = ["Event", "Site", "Date"]
            .into_iter()
            .filter_map(known)
            .chain(players)
            .chain(known("TimeControl"));
        let text = String::from_iter(tags.chain([("Result", result)]).map(tag_line));

        let mut page = LineWrapper::default();
        for it in self.match_until(self.last).0 {
            let letter = if it.is_own == is_second { 'B' } else { 'A' };
            let letter =
                if it.before.turn == Color::White { letter } else { letter.to_ascii_lowercase() };
            // Other programs want the letter of a pawn too.
            let spelt =
                if it.made.is_drop() { it.before.uci(it.made) } else { it.before.san(it.made) };
            let clock = it.clock.map(|clock| format!(" {{{:.1}}}", clock.as_secs_f64()));
            page.word(&format!(
                "{}{letter}. {spelt}{}",
                it.before.move_number,
                clock.unwrap_or_default()
            ));
        }
        page.word(result);
        Some(format!("{text}\n{}\n\n", page.text))
    }
}
