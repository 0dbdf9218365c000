/** Challenges in a list: sending one to a past opponent, and answering one. */

import { post, remove } from "../lib/api.js";
import { config } from "../lib/config.js";
import { pick } from "../lib/dialogs.js";
import { button, dotted, h } from "../lib/dom.js";
import { foreignName, languageField } from "../lib/languages.js";
import { t, tc } from "../lib/messages.js";
import { attempt, toast } from "../lib/notices.js";
import { leaveFor } from "../lib/pending.js";
import { dated, isolated } from "../lib/text.js";
import { blockButton } from "./blocks.js";
import { fateOf, PACES, termsOf } from "./wording.js";

/** @import { Challenge, PastOpponent } from "../game/protocol.js" */
/** @import { Child } from "../lib/dom.js" */
/** @typedef {() => unknown} Refresh */

/** @param {PastOpponent} opponent @param {Refresh} refresh */
export function opponentRow(opponent, refresh, { blockable = false } = {}) {
  const { name, at, language } = opponent;
  const send = () => attempt(() => challenge(opponent, refresh));
  return h(
    "li",
    { class: "person" },
    twoLines(h("bdi", { class: "name" }, name), dotted([dated(at), foreignName(language)])),
    blockable && blockButton(opponent, refresh),
    button(t("Challenge…"), send, { "aria-label": t("Challenge {name}…", { name }) }),
  );
}

/** @param {Challenge} challenge @param {Refresh} refresh */
export function challengeRow(challenge, refresh) {
  const { table, sent, name, state } = challenge;
  /** Refused or not, the challenge has changed. @param {() => unknown} work */
  const answer = (work) => () => attempt(work).then(() => attempt(refresh));
  const end = answer(() => remove(`/api/challenges/${table}`));
  const accept = answer(async () => {
    await post(`/api/tables/${table}/seats`, { name: config.me?.name });
    await leaveFor(`/t/${table}`);
  });
  const buttons = sent
    ? [button(state === "open" ? tc("a challenge", "Withdraw") : tc("a challenge", "Dismiss"), end)]
    : [
        blockButton({ table, name }, refresh),
        button(tc("a challenge", "Decline"), end),
        button(tc("a challenge", "Accept"), accept, { class: "primary" }),
      ];
  return h(
    "li",
    { class: "card person challenge" },
    twoLines(h("b", {}, fateOf(challenge)), termsOf(challenge)),
    h("span", { class: "row end" }, ...buttons),
  );
}

/** @param {PastOpponent} opponent @param {Refresh} refresh */
async function challenge({ table, seat, name }, refresh) {
  const { picker, field } = languageField();
  const title = t("Challenge {name}", { name: isolated(name) });
  const chosen = await pick(title, Object.values(PACES), undefined, field);
  if (chosen === null) return;
  const pace = Object.keys(PACES)[chosen];
  /** @type {Challenge} */
  const sent = await post("/api/challenges", { table, seat, pace, language: picker.value });
  // A quick game will want its challenger the moment that it is accepted.
  if (pace === "quick" || sent.state === "accepted") return leaveFor(`/t/${sent.table}`);
  toast(t("You have challenged {name}.", { name: isolated(name) }));
  return refresh();
}

/** @param {Element} title @param {Child[]} note */
function twoLines(title, note) {
  return h("span", { class: "two-lines" }, title, h("span", { class: "note" }, ...note));
}
