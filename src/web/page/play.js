/* Play: the prompt beside the editor, with dropped files and shared links. */
import { element } from "../../view/player/page/dom.js";
import {
  addGuest,
  ownDocuments,
  freeName,
  loadDrafts,
  reloadDraft,
  saveDraft,
} from "./documents.js";
import { colouredCode } from "./editing.js";
import { Editor } from "./editor.js";
import { acceptFiles, announce, downloadLink, editableText } from "./files.js";
import { toBytes, toText } from "./library.js";
import { Prompt } from "./prompt.js";
import { Session } from "./session.js";
import { fillField, keepField } from "./stored.js";

export const SHARED = "#code=";

/* A larger file is too much for the editor, or for the browser to keep. */
const MOST_KEPT_BYTES = 500_000;

const play = element("play", HTMLElement);
const argsField = element("args", HTMLInputElement);

/** @type {Map<string, import("./library.js").Bytes>} dropped, and not kept as documents */
const loose = new Map();

loadDrafts();
const session = new Session();
const prompt = new Prompt(session);
const editor = new Editor(session);

/** @type {Session[]} the visitor's, and any that a link was given */
const sessions = [];

/** @param {"prompt" | "editor"} pane the one that a narrow screen shows */
function showPane(pane) {
  play.dataset.pane = pane;
  element("show-prompt", HTMLElement).ariaPressed = String(pane === "prompt");
  element("show-editor", HTMLElement).ariaPressed = String(pane === "editor");
}

/** @param {Session} added */
function watchSession(added) {
  sessions.push(added);
  added.engine.addEventListener("change", () => {
    const isBusy = sessions.some(({ engine }) => engine.isBusy);
    const stop = element("stop", HTMLElement);
    if (!isBusy && document.activeElement === stop) {
      prompt.focus();
    }
    stop.hidden = !isBusy;
  });
}

function stopAll() {
  sessions.forEach(({ engine }) => engine.isBusy && engine.stop());
}

/** @param {Session} where */
async function runScript(where) {
  const { name, text } = editor;
  showPane("prompt");
  if (!name.endsWith(".sf")) {
    prompt.enter(`:load ${name}`);
    return;
  }
  const outcome = await where.runScript(name, text, argsField.value.match(/\S+/g) ?? []);
  editor.underline(text, outcome?.faults ?? []);
}

/**
 * A link's script is a document of its own. If the visitor has bindings, it gets others.
 * @param {string} code
 */
export function runShared(code) {
  editor.open(addGuest(code));
  const where = session.isUsed ? new Session() : session;
  if (where !== session) {
    watchSession(where);
  }
  element("welcome", HTMLElement).hidden = true;
  runScript(where);

  // Once the visitor moves on, a reload must show their work, and not run the link again.
  const leaveLink = () =>
    location.hash.startsWith(SHARED) && history.replaceState(null, "", "#play");
  editor.addEventListener("change", leaveLink, { once: true });
}

async function share() {
  const link = `${location.href.split("#")[0]}${SHARED}${encodeURIComponent(editor.text.toWellFormed())}`;
  try {
    await navigator.clipboard.writeText(link);
    announce("The link is copied. It opens this script and runs it.");
  } catch {
    window.prompt("Copy this link. It opens the script and runs it.", link);
  }
}

/** @param {import("./files.js").NamedBytes} file */
function keepFile({ name, body }) {
  const text = editableText(body, MOST_KEPT_BYTES);
  if (text !== null) {
    loose.delete(name);
    saveDraft(name, text);
    editor.refresh();
  } else {
    loose.set(name, body);
  }
}

/** @param {import("./files.js").NamedBytes} file */
function takeFile({ name: given, body }) {
  // A name is typed in entries and among the arguments, where a blank would end it.
  const name = freeName(given.replace(/[\s"]/g, "_"), toText(body));
  keepFile({ name, body });
  if (name.endsWith(".sf") && !loose.has(name)) {
    editor.open(name);
    showPane("editor");
  } else {
    fillField(argsField, name);
    showPane("prompt");
    prompt.enter(`:load ${name}`);
  }
}

function connectSuggestions() {
  for (const button of element("welcome", HTMLElement).querySelectorAll("button")) {
    const shown = /** @type {HTMLElement} */ (button.querySelector("code"));
    const code = (shown.textContent ?? "").trim();
    shown.replaceWith(colouredCode(code));
    button.addEventListener("click", () => prompt.enter(code));
  }
}

function connectButtons() {
  const actions = {
    run: () => runScript(session),
    stop: stopAll,
    share,
    save: () => downloadLink({ name: editor.name, body: toBytes(editor.text) }).click(),
    "show-prompt": () => showPane("prompt"),
    "show-editor": () => showPane("editor"),
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id, HTMLElement).addEventListener("click", action);
  }
  editor.addEventListener("run", actions.run);
  addEventListener("keydown", ({ key }) => key === "Escape" && !play.hidden && stopAll());
}

export function startPlay() {
  session.ownFiles = () => [
    ...ownDocuments().map(
      ([name, text]) =>
        /** @type {[string, import("./library.js").Bytes]} */ ([name, toBytes(text)]),
    ),
    ...loose,
  ];
  session.keepFile = keepFile;
  watchSession(session);
  keepField(argsField);
  connectSuggestions();
  connectButtons();
  acceptFiles(play, (files) => files.forEach(takeFile));
  addEventListener("storage", ({ key }) => {
    reloadDraft(key);
    editor.refresh();
  });
  session.warmUp();
  // On a phone the focus would raise the keyboard over the first screen.
  if (matchMedia("(pointer: fine)").matches) {
    prompt.focus();
  }
}
