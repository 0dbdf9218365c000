/** Showing the codes by which another device joins this profile. */

import { post } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { copy, shareBox } from "../lib/sharing.js";

/** @param {string} code */
function shown(code) {
  return h("p", { class: "code", translate: "no" }, code);
}

/** @param {string} [next] the page that the other device is to open */
export async function showShortCode(next) {
  const { code, seconds } = await post("/api/me/codes", {});
  const how = t("Scan this there, or open Your profile there and type the code.");
  const care = tn(
    "It works once, for {count} minute. Whoever uses it plays as you.",
    "It works once, for {count} minutes. Whoever uses it plays as you.",
    seconds / 60,
  );
  const path = `/me#code=${code}${next ? `&next=${next}` : ""}`;
  const body = [h("p", {}, `${how} ${care}`), shown(code), shareBox(path, t("The link"))];
  await ask(t("Use another device"), body);
}

export async function showRecoveryCode() {
  const note = t(
    "It signs you in on any device, for as long as you keep it. If you have made one before, that one will stop working.",
  );
  if (!(await ask(t("Make a recovery code?"), [h("p", {}, note)], t("Make it")))) return;
  const { code } = await post("/api/me/recovery", {});
  await ask(t("Your recovery code"), [
    h("p", {}, t("Write it down, or keep it with your passwords. It can't be shown again.")),
    shown(code),
    button(t("Copy the code"), () => copy(code)),
  ]);
}
