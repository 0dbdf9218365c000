"""Checks and times the search and the computer levels: `python -m benchmarks.search --help`."""
