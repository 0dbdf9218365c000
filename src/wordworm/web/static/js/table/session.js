/** A table as this screen knows it: the view on show, the seats held here, and what they send. */

import { get, Refusal } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { sleep } from "../lib/motion.js";
import { shownName } from "../lib/names.js";
import { isolated } from "../lib/text.js";
import { tokenOf, tokensHere } from "../stored/tokens.js";
import { Connection } from "./connection.js";
import { followed } from "./updates.js";

/** @import { Presence, Remark, Update, View } from "../game/protocol.js" */
/** @import { Action, Message } from "../game/types.js" */

/**
 * @typedef {object} Screen
 * @property {(update: Update, hurry: boolean) => Promise<void>} perform
 *   called before the view moves on
 * @property {() => void} render
 * @property {(busy: boolean) => void} occupy
 * @property {(remarks: Remark[]) => void} chat
 * @property {(trouble: string | null) => void} report
 * @property {() => Promise<void>} shutOut
 */

/** With more updates than this waiting, they are no longer played out. */
const LONGEST_BACKLOG = 24;
const SOCKET_PATIENCE_MS = 2500;

const OVERTAKEN = t("The game moved on before your move arrived, so it was not played.");

/**
 * The same for as long as a step of a turn would mean the same.
 * @param {View} view
 */
function momentOf({ round, turn, phase, board, worms, scores, claim }) {
  return JSON.stringify([round, turn, phase, board, worms, scores, claim]);
}

export class Session {
  /** Unset until the first `render`. */
  view = /** @type {View} */ (/** @type {unknown} */ (undefined));
  /** When the view's clock was read, by `Date.now`. */
  viewAt = 0;
  /** @type {Presence} */
  presence = { type: "presence", away: [], grace: 0, watchers: 0 };
  presenceAt = 0;
  /** Whether the server has turned this screen away, so that the view is no longer to be shown. */
  shut = false;
  #screen;
  #watching;
  /** Messages are shown strictly one after another. */
  #shown = Promise.resolve();
  #backlog = 0;
  #latest = 0;

  /** @param {string} id @param {Screen} screen @param {boolean} watching whether to hold no seat */
  constructor(id, screen, watching) {
    this.id = id;
    this.#screen = screen;
    this.#watching = watching;
    this.connection = new Connection(id, {
      tokens: () => this.passes,
      receive: (message) => this.#receive(message),
      report: screen.report,
      shutOut: () => {
        this.shut = true;
        return screen.shutOut();
      },
    });
  }

  get tokens() {
    return this.#watching ? [] : tokensHere();
  }

  /** What lets this screen see a private table. The host's television holds no seat. */
  get passes() {
    return this.#watching ? tokensHere().filter((token) => token.startsWith("host.")) : this.tokens;
  }

  get hostToken() {
    return tokenOf(this.tokens, this.view.hosted_by ?? "host");
  }

  /** The seats whose tokens are here. */
  get held() {
    const { tokens } = this;
    return this.view.seats.flatMap(({ id, name, removed }, seat) =>
      name && !removed && tokenOf(tokens, id) ? [seat] : [],
    );
  }

  /** Whether the host has put out someone at this screen. */
  get removed() {
    return this.view.seats.some(({ id, removed }) => removed && tokenOf(this.tokens, id));
  }

  /** The people at other screens. */
  get guests() {
    const { held } = this;
    return this.view.seats.flatMap(({ name, computer, removed }, seat) =>
      name && !computer && !removed && !held.includes(seat) ? [seat] : [],
    );
  }

  /** Those of them that are still playing, and for themselves. */
  get mine() {
    return this.held.filter((seat) => this.view.people.includes(seat));
  }

  /** Those of them that the game is waiting for. */
  get asked() {
    if (this.view.aside || this.view.halted) return [];
    return this.mine.filter((seat) => this.view.waiting_for.includes(seat));
  }

  /** The people still playing, at any screen, who have a stand-in. */
  get absent() {
    const { playing, people, seats } = this.view;
    return playing.filter((seat) => !people.includes(seat) && !seats[seat].computer);
  }

  /** @param {number} seat */
  name = (seat) => isolated(shownName(this.view.seats[seat].name ?? ""));

  /** @param {number} seat */
  token(seat) {
    return tokenOf(this.tokens, this.view.seats[seat].id);
  }

  /**
   * Seconds that a seat's person has been away, or null.
   * @param {number} seat
   */
  away(seat) {
    const seconds = this.presence.away[seat] ?? null;
    return seconds === null ? null : seconds + (Date.now() - this.presenceAt) / 1000;
  }

  /**
   * Resolves to the version that the action made, once it is saved and on show.
   * @param {number | "host"} seat
   * @param {Action} action
   * @param {number} [version]
   */
  act(seat, action, version) {
    return this.actWith(seat === "host" ? this.hostToken : this.token(seat), action, version);
  }

  /** @param {string | undefined} token @param {Action} action @param {number} [version] */
  async actWith(token, action, version) {
    const receipt = await this.connection.act(token, action, version);
    await this.reach(receipt.version);
    return /** @type {number} */ (receipt.version);
  }

  /**
   * A step of a turn builds on the version on show.
   * @param {Action} action
   */
  async step(action) {
    const meant = momentOf(this.view);
    for (;;) {
      const { turn, version } = this.view;
      try {
        await this.act(turn, action, version);
        return;
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "stale")) throw error;
      }
      // Someone may only have paused the clock while this was on its way.
      await this.reach(version + 1);
      if (momentOf(this.view) !== meant) throw new Refusal("overtaken", OVERTAKEN);
    }
  }

  /**
   * One control speaks for everyone at this screen.
   * @param {number[]} seats
   * @param {Action} action
   */
  async actAll(seats, action) {
    for (const seat of seats) await this.act(seat, action);
  }

  /** @param {number} version */
  async reach(version) {
    const asked = Date.now();
    while (!this.shut && (!this.view || this.view.version < version)) {
      await sleep(15);
      // The socket may be down although requests get through.
      if (this.#latest < version && Date.now() - asked > SOCKET_PATIENCE_MS) {
        const view = await this.#fetch();
        this.#receive(view);
      }
    }
  }

  /**
   * Run something in its turn among the updates.
   * @param {() => Promise<void>} show
   */
  queue(show) {
    this.#backlog++;
    this.#screen.occupy(true);
    this.#shown = this.#shown
      .then(show)
      .catch(reportError)
      .then(() => {
        this.#backlog--;
        this.#screen.occupy(this.busy);
        this.#screen.render();
      })
      .catch(reportError);
  }

  /** Whether something is being played out. */
  get busy() {
    return this.#backlog > 0;
  }

  /** @param {Message} message */
  #receive(message) {
    const now = Date.now();
    if (message.type === "chat") this.#screen.chat(message.remarks);
    else if (message.type === "presence") {
      this.presence = message;
      this.presenceAt = now;
      if (this.view && !this.busy) this.#screen.render();
    } else {
      this.#latest = Math.max(this.#latest, message.version);
      this.queue(() => this.#apply(message, now));
    }
  }

  /** @param {View | Update} message @param {number} received */
  async #apply(message, received) {
    if (message.type === "view") {
      if (this.view && message.version < this.view.version) return;
      this.view = message;
      this.shut = false;
    } else {
      if (message.version <= this.view.version) return;
      await this.#screen.perform(message, this.#backlog > LONGEST_BACKLOG);
      const follows = message.version === this.view.version + 1;
      // These change the words played, or whether the game is rated.
      const recast = message.events.some(({ type }) => ["took_back", "retargeted"].includes(type));
      this.view = follows && !recast ? followed(this.view, message) : await this.#fetch();
    }
    this.viewAt = received;
  }

  /** @returns {Promise<View>} */
  async #fetch() {
    for (;;) {
      try {
        return await get(`/api/tables/${this.id}`, this.passes.join());
      } catch (error) {
        if (!(error instanceof Refusal && error.passing)) throw error;
        await sleep(1000);
      }
    }
  }
}
