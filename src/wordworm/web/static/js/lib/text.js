/** Lists, dates, times and numbers, as the reader's language writes them. */

import { locale, tn } from "./messages.js";

const lists = new Intl.ListFormat(locale);

/** @param {string[]} items */
export function listed(items) {
  return lists.format(items);
}

/** @param {number} seconds since 1970 */
export function dated(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** To one decimal place. @param {number} value */
export function decimal(value) {
  return value.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {number} share of 1 */
export function percent(share) {
  return share.toLocaleString(locale, { style: "percent" });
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

/**
 * A long time is rounded, so that three days don't read as two the moment that they begin.
 * `Intl.DurationFormat` is too new for the oldest browsers that are supported.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds < 3570) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const hours = Math.round(seconds / 3600);
  return hours >= 24 ? inDays(hours) : inHours(Math.round(seconds / 60));
}

/** @param {number} allHours */
function inDays(allHours) {
  const [days, hours] = [Math.floor(allHours / 24), allHours % 24];
  if (!hours) return tn("{count} day", "{count} days", days);
  return tn("{count} day {hours} h", "{count} days {hours} h", days, { hours });
}

/** @param {number} allMinutes */
function inHours(allMinutes) {
  const [hours, minutes] = [Math.floor(allMinutes / 60), allMinutes % 60];
  if (!minutes) return tn("{count} hour", "{count} hours", hours);
  return tn("{count} hour {minutes} min", "{count} hours {minutes} min", hours, { minutes });
}

/**
 * Whole sentences one after another, without those that don't apply.
 * @param {(string | false | null | undefined)[]} all
 */
export function sentences(...all) {
  return all.filter(Boolean).join(" ");
}

/** As +3, 0 or −1. @param {number} gain */
export function signed(gain) {
  return gain < 0 ? `−${-gain}` : `${gain ? "+" : ""}${gain}`;
}
