/* The line at which entries are typed, and its history. */
import { completionStatus, startCompletion } from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { EditorView, keymap, placeholder, tooltips } from "@codemirror/view";
import { element, setText } from "../../view/player/page/dom.js";
import { completeAtCursor, editingBasics } from "./editing.js";
import { load, store } from "./stored.js";
import { examine } from "./syntax.js";

const MOST_HISTORY_ENTRIES = 500;
const MOST_STORED_CHARACTERS = 4000;

export class Prompt {
  /** @type {string[]} oldest first */
  #history = load("history", []);
  #place = this.#history.length;
  /** What was being typed when the history was entered. */
  #draft = "";
  #isSearching = false;
  #session;
  /** @type {EditorView} */
  #view;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#view = new EditorView({
      parent: element("entry", HTMLElement),
      extensions: [
        keymap.of(this.#keys()),
        placeholder("Type, or paste"),
        tooltips({ parent: document.body }),
        EditorView.contentAttributes.of({ enterkeyhint: "send" }),
        editingBasics("Entry", session, () => this.#suggest()),
      ],
    });
    session.addEventListener("prompt", () => setText("prompt", session.prompt));
    element("enter", HTMLElement).addEventListener("click", () => {
      this.#submit();
      this.focus();
    });
  }

  focus() {
    this.#view.focus();
  }

  /**
   * Runs an entry as if it had been typed.
   * @param {string} text
   */
  enter(text) {
    if (text !== this.#history.at(-1)) {
      this.#history.push(text);
      // Another tab may have added to what is stored.
      const stored = [...load("history", /** @type {string[]} */ ([])), text];
      const short = stored.filter(({ length }) => length <= MOST_STORED_CHARACTERS);
      store("history", short.slice(-MOST_HISTORY_ENTRIES));
    }
    this.#place = this.#history.length;
    this.#session.enter(text);
  }

  /** @returns {import("@codemirror/view").KeyBinding[]} */
  #keys() {
    return [
      { key: "Enter", run: () => !examine(this.#text).isIncomplete && this.#submit() },
      { key: "Mod-Enter", run: () => this.#submit() },
      { key: "Shift-Enter", run: insertNewlineAndIndent },
      { key: "ArrowUp", run: () => this.#recall(-1) },
      { key: "ArrowDown", run: () => this.#recall(1) },
      { key: "Ctrl-r", run: () => this.#search() },
      { key: "Ctrl-l", run: () => this.#clear() },
      { key: "Ctrl-c", run: ({ state }) => state.selection.main.empty && this.#cancel() },
    ];
  }

  get #text() {
    return this.#view.state.doc.toString();
  }

  /** @param {string} text */
  #replace(text) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, selection: { anchor: text.length } });
    return true;
  }

  #submit() {
    if (this.#text.trim() !== "") {
      this.enter(this.#text);
    }
    return this.#replace("");
  }

  #clear() {
    this.#session.enter(":clear");
    return true;
  }

  #cancel() {
    this.#place = this.#history.length;
    if (this.#session.engine.isBusy) {
      this.#session.engine.stop();
      return true;
    }
    return this.#replace("");
  }

  /** @param {-1 | 1} direction */
  #recall(direction) {
    const { doc, selection } = this.#view.state;
    const place = this.#place + direction;
    const isAtEdge = doc.lineAt(selection.main.head).number === (direction < 0 ? 1 : doc.lines);
    const isUntouched = this.#text === this.#history[this.#place];
    if (!(isAtEdge || isUntouched) || place < 0 || place > this.#history.length) {
      return false;
    }
    if (this.#place === this.#history.length) {
      this.#draft = this.#text;
    }
    this.#place = place;
    return this.#replace(this.#history[place] ?? this.#draft);
  }

  #search() {
    this.#isSearching = completionStatus(this.#view.state) === null;
    return startCompletion(this.#view);
  }

  #suggest() {
    if (!this.#isSearching) {
      return completeAtCursor(this.#session, this.#view);
    }
    this.#isSearching = false;
    const entries = [...new Set(this.#history.toReversed())];
    const options = entries.map((label, age) => ({ label, sortText: String(1e6 + age) }));
    return { from: 0, options, validFor: () => true };
  }
}
