/* Where the player is, and how it moves from there: at once, by one animated step, or playing. */
import { changeFilm, finalStep, frameAt } from "./film.js";

/* Milliseconds at normal speed. */
const EXPLOSION_TIME = 2200;
const CHANGE_TIME = 800;
const READING_TIME = 2200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * It sends "step" on reaching a step, starting or stopping, "moment" when the tree moves, and
 * "film" when the film is changed.
 */
export class Playback extends EventTarget {
  /** The step that it is at, or is on its way to. */
  step = 0;
  /** What the stage shows: between two steps while it moves. */
  moment = 0;
  isPlaying = false;
  speed = 1;

  #animation = 0;
  #pause = 0;

  /**
   * Goes to a step at once.
   * @param {number} step
   */
  jump(step) {
    this.isPlaying = false;
    this.step = Math.max(0, Math.min(step, finalStep));
    this.#arrive();
  }

  /**
   * Goes to a step of another film.
   * @param {import("./film.js").Film} other
   * @param {number} step
   */
  load(other, step) {
    changeFilm(other);
    this.dispatchEvent(new Event("film"));
    this.jump(step);
  }

  /**
   * Animates one step, after cutting short any that is under way.
   * @param {1 | -1} direction
   */
  move(direction) {
    this.jump(this.step);
    this.#depart(direction);
  }

  togglePlay() {
    const wasPlaying = this.isPlaying;
    this.jump(!wasPlaying && this.step === finalStep ? 0 : this.step);
    if (!wasPlaying && finalStep > 0) {
      this.isPlaying = true;
      this.dispatchEvent(new Event("step"));
      this.#depart(1);
    }
  }

  /** @param {1 | -1} direction */
  #depart(direction) {
    const from = this.step;
    const to = from + direction;
    if (to < 0 || to > finalStep) {
      return;
    }
    this.step = to;
    const time = frameAt(Math.max(from, to)).action === "explode" ? EXPLOSION_TIME : CHANGE_TIME;
    const duration = reducedMotion.matches ? 0 : time / this.speed / (direction < 0 ? 2 : 1);
    const start = performance.now();
    const advance = () => {
      const elapsed = performance.now() - start;
      if (elapsed >= duration) {
        this.#arrive();
        return;
      }
      this.moment = from + (direction * elapsed) / duration;
      this.dispatchEvent(new Event("moment"));
      this.#animation = requestAnimationFrame(advance);
    };
    advance();
  }

  #arrive() {
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#pause);
    this.moment = this.step;
    this.isPlaying &&= this.step < finalStep;
    this.dispatchEvent(new Event("step"));
    this.dispatchEvent(new Event("moment"));
    if (this.isPlaying) {
      this.#pause = setTimeout(() => this.#depart(1), READING_TIME / this.speed);
    }
  }
}
