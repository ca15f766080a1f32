/* Every view as SVG, read by an XML parser and measured in a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { ADDITION, GRAPHS, SHAPES, STATES, leavesOf } from "./support/example.js";
import { run, view } from "./support/programs.js";

/** Checks that the figure is well formed and that no text is cut off, and returns its texts. */
async function textsOf(t, program) {
  const name = view(program, "figure.svg");
  const namespace = run("xmllint", "--nonet", "--xpath", "namespace-uri(/*)", name);
  assert.equal(namespace.trim(), "http://www.w3.org/2000/svg");

  const page = await openPage(t, name);
  const texts = await page.evaluate(() => {
    const frame = document.documentElement.getBoundingClientRect();
    return [...document.querySelectorAll("text")].map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isInside =
        left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
      return { text: element.textContent, isInside };
    });
  });
  assert.deepEqual(
    texts.filter(({ isInside }) => !isInside),
    [],
  );
  return texts.map(({ text }) => text);
}

for (const [name, number] of Object.entries(SHAPES)) {
  test(`a drawing of ${name} has its values`, async (t) => {
    const texts = await textsOf(t, `draw ${number}`);
    for (const leaf of leavesOf(number)) {
      assert.ok(texts.includes(leaf), leaf);
      texts.splice(texts.indexOf(leaf), 1);
    }
  });
}

for (const kind of ["trace", "explain"]) {
  test(`the strip of ${kind} has a frame for each state`, async (t) => {
    const texts = await textsOf(t, `${kind} ${ADDITION}`);
    assert.deepEqual(
      texts.filter((text) => STATES.includes(text)),
      STATES,
    );
  });
}

for (const { addition, states, normalForms } of GRAPHS) {
  test(`a graph of ${states} states has them all`, async (t) => {
    const numbers = (await textsOf(t, `graph ${addition}`)).filter((text) => /^\[\[/.test(text));
    assert.equal(numbers.length, states);
    assert.ok(normalForms.every((form) => numbers.includes(form)));
  });
}
