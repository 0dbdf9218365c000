/** A meet's hunts: for each of its words, find the swap that spells it. */

import { Board } from "../board/board.js";
import { playPath } from "../board/playback.js";
import { Position } from "../game/position.js";
import { get, post, Refusal } from "../lib/api.js";
import { celebrate } from "../lib/confetti.js";
import { config } from "../lib/config.js";
import { $, button, fill, h, onPress, refill, verbatim, worded, wordsAreIn } from "../lib/dom.js";
import { rich, t } from "../lib/messages.js";
import { announce, attempt } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { entrantToken } from "../meet/keys.js";
import { meetPath } from "../meet/requests.js";
import { goToTableWhenCalled } from "../meet/summons.js";
import { Composer } from "../turn/composer.js";
import { practiceAt, practiceRules } from "../turn/practice.js";

/** @import { Cell, Place, TileStep, Tiles, WordStep } from "../game/types.js" */

/** @typedef {{ word: string, board: Tiles, worm: Cell, found: boolean, help: number }} Hunt */
/** @typedef {{ places: Place[], tile_step: TileStep | null, begun: string, path: Cell[] }} Hint */

const STEPS = 3;

const api = meetPath(config.meet, "/hunts");
const token = entrantToken(config.meet);
const board = new Board();
const composer = new Composer(board, { play, vet });
/** @type {Hunt[]} */
let hunts = [];
let language = config.language;
/** @type {Hunt} */
let hunt;
/** The latest hint on show. */
let step = 0;

/** @param {"hints" | "attempts"} route @param {object} body */
function send(route, body) {
  return post(`${api}/${encodeURIComponent(hunt.word)}/${route}`, body, token);
}

/** @param {Hunt} of */
function positionOf({ board, worm }) {
  return new Position({ board, worms: [worm] });
}

function renderProgress() {
  const found = hunts.filter(({ found }) => found).length;
  fill($("progress"), t("{found} of {all} found", { found, all: hunts.length }));
  const chips = hunts.map((one, at) => {
    const choose = () => {
      begin(hunts[at]);
      scrollTo(0, 0);
    };
    const chip = button(verbatim(one.word), choose, {
      class: "chip",
      "data-found": one.found,
      "aria-current": one === hunt && "true",
      "aria-label": one.found && t("{word}, found", { word: one.word }),
    });
    return h("li", {}, chip);
  });
  refill($("hunts"), ...chips);
}

/** @param {Hunt} next */
function begin(next) {
  hunt = next;
  // Hints that were taken stay taken, and the next press shows the latest again.
  step = hunt.found ? 0 : Math.max(0, hunt.help - 1);
  const word = h("b", { class: "quarry" }, verbatim(hunt.word));
  fill($("task"), ...rich("Find {word}", { word }));
  fill($("prompt"), t("Swap two tiles, then spell it"));
  fill($("answers"));
  $("detail").hidden = true;
  composer.close();
  const rules = practiceRules(language);
  composer.open(practiceAt(positionOf(hunt), { rules, suggestions: false }));
  composer.edit((draft) => draft.setMode("swap"), { quiet: true });
  labelHint();
  renderProgress();
  announce(t("Find {word}", { word: hunt.word }));
}

function labelHint() {
  fill($("hint"), t("Hint {number}", { number: Math.min(STEPS, step + 1) })).hidden = false;
}

async function hint() {
  const [asked, wanted] = [hunt, Math.min(STEPS, step + 1)];
  /** @type {Hint} */
  const { places, tile_step, begun, path } = await send("hints", { step: wanted });
  asked.help = Math.max(asked.help, wanted);
  if (asked !== hunt || !composer.draft) return;
  step = wanted;
  labelHint();
  composer.hinted = places;
  const show = (/** @type {import("../turn/draft.js").Draft} */ draft) => {
    draft.clear();
    if (!tile_step) return draft.setMode("swap");
    draft.setStep(tile_step);
    draft.trace(path, begun);
  };
  composer.edit(show, { quiet: true });
  const hints = [
    t("The marked tile is in the wrong place. Where should it go?"),
    t("Swap the two marked tiles."),
    t("The tiles are swapped, and the word is begun. Carry it on."),
  ];
  composer.tell(hints[step - 1], places);
}

/** A word that needs no swap is never the one. */
async function vet() {
  throw new Refusal("other_word", t("The word to find is {word}.", { word: hunt.word }));
}

/** @param {TileStep | null} tile_step @param {WordStep} spell */
async function play(tile_step, spell) {
  if (spell.type !== "spell") return;
  const [tried, { word, path }] = [hunt, spell];
  const { valid, reason, message } = await send("attempts", { tile_step, word, path });
  if (!valid) throw new Refusal(reason, message);
  const isNew = !tried.found;
  tried.found = true;
  renderProgress();
  if (tried !== hunt) return;
  composer.close();
  await playPath(board, positionOf(hunt).after(tile_step, null), 0, path, 0.8);
  if (composer.draft) return; // Another word was chosen meanwhile.
  if (isNew && !nextHunt()) celebrate();
  else chime("score");
  conclude();
}

/** The next one that is not found, going round the list. */
function nextHunt() {
  const after = hunts.indexOf(hunt) + 1;
  return [...hunts.slice(after), ...hunts.slice(0, after)].find(({ found }) => !found);
}

function conclude() {
  const next = nextHunt();
  const praise = next ? t("You found {word}!", { word: hunt.word }) : t("You found every word!");
  const onward = next
    ? button(t("Next word"), () => begin(next), { class: "primary large" })
    : h("a", { class: "button primary large", href: `/m/${config.meet}` }, t("Back to the meet"));
  fill($("prompt"), worded(praise));
  fill($("answers"), h("div", { class: "row" }, onward));
  announce(praise);
  onward.focus({ preventScroll: true });
}

/** @param {string} why */
function showNone(why) {
  fill($("prompt"), t("No hunts to show"));
  const back = h("a", { href: `/m/${config.meet}` }, t("Back to the meet"));
  fill($("detail"), why, " ", back);
  $("task").hidden = $("list").hidden = true;
}

async function load() {
  if (!token) return showNone(t("Join the meet first."));
  goToTableWhenCalled(config.meet);
  try {
    ({ hunts, language } = await get(api, token));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.passing)
      fill(
        $("answers"),
        button(t("Try again"), () => location.reload()),
      );
    return showNone(error.message);
  }
  if (!hunts.length) return showNone(t("This meet has no words to hunt."));
  wordsAreIn(language);
  begin(nextHunt() ?? hunts[0]);
}

onPress($("hint"), () => attempt(hint));
load();
