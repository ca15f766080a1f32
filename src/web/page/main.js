/* The page: four parts, of which the address chooses one. It knows none of the library's rules. */
import { element } from "../../view/player/page/dom.js";
import { connectTheme } from "../../view/player/page/theme.js";
import { startDebug } from "./debug.js";
import { announce } from "./files.js";
import { startLearn } from "./learn.js";
import { SHARED, runShared, startPlay } from "./play.js";
import { startTeach } from "./teach.js";

const PARTS = ["play", "learn", "debug", "teach"];

/** Each part starts when it is first shown. */
const unstarted = new Map([
  ["play", startPlay],
  ["learn", startLearn],
  ["debug", startDebug],
  ["teach", startTeach],
]);

/** @param {string} shown */
function showPart(shown) {
  for (const part of PARTS) {
    element(part, HTMLElement).hidden = part !== shown;
    element(`to-${part}`, HTMLElement).ariaCurrent = part === shown ? "page" : null;
  }
  unstarted.get(shown)?.();
  unstarted.delete(shown);
}

/** @param {string} encoded */
function openLink(encoded) {
  let code;
  try {
    code = decodeURIComponent(encoded);
  } catch {
    announce("This link is damaged, perhaps cut short, so its script was not run.");
    return;
  }
  runShared(code);
}

function followAddress() {
  showPart(PARTS.find((part) => location.hash === `#${part}`) ?? "play");
  if (location.hash.startsWith(SHARED)) {
    openLink(location.hash.slice(SHARED.length));
  }
}

connectTheme();
element("show-about", HTMLElement).addEventListener("click", () =>
  element("about", HTMLDialogElement).showModal(),
);
// A file that is dropped beside its mark would otherwise take the page's place.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
addEventListener("hashchange", followAddress);
followAddress();
document.body.classList.remove("loading");
performance.mark("prompt");
