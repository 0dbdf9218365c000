/** The meets that this browser has a part in. They stay with it, and never follow a profile. */

import { read, write } from "../stored/local.js";

/** @typedef {"host" | "entrant" | "screen"} Role */
/**
 * A token for each role that is held here. `table` is the last that this browser was sent to.
 * @typedef {{ [role in Role]?: string } & { name?: string, table?: string }} Keys
 */

/** Oldest first. */
export function allMeets() {
  return read("meets", /** @type {Record<string, Keys>} */ ({}));
}

/** @param {string} meet @returns {Keys} */
export function keysOf(meet) {
  return allMeets()[meet] ?? {};
}

/** @param {string} meet */
export function hostToken(meet) {
  return keysOf(meet).host;
}

/** @param {string} meet */
export function entrantToken(meet) {
  return keysOf(meet).entrant;
}

/** @param {string} meet @param {Keys} keys an undefined one is dropped */
export function keep(meet, keys) {
  write("meets", { ...allMeets(), [meet]: { ...keysOf(meet), ...keys } });
}

/** @param {string} meet */
export function forget(meet) {
  const { [meet]: _, ...others } = allMeets();
  write("meets", others);
}

/** The meet that last sent this browser to a table. @param {string} table */
export function meetAt(table) {
  return Object.keys(allMeets()).find((meet) => keysOf(meet).table === table);
}

/** Where this browser belongs in a meet. @param {string} meet */
export function homeIn(meet) {
  return hostToken(meet) ? `/m/${meet}/host` : `/m/${meet}`;
}

/** From a table that is gone or shut, if a meet sent this browser to it. @param {string} table */
export function goBackToMeetFrom(table) {
  const meet = meetAt(table);
  if (!meet) return;
  keep(meet, { table: undefined });
  location.replace(homeIn(meet));
}

/**
 * A token travels after the #, which no browser sends to a server or its log.
 * @param {string} path @param {string} token
 */
export function withKey(path, token) {
  return `${path}#key=${token}`;
}

/**
 * Take a private link's token out of the address bar. It is kept only once the server has
 * accepted it, so that a link that was cut short can't displace a good one.
 */
export function keyInLink() {
  addEventListener("hashchange", () => location.reload());
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key === null) return undefined;
  history.replaceState(null, "", location.pathname);
  return /^[\w.-]{1,200}$/.test(key) ? key : undefined;
}
