/* Fitting a layout's columns and depths to the stage, in pixels. */

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Geometry
 * @property {number} width of the drawing, which scrolls if it is larger than the stage
 * @property {number} height
 * @property {number} em the size of a value's digits
 * @property {number} column
 * @property {number} row
 * @property {number} top the root's y
 */

/* A leaf has eight columns, and two digits in a box must fit in them. */
const EMS_PER_COLUMN = 0.22;

/**
 * The largest scale at which every tree of a chapter fits, but never too small to read.
 * @param {{width: number, height: number}} extent in columns and levels
 * @param {{width: number, height: number}} room
 * @param {number} rem
 * @returns {Geometry}
 */
export function fitGeometry(extent, room, rem) {
  const columns = extent.width + 6;
  const rows = extent.height + 1.7;
  const largest = Math.min(room.width / columns / EMS_PER_COLUMN, room.height / rows / 1.8);
  const em = Math.max(0.8 * rem, Math.min(largest, 2 * rem));
  const column = Math.max(EMS_PER_COLUMN * em, Math.min(room.width / columns, 0.5 * em));
  const row = Math.max(1.8 * em, Math.min(room.height / rows, 3.2 * em));
  const height = Math.max(room.height, Math.floor(rows * row));
  return {
    width: Math.max(room.width, Math.floor(columns * column)),
    height,
    em,
    column,
    row,
    top: (height - rows * row) / 2 + 0.7 * row,
  };
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} progress from 0 to 1
 * @returns {number}
 */
export function between(from, to, progress) {
  return from + (to - from) * progress;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} progress
 * @returns {Point}
 */
export function pointBetween(from, to, progress) {
  return { x: between(from.x, to.x, progress), y: between(from.y, to.y, progress) };
}

/**
 * The point that far along a line with corners, taking the same time over each stretch.
 * @param {Point[]} corners two or more
 * @param {number} progress
 * @returns {Point}
 */
export function pointAlong(corners, progress) {
  const travelled = progress * (corners.length - 1);
  const stretch = Math.min(Math.floor(travelled), corners.length - 2);
  return pointBetween(corners[stretch], corners[stretch + 1], travelled - stretch);
}
