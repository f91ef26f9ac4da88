// Times the queue page and the busiest routes in a small home and a large one.
// Run it on a release build: REFRAIN_BIN=../../target/release/refrain node timing.js

import { Home, launch } from "./home.js";

const SIZES = [1000, 100_000];
const ROUNDS = 41;
const REQUESTS = ["Check the weather forecast for Oslo", "Any new PRs?", "Delete the old files in the shared drive"];

/** @param {(round: number) => Promise<unknown>} step Gives the median time in milliseconds. */
async function median(step) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const own = await step(round);
    times.push(typeof own === "number" ? own : performance.now() - start);
  }
  return Number(times.sort((a, b) => a - b)[ROUNDS >> 1]?.toFixed(1));
}

/**
 * Runs in the page: draws it again, and times that up to the finished layout.
 * @returns {Promise<number>}
 */
const redrawn = () =>
  new Promise((done) => {
    const start = performance.now();
    const finish = () => document.body.offsetHeight && done(performance.now() - start);
    new MutationObserver(finish).observe(document.querySelector("main") ?? document, { childList: true });
    dispatchEvent(new Event("redraw"));
  });

const browser = await launch();
/** @type {Record<string, Record<number, number>>} */
const results = {};
for (const size of SIZES) {
  const home = new Home();
  home.learn(Array.from({ length: size }, (_, n) => [`chat:${n}`, REQUESTS[n % REQUESTS.length] ?? ""]));
  const { url, link, token } = await home.serve();
  /** @type {(path: string, body?: object) => Promise<unknown>} */
  const call = async (path, body) => {
    const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/admin/learning/${path}`, { ...request, headers });
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  };
  const page = await browser.newPage();
  await page.goto(link);
  await page.locator("a.row").first().waitFor();
  const turn = { role: "user", content: REQUESTS[0], timestamp: "2026-03-06T07:05:00Z" };
  /** @type {Record<string, (round: number) => Promise<unknown>>} */
  const steps = {
    "queue page": () => page.evaluate(redrawn),
    list: () => call("proposals?status=pending&hidden=false&limit=25"),
    search: () => call("proposals?status=pending&hidden=false&limit=25&search=oslo"),
    suggest: () => call("suggest", { text: REQUESTS[0] }),
    "post a turn": (round) => call("turns", { ...turn, actorId: `chat:${round}`, sessionId: `late-${round}` }),
    rules: () => call("rules"),
  };
  for (const [name, step] of Object.entries(steps)) results[name] = { ...results[name], [size]: await median(step) };
  await page.close();
  await home.remove();
}
await browser.close();
console.table(results);
