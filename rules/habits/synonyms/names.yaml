# Names that have several spellings. Two requests with different names are never one habit.

words:
  # Environments.
  synonym.name.production: {en: "production, prod", zh: 生产环境 线上 正式环境}
  synonym.name.staging: {en: "staging, preprod", zh: 预发 预发布 预发环境}
  synonym.name.frontend: {en: "frontend, front-end", zh: 前端}
  synonym.name.backend: {en: "backend, back-end", zh: 后端}

  # Currencies and commodities.
  synonym.name.usd: {inflect: true, en: "usd, dollar", zh: 美元 美金}
  synonym.name.eur: {inflect: true, en: "eur, euro", zh: 欧元}
  synonym.name.gbp: {inflect: true, en: "gbp, sterling, pound", zh: 英镑}
  synonym.name.jpy: {en: "jpy, yen", zh: 日元 日币}
  synonym.name.cny: {en: "cny, rmb, yuan, renminbi", zh: 人民币}
  synonym.name.hkd: {en: "hkd", zh: 港币 港元}
  synonym.name.inr: {inflect: true, en: "inr, rupee", zh: 卢比}
  synonym.name.bitcoin: {en: "bitcoin, btc", zh: 比特币}
  synonym.name.ethereum: {en: "ethereum, eth, ether", zh: 以太坊}
  synonym.name.gold: {en: "gold", zh: 黄金 金价}
  synonym.name.silver: {en: "silver", zh: 白银 银价}
  synonym.name.oil: {en: "oil, crude, brent, wti", zh: 原油}

  # Companies whose ticker is not their name cut short, or that are known in Chinese.
  synonym.name.apple: {en: "apple, aapl", zh: 苹果}
  synonym.name.alphabet: {en: "alphabet, googl, goog", zh: 谷歌}
  synonym.name.microsoft: {en: "microsoft, msft", zh: 微软}
  synonym.name.nvidia: {en: "nvidia, nvda", zh: 英伟达}
  synonym.name.tesla: {en: "tesla, tsla", zh: 特斯拉}
  synonym.name.tencent: {en: "tencent", zh: 腾讯}
  synonym.name.alibaba: {en: "alibaba, baba", zh: 阿里 阿里巴巴}
  synonym.name.sp500: {en: "s&p, spx", zh: 标普}
  synonym.name.nasdaq: {en: "nasdaq", zh: 纳斯达克 纳指}
  synonym.name.aws: {en: "aws"}
  synonym.name.gcp: {en: "gcp, google cloud"}

  # Sites and apps.
  synonym.name.hacker_news: {en: "hacker news, hackernews, hn"}
  synonym.name.twitter: {en: "twitter, tweet, tweets", zh: 推特}
  synonym.name.instagram: {en: "instagram, insta, ig"}
  synonym.name.facebook: {en: "facebook, fb", zh: 脸书}
  synonym.name.wechat: {en: "wechat", zh: 微信 发微信 微信群}
  synonym.name.feishu: {en: "feishu, lark", zh: 飞书}
  synonym.name.dingtalk: {en: "dingtalk", zh: 钉钉}
  synonym.name.ai: {inflect: true, en: "ai, llm, genai, artificial intelligence", zh: 人工智能 大模型}

  # Places.
  synonym.name.new_york: {en: "new york, nyc", zh: 纽约}
  synonym.name.san_francisco: {en: "san francisco, sf", zh: 旧金山}
  synonym.name.los_angeles: {en: "los angeles, la", zh: 洛杉矶}
  synonym.name.london: {en: "london", zh: 伦敦}
  synonym.name.tokyo: {en: "tokyo", zh: 东京}
  synonym.name.singapore: {en: "singapore", zh: 新加坡}
  synonym.name.hong_kong: {en: "hong kong, hk", zh: 香港}
  synonym.name.beijing: {en: "beijing", zh: 北京}
  synonym.name.shanghai: {en: "shanghai", zh: 上海}
  synonym.name.shenzhen: {en: "shenzhen", zh: 深圳}
  synonym.name.guangzhou: {en: "guangzhou", zh: 广州}
  synonym.name.hangzhou: {en: "hangzhou", zh: 杭州}
  synonym.name.taipei: {en: "taipei", zh: 台北}
  synonym.name.uk: {en: "uk, britain", zh: 英国}
  synonym.name.usa: {en: "usa, america", zh: 美国}
  synonym.name.china: {en: "china", zh: 中国 国内}
  synonym.name.europe: {inflect: true, en: "europe, european, eu", zh: 欧洲 欧盟}

  # Languages.
  synonym.name.english: {en: "english", zh: 英语 英文}
  synonym.name.chinese: {en: "chinese, mandarin", zh: 中文 汉语}
  synonym.name.japanese: {en: "japanese", zh: 日语 日文}
  synonym.name.spanish: {en: "spanish", zh: 西班牙语 西语}
  synonym.name.french: {en: "french", zh: 法语}
  synonym.name.german: {en: "german", zh: 德语}

  # Family and rooms.
  synonym.name.mother: {en: "mom, mum, mother, mommy, mummy", zh: 妈 妈妈 母亲 老妈}
  synonym.name.father: {en: "dad, father, daddy", zh: 爸 爸爸 父亲 老爸}
  synonym.name.wife: {en: "wife", zh: 老婆 妻子 媳妇 太太}
  synonym.name.husband: {en: "husband", zh: 老公 丈夫}
  synonym.name.living_room: {en: "living room, livingroom, lounge, sitting room", zh: 客厅}
  synonym.name.bedroom: {inflect: true, en: "bedroom", zh: 卧室 主卧}
  synonym.name.kitchen: {en: "kitchen", zh: 厨房}
