use refrain::text::{Form, Kind, Language};

use super::overlay;
use crate::support::Scratch;

const WORDS: &str = r#"
words:
  t.verbs: { inflect: true, en: "post, stop, copy, back up", zh: 发 发送 }
  t.nouns: { en: "share price, price, PR", zh: 发现 状态 }
"#;

#[test]
fn lists_match_whole_words_in_any_spelling() {
    let pack = overlay(&Scratch::new(), WORDS).unwrap();
    let found = |list: &str, typed: &str| {
        let text = pack.lexicon().read(typed);
        let list = pack.lexicon().list(list).unwrap();
        let span = text.find(&list.into(), 0..text.tokens().len())?;
        Some(typed[span].to_owned())
    };
    for (list, typed, expected) in [
        ("t.verbs", "POST it", Some("POST")),
        ("t.verbs", "is postgres up", None),
        ("t.verbs", "check post-service", None),
        ("t.verbs", "who stopped it", Some("stopped")),
        ("t.verbs", "it copies files", Some("copies")),
        ("t.verbs", "backing up now", Some("backing up")),
        ("t.verbs", "請發送", Some("發送")),
        ("t.verbs", "发现问题", None),
        ("t.verbs", "po\u{200b}st", Some("po\u{200b}st")),
        ("t.nouns", "看看ＰＲ", Some("ＰＲ")),
        ("t.nouns", "prices", None),
    ] {
        assert_eq!(found(list, typed).as_deref(), expected, "{typed}");
    }
}

#[test]
fn tokens_know_their_kind_form_and_quotation() {
    let pack = overlay(&Scratch::new(), WORDS).unwrap();
    let text = pack
        .lexicon()
        .read("posted \"zork\" 1,500.5 acme/web-2 #ops!");
    let tokens = text.tokens().iter();
    let tokens: Vec<_> = tokens
        .map(|it| (text.quote(it), it.kind, it.form, it.quoted))
        .collect();
    assert_eq!(
        tokens,
        [
            ("posted", Kind::Word, Form::Ed, false),
            ("\"", Kind::Mark, Form::Plain, false),
            ("zork", Kind::Word, Form::Plain, true),
            ("\"", Kind::Mark, Form::Plain, false),
            ("1,500.5", Kind::Number, Form::Plain, false),
            ("acme/web-2", Kind::Name, Form::Plain, false),
            ("#ops", Kind::Name, Form::Plain, false),
            ("!", Kind::Mark, Form::Plain, false),
        ]
    );
}

#[test]
fn mixed_text_takes_its_main_language() {
    assert_eq!(
        Language::of("pay-core 还有哪些 MR 等着我 review"),
        Language::Zh
    );
    assert_eq!(
        Language::of("wish the whole family group 早安 at seven"),
        Language::En
    );
}

#[test]
fn tokens_cover_any_text_in_order() {
    let pack = overlay(&Scratch::new(), WORDS).unwrap();
    let pieces = [
        "post", "ed", "ing", "s", "'", "发", "現", "9", ".", ",", "-", "/", "://", "#", " ", "\n",
        "\"", "é", "ﬃ", "İ", "①", "🍐", "\u{301}", "Ｐ", "~/", "㍿",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..5000 {
        let typed: String = (0..random.usize(..12))
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        let text = pack.lexicon().read(&typed);
        let quoted: String = text
            .tokens()
            .iter()
            .map(|token| text.quote(token))
            .collect();
        let visible = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(visible(&quoted), visible(&typed));
    }
}
