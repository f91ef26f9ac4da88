# What refrain writes into a job or a profile for a host.

messages:
  # Stands in for NO_REPLY on a host that cannot keep a run silent.
  host.no-news:
    en: '"Nothing to report"'
    zh: “没有新情况”

  # A fact in a profile that is plain text. `fact.keyed` is for a key with no wording of its own.
  fact.key.name: { en: "The user's name: {value}", zh: "用户的称呼：{value}" }
  fact.key.location: { en: "The user's home: {value}", zh: "用户的居住地：{value}" }
  fact.key.manager: { en: "The user's manager: {value}", zh: "用户的上级：{value}" }
  fact.key.preference: "{value}"
  fact.keyed: { en: "{key}: {value}", zh: "{key}：{value}" }
  # The same, from someone who may not be the profile's owner.
  fact.of-actor: { en: "For user {actor} only — {value}", zh: "仅适用于用户 {actor}——{value}" }
