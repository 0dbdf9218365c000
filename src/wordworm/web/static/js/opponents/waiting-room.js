/** What a waiting room adds for a challenge, and for a host who may list the table openly. */

import { get, post, Refusal, remove } from "../lib/api.js";
import { config } from "../lib/config.js";
import { $, h, patch, refill } from "../lib/dom.js";
import { t, tc } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { leaveFor } from "../lib/pending.js";
import { isByProfile } from "../stored/tokens.js";
import { control } from "../table/parts/controls.js";
import { block } from "./blocks.js";
import { haveProfile } from "./naming.js";
import { fateOf, termsOf } from "./wording.js";

/** @import { Challenge, WaitingRoom } from "../game/protocol.js" */
/** @import { Session } from "../table/session.js" */

const ASK_AGAIN_MS = 60_000;

export class Doorway {
  /** @type {WaitingRoom | undefined} */
  #room;
  #session;
  #changed;
  #version = 0;
  /** Requests go one after another, so that an old answer never follows a newer one. */
  #asked = Promise.resolve();
  #box = h("input", { type: "checkbox" });
  #listing = h(
    "div",
    { id: "listing", class: "card", hidden: true },
    h("label", { class: "check" }, this.#box, t("List this table openly")),
    h(
      "p",
      { class: "note" },
      t("Anyone on this server can then see your name and rating, and join."),
    ),
  );

  /** @param {Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    $("lobby-rules").after(this.#listing);
    this.#box.addEventListener("change", () => attempt(() => this.#list(this.#box.checked)));
    setInterval(() => this.#ask(), ASK_AGAIN_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.#ask());
  }

  /** Returns whether this is a challenge, whose controls stand in for the host's. */
  render() {
    const { view, hostToken } = this.#session;
    // Whatever ends a challenge changes its table.
    if (!this.#version || (this.#room?.challenge && view.version > this.#version)) this.#ask();
    this.#version = view.version;
    const challenge = this.#room?.challenge;
    this.#listing.hidden = !(this.#room && hostToken && config.openList) || !!challenge;
    if (challenge) this.#renderChallenge(challenge);
    return !!challenge;
  }

  /**
   * At a listed table, freeing a stranger's seat would not keep them away.
   * @param {number} at
   */
  blockControl(at) {
    const session = this.#session;
    const { id, name, computer } = session.view.seats[at];
    if (!this.#room?.listed || !session.hostToken) return null;
    if (!name || computer || session.held.includes(at)) return null;
    const blockAndFree = async () => {
      if (await block({ table: session.id, seat: at, name }))
        await session.act("host", { type: "set_seat", seat_id: id, computer: null });
    };
    return control(t("Block…"), blockAndFree, "quiet");
  }

  /** @param {Challenge} challenge */
  #renderChallenge(challenge) {
    const { table, sent, pace, state } = challenge;
    const open = state === "open";
    patch($("lobby-title"), fateOf(challenge));
    patch($("lobby-news"), ...termsOf(challenge)).hidden = !open;
    $("invitation").hidden = $("seats").hidden = true;
    $("lobby-rules").hidden = !open;
    $("join").hidden = sent || !open;
    $("join").classList.add("first");
    const end = async () => {
      await remove(`/api/challenges/${table}`);
      await leaveFor("/");
    };
    const advice =
      pace === "quick"
        ? t("The game starts as soon as they accept. Stay near.")
        : t("The game starts as soon as they accept. You needn't wait here.");
    refill(
      $("hosting"),
      open && sent && h("p", {}, advice),
      open
        ? control(sent ? tc("a challenge", "Withdraw") : tc("a challenge", "Decline"), end)
        : control(t("Home"), sent && state !== "accepted" ? end : () => leaveFor("/"), "primary"),
    );
  }

  /** For a listed table, this also says that its host is still here. */
  #ask() {
    const { id, view, hostToken } = this.#session;
    if (view.phase !== null) return;
    const renewing = this.#room?.listed && hostToken && config.openList;
    this.#inTurn(() =>
      renewing ? post(`/api/listings/${id}/renewals`, {}) : get(`/api/tables/${id}/waiting-room`),
    ).catch((error) => error instanceof Refusal || reportError(error));
  }

  /** @param {boolean} wanted */
  #list(wanted) {
    const { id, tokens } = this.#session;
    return this.#inTurn(async () => {
      if (!(await haveProfile())) return this.#room;
      const keys = tokens.filter((token) => !isByProfile(token));
      if (keys.length) await post("/api/me/carry", { tokens: { [id]: keys } });
      await (wanted ? post(`/api/listings/${id}`, {}) : remove(`/api/listings/${id}`));
      return { listed: wanted, challenge: null };
    });
  }

  /** @param {() => Promise<WaitingRoom | undefined>} learn */
  #inTurn(learn) {
    const done = this.#asked.then(async () => {
      try {
        this.#room = await learn();
      } finally {
        if (this.#asked === settled) this.#box.checked = !!this.#room?.listed;
        if (this.#session.view.phase === null) this.#changed();
      }
    });
    const settled = done.catch(() => {});
    this.#asked = settled;
    return done;
  }
}
