/* Firing a redex of the reader's choice. The player knows no rules, so it can fire one that is not
 * in the film only inside the web page, which it asks for a film of that detour. */
import { element, make } from "./dom.js";
import { chapterAt, film, frameAfter, frameAt, originalFilm } from "./film.js";
import { parseTree } from "./tree.js";

/**
 * The start of a reduction, and what fires in it until the rules take over.
 * @typedef {{number: string, isAddition: boolean, paths: string[]}} Detour
 */

/**
 * A frame that holds the player gives it this. A failure has been shown to the reader.
 * @typedef {Element & {filmDetour?: (detour: Detour) => Promise<string | null>}} PlayerFrame
 */

const filmDetour = /** @type {PlayerFrame | null} */ (frameElement)?.filmDetour;

export const isEmbedded = filmDetour !== undefined;

/** The step of the original film at which the reader left it. */
let forkStep = 0;

/**
 * @param {number} step
 * @returns {string[]} the paths that a click can fire
 */
export function choicesAt(step) {
  const due = frameAfter(step)?.path;
  if (typeof due !== "string") {
    return [];
  }
  return isEmbedded ? [...new Set([due, ...frameAt(step).redexes])] : [due];
}

/**
 * @param {import("./playback.js").Playback} playback
 * @param {string} path
 */
async function fire(playback, path) {
  const { step } = playback;
  if (path !== frameAfter(step)?.path) {
    const { first } = chapterAt(step);
    const { number, action } = frameAt(first);
    const paths = Array.from({ length: step - first }, (_, i) => frameAt(first + 1 + i).path ?? "");
    const text = await filmDetour?.({
      number,
      isAddition: action === "add",
      paths: [...paths, path],
    });
    if (!text) {
      return;
    }
    forkStep = film === originalFilm ? step : forkStep;
    playback.load(JSON.parse(text), step - first);
  }
  playback.move(1);
}

/**
 * The same choices as buttons, for a keyboard or a thumb.
 * @param {import("./playback.js").Playback} playback
 */
function listChoices(playback) {
  const { number } = frameAt(playback.step);
  const tree = parseTree(number);
  const buttons = choicesAt(playback.step)
    .slice(1)
    .map((path) => {
      const text = number.slice(tree.get(path)?.start, tree.get(path)?.end);
      const onclick = () => fire(playback, path);
      return make("button", { ariaLabel: `Fire ${text} at ${path}`, onclick }, text);
    });
  const undo = element("undo", HTMLElement);
  const hadFocus = element("choices", HTMLElement).contains(document.activeElement);
  element("rivals", HTMLElement).replaceChildren(buttons.length > 0 ? "Or fire" : "", ...buttons);
  undo.hidden = film === originalFilm;
  if (hadFocus) {
    element("forward", HTMLElement).focus();
  }
}

/** @param {import("./playback.js").Playback} playback */
export function connectChoices(playback) {
  element("tree", SVGSVGElement).addEventListener("click", ({ target }) => {
    const path = /** @type {Element} */ (target)
      .closest("[data-fires]")
      ?.getAttribute("data-fires");
    if (typeof path === "string") {
      fire(playback, path);
    }
  });
  if (isEmbedded) {
    element("choices", HTMLElement).hidden = film.depth === null;
    element("undo", HTMLElement).addEventListener("click", () =>
      playback.load(originalFilm, forkStep),
    );
    playback.addEventListener("step", () => listChoices(playback));
  }
}
