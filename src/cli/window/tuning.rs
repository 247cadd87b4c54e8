//! Five of Bevy's defaults that suit only a larger game. The parent module says what each gains.

use bevy::{
    app::Inherited, ecs::schedule::SingleThreadedExecutor, image::ImageSampler, prelude::*,
    shader::Shader,
};

/// Bevy inserts these into every kind of node, and each archetype then keeps a list as long as the
/// bundle's id. They get the lowest ids if this comes before any plugin, which takes the heap at
/// launch from 53 to 42 MiB in the build that `cargo run` makes.
pub(super) fn register_node_bundles(world: &mut World) {
    world.register_bundle::<Children>();
    world.register_bundle::<ChildOf>();
    world.register_bundle::<CalculatedClip>();
    world.register_bundle::<ComputedUiTargetCamera>();
    world.register_bundle::<Inherited<ComputedUiTargetCamera>>();
    world.register_bundle::<ComputedUiRenderTargetInfo>();
    world.register_bundle::<Inherited<ComputedUiRenderTargetInfo>>();
}

/// Goes last, as it changes the schedules that there are so far.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, drop_meshes);
    load_sprite_shader(app.world_mut());
    sample_plain_color_once(app.world_mut());

    // Our systems take less time to run than to hand to another thread. A click shows 3 ms sooner.
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Nothing here is a mesh, but Bevy makes one in `PostUpdate`, and would set up 7 MiB of buffers for it.
fn drop_meshes(mut meshes: ResMut<Assets<Mesh>>) {
    for id in Vec::from_iter(meshes.ids()) {
        meshes.remove(id);
    }
}

#[derive(Resource)]
struct SpriteShader {
    _loaded: Handle<Shader>,
}

/// Bevy asks for it only during the first frame, which would then have no board. Asked for
/// now, the board shows 30 ms sooner.
fn load_sprite_shader(world: &mut World) {
    let shader = world.load_asset("embedded://bevy_sprite_render/render/sprite.wgsl");
    world.insert_resource(SpriteShader { _loaded: shader });
}

/// Every square and card is drawn from one white pixel, which needs no smoothing. Without a
/// graphics card, a click shows 2 ms sooner.
fn sample_plain_color_once(world: &mut World) {
    if let Some(mut white) = world.resource_mut::<Assets<Image>>().get_mut(AssetId::default()) {
        white.sampler = ImageSampler::nearest();
    }
}
