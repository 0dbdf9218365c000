/** This browser's own storage. Where that is refused, a value lasts as long as the page. */

const PREFIX = "wordworm.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function read(key, otherwise) {
  try {
    const stored = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return JSON.parse(stored ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** Whether what was written will outlast this page. @param {string} key */
export function isSaved(key) {
  return !unsaved.has(key);
}

/** @param {string} start of the keys that are to go */
export function wipe(start) {
  for (const key of unsaved.keys()) if (key.startsWith(start)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}
