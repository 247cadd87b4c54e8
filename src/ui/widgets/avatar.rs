//! A disc with a player's initial, in a colour that stays theirs.

use bevy::{color::Color as Paint, prelude::*};
use icondata_lu::LuBot;

use super::{
    child_list::children,
    icon::{icon, square_node},
};
use crate::{
    game::KnownPeople,
    i18n::players,
    record::Seat,
    rules::Color,
    text::initial,
    theme::{BLACK_CHIP, BUTTON, FAINT, PLAYER_PAINTS, ThemeBorder, WHITE_CHIP, font},
    ui::{
        binding::{AddBinding, bind},
        callback::Getter,
        phase::UiPhase,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Avatar>().add_systems(Update, paint_avatars.in_set(UiPhase::Style));
}

#[derive(Component, Clone, Default, PartialEq)]
pub(crate) enum Avatar {
    Named(String),
    Unnamed(Color),
    #[default]
    Computer,
}

impl Avatar {
    pub(crate) fn of(seat: &Seat, color: Color) -> Self {
        if seat.is_voted() {
            Self::Named(players::full_name(seat, color))
        } else if seat.is_person() {
            Self::of_person(&seat.name, color)
        } else {
            Self::Computer
        }
    }

    pub(crate) fn of_person(name: &str, color: Color) -> Self {
        match name.trim() {
            "" => Self::Unnamed(color),
            name => Self::Named(name.into()),
        }
    }

    /// The initial, its colour, and the disc's.
    fn look(&self, people: &KnownPeople) -> (String, Paint, Paint) {
        match *self {
            Self::Named(ref name) => {
                let paint = PLAYER_PAINTS[usize::from(people.color_of(name)) % PLAYER_PAINTS.len()];
                (initial(name), Paint::WHITE, paint)
            }
            Self::Unnamed(Color::White) => {
                (initial(&players::color(Color::White)), BLACK_CHIP, WHITE_CHIP)
            }
            Self::Unnamed(Color::Black) => {
                (initial(&players::color(Color::Black)), WHITE_CHIP, BLACK_CHIP)
            }
            Self::Computer => (String::new(), WHITE_CHIP, FAINT.dark),
        }
    }
}

pub(crate) fn avatar<M>(side: f32, who: impl Getter<Avatar, M>) -> impl Bundle {
    let disc = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::MAX,
        ..square_node(side)
    };
    let initial = (
        Text::default(),
        font(
            if side > 60.0 {
                34.0
            } else if side > 40.0 {
                22.0
            } else if side > 24.0 {
                15.0
            } else {
                12.0
            },
            600,
        ),
        Pickable::IGNORE,
    );
    (
        disc,
        ThemeBorder(BUTTON),
        bind(who),
        Pickable::IGNORE,
        children![initial, icon(LuBot, (0.6 * side).round(), WHITE_CHIP)],
    )
}

fn paint_avatars(
    people: Res<KnownPeople>,
    avatars: Query<(Ref<Avatar>, &Children, &mut BackgroundColor)>,
    mut parts: Query<(&mut Node, Option<(&mut Text, &mut TextColor)>)>,
) {
    for (avatar, children, mut disc) in avatars {
        if !avatar.is_changed() && !people.is_changed() {
            continue;
        }
        let (initial, ink, paint) = avatar.look(&people);
        disc.0 = paint;
        let mut parts = parts.iter_many_mut(children);
        while let Some((mut node, text)) = parts.fetch_next() {
            let is_shown = text.is_some() != initial.is_empty();
            node.display = if is_shown { Display::Flex } else { Display::None };
            if let Some((mut text, mut color)) = text {
                (text.0, color.0) = (initial.clone(), ink);
            }
        }
    }
}
