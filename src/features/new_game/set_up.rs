//! The part of the new-game dialog that is folded away: odds, another start, seats and help.

use bevy::prelude::*;

use super::{
    form::{FormEdit, NewGameForm},
    options::{segment, side_caption, switch},
};
use crate::{
    i18n::{players, say},
    notation::Fen,
    record::Tags,
    rules::Color,
    storage::{OddsChoice, SeatChoice, StartChoice},
    ui::{
        AccessibleName, FIELD_LIMIT, Slot, children, children_from, choices, column, field,
        filling, row, segments, shown_when,
    },
};

/// Beside the button for a FEN.
pub(crate) const OTHER_STARTS: Slot = Slot("other starts");

#[derive(Component)]
pub(super) struct Fold;

pub(super) fn set_up() -> impl Bundle {
    let seats = (
        Node { align_items: AlignItems::Start, ..row(12.0) },
        children![seat(Color::White), seat(Color::Black)],
    );
    (
        Fold,
        column(12.0),
        shown_when(|form: Res<NewGameForm>| form.is_unfolded),
        children![odds(), seats, start()],
    )
}

fn seat(color: Color) -> impl Bundle {
    let named = |what: &str| format!("{} {what}", Tags::PLAYERS[color]);
    let is_here = move |form: Res<NewGameForm>| form.choices.sides[color].seat == SeatChoice::Here;
    let plays_a_person =
        move |form: Res<NewGameForm>| !form.choices.is_computer(!color) && is_here(form);
    let has_aids = move |form: Res<NewGameForm>| !form.choices.variant.has_fog() && is_here(form);
    let occupant = |what, caption: String, choice| {
        let name = AccessibleName(format!("{}: {caption}", players::color(color)));
        (segment(named(what), caption, FormEdit::Seat(color, choice)), name)
    };
    let occupants = children![
        occupant("person", say!("person"), SeatChoice::Here),
        occupant("own screen", say!("own-screen"), SeatChoice::Guest),
        occupant("computer", say!("computer"), SeatChoice::Computer),
    ];
    let aids = children![
        (switch(named("hints"), say!("hints"), FormEdit::Hints(color)), shown_when(plays_a_person)),
        switch(named("coach"), say!("coach"), FormEdit::Coach(color)),
    ];
    (
        filling(column(6.0)),
        children![
            segments(players::color(color), occupants),
            (row(6.0), shown_when(has_aids), aids)
        ],
    )
}

fn start() -> impl Bundle {
    let when = |start| shown_when(move |form: Res<NewGameForm>| form.choices.start == start);
    let number =
        field::<NewGameForm>("Chess960 number", 8, |form| &mut form.choices.chess960_number);
    let fen = field::<NewGameForm>("FEN", FIELD_LIMIT, |form| &mut form.choices.fen);
    let can_shuffle = |form: Res<NewGameForm>| {
        let variant = form.choices.variant;
        !variant.is_standard() && Fen::start(variant, true).board.chess960
    };
    let starts = (
        OTHER_STARTS,
        children![
            switch("From FEN", say!("from-fen"), FormEdit::Start(StartChoice::Fen)),
            (
                switch("Shuffled", say!("chess960"), FormEdit::Start(StartChoice::Chess960)),
                shown_when(can_shuffle)
            )
        ],
    );
    (
        column(8.0),
        children![
            choices(say!("start"), starts),
            (
                row(7.0),
                when(StartChoice::Chess960),
                children![side_caption(say!("chess960-number")), number]
            ),
            (row(7.0), when(StartChoice::Fen), children![side_caption("FEN".into()), fen]),
        ],
    )
}

fn odds() -> impl Bundle {
    let all = [
        ("None", OddsChoice::None),
        ("Pawn", OddsChoice::Pawn),
        ("Knight", OddsChoice::Knight),
        ("Rook", OddsChoice::Rook),
        ("Queen", OddsChoice::Queen),
        ("Adaptive", OddsChoice::Adaptive),
    ];
    let all = all.map(|(name, odds)| {
        segment(
            format!("Odds {name}"),
            say!("odds-choice", odds = odds.key()),
            FormEdit::Odds(odds),
        )
    });
    let giver = |name, giver| {
        switch(name, say!("gives-odds", side = players::color(giver)), FormEdit::Giver(giver))
    };
    (
        column(8.0),
        shown_when(|form: Res<NewGameForm>| form.choices.allows_odds()),
        children![
            segments(say!("odds"), children_from(all)),
            (
                row(7.0),
                shown_when(|form: Res<NewGameForm>| form.choices.odds.handicap().is_some()),
                children![giver("White gives", Color::White), giver("Black gives", Color::Black)],
            ),
        ],
    )
}
