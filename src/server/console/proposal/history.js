import { h } from "../lib/dom.js";
import { moment, t, term } from "../lib/i18n.js";

/**
 * What was done to a proposal, newest first. An import brings feedback from before its history.
 * @param {Api["Detail"]} detail
 */
export function pastEvents({ history, proposal }) {
  const scores = (/** @type {string} */ at) => {
    const feedback = proposal.feedbackEvents.find((it) => it.createdAtUtc === at);
    const [before, after] = [feedback?.beforeQualityScore, feedback?.afterQualityScore];
    return before && after && before !== after ? t("history.scores", { before, after }) : "";
  };
  const own = history.map(({ at, action, by, note }) => ({
    at,
    what: term("event", action),
    notes: [t("history.by", { by }), note],
  }));
  const earlier = proposal.feedbackEvents
    .filter((it) => Date.parse(it.createdAtUtc) < Date.parse(history[0]?.at ?? ""))
    .map((it) => ({ at: it.createdAtUtc, what: term("feedback", it.action), notes: [it.summary] }));
  const items = [...earlier, ...own].reverse().map(({ at, what, notes }) => {
    const details = h("span", { class: "muted" }, [...notes, scores(at)].filter(Boolean).join(" · "));
    return h("li", {}, h("time", { datetime: at }, moment(at)), h("span", {}, h("b", {}, what), " ", details));
  });
  return h("ol", { class: "history" }, items);
}
