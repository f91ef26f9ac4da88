// Every rule, and how the proposals in which it fired have fared with operators.

import * as api from "../lib/api.js";
import { fill, h, segment } from "../lib/dom.js";
import { t, term } from "../lib/i18n.js";
import { amend, here } from "../lib/place.js";
import { choice, emptyState, searchBox } from "../parts/controls.js";
import { ruleLink } from "../parts/source.js";

/** @typedef {{ rule: Api["ListedRule"], tally: Api["Tally"] | undefined }} Row */

/** How many rules are drawn before the reader asks for all. */
const FIRST_ROWS = 40;

/** @param {Api["Tally"] | undefined} tally */
function reception(tally) {
  if (!tally?.reviewed) return h("span", { class: "muted" }, "–");
  const { accepted, edited, rejected, reviewed } = tally;
  const shares = Object.entries({ good: accepted, caution: edited, bad: rejected });
  const segments = shares.map(([tone, count]) => segment(tone, (100 * count) / reviewed));
  return [
    h("span", { class: "bar", "aria-hidden": "true" }, segments),
    h("small", { class: "muted" }, t("rules.reception", { accepted, edited, rejected })),
  ];
}

/** @param {Row} row */
function ruleRow({ rule, tally }) {
  const marks = [term("stage", rule.stage), rule.overlay && t("rules.overlay"), rule.disabled && t("rules.disabled")];
  const about = h(
    "td",
    {},
    h(
      "p",
      { class: "about" },
      ruleLink({ ...rule, rule: rule.id }),
      marks.map((mark) => mark && h("span", { class: "badge plain" }, mark)),
    ),
    h("p", { class: "muted" }, rule.description),
  );
  const numbers = [tally?.fired, tally?.decided].map((count) => h("td", {}, (count ?? 0).toLocaleString()));
  return h("tr", {}, about, numbers, h("td", {}, reception(tally)));
}

/** @param {Row[]} rows */
function table(rows) {
  const headings = ["rule", "fired", "decided", "reviews"].map((name) => h("th", { scope: "col" }, t(`rules.${name}`)));
  return h("table", { class: "rules" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows.map(ruleRow)));
}

/** @type {(place: import("../lib/place.js").Place) => Promise<import("../lib/place.js").View>} */
export async function rulesPage({ query }) {
  const { pack, stats, total } = await api.rules();
  const tallies = new Map(stats.rules.map((tally) => [tally.name, tally]));
  const rows = pack.rules.map((rule) => ({ rule, tally: tallies.get(rule.id) }));
  const region = h("div");

  function draw(most = FIRST_ROWS) {
    const { search = "", stage, order } = Object.fromEntries(here().query);
    const measure = order === "decided" || order === "rejected" ? order : "fired";
    const found = rows
      .filter(({ rule }) => !stage || rule.stage === stage)
      .filter(({ rule }) => `${rule.id} ${rule.description}`.toLowerCase().includes(search.trim().toLowerCase()))
      .sort((a, b) => (b.tally?.[measure] ?? 0) - (a.tally?.[measure] ?? 0));
    if (found.length === 0) return fill(region, emptyState(t("rules.none"), h("p", {}, t("empty.filtered.advice"))));
    const all = h("button", { type: "button", class: "button" }, t("rules.all", { count: found.length }));
    all.addEventListener("click", () => draw(found.length));
    return fill(region, table(found.slice(0, most)), found.length > most && h("div", { class: "pager" }, all));
  }

  const narrow = (/** @type {string} */ name) => (/** @type {string} */ value) => {
    amend({ [name]: value });
    draw();
  };
  /** @type {(name: string, values: Iterable<string>) => HTMLElement} */
  const menu = (name, values) => {
    /** @type {[string, string][]} */
    const options = [...values].map((value) => [value, term(name, value)]);
    return choice(
      t(`filter.${name}`),
      [["", t(`filter.${name}.any`)], ...options],
      query.get(name) ?? "",
      narrow(name),
    );
  };
  const title = t("nav.rules");
  const slots = { rules: rows.length, counted: stats.proposals, reviewed: stats.reviewed, total };
  const about = t(stats.proposals < total ? "rules.aboutSample" : "rules.about", slots);
  const filters = [
    searchBox(t("rules.search"), query.get("search") ?? "", narrow("search")),
    menu("stage", new Set(pack.rules.map(({ stage }) => stage))),
    menu("order", ["decided", "rejected"]),
  ];
  const content = [
    h("div", { class: "page-head" }, h("h1", { tabindex: -1 }, title), h("p", { class: "muted" }, about)),
    h("div", { class: "filters", role: "search" }, filters),
    draw(),
  ];
  return { title, content };
}
