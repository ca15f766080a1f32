/* What the player shows. */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { ADDITION, HOMEWORK, STATES, leavesOf, magnitudeOf } from "./support/example.js";
import { stepOf, textOf, valuesOn } from "./support/player.js";
import { pathOf, read, snailfish, view, write } from "./support/programs.js";

const example = view(`explain ${ADDITION}`, "example.html");
const still = { reducedMotion: "reduce" };

test("each step shows the puzzle's text, its tree and its magnitude", async (t) => {
  const page = await openPage(t, example, still);
  for (const state of STATES) {
    assert.equal(await textOf(page, "text"), state);
    assert.deepEqual(await valuesOn(page), leavesOf(state));
    assert.equal(Number(await textOf(page, "magnitude")), magnitudeOf(JSON.parse(state)));
    await page.keyboard.press("ArrowRight");
  }
  assert.match(await textOf(page, "story"), /3 explosions and 2 splits/);
});

test("the redex and its neighbours are marked, and explained as in the terminal", async (t) => {
  const page = await openPage(t, example);
  assert.equal(await page.locator("mark.redex").innerText(), "[4,3]");
  assert.deepEqual(await page.locator("mark.receiver").allInnerTexts(), ["4"]);
  assert.match(await textOf(page, "next"), /4 has no number on its left.*3 is added to 4/);
  assert.match(await textOf(page, "reason"), /leftmost/);
  const explained = snailfish("-e", `explain ${ADDITION}`).replace(/\s+/g, " ");
  assert.ok(explained.includes(await textOf(page, "next")));
  assert.equal(await page.locator("#changed-rules").isVisible(), false);
});

test("it replays what was recorded, right or wrong", async (t) => {
  write("forged.html", read(example).replace(`"${STATES[1]}"`, `"${STATES[1].replace("7", "5")}"`));
  const page = await openPage(t, "forged.html#1");
  assert.deepEqual((await valuesOn(page)).slice(0, 2), ["0", "5"]);
});

test("it says when the rules are not the puzzle's", async (t) => {
  const program = "set depth = 2; set split = 5; trace [1,2] + [[3,4],5]";
  const page = await openPage(t, `${view(program, "rules.html")}#7`);
  assert.match(await textOf(page, "changed-rules"), /not the puzzle's.*depth 2, split 5/);
  assert.match(await textOf(page, "rules"), /inside 2 pairs.*5 or more/s);
  assert.equal(await textOf(page, "text"), "[[3,3],[0,4]]");
});

test("a magnitude is worked out from the leaves up", async (t) => {
  const page = await openPage(t, view("explain mag([9,1] + [1,9])", "magnitude.html"));
  await page.keyboard.press("End");
  assert.match(await textOf(page, "story"), /29.*21.*129/s);
  assert.deepEqual(await valuesOn(page), ["9", "29", "1", "129", "1", "21", "9"]);
});

test("a bare number splits", async (t) => {
  const page = await openPage(t, view("trace 15", "bare.html"), still);
  assert.deepEqual(await valuesOn(page), ["15"]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await valuesOn(page), ["7", "8"]);
});

test("64-bit values keep every digit", async (t) => {
  const number = "[[[[[9223372036854775807,0],0],0],0],0]";
  const page = await openPage(t, view(`trace ${number}`, "large.html"));
  assert.deepEqual(await valuesOn(page), leavesOf(number));
  assert.equal(await textOf(page, "magnitude"), "past 64 bits");
});

test("with nothing to reduce, it says so", async (t) => {
  write("nothing.html", snailfish("-e", "trace 1 == 1 as html"));
  const page = await openPage(t, "nothing.html");
  assert.match(await page.locator("body").innerText(), /no steps/);
  assert.equal(await page.getByRole("slider").count(), 0);
});

test("a deep tree scrolls to the redex", async (t) => {
  const number = "[0,".repeat(300) + "1" + "]".repeat(300);
  const page = await openPage(t, view(`trace ${number}`, "deep.html"));
  const stage = await page.locator("#stage").boundingBox();
  const { x, y } = await page.locator(".node.redex circle").boundingBox();
  assert.ok(x > stage.x && x < stage.x + stage.width && y > stage.y && y < stage.y + stage.height);
});

test("a whole homework is under 5 MB, and any step of it is there", async (t) => {
  const name = view(`${HOMEWORK}; trace sum(lines)`, "homework.html");
  assert.ok(statSync(pathOf(name)).size < 5_000_000);
  const lines = snailfish("-e", `${HOMEWORK}; trace sum(lines)`).trim().split("\n");
  const page = await openPage(t, `${name}#9000`);
  assert.equal(await textOf(page, "text"), lines[9000].split(" ").at(-1));
  await page.keyboard.press("End");
  assert.equal(await stepOf(page), lines.length - 1);
  assert.equal(await textOf(page, "heading"), "addition 99 of 99");

  const opening = await page.evaluate(() => performance.getEntriesByType("navigation")[0].duration);
  t.diagnostic(`${lines.length} steps opened in ${Math.round(opening)} ms`);
});

test("it refers to nothing outside itself", () => {
  const references = read(example).match(/\b(?:src|href)="[^"]*"|url\(|@import|https?:[^"]*/g);
  assert.deepEqual(references, ['href="data:,"', 'href="#0"', "http://www.w3.org/2000/svg"]);
});

test("the last step of a homework gives its answer", async (t) => {
  const page = await openPage(t, view("trace [1,1] + [2,2] + [3,3] + [4,4] + [5,5]", "five.html"));
  await page.keyboard.press("End");
  const answer = magnitudeOf(JSON.parse("[[[[3,0],[5,3]],[4,4]],[5,5]]"));
  assert.match(await textOf(page, "next"), new RegExp(`answer is ${answer}.* all 5 numbers`));
});

test("additions that make no one sum have no answer", async (t) => {
  const page = await openPage(t, view("trace best({[1,1], [2,2], [3,3]})", "best.html"));
  await page.keyboard.press("End");
  assert.doesNotMatch(await textOf(page, "story"), /answer/);
});

test("a magnitude is not given away before it is worked out", async (t) => {
  const page = await openPage(t, view("explain mag([9,1] + [1,9])", "unknown.html"));
  assert.doesNotMatch(await page.locator("body").innerText(), /Done|129/);
  await page.keyboard.press("End");
  assert.equal(await textOf(page, "magnitude"), "129");
});

test("at depth 1 the card is grammatical, and an exploding operand's label is legible", async (t) => {
  const page = await openPage(t, view("set depth = 1; trace [1,2] + [3,4]", "shallow.html"));
  assert.match(await textOf(page, "rules"), /inside 1 pair\b/);
  const [exploding, other] = await page
    .locator(".operand")
    .evaluateAll((labels) => labels.map((label) => getComputedStyle(label).fill));
  assert.equal(exploding, other);
});

test("a system of one's own marks the part that changes, and has no depth to explode at", async (t) => {
  const system = "fn sums(x) = match x { [[a, b], c] => [a + b, c], _ => x }";
  const page = await openPage(t, view(`${system}; trace [[1,2],30] by sums`, "by.html"), still);
  assert.equal(await page.locator("mark.redex").innerText(), "[1,2]");
  assert.doesNotMatch(await page.locator("body").innerText(), /explode|split/i);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await valuesOn(page), ["3", "30"]);
});

test("what `showing` gives follows the steps, and stays text", async (t) => {
  const note = 'fn(x) = format("</script><i>{}", depth(x))';
  const page = await openPage(t, view(`trace 15 showing ${note}`, "showing.html"), still);
  assert.equal(await textOf(page, "note"), "</script><i>0");
  await page.keyboard.press("ArrowRight");
  assert.equal(await textOf(page, "note"), "</script><i>1");
});

test("other weights and halves are followed, on the cards too", async (t) => {
  const rules = "set weights = [2,3]; set halves = fn(n) = [n - 2, 2]";
  const page = await openPage(t, `${view(`${rules}; trace 11`, "pieces.html")}#1`);
  assert.deepEqual(await valuesOn(page), ["9", "2"]);
  assert.equal(await textOf(page, "magnitude"), String(2 * 9 + 3 * 2));
  assert.match(await textOf(page, "rules"), /2 × its left \+ 3 × its right/);
  assert.doesNotMatch(await textOf(page, "rules"), /rounded/);
});
