"""The languages that a game may be played and shown in. Each is a folder of data beside this."""

from wordworm.languages.language import Language, language_named, languages

__all__ = ["Language", "language_named", "languages"]
