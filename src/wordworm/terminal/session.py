"""A game at the terminal: tell what has happened, ask whoever is wanted, and do as they say."""

import time
from contextlib import suppress
from dataclasses import replace

from wordworm.rules import Cell, Game, Objection, Phase, Refusal, Stage, actions, after, events
from wordworm.rules.fold.courtesies import HINT_STEPS
from wordworm.tables.state import requests
from wordworm.tables.state.lost_seats.records import Ask
from wordworm.tables.state.table import Table
from wordworm.terminal import racing
from wordworm.terminal.commands import (
    AppealRefused,
    Aside,
    Command,
    Preview,
    read_command,
    read_yes_or_no,
)
from wordworm.terminal.narration import lost_seat, point_out, question, tell, wish
from wordworm.terminal.screen import Screen
from wordworm.terminal.seats import Seats

_POLL_SECONDS = 0.05


class Session:
    def __init__(self, seats: Seats, screen: Screen) -> None:
        self._seats = seats
        self._screen = screen
        self._table = seats.latest()
        self._path: tuple[Cell, ...] = ()
        """Of the word just claimed."""
        self._refused: actions.Spell | actions.Turn | None = None
        """What the referee has just turned back, which may be appealed."""
        self._hints = 0
        """The steps given of the present hint. A drawn tile starts a new one."""
        self._shown: object = None
        self._asked: object = None

    @property
    def table(self) -> Table:
        return self._table

    @property
    def _game(self) -> Game:
        return self._table.started_game

    def play(self) -> None:
        """Until the game ends. Quitting raises EOFError, as the end of the input does."""
        opening = f"Word Worm, to {self._game.rules.target} points. Type help at any time."
        self._screen.say(racing.opening(self._game) if racing.is_race(self._game) else opening)
        for seat, token in self._seats.given_away().items():
            if self._agrees(seat, "Someone was given your seat, but you may take it back."):
                self._seats.retake(token)
                self._catch_up()
        while not self._game.finished:
            try:
                self._move_on()
            except Refusal as refusal:
                self._screen.say(refusal.message, "red")
            self._catch_up()
        self._screen.show_game(self._game, self._path)
        self._screen.show_words(self._game)

    def _catch_up(self) -> None:
        latest, game = self._seats.latest(), self._game
        if latest.version == self._table.version:
            return
        for event in self._seats.events(self._table.version, latest.version):
            before, game = game, after(game, event)
            if isinstance(event, events.TurnEvent | events.TookBack):
                self._path = event.path if isinstance(event, events.Claimed) else ()
                self._refused = None
            if isinstance(event, events.Drew | events.Claimed | events.Crawled | events.TookBack):
                self._hints = 0
            if sentence := tell(event, before, game):
                loud = isinstance(event, events.Stood | events.Ended)
                self._screen.say(sentence, "bold" if loud else "")
        self._table = latest

    def _move_on(self) -> None:
        game, proposal = self._game, self._table.proposal
        here = self._seats.held & game.people
        if away := self._seats.held.intersection(game.playing) - here:
            self._act(min(away), requests.Reclaim())
        elif self._table.absences.aside and here:
            if not self._agrees(min(here), "The game is set aside, but you may play on."):
                raise EOFError
            self._act(min(here), requests.Resume())
        elif proposal and (asked := here - proposal.agreed):
            agree = self._agrees(min(asked), wish(proposal.courtesy, self._table))
            self._act(min(asked), requests.Respond(agree, proposal.number))
        elif unanswered := self._unanswered_ask(here):
            seat, ask = unanswered
            agree = self._agrees(seat, lost_seat(ask, game))
            self._act(seat, requests.GiveSeat(ask.asker.id, agree))
        elif game.stop_votes and not game.claim and (asked := here - game.stop_votes):
            agree = self._agrees(min(asked), "The game may stop here.")
            self._act(min(asked), actions.Stop(agree, self._table.stop_offer))
        elif asked := here & game.waiting_for:
            self._take_turn(min(asked))
        else:
            if game.waiting_for & game.people and self._is_news("waiting"):
                names = (game.players[seat].name for seat in sorted(game.waiting_for))
                self._screen.say(f"Waiting for {' and '.join(names)}.", "dim")
            time.sleep(_POLL_SECONDS)

    def _unanswered_ask(self, here: frozenset[int]) -> tuple[int, Ask] | None:
        """One for a seat that is held here needs no answer: being here keeps it."""
        for ask in self._table.lost_seats.asks:
            if here - ask.agreed and ask.seat not in here and not ask.is_granted(self._game):
                return min(here - ask.agreed), ask
        return None

    def _take_turn(self, seat: int) -> None:
        game = self._game
        if game.claim and game.claim.stage == Stage.JUDGED and not game.claim.objection:
            self._act(seat, actions.Keep(game.claim.number))  # Nobody withdraws a word that counts.
            return
        # A word is disputed for its spelling, so the board waits until someone has to move.
        if not game.claim and self._shown != (game.position, game.phase):
            self._show_game()
        if self._is_news(seat):
            self._screen.say(question(game), "cyan")
        self._obey(seat, read_command(game, self._screen.ask(game.players[seat].name)))

    def _obey(self, seat: int, command: Command) -> None:
        match command:
            case Aside.QUIT:
                raise EOFError
            case Aside.HELP:
                self._screen.show_help()
            case Aside.BOARD:
                self._show_game()
            case Aside.WORDS:
                self._screen.show_words(self._game)
            case Aside.HINT:
                self._give_hint(seat)
            case Preview(position):
                self._screen.show_board(position, Phase.WORD_STEP, (), racing.finish_of(self._game))
                self._screen.say("That is how it would look. Nothing has moved.", "dim")
            case AppealRefused(book):
                self._appeal(seat, book)
            case actions.Resign():
                if self._agrees(seat, "Resigning can't be undone."):
                    self._act(seat, command)
            case _:
                self._act(seat, command)

    def _act(self, seat: int, request: requests.Request) -> None:
        try:
            self._seats.act(seat, request, self._table.version)
        except Refusal as refusal:
            objected = refusal.code in list(Objection)
            if objected and isinstance(request, actions.Spell | actions.Turn):
                self._refused = request
                raise Refusal(
                    refusal.code, "{refusal} Try another word, or appeal.", refusal=refusal
                ) from None
            raise

    def _appeal(self, seat: int, book: str) -> None:
        match self._refused:
            case actions.Spell() as spell:
                self._act(seat, replace(spell, appeal=book))
            case actions.Turn(tile_step, actions.Spell() as spell):
                self._act(seat, actions.Turn(tile_step, replace(spell, appeal=book)))
            case _:
                raise Refusal("no_appeal", "No word has just been refused.")

    def _give_hint(self, seat: int) -> None:
        hint = self._seats.hint(seat, min(self._hints + 1, HINT_STEPS))
        self._hints = hint.step
        self._screen.say(hint.message, "green")
        if pointer := point_out(hint, self._game.board):
            self._screen.say(pointer, "green")

    def _agrees(self, seat: int, matter: str) -> bool:
        self._screen.say(f"{matter} Go ahead? Type yes or no.", "cyan")
        line = self._screen.ask(self._game.players[seat].name)
        with suppress(Refusal):
            if read_command(self._game, line) == Aside.QUIT:
                raise EOFError
        return read_yes_or_no(line)

    def _show_game(self) -> None:
        self._shown = self._game.position, self._game.phase
        self._screen.show_game(self._game, self._path)

    def _is_news(self, asked: object) -> bool:
        """Whether this has yet to be asked at this point of the game."""
        now = asked, self._table.wait, self._game.phase
        news, self._asked = now != self._asked, now
        return news
