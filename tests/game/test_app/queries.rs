//! What a player would see, read from the entities.

use offhand::{
    AvailableMove, Board, Color, PieceKind, Position, Selected,
    bevy::{
        color::Color as Paint,
        ecs::query::{QueryData, QueryFilter, ROQueryItem},
        input_focus::InputFocus,
        prelude::*,
        text::EditableText,
        ui::InteractionDisabled,
    },
};

use super::TestApp;

fn square(name: &str) -> Position {
    Position::from_name(name).unwrap()
}

impl TestApp {
    pub fn each<D: QueryData, F: QueryFilter, T>(
        &self,
        pick: impl FnMut(ROQueryItem<D>) -> Option<T>,
    ) -> Vec<T> {
        let world = self.bevy.world();
        world
            .try_query_filtered::<D, F>()
            .map_or(Vec::new(), |mut query| query.iter(world).filter_map(pick).collect())
    }

    fn get<C: Component>(&self, entity: Entity) -> Option<&C> {
        self.bevy.world().get(entity)
    }

    /// The piece entities, as the first field of a FEN.
    pub fn placement(&self) -> String {
        let mut grid = [[b'1'; 8]; 8];
        self.each::<(&Position, &Color, &PieceKind), (), ()>(|(square, &color, &kind)| {
            let cell = &mut grid[7 - usize::from(square.rank())][usize::from(square.file())];
            assert_eq!(*cell, b'1', "two pieces stand on {square}");
            *cell = if color == Color::White { b"PNBRQK" } else { b"pnbrqk" }[kind as usize];
            None
        });
        let spelt_out = String::from_utf8(grid.join(&b'/')).unwrap();
        (2..=8).rev().fold(spelt_out, |text, gap| text.replace(&"1".repeat(gap), &gap.to_string()))
    }

    pub fn is_looking_back(&self) -> bool {
        self.is_enabled("Forward") || self.shows("Back to the game")
    }

    /// The pieces on show are then only some of the game's.
    pub fn has_fog(&self) -> bool {
        format!("{:?}", self.game().board()).contains("FogOfWar")
    }

    /// The moves played from the standard start, in SAN.
    pub fn moves(&self) -> String {
        let mut board = Board::default();
        let sans = self.game().moves().map(|made| {
            let san = board.san(made);
            board = board.play(made).unwrap();
            san
        });
        sans.collect::<Vec<_>>().join(" ")
    }

    /// Empty if the game has no such tag.
    pub fn tag(&self, name: &str) -> String {
        let (pgn, start) = (self.game().pgn(), format!("[{name} \""));
        let value = pgn.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]"));
        value.unwrap_or_default().into()
    }

    pub fn players(&self) -> [String; 2] {
        ["White", "Black"].map(|color| self.tag(color))
    }

    pub fn fen(&self) -> String {
        self.game().board().fen()
    }

    pub fn selected(&self) -> Option<String> {
        self.each::<&Position, With<Selected>, _>(|square| Some(square.to_string())).pop()
    }

    /// The squares of the markers, with an `x` before each capture.
    pub fn available(&self) -> Vec<String> {
        let mut squares = self.each::<(&Position, &AvailableMove), (), _>(|(square, marker)| {
            Some(format!("{}{square}", if marker.is_capture() { "x" } else { "" }))
        });
        squares.sort();
        squares
    }

    pub fn piece(&self, name: &str) -> Entity {
        self.each::<(Entity, &Position), With<PieceKind>, _>(|(piece, &at)| {
            (at == square(name)).then_some(piece)
        })[0]
    }

    fn square_entity(&self, name: &str) -> Entity {
        let on_square = |(entity, &at): (Entity, &Position)| (at == square(name)).then_some(entity);
        self.each::<(Entity, &Position), (With<Color>, Without<PieceKind>), _>(on_square)[0]
    }

    pub fn sprite(&self, entity: Entity) -> &Sprite {
        self.get(entity).unwrap()
    }

    pub fn paint(&self, square: &str) -> Paint {
        self.sprite(self.square_entity(square)).color
    }

    /// A square's colour as CSS writes it.
    pub fn hex(&self, square: &str) -> String {
        self.paint(square).to_srgba().to_hex()
    }

    pub fn square_side(&self) -> f32 {
        self.sprite(self.square_entity("a1")).custom_size.unwrap().x
    }

    pub fn window_size(&self) -> Vec2 {
        self.get::<Window>(self.window).unwrap().size()
    }

    /// Where a sprite is drawn, in window coordinates.
    pub fn drawn_at(&self, entity: Entity) -> Vec2 {
        self.get::<Transform>(entity).unwrap().translation.xy() * Vec2::new(1.0, -1.0)
            + self.window_size() / 2.0
    }

    pub fn centre(&self, square: &str) -> Vec2 {
        self.drawn_at(self.square_entity(square))
    }

    pub fn is_white_below(&self) -> bool {
        self.centre("e1").y > self.centre("e8").y
    }

    pub fn is_displayed(&self, entity: Entity) -> bool {
        let mut lineage =
            std::iter::successors(Some(entity), |&child| self.get(child).map(ChildOf::parent));
        lineage.all(|entity| {
            self.get::<Node>(entity).is_none_or(|node| node.display != Display::None)
                && self.get(entity) != Some(&Visibility::Hidden)
        })
    }

    /// The visible entity of that name; one in a dialog comes before one in the panel.
    pub fn find(&self, wanted: &str) -> Option<Entity> {
        let named = self.each::<(Entity, &Name), (), _>(|(entity, name)| {
            (name.as_str() == wanted).then_some(entity)
        });
        let height = |&entity: &Entity| {
            self.get::<bevy::ui::ComputedStackIndex>(entity).map(|index| index.0)
        };
        named.into_iter().filter(|&entity| self.is_displayed(entity)).max_by_key(height)
    }

    pub fn shows(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The names on show that start so, sorted.
    pub fn names(&self, start: &str) -> Vec<String> {
        let mut names = self.each::<(Entity, &Name), (), _>(|(entity, name)| {
            (name.starts_with(start) && self.is_displayed(entity)).then(|| name.to_string())
        });
        names.sort();
        names
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        self.find(name).is_some_and(|button| self.get::<InteractionDisabled>(button).is_none())
    }

    /// What a label, a button or a field says; nothing if it is not on show.
    pub fn text(&self, name: &str) -> String {
        let Some(entity) = self.find(name) else { return String::new() };
        if let Some(field) = self.get::<EditableText>(entity) {
            return field.value().to_string();
        }
        let children = self.get::<Children>(entity).into_iter().flatten().copied();
        [entity].into_iter().chain(children).find_map(|it| self.get::<Text>(it)).unwrap().0.clone()
    }

    pub fn status(&self) -> String {
        format!("{}: {}", self.text("Headline"), self.text("Detail"))
    }

    /// The near player's, then the far player's.
    pub fn both(&self, part: &str) -> [String; 2] {
        ["Near", "Far"].map(|seat| self.text(&format!("{seat} {part}")))
    }

    pub fn background(&self, name: &str) -> Paint {
        self.get::<BackgroundColor>(self.find(name).unwrap()).unwrap().0
    }

    pub fn background_hex(&self, name: &str) -> String {
        self.background(name).to_srgba().to_hex()
    }

    pub fn focused(&self) -> Option<String> {
        self.bevy
            .world()
            .resource::<InputFocus>()
            .get()
            .and_then(|entity| self.get::<Name>(entity))
            .map(Name::to_string)
    }

    pub fn rect(&self, name: &str) -> Rect {
        self.rect_of(self.find(name).unwrap())
    }

    pub fn rect_of(&self, entity: Entity) -> Rect {
        let scale_factor = self.get::<Window>(self.window).unwrap().scale_factor();
        let centre = self.get::<UiGlobalTransform>(entity).unwrap().translation;
        Rect::from_center_size(
            centre / scale_factor,
            self.get::<ComputedNode>(entity).unwrap().size / scale_factor,
        )
    }
}
