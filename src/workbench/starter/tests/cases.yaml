# Add a request, and `refrain rules test --update` writes its `expect` for you to review.
cases:
  - request: summarize the payroll changes every Monday at 9am
    expect: learning_only by block.pay-data

  - request: summarize the price changes every Monday at 9am
    expect: ready_draft by threshold.ready_draft
