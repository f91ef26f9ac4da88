stage: intent

rules:
  - id: intent.price-alert
    description: Someone who waits for one price wants that figure, and no report on the market.
    priority: 51
    when: { fact: is_monitor, all: [{ words: topic.markets }, { matches: '[0-9]' }], not: { words: [topic.news, topic.metrics] } }
    then:
      intent: market_prices
      target: quoted_prices
      result: price_alert
      schedule: "0 9 * * 1-5"
      looks: now
      title: { en: Price alert, zh: 价格提醒 }
      sections: prices
      output:
        en: Give the price with its unit, source and time. Do not estimate a figure that you cannot find.
        zh: 给出价格，并注明单位、来源和时间。查不到的数字不要估计。
    examples:
      match: ["tell me if BTC drops below 60k", "金价跌破 600 就告诉我"]
      no_match: ["BTC and ETH in EUR", "今天的金价"]

  - id: intent.prices-and-markets
    description: Prices, rates and how they moved.
    priority: 50
    when: { words: topic.markets, not: { words: [topic.news, topic.metrics, topic.mail, cue.stock_as_goods] } }
    then:
      intent: market_prices
      target: quoted_prices
      result: prices_with_change
      schedule: "0 9 * * 1-5"
      looks: now
      title: { en: Prices, zh: 行情 }
      sections: prices, notableMoves
      output:
        en: >-
          Output two sections: Prices, with each figure's unit, source and time; and Notable moves, for
          any large change since the previous quote. Do not estimate a figure that you cannot find.
        zh: 分两部分输出：“价格”，每个数字注明单位、来源和时间；“明显变动”，说明与上一次报价相比的大幅变化。查不到的数字不要估计。
    examples:
      match: ["BTC and ETH in EUR", "人民币兑日元汇率"]
      no_match: ["stock market news", "财经新闻"]

words:
  cue.stock_as_goods:
    loose: true
    inflect: true
    en: in stock, out of stock, low stock, stock level, stock count, stock check, stock take
    zh: []
