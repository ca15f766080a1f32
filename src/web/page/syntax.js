/* What the library says of a text without running it. That is quick, so it is on this thread. */
import { libraryModule } from "./assets.js";
import { Library, toBytes } from "./library.js";

/** @typedef {{from: number, to: number}} Range */
/** @typedef {Range & {message: string}} Fault */

/* A longer text is left plain, so that typing stays quick. */
const MOST_EXAMINED_CHARACTERS = 200_000;

/** @type {Library | null} null while it starts again, after a text that it could not finish */
let library = await Library.start(libraryModule);

/**
 * @param {string} call
 * @param {string} text
 * @returns {any} undefined if the text is too much
 */
function ask(call, text) {
  try {
    return text.length <= MOST_EXAMINED_CHARACTERS ? library?.call(call, [text]) : undefined;
  } catch {
    library = null;
    Library.start(libraryModule).then((fresh) => (library = fresh));
    return undefined;
  }
}

/** @type {{name: string, title: string}[]} of the course */
export const topics = library.call("topics");

/**
 * The library counts bytes of UTF-8, and an editor counts units of UTF-16.
 * @param {string} text
 * @returns {(offset: number) => number} from the first to the second
 */
export function positionsIn(text) {
  /** @type {number[]} */
  const positions = [];
  let position = 0;
  for (const byte of toBytes(text)) {
    positions.push(position);
    const continues = (byte & 0xc0) === 0x80;
    position += continues ? 0 : byte >= 0xf0 ? 2 : 1;
  }
  return (offset) => positions[offset] ?? text.length;
}

/**
 * @template {Range} T
 * @param {T[]} ranges in bytes
 * @param {string} text
 * @returns {T[]} in the editor's units
 */
export function placedIn(ranges, text) {
  const at = positionsIn(ranges.length > 0 ? text : "");
  return ranges.map((range) => ({ ...range, from: at(range.from), to: at(range.to) }));
}

/**
 * @param {string} text
 * @returns {(Range & {kind: string})[]}
 */
export function tokensOf(text) {
  return placedIn(ask("tokens", text) ?? [], text);
}

/**
 * @param {string} text
 * @returns {{isIncomplete: boolean, faults: Fault[]}}
 */
export function examine(text) {
  const { isIncomplete = false, faults = [] } = ask("examine", text) ?? {};
  return { isIncomplete, faults: placedIn(faults, text) };
}
