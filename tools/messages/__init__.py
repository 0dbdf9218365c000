"""Gathers the sentences in the source into each language's catalogue."""
