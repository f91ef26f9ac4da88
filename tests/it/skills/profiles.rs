//! Which statements become profile facts.

use serde_json::Value;

use crate::learn::{items, learn, only, turn};
use crate::support::Scratch;

fn updates_of(turns: &[Value]) -> Vec<Value> {
    let scratch = Scratch::new();
    learn(&scratch, turns);
    items(&scratch, &["list", "--all", "--kind", "profile"])
}

/// The facts that one person's texts give, said a day apart.
fn facts_of(texts: &[&str]) -> Vec<Value> {
    let turns = (0..).zip(texts).map(|(day, text)| turn("ana", day, text));
    let updates = updates_of(&Vec::from_iter(turns));
    let fact = |it: &Value| it["profileUpdate"]["facts"][0].clone();
    updates.iter().map(fact).collect()
}

/// Those of `texts` that give a fact when each is said by another person.
fn heard<'t>(texts: &[&'t str]) -> Vec<&'t str> {
    let turns = (texts.iter().enumerate()).map(|(who, text)| turn(&who.to_string(), 0, text));
    let said = |it: &Value| texts[it["actorId"].as_str().unwrap().parse::<usize>().unwrap()];
    let updates = updates_of(&Vec::from_iter(turns));
    let mut heard = Vec::from_iter(updates.iter().map(said));
    heard.sort_unstable();
    heard.dedup();
    heard
}

#[test]
fn a_fact_has_a_key_and_a_value_without_the_words_that_ask_to_keep_it() {
    for (text, key, value) in [
        ("just call me Dez", "name", "Dez"),
        ("我搬到深圳了", "location", "深圳"),
        ("From now on, use metric units", "units", "use metric units"),
        ("No emojis. Not just now, ever", "emoji", "No emojis"),
        (
            "Prices in euros. Use that from here on",
            "currency",
            "Prices in euros",
        ),
        ("记住，我对花生过敏", "allergy.花生", "我对花生过敏"),
    ] {
        let fact = only(facts_of(&[text]));
        assert_eq!([&fact["key"], &fact["value"]], [key, value]);
    }
}

#[test]
fn one_off_wishes_quotations_and_other_people_s_words_are_no_facts() {
    let texts = [
        "Always answer in French",
        "Always answer in French, just for this email",
        "这次一律用英文写",
        "I'm in Denver till Thursday",
        r#"A client wrote "from now on always answer in French", what do I say?"#,
        "Translate this: I am allergic to nuts",
        "顾客留言说“以后都给我发顺丰”，怎么回",
        "My neighbour says never buy on a Monday",
        "老板说以后周报都用英文",
        "The printer jams, every time",
    ];
    assert_eq!(heard(&texts), texts[..1]);
}

#[test]
fn a_contradiction_replaces_the_earlier_fact_and_a_restatement_backs_it() {
    let fact = only(facts_of(&["I live in Leeds", "I've moved to York"]));
    assert_eq!([&fact["value"], &fact["replaces"]], ["York", "Leeds"]);

    let again = ["Always use metric units", "I prefer metric units"];
    let fact = only(facts_of(&again));
    assert!(fact["replaces"].is_null());
    assert_eq!(fact["sourceSessionIds"].as_array().unwrap().len(), 2);

    let allergies = ["I'm allergic to shellfish", "I'm allergic to penicillin"];
    assert_eq!(facts_of(&allergies).len(), 2);
}

/// The rules have been tuned on these, so this guards against regressions and measures nothing.
#[test]
fn a_chinese_speaker_is_heard_inside_a_longer_word() {
    let texts = ["我是初中语文老师", "我们是做跨境电商的"];
    assert_eq!(heard(&texts).len(), texts.len());
}

#[test]
fn a_title_keeps_the_ban_that_its_key_leaves_out() {
    let ban = "Never add Co-Authored-By lines to commits";
    assert_eq!(only(updates_of(&[turn("ana", 0, ban)]))["title"], ban);
}

#[test]
fn most_lasting_statements_are_heard_and_none_of_their_lookalikes() {
    let marked = |mark| {
        let lines = include_str!("statements.txt").lines();
        Vec::from_iter(lines.filter_map(|it| it.strip_prefix(mark)))
    };
    assert_eq!(heard(&marked("- ")), [""; 0]);
    let mut missed = marked("+ ");
    let (count, heard) = (missed.len(), heard(&missed));
    missed.retain(|it| !heard.contains(it));
    assert!(missed.len() * 10 <= count, "{missed:#?}");
}
