/* The player: it replays a film, and knows none of the rules that made it. */
import { connectRules, writeCaptions, writeRules } from "./captions.js";
import { connectChoices, isEmbedded } from "./choices.js";
import { connectControls } from "./controls.js";
import { element } from "./dom.js";
import { Playback } from "./playback.js";
import { film } from "./film.js";
import { connectScrolling, drawStage } from "./stage.js";
import { connectTheme } from "./theme.js";

function startPlayer() {
  const playback = new Playback();
  const redraw = () => drawStage(playback.moment);
  playback.addEventListener("step", () => writeCaptions(playback.step));
  playback.addEventListener("moment", redraw);
  new ResizeObserver(redraw).observe(element("stage", HTMLElement));

  connectScrolling();
  connectChoices(playback);
  connectControls(playback);
}

document.documentElement.classList.toggle("embedded", isEmbedded);
writeRules();
connectRules();
connectTheme();
if (film.frames.length > 0) {
  startPlayer();
} else {
  document.body.className = "empty";
  frameElement?.classList.toggle("empty", isEmbedded);
}
