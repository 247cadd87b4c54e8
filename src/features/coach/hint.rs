//! Hints: first the piece, and then its move.

use bevy::prelude::*;

use crate::{
    analysis::Gain,
    board::{AddArrows, Arrow, Figure, ViewedPosition},
    engine::{EnginePosition, SEARCH_STACK, Variation, quick_search},
    game::{View, position_changed},
    i18n::{refusals, say},
    platform::{JobContext, Phase, Worker},
    rules::{Color, Move, PlacedPiece},
    ui::{
        ACTIONS, AddShortcut, AddStatus, AddToSlot, Chord, StatusLine, Topic, UiCommand,
        shown_when, tool,
    },
};

const NODES: u64 = 100_000;
/// In moves. This search does not prove a longer one.
const LONGEST_MATE: i32 = 4;

type HintWorker = Worker<EnginePosition, Option<Variation>>;

pub(super) fn plugin(app: &mut App) {
    let search = |position, job: &JobContext<_>| quick_search(&position, NODES, job.stop_flag());
    app.insert_resource(HintWorker::new(app.world(), "hints", search).with_stack(SEARCH_STACK));
    app.init_resource::<Hint>().add_arrows("hint", arrows).add_remark(Topic::Hint, remark);
    app.add_systems(
        Update,
        (forget_hint.run_if(position_changed), receive_hint).chain().in_set(Phase::Follow),
    );
    app.add_shortcut(250, Chord::HINT, hint());
    app.add_to_slot(ACTIONS, 25, || (tool(hint()), shown_when(anyone_has_hints)));
}

#[derive(Resource, Default)]
pub(crate) struct Hint {
    /// `None` until the search has found it.
    line: Option<Variation>,
    times_asked: u8,
}

impl Hint {
    pub(crate) fn best(&self) -> Option<Move> {
        self.line.as_ref()?.moves.first().copied()
    }

    const fn tells_the_move(&self) -> bool {
        self.times_asked > 1
    }
}

fn anyone_has_hints(game: Res<View>) -> bool {
    game.is_live() && Color::ALL.into_iter().any(|color| game.setup().aids(color).hints)
}

fn hint() -> UiCommand {
    UiCommand::new("Hint", ask_for_hint)
        .icon(icondata_lu::LuLightbulb)
        .caption(|| say!("hint"))
        .help(|| say!("help-hint"))
        .enabled_when(|viewed: ViewedPosition, status: Res<StatusLine>| {
            let game = &viewed.game;
            game.accepts_moves()
                && game.seat_to_move().is_here()
                && game.setup().aids(game.board().turn).hints
                && viewed.is_live()
                && !status.is_asking()
        })
}

fn ask_for_hint(game: Res<View>, mut hint: ResMut<Hint>, mut worker: ResMut<HintWorker>) {
    if hint.times_asked == 0 {
        worker.ask(EnginePosition::at(game.sheet.history()));
    }
    hint.times_asked = hint.times_asked.saturating_add(1);
}

fn forget_hint(mut hint: ResMut<Hint>, mut worker: ResMut<HintWorker>) {
    *hint = Hint::default();
    worker.cancel();
}

fn receive_hint(mut hint: ResMut<Hint>, mut worker: ResMut<HintWorker>) {
    if let Some(found) = worker.answers().pop() {
        hint.line = found;
    }
}

/// The coach's arrows take their place while a move waits.
fn arrows(hint: Res<Hint>, viewed: ViewedPosition) -> Vec<Arrow> {
    let arrow = |best: Move| {
        let to = if hint.tells_the_move() { viewed.board().aim(best) } else { best.from };
        Figure::between(best.from, to).green()
    };
    hint.best()
        .filter(|_| viewed.is_live() && viewed.game.proposed.is_none())
        .map(arrow)
        .into_iter()
        .collect()
}

fn remark(hint: Res<Hint>, game: Res<View>) -> Option<String> {
    let (best, line) = (hint.best()?, hint.line.as_ref()?);
    Some(if hint.tells_the_move() {
        let advice = refusals::advice(game.board(), best);
        match (line.value.moves_to_mate(), Gain::by(game.board(), &line.moves)) {
            (Some(moves @ 1..=LONGEST_MATE), _) if !game.board().variant.is_standard() => {
                say!("hint-win", advice = advice, moves = moves)
            }
            (Some(moves @ 1..=LONGEST_MATE), _) => {
                say!("hint-mate", advice = advice, moves = moves)
            }
            (_, Some(gain)) => say!(
                "hint-gain",
                advice = advice,
                victim = refusals::placed_piece(gain.victim),
                price = gain.price.map_or("none", |kind| kind.key())
            ),
            _ => advice,
        }
    } else if best.is_drop() {
        say!("hint-drop", square = best.to.to_string())
    } else {
        say!(
            "hint-piece",
            man = refusals::placed_piece(PlacedPiece { kind: best.kind, square: best.from })
        )
    })
}
