"""Many games at once, stepped in native threads without the GIL."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tickade import checks
from tickade.episodes import Episodes
from tickade.options import Options

Array = NDArray[Any]


class VectorEnv(gymnasium.vector.VectorEnv[Array, ArrayLike, Array]):
    """Environment i plays as an Env seeded with `seed + i`, at any `num_envs` and `threads`.

    Every step overwrites the arrays that the last one returned, unless `copy` is set. The step that ends an
    episode gives its last observation; the next ignores its action and starts another. With several agents
    in a game, observations, actions, rewards and scores have a second axis for them.
    """

    metadata = {"render_modes": ["rgb_array"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        threads: int = 1,
        copy: bool = False,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._episodes = episodes = Episodes(game, num_envs, threads, options)
        self.copy = checks.instance("copy", copy, bool)
        self.game = episodes.game
        self.actions = episodes.actions
        """The buttons that each action holds down."""
        self.num_envs = episodes.count
        self.render_mode = checks.one_of("render_mode", render_mode, [None, "rgb_array"])
        self.metadata = {**self.metadata, "render_fps": self.game.hz / options.get("frame_skip", 1)}

        agents = (episodes.agents,) if episodes.agents > 1 else ()
        self._action_shape = (self.num_envs, *agents)
        self.single_observation_space = episodes.observation_space(*agents)
        self.single_action_space = (
            gymnasium.spaces.MultiDiscrete([len(self.actions)] * episodes.agents)
            if agents
            else gymnasium.spaces.Discrete(len(self.actions))
        )
        self.observation_space = episodes.observation_space(*self._action_shape)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._take_views()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._take_views()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """`options={"reset_mask": flags}` resets only some."""
        episodes = self._episodes
        chosen = self._chosen_by(options or {})
        seeds = self._seeds_from(seed)
        for index in chosen:
            first_unseeded = seeds[index] is None and not episodes.begun
            episodes.batch.restart(
                index, int(self.np_random.integers(checks.SEEDS)) if first_unseeded else seeds[index]
            )
        episodes.begun = True
        observations, *_, info = self._results()
        return observations, info

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        self._episodes.step(actions, self._action_shape)
        return self._results()

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        return tuple(map(self._episodes.picture, range(self.num_envs))) if self.render_mode else None

    def clone_state(self, index: int) -> bytes:
        """Of one environment. Any environment with the same game and setup can restore it."""
        return self._episodes.batch.save(self._episodes.index_of(index))

    def restore_state(self, index: int, state: bytes) -> tuple[Array, dict[str, Any]]:
        """Changes one environment, and gives the observations of all."""
        self._episodes.restore(self._episodes.index_of(index), state)
        observations, *_, info = self._results()
        return observations, info

    def save_replay(self, index: int, path: str | PathLike[str]) -> None:
        """Needs `record=True`. An episode that has just ended can be saved until the next step."""
        self._episodes.save_replay(index, path)

    def bot_action(self, index: int, player: int = 0) -> int:
        """The action nearest to what the game's own bot would press on the next tick."""
        return self._episodes.bot_action(index, player)

    def palette(self, index: int = 0) -> NDArray[np.uint8]:
        """Red, green and blue for each index in that environment's present picture."""
        return self._episodes.palette(index)

    def _take_views(self) -> None:
        episodes = self._episodes
        agents = slice(None) if episodes.agents > 1 else 0
        everyone = np.ones(self.num_envs, bool)
        self._arrays = (
            episodes.observations[:, agents],
            episodes.rewards[:, agents],
            episodes.terminated,
            episodes.truncated,
        )
        self._info = {"score": episodes.scores[:, agents], "ticks": episodes.ticks}
        self._info |= {f"_{key}": everyone for key in self._info}

    def _results(self) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        if not self.copy:
            return (*self._arrays, self._info.copy())
        observations, rewards, terminated, truncated = (array.copy() for array in self._arrays)
        return observations, rewards, terminated, truncated, {k: v.copy() for k, v in self._info.items()}

    def _chosen_by(self, options: dict[str, Any]) -> list[int]:
        for key in options:
            checks.one_of("an option of reset", key, ["reset_mask"])
        mask = np.asarray(options.get("reset_mask", self._info["_ticks"]))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {mask.shape} of {mask.dtype}")
        if not self._episodes.begun and not mask.all():
            raise ValueError("the first reset must be of every environment")
        return [int(index) for index in np.flatnonzero(mask)]

    def _seeds_from(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, Sequence) or np.ndim(seed) == 1:
            seeds = [None if each is None else checks.seed_of(each) for each in np.asarray(seed, object).flat]
            if len(seeds) != self.num_envs:
                raise ValueError(f"there are {self.num_envs} environments, but {len(seeds)} seeds")
            return seeds
        first = checks.seed_of(seed)
        super().reset(seed=first)
        return [(first + index) % checks.SEEDS for index in range(self.num_envs)]
