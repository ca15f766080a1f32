/* Worksheets, printed by Chromium and typeset by pdflatex. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { typeset } from "./support/latex.js";
import { pathOf, run, snailfish, write } from "./support/programs.js";

const MARKUP = "Zoë <b>&amp; \\bye {100%} $_^~#";
const OTHER_SCRIPTS = "Łucja Анна 李明";

/** The questions and the answers of the text form, in their order, without blanks. */
function numbersOf(options) {
  const lines = snailfish("worksheet", ...options).match(/^(# {3}(?=\[.*\n#\n))?\[.*/gm);
  return lines.map((line) => line.replace(/[# ]/g, ""));
}

function assertShows(text, numbers) {
  const compact = text.replace(/\s/g, "");
  assert.ok(numbers.length >= 6);
  numbers.forEach((number) => assert.ok(compact.includes(number), number));
}

async function print(context, name) {
  const page = await openPage(context, name);
  await page.pdf({ path: pathOf("printed.pdf"), format: "A4" });
  return run("pdftotext", "-raw", "printed.pdf", "-").split("\f").slice(0, -1);
}

for (const level of ["1", "2", "3"]) {
  for (const key of [[], ["--key"]]) {
    const options = ["--seed", "7", "--level", level, ...key];
    test(`${options.join(" ")} prints what its text form holds`, async (context) => {
      write("sheet.html", snailfish("worksheet", ...options, "--as", "html"));
      write("sheet.tex", snailfish("worksheet", ...options, "--as", "tex"));
      for (const pages of [await print(context, "sheet.html"), typeset("sheet.tex")]) {
        assertShows(pages.join(""), numbersOf(options));
        assert.ok(pages.length <= Number(level) + 1 + key.length, `${pages.length} pages`);
      }
    });
  }
}

test("a name stays text in HTML", async (context) => {
  write("names.txt", MARKUP);
  snailfish("worksheet", "--seed", "7", "--as", "html", "--names", "names.txt", "--out", ".");
  const page = await openPage(context, "Zoë-b-amp-bye-100.html");
  assert.equal(await page.locator(".name span").innerText(), MARKUP);
});

test("a name stays text in LaTeX, and no script stops pdflatex", () => {
  write("names.txt", `${MARKUP}\n${OTHER_SCRIPTS}\n`);
  snailfish("worksheet", "--seed", "7", "--as", "tex", "--names", "names.txt", "--out", ".");
  assert.match(typeset("Zoë-b-amp-bye-100.tex")[0], /<b>&amp; \\bye \{100%\}/);
  assert.match(typeset("Łucja-Анна-李明.tex")[0], /ucja \?{4} \?{2}/);
});
