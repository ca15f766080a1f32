/* The page on a phone, by keyboard, and in the dark. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { ADDITION } from "../figures/support/example.js";
import { PAGE, PHONE, button, enter, outputOf, playerIn, ready } from "./support/page.js";

const PARTS = ["Play", "Learn", "Debug", "Teach"];

test("no part is wider than a phone", async (t) => {
  const page = await ready(await openPage(t, PAGE, PHONE));
  for (const part of PARTS) {
    await page.getByRole("link", { name: part, exact: true }).tap();
    const shown = page.locator(`#${part.toLowerCase()}`);
    await shown.waitFor();
    const widths = await shown.evaluate((box) => [box.scrollWidth, document.body.scrollWidth]);
    assert.deepEqual(widths, [375, 375], part);
  }
});

test("on a phone, Run shows the script's output", async (t) => {
  const page = await ready(await openPage(t, PAGE, PHONE));
  await button(page, "Editor").tap();
  const output = await outputOf(page, () => button(page, "Run").tap());
  assert.ok(await output.getByText("magnitude 1384").isVisible());
});

test("Tab reaches every control of every part", async (t) => {
  for (const part of PARTS) {
    const page = await ready(await openPage(t, `${PAGE}#${part.toLowerCase()}`));
    await page
      .locator('#learn:not([hidden])[aria-busy="false"], #learn[hidden]')
      .waitFor({ state: "attached" });
    const controls = page.locator(":is(a, button, input, select, textarea, .cm-content):visible");
    const count = await controls.count();
    await page.evaluate(() =>
      addEventListener("focusin", ({ target }) => (target.dataset.reached = "")),
    );
    for (let presses = 0; presses < count + 10; presses++) {
      await page.keyboard.press("Tab");
    }
    assert.equal(await controls.and(page.locator("[data-reached]")).count(), count, part);
  }
});

test("the theme's button turns the page and its players dark", async (t) => {
  const page = await ready(await openPage(t, PAGE, { colorScheme: "light" }));
  const player = await playerIn(await enter(page, `trace ${ADDITION}`));
  await page.getByRole("button", { name: /light and dark/ }).click();
  await player.locator('html[data-theme="dark"]').waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
});

test("the credits name the libraries, with their licences", async (t) => {
  const page = await ready(await openPage(t, PAGE));
  await button(page, "Keys and credits").click();
  assert.match(
    await page.getByRole("dialog").innerText(),
    /@codemirror\/view \S+ \(MIT\).*Graphviz/s,
  );
});
