"""Cloning and restoring."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import tickade

OPTIONS = {"frame_skip": 5, "sticky": 0.25}


def future(env, steps=60):
    """It runs on into later episodes."""
    seen = []
    for step in range(steps):
        observation = env.step(step % len(env.actions))[0] if env.playing else env.reset()[0]
        seen.append(observation.tobytes())
    return seen


def under_way(game="snake", **options):
    env = tickade.Env(game, **OPTIONS | options)
    env.reset(seed=3)
    return env, env.step(1)[0]


@pytest.mark.parametrize("game", tickade.games(), ids=lambda game: game.id)
@pytest.mark.parametrize("observation", ["pixels", "grid"])
def test_a_restored_state_looks_the_same_at_once_and_has_the_same_future(game, observation):
    options = {"observation": observation, "max_ticks": 200, "bots": game.players[0] - 1}
    env, seen = under_way(game.id, **options)
    other = tickade.Env(game.id, **OPTIONS | options)
    assert np.array_equal(other.restore_state(env.clone_state())[0], seen)
    assert future(other) == future(env)


def test_the_future_is_the_same_in_another_process():
    env, _ = under_way(observation="grid", max_ticks=100)
    script = (
        "import pickle, sys, test_states;"
        "sys.stdout.buffer.write(pickle.dumps(test_states.future(pickle.load(sys.stdin.buffer))))"
    )
    child = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(env),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parent,
        check=True,
    )
    assert pickle.loads(child.stdout) == future(env)


def test_a_restored_episode_saves_as_a_whole_replay(tmp_path):
    env, _ = under_way()
    state = env.clone_state()
    future(env)
    env.restore_state(state)
    env.step(0)
    env.save_replay(tmp_path / "run.tkr")
    replay = tickade.load_replay(tmp_path / "run.tkr")
    assert (replay.seed, len(replay.masks)) == (3, 10)


def test_states_move_between_kinds_of_environment_and_vectors_copy(tmp_path):
    env, seen = under_way()
    envs = tickade.VectorEnv("snake", 2, **OPTIONS)
    envs.reset(seed=50)
    assert np.array_equal(envs.restore_state(1, env.clone_state())[0][1], seen)
    twin = copy.deepcopy(envs)
    expected = env.step(2)[0]
    assert np.array_equal(envs.step([0, 2])[0][1], expected)
    assert np.array_equal(twin.step([0, 2])[0][1], expected)

    env.restore_state(envs.clone_state(1))
    with pytest.raises(ValueError, match="saved without record=True"):
        env.save_replay(tmp_path / "run.tkr")


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("stars", {}, "another game: 'stars', not 'snake'"),
        ("snake", {"map": "pillars"}, "another map or settings"),
        ("snake", {"param": 0}, "another param: '0', not '4'"),
    ],
)
def test_a_state_of_another_setup_is_refused(game, options, cause):
    with pytest.raises(ValueError, match=cause):
        under_way()[0].restore_state(under_way(game, **options)[0].clone_state())


def test_any_damage_is_refused_and_changes_nothing():
    env, _ = under_way()
    state = env.clone_state()
    assert tickade.FINGERPRINT.encode() in state
    for at in range(len(state)):
        for damaged in (state[:at], state[:at] + bytes([state[at] ^ 1]) + state[at + 1 :]):
            with pytest.raises(ValueError, match=r"damaged|not a saved state"):
                env.restore_state(damaged)
    assert env.clone_state() == state
