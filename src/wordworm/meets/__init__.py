"""Meets: a class or a club that plays together, with its rounds, standings and week's words.

`Meets` is the way in, and knows nothing of HTTP. A `Meet` is a value, which `entering` and `rounds`
change and the `store` saves. The `conductor` then brings its tables into line with it.
"""

from typing import TYPE_CHECKING

from wordworm.lazy import on_first_use

__all__ = ["Meets"]

if TYPE_CHECKING:
    from wordworm.meets.service import Meets
else:  # A worker process that pairs a round needs no database.
    __getattr__, __dir__ = on_first_use(__name__, "wordworm.meets.service")
