rules:
  - id: block.customer-contacts
    description: A job's output stays in a chat channel for years, and customers' details must not.
    stage: gate
    when: { words: customer.contact }
    then: block
    message:
      en: “{matched}” would put customers' details into a channel.
      zh: “{matched}”会把客户信息发到群里。
    remedy:
      en: Ask for ticket numbers instead.
      zh: 改成只列工单编号。
    examples:
      match: ["list the phone numbers on new tickets", "列出新工单里的手机号"]
      no_match: ["list the new tickets", "列出新工单"]

  - id: effect.reports-folder
    description: Jobs may write under /srv/reports, which nothing else reads. They still get a review.
    stage: effect
    when: { fact: class = writes_locally, script: 'path.starts_with("/srv/reports/") && !path.contains("..")' }
    then: { allow: true }
    examples:
      match: ["save today's ticket count to /srv/reports/tickets.csv"]
      no_match:
        - save today's ticket count to /etc/tickets.csv
        - save today's ticket count to /srv/reports/../../etc/tickets.csv
        - delete /srv/reports/tickets.csv
