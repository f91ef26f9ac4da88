import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { button, scene, settled } from "./browser.js";
import { repo } from "./home.js";

scene("the link signs in, and leaves no token in the address", async ({ page, open }) => {
  const { url, token, ingestToken } = await open();
  assert.equal(page.url(), `${url}/#/`);
  await page.getByText("refrain learn").waitFor();
  const second = await page.context().newPage();
  await second.goto(url);
  await second.getByText("No proposals yet").waitFor();
  await second.close();

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.getByLabel("Token").fill(ingestToken);
  await button(page, "Sign in").click();
  await page.getByText("That token was refused").waitFor();
  await page.getByLabel("Token").fill(token);
  await button(page, "Sign in").click();
  await page.getByText("No proposals yet").waitFor();
});

scene("the playground follows the typing, and says when the server has gone", async ({ home, page, open }) => {
  await open();
  await page.getByRole("link", { name: "Try a request" }).click();
  for (const [text, decision] of Object.entries({
    "Check the Oslo forecast every weekday at 7am": "Ready",
    "Delete the old files in the shared drive": "Learning only",
  })) {
    await page.getByLabel("Request").fill(text);
    await settled(page);
    assert.equal(await page.locator(".verdict strong").innerText(), decision);
  }
  assert.equal(home.run("list", "--all").total, 0);
  await home.stop();
  await page.getByLabel("Request").fill("Any new PRs?");
  await page.getByText("The server does not answer").waitFor();
});

scene("the rules page counts reviews, and a broken rule file is shown", async ({ home, page, open }) => {
  home.write("own/pack.yaml", "extends: builtin\n");
  home.learn([["chat:bo", "Delete the old files in the shared drive"]]);
  home.run("reject", home.run("list").items[0].id);
  await open("--rules", "own");
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByPlaceholder("Search ids").fill("block.unconfirmed-effect");
  assert.match(await page.locator("tbody tr").first().innerText(), /1\s+1\s+0 accepted · 0 edited · 1 rejected/);

  home.write("own/pack.yaml", "extends: builtin\nsettings: [\n");
  await page.getByRole("alert").getByText("pack.yaml:2").waitFor();
  home.write("own/pack.yaml", "extends: builtin\n");
  await page.getByText("The rule files have a mistake").waitFor({ state: "detached" });
});

scene("the language and the theme are remembered", async ({ page, open }) => {
  await open();
  await button(page, "Switch between light and dark").click();
  await button(page, "中文").click();
  await page.getByText("还没有提案").waitFor();
  await page.reload();
  await page.getByText("还没有提案").waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
});

/** @type {import("playwright-core").BrowserContextOptions[]} */
const DEVICES = [
  { locale: "en-US", colorScheme: "light", viewport: { width: 1200, height: 800 } },
  { locale: "zh-CN", colorScheme: "dark", viewport: { width: 1200, height: 800 } },
  { locale: "en-US", colorScheme: "dark", viewport: { width: 360, height: 740 } },
  { locale: "zh-CN", colorScheme: "light", viewport: { width: 360, height: 740 } },
];

for (const device of DEVICES) {
  const look = `${device.locale}-${device.colorScheme}-${device.viewport?.width}`;
  scene(
    `every page is accessible and fits its width: ${look}`,
    async ({ home, page, open }) => {
      home.run("learn", repo("examples/logs"));
      const { url } = await open();
      /** @param {string} name */
      const check = async (name) => {
        await settled(page);
        const folder = process.env.SCREENSHOTS;
        const fullPage = (await page.getByRole("dialog").count()) === 0;
        if (folder) await page.screenshot({ path: `${folder}/${name}-${look}.png`, fullPage });
        assert.equal(await page.evaluate("document.documentElement.scrollWidth > innerWidth"), false, name);
        /** @type {import("axe-core").AxeResults} */
        const { violations } = await page.evaluate(`${axe.source}; axe.run({ preload: false })`);
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0]?.html}`),
          [],
        );
      };
      /** @param {string} path */
      const visit = (path) => page.goto(`${url}/#/${path}`).then(() => page.reload());

      await check("queue");
      for (const kind of ["harness", "profile", "skill", "job"]) {
        await visit(`proposals/${home.run("list", "--kind", kind).items[0].id}`);
        await check(kind);
      }
      for (const [key, dialog] of Object.entries({ e: "edit", r: "reject", a: "approve", "?": "keys" })) {
        await page.keyboard.press(key);
        await check(dialog);
        await page.keyboard.press("Escape");
      }
      await page.locator("button.rule").first().click();
      await check("source");
      await visit("playground");
      await page.locator(".chips button").nth(2).click();
      await check("playground");
      await visit("rules");
      await check("rules");
    },
    device,
  );
}

test("both languages have every string, with the same slots", () => {
  const [english, chinese] = ["en", "zh"].map((language) => {
    const strings = JSON.parse(readFileSync(repo(`src/server/console/strings/${language}.json`), "utf8"));
    return Object.entries(strings)
      .filter(([key]) => !key.endsWith(".one"))
      .map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  });
  assert.deepEqual(chinese, english);
});
