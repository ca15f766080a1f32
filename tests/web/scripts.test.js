/* The WebAssembly build gives what the native one does. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { LIMITS } from "./support/limits.js";
import { PAGE, ready } from "./support/page.js";
import { SCRIPTS, runNatively, runnerIn } from "./support/scripts.js";

test("each script prints the same, and ends with the same status", async (t) => {
  const runInPage = await runnerIn(await ready(await openPage(t, PAGE)));
  assert.ok(SCRIPTS.length > 20);
  for (const path of SCRIPTS) {
    await t.test(path, async () => assert.deepEqual(await runInPage(path), runNatively(path)));
  }
});

test("each limit gives the terminal's message, and what is just below it works", async (t) => {
  const runInPage = await runnerIn(await ready(await openPage(t, PAGE)));
  for (const { name, script, status } of LIMITS) {
    await t.test(name, async () => {
      const native = runNatively("limit.sf", script);
      assert.equal(native.status, status, native.output);
      assert.deepEqual(await runInPage("limit.sf", script), native);
    });
  }
});
