# `refrain rules facts gate` says what the rules of this stage can test and set.
stage: gate

words:
  private.pay:
    description: What people are paid.
    inflect: true
    en: salary, payroll, payslip
    zh: 工资 薪资 薪酬

rules:
  - id: block.pay-data
    description: A job's output goes to a channel, and what people are paid must not.
    when: { words: private.pay }
    then: block
    message:
      en: “{matched}” is about pay, which stays out of scheduled jobs.
      zh: “{matched}”涉及薪酬，不能放进定时任务。
    remedy:
      en: Ask for it when you need it.
      zh: 需要时再单独询问。
    examples:
      match: ["list the new payslips every Friday at 9am", "每周五早上9点汇总工资变动"]
      no_match: ["list the new invoices every Friday at 9am", "每周五早上9点汇总库存变动"]
