/* The buttons, the keys, the slider and the link to a step. */
import { element, setText } from "./dom.js";
import { additions, chapterAt, finalStep, film } from "./film.js";
import { isEmbedded } from "./choices.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./playback.js").Playback} Playback */

/**
 * @typedef {object} Command
 * @property {string} [button] its id
 * @property {string[]} keys
 * @property {(playback: Playback) => void} run
 * @property {-1 | 1} [direction] in which it moves
 */

/* Safari refuses more than 100 changes of the address in 30 seconds. */
const ADDRESS_INTERVAL = 320;

const slider = element("slider", HTMLInputElement);
const link = element("link", HTMLAnchorElement);
const speedMenu = element("speed", HTMLSelectElement);
const additionField = element("addition", HTMLInputElement);

/** @param {-1 | 1} direction */
function changeSpeed(direction) {
  if (speedMenu.options[speedMenu.selectedIndex + direction]) {
    speedMenu.selectedIndex += direction;
    speedMenu.dispatchEvent(new Event("change"));
  }
}

/**
 * The start of the chapter after this step's, or else the end.
 * @param {number} step
 * @returns {number}
 */
function nextChapterStart(step) {
  return film.chapters.find((chapter) => chapter.first > step)?.first ?? finalStep;
}

/**
 * A presenter's clicker sends PageUp and PageDown.
 * @type {Command[]}
 */
const COMMANDS = [
  { button: "first", keys: ["Home"], direction: -1, run: (playback) => playback.jump(0) },
  {
    button: "earlier",
    keys: ["Shift+ArrowLeft"],
    direction: -1,
    run: (playback) => playback.jump(chapterAt(playback.step - 1).first),
  },
  {
    button: "back",
    keys: ["ArrowLeft", "PageUp"],
    direction: -1,
    run: (playback) => playback.move(-1),
  },
  {
    button: "forward",
    keys: ["ArrowRight", "PageDown"],
    direction: 1,
    run: (playback) => playback.move(1),
  },
  {
    button: "later",
    keys: ["Shift+ArrowRight"],
    direction: 1,
    run: (playback) => playback.jump(nextChapterStart(playback.step)),
  },
  {
    button: "final",
    keys: ["End"],
    direction: 1,
    run: (playback) => playback.jump(finalStep),
  },
  { button: "play", keys: [" ", "p"], run: (playback) => playback.togglePlay() },
  { keys: ["+", "="], run: () => changeSpeed(1) },
  { keys: ["-"], run: () => changeSpeed(-1) },
  { keys: ["a"], run: () => additionField.focus() },
];

/**
 * A character is the same key with Shift or Caps Lock as without.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function keyName({ key, shiftKey }) {
  return key.length === 1 ? key.toLowerCase() : (shiftKey ? "Shift+" : "") + key;
}

/**
 * Whether a key is the browser's, or the focused control's own.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isSpokenFor({ altKey, ctrlKey, metaKey, key, target }) {
  const pressesButton = key === " " && target instanceof HTMLButtonElement;
  return altKey || ctrlKey || metaKey || pressesButton || target === additionField;
}

/** @param {Playback} playback */
function connectCommands(playback) {
  for (const { button, run } of COMMANDS) {
    if (button) {
      element(button, HTMLElement).addEventListener("click", () => run(playback));
    }
  }
  // A button that was clicked, not tabbed to, must not keep Space for itself.
  document.addEventListener("click", ({ detail }) => {
    if (detail > 0 && document.activeElement instanceof HTMLButtonElement) {
      document.activeElement.blur();
    }
  });
  document.addEventListener("keydown", (event) => {
    const command = COMMANDS.find(({ keys }) => keys.includes(keyName(event)));
    if (command && !isSpokenFor(event)) {
      event.preventDefault();
      command.run(playback);
    }
  });
}

/**
 * Keeps the address and the step the same, whichever of them changes.
 * @param {Playback} playback
 */
function connectAddress(playback) {
  const follow = () => playback.jump(Number(/^#(\d+)$/.exec(location.hash)?.[1] ?? 0));
  addEventListener("hashchange", follow);
  follow();

  let isResting = false;
  const update = () => {
    isResting = link.hash !== (location.hash || "#0");
    if (isResting) {
      history.replaceState(null, "", link.href);
      setTimeout(update, ADDRESS_INTERVAL);
    }
  };
  playback.addEventListener("step", () => isResting || update());
}

/** @param {Playback} playback */
function connectSpeed(playback) {
  speedMenu.value = recall("speed") ?? "";
  speedMenu.value ||= "1";
  playback.speed = Number(speedMenu.value);
  speedMenu.addEventListener("change", () => {
    playback.speed = Number(speedMenu.value);
    remember("speed", speedMenu.value);
  });
}

/** @param {Playback} playback */
function connectAdditionField(playback) {
  const leave = () => {
    additionField.value = "";
    additionField.blur();
  };
  const go = () => {
    const all = additions();
    const place = Math.max(1, Math.min(Math.round(additionField.valueAsNumber), all.length));
    playback.jump(all[place - 1]?.first ?? playback.step);
  };
  additionField.addEventListener("input", go);
  additionField.addEventListener("blur", leave);
  additionField.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === "Escape") {
      leave();
    }
  });
}

function showExtent() {
  for (const button of ["earlier", "later"]) {
    element(button, HTMLElement).hidden = film.chapters.length === 1;
  }
  additionField.hidden = additions().length < 3;
  additionField.max = String(additions().length);
  link.style.setProperty("--length", String(`${finalStep} / ${finalStep}`.length));
  slider.max = String(finalStep);
}

/** @param {Playback} playback */
function showPosition({ step, isPlaying }) {
  slider.value = String(step);
  link.href = `#${step}`;
  link.textContent = `${step} / ${finalStep}`;
  setText("play", isPlaying ? "Pause" : "Play");
  element("story", HTMLElement).ariaLive = isPlaying ? "off" : "polite";

  // A button that is really disabled would drop the keyboard's focus.
  for (const { button, direction } of COMMANDS) {
    if (button && direction) {
      element(button, HTMLElement).ariaDisabled = String(step === (direction < 0 ? 0 : finalStep));
    }
  }
}

/** @param {Playback} playback */
export function connectControls(playback) {
  showExtent();
  playback.addEventListener("film", showExtent);
  playback.addEventListener("step", () => showPosition(playback));
  slider.addEventListener("input", () => playback.jump(slider.valueAsNumber));
  connectSpeed(playback);
  connectAdditionField(playback);
  connectCommands(playback);
  if (isEmbedded) {
    link.addEventListener("click", (event) => event.preventDefault());
    playback.jump(0);
  } else {
    connectAddress(playback);
  }
}
