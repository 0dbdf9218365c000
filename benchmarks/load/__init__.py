"""One server process under thousands of players, on loopback."""
