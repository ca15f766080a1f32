/* A worksheet's boxes: it checks their brackets, keeps them, and saves them as a text sheet. */

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 */
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

const form = find(document, "form", HTMLFormElement);
const nameBox = find(form, "#name", HTMLInputElement);
const statusLine = find(form, "#status", HTMLElement);
const questions = [...form.querySelectorAll("section")].map((section) => ({
  section,
  box: find(section, ".reply", HTMLTextAreaElement),
}));
const boxes = [nameBox, ...questions.map(({ box }) => box)];
const storageKey = form.dataset.top ?? "";

/**
 * What is wrong with the brackets of a line, or "". A label such as [1] is no pair.
 * @param {string} line
 */
function faultOf(line) {
  /** @type {number[]} */
  const commas = [];
  let hasOddPair = false;
  for (const character of line.replace(/^\s*\[\d+\]/, "")) {
    if (character === "[") {
      commas.push(0);
    } else if (character === "," && commas.length > 0) {
      commas[commas.length - 1]++;
    } else if (character === "]") {
      if (commas.length === 0) {
        return "a ] has no [";
      }
      hasOddPair = commas.pop() !== 1 || hasOddPair;
    }
  }
  if (commas.length > 0) {
    return commas.length === 1 ? "a ] is missing" : `${commas.length} of ] are missing`;
  }
  return hasOddPair ? "each pair needs exactly one comma" : "";
}

/** @param {typeof questions[number]} question */
function check({ section, box }) {
  const lines = box.value.split("\n");
  const faults = lines.map(faultOf);
  const first = faults.findIndex(Boolean);
  const allMatch = box.value.includes("[") ? "The brackets match." : "";
  find(section, "output", HTMLOutputElement).value =
    first < 0 ? allMatch : `Line ${first + 1}: ${faults[first]}.`;
  box.ariaInvalid = String(first >= 0);
  box.style.height = "";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  find(section, ".typed", HTMLElement).textContent = box.value.trim();
}

function sheetText() {
  const answers = questions.map(({ box }) => `${box.dataset.heading}answer:\n${box.value}\n\n`);
  return `${form.dataset.top}\nname: ${nameBox.value}\n\n${answers.join("")}${form.dataset.end}\n`;
}

function refresh() {
  questions.forEach(check);
  find(form, "#copy", HTMLTextAreaElement).value = sheetText();
}

function keep() {
  refresh();
  statusLine.textContent = "";
  try {
    localStorage.setItem(storageKey, JSON.stringify(boxes.map((box) => box.value)));
  } catch {
    warnOfLoss();
  }
}

function restore() {
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey) ?? "[]");
    boxes.forEach((box, index) => (box.value = kept[index] ?? box.value));
  } catch {
    warnOfLoss();
  }
  refresh();
}

function warnOfLoss() {
  find(form, "p.on-screen", HTMLElement).textContent =
    "This browser cannot keep your answers. Save them with the button at the end before you leave.";
}

/**
 * Brackets are slow to type on a phone, so each state can start as a copy of the last.
 * @param {typeof questions[number]} question
 */
function copyDown({ section, box }) {
  const written = box.value.trimEnd();
  const last = written.split("\n").findLast((line) => line.includes("["));
  const number = last ?? find(section, ".subject", HTMLElement).textContent;
  box.value = written ? `${written}\n${number}` : `${number}`;
  box.focus();
  keep();
}

/** @param {string[]} numbers @param {string} what */
function warning(numbers, what) {
  return numbers.length > 0 ? ` ${what} ${numbers.join(", ")}.` : "";
}

/** @param {(box: HTMLTextAreaElement) => boolean} test */
function numbersWhere(test) {
  return questions.flatMap(({ box }, index) => (test(box) ? [String(index + 1)] : []));
}

function save() {
  const link = document.createElement("a");
  link.download = `${form.dataset.stem || nameBox.value.trim()}.txt`;
  link.href = URL.createObjectURL(new Blob([sheetText()], { type: "text/plain;charset=utf-8" }));
  link.click();
  const blank = numbersWhere((box) => box.value.trim() === "");
  const broken = numbersWhere((box) => box.ariaInvalid === "true");
  statusLine.textContent =
    `Look for ${link.download} in your downloads, and hand it in.` +
    warning(blank, "Not answered:") +
    warning(broken, "Check the brackets in");
}

form.addEventListener("input", keep);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
nameBox.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    questions[0].box.focus();
  }
});
find(form, "#clear", HTMLButtonElement).addEventListener("click", () => {
  if (confirm("Remove all your answers from this browser?")) {
    form.reset();
    keep();
  }
});
for (const question of questions) {
  question.section.querySelector(".copy-down")?.addEventListener("click", () => copyDown(question));
}
/* Another tab with the same sheet would otherwise write its older answers over these. */
addEventListener("storage", restore);
restore();
