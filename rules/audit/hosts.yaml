# What refrain writes into a job for a host.

messages:
  # Stands in for NO_REPLY on a host that cannot keep a run silent.
  host.no-news:
    en: '"Nothing to report"'
    zh: “没有新情况”
