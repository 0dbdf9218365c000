/** An entrant's page: give a first name, and wait here between games. */

import { get, post, Refusal, randomId } from "../lib/api.js";
import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import { $, button, fill, h, onSubmit, patch, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { isolated, sentences } from "../lib/text.js";
import { attemptAt } from "../meet/faults.js";
import { entrantToken, forget, keep, keyInLink, keysOf } from "../meet/keys.js";
import { offerToLeave } from "../meet/leaving.js";
import { Poll } from "../meet/poll.js";
import { meetPath } from "../meet/requests.js";
import { isInPlay } from "../meet/round-clock.js";
import { showStandings } from "../meet/standings.js";
import { askForPlace, goToSeat, summonsIn } from "../meet/summons.js";
import { dropTokens } from "../stored/tokens.js";

/** @import { Overview, OwnPlace } from "../game/protocol.js" */

const { meet } = config;
const nameField = $("first-name", HTMLInputElement);
/** @type {Poll<OwnPlace> | undefined} */
let poll;
/** Whoever's answer is lost, and who joins again, joins once. */
let secret = randomId();
/** What the entrant's own place said when the standings were last fetched. */
let standingsAsOf = "";

/** @param {"entering" | "entered" | "gone"} stage */
function enter(stage) {
  for (const id of ["entering", "entered", "gone"]) $(id).hidden = id !== stage;
  if (stage === "entered") return;
  poll?.stop();
  standingsAsOf = "";
  $("to-hunts").hidden = $("ranking").hidden = true;
  fill($("ways-out"));
}

/** @param {string} [why] */
function askForName(why) {
  enter("entering");
  fill($("shut-out"), why).hidden = !why;
  nameField.value = "";
  nameField.focus();
}

async function join() {
  // Another tab may have joined meanwhile.
  const token =
    entrantToken(meet) ??
    (await post(meetPath(meet, "/entrants"), { name: nameField.value, secret })).token;
  secret = randomId();
  keep(meet, { name: $("meet-title").textContent, entrant: token });
  enter("entered");
  follow(token);
}

/** @param {string} token */
function follow(token) {
  poll?.stop();
  poll = new Poll(() => askForPlace(meet, token), {
    banner: $("offline"),
    show(place) {
      if (entrantToken(meet) !== token) keep(meet, { entrant: token });
      show(place);
    },
    shutOut: (refusal) => shutOut(token, refusal),
  });
}

/** @param {string} token @param {Refusal} refusal */
function shutOut(token, { code }) {
  if (code === "no_such_meet") {
    forget(meet);
    return enter("gone");
  }
  const kept = entrantToken(meet);
  if (kept && kept !== token) return follow(kept);
  keep(meet, { entrant: undefined });
  askForName(
    code === "removed"
      ? t("The host has taken you off the list.")
      : t("This device no longer has your place. Ask the host, and then give your name again."),
  );
}

/** @param {OwnPlace} place */
function show(place) {
  const seat = summonsIn(place);
  if (seat) {
    poll?.stop();
    return goToSeat(meet, seat);
  }
  enter("entered");
  keep(meet, { name: place.meet.name });
  patch($("meet-title"), place.meet.name);
  const { greeting, outlook, steps = [] } = prospects(place);
  patch($("greeting"), greeting);
  patch($("outlook"), outlook);
  refill($("next-steps"), ...steps);
  const name = isolated(place.name);
  const waysOut = [
    !place.away && button(t("Leave for now…"), leave, { class: "quiet" }),
    button(t("I am not {name}", { name }), () => makeWay(name), { class: "quiet" }),
  ];
  refill($("ways-out"), ...(place.expected ? [] : waysOut));
  $("to-hunts").hidden = !place.hunts || place.expected;
  const found = t("{found} of {all} found", { found: place.hunts_found, all: place.hunts });
  patch($("hunts-found"), found);
  keepStandingsUp(place);
}

/** @param {OwnPlace} place */
function prospects({ away, expected, round, seat, ...place }) {
  const name = isolated(place.name);
  const here = (/** @type {string} */ label) => button(label, arrive, { class: "primary large" });
  if (expected) {
    const steps = [here(t("Yes, I am here")), button(t("No"), handOver, { class: "large" })];
    return { greeting: t("Are you {name}?", { name }), outlook: "", steps };
  }
  if (away) {
    const outlook = t("You get no table until you come back.");
    return {
      greeting: t("You are sitting out, {name}", { name }),
      outlook,
      steps: [here(t("I am back"))],
    };
  }
  const next = t("Your next game will open by itself.");
  if (seat) {
    const outlook = sentences(isInPlay(round) && t("Other tables are still playing."), next);
    return { greeting: t("Well played, {name}!", { name }), outlook };
  }
  const outlook = isInPlay(round)
    ? sentences(t("This round began without you."), next)
    : t("Your game will open by itself when the host starts.");
  return { greeting: t("You are in, {name}!", { name }), outlook };
}

function arrive() {
  return attempt(async () =>
    poll?.hear(await post(meetPath(meet, "/me"), { away: false }, entrantToken(meet))),
  );
}

function leave() {
  return attempt(async () => {
    const place = await offerToLeave(meet);
    if (place) poll?.hear(place);
  });
}

/** @param {string} name */
async function makeWay(name) {
  const cost = t("{name} will then need the host's help to get back in.", { name });
  if (await ask(t("Join as someone else?"), [h("p", {}, cost)], t("Yes"))) handOver();
}

/** A school's tablets change hands, and the seat of the last to hold one must not stay on it. */
function handOver() {
  dropTokens([keysOf(meet).table ?? []].flat());
  keep(meet, { entrant: undefined, table: undefined });
  askForName();
}

/** They are long, so they are fetched only when the entrant's own line or the round moves. @param {OwnPlace} place */
async function keepStandingsUp({ id, round, standing, expected }) {
  const asOf = JSON.stringify([round?.number, round?.state, standing, expected]);
  if (asOf === standingsAsOf) return;
  standingsAsOf = asOf;
  try {
    /** @type {Overview} */
    const { standings } = await get(meetPath(meet), entrantToken(meet));
    if (asOf === standingsAsOf) showStandings(standings, id);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    standingsAsOf = "";
  }
}

onSubmit($("entering", HTMLFormElement), () => attemptAt(nameField, $("name-fault"), join));
const token = keyInLink() ?? entrantToken(meet);
if (token) follow(token);
else askForName();
