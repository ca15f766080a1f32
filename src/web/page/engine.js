/* The library at work off the page's thread.
 *
 * A page that is opened from disk has no shared memory, so a busy worker cannot be asked to stop.
 * It is ended, and the next one starts from the memory as the last finished job left it.
 */
import { libraryModule, workerAddress } from "./assets.js";

/** @typedef {import("./worker.js").Job} Job */
/** @typedef {import("./library.js").Message} Message */

/**
 * @typedef {object} Ticket
 * @property {Job} job
 * @property {(message: Message) => void} receive
 * @property {(result: any) => void} finish
 */

/** It sends "change" when it becomes busy or idle. */
export class Engine extends EventTarget {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {import("./library.js").Bytes | null} */
  #snapshot = null;
  /** @type {Ticket[]} the first is under way */
  #queue = [];

  get isBusy() {
    return this.#queue.some(({ job }) => !job.isQuery);
  }

  /**
   * @param {Job} job
   * @param {(message: Message) => void} receive
   * @returns {Promise<any>} the call's result; undefined if it did not finish, and changed nothing
   */
  run(job, receive = () => {}) {
    return new Promise((finish) => {
      this.#queue.push({ job, receive, finish });
      if (this.#queue.length === 1) {
        this.#startNext();
      }
      this.dispatchEvent(new Event("change"));
    });
  }

  /** Ends the job under way, and those that wait. */
  stop() {
    const tickets = this.#queue.splice(0);
    if (tickets.length > 0) {
      this.#endWorker();
    }
    for (const { receive, finish } of tickets) {
      receive({ kind: "stopped", name: "", body: new Uint8Array(0) });
      finish(undefined);
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Stops, and forgets all that the library knew. */
  reset() {
    this.stop();
    this.#endWorker();
    this.#snapshot = null;
  }

  #endWorker() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = null;
  }

  #startNext() {
    const snapshot = this.#worker ? null : this.#snapshot;
    this.#worker ??= new Worker(workerAddress);
    this.#worker.onmessage = ({ data }) => this.#take(data);
    this.#worker.postMessage({ job: this.#queue[0].job, module: libraryModule, snapshot });
  }

  /** @param {import("./worker.js").Reply} reply */
  #take(reply) {
    if ("message" in reply) {
      this.#queue[0].receive(reply.message);
      return;
    }
    if ("result" in reply) {
      this.#snapshot = reply.snapshot ?? this.#snapshot;
    } else {
      this.#endWorker();
    }
    this.#queue.shift()?.finish("result" in reply ? reply.result : undefined);
    if (this.#queue.length > 0) {
      this.#startNext();
    }
    this.dispatchEvent(new Event("change"));
  }
}
