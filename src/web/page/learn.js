/* Learn: the library's tutor, as a conversation with drawings. */
import { element, make, setText } from "../../view/player/page/dom.js";
import { Engine } from "./engine.js";
import { toText } from "./library.js";
import { colouredText, columnsOf, showMessage } from "./output.js";
import { load, store } from "./stored.js";
import { topics } from "./syntax.js";

/**
 * Where the tutor stands after a line.
 * @typedef {object} Standing
 * @property {string} prompt
 * @property {string} draft worth editing into an answer
 * @property {boolean} isPause
 * @property {boolean} takesPath
 * @property {boolean} isOver
 * @property {number} topic
 * @property {number} right
 * @property {number} answered
 * @property {number[]} toRevisit
 */

/**
 * The tutor depends on nothing but these, so they bring it back after a reload.
 * @typedef {{start: number, seed: number, lines: string[], standing?: Standing}} Sitting
 */

const engine = new Engine();
const dialogue = element("dialogue", HTMLElement);
const form = element("reply", HTMLFormElement);
const field = element("answer", HTMLInputElement);

/** @type {Sitting} */
let sitting;

/** @type {Record<string, "done" | "revisit">} by the topic's name */
const record = load("topics", {});

/**
 * The tutor writes each paragraph as one line. What it indents keeps its columns, unless that is
 * a sentence.
 * @param {HTMLElement} turn
 * @param {string} text
 */
function showProse(turn, text) {
  /** @type {HTMLElement | null} */
  let block = null;
  for (const line of text.split("\n")) {
    const pieces = colouredText(line);
    const paragraph = make("p", {}, ...pieces);
    const plain = paragraph.textContent;
    const isIndented = plain.startsWith(" ");
    if (isIndented && !/\w \w.*[.:?]$/.test(plain)) {
      block ??= turn.appendChild(make("pre", { className: "text" }));
      block.append(...pieces, "\n");
    } else if (paragraph.querySelector('[class="bold"]')?.textContent === plain) {
      block = null;
      turn.append(make("h2", {}, plain));
    } else {
      block = null;
      paragraph.className = isIndented ? "aside" : "";
      turn.append(...(plain ? [paragraph] : []));
    }
  }
}

/** @param {import("./library.js").Message} message */
function show(message) {
  const text = toText(message.body);
  if (message.kind === "said") {
    const said = text ? [make("p", { className: "said" }, text)] : [];
    dialogue.append(make("section", {}, ...said));
    return;
  }
  const turn = /** @type {HTMLElement} */ (dialogue.lastElementChild);
  if (message.kind === "text") {
    showProse(turn, text);
  } else if (message.kind === "figure") {
    // The tutor's drawings hold no text of anyone's, so they can be part of the page, and be clicked.
    const { documentElement } = new DOMParser().parseFromString(text, "image/svg+xml");
    turn.append(make("figure", {}, documentElement));
  } else {
    showMessage(turn, message);
  }
}

/** @param {boolean} takesPath */
function offerTree(takesPath) {
  const figures = [...dialogue.querySelectorAll("figure")];
  figures.forEach((figure) =>
    figure.classList.toggle("asking", takesPath && figure === figures.at(-1)),
  );
}

/** @param {number} current */
function showTopics(current) {
  const items = [...topics, { name: "practice", title: "Mixed practice" }].map(
    ({ name, title }, index) => {
      const className = record[name] ?? "";
      const ariaCurrent = index === current ? "step" : null;
      const hint = { done: " (done)", revisit: " (to revisit)", "": "" }[className];
      const onclick = () => begin(index);
      return make(
        "li",
        {},
        make("button", { className, ariaCurrent, ariaLabel: title + hint, onclick }, title),
      );
    },
  );
  const list = element("topics", HTMLElement);
  list.replaceChildren(...items);
  list.scrollLeft = (items[current]?.offsetLeft ?? 0) - list.clientWidth / 3;
}

/** @param {Standing} standing */
function noteProgress(standing) {
  if (sitting.start < topics.length) {
    for (let index = sitting.start; index < standing.topic; index++) {
      record[topics[index].name] = standing.toRevisit.includes(index) ? "revisit" : "done";
    }
  }
  sitting.standing = standing;
  store("topics", record);
  store("sitting", sitting);
}

/** @param {Standing} standing */
function settle(standing) {
  const { prompt, draft, isPause, takesPath, isOver, topic, right, answered } = standing;
  noteProgress(standing);
  showTopics(sitting.start === topics.length ? sitting.start : isOver ? -1 : topic);
  offerTree(takesPath);
  setText("score", answered > 0 ? `${right} of ${answered} right` : "");
  setText("send", isOver ? "Start again" : isPause ? "Continue" : "Answer");
  form.className = isOver || isPause ? "pausing" : "";
  field.placeholder = takesPath ? "Click, or type" : prompt.replace(/\W+$/, "");
  field.value = "";
  element("copy-draft", HTMLElement).hidden = draft === "";
  element("learn", HTMLElement).ariaBusy = "false";
  const turn = /** @type {HTMLElement} */ (dialogue.lastElementChild);
  dialogue.scrollTop = turn.offsetTop - 8;
  if (isOver || isPause || matchMedia("(pointer: fine)").matches) {
    element(isOver || isPause ? "send" : "answer", HTMLElement).focus({ preventScroll: true });
  }
}

/** @returns {Promise<Standing | undefined>} */
function replay() {
  engine.reset();
  element("learn", HTMLElement).ariaBusy = "true";
  dialogue.replaceChildren(make("section", {}));
  const { start, seed, lines } = sitting;
  const args = [columnsOf(dialogue), start, seed, ...lines];
  return engine.run({ call: "learn", args, isUnrationed: true }, show);
}

/** @param {number} start */
async function begin(start) {
  sitting = { start, seed: Math.floor(Math.random() * 2 ** 31), lines: [] };
  const standing = await replay();
  if (standing) {
    settle(standing);
  }
}

/** @param {string} line */
async function say(line) {
  if (engine.isBusy) {
    return;
  }
  if (sitting.standing?.isOver) {
    begin(0);
    return;
  }
  const standing = await engine.run({ call: "answer", args: [line], isUnrationed: true }, show);
  if (standing) {
    sitting.lines.push(line);
    settle(standing);
  }
}

/** Another release may ask other questions. Then only the topic carries over. */
async function resume() {
  sitting = load("sitting", { start: 0, seed: 0, lines: [] });
  const left = sitting.standing;
  const standing = left && (await replay());
  if (standing && JSON.stringify(standing) === JSON.stringify(left)) {
    settle(standing);
  } else if (standing || !left) {
    begin(Math.min(left?.topic ?? 0, topics.length));
  }
}

export function startLearn() {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim() !== "" || form.className === "pausing") {
      say(field.value);
    }
  });
  for (const word of ["hint", "skip"]) {
    element(word, HTMLElement).addEventListener("click", () => say(word));
  }
  const copyDraft = () => {
    field.value = sitting.standing?.draft ?? "";
    field.focus();
  };
  element("copy-draft", HTMLElement).addEventListener("click", copyDraft);
  field.addEventListener("keydown", ({ key }) => key === "ArrowUp" && !field.value && copyDraft());
  dialogue.addEventListener("click", ({ target }) => {
    const node = /** @type {Element} */ (target).closest(".asking [data-path]");
    const path = node?.getAttribute("data-path");
    if (path) {
      say(path);
    }
  });
  resume();
}
