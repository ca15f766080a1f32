/* Light or dark: the system's scheme, until the reader chooses. */
import { element, make, shape } from "./dom.js";
import { recall, remember } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function showTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = recall("theme") ?? (systemIsDark.matches ? "dark" : "light");
}

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
}

/** Puts the theme's button at the end of the header. */
export function connectTheme() {
  const halfMoon = shape("path", {
    "fill-rule": "evenodd",
    d: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zm0 2a7 7 0 0 1 0 14z",
  });
  const button = make(
    "button",
    {
      id: "theme",
      className: "icon",
      ariaLabel: "Switch between light and dark",
      title: "Light or dark",
      onclick: switchTheme,
    },
    shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, halfMoon),
  );
  element("header", HTMLElement).append(button);
  systemIsDark.addEventListener("change", showTheme);
  addEventListener("storage", showTheme);
  showTheme();
}
