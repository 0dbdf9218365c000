/** Questions that can come up at any time: stopping, taking back, and people who have gone. */

import { $, h, refill } from "../lib/dom.js";
import { listed } from "../lib/text.js";
import { wish } from "./narration.js";
import { control } from "./panel.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function renderOffers(session) {
  const offers = session.view.finished
    ? []
    : [stopping(session), proposal(session), ...standIns(session), ...leavers(session)];
  refill($("offers"), ...offers);
}

/** @param {string} sentence @param {Child[]} controls */
function offer(sentence, ...controls) {
  return h("div", { class: "offer row" }, h("p", {}, sentence), ...controls);
}

/** @param {Session} session */
function stopping(session) {
  const { view, mine, name } = session;
  if (!view.stop_votes.length || view.claim) return null;
  const undecided = mine.filter((seat) => !view.stop_votes.includes(seat));
  return offer(
    `${listed(view.stop_votes.map(name))} offered to stop. The highest score would win.`,
    undecided.length > 0 && control("Stop", () => session.actAll(undecided, { type: "stop" })),
    mine.length > 0 &&
      control("Play on", () => session.act(mine[0], { type: "stop", agree: false })),
  );
}

/** @param {Session} session */
function proposal(session) {
  const { view, mine, name } = session;
  if (!view.proposal) return null;
  const { courtesy, agreed } = view.proposal;
  const undecided = mine.filter((seat) => !agreed.includes(seat));
  const refuse = () => session.act(undecided[0] ?? mine[0], { type: "respond", agree: false });
  return offer(
    `${name(courtesy.seat)} ${wish(courtesy)}.`,
    undecided.length > 0 &&
      control("Agree", () => session.actAll(undecided, { type: "respond", agree: true })),
    mine.length > 0 && control(undecided.length ? "No" : "Never mind", refuse),
  );
}

/** @param {Session} session */
function standIns(session) {
  const { view, held, name } = session;
  return held
    .filter((seat) => view.playing.includes(seat) && !view.people.includes(seat))
    .map((seat) =>
      offer(
        `A computer is standing in for ${name(seat)}.`,
        control("Take the seat back", () => session.act(seat, { type: "reclaim" }), "primary"),
      ),
    );
}

/** @param {Session} session */
function leavers(session) {
  const { view, mine, presence, name } = session;
  if (!mine.length) return [];
  return view.waiting_for
    .filter((seat) => view.people.includes(seat) && !mine.includes(seat))
    .filter((seat) => (session.away(seat) ?? -1) >= presence.grace)
    .map((seat) =>
      offer(
        `${name(seat)} is away. You can wait: the game is saved.`,
        control("Let a computer stand in", () => session.act(mine[0], { type: "hand_over", seat })),
      ),
    );
}
