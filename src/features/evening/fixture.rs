//! The card under the table: the next game, or the one whose square was clicked.

use bevy::{ecs::system::SystemParam, prelude::*};
use icondata_lu::LuPlay;

use super::{
    commands::{Fixture, Organiser},
    pairing::berger,
    progress::Progress,
    standings::Played,
    state::Tonight,
    table::{ChosenSquare, portrait},
};
use crate::{
    i18n::{players, say},
    rules::{Color, Score},
    text::shorten,
    theme::{CHOSEN, CHOSEN_EDGE, MUTED, TEXT},
    ui::{
        AccessibleName, ButtonStyle, CORNERS, LiveRegion, UiCommand, avatar, children, column,
        live_text, offered_button, row, shown_when, type_style,
    },
};

#[derive(SystemParam)]
struct Shown<'w> {
    tonight: Res<'w, Tonight>,
    progress: Res<'w, Progress>,
    square: Res<'w, ChosenSquare>,
}

impl Shown<'_> {
    fn fixture(&self) -> Option<Fixture> {
        let (evening, progress) = (self.tonight.evening()?, &self.progress);
        let begun = |&game: &Played| Fixture { pairing: game.players, game: Some(game) };
        let Some(([one, other], clicks)) = self.square.0.filter(|_| progress.is_loaded) else {
            return progress.current.as_ref().map(begun).or(progress.next_fixture());
        };
        let theirs =
            Vec::from_iter(progress.games.iter().rev().filter(|it| it.is_between(one, other)));
        Some(match clicks.checked_rem(theirs.len()) {
            Some(index) => begun(theirs[index]),
            None => Fixture { pairing: berger(evening.players.len(), one, other).1, game: None },
        })
    }

    fn is_finished(&self) -> Option<bool> {
        Some(self.fixture()?.game.is_some_and(|game| game.score.is_some()))
    }
}

/// A command that acts on the fixture on show, and then lets the card go back to the next game.
fn command(
    name: &'static str,
    act: impl Fn(&mut Organiser, Fixture) + Send + Sync + 'static,
) -> UiCommand {
    UiCommand::new(name, move |mut commands: Commands, mut both: ParamSet<(Shown, Organiser)>| {
        if let Some(fixture) = both.p0().fixture() {
            act(&mut both.p1(), fixture);
        }
        commands.insert_resource(ChosenSquare(None));
    })
}

fn is_unfinished(shown: Shown) -> bool {
    shown.is_finished() == Some(false)
}

fn is_finished(shown: Shown) -> bool {
    shown.is_finished() == Some(true)
}

pub(super) fn play() -> UiCommand {
    command("Play this game", |organiser, fixture| organiser.play(fixture))
        .icon(LuPlay)
        .caption(|| say!("play"))
        .enabled_when(is_unfinished)
}

fn result_button(name: &'static str, score: Score) -> impl Bundle {
    let record = command(name, move |organiser, fixture| organiser.record(fixture, score))
        .live_caption(move || players::score(score).to_owned())
        .enabled_when(is_unfinished);
    let spoken = AccessibleName(say!("enter-result", score = players::score(score)));
    (row(0.0), spoken, children![offered_button(record, ButtonStyle::Quiet)])
}

fn player(color: Color) -> impl Bundle {
    let line =
        move |shown: &Shown| shown.progress.line_of(shown.fixture()?.pairing[color]).cloned();
    let name =
        move |shown: Shown| line(&shown).map(|it| shorten(&it.name(), 12)).unwrap_or_default();
    let name = (
        Name::new(format!("Next {color:?}")),
        live_text(name),
        type_style(15.0, 600),
        TextColor(TEXT),
    );
    let who = move |shown: Shown| line(&shown).as_ref().map(portrait).unwrap_or_default();
    (row(7.0), children![avatar(30.0, who), name])
}

pub(super) fn fixture_card() -> impl Bundle {
    let number = |Shown { progress, .. }: &Shown, fixture: Fixture| {
        let earlier = progress.games.iter().take_while(|&&game| Some(game) != fixture.game).count();
        match progress.total.filter(|&total| earlier < total) {
            Some(total) => say!("game-of", number = (earlier + 1), total = total),
            None => say!("evening-game", number = (earlier + 1)),
        }
    };
    let number =
        move |shown: Shown| shown.fixture().map(|it| number(&shown, it)).unwrap_or_default();
    let score = |shown: Shown| {
        shown.fixture().and_then(|it| it.game?.score).map_or("–", players::score).to_owned()
    };
    let pair = children![
        (
            Name::new("Game number"),
            LiveRegion,
            live_text(number),
            type_style(13.0, 400),
            TextColor(MUTED)
        ),
        player(Color::White),
        (live_text(score), type_style(15.0, 400), TextColor(MUTED)),
        player(Color::Black),
    ];
    let skip =
        command("Skip", |organiser, fixture| organiser.skip(fixture)).caption(|| say!("skip"));
    let replay = command("Replay", |organiser, fixture| organiser.play(fixture))
        .caption(|| say!("play-again"));
    let undo = command("Undo result", |organiser, fixture| {
        fixture.game.into_iter().for_each(|game| organiser.undo_result(game));
    });
    let tight = |command, style| (row(0.0), children![offered_button(command, style)]);
    let buttons = children![
        tight(skip.enabled_when(is_unfinished), ButtonStyle::Quiet),
        result_button("Enter 1-0", Score::Win(Color::White)),
        result_button("Enter a draw", Score::Draw),
        result_button("Enter 0-1", Score::Win(Color::Black)),
        tight(undo.caption(|| say!("undo-result")).enabled_when(is_finished), ButtonStyle::Plain),
        tight(replay.enabled_when(is_finished), ButtonStyle::Plain),
        (
            Node { min_width: px(104), ..column(0.0) },
            shown_when(is_unfinished),
            children![offered_button(play(), ButtonStyle::Primary)]
        ),
    ];
    let frame = Node {
        padding: UiRect::axes(px(10), px(6)),
        border: UiRect::all(px(2)),
        border_radius: CORNERS,
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceBetween,
        row_gap: px(4),
        ..row(8.0)
    };
    (
        frame,
        (BackgroundColor(CHOSEN), BorderColor::all(CHOSEN_EDGE)),
        shown_when(|shown: Shown| shown.fixture().is_some()),
        children![(row(10.0), pair), (row(3.0), buttons)],
    )
}
