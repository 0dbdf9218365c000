/** Blocking someone, and the list of those whom one has blocked. */

import { get, post, remove } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { $, button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt, toast } from "../lib/notices.js";
import { isolated } from "../lib/text.js";

/** @import { Block } from "../game/protocol.js" */
/** @typedef {{ table: string, seat?: number, name: string }} Person the host, without a seat */

/**
 * Resolves to whether it was done.
 * @param {Person} person
 */
export async function block({ table, seat, name }) {
  const note = t(
    "No challenge, pairing or open table will bring you together. They won't be told.",
  );
  const question = t("Block {name}?", { name: isolated(name) });
  if (!(await ask(question, [h("p", {}, note)], t("Block")))) return false;
  await post("/api/me/blocks", { table, seat });
  toast(t("Blocked. You can undo that in your profile."));
  return true;
}

/** @param {Person} person @param {() => unknown} refresh */
export function blockButton(person, refresh) {
  const press = () => attempt(async () => (await block(person)) && refresh());
  const label = t("Block {name}…", { name: person.name });
  return button(t("Block…"), press, { class: "quiet", "aria-label": label });
}

export function manageBlocks() {
  return attempt(async () => {
    /** @type {{ blocks: Block[] }} */
    const { blocks } = await get("/api/me/blocks");
    fill($("blocks"), ...blocks.map(blockRow));
    $("blocking").hidden = !blocks.length;
  });
}

/** @param {Block} block */
function blockRow({ handle, name }) {
  const lift = async () => {
    await remove(`/api/me/blocks/${handle}`);
    toast(t("{name} is no longer blocked.", { name: isolated(name) }));
    await manageBlocks();
  };
  return h(
    "li",
    { class: "headline" },
    h("bdi", { class: "name" }, name),
    button(t("Unblock"), () => attempt(lift), {
      class: "quiet",
      "aria-label": t("Unblock {name}", { name }),
    }),
  );
}
