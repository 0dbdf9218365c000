// A bot that takes an open seat and plays to the end. It needs only Node 20.
//   node examples/bot.mjs INVITATION_LINK [WORD_LIST]
// With no word list it asks the table for words, which needs the referee and hints for its seat.

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const NO_WORD = ["unknown", "slang", "abbreviation", "name", "offensive"];
const MOVED_ON = ["stale", "no_claim", "not_asked", "wrong_stage", "wrong_phase", "game_over"];

const [link, wordList] = process.argv.slice(2);
const table = link.split("#")[0].replace("/t/", "/api/tables/");
const known = new Set(wordList && readFileSync(wordList, "utf8").toUpperCase().split(/\s+/));
const beginnings = new Set(
  [...known].flatMap((word) => [...word].map((_, n) => word.slice(0, n + 1))),
);
const pick = (list) => list[Math.floor(Math.random() * list.length)];

async function ask(method, route, token, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const reply = await fetch(table + route, { method, headers, body: JSON.stringify(body) });
  if (reply.status === 429 || reply.status >= 500)
    return sleep(1000).then(() => ask(method, route, token, body));
  const answer = await reply.json();
  if (!reply.ok) throw Object.assign(new Error(answer.message), answer);
  return answer;
}

/** Each known word that can be traced from these letters on. */
function* trace(legal, next, path = [], begun = "") {
  for (const letter of next.filter((one) => !path.includes(one.cell))) {
    for (const word of letter.readings.map((reading) => begun + reading)) {
      if (!beginnings.has(word)) continue;
      const action = { type: "spell", word, path: [...path, letter.cell] };
      const counts = word.length >= legal.shortest_word && !legal.used_up.includes(word);
      if (known.has(word) && counts) yield action;
      yield* trace(
        legal,
        letter.touches.map((at) => legal.letters[at]),
        action.path,
        word,
      );
    }
  }
}

/** It moves tiles at random, and plays the best word that is then there. Your ideas go here. */
async function decide(legal, token) {
  const { version, phase, actions, swappable, letters } = legal;
  // It accepts every claim, keeps its own disputed word if that counts, and never appeals.
  if (phase === "claim") return { version, action: actions.find(({ type }) => type !== "appeal") };
  if (letters.length) {
    const listed = wordList ? null : await ask("POST", "/legal/words?limit=1", token);
    const starts = letters.filter(({ start }) => start);
    const choices = [...(listed?.actions ?? trace(legal, starts)), ...actions];
    const gain = (cell) => letters.find((one) => String(one.cell) === String(cell)).gain;
    const worth = ({ word = "", path, cell }) => gain(cell ?? path.at(-1)) ?? word.length;
    const [action] = choices.sort((one, other) => worth(other) - worth(one));
    return { version: listed?.version ?? version, action };
  }
  if (actions.length || !swappable.length) return { version, action: pick(actions) };
  const first = pick(swappable);
  const second = pick(swappable.filter((place) => place !== first));
  return { version, action: { type: "swap", first, second } };
}

const { token } = await ask("POST", "/seats", "", { name: "JavaScript bot", secret: randomUUID() });
for (;;) {
  const legal = await ask("GET", "/legal", token);
  if (legal.phase === "over") {
    console.log("Final scores:", ...legal.scores);
    break;
  }
  let move;
  try {
    move = await decide(legal, token);
    if (move.action) await ask("POST", "/actions", token, { id: randomUUID(), ...move });
    else await sleep(250);
  } catch (refusal) {
    if (NO_WORD.includes(refusal.code)) known.delete(move.action.word);
    else if (!MOVED_ON.includes(refusal.code)) throw refusal;
  }
}
