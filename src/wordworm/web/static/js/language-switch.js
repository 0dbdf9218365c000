/** Choosing the language that the site is read in. The server words each page, so it is reloaded. */

import { get } from "./lib/api.js";
import { config } from "./lib/config.js";
import { ask } from "./lib/dialogs.js";
import { button, h } from "./lib/dom.js";
import { t } from "./lib/messages.js";
import { attempt } from "./lib/notices.js";

const COOKIE = "language";
/** As long as browsers allow. */
const KEPT_SECONDS = 400 * 24 * 60 * 60;

export function offerSwitch() {
  const cookies = document.cookie.split("; ");
  const chosen = Object.keys(config.languages).find((code) =>
    cookies.includes(`${COOKIE}=${code}`),
  );
  /** @param {Node | string} label @param {string} [code] */
  const choice = (label, code) =>
    button(label, () => attempt(() => switchTo(code)), { "aria-pressed": String(code === chosen) });
  const named = Object.entries(config.languages).map(([code, { name }]) =>
    choice(h("span", { lang: code, translate: "no" }, name), code),
  );
  const notes = [
    t("This changes what you read. A table keeps the language that it is played in."),
    t("The translations were written by a language model, and may have mistakes."),
  ];
  ask(t("Language of this site"), [
    h("div", { class: "row" }, ...named, choice(t("The same as my browser"))),
    h("p", { class: "note" }, notes.join(" ")),
  ]);
}

/**
 * Put back what was being typed before the switch, each field once the page shows it.
 * @param {Record<string, string>} typed by the fields' ids
 */
export function retype(typed) {
  history.replaceState({ ...history.state, typed: null }, "");
  for (const field of textFields().filter(({ id }) => Object.hasOwn(typed, id))) {
    const shown = new ResizeObserver(() => {
      if (!field.offsetWidth) return;
      shown.disconnect();
      field.value = typed[field.id];
      field.dispatchEvent(new Event("input", { bubbles: true }));
    });
    shown.observe(field);
  }
}

/** @param {string | undefined} code none to follow the browser */
async function switchTo(code) {
  // With no server, a reload would lose this page, and any turn that it has yet to send.
  await get("/healthz");
  const lasts = code ? KEPT_SECONDS : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS and a newer Safari
  document.cookie = `${COOKIE}=${code ?? ""}; Path=/; Max-Age=${lasts}; SameSite=Lax`;
  const filled = textFields().filter((field) => field.offsetWidth && field.value);
  const typed = Object.fromEntries(filled.map(({ id, value }) => [id, value]));
  history.replaceState({ ...history.state, typed }, "");
  location.reload();
}

function textFields() {
  const fields = [...document.querySelectorAll("input"), ...document.querySelectorAll("textarea")];
  return fields.filter(({ id, type, readOnly }) => id && type.startsWith("text") && !readOnly);
}
