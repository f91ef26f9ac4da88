import { bullets, facts, h, notice } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { timeline } from "../parts/timeline.js";

/** How many wordings are shown before the rest fold away. */
const WORDINGS = 4;

/** @param {Api["Wording"][]} wordings */
const wordingList = (wordings) =>
  h(
    "ul",
    { class: "wordings" },
    wordings.map(({ text, count }) => h("li", {}, h("b", {}, `${count}×`), h("q", {}, text))),
  );

/** @param {Api["ToolObservation"]} step */
const stepLine = (step) => [h("code", {}, step.toolName), " ", step.classificationReason];

/** @param {Api["Proposal"]} proposal */
export function observed(proposal) {
  const { evidence, retirement } = proposal;
  const wordings = evidence?.wordings ?? [];
  const others = wordings.slice(WORDINGS);
  return [
    h("p", {}, proposal.createdReason || proposal.summary),
    retirement && notice("caution", retirement.reason),
    wordings.length > 0 && wordingList(wordings.slice(0, WORDINGS)),
    others.length > 0 &&
      h("details", {}, h("summary", {}, t("observed.more", { count: others.length })), wordingList(others)),
    timeline(evidence?.askedAt ?? []),
    facts([
      [t("observed.steps"), bullets(proposal.toolObservations.map(stepLine))],
      [t("observed.project"), evidence?.project],
    ]),
    h("p", { class: "aside" }, evidence?.groupedBecause.join(" ")),
  ];
}
