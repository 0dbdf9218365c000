"""The game in a terminal, at the same tables as in the browser."""
