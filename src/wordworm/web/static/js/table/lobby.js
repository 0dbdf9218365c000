/** The waiting room: the invitation, the seats, and the start. */

import { randomId } from "../lib/api.js";
import { config } from "../lib/config.js";
import { $, fill, h, onSubmit, refill } from "../lib/dom.js";
import { keepTokens } from "../lib/keys.js";
import { knownNames, rememberNames } from "../lib/memory.js";
import { announce, attempt } from "../lib/notices.js";
import { shareBox } from "../lib/sharing.js";
import { capitalised, counted } from "../lib/text.js";
import { badge } from "./badge.js";
import { houseRules } from "./house-rules.js";
import { control } from "./panel.js";

/** @import { Seat } from "../game/types.js" */
/** @import { Session } from "./session.js" */

const MOST_SEATS = 6;

export class Lobby {
  #session;
  #name = $("guest", HTMLInputElement);
  #joining = false;
  #seated = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    fill($("invitation"), shareBox(`/t/${session.id}`, "The invitation"));
    if (!session.held.length) this.#name.value = knownNames()[0] ?? "";
    onSubmit($("join", HTMLFormElement), () => attempt(() => this.#join()));
  }

  render() {
    const session = this.#session;
    const { view, held, hostToken } = session;
    const open = view.seats.filter(({ name }) => !name).length;
    const invited = open > 0 && !held.length;
    fill($("lobby-title"), invited && !hostToken ? "You're invited to play" : "Waiting room");
    $("lobby").classList.toggle("guest", !hostToken);
    $("join").hidden = !open || (!invited && !hostToken);
    $("join").classList.toggle("first", invited);
    fill($("guest-label"), invited ? "Your name" : "Someone else at this screen");
    refill($("seats"), ...view.seats.map((seat, at) => this.#row(seat, at)));
    fill($("lobby-rules"), `${houseRules(view).join(" · ")}.`);

    const host = (/** @type {string} */ type) => () => session.act("host", { type });
    const taken = view.seats.length - open;
    const start = open ? `Start with ${counted(taken, "player")}` : "Start the game";
    const waiting = held.length
      ? "You're in."
      : open
        ? ""
        : "The table is full, so you will watch.";
    refill(
      $("hosting"),
      ...(hostToken
        ? [
            control(start, host("start"), open ? "" : "primary"),
            control("Shuffle seats", host("shuffle_seats")),
            view.seats.length < MOST_SEATS && control("Add a seat", host("add_seat")),
          ]
        : [h("p", {}, `${waiting} The host will start the game.`)]),
    );
    const seated = view.seats.map(({ name }) => name ?? "an open seat").join(", ");
    if (seated !== this.#seated) announce(`At the table: ${seated}.`);
    this.#seated = seated;
  }

  /** @param {Seat} seat @param {number} at */
  #row({ id, name, computer }, at) {
    const session = this.#session;
    const held = session.held.includes(at);
    /** @param {string | null} level */
    const give = (level) => session.act("host", { type: "set_seat", seat_id: id, computer: level });
    const levels = h(
      "select",
      { "aria-label": `Give seat ${at + 1} to a computer` },
      h("option", { value: "" }, "Computer…"),
      ...config.levels.map((level) => h("option", { value: level }, capitalised(level))),
    );
    levels.addEventListener("change", () => attempt(() => give(levels.value)));
    const note = held ? "here" : name && !computer && (session.away(at) ?? 0) > 1 ? "away" : "";
    return h(
      "li",
      { "data-seat": id },
      badge(at),
      h("bdi", { class: name ? "name" : "name note" }, name ?? "Open seat"),
      h("span", { class: "note" }, note),
      session.hostToken
        ? name
          ? control("Free", () => give(null), "quiet")
          : levels
        : held && control("Leave", () => session.act(at, { type: "leave" }), "quiet"),
    );
  }

  async #join() {
    if (this.#joining) return;
    const session = this.#session;
    const name = this.#name.value.trim();
    this.#joining = true;
    try {
      const { token } = await session.link.insist("seats", { name, secret: randomId() });
      keepTokens(session.id, [token]);
      rememberNames([name]);
      this.#name.value = "";
      session.link.connect();
    } finally {
      this.#joining = false;
    }
  }
}
