"""The languages that a game may be played and shown in. Each is a folder of data beside this."""

from wordworm.languages.language import BadLanguage, Language, language_named, languages

__all__ = ["BadLanguage", "Language", "language_named", "languages"]
