/* The player can be read on each kind of screen. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { ADDITION, HOMEWORK, leavesOf } from "./support/example.js";
import { leavesOn, shapesOf, textOf } from "./support/player.js";
import { view } from "./support/programs.js";

const example = view(`trace ${ADDITION}`, "example.html");

const SCREENS = [
  { name: "a projector", width: 1920, height: 1080, digits: 32 },
  { name: "an old projector", width: 1024, height: 768, digits: 24 },
  { name: "a phone", width: 375, height: 667, digits: 14 },
  { name: "a short phone", width: 375, height: 500, digits: 14 },
  { name: "a phone on its side", width: 844, height: 390, digits: 14 },
];

for (const { name, width, height, digits } of SCREENS) {
  test(`everything fits ${name}, in digits of ${digits} pixels or more`, async (t) => {
    const page = await openPage(t, `${example}#1`, { viewport: { width, height } });
    const overflowing = await page
      .locator("html, #stage, #story, #text-box")
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
          .map((box) => box.id || box.tagName),
      );
    assert.deepEqual(overflowing, []);
    assert.ok((await leavesOn(page)).every((leaf) => leaf.height >= digits));

    await page.keyboard.press("Home");
    const labels = await shapesOf(page, "#tree text");
    assert.ok(labels.every((label) => label.x + label.width / 2 <= width));
  });
}

/** The relative luminance of a colour, as the accessibility guidelines define it. */
async function luminance(page, selector, property) {
  const colour = await page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property);
  const [red, green, blue] = colour
    .match(/\d+/g)
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const CONTRASTS = [
  { ink: ["#text", "color"], ground: ["body", "backgroundColor"] },
  { ink: ["mark.redex", "color"], ground: ["mark.redex", "backgroundColor"] },
  { ink: ["mark.result", "color"], ground: ["body", "backgroundColor"] },
  { ink: [".node.redex text", "fill"], ground: [".node.redex rect", "fill"] },
  { ink: ["#last", "color"], ground: ["#story", "backgroundColor"] },
  { ink: ["#next-label", "color"], ground: ["#story", "backgroundColor"] },
];

for (const colorScheme of ["light", "dark"]) {
  test(`a ${colorScheme} system gets a ${colorScheme} page, until the reader switches`, async (t) => {
    const page = await openPage(t, example, { colorScheme });
    const isDark = async () => (await luminance(page, "body", "backgroundColor")) < 0.5;
    assert.equal(await isDark(), colorScheme === "dark");
    await page.getByRole("button", { name: /light and dark/ }).click();
    assert.equal(await isDark(), colorScheme === "light");
  });

  test(`${colorScheme} text stands out, at an explosion and at a split`, async (t) => {
    for (const step of [1, 3]) {
      const page = await openPage(t, `${example}#${step}`, { colorScheme });
      for (const { ink, ground } of CONTRASTS) {
        const levels = [await luminance(page, ...ink), await luminance(page, ...ground)];
        assert.ok((Math.max(...levels) + 0.05) / (Math.min(...levels) + 0.05) >= 4.5, ink[0]);
      }
    }
  });
}

test("a phone shows the rules when asked", async (t) => {
  const page = await openPage(t, example, { viewport: { width: 375, height: 667 } });
  assert.equal(await page.locator("#rules").isVisible(), false);
  await page.getByRole("button", { name: "Rules" }).click();
  assert.equal(await page.locator("#rules").isVisible(), true);
});

test("the controls never cover the explanation", async (t) => {
  const page = await openPage(t, `${example}#1`, { viewport: { width: 320, height: 400 } });
  const story = await page.locator("#story").boundingBox();
  assert.ok((await page.locator("nav").boundingBox()).y >= story.y + story.height);
});

test("a tree that is wider than a phone says how much is out of sight", async (t) => {
  const homework = view(`${HOMEWORK}; trace sum(lines)`, "homework.html");
  const page = await openPage(t, `${homework}#900`, { viewport: { width: 375, height: 667 } });
  const stage = await page
    .locator("#tree")
    .evaluate(({ previousElementSibling, parentElement }) => ({
      left: previousElementSibling.getBoundingClientRect().right,
      right: parentElement.getBoundingClientRect().right,
    }));
  const seen = (await leavesOn(page)).filter(({ x }) => x >= stage.left && x <= stage.right);
  const counts = await page.getByRole("button", { name: /more/ }).allInnerTexts();
  const unseen = counts.reduce((sum, text) => sum + Number(/\d+/.exec(text)), 0);
  assert.ok(unseen > 0);
  assert.equal(seen.length + unseen, leavesOf(await textOf(page, "text")).length);
});
