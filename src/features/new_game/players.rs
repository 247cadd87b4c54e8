//! The two players in the new-game dialog, and who has which colour.

use bevy::prelude::*;
use icondata_lu::{LuArrowLeftRight, LuShuffle};

use super::form::{FormEdit, NewGameForm};
use crate::{
    game::SavedGames,
    i18n::{players, say},
    record::NAME_LIMIT,
    rules::Color,
    storage::SeatChoice,
    theme::{MUTED, TEXT, ThemeBackground, ThemeText, WINDOW, font},
    ui::{
        AccessibleName, Avatar, ButtonStyle, CORNERS, Slot, TakesFocus, UiCommand, avatar,
        captioned, children, column, elided, field_in, filling, name_picker, row, shown_when,
        square_button,
    },
};

/// Under the buttons that swap the sides.
pub(crate) const BETWEEN_NAMES: Slot = Slot("between names");

/// A grid, so that Tab goes from one name to the other before it comes to the buttons between them.
pub(super) fn players() -> impl Bundle {
    let cell = |place| Node {
        grid_row: GridPlacement::start(1),
        grid_column: GridPlacement::start(place),
        min_width: px(0),
        ..row(6.0)
    };
    let side = || {
        GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0))
    };
    let padding = UiRect::axes(px(4), px(2));
    let white = field_in::<NewGameForm>(padding, "White's name", NAME_LIMIT, |form| {
        &mut form.choices.sides[Color::White].name
    });
    let black = field_in::<NewGameForm>(padding, "Black's name", NAME_LIMIT, |form| {
        &mut form.choices.sides[Color::Black].name
    });
    let swap = UiCommand::new("Swap sides", FormEdit::SwapSides.handler())
        .icon(LuArrowLeftRight)
        .help(|| say!("swap-sides"));
    let toss = UiCommand::new("Toss for sides", FormEdit::Toss.handler())
        .icon(LuShuffle)
        .help(|| say!("toss-for-sides"));
    let below = |place| Node {
        grid_row: GridPlacement::start(2),
        align_items: AlignItems::Start,
        ..cell(place)
    };
    let grid = (
        Node {
            display: Display::Grid,
            grid_template_columns: vec![side(), GridTrack::auto(), side()],
            ..row(8.0)
        },
        children![
            (cell(1), children![player(Color::White, (white, TakesFocus))]),
            (cell(3), children![player(Color::Black, black)]),
            (
                cell(2),
                children![
                    square_button(swap, ButtonStyle::Plain),
                    square_button(toss, ButtonStyle::Plain)
                ]
            ),
            (below(1), children![known_people("White is", Color::White)]),
            (below(3), children![known_people("Black is", Color::Black)]),
            (below(2), BETWEEN_NAMES),
        ],
    );
    captioned(column(5.0), say!("players"), grid)
}

fn known_people(id: &'static str, color: Color) -> impl Bundle {
    let names = move |form: Res<NewGameForm>| {
        let sides = &form.choices.sides;
        let other = (!form.choices.is_computer(!color)).then(|| sides[!color].name.clone());
        (sides[color].name.clone(), Vec::from_iter(other))
    };
    let picker = name_picker(id, 3, names, move |name| {
        move |mut form: ResMut<NewGameForm>| form.choices.sides[color].name.clone_from(&name)
    });
    let is_person = move |form: Res<NewGameForm>| !form.choices.is_computer(color);
    (filling(column(0.0)), shown_when(is_person), children![picker])
}

/// The field for a person's name, or in its place what the computer is called.
fn player(color: Color, field: impl Bundle) -> impl Bundle {
    let is_computer = move |form: Res<NewGameForm>| form.choices.is_computer(color);
    let who = move |form: Res<NewGameForm>| match form.choices.is_computer(color) {
        true => Avatar::Computer,
        false => Avatar::of_person(&form.choices.sides[color].name, color),
    };
    let computer = move |form: Res<NewGameForm>, saved_games: Res<SavedGames>| match form
        .setup(&saved_games)
    {
        Ok((setup, _)) if form.choices.is_computer(color) => {
            players::full_name(&setup.seats[color], color)
        }
        _ => say!("computer"),
    };
    let placeholder = (
        Node { position_type: PositionType::Absolute, left: px(6), top: px(2), ..default() },
        Text(say!("name")),
        font(15.0, 400),
        ThemeText(MUTED),
        Pickable::IGNORE,
        shown_when(move |form: Res<NewGameForm>| form.choices.sides[color].name.is_empty()),
    );
    let line = || Node { margin: UiRect::left(px(4)), ..row(0.0) };
    let lines = children![
        (
            column(0.0),
            shown_when(move |form: Res<NewGameForm>| !is_computer(form)),
            children![(field, AccessibleName(players::color(color))), placeholder]
        ),
        (
            Node { height: px(22), ..line() },
            shown_when(is_computer),
            children![(elided(15.0, 600, computer), ThemeText(TEXT))]
        ),
        (
            line(),
            children![(
                elided(13.0, 400, move |form: Res<NewGameForm>| terms(&form, color)),
                ThemeText(MUTED)
            )]
        ),
    ];
    (
        Node {
            height: px(52),
            padding: UiRect::horizontal(px(10)),
            border_radius: CORNERS,
            ..filling(row(6.0))
        },
        ThemeBackground(WINDOW),
        children![avatar(34.0, who), (filling(column(1.0)), lines)],
    )
}

/// The colour, and whatever has been chosen for this seat.
fn terms(form: &NewGameForm, color: Color) -> String {
    let (seat, aids) = (form.choices.sides[color].seat, form.choices.aids(color));
    let terms = [
        Some(players::color(color)),
        (seat == SeatChoice::Guest).then(|| say!("own-screen")),
        (seat == SeatChoice::Here && aids.hints).then(|| say!("hints")),
        (seat == SeatChoice::Here && aids.coach).then(|| say!("coach")),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(" · ")
}
