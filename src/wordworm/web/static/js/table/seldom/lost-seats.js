/** A seat that is lost: asking for it, answering, taking it back, and the history of that. */

import { randomId } from "../../lib/api.js";
import { pick } from "../../lib/dialogs.js";
import { $, h, refill, worded } from "../../lib/dom.js";
import { t, tc, tn } from "../../lib/messages.js";
import { announce, toast } from "../../lib/notices.js";
import { leaveFor } from "../../lib/pending.js";
import { duration, listed, sentences } from "../../lib/text.js";
import { read, write } from "../../stored/local.js";
import { holdByProfile, keepTokens, tokenOf } from "../../stored/tokens.js";
import { control } from "../parts/controls.js";

/** @import { AskView, Handover } from "../../game/protocol.js" */
/** @import { Offer } from "../parts/offers.js" */
/** @import { Session } from "../session.js" */

export class LostSeats {
  #session;
  /** The asks that have been announced. */
  #known = new Set();
  #handovers;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#handovers = session.view.handovers.length;
  }

  render() {
    const { view, name } = this.#session;
    const lines = view.handovers.map((handover) => this.#told(handover));
    const items = view.handovers.map(({ round }, at) => {
      // Translators: {news} is a whole sentence.
      const entry = t("Round {number}: {news}", { number: Math.max(1, round), news: lines[at] });
      return h("li", {}, worded(entry));
    });
    refill($("handovers"), ...items.reverse());
    for (const line of lines.slice(this.#handovers)) toast(line);
    this.#handovers = lines.length;
    for (const { id, seat } of view.asks) {
      if (!this.#known.has(id))
        announce(t("{name}'s seat has been asked for.", { name: name(seat) }));
      this.#known.add(id);
    }
  }

  /** @returns {Offer[]} */
  offers() {
    const { view, held, hostToken, tokens } = this.#session;
    const given = this.#givenAway();
    const own = view.asks.some(({ id }) => tokenOf(tokens, id));
    const watching = !held.length && !given.length && !own && !view.finished;
    const concerned = held.length > 0 || !!hostToken;
    const asks = view.asks.filter(({ id }) => concerned || tokenOf(tokens, id));
    return [...given, ...asks.map((ask) => this.#about(ask)), ...(watching ? [this.#way()] : [])];
  }

  /** @param {Handover} handover */
  #told({ seat, given_by, back }) {
    const name = this.#session.name(seat);
    if (back) return t("{name} took their seat back.", { name });
    if (!given_by.length)
      return t("The host gave {name}'s seat to someone who asked for it.", { name });
    const givers = listed(given_by.map(this.#session.name));
    return tn(
      "{givers} gave {name}'s seat to someone who asked for it.",
      "{givers} gave {name}'s seat to someone who asked for it.",
      given_by.length,
      { givers, name },
    );
  }

  /** @returns {Offer[]} */
  #givenAway() {
    const session = this.#session;
    return retakable(session.view.handovers).flatMap((handover) => {
      const token = tokenOf(session.tokens, handover.from_id);
      // Someone who has signed in again as well as asked has both keys, and nothing to mend.
      if (!token || session.held.includes(handover.seat)) return [];
      const retake = async () => {
        await session.actWith(token, { type: "retake_seat" });
        await leaveFor(location.pathname); // The hosting may have come back too.
      };
      return {
        question: handover.to_id,
        sentence: sentences(this.#told(handover), t("If you didn't ask, take it back.")),
        controls: [control(tc("a seat", "Take it back"), retake, "primary")],
      };
    });
  }

  /** @param {AskView} ask @returns {Offer} */
  #about(ask) {
    const session = this.#session;
    const { view, held, mine, hostToken, name } = session;
    const { id, seat, agreed, granted } = ask;
    /** @param {string | undefined} token @param {boolean} agree */
    const answer = (token, agree) => session.actWith(token, { type: "give_seat", ask: id, agree });
    /** @param {string} sentence @param {Offer["controls"]} controls */
    const offer = (sentence, ...controls) => ({ question: id, sentence, controls });

    if (held.includes(seat)) {
      const keep = () => answer(session.token(seat), false);
      return offer(
        t("Someone on another device has asked for your seat."),
        control(t("Keep my seat"), keep, "primary"),
      );
    }
    const asker = tokenOf(session.tokens, id);
    if (asker) {
      const withdraw = () => {
        write(this.#askedKey, 0);
        return answer(asker, false);
      };
      const asked = t(
        "You asked for {name}'s seat. Tell the others that request {number} is yours.",
        { name: name(seat), number: id },
      );
      return offer(granted ? this.#when(ask) : asked, control(t("Never mind"), withdraw));
    }
    const others = view.people.filter((other) => other !== seat);
    const hostDecides = !!hostToken && (!!view.unrated || !others.length);
    const undecided = mine
      .filter((other) => !agreed.includes(other))
      .map((at) => session.token(at));
    const givers = hostDecides ? [hostToken] : undecided;
    const refuser = hostToken ?? (mine.length ? session.token(mine[0]) : undefined);
    const refuse = (/** @type {string} */ label) =>
      !!refuser && control(label, () => answer(refuser, false));
    if (granted) return offer(this.#when(ask), refuse(t("Call it off")));
    const asking = t("Someone says that they are {name}, and asks for that seat.", {
      name: name(seat),
    });
    if (!givers.length) {
      const silent = others.filter((other) => !agreed.includes(other));
      const waiting = t("Waiting for {names}.", { names: listed(silent.map(name)) });
      return offer(sentences(asking, waiting), refuse(t("No")));
    }
    const give = async () => {
      for (const token of givers) await answer(token, true);
    };
    const check = t("Check that request {number} is theirs.", { number: id });
    return offer(
      sentences(asking, check, !view.unrated && t("The game would be unrated.")),
      control(t("Give the seat"), give),
      refuse(t("No")),
    );
  }

  /** @param {AskView} ask that is granted */
  #when({ id, seat, seconds_left }) {
    const { view, viewAt, tokens } = this.#session;
    const name = this.#session.name(seat);
    const [ours, clocked] = [!!tokenOf(tokens, id), !!view.options.turn_seconds];
    if (seconds_left === null && clocked) {
      return ours
        ? t("Agreed. {name}'s seat goes to you when its clock next runs out.", { name })
        : t("Agreed. {name}'s seat goes to the asker when its clock next runs out.", { name });
    }
    if (seconds_left === null) {
      return ours
        ? t("Agreed. {name}'s seat goes to you when it is next to play.", { name })
        : t("Agreed. {name}'s seat goes to the asker when it is next to play.", { name });
    }
    const time = duration(Math.ceil(Math.max(0, seconds_left - (Date.now() - viewAt) / 1000)));
    return sentences(
      ours
        ? t("Agreed. {name}'s seat goes to you in {time}.", { name, time })
        : t("Agreed. {name}'s seat goes to the asker in {time}.", { name, time }),
      clocked && t("Until then its clock protects it, and no turn is lost."),
    );
  }

  /** @returns {Offer} */
  #way() {
    const { id } = this.#session;
    return {
      sentence: sentences(
        read(this.#askedKey, 0) > 0 && t("You were not given the seat."),
        t("If this is your game, sign in, or ask the others for your seat."),
      ),
      controls: [
        h("a", { class: "button", href: `/me#next=/t/${id}` }, t("Sign in")),
        control(t("Ask for it…"), () => this.#ask()),
      ],
    };
  }

  async #ask() {
    const session = this.#session;
    const { playing, seats } = session.view;
    const people = playing.filter((seat) => !seats[seat].computer);
    const names = people.map((seat) => h("bdi", {}, session.name(seat)));
    const chosen = await pick(t("Whose seat is yours?"), names, () => !session.view.finished);
    if (chosen === null) return;
    const ask = { seat: people[chosen], secret: randomId() };
    const { token, profile } = await session.connection.insist("asks", ask);
    if (profile) holdByProfile(token);
    else keepTokens(session.id, [token]);
    write(this.#askedKey, Number.parseInt(token, 10));
    session.connection.connect();
  }

  get #askedKey() {
    return `asked.${this.#session.id}`;
  }
}

/**
 * The gifts that still stand. Taking a seat back undoes its own, and any that came after.
 * @param {Handover[]} handovers
 */
function retakable(handovers) {
  /** @type {Handover[]} */
  let gifts = [];
  for (const handover of handovers) {
    const { seat, to_id, back } = handover;
    if (back) gifts = gifts.filter((gift) => gift.seat !== seat || gift.from_id < to_id);
    else gifts.push(handover);
  }
  return gifts;
}
