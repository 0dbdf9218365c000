"""What the kit's pages of rules say. `<b>` is bold."""

from collections.abc import Mapping, Sequence

from wordworm.languages.letters import about_letters
from wordworm.rules import Alphabet, HouseRules
from wordworm.rules.messages import Message, message, plural
from wordworm.rules.variants import variant_named

Sections = Mapping[Message, Sequence[Message]]
"""Paragraphs under their headings."""

# Translators: the printed kit has little room. Longer text than the English is set smaller.
TAGLINE = message("A word game on a honeycomb, for one to six players")

_PLAYING: Sections = {
    message("Setting up"): (
        message(
            "Take a worm and its scoreboard, and put the three markers on 0. Agree on a target:"
            " <b>{target}</b> points, or 50 for a short game.",
            target=HouseRules().target,
        ),
        message(
            "Mix the tiles face down, or in a bag. Turn up three and fit them together so that each"
            " touches the other two, as in the picture. Starting with worm 1, put your worm on an"
            " empty cell beside a letter."
        ),
        message("Worm 1 goes first. Every turn has two steps."),
    ),
    message("1. Move a tile"): (
        message(
            "<b>Add:</b> draw a tile and lay it against the board, turned as you like. Once it is"
            " drawn, it must be laid."
        ),
        message(
            "<b>Or swap:</b> any two tiles trade places, each turned as you like. A worm on one of"
            " them rides along on its letter. You can't just turn a tile where it lies."
        ),
        message(
            "Turn a tile a third at a time, so that all the outlines point the same way and any"
            " tile fits any gap. Worms never block anything, and may share a cell."
        ),
    ),
    message("2. Spell a word"): (
        message(
            "Start <b>on your worm's cell, or on one that touches it</b>. Go from each cell to a"
            " touching one, and use no cell twice."
        ),
        message(
            "Score <b>a point for each letter</b>, and move your worm to the last cell of the word."
        ),
        message(
            "Letters that share a cell are used together, in order. Only <b>IN</b> and <b>ON</b>"
            " may also be read upside down, as <b>NI</b> and <b>NO</b>."
        ),
        # Translators: use a singular and its plural, and any one-letter words, of your language.
        message(
            "A word scores once in a game, whoever plays it, so keep a list. BEE and BEES are two"
            " words, and A, I and O are words too."
        ),
        message("<b>No word?</b> Crawl to a letter that touches your worm, and score nothing."),
    ),
}


def before_the_example(alphabet: Alphabet) -> Sections:
    return {
        **_PLAYING,
        message("Letters"): (
            *about_letters(alphabet),
            # Translators: say what your language's players need, such as that Œ is played as OE
            # or ß as SS, with a word of your own. The sentence before names any Ñ, Ä, Ö or Ü.
            message("Any other mark is left off: café is played as CAFE."),
        ),
    }


AFTER_THE_EXAMPLE: Sections = {
    message("Which words count"): (
        # Translators: the tiles are in your language. Any name that its lexicon has will do.
        message(
            "Any word in a dictionary or an encyclopedia counts, and so do names such as PARIS."
            " Slang, abbreviations and acronyms don't."
        ),
        message(
            "Before the next turn, any opponent may <b>dispute</b> a word. Look it up. If it is"
            " there, it stands, and the dispute costs nothing."
        ),
        message(
            "If it is not, the word falls: it scores nothing, the worm goes back, and the turn"
            " is over. The tiles stay as they are. A word that nobody disputes always stands."
        ),
    ),
    message("Winning"): (
        message(
            "Keep your score with one marker on each track: 137 is 100, 30 and 7. The first to"
            " <b>reach the target</b> wins, once that word stands."
        ),
        message(
            "If you all agree to stop, or nobody scores for ten rounds, the highest score wins."
        ),
    ),
    message("Our rulings"): (
        message(
            "The 2018 rulebook leaves gaps. The honeycomb, starting by the worm, scoring a word"
            " only once, riding worms and what a fallen word costs are how this edition fills"
            " them."
        ),
    ),
}


HIVE_TRACK = message(
    "Another way to play. Deal all 52 tiles face up in this shape, row by row, and start the worms"
    " beside it, inside or outside. There is no pile, so every turn begins with a swap and the"
    " hive keeps its shape. The first to the target wins. You need a table about 50 cm square."
)

LAP_RACE = message(
    "Start just past the line, with all but the first player one step further on, and race the way"
    " the arrows point. On your turn swap any two tiles, leaving the worms where they are, then"
    " spell a word, new or not, and move to its last letter, or else crawl one cell. The first worm"
    " back over the line wins."
)
RACE_TRACK = message(
    "This race is our own ruling. Deal the hive track, and cut out these pieces. Put a flag at each"
    " end of the line, and the arrows round the loop. You need no scoreboards: in a close finish,"
    " the numbers above say which worm is further on."
)

GENTLER: Sections = {
    message("For a gentler game"): (
        message("<b>By the letter:</b> a word may start anywhere, and may score again."),
        message("<b>Head start:</b> younger players begin with points."),
        message("<b>Referee:</b> check a word first, and try again if it doesn't count."),
    ),
}
KEENER: Sections = {
    message("For a keener game"): (
        message("<b>Finish the round,</b> so that all have as many turns. The highest score wins."),
        plural(
            "<b>A wrong dispute</b> costs {count} point.",
            "<b>A wrong dispute</b> costs {count} points.",
            variant_named().wrong_dispute_cost,
        ),
        message(
            "<b>Longer words:</b> agree on a shortest word, of up to five letters, and allow no"
            " names."
        ),
    ),
}
