// Pictures of when something was asked, in the asker's own time.

import { h, svg } from "../lib/dom.js";
import { day, dayAndTime, t, wallClock } from "../lib/i18n.js";

const DAY = 24 * 60 * 60 * 1000;
const FEWEST_DAYS = 7;
const STRIP_DAYS = 14;
const MOST_DOTS = 500;
/** Beyond this many days, weekends are too thin to shade. */
const MOST_SHADED_DAYS = 120;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** @param {number} clock */
const dayNumber = (clock) => Math.floor(clock / DAY);

/**
 * A dot for each time: days run across and hours run down, so a rhythm shows as a line.
 * @param {string[]} stamps
 */
export function timeline(stamps) {
  const clocks = stamps.slice(-MOST_DOTS).map(wallClock).filter(Number.isFinite);
  if (clocks.length < 2) return null;
  const last = dayNumber(Math.max(...clocks));
  const days = Math.max(last - dayNumber(Math.min(...clocks)) + 1, FEWEST_DAYS);
  const first = last - days + 1;

  const weekends = Array.from({ length: days > MOST_SHADED_DAYS ? 0 : days }, (_, index) => index)
    .filter((index) => new Date((first + index) * DAY).getUTCDay() % 6 === 0)
    .map((index) => svg("rect", { x: percent(index / days), width: percent(1 / days), height: "100%" }));
  const hours = [6, 12, 18].map((hour) => {
    const y = percent(hour / 24);
    return [svg("line", { x2: "100%", y1: y, y2: y }), svg("text", { x: -8, y }, `${hour}:00`.padStart(5, "0"))];
  });
  const dots = clocks.map((clock) => {
    const place = { cx: percent((dayNumber(clock) - first + 0.5) / days), cy: percent((clock % DAY) / DAY) };
    return svg("circle", { ...place, r: 4 }, svg("title", {}, dayAndTime(clock)));
  });
  const [from, to] = [day(first * DAY), day(last * DAY)];
  const label = t("timeline.label", { count: clocks.length, from, to });
  const key = t(weekends.length ? "timeline.keyWithWeekends" : "timeline.key");
  return h(
    "figure",
    { class: "timeline" },
    svg("svg", { role: "img", "aria-label": label }, weekends, hours, dots),
    h(
      "figcaption",
      {},
      [from, key, to].map((text) => h("span", {}, text)),
    ),
  );
}

/**
 * A mark for each day of the last two weeks in which it was asked.
 * @param {string[]} stamps
 */
export function strip(stamps) {
  const asked = stamps.slice(-MOST_DOTS).map((stamp) => dayNumber(wallClock(stamp)));
  const first = Math.max(...asked) - STRIP_DAYS + 1;
  const marks = Array.from({ length: asked.length && STRIP_DAYS }, (_, index) =>
    h("i", { class: asked.includes(first + index) && "on" }),
  );
  return h("span", { class: "strip", "aria-hidden": "true", title: t("timeline.strip") }, marks);
}
