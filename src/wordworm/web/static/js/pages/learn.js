/** The lesson: six small moves, judged by the real rules. */

import { Board } from "../board/board.js";
import { playPath } from "../board/playback.js";
import { traced } from "../game/example.js";
import { get, Refusal } from "../lib/api.js";
import { celebrate } from "../lib/confetti.js";
import { config } from "../lib/config.js";
import { $, button, fill, h, onPress, set, worded, wordsAreIn } from "../lib/dom.js";
import { playingLanguage } from "../lib/languages.js";
import { t, tn } from "../lib/messages.js";
import { announce, attempt } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { sentences } from "../lib/text.js";
import { playTheComputer } from "../table/opening.js";
import { Composer } from "../turn/composer.js";
import { stepsOf } from "../turn/lesson-steps.js";
import { judged, practiceAt, practiceRules } from "../turn/practice.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { TileStep, WordStep } from "../game/types.js" */

const lesson = config.lessons[playingLanguage()];
const { language } = lesson;
const rules = practiceRules(language);
const steps = stepsOf(lesson);
wordsAreIn(language);

const board = new Board();
const composer = new Composer(board, { draw, play });
/** Kept with this entry of the browser's history, so that Back and Reload return to it. */
let at = Math.min(steps.length, Number(history.state?.step) || 0);

/** @param {string} title @param {string} task */
function head(title, task) {
  fill($("progress"), t("Step {number} of {total}", { number: at + 1, total: steps.length + 1 }));
  fill($("task"), worded(task));
  fill($("prompt"), worded(title));
  announce(`${title}. ${task}`);
}

/** @param {string} detail @param {Child[]} controls */
function conclude(detail, ...controls) {
  fill($("detail"), worded(detail)).hidden = !detail;
  fill($("answers"), controls.length > 0 && h("div", { class: "row" }, ...controls));
  if (detail) announce(detail);
}

function begin() {
  history.replaceState({ step: at }, "");
  if (at === steps.length) return bluff();
  const { title, task, position, step, drawn } = steps[at];
  head(title, task);
  conclude("");
  const phase = step ? "tile_step" : "word_step";
  return composer.open(practiceAt(position, { rules, phase, pile: drawn ? 1 : 0 }));
}

async function draw() {
  const { position, drawn } = steps[at];
  composer.open(practiceAt(position, { rules, phase: "lay", drawn }));
}

/** @param {TileStep | null} tile_step @param {WordStep} spell */
async function play(tile_step, spell) {
  if (spell.type !== "spell") return;
  const { position, word: wanted, moral } = steps[at];
  const { word, path } = spell;
  const drawn = composer.draft?.situation.drawn ?? null;
  const worm = position.worms[0];
  const turn = { board: position.board, worm, tile_step, drawn, word, path };
  await judged(`/api/practice?language=${language}`, turn);
  if (!word.startsWith(wanted))
    throw new Refusal("lesson", t("{word} would count too! Now try {wanted}.", { word, wanted }));
  composer.close();
  chime("score");
  await playPath(board, position.after(tile_step, drawn), 0, path, 0.8);
  const scored = tn("{word}: {count} point!", "{word}: {count} points!", word.length, { word });
  fill($("prompt"), worded(scored));
  const next = () => {
    at++;
    begin();
  };
  conclude(moral, button(t("Next"), next, { class: "primary" }));
}

async function bluff() {
  const { word, position, path } = traced(lesson.bluff);
  head(t("Dispute a word"), t("Your opponent may claim anything. Is theirs a word?"));
  conclude(t("Worm 2 is spelling…"));
  board.show(position);
  await playPath(board, position, 1, path);
  const dispute = async () => {
    const { message } = await get(`/api/words/${encodeURIComponent(word)}?language=${language}`);
    board.show(position);
    fill($("prompt"), t("You know how to play!"));
    celebrate();
    conclude(
      sentences(
        message,
        t(
          "It falls, and their turn is lost. The highest score wins, once someone reaches the target.",
        ),
      ),
      button(t("Play the computer"), () => attempt(() => playTheComputer("beginner")), {
        class: "primary",
      }),
      h("a", { class: "button", href: "/new" }, t("New table")),
    );
  };
  const disputing = () => button(t("Dispute"), () => attempt(dispute));
  const accept = () =>
    conclude(
      t("Then {word} would score {points}, word or not. Dispute it instead.", {
        word,
        points: word.length,
      }),
      disputing(),
    );
  conclude(t("Worm 2 spelled {word}.", { word }), button(t("Accept"), accept), disputing());
}

onPress(set(fill($("hint"), t("Show me")), { hidden: false }), async () => {
  const { drawn, step, word } = steps[at];
  if (drawn) await draw();
  composer.edit((draft) => {
    draft.setStep(step);
    draft.type(word);
  });
});

begin();
