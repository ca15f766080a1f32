/* Play: the prompt, the editor and files. */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { ADDITION, STATES } from "../figures/support/example.js";
import { read, snailfish } from "../figures/support/programs.js";
import {
  PAGE,
  SAMPLE,
  button,
  download,
  drop,
  enter,
  field,
  outputOf,
  playerIn,
  printedBy,
  ready,
  submit,
  words,
  writeScript,
} from "./support/page.js";

const open = async (t) => ready(await openPage(t, PAGE, { reducedMotion: "reduce" }));

test("the page is under 4 MB", () => {
  assert.ok(statSync(process.env.PAGE).size < 4_000_000);
});

test("each suggestion on the first screen works with one click", async (t) => {
  const page = await open(t);
  for (const suggestion of await page.locator("#welcome button").all()) {
    const output = await outputOf(page, () => suggestion.click());
    assert.equal(await output.locator(".error").count(), 0);
    assert.equal(await output.locator("iframe, img, .row").count(), 1);
  }
});

test("entries bind names, wait until they are complete, and survive errors", async (t) => {
  const page = await open(t);
  await enter(page, "let a = [9,1]");
  assert.match(await printedBy(page, "1 / 0"), /error: division by zero\s+1 \/ 0\s+\^/);
  await submit(page, "mag(");
  assert.equal(await printedBy(page, "a)"), "29");
  await enter(page, "set depth = 2");
  assert.match(await page.locator("#prompt").innerText(), /depth 2/);
  assert.match(await printedBy(page, "help left"), /left\(pair\)/);
});

test("Tab completes, and the history outlasts a reload", async (t) => {
  const page = await open(t);
  await enter(page, "let zebra = 42");
  await page.keyboard.type('print "é", zeb');
  await page.keyboard.press("Tab");
  await field(page, "Entry").getByText("zebra").waitFor();
  await page.reload();
  await field(await ready(page), "Entry").press("ArrowUp");
  assert.equal(await field(page, "Entry").innerText(), "let zebra = 42");
});

test("draw and graph give figures, unless text is asked for", async (t) => {
  const page = await open(t);
  for (const entry of ["draw [[1,2],3]", `graph ${ADDITION}`]) {
    const image = (await enter(page, entry)).locator("img");
    await image.scrollIntoViewIfNeeded();
    await image.and(page.locator("[src]")).waitFor();
    assert.ok(await image.evaluate((img) => img.decode().then(() => img.naturalWidth > 50)));
  }
  assert.equal(await (await enter(page, "draw [[1,2],3] as text")).locator("img").count(), 0);
});

test("a click on another redex fires it, and the choice can be undone", async (t) => {
  const page = await open(t);
  const player = await playerIn(await enter(page, `step ${ADDITION}`));
  await enter(page, "set split = 100");
  await player.locator(".rival").click();
  await player.locator("#text").getByText("15").waitFor();
  assert.equal(await player.locator("#text").innerText(), "[[[[[4,3],4],4],[15,[0,13]]],[1,1]]");
  await button(player, "Fire 13 at LRRR").click();
  await player.getByText("Step 2", { exact: true }).waitFor();
  assert.equal(await player.locator("#text").innerText(), "[[[[[4,3],4],4],[15,[0,[6,7]]]],[1,1]]");
  await button(player, "Undo my choices").click();
  assert.equal(await player.locator("#text").innerText(), STATES[0]);
});

test("a pasted homework and a dropped one are solved", async (t) => {
  const page = await open(t);
  const ways = [
    () => submit(page, SAMPLE),
    () => drop(page.locator("#repl"), "my input.txt", SAMPLE),
  ];
  for (const give of ways) {
    const solve = button(await outputOf(page, give), "Solve it");
    const answers = await outputOf(page, () => solve.click());
    assert.equal(words(await answers.innerText()), "part 1: 4140 part 2: 3993");
  }
});

test("`to` gives the file that the terminal would write, and spares a dropped one", async (t) => {
  const page = await open(t);
  await outputOf(page, () => drop(page.locator("#repl"), "input.txt", SAMPLE));
  const output = await enter(page, `trace ${ADDITION} to! "input.txt"`);
  const name = await download(page, output.getByRole("link"));
  assert.equal(read(name), snailfish("-e", `trace ${ADDITION}`));
  assert.equal(await printedBy(page, 'mag(sum(load("input.txt")))'), "4140");
});

test("what `:save` wrote comes back after a reload, and is not replaced unasked", async (t) => {
  const page = await open(t);
  await enter(page, "let a = [9,1]");
  await enter(page, ":save mine.sf");
  await page.reload();
  assert.match(await printedBy(await ready(page), ":save mine.sf"), /already exists/);
  await enter(page, ":load mine.sf");
  assert.equal(await printedBy(page, "a"), "[9,1]");
});

test("Stop ends a loop, even one that prints, and keeps the bindings", async (t) => {
  const page = await open(t);
  await enter(page, "let a = [9,1]; fn twice(n) = 2 * n");
  for (const body of ["let a = 0", 'print "more"', "draw [1,2]"]) {
    const output = await outputOf(page, async () => {
      await submit(page, `print "begun"; while true do ${body} end`);
      await page.locator('[aria-busy="true"] .output').getByText("begun").waitFor();
      await button(page, "Stop").click();
    });
    assert.match(await output.innerText(), /Stopped\.$/);
    assert.equal(await printedBy(page, "twice(mag(a))"), "58");
  }
});

test("of a flood of output nothing is lost, and its end and its error show", async (t) => {
  const page = await open(t);
  const output = await enter(page, "for i in range(50000) do print i end; 1 / 0");
  const shown = await output.locator(".text").first().innerText();
  const rest = read(await download(page, output.getByRole("link")));
  assert.equal(shown + rest, snailfish("-e", "for i in range(50000) do print i end"));
  assert.match(await output.innerText(), /49999\s+\S+ error: division by zero/);
});

test("the editor colours a script, underlines its errors, and keeps it", async (t) => {
  const page = await open(t);
  const underlined = page.locator("#editor .cm-lintRange-error");
  await writeScript(page, 'let s = "é🐌" # note\nprint mag(1 ] 2)');
  await underlined.waitFor();
  assert.equal(await underlined.innerText(), "]");
  for (const [kind, text] of Object.entries({
    keyword: "let",
    string: '"é🐌"',
    comment: "# note",
    builtin: "mag",
  })) {
    assert.equal(await page.locator(`#editor .token-${kind}`).first().innerText(), text);
  }

  await writeScript(page, 'print "é"\nprint nowhere');
  const output = await outputOf(page, () => page.keyboard.press("ControlOrMeta+Enter"));
  assert.match(await output.innerText(), /^é\s+script\.sf:2:7: error/);
  assert.equal(await underlined.innerText(), "nowhere");

  await page.getByLabel("Choose a script").selectOption("examples/tour.sf");
  await page.reload();
  await (await ready(page)).getByLabel("Choose a script").selectOption("script.sf");
  assert.equal(words(await field(page, "Script").innerText()), 'print "é" print nowhere');
});

test("every example and lesson in the menu runs, one after another", async (t) => {
  const page = await open(t);
  const menu = page.getByLabel("Choose a script");
  const lessons = await menu
    .locator("option[value^=examples]")
    .evaluateAll((all) => all.map(({ value }) => value));
  assert.ok(lessons.length >= 15);
  for (const lesson of lessons) {
    await menu.selectOption(lesson);
    const output = await outputOf(page, () => button(page, "Run").click());
    assert.deepEqual(await output.locator(".error").allInnerTexts(), [], lesson);
  }
});

test("a graph's states fit their boxes", async (t) => {
  const page = await open(t);
  const output = await enter(page, `graph ${ADDITION} to "graph.svg"`);
  const figure = await openPage(t, await download(page, output.getByRole("link")));
  const node = figure.locator(".node").first();
  const [label, box] = await Promise.all(
    ["text", "path"].map((part) => node.locator(part).first().boundingBox()),
  );
  assert.ok(label.width < box.width);
});

test("a player follows a user's strategy after a detour, until `:reset` takes it away", async (t) => {
  const page = await open(t);
  await enter(page, "set strategy = fn(x) = redexes(x)[-1]");
  const player = await playerIn(await enter(page, "step [10,[11,12]]"));
  await enter(page, 'set strategy = "puzzle"');
  await button(player, "Fire 11 at RL").click();
  await player.getByText("Step 1", { exact: true }).waitFor();
  assert.equal(await player.locator("mark.redex").innerText(), "12");
  await enter(page, ":reset");
  await button(player, "Fire 10 at L").click();
  await page.getByRole("alert").getByText("run its entry again").waitFor();
});

test("a browser that will keep nothing says so, and the page still works", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  assert.equal(await printedBy(page, "1 + 1"), "2");
  await page.getByRole("alert").getByText("storage is full").waitFor({ state: "attached" });
});
