/* The words around the tree: the heading, the number's text, and the explanation. */
import { element, setText } from "./dom.js";
import { chapterAt, finalStep, frameAfter, frameAt, film } from "./film.js";
import { treeAt } from "./tree.js";

/** @type {Record<import("./film.js").Action, string>} */
const RULE_OF = {
  add: "add",
  start: "add",
  explode: "explode",
  split: "split",
  measure: "measure",
  weigh: "measure",
};

const additions = film.chapters.filter(({ first }) => frameAt(first).action === "add");

/**
 * @param {number} step
 * @returns {string} what its chapter is called
 */
function titleAt(step) {
  const chapter = chapterAt(step);
  const { action } = frameAt(chapter.first);
  if (action !== "add") {
    return action === "measure" ? "magnitude" : "reduction";
  }
  const place = `${additions.indexOf(chapter) + 1} of ${additions.length}`;
  return additions.length === 1 ? "addition" : `addition ${place}`;
}

/** Fills in what is the same at every step. */
export function writeRules() {
  const { depth, threshold, notice } = film.rules;
  setText("rule-depth", String(depth));
  setText("rule-threshold", threshold);
  setText("changed-rules", notice);
  element("changed-rules", HTMLElement).hidden = notice === "";
}

/**
 * The number's text, with the same marks as its tree. A marked pair covers its own values.
 * @param {number} step
 * @returns {(Node | string)[]}
 */
function markedText(step) {
  const { number } = frameAt(step);
  const pieces = [];
  let written = 0;
  for (const { start, end, role } of treeAt(step).values()) {
    if (role && start >= written) {
      const mark = document.createElement("mark");
      mark.className = role;
      mark.textContent = number.slice(start, end);
      pieces.push(number.slice(written, start), mark);
      written = end;
    }
  }
  return [...pieces, number.slice(written)];
}

/** @param {number} step */
function writeStory(step) {
  const next = frameAfter(step);
  setText("last-label", `Step ${step}`);
  setText("last", frameAt(step).what);
  setText("next-label", next ? "Next" : "Done");
  setText("next", next?.what ?? film.sentences[chapterAt(step).ending]);
  setText("reason", next?.why ?? (step < finalStep ? `Coming up: ${titleAt(step + 1)}.` : ""));

  const rule = next ? RULE_OF[next.action] : "";
  element("story", HTMLElement).className = rule;
  for (const card of element("rules", HTMLElement).children) {
    card.classList.toggle("in-use", card.classList.contains(rule));
  }
}

/** @param {number} step */
export function writeCaptions(step) {
  const { length } = chapterAt(step);
  setText("heading", titleAt(step));
  setText("magnitude", frameAt(step).magnitude ?? "past 64 bits");

  const box = element("text-box", HTMLElement);
  box.style.setProperty("--length", String(length));
  box.dataset.longest = "0".repeat(length);
  element("text", HTMLElement).replaceChildren(...markedText(step));
  const redex = box.querySelector(".redex");
  if (redex instanceof HTMLElement) {
    box.scrollTop = redex.offsetTop - box.clientHeight / 2;
  }
  writeStory(step);
}
