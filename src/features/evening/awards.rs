//! The few things to be said of an evening beside who won. Each needs a game that bears it out.

use icondata_core::IconData;
use icondata_lu::{LuHourglass, LuTrendingUp, LuUndo2, LuZap};

use super::progress::Progress;
use crate::{i18n::say, rules::Color, ui::Icon};

const MAX_AWARDS: usize = 3;
/// In places.
const MIN_UPSET: usize = 2;
/// In pawns.
const MIN_COMEBACK: u32 = 3;
/// In moves.
const MAX_QUICK_MATE: usize = 30;
const MIN_LONG_FIGHT: usize = 30;

#[derive(Clone, PartialEq)]
pub(crate) struct Award {
    pub icon: Icon,
    pub title: String,
    pub detail: String,
}

impl Award {
    const fn new(icon: &'static IconData, title: String, detail: String) -> Self {
        Self { icon: Icon::of(icon), title, detail }
    }
}

impl Progress {
    pub(crate) fn awards(&self) -> Vec<Award> {
        let name = |player: usize| self.roster[player].name();
        let standing = |player| self.standings.iter().find(|it| it.player == player);
        let finished = || {
            self.games
                .iter()
                .filter_map(|game| Some((game, game.score?, self.records.get(&game.round)?)))
        };
        let wins = || {
            finished().filter_map(|(game, score, record)| {
                let winner = score.winner()?;
                Some((game.players[winner], game.players[!winner], record))
            })
        };

        let mates = wins()
            .filter(|(.., it)| it.is_mate)
            .map(|(winner, _, it)| (it.plies.div_ceil(2), winner));
        let mate =
            mates.min().filter(|&(moves, _)| moves <= MAX_QUICK_MATE).map(|(moves, winner)| {
                Award::new(
                    LuZap,
                    say!("award-mate"),
                    say!("award-mate-detail", name = name(winner), moves = moves),
                )
            });
        let upsets = wins().filter_map(|(winner, loser, _)| {
            let (below, above) = (standing(winner)?, standing(loser)?);
            (below.half_points < above.half_points)
                .then(|| (below.place - above.place, winner, loser))
        });
        let upset =
            upsets.max().filter(|&(places, ..)| places >= MIN_UPSET).map(|(_, winner, loser)| {
                let detail = say!("award-upset-detail", winner = name(winner), loser = name(loser));
                Award::new(LuTrendingUp, say!("award-upset"), detail)
            });
        let comeback = wins().map(|(winner, _, it)| (it.comeback, winner)).max();
        let comeback =
            comeback.filter(|&(pawns, _)| pawns >= MIN_COMEBACK).map(|(pawns, winner)| {
                Award::new(
                    LuUndo2,
                    say!("award-comeback"),
                    say!("award-comeback-detail", name = name(winner), pawns = pawns),
                )
            });
        let longest = finished()
            .map(|(game, _, it)| (it.plies.div_ceil(2), game))
            .max_by_key(|&(moves, _)| moves);
        let longest = longest.filter(|&(moves, _)| moves >= MIN_LONG_FIGHT).map(|(moves, game)| {
            let [white, black] = Color::ALL.map(|color| name(game.players[color]));
            let detail = format!(
                "{} · {}",
                say!("and", first = white, second = black),
                say!("move-count", moves = moves)
            );
            Award::new(LuHourglass, say!("award-longest"), detail)
        });
        [mate, upset, comeback, longest].into_iter().flatten().take(MAX_AWARDS).collect()
    }
}
