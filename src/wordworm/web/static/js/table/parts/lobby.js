/** The waiting room: the invitation, the seats, and the start. */

import { randomId } from "../../lib/api.js";
import { config } from "../../lib/config.js";
import { ask } from "../../lib/dialogs.js";
import { $, fill, h, onSubmit, patch, refill, set } from "../../lib/dom.js";
import { foreignName } from "../../lib/languages.js";
import { rich, t, tc, tn } from "../../lib/messages.js";
import { levelTitle, shownName } from "../../lib/names.js";
import { announce, attempt } from "../../lib/notices.js";
import { shareBox } from "../../lib/sharing.js";
import { sentences } from "../../lib/text.js";
import { knownNames, rememberNames } from "../../stored/memory.js";
import { ensureProfile } from "../../stored/profile.js";
import { holdByProfile, keepTokens } from "../../stored/tokens.js";
import { houseRules } from "../house-rules.js";
import { badge } from "./badge.js";
import { control } from "./controls.js";

/** @import { SeatView } from "../../game/protocol.js" */
/** @import { Action } from "../../game/types.js" */
/** @import { Doorway } from "../../opponents/waiting-room.js" */
/** @import { Session } from "../session.js" */

const MOST_SEATS = 6;
/** A reload takes less than this. */
const GONE_SECONDS = 2;

export class Lobby {
  #session;
  #name = $("guest", HTMLInputElement);
  #seated = "";
  /** Set by a guest who gives up a seat, and so needn't be told that it has gone. */
  #leaving = false;
  /** @type {Doorway | undefined} */
  #doorway;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { child_safe } = session.view.options;
    // At a table for children, only the host invites.
    $("invitation").hidden = child_safe && !session.hostToken;
    if (!$("invitation").hidden)
      fill($("invitation"), shareBox(`/t/${session.id}`, t("The invitation")));
    const language = foreignName(session.view.rules.language);
    if (language)
      fill($("lobby-language"), ...rich("Language of the words: {language}", { language }));
    if (!session.held.length) this.#name.value = config.me?.name ?? knownNames()[0] ?? "";
    onSubmit($("join", HTMLFormElement), () => attempt(() => this.#join()));
    // Only a profile can be challenged, and only a host can list a table.
    if (!child_safe && (config.me || session.hostToken)) this.#addDoorway();
  }

  async #addDoorway() {
    // If the line drops just now, the room works without it.
    const loaded = await import("../../opponents/waiting-room.js").catch(() => null);
    if (!loaded || this.#session.view.phase !== null) return;
    this.#doorway = new loaded.Doorway(this.#session, () => this.render());
    this.render();
  }

  render() {
    const session = this.#session;
    const { view, held, hostToken } = session;
    patch($("lobby-rules"), `${houseRules(view).join(" · ")}.`);
    if (this.#doorway?.render()) return;
    const open = view.seats.filter(({ name }) => !name).length;
    const invited = open > 0 && !held.length;
    patch(
      $("lobby-title"),
      invited && !hostToken ? t("You're invited to play") : t("Waiting room"),
    );
    $("lobby").classList.toggle("guest", !hostToken);
    $("join").hidden = !open || (!invited && !hostToken);
    $("join").classList.toggle("first", invited);
    patch($("guest-label"), invited ? t("Your name") : t("Someone else at this screen"));
    refill($("seats"), ...view.seats.map((seat, at) => this.#row(seat, at)));
    const freed = !hostToken && !held.length && session.tokens.length > 0 && !this.#leaving;
    const news = sentences(
      t("The host has freed your seat."),
      open > 0 && t("You may take another."),
    );
    set(patch($("lobby-news"), freed && news), { hidden: !freed });

    const host = (/** @type {Action} */ action) => () => session.act("host", action);
    const taken = view.seats.length - open;
    const start = open
      ? tn("Start with {count} player", "Start with {count} players", taken)
      : t("Start the game");
    const waiting = held.length
      ? t("You're in.")
      : !open && t("The table is full, so you will watch.");
    refill(
      $("hosting"),
      ...(hostToken
        ? [
            control(start, () => this.#start(), open ? "" : "primary"),
            control(t("Shuffle seats"), host({ type: "shuffle_seats" })),
            view.seats.length < MOST_SEATS && control(t("Add a seat"), host({ type: "add_seat" })),
          ]
        : [h("p", {}, sentences(waiting, t("The host will start the game.")))]),
    );
    const seated = view.seats
      .map(({ name }) => (name ? shownName(name) : t("an open seat")))
      .join(", ");
    if (seated !== this.#seated) announce(t("At the table: {names}.", { names: seated }));
    this.#seated = seated;
  }

  /** @param {SeatView} seat @param {number} at */
  #row({ id, name, computer }, at) {
    const session = this.#session;
    const held = session.held.includes(at);
    /** @param {string | null} level */
    const give = (level) => session.act("host", { type: "set_seat", seat_id: id, computer: level });
    const levels = h(
      "select",
      { "aria-label": t("Give seat {number} to a computer", { number: at + 1 }) },
      h("option", { value: "" }, t("Computer…")),
      ...config.levels.map((level) => h("option", { value: level }, levelTitle(level))),
    );
    levels.addEventListener("change", () => attempt(() => give(levels.value)));
    const gone = name && !computer && (session.away(at) ?? 0) >= GONE_SECONDS;
    // Translators: notes beside a name. "here" means at this screen.
    const note = held ? t("here") : gone ? t("has left") : "";
    const leave = () => {
      this.#leaving = true;
      return session.act(at, { type: "leave" });
    };
    return h(
      "li",
      { "data-at": id },
      badge(at),
      h("bdi", { class: name ? "name" : "name note" }, name ? shownName(name) : t("Open seat")),
      h("span", { class: "note" }, note),
      this.#doorway?.blockControl(at),
      session.hostToken
        ? name
          ? control(tc("to empty a seat", "Free"), () => give(null), "quiet")
          : levels
        : held && control(t("Leave"), leave, "quiet"),
    );
  }

  /** Nobody can join once the game has begun, so starting short is asked about. */
  async #start() {
    const session = this.#session;
    const openSeats = () => session.view.seats.filter(({ name }) => !name).length;
    const open = openSeats();
    const taken = session.view.seats.length - open;
    const title = tn("Start with {count} player?", "Start with {count} players?", taken);
    const still = tn("A seat is still open.", "{count} seats are still open.", open);
    const later = !session.view.options.child_safe && t("Whoever comes later can only watch.");
    const note = h("p", {}, sentences(still, later));
    const unchanged = () => session.view.phase === null && openSeats() === open;
    if (!open || (await ask(title, [note], t("Start"), unchanged)))
      await session.act("host", { type: "start" });
  }

  async #join() {
    const session = this.#session;
    const name = this.#name.value.trim();
    // The seat matters more than the profile, which a later name can still make.
    if (!session.view.options.child_safe) await ensureProfile(name).catch(() => {});
    await takeSeat(session, name);
    this.#name.value = "";
    this.#leaving = false;
  }
}

/** @param {Session} session @param {string} name */
export async function takeSeat(session, name) {
  const seated = session.connection
    .insist("seats", { name, secret: randomId() })
    .then(({ token, profile }) =>
      profile ? holdByProfile(token) : keepTokens(session.id, [token]),
    );
  // Taking a challenge's seat starts its game, which must not show before the seat is held.
  session.queue(() => seated.catch(() => {}));
  await seated;
  rememberNames([name]);
  session.connection.connect();
}
