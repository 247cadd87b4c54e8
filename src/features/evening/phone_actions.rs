//! What a phone can ask of the evening.

use axum::http::{Method, StatusCode};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    organiser::Organiser, phones::Ready, pictures::results_picture, progress::Progress,
    roster::Venue, standings::Played, state::EveningPhase,
};
use crate::{
    features::{
        guest::{AddRoute, Answer, Invited, Phone, PhoneCall, Phones, Shown},
        share::drawing_as_png,
    },
    game::{Action, KnownPeople, Notices, Source, Table},
    i18n::say,
    platform::Phase,
    rules::{Color, Score},
    server::Reply,
    storage::parse_name,
    text::shorten,
};

const MAX_OLD_NAMES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::POST, "/act", act)
        .add_route(Method::POST, "/act", watch)
        .add_route(Method::POST, "/act", rename)
        .add_route(Method::GET, "/evening.png", picture);
    app.add_systems(
        Update,
        show_opened.after(EveningPhase::Count).before(EveningPhase::Run).in_set(Phase::Show),
    );
}

/// Each can be sent twice without harm, so none needs a revision.
#[derive(Deserialize)]
struct Request<T> {
    deed: T,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum EveningAction {
    Ready,
    SitOut,
    ComeBack,
    /// The game with this number, whose other player has long been missing.
    ClaimWin(u32),
    /// Of the sender's game on a wooden board.
    Result {
        round: u32,
        winner: Option<Color>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Watch {
    Watch(u32),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Rename {
    Rename(String),
}

/// The number of the game that a phone has asked for, while its file is being read.
#[derive(Component)]
struct AwaitedGame(u32);

impl Progress {
    pub(super) fn player_with(&self, phone: Entity) -> Option<usize> {
        self.roster.iter().position(|player| player.phone == Some(phone))
    }

    /// The colour of `player`, if the game waits for an opponent whose phone has long been missing.
    pub(super) fn may_claim(
        &self,
        player: usize,
        game: Played,
        table: Option<&Table>,
    ) -> Option<Color> {
        let own = game.color_of(player).filter(|_| game.score.is_none())?;
        let waits = match table {
            Some(table) => table.board().turn != own && table.seat_to_move().guest().is_some(),
            None => self.venue(game) == Venue::Elsewhere,
        };
        (waits && game.mates(!own).chain([game.players[!own]]).all(|it| self.roster[it].is_missing))
            .then_some(own)
    }
}

fn act(
    In(call): In<PhoneCall<Request<EveningAction>>>,
    mut organiser: Organiser,
    mut shown: Query<&mut Shown>,
    tables: Query<&Table>,
) -> Answer {
    let progress = &organiser.progress;
    let player = progress.player_with(call.phone).ok_or(StatusCode::FORBIDDEN)?;
    let is_playing = progress.live().any(|game| game.color_of(player).is_some());
    match call.body.deed {
        EveningAction::Ready if is_playing => return Err(StatusCode::CONFLICT),
        EveningAction::Ready => {
            if progress.roster[player].is_away {
                organiser.set_away(player, false);
            }
            organiser.commands.entity(call.phone).insert(Ready);
            if let Some(mut shown) = shown.get_mut(call.phone).ok().filter(|it| it.side().is_some())
            {
                *shown = Shown::Nothing;
            }
        }
        EveningAction::SitOut => {
            organiser.set_away(player, true);
            organiser.commands.entity(call.phone).remove::<Ready>();
        }
        EveningAction::ComeBack => organiser.set_away(player, false),
        EveningAction::ClaimWin(round) => {
            let table = progress.table(round).and_then(|table| tables.get(table).ok());
            let game = progress.game(round).ok_or(StatusCode::CONFLICT)?;
            let own = progress.may_claim(player, game, table).ok_or(StatusCode::CONFLICT)?;
            organiser.record(game, Score::Win(own));
        }
        EveningAction::Result { round, winner } => {
            let game = progress.due().find(|it| it.round == round && it.color_of(player).is_some());
            let game = game
                .filter(|&it| progress.venue(it) == Venue::Wooden)
                .ok_or(StatusCode::CONFLICT)?;
            organiser.record(game, winner.map_or(Score::Draw, Score::Win));
        }
    }
    Ok(Reply::DONE)
}

fn watch(
    In(call): In<PhoneCall<Request<Watch>>>,
    mut organiser: Organiser,
    invited: Res<Invited>,
) -> Answer {
    let (Watch::Watch(round), progress) = (call.body.deed, &organiser.progress);
    let game = progress
        .game(round)
        .filter(|_| invited.evening.is_some() && progress.records.contains_key(&round));
    // An unfinished game that has no table must not be started by a watcher.
    let game = game.filter(|game| game.score.is_some() || progress.table(round).is_some());
    organiser.open(game.ok_or(StatusCode::CONFLICT)?);
    organiser.commands.entity(call.phone).insert(AwaitedGame(round));
    Ok(Reply::DONE)
}

fn show_opened(
    mut commands: Commands,
    progress: Res<Progress>,
    phones: Query<(Entity, &AwaitedGame, &mut Shown)>,
) {
    for (phone, &AwaitedGame(round), mut shown) in phones {
        if let Some(table) = progress.table(round) {
            *shown = Shown::Chosen(table);
            commands.entity(phone).try_remove::<AwaitedGame>();
        }
    }
}

/// The person stays the same, with their games. The name must be nobody else's.
fn rename(
    In(call): In<PhoneCall<Request<Rename>>>,
    mut commands: Commands,
    progress: Res<Progress>,
    phones: Phones,
    mut people: ResMut<KnownPeople>,
    mut notices: ResMut<Notices>,
) -> Answer {
    let (Rename::Rename(typed), player) =
        (call.body.deed, progress.player_with(call.phone).ok_or(StatusCode::FORBIDDEN)?);
    let name = parse_name(&typed)
        .ok()
        .filter(|name| !name.is_empty())
        .ok_or(StatusCode::UNPROCESSABLE_ENTITY)?;
    let former = &progress.roster[player].full_name;
    let person = people.get(former).ok_or(StatusCode::CONFLICT)?;
    // Each old name is kept, so that its games stay theirs.
    if people.get(&name).is_some_and(|other| other.name != person.name)
        || phones.of_person(&people.id(&name)).is_some_and(|(other, _)| other != call.phone)
        || person.other_names.len() >= MAX_OLD_NAMES
    {
        return Err(StatusCode::CONFLICT);
    } else if *former == name {
        return Ok(Reply::DONE);
    }
    people.rename(former, &name);
    notices.confirm(say!(
        "name-corrected",
        former = shorten(former, 20),
        name = shorten(&name, 20)
    ));
    for game in progress.live() {
        if let Some((color, table)) = game
            .color_of(player)
            .filter(|&it| game.players[it] == player)
            .zip(progress.table(game.round))
        {
            commands
                .write_message(Action::Rename(color, name.clone()).by(Source::Program).at(table));
        }
    }
    Ok(Reply::DONE)
}

fn picture(
    In(call): In<PhoneCall<()>>,
    progress: Res<Progress>,
    people: Res<KnownPeople>,
    invited: Res<Invited>,
    phones: Query<&Phone>,
) -> Answer {
    let phone = phones
        .get(call.phone)
        .ok()
        .filter(|_| invited.evening.is_some())
        .ok_or(StatusCode::CONFLICT)?;
    let svg = phone.language.with_language(|| results_picture(&progress, &people));
    Ok(Reply::png(move || drawing_as_png(&svg)))
}
