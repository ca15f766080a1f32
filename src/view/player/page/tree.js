/* A frame's number as nodes, each known by its path, and the part that each plays in a step. */
import { chapterAt, frameAfter, frameAt } from "./film.js";

/**
 * @typedef {object} TreeNode
 * @property {string | null} value null in a pair
 * @property {number} start where it lies in the number's text
 * @property {number} end
 * @property {string} role its CSS classes
 * @property {string} note written beside it
 */

/** @typedef {Map<string, TreeNode>} Tree */

/**
 * @param {string} number
 * @returns {Tree} in the order of the text
 */
export function parseTree(number) {
  /** @type {Tree} */
  const tree = new Map();
  const digits = /\d+/y;

  /**
   * @param {string} path
   * @param {number} start
   * @returns {number} where the node's text ends
   */
  function parseNode(path, start) {
    digits.lastIndex = start;
    const value = digits.exec(number)?.[0] ?? null;
    const node = { value, start, end: start, role: "", note: "" };
    tree.set(path, node);
    if (value === null) {
      const comma = parseNode(path + "L", start + 1);
      node.end = parseNode(path + "R", comma + 1) + 1;
    } else {
      node.end += value.length;
    }
    return node.end;
  }

  parseNode("", 0);
  return tree;
}

/**
 * @param {Tree} tree
 * @param {string | null} path
 * @param {Partial<TreeNode>} marks
 */
function markNode(tree, path, marks) {
  const node = path === null ? undefined : tree.get(path);
  if (node) {
    Object.assign(node, marks);
  }
}

/**
 * @param {Tree} tree
 * @param {string | null} path
 * @returns {TreeNode[]} the node there, and all below it
 */
function subtreeOf(tree, path) {
  return [...tree].flatMap(([place, node]) =>
    path !== null && place.startsWith(path) ? node : [],
  );
}

/**
 * @param {Tree} tree
 * @param {string | null} path
 * @param {string} role
 */
function markSubtree(tree, path, role) {
  subtreeOf(tree, path).forEach((node) => (node.role = role));
}

/**
 * Marks what the frame's own event has just made.
 * @param {Tree} tree
 * @param {import("./film.js").Frame} frame
 */
function markResults(tree, { action, path, outcome }) {
  if (action === "add") {
    markNode(tree, "L", { note: "1st number" });
    markNode(tree, "R", { note: "2nd number" });
  } else if (action !== "weigh") {
    [path, ...outcome].forEach((place) => markSubtree(tree, place, "result"));
  }
}

/**
 * Marks what the coming event will touch.
 * @param {Tree} tree
 * @param {import("./film.js").Frame} next
 */
function markRedex(tree, { action, path, outcome }) {
  if (action === "weigh") {
    [path, path + "L", path + "R"].forEach((place) =>
      markNode(tree, place, { role: "redex weigh" }),
    );
  } else {
    markSubtree(tree, path, `redex ${action}`);
  }
  if (action === "explode") {
    outcome.forEach((target, side) => {
      const carried = tree.get(path + "LR"[side])?.value;
      for (const node of subtreeOf(tree, target).filter(({ value }) => value !== null)) {
        Object.assign(node, { role: "receiver", note: `${node.note}+${carried}` });
      }
    });
  }
}

/**
 * Notes the magnitude of each pair that has been weighed by this step.
 * @param {Tree} tree
 * @param {number} step
 */
function markWeights(tree, step) {
  for (let weighed = chapterAt(step).first + 1; weighed <= step; weighed++) {
    const { path, outcome } = frameAt(weighed);
    markNode(tree, path, { value: outcome[0], role: "result" });
  }
}

/**
 * The tree as `step` leaves it.
 * @param {number} step
 * @returns {Tree}
 */
export function treeMadeBy(step) {
  const frame = frameAt(step);
  const tree = parseTree(frame.number);
  markResults(tree, frame);
  if (frame.action === "weigh") {
    markWeights(tree, step);
  }
  return tree;
}

/**
 * The same, with what comes next marked too.
 * @param {number} step
 * @returns {Tree}
 */
export function treeAt(step) {
  const tree = treeMadeBy(step);
  const next = frameAfter(step);
  if (next) {
    markRedex(tree, next);
  }
  return tree;
}
