"""The names that a table makes up. All share them, so they are stored and sent in English."""

import re
from collections.abc import Callable

from wordworm.rules.messages import marked

COMPUTERS = {
    # Translators: These six are players' names, and a number may follow.
    "beginner": marked("Beginner computer"),
    "casual": marked("Casual computer"),
    "skilled": marked("Skilled computer"),
    "strong": marked("Strong computer"),
    "expert": marked("Expert computer"),
    "champion": marked("Champion computer"),
}
# Translators: The name of someone whose profile was erased. A number follows it.
FORMER_PLAYER = marked("Former player")
# Translators: In place of what that person said in the chat.
ERASED_REMARK = marked("(erased)")

STOCK_NAMES = (*COMPUTERS.values(), FORMER_PLAYER, ERASED_REMARK)


def shown(name: str, say: Callable[[str], str]) -> str:
    """A stock name, such as `Casual computer 2`, for one reader. Any other stays as it is."""
    stock = re.sub(r" \d+$", "", name)
    return say(stock) + name.removeprefix(stock) if stock in STOCK_NAMES else name
