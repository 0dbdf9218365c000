"""An alphabet as unlike English as the game allows: 31 letters, and none of them Latin."""

from wordworm.rules import Alphabet

CYRILLIC = Alphabet("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЬЭЮЯ", {"Ъ": "Ь"})  # noqa: RUF001
