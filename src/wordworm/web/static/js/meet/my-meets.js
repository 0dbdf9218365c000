/** The meets that this browser hosts or has joined, as a list of ways back. */

import { get, Refusal } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { allMeets, forget, homeIn } from "./keys.js";
import { meetPath } from "./requests.js";

/**
 * @param {HTMLElement} section with a list in it; hidden if there is nothing to list
 * @param {number} [most]
 */
export async function listMyMeets(section, most) {
  const mine = () =>
    Object.entries(allMeets())
      .filter(([, { host, entrant }]) => host || entrant)
      .reverse()
      .slice(0, most);
  const show = () => {
    fill(section.getElementsByTagName("ul")[0], ...mine().map(([id, keys]) => row(id, keys)));
    section.hidden = !mine().length;
  };
  show();
  const deleted = await Promise.all(mine().map(([id]) => forgetIfDeleted(id)));
  if (deleted.includes(true)) show();
}

/** @param {string} meet @param {import("./keys.js").Keys} keys */
function row(meet, { name, host }) {
  const link = h(
    "a",
    { class: "card game", href: homeIn(meet) },
    h("span", { class: "players" }, h("b", { class: "name", dir: "auto" }, name)),
    h("span", { class: "pill" }, host ? t("You are the host") : t("You have joined")),
  );
  return h("li", {}, link);
}

/** @param {string} meet */
async function forgetIfDeleted(meet) {
  try {
    await get(meetPath(meet, "/door"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "no_such_meet") forget(meet);
  }
  return !(meet in allMeets());
}
