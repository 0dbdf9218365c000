"""The words and names that a table for children turns back."""

from wordworm.lexicon import Lexicon
from wordworm.lexicon.entries import Flag
from wordworm.lexicon.rude_names import is_rude
from wordworm.rules import LONGEST_WORD, HouseRules, Judge, Objection, actions, free_text
from wordworm.rules.refusals import require


def check_name(name: str) -> None:
    free_text.check_name(name)  # A long one would be slow to read.
    require(not is_rude(name), "rude_name", "That name can't be used here. Please pick another.")


def check_claim(request: object, judge: Judge, rules: HouseRules) -> None:
    """Such a word is refused at once: a dispute or an appeal would show it, and might pass it."""
    spell = request.word_step if isinstance(request, actions.Turn) else request
    if not isinstance(spell, actions.Spell) or len(spell.word) > LONGEST_WORD:
        return
    builtin = Lexicon.builtin(rules.language)
    word = builtin.alphabet.fold(spell.word)
    entry = builtin.entry(word)
    flagged = entry is not None and Flag.OFFENSIVE in entry.flags
    if flagged or (judge.objection(word, rules) and is_rude(word)):
        raise Objection.OFFENSIVE.refusal(word)
