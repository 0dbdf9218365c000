/** What people and computers are called, where nobody chose the name. */

import { config } from "./config.js";
import { t } from "./messages.js";

/** @param {string} level */
export function levelTitle(level) {
  return config.levelTitles[level];
}

/** @param {number} seat */
export function seatName(seat) {
  return t("Player {number}", { number: seat + 1 });
}

/**
 * The server's own names, such as "Casual computer 2", are stored in English, as all share them.
 * @param {string} name
 */
export function shownName(name) {
  const stock = name.replace(/ \d+$/, "");
  if (!Object.hasOwn(config.stockNames, stock)) return name;
  return config.stockNames[stock] + name.slice(stock.length);
}
