"""Word Worm: a word game on a honeycomb of letter tiles."""
