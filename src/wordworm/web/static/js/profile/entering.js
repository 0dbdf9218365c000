/** Becoming someone on this device: a new profile, a code, or one of those signed in already. */

import { post } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { $, button, fill, h, onSubmit } from "../lib/dom.js";
import { rich, t } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { leaveFor } from "../lib/pending.js";

/** A short code has 8 symbols, and a recovery code 20. */
const LONGEST_SHORT_CODE = 13;

const linked = new URLSearchParams(location.hash.slice(1));
const next = linked.get("next")?.match(/^\/t\/\w+$/)?.[0] ?? "/";

/** Once the cookie has changed, go where the person was going. */
export function goOn() {
  return leaveFor(next);
}

/** @param {string} route @param {object} body */
function enter(route, body) {
  return attempt(async () => {
    await post(`/api/profiles${route}`, body);
    await goOn();
  });
}

/** @param {string} code */
function useCode(code) {
  const short = code.replace(/[^\p{L}\p{N}]/gu, "").length <= LONGEST_SHORT_CODE;
  return short ? enter("/link", { code }) : enter("/recover", { recovery: code });
}

export async function offerWaysIn() {
  const name = $("new-name", HTMLInputElement);
  onSubmit($("create", HTMLFormElement), () => enter("", { name: name.value }));
  onSubmit($("enter", HTMLFormElement), () => useCode($("code", HTMLInputElement).value));
  const code = linked.get("code");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  // A link can come from anyone, so it signs nobody in by itself.
  const care = t(
    "Go on only if this link came from a device of your own. The games that you play here will belong to that profile.",
  );
  if (await ask(t("Sign in on this device?"), [h("p", {}, care)], t("Sign in")))
    await useCode(code);
}

/** @param {{ id: string, name: string }[]} others */
export function offerSwitch(others) {
  const switches = others.map(({ id, name }) => {
    const label = h("span", {}, ...rich("Switch to {name}", { name: h("bdi", {}, name) }));
    return button(label, () => enter("/switch", { id }));
  });
  fill($("others"), ...switches).hidden = !others.length;
}
