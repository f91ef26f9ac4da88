// The console's own words, and numbers and times in the chosen language.

/** @typedef {"en" | "zh"} Language */

/** @type {Record<string, string>} */
let strings = {};

/** @type {Language} */
export let language = "en";

/** @param {string} tag A language tag, such as the browser's. */
export async function speak(tag) {
  const wanted = tag.startsWith("zh") ? "zh" : "en";
  strings = await (await fetch(`strings/${wanted}.json`)).json();
  language = wanted;
  document.documentElement.lang = wanted === "zh" ? "zh-Hans" : "en";
}

/**
 * The string called `key`, with its `{slots}` filled. A `count` of 1 prefers `key.one`.
 * @param {string} key
 * @param {Record<string, string | number>} slots
 */
export function t(key, slots = {}) {
  const text = (slots.count === 1 && strings[`${key}.one`]) || strings[key];
  if (text === undefined) console.error(`there is no string called ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => slots[name]?.toLocaleString(language) ?? "");
}

/**
 * What to call a value of the API's. Packs and imports may bring values that have no string.
 * @param {string} group
 * @param {string} name
 */
export const term = (group, name) => strings[`${group}.${name}`] ?? name.replaceAll("_", " ");

/**
 * The clock time that an RFC 3339 stamp shows, as if it were UTC. A person's 07:00 must read
 * 07:00 wherever the operator is.
 * @param {string} stamp
 */
export const wallClock = (stamp) => Date.parse(`${stamp.slice(0, 19)}Z`);

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { month: "short", day: "numeric" };
/** @type {Intl.DateTimeFormatOptions} */
const TIME = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

/** @param {number} clock From `wallClock`. */
export const day = (clock) => new Date(clock).toLocaleDateString(language, { ...DAY, timeZone: "UTC" });

/** @param {number} clock From `wallClock`. */
export const dayAndTime = (clock) =>
  new Date(clock).toLocaleString(language, { weekday: "short", ...DAY, ...TIME, timeZone: "UTC" });

/** @param {string} stamp Shown in the operator's own zone. */
export const moment = (stamp) => new Date(stamp).toLocaleString(language, { year: "numeric", ...DAY, ...TIME });
