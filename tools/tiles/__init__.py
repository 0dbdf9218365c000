"""Tune a language's tile set by simulated play: `python -m tools.tiles --help`."""
