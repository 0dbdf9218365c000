/** The host's dialog for muting and removing people, and for letting a child back in. */

import { randomId } from "../../lib/api.js";
import { ask } from "../../lib/dialogs.js";
import { h, refill } from "../../lib/dom.js";
import { t, tc } from "../../lib/messages.js";
import { shownName } from "../../lib/names.js";
import { toast } from "../../lib/notices.js";
import { shareBox } from "../../lib/sharing.js";
import { sentences } from "../../lib/text.js";
import { privatePath } from "../../stored/tokens.js";
import { badge } from "../parts/badge.js";
import { control } from "../parts/controls.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export async function moderate(session) {
  const list = h("ol", { id: "people", class: "seats people" });
  const show = () => refill(list, ...session.guests.map((seat) => row(session, seat)));
  const note = t("Muting someone also erases what they have said.");
  const body = [list, !session.view.options.child_safe && h("p", { class: "note" }, note)];
  show();
  // The page asks whether a dialog still stands whenever the table changes.
  await ask(t("People at this table"), body, undefined, () => {
    show();
    return session.guests.length > 0;
  });
}

/** @param {Session} session @param {number} seat */
function row(session, seat) {
  const { id, name, muted } = session.view.seats[seat];
  const { options, meet } = session.view;
  const mute = () => session.act("host", { type: "mute", seat_id: id, muted: !muted });
  return h(
    "li",
    { "data-at": id },
    badge(seat),
    h("bdi", { class: "name" }, shownName(name ?? "")),
    options.child_safe
      ? !meet && control(t("Let in on another device…"), () => readmit(session, seat))
      : control(muted ? t("Unmute") : t("Mute"), mute),
    control(tc("a person", "Remove…"), () => remove(session, seat)),
  );
}

/** @param {Session} session @param {number} seat */
async function readmit(session, seat) {
  const [{ id }, who] = [session.view.seats[seat], { name: session.name(seat) }];
  const note = h("p", {}, t("The old device is shut out, and you get a link for the new one."));
  const unchanged = () => session.view.seats[seat]?.id === id;
  if (!(await ask(t("Let {name} in on another device?", who), [note], t("Let in"), unchanged)))
    return;
  const secret = randomId();
  await session.act("host", { type: "readmit", seat_id: id, secret });
  const path = privatePath(session.id, [`${session.view.seats[seat].id}.${secret}`]);
  await ask(t("{name} can come back in", who), [shareBox(path, t("The link for {name}", who))]);
}

/** @param {Session} session @param {number} seat */
async function remove(session, seat) {
  const [{ id }, name] = [session.view.seats[seat], session.name(seat)];
  const cost = costOfRemoving(session, seat);
  const unchanged = () =>
    session.view.seats[seat]?.id === id && costOfRemoving(session, seat) === cost;
  const note = h("p", {}, sentences(cost, t("This can't be undone.")));
  if (!(await ask(t("Remove {name}?", { name }), [note], tc("a person", "Remove"), unchanged)))
    return;
  await session.act("host", { type: "remove", seat_id: id });
  toast(t("{name} has been removed.", { name }));
}

/** @param {Session} session @param {number} seat */
function costOfRemoving({ view }, seat) {
  if (view.finished || !view.playing.includes(seat)) return "";
  if (view.meet) return t("It counts as resigning this game.");
  return view.playing.length > 2
    ? t("The others play on, but the game is not rated and no win counts.")
    : t("The game ends with no winner.");
}
