// Draws the page that the address names, and watches for broken rule files.

import * as api from "./lib/api.js";
import { fill, h, notice } from "./lib/dom.js";
import { t } from "./lib/i18n.js";
import { onKey } from "./lib/keys.js";
import { here } from "./lib/place.js";
import { resume, token } from "./lib/session.js";
import { playgroundPage } from "./pages/playground.js";
import { proposalPage } from "./pages/proposal.js";
import { queuePage } from "./pages/queue.js";
import { rulesPage } from "./pages/rules.js";
import { troublePage } from "./pages/trouble.js";
import { masthead, restoreChoices } from "./parts/masthead.js";

/** @type {Map<string, typeof proposalPage>} */
const PAGES = new Map([
  ["proposals", proposalPage],
  ["playground", playgroundPage],
  ["rules", rulesPage],
]);
/** In milliseconds. */
const PACK_CHECK_INTERVAL = 3000;

const header = h("header");
const packProblem = h("div", { class: "pack-problem", role: "alert" });
const main = h("main");
let latest = 0;

/** @param {Api["PackStatus"]} pack */
function showPackProblem({ error }) {
  const problem = error && notice("bad", h("strong", {}, t("pack.broken")), h("pre", {}, error));
  // Filling an alert makes a screen reader say it again.
  if ((problem ? problem.textContent : "") !== packProblem.textContent) fill(packProblem, problem);
}

async function draw() {
  const ours = ++latest;
  main.ariaBusy = "true";
  await resume();
  const place = here();
  const page = PAGES.get(place.page) ?? queuePage;
  const view = await Promise.all([page(place), api.pack().then(showPackProblem)]).then(([view]) => view, troublePage);
  if (ours !== latest) return;
  document.querySelector("dialog")?.close();
  document.title = `${view.title} · refrain`;
  fill(header, masthead(place.page));
  fill(main, view.content).ariaBusy = null;
  scrollTo(0, 0);
  main.querySelector("h1")?.focus({ preventScroll: true });
}

await restoreChoices();
fill(document.body, header, packProblem, main);
addEventListener("hashchange", draw);
addEventListener("redraw", draw);
addEventListener("keydown", onKey);
setInterval(() => {
  // A server that has gone is reported by whatever the operator does next.
  if (!document.hidden && token()) api.pack().then(showPackProblem, () => {});
}, PACK_CHECK_INTERVAL);
await draw();
