/** What the lesson says about each of its moves. */

import { movesOf } from "../game/lessons.js";
import { readings } from "../game/spelling.js";
import { t } from "../lib/messages.js";
import { listed } from "../lib/text.js";

/** @import { Lesson } from "../game/example.js" */
/** @import { Move } from "../game/lessons.js" */

/** @param {Lesson} lesson @returns {(Move & { title: string, task: string, moral: string })[]} */
export function stepsOf(lesson) {
  const { spell, add, swap, bring, reverse } = movesOf(lesson);
  const [fragment] = reverse.fragments.filter((text) => readings(text).length > 1);
  return [
    {
      ...spell,
      title: t("Spell from your worm"),
      task: t("Drag or tap along {letters}, then press Play.", {
        letters: listed(spell.fragments),
      }),
      moral: t(
        "Each letter is a point. Your worm crawled to the last one, and its next word starts there or beside it.",
      ),
    },
    {
      ...add,
      title: t("Add a tile"),
      task: t("Draw a tile and type {word}. Then tap a glowing place to lay it.", {
        word: add.word,
      }),
      moral: t("Every turn changes the board: you add a tile or swap two, and then spell."),
    },
    {
      ...swap,
      title: t("Think of a word"),
      task: t("Type {word}. Its {letter} is too far away, so tap the glowing tile to swap it in.", {
        word: swap.word,
        letter: swap.fragments[swap.kept],
      }),
      moral: t(
        "Any two tiles can trade places, and they turn to fit your word. The Swap button lets you choose both yourself.",
      ),
    },
    {
      ...bring,
      title: t("Bring a letter"),
      // Translators: {begun} is like "T, H", and {rest} is like "O and W".
      task: t("No keyboard needed: tap {begun} and the +. Choose {letter}, then tap {rest}.", {
        begun: bring.fragments.slice(0, bring.kept).join(", "),
        letter: bring.fragments[bring.kept],
        rest: listed(bring.fragments.slice(bring.kept + 1)),
      }),
      moral: t(
        "The board shows what can be spelled, but never whether it is a word. That part is yours.",
      ),
    },
    {
      ...reverse,
      // Translators: as in "Read IN as NI".
      title: t("Read {letters} as {reversed}", {
        letters: fragment,
        reversed: readings(fragment)[1],
      }),
      task: t("Trace {letters}, and choose the reading {word}.", {
        letters: listed(reverse.fragments),
        word: reverse.word,
      }),
      moral: t("IN can be read as NI, and ON as NO. Nothing else turns round."),
    },
  ];
}
