"""One match, with an action for each player."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from tickade import checks
from tickade.options import Options
from tickade.single import Info, Observation, Single


class VersusEnv(Single):
    """Like Env, but observations, actions, rewards and scores have a row for each player that is not a bot.

    The match ends for everyone at once. The actions of a player who is out do nothing.
    """

    def __init__(self, game: str, **options: Unpack[Options]) -> None:
        super().__init__(game, options)
        self.agents = self._episodes.agents
        self.observation_space = self._episodes.observation_space(self.agents)
        self.action_space = spaces.MultiDiscrete([len(self.actions)] * self.agents)

    def reset(self, *, seed: int | None = None) -> tuple[Observation, Info]:
        return self._restart(None if seed is None else checks.seed_of(seed), np.random.default_rng())

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float32], bool, bool, Info]:
        if not self._playing:
            raise self._refusal()
        episodes = self._episodes
        episodes.step(actions, (self.agents,))
        observations, info = self._arrive()
        terminated, truncated = bool(episodes.terminated[0]), bool(episodes.truncated[0])
        return observations, episodes.rewards[0].copy(), terminated, truncated, info

    def render(self, player: int = 0) -> NDArray[np.uint8]:
        """What that player sees, in red, green and blue."""
        return self._episodes.picture(0, player)

    def _view(self) -> tuple[Observation, NDArray[Any]]:
        return self._episodes.observations[0].copy(), self._episodes.scores[0].copy()
