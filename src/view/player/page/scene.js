/* What is on the stage at any moment. A moment of 2.5 is half-way from step 2 to step 3. */
import { pointAlong, pointBetween } from "./geometry.js";
import { chapterAt, frameAfter, frameAt } from "./film.js";
import { parseTree, treeAt, treeMadeBy } from "./tree.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Geometry} Geometry */

/**
 * @typedef {object} Sprite
 * @property {Point} at
 * @property {string | null} value
 * @property {string} role
 * @property {string} note
 * @property {number} opacity
 */

/** @typedef {Map<string, Sprite>} Sprites by path */

/** @typedef {{corners: Point[], value: string, isLost: boolean}} Route */

/** @typedef {{nodes: Sprites, routes: Route[], tokens: Sprite[]}} Scene */

/* The share of an explosion's time in which its values travel. The tree changes in the rest. */
const TRAVEL_SHARE = 0.75;

/**
 * Puts each node where its path stands in the chapter's layout, which is centred on the stage.
 * @param {import("./tree.js").Tree} tree
 * @param {import("./film.js").Chapter} chapter
 * @param {Geometry} geometry
 * @returns {Sprites}
 */
function placeTree(tree, chapter, { width, column, row, top }) {
  /** @type {Sprites} */
  const sprites = new Map();
  [...parseTree(chapter.outline).keys()].forEach((path, index) => {
    const node = tree.get(path);
    if (node) {
      const x = width / 2 + (chapter.columns[index] - chapter.width / 2) * column;
      sprites.set(path, { ...node, at: { x, y: top + path.length * row }, opacity: 1 });
    }
  });
  return sprites;
}

/**
 * The paths from one node up to the pair that holds both, and down to the other.
 * @param {string} from
 * @param {string} to
 * @returns {string[]}
 */
function pathsBetween(from, to) {
  const paths = [from];
  let path = from;
  while (path !== to) {
    path = to.startsWith(path) ? to.slice(0, path.length + 1) : path.slice(0, -1);
    paths.push(path);
  }
  return paths;
}

/**
 * The ways that an explosion's two values take. A lost one climbs to the root and falls off.
 * @param {import("./film.js").Frame | null} frame
 * @param {Sprites} nodes
 * @param {number} em
 * @returns {Route[]}
 */
function routesOf(frame, nodes, em) {
  if (frame?.action !== "explode") {
    return [];
  }
  return frame.outcome.map((target, side) => {
    const stops = pathsBetween(frame.path + "LR"[side], target ?? "").flatMap(
      (path) => nodes.get(path) ?? [],
    );
    const corners = stops.map(({ at }) => at);
    if (target === null) {
      const root = corners[corners.length - 1];
      corners.push({ x: root.x + (side === 0 ? -1.8 : 1.8) * em, y: root.y - 0.7 * em });
    } else if (corners.length === 1) {
      corners.push(corners[0]);
    }
    return { corners, value: stops[0].value ?? "", isLost: target === null };
  });
}

/**
 * Takes the two values out of the exploding pair, and sends them along their routes.
 * @param {Scene} scene
 * @param {string | null} path of the pair
 * @param {number} progress
 * @param {number} em
 */
function sendValues(scene, path, progress, em) {
  scene.routes.forEach(({ corners, value, isLost }, side) => {
    const leaf = scene.nodes.get(path + "LR"[side]);
    if (leaf) {
      Object.assign(leaf, { value: " ".repeat(value.length), role: "emptied" });
    }
    // The two share the start of their way, so each keeps to its own side until it lands.
    const { x, y } = pointAlong(corners, progress);
    const aside = (side - 0.5) * 1.5 * em * Math.min(1, 6 * progress, 6 * (1 - progress));
    const opacity = isLost ? Math.min(1, 8 * (1 - progress)) : 1;
    scene.tokens.push({ at: { x: x + aside, y }, value, role: "explode", note: "", opacity });
  });
}

/**
 * The old nodes under the paths that they will have: in a running sum, the total so far
 * becomes the left of the new pair. Nodes of an unrelated number match nothing.
 * @param {Sprites} nodes
 * @param {string} before
 * @param {import("./film.js").Frame} next
 * @returns {Sprites}
 */
function renamed(nodes, before, next) {
  if (next.path !== null || next.number === before) {
    return nodes;
  }
  const prefix = next.number.startsWith(`[${before},`) ? "L" : "old:";
  return new Map([...nodes].map(([path, node]) => [prefix + path, node]));
}

/**
 * One tree turning into another. A node that only one has grows out of its parent, or into it.
 * @param {Sprites} from
 * @param {Sprites} to
 * @param {number} progress
 * @returns {Sprites}
 */
function morph(from, to, progress) {
  /** @type {Sprites} */
  const nodes = new Map();
  for (const [path, node] of [...from, ...to]) {
    const parent = path.slice(0, -1);
    const start = from.get(path) ?? from.get(parent) ?? node;
    const end = to.get(path) ?? to.get(parent) ?? node;
    const opacity = (from.has(path) ? 1 - progress : 0) + (to.has(path) ? progress : 0);
    nodes.set(path, { ...node, at: pointBetween(start.at, end.at, progress), opacity });
  }
  return nodes;
}

/**
 * @param {number} progress
 * @returns {number} the same, starting and stopping gently
 */
function eased(progress) {
  return (1 - Math.cos(Math.PI * progress)) / 2;
}

/**
 * @param {number} moment
 * @param {Geometry} geometry
 * @returns {Scene}
 */
export function sceneAt(moment, geometry) {
  const step = Math.floor(moment);
  const progress = moment - step;
  const nodes = placeTree(treeAt(step), chapterAt(step), geometry);
  const scene = { nodes, routes: routesOf(frameAfter(step), nodes, geometry.em), tokens: [] };
  if (progress === 0) {
    return scene;
  }
  const next = frameAt(step + 1);
  const travel = next.action === "explode" ? TRAVEL_SHARE : 0;
  sendValues(scene, next.path, eased(Math.min(1, progress / TRAVEL_SHARE)), geometry.em);
  if (progress < travel) {
    return scene;
  }
  const from = renamed(nodes, frameAt(step).number, next);
  const to = placeTree(treeMadeBy(step + 1), chapterAt(step + 1), geometry);
  const change = eased((progress - travel) / (1 - travel));
  const whole = next.action === "split" ? nodes.get(next.path ?? "") : undefined;
  const tokens = whole ? [{ ...whole, opacity: 1 - change }] : [];
  return { nodes: morph(from, to, change), routes: [], tokens };
}
