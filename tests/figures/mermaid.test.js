/* `draw ... as mermaid` and `graph ... as mermaid`, read and drawn by Mermaid itself. */
/* global mermaid */
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openPage } from "./support/browser.js";
import { GRAPHS, SHAPES } from "./support/example.js";
import { assertIsGraph, spellTree } from "./support/graphs.js";
import { read, view, write } from "./support/programs.js";

const library = fileURLToPath(import.meta.resolve("mermaid/dist/mermaid.min.js"));
write("blank.html", "<!doctype html><title>Mermaid</title>");

function render(page, source) {
  return page.evaluate(async (text) => {
    await mermaid.render("figure", text);
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
    return {
      nodes: [...db.getVertices().values()].map(({ id, text: label }) => ({ id, label })),
      edges: db.getEdges().map(({ start, end, text: label, stroke }) => ({
        from: start,
        to: end,
        label,
        isBold: stroke === "thick",
      })),
    };
  }, source);
}

test("Mermaid", async (t) => {
  const page = await openPage(t, "blank.html");
  await page.addScriptTag({ path: library });
  const figureOf = (program) => render(page, read(view(program, "figure.mmd")));

  await t.test("refuses what is not Mermaid", () =>
    assert.rejects(render(page, "flowchart TD\n a[[1,2],3] --> b"), /Parse error/),
  );
  for (const [name, number] of Object.entries(SHAPES)) {
    await t.test(`draws ${name}`, async () => {
      assert.equal(spellTree(await figureOf(`draw ${number}`)), number);
    });
  }
  for (const graph of GRAPHS) {
    await t.test(`draws a graph of ${graph.states} states`, async () => {
      assertIsGraph(await figureOf(`graph ${graph.addition}`), graph);
    });
  }
});
