"""Tables with a chosen deal, written into a running server's database."""

from contextlib import closing
from dataclasses import replace
from random import Random

from tests.browser.helpers.chromium import DESKTOP
from wordworm.notation import standard_tiles
from wordworm.rules import Cell, HouseRules, Tile, events
from wordworm.rules.pieces.layouts import FIRST_PLACES
from wordworm.storage.log import Write
from wordworm.tables import Options, Plan, SeatPlan, Store, open_database, sqlite_url
from wordworm.tables.state.changes import Entry
from wordworm.tables.state.lobby import opening
from wordworm.tables.state.tokens import new_secret, table_id

# The usual deal, with both worms' cells in brackets:
#
#     O       S
#         L       T
#     E       L
#         H
#    [1]      ON
#         M
#            [2]
BOARD = ("L E O", "T L S", "ON M H")
WORMS = (Cell(-1, 1, 0), Cell(0, 2, 2))
PILE = ("A R D", "I N G")


def rig(screen, server, *seats, board=BOARD, hints=False, options=None, **rules):
    """Seat the screen at a table whose worms are placed. By default Ada and Bea play."""
    plan = Plan(
        seats=tuple(SeatPlan(name=name, hints=hints) for name in seats or ("Ada", "Bea")),
        rules=HouseRules(**rules),
        options=Options(**{"answer_seconds": None, **(options or {})}),
    )
    tiles = [Tile(*text.split()) for text in (*board, *PILE)]
    tiles += standard_tiles(plan.rules.language)[len(tiles) :]
    return deal(screen, server, plan, tiles, [WORMS[seat % 2] for seat in range(len(plan.seats))])


def deal(screen, server, plan, tiles, worms=()):
    """Seat the screen at a table whose tiles come in this order."""
    random = Random()
    (opened, dealt), host_token, tokens = opening(plan, tiles, None, random)
    board = tuple(zip(FIRST_PLACES[plan.rules.layout], tiles, strict=False))
    dealt = replace(dealt, board=board, shuffle=tuple(tiles[len(board) :]))
    placed = [events.Placed(seat, cell) for seat, cell in enumerate(worms)]
    entry = Entry(table_id(new_secret(random)), 1, "open", 0, (opened, dealt, *placed))
    with closing(Store(open_database(sqlite_url(server.folder / "wordworm.db")))) as store:
        store.append([Write(entry, finished=False, due_at=None)])
    screen.tokens = tokens
    screen.page.goto(f"{server.url}/t/{entry.table}#keys={','.join([host_token, *tokens])}")
    return screen.settled()


def apart(new_screen, server, *seats, device=DESKTOP, **settings):
    """A screen for each person, with only their own token."""
    dealer = new_screen()
    rig(dealer, server, *seats, **settings)
    link = dealer.page.url
    dealer.page.close()
    screens = [new_screen(device) for _ in dealer.tokens]
    for screen, token in zip(screens, dealer.tokens, strict=True):
        screen.page.goto(f"{link}#keys={token}")
        screen.settled()
    return screens
