/* Headless Chromium, shared by the tests of one file. */
import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { pathOf, run } from "./programs.js";

const browser = await chromium.launch({
  executablePath: run("sh", "-c", "command -v chromium || command -v chromium-browser").trim(),
  args: ["--disable-background-networking", "--disable-quic"],
});
after(() => browser.close());

/**
 * Opens a file of the scratch directory, such as "page.html#2", until the test ends.
 * The test fails if the page logs an error or asks for anything but itself.
 * With `stopClock`, time passes only through `page.clock.runFor`. Other options are Playwright's.
 */
export async function openPage(test, address, { stopClock = false, ...options } = {}) {
  const [name, hash] = address.split("#");
  const url = pathToFileURL(pathOf(name)).href;
  const page = await browser.newPage({ offline: true, ...options });
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(url) && !request.url().startsWith("blob:")) {
      faults.push(request.url());
    }
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  if (stopClock) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  }
  await page.goto(hash ? `${url}#${hash}` : url);
  return page;
}
