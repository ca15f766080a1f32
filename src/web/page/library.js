/* One instance of the C library. ../bridge.h is the other side of what is written here. */
import { WASI } from "@bjorn3/browser_wasi_shim";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @typedef {string | number | Bytes} Argument */

/**
 * What the library sends while it works. bridge.h lists the kinds.
 * @typedef {{kind: string, name: string, body: Bytes}} Message
 */

/**
 * @typedef {object} Surroundings
 * @property {(message: Message) => void} [receive]
 * @property {(kind: string, subject: string) => Argument | undefined} [answer]
 */

const PAGE_BYTES = 65536;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {Argument} value
 * @returns {Bytes}
 */
export function toBytes(value) {
  return value instanceof Uint8Array ? value : encoder.encode(String(value));
}

/**
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function toText(bytes) {
  return decoder.decode(bytes);
}

export class Library {
  /** @type {Record<string, Function> & {memory: WebAssembly.Memory}} */
  #exports = /** @type {any} */ (null);
  /** @type {Surroundings} */
  #surroundings = {};
  /** @type {any} */
  #result = null;

  /**
   * @param {WebAssembly.Module} module
   * @param {Bytes | null} [snapshot] to go on from
   * @returns {Promise<Library>}
   */
  static async start(module, snapshot) {
    const library = new Library();
    const wasi = new WASI([], [], [], { debug: false });
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      page: library.#imports(),
    });
    library.#exports = /** @type {any} */ (instance.exports);
    wasi.initialize({ exports: library.#exports });
    if (snapshot) {
      const { memory } = library.#exports;
      memory.grow((snapshot.length - memory.buffer.byteLength) / PAGE_BYTES);
      new Uint8Array(memory.buffer).set(snapshot);
    }
    return library;
  }

  /**
   * Calls `web_NAME`. After an exception the instance is of no more use.
   * @param {string} name
   * @param {Argument[]} args
   * @param {Surroundings} surroundings
   * @returns {any} the result that it sent, or null
   */
  call(name, args = [], surroundings = {}) {
    this.#surroundings = surroundings;
    this.#result = null;
    args.forEach((argument) => this.#push(argument));
    this.#exports[`web_${name}`]();
    this.#exports.bridge_drop_arguments();
    return this.#result;
  }

  /** @returns {Bytes} between calls, the memory is the whole of the library's state */
  snapshot() {
    return new Uint8Array(this.#exports.memory.buffer).slice();
  }

  /** @param {Argument} argument */
  #push(argument) {
    const bytes = toBytes(argument);
    const address = this.#exports.bridge_add_argument(bytes.length);
    new Uint8Array(this.#exports.memory.buffer).set(bytes, address);
  }

  /**
   * @param {string} kind
   * @param {string} name
   * @param {Bytes} body
   */
  #receive(kind, name, body) {
    if (kind === "result") {
      this.#result = JSON.parse(toText(body));
    } else {
      this.#surroundings.receive?.({ kind, name, body });
    }
  }

  #imports() {
    const memory = () => new Uint8Array(this.#exports.memory.buffer);
    /** @param {number} start */
    const stringAt = (start) => toText(memory().subarray(start, memory().indexOf(0, start)));
    return {
      /** @type {(kind: number, name: number, body: number, length: number) => void} */
      send: (kind, name, body, length) =>
        this.#receive(stringAt(kind), stringAt(name), memory().slice(body, body + length)),
      /** @type {(kind: number, subject: number) => boolean} */
      ask: (kind, subject) => {
        const answer = this.#surroundings.answer?.(stringAt(kind), stringAt(subject));
        if (answer !== undefined) {
          this.#push(answer);
        }
        return answer !== undefined;
      },
    };
  }
}
