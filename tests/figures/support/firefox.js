/* The system's Firefox, headless, shared by the tests of one file.
 * Playwright drives only a Firefox of its own making, so these are Puppeteer's pages. */
import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { pathOf, run } from "./programs.js";

const PATIENCE = 120_000;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: run("sh", "-c", "command -v firefox-esr || command -v firefox").trim(),
  defaultViewport: { width: 1280, height: 720 },
  timeout: PATIENCE,
});
after(() => browser.close());

/** Opens a file of the scratch directory until the test ends, which fails if the page throws. */
export async function openInFirefox(test, name) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(pathOf(name)).href);
  return page;
}
