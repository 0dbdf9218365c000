/** Who found which of this week's words, and with what help. */

import { $, fill, h, onPress, patch, verbatim } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { attempt } from "../../lib/notices.js";
import { Poll } from "../poll.js";
import { nameTag } from "../standings.js";

/** @import { WordReport, Report } from "../../game/protocol.js" */
/** @import { Host } from "./host.js" */

/** It has a cell for every word and person, so it is asked for less often than the rest. */
const POLL_SECONDS = 8;
const MARKS = {
  unaided: { sign: "✓", meaning: t("Found with no help") },
  helped: { sign: "1–3", meaning: t("Found with that many hints") },
  sought: { sign: "…", meaning: t("Tried, and not found yet") },
  played: { sign: "+", meaning: t("Played in a game") },
};

export class WordsReport {
  #host;
  #fold = $("report", HTMLDetailsElement);
  /** @type {Poll<Report & { poll_seconds: number }> | undefined} */
  #poll;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const key = Object.entries(MARKS).map(([kind, { sign, meaning }]) =>
      h("li", {}, h("span", { class: `mark ${kind}` }, sign), " ", meaning),
    );
    fill($("legend"), ...key);
    onPress($("save-report"), () => attempt(() => host.download("report.csv")));
    this.#fold.addEventListener("toggle", () => this.#follow());
  }

  render() {
    this.#fold.hidden = !this.#host.overview.words.length;
  }

  #follow() {
    this.#poll?.stop();
    if (!this.#fold.open) return;
    const host = this.#host;
    const ask = async () => ({ ...(await host.get("/report")), poll_seconds: POLL_SECONDS });
    this.#poll = new Poll(ask, {
      show: (report) =>
        patch($("findings"), ...grid(report, host.overview.settings.rules.language)),
    });
  }
}

/** @param {WordReport} finding */
function isFound({ hunt, game }) {
  return !!(hunt?.found || game);
}

/** @param {Report} report @param {string} language */
function grid({ words, entrants }, language) {
  /** @param {"col" | "row"} scope @param {string | Node} label */
  const heading = (scope, label) => h("th", { scope }, label);
  /** @param {WordReport[]} findings */
  const tally = (findings) => h("td", {}, findings.filter(isFound).length);
  const head = h(
    "tr",
    {},
    h("td"),
    heading("col", t("Found")),
    ...words.map((word) => heading("col", verbatim(word, language))),
  );
  const everyone = h(
    "tr",
    { class: "everyone" },
    heading("row", t("Everyone")),
    h("td"),
    ...words.map((_, at) => tally(entrants.map((entrant) => entrant.words[at]))),
  );
  const rows = entrants.map(({ name, words: findings }) =>
    h("tr", {}, heading("row", nameTag(name)), tally(findings), ...findings.map(cell)),
  );
  return [h("thead", {}, head), h("tbody", {}, everyone, ...rows)];
}

/** @param {WordReport} finding */
function cell({ hunt, game }) {
  const marks = [hunt && huntMark(hunt), game && gameMark(game)];
  return h("td", {}, ...marks);
}

/** @param {{ found: boolean, help: number }} hunt */
function huntMark({ found, help }) {
  if (!found) return mark("sought");
  if (!help) return mark("unaided");
  return mark(
    "helped",
    String(help),
    tn("Found with {count} hint", "Found with {count} hints", help),
  );
}

/** @param {{ help: number }} game */
function gameMark({ help }) {
  return help ? mark("played", `+${help}`, t("Played in a game, with a hint")) : mark("played");
}

/** @param {keyof typeof MARKS} kind */
function mark(kind, sign = MARKS[kind].sign, meaning = MARKS[kind].meaning) {
  return h(
    "span",
    { class: `mark ${kind}`, role: "img", "aria-label": meaning, title: meaning },
    sign,
  );
}
