"""Build any language's lexicon from its recipe: `python -m tools.lexicon.other --help`."""
