//! What a phone is told of the evening: how it stands, and what comes next for its owner.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    pairing::{round_robin::due_games, simul_games, swiss},
    phone_actions::EveningAction,
    progress::Progress,
    roster::Venue,
    standings::{Played, Standing},
    summary::{format_title, game_title, rule},
};
use crate::{
    features::guest::{Button, Invited, PageParts, Phone, PublishPages, Role, Shown},
    game::Table,
    i18n::{players, say},
    rules::Color,
    storage::{EveningFormat, MAX_PLAYERS},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(PublishPages::Describe));
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EveningPart {
    evening: Option<EveningJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Evening"))]
struct EveningJson {
    headline: String,
    rows: Vec<Row>,
    /// How ties were broken.
    notes: Vec<String>,
    /// The format, the game and the clock.
    terms: String,
    rule: String,
    /// `None` while the phone's owner is playing, and for a phone that is nobody's.
    next: Option<Next>,
    /// Those being played, and the owner's finished ones. Both are empty while the owner is playing.
    boards: Vec<GameLink>,
    games: Vec<GameLink>,
    podium: Option<Podium>,
    /// Whether the board on the page is worth its room.
    shows_board: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Row {
    place: usize,
    /// With the sign of a tie-break.
    rank: String,
    name: String,
    points: String,
    /// The same in words, for the podium.
    score: String,
    own: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Next {
    headline: String,
    detail: String,
    /// The number of a game that is waiting for this phone's owner.
    call: Option<u32>,
    buttons: Vec<Button>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameLink {
    round: u32,
    caption: String,
    shown: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Podium {
    margin: String,
    /// Each is a title and a detail.
    awards: Vec<[String; 2]>,
}

fn describe(
    progress: Res<Progress>,
    invited: If<Res<Invited>>,
    tables: Query<&Table>,
    phones: Query<(Entity, Ref<Phone>, Ref<Shown>, &mut PageParts)>,
) {
    for (entity, phone, shown, mut parts) in phones {
        if !(progress.is_changed()
            || invited.0.is_changed()
            || phone.is_changed()
            || shown.is_changed())
        {
            continue;
        }
        let player = progress.player_with(entity);
        let (evening, buttons) = phone.language.with_language(|| {
            let evening =
                invited.evening.as_ref().map(|_| evening_json(&progress, &phone, player, *shown));
            (evening, player.and_then(|player| button(&progress, player, *shown, &tables)))
        });
        PageParts::describe(&mut parts, EveningPart { evening });
        parts.map_unchanged(|parts| &mut parts.buttons).set_if_neq(Vec::from_iter(buttons));
    }
}

/// A latecomer votes at once, though the game is not counted as theirs.
fn is_playing(progress: &Progress, player: usize, shown: Shown) -> bool {
    progress.live().any(|game| game.color_of(player).is_some() || shown.role() == Some(Role::Voter))
}

/// The one that goes with the game's own.
fn button(
    progress: &Progress,
    player: usize,
    shown: Shown,
    tables: &Query<&Table>,
) -> Option<Button> {
    if !is_playing(progress, player, shown) {
        return (!progress.is_over).then(|| ready_button(progress, player));
    }
    let game = progress.live().find(|game| progress.table(game.round) == shown.own_table())?;
    claim_button(progress, player, game, tables.get(shown.own_table()?).ok())
}

fn claim_button(
    progress: &Progress,
    player: usize,
    game: Played,
    table: Option<&Table>,
) -> Option<Button> {
    let button = Button::new(say!("claim-win"), EveningAction::ClaimWin(game.round));
    progress.may_claim(player, game, table).map(|_| button.asking(say!("ask-claim-win")))
}

fn ready_button(progress: &Progress, player: usize) -> Button {
    let player = &progress.roster[player];
    Button::new(say!("ready"), EveningAction::Ready).enabled(!player.is_ready && !player.is_away)
}

fn evening_json(
    progress: &Progress,
    phone: &Phone,
    player: Option<usize>,
    shown: Shown,
) -> EveningJson {
    let evening = &progress.evening;
    let row = |standing: &Standing| Row {
        place: standing.place,
        rank: standing.place_text(),
        name: progress.roster[standing.player].name(),
        points: players::points(standing.half_points),
        score: players::points_in_words(standing.half_points),
        own: Some(standing.player) == player,
    };
    let link = |game: Played| GameLink {
        round: game.round,
        caption: format!("{} {}", progress.versus(game), game.score.map_or("", players::score))
            .trim_end()
            .into(),
        shown: shown.table().is_some() && progress.table(game.round) == shown.table(),
    };
    let is_free = !player.is_some_and(|player| is_playing(progress, player, shown));
    let own = progress.games.iter().copied().filter(|game| {
        let has_moves = progress.records.get(&game.round).is_some_and(|record| record.plies > 0);
        is_free
            && game.score.is_some()
            && has_moves
            && player.is_some_and(|it| game.color_of(it).is_some())
    });
    let podium = || Podium {
        margin: progress.winning_margin(),
        awards: progress.awards().into_iter().map(|award| [award.title, award.detail]).collect(),
    };
    EveningJson {
        headline: progress.headline(),
        rows: progress.standings.iter().map(row).collect(),
        notes: progress.tie_break_notes(),
        terms: match evening.format {
            EveningFormat::Bughouse => game_title(evening),
            _ => format!("{} · {}", format_title(evening), game_title(evening)),
        },
        rule: rule(evening),
        next: match player {
            _ if !is_free || progress.is_over => None,
            Some(player) => Some(next(progress, player)),
            None => (phone.owner.is_some() && progress.roster.len() >= MAX_PLAYERS)
                .then(|| Next { headline: say!("evening-full", limit = MAX_PLAYERS), ..default() }),
        },
        boards: progress.live().filter(|_| is_free).map(link).collect(),
        games: own.rev().map(link).collect(),
        podium: progress.is_over.then(podium),
        shows_board: match shown {
            Shown::Nothing => false,
            Shown::Default(_) => !progress.is_over,
            Shown::Own(_) | Shown::Chosen(_) => true,
        },
    }
}

/// For someone who is not playing.
fn next(progress: &Progress, player: usize) -> Next {
    let (evening, own) = (&progress.evening, &progress.roster[player]);
    let sit_out = Button::new(say!("sit-out"), EveningAction::SitOut);
    let waiting = |headline, detail| Next {
        headline,
        detail,
        call: None,
        buttons: vec![ready_button(progress, player), sit_out.clone()],
    };
    let due = progress.due().find_map(|game| Some((game, game.color_of(player)?)));
    if own.is_away && due.is_none() {
        let buttons = vec![Button::new(say!("come-back"), EveningAction::ComeBack)];
        return Next {
            headline: say!("next-away"),
            detail: say!("next-away-detail"),
            call: None,
            buttons,
        };
    } else if evening.in_lobby {
        return Next {
            headline: say!("next-lobby"),
            detail: say!("next-lobby-detail"),
            ..default()
        };
    } else if evening.paused {
        return waiting(say!("evening-paused"), String::new());
    }
    let Some((game, color)) = due else {
        let bye = evening.players[player].bye;
        if evening.format == EveningFormat::Swiss && bye > 0 && bye == evening.swiss_round_start {
            return waiting(say!("next-bye"), progress.headline());
        }
        let has_more = match evening.format {
            EveningFormat::Swiss => evening.swiss_rounds_paired < swiss::rounds(evening),
            format if format.is_open_ended() => !evening.is_out_of_time(),
            EveningFormat::Simul => {
                simul_games(evening, &progress.games, &progress.roster.everyone())
                    .iter()
                    .any(|due| Color::ALL.into_iter().any(|color| due[color] == player))
            }
            _ => due_games(evening, &progress.games, &progress.roster.everyone())
                .iter()
                .any(|due| Color::ALL.into_iter().any(|color| due.pairing[color] == player)),
        };
        return match (has_more, evening.format) {
            (false, _) => {
                Next { headline: say!("next-done"), detail: progress.ends_about(), ..default() }
            }
            (true, EveningFormat::Swiss) => {
                waiting(say!("next-round"), say!("games-going-on", games = progress.open().count()))
            }
            (true, _) => waiting(say!("next-free"), progress.headline()),
        };
    };
    let mut headline =
        say!("next-game", name = progress.side_name(game, !color), color = color.key());
    if let partner = progress.partner_text(game, player)
        && !partner.is_empty()
    {
        headline = format!("{headline}. {partner}");
    }
    let result =
        |caption, winner| Button::new(caption, EveningAction::Result { round: game.round, winner });
    match progress.venue(game) {
        Venue::Wooden => {
            let results = [
                (say!("result-won"), Some(color)),
                (say!("draw"), None),
                (say!("result-lost"), Some(!color)),
            ];
            let buttons =
                results.map(|(caption, winner)| result(caption, winner).asking(say!("ask-result")));
            Next {
                headline,
                detail: say!("on-wooden-board"),
                call: Some(game.round),
                buttons: buttons
                    .into_iter()
                    .chain([sit_out.clone().enabled(!own.is_away)])
                    .collect(),
            }
        }
        Venue::Elsewhere if !own.is_ready => {
            Next { call: Some(game.round), ..waiting(headline, say!("next-press-ready")) }
        }
        Venue::Screen => {
            Next { buttons: vec![sit_out.clone()], ..waiting(headline, say!("next-by-host")) }
        }
        Venue::Elsewhere => {
            let mut next = waiting(headline, progress.awaited(game));
            next.buttons.extend(claim_button(progress, player, game, None));
            next
        }
    }
}
