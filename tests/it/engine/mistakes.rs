use refrain::rules::{Pack, Source};

use super::overlay;
use crate::support::{Scratch, repo};

fn report(yaml: &str) -> String {
    let scratch = Scratch::new();
    let error = overlay(&scratch, yaml).unwrap_err().to_string();
    error.replace(&format!("{}/", scratch.path("pack").display()), "")
}

#[test]
fn every_mistake_is_reported_at_once() {
    insta::assert_snapshot!(report(
        r#"stage: gate
settings:
  weight.safty: 30
words:
  pets: { en: "cat, dog", zn: 猫 }
rules:
  - id: mine.typos
    descripton: Several slips in one rule.
    when:
      words: pet
      fact: langauge = en
    then: blok
    message: "Found {mached}."
  - id: mine.regex
    when: { matches: '(unclosed' }
    then: { dimension: safty, score: 20 }
  - id: mine.regex
    then: warn
  - id: mine.script
    then:
      dimension: safety
      adjust: |
        let a = 1.0;
        a + languag
  - id: mine.function
    when: { script: 'sleep(5); true' }
    then: block
"#
    ));
}

#[test]
fn broken_yaml_is_reported_with_its_line() {
    insta::assert_snapshot!(report("stage: gate\nrules:\n  - id: a\n   then: block\n"));
}

#[test]
fn a_value_of_the_wrong_shape_is_reported_with_its_line() {
    insta::assert_snapshot!(report("settings:\n  weight.safety: heavy\n"));
}

#[test]
fn the_embedded_pack_is_the_rules_folder_and_all_of_it_compiles() {
    // Loading the folder also compiles each regular expression, which the embedded copy defers.
    let folder = Pack::load(repo("rules")).unwrap();
    assert_eq!(folder.digest(), Pack::builtin().unwrap().digest());
    let files = walkdir::WalkDir::new(repo("rules")).into_iter().flatten();
    let embedded = Source::embedded_files();
    assert_eq!(
        embedded.len(),
        files.filter(|it| it.file_type().is_file()).count()
    );
    for (path, text) in embedded {
        assert_eq!(
            std::fs::read_to_string(repo("rules").join(path)).unwrap(),
            text
        );
    }
    assert!(!folder.source().is_overlay() && Source::builtin().folder().is_none());
}
