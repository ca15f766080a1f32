/* Drawing a scene as SVG, beside a ruler of depths. */
import { choicesAt } from "./choices.js";
import { element, shape } from "./dom.js";
import { between, fitGeometry } from "./geometry.js";
import { chapterAt, film } from "./film.js";
import { sceneAt } from "./scene.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./scene.js").Sprite} Sprite */

const stage = element("stage", HTMLElement);
const RULER_REMS = 2.6;

/** @type {number[]} the x of each value that is drawn */
let valuePlaces = [];
let roomWidth = 0;

/**
 * @param {Sprite} sprite
 * @param {string} kind
 * @param {number} em
 * @returns {SVGElement}
 */
function drawSprite({ at, value, role, note, opacity }, kind, em) {
  const group = shape("g", {
    class: `${kind} ${role}`,
    transform: `translate(${at.x} ${at.y})`,
    opacity,
  });
  if (value === null) {
    group.append(shape("circle", { r: (role ? 0.28 : 0.18) * em }));
  } else {
    const width = Math.max(1.3, 0.61 * value.length + 0.42) * em;
    const box = { x: -width / 2, y: -0.68 * em, width, height: 1.36 * em, rx: 0.4 * em };
    group.append(shape("rect", box), shape("text", {}, value));
  }
  if (note) {
    const place =
      value === null ? { class: "note operand", y: -0.8 * em } : { class: "note", y: 1.25 * em };
    group.append(shape("text", place, note));
  }
  return group;
}

/**
 * @param {import("./scene.js").Sprites} nodes
 * @returns {SVGElement[]}
 */
function drawEdges(nodes) {
  return [...nodes].flatMap(([path, child]) => {
    const parent = nodes.get(path.slice(0, -1));
    if (!parent || parent === child) {
      return [];
    }
    return shape("line", {
      class: `edge ${parent.role === child.role ? child.role : ""}`,
      x1: parent.at.x,
      y1: parent.at.y,
      x2: child.at.x,
      y2: child.at.y,
      opacity: Math.min(parent.opacity, child.opacity),
    });
  });
}

/**
 * @param {import("./scene.js").Route} route
 * @param {number} em
 * @returns {SVGElement}
 */
function drawRoute({ corners, isLost }, em) {
  const points = corners.map(({ x, y }) => `${x},${y}`).join(" ");
  const group = shape("g", { class: "explode" }, shape("polyline", { class: "route", points }));
  if (isLost) {
    const [root, end] = corners.slice(-2);
    const x = end.x + Math.sign(end.x - root.x) * 1.4 * em;
    group.append(shape("text", { class: "note", x, y: end.y }, "lost"));
  }
  return group;
}

/**
 * Something to click on for each redex that can be fired. All but the first get a ring.
 * @param {string[]} paths
 * @param {import("./scene.js").Sprites} nodes
 * @param {number} em
 * @returns {SVGElement[]}
 */
function drawChoices(paths, nodes, em) {
  return paths.flatMap((path, index) => {
    const at = nodes.get(path)?.at;
    const kind = index === 0 ? "choice" : "choice rival";
    const circle = { class: kind, cx: at?.x ?? 0, cy: at?.y ?? 0, r: em, "data-fires": path };
    return at ? shape("circle", circle, shape("title", {}, "Click to fire this")) : [];
  });
}

/**
 * The band in which pairs explode, if the drawing reaches down to it.
 * @param {Geometry} geometry
 * @param {number} levels
 * @returns {SVGElement[]}
 */
function drawLimit({ width, height, row, top }, levels) {
  if (film.depth === null || levels < film.depth) {
    return [];
  }
  const y = top + (film.depth - 0.5) * row;
  return [
    shape(
      "g",
      { class: "too-deep" },
      shape("rect", { y, width, height: height - y }),
      shape("line", { x2: width, y1: y, y2: y }),
      shape("text", { x: width, y: height, dx: "-0.5em", dy: "-0.8em" }, "pairs this deep explode"),
    ),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {number} levels
 * @returns {SVGElement[]}
 */
function drawRuler({ row, top, em }, levels) {
  const hasHeadroom = top > Math.min(1.9 * em, 26);
  const marks = hasHeadroom ? [shape("text", { x: "50%", y: top, dy: "-1.3em" }, "depth")] : [];
  for (let depth = 0; depth <= levels; depth++) {
    marks.push(shape("text", { x: "50%", y: top + depth * row }, String(depth)));
  }
  return marks;
}

/**
 * @param {string} id
 * @param {number} width
 * @param {Geometry} geometry
 * @param {SVGElement[]} shapes
 */
function paint(id, width, { height, em }, shapes) {
  const canvas = element(id, SVGSVGElement);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, fontSize: `${em}px` });
  canvas.replaceChildren(...shapes);
}

/**
 * Scrolls a drawing that is larger than the stage, just enough to keep the action in sight.
 * @param {import("./scene.js").Scene} scene
 * @param {{width: number, height: number}} room
 */
function followAction({ nodes }, room) {
  const sprites = [...nodes.values()];
  const focus = sprites.find(({ role }) => role.includes("redex"));
  if (!focus) {
    return;
  }
  const { x, y } = focus.at;
  const left = Math.min(Math.max(stage.scrollLeft, x - 0.7 * room.width), x - 0.3 * room.width);
  const top = Math.min(Math.max(stage.scrollTop, y - 0.6 * room.height), y - 0.3 * room.height);
  stage.scrollTo(left, top);
}

/** Says how many values lie beyond each edge, so that part of a tree never passes for the whole. */
function countHiddenValues() {
  const beyond = {
    left: valuePlaces.filter((x) => x < stage.scrollLeft),
    right: valuePlaces.filter((x) => x > stage.scrollLeft + roomWidth),
  };
  for (const [side, { length }] of Object.entries(beyond)) {
    const button = element(`more-${side}`, HTMLElement);
    button.hidden = length === 0;
    button.textContent = side === "left" ? `\u2190 ${length} more` : `${length} more \u2192`;
  }
}

export function connectScrolling() {
  stage.addEventListener("scroll", countHiddenValues);
  for (const [side, direction] of Object.entries({ left: -1, right: 1 })) {
    element(`more-${side}`, HTMLElement).addEventListener("click", () =>
      stage.scrollBy(direction * 0.8 * roomWidth, 0),
    );
  }
}

/** @param {number} moment */
export function drawStage(moment) {
  const [from, to] = [chapterAt(Math.floor(moment)), chapterAt(Math.ceil(moment))];
  const extent = {
    width: between(from.width, to.width, moment % 1),
    height: between(from.height, to.height, moment % 1),
  };
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const rulerWidth = Math.floor(RULER_REMS * rem);
  const room = { width: stage.clientWidth - rulerWidth - 1, height: stage.clientHeight - 1 };
  const geometry = fitGeometry(extent, room, rem);
  const { em } = geometry;
  const scene = sceneAt(moment, geometry);

  paint("ruler", rulerWidth, geometry, drawRuler(geometry, extent.height));
  paint("tree", geometry.width, geometry, [
    ...drawLimit(geometry, extent.height),
    ...scene.routes.map((route) => drawRoute(route, em)),
    ...drawEdges(scene.nodes),
    ...[...scene.nodes.values()].map((node) => drawSprite(node, "node", em)),
    ...scene.tokens.map((token) => drawSprite(token, "token", em)),
    ...drawChoices(Number.isInteger(moment) ? choicesAt(moment) : [], scene.nodes, em),
  ]);
  followAction(scene, room);
  valuePlaces = [...scene.nodes.values()].flatMap(({ value, at }) => (value === null ? [] : at.x));
  roomWidth = room.width;
  countHiddenValues();
}
