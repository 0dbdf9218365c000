"""Which games are rated, and how their seats are placed."""

from enum import StrEnum

from wordworm.tables.state.table import Table

LOWEST_TARGET = 30
FEWEST_ROUNDS = 2


class Unrated(StrEnum):
    """Why a game leaves ratings alone."""

    ALONE = "alone"
    SHARED_SCREEN = "shared_screen"
    NO_PROFILE = "no_profile"
    HEAD_START = "head_start"
    HINTS = "hints"
    TAKE_BACK = "take_back"
    CHANGED_HANDS = "changed_hands"
    SHORT = "short"
    NO_SHOW = "no_show"
    OWN_SET = "own_set"
    CHILD_SAFE = "child_safe"
    REMOVED = "removed"


def why_unrated(table: Table) -> Unrated | None:
    """As things stand. Before the deal, open seats are taken to be filled by profiles."""
    people = [seat for seat in table.seats if not (seat.player and seat.player.computer)]
    profiles = [seat.profile for seat in people if seat.player]
    game, history = table.game, table.history
    # Against computers alone, a hint that is offered costs nothing until it is taken.
    hints_offered = len(people) > 1 and any(seat.hints for seat in people)
    cut_short = game and game.finished and game.round <= FEWEST_ROUNDS
    # Anyone can begin a rematch, or start a table days later, while the others are asleep.
    never_came = table.finished and table.absences.unseen
    reasons = {
        Unrated.ALONE: len(table.seats) == 1,
        Unrated.CHILD_SAFE: table.options.child_safe,
        Unrated.OWN_SET: table.opened.own_tiles or table.opened.rules.own_words,
        Unrated.REMOVED: table.void,
        Unrated.NO_PROFILE: not people or None in profiles,
        Unrated.SHARED_SCREEN: len(set(profiles)) < len(profiles),
        Unrated.HEAD_START: any(seat.head_start for seat in table.seats),
        Unrated.HINTS: hints_offered or history.hints,
        Unrated.TAKE_BACK: history.take_backs,
        Unrated.CHANGED_HANDS: table.changed_hands,
        Unrated.SHORT: cut_short or (game or table.opened).rules.target < LOWEST_TARGET,
        Unrated.NO_SHOW: never_came,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def places(table: Table) -> list[int]:
    """For each seat, how many did better. Nobody who left is placed above someone who stayed."""
    game, absent = table.started_game, table.absent
    resigned = [seat for seat, _turns in table.history.resigned]

    def merit(seat: int) -> tuple[int, int]:
        if seat in resigned:
            return 0, resigned.index(seat)
        return (1, 0) if seat in absent else (2, game.scores[seat])

    merits = [merit(seat) for seat in range(len(table.seats))]
    return [sum(other > own for other in merits) for own in merits]
