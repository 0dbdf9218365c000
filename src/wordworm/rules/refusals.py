"""Why something is not allowed: a stable code for programs, a sentence for people."""


class Refusal(Exception):
    """An action or a setting that was turned back. Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def require(condition: object, code: str, message: str) -> None:
    if not condition:
        raise Refusal(code, message)
