/** Offering notices where they would help. */

import { config } from "../lib/config.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt, toast } from "../lib/notices.js";
import { read, write } from "../stored/local.js";
import { areOn, declinedKey, hindrance, turnOn } from "./subscription.js";

/**
 * Fills the container if notices could be turned on here and are off, and otherwise empties it.
 * Someone who has said no on this device is not asked again.
 * @param {HTMLElement} container
 */
export async function offerNotices(container) {
  const wanted = config.me && !hindrance() && !read(declinedKey(), false);
  if (!wanted || (await areOn().catch(() => true))) return void fill(container);

  async function accept() {
    await attempt(async () => {
      await turnOn();
      toast(t("Notices are on."));
    });
    await offerNotices(container);
  }

  function decline() {
    write(declinedKey(), true);
    fill(container);
    toast(t("You can turn notices on in your profile."));
  }

  const no = { class: "icon", "aria-label": t("No notices, thanks"), title: t("No, thanks") };
  const choices = [button(t("Tell me when it is my turn"), accept), button("×", decline, no)];
  fill(container, h("div", { class: "row" }, ...choices));
}
