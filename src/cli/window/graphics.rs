//! Finds a graphics driver: the system's modern one, or else OpenGL.

use std::{path::Path, sync::Arc, thread};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    text::FontCx,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, Limits,
    MemoryHints, PowerPreference, RequestAdapterOptions,
};

/// Stands in for Bevy's `RenderPlugin`, which does not give OpenGL the display that it needs.
pub(super) struct GraphicsPlugin;

/// Absent if no driver would start.
#[derive(Resource)]
pub(super) struct HasDriver;

impl Plugin for GraphicsPlugin {
    /// Bevy's text comes later and waits for the list of the system's fonts, so that is made meanwhile.
    fn build(&self, app: &mut App) {
        let fonts = thread::Builder::new().name("fonts".into()).spawn(FontCx::default);
        Self::add_renderer(app);
        if let Some(fonts) = fonts.ok().and_then(|listing| listing.join().ok()) {
            app.insert_resource(fonts);
        }
    }
}

impl GraphicsPlugin {
    fn add_renderer(app: &mut App) {
        let started = start_driver(app.world());
        if started.is_some() {
            app.insert_resource(HasDriver);
        }
        let render_creation =
            started.unwrap_or_else(|| WgpuSettings { backends: None, ..default() }.into());
        // The first frame is then whole, and a click is drawn in the frame that takes it.
        app.add_plugins(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation,
            ..default()
        });
    }
}

pub(super) fn start_driver(world: &World) -> Option<RenderCreation> {
    let mut modern =
        find(Backends::PRIMARY, InstanceDescriptor::new_without_display_handle_from_env());
    let open_gl = || {
        let display = world.get_resource::<DisplayHandleWrapper>()?.0.clone();
        find(Backends::GL, InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)))
    };
    // An old card may have only OpenGL, beside a Vulkan that draws with the processor.
    if modern.as_ref().is_some_and(is_software) && Path::new("/dev/dri").exists() {
        modern = open_gl().filter(|found| !is_software(found)).or(modern);
    }
    modern.and_then(start).or_else(|| open_gl().and_then(start))
}

/// The descriptor leaves out what `WGPU_BACKEND` rules out.
fn find(wanted: Backends, descriptor: InstanceDescriptor) -> Option<(Instance, Adapter)> {
    let backends = wanted & descriptor.backends;
    let instance = Instance::new(InstanceDescriptor { backends, ..descriptor });
    let request = |power_preference| {
        block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }))
            .ok()
    };
    // The system lists first the card that drives the screen. Another may be asleep, or unable to present.
    let first = request(PowerPreference::from_env().unwrap_or(PowerPreference::None))?;
    let adapter = match first.get_info().device_type {
        DeviceType::Cpu => request(PowerPreference::LowPower)?,
        _ => first,
    };
    Some((instance, adapter))
}

fn is_software((_, adapter): &(Instance, Adapter)) -> bool {
    adapter.get_info().device_type == DeviceType::Cpu
}

fn start((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    // A board needs no more than any driver has, and an old one refuses to be asked for more.
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let wanted =
        DeviceDescriptor { required_limits, memory_hints: MemoryHints::MemoryUsage, ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
