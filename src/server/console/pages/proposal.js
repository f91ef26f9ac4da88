// One proposal. Its sections answer an operator's questions in the order in which they come up.

import * as api from "../lib/api.js";
import { fill, h, notice, section } from "../lib/dom.js";
import { language, t, term } from "../lib/i18n.js";
import { keyed } from "../lib/keys.js";
import { proposalLink } from "../lib/place.js";
import { badge, riskBadge, standingOf, verdict } from "../parts/standing.js";
import { decidedBy, dimensions, firedRules, highlighted, objections } from "../parts/why.js";
import { approve, reject, reopen, rollback } from "../proposal/actions.js";
import { content, outcome, pendingChange } from "../proposal/change.js";
import { edit } from "../proposal/editor.js";
import { pastEvents } from "../proposal/history.js";
import { observed } from "../proposal/observed.js";
import { lastList } from "./queue.js";

/** @param {Api["Proposal"]} proposal */
function heading(proposal) {
  const about = [term("kind", proposal.kind), proposal.actorId, proposal.id];
  return h(
    "div",
    { class: "page-head" },
    keyed("a", "u", { href: lastList.link, class: "back" }, `← ${t("nav.queue")}`),
    h("h1", { tabindex: -1 }, proposal.title),
    h(
      "p",
      { class: "about" },
      badge(standingOf(proposal)),
      riskBadge(proposal) || h("span", { class: "badge plain" }, term("risk", proposal.riskLevel)),
      h("span", {}, about.filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {Api["Proposal"]} proposal */
function why(proposal) {
  const { trace = [], automationSuggestionPreview: preview, editedFields, evidence } = proposal;
  const judged = editedFields?.length ? preview?.refinedPrompt : preview?.originalPrompt;
  const text = judged ?? (proposal.profileUpdate && evidence?.wordings[0]?.text);
  return [
    text && highlighted(text, trace),
    dimensions(proposal),
    firedRules(trace),
    trace.length === 0 && h("p", { class: "muted" }, t("why.untraced")),
  ];
}

/**
 * Steps through the list that the operator came from. After its end comes the list again.
 * @param {string} id
 */
function neighbours(id) {
  const place = lastList.ids.indexOf(id);
  const [previous, next] = place < 0 ? [] : [lastList.ids[place - 1], lastList.ids[place + 1]];
  /** @type {(key: string, href: string, label: string) => HTMLElement} */
  const link = (key, href, label) => keyed("a", key, { href, class: "button quiet" }, t(label));
  return h(
    "span",
    { class: "neighbours" },
    previous && link("k", proposalLink(previous), "previous"),
    next ? link("j", proposalLink(next), "next") : link("j", lastList.link, "nav.queue"),
  );
}

/**
 * @param {Api["Detail"]} detail
 * @param {import("../proposal/actions.js").Refresh} refresh
 */
function actionBar(detail, refresh) {
  const { proposal, fields, obstacle, canRollback } = detail;
  const [isPending, isApproved] = [proposal.status === "pending", proposal.status === "approved"];
  /** @type {(key: string, name: string, action: typeof approve, extra?: object) => HTMLElement} */
  const button = (key, name, action, extra) =>
    keyed("button", key, { type: "button", onclick: () => action(detail, refresh), ...extra }, t(name));
  const primary = { class: "button primary" };
  // Approving such a request makes no job, so the likelier wish is to repair it.
  const needsRepair = isPending && (obstacle || (proposal.automationQuality && !proposal.automationDraft));
  return h(
    "div",
    { class: "action-bar", role: "group", "aria-label": t("actions") },
    isPending &&
      button("a", "approve.confirm", approve, { ...(needsRepair ? {} : primary), disabled: Boolean(obstacle) }),
    (isPending || isApproved) && fields.length > 0 && button("e", "edit.open", edit, needsRepair ? primary : {}),
    isPending && button("r", "reject.confirm", reject),
    canRollback && button("b", "rollback.confirm", rollback),
    (isPending ? proposal.retirement : !isApproved) && button("o", "reopen.confirm", reopen),
    neighbours(proposal.id),
  );
}

/** @type {(place: import("../lib/place.js").Place) => Promise<import("../lib/place.js").View>} */
export async function proposalPage({ id }) {
  const article = h("article");
  let to = "";

  /** @param {string} [warning] */
  async function draw(warning) {
    const detail = await api.detail(id, { to, language });
    const { proposal } = detail;
    const { blocks, warnings } = objections(proposal);
    const isPending = proposal.status === "pending";
    fill(
      article,
      heading(proposal),
      h("div", { class: "stack outcome", role: "status" }, warning && notice("caution", warning), outcome(detail)),
      h(
        "div",
        { class: "sheet" },
        section(t("section.observed"), observed(proposal)),
        section(t("section.actionable"), verdict(proposal), blocks, blocks.length === 0 && decidedBy(proposal)),
        isPending
          ? section(t("section.change"), ...pendingChange(detail, to, chooseHost))
          : section(t("section.content"), content(detail)),
        section(t("section.check"), warnings.length ? warnings : h("p", { class: "muted" }, t("check.nothing"))),
        section(t("section.why"), why(proposal)),
        section(t("section.history"), pastEvents(detail)),
      ),
      actionBar(detail, refresh),
    );
    return proposal;
  }

  /** @type {import("../proposal/actions.js").Refresh} */
  async function refresh(warning) {
    await draw(warning).catch((error) => fill(article, notice("bad", api.messageOf(error))));
  }

  /** @param {string} host */
  async function chooseHost(host) {
    to = host;
    await refresh();
    article.querySelector("select")?.focus();
  }

  return { title: (await draw()).title, content: article };
}
