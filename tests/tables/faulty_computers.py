"""What may take the place of `choose`. Workers import this, so it imports little."""

import os
import time

from wordworm.players import choose
from wordworm.rules import actions


def raising(*_):
    raise ZeroDivisionError


def cheating(*_):
    return actions.Keep(99)


def dying(*_):
    os._exit(1)


def slow(*arguments):
    time.sleep(2)
    return choose(*arguments)
