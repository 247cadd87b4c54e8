//! A guest's browser as far as the protocol goes, on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpStream},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::test_app::TestApp;

#[derive(Clone)]
pub struct Phone {
    pub address: String,
    pub secret: String,
    pub key: String,
}

/// What a page hears by polling, until this is dropped. The invitation's end is the string `ended`,
/// and any other end is `null`.
pub struct Updates {
    /// That of the first poll.
    pub status: u16,
    pub latest: Value,
    events: mpsc::Receiver<Value>,
    connection: TcpStream,
}

impl Phone {
    /// `device` stands for the browser's own key.
    pub fn new(link: &str, device: u32) -> Self {
        let (address, secret) = link.trim_start_matches("http://").split_once("/#").unwrap();
        Self { address: address.into(), secret: secret.into(), key: format!("{device:032x}") }
    }

    pub fn request(&self, line: &str, body: &str) -> String {
        let Self { address, secret, key } = self;
        format!(
            "{line} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\nConnection: close\r\n\
             Authorization: Bearer {secret}.{key}\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    fn connect(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// The status, and the whole answer.
    pub fn send(&self, request: &str) -> (u16, String) {
        let mut answer = Vec::new();
        // A server that refuses may hang up on what it has not read.
        let _ = self.connect(request).read_to_end(&mut answer);
        let answer = String::from_utf8_lossy(&answer).into_owned();
        (answer[9..12].parse().unwrap(), answer)
    }

    pub fn post(&self, route: &str, body: &Value) -> (u16, String) {
        self.send(&self.request(&format!("POST {route}"), &body.to_string()))
    }

    pub fn act(&self, snapshot: &Value, action: Value) -> u16 {
        self.post("/act", &json!({ "revision": snapshot["revision"], "deed": action })).0
    }

    /// `seat` is what the first poll asks for.
    pub fn open(&self, seat: &str) -> Updates {
        let connection = self.connect("");
        let mut reader = BufReader::new(connection.try_clone().unwrap());
        let mut answer = self.poll(&mut reader, &format!("seat={seat}"));
        let (status, phone) = (answer.as_ref().unwrap().0, self.clone());
        let (sender, events) = mpsc::channel();
        thread::spawn(move || {
            let mut version = String::new();
            loop {
                match answer {
                    Some((200, snapshot)) => {
                        version = snapshot["version"].as_str().unwrap().into();
                        sender.send(snapshot)?;
                    }
                    Some((204, _)) => {}
                    Some((429, _)) => thread::sleep(Duration::from_millis(100)),
                    Some((410, _)) => return sender.send("ended".into()),
                    _ => return sender.send(Value::Null),
                }
                answer = phone.poll(&mut reader, &format!("seat=none&since={version}"));
            }
        });
        Updates { status, latest: Value::Null, events, connection }
    }

    /// On a connection that is kept open, as a browser's is.
    fn poll(&self, reader: &mut BufReader<TcpStream>, query: &str) -> Option<(u16, Value)> {
        let request = self.request(&format!("GET /poll?{query}"), "");
        reader.get_mut().write_all(request.replace("Connection: close\r\n", "").as_bytes()).ok()?;
        let head =
            Vec::from_iter(reader.lines().map_while(Result::ok).take_while(|it| !it.is_empty()));
        let length =
            head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        reader.read_exact(&mut body).ok()?;
        Some((
            head.first()?.get(9..12)?.parse().ok()?,
            serde_json::from_slice(&body).unwrap_or_default(),
        ))
    }
}

impl Drop for Updates {
    fn drop(&mut self) {
        let _ = self.connection.shutdown(Shutdown::Both);
    }
}

impl Updates {
    /// Takes in what has come, and returns whether anything had.
    pub fn refresh(&mut self) -> bool {
        let arrived = self.events.try_iter().filter(|event| !event.is_null()).last();
        arrived.map(|event| self.latest = event).is_some()
    }

    /// Waits for the next event.
    pub fn next(&mut self) -> &Value {
        self.latest = self.events.recv_timeout(Duration::from_secs(60)).unwrap();
        &self.latest
    }
}

/// The window answers a phone's calls, so it has to run while one is on its way.
impl TestApp {
    /// The answer of a route that must accept `action`.
    pub fn ask(&mut self, phone: &Phone, route: &str, action: Value) -> Value {
        let (status, body) = self.post(phone, route, &action);
        assert_eq!(status, 200, "{action}");
        serde_json::from_str(body.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    #[track_caller]
    pub fn serve<T: Send>(&mut self, call: impl FnOnce() -> T + Send) -> T {
        thread::scope(|scope| {
            let caller = scope.spawn(call);
            while !caller.is_finished() {
                self.update();
                thread::sleep(Duration::from_millis(1));
            }
            caller.join().unwrap()
        })
    }

    /// The status, and the whole answer.
    pub fn call(&mut self, phone: &Phone, request: &str) -> (u16, String) {
        self.serve(|| phone.send(request))
    }

    /// The status and the body.
    pub fn fetch(&mut self, phone: &Phone, route: &str) -> (u16, String) {
        let (status, answer) = self.call(phone, &phone.request(&format!("GET {route}"), ""));
        (status, answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    pub fn post(&mut self, phone: &Phone, route: &str, body: &Value) -> (u16, String) {
        self.serve(|| phone.post(route, body))
    }

    pub fn act(&mut self, phone: &Phone, snapshot: &Value, action: Value) -> u16 {
        self.serve(|| phone.act(snapshot, action))
    }

    pub fn visit(&mut self, phone: &Phone) -> Updates {
        self.serve(|| phone.open("only"))
    }
}
