/* Times the web page. Each figure is the median of five, on the page's own clock. */
import { test } from "node:test";
import { openPage } from "../figures/support/browser.js";
import { snailfish } from "../figures/support/programs.js";
import { PAGE, button, enter, field, ready, submit } from "./support/page.js";

const RUNS = 5;

function homework(lines) {
  return snailfish("-e", `set seed = 18; for i in range(${lines}) do print random() end`);
}

function row(name, address, measure) {
  test(name, async (t) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await ready(await openPage(t, PAGE + address));
      times.push(await measure(page));
      await page.close();
    }
    t.diagnostic(`${name}: ${Math.round(times.sort((a, b) => a - b)[RUNS >> 1])} ms`);
  });
}

/** From a click on `target` until the last element that `busy` finds is no longer busy. */
function timeClick(target, busy) {
  return target.evaluate(
    (clicked, selector) =>
      new Promise((finish) => {
        const start = performance.now();
        const isDone = () => [...document.querySelectorAll(selector)].at(-1).ariaBusy === "false";
        const options = { subtree: true, attributeFilter: ["aria-busy"] };
        new MutationObserver(() => isDone() && finish(performance.now() - start)).observe(
          document,
          options,
        );
        clicked.click();
      }),
    busy,
  );
}

async function timeEntry(page, text) {
  await field(page, "Entry").fill(text);
  return timeClick(button(page, "Enter"), "article");
}

async function startLoop(page) {
  await submit(page, "print 1; while true do end");
  await page.locator("article pre").waitFor();
}

row("from opening the file to the prompt", "", (page) =>
  page.evaluate(() => performance.getEntriesByName("prompt")[0].startTime),
);

for (const lines of [100, 1000]) {
  row(`both parts of ${lines} lines`, "", async (page) =>
    timeClick(button(await enter(page, homework(lines)), "Solve it"), "article"),
  );
  row(`the player of a sum of ${lines} lines`, "", async (page) => {
    await enter(page, homework(lines));
    return timeEntry(page, "trace sum(lines)");
  });
}

row("Stop", "", async (page) => {
  await startLoop(page);
  return timeClick(button(page, "Stop"), "article");
});

row("the entry after Stop", "", async (page) => {
  await startLoop(page);
  await button(page, "Stop").click();
  return timeEntry(page, "1");
});

row("diagnose, part 2 of 100 lines, with no match", "#debug", async (page) => {
  await field(page, "Your homework").fill(homework(100));
  await field(page, "The rejected answer").fill("4001");
  await page.locator("#part").selectOption("2");
  return timeClick(button(page, "Diagnose"), "#diagnose-report");
});

for (const count of [30, 300]) {
  row(`sheets for ${count} students`, "#teach", async (page) => {
    const names = Array.from({ length: count }, (_, index) => `Student ${index}`);
    await field(page, "Your roster").fill(names.join("\n"));
    return timeClick(button(page, "Make the sheets"), "#deal-report");
  });
}
