/* Files that the visitor gives to the page, and takes from it. */
import { element, make } from "../../view/player/page/dom.js";
import { toText } from "./library.js";

/** @typedef {import("./library.js").Bytes} Bytes */
/** @typedef {{name: string, body: Bytes}} NamedBytes */

/* The library's own limit on a text. */
const MOST_FILE_BYTES = 128_000_000;

/**
 * Tells the visitor something in passing.
 * @param {string} text
 */
export function announce(text) {
  const toast = element("toast", HTMLElement);
  const line = make("p", {}, text);
  toast.replaceChildren(line);
  setTimeout(() => line.remove(), 6000);
}

/**
 * @param {number} bytes
 * @returns {string}
 */
function sizeText(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * @param {Bytes} body
 * @param {number} mostBytes
 * @returns {string | null} null if it is longer, or if not all of it is text in UTF-8
 */
export function editableText(body, mostBytes) {
  const text = body.length <= mostBytes ? toText(body) : null;
  return text === null || /[\0\ufffd]/.test(text) ? null : text;
}

/**
 * Only a click on this starts a download.
 * @param {NamedBytes} file
 * @returns {HTMLAnchorElement}
 */
export function downloadLink({ name, body }) {
  // With this type a browser saves the file, and never opens it as part of this site.
  const href = URL.createObjectURL(new Blob([body], { type: "application/octet-stream" }));
  const download = name.slice(name.lastIndexOf("/") + 1);
  const size = make("small", {}, sizeText(body.length));
  return make("a", { className: "download", href, download }, name, " ", size);
}

/**
 * @param {File[]} files
 * @returns {Promise<NamedBytes[]>} those that can be read; the visitor is told of the others
 */
async function readAll(files) {
  const read = [];
  for (const file of files) {
    try {
      if (file.size > MOST_FILE_BYTES) {
        throw new RangeError(`it is larger than ${sizeText(MOST_FILE_BYTES)}`);
      }
      read.push({ name: file.name, body: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      announce(`${file.name} cannot be read: ${/** @type {Error} */ (error).message}`);
    }
  }
  return read;
}

/**
 * Takes the files that are dropped on `zone`, or chosen with the file input inside it.
 * @param {HTMLElement} zone
 * @param {(files: NamedBytes[]) => void} take
 */
export function acceptFiles(zone, take) {
  /** @param {FileList | null | undefined} list */
  const receive = async (list) => {
    const files = await readAll([...(list ?? [])]);
    if (files.length > 0) {
      take(files);
    }
  };
  const input = /** @type {HTMLInputElement} */ (zone.querySelector("input[type=file]"));
  input.addEventListener("change", () => {
    receive(input.files);
    input.value = "";
  });

  /** @param {DragEvent} event */
  const follow = (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("dropping", event.type === "dragover");
      receive(event.type === "drop" ? event.dataTransfer.files : null);
    }
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(type, follow, { capture: true });
  }
}
