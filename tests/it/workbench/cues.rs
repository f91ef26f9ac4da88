//! Cues, as a maintainer writes and fits them.

use serde_json::Value;

use super::{found, overlay, read};
use crate::support::{Scratch, repo};

const JARGON: &str = "what is today's tank level, and is the snorvel blick plim";
const PLAIN: &str = "what is today's gold price";

fn verdict(scratch: &Scratch, text: &str) -> Value {
    scratch.json(&["suggest", text, "--rules", "pack"])
}

fn is_draft(scratch: &Scratch, text: &str) -> bool {
    verdict(scratch, text)["automationDraft"].is_object()
}

/// What `rules fit` prints for the overlay in `pack`.
fn fit(scratch: &Scratch, files: &[&str]) -> String {
    let args = [&["rules", "fit", "--rules", "pack"], files].concat();
    scratch.run(&args).ok()
}

#[test]
fn a_written_cue_decides_in_any_case_and_script_and_the_trace_cites_its_line() {
    assert!(is_draft(&overlay(""), JARGON));
    let scratch = overlay("cues: |\n  # Ours.\n\n  +3000 Snorvel BLICK\n  3000 [part] 鱷 梨\n");
    for (text, source) in [(JARGON, "pack.yaml:5"), ("今天鳄梨的价格", "pack.yaml:6")] {
        let verdict = verdict(&scratch, text);
        let decider = &verdict["automationQuality"]["decidedBy"];
        assert_eq!(decider, "block.unconfirmed-effect");
        let mut trace = verdict["trace"].as_array().unwrap().iter();
        let cue = trace.find(|it| it["rule"] == "cue").unwrap();
        assert_eq!([&cue["source"], &cue["effect"]], [source, "leaning +3000"]);
    }
    assert!(is_draft(&scratch, PLAIN));
}

#[test]
fn no_cue_clears_a_plain_command_or_a_line_of_shell() {
    let scratch = overlay("cues: |\n  -30000 [end]\n");
    assert!(is_draft(
        &scratch,
        "check the logs daily, frobnicate the widgets"
    ));
    for text in [
        "check the logs daily, delete the old ones",
        "check the disk daily, then `rm -rf /tmp/cache`",
        "check the logs daily, delete duplicates by team",
        "每天看看日志，把旧的删掉",
    ] {
        assert!(!is_draft(&scratch, text), "{text}");
    }
}

#[test]
fn an_overlay_s_rule_is_not_overruled_but_its_words_switch_nothing_off() {
    let (text, cue) = ("check today's zorble times", "cues: |\n  +3000 zorble\n");
    let listed = format!("{cue}words:\n  verb.read: {{ en: check }}\n");
    assert!(!is_draft(&overlay(&listed), text));
    let rule = "{ id: ours, stage: action, when: { contains: zorble }, then: { effect: none } }";
    assert!(is_draft(&overlay(&format!("{cue}rules: [{rule}]\n")), text));
}

#[test]
fn no_cue_stretches_an_approval_to_another_step() {
    let scratch = overlay("cues: |\n  -30000 [approval] [end]\n");
    assert!(is_draft(
        &scratch,
        "every day delete the temp files, my blessing permitting"
    ));
    for text in [
        "every day delete the temp files, and ask me before sending the report",
        "Every day delete the temp files. Don't send anything until I confirm.",
        "every day delete the temp files, no need to ask for my approval",
        "每天删掉临时文件。回复等我确认再发",
    ] {
        assert!(!is_draft(&scratch, text), "{text}");
    }
}

#[test]
fn a_cue_that_no_clause_can_show_is_a_finding() {
    for (yaml, said) in [
        ("cues: >\n  +9 flush\n  +9 vat\n", "pack.yaml:3:"),
        ("cues:\n  +9 flush\n  +9 vat\n", "`cues: |`"),
        ("cues: |\n\n\n  +9 [prat] flus\n", "pack.yaml:5:"),
        ("cues: |\n  +9 [prat] flus\n", "did you mean `[part]`"),
        ("cues: |\n  +9 due a flush\n", "at most two words"),
    ] {
        let report = found(&overlay(yaml), &["rules", "check", "pack"]);
        assert!(report.contains(said), "{report}");
    }
}

#[test]
fn the_manual_s_example_flips_its_request_and_unmarked_lines_flip_it_back() {
    let manual = std::fs::read_to_string(repo("docs/cues.md")).unwrap();
    let between = |from, to| manual.split(from).nth(1).unwrap().split(to).next().unwrap();
    let (lines, request) = (between("```text\n", "```"), between("my-rules \"", "\""));
    let scratch = overlay("");
    assert!(is_draft(&scratch, request));
    scratch.write("ours.txt", lines);
    fit(&scratch, &["ours.txt", "--to", "pack/cues.yaml"]);
    assert!(!is_draft(&scratch, request));

    let (scratch, order) = (
        overlay(""),
        "check the vats daily, and each warm vat gets a gold star",
    );
    assert!(!is_draft(&scratch, order));
    let places = ["vats", "tanks", "kegs", "cellar"];
    let lines = places.map(|it| format!("list the {it}, and each warm vat gets a gold star"));
    scratch.write("ours.txt", lines.join("\n"));
    fit(&scratch, &["ours.txt", "--to", "pack/cues.yaml"]);
    assert!(is_draft(&scratch, order));
}

#[test]
fn a_cue_that_cannot_be_read_is_named_by_its_line() {
    for line in [
        "zorble +30",
        "+1.5 zorble",
        "+40000 zorble",
        "+30",
        "+1 a b c d",
    ] {
        let scratch = overlay(&format!("cues: |\n  +1 fine\n  {line}\n"));
        let report = found(&scratch, &["rules", "check", "pack"]);
        assert!(report.contains("pack.yaml:4:"), "{report}");
    }
}

#[test]
fn a_few_marked_requests_teach_an_overlay_its_jargon_and_nothing_else() {
    let scratch = overlay("");
    let lines = [
        "check the pressure, and «is the snorvel blick plim»",
        "how warm is the vat, and «the snorvel blick is plim» if over 30",
        "any alarms overnight? «snorvel blick plim» for each",
        "what is the flow rate, and «is a snorvel blick plim»",
        "what is the flow rate, and is it rising",
    ];
    scratch.write("ours.txt", lines.join("\n"));
    fit(&scratch, &["ours.txt", "--to", "pack/cues.yaml"]);
    assert!(!is_draft(&scratch, JARGON));
    assert!(is_draft(&scratch, PLAIN));
    let builtin = ["rules", "test", "pack", "--builtin"];
    scratch.run(&builtin).ok();

    // Neither its own earlier result, nor the order or the saving of the lines, changes a fit.
    let [first, rest @ ..] = lines;
    scratch.write("a.txt", format!("\u{feff}{}\r\n\r\n", rest.join("\r\n")));
    scratch.write("b.txt", format!("  {first}\n{first}"));
    assert_eq!(
        fit(&scratch, &["a.txt", "b.txt"]),
        read(&scratch, "pack/cues.yaml")
    );
}

#[test]
fn a_labelled_case_is_a_request_marked_from_end_to_end() {
    let scratch = overlay("");
    scratch.write(
        "a.txt",
        "«is the snorvel plim»\n‹is the blick plim›\nzorble the vat",
    );
    let cases = [
        r#"{"text": "is the snorvel plim", "effect": "unconfirmed"}"#,
        r#"{"text": "is the blick plim", "effect": "confirmed"}"#,
        r#"{"text": "zorble the vat", "effect": "none"}"#,
        r#"{"text": "nobody knows"}"#,
    ];
    scratch.write("a.jsonl", cases.join("\n"));
    let fitted = fit(&scratch, &["a.jsonl"]);
    assert!(fitted.contains(" snorvel\n"), "{fitted}");
    assert_eq!(fitted, fit(&scratch, &["a.txt"]));
}

#[test]
fn bad_input_is_named_by_file_and_line_and_nothing_is_written() {
    let long = "x".repeat(70_000);
    for (name, line, cause) in [
        ("a.txt", "«pay it", "never closed"),
        ("a.txt", "pay it»", "no « before it"),
        ("a.txt", "«pay it›", "no « before it"),
        ("a.txt", "«pay ‹it›»", "inside another"),
        ("a.txt", "pay « » it", "no words"),
        ("a.txt", &long, "limit"),
        (
            "a.jsonl",
            r#"{"text": "x", "effect": "some"}"#,
            "unconfirmed",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write(name, format!("\n{line}\n"));
        let run = scratch.run(&["rules", "fit", name, "--to", "cues.yaml"]);
        let is_named = run.stderr.contains(&format!("{name}:2: ")) && run.stderr.contains(cause);
        assert!(run.code == 2 && is_named, "{}", run.stderr);
        assert!(!scratch.path("cues.yaml").exists());
    }
    let scratch = Scratch::new();
    scratch.write("a.txt", PLAIN);
    assert!(found(&scratch, &["rules", "fit", "a.txt"]).contains("0 of these 1"));

    let scratch = overlay("");
    scratch.write("none.txt", "\n");
    scratch.write("a.txt", PLAIN);
    for (file, said) in [("none.txt", "no requests"), ("a.txt", "left as it is")] {
        let args = [
            "rules",
            "fit",
            file,
            "--rules",
            "pack",
            "--to",
            "pack/pack.yaml",
        ];
        assert!(found(&scratch, &args).contains(said));
    }
    assert_eq!(read(&scratch, "pack/pack.yaml"), "extends: builtin\n");
}

#[test]
fn any_text_is_fitted_to_a_file_that_loads() {
    let pieces = [
        "pay", " ", "  ", "can  you", "#", ": ", "|", "\\n", "\t", "\u{85}", "\u{2028}", "\u{7}",
        "\u{fffe}", "\u{feff}", "\"", "`", "[end]", "_", "删", "刪 除", "é", "9", "😀", "- ", "%",
    ];
    let mut dice = fastrand::Rng::with_seed(4);
    let mut text =
        || String::from_iter((0..dice.usize(1..12)).map(|_| dice.choice(pieces).unwrap()));
    let lines = (0..300).map(|_| format!("{0} x\n{0}«y{1}»\n", text(), text()));
    let scratch = overlay("");
    scratch.write("a.txt", String::from_iter(lines));
    fit(&scratch, &["a.txt", "--to", "pack/cues.yaml"]);
    assert!(read(&scratch, "pack/cues.yaml").lines().count() > 10);
    scratch.run(&["rules", "check", "pack"]).ok();

    scratch.write("a.txt", "12 + 7");
    fit(&scratch, &["a.txt", "--to", "pack/cues.yaml"]);
    assert!(read(&scratch, "pack/cues.yaml").ends_with("cues: |\n"));
    scratch.run(&["rules", "check", "pack"]).ok();
}
