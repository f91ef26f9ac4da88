// What approval would change, or has changed.

import { bullets, facts, h, notice } from "../lib/dom.js";
import { t, term } from "../lib/i18n.js";
import { choice, labelled } from "../parts/controls.js";
import { jobFacts, pane, refinement } from "../parts/job.js";

/** @type {Record<string, string>} */
const DIFF_LINES = { "+": "added", "-": "removed", "@": "hunk" };

/** @param {Api["Change"]} change */
function diff({ diff, isNew }) {
  const lines = diff.trimEnd().split("\n");
  const shown = lines.filter((line) => !(isNew && line.startsWith("@")));
  return h(
    "div",
    { class: "diff" },
    shown.map((line) => h("div", { class: DIFF_LINES[line.charAt(0)] }, line.replace(/^[-+ ]/, "$& "))),
  );
}

/** @param {Api["Detail"]} detail */
export function content({ proposal, timing, fields, change, profileDiff }) {
  const { automationDraft: draft, kind, draftContent } = proposal;
  if (kind === "automation_suggestion") return [...refinement(proposal), draft && jobFacts(draft, timing)];
  if (kind === "skill_draft") return !change && pane("SKILL.md", draftContent ?? "");
  if (kind === "profile_update") {
    return profileDiff.map(({ before, after }) =>
      h("div", { class: "compare" }, before && pane(t("change.before"), before), pane(t("change.fact"), after)),
    );
  }
  const shown = (/** @type {string} */ value) => (value.includes("\n") ? bullets(value.split("\n")) : value);
  return facts(fields.map(({ name, value }) => [term("field", name), shown(value)]));
}

/**
 * The one thing that approval does, in a sentence.
 * @param {Api["Detail"]} detail
 */
export function effect({ change, proposal }) {
  if (!change) return h("p", {}, t(proposal.harnessEvolution ? "change.byHand" : "change.noJob"));
  const verb = (change.command && "change.runs") || (change.isNew ? "change.creates" : "change.alters");
  const after = (proposal.automationDraft && "staysOff") || (change.host === "home" ? "unread" : "atOnce");
  return h(
    "div",
    {},
    h("p", {}, t(verb), " ", h("code", {}, change.command ?? change.path)),
    h("p", { class: "muted" }, t(`change.${after}`)),
  );
}

/**
 * @param {Api["Detail"]} detail
 * @param {string} chosen The host that the operator chose, if any.
 * @param {(host: string) => unknown} onHost
 */
export function pendingChange(detail, chosen, onHost) {
  const { change, obstacle, hosts, proposal } = detail;
  const saves = proposal.automationDraft || ["skill_draft", "profile_update"].includes(proposal.kind);
  const host = change?.host ?? chosen;
  /** @type {[string, string][]} */
  const options = hosts.map((name) => [name, term("host", name)]);
  if (!host) options.unshift(["", t("host.configured")]);
  const file = change && diff(change);
  return [
    content(detail),
    saves && labelled(t("change.saveIn"), choice(t("change.saveIn"), options, host, onHost)),
    obstacle ? notice("bad", h("strong", {}, t("change.refused")), h("p", {}, obstacle)) : effect(detail),
    change?.notes.map((note) => notice("caution", note)),
    file && proposal.automationDraft ? h("details", {}, h("summary", {}, t("change.file")), file) : file,
  ];
}

/**
 * How the review ended, and what is left to do.
 * @param {Api["Detail"]} detail
 */
export function outcome({ proposal, saved, obstacle }) {
  const { status, receipt } = proposal;
  if (status === "pending") return null;
  const headline = h("strong", {}, term("outcome", status));
  const reason = status === "rolled_back" ? proposal.rollbackReason : proposal.reviewNotes;
  if (status !== "approved") return notice("plain", headline, reason && h("p", {}, h("q", {}, reason)));
  const isOff = saved === "as_saved" || saved === "edited";
  return notice(
    obstacle || saved === "absent" ? "caution" : "good",
    headline,
    receipt && h("p", {}, t("outcome.savedIn"), " ", h("code", {}, receipt.location)),
    saved && saved !== "as_saved" && h("p", {}, term("saved", saved)),
    isOff && receipt?.howToEnable && h("p", {}, t("outcome.off"), " ", receipt.howToEnable),
    !receipt && h("p", {}, t(proposal.harnessEvolution ? "outcome.byHand" : "outcome.nothingSaved")),
    obstacle && h("p", {}, obstacle),
  );
}
