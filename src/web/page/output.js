/* Showing the library's messages. Text only ever becomes text nodes, and a figure an image. */
import Anser from "anser";
import { make } from "../../view/player/page/dom.js";
import { downloadLink } from "./files.js";
import { toBytes, toText } from "./library.js";

/** @typedef {import("./library.js").Message} Message */

/* A figure shrinks to fit, but scrolls before it is too small to read. */
const LEAST_FIGURE_SCALE = 0.6;
const PIXELS_PER_POINT = 4 / 3;

/**
 * @param {string} text with a terminal's colour codes
 * @returns {(Node | string)[]}
 */
export function colouredText(text) {
  const runs = Anser.ansiToJson(text, { use_classes: true, remove_empty: true });
  return runs.map(({ content, fg, decorations }) => {
    const className = [fg ?? [], decorations].flat().join(" ");
    return className ? make("span", { className }, content) : content;
  });
}

/**
 * @param {HTMLElement} box
 * @returns {number} how many characters of output fit across it
 */
export function columnsOf(box) {
  const sample = make("span", {}, "0".repeat(10));
  const line = make("pre", { className: "text" }, sample);
  box.append(line);
  const columns = Math.floor((10 * line.clientWidth) / sample.getBoundingClientRect().width) - 1;
  line.remove();
  return Math.max(30, columns || 80);
}

/**
 * Pictures are costly, and a loop can make hundreds, so each loads only when it comes into sight.
 * @param {HTMLElement} picture
 * @param {() => void} load
 */
function whenSeen(picture, load) {
  const watcher = new IntersectionObserver((sightings) => {
    if (sightings.some(({ isIntersecting }) => isIntersecting)) {
      watcher.disconnect();
      load();
    }
  });
  watcher.observe(picture);
}

/**
 * @param {import("./library.js").Bytes} body of SVG
 * @returns {HTMLElement}
 */
function figureOf(body) {
  const svg = toText(body);
  const [, across, unit, down] = /<svg[^>]* width="(\d+)(pt)?" height="(\d+)/.exec(svg) ?? [];
  const [width, height] = [across, down].map(
    (size) => Number(size) * (unit ? PIXELS_PER_POINT : 1),
  );
  const image = make("img", { width, height });
  image.style.aspectRatio = `${width} / ${height}`;
  image.style.minWidth = `${width * LEAST_FIGURE_SCALE}px`;
  whenSeen(image, () => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    image.alt = parsed.querySelector("svg > title")?.textContent ?? "A graph of reductions";
    image.src = URL.createObjectURL(new Blob([body], { type: "image/svg+xml" }));
  });
  return make("figure", { tabIndex: 0 }, image);
}

/**
 * @param {string} title
 * @param {import("./library.js").Bytes} html a page that the library wrote
 * @returns {HTMLIFrameElement}
 */
export function frameOf(title, html) {
  const frame = make("iframe", { title });
  whenSeen(frame, () => (frame.srcdoc = toText(html)));
  return frame;
}

/**
 * @param {HTMLElement} box
 * @param {string} text
 */
function appendText(box, text) {
  const last = box.lastElementChild;
  const block = last?.className === "text" ? last : make("pre", { className: "text" });
  if (block !== last) {
    box.append(block);
  }
  block.append(...colouredText(text));
}

/**
 * Its words wrap, but not the line that it quotes, which would lose its caret.
 * @param {string} text
 * @returns {HTMLElement}
 */
function errorOf(text) {
  const lines = text
    .split(/(?<=\n)/)
    .map((line) =>
      make("span", { className: line.startsWith("    ") ? "quoted" : "" }, ...colouredText(line)),
    );
  return make("pre", { className: "error" }, ...lines);
}

/**
 * @param {HTMLElement} box
 * @param {Message} message
 */
export function showMessage(box, { kind, name, body }) {
  if (kind === "text") {
    appendText(box, toText(body));
  } else if (kind === "error") {
    box.append(errorOf(toText(body)));
  } else if (kind === "figure") {
    box.append(figureOf(body));
  } else if (kind === "file" || kind === "saved") {
    const preview = name.endsWith(".svg") ? [figureOf(body)] : [];
    box.append(...preview, downloadLink({ name, body }));
  } else if (kind === "overflow") {
    const plain = toBytes(Anser.ansiToText(toText(body)));
    box.append(downloadLink({ name, body: plain }));
  } else {
    box.append(make("p", { className: "note" }, kind === "stopped" ? "Stopped." : toText(body)));
  }
}
