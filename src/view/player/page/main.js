/* The player: it replays a film, and knows none of the rules that made it. */
import { writeCaptions, writeRules } from "./captions.js";
import { connectControls } from "./controls.js";
import { element } from "./dom.js";
import { Playback } from "./playback.js";
import { connectPreferences } from "./preferences.js";
import { film } from "./film.js";
import { drawStage } from "./stage.js";

function startPlayer() {
  const playback = new Playback();
  const redraw = () => drawStage(playback.moment);
  playback.addEventListener("step", () => writeCaptions(playback.step));
  playback.addEventListener("moment", redraw);
  new ResizeObserver(redraw).observe(element("stage", HTMLElement));

  connectControls(playback);
}

writeRules();
connectPreferences();
if (film.frames.length > 0) {
  startPlayer();
} else {
  document.body.className = "empty";
}
