/* Typesetting with pdflatex. */
import assert from "node:assert/strict";
import { run } from "./programs.js";

/** Typesets a file of the scratch directory, and returns the text of each page. */
export function typeset(name) {
  const log = run(
    "pdflatex",
    "-interaction=nonstopmode",
    "-halt-on-error",
    "-jobname=typeset",
    name,
  );
  assert.doesNotMatch(log, /Overfull|Missing character/);
  return run("pdftotext", "-raw", "typeset.pdf", "-").split("\f").slice(0, -1);
}
