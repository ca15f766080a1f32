/* The page, the player and a sheet, in Firefox. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDITION, STATES } from "../figures/support/example.js";
import { openInFirefox } from "../figures/support/firefox.js";
import { snailfish, view, write } from "../figures/support/programs.js";
import { LIMITS } from "./support/limits.js";
import { PAGE } from "./support/page.js";
import { runNatively, runnerIn } from "./support/scripts.js";

async function openWebPage(t) {
  const page = await openInFirefox(t, PAGE);
  await page.waitForSelector("body:not(.loading)");
  return page;
}

async function enter(page, text) {
  await page.type("#entry .cm-content", text);
  await page.keyboard.press("Enter");
}

async function textAt(page, selector) {
  return (await page.waitForSelector(selector)).evaluate(({ textContent }) => textContent.trim());
}

test("the page computes, stops, and shows a graph and the player", async (t) => {
  const page = await openWebPage(t);
  await enter(page, "let a = [9,1]");
  await enter(page, "print 1; while true do end");
  await page.waitForSelector("article:nth-child(2) pre");
  await page.click("#stop");
  await enter(page, "mag(a)");
  assert.equal(await textAt(page, 'article:nth-child(3)[aria-busy="false"] pre'), "29");

  await enter(page, `graph ${ADDITION}`);
  await page.waitForFunction(() => document.querySelector("article img")?.naturalWidth > 50);

  await enter(page, `step ${ADDITION}`);
  const shows = (state) =>
    document.querySelector("iframe")?.contentDocument.querySelector("#text")?.textContent === state;
  await page.waitForFunction(shows, { polling: 100 }, STATES[0]);
});

test("the limits hold on its stack too", async (t) => {
  const runInPage = await runnerIn(await openWebPage(t));
  for (const { name, script } of LIMITS) {
    assert.deepEqual(await runInPage("limit.sf", script), runNatively("limit.sf", script), name);
  }
});

test("the player steps", async (t) => {
  const page = await openInFirefox(t, view(`trace ${ADDITION}`, "player.html"));
  await page.click("#forward");
  await page.waitForSelector('#link[href="#1"]');
  assert.equal(await textAt(page, "#text"), STATES[1]);
});

test("a sheet keeps an answer through a reload", async (t) => {
  write("sheet.html", snailfish("worksheet", "--seed", "7", "--as", "html"));
  const page = await openInFirefox(t, "sheet.html");
  await page.type("textarea", "[1,2]");
  await page.reload();
  assert.equal(await page.$eval("textarea", ({ value }) => value), "[1,2]");
});
