/* The words around the tree: the heading, the number's text, and the explanation. */
import { isEmbedded } from "./choices.js";
import { element, make, setText } from "./dom.js";
import { additions, chapterAt, finalStep, frameAfter, frameAt, film, hasNotes } from "./film.js";
import { treeAt } from "./tree.js";

const MOST_CHAPTERS_IN_A_LESSON = 3;

/** @type {Record<import("./film.js").Action, string>} */
const RULE_OF = {
  add: "add",
  start: "add",
  explode: "explode",
  split: "split",
  rewrite: "rewrite",
  measure: "measure",
  weigh: "measure",
};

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
  const all = additions();
  return all.length === 1 ? "addition" : `addition ${all.indexOf(chapter) + 1} of ${all.length}`;
}

/** The rules start hidden where they would crowd the tree: in a small space, or beside a homework. */
export function connectRules() {
  const rules = element("rules", HTMLElement);
  const button = element("show-rules", HTMLElement);

  /** @param {boolean} isShown */
  function show(isShown) {
    rules.hidden = !isShown;
    button.ariaExpanded = String(isShown);
  }

  button.addEventListener("click", () => show(rules.hidden));
  const isLarge = matchMedia("(width >= 45rem) and (height >= 36rem)").matches;
  show(isLarge && !isEmbedded && film.chapters.length <= MOST_CHAPTERS_IN_A_LESSON);
}

/** Fills in what is the same at every step. */
export function writeRules() {
  const cards = film.rules.map(({ action, name, text }) =>
    make("div", { className: action }, make("dt", {}, name), make("dd", {}, text)),
  );
  element("rules", HTMLElement).replaceChildren(...cards);
  setText("changed-rules", film.notice);
  element("changed-rules", HTMLElement).hidden = film.notice === "";
  element("note", HTMLElement).hidden = !hasNotes();
  const hasMagnitudes = film.depth !== null || film.frames.at(-1)?.[0] === "weigh";
  element("weight", HTMLElement).hidden = !hasMagnitudes;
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
      const mark = make("mark", { className: role }, number.slice(start, end));
      pieces.push(number.slice(written, start), mark);
      written = end;
    }
  }
  return [...pieces, number.slice(written)];
}

/**
 * @param {number} step
 * @returns {{what: string, why: string}} the coming event, or else how things stand
 */
function outlookAt(step) {
  const ending = film.phrases[chapterAt(step).ending];
  if (step === finalStep) {
    return film.conclusion ? { what: film.conclusion, why: ending } : { what: ending, why: "" };
  }
  const title = titleAt(step + 1);
  return (
    frameAfter(step) ?? { what: `On to ${/\d/.test(title) ? "" : "the "}${title}.`, why: ending }
  );
}

/**
 * A film that ends by working out a magnitude does not give it away.
 * @param {number} step
 * @returns {string}
 */
function magnitudeAt(step) {
  const { number, magnitude } = frameAt(step);
  const last = frameAt(finalStep);
  const isToCome = step < finalStep && last.action === "weigh" && last.number === number;
  return isToCome ? "?" : (magnitude ?? "past 64 bits");
}

/** @param {number} step */
function writeStory(step) {
  const next = frameAfter(step);
  setText("last-label", `Step ${step}`);
  setText("last", frameAt(step).what);
  const { what, why } = outlookAt(step);
  setText("next-label", step < finalStep ? "Next" : "Done");
  setText("next", what);
  setText("reason", why);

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
  setText("magnitude", magnitudeAt(step));
  setText("note", frameAt(step).note);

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
