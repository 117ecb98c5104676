"""Replay files, as data to learn from."""

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tickade import _native, checks
from tickade.options import Options


@dataclass(frozen=True, eq=False)
class Replay:
    game: str
    rules: int
    seed: int
    param: int
    scores: tuple[int, ...]
    outcome: str
    map_text: str = field(repr=False)
    masks: NDArray[np.uint8] = field(repr=False)
    """A row for each tick, with each player's buttons."""

    @property
    def options(self) -> Options:
        """For an environment that, reset with `seed`, takes the rows of `masks` as its actions."""
        return {
            "rules": self.rules,
            "param": self.param,
            "players": len(self.scores),
            "map_text": self.map_text,
            "actions": range(32),
        }


def load_replay(path: str | PathLike[str]) -> Replay:
    """Plays the file through, and raises ValueError unless it gives the result that it states."""
    return Replay(**_native.read_replay(Path(path).read_bytes(), checks.text("path", str(path))))
