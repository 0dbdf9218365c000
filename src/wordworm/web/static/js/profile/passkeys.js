/**
 * Adding, removing and signing in by passkeys.
 * Safari carries a tap through one fetch, so nothing else is awaited before the browser is asked.
 */

import { get, post, remove } from "../lib/api.js";
import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import { $, button, fill, h, onPress } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt, toast } from "../lib/notices.js";
import { dated } from "../lib/text.js";
import { goOn } from "./entering.js";
import { makePasskey, signByPasskey, whyNoPasskeys } from "./webauthn.js";

/** @import { MyPasskeys, Passkey } from "../game/protocol.js" */

export function offerPasskeys() {
  const whyNot = whyNoPasskeys();
  onPress($("use-passkey"), () => attempt(signIn));
  // Someone who is signed in is told why once, beside their passkeys.
  if (whyNot) fill($("passkey-entry"), h("p", { class: "note" }, whyNot)).hidden = !!config.me;
  if (!config.me) return;
  onPress($("add-passkey"), () => attempt(add)).hidden = !!whyNot;
  if (whyNot) fill($("passkey-note"), whyNot);
  attempt(refresh);
}

async function signIn() {
  const options = await post("/api/profiles/passkey/options", {});
  await post("/api/profiles/passkey", await signByPasskey(options));
  await goOn();
}

async function add() {
  const options = await post("/api/me/passkeys/options", {});
  await post("/api/me/passkeys", await makePasskey(options));
  toast(t("Added. It signs you in at {site}.", { site: location.hostname }));
  await refresh();
}

async function refresh() {
  /** @type {MyPasskeys} */
  const { passkeys } = await get("/api/me/passkeys");
  fill($("passkeys"), ...passkeys.map(row)).hidden = !passkeys.length;
}

/** @param {Passkey} passkey */
function row({ id, label, created_at }) {
  const forget = async () => {
    const note = t("It will sign nobody in any more. Devices that are signed in now stay so.");
    if (!(await ask(t("Remove this passkey?"), [h("p", {}, note)], t("Remove it")))) return;
    await remove(`/api/me/passkeys/${id}`);
    await refresh();
  };
  const when = h("span", { class: "note" }, t("Added {date}", { date: dated(created_at) }));
  return h(
    "li",
    { class: "headline" },
    h("span", { class: "two-lines" }, t("Passkey from {device}", { device: label }), when),
    button(t("Remove…"), () => attempt(forget), { class: "quiet" }),
  );
}
