"""What a table asks of a person's action, beyond the rules of the game."""

from dataclasses import replace

from wordworm.rules import Action, Judge, Played, actions, events
from wordworm.rules.messages import plural
from wordworm.rules.refusals import require
from wordworm.tables.state.consent.stand_ins import check_nobody_absent, without_offers
from wordworm.tables.state.table import Table

APPEALS_A_TURN = 3


def acting(table: Table, seat: int, action: Action, judge: Judge, now: float) -> Played:
    played = table.play(seat, action, judge)
    if isinstance(action, actions.Stop):
        require(
            action.offer in (None, table.stop_offer),
            "no_offer",
            "The offer to stop has changed since you saw it, so your answer was not counted.",
        )
        if action.agree:
            check_nobody_absent(table)
    elif events.Appealed in map(type, played.events):
        check_nobody_absent(table)
        require(
            table.timer.appeals < APPEALS_A_TURN,
            "asked_too_often",
            plural(
                "A turn has {count} appeal at most: play another word, or crawl.",
                "A turn has {count} appeals at most: play another word, or crawl.",
                APPEALS_A_TURN,
            ),
        )
    elif isinstance(action, actions.Withdraw) and table.started_game.refereed:
        seconds, timer = table.options.turn_seconds, table.timer
        require(
            seconds is None or timer.turn_spent + timer.spent(now) < seconds,
            "out_of_time",
            "Withdrawing now would leave your turn no time: wait for the vote.",
        )
    if table.started_game.stop_votes - {seat} and _turns_offers_down(table, played):
        game, cleared = without_offers(table.started_game, seat)
        played = replace(table, game=game).play(seat, action, judge)
        return Played(played.game, (*cleared, *played.events))
    return played


def _turns_offers_down(table: Table, played: Played) -> bool:
    """Nobody may score and then accept, or by resigning stop the game for someone absent."""
    kinds = set(map(type, played.events))
    return events.Claimed in kinds or (events.Resigned in kinds and bool(table.absent))
