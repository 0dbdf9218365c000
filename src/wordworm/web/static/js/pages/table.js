/** A table's page, put together. */

import { Board } from "../board/board.js";
import { config } from "../lib/config.js";
import { closeOvertaken } from "../lib/dialogs.js";
import { $, dotted, fill, h, onPress, patch, set, worded, wordsAreIn } from "../lib/dom.js";
import { foreignName } from "../lib/languages.js";
import { t, tn } from "../lib/messages.js";
import { announce, attempt, toast } from "../lib/notices.js";
import { oneAtATime } from "../lib/pending.js";
import { chime } from "../lib/sound.js";
import { duration } from "../lib/text.js";
import { lacksRace, loadRace, race } from "../race/index.js";
import { adoptTokens } from "../stored/tokens.js";
import { EventPlayer, lastRoute, movesPieces } from "../table/event-player.js";
import { lapses, recap } from "../table/narration.js";
import { Chat } from "../table/parts/chat.js";
import { hint } from "../table/parts/hints.js";
import { Lobby } from "../table/parts/lobby.js";
import { openMenu } from "../table/parts/menu.js";
import { renderOffers } from "../table/parts/offers.js";
import { renderPanel } from "../table/parts/panel.js";
import { Scoreboards, standings } from "../table/parts/scoreboards.js";
import { renderWords } from "../table/parts/words.js";
import { Seldom } from "../table/seldom/index.js";
import { Session } from "../table/session.js";
import { situationAt, turnSenderAt } from "../table/turn-sender.js";
import { Composer } from "../turn/composer.js";

/** @import { Update } from "../game/protocol.js" */
/** @import { Cell } from "../game/types.js" */

const television = document.body.classList.contains("tv");
adoptTokens(config.table);

const session = new Session(
  config.table,
  { perform, render, occupy, report, shutOut, chat: (remarks) => chat.hear(remarks) },
  television,
);
const board = new Board();
if (television) board.camera.mode = "all";
const eventPlayer = new EventPlayer(board, session);
const composer = new Composer(board, turnSenderAt(session));
const scoreboards = new Scoreboards($("scoreboards"));
const chat = new Chat(session);
const seldom = new Seldom(session);
/** @type {Lobby | undefined} */
let lobby;
let [composing, calling] = ["", ""];

/** @param {Update} update @param {boolean} hurry */
async function perform(update, hurry) {
  const { events } = update;
  const ours = !!composer.draft && !events.some(({ type }) => type === "timed_out");
  if (events.some((event) => movesPieces(event) || event.type === "took_back")) composer.close();
  await eventPlayer.perform(events, hurry ? "hurry" : ours ? "ours" : "theirs");
  eventPlayer.tellStandings(update);
  for (const sentence of lapses(session.view, update, session.name)) toast(sentence);
}

function render() {
  const { view } = session;
  if (!view || session.shut) return;
  document.getElementById("door")?.remove();
  $("open-menu").hidden = $("tally").hidden = false;
  wordsAreIn(view.rules.language);
  if (television && view.rematch) location.replace(`/t/${view.rematch}/tv`);
  $("lobby").hidden = view.phase !== null;
  $("game").hidden = view.phase === null;
  chat.render();
  closeOvertaken();
  if (view.phase === null) {
    lobby ??= new Lobby(session);
    lobby.render();
    return;
  }
  if (lacksRace(view.rules)) return session.queue(() => loadRace(board, view.board));
  const watching = !television && !session.held.length;
  if (lobby && watching) toast(t("The game started before you had a seat, so you are watching."));
  lobby = undefined;
  $("watching").hidden = !watching || view.finished;
  renderBoard();
  renderWords(view);
  fill($("recap"), view.last_turn && worded(recap(view.last_turn, session.name)));
  $("replay").hidden = !view.last_turn;
  renderTally();
  $("draw").title = tn(
    "{count} tile left. A draw can't be taken back.",
    "{count} tiles left. A draw can't be taken back.",
    view.pile,
  );
  $("hint").hidden = !view.seats[view.turn].hints;
  if (!television) seldom.render();
  tick();
  call(renderPanel(session));
  set($("game"), { "data-version": view.version });
}

function renderTally() {
  const { target, pile, rules } = session.view;
  const facts = [
    foreignName(rules.language),
    race && t("Lap race"),
    t("To {target}", { target }),
    // Translators: how many tiles are left to draw. There is little room.
    rules.layout !== "hive" && tn("{count} in the pile", "{count} in the pile", pile),
  ];
  patch($("tally"), ...dotted(facts.map((fact) => fact && h("span", { class: "fact" }, fact))));
}

/** @param {boolean} busy */
function occupy(busy) {
  set($("game"), { "data-busy": String(busy) });
}

function renderBoard() {
  const { view, asked } = session;
  const situation = situationAt(session);
  const turn = `${view.round} ${view.turn} ${view.board}`;
  if (!situation || turn !== composing) composer.close();
  composing = turn;
  if (situation) {
    if (!composer.draft) composer.backdrop = lastRoute(view);
    composer.open(situation);
    return;
  }
  eventPlayer.rest();
  const placing = view.phase === "place_worm" && asked.length;
  board.intentions = placing ? { choose: placeWorm } : {};
}

const placeWorm = oneAtATime((/** @type {Cell} */ cell) =>
  attempt(() => session.step({ type: "place_worm", cell })),
);

/** What changes with time alone. */
function tick() {
  const { view } = session;
  if (session.shut) return;
  if (!view?.phase) return lobby?.render();
  scoreboards.show(standings(session), view.target);
  renderOffers(session, seldom.offers);
  const spent = view.paused ? 0 : (Date.now() - session.viewAt) / 1000;
  const left = view.seconds_left === null ? null : Math.max(0, view.seconds_left - spent);
  const clock = patch($("clock"), view.paused ? t("Paused") : duration(Math.ceil(left ?? 0)));
  clock.hidden = left === null && !(view.paused && !view.finished);
  clock.classList.toggle("short", left !== null && left < 10 && !view.paused);
}

/**
 * Say in the title, aloud and with a chime when this screen is wanted.
 * @param {{ prompt: string, question: string }} panel
 */
function call({ prompt, question }) {
  const { view, asked } = session;
  document.title = `${asked.length ? "● " : ""}${prompt} · Word Worm`;
  const wanted = asked.length ? `${view.round} ${view.turn} ${view.claim?.stage}` : "";
  if (wanted && wanted !== calling) {
    announce(question);
    chime("turn");
  }
  calling = wanted;
}

/** @param {string | null} trouble */
function report(trouble) {
  const banner = $("offline");
  if (banner.textContent !== (trouble ?? "")) fill(banner, trouble);
}

async function shutOut() {
  const { showDoor } = await import("../table/seldom/door.js");
  await showDoor(session);
}

onPress($("open-menu"), async () => {
  await session.reach(1);
  if (!session.shut) openMenu(session);
});
onPress($("hint"), () => attempt(() => hint(session, composer)));
onPress($("replay"), () => {
  const turn = session.view.last_turn;
  if (!turn || session.busy) return;
  board.intentions = {};
  session.queue(async () => {
    await eventPlayer.replay(turn);
    composer.refocus();
  });
});
addEventListener("hashchange", () => location.reload());
setInterval(() => {
  const counting = session.view?.seconds_left || session.presence.away.some((at) => at !== null);
  if (counting && !session.busy) tick();
}, 500);
