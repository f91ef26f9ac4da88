# The summaries of feedback events, for when the operator gives no reason.

messages:
  review.accepted:
    en: Approved as proposed.
    zh: 已按原样批准。
  review.accepted_with_edits:
    en: "Approved after changing: {fields}."
    zh: 修改后批准，改动了：{fields}。
  review.rejected:
    en: Rejected without a reason.
    zh: 已拒绝，未说明原因。
  review.edited:
    en: "Changed after approval: {fields}."
    zh: 批准后又作了修改：{fields}。
  review.edited_in_host:
    en: "Found changed in {host} after approval: {fields}."
    zh: 批准后在 {host} 中被修改：{fields}。
