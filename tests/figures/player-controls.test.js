/* Moving through the player. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { ADDITION, HOMEWORK, STATES } from "./support/example.js";
import { stepOf, textOf } from "./support/player.js";
import { view } from "./support/programs.js";

const example = view(`trace ${ADDITION}`, "example.html");
const twoAdditions = view(`trace ${ADDITION} + [2,2]`, "two.html");
const homework = view(`${HOMEWORK}; trace sum(lines)`, "homework.html");
const still = { reducedMotion: "reduce" };

const MOVES = [
  { button: "Next", key: "ArrowRight", step: 1 },
  { button: "Next", key: "PageDown", step: 2 },
  { button: "Back", key: "ArrowLeft", step: 1 },
  { button: "Next addition", key: "Shift+ArrowRight", step: 6 },
  { button: "Back", key: "PageUp", step: 5 },
  { button: "Previous addition", key: "Shift+ArrowLeft", step: 0 },
  { button: "Next", key: "ArrowRight", step: 1 },
  { button: "First step", key: "Home", step: 0 },
];

test("buttons and keys move alike", async (t) => {
  const clicked = await openPage(t, twoAdditions, still);
  const typed = await openPage(t, twoAdditions, still);
  for (const { button, key, step } of MOVES) {
    await clicked.getByRole("button", { name: button, exact: true }).click();
    await typed.keyboard.press(key);
    assert.deepEqual([await stepOf(clicked), await stepOf(typed)], [step, step], key);
  }
});

test("it stops at either end", async (t) => {
  const page = await openPage(t, example, still);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await textOf(page, "text"), STATES[0]);
  await page.getByRole("button", { name: "Last step" }).click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await textOf(page, "text"), STATES[5]);
});

test("keys pressed during an animation all count", async (t) => {
  const page = await openPage(t, example, { stopClock: true });
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await page.clock.runFor(3000);
  assert.equal(await textOf(page, "text"), STATES[2]);
});

test("the slider goes to a step, and its arrow keys move by one", async (t) => {
  const page = await openPage(t, example, still);
  await page.getByRole("slider").fill("3");
  assert.equal(await textOf(page, "text"), STATES[3]);
  await page.getByRole("slider").press("ArrowRight");
  assert.equal(await textOf(page, "text"), STATES[4]);
});

test("the address names the step, both ways", async (t) => {
  const page = await openPage(t, `${example}#2`, still);
  assert.equal(await textOf(page, "text"), STATES[2]);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#3$/);
  assert.equal(await page.getByRole("link").getAttribute("href"), "#3");
  for (const [hash, step] of Object.entries({ 1: 1, 999: 5, nonsense: 0 })) {
    await page.evaluate((place) => (location.hash = place), hash);
    await page.getByText(`Step ${step}`, { exact: true }).waitFor();
  }
});

test("it plays, pauses, and goes faster when asked", async (t) => {
  const page = await openPage(t, example, { stopClock: true });
  await page.keyboard.press("Space");
  await page.clock.runFor(7000);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(10_000);
  assert.equal(await stepOf(page), 2);

  await page.getByLabel("Speed").selectOption("16");
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(1000);
  assert.equal(await textOf(page, "text"), STATES[5]);
  assert.equal(await textOf(page, "play"), "Play");
});

test("Tab reaches every control, shows where it is, and Space presses a button", async (t) => {
  const page = await openPage(t, `${twoAdditions}#1`, still);
  for (const control of await page.locator("button:visible, input:visible, select, a").all()) {
    await page.keyboard.press("Tab");
    const outline = await control.evaluate(
      (element) => element === document.activeElement && getComputedStyle(element).outlineStyle,
    );
    assert.equal(outline, "solid", await control.getAttribute("id"));
  }
  await page.locator("#forward").press("Space");
  assert.equal(await stepOf(page), 2);
  assert.equal(await textOf(page, "play"), "Play");
});

test("an addition is reached by its number", async (t) => {
  const page = await openPage(t, homework, still);
  await page.keyboard.type("a57\n");
  assert.equal(await textOf(page, "heading"), "addition 57 of 99");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await textOf(page, "heading"), "addition 56 of 99");
  await page.getByLabel("Go to addition").fill("1000");
  assert.equal(await textOf(page, "heading"), "addition 99 of 99");
});

test("plus and minus change the speed, as far as it goes", async (t) => {
  const page = await openPage(t, example);
  await page.keyboard.type("++");
  assert.equal(await page.getByLabel("Speed").inputValue(), "4");
  await page.keyboard.type("-----");
  assert.equal(await page.getByLabel("Speed").inputValue(), "0.5");
});

test("Space and P play and pause, whatever was clicked before", async (t) => {
  const page = await openPage(t, example, { stopClock: true });
  await page.getByRole("button", { name: "Next", exact: true }).click();
  for (const key of ["Space", "Shift+P", "P"]) {
    await page.keyboard.press(key);
    assert.equal(await textOf(page, "play"), "Pause", key);
    await page.keyboard.press(key);
    assert.equal(await textOf(page, "play"), "Play", key);
  }
});

test("keys work while a tree that scrolls has the focus", async (t) => {
  const page = await openPage(t, homework, { ...still, viewport: { width: 375, height: 667 } });
  await page.locator("#stage").focus();
  assert.equal(await page.evaluate(() => document.activeElement.id), "stage");
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), 1);
});

test("a click on the marked redex fires it", async (t) => {
  const page = await openPage(t, example, still);
  await page.locator(".choice").click();
  assert.equal(await textOf(page, "text"), STATES[1]);
});

test("the address keeps up at the highest speed", async (t) => {
  const page = await openPage(t, homework, { stopClock: true });
  await page.keyboard.type("++++p");
  await page.clock.runFor(3000);
  const addressed = Number(await page.evaluate(() => location.hash.slice(1)));
  assert.ok(addressed > 20 && (await stepOf(page)) - addressed < 10, `#${addressed}`);
});

test("the theme and the speed are remembered", async (t) => {
  const page = await openPage(t, example, { colorScheme: "light" });
  await page.getByRole("button", { name: /light and dark/ }).click();
  await page.getByLabel("Speed").selectOption("16");
  await page.reload();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
  assert.equal(await page.getByLabel("Speed").inputValue(), "16");
});
