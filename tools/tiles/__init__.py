"""Tune the standard tile set by simulated play: `python -m tools.tiles --help`."""
