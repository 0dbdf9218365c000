"""The ways in which a letter that is no plain key reaches a page."""

import unicodedata


class Keyboard:
    """Each method types text wherever the focus is, by the events that the real thing sends."""

    def __init__(self, page):
        self._keys = page.keyboard
        self._send = page.context.new_cdp_session(page).send

    def own_keys(self, text):
        """Every letter has a key, as on the language's own keyboard."""
        for letter in text:
            self.key(letter, letter)

    def plain_keys(self, word):
        """No accents at all. The up arrow makes N into Ñ."""
        for letter in word.lower():
            plain, *marks = unicodedata.normalize("NFD", letter)
            self._keys.press(plain)
            if marks:
                self._keys.press("ArrowUp")

    def dead_keys(self, text):
        """The accent first, which waits in the field for its letter, as on a Mac."""
        for letter in text:
            _, *marks = unicodedata.normalize("NFD", letter)
            if marks:
                self.key("Dead")
                self.compose(unicodedata.normalize("NFD", f" {marks[0]}"))
                self.commit(letter)
            else:
                self.key(letter, letter)

    def input_method(self, text):
        """The whole word is composed, with each accent after its letter, and then committed."""
        parts = unicodedata.normalize("NFD", text)
        self.key("Process")
        for length in range(1, len(parts) + 1):
            self.compose(parts[:length])
        self.commit(text)

    def key(self, key, text="", modifiers=0):
        pressed = {"key": key, "modifiers": modifiers}
        self._send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **pressed})
        self._send("Input.dispatchKeyEvent", {"type": "keyUp", **pressed})

    def compose(self, text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        self._send("Input.imeSetComposition", {"text": text, **caret})

    def commit(self, text):
        self._send("Input.insertText", {"text": text})
