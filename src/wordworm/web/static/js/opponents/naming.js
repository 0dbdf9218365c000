/** Strangers meet by their profiles, and a profile needs only a name. */

import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { ensureProfile } from "../stored/profile.js";

/** Resolves to whether there is a profile now. */
export async function haveProfile() {
  if (config.me) return true;
  const field = h("input", {
    required: true,
    maxlength: config.longestName,
    autocomplete: "nickname",
    dir: "auto",
  });
  const label = h("label", {}, t("Your name"), field);
  if (!(await ask(t("What shall others call you?"), [label], t("Go on")))) return false;
  await ensureProfile(field.value.trim());
  return true;
}
