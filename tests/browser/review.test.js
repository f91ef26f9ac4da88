import assert from "node:assert/strict";
import { button, openProposal, scene, settled } from "./browser.js";

/** @type {[string, string]} */
const WEATHER = ["chat:ada", "Check the weather forecast for Oslo"];
/** @type {[string, string]} */
const UNSAFE = ["chat:bo", "Summarise the sales report and email it to the client"];

/** @type {(page: import("./browser.js").Page, name: string) => Promise<void>} */
async function confirm(page, name) {
  await button(page.getByRole("dialog"), name).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

scene("the queue is in the command line's order, and is paged, searched and filtered", async ({ home, page, open }) => {
  home.learn([
    UNSAFE,
    ...Array.from({ length: 27 }, (_, n) => /** @type {typeof WEATHER} */ ([`chat:${n}`, WEATHER[1]])),
  ]);
  await open();
  const shown = async () => {
    await settled(page);
    return page.locator("a.row").evaluateAll((rows) => rows.map((row) => row.getAttribute("href")?.split("/").at(-1)));
  };
  const ids = home.run("list").items.map((/** @type {Api["Proposal"]} */ { id }) => id);
  assert.equal(await page.locator("h1").innerText(), "28 proposals to review");
  assert.deepEqual(await shown(), ids.slice(0, 25));
  await button(page, "Next").click();
  assert.deepEqual(await shown(), ids.slice(25));

  await page.getByRole("searchbox").fill("SALES");
  assert.deepEqual(await shown(), ids.slice(-1));
  await page.reload();
  assert.deepEqual(await shown(), ids.slice(-1));
  await page.getByLabel("Kind").selectOption("Skill");
  await page.getByText("No proposal matches").waitFor();
});

scene("a proposal explains itself, down to the lines of the rule", async ({ home, page, open }) => {
  home.learn([UNSAFE]);
  await open();
  await openProposal(page, /sales report/);
  assert.deepEqual(await page.locator("article h2").allInnerTexts(), [
    "What was observed",
    "Is it actionable?",
    "What approval changes",
    "What to check first",
    "Why",
    "History",
  ]);
  assert.equal(await page.locator(".timeline circle").count(), 5);
  const scores = home.run("list").items[0].automationQuality.dimensions;
  assert.deepEqual(
    await page.locator(".dimensions b").allInnerTexts(),
    scores.map((/** @type {Api["DimensionScore"]} */ { score }) => String(score)),
  );
  assert.match((await page.locator("mark.bad").allTextContents()).join(""), /^email it/);
  await button(page, "block.unconfirmed-effect").first().click();
  assert.match(await page.locator(".source .cited").first().innerText(), /id: block\.unconfirmed-effect/);
});

scene("an edit shows the gate's verdict, and is then approved and rolled back", async ({ home, page, open }) => {
  home.learn([WEATHER]);
  await open();
  await openProposal(page, /Oslo/);
  await button(page, "Edit").click();
  const prompt = page.getByLabel("Prompt");
  const original = await prompt.inputValue();
  await prompt.fill(UNSAFE[1]);
  await page.getByText("This cannot be saved yet.").waitFor();
  assert(await button(page, "Save").isDisabled());
  await prompt.fill(original);
  await page.getByLabel("Schedule").fill("30 6 * * 1-5");
  await page.getByRole("dialog").getByText("06:30").first().waitFor();
  await confirm(page, "Save");

  await button(page, "Approve").click();
  assert.deepEqual(home.jobs(), []);
  await confirm(page, "Approve");
  await page.getByText("Approved.").waitFor();
  assert.equal(home.jobs().length, 1);
  const [{ id, automationDraft, feedbackEvents }] = home.run("list", "--all").items;
  assert.deepEqual([automationDraft.schedule, automationDraft.enabled], ["30 6 * * 1-5", false]);
  assert.equal(feedbackEvents[0].action, "edited_then_accepted");

  await button(page, "Roll back").click();
  await page.getByLabel("Reason").fill("too early");
  await confirm(page, "Roll back");
  assert.deepEqual(home.jobs(), []);
  assert.equal(home.run("show", id).rollbackReason, "too early");
  assert.match(await page.locator(".history li").first().innerText(), /Rolled back by console · too early/);
});

scene("a review needs no mouse", async ({ home, page, open }) => {
  home.learn([WEATHER, UNSAFE]);
  await open();
  /** @type {(keys: string[], outcome: string) => Promise<void>} */
  const press = async (keys, outcome) => {
    for (const key of keys) await page.keyboard.press(key);
    await page.getByText(outcome).first().waitFor();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  await press(["j", "Enter"], "What was observed");
  await press(["a", "Escape", "r", ..."rare", "Enter"], "Rejected.");
  assert.equal(home.run("list", "--status", "rejected").items[0].reviewNotes, "rare");
  await press(["o", "Enter"], "Reopened");
  await press(["a", "Enter"], "Approved.");
  await press(["j"], "sales report");
  await press(["u"], "One proposal to review");
});

scene("a proposal that changed after it was shown is not approved", async ({ home, page, open }) => {
  home.learn([WEATHER]);
  await open();
  await openProposal(page, /Oslo/);
  home.run("edit", home.run("list").items[0].id, "--set", "name=Changed elsewhere");
  await button(page, "Approve").click();
  await confirm(page, "Approve");
  await page.getByText("This proposal changed after it was shown").waitFor();
  assert.equal(await page.locator("h1").innerText(), "Changed elsewhere");
  assert.deepEqual(home.jobs(), []);
});

scene("markup in a request stays text on every page", async ({ home, page, open }) => {
  const markup = `<img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`;
  home.learn([["<i class=planted>eve</i>", `Check the weather forecast for ${markup} Oslo\u202e`]]);
  await open();
  /** @type {(text: string) => Promise<void>} */
  const isText = async (text) => {
    await page.getByText(text).first().waitFor();
    await settled(page);
    assert.equal(await page.locator(":is(main, dialog) :is(img, script, .planted)").count(), 0);
    assert.notEqual(await page.title(), "ran");
  };
  await isText("<i class=planted>eve</i>");
  await openProposal(page, /planted/);
  await isText(markup);
  await button(page, "Edit").click();
  await page.getByLabel("Name").fill("<b class=planted>name</b>\u202e");
  await confirm(page, "Save");
  await isText("<b class=planted>name</b>⟨U+202E⟩");
  await button(page, "Reject").click();
  await page.getByLabel("Reason").fill("<b class=planted>no</b>");
  await confirm(page, "Reject");
  await isText("<b class=planted>no</b>");
  await page.getByRole("link", { name: "Playground" }).click();
  await page.getByLabel("Request").fill(`List ${markup}`);
  await page.locator(".request").waitFor();
  await isText(markup);
});
