"""What a hint says. Each step tells more of the word, and has whole sentences of its own."""

from wordworm.rules import Phase
from wordworm.rules.messages import Message, message, plural

Sentences = tuple[Message, ...]


def no_word(*, draw: bool) -> Sentences:
    advice = message("Draw a tile.") if draw else message("Crawl towards other letters.")
    return message("No everyday word is in reach."), advice


def no_word_forward() -> Sentences:
    return message("No everyday word takes you forward."), message("Crawl one step on.")


def steps_gained(steps: int) -> Sentences:
    return (
        plural("It takes you {count} step forward.", "It takes you {count} steps forward.", steps),
    )


def towards(word: str, step: int, phase: Phase, *, needs_tiles: bool, draw: bool) -> Sentences:
    """`needs_tiles` if only one tile step makes the word, and `draw` if a draw is as good a bet."""
    if phase == Phase.WORD_STEP:
        return (_spell(word)[step - 1],)
    if phase == Phase.LAY:
        return ((_lay_there if needs_tiles else _lay_anywhere)(word)[step - 1],)
    if needs_tiles:
        swap = _swap(word)[step - 1]
        return (swap, message("Drawing a tile may do even better.")) if draw else (swap,)
    return _already(word)[step - 1], (
        message("Draw a tile, or swap two tiles away from it and your worm.")
        if draw
        else message("Swap two tiles away from it and your worm.")
    )


def _spell(word: str) -> Sentences:
    return (
        plural(
            "You can spell a word of {count} letter.",
            "You can spell a word of {count} letters.",
            len(word),
        ),
        plural(
            "You can spell a word of {count} letter that starts with {letter}.",
            "You can spell a word of {count} letters that starts with {letter}.",
            len(word),
            letter=word[0],
        ),
        message("You can spell {word}.", word=word),
    )


def _already(word: str) -> Sentences:
    return (
        plural(
            "You can already spell a word of {count} letter.",
            "You can already spell a word of {count} letters.",
            len(word),
        ),
        plural(
            "You can already spell a word of {count} letter that starts with {letter}.",
            "You can already spell a word of {count} letters that starts with {letter}.",
            len(word),
            letter=word[0],
        ),
        message("You can already spell {word}.", word=word),
    )


def _lay_there(word: str) -> Sentences:
    return (
        plural(
            "Lay the tile there, turned to fit, to make a word of {count} letter.",
            "Lay the tile there, turned to fit, to make a word of {count} letters.",
            len(word),
        ),
        plural(
            "Lay the tile there, turned to fit, to make a word of {count} letter"
            " that starts with {letter}.",
            "Lay the tile there, turned to fit, to make a word of {count} letters"
            " that starts with {letter}.",
            len(word),
            letter=word[0],
        ),
        message("Lay the tile there, turned to fit, to make {word}.", word=word),
    )


def _lay_anywhere(word: str) -> Sentences:
    return (
        plural(
            "Wherever you lay the tile, you can spell a word of {count} letter.",
            "Wherever you lay the tile, you can spell a word of {count} letters.",
            len(word),
        ),
        plural(
            "Wherever you lay the tile, you can spell a word of {count} letter"
            " that starts with {letter}.",
            "Wherever you lay the tile, you can spell a word of {count} letters"
            " that starts with {letter}.",
            len(word),
            letter=word[0],
        ),
        message("Wherever you lay the tile, you can spell {word}.", word=word),
    )


def _swap(word: str) -> Sentences:
    return (
        plural(
            "Swap these two tiles, turned to fit, to make a word of {count} letter.",
            "Swap these two tiles, turned to fit, to make a word of {count} letters.",
            len(word),
        ),
        plural(
            "Swap these two tiles, turned to fit, to make a word of {count} letter"
            " that starts with {letter}.",
            "Swap these two tiles, turned to fit, to make a word of {count} letters"
            " that starts with {letter}.",
            len(word),
            letter=word[0],
        ),
        message("Swap these two tiles, turned to fit, to make {word}.", word=word),
    )
