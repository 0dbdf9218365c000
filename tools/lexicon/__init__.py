"""Build the English lexicon from its sources: `python -m tools.lexicon --help`."""
