/* What the bundler has packed into the page. */
import { element } from "../../view/player/page/dom.js";

/**
 * @param {string} id of an element that holds gzip in base 64
 * @returns {Response}
 */
function unpack(id) {
  const packed = atob(element(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

const [module, workerCode, exampleList] = await Promise.all([
  unpack("library").arrayBuffer().then(WebAssembly.compile),
  unpack("worker").arrayBuffer(),
  unpack("examples").json(),
]);

export const libraryModule = module;

export const workerAddress = URL.createObjectURL(
  new Blob([workerCode], { type: "text/javascript" }),
);

/** @type {Map<string, string>} the folder examples/, by path */
export const examples = new Map(exampleList);
