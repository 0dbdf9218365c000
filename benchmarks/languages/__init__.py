"""The lexicons, tiles and computer levels of every language that has a sample here."""
