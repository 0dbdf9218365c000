"""Why something is not allowed: a stable code for programs, a sentence for people."""

from wordworm.rules.messages import Message


class Refusal(Exception):
    """An action or a setting that was turned back. Nothing has changed.

    The sentence is given as a template and its parameters, so that it can be listed and
    translated, and so that what a user typed is never read as a template. One with a plural is
    given as a `Message`. `message` is always English, and `sentence` is what to translate.
    """

    def __init__(self, code: str, message: str | Message, **parameters: object) -> None:
        self.code = code
        self.sentence = Message(message, parameters) if isinstance(message, str) else message
        self.template = self.sentence.english
        self.parameters = self.sentence.parameters
        self.message = str(self.sentence)
        super().__init__(code, self.message)

    def __str__(self) -> str:
        return self.message


def require(condition: object, code: str, message: str | Message, **parameters: object) -> None:
    if not condition:
        raise Refusal(code, message, **parameters)
