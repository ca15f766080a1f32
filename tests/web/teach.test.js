/* Teach: from a roster to marks. */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { pathOf, read, run, snailfish, write } from "../figures/support/programs.js";
import { PAGE, button, download, field, ready, reportOf } from "./support/page.js";

const ROSTER = "Name;ID\nRenée Roux;007\n<b>Kim</b> Lee;008\nSam Ode;009\n";
write("roster.csv", ROSTER);
snailfish("worksheet", "--seed", "7", "--names", "roster.csv", "--out", "native");

const open = async (t) => ready(await openPage(t, `${PAGE}#teach`));

function contentsOf(folder) {
  return readdirSync(pathOf(folder)).map((name) => [name, read(`${folder}/${name}`)]);
}

async function unpack(page, report, name) {
  const archive = await download(page, report.getByRole("link", { name }));
  run("unzip", "-o", "-q", archive, "-d", name);
  return contentsOf(name);
}

test("a roster gives the command's sheets, with the keys apart, and they are marked", async (t) => {
  const page = await open(t);
  await field(page, "Your roster").fill(ROSTER);
  await page.getByLabel("Format").selectOption("text");
  await field(page, "Seed").fill("7");
  const dealt = await reportOf(page, "deal", "Make the sheets");
  assert.deepEqual(await unpack(page, dealt, "sheets"), contentsOf("native"));
  assert.deepEqual(await unpack(page, dealt, "keys"), contentsOf("native-keys"));

  const returned = readdirSync(pathOf("native")).slice(0, 2);
  returned.forEach((name) => write(name, read(`native/${name}`).replace(/^>.*$/gm, "> [1,2]")));
  await page.reload();
  await (await ready(page)).getByLabel("Choose the keys").setInputFiles(pathOf("keys.zip"));
  await page.getByLabel("Choose the returned sheets").setInputFiles(returned.map(pathOf));
  await button(page, "Clear the keys").waitFor();
  await button(page, "Clear the returned sheets").waitFor();
  const marked = await reportOf(page, "mark", "Mark");

  const csv = snailfish("mark", "--class", "native-keys", "--feedback", "letters", ...returned);
  assert.equal(read(await download(page, marked.getByRole("link", { name: "marks.csv" }))), csv);
  assert.deepEqual(await unpack(page, marked, "feedback"), contentsOf("letters"));
  assert.equal(await marked.locator("tbody tr").count(), 3);
  assert.match(await marked.locator("table").innerText(), /Renée Roux\s+007.*<b>Kim<\/b> Lee/s);
});

test("a sheet for the browser is shown as the student will see it", async (t) => {
  const page = await open(t);
  await field(page, "Your roster").fill("Renée Roux");
  const frame = (await reportOf(page, "deal", "Make the sheets")).locator("iframe");
  await frame.scrollIntoViewIfNeeded();
  await frame.contentFrame().locator("textarea").first().waitFor();
});

test("with nothing to mark, or a bad seed, it says so", async (t) => {
  const page = await open(t);
  assert.match(await (await reportOf(page, "mark", "Mark")).innerText(), /returned sheets first/);
  await field(page, "Your roster").fill("Sam Ode");
  await field(page, "Seed").fill("seven");
  assert.match(await (await reportOf(page, "deal", "Make the sheets")).innerText(), /seed must be/);
});
