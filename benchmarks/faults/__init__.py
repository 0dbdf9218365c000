"""Kill servers during live games, and check that no action is lost or doubled."""
