/* Worksheets, filled in and printed in Chromium, and typeset by pdflatex. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./support/browser.js";
import { typeset } from "./support/latex.js";
import { pathOf, read, run, snailfish, write } from "./support/programs.js";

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
        assert.ok(pages.length <= Number(level) + 3, `${pages.length} pages`);
      }
    });
  }
}

test("a name stays text in HTML", async (context) => {
  write("names.txt", MARKUP);
  snailfish("worksheet", "--seed", "7", "--as", "html", "--names", "names.txt", "--out", "out");
  const page = await openPage(context, "out/Zoë-b-amp-bye-100.html");
  assert.equal(await page.locator("#name").inputValue(), MARKUP);
});

test("a name stays text in LaTeX, and no script stops pdflatex", () => {
  write("names.txt", `${MARKUP}\n${OTHER_SCRIPTS}\n`);
  snailfish("worksheet", "--seed", "7", "--as", "tex", "--names", "names.txt", "--out", "out");
  assert.match(typeset("out/Zoë-b-amp-bye-100.tex")[0], /<b>&amp; \\bye \{100%\}/);
  assert.match(typeset("out/Łucja-Анна-李明.tex")[0], /ucja \?{4} \?{2}/);
});

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  await download.saveAs(pathOf(name));
  return download.suggestedFilename();
}

/** The lines that a text key has for each question, without its comments. */
function answersIn(key) {
  const blocks = key.split("\nanswer:\n").slice(1);
  return blocks.map((block) => block.split("\n\n")[0].replace(/^#.*\n/gm, ""));
}

test("a roster goes through a phone to the marks", async (context) => {
  write("roster.csv", "ID;Name\n0071;Ana Díaz\n102;Kim Lee\n");
  const options = ["--seed", "7", "--level", "2", "--names", "roster.csv", "--out", "class"];
  snailfish("worksheet", ...options, "--as", "html");
  snailfish("worksheet", ...options);
  const answers = answersIn(read("class-keys/Ana-Díaz.key.txt"));
  const finalStates = answers
    .filter((lines) => lines.includes("\n"))
    .map((lines) => lines.split("\n").at(-1));
  assert.equal(finalStates.length, 4);
  finalStates.forEach((state) => assert.ok(!read("class/Ana-Díaz.html").includes(state)));

  const page = await openPage(context, "class/Ana-Díaz.html", PHONE);
  for (const [index, answer] of answers.entries()) {
    await page.locator(".reply").nth(index).fill(answer);
  }
  await page.reload();
  assert.equal(await save(page, "saved.txt"), "Ana-Díaz.txt");
  assert.match(
    snailfish("mark", "--class", "class-keys", "saved.txt"),
    /\n"=""0071""",Ana Díaz,saved.txt,\d+,19,19,4,4,1,1,5,4,\n102,Kim Lee,,+handed in nothing\n$/,
  );
  assert.equal(await page.locator("#copy").inputValue(), read("saved.txt"));
});

test("brackets are checked as they are typed", async (context) => {
  write("sheet.html", snailfish("worksheet", "--seed", "7", "--as", "html"));
  const page = await openPage(context, "sheet.html");
  const verdicts = {
    "[1] [[1,2],3], I think": "The brackets match.",
    "[1,2]\n[[1,2],3": "Line 2: a ] is missing.",
    "[1,2],3]": "Line 1: a ] has no [.",
    "[[1,2,3],4]": "Line 1: each pair needs exactly one comma.",
    140: "",
  };
  for (const [typed, verdict] of Object.entries(verdicts)) {
    await page.locator(".reply").first().fill(typed);
    assert.equal(await page.locator("output").first().innerText(), verdict);
  }
});

test("a sheet for anyone takes a name, prints its answers, and can be cleared", async (context) => {
  write("sheet.html", snailfish("worksheet", "--seed", "7", "--as", "html"));
  const page = await openPage(context, "sheet.html");
  await page.locator(".copy-down").first().click();
  assert.equal(await page.locator(".reply").first().inputValue(), "[[8,[6,6]],[5,15]]");
  await page.locator(".reply").first().fill("[[8,[6,6]],[5,[7,8]]]");
  await page.fill("#name", "Sam Hill");
  assert.equal(await save(page, "saved.txt"), "Sam Hill.txt");
  assert.match(await page.innerText("#status"), /Not answered: 2, 3, 4, 5, 6\.$/);
  assert.match(snailfish("mark", "saved.txt"), /Sam Hill,7,1,6,/);

  await page.pdf({ path: pathOf("printed.pdf") });
  assert.match(run("pdftotext", "printed.pdf", "-"), /\[\[8,\[6,6]],\[5,\[7,8]]]/);
  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#clear");
  await page.reload();
  assert.equal(await page.locator(".reply").first().inputValue(), "");
});

for (const key of [[], ["--key"]]) {
  test(`nothing is cut off on a phone ${key}`, async (context) => {
    write(
      "sheet.html",
      snailfish("worksheet", "--seed", "7", "--level", "3", "--as", "html", ...key),
    );
    const page = await openPage(context, "sheet.html", PHONE);
    const tooWide = await page.$$eval("html, section, pre, p", (elements) =>
      elements
        .filter((element) => element.scrollWidth > Math.min(element.clientWidth + 1, 360))
        .map((element) => element.outerHTML.slice(0, 80)),
    );
    assert.deepEqual(tooWide, []);
  });
}
