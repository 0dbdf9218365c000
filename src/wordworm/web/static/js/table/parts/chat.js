/** The table's chat. */

import { post } from "../../lib/api.js";
import { $, h, onSubmit } from "../../lib/dom.js";
import { shownName } from "../../lib/names.js";
import { attempt, toast } from "../../lib/notices.js";
import { isolated } from "../../lib/text.js";

/** @import { Remark } from "../../game/protocol.js" */
/** @import { Session } from "../session.js" */

export class Chat {
  #session;
  #heard = 0;
  #openedAt = Date.now();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const field = $("remark", HTMLInputElement);
    onSubmit($("say", HTMLFormElement), () => {
      attempt(() => this.#say(field));
    });
  }

  /**
   * The field is free for the next remark at once, and gets this one back if it fails.
   * @param {HTMLInputElement} field
   */
  async #say(field) {
    const session = this.#session;
    const text = field.value;
    if (!text.trim()) return;
    field.value = "";
    try {
      await post(`/api/tables/${session.id}/chat`, { text }, session.token(session.held[0]));
    } catch (error) {
      field.value = [text, field.value].filter(Boolean).join(" ");
      throw error;
    }
  }

  render() {
    const { view, held } = this.#session;
    const apart = view.seats.some(({ computer }, seat) => !computer && !held.includes(seat));
    $("chat").hidden = !view.options.chat || !apart;
    $("say").hidden = !held.length;
  }

  /** @param {Remark[]} remarks */
  hear(remarks) {
    const list = $("remarks");
    const fresh = remarks
      .filter(({ number }) => number > this.#heard)
      .map((remark) => ({ ...remark, name: shownName(remark.name), text: shownName(remark.text) }));
    for (const { number, name, text } of fresh) {
      list.append(h("p", {}, h("bdi", { class: "name" }, name), " ", h("bdi", {}, text)));
      this.#heard = number;
    }
    list.scrollTop = list.scrollHeight;
    // On a phone the chat is below the fold. What was said before this visit is no news.
    const outOfSight = list.getBoundingClientRect().top > innerHeight;
    if (fresh.length === 1 && outOfSight && Date.now() - this.#openedAt > 2000) {
      toast(`${isolated(fresh[0].name)}: ${fresh[0].text}`);
    }
  }
}
