/** Questions that can come up at any time: stopping, taking back, a pause, and people gone. */

import { $, button, h, refill, worded } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { listed, sentences } from "../../lib/text.js";
import { agreeTo, agreeToStop } from "../agreeing.js";
import { losses, wish } from "../narration.js";
import { LOWEST_RATED_TARGET } from "../rating.js";
import { asOneOf, control } from "./controls.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../session.js" */
/** @typedef {{ sentence: string, controls: Child[], question?: number }} Offer
 *   `question` is the number by which its controls name it */

let shown = 0;

/**
 * One at a time, since a phone has no room for more beside the board.
 * @param {Session} session
 * @param {() => Offer[]} aboutSeats which come first, and may outlast the game
 */
export function renderOffers(session, aboutSeats) {
  const all = [
    ...standIns(session),
    aside(session),
    proposal(session),
    stopping(session),
    ...leavers(session),
    pause(session),
  ];
  const { finished, halted } = session.view;
  const removal = { sentence: t("The host has removed you from this table."), controls: [] };
  /** @type {Offer[]} */
  const offers = [
    ...(session.removed ? [removal] : aboutSeats()),
    ...(finished || halted ? [] : all.filter((one) => !!one)),
  ];
  if (shown >= offers.length) shown = 0;
  const next = () => {
    shown++;
    renderOffers(session, aboutSeats);
  };
  // Translators: a button that shows the next of several questions.
  const label = t("{number} of {total}: next", { number: shown + 1, total: offers.length });
  const more = { class: "quiet more-offers", "aria-label": label, "data-at": "next" };
  const offer = offers.at(shown);
  refill(
    $("offers"),
    offer &&
      h(
        "div",
        { class: "offer" },
        h("p", {}, worded(offer.sentence)),
        // A button answers the question that it was made for, so a new one gets new buttons.
        h("div", { class: "row end", "data-question": offer.question }, ...offer.controls),
        offers.length > 1 && button(`${shown + 1}/${offers.length} ›`, next, more),
      ),
  );
}

/** @param {Session} session @param {number[]} agreed */
function yetToAnswer({ view, name }, agreed) {
  const silent = view.people.filter((seat) => !agreed.includes(seat));
  return silent.length > 0 && t("Waiting for {names}.", { names: listed(silent.map(name)) });
}

/** @param {Session} session @returns {Offer | null} */
function stopping(session) {
  const { view, mine, name } = session;
  const { stop_votes: votes, stop_offer: offer } = view;
  if (!votes.length || view.claim) return null;
  const undecided = mine.filter((seat) => !votes.includes(seat));
  const playOn = () =>
    asOneOf(
      session,
      undecided.length ? undecided : mine,
      t("Who wants to play on?"),
      (seat) => session.act(seat, { type: "stop", agree: false, offer }),
      () => session.view.stop_offer === offer,
    );
  const offered = tn(
    "{names} offered to stop. The highest score would win.",
    "{names} offered to stop. The highest score would win.",
    votes.length,
    { names: listed(votes.map(name)) },
  );
  return {
    question: offer,
    sentence: sentences(offered, yetToAnswer(session, votes)),
    controls: [
      undecided.length > 0 && control(t("Stop"), () => agreeToStop(session, undecided, offer)),
      mine.length > 0 && control(t("Play on"), playOn),
    ],
  };
}

/** @param {Session} session @returns {Offer | null} */
function proposal(session) {
  const { view, mine, name } = session;
  const asked = view.proposal;
  if (!asked) return null;
  const { courtesy, agreed, number } = asked;
  const undecided = mine.filter((seat) => !agreed.includes(seat));
  const relenting = "seat" in courtesy && mine.includes(courtesy.seat) ? [courtesy.seat] : mine;
  const refuse = () =>
    asOneOf(
      session,
      undecided.length ? undecided : relenting,
      t("Who says no?"),
      (seat) => session.act(seat, { type: "respond", agree: false, proposal: number }),
      () => session.view.proposal?.number === number,
    );
  return {
    question: number,
    sentence: sentences(
      wish(courtesy, view, name),
      courtesy.type === "took_back" && losses(view, courtesy.seat, name),
      !view.unrated && unrates(courtesy) && t("The game would be unrated."),
      yetToAnswer(session, agreed),
    ),
    controls: [
      undecided.length > 0 && control(t("Agree"), () => agreeTo(session, asked)),
      mine.length > 0 && control(undecided.length ? t("No") : t("Never mind"), refuse),
    ],
  };
}

/** @param {import("../../game/types.js").Courtesy} courtesy */
function unrates(courtesy) {
  if (courtesy.type === "retargeted") return courtesy.target < LOWEST_RATED_TARGET;
  return courtesy.type === "took_back" || (courtesy.type === "allow_hints" && courtesy.allow);
}

/** @param {Session} session @returns {Offer | null} */
function pause(session) {
  const { view, mine } = session;
  if (!view.paused) return null;
  const restart = () => session.act(mine[0], { type: "pause", paused: false });
  return {
    sentence: t("The clock is paused."),
    controls: [mine.length > 0 && control(t("Restart it"), restart)],
  };
}

/** @param {Session} session @returns {Offer | null} */
function aside(session) {
  const { view, mine, absent, name } = session;
  if (!view.aside || absent.some((seat) => session.held.includes(seat))) return null;
  return {
    sentence: t("The game is set aside for {names}, with no winner.", {
      names: listed(absent.map(name)),
    }),
    controls: [
      mine.length > 0 && control(t("Play on"), () => session.act(mine[0], { type: "resume" })),
    ],
  };
}

/** @param {Session} session @returns {Offer[]} */
function standIns(session) {
  const { view, held, absent, name } = session;
  return held
    .filter((seat) => absent.includes(seat))
    .map((seat) => ({
      sentence: view.aside
        ? t("The game was set aside for {name}.", { name: name(seat) })
        : t("A computer is standing in for {name}.", { name: name(seat) }),
      controls: [
        control(t("Take the seat back"), () => session.act(seat, { type: "reclaim" }), "primary"),
      ],
    }));
}

/** @param {Session} session @returns {Offer[]} */
function leavers(session) {
  const { view, mine, presence, name } = session;
  if (!mine.length) return [];
  const waited = (Date.now() - session.viewAt) / 1000;
  return view.replaceable
    .flatMap(([seat, seconds]) => (seconds <= waited && !mine.includes(seat) ? [seat] : []))
    .filter((seat) => (session.away(seat) ?? -1) >= presence.grace)
    .map((seat) => ({
      sentence: view.options.turn_seconds
        ? t("{name} is away, and has run out of time.", { name: name(seat) })
        : t("{name} is away. You can wait: the game is saved.", { name: name(seat) }),
      controls: [
        control(t("Let a computer stand in"), () =>
          session.act(mine[0], { type: "hand_over", seat }),
        ),
      ],
    }));
}
