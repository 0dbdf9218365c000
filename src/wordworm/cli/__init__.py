"""The `wordworm` command. Each subcommand reads its input, calls the package and prints."""
