/* The editor of scripts, and its menu. */
import { forceLinting, linter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { element, make } from "../../view/player/page/dom.js";
import { examples } from "./assets.js";
import { OWN_SCRIPT, dropDraft, hasDraft, ownNames, saveDraft, textOf } from "./documents.js";
import { completeAtCursor, editingBasics } from "./editing.js";
import { load, store } from "./stored.js";
import { examine, placedIn } from "./syntax.js";

/** @typedef {import("./syntax.js").Fault} Fault */

const menu = element("scripts", HTMLSelectElement);
const discardButton = element("discard", HTMLButtonElement);

/**
 * @param {Fault[]} faults
 * @returns {import("@codemirror/lint").Diagnostic[]}
 */
function asDiagnostics(faults) {
  return faults.map((fault) => ({ ...fault, severity: "error" }));
}

/** @returns {Map<string, string[]>} the documents under each of the menu's headings */
function menuGroups() {
  const groups = new Map([["Yours", ownNames()]]);
  const scripts = [...examples.keys()].filter((name) => name.endsWith(".sf"));
  for (const name of scripts) {
    const folder = name.split("/").at(-2) ?? "";
    const heading = folder[0].toUpperCase() + folder.slice(1).replace(/-?(\d)/, " $1");
    groups.set(heading, [...(groups.get(heading) ?? []), name]);
  }
  return groups;
}

/** It sends "run" when the keys ask for that, and "change" when the visitor edits or moves on. */
export class Editor extends EventTarget {
  name = OWN_SCRIPT;
  #view = new EditorView({ parent: element("editor", HTMLElement) });
  #session;
  /** @type {{text: string, faults: Fault[]}} what the last run found */
  #ran = { text: "", faults: [] };

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
    menu.addEventListener("change", () => {
      this.open(menu.value);
      this.dispatchEvent(new Event("change"));
    });
    discardButton.addEventListener("click", () => this.#discard());
    this.open(load("open", OWN_SCRIPT));
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** @param {string} name */
  open(name) {
    this.name = textOf(name) === undefined ? OWN_SCRIPT : name;
    this.#view.setState(
      EditorState.create({ doc: textOf(this.name), extensions: this.#extensions() }),
    );
    forceLinting(this.#view);
    store("open", this.name);
    this.showMenu();
  }

  /** Shows what something else, such as another tab, has made of the documents. */
  refresh() {
    if (textOf(this.name)?.replace(/\r\n?/g, "\n") !== this.text) {
      this.open(this.name);
    }
    this.showMenu();
  }

  showMenu() {
    const groups = [...menuGroups()].map(([label, names]) =>
      make(
        "optgroup",
        { label },
        ...names.map((value) => make("option", { value }, value.replace(/.*\//, ""))),
      ),
    );
    menu.replaceChildren(...groups);
    menu.value = this.name;
    this.#showDiscard();
  }

  /**
   * Underlines the error that ended a run, until the text changes.
   * @param {string} text that ran
   * @param {Fault[]} faults in bytes
   */
  underline(text, faults) {
    this.#ran = { text, faults: placedIn(faults, text) };
    this.#view.dispatch(setDiagnostics(this.#view.state, this.#diagnose()));
  }

  #diagnose() {
    const { text } = this;
    if (text === this.#ran.text && this.#ran.faults.length > 0) {
      return asDiagnostics(this.#ran.faults);
    }
    return asDiagnostics(this.name.endsWith(".sf") ? examine(text).faults : []);
  }

  #showDiscard() {
    discardButton.hidden = !hasDraft(this.name) || this.name === OWN_SCRIPT;
    discardButton.textContent = examples.has(this.name) ? "Restore" : "Delete";
  }

  #discard() {
    const question = examples.has(this.name) ? "Undo all your changes to" : "Delete";
    if (confirm(`${question} ${this.name}?`)) {
      dropDraft(this.name);
      this.open(this.name);
    }
  }

  #extensions() {
    return [
      keymap.of([
        { key: "Mod-Enter", run: () => this.dispatchEvent(new Event("run")) },
        ...lintKeymap,
      ]),
      lineNumbers(),
      linter(() => this.#diagnose(), { delay: 500 }),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) {
          saveDraft(this.name, this.text);
          this.#showDiscard();
          this.dispatchEvent(new Event("change"));
        }
      }),
      editingBasics("Script", this.#session, () => completeAtCursor(this.#session, this.#view)),
    ];
  }
}
