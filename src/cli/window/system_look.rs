//! Asks the system whether it is dark or light. Bevy reports only a change, and none on Linux.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowTheme},
    winit::{WINIT_WINDOWS, converters::convert_winit_theme},
};

use crate::platform::WakingChannel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_winit.run_if(on_message::<WindowCreated>));
    #[cfg(target_os = "linux")]
    {
        let report = app.world().resource::<WakingChannel<WindowTheme>>().sender();
        // Without a portal, or a thread to wait for it, the look stays as it is.
        let _ =
            std::thread::Builder::new().name("system look".into()).spawn(|| follow_portal(report));
    }
}

fn ask_winit(_main_thread: NonSendMarker, channel: Res<WakingChannel<WindowTheme>>) {
    WINIT_WINDOWS.with_borrow(|all| {
        let themes = all.windows.values().filter_map(|window| window.theme());
        themes.map(convert_winit_theme).for_each(channel.sender());
    });
}

#[cfg(target_os = "linux")]
fn follow_portal(report: impl Fn(WindowTheme)) -> zbus::Result<()> {
    use zbus::{
        blocking::{Connection, Proxy},
        zvariant::OwnedValue,
    };

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    /// GNOME's light look is "no preference", so all but this is taken as light.
    const DARK: u32 = 1;
    let report = |scheme: OwnedValue| -> zbus::Result<()> {
        report(if scheme.downcast_ref::<u32>()? == DARK {
            WindowTheme::Dark
        } else {
            WindowTheme::Light
        });
        Ok(())
    };

    let portal = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    report(portal.call("Read", &SETTING)?)?;
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        report(scheme)?;
    }
    Ok(())
}
