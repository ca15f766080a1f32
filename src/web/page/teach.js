/* Teach: a roster in and sheets out; returned sheets in and marks out. */
import { unzipSync, zipSync } from "fflate";
import { element, make, setText } from "../../view/player/page/dom.js";
import { acceptFiles, announce, downloadLink } from "./files.js";
import { TextSource, connectForm, keptValue } from "./forms.js";
import { toText } from "./library.js";
import { columnsOf, frameOf, showMessage } from "./output.js";
import { topics } from "./syntax.js";

/** @typedef {import("./files.js").NamedBytes} NamedBytes */
/** @typedef {import("./library.js").Message} Message */

const MOST_UNPACKED_BYTES = 200_000_000;
const MOST_SHOWN_ROWS = 500;

/* As if made on Unix: otherwise `unzip` takes the names for DOS's, and garbles their accents. */
const ZIP_OPTIONS = /** @type {const} */ ({ level: 0, os: 3, attrs: 0o100644 * 0x10000 });

/**
 * @param {string} name
 * @param {NamedBytes[]} files
 * @returns {HTMLElement}
 */
function zipLink(name, files) {
  const entries = Object.fromEntries(files.map((file) => [file.name, file.body]));
  const body = /** @type {import("./library.js").Bytes} */ (zipSync(entries, ZIP_OPTIONS));
  return downloadLink({ name, body });
}

/**
 * @param {NamedBytes} file
 * @returns {NamedBytes[]} those in it if it is an archive, as a school's site gives them
 */
function unpacked(file) {
  if (!/\.zip$/i.test(file.name)) {
    return [file];
  }
  let room = MOST_UNPACKED_BYTES;
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, originalSize }) => {
    room -= originalSize;
    if (room < 0) {
      throw new RangeError(`it holds more than ${MOST_UNPACKED_BYTES / 1e6} MB`);
    }
    return !/\/$|(^|\/)(\.|__MACOSX)/.test(name);
  };
  try {
    const entries = Object.entries(unzipSync(file.body, { filter }));
    return /** @type {NamedBytes[]} */ (entries.map(([name, body]) => ({ name, body })));
  } catch (error) {
    announce(`${file.name} cannot be unpacked: ${/** @type {Error} */ (error).message}`);
    return [];
  }
}

/**
 * Runs a job, shows its text, and sorts its files by their kinds.
 * @param {import("./forms.js").Ask} ask
 * @param {string} call
 * @param {import("./library.js").Argument[]} args
 * @param {HTMLElement} report
 * @returns {Promise<{result: any, filesOf: (kind: string) => Message[]}>}
 */
async function collect(ask, call, args, report) {
  /** @type {Message[]} */
  const files = [];
  const result = await ask(call, [columnsOf(report), ...args], (message) =>
    message.name ? files.push(message) : showMessage(report, message),
  );
  return { result, filesOf: (kind) => files.filter((file) => file.kind === kind) };
}

/**
 * @param {string} caption
 * @param {HTMLElement} link
 * @returns {HTMLElement}
 */
function offer(caption, link) {
  return make("p", { className: "offer" }, link, caption);
}

/**
 * @param {NamedBytes} sheet
 * @returns {HTMLElement}
 */
function previewOf({ name, body }) {
  return name.endsWith(".html")
    ? frameOf(`The sheet ${name}`, body)
    : make("pre", { className: "text paper" }, toText(body));
}

/** @returns {() => string} the chosen topics, as `--topics` takes them */
function connectTopics() {
  const boxes = topics.map(({ name }) => make("input", { type: "checkbox", value: name }));
  const labels = boxes.map((box, index) => make("label", {}, box, topics[index].title));
  element("sheet-topics", HTMLElement).append(...labels);
  return () => boxes.flatMap(({ checked, value }) => (checked ? value : [])).join(",");
}

/** The files that one drop zone has been given. */
class Pile {
  /** @type {NamedBytes[]} */
  files = [];
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    acceptFiles(element(id, HTMLElement), (files) =>
      this.set([...this.files, ...files.flatMap(unpacked)]),
    );
    element(`${id}-clear`, HTMLElement).addEventListener("click", () => this.set([]));
  }

  /** @param {NamedBytes[]} files */
  set(files) {
    // The same file, given again, is no second return.
    this.files = [
      ...new Map(files.map((file) => [`${file.name}\n${toText(file.body)}`, file])).values(),
    ];
    const { length } = this.files;
    setText(
      `${this.#id}-count`,
      length === 1 ? this.files[0].name : length ? `${length} files` : "",
    );
    element(`${this.#id}-clear`, HTMLElement).hidden = length === 0;
  }
}

/** @param {Pile} keys is given what marking will need */
function connectDealing(keys) {
  const roster = new TextSource("roster");
  const options = [...["format", "level", "count", "seed"].map(keptValue), connectTopics()];
  connectForm("deal", async (ask, report) => {
    const args = [...roster.args, ...options.map((value) => value())];
    const { result, filesOf } = await collect(ask, "deal", args, report);
    if (result) {
      const sheets = filesOf("sheet");
      keys.set(filesOf("record"));
      report.append(
        offer("One sheet for each student. Hand these out.", zipLink("sheets.zip", sheets)),
        offer(
          "The answers, and who got which sheet. Keep it for marking.",
          zipLink("keys.zip", [...filesOf("key"), ...filesOf("record")]),
        ),
        make("h3", {}, sheets[0].name),
        previewOf(sheets[0]),
      );
    }
  });
}

/**
 * @param {string[][]} rows the first has the titles
 * @returns {HTMLElement}
 */
function tableOf([titles, ...rows]) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const rowOf = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const shown = rows.slice(0, MOST_SHOWN_ROWS).map((row) => rowOf("td", row));
  const cut =
    rows.length > shown.length ? [make("caption", {}, `The first ${shown.length} rows`)] : [];
  const table = make(
    "table",
    {},
    ...cut,
    make("thead", {}, rowOf("th", titles)),
    make("tbody", {}, ...shown),
  );
  return make(
    "div",
    { className: "table", tabIndex: 0, role: "region", ariaLabel: "Marks" },
    table,
  );
}

/** @param {Pile} keys */
function connectMarking(keys) {
  const returns = new Pile("returns");
  connectForm("mark", async (ask, report) => {
    const files = [...keys.files, ...returns.files].flatMap(({ name, body }) => [name, body]);
    const { result, filesOf } = await collect(ask, "mark", [keys.files.length, ...files], report);
    if (result) {
      const letters = filesOf("letter");
      report.append(
        offer("For a spreadsheet.", downloadLink(filesOf("marks")[0])),
        offer("A letter for each student.", zipLink("feedback.zip", letters)),
        tableOf(result),
        ...letters
          .slice(0, MOST_SHOWN_ROWS)
          .map(({ name, body }) =>
            make(
              "details",
              {},
              make("summary", {}, name),
              make("pre", { className: "text paper" }, toText(body)),
            ),
          ),
      );
    }
  });
}

export function startTeach() {
  const keys = new Pile("keys");
  connectDealing(keys);
  connectMarking(keys);
}
