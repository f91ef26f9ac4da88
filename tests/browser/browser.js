// Headless Chromium, on a server of each test's own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Home, launch } from "./home.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Awaited<ReturnType<Home["serve"]>>} Banner */

const browser = await launch();
after(() => browser.close());

/**
 * A test that also fails on a script error, a missing string, a breach of the content policy,
 * or a request to anywhere but its server.
 * @param {string} name
 * @param {(scene: { home: Home, page: Page, open: (...args: string[]) => Promise<Banner> }) => Promise<void>} steps
 * @param {import("playwright-core").BrowserContextOptions} device
 */
export function scene(name, steps, device = {}) {
  test(name, async (context) => {
    const home = new Home();
    const tabs = await browser.newContext({ locale: "en-US", ...device });
    context.after(() => tabs.close().then(() => home.remove()));
    const page = await tabs.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // The browser logs each refusal by the API, which tests bring about on purpose.
      const isRefusal = message.location().url.includes("/admin/learning/");
      if (message.type() === "error" && !isRefusal) faults.push(message.text());
    });
    const open = async (/** @type {string[]} */ ...args) => {
      const banner = await home.serve(...args);
      page.on("request", (request) => request.url().startsWith(banner.url) || faults.push(request.url()));
      await page.goto(banner.link);
      await settled(page);
      return banner;
    };
    await steps({ home, page, open });
    assert.deepEqual(faults, []);
  });
}

/** @param {Page} page */
export async function settled(page) {
  await page.locator("main h1").waitFor();
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
}

/** @type {(page: Page, title: string | RegExp) => Promise<void>} */
export async function openProposal(page, title) {
  await page.getByRole("link", { name: title }).first().click();
  await page.locator("article").waitFor();
}

/** @type {(scope: Page | import("playwright-core").Locator, name: string) => import("playwright-core").Locator} */
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
