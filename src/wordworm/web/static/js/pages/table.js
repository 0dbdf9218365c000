/** A table's page, put together. */

import { Board } from "../board/board.js";
import { config } from "../lib/config.js";
import { $, fill, patch, set } from "../lib/dom.js";
import { adoptTokens } from "../lib/keys.js";
import { announce, attempt } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { counted, duration } from "../lib/text.js";
import { Chat } from "../table/chat.js";
import { dealerAt, hint, situationAt } from "../table/dealer.js";
import { Lobby } from "../table/lobby.js";
import { openMenu } from "../table/menu.js";
import { recap } from "../table/narration.js";
import { renderOffers } from "../table/offers.js";
import { renderPanel } from "../table/panel.js";
import { Scoreboards, standings } from "../table/scoreboards.js";
import { Session } from "../table/session.js";
import { lastRoute, movesPieces, Theatre } from "../table/theatre.js";
import { renderWords } from "../table/words.js";
import { Composer } from "../turn/composer.js";

/** @import { GameEvent } from "../game/types.js" */

const television = document.body.classList.contains("tv");
adoptTokens(config.table);

const session = new Session(
  config.table,
  { perform, render, occupy, report, chat: (remarks) => chat.hear(remarks) },
  television,
);
const board = new Board();
if (television) board.camera.mode = "all";
const theatre = new Theatre(board, session);
const composer = new Composer(board, dealerAt(session));
const scoreboards = new Scoreboards($("scoreboards"));
const chat = new Chat(session);
/** @type {Lobby | undefined} */
let lobby;
let [composing, calling] = ["", ""];

/** @param {GameEvent[]} events @param {boolean} hurry */
async function perform(events, hurry) {
  const ours = !!composer.draft && !events.some(({ type }) => type === "timed_out");
  if (events.some((event) => movesPieces(event) || event.type === "took_back")) composer.close();
  await theatre.perform(events, hurry ? "hurry" : ours ? "ours" : "theirs");
}

function render() {
  const { view } = session;
  if (television && view.rematch) location.replace(`/t/${view.rematch}/tv`);
  $("lobby").hidden = view.phase !== null;
  $("game").hidden = view.phase === null;
  chat.render();
  if (view.phase === null) {
    lobby ??= new Lobby(session);
    lobby.render();
    return;
  }
  const focused = document.activeElement;
  renderBoard();
  renderWords(view.words);
  fill($("recap"), view.last_turn ? recap(view.last_turn, session.name) : "");
  $("replay").hidden = !view.last_turn;
  fill(
    $("tally"),
    `To ${view.target}`,
    view.rules.layout === "open" && ` · ${view.pile} in the pile`,
  );
  $("draw").title = `${counted(view.pile, "tile")} left. A draw can't be taken back.`;
  $("hint").hidden = !view.seats[view.turn].hints;
  tick();
  call(renderPanel(session));
  keepFocus(focused);
  set($("game"), { "data-version": view.version });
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
  theatre.rest();
  const placing = view.phase === "place_worm" && asked.length;
  board.intentions = placing
    ? { choose: (cell) => attempt(() => session.step({ type: "place_worm", cell })) }
    : {};
}

/** What changes with time alone. */
function tick() {
  const { view } = session;
  if (!view?.phase) return;
  scoreboards.show(standings(session));
  renderOffers(session);
  const spent = view.paused ? 0 : (Date.now() - session.viewAt) / 1000;
  const left = view.seconds_left === null ? null : Math.max(0, view.seconds_left - spent);
  const clock = patch($("clock"), view.paused ? "Paused" : duration(Math.ceil(left ?? 0)));
  clock.hidden = left === null;
  clock.classList.toggle("short", left !== null && left < 10 && !view.paused);
}

/**
 * Say in the title, aloud and with a chime when this screen is wanted.
 * @param {string} prompt
 */
function call(prompt) {
  const { view, asked } = session;
  document.title = `${asked.length ? "● " : ""}${prompt} · Word Worm`;
  const wanted = asked.length ? `${view.round} ${view.turn} ${view.claim?.stage}` : "";
  if (wanted && wanted !== calling) {
    announce(`${prompt}.`);
    chime("turn");
  }
  calling = wanted;
}

/**
 * When the control in use goes away, the keyboard lands on whatever is wanted next.
 * @param {Element | null} before
 */
function keepFocus(before) {
  const lost = before === document.body || !before?.getClientRects().length;
  if (!lost || !matchMedia("(pointer: fine)").matches || document.querySelector("dialog[open]"))
    return;
  const next = composer.draft ? $("word") : $("answers").querySelector("button");
  next?.focus({ preventScroll: true });
}

/** @param {string | null} trouble */
function report(trouble) {
  const banner = $("offline");
  if (banner.textContent !== (trouble ?? "")) fill(banner, trouble);
}

$("open-menu").addEventListener("click", () => session.view && openMenu(session));
$("hint").addEventListener("click", () => attempt(() => hint(session, composer)));
$("replay").addEventListener("click", () => {
  const turn = session.view.last_turn;
  if (!turn || session.busy) return;
  board.intentions = {};
  session.queue(() => theatre.replay(turn));
});
addEventListener("hashchange", () => location.reload());
setInterval(() => {
  const counting = session.view?.seconds_left || session.presence.away.some((at) => at !== null);
  if (counting && !session.busy) tick();
}, 500);
