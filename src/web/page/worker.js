/* The thread on which the library works. engine.js starts it, and sends it one job at a time. */
import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { instance as startGraphviz } from "@viz-js/viz";
import { Library, toBytes } from "./library.js";
import { Outbox } from "./outbox.js";

/** @typedef {import("./library.js").Bytes} Bytes */
/** @typedef {import("./library.js").Message} Message */

/**
 * @typedef {object} Job
 * @property {string} call
 * @property {import("./library.js").Argument[]} args
 * @property {Map<string, Bytes>} [files] that it may read; a job with files may draw graphs too
 * @property {boolean} [isQuery] it changes nothing, so needs no snapshot
 * @property {boolean} [isUnrationed] the library itself limits its output
 */

/** @typedef {{job: Job, module: WebAssembly.Module, snapshot: Bytes | null}} Order */

/** @typedef {{message: Message} | {result: any, snapshot: Bytes | null} | {hasFailed: true}} Reply */

/** @type {Library | undefined} */
let library;
/** @type {import("@viz-js/viz").Viz | undefined} */
let graphviz;

/**
 * @param {Reply} reply
 * @param {Transferable[]} transfer
 */
function send(reply, transfer = []) {
  postMessage(reply, { transfer });
}

/**
 * This build of Graphviz has no fonts to measure, and knows the widths of only a few by name.
 * @param {string} dot
 * @returns {string | undefined} SVG
 */
function renderDot(dot) {
  const measurable = dot
    .replaceAll('fontname="monospace"', 'fontname="Courier"')
    .replaceAll('fontname="sans-serif"', 'fontname="Helvetica"');
  return graphviz?.render(measurable, { format: "svg" }).output;
}

/**
 * @param {Map<string, Bytes>} files
 * @param {(message: Message) => void} post
 * @returns {import("./library.js").Surroundings}
 */
function surroundingsOf(files, post) {
  return {
    receive(message) {
      if (message.kind === "file" || message.kind === "saved") {
        files.set(message.name, message.body);
      }
      post(message);
    },
    answer(kind, subject) {
      if (kind === "graph") {
        return renderDot(subject);
      }
      return kind === "file" ? files.get(subject) : [...files.keys()].join("\n");
    },
  };
}

/**
 * @param {Order} order
 * @param {Outbox} outbox
 */
async function work({ job, module, snapshot }, outbox) {
  library ??= await Library.start(module, snapshot);
  if (job.files) {
    graphviz ??= await startGraphviz();
  }
  /** @param {Message} message */
  const post = (message) => (job.isUnrationed ? send({ message }) : outbox.post(message));
  const result = library.call(job.call, job.args, surroundingsOf(job.files ?? new Map(), post));
  return { result, snapshot: job.isQuery ? null : library.snapshot() };
}

addEventListener("message", async ({ data }) => {
  const outbox = new Outbox((message) => send({ message }));
  try {
    const reply = await work(data, outbox);
    outbox.close();
    send(reply, reply.snapshot ? [reply.snapshot.buffer] : []);
  } catch (error) {
    outbox.close();
    if (!(error instanceof WASIProcExit)) {
      const body = toBytes(`error: the browser could not finish this (${error})\n`);
      send({ message: { kind: "error", name: "", body } });
    }
    send({ hasFailed: true });
  }
});
