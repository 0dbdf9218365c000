"""Ways to reach a state of the game without clicking all the way there."""

import json
import uuid

from playwright.sync_api import expect

from wordworm import Lexicon
from wordworm.players import choose
from wordworm.rules import Phase, actions
from wordworm.tables.codec import to_json


def act(screen, seat, action):
    """Act through the API, with a token or a profile that the screen holds."""
    view = screen.view()
    held = screen.page.evaluate("JSON.parse(localStorage['wordworm.tokens'] ?? '{}')")
    holder = f"{view['seats'][seat]['id']}."
    own = (token for token in held.get(view["id"], ()) if token.startswith(holder))
    token = next(own, f"{holder}profile")
    body = {
        "id": uuid.uuid4().hex,
        "version": view["version"],
        "action": json.loads(to_json(action)),
    }
    answer = screen.page.request.post(
        f"{screen.api}/actions", data=body, headers={"Authorization": f"Bearer {token}"}
    )
    assert answer.ok, answer.text()


def join(screen, link, name):
    screen.page.goto(link)
    screen.page.get_by_label("Your name").fill(name)
    screen.button("Take a seat").click()
    expect(screen.page.locator("#hosting")).to_contain_text("You're in.")


def fast_forward(screen, until):
    """Play every seat at a table of people, always drawing while there is a pile."""
    game = screen.settled()
    url = screen.page.url
    screen.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    while not until(game):
        seat = min(game.waiting_for)
        act(screen, seat, _action(game, seat))
        game = screen.game()
    screen.page.goto(url)
    return screen.settled()


def all_tiles_down(game):
    return len(game.board) == 52 and game.phase == Phase.TILE_STEP


def _action(game, seat):
    if game.phase == Phase.TILE_STEP and game.pile:
        return actions.Draw()
    return choose(game, seat, "skilled", Lexicon.builtin(game.rules.language), game.round)


def nonsense_at(game):
    """A claim that needs no tile step, and that the lexicon does not know."""
    paths = [(cell,) for cell in game.position.starts(game.rules)]
    for path in paths:
        word = "".join(map(game.board.fragment, path))
        if len(word) > 3 and Lexicon.builtin(game.rules.language).entry(word) is None:
            return actions.Spell(word, path)
        paths += [(*path, cell) for cell in game.board.filled_around(path[-1]) if cell not in path]
    raise AssertionError("every path is a word")
