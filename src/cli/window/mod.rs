//! Opening the window, or saying plainly why it cannot open.
//!
//! A few of Bevy's parts are replaced. Each was switched off in turn in one release build, under
//! Xvfb with software Vulkan; launches are the median of 31, and clicks of 48.
//!
//! | Part | Without it |
//! | --- | --- |
//! | Drawing straight into the window | A launch takes 1.62 times as long, a click 1.28, and memory is 1.09 times |
//! | One thread for the systems | A click takes 1.14 times as long, and a launch 1.04 |
//! | Asking early for the sprite shader | A launch takes 1.10 times as long |
//! | Not smoothing the one white pixel | A click takes about 2 ms longer |
//! | Dropping Bevy's meshes | Memory is 1.04 times |
//! | `graphics.rs` | OpenGL does not start |

mod exits;
mod failure;
#[cfg(all(unix, not(target_os = "macos")))]
mod fonts;
mod frame;
mod graphics;
mod recovery;
mod size;
mod system_look;
mod tuning;

use std::{
    env,
    panic::{self, AssertUnwindSafe},
    path::Path,
    time::Duration,
};

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    core_pipeline::CorePipelinePlugin,
    ecs::system::NonSendMarker,
    log::LogPlugin,
    material::descriptor::PipelineDescriptor,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        pipelined_rendering::PipelinedRenderingPlugin, render_resource::PipelineCache,
    },
    text::FontCx,
    window::{PresentMode, WindowCreated},
    winit::{
        DisplayHandleWrapper, EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings,
    },
};

use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use self::{
    frame::FramePlugin,
    graphics::{GraphicsPlugin, HasDriver},
};
use super::{arguments::WindowArguments, error::CliError};
use crate::{
    board::window_icon,
    i18n::{Localize, say},
    platform::Waker,
    plugin::OffhandPlugin,
    storage::{Import, SMALLEST_WINDOW},
    text::display_path,
};

pub(super) fn open(arguments: &WindowArguments) -> Result<(), CliError> {
    let is_from_launcher = failure::is_from_launcher();
    let ran = panic::catch_unwind(|| run(arguments, is_from_launcher));
    let ran = ran.unwrap_or_else(|_| Err(CliError::Message(say!("crashed"))));
    match &ran {
        Err(CliError::Status(_)) | Ok(()) => {}
        Err(cause) if is_from_launcher => failure::show_in_dialog(&cause.to_string()),
        Err(_) => {}
    }
    ran
}

fn run(arguments: &WindowArguments, is_from_launcher: bool) -> Result<(), CliError> {
    let game = OffhandPlugin::from_arguments(arguments)?;
    // With no terminal, the window itself says what is wrong with a file.
    if let Some(path) = game.file.as_ref().filter(|_| !is_from_launcher) {
        check_opens(path).map_err(CliError::Message)?;
    }
    let mut app = start_engine().map_err(CliError::Message)?;

    let idle = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: idle, unfocused_mode: idle });
    app.add_plugins(game);
    app.add_plugins((size::plugin, exits::plugin, recovery::plugin, system_look::plugin));
    if is_on_wayland(app.world()) {
        present_without_waiting(app.world_mut());
    } else {
        // A Wayland compositor keeps a window within the screen itself, and rounds a monitor's scale.
        app.add_plugins(size::fit_to_monitor_once);
    }
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));

    draw_until_shaders_load(&mut app);
    app.add_plugins(tuning::plugin);

    match app.run() {
        _ if let Some(cause) = recovery::RENDER_FAILURE.get() => {
            Err(CliError::Message(say!("render-failed", cause = cause.as_str())))
        }
        AppExit::Success => Ok(()),
        AppExit::Error(status) => Err(CliError::Status(status.get())),
    }
}

fn is_on_wayland(world: &World) -> bool {
    let display =
        world.get_resource::<DisplayHandleWrapper>().and_then(|it| it.0.display_handle().ok());
    display.is_some_and(|display| matches!(display.as_raw(), RawDisplayHandle::Wayland(_)))
}

/// Wayland gives a hidden window no turn to draw, and waiting for one would stop the clocks and the
/// guests too. Its compositors never tear.
fn present_without_waiting(world: &mut World) {
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.present_mode = PresentMode::Mailbox;
    }
}

/// A file that is bad as a whole is an error here. One of many games is left to the window.
fn check_opens(path: &Path) -> Result<(), String> {
    // A pipe can be read only once.
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Ok(());
    }
    let mut has_several = false;
    let read = Import::from_file(path, &mut |_| {
        has_several = true;
        false
    });
    match read {
        Err(cause) if !has_several => {
            Err(say!("file-trouble", name = display_path(path), cause = cause.localized()))
        }
        _ => Ok(()),
    }
}

/// Bevy panics for want of a display, and winit allows no dry run, so that is caught.
fn start_engine() -> Result<App, String> {
    let [min_width, min_height] = SMALLEST_WINDOW.map(|side| side as f32);
    let window = Window {
        title: "Offhand".into(),
        name: Some("offhand".into()),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        ..default()
    };
    let mut plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .add_before::<RenderPlugin>(GraphicsPlugin)
        .disable::<RenderPlugin>()
        .add_before::<CorePipelinePlugin>(FramePlugin)
        .disable::<CorePipelinePlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PanicHandlerPlugin>();
    let is_debugging = env::var_os("RUST_LOG").is_some();
    if !is_debugging {
        plugins = plugins.disable::<LogPlugin>();
    }

    let mut app = App::new();
    tuning::register_node_bundles(app.world_mut());
    let usual_hook = panic::take_hook();
    if !is_debugging {
        panic::set_hook(Box::new(|_| {}));
    }

    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    match started {
        Ok(()) if app.world().contains_resource::<HasDriver>() => Ok(app),
        Ok(()) => Err(no_driver()),
        Err(_)
            if app.world().contains_resource::<HasDriver>()
                && !app.world().contains_resource::<FontCx>() =>
        {
            #[cfg(all(unix, not(target_os = "macos")))]
            let _ = fonts::restart_with_own_font();
            Err(say!("no-fonts"))
        }
        Err(_) if app.world().contains_resource::<EventLoopProxyWrapper>() => Err(no_driver()),
        Err(_) => Err(say!("no-display")),
    }
}

fn no_driver() -> String {
    if cfg!(target_os = "linux") { say!("no-driver-on-linux") } else { say!("no-driver") }
}

/// Shaders load on another thread, and a loop that slept meanwhile would leave the window blank.
fn draw_until_shaders_load(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let wake_if_waiting = move |pipelines: Res<PipelineCache>| {
        // Without compute shaders, Bevy queues a compute pipeline that waits for ever.
        let draws = |id| {
            pipelines.pipelines().nth(id).is_some_and(|pipeline| {
                matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            })
        };
        if pipelines.waiting_pipelines().any(draws) {
            waker.wake();
        }
    };
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, wake_if_waiting.in_set(RenderSystems::Cleanup));
    }
}

/// winit's windows live on the main thread. On Wayland the icon comes from the desktop entry.
fn set_icon(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(window_icon()))
    });
}
