/* `trace ... as json`, read by a JSON parser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDITION, HOMEWORK, STATES } from "./support/example.js";
import { read, view } from "./support/programs.js";

function eventsOf(program) {
  return read(view(program, "trace.jsonl"))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("each line is one event of the example", () => {
  const actions = ["add", "explode", "explode", "split", "split", "explode"];
  const paths = [null, "LLLL", "LRRL", "LRL", "LRRR", "LRRR"];
  assert.deepEqual(
    eventsOf(`trace ${ADDITION}`),
    STATES.map((state, step) => ({
      step,
      action: actions[step],
      path: paths[step],
      number: JSON.parse(state),
    })),
  );
});

test("a bare number starts, and splits at the root", () => {
  assert.deepEqual(eventsOf("trace 15"), [
    { step: 0, action: "start", path: null, number: 15 },
    { step: 1, action: "split", path: "", number: [7, 8] },
  ]);
});

test("steps run on across a homework's additions", () => {
  const events = eventsOf(`${HOMEWORK}; trace sum(lines)`);
  assert.ok(events.every(({ step }, index) => step === index));
  assert.equal(events.filter(({ action }) => action === "add").length, 99);
});
