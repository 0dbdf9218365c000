/** In place of a table that this screen may not see: why not, or the way in to a private one. */

import { get, Refusal } from "../../lib/api.js";
import { config } from "../../lib/config.js";
import { $, h, onSubmit } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { attempt } from "../../lib/notices.js";
import { goBackToMeetFrom } from "../../meet/keys.js";
import { knownNames } from "../../stored/memory.js";
import { takeSeat } from "../parts/lobby.js";

/** @import { Session } from "../session.js" */

/**
 * Rejects unless the table is still shut, and then the socket is tried again.
 * @param {Session} session
 */
export async function showDoor(session) {
  const { code, message } = await refusalOf(session);
  // With no view, nothing here follows the meet, and its next round would begin without them.
  if (!session.view) goBackToMeetFrom(session.id);
  const invited = code === "join_first";
  const title = invited ? t("You're invited to play") : message;
  const door = h(
    "section",
    { id: "door", class: "page narrow stack" },
    h("h1", { role: "alert" }, title),
    invited ? h("p", {}, message) : code === "private" && h("p", {}, advice(session)),
    invited ? form(session) : h("p", {}, h("a", { class: "button", href: "/" }, t("Home"))),
  );
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("door")?.remove();
  for (const id of ["lobby", "game", "open-menu", "tally"]) $(id).hidden = true;
  $("lobby").before(door);
  document.title = "Word Worm";
}

/** @param {Session} session */
async function refusalOf(session) {
  try {
    await get(`/api/tables/${session.id}`, session.passes.join());
  } catch (error) {
    if (error instanceof Refusal && !error.passing) return error;
    throw error;
  }
  throw new Error("The table is open after all.");
}

/** @param {Session} session */
function advice({ view }) {
  return view?.meet
    ? t("Your seat is now on another device. Ask the host if that is a mistake.")
    : t(
        "If you are playing here, use the device that you joined with, or ask the host to let you in.",
      );
}

/** @param {Session} session */
function form(session) {
  const name = h("input", {
    required: true,
    maxlength: config.longestName,
    autocomplete: "nickname",
    dir: "auto",
    value: config.me?.name ?? knownNames()[0] ?? "",
  });
  const join = h(
    "form",
    { class: "join first row" },
    h("label", {}, t("Your name"), name),
    h("button", {}, t("Take a seat")),
  );
  onSubmit(join, () => attempt(() => takeSeat(session, name.value.trim())));
  return join;
}
