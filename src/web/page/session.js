/* The library's REPL, with its files, and the transcript that shows what it did. */
import { element, make } from "../../view/player/page/dom.js";
import { examples } from "./assets.js";
import { colouredCode } from "./editing.js";
import { Engine } from "./engine.js";
import { announce } from "./files.js";
import { toBytes, toText } from "./library.js";
import { columnsOf, frameOf, showMessage } from "./output.js";

/** @typedef {import("./library.js").Bytes} Bytes */
/** @typedef {import("./library.js").Message} Message */

/**
 * @typedef {object} Outcome
 * @property {string} prompt
 * @property {string} homework the name of the list that a homework has just become, or ""
 * @property {import("./syntax.js").Fault[]} faults in the script that ran, in bytes
 */

const MOST_ENTRIES = 200;
const MOST_ECHOED_LINES = 12;
const MOST_ECHOED_CHARACTERS = 2000;

const transcript = element("transcript", HTMLElement);
const scroller = element("console", HTMLElement);

/**
 * @param {string} text
 * @returns {string} the start of it, if it is long
 */
function abridged(text) {
  const start = text.slice(0, MOST_ECHOED_CHARACTERS).split("\n", MOST_ECHOED_LINES).join("\n");
  return start.length < text.trimEnd().length ? `${start}\n# ...` : start.trimEnd();
}

/**
 * Scrolls to the end of an entry's output. A long one with pictures is read from its start.
 * @param {HTMLElement} entry
 */
function reveal(entry) {
  const hasPicture = entry.querySelector("figure, iframe") !== null;
  const isTall = entry.offsetHeight > 1.3 * scroller.clientHeight;
  scroller.scrollTop = hasPicture && isTall ? entry.offsetTop : scroller.scrollHeight;
}

/** It sends "prompt" when that may have changed. */
export class Session extends EventTarget {
  engine = new Engine();
  prompt = "sf> ";
  isUsed = false;

  /** @type {() => [string, Bytes][]} the visitor's own files, which no view replaces */
  ownFiles = () => [];

  /** @type {(file: import("./files.js").NamedBytes) => void} takes what `:save` writes */
  keepFile = () => {};

  /** @type {Map<string, Bytes>} */
  #written = new Map();

  /** Starts the worker, so that the first entry need not wait for it. */
  warmUp() {
    this.complete("");
  }

  /**
   * @param {string} text
   * @returns {Promise<Outcome | undefined>}
   */
  enter(text) {
    const echo = [make("span", { className: "prompt" }, this.prompt), colouredCode(abridged(text))];
    return this.#work(echo, "enter", [text]);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {string[]} args
   * @returns {Promise<Outcome | undefined>}
   */
  runScript(name, text, args) {
    const echo = [make("span", { className: "prompt" }, "run "), make("code", {}, name)];
    return this.#work(echo, "run", [name, text, ...args]);
  }

  /**
   * @param {string} before the line, as far as the cursor
   * @returns {Promise<{from: number, options: {label: string}[]} | undefined>}
   */
  async complete(before) {
    const job = { call: "complete", args: [before], files: this.#files(), isQuery: true };
    return this.engine.isBusy ? undefined : this.engine.run(job);
  }

  #files() {
    const builtIn = [...examples].map(
      ([name, text]) => /** @type {const} */ ([name, toBytes(text)]),
    );
    return new Map([...builtIn, ...this.#written, ...this.ownFiles()]);
  }

  /**
   * @param {Node[]} echo
   * @param {string} call
   * @param {string[]} args
   * @returns {Promise<Outcome | undefined>}
   */
  async #work(echo, call, args) {
    this.isUsed = true;
    const output = make("div", { className: "output" });
    const entry = make(
      "article",
      { ariaBusy: "true" },
      make("div", { className: "echo" }, ...echo),
      output,
    );
    transcript.append(entry);
    transcript.children[transcript.children.length - MOST_ENTRIES - 1]?.remove();
    reveal(entry);

    let frame = 0;
    const job = { call, args: [columnsOf(output), ...args], files: this.#files() };
    const outcome = await this.engine.run(job, (message) => {
      this.#show(output, message);
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => reveal(entry));
    });
    if (outcome?.homework) {
      output.append(this.#homeworkButtons(outcome.homework));
    }
    entry.ariaBusy = "false";
    this.prompt = outcome?.prompt ?? this.prompt;
    this.dispatchEvent(new Event("prompt"));
    reveal(entry);
    return outcome;
  }

  /**
   * @param {HTMLElement} output
   * @param {Message} message
   */
  #show(output, message) {
    if (message.kind === "player") {
      /** @type {import("../../view/player/page/choices.js").PlayerFrame} */
      const player = frameOf("The player", message.body);
      player.className = "player";
      player.filmDetour = (detour) => this.#filmDetour(message.name, detour);
      output.append(player);
      return;
    }
    if (message.kind === "clear") {
      transcript.replaceChildren(/** @type {Node} */ (output.parentNode));
      element("welcome", HTMLElement).hidden = true;
      return;
    }
    if (message.kind === "file") {
      this.#written.set(message.name, message.body);
    } else if (message.kind === "saved") {
      this.keepFile(message);
    }
    showMessage(output, message);
  }

  /**
   * @param {string} player the library's name for it
   * @param {import("../../view/player/page/choices.js").Detour} detour
   * @returns {Promise<string | null>}
   */
  async #filmDetour(player, { number, isAddition, paths }) {
    if (this.engine.isBusy) {
      announce("Something is still running. Wait for it, or stop it.");
      return null;
    }
    let film = null;
    const args = [player, isAddition ? "add" : "start", number, ...paths];
    await this.engine.run({ call: "detour", args, isUnrationed: true }, ({ kind, body }) => {
      if (kind === "film") {
        film = toText(body);
      } else if (kind === "error") {
        announce(toText(body));
      }
    });
    return film;
  }

  /**
   * @param {string} list
   * @returns {HTMLElement}
   */
  #homeworkButtons(list) {
    const entry = `print "part 1:", mag(sum(${list}))\nprint "part 2:", mag(best(${list}))`;
    const solve = make(
      "button",
      { className: "primary", onclick: () => this.enter(entry) },
      "Solve it",
    );
    const watch = make(
      "button",
      { onclick: () => this.enter(`trace sum(${list})`) },
      "Watch the sum",
    );
    return make("div", { className: "row" }, solve, watch);
  }
}
