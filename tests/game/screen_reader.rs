//! The real window, heard and worked through AT-SPI alone, on a bus of its own.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::{Arc, Mutex},
    thread,
};

use bevy::tasks::{block_on, futures_lite::StreamExt};
use serde::Serialize;
use zbus::{
    Connection, MessageStream,
    connection::Builder,
    zvariant::{DynamicDeserialize, DynamicType, OwnedObjectPath, OwnedValue, Value},
};

use crate::real_window::{Running, VirtualDisplay, eventually, saved};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
// AT-SPI's numbers for roles.
const DIALOG: u32 = 16;
const BUTTON: u32 = 43;
const CELL: u32 = 56;
const TOGGLE: u32 = 62;

/// A name on the bus, and a path there.
type Object = (String, OwnedObjectPath);

fn object(name: &str, path: &str) -> Object {
    (name.into(), path.try_into().unwrap())
}

fn connect(address: &str) -> Connection {
    block_on(Builder::address(address).unwrap().build()).unwrap()
}

/// `None` if the object has gone.
fn call<T: for<'a> DynamicDeserialize<'a>>(
    bus: &Connection,
    (name, path): &Object,
    (interface, method): (&str, &str),
    body: &(impl Serialize + DynamicType),
) -> Option<T> {
    let reply = block_on(bus.call_method(Some(name.as_str()), path, Some(interface), method, body));
    Some(reply.ok()?.body().deserialize().unwrap())
}

struct Reader {
    bus: Connection,
    heard: Arc<Mutex<String>>,
}

impl Reader {
    fn start(session_address: &str) -> Self {
        let (session, launcher) =
            (connect(session_address), object("org.a11y.Bus", "/org/a11y/bus"));
        // This is the only switch that Orca sets.
        let on = ("org.a11y.Status", "IsEnabled", Value::from(true));
        call::<()>(&session, &launcher, (PROPERTIES, "Set"), &on).unwrap();
        let address: String =
            call(&session, &launcher, ("org.a11y.Bus", "GetAddress"), &()).unwrap();
        let (bus, heard) = (connect(&address), Arc::new(Mutex::new(String::new())));

        let rule = "type='signal',member='Announcement'";
        let mut announcements = block_on(MessageStream::for_match_rule(rule, &bus, None)).unwrap();
        let ear = heard.clone();
        thread::spawn(move || {
            while let Some(Ok(signal)) = block_on(announcements.next()) {
                let body = signal.body();
                let fields: zbus::zvariant::Structure = body.deserialize().unwrap();
                let words: String = fields.fields()[3].downcast_ref().unwrap();
                *ear.lock().unwrap() += &(words + "\n");
            }
        });
        Self { bus, heard }
    }

    /// Everything on the desktop, with its role and its name.
    fn explore(&self) -> Vec<(Object, u32, String)> {
        let mut waiting =
            vec![object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")];
        let mut found = Vec::new();
        while let Some(part) = waiting.pop() {
            let children = call::<Vec<Object>>(&self.bus, &part, (ACCESSIBLE, "GetChildren"), &());
            waiting.extend(children.unwrap_or_default());
            let role = call(&self.bus, &part, (ACCESSIBLE, "GetRole"), &());
            let name =
                call::<OwnedValue>(&self.bus, &part, (PROPERTIES, "Get"), &(ACCESSIBLE, "Name"));
            if let Some((role, name)) = role.zip(name) {
                found.push((part, role, name.try_into().unwrap()));
            }
        }
        found
    }

    #[track_caller]
    fn find(&self, role: u32, name: &str) -> Object {
        let mut wanted = None;
        eventually(|| {
            wanted = self.explore().into_iter().find(|part| (part.1, &*part.2) == (role, name));
            wanted.is_some()
        });
        wanted.unwrap().0
    }

    #[track_caller]
    fn click(&self, role: u32, name: &str) {
        let part = self.find(role, name);
        assert_eq!(call(&self.bus, &part, ("org.a11y.atspi.Action", "DoAction"), &0), Some(true));
    }

    fn every_button_has_a_name(&self) -> bool {
        let parts = self.explore();
        parts
            .iter()
            .filter(|part| [BUTTON, TOGGLE].contains(&part.1))
            .all(|part| !part.2.is_empty())
    }

    #[track_caller]
    fn hears(&self, words: &str) {
        eventually(|| self.heard.lock().unwrap().contains(words));
    }
}

#[test]
#[ignore = "needs Xvfb, a graphics driver, dbus-daemon and at-spi2-core"]
fn a_game_is_played_to_mate_without_eyes() {
    let (screen, home) = (VirtualDisplay::new(), tempfile::tempdir().unwrap());
    let mut session = Command::new("dbus-daemon");
    session.args(["--session", "--nofork", "--print-address"]).env_clear();
    session.env("PATH", "/usr/bin:/bin").env("GSETTINGS_BACKEND", "memory");
    session.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
    let mut session =
        Running(session.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut output = BufReader::new(session.0.stdout.take().unwrap()).lines();
    let address = output.next().unwrap().unwrap();

    let reader = Reader::start(&address);
    let mut program = screen.offhand(home.path());
    let _program = Running(program.env("DBUS_SESSION_BUS_ADDRESS", &address).spawn().unwrap());

    reader.click(CELL, "f1, white bishop");
    reader.hears("It has no move.");
    assert_eq!(reader.explore().iter().filter(|part| part.1 == CELL).count(), 64);
    assert!(reader.every_button_has_a_name());
    reader.click(CELL, "c4, empty");
    reader.hears("The way is blocked by the pawn on e2.");

    for (from, to, spoken) in [
        ("e2, white pawn", "e4, empty", "White: pawn from e2 to e4."),
        ("e7, black pawn", "e5, empty", "Black: pawn from e7 to e5."),
        ("d1, white queen", "h5, empty", "White: queen from d1 to h5."),
        ("e8, black king", "e7, empty", "Black: king from e8 to e7."),
        ("h5, white queen", "e5, black pawn", "White: queen from h5 takes pawn on e5."),
    ] {
        reader.click(CELL, from);
        reader.click(CELL, &format!("{to}, possible move"));
        reader.hears(spoken);
    }
    reader.hears("White wins\nCheckmate");
    eventually(|| saved(home.path()).contains("3. Qxe5#"));

    reader.click(BUTTON, "Settings");
    reader.find(DIALOG, "Settings");
    reader.click(BUTTON, "Done");
    reader.find(CELL, "e5, white queen");

    reader.click(BUTTON, "Review");
    reader.click(BUTTON, "Next mistake");
    reader.click(BUTTON, "Find better");
    reader.click(BUTTON, "Answer");
    reader.hears("was better.");
    for (opener, role, choice) in
        [("New game", BUTTON, "Play"), ("Learn", TOGGLE, "Rook, 0 of 3 stars")]
    {
        reader.click(BUTTON, opener);
        reader.find(role, choice);
        assert!(reader.every_button_has_a_name());
        reader.click(role, choice);
    }
    reader.hears("Stars: e7.");
    reader.click(CELL, "e2, white rook");
    reader.click(CELL, "e7, star, possible move");
    reader.hears("Nobody could do it faster.");
}
