/* `draw ... as dot` and `graph ... as dot`, laid out by Graphviz. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { GRAPHS, SHAPES } from "./support/example.js";
import { assertIsGraph, spellTree } from "./support/graphs.js";
import { run, view } from "./support/programs.js";

function layOut(program) {
  const { objects, edges = [] } = JSON.parse(run("dot", "-Tjson0", view(program, "figure.dot")));
  return {
    nodes: objects.map(({ label, pos }, id) => ({ id, label, x: parseFloat(pos) })),
    edges: edges.map(({ tail, head, label, penwidth }) => ({
      from: tail,
      to: head,
      label,
      isBold: penwidth > 1,
    })),
  };
}

for (const [name, number] of Object.entries(SHAPES)) {
  test(`dot draws ${name}, with each L to the left of its R`, () => {
    const { nodes, edges } = layOut(`draw ${number}`);
    assert.equal(spellTree({ nodes, edges }), number);
    for (const left of edges.filter(({ label }) => label === "L")) {
      const right = edges.find(({ from, label }) => from === left.from && label === "R");
      assert.ok(nodes[left.to].x < nodes[right.to].x);
    }
  });
}

for (const graph of GRAPHS) {
  test(`dot draws a graph of ${graph.states} states`, () => {
    assertIsGraph(layOut(`graph ${graph.addition}`), graph);
  });
}
