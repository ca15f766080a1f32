/* Users' text in each format, and the largest figures that are allowed, read by real programs. */
/* global mermaid */
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openPage } from "./support/browser.js";
import { typeset } from "./support/latex.js";
import { read, run, view, write } from "./support/programs.js";

const MARKUP = '<b>"x"</b>&lt;\\N#35;$$a_1$$%%{}**y**`';
const SHOWING = `showing fn(x) = ${JSON.stringify(MARKUP)}`;
const TREE = "fn tree(n) = if n == 1 then 1 else [tree(n / 2), tree(n - n / 2)]";

async function textOfSvg(t, name) {
  const page = await openPage(t, name);
  return page.evaluate(() => [...document.querySelectorAll("text")].map((e) => e.textContent));
}

for (const statement of ["draw 10", "trace 10", "explain 10", "graph 10"]) {
  test(`${statement} keeps markup as text in SVG`, async (t) => {
    const texts = await textOfSvg(t, view(`${statement} ${SHOWING}`, "figure.svg"));
    assert.ok(texts.includes(MARKUP), texts.join("\n"));
  });
}

test("so does a comparison", async (t) => {
  const name = view(`compare 10 ${SHOWING} under "puzzle", "leftmost"`, "figure.svg");
  assert.equal((await textOfSvg(t, name)).filter((text) => text === MARKUP).length, 4);
});

test("so does a tree in DOT", async (t) => {
  write("tree.svg", run("dot", "-Tsvg", view(`draw 10 ${SHOWING}`, "tree.dot")));
  assert.ok((await textOfSvg(t, "tree.svg")).includes(MARKUP));
});

test("so does JSON", () => {
  const [first] = read(view(`trace 10 ${SHOWING}`, "trace.jsonl")).split("\n");
  assert.equal(JSON.parse(first).showing, MARKUP);
});

test("so does TikZ, which sets a backquote as an opening quote", () => {
  const [page] = typeset(view(`draw 10 ${SHOWING}`, "note.tex"));
  assert.ok(page.includes(MARKUP.replace("`", "")), page);
});

test("TeX takes the largest tree that is allowed", () => {
  assert.equal(typeset(view(`${TREE}; draw tree(512)`, "large.tex")).length, 1);
});

test("Mermaid", async (t) => {
  write("blank.html", "<!doctype html><title>Mermaid</title>");
  const page = await openPage(t, "blank.html");
  const library = fileURLToPath(import.meta.resolve("mermaid/dist/mermaid.min.js"));
  await page.addScriptTag({ path: library });
  const textOf = (program) =>
    page.evaluate(
      async (source) => {
        document.body.innerHTML = (await mermaid.render("figure", source)).svg;
        return [...document.querySelectorAll(".nodeLabel")].map((label) => label.textContent);
      },
      read(view(program, "figure.mmd")),
    );

  for (const statement of ["draw 10", "graph 10"]) {
    await t.test(`keeps markup as text in ${statement}`, async () => {
      const labels = await textOf(`${statement} ${SHOWING}`);
      assert.ok(
        labels.some((label) => label.replaceAll("\u2060", "").includes(MARKUP)),
        labels.join("\n"),
      );
    });
  }
  await t.test("takes the largest tree that is allowed", async () => {
    const labels = await textOf(`${TREE}; draw tree(251)`);
    assert.equal(labels.filter((label) => label === "1").length, 251);
  });
});
