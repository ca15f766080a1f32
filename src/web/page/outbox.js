/* Rationing one job's output, so that a loop that prints can neither freeze the page nor bury Stop. */
import { toBytes } from "./library.js";

/** @typedef {import("./library.js").Message} Message */

/* In bytes of text. Every message costs something, and a picture far less than its size. */
const RATION = 300_000;
const LEAST_COST = 100;
const PICTURE_COST = 1000;
const PICTURE_DISCOUNT = 500;

const MOST_HELD_BYTES = 50_000_000;
const TAIL_BYTES = 2000;
const LINE_END = 10;

export class Outbox {
  #left = RATION;
  #held = new Uint8Array(0);
  #heldLength = 0;
  #isTextLost = false;
  #picturesLost = 0;
  /** @type {Message[]} */
  #errors = [];
  #deliver;

  /** @param {(message: Message) => void} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** @param {Message} message */
  post(message) {
    const { kind, body } = message;
    if (this.#left <= 0) {
      this.#hold(message);
      return;
    }
    if (kind === "text" && body.length > this.#left) {
      const end = body.lastIndexOf(LINE_END, this.#left) + 1;
      this.#deliver({ ...message, body: body.slice(0, end) });
      this.#hold({ ...message, body: body.subarray(end) });
    } else {
      this.#deliver(message);
    }
    const isText = kind === "text" || kind === "error";
    this.#left -= isText
      ? Math.max(LEAST_COST, body.length)
      : PICTURE_COST + body.length / PICTURE_DISCOUNT;
    if (this.#left <= 0) {
      this.#note("This is too much to show. The rest will be a download, once it ends.");
    }
  }

  /** Hands over what was held back: all of it as a file, and its last lines as text. */
  close() {
    const rest = this.#held.slice(0, this.#heldLength);
    if (rest.length > 0) {
      this.#deliver({ kind: "overflow", name: "output.txt", body: rest });
    }
    if (this.#isTextLost) {
      this.#note(`It holds only the first ${MOST_HELD_BYTES / 1e6} MB.`);
    } else if (rest.length > 0) {
      const start = rest.length > TAIL_BYTES ? rest.indexOf(LINE_END, -TAIL_BYTES) + 1 : 0;
      this.#deliver({ kind: "text", name: "", body: rest.slice(start).slice(-TAIL_BYTES) });
    }
    if (this.#picturesLost > 0) {
      this.#note(`Figures and files that were left out: ${this.#picturesLost}.`);
    }
    this.#errors.forEach(this.#deliver);
  }

  /** @param {Message} message */
  #hold(message) {
    const length = this.#heldLength + message.body.length;
    if (message.kind === "error") {
      this.#errors = [...this.#errors.slice(-9), message];
    } else if (message.kind !== "text") {
      this.#picturesLost++;
    } else if (this.#isTextLost || length > MOST_HELD_BYTES) {
      this.#isTextLost = true;
    } else {
      if (this.#held.length === 0) {
        this.#held = new Uint8Array(MOST_HELD_BYTES);
      }
      this.#held.set(message.body, this.#heldLength);
      this.#heldLength = length;
    }
  }

  /** @param {string} text */
  #note(text) {
    this.#deliver({ kind: "note", name: "", body: toBytes(text) });
  }
}
