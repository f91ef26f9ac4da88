# Words of time as they are often mistyped. These extend the lists of the same names.

words:
  cadence.every: { en: "evry, evrey, eveyr, evey, everry, dialy, daliy, dayly, weely" }
  cadence.adverb: { en: "dialy, daliy, dayly, weely" }
  cadence.day: { en: "dialy, daliy, dayly" }
  cadence.week: { en: weely }
  cadence.minute: { en: "minuts, mintues, minuets, miuntes" }
  cadence.hour: { en: "huors, hrous" }
  cadence.morning: { en: "mornign, morining, moring, mornin, monring" }
  cadence.evening: { en: "evning, evenig" }
  cadence.workday: { en: "wekday, wekdays, weekdy, weekdys, weeday, weedays" }
  cadence.weekday.2: { en: "tuseday, teusday, tusday, tusedays, teusdays, tusdays" }
  cadence.weekday.3: { en: "wensday, wednsday, wendsday, wedensday, wendesday, wendesdays, wensdays, wednsdays" }
  cadence.weekday.4: { en: "thurday, thrusday, thusday, thurdays, thrusdays" }
  cadence.weekday.5: { en: firday }
  cadence.weekday.6: { en: "saterday, satuday" }
  cadence.rolling_day: { en: "tomorow, tommorow, tommorrow, tonite" }
