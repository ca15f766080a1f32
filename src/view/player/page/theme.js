/* Light or dark: the system's scheme, until the reader chooses. */
import { element } from "./dom.js";
import { recall, remember } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function showTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = recall("theme") ?? (systemIsDark.matches ? "dark" : "light");
}

export function connectTheme() {
  element("theme", HTMLElement).addEventListener("click", () => {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    remember("theme", dataset.theme);
  });
  systemIsDark.addEventListener("change", showTheme);
  addEventListener("storage", showTheme);
  showTheme();
}
