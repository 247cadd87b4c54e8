//! Going on after the graphics card has been reset.

use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        GpuResourceAppExt, RenderApp,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
    },
    sprite_render::{ImageBindGroups, SpriteMeta},
    window::RequestRedraw,
};

use super::graphics::start_driver;

const RECOVERY_TIME: Duration = Duration::from_secs(2);

/// What the graphics driver said, if it has failed. Bevy's handler can keep nothing itself.
pub(super) static RENDER_FAILURE: OnceLock<String> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    // Bevy makes its other buffers afresh, but would keep these two from the lost card.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_gpu_resource::<SpriteMeta>().init_gpu_resource::<ImageBindGroups>();
    }
    app.insert_resource(RenderErrorHandler(recover_or_exit));
    app.add_systems(Update, redraw_while_recovering.run_if(resource_exists::<LastRecovery>));
}

#[derive(Resource)]
struct LastRecovery(Instant);

/// A card that was reset, as after a sleep or a driver's update, is started afresh. Any other failure,
/// or another so soon, would only come again.
fn recover_or_exit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let is_repeated =
        world.get_resource::<LastRecovery>().is_some_and(|it| it.0.elapsed() < RECOVERY_TIME);
    if matches!(error.ty, ErrorType::DeviceLost)
        && !is_repeated
        && let Some(renderer) = start_driver(world)
    {
        world.insert_resource(LastRecovery(Instant::now()));
        return RenderErrorPolicy::Recover(renderer);
    }
    RENDER_FAILURE.get_or_init(|| error.description.clone());
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// Bevy takes several frames to start again, and an idle window has none.
fn redraw_while_recovering(last: Res<LastRecovery>, mut redraw: MessageWriter<RequestRedraw>) {
    if last.0.elapsed() < RECOVERY_TIME {
        redraw.write(RequestRedraw);
    }
}
