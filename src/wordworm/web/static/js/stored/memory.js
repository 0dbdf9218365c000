/** What is remembered. With a profile, settings and the puzzle diary follow it to every device. */

import { post, Refusal } from "../lib/api.js";
import { config } from "../lib/config.js";
import { read, wipe, write } from "./local.js";

export const OF_A_PROFILE = [
  "theme",
  "sound",
  "level",
  "table-language",
  "new-table",
  "puzzles",
  "put-away",
];

/** @param {string} name */
const own = (name) => `of.${config.me?.id}.${name}`;
/** @param {string} name */
const follows = (name) => !!config.me && OF_A_PROFILE.includes(name);

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  const browsers = read(name, otherwise);
  return follows(name) ? read(own(name), browsers) : browsers;
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  if (!follows(name)) return write(name, value);
  const change = changed(read(own(name), null), value);
  if (change === undefined) return;
  write(own(name), value);
  write(own("unsent"), merged(read(own("unsent"), {}), { [name]: change }));
  send();
}

/** The names that people have played under here, latest first. */
export function knownNames() {
  return recall("names", /** @type {string[]} */ ([]));
}

/** @param {string[]} names */
export function rememberNames(names) {
  remember("names", [...new Set([...names, ...knownNames()])].slice(0, 12));
}

/** For someone who is leaving this device. */
export function forgetMe() {
  wipe(own(""));
  write(
    "names",
    knownNames().filter((name) => name !== config.me?.name),
  );
}

let sending = false;

/** What can't be sent now stays for the next page to send. */
async function send() {
  const key = own("unsent");
  const changes = read(key, null);
  if (sending || !changes) return;
  sending = true;
  try {
    await post("/api/me/memory", { changes });
  } catch (error) {
    if (!(error instanceof Refusal) || error.passing) return;
  } finally {
    sending = false;
  }
  if (changed(changes, read(key, changes)) === undefined) wipe(key);
  send();
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
function isRecord(value) {
  return value instanceof Object && !Array.isArray(value);
}

/** @param {unknown} under @param {unknown} over @returns {unknown} */
function merged(under, over) {
  if (!isRecord(under) || !isRecord(over)) return over ?? under;
  const keys = Object.keys({ ...under, ...over });
  return Object.fromEntries(keys.map((key) => [key, merged(under[key], over[key])]));
}

/**
 * What, merged over the old value, gives the new. Undefined if they are the same.
 * @param {unknown} old
 * @param {unknown} value
 * @returns {unknown}
 */
function changed(old, value) {
  if (JSON.stringify(old) === JSON.stringify(value)) return undefined;
  if (!isRecord(old) || !isRecord(value)) return value;
  return Object.fromEntries(Object.keys(value).map((key) => [key, changed(old[key], value[key])]));
}

/** Back and Forward may bring a page from the browser's cache, with what was remembered then. */
function mayBeStale() {
  const [arrival] = performance.getEntriesByType("navigation");
  return !!arrival && Reflect.get(arrival, "type") === "back_forward";
}

if (config.me === null) wipe("of.");
else if (config.me) {
  const unsent = read(own("unsent"), /** @type {Record<string, unknown>} */ ({}));
  for (const [name, value] of Object.entries(config.me.memory))
    if (!mayBeStale() || read(own(name), null) === null)
      write(own(name), merged(value, unsent[name]));
  send();
}
