# Time zones. Each list is named after its IANA zone.
#
# IANA names ("Asia/Tokyo") and their cities ("Lisbon time") need no entry. An abbreviation stands
# for its region all year: people write "EST" in July and mean New York.

words:
  cadence.zone.UTC: { en: "utc, gmt, zulu", zh: "协调世界时 世界时" }
  cadence.zone.America/New_York: { en: "et, est, edt, eastern, new york, nyc, boston, east coast", zh: "美东 纽约 美国东部" }
  cadence.zone.America/Chicago: { en: "ct, cst, cdt, central", zh: "芝加哥 美国中部" }
  cadence.zone.America/Denver: { en: "mt, mst, mdt, mountain" }
  cadence.zone.America/Los_Angeles: { en: "pt, pst, pdt, pacific, la, sf, san francisco, california, seattle, west coast", zh: "美西 太平洋 洛杉矶 旧金山 美国西部" }
  cadence.zone.America/Sao_Paulo: { en: "brt, brazil, brasilia", zh: "巴西" }
  cadence.zone.Europe/London: { en: "bst, uk, british", zh: "伦敦 英国" }
  cadence.zone.Europe/Berlin: { en: "cet, cest, central european, german, germany", zh: "柏林 德国 中欧" }
  cadence.zone.Europe/Paris: { en: "french, france", zh: "巴黎 法国" }
  cadence.zone.Europe/Athens: { en: "eet, eest, eastern european" }
  cadence.zone.Europe/Moscow: { en: "msk", zh: "莫斯科" }
  cadence.zone.Asia/Dubai: { en: "uae, gulf", zh: "迪拜" }
  cadence.zone.Asia/Kolkata: { en: "ist, india, indian, delhi, mumbai, bangalore", zh: "印度" }
  cadence.zone.Asia/Shanghai: { en: "beijing, china", zh: "东八区 北京 中国 上海 国内" }
  cadence.zone.Asia/Hong_Kong: { en: "hkt, hk", zh: "香港" }
  cadence.zone.Asia/Taipei: { en: "taiwan", zh: "台北 台湾" }
  cadence.zone.Asia/Singapore: { en: "sgt", zh: "新加坡" }
  cadence.zone.Asia/Tokyo: { en: "jst, japan", zh: "东京 日本" }
  cadence.zone.Asia/Seoul: { en: "kst, korea", zh: "首尔 韩国" }
  cadence.zone.Australia/Sydney: { en: "aest, aedt", zh: "悉尼" }
  cadence.zone.Pacific/Auckland: { en: "nzst, nzdt, nzt, nz, new zealand", zh: "新西兰 奥克兰" }

  # What makes a place a zone.
  cadence.zone_name:
    description: Names a zone by itself. Any other place needs "time" after it.
    en: |
      utc, gmt, zulu, et, est, edt, eastern, ct, cst, cdt, mt, mst, mdt, pt, pst, pdt, pacific
      brt, bst, cet, cest, eet, eest, msk, ist, hkt, sgt, jst, kst, aest, aedt, nzst, nzdt, nzt
    zh: 协调世界时 世界时 东八区
  cadence.time:
    description: After a place, makes it a zone.
    en: time, timezone, time zone, standard time, daylight time
    zh: 时间 时区
  cadence.local:
    description: Before "time", the person's own zone.
    en: my, local, our
    zh: 本地 当地
