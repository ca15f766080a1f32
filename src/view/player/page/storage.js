/* What the browser keeps for next time. It may refuse, as in a private window or when it is full. */

/**
 * @param {string} name
 * @returns {string | null}
 */
export function recall(name) {
  try {
    return localStorage.getItem(`snailfish.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value null forgets it
 * @returns {boolean} whether the browser did so
 */
export function remember(name, value) {
  try {
    if (value === null) {
      localStorage.removeItem(`snailfish.${name}`);
    } else {
      localStorage.setItem(`snailfish.${name}`, value);
    }
    return true;
  } catch {
    return false;
  }
}
