/* What Debug and Teach have in common: a form that gives the library a job, and its report. */
import { element, make } from "../../view/player/page/dom.js";
import { Engine } from "./engine.js";
import { acceptFiles, editableText } from "./files.js";
import { fillField, keepField } from "./stored.js";

/** @typedef {import("./library.js").Message} Message */

/* A browser is slow to show a longer text in a box. */
const MOST_SHOWN_BYTES = 200_000;

/** A box of text that also takes a file. */
export class TextSource {
  #field;
  /** @type {import("./files.js").NamedBytes | null} until the box is edited */
  #file = null;

  /** @param {string} id of the box, whose parent holds a file input */
  constructor(id) {
    const field = element(id, HTMLTextAreaElement);
    const { placeholder, required } = field;
    this.#field = field;
    keepField(field);
    field.addEventListener("input", () => {
      this.#file = null;
      Object.assign(field, { placeholder, required });
    });
    acceptFiles(/** @type {HTMLElement} */ (field.parentElement), ([file]) => {
      fillField(field, editableText(file.body, MOST_SHOWN_BYTES) ?? "");
      Object.assign(field, { placeholder: `${file.name} is loaded.`, required: false });
      this.#file = file;
    });
  }

  /** @returns {import("./library.js").Argument[]} a name, and a file's own bytes or else the text */
  get args() {
    return this.#file ? [this.#file.name, this.#file.body] : [this.#field.id, this.#field.value];
  }
}

/**
 * @param {string} id of a field
 * @returns {() => string} its value, which the browser keeps
 */
export function keptValue(id) {
  const field = /** @type {HTMLInputElement} */ (element(id, HTMLElement));
  keepField(field);
  return () => field.value.trim();
}

/**
 * @callback Ask has the library work, and passes its messages on
 * @param {string} call
 * @param {import("./library.js").Argument[]} args
 * @param {(message: Message) => void} receive
 * @returns {Promise<any>}
 */

/**
 * Has a form fill the report that follows it, with a Stop button for as long as that takes.
 * @param {string} id of the form
 * @param {(ask: Ask, report: HTMLElement) => Promise<void>} work
 */
export function connectForm(id, work) {
  const engine = new Engine();
  const report = element(`${id}-report`, HTMLElement);
  const stop = make("button", { className: "stop", onclick: () => engine.stop() }, "Stop");
  /** @type {Ask} */
  const ask = (call, args, receive) =>
    engine.run({ call, args, isQuery: true, isUnrationed: true }, receive);

  let working = Promise.resolve();
  element(id, HTMLFormElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    engine.stop();
    await working;
    report.replaceChildren(stop);
    report.ariaBusy = "true";
    working = work(ask, report).finally(() => {
      stop.remove();
      report.ariaBusy = "false";
      report.scrollIntoView({ block: "nearest" });
    });
  });
}
