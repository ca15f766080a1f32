/* The texts that the editor can show, which scripts can also read as files. Each is stored apart,
 * so that no example, link or dropped file replaces another. */
import { examples } from "./assets.js";
import { load, store } from "./stored.js";

export const OWN_SCRIPT = "script.sf";

const FIRST_SCRIPT = `# Your own script. This browser keeps it.
# The menu above has examples and lessons.

let a = [[[[4,3],4],4],[7,[[8,4],9]]]
let b = [1,1]

print a + b
print "magnitude", mag(a + b)
draw [a,b]
`;

/** @type {Map<string, string>} what the visitor has written or changed */
const drafts = new Map();

/** @type {Map<string, string>} what came by link. It is stored only once the visitor edits it. */
const guests = new Map();

/** @returns {string[]} */
function storedNames() {
  return load("documents", []);
}

export function loadDrafts() {
  for (const name of storedNames()) {
    drafts.set(name, load(`document.${name}`, ""));
  }
}

/** @param {string | null} key in the browser's storage, which another tab has changed */
export function reloadDraft(key) {
  const name = /^snailfish\.document\.(.+)/s.exec(key ?? "")?.[1];
  const text = name && load(`document.${name}`, /** @type {string | null} */ (null));
  if (name && typeof text === "string") {
    drafts.set(name, text);
  }
}

/**
 * @param {string} name
 * @returns {string | undefined} undefined if there is no such document
 */
export function textOf(name) {
  const original = name === OWN_SCRIPT ? FIRST_SCRIPT : examples.get(name);
  return drafts.get(name) ?? guests.get(name) ?? original;
}

/** @returns {string[]} all but the examples */
export function ownNames() {
  const names = new Set([OWN_SCRIPT, ...drafts.keys(), ...guests.keys()]);
  return [...names].filter((name) => !examples.has(name));
}

/** @returns {[string, string][]} all but the examples that are as they came */
export function ownDocuments() {
  return [[OWN_SCRIPT, FIRST_SCRIPT], ...guests, ...drafts];
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function hasDraft(name) {
  return drafts.has(name);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveDraft(name, text) {
  drafts.set(name, text);
  store("documents", [...new Set([...storedNames(), name])]);
  store(`document.${name}`, text);
}

/** @param {string} name */
export function dropDraft(name) {
  drafts.delete(name);
  guests.delete(name);
  store(
    "documents",
    storedNames().filter((other) => other !== name),
  );
  store(`document.${name}`, null);
}

/**
 * @param {string} wanted
 * @param {string} text
 * @returns {string} `wanted`, or one like it, that holds no other text
 */
export function freeName(wanted, text) {
  let name = wanted;
  for (let copy = 2; (textOf(name) ?? text) !== text; copy++) {
    name = wanted.replace(/(\.[^.]*)?$/, `-${copy}$1`);
  }
  return name;
}

/**
 * @param {string} text
 * @returns {string} its name
 */
export function addGuest(text) {
  const name = freeName("shared.sf", text);
  guests.set(name, text);
  return name;
}
