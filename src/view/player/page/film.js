/* The recorded events, as film.c writes them. Values stay text: they may need 64 bits. */
import { element } from "./dom.js";

/** @typedef {"add" | "start" | "explode" | "split" | "rewrite" | "measure" | "weigh"} Action */

/**
 * A frame as it is stored. Each of its numbers is a position among the phrases.
 * @typedef {[action: Action, number: string, magnitude: string | null, redexes: number,
 *   note: number, what: number, why?: number, path?: string, ...outcome: (string | null)[]]} StoredFrame
 */

/**
 * A run of frames: one reduction, or the working of a magnitude.
 * @typedef {object} Chapter
 * @property {number} first its opening frame
 * @property {number} width of its layout, in columns
 * @property {number} height of its tallest tree
 * @property {number} length of its longest text
 * @property {number} ending the phrase for its last frame
 * @property {string} outline a tree that has a place for every node of every frame
 * @property {number[]} columns of the outline's nodes, in the order of its text
 */

/**
 * @typedef {object} Film
 * @property {number | null} depth at which pairs explode; null in a system of a user's own
 * @property {string} notice that the rules are not the puzzle's, or ""
 * @property {{action: Action, name: string, text: string}[]} rules
 * @property {string} conclusion what the whole film comes to, or ""
 * @property {StoredFrame[]} frames
 * @property {Chapter[]} chapters
 * @property {string[]} phrases
 */

/**
 * One event, and the number that it leaves.
 * @typedef {object} Frame
 * @property {Action} action
 * @property {string} number
 * @property {string | null} magnitude null if it does not fit in 64 bits
 * @property {string[]} redexes the paths of all that could fire in `number`
 * @property {string} note a user's text about `number`, or ""
 * @property {string} what
 * @property {string} why
 * @property {string | null} path where it happens, or null if it opens a chapter
 * @property {(string | null)[]} outcome for an explosion, the paths that its two values go to
 *   (null for one that is lost); for a weighing, the pair's magnitude
 */

/** @type {Film} */
export const originalFilm = JSON.parse(element("film", HTMLScriptElement).text);

/** The one that is showing: the original, or a detour that the reader has chosen. */
export let film = originalFilm;

export let finalStep = film.frames.length - 1;

/** @param {Film} next */
export function changeFilm(next) {
  film = next;
  finalStep = film.frames.length - 1;
}

/**
 * @param {number} step
 * @returns {Frame}
 */
export function frameAt(step) {
  const [action, number, magnitude, redexes, note, what, why, path, ...outcome] = film.frames[step];
  return {
    action,
    number,
    magnitude,
    redexes: film.phrases[redexes].split(";").slice(0, -1),
    note: film.phrases[note],
    what: film.phrases[what],
    why: why === undefined ? "" : film.phrases[why],
    path: path ?? null,
    outcome,
  };
}

/**
 * The frame that follows `step` in the same chapter.
 * @param {number} step
 * @returns {Frame | null}
 */
export function frameAfter(step) {
  const next = step < finalStep ? frameAt(step + 1) : null;
  return next && next.path !== null ? next : null;
}

/**
 * @param {number} step
 * @returns {Chapter}
 */
export function chapterAt(step) {
  return film.chapters.findLast((chapter) => chapter.first <= step) ?? film.chapters[0];
}

/** @returns {boolean} whether `showing` has written beside any frame */
export function hasNotes() {
  return film.frames.some(([, , , , note]) => film.phrases[note] !== "");
}

/** @returns {Chapter[]} those that begin by adding two numbers */
export function additions() {
  return film.chapters.filter(({ first }) => film.frames[first][0] === "add");
}
