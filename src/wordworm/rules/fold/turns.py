"""The rules of a turn: placing the worm, the tile step and the word step."""

from dataclasses import replace
from typing import assert_never

from wordworm.rules.actions import Swap
from wordworm.rules.claims import Claim, Stage
from wordworm.rules.events import Claimed, Crawled, Drew, Laid, Placed, Swapped, TurnEvent
from wordworm.rules.fold.paths import check_claim
from wordworm.rules.game import Game, Phase
from wordworm.rules.pieces.geometry import Cell
from wordworm.rules.pieces.tiles import ROTATIONS
from wordworm.rules.refusals import Refusal, require

_WHAT_IS_DUE = {
    Phase.PLACE_WORM: "Place your worm first.",
    Phase.TILE_STEP: "Add a tile or swap two first.",
    Phase.LAY: "The tile that you drew must be laid first.",
    Phase.WORD_STEP: "The tile step is done: spell a word or crawl.",
    Phase.CLAIM: "The claim must be settled first.",
}


def after_turn_event(game: Game, event: TurnEvent) -> Game:
    match event:
        case Placed():
            return _place_worm(game, event)
        case Drew():
            check_draw(game, event.seat)
            pile = game.pile.without(event.tile)
            return replace(game.turn_begun(), pile=pile, drawn=event.tile, phase=Phase.LAY)
        case Laid():
            return _lay(game, event)
        case Swapped():
            return _swap(game, event)
        case Crawled():
            return _crawl(game, event)
        case Claimed():
            return _claim(game, event)
        case _:
            assert_never(event)


def check_draw(game: Game, seat: int) -> None:
    _check_turn(game, seat, Phase.TILE_STEP)
    require(game.pile, "empty_pile", "There are no tiles to draw: swap two instead.")


def _check_turn(game: Game, seat: int, *phases: Phase) -> None:
    require(
        seat == game.turn,
        "not_your_turn",
        "It is {name}'s turn.",
        name=game.players[game.turn].name,
    )
    require(game.phase in phases, "wrong_phase", _WHAT_IS_DUE[game.phase])


def _check_rotations(*rotations: int) -> None:
    require(set(rotations) <= set(ROTATIONS), "bad_rotation", "A rotation is 0, 1 or 2.")


def _place_worm(game: Game, event: Placed) -> Game:
    require(game.round == 0, "wrong_phase", "The worms are already on the board.")
    _check_turn(game, event.seat, Phase.PLACE_WORM)
    game.variant.check_worm_place(game, event.cell)
    return _with_worm(game, event.cell).next_turn()


def _lay(game: Game, event: Laid) -> Game:
    _check_turn(game, event.seat, Phase.TILE_STEP, Phase.LAY)
    if game.drawn is None:
        raise Refusal("wrong_phase", "Draw a tile before you lay one.")
    _check_rotations(event.rotation)
    require(
        event.place not in game.board,
        "bad_place",
        "A tile already lies at {place}.",
        place=event.place,
    )
    require(
        any(place in game.board for place in event.place.neighbours),
        "bad_place",
        "A tile at {place} would not touch the board.",
        place=event.place,
    )
    position = game.position.with_tile(event.place, game.drawn.rotated(event.rotation))
    return replace(game, position=position, drawn=None, phase=Phase.WORD_STEP)


def _swap(game: Game, event: Swapped) -> Game:
    _check_turn(game, event.seat, Phase.TILE_STEP)
    _check_rotations(event.first_rotation, event.second_rotation)
    for place in (event.first, event.second):
        require(place in game.board, "bad_place", "There is no tile at {place}.", place=place)
    require(
        event.first != event.second,
        "bad_place",
        "A swap needs two tiles: one can't be turned in place.",
    )
    swap = Swap(event.first, event.second, event.first_rotation, event.second_rotation)
    return replace(game.turn_begun(), position=game.position.swapped(swap), phase=Phase.WORD_STEP)


def _crawl(game: Game, event: Crawled) -> Game:
    _check_turn(game, event.seat, Phase.WORD_STEP)
    require(
        event.cell in game.board.filled_around(game.position.worm),
        "bad_cell",
        "A worm crawls to a letter that touches its cell.",
    )
    points = game.variant.crawl_points(game.position.worm, event.cell)
    return _with_worm(game, event.cell).turn_scored(points)


def _claim(game: Game, event: Claimed) -> Game:
    _check_turn(game, event.seat, Phase.WORD_STEP)
    check_claim(game.position, game.rules, event.word, event.path)
    if not game.refereed:
        require(not event.objection, "no_referee", "This game has no referee to refuse a word.")
        stage, waiting = Stage.OPEN, frozenset(game.playing) - {event.seat}
    elif event.objection:
        stage, waiting = Stage.JUDGED, frozenset({event.seat})
    else:
        stage, waiting = Stage.STANDING, frozenset()
    claim = Claim(
        number=game.claims_made + 1,
        seat=event.seat,
        word=event.word,
        path=event.path,
        origin=game.position.worm,
        stage=stage,
        waiting=waiting,
        objection=event.objection,
    )
    moved = _with_worm(game, event.path[-1])
    return replace(moved, phase=Phase.CLAIM, claim=claim, claims_made=claim.number)


def _with_worm(game: Game, cell: Cell) -> Game:
    return replace(game, position=game.position.with_worm(game.turn, cell))
