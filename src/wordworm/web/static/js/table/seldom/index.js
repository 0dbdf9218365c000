/** The parts of a table's page that few visits need. Each is fetched when it first is. */

import { $ } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { toast } from "../../lib/notices.js";

/** @import { View } from "../../game/protocol.js" */
/** @import { Session } from "../session.js" */
/** @import { LostSeats } from "./lost-seats.js" */

const DAY = 24 * 60 * 60;

export class Seldom {
  #session;
  /** @type {LostSeats | undefined} */
  #lostSeats;
  #wanted = { lostSeats: false, rating: false, meet: false };
  #lastRound = false;
  /** @type {View["phase"]} what the game was asking of this screen, until that was done */
  #asked = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  offers = () => this.#lostSeats?.offers() ?? [];

  render() {
    this.#renderLostSeats();
    this.#renderOnward();
    this.#renderMeet();
    const { id, view, held } = this.#session;
    if (view.finished && !view.unrated && held.length && !this.#wanted.rating) {
      this.#wanted.rating = true;
      import("./new-rating.js").then(({ showRating }) => showRating(id), offline);
    }
  }

  #renderMeet() {
    const session = this.#session;
    const { meet, last_round, finished } = session.view;
    if (!meet) return;
    if (last_round && !finished && !this.#lastRound) toast(t("This is the last round."));
    this.#lastRound = last_round;
    if (this.#wanted.meet) return;
    this.#wanted.meet = true;
    import("./meet.js").then(
      ({ followMeet }) => followMeet(session),
      () => {
        this.#wanted.meet = false;
      },
    );
  }

  #renderLostSeats() {
    const session = this.#session;
    const { view, held } = session;
    if (view.meet || view.options.child_safe || session.removed) return;
    this.#lostSeats?.render();
    const needed = view.asks.length || view.handovers.length || !(held.length || view.finished);
    if (!needed || this.#wanted.lostSeats) return;
    this.#wanted.lostSeats = true;
    import("./lost-seats.js").then(
      ({ LostSeats }) =>
        session.queue(async () => {
          this.#lostSeats = new LostSeats(session);
        }),
      () => {
        this.#wanted.lostSeats = false;
      },
    );
  }

  #renderOnward() {
    const { id, view, asked } = this.#session;
    if (asked.length) {
      this.#asked = view.phase;
      $("onward").hidden = true;
      return;
    }
    // A computer's reply may bring the turn straight back.
    const settled = view.waiting_for.every((seat) => view.people.includes(seat));
    if (!this.#asked || !settled || (view.options.turn_seconds ?? 0) < DAY) return;
    const game = { begun: this.#asked !== "place_worm", finished: view.finished };
    this.#asked = null;
    $("onward").hidden = false;
    import("./onward.js").then(({ offerOnward }) => offerOnward(id, game), offline);
  }
}

/** The banner says so already, and the game goes on without these. */
function offline() {}
