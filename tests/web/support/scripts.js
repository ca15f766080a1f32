/* Running scripts natively and in the page's own worker, so that the two can be compared. */
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathOf, write } from "../../figures/support/programs.js";

export function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile()).sort();
}

const FOLDERS = ["examples", "tests/scripts"];
FOLDERS.forEach((folder) => cpSync(folder, pathOf(folder), { recursive: true }));
const FILES = FOLDERS.flatMap(filesUnder).map((path) => [path, [...readFileSync(path)]]);

export const SCRIPTS = FILES.map(([path]) => path).filter((path) => path.endsWith(".sf"));

/** Both streams together, and the status. Given `text`, that is the script. */
export function runNatively(path, text) {
  if (text !== undefined) {
    write(path, text);
  }
  const { stdout, status } = spawnSync("sh", ["-c", '"$SNAILFISH" "$0" 2>&1', path], {
    cwd: pathOf("."),
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return { output: stdout, status };
}

/** This runs in the page. Each script gets a new worker, as each gets a new process. */
async function installRunner(fileList) {
  const unpack = (id) => {
    const bytes = Uint8Array.from(atob(document.getElementById(id).text), (c) => c.charCodeAt(0));
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
  };
  const module = await WebAssembly.compile(await unpack("library").arrayBuffer());
  const code = new Blob([await unpack("worker").text()], { type: "text/javascript" });
  const files = new Map(fileList.map(([path, bytes]) => [path, new Uint8Array(bytes)]));
  window.runPlainly = (path, text) =>
    new Promise((finish) => {
      const worker = new Worker(URL.createObjectURL(code));
      let output = "";
      worker.onmessage = ({ data: { message, result } }) => {
        if (!message) {
          worker.terminate();
          finish({ output, status: result?.status });
        } else if (message.kind !== "file") {
          output += new TextDecoder().decode(message.body);
        }
      };
      const args = [path, text ?? files.get(path)];
      const job = { call: "run_plainly", args, files, isQuery: true, isUnrationed: true };
      worker.postMessage({ job, module });
    });
}

/** Returns a function like runNatively() that runs in the page. */
export async function runnerIn(page) {
  await page.evaluate(installRunner, FILES);
  return (...args) => page.evaluate((passed) => window.runPlainly(...passed), args);
}
