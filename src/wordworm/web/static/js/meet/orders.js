/** The host's buttons for a round. Each names its round, so one that comes late does nothing. */

import { pick } from "../lib/dialogs.js";
import { button, h, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { isInPlay } from "./round-clock.js";

/** @import { Overview } from "../game/protocol.js" */

/**
 * @param {HTMLElement} place
 * @param {() => Overview} now
 * @param {(route: string, body?: object) => Promise<unknown>} send
 */
export function showOrders(place, now, send) {
  const { round, entrants } = now();
  const number = round?.number ?? 0;
  /** @param {string} label @param {() => unknown} work */
  const control = (label, work, attributes = {}) =>
    button(label, () => attempt(work), { "data-round": number, ...attributes });
  const order = (/** @type {string} */ what) => send(`/rounds/${number}/${what}`);

  async function end() {
    const stands = () => now().round?.number === number && isInPlay(now().round);
    const how = h(
      "p",
      {},
      t("The scores on each table decide its game. With last turns, everyone has had as many."),
    );
    const choice = await pick(
      t("End this round?"),
      [t("Play the last turns"), t("Stop at once")],
      stands,
      how,
    );
    if (choice !== null) await order(["finish", "end"][choice]);
  }

  if (!isInPlay(round)) {
    const start = () => send("/rounds", { round: number + 1 });
    const disabled = entrants.filter(({ away }) => !away).length < 2;
    const label = t("Start round {number}", { number: number + 1 });
    return refill(place, control(label, start, { class: "primary large", disabled }));
  }
  refill(
    place,
    round?.state === "paused"
      ? control(t("Resume all"), () => order("resume"), { class: "large", "data-at": "pause" })
      : control(t("Pause all"), () => order("pause"), { class: "large", "data-at": "pause" }),
    control(t("End the round…"), end, { class: "large" }),
  );
}
