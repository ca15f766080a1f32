/* Links that carry a script. openPage() fails a test whose page asks for anything outside itself. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import {
  PAGE,
  button,
  enter,
  field,
  outputOf,
  playerIn,
  printedBy,
  ready,
  words,
  writeScript,
} from "./support/page.js";

async function openLink(t, code) {
  const page = await openPage(t, `${PAGE}#code=${encodeURIComponent(code)}`);
  const output = page.locator('article[aria-busy="false"] .output');
  await output.waitFor();
  return { page, output };
}

test("Share copies a link that opens the script and runs it", async (t) => {
  const script = "let a = [9,1] # 100% é&#\nprint mag(a + [1,9])";
  const author = await ready(
    await openPage(t, PAGE, { permissions: ["clipboard-read", "clipboard-write"] }),
  );
  await writeScript(author, script);
  await button(author, "Share").click();
  await author.getByText("The link is copied").waitFor();
  const link = await author.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${author.url()}#code=${encodeURIComponent(script)}`);

  const { page, output } = await openLink(t, script);
  assert.equal(words(await output.innerText()), "129");
  assert.equal(words(await field(page, "Script").innerText()), words(script));
  assert.equal(await printedBy(page, "a"), "[9,1]");
});

test("a link replaces neither the visitor's script nor their bindings", async (t) => {
  const page = await ready(await openPage(t, PAGE));
  await writeScript(page, "# mine");
  await enter(page, "let a = 1");
  const follow = () =>
    page.evaluate(() => (location.hash = "code=let%20a%20%3D%202%3B%20print%20a"));
  assert.equal(words(await (await outputOf(page, follow)).innerText()), "2");
  assert.equal(await printedBy(page, "a"), "1");
  await page.reload();
  await (await ready(page)).getByLabel("Choose a script").selectOption("script.sf");
  assert.equal(await field(page, "Script").innerText(), "# mine");
});

test("an edit of a link's script outlasts a reload", async (t) => {
  const { page } = await openLink(t, "print 1");
  await writeScript(page, "print 2");
  await page.waitForURL(/#play$/);
  await page.reload();
  assert.equal(await field(await ready(page), "Script").innerText(), "print 2");
});

test("a link's file is offered, and not downloaded", async (t) => {
  const page = await ready(await openPage(t, PAGE));
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  const hash = `code=${encodeURIComponent('draw [1,2] to "a.svg"')}`;
  const output = await outputOf(page, () => page.evaluate((to) => (location.hash = to), hash));
  assert.equal(await output.getByRole("link").getAttribute("download"), "a.svg");
  await enter(page, "1");
  assert.deepEqual(downloads, []);
});

test("what a link prints stays text, in the transcript and in the player", async (t) => {
  const markup = "</script><b id=made>bold</b>";
  const { page, output } = await openLink(
    t,
    `print "${markup}"; trace 15 showing fn(x) = "${markup}"`,
  );
  assert.equal(words(await output.locator("pre").innerText()), markup);
  const player = await playerIn(output);
  assert.equal(await player.locator("#note").innerText(), markup);
  assert.equal((await page.locator("#made").count()) + (await player.locator("#made").count()), 0);
});

test("a link reads no file but the page's own", async (t) => {
  const { output } = await openLink(t, `load("${PAGE}")`);
  assert.match(await output.innerText(), /cannot read 'index\.html'/);
});

test("a link that was cut short says so", async (t) => {
  const page = await ready(await openPage(t, `${PAGE}#code=print%2`));
  assert.match(await page.getByRole("alert").innerText(), /damaged/);
  assert.equal(await printedBy(page, "1 + 1"), "2");
});
