/* Running snailfish and the programs that read its output, in a scratch directory. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "snailfish-figures-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function pathOf(name) {
  return join(scratch, name);
}

export function read(name) {
  return readFileSync(pathOf(name), "utf8");
}

export function write(name, text) {
  writeFileSync(pathOf(name), text);
}

/** Returns the program's standard output, and throws if it fails. */
export function run(program, ...args) {
  const options = { cwd: scratch, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
  return execFileSync(program, args, options);
}

export function snailfish(...args) {
  return run(process.env.SNAILFISH, ...args);
}

/** Runs a program whose last statement is a view, sends that to a file, and returns its name. */
export function view(program, name) {
  snailfish("-e", `${program} to! "${name}"`);
  return name;
}
