/* The buttons, the keys, the slider and the link to a step. */
import { element, setText } from "./dom.js";
import { chapterAt, finalStep, film } from "./film.js";

/** @typedef {import("./playback.js").Playback} Playback */

/**
 * @typedef {object} Command
 * @property {string} button its id
 * @property {string[]} keys
 * @property {(playback: Playback) => void} run
 * @property {number} [deadEnd] the step at which it has nowhere to go
 */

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
  { button: "first", keys: ["Home"], deadEnd: 0, run: (playback) => playback.jump(0) },
  {
    button: "earlier",
    keys: ["Shift+ArrowLeft"],
    deadEnd: 0,
    run: (playback) => playback.jump(chapterAt(playback.step - 1).first),
  },
  {
    button: "back",
    keys: ["ArrowLeft", "PageUp"],
    deadEnd: 0,
    run: (playback) => playback.move(-1),
  },
  {
    button: "forward",
    keys: ["ArrowRight", "PageDown"],
    deadEnd: finalStep,
    run: (playback) => playback.move(1),
  },
  {
    button: "later",
    keys: ["Shift+ArrowRight"],
    deadEnd: finalStep,
    run: (playback) => playback.jump(nextChapterStart(playback.step)),
  },
  {
    button: "final",
    keys: ["End"],
    deadEnd: finalStep,
    run: (playback) => playback.jump(finalStep),
  },
  { button: "play", keys: [" ", "p"], run: (playback) => playback.togglePlay() },
];

const slider = element("slider", HTMLInputElement);
const link = element("link", HTMLAnchorElement);

/**
 * Whether a key is the browser's, or the focused control's own.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isSpokenFor({ altKey, ctrlKey, metaKey, key, target }) {
  const takesSpace = target instanceof HTMLButtonElement || target instanceof HTMLSelectElement;
  const isScrolling = target === element("stage", HTMLElement);
  return isScrolling || altKey || ctrlKey || metaKey || (key === " " && takesSpace);
}

/** @param {Playback} playback */
function connectCommands(playback) {
  for (const { button, run } of COMMANDS) {
    element(button, HTMLElement).addEventListener("click", () => run(playback));
  }
  document.addEventListener("keydown", (event) => {
    const key = (event.shiftKey ? "Shift+" : "") + event.key;
    const command = COMMANDS.find(({ keys }) => keys.includes(key));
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

  // Browsers refuse a flood of changes to the address, so it waits for the player to settle.
  let settling = 0;
  playback.addEventListener("step", () => {
    clearTimeout(settling);
    settling = setTimeout(() => history.replaceState(null, "", link.href), 200);
  });
}

/** @param {Playback} playback */
function showPosition({ step, isPlaying }) {
  slider.value = String(step);
  link.href = `#${step}`;
  link.textContent = `${step} / ${finalStep}`;
  setText("play", isPlaying ? "Pause" : "Play");
  element("story", HTMLElement).ariaLive = isPlaying ? "off" : "polite";

  // A button that is really disabled would drop the keyboard's focus.
  for (const { button, deadEnd } of COMMANDS) {
    element(button, HTMLElement).ariaDisabled = String(step === deadEnd);
  }
}

/** @param {Playback} playback */
export function connectControls(playback) {
  for (const button of ["earlier", "later"]) {
    element(button, HTMLElement).hidden = film.chapters.length === 1;
  }
  link.style.setProperty("--length", String(`${finalStep} / ${finalStep}`.length));
  slider.max = String(finalStep);
  slider.addEventListener("input", () => playback.jump(slider.valueAsNumber));

  const speed = element("speed", HTMLSelectElement);
  speed.addEventListener("change", () => (playback.speed = Number(speed.value)));

  playback.addEventListener("step", () => showPosition(playback));
  connectCommands(playback);
  connectAddress(playback);
}
