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
  /** @type {Map<number, HTMLElement>} */
  #lines = new Map();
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
    const muted = held.length > 0 && view.seats[held[0]].muted;
    $("say").hidden = !held.length || muted;
    $("muted").hidden = !muted;
  }

  /** @param {Remark[]} remarks */
  hear(remarks) {
    const list = $("remarks");
    const fresh = [];
    for (const remark of remarks) {
      const [name, text] = [remark.name, remark.text].map(shownName);
      const line = h("p", {}, h("bdi", { class: "name" }, name), " ", h("bdi", {}, text));
      const before = this.#lines.get(remark.number);
      if (before?.textContent === line.textContent) continue;
      this.#lines.set(remark.number, line);
      if (before) {
        // It has been erased, and may be on show as a notice too.
        document.getElementById("toast")?.remove();
        before.replaceWith(line);
      } else {
        list.append(line);
        fresh.push({ name, text });
      }
    }
    list.scrollTop = list.scrollHeight;
    // On a phone the chat is below the fold. What was said before this visit is no news.
    const outOfSight = list.getBoundingClientRect().top > innerHeight;
    if (fresh.length === 1 && outOfSight && Date.now() - this.#openedAt > 2000) {
      toast(`${isolated(fresh[0].name)}: ${fresh[0].text}`);
    }
  }
}
