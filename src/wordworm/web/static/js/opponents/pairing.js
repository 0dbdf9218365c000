/** Play someone: waiting to be paired, for as long as the page is in sight. */

import { post, Refusal, remove } from "../lib/api.js";
import { config } from "../lib/config.js";
import { $, patch, set } from "../lib/dom.js";
import { languageName, playingLanguage } from "../lib/languages.js";
import { t } from "../lib/messages.js";
import { sleep } from "../lib/motion.js";
import { levelTitle } from "../lib/names.js";
import { leaveFor } from "../lib/pending.js";
import { playTheComputer } from "../table/opening.js";
import { haveProfile } from "./naming.js";

/** @import { Seeking } from "../game/protocol.js" */

const ASK_MS = 2000;
/** @type {Seeking} */
const NOT_YET = { waiting: false, table: null, computer: null, language: null };

export async function playSomeone() {
  const language = playingLanguage();
  if (!(await haveProfile())) return;
  const dialog = $("seeking", HTMLDialogElement);
  const over = new AbortController();
  // Nobody must be paired with a page that is out of sight. Safari may send only one of these.
  const { signal } = over;
  document.addEventListener("visibilitychange", () => document.hidden && stepOut(), { signal });
  addEventListener("pagehide", stepOut, { signal });
  dialog.returnValue = "";
  show({ ...NOT_YET, language });
  dialog.showModal();
  const table = await waitForTable(dialog, language).finally(() => {
    over.abort();
    dialog.close();
  });
  if (table) await leaveFor(`/t/${table}`);
  else if (dialog.returnValue) await playTheComputer(dialog.returnValue);
}

/**
 * Resolves to null if the dialog is closed first.
 * @param {HTMLDialogElement} dialog
 * @param {string} language
 * @returns {Promise<string | null>}
 */
async function waitForTable(dialog, language) {
  const closed = new Promise((resolve) =>
    dialog.addEventListener("close", resolve, { once: true }),
  );
  let seeking = NOT_YET;
  while (dialog.open) {
    if (!document.hidden) seeking = await askAgain(seeking, language);
    if (seeking.table) return seeking.table;
    await Promise.race([sleep(ASK_MS), closed]);
  }
  return (await remove("/api/pairing")).table;
}

/**
 * A search that has ended, as another tab can make it, starts afresh.
 * @param {Seeking} before
 * @param {string} language
 * @returns {Promise<Seeking>}
 */
async function askAgain(before, language) {
  try {
    const path = before.waiting ? "/api/pairing/renewals" : `/api/pairing?language=${language}`;
    const seeking = await post(path, {});
    show(seeking);
    return seeking;
  } catch (error) {
    if (!(error instanceof Refusal && error.passing)) throw error;
    patch($("seeking-news"), `${error.message} ${t("Trying again…")}`);
    return before;
  }
}

/** @param {Seeking} seeking */
function show({ computer, language }) {
  const foreign = language && language !== config.language;
  const note =
    foreign && t("The words will be in {language}.", { language: languageName(language) });
  patch($("seeking-language"), note).hidden = !note;
  patch($("seeking-news"), computer && t("Nobody has come yet. You can wait on, or play now."));
  const offer = computer && t("Play the computer ({level})", { level: levelTitle(computer) });
  set(patch($("instead"), offer), { hidden: !computer, value: computer });
}

/** If this is lost, the server notices the silence. */
function stepOut() {
  const headers = { "wordworm-profile": config.me?.id ?? "" };
  fetch("/api/pairing", { method: "DELETE", headers, keepalive: true }).catch(() => {});
}
