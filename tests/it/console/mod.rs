//! `refrain serve`, through real sockets on loopback. The pages are tested in `tests/browser`.

mod guards;
mod load;
mod process;
mod review;
mod turns;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::support::Scratch;

const TOKEN: &str = "operator-token-for-tests";
const INGEST_TOKEN: &str = "ingest-token-for-tests";

/// A running server, which is killed when it is dropped.
struct Served {
    child: Child,
    /// What it printed on starting.
    banner: Value,
    agent: ureq::Agent,
}

struct Answer {
    status: u16,
    body: Value,
}

fn serve_command(scratch: &Scratch, args: &[&str]) -> Command {
    let mut command = scratch.command(&["serve", "--port", "0", "--json"]);
    (command.args(args).env("REFRAIN_TOKEN", TOKEN)).env("REFRAIN_INGEST_TOKEN", INGEST_TOKEN);
    command
}

impl Served {
    fn start(scratch: &Scratch) -> Self {
        Self::spawn(&mut serve_command(scratch, &[]))
    }

    fn spawn(command: &mut Command) -> Self {
        let command = command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let config = ureq::Agent::config_builder().http_status_as_error(false);
        Self {
            banner: serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap(),
            agent: config.proxy(None).build().into(),
            child,
        }
    }

    fn url(&self) -> &str {
        self.banner["url"].as_str().unwrap()
    }

    /// A path that does not start with a slash is under `/admin/learning/`.
    fn send(&self, token: &str, method: &str, path: &str, body: &str) -> Answer {
        let base = if path.starts_with('/') {
            ""
        } else {
            "/admin/learning/"
        };
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{base}{path}", self.url()))
            .header("authorization", format!("Bearer {token}"));
        let mut response = self.agent.run(request.body(body).unwrap()).unwrap();
        Answer {
            status: response.status().as_u16(),
            body: serde_json::from_reader(BufReader::new(response.body_mut().as_reader())).unwrap(),
        }
    }

    #[track_caller]
    fn get(&self, path: &str) -> Value {
        self.send(TOKEN, "GET", path, "").ok()
    }

    fn post(&self, path: &str, body: Value) -> Answer {
        self.send(TOKEN, "POST", path, &body.to_string())
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(self.url().trim_start_matches("http://")).unwrap()
    }

    /// The whole response to a request whose headers a client library would not let us choose.
    fn raw(&self, target: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.connect(), String::new());
        let rest = format!("authorization: Bearer {TOKEN}\r\nconnection: close\r\n\r\n");
        write!(stream, "{target} HTTP/1.1\r\n{headers}\r\n{rest}").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Answer {
    #[track_caller]
    fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    /// The cause of a failure that must have had this status.
    #[track_caller]
    fn failed(self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.body);
        assert_eq!(self.body["success"], false);
        self.body["error"].as_str().unwrap().to_owned()
    }
}

/// Waits for something that the server does in the background.
#[track_caller]
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..1200 {
        if let Some(found) = look() {
            return found;
        }
        sleep(Duration::from_millis(50));
    }
    panic!("it never happened");
}
