/* What the prompt and the editor have in common: colours, brackets, completion and undo. */
import {
  acceptCompletion,
  autocompletion,
  completionStatus,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { make } from "../../view/player/page/dom.js";
import { positionsIn, tokensOf } from "./syntax.js";

/** @typedef {import("@codemirror/autocomplete").CompletionResult} CompletionResult */

/** @typedef {(before: string) => Promise<CompletionResult | null>} Completer */

const colours = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    tokensOf(doc.toString()).map(({ from, to, kind }) =>
      Decoration.mark({ class: `token-${kind}` }).range(from, to),
    ),
  ),
);

/**
 * @param {string} code
 * @returns {HTMLElement} in the editor's colours
 */
export function colouredCode(code) {
  const shown = make("code", {});
  let written = 0;
  for (const { from, to, kind } of tokensOf(code)) {
    const token = make("span", { className: `token-${kind}` }, code.slice(from, to));
    shown.append(code.slice(written, from), token);
    written = to;
  }
  shown.append(code.slice(written));
  return shown;
}

/**
 * @param {EditorView} view
 * @returns {string} the line, as far as the cursor
 */
function lineBeforeCursor({ state }) {
  const { head } = state.selection.main;
  return state.sliceDoc(state.doc.lineAt(head).from, head);
}

/**
 * @param {import("./session.js").Session} session
 * @param {EditorView} view
 * @returns {Promise<CompletionResult | null>}
 */
export async function completeAtCursor(session, view) {
  const before = lineBeforeCursor(view);
  const lineStart = view.state.selection.main.head - before.length;
  const found = await session.complete(before);
  return found
    ? { from: lineStart + positionsIn(before)(found.from), options: found.options }
    : null;
}

/**
 * Tab takes the only completion, or lists them. After a blank it is left to move the focus.
 * @param {import("./session.js").Session} session
 * @param {EditorView} view
 * @returns {boolean}
 */
function pressTab(session, view) {
  if (completionStatus(view.state) !== null) {
    acceptCompletion(view);
    return true;
  }
  if (!/[\p{L}\p{N}_:"/.]$/u.test(lineBeforeCursor(view))) {
    return false;
  }
  const { state } = view;
  completeAtCursor(session, view).then((found) => {
    if (view.state.doc === state.doc && found?.options.length === 1) {
      const insert = found.options[0].label;
      const changes = { from: found.from, to: state.selection.main.head, insert };
      view.dispatch({ changes, selection: { anchor: found.from + insert.length } });
    } else if (view.state.doc === state.doc) {
      startCompletion(view);
    }
  });
  return true;
}

/**
 * @param {string} label
 * @param {import("./session.js").Session} session
 * @param {import("@codemirror/autocomplete").CompletionSource} source
 * @returns {import("@codemirror/state").Extension}
 */
export function editingBasics(label, session, source) {
  return [
    colours,
    history(),
    bracketMatching(),
    indentUnit.of("    "),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label }),
    autocompletion({ override: [source], activateOnTyping: false, icons: false }),
    keymap.of([
      { key: "Tab", run: (view) => pressTab(session, view) },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
  ];
}
