/* Debug: the reports of `diagnose` and `check`. */
import { element } from "../../view/player/page/dom.js";
import { examples } from "./assets.js";
import { TextSource, connectForm, keptValue } from "./forms.js";
import { columnsOf, showMessage } from "./output.js";

/* What a solver that puts the larger half on the left gets for the sample. */
const EXAMPLE_ANSWER = "4612";

/**
 * An example runs without going into the fields, so that it replaces nothing.
 * @param {string} id of the form, and the library's call
 * @param {() => import("./library.js").Argument[]} own
 * @param {string[]} example
 */
function connectWithExample(id, own, example) {
  const button = element(`${id}-example`, HTMLButtonElement);
  let isExample = false;
  element(id, HTMLFormElement).addEventListener("submit", ({ submitter }) => {
    isExample = submitter === button;
  });
  connectForm(id, async (ask, report) => {
    const args = [columnsOf(report), ...(isExample ? example : own())];
    await ask(id, args, (message) => showMessage(report, message));
  });
}

/**
 * @param {string} name
 * @returns {string[]}
 */
function exampleFile(name) {
  return [name, examples.get(name) ?? ""];
}

export function startDebug() {
  const homework = new TextSource("homework");
  const log = new TextSource("log");
  const logHomework = new TextSource("log-homework");
  const [answer, part] = ["rejected", "part"].map(keptValue);
  connectWithExample("diagnose", () => [...homework.args, answer(), part()], [
    ...exampleFile("examples/sample.txt"),
    EXAMPLE_ANSWER,
    "1",
  ]);
  connectWithExample("check", () => [...log.args, ...logHomework.args], [
    ...exampleFile("examples/logs/steps.log"),
    "",
    "",
  ]);
}
