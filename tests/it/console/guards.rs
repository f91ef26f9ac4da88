//! Tokens, host names, origins and limits.

use super::{INGEST_TOKEN, Served, TOKEN, serve_command};
use crate::review::{READY, file, history, job};
use crate::support::{Run, Scratch};

const COUNTS: &str = "GET /admin/learning/counts";

fn status(response: &str) -> &str {
    response.split(' ').nth(1).unwrap()
}

#[test]
fn every_route_needs_a_token_and_the_ingest_token_neither_reads_nor_reviews() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let served = Served::start(&scratch);
    let document = served.send("", "GET", "/openapi.json", "").ok();
    let mut guarded = 0;
    for (path, operations) in document["paths"].as_object().unwrap() {
        for method in operations.as_object().unwrap().keys() {
            let path = path.replace("{id}", &id);
            let send = |token| served.send(token, &method.to_uppercase(), &path, "");
            if path == "/health" {
                assert_eq!(send("").ok()["status"], "ok");
                continue;
            }
            send("").failed(401);
            send(&TOKEN[1..]).failed(401);
            if path != "/admin/learning/turns" {
                send(INGEST_TOKEN).failed(403);
                guarded += 1;
            }
        }
    }
    assert!(guarded >= 14, "{guarded}");
    assert_eq!(history(&scratch, &id), ["filed"]);
}

#[test]
fn other_names_and_other_sites_are_refused_even_with_the_token() {
    let scratch = Scratch::new();
    let served = Served::spawn(&mut serve_command(
        &scratch,
        &["--allow-host", "queue.test"],
    ));
    for (headers, expected) in [
        ("host: localhost:80", "200"),
        ("host: [::1]:80", "200"),
        ("host: Queue.test", "200"),
        ("host: localhost:80\r\norigin: http://localhost:80", "200"),
        ("host: 127.0.0.1:80\r\norigin: https://queue.test", "200"),
        ("host: other.test", "403"),
        ("host: localhost.other.test", "403"),
        ("accept: */*", "403"),
        ("host: localhost:80\r\norigin: http://localhost:81", "403"),
        ("host: localhost:80\r\norigin: http://other.test", "403"),
        ("host: localhost:80\r\norigin: null", "403"),
    ] {
        assert_eq!(status(&served.raw(COUNTS, headers)), expected, "{headers}");
    }
}

#[test]
fn pages_and_data_carry_a_strict_policy() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    for target in ["GET /", COUNTS, "GET /nothing"] {
        let response = served.raw(target, "host: localhost");
        assert!(response.contains("content-security-policy: default-src 'none'"));
        assert!(response.contains("x-content-type-options: nosniff"));
        assert!(!response.contains("unsafe-") && !response.contains("access-control-allow"));
    }
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_is_sent() {
    let scratch = Scratch::new();
    let headers = "host: localhost\r\ncontent-length: 1048577";
    let response = Served::start(&scratch).raw("POST /admin/learning/suggest", headers);
    assert_eq!(status(&response), "413");
    assert!(response.contains("1 MiB"), "{response}");
}

#[test]
fn tokens_are_generated_unless_set_and_a_set_one_is_never_printed() {
    let scratch = Scratch::new();
    let plain = Served::spawn(&mut scratch.command(&["serve", "--port", "0", "--json"]));
    assert!(plain.url().starts_with("http://127.0.0.1:"));
    let ask = |name| plain.send(plain.banner[name].as_str().unwrap(), "GET", "counts", "");
    ask("token").ok();
    ask("ingestToken").failed(403);

    let served = Served::start(&scratch);
    assert!(!served.banner.to_string().contains("for-tests"));
    let (_, in_link) = served.banner["link"]
        .as_str()
        .unwrap()
        .split_once("#token=")
        .unwrap();
    served.send(in_link, "GET", "counts", "").ok();
    plain.send(in_link, "GET", "counts", "").failed(401);
}

#[test]
fn unsafe_tokens_stop_the_start() {
    let scratch = Scratch::new();
    for (token, args, cause) in [
        (INGEST_TOKEN, &[][..], "approve its own proposals"),
        ("two words", &[], "REFRAIN_TOKEN: "),
        ("short", &["--allow-host", "queue.test"], "at least 16"),
    ] {
        let run = Run::of(serve_command(&scratch, args).env("REFRAIN_TOKEN", token));
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
