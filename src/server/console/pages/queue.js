// The queue, best first.

import * as api from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t, term } from "../lib/i18n.js";
import { live } from "../lib/live.js";
import { amend, here, proposalLink, redraw } from "../lib/place.js";
import { choice, emptyState, searchBox } from "../parts/controls.js";
import { badge, gauge, riskBadge, standingOf } from "../parts/standing.js";
import { strip } from "../parts/timeline.js";

const PAGE = 25;

/** @type {Record<string, { query: api.Query, size: (counts: Api["Counts"]) => number | undefined }>} */
const TABS = {
  waiting: { query: { status: "pending", hidden: false }, size: (it) => it.waiting },
  approved: { query: { status: "approved" }, size: (it) => it.byStatus.approved },
  off: { query: { neverEnabled: true }, size: (it) => it.neverEnabled },
  rejected: { query: { status: "rejected" }, size: (it) => it.byStatus.rejected },
  rolled_back: { query: { status: "rolled_back" }, size: (it) => it.byStatus.rolled_back },
  hidden: { query: { hidden: true }, size: (it) => it.hidden },
  all: { query: {}, size: (it) => it.total },
};

/** Each filter's values, and the group of strings that names them. */
const FILTERS = {
  kind: { group: "kind", values: ["automation_suggestion", "skill_draft", "profile_update", "harness_change"] },
  decision: { group: "standing", values: ["ready_draft", "needs_review_draft", "learning_only", "suppressed"] },
  risk: { group: "risk", values: ["low", "medium", "high", "critical"] },
};

/** The list as it was last shown, which a proposal's page steps through and returns to. */
export const lastList = { link: "#/", ids: /** @type {string[]} */ ([]) };

/** @param {Api["Proposal"]} proposal */
function row(proposal) {
  const timing = proposal.automationDraft && proposal.automationSuggestionPreview?.timing?.words;
  const seen = proposal.repeatedCount > 1 && t("queue.seen", { count: proposal.repeatedCount });
  const about = [term("kind", proposal.kind), timing, seen, proposal.actorId].filter(Boolean).join(" · ");
  const link = h(
    "a",
    { class: "row", href: proposalLink(proposal.id) },
    gauge(proposal),
    h("span", { class: "row-text" }, h("strong", {}, proposal.title), h("span", { class: "muted" }, about)),
    strip(proposal.evidence?.askedAt ?? []),
    h("span", { class: "row-badges" }, riskBadge(proposal), badge(standingOf(proposal))),
  );
  return h("li", {}, link);
}

/**
 * @param {Api["Counts"]} counts
 * @param {string} current
 */
function tabs(counts, current) {
  const links = Object.entries(TABS).map(([name, { size }]) => {
    const attributes = { href: `#/?tab=${name}`, "aria-current": name === current && "true" };
    return h("a", attributes, t(`tab.${name}`), h("span", { class: "count" }, (size(counts) ?? 0).toLocaleString()));
  });
  return h("nav", { class: "tabs", "aria-label": t("tab.label") }, links);
}

function firstSteps() {
  return emptyState(
    t("empty.title"),
    h("p", {}, t("empty.learn")),
    h("code", { class: "command" }, "refrain learn"),
    h("p", {}, t("empty.post"), " ", h("code", {}, "/admin/learning/turns")),
    h(
      "div",
      { class: "buttons" },
      h("button", { type: "button", class: "button primary", onclick: redraw }, t("empty.again")),
      h("a", { class: "button", href: "#/playground" }, t("empty.playground")),
    ),
  );
}

/** What the address asks for. */
function wanted() {
  const { query } = here();
  const named = query.get("tab") ?? "";
  const tab = Object.hasOwn(TABS, named) ? named : "waiting";
  const names = ["search", ...Object.keys(FILTERS)];
  const filters = Object.fromEntries([...query].filter(([name]) => names.includes(name)));
  const offset = Math.max(Number.parseInt(query.get("offset") ?? "", 10) || 0, 0);
  // Suppressed proposals are all hidden, so asking for them must lift that.
  const reach = filters.decision === "suppressed" ? { hidden: "" } : null;
  return { tab, filters, offset, query: { ...TABS[tab]?.query, ...filters, ...reach, offset, limit: PAGE } };
}

/**
 * @param {Api["Page"]} page
 * @param {(offset: number) => unknown} turnTo
 */
function results({ items, total }, turnTo) {
  const { tab, filters, offset } = wanted();
  Object.assign(lastList, { link: location.hash || "#/", ids: items.map(({ id }) => id) });
  if (total === 0) {
    const cause = (Object.keys(filters).length > 0 && "filtered") || (tab === "waiting" ? "done" : "none");
    return emptyState(t(`empty.${cause}`), h("p", {}, t(`empty.${cause}.advice`)));
  }
  /** @type {(label: string, to: number, possible: boolean) => HTMLElement} */
  const turn = (label, to, possible) =>
    h("button", { type: "button", class: "button", disabled: !possible, onclick: () => turnTo(to) }, t(label));
  const range = t("queue.range", { first: Math.min(offset + 1, total), last: Math.min(offset + PAGE, total), total });
  const buttons = (offset > 0 || total > PAGE) && [
    turn("previousPage", Math.max(Math.min(offset, total) - PAGE, 0), offset > 0),
    turn("nextPage", offset + PAGE, offset + PAGE < total),
  ];
  return [
    h("ol", { class: "rows", "aria-label": t("queue.list") }, items.map(row)),
    h("div", { class: "pager" }, h("span", { class: "muted", role: "status" }, range), buttons),
  ];
}

/** @returns {Promise<import("../lib/place.js").View>} */
export async function queuePage() {
  const { tab, filters, query } = wanted();
  const [counts, page] = await Promise.all([api.counts(), api.list(query)]);
  const title = t("nav.queue");
  const head = h(
    "div",
    { class: "page-head" },
    h("h1", { tabindex: -1 }, counts.waiting ? t("queue.waiting", { count: counts.waiting }) : title),
    h("p", { class: "muted" }, t("queue.about")),
  );
  if (counts.total === 0) return { title, content: [head, firstSteps()] };

  const region = h("div");
  const show = (/** @type {Api["Page"]} */ page) => results(page, turnTo);
  const reload = live(region, () => api.list(wanted().query), show);
  /** @param {number} offset */
  async function turnTo(offset) {
    amend({ offset: offset ? String(offset) : "" });
    await reload(0);
    region.querySelector("a")?.focus();
  }
  const narrow = (/** @type {string} */ name) => (/** @type {string} */ value) => {
    amend({ [name]: value, offset: "" });
    reload(name === "search" ? undefined : 0);
  };
  const menus = Object.entries(FILTERS).map(([name, { group, values }]) => {
    const all = new Set([...values, ...(name === "kind" ? Object.keys(counts.byKind) : [])]);
    /** @type {[string, string][]} */
    const options = [...all].map((value) => [value, term(group, value)]);
    return choice(t(`filter.${name}`), [["", t(`filter.${name}.any`)], ...options], filters[name] ?? "", narrow(name));
  });
  const search = searchBox(t("queue.search"), filters.search ?? "", narrow("search"));
  const bar = h("div", { class: "filters", role: "search" }, search, menus);
  return { title, content: [head, tabs(counts, tab), bar, fill(region, show(page))] };
}
