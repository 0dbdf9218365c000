"""Computer players, and games between them."""

from wordworm.players.choosing import choose
from wordworm.players.levels import LEVELS, Level
from wordworm.players.live_game import LiveGame
from wordworm.players.self_play import PlayedGame, Strategy, play_game
from wordworm.players.simulation import simulate
from wordworm.players.standings import Rate, Standing, Summary

__all__ = [
    "LEVELS",
    "Level",
    "LiveGame",
    "PlayedGame",
    "Rate",
    "Standing",
    "Strategy",
    "Summary",
    "choose",
    "play_game",
    "simulate",
]
