/** Everyone in the meet, and what the host can do about one of them. */

import { config } from "../../lib/config.js";
import { ask, pick } from "../../lib/dialogs.js";
import { $, h, patch } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { attempt } from "../../lib/notices.js";
import { shareBox } from "../../lib/sharing.js";
import { isolated } from "../../lib/text.js";
import { withKey } from "../keys.js";
import { isInPlay } from "../round-clock.js";
import { nameTag } from "../standings.js";
import { tableName } from "../table-card.js";
import { onChoice } from "./choices.js";
import { offerMove } from "./moving.js";

/** @import { EntrantView, Overview } from "../../game/protocol.js" */
/** @import { Host } from "./host.js" */

export class People {
  #host;
  #lock = $("locked", HTMLInputElement);
  #locking = false;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    onChoice($("entrants"), (id) => this.#offer(id));
    this.#lock.addEventListener("change", async () => {
      this.#locking = true;
      await attempt(() => host.post("/settings", { locked: this.#lock.checked }));
      this.#locking = false;
      this.render();
    });
  }

  render() {
    const { overview } = this.#host;
    const { entrants, locked } = overview;
    const here = entrants.filter(({ away }) => !away).length;
    patch($("people-title"), tn("{count} person is here", "{count} people are here", here));
    const advice = entrants.length
      ? t(
          "Choose a name to move, rename or remove that person, or to let them in on another device.",
        )
      : t("Show the code on the projector, and names will appear here.");
    patch($("people-note"), advice);
    if (!this.#locking) this.#lock.checked = locked;
    patch($("entrants"), ...entrants.map((entrant) => chip(entrant, overview)));
  }

  /** @param {string} id */
  async #offer(id) {
    const host = this.#host;
    const find = () => host.overview.entrants.find((entrant) => entrant.id === id);
    const entrant = find();
    if (!entrant) return;
    const movable = isInPlay(host.overview.round) && !entrant.away;
    /** @type {[string, (host: Host, entrant: EntrantView) => Promise<unknown>][]} */
    const deeds = [
      [t("Let in on another device…"), readmit],
      [t("Rename…"), rename],
      entrant.away ? [t("Mark as here"), markHere] : [t("Sit out…"), markAway],
      [t("Remove…"), remove],
    ];
    if (movable) deeds.unshift([t("Move…"), offerMove]);
    const labels = deeds.map(([label]) => label);
    const choice = await pick(entrant.name, labels, () => !!find());
    if (choice !== null) await deeds[choice][1](host, entrant);
  }
}

/** @param {EntrantView} entrant @param {Overview} overview */
function chip(entrant, overview) {
  const { id, name, away } = entrant;
  const where = whereabouts(entrant, overview);
  const attributes = { type: "button", value: id, "aria-haspopup": "dialog", "data-away": away };
  return h(
    "li",
    {},
    h("button", attributes, nameTag(name), " ", where && h("span", { class: "note" }, where)),
  );
}

/** @param {EntrantView} entrant @param {Overview} overview */
function whereabouts({ away, expected, table }, { round, tables }) {
  if (expected) return t("expected");
  if (away) return t("sitting out");
  if (!isInPlay(round)) return null;
  const number = tables.find(({ id }) => id === table)?.number;
  return number ? tableName(number) : t("no table yet");
}

/** @param {Host} host @param {EntrantView} entrant */
async function readmit(host, { id, name }) {
  const who = { name: isolated(name) };
  const what = t(
    "The old device is shut out. {name} keeps the seat, the points and the hunts.",
    who,
  );
  if (!(await ask(t("Let {name} in on another device?", who), [h("p", {}, what)], t("Let in"))))
    return;
  const { token } = await host.post(`/entrants/${id}/readmit`);
  const how = t("On the new device, join with the code {code} and the name {name}. Or scan this.", {
    ...who,
    code: host.overview.code ?? "",
  });
  const link = shareBox(withKey(`/m/${host.meet}`, token), t("The link for {name}", who));
  const stands = () => host.overview.entrants.some((one) => one.id === id && one.expected);
  await ask(t("{name} can come back in", who), [h("p", {}, how), link], undefined, stands);
}

/** @param {Host} host @param {EntrantView} entrant */
async function rename(host, { id, name }) {
  const attributes = { required: true, maxlength: config.longestName, autocomplete: "off" };
  const field = h("input", { ...attributes, value: name, dir: "auto" });
  const title = t("Rename {name}", { name: isolated(name) });
  if (await ask(title, [h("label", {}, t("New name"), field)], t("Rename")))
    await host.post(`/entrants/${id}`, { name: field.value });
}

/** @param {Host} host @param {EntrantView} entrant */
function markHere(host, { id }) {
  return host.post(`/entrants/${id}`, { away: false });
}

/** @param {Host} host @param {EntrantView} entrant */
async function markAway(host, { id, name }) {
  const what = t(
    "They give up any game in play, and get no table until they are back. They keep their points.",
  );
  if (
    await ask(
      t("Should {name} sit out?", { name: isolated(name) }),
      [h("p", {}, what)],
      t("Sit out"),
    )
  )
    await host.post(`/entrants/${id}`, { away: true });
}

/** @param {Host} host @param {EntrantView} entrant */
async function remove(host, { id, name }) {
  const what = t("They give up any game in play, and leave the standings and the report for good.");
  if (await ask(t("Remove {name}?", { name: isolated(name) }), [h("p", {}, what)], t("Remove")))
    await host.remove(`/entrants/${id}`);
}
