"""`python -m wordworm` is the `wordworm` command."""

from wordworm.cli.app import main

if __name__ == "__main__":
    main()
