"""What a seat may do now."""

from collections.abc import Iterator
from itertools import combinations, product

from wordworm.rules.actions import (
    Accept,
    Action,
    Appeal,
    Crawl,
    Dispute,
    Draw,
    Keep,
    Lay,
    PlaceWorm,
    Resign,
    Stop,
    Swap,
    Vote,
    Withdraw,
)
from wordworm.rules.claims import Claim, Stage
from wordworm.rules.game import Game, Phase
from wordworm.rules.pieces.tiles import ROTATIONS


def legal_actions(game: Game, seat: int) -> Iterator[Action]:
    """Every single step open to the seat, but for spelling: the search finds words."""
    if game.finished or seat not in game.playing:
        return
    if game.claim:
        yield from _answers(game, game.claim, seat)
    else:
        if seat == game.turn:
            yield from _steps(game)
        if seat in game.people - game.stop_votes:
            yield Stop()
    if seat in game.people and game.stop_votes:
        yield Stop(agree=False)
    yield Resign()


def _steps(game: Game) -> Iterator[Action]:
    board = game.board
    match game.phase:
        case Phase.PLACE_WORM:
            yield from map(PlaceWorm, game.worm_places)
        case Phase.TILE_STEP:
            if game.pile:
                yield Draw()
            for pair, rotations in product(combinations(board, 2), product(ROTATIONS, ROTATIONS)):
                yield Swap(*pair, *rotations)
        case Phase.LAY:
            yield from (Lay(*choice) for choice in product(board.open_places, ROTATIONS))
        case Phase.WORD_STEP:
            yield from map(Crawl, board.filled_around(game.position.worm))


def _answers(game: Game, claim: Claim, seat: int) -> Iterator[Action]:
    asked = seat in claim.waiting
    if claim.stage == Stage.OPEN and asked:
        yield from (Accept(claim.number), Dispute(claim.number))
    if claim.stage == Stage.JUDGED and asked:
        if claim.objection is None:
            yield Keep(claim.number)
        elif seat in game.people:
            yield Appeal(claim.number)
    if claim.stage == Stage.APPEALED and asked:
        yield from (Vote(claim.number, agree=True), Vote(claim.number, agree=False))
    if claim.stage != Stage.OPEN and seat == claim.seat:
        yield Withdraw(claim.number)
