/* The player's animations, watched with the clock stopped. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { ADDITION, STATES, leavesOf } from "./support/example.js";
import { leavesOn, shapesOf, valuesOn } from "./support/player.js";
import { view } from "./support/programs.js";

const example = view(`trace ${ADDITION}`, "example.html");

/** Takes a step, and returns where the travelling `value` was at each moment. */
async function follow(page, value) {
  const trail = [];
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(20);
  for (let tokens; (tokens = await shapesOf(page, ".token text")).length > 0;) {
    trail.push(tokens.find(({ text }) => text === value));
    await page.clock.runFor(50);
  }
  return trail;
}

function assertNear(actual, expected, message) {
  assert.ok(Math.abs(actual - expected) < 10, `${message}: ${actual}, not ${expected}`);
}

test("a value goes up, across and down to its neighbour", async (t) => {
  const page = await openPage(t, `${example}#4`, { stopClock: true });
  const [source, target] = (await leavesOn(page)).slice(-3);
  const root = Math.min(...(await shapesOf(page, ".node circle")).map(({ y }) => y));
  const trail = await follow(page, "7");
  for (const axis of ["x", "y"]) {
    assertNear(trail[0][axis], source[axis], "the start");
    assertNear(trail.at(-1)[axis], target[axis], "the end");
  }
  assertNear(Math.min(...trail.map(({ y }) => y)), root, "the top");
  await page.clock.runFor(1000);
  assert.deepEqual(await valuesOn(page), leavesOf(STATES[5]));
});

test("a value with no neighbour climbs past the root", async (t) => {
  const page = await openPage(t, example, { stopClock: true });
  const root = Math.min(...(await shapesOf(page, ".node circle")).map(({ y }) => y));
  assert.equal(await page.locator("#tree").getByText("lost").count(), 1);
  assert.ok((await follow(page, "4")).at(-1).y < root);
});

test("two halves grow out of a leaf that splits", async (t) => {
  const page = await openPage(t, view("trace 15", "split.html"), { stopClock: true });
  const [whole] = await leavesOn(page);
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(400);
  const [left, right] = await leavesOn(page);
  await page.clock.runFor(1000);
  const [seven, eight] = await leavesOn(page);
  assert.deepEqual([left.text, right.text], ["7", "8"]);
  assert.ok(seven.x < left.x && left.x < whole.x && whole.x < right.x && right.x < eight.x);
  assert.ok(whole.y < left.y && left.y < seven.y);
});

test("the rest of the tree stays where it is", async (t) => {
  const page = await openPage(t, example, { reducedMotion: "reduce" });
  const corner = (await leavesOn(page)).at(-1);
  for (const state of STATES) {
    assert.deepEqual((await leavesOn(page)).at(-1), corner, state);
    await page.keyboard.press("ArrowRight");
  }
});

test("with reduced motion a step is instant, and the routes are still drawn", async (t) => {
  const page = await openPage(t, example, { reducedMotion: "reduce", stopClock: true });
  assert.deepEqual(await follow(page, "3"), []);
  assert.deepEqual(await valuesOn(page), leavesOf(STATES[1]));
  assert.equal(await page.locator(".route").count(), 2);
});
