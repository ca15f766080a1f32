/* bundle.js VERSION LIBRARY.wasm OUTPUT.html   makes the web page, from the top of the checkout. */
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const PAGE = "src/web/page";
const PACKAGES = ".make/web/node_modules";

/* These are compiled into the two WebAssembly modules, so no package's own files name them. */
const COMPILED_IN = [
  {
    title: "Graphviz (EPL-2.0) and Expat (MIT), in @viz-js/viz",
    licence:
      "Their sources and licences are at https://graphviz.org and https://libexpat.github.io",
  },
  {
    title: "wasi-libc (MIT), with parts of musl (MIT), cloudlibc (BSD-2-Clause) and dlmalloc (CC0)",
    licence: "Its source and licences are at https://github.com/WebAssembly/wasi-libc",
  },
];

const [version, libraryPath, outputPath] = process.argv.slice(2);
const usedPackages = new Set();

function bundle(entry, format) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(PAGE, entry)],
    nodePaths: [PACKAGES],
    format,
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    logOverride: { "empty-import-meta": "silent" },
  });
  for (const path of Object.keys(Object.values(metafile.outputs)[0].inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name) {
      usedPackages.add(name);
    }
  }
  return outputFiles[0].text;
}

function examples() {
  const paths = readdirSync("examples", { recursive: true }).map((name) => join("examples", name));
  const files = paths.filter((path) => statSync(path).isFile()).sort();
  return JSON.stringify(files.map((path) => [path, readFileSync(path, "utf8")]));
}

/** As src/web/page/assets.js unpacks it. */
function asset(id, content) {
  const packed = gzipSync(content, { level: 9 }).toString("base64");
  return `<script id="${id}" type="application/gzip">${packed}</script>\n`;
}

function creditOf(name) {
  const read = (file) => readFileSync(join(PACKAGES, name, file), "utf8");
  const { version: release, license } = JSON.parse(read("package.json"));
  const file = ["LICENSE", "LICENSE-MIT"].find((each) => existsSync(join(PACKAGES, name, each)));
  return {
    title: `${name} ${release} (${license})`,
    licence: file
      ? read(file)
      : `Its source and licence are at https://www.npmjs.com/package/${name}`,
  };
}

function credits() {
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return [...[...usedPackages].sort().map(creditOf), ...COMPILED_IN]
    .map(
      ({ title, licence }) =>
        `<details><summary>${escaped(title)}</summary><pre>${escaped(licence)}</pre></details>\n`,
    )
    .join("");
}

const parts = {
  "{{version}}": version,
  "/* {{style}} */": bundle("style.css"),
  "/* {{script}} */": bundle("main.js", "esm"),
  "<!-- {{assets}} -->":
    asset("library", readFileSync(libraryPath)) +
    asset("worker", bundle("worker.js", "iife")) +
    asset("examples", examples()),
  "<!-- {{credits}} -->": credits(),
};
const skeleton = readFileSync(join(PAGE, "index.html"), "utf8");
writeFileSync(
  outputPath,
  skeleton.replace(/(?:\/\* |<!-- )?\{\{\w+\}\}(?: \*\/| -->)?/g, (marker) => parts[marker]),
);
