"""Learns snake from nothing by Q-learning on the tile grid, and draws its learning curve.

The agent sees which of the eight cells around its head are taken, and which way the fruit lies.
"""

import argparse
import itertools
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import tickade
from tickade import Button

Array = NDArray[Any]

FRUIT = 28  # red, in the palette
NEARBY = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
SITUATIONS = 2 ** len(NEARBY) * 9
ARROWS = [Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT]
WAIT = len(ARROWS)
# At its fastest the snake moves every third tick, so no move falls between two steps.
OPTIONS: tickade.Options = {"observation": "grid", "frame_skip": 3, "actions": [*ARROWS, Button.NONE]}

GAMES = 256
DISCOUNT = 0.9
CURVE_POINTS = 20
EXAM_SEED = 1_000_000


def look(grids: Array) -> tuple[Array, Array]:
    """Where each head is, and the number of its situation."""
    width = grids.shape[2]
    cells = grids.reshape(len(grids), -1)
    heads = (cells == tickade.YOU).argmax(axis=1)
    fruits = (cells == FRUIT).argmax(axis=1)
    near = np.take_along_axis(cells, heads[:, None] + [y * width + x for x, y in NEARBY], axis=1)
    taken = np.packbits((near != 0) & (near != FRUIT)).astype(np.int64)
    across = np.sign(fruits % width - heads % width) + 1
    down = np.sign(fruits // width - heads // width) + 1
    return heads, taken * 9 + across * 3 + down


def train(worth: Array, steps: int, seed: int) -> Iterator[int]:
    """Improves `worth`, the value of each arrow in each situation. Pauses at times to say the steps taken."""
    chance = np.random.default_rng(seed)
    envs = tickade.VectorEnv("snake", GAMES, **OPTIONS)
    heads, situations = look(envs.reset(seed=seed)[0])
    arrows = np.zeros(GAMES, np.int64)
    deciding = np.ones(GAMES, bool)
    rounds = max(1, steps // GAMES // CURVE_POINTS) * CURVE_POINTS
    for done in range(1, rounds + 1):
        left = 1 - done / rounds
        exploring = chance.random(GAMES) < 0.1 * left**2
        choices = np.where(
            exploring, chance.integers(len(ARROWS), size=GAMES), worth[situations].argmax(axis=1)
        )
        arrows = np.where(deciding, choices, arrows)
        grids, points, dead, _, info = envs.step(np.where(deciding, arrows, WAIT))

        # An arrow is judged once the snake has moved, which may be a few steps later.
        new_heads, new_situations = look(grids)
        reborn = info["ticks"] == 0
        judged = ((new_heads != heads) | dead) & ~reborn
        target = np.where(dead, -5, (points > 0) + DISCOUNT * worth[new_situations].max(axis=1))
        tried = situations[judged], arrows[judged]
        worth[tried] += (0.005 + 0.1 * left) * (target[judged] - worth[tried])

        deciding = judged | reborn
        heads, situations = new_heads, np.where(deciding, new_situations, situations)
        if done % (rounds // CURVE_POINTS) == 0:
            yield done * GAMES


def examine(worth: Array, games: int = 100) -> Array:
    """The scores of its best play, on seeds that it has not trained on."""
    envs = tickade.VectorEnv("snake", games, **OPTIONS)
    grids, _ = envs.reset(seed=EXAM_SEED)
    scores = np.zeros(games)
    playing = np.ones(games, bool)
    while playing.any():
        grids, points, dead, cut_short, _ = envs.step(worth[look(grids)[1]].argmax(axis=1))
        scores += points * playing
        playing &= ~(dead | cut_short)
    return scores


def record(worth: Array, seed: int, path: Path) -> None:
    env = tickade.Env("snake", **OPTIONS)
    grid, _ = env.reset(seed=seed)
    while env.playing:
        grid, *_ = env.step(worth[look(grid[None])[1][0]].argmax())
    env.save_replay(path)


def draw(curve: list[tuple[int, float]], path: Path) -> None:
    figure = Figure(figsize=(6, 3), layout="constrained")
    axes = figure.subplots()
    axes.plot([steps / 1e6 for steps, _ in curve], [score for _, score in curve], marker=".")
    axes.set(title="Learning snake", xlabel="Millions of steps", ylabel="Mean score in 100 new games")
    axes.grid(alpha=0.3)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=8_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--out", type=Path, default=Path(), help="the folder for the curve and the best replay"
    )
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)

    began = time.monotonic()
    worth = np.zeros((SITUATIONS, len(ARROWS)))
    curve = []
    print("     steps  seconds  mean score")
    for steps in itertools.chain([0], train(worth, arguments.steps, arguments.seed)):
        scores = examine(worth)
        curve.append((steps, scores.mean()))
        print(f"{steps:10} {time.monotonic() - began:8.1f} {scores.mean():11.1f}", flush=True)
    draw(curve, arguments.out / "snake-learning.png")
    record(worth, EXAM_SEED + int(scores.argmax()), arguments.out / "snake-learned.tkr")
    print(f"Wrote snake-learning.png, and its best game as snake-learned.tkr, in {arguments.out}")


if __name__ == "__main__":
    main()
