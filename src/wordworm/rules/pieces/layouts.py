"""The places that are filled before the first turn."""

from wordworm.rules.house_rules import Layout
from wordworm.rules.pieces.geometry import Place
from wordworm.rules.pieces.track import HIVE

_THREE = (Place(0, 0), Place(1, 0), Place(0, 1))
_RING = sorted({other for place in _THREE for other in place.neighbours} - {*_THREE})

FIRST_PLACES = {
    Layout.OPEN: _THREE,
    Layout.WIDE: (*_THREE, *_RING),
    Layout.HIVE: HIVE,
}
