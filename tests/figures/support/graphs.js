/* Checks on a figure that has been read back as { nodes: [{id, label}], edges: [{from, to, label}] }. */
import assert from "node:assert/strict";

function rootOf({ nodes, edges }) {
  return nodes.find(({ id }) => edges.every(({ to }) => to !== id));
}

/** The number that a tree stands for, found by following the edges marked L and R. */
export function spellTree(figure, node = rootOf(figure)) {
  const edges = figure.edges.filter(({ from }) => from === node.id);
  if (edges.length === 0) {
    return node.label.match(/\d+/)[0];
  }
  const halves = ["L", "R"].map((side) => {
    const { to } = edges.find(({ label }) => label === side);
    return spellTree(
      figure,
      figure.nodes.find(({ id }) => id === to),
    );
  });
  return `[${halves}]`;
}

/** The figure has every state and normal form, and its bold path ends in the puzzle's. */
export function assertIsGraph({ nodes, edges }, { states, normalForms }) {
  const numberAt = (id) => nodes.find((node) => node.id === id).label.match(/\[[[\],\d]+/)[0];
  assert.equal(nodes.length, states);
  const ends = nodes.filter(({ id }) => edges.every(({ from }) => from !== id));
  assert.deepEqual(new Set(ends.map(({ id }) => numberAt(id))), new Set(normalForms));

  const path = new Map(edges.filter(({ isBold }) => isBold).map(({ from, to }) => [from, to]));
  let reached = rootOf({ nodes, edges }).id;
  while (path.has(reached)) {
    reached = path.get(reached);
  }
  assert.equal(numberAt(reached), normalForms[0]);
}
