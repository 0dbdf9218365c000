/** A table's rules and options, in a few words each. */

import { variantOf } from "../lib/config.js";
import { t, tn } from "../lib/messages.js";
import { duration } from "../lib/text.js";
import { ratedOrNot } from "./rating.js";

const LAYOUTS = {
  open: t("Three tiles to start"),
  wide: t("Twelve tiles to start"),
  hive: t("Hive track"),
};

/** @param {import("../game/protocol.js").View} view */
function goalOf({ rules, target }) {
  if (rules.variant === "race")
    return tn("A lap race of {count} step", "A lap race of {count} steps", target);
  return rules.finish_round
    ? t("Play to {target}, then finish the round", { target })
    : t("First to {target}, as in the rulebook", { target });
}

/** @param {import("../game/protocol.js").View} view */
export function houseRules(view) {
  const { rules, options, lexicon, seats } = view;
  const cost = variantOf(view).wrong_dispute_cost;
  const refereed = rules.validity === "referee" || seats.length === 1;
  const facts = [
    goalOf(view),
    options.draw_lots && seats.length > 1 && t("Lots decide who starts"),
    LAYOUTS[rules.layout],
    refereed ? t("The referee checks each word") : t("Words stand unless disputed"),
    !refereed &&
      rules.dispute_penalty &&
      tn("A wrong dispute costs {count} point", "A wrong dispute costs {count} points", cost),
    rules.repeats && t("Words may repeat"),
    rules.start_anywhere && t("Words start anywhere"),
    rules.shortest_word > 1 &&
      tn("Words need {count} letter", "Words need {count} letters", rules.shortest_word),
    !rules.names && t("Names don't count"),
    !rules.offensive && t("Offensive words don't count"),
    rules.head_start.some(Boolean) &&
      t("Head starts: {points}", { points: rules.head_start.join(", ") }),
    options.turn_seconds && t("{time} a turn", { time: duration(options.turn_seconds) }),
    !refereed &&
      options.answer_seconds &&
      t("{time} to dispute", { time: duration(options.answer_seconds) }),
    !options.suggestions && t("No suggested swaps"),
    // Translators: {list} is the name of the host's own word list.
    lexicon && t("Words from {list}", { list: lexicon }),
    rules.own_words.length > 0 &&
      tn("{count} word of its own", "{count} words of its own", rules.own_words.length),
    rules.own_words.length > 0 &&
      rules.own_word_bonus > 0 &&
      t("A bonus of {bonus} for each", { bonus: rules.own_word_bonus }),
    view.own_tiles && t("The table's own tiles"),
    options.child_safe && t("Safe for children"),
    ratedOrNot(view.unrated),
  ];
  return facts.filter((fact) => typeof fact === "string");
}
