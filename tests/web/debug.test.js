/* Debug: the page gives the commands' reports. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { STATES } from "../figures/support/example.js";
import { pathOf, write } from "../figures/support/programs.js";
import { PAGE, SAMPLE, drop, field, ready, reportOf, words } from "./support/page.js";

const open = async (t) =>
  ready(await openPage(t, `${PAGE}#debug`, { viewport: { width: 1920, height: 1080 } }));

function nativeReport(...args) {
  const options = { cwd: pathOf("."), encoding: "utf8", env: { LC_ALL: "C.UTF-8" } };
  return words(spawnSync(process.env.SNAILFISH, args, options).stdout);
}

test("a rejected answer is diagnosed", async (t) => {
  const page = await open(t);
  write("input.txt", SAMPLE);
  await field(page, "Your homework").fill(SAMPLE);
  await field(page, "The rejected answer").fill("4593");
  const report = words(await (await reportOf(page, "diagnose", "Diagnose")).innerText());
  assert.match(report, /split-above-ten/);
  assert.equal(report, nativeReport("diagnose", "input.txt", "--part", "1", "--answer", "4593"));
});

test("a dropped log is checked", async (t) => {
  const page = await open(t);
  const log = [...STATES.slice(0, 3), STATES[3].replace("[7,8]", "[8,7]"), ""].join("\r\n");
  write("steps.log", log);
  await drop(field(page, "What it printed"), "steps.log", log);
  await page.waitForFunction(() => document.getElementById("log").value !== "");
  const report = words(await (await reportOf(page, "check", "Check")).innerText());
  assert.match(report, /split-rounding/);
  assert.equal(report, nativeReport("check", "steps.log"));
});

test("a broken homework gets an error that shows the place, and stays in its box", async (t) => {
  const page = await open(t);
  await field(page, "Your homework").fill("[1,2]\n[3,<b>]");
  await field(page, "The rejected answer").fill("7");
  const report = await reportOf(page, "diagnose", "Diagnose");
  assert.match(await report.locator(".error").innerText(), /homework:2:4: error.*\[3,<b>\]/s);
  await page.reload();
  assert.equal(await field(await ready(page), "Your homework").inputValue(), "[1,2]\n[3,<b>]");
});

test("each example shows a mistake, and replaces nothing", async (t) => {
  const page = await open(t);
  await field(page, "Your homework").fill("mine");
  assert.match(
    await (await reportOf(page, "diagnose", "Show an example")).innerText(),
    /split-rounding/,
  );
  assert.match(await (await reportOf(page, "check", "Show an example")).innerText(), /expected/);
  assert.equal(await field(page, "Your homework").inputValue(), "mine");
});
