/* Learn: the course. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { magnitudeOf } from "../figures/support/example.js";
import { PAGE, button, field, ready } from "./support/page.js";

/** Does something that the tutor responds to, and returns that response. */
async function respond(page, act) {
  await page.locator("#learn").evaluate((part) => (part.ariaBusy = null));
  await act();
  await page.locator('#learn[aria-busy="false"]').waitFor();
  return page.locator("#dialogue section").last();
}

/** Opens a topic, and goes on to its first question. Returns the number that is drawn there. */
async function firstQuestion(page, topic) {
  await page.locator('#learn[aria-busy="false"]').waitFor();
  await page.evaluate(() => (Math.random = () => 0.18)); // the tutor's seed
  await respond(page, () => page.getByRole("button", { name: topic }).click());
  while (await button(page, "Continue").isVisible()) {
    await respond(page, () => page.keyboard.press("Enter"));
  }
  const title = await page.locator("#dialogue svg > title").last().textContent();
  return JSON.parse(/\[.*\]/.exec(title)[0]);
}

/** The path of the leftmost pair inside four pairs, else of the leftmost number of 10 or more. */
function nextRedex(number) {
  const nodes = (node, path) => [
    { node, path },
    ...(Array.isArray(node) ? [...nodes(node[0], `${path}L`), ...nodes(node[1], `${path}R`)] : []),
  ];
  const all = nodes(number, "");
  const explosion = all.find(({ node, path }) => Array.isArray(node) && path.length >= 4);
  return (explosion ?? all.find(({ node }) => node >= 10)).path;
}

test("a typed answer is marked, and the progress outlasts a reload", async (t) => {
  const page = await ready(await openPage(t, `${PAGE}#learn`));
  const number = await firstQuestion(page, /magnitude/i);
  await field(page, "Your answer").fill(String(magnitudeOf(number)));
  await respond(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.locator("#score").innerText(), "1 of 1 right");

  const dialogue = await page.locator("#dialogue").innerText();
  await page.reload();
  await page.locator('#learn[aria-busy="false"]').waitFor();
  assert.equal(await page.locator("#dialogue").innerText(), dialogue);
  assert.equal(await page.locator("#score").innerText(), "1 of 1 right");
});

test("a click on the tree says what fires", async (t) => {
  const page = await ready(await openPage(t, `${PAGE}#learn`));
  const number = await firstQuestion(page, /goes first/);
  await respond(page, () => page.locator(`.asking [data-path="${nextRedex(number)}"]`).click());
  assert.equal(await page.locator("#score").innerText(), "1 of 1 right");
});
