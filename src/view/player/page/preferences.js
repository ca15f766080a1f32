/* What a reader chooses about the page itself: its colours, and whether the rules are shown. */
import { element } from "./dom.js";
import { film } from "./film.js";

const MOST_CHAPTERS_IN_A_LESSON = 3;

function connectTheme() {
  const { style } = document.documentElement;
  element("theme", HTMLElement).addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
  });
}

/** The rules start hidden where they would crowd out the tree: on a small screen, or beside a homework. */
function connectRules() {
  const rules = element("rules", HTMLElement);
  const button = element("show-rules", HTMLElement);

  /** @param {boolean} isShown */
  function show(isShown) {
    rules.hidden = !isShown;
    button.ariaExpanded = String(isShown);
  }

  button.addEventListener("click", () => show(rules.hidden));
  const isLarge = matchMedia("(width >= 45rem) and (height >= 36rem)").matches;
  show(isLarge && film.chapters.length <= MOST_CHAPTERS_IN_A_LESSON);
}

export function connectPreferences() {
  connectTheme();
  connectRules();
}
