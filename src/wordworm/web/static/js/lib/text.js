/** Small pieces of English. */

const lists = new Intl.ListFormat("en-GB");

/** @param {string[]} items */
export function listed(items) {
  return lists.format(items);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Keep a right-to-left name from reordering the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufeff]/.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 2 * 86400) return counted(Math.floor(seconds / 86400), "day");
  if (seconds >= 3600) return counted(Math.floor(seconds / 3600), "hour");
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
