"""Tickade's games as fast, deterministic environments. Importing it registers them with Gymnasium."""

import gymnasium

from tickade._native import FINGERPRINT, YOU
from tickade.board import Board, BoardError, Receipt
from tickade.catalogue import Button, Game, Setting, game, games, overlaps, versions
from tickade.env import Env
from tickade.options import Options
from tickade.replay import Replay, load_replay
from tickade.vector import VectorEnv
from tickade.versus import VersusEnv

__all__ = [
    "FINGERPRINT",
    "YOU",
    "Board",
    "BoardError",
    "Button",
    "Env",
    "Game",
    "Options",
    "Receipt",
    "Replay",
    "Setting",
    "VectorEnv",
    "VersusEnv",
    "game",
    "games",
    "load_replay",
    "overlaps",
    "versions",
]


def _register() -> None:
    for first in games():
        for solo in (version for version in versions(first.id) if version.solo):
            gymnasium.register(
                f"tickade/{solo.id}-v{solo.rules}",
                entry_point="tickade.env:Env",
                vector_entry_point="tickade.vector:VectorEnv",
                kwargs={"game": solo.id, "rules": solo.rules},
            )


_register()
