"""The host's report: who found which of this week's words, and with what help."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from wordworm.meets.hunts import HuntResult
from wordworm.meets.meet import Meet
from wordworm.meets.standings import by_name
from wordworm.storage.results.progress import Progress


@dataclass(frozen=True, slots=True)
class InGames:
    """`help` is the least of any of the times."""

    times: int
    help: int


@dataclass(frozen=True, slots=True)
class WordReport:
    """`hunt` is null if it was never tried, and `game` if the word was never played."""

    word: str
    hunt: HuntResult | None
    game: InGames | None


@dataclass(frozen=True, slots=True)
class EntrantReport:
    id: str
    name: str
    words: tuple[WordReport, ...]


@dataclass(frozen=True, slots=True)
class Report:
    words: tuple[str, ...]
    entrants: tuple[EntrantReport, ...]


def report_of(
    meet: Meet, live: Mapping[str, Progress], hunts: Mapping[str, Mapping[str, HuntResult]]
) -> Report:
    """`live` has the latest of the games in play."""
    helps = defaultdict[tuple[str, str], list[int]](list)
    for table in meet.tables:
        if table.week == meet.week and (progress := live.get(table.id, table.progress)):
            for entrant, seat in zip(table.entrants, progress.seats, strict=True):
                for find in seat.finds:
                    helps[entrant, find.word].append(find.help)
    in_games = {who: InGames(len(steps), min(steps)) for who, steps in helps.items()}
    words = meet.settings.rules.own_words

    def words_of(entrant: str) -> tuple[WordReport, ...]:
        tried = hunts[entrant]
        return tuple(WordReport(w, tried.get(w), in_games.get((entrant, w))) for w in words)

    people = (EntrantReport(one.id, one.name, words_of(one.id)) for one in by_name(meet))
    return Report(words, tuple(people))
