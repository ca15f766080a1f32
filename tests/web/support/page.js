/* Using the web page as a person would. */
import { copyFileSync, readFileSync } from "node:fs";
import { pathOf } from "../../figures/support/programs.js";

export const PAGE = "index.html";
copyFileSync(process.env.PAGE, pathOf(PAGE));

export const SAMPLE = readFileSync("examples/sample.txt", "utf8");

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

export async function ready(page) {
  await page.locator("body:not(.loading)").waitFor();
  return page;
}

/** Does something that adds an entry to the transcript, and returns its output once it has ended. */
export async function outputOf(page, act) {
  const entries = page.locator("#transcript article");
  const entry = entries.nth(await entries.count());
  await act();
  await entry.and(page.locator('[aria-busy="false"]')).waitFor({ state: "attached" });
  return entry.locator(".output");
}

export async function submit(page, text) {
  await field(page, "Entry").focus();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

export function enter(page, text) {
  return outputOf(page, () => submit(page, text));
}

export async function printedBy(page, text) {
  return (await (await enter(page, text)).innerText()).trim();
}

export async function writeScript(page, text) {
  await field(page, "Script").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function playerIn(output) {
  await output.locator("iframe").scrollIntoViewIfNeeded();
  const player = output.frameLocator("iframe");
  await player.locator("#tree .node").first().waitFor();
  return player;
}

/** Submits a form by one of its buttons, and returns its report once that is whole. */
export async function reportOf(page, form, buttonName) {
  await page.locator(`#${form}-report`).evaluate((report) => (report.ariaBusy = null));
  await button(page.locator(`#${form}`), buttonName).click();
  const report = page.locator(`#${form}-report[aria-busy="false"]`);
  await report.waitFor();
  return report;
}

/** Clicks a link, and returns the name under which the file is now in the scratch directory. */
export async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  await file.saveAs(pathOf(file.suggestedFilename()));
  return file.suggestedFilename();
}

export async function drop(target, name, text) {
  const dataTransfer = await target.evaluateHandle(
    (_, file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

/** For comparing texts that were wrapped at different widths. */
export function words(text) {
  return text.trim().split(/\s+/).join(" ");
}
