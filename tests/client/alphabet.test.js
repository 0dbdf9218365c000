import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Alphabet } from "../../src/wordworm/web/static/js/game/alphabet.js";

const foldings = JSON.parse(readFileSync(process.env.FOLDINGS, "utf8"));
const withMore = (more) => new Alphabet({ letters: foldings[0].letters + more, folds: {} });

test("typing is folded as Python folds it", () => {
  for (const { typed, ...language } of foldings) {
    const alphabet = new Alphabet(language);
    const unlike = Object.keys(typed).filter((text) => alphabet.fold(text) !== typed[text]);
    assert.deepEqual(unlike, [], language.letters);
  }
});

test("a word is only letters, and no longer than the rules allow", () => {
  assert.equal(withMore("Ñ").asWord("¡l'añejó 2 ж!"), "LAÑEJO");
  assert.equal(withMore("").asWord("ß".repeat(16)), "S".repeat(30));
});

test("the last letter goes round those that look like it", () => {
  const alphabet = withMore("ÅÄÖÆ");
  const ends = ["BA", "BÅ", "BÄ", "BO", "BAE", "BÆ", "BE", ""];
  assert.deepEqual(
    ends.map((word) => alphabet.remarked(word)?.word),
    ["BÅ", "BÄ", "BA", "BÖ", "BÆ", "BAE", undefined, undefined],
  );
});
