words:
  # A list that is built in is extended: here "zap" becomes a way to say "delete".
  verb.effect.deletes:
    en: zap

  customer.contact:
    description: What identifies a customer.
    inflect: true
    en: phone number, email address, home address
    zh: 手机号 电话号码 邮箱地址 家庭住址
