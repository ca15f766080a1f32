/* `draw ... as tikz`, typeset by pdflatex. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { SHAPES, STATES, leavesOf } from "./support/example.js";
import { typeset } from "./support/latex.js";
import { view, write } from "./support/programs.js";

test("each drawing fits a page of lecture notes, with its values and its turns", () => {
  const numbers = Object.values(SHAPES);
  const inputs = numbers.map(
    (number, index) => `\\noindent\\input{${view(`draw ${number}`, `tree${index}.tex`)}}\\newpage`,
  );
  const preamble = "\\documentclass{article}\\usepackage{tikz}\\pagestyle{empty}";
  write("notes.tex", [preamble, "\\begin{document}", ...inputs, "\\end{document}"].join("\n"));

  const pages = typeset("notes.tex");
  assert.equal(pages.length, numbers.length);
  numbers.forEach((number, index) => {
    const leaves = leavesOf(number);
    assert.ok(
      leaves.every((leaf) => pages[index].includes(leaf)),
      number,
    );
    assert.ok((pages[index].match(/L/g) ?? []).length >= leaves.length - 1, number);
    assert.ok((pages[index].match(/R/g) ?? []).length >= leaves.length - 1, number);
  });
});

test("a drawing is also a document by itself", () => {
  assert.equal(typeset(view(`draw ${STATES[0]}`, "alone.tex")).length, 1);
});
