//! Starting, describing itself, reloading rules and stopping.

use serde_json::json;

use super::{Served, eventually, serve_command};
use crate::review::READY;
use crate::support::Scratch;

#[test]
fn edited_rules_are_reloaded_and_a_broken_edit_keeps_the_last_good_ones() {
    let scratch = Scratch::new();
    let write = |rest: &str| scratch.write("own/pack.yaml", format!("extends: builtin\n{rest}"));
    write("");
    let served = Served::spawn(&mut serve_command(&scratch, &["--rules", "own"]));
    let decision = || {
        let mut verdict = served.post("suggest", json!({"text": READY})).ok();
        verdict["automationQuality"]["decision"].take()
    };
    assert_eq!(decision(), "ready_draft");

    write("settings:\n  threshold.ready_draft: 100\n");
    eventually(|| (decision() == "needs_review_draft").then_some(()));

    write("settings: [\n");
    let broken = |it: &str| it.contains("pack.yaml:2").then_some(());
    eventually(|| served.get("pack")["error"].as_str().and_then(broken));
    assert_eq!(decision(), "needs_review_draft");

    write("");
    eventually(|| served.get("pack").get("error").is_none().then_some(()));
    assert_eq!(decision(), "ready_draft");
}

#[test]
fn the_openapi_document_defines_every_schema_that_it_names() {
    let scratch = Scratch::new();
    let document = Served::start(&scratch).get("/openapi.json");
    let text = document.to_string();
    for reference in text.split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
    let list = &document["paths"]["/admin/learning/proposals"]["get"];
    assert_eq!(list["parameters"][0]["name"], "status");
    let proposal = &document["components"]["schemas"]["Proposal"];
    assert!(proposal["properties"]["automationDraft"].is_object());
}

#[test]
fn a_port_in_use_is_named() {
    let scratch = Scratch::new();
    let first = Served::start(&scratch);
    let (_, port) = first.url().rsplit_once(':').unwrap();
    let second = scratch.run(&["serve", "--port", port]);
    assert_eq!(second.code, 2);
    let place = format!("cannot listen on 127.0.0.1:{port}");
    assert!(second.stderr.contains(&place), "{}", second.stderr);
}

#[cfg(unix)]
#[test]
fn a_request_under_way_is_finished_before_a_clean_stop() {
    use std::io::{Read, Write};

    let scratch = Scratch::new();
    let mut served = Served::start(&scratch);
    let (mut stream, body) = (served.connect(), json!({"text": READY}).to_string());
    let head = format!(
        "POST /admin/learning/suggest HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue\r\n\
         authorization: Bearer {}\r\ncontent-length: {}\r\n\r\n",
        super::TOKEN,
        body.len()
    );
    stream.write_all(head.as_bytes()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100".len()]).unwrap();

    let stop = format!("kill -TERM {}", served.child.id());
    let mut shell = std::process::Command::new("sh");
    assert!(shell.args(["-c", &stop]).status().unwrap().success());
    eventually(|| std::net::TcpStream::connect(stream.peer_addr().unwrap()).err());
    stream.write_all(body.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    assert!(response.contains("ready_draft"), "{response}");
    assert!(served.child.wait().unwrap().success());
}
