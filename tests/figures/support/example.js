/* The puzzle's worked example, and what the rules say about numbers as nested arrays. */

export const ADDITION = "[[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]";

export const STATES = [
  "[[[[[4,3],4],4],[7,[[8,4],9]]],[1,1]]",
  "[[[[0,7],4],[7,[[8,4],9]]],[1,1]]",
  "[[[[0,7],4],[15,[0,13]]],[1,1]]",
  "[[[[0,7],4],[[7,8],[0,13]]],[1,1]]",
  "[[[[0,7],4],[[7,8],[0,[6,7]]]],[1,1]]",
  "[[[[0,7],4],[[7,8],[6,0]]],[8,1]]",
];

/** A program that binds `lines` to a homework of the usual size. */
export const HOMEWORK = "set seed = 18; let lines = {random() for i in range(100)}";

/** Numbers that every drawing must cope with. */
export const SHAPES = {
  "the example": STATES[0],
  "a bare number": "7",
  "a leaf that splits": "[[1,15],2]",
  "a 64-bit leaf": "[9223372036854775807,[0,1]]",
  "the widest sum": [1, 2, 3, 4, 5].reduce((half) => `[${half},${half}]`, "9"),
  "a deep tree": "[".repeat(30) + "1" + ",2]".repeat(30),
};

/** Reduction graphs. The puzzle's own normal form comes first. */
export const GRAPHS = [
  {
    addition: "[[[[1,2],[3,4]],5],6] + [7,8]",
    states: 5,
    normalForms: ["[[[[5,0],9],6],[7,8]]", "[[[[0,5],9],6],[7,8]]"],
  },
  { addition: ADDITION, states: 14, normalForms: [STATES.at(-1)] },
];

export function leavesOf(text) {
  return text.match(/\d+/g);
}

export function magnitudeOf(number) {
  return Array.isArray(number) ? 3 * magnitudeOf(number[0]) + 2 * magnitudeOf(number[1]) : number;
}
