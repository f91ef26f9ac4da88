# When a pending proposal leaves the default list. Days count back from the newest turn read.

settings:
  # A habit has stopped once it has not been seen for this many days…
  memory.job_stops_after_days: 21
  memory.skill_stops_after_days: 90
  # …and for this many of its usual gaps, so that a monthly one is not given up too soon.
  memory.stops_after_gaps: 3
  # How alike, from 0 to 1, a request must be to a reviewed one to count as its rewording.
  memory.same_request: 0.7

messages:
  memory.stopped:
    en: It has not been asked for since {date}.
    zh: "{date} 之后没有再提出过。"
  memory.reviewed:
    en: It repeats {id}, which has been reviewed.
    zh: 与已审核的 {id} 重复。
  memory.skill_instead:
    en: It is unfit for a schedule, and the skill draft “{skill}” covers it.
    zh: 它不适合定时运行，技能草稿“{skill}”已涵盖这项请求。
  memory.unsupported:
    en: The stored turns no longer support it.
    zh: 现存的对话记录已不足以支持这条建议。
